//! The macros that take a board as it is drawn or saved.

use std::path::{self, PathBuf};
use std::{fs, io};

use minefield_runtime::BoardBuf;
use minefield_runtime::format::{self, Format};
use minefield_runtime::macro_support::check_macro_limit;
use proc_macro2::TokenTree;
use quote::quote;
use syn::Result;

use crate::call::{Arguments, Piece};
use crate::expand::{Constant, Krate};
use crate::value;

pub fn parse(krate: &Krate, arguments: &Arguments) -> Result<Constant> {
    let (argument, text) =
        only_string(arguments, r#"write the board as one string, such as "*..\n..*""#)?;
    let board = only_board("", text.as_bytes()).map_err(|error| argument.error(error))?;
    Ok(krate.board(&board))
}

pub fn include(krate: &Krate, arguments: &Arguments) -> Result<Constant> {
    let (argument, name) =
        only_string(arguments, r#"write the path as one string, such as "boards/expert.mbf""#)?;
    let failure = |error: &dyn std::fmt::Display| argument.error(format!("{name}: {error}"));
    let path = beside_source(argument, &name).map_err(|error| failure(&error))?;
    let content =
        fs::read(&path).map_err(|error| argument.error(format!("{}: {error}", path.display())))?;
    let board = only_board(&name, &content).map_err(|error| failure(&error))?;

    // The compiler rebuilds for the files and variables that it has read itself.
    let (Constant { ty, value }, path) = (krate.board(&board), path.to_string_lossy());
    let value = quote!({
        const _: (&str, &[u8]) = (#argument, ::core::include_bytes!(#path));
        #value
    });
    Ok(Constant { ty, value })
}

fn only_string<'a>(arguments: &'a Arguments, help: &str) -> Result<(&'a Piece, String)> {
    match &arguments.pieces[..] {
        [argument] => Ok((argument, value::string(argument, help)?)),
        [_, extra, ..] => Err(extra.error(help)),
        [] => Err(syn::Error::new(arguments.span, help)),
    }
}

/// Resolves a path from the folder of the file that it is written in. Where a user's macro builds
/// the path, its caller is the one who wrote a part of it in another file.
fn beside_source(argument: &Piece, name: &str) -> io::Result<PathBuf> {
    let (mut files, mut tokens) = (Vec::new(), argument.0.clone());
    while let Some(token) = tokens.pop() {
        match token {
            TokenTree::Group(group) => tokens.extend(group.stream()),
            token => files.extend(token.span().unwrap().local_file()),
        }
    }
    // The first token, which is found last, is the macro's own.
    let source = files.iter().find(|&file| Some(file) != files.last()).or(files.last()).cloned();
    path::absolute(source.unwrap_or_default().with_file_name("").join(name))
}

fn only_board(
    name: &str,
    content: &[u8],
) -> std::result::Result<BoardBuf, Box<dyn std::error::Error>> {
    let mut records = format::read(content, Format::detect(name, content));
    let (Some(record), None) = (records.next().transpose()?, records.next().transpose()?) else {
        return Err("this holds several boards; keep one".into());
    };
    check_macro_limit(record.board.size().rows(), record.board.size().cols())?;
    Ok(record.board)
}
