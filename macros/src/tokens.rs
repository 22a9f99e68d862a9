//! Cutting tokens into pieces.

use proc_macro2::{Delimiter, Group, Ident, TokenStream, TokenTree};
use quote::ToTokens;
use syn::{Error, Lit};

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

    /// Splits an option that has one of some `names`, and is not `given` yet. Some are `flags`,
    /// which have no value.
    pub fn as_known_option(
        &self,
        names: &[&str],
        flags: &[&str],
        given: &[Ident],
    ) -> Result<(Ident, Self), Error> {
        let choices = names.join("`, `");
        let (name, value) = self
            .as_option()
            .or_else(|| Some((self.as_word()?, Self(Vec::new()))))
            .ok_or_else(|| {
                self.error(format!("write an option as `name = value`; the names are `{choices}`"))
            })?;
        let is_among = |names: &[&str]| names.iter().any(|other| name == other);
        let mistake = if given.contains(name) {
            format!("`{name}` is given twice; keep one")
        } else if !is_among(names) {
            let is_for_puzzles = is_among(&["no_guess", "difficulty", "rating", "deep", "bbbv"]);
            let advice = if is_for_puzzles && names.contains(&"density") {
                ", or call `puzzle!`"
            } else if name == "paper" && names.contains(&"mines") {
                ", or call `paper!`"
            } else if name == "needs" && names.contains(&"mines") {
                ", or call `problem!`"
            } else {
                ""
            };
            let is_off = !advice.is_empty() && !cfg!(feature = "puzzles");
            let feature = if is_off { ", with the `puzzles` feature" } else { "" };
            format!("unknown option `{name}`; use one of `{choices}`{advice}{feature}")
        } else if is_among(flags) && self.as_word().is_none() {
            return Err(self.error(format!("write `{name}` alone, with no value")));
        } else if !is_among(flags) && value.0.is_empty() {
            format!("write `{name} = ` and then a value")
        } else {
            return Ok((name.clone(), value));
        };
        Err(Error::new(name.span(), mistake))
    }

    /// Whether it is a string literal, or a call of a macro that makes one.
    pub fn is_string(&self) -> bool {
        match &self.0[..] {
            [TokenTree::Literal(literal)] => matches!(Lit::new(literal.clone()), Lit::Str(_)),
            [.., name, _, TokenTree::Group(_)] => {
                ["concat", "env", "include_str"].contains(&&*name.to_string())
            }
            _ => false,
        }
    }

    pub fn as_word(&self) -> Option<&Ident> {
        match &self.0[..] {
            [TokenTree::Ident(word)] => Some(word),
            _ => None,
        }
    }

    pub fn error(&self, message: impl std::fmt::Display) -> Error {
        Error::new_spanned(TokenStream::from_iter(self.0.clone()), message)
    }
}

/// The compiler ignores the invisible brackets that a macro hands back, so `$e * 2` would lose its
/// grouping. They become parentheses wherever they hold an operator.
impl ToTokens for Piece {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        let is_operator = |token: TokenTree| match token {
            TokenTree::Ident(word) => word == "as" || word == "if" || word == "match",
            _ => punct(&token).is_some_and(|mark| mark != ':'),
        };
        tokens.extend(self.0.iter().map(|token| match token {
            TokenTree::Group(group) if group.delimiter() == Delimiter::None => {
                if !Self::new([token.clone()]).0.into_iter().any(is_operator) {
                    return token.clone();
                }
                Group::new(Delimiter::Parenthesis, group.stream()).into()
            }
            _ => token.clone(),
        }));
    }
}

pub fn punct(token: &TokenTree) -> Option<char> {
    match token {
        TokenTree::Punct(punct) => Some(punct.as_char()),
        _ => None,
    }
}
