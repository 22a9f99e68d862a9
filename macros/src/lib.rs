//! The procedural macros behind `const-minefield`. Use them
//! through that crate, whose wrappers pass its path as the first token.
//!
//! A call is split into items (`call`), whose `arguments` are read and checked (`request`), and
//! what the runtime makes of them becomes tokens (`expand`). No algorithm lives here.

mod arguments;
mod arithmetic;
mod call;
mod constants;
mod drawn;
mod expand;
mod generated;
mod heap;
mod integer;
mod proof;
mod request;
mod source;
mod text;
mod tokens;

use drawn::{Source, Target};
use proc_macro::TokenStream;

/// Implements `const_minefield::minefield!`.
#[proc_macro]
pub fn minefield(input: TokenStream) -> TokenStream {
    call::expand(input.into(), &generated::minefield).into()
}

/// Implements `const_minefield::puzzle!`.
#[proc_macro]
pub fn puzzle(input: TokenStream) -> TokenStream {
    call::expand(input.into(), &generated::puzzle).into()
}

/// See `const_minefield::paper!`.
#[proc_macro]
pub fn paper(input: TokenStream) -> TokenStream {
    call::expand(input.into(), &generated::paper).into()
}

/// Implements `const_minefield::pack!`.
#[proc_macro]
pub fn pack(input: TokenStream) -> TokenStream {
    call::expand(input.into(), &generated::pack).into()
}

/// Implements `const_minefield::parse_minefield!`.
#[proc_macro]
pub fn parse_minefield(input: TokenStream) -> TokenStream {
    expand_drawn(input, Source::Text, Target::Board)
}

/// Implements `const_minefield::include_minefield!`.
#[proc_macro]
pub fn include_minefield(input: TokenStream) -> TokenStream {
    expand_drawn(input, Source::File, Target::Board)
}

/// Implements `const_minefield::parse_puzzle!`.
#[proc_macro]
pub fn parse_puzzle(input: TokenStream) -> TokenStream {
    expand_drawn(input, Source::Text, Target::Puzzle)
}

/// Implements `const_minefield::include_puzzle!`.
#[proc_macro]
pub fn include_puzzle(input: TokenStream) -> TokenStream {
    expand_drawn(input, Source::File, Target::Puzzle)
}

/// Implements `const_minefield::include_pack!`.
#[proc_macro]
pub fn include_pack(input: TokenStream) -> TokenStream {
    expand_drawn(input, Source::File, Target::Pack)
}

fn expand_drawn(input: TokenStream, source: Source, target: Target) -> TokenStream {
    call::expand(input.into(), &|krate, arguments| drawn::make(krate, arguments, source, target))
        .into()
}
