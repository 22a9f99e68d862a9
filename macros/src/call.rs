//! The two forms of a call: an expression, or a block of items.

use std::cell::Cell;

use proc_macro2::{Delimiter, Span, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::ext::IdentExt;
use syn::parse::{ParseStream, Parser};
use syn::{Error, Ident, Result, Token};

use crate::arguments::Arguments;
use crate::constants::{Constants, Declared};
use crate::expand::{Constant, Krate};
use crate::integer::Integer;
use crate::tokens::{Piece, punct};

/// Makes a constant from a call's arguments.
pub trait Macro: Fn(&Krate, &Arguments<'_>) -> Result<Constant> {}
impl<F: Fn(&Krate, &Arguments<'_>) -> Result<Constant>> Macro for F {}

pub fn expand(input: TokenStream, make: &dyn Macro) -> TokenStream {
    let parser = |input: ParseStream<'_>| {
        let krate = Krate(input.parse()?);
        let constant = |tokens, span, constants: &Constants| {
            let arguments = Arguments::new(tokens, span, constants)?;
            make(&krate, &arguments)
                .map(|constant| krate.confirmed(constant, &arguments.worked_out.take()))
        };
        if !starts_item(input) {
            let Constant { value, .. } =
                constant(input.parse()?, Span::call_site(), &Constants::default())?;
            // Makes `&minefield!(..)` live for `'static`.
            return Ok(quote!(const { #value }));
        }
        let mut items = Vec::new();
        while !input.is_empty() {
            items.push(Item::parse(input)?);
        }
        let constants = Constants(items.iter().filter_map(Item::as_constant).collect());
        let expand = |item: &Item| {
            let Item { head, ty, value, .. } = item;
            if !item.holds_arguments() {
                let value = Piece(value.clone());
                return quote!(#head: #(#ty)* = #value;);
            }
            item.holding(constant(
                Piece::new(value.clone()).0.into_iter().collect(),
                value[0].span(),
                &constants,
            ))
        };
        Ok(items.iter().map(expand).collect())
    };
    parser.parse2(input).unwrap_or_else(Error::into_compile_error)
}

fn starts_item(input: ParseStream<'_>) -> bool {
    let at_keyword = |input: ParseStream<'_>| {
        input.peek(Token![static]) || (input.peek(Token![const]) && input.peek2(Ident))
    };
    // A user's `macro_rules!` wraps a `$vis` in an invisible group, which may be empty.
    let past_visibility = input.fork();
    at_keyword(input)
        || input.peek(Token![#])
        || input.peek(Token![pub])
        || input.peek(Token![let])
        || input.peek(Token![type])
        || (past_visibility.parse::<TokenTree>().is_ok() && at_keyword(&past_visibility))
}

/// `#[attribute] pub static NAME: Type = (arguments);`, or an ordinary constant.
struct Item {
    /// All up to the name, and the `#[cfg]` attributes among it.
    head: TokenStream,
    conditions: TokenStream,
    name: Ident,
    /// Empty if it is to be inferred.
    ty: Vec<TokenTree>,
    value: Vec<TokenTree>,
}

impl Item {
    fn parse(input: ParseStream<'_>) -> Result<Self> {
        Self::parse_parts(input).map_err(|error| {
            Error::new(error.span(), "write an item as `static NAME = (arguments);`")
        })
    }

    fn parse_parts(input: ParseStream<'_>) -> Result<Self> {
        let (mut head, mut conditions) = (TokenStream::new(), TokenStream::new());
        while !input.peek(Token![static]) && !input.peek(Token![const]) {
            if input.peek(Token![let]) {
                return Err(input.error(""));
            }
            let token: TokenTree = input.parse()?;
            if let TokenTree::Group(attribute) = &token
                && attribute.delimiter() == Delimiter::Bracket
                && Piece::new(attribute.stream())
                    .0
                    .first()
                    .is_some_and(|name| name.to_string() == "cfg")
            {
                conditions.extend(quote!(# #attribute));
            }
            token.to_tokens(&mut head);
        }
        Ident::parse_any(input)?.to_tokens(&mut head);
        let name: Ident = input.parse()?;
        name.to_tokens(&mut head);
        let mut item = Self { head, conditions, name, ty: Vec::new(), value: Vec::new() };
        let has_type = input.parse::<Option<Token![:]>>()?.is_some();
        while has_type && !input.peek(Token![=]) {
            item.ty.push(input.parse()?);
        }
        input.parse::<Token![=]>()?;
        item.value.push(input.parse()?);
        while !input.is_empty() && input.parse::<Option<Token![;]>>()?.is_none() {
            if item.value.len() == 1 && item.holds_arguments() {
                return Err(input.error(""));
            }
            item.value.push(input.parse()?);
        }
        Ok(item)
    }

    /// The last name in the type, before any `<`.
    fn type_name(&self) -> String {
        let ty = Piece::new(self.ty.clone()).0;
        ty.iter()
            .take_while(|token| punct(token) != Some('<'))
            .last()
            .map(ToString::to_string)
            .unwrap_or_default()
    }

    fn is_position(&self) -> bool {
        self.type_name() == "Position"
            || self.type_name() == "usize" && Piece::new(self.ty.clone()).0.len() > 1
    }

    /// Whether the type is a bare name that may stand for anything.
    fn is_alias(&self) -> bool {
        let is_bare =
            |token: &TokenTree| matches!(token, TokenTree::Ident(_)) || punct(token) == Some(':');
        !self.ty.is_empty() && Piece::new(self.ty.clone()).0.iter().all(is_bare)
    }

    fn holds_arguments(&self) -> bool {
        // Under an alias, only the value tells: arguments are a size and a seed, or a text.
        let pieces = Piece::new(self.value.clone()).split_commas();
        let is_call = pieces.len() > 2 || pieces.first().is_some_and(Piece::is_string);
        Integer::named(&self.type_name()).is_none()
            && !self.is_position()
            && (is_call || !self.is_alias())
    }

    fn as_constant(&self) -> Option<Declared> {
        let ty = Integer::named(&self.type_name()).filter(|_| !self.is_position());
        (ty.is_some() || self.is_position()).then(|| Declared {
            name: self.name.clone(),
            ty,
            value: Piece::new(self.value.clone()),
            worked_out: Cell::new(None),
        })
    }

    /// The item, with a value that is made to fit any type that it is written with.
    fn holding(&self, constant: Result<Constant>) -> TokenStream {
        let (head, written) = (&self.head, &self.ty);
        let Constant { ty, value } = match constant {
            Ok(constant) => constant,
            // An item that is switched off must not fail the build.
            Err(error) => {
                return self
                    .conditions
                    .clone()
                    .into_iter()
                    .chain(error.into_compile_error())
                    .collect();
            }
        };
        match &*self.type_name() {
            "" => quote!(#head: #ty = #value;),
            array if array.starts_with('[') => quote!(#head: #(#written)* = (#value).into_array();),
            "BoardRef" | "PuzzleRef" | "PackRef" | "PaperRef" | "ProblemRef" => {
                quote!(#head: #(#written)* = const { #value }.view();)
            }
            _ => quote!(#head: #(#written)* = #value;),
        }
    }
}
