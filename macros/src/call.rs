//! The two forms of a call, and the arguments within them.

use proc_macro2::{Delimiter, Span, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::parse::{ParseStream, Parser};
use syn::{Error, Ident, Result, Token};

use crate::expand::{Constant, Krate};

/// Makes a constant from a call's arguments.
type Macro = fn(&Krate, &Arguments) -> Result<Constant>;

pub fn expand(input: TokenStream, make: Macro) -> TokenStream {
    let parser = |input: ParseStream<'_>| {
        let krate = Krate(input.parse()?);
        if item_head(&input.fork()).is_err() {
            let Constant { value, .. } =
                make(&krate, &Arguments::new(input.parse()?, Span::call_site()))?;
            // Makes `&minefield!(..)` live for `'static`.
            return Ok(quote!(const { #value }));
        }
        let mut items = TokenStream::new();
        while !input.is_empty() {
            items.extend(item(input, &krate, make)?);
        }
        Ok(items)
    };
    parser.parse2(input).unwrap_or_else(Error::into_compile_error)
}

/// `#[attribute] pub static NAME = (arguments);`
fn item(input: ParseStream<'_>, krate: &Krate, make: Macro) -> Result<TokenStream> {
    let head = item_head(input)?;
    if !input.peek(Token![=]) {
        return Err(input.error("write `= (arguments);` after the name; the type is inferred"));
    }
    input.parse::<Token![=]>()?;
    let (span, mut tokens) = (input.span(), TokenStream::new());
    while !input.is_empty() && input.parse::<Option<Token![;]>>()?.is_none() {
        input.parse::<TokenTree>()?.to_tokens(&mut tokens);
    }
    let Constant { ty, value } =
        make(krate, &Arguments::new(Piece::new(tokens).into_token_stream(), span))?;
    Ok(quote!(#head: #ty = #value;))
}

/// Everything up to and including an item's name.
fn item_head(input: ParseStream<'_>) -> Result<TokenStream> {
    let mut head = TokenStream::new();
    while !input.peek(Token![static]) && !input.peek(Token![const]) {
        if input.is_empty() || input.peek(Token![,]) {
            return Err(input.error("write `static NAME = (arguments);`"));
        }
        input.parse::<TokenTree>()?.to_tokens(&mut head);
    }
    input.parse::<TokenTree>()?.to_tokens(&mut head);
    input.parse::<Ident>()?.to_tokens(&mut head);
    Ok(head)
}

/// What stands between the commas of a call.
pub struct Arguments {
    pub pieces: Vec<Piece>,
    /// Where to report a missing argument.
    pub span: Span,
}

impl Arguments {
    fn new(tokens: TokenStream, span: Span) -> Self {
        Self { pieces: Piece(tokens.into_iter().collect()).split_commas(), span }
    }
}

/// Some tokens, without brackets around them all.
#[derive(Clone)]
pub struct Piece(pub Vec<TokenTree>);

impl Piece {
    /// Drops outer parentheses, and the invisible ones that a user's `macro_rules!` adds.
    pub fn new(tokens: impl IntoIterator<Item = TokenTree>) -> Self {
        let mut tokens: Vec<_> = tokens.into_iter().collect();
        while let [TokenTree::Group(group)] = &tokens[..]
            && matches!(group.delimiter(), Delimiter::None | Delimiter::Parenthesis)
            && !group.stream().is_empty()
        {
            tokens = group.stream().into_iter().collect();
        }
        Self(tokens)
    }

    /// Splits at commas, but not those within `::<A, B>`. A trailing comma is dropped.
    pub fn split_commas(&self) -> Vec<Self> {
        let (mut depth, mut after_colon) = (0_usize, false);
        let parts = self.0.split(|token| {
            let mark = punct(token);
            match mark {
                Some('<') if after_colon || depth > 0 => depth += 1,
                Some('>') => depth = depth.saturating_sub(1),
                _ => {}
            }
            after_colon = mark == Some(':');
            mark == Some(',') && depth == 0
        });
        let mut pieces: Vec<_> = parts.map(|part| Self::new(part.iter().cloned())).collect();
        pieces.pop_if(|last| last.0.is_empty());
        pieces
    }

    /// Splits `name = value`.
    pub fn as_option(&self) -> Option<(&Ident, Self)> {
        match &self.0[..] {
            [TokenTree::Ident(name), mark, value @ ..] if punct(mark) == Some('=') => {
                Some((name, Self::new(value.iter().cloned())))
            }
            _ => None,
        }
    }

    pub fn as_word(&self) -> Option<&Ident> {
        match &self.0[..] {
            [TokenTree::Ident(word)] => Some(word),
            _ => None,
        }
    }

    pub fn error(&self, message: impl std::fmt::Display) -> Error {
        Error::new_spanned(self, message)
    }
}

impl ToTokens for Piece {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        tokens.extend(self.0.iter().cloned());
    }
}

pub fn punct(token: &TokenTree) -> Option<char> {
    match token {
        TokenTree::Punct(punct) => Some(punct.as_char()),
        _ => None,
    }
}
