//! The macros that take boards as they are drawn or saved.

use minefield_runtime::Position;
use minefield_runtime::format::Format;
use minefield_runtime::macro_support::{Found, MACRO_LIMIT, check_macro_limit, read_onto};
use proc_macro2::{Ident, Span, TokenStream};
use quote::quote;
use syn::Result;

use super::text;
use crate::arguments::{Arguments, named};
use crate::expand::{Constant, Krate};
use crate::heap::Heap;
use crate::request::out_of_reach;
use crate::tokens::Piece;

#[derive(Clone, Copy)]
pub enum Source {
    Text,
    File,
}

/// What went wrong with a text. It is told on the text's token.
pub type Read<T> = std::result::Result<T, String>;

/// What a macro makes of the boards that it reads.
pub struct Target {
    pub type_name: &'static str,
    pub options: &'static [&'static str],
    pub takes_several: bool,
    /// It is given at least one board.
    pub build: fn(&Krate, &[Found<Heap>], &Settings) -> Read<Constant>,
}

pub const BOARD: Target = Target {
    type_name: "Minefield",
    options: &["from"],
    takes_several: false,
    build: |krate, boards, _| Ok(krate.board(&boards[0].board)),
};

impl Krate {
    /// Stands for a file that an editor cannot find. It shows no error there, and fails a build.
    fn unknown(&self, ty: &str) -> Constant {
        let (krate, ty) = (&self.0, Ident::new(ty, Span::call_site()));
        Constant {
            ty: quote!(#krate::#ty<_, _>),
            value: quote!(#krate::__support::unknown_file::<#krate::#ty<_, _>>()),
        }
    }
}

pub fn make(
    krate: &Krate,
    arguments: &Arguments<'_>,
    source: Source,
    target: &Target,
) -> Result<Constant> {
    let help = match source {
        Source::Text => r#"write the board as one string, such as "*..\n..*""#,
        Source::File => r#"write the path as one string, such as "boards/expert.mbf""#,
    };
    let (argument, options) =
        arguments.pieces.split_first().ok_or(syn::Error::new(arguments.span, help))?;
    let settings = Settings::new(arguments, options, target, help)?;
    let Some(input) = Input::new(argument, source, help)? else {
        return Ok(krate.unknown(target.type_name));
    };
    let from = settings.from.or(Format::of_file_name(&input.name));
    let constant = boards(&input.content, from, target)
        .and_then(|boards| (target.build)(krate, &boards, &settings));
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
pub struct Settings {
    from: Option<Format>,
    /// In place of the file's own.
    pub start: Option<Position>,
    pub no_guess: bool,
}

impl Settings {
    fn new(
        arguments: &Arguments<'_>,
        options: &[Piece],
        target: &Target,
        help: &str,
    ) -> Result<Self> {
        let (mut settings, mut given) = (Self::default(), Vec::new());
        for option in options {
            if option.as_option().is_none() && option.as_word().is_none() {
                return Err(option.error(help));
            }
            let (name, value) = option.as_known_option(target.options, &["no_guess"], &given)?;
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
}

/// At least one board, and only one unless they are for a pack.
fn boards(content: &[u8], from: Option<Format>, target: &Target) -> Read<Vec<Found<Heap>>> {
    let (mut boards, mut squares) = (Vec::new(), 0);
    for found in read_onto::<Heap>(content, from) {
        let found = found.map_err(|error| error.to_string())?;
        let size = found.board.size();
        check_macro_limit(size.rows(), size.cols()).map_err(|error| error.to_string())?;
        squares += size.area();
        if !target.takes_several && !boards.is_empty() {
            return Err("this holds several boards; keep one, or call `include_pack!`".into());
        } else if squares > MACRO_LIMIT as usize {
            return Err(format!("a pack holds at most {MACRO_LIMIT} squares in all"));
        }
        boards.push(found);
    }
    Ok(boards)
}
