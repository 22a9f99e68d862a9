//! Reading an argument that is a string, and the files that strings name.

use std::path::PathBuf;
use std::{env, fs};

use proc_macro2::TokenTree;
use quote::ToTokens;
use syn::{Lit, Result};

use super::source::beside_source;
use crate::tokens::{Piece, punct};

/// A string literal, or one built by `concat!`, `env!` and `include_str!`. It is `None` where an
/// editor leaves it open which file is meant.
pub fn string(tokens: &Piece, help: &str) -> Result<Option<String>> {
    if let [.., TokenTree::Ident(name), bang, TokenTree::Group(group)] = &tokens.0[..]
        && punct(bang) == Some('!')
    {
        let arguments = Piece(group.stream().into_iter().collect()).split_commas();
        match (&*name.to_string(), arguments.first()) {
            ("concat", _) => {
                let text = |argument: &Piece| match syn::parse2(argument.to_token_stream()) {
                    Ok(Lit::Int(number)) => Ok(Some(number.base10_digits().to_owned())),
                    Ok(Lit::Char(letter)) => Ok(Some(letter.value().into())),
                    _ => string(argument, help),
                };
                return arguments.iter().map(text).collect();
            }
            ("env", Some(variable)) => {
                let value = string(variable, help)?.map(env::var).transpose();
                return value.map_err(|error| variable.error(error));
            }
            ("include_str", Some(path)) => {
                let text = file(path, help)?.map(|file| String::from_utf8(file.content));
                return text.transpose().map_err(|error| path.error(error));
            }
            _ => {}
        }
    }
    match syn::parse2(tokens.to_token_stream()) {
        Ok(Lit::Str(text)) => Ok(Some(text.value())),
        _ => Err(tokens.error(help)),
    }
}

pub struct File {
    /// The path as it is written.
    pub name: String,
    pub path: PathBuf,
    pub content: Vec<u8>,
}

/// The file that a string names, or `None` as for [`string`].
pub fn file(tokens: &Piece, help: &str) -> Result<Option<File>> {
    let Some(name) = string(tokens, help)? else { return Ok(None) };
    let path =
        beside_source(tokens, &name).map_err(|error| tokens.error(format!("{name}: {error}")))?;
    let Some(path) = path else { return Ok(None) };
    let content =
        fs::read(&path).map_err(|error| tokens.error(format!("{}: {error}", path.display())))?;
    Ok(Some(File { name, path, content }))
}
