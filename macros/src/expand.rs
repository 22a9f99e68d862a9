//! From boards to tokens.

use minefield_runtime::{BoardBuf, Difficulty, Position, PuzzleBuf, Size};
use proc_macro2::{Literal, TokenStream, TokenTree};
use quote::quote;

use crate::request::Request;
use crate::value::Value;

/// A constant expression and its type.
pub struct Constant {
    pub ty: TokenStream,
    pub value: TokenStream,
}

/// The path of `const_minefield` in the caller's crate, whatever it is named there.
pub struct Krate(pub TokenTree);

impl Krate {
    /// One byte string and a cast, which compiles many times faster than a token per square.
    pub fn board(&self, board: &BoardBuf) -> Constant {
        let (krate, shape) = (&self.0, shape(board.size()));
        let bytes = Literal::byte_string(minefield_runtime::macro_support::must_cast_slice(
            board.as_slice(),
        ));
        Constant {
            ty: quote!(#krate::Minefield<#shape>),
            value: quote!(#krate::__support::board::<#shape>(#krate::__support::must_cast(*#bytes))),
        }
    }

    /// Stands for a board that an editor cannot find. It shows no error there, and fails a build.
    pub fn unknown_board(&self) -> Constant {
        let krate = &self.0;
        Constant {
            ty: quote!(#krate::Minefield<_, _>),
            value: quote!(#krate::__support::unknown_file::<#krate::Minefield<_, _>>()),
        }
    }

    pub fn puzzle(&self, puzzle: &PuzzleBuf) -> Constant {
        let (krate, shape) = (&self.0, shape(puzzle.board().size()));
        let (board, (row, col)) = (self.board(puzzle.board()).value, puzzle.start());
        let difficulty = match puzzle.difficulty() {
            Difficulty::Easy => quote!(Easy),
            Difficulty::Medium => quote!(Medium),
            Difficulty::Hard => quote!(Hard),
        };
        Constant {
            ty: quote!(#krate::Puzzle<#shape>),
            value: quote!(#krate::__support::puzzle(#board, (#row, #col), #krate::Difficulty::#difficulty)),
        }
    }

    pub fn pack(
        &self,
        bytes: &[u8],
        len: usize,
        size: Size,
        start: Option<Position>,
        holds_puzzles: bool,
    ) -> Constant {
        let (krate, shape, bytes) = (&self.0, shape(size), Literal::byte_string(bytes));
        let start = start.map_or(quote!(None), |(row, col)| quote!(Some((#row, #col))));
        Constant {
            ty: quote!(#krate::Pack<#shape>),
            value: quote!(#krate::__support::pack::<#shape>(#bytes, #len, ::core::option::Option::#start, #holds_puzzles)),
        }
    }

    /// A call of the same generator, for arguments that only the compiler can evaluate.
    pub fn const_evaluation(&self, request: &Request) -> Constant {
        let krate = &self.0;
        let (rows, cols, seed) =
            (expression(&request.rows), expression(&request.cols), expression(&request.seed));
        let count =
            |tokens| quote!(#krate::__support::count(#krate::__support::integer(#tokens) as i128));
        let mut options = quote!(#krate::Options::new(#rows, #cols));
        if let Some(mines) = &request.mines {
            let mines = count(expression(mines));
            options.extend(quote!(.mines(#mines as usize)));
        }
        if let Some(sides) = &request.density {
            let sides = sides.iter().map(expression).map(count);
            options.extend(quote!(.density(#(#sides),*)));
        }
        for (name, position) in [(quote!(safe), &request.safe), (quote!(start), &request.start)] {
            let Some(Value { tokens, literal }) = position else { continue };
            let position = literal.map_or(quote!(#tokens), |(row, col)| quote!(#row, #col));
            options.extend(quote!(.#name((#position))));
        }
        let shape = quote!({ #rows }, { #cols });
        Constant {
            ty: quote!(#krate::Minefield<#shape>),
            // The generator always ends, and the size limit bounds its work.
            value: quote!({
                #[allow(long_running_const_eval)]
                #krate::__support::generate::<#shape>(#krate::__support::checked(#options), #seed)
            }),
        }
    }
}

fn shape(size: Size) -> TokenStream {
    let (rows, cols) = (size.rows(), size.cols());
    quote!(#rows, #cols)
}

/// A literal gets the suffix of the type that is wanted, whichever it was written with.
fn expression<T: quote::ToTokens>(Value { tokens, literal }: &Value<T>) -> TokenStream {
    literal.as_ref().map_or(quote!(#tokens), |literal| quote!(#literal))
}
