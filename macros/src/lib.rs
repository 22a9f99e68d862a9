//! The procedural macros behind `const-minefield`. Use them
//! through that crate, whose wrappers pass its path as the first token.
//!
//! A call is split into items (`call`), whose `arguments` are read and checked (`request`), and
//! what the runtime makes of them becomes tokens (`expand`). No algorithm lives here.

#![cfg_attr(
    not(feature = "puzzles"),
    allow(dead_code, reason = "reading arguments serves the macros that are left out too")
)]

mod arguments;
mod arithmetic;
mod call;
mod constants;
#[cfg(feature = "formats")]
mod drawn;
mod expand;
mod generated;
mod heap;
mod integer;
#[cfg(feature = "puzzles")]
mod puzzles;
mod request;
mod tokens;

#[cfg(feature = "formats")]
use drawn::boards::{self, Source, Target};
use proc_macro::TokenStream;

/// Defines each macro. One whose cargo feature is off is an error that names the feature.
macro_rules! macros {
    ($($name:ident [$($feature:literal),*] => $make:expr;)*) => {$(
        #[doc = concat!("Implements `const_minefield::", stringify!($name), "!`.")]
        #[proc_macro]
        pub fn $name(input: TokenStream) -> TokenStream {
            #[cfg(all($(feature = $feature),*))]
            let make = $make;
            #[cfg(not(all($(feature = $feature),*)))]
            let make = missing(stringify!($name), &[$(($feature, cfg!(feature = $feature))),*]);
            call::expand(input.into(), &make).into()
        }
    )*};
}

macros! {
    minefield [] => generated::minefield;
    puzzle ["puzzles"] => puzzles::generated::puzzle;
    paper ["puzzles"] => puzzles::generated::paper;
    problem ["puzzles"] => puzzles::generated::problem;
    pack ["puzzles"] => puzzles::generated::pack;
    parse_minefield ["formats"] => read(Source::Text, &boards::BOARD);
    include_minefield ["formats"] => read(Source::File, &boards::BOARD);
    parse_puzzle ["formats", "puzzles"] => read(Source::Text, &puzzles::levels::PUZZLE);
    include_puzzle ["formats", "puzzles"] => read(Source::File, &puzzles::levels::PUZZLE);
    include_pack ["formats", "puzzles"] => read(Source::File, &puzzles::levels::PACK);
}

#[cfg(feature = "formats")]
fn read(source: Source, target: &Target) -> impl call::Macro {
    move |krate: &_, arguments: &arguments::Arguments<'_>| {
        boards::make(krate, arguments, source, target)
    }
}

#[cfg(not(all(feature = "formats", feature = "puzzles")))]
fn missing(name: &str, features: &[(&str, bool)]) -> impl call::Macro {
    let off: Vec<_> =
        features.iter().filter(|(_, is_on)| !is_on).map(|(feature, _)| feature).collect();
    let message = format!("`{name}!` needs `features = {off:?}` on the const-minefield dependency");
    move |_: &_, arguments: &arguments::Arguments<'_>| {
        Err(syn::Error::new(arguments.span, &message))
    }
}
