use const_minefield::{include_minefield, include_pack, parse_minefield, parse_puzzle};

fn main() {
    parse_minefield!("");
    parse_minefield!("*..", "..*");
    parse_minefield!("*..\n.o*");
    parse_minefield!("*..\n.*");
    parse_minefield!("*..\n.3*");
    parse_minefield!("*.\n\n.*");
    parse_minefield!("*  \n  *");
    parse_minefield!("*.", from = svg);
    parse_puzzle!("*.*\n...\n...");
    parse_puzzle!("*.*\n...\n...", start = (1, 1));
    parse_puzzle!("..*\n...", start = (0, 0));
    parse_puzzle!("*.", start = (0, 0));
    include_pack!("../../docs/levels.txt", start = (9, 0));
    include_minefield!(7);
    include_minefield!("drawn.rs");
}
