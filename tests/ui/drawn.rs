use const_minefield::{include_minefield, parse_minefield};

fn main() {
    parse_minefield!("");
    parse_minefield!("*..", "..*");
    parse_minefield!("*..\n.o*");
    parse_minefield!("*..\n.*");
    parse_minefield!("*..\n.3*");
    parse_minefield!("*.\n\n.*");
    parse_minefield!("*  \n  *");
    parse_minefield!("*.", from = svg);
    include_minefield!(7);
    include_minefield!("drawn.rs");
}
