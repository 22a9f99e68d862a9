//! From boards to tokens.

use minefield_runtime::Size;
use minefield_runtime::macro_support::must_cast_slice;
use proc_macro2::{Ident, Literal, Span, TokenStream, TokenTree};
use quote::quote;

use crate::arguments::{Value, WorkedOut};
use crate::heap::HeapBoard;
use crate::request::Request;

/// A constant expression and its type.
pub struct Constant {
    pub ty: TokenStream,
    pub value: TokenStream,
}

/// The path of `const_minefield` in the caller's crate, whatever it is named there.
pub struct Krate(pub TokenTree);

impl Krate {
    /// Has the compiler check that it gets the same numbers as the macro did.
    pub fn confirmed(
        &self,
        Constant { ty, value }: Constant,
        worked_out: &[WorkedOut],
    ) -> Constant {
        let krate = &self.0;
        let checks = worked_out.iter().map(|WorkedOut { tokens, ty, value }| {
            let ty = Ident::new(ty, Span::call_site());
            quote!(#krate::__support::confirm(#krate::__support::integer::<#ty>(#tokens) as i128, #value);)
        });
        Constant {
            ty,
            value: if worked_out.is_empty() { value } else { quote!({ #(#checks)* #value }) },
        }
    }

    /// One byte string and a cast, which compiles many times faster than a token per square.
    pub fn board(&self, board: &HeapBoard) -> Constant {
        let (krate, shape) = (&self.0, shape(board.size()));
        let bytes = Literal::byte_string(must_cast_slice(board.as_slice()));
        Constant {
            ty: quote!(#krate::Minefield<#shape>),
            value: quote!(#krate::__support::board::<#shape>(#krate::__support::must_cast(*#bytes))),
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
            let Some(Value { tokens, known }) = position else { continue };
            let position = known.map_or(quote!(#tokens), |(row, col)| quote!(#row, #col));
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

pub fn shape(size: Size) -> TokenStream {
    let (rows, cols) = (size.rows(), size.cols());
    quote!(#rows, #cols)
}

/// A literal gets the suffix of the type that is wanted, whichever it was written with.
fn expression<T: quote::ToTokens>(Value { tokens, known }: &Value<T>) -> TokenStream {
    known.as_ref().map_or(quote!(#tokens), |known| quote!(#known))
}
