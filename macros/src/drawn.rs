//! The macros that take boards as they are drawn or saved.

use minefield_runtime::format::Format;
use minefield_runtime::macro_support::{
    Found, Layout, MACRO_LIMIT, Made, check_macro_limit, read_onto,
};
use minefield_runtime::{Error, Flat, Position};
use proc_macro2::TokenStream;
use quote::quote;
use syn::Result;

use crate::arguments::{Arguments, named};
use crate::expand::{Constant, Krate};
use crate::heap::Heap;
use crate::request::out_of_reach;
use crate::tokens::Piece;
use crate::{proof, text};

#[derive(Clone, Copy)]
pub enum Source {
    Text,
    File,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Target {
    Board,
    Puzzle,
    Pack,
}

pub fn make(
    krate: &Krate,
    arguments: &Arguments<'_>,
    source: Source,
    target: Target,
) -> Result<Constant> {
    let help = match source {
        Source::Text => r#"write the board as one string, such as "*..\n..*""#,
        Source::File => r#"write the path as one string, such as "boards/expert.mbf""#,
    };
    let (argument, options) =
        arguments.pieces.split_first().ok_or(syn::Error::new(arguments.span, help))?;
    let settings = Settings::new(arguments, options, target, help)?;
    let Some(input) = Input::new(argument, source, help)? else {
        return Ok(krate.unknown(["Minefield", "Puzzle", "Pack"][target as usize]));
    };
    let from = settings.from.or(Format::of_file_name(&input.name));
    let constant = boards(&input.content, from, target).and_then(|boards| match target {
        Target::Pack => pack(krate, boards, &settings),
        _ => boards
            .into_iter()
            .next()
            .map_or(Err(String::new()), |found| Ok(krate.made(&settings.level(found)?))),
    });
    let separator = if input.name.is_empty() { "" } else { ": " };
    let Constant { ty, value } =
        constant.map_err(|error| argument.error(format!("{}{separator}{error}", input.name)))?;
    let tracking = input.tracking;
    Ok(Constant { ty, value: quote!({ const _: &str = #argument; #tracking #value }) })
}

struct Input {
    /// Empty for a text.
    name: String,
    content: Vec<u8>,
    /// The compiler rebuilds only for the files that it has read itself.
    tracking: TokenStream,
}

impl Input {
    fn new(argument: &Piece, source: Source, help: &str) -> Result<Option<Self>> {
        Ok(match source {
            Source::Text => text::string(argument, help)?.map(|text| Self {
                name: String::new(),
                content: text.into(),
                tracking: TokenStream::new(),
            }),
            Source::File => {
                text::file(argument, help)?.map(|text::File { name, path, content }| {
                    let path = path.to_string_lossy();
                    Self {
                        name,
                        content,
                        tracking: quote!(
                            const _: &[u8] = ::core::include_bytes!(#path);
                        ),
                    }
                })
            }
        })
    }
}

#[derive(Default)]
struct Settings {
    from: Option<Format>,
    /// In place of the file's own.
    start: Option<Position>,
    no_guess: bool,
}

impl Settings {
    fn new(
        arguments: &Arguments<'_>,
        options: &[Piece],
        target: Target,
        help: &str,
    ) -> Result<Self> {
        let names = &["from", "start", "no_guess"][..=target as usize];
        let (mut settings, mut given) =
            (Self { no_guess: target == Target::Puzzle, ..Self::default() }, Vec::new());
        for option in options {
            if option.as_option().is_none() && option.as_word().is_none() {
                return Err(option.error(help));
            }
            let (name, value) = option.as_known_option(names, &["no_guess"], &given)?;
            match &*name.to_string() {
                "from" => settings.from = Some(named(&value)?),
                "start" => {
                    settings.start = Some(
                        arguments
                            .position(value.clone())?
                            .known
                            .ok_or_else(|| out_of_reach(&value))?,
                    );
                }
                _ => settings.no_guess = true,
            }
            given.push(name);
        }
        Ok(settings)
    }

    fn level(
        &self,
        Found { board, start, .. }: Found<Heap>,
    ) -> std::result::Result<Made<Heap>, String> {
        let start = self.start.or(start);
        if self.no_guess {
            return proof::prove_or_explain(board.view(), start).map(Made::Puzzle);
        }
        match start.map(|position| (position, board.get(position))) {
            Some((position, None)) => {
                Err(format!("{position:?} is off this {} board", board.size()))
            }
            Some((position, Some(..0))) => Err(Error::StartIsMine { position }.to_string()),
            _ => Ok(Made::Board(board, start)),
        }
    }
}

/// At least one board, and only one unless they are for a pack.
fn boards(
    content: &[u8],
    from: Option<Format>,
    target: Target,
) -> std::result::Result<Vec<Found<Heap>>, String> {
    let (mut boards, mut squares) = (Vec::new(), 0);
    for found in read_onto::<Heap>(content, from) {
        let found = found.map_err(|error| error.to_string())?;
        let size = found.board.size();
        check_macro_limit(size.rows(), size.cols()).map_err(|error| error.to_string())?;
        squares += size.area();
        if target != Target::Pack && !boards.is_empty() {
            return Err("this holds several boards; keep one, or call `include_pack!`".into());
        } else if squares > MACRO_LIMIT as usize {
            return Err(format!("a pack holds at most {MACRO_LIMIT} squares in all"));
        }
        boards.push(found);
    }
    Ok(boards)
}

fn pack(
    krate: &Krate,
    boards: Vec<Found<Heap>>,
    settings: &Settings,
) -> std::result::Result<Constant, String> {
    let start_of = |found: &Found<Heap>| settings.start.or(found.start);
    let (size, start) = (boards[0].board.size(), start_of(&boards[0]));
    let holds_starts = boards.iter().any(|found| start_of(found) != start);
    let (holds_puzzles, holds_ratings) = (settings.no_guess, settings.no_guess);
    let layout = Layout {
        holds_papers: false,
        size,
        start: start.filter(|_| !holds_starts),
        holds_puzzles,
        holds_ratings,
        holds_starts,
    };
    let stride = layout.stride::<Flat<Heap>>();
    let mut bytes = vec![0; stride * boards.len()];
    for (index, (found, bytes)) in boards.into_iter().zip(bytes.chunks_mut(stride)).enumerate() {
        let level = match found.board.size() {
            other if other != size => {
                Err(format!("it is {other}, but level 0 is {size}; a pack's boards have one size"))
            }
            _ if holds_starts && !holds_puzzles && start_of(&found).is_none() => {
                Err("it has no start square, but others do; give all of them one, or none".into())
            }
            _ => settings.level(found),
        };
        layout.write(&level.map_err(|error| format!("level {index}: {error}"))?, bytes);
    }
    Ok(krate.pack(&bytes, layout))
}
