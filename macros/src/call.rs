//! The two forms of a call, and the arguments within them.

use proc_macro2::{Delimiter, Spacing, Span, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::ext::IdentExt;
use syn::parse::{ParseStream, Parser};
use syn::{Error, Ident, Result, Token};

use crate::expand::{Constant, Krate};

/// Makes a constant from a call's arguments.
type Macro = fn(&Krate, &Arguments) -> Result<Constant>;

pub fn expand(input: TokenStream, make: Macro) -> TokenStream {
    let parser = |input: ParseStream<'_>| {
        let krate = Krate(input.parse()?);
        if !starts_item(input) {
            let Constant { value, .. } =
                make(&krate, &Arguments::new(input.parse()?, Span::call_site())?)?;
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
        || (past_visibility.parse::<TokenTree>().is_ok() && at_keyword(&past_visibility))
}

/// `#[attribute] pub static NAME = (arguments);`
fn item(input: ParseStream<'_>, krate: &Krate, make: Macro) -> Result<TokenStream> {
    let misshapen = |error: Error| {
        Error::new(
            error.span(),
            "write an item as `static NAME = (arguments);`; its type is inferred",
        )
    };
    let (head, conditions) = item_head(input).map_err(misshapen)?;
    let arguments: TokenTree = input.parse().map_err(misshapen)?;
    if !input.is_empty() {
        input.parse::<Token![;]>().map_err(misshapen)?;
    }
    let span = arguments.span();
    let arguments = Arguments::new(Piece::new([arguments]).into_token_stream(), span);
    Ok(match arguments.and_then(|arguments| make(krate, &arguments)) {
        Ok(Constant { ty, value }) => quote!(#head: #ty = #value;),
        // An item that is switched off must not fail the build.
        Err(error) => conditions.into_iter().chain(error.into_compile_error()).collect(),
    })
}

/// Everything before an item's `=`, and the `#[cfg]` attributes among it.
fn item_head(input: ParseStream<'_>) -> Result<(TokenStream, TokenStream)> {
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
    input.parse::<Ident>()?.to_tokens(&mut head);
    input.parse::<Token![=]>()?;
    Ok((head, conditions))
}

/// What stands between the commas of a call.
pub struct Arguments {
    pub pieces: Vec<Piece>,
    /// Where to report a missing argument.
    pub span: Span,
}

impl Arguments {
    fn new(tokens: TokenStream, span: Span) -> Result<Self> {
        let pieces = Piece(tokens.into_iter().collect()).split_commas();
        for pair in pieces.iter().flat_map(|piece| piece.0.windows(2).skip(1)) {
            if let [TokenTree::Ident(name), TokenTree::Punct(mark)] = pair
                && (mark.as_char(), mark.spacing()) == ('=', Spacing::Alone)
            {
                return Err(Error::new(name.span(), format!("write a comma before `{name}`")));
            }
        }
        Ok(Self { pieces, span })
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
