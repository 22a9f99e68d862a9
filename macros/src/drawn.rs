//! The macros that take a board as it is drawn or saved.

use minefield_runtime::format::Format;
use minefield_runtime::macro_support::{check_macro_limit, read_onto};
use quote::quote;
use syn::Result;

use crate::arguments::{Arguments, named};
use crate::expand::{Constant, Krate};
use crate::heap::{Heap, HeapBoard};
use crate::text;
use crate::tokens::Piece;

pub fn parse(krate: &Krate, arguments: &Arguments<'_>) -> Result<Constant> {
    const HELP: &str = r#"write the board as one string, such as "*..\n..*""#;
    let (argument, from) = string_and_format(arguments, HELP)?;
    let Some(text) = text::string(argument, HELP)? else { return Ok(krate.unknown_board()) };
    let board = only_board(text.as_bytes(), from).map_err(|error| argument.error(error))?;
    let Constant { ty, value } = krate.board(&board);
    // The compiler rebuilds for the files and variables that it has read itself.
    Ok(Constant { ty, value: quote!({ const _: &str = #argument; #value }) })
}

pub fn include(krate: &Krate, arguments: &Arguments<'_>) -> Result<Constant> {
    const HELP: &str = r#"write the path as one string, such as "boards/expert.mbf""#;
    let (argument, from) = string_and_format(arguments, HELP)?;
    let Some(file) = text::file(argument, HELP)? else { return Ok(krate.unknown_board()) };
    let board = only_board(&file.content, from.or(Format::of_file_name(&file.name)))
        .map_err(|error| argument.error(format!("{}: {error}", file.name)))?;

    let (Constant { ty, value }, path) = (krate.board(&board), file.path.to_string_lossy());
    let value = quote!({
        const _: (&str, &[u8]) = (#argument, ::core::include_bytes!(#path));
        #value
    });
    Ok(Constant { ty, value })
}

fn string_and_format<'a>(
    arguments: &'a Arguments<'_>,
    help: &str,
) -> Result<(&'a Piece, Option<Format>)> {
    let (argument, options) =
        arguments.pieces.split_first().ok_or(syn::Error::new(arguments.span, help))?;
    let mut from = None;
    for option in options {
        let Some((_, value)) =
            option.as_option().filter(|(name, _)| *name == "from" && from.is_none())
        else {
            return Err(option.error(help));
        };
        from = Some(named(&value)?);
    }
    Ok((argument, from))
}

fn only_board(
    content: &[u8],
    from: Option<Format>,
) -> std::result::Result<HeapBoard, Box<dyn std::error::Error>> {
    let mut records = read_onto::<Heap>(content, from);
    let (Some(record), None) = (records.next().transpose()?, records.next().transpose()?) else {
        return Err("this holds several boards; keep one".into());
    };
    let size = record.board.size();
    check_macro_limit(size.rows(), size.cols())?;
    Ok(record.board)
}
