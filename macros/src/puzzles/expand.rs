//! From puzzles and packs to tokens.

use minefield_runtime::macro_support::{Layout, Made, clue_table, note_table};
use minefield_runtime::{Difficulty, Flat};
use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::quote;

use crate::expand::{Constant, Krate, shape};
use crate::heap::Heap;

impl Krate {
    pub fn made(&self, made: &Made<Heap>) -> Constant {
        let (krate, shape, board) = (&self.0, shape(made.board().size()), self.board(made.board()));
        let squares = &board.value;
        match made {
            Made::Board(..) => board,
            Made::Puzzle(puzzle) => {
                let ((row, col), difficulty) =
                    (puzzle.start(), self.difficulty(puzzle.difficulty()));
                let rating = option(puzzle.rating().map(|rating| quote!(#rating)));
                Constant {
                    ty: quote!(#krate::Puzzle<#shape>),
                    value: quote!(#krate::__support::puzzle(#squares, (#row, #col), #difficulty, #rating)),
                }
            }
            Made::Problem(problem, _) => {
                let (notes, needs) =
                    (self.board(note_table(problem)).value, variant(&problem.needs()));
                Constant {
                    ty: quote!(#krate::Problem<#shape>),
                    value: quote!(#krate::__support::problem(#squares, #notes, #krate::Needs::#needs)),
                }
            }
            Made::Paper(paper) => {
                let (clues, difficulty) =
                    (self.board(clue_table(paper)).value, self.difficulty(paper.difficulty()));
                Constant {
                    ty: quote!(#krate::Paper<#shape>),
                    value: quote!(#krate::__support::paper(#squares, #clues, #difficulty)),
                }
            }
        }
    }

    fn difficulty(&self, difficulty: Difficulty) -> TokenStream {
        let (krate, variant) = (&self.0, variant(&difficulty));
        quote!(#krate::Difficulty::#variant)
    }

    pub fn pack(&self, bytes: &[u8], layout: Layout) -> Constant {
        let (krate, bytes, numbers) = (&self.0, Literal::byte_string(bytes), layout.to_numbers());
        let shape = shape(layout.size::<Flat<Heap>>());
        Constant {
            ty: quote!(#krate::Pack<#shape>),
            value: quote!(#krate::__support::pack::<#shape>(#bytes, &const {
                #krate::__support::Layout::from_numbers([#(#numbers),*])
            })),
        }
    }
}

fn variant(value: &dyn std::fmt::Debug) -> Ident {
    Ident::new(&format!("{value:?}"), Span::call_site())
}

fn option(value: Option<TokenStream>) -> TokenStream {
    value.map_or(
        quote!(::core::option::Option::None),
        |value| quote!(::core::option::Option::Some(#value)),
    )
}
