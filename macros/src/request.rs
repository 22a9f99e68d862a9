//! The size, seed and options of a call, with each mistake pinned to its token.

use minefield_runtime::macro_support::check_macro_limit;
use minefield_runtime::{Bounds, Error, Missed, Options, Position};
use proc_macro2::{Ident, Span};
use syn::Result;

use crate::arguments::{Arguments, Role, Value, named};
use crate::tokens::{Piece, punct};

/// What a macro takes.
pub struct Signature {
    pub usage: &'static str,
    /// The arguments before the rows.
    pub leading: usize,
    pub options: &'static [&'static str],
}

pub struct Request {
    pub rows: Value<usize>,
    pub cols: Value<usize>,
    pub seed: Value<u64>,
    pub mines: Option<Value<usize>>,
    pub density: Option<[Value<u32>; 2]>,
    pub safe: Option<Value<Position>>,
    pub start: Option<Value<Position>>,
    /// The options that are never left to the compiler.
    fixed: Options,
    /// Each option's name and value, as written.
    written: Vec<(Ident, Piece)>,
    span: Span,
}

impl Request {
    /// Reads the arguments from the rows on.
    pub fn new(arguments: &Arguments<'_>, signature: &Signature) -> Result<Self> {
        let (pieces, span) =
            (arguments.pieces.get(signature.leading..).unwrap_or_default(), arguments.span);
        let missing = format!("an argument is missing; write `{}`", signature.usage);
        if let Some(option) = pieces.iter().take(3).find(|argument| argument.as_option().is_some())
        {
            return Err(option.error(missing));
        }
        let [rows, cols, seed, options @ ..] = pieces else {
            return Err(syn::Error::new(span, missing));
        };
        let mut request = Self {
            rows: arguments.number(rows.clone(), Role("the number of rows", 9, "usize"))?,
            cols: arguments.number(cols.clone(), Role("the number of columns", 9, "usize"))?,
            seed: arguments.number(seed.clone(), Role("the seed", 42, "u64"))?,
            mines: None,
            density: None,
            safe: None,
            start: None,
            fixed: Options::new(1, 1),
            written: Vec::new(),
            span,
        };
        options.iter().try_for_each(|option| request.add_option(arguments, option, signature))?;
        Ok(request)
    }

    fn add_option(
        &mut self,
        arguments: &Arguments<'_>,
        option: &Piece,
        signature: &Signature,
    ) -> Result<()> {
        let given: Vec<_> = self.written.iter().map(|(name, _)| name.clone()).collect();
        let (name, tokens) =
            option.as_known_option(signature.options, &["no_guess", "rising", "paper"], &given)?;
        match &*name.to_string() {
            "no_guess" => self.fixed.no_guess = true,
            "rising" => self.fixed.rising = true,
            "needs" => self.fixed.needs = Some(named(&tokens)?),
            "paper" => self.fixed.paper = true,
            "rating" => self.fixed.rating = Some(bounds(arguments, &tokens)?),
            "deep" => self.fixed.deep = Some(bounds(arguments, &tokens)?),
            "bbbv" => self.fixed.bbbv = Some(bounds(arguments, &tokens)?),
            "mines" => {
                self.mines =
                    Some(arguments.number(tokens.clone(), Role("the number of mines", 10, "_"))?);
            }
            "density" => self.density = Some(arguments.fraction(&tokens)?),
            "safe" => self.safe = Some(arguments.position(tokens.clone())?),
            "start" => self.start = Some(arguments.position(tokens.clone())?),
            _ => self.fixed.difficulty = Some(named(&tokens)?),
        }
        self.written.push((name, tokens));
        Ok(())
    }

    /// The first argument that only the compiler can read.
    pub fn first_expression(&self) -> Option<&Piece> {
        fn unread<T>(value: &Value<T>) -> Option<&Piece> {
            value.known.is_none().then_some(&value.tokens)
        }
        let counts = [&self.rows, &self.cols].into_iter().chain(&self.mines).map(unread);
        let positions = self.safe.iter().chain(&self.start).map(unread);
        counts
            .chain([unread(&self.seed)])
            .chain(self.density.iter().flatten().map(unread))
            .chain(positions)
            .flatten()
            .next()
    }

    /// The options, with a harmless value for each argument that only the compiler can read.
    pub fn options(&self) -> Result<Options> {
        let mut options = self.fixed;
        (options.rows, options.cols) = (self.rows.known.unwrap_or(1), self.cols.known.unwrap_or(1));
        options.mines = self.mines.as_ref().map(|mines| mines.known.unwrap_or(0));
        options.density = self
            .density
            .as_ref()
            .map(|[above, below]| (above.known.unwrap_or(0), below.known.unwrap_or(u32::MAX)));
        options.safe = self.safe.as_ref().map(|safe| safe.known.unwrap_or_default());
        options.start = self.start.as_ref().map(|start| start.known.unwrap_or_default());
        check_macro_limit(options.rows, options.cols).map_err(|error| self.blame(error))?;
        Ok(options)
    }

    /// The options and the seed, for a macro that cannot leave them to the compiler.
    pub fn known(&self) -> Result<(Options, u64)> {
        match self.first_expression() {
            Some(expression) => Err(out_of_reach(expression)),
            None => Ok((self.options()?, self.seed.known.unwrap_or_default())),
        }
    }

    /// Puts an error of the runtime on the tokens that caused it.
    pub fn blame(&self, error: Error) -> syn::Error {
        let last_of = |names: &[&str]| {
            self.written.iter().rfind(|(name, _)| names.iter().any(|other| name == other))
        };
        let value_of = |names: &[&str]| last_of(names).map(|(_, value)| value.clone());
        let name_of =
            |names: &[&str]| last_of(names).map(|(name, _)| Piece(vec![name.clone().into()]));
        let culprit = match error {
            Error::Empty { rows: 0, .. } => Some(self.rows.tokens.clone()),
            Error::Empty { .. } => Some(self.cols.tokens.clone()),
            Error::TooLarge { .. } => {
                Some(Piece([&self.rows.tokens.0[..], &self.cols.tokens.0[..]].concat()))
            }
            Error::TooManyMines { .. } | Error::NoPuzzle => value_of(&["mines"]),
            Error::NoProblem => value_of(&["needs"]),
            Error::Density { .. } => value_of(&["density"]),
            Error::OffBoard { .. } => value_of(&["safe", "start"]),
            Error::MinesAndDensity => name_of(&["mines", "density"]),
            Error::PuzzleNeedsMines => name_of(&["density"]),
            Error::SafeAndStart => name_of(&["safe", "start"]),
            Error::PuzzleNeedsStart => name_of(&["safe"]),
            Error::RisingNeedsRange => value_of(&["rating"]).or(name_of(&["rising"])),
            Error::PaperConflict => name_of(&["safe", "start", "bbbv"]),
            Error::OutOfReach { missed: Missed::MoreDeep | Missed::FewerDeep, .. } => {
                value_of(&["deep"])
            }
            Error::OutOfReach { missed: Missed::HigherRating | Missed::LowerRating, .. } => {
                value_of(&["rating"])
            }
            Error::WonAtOnce
            | Error::OutOfReach { missed: Missed::HigherBbbv | Missed::LowerBbbv, .. } => {
                value_of(&["bbbv"])
            }
            _ => value_of(&["difficulty", "rating", "deep", "bbbv"]),
        };
        culprit.map_or_else(|| syn::Error::new(self.span, error), |tokens| tokens.error(error))
    }
}

pub fn out_of_reach(expression: &Piece) -> syn::Error {
    expression.error(
        "this macro reads only arithmetic, and constants of its own block whose type is no alias; \
         write it as `puzzle! { const SIDE: usize = 9; static LEVEL = (SIDE, SIDE, 7, mines = SIDE + 1); }`",
    )
}

/// One number, or any range.
fn bounds(arguments: &Arguments<'_>, tokens: &Piece) -> Result<Bounds> {
    let number = |tokens: &[proc_macro2::TokenTree]| {
        let tokens = Piece::new(tokens.iter().cloned());
        if tokens.0.is_empty() {
            return Ok(String::new());
        }
        let value = arguments.number::<u32>(tokens.clone(), Role("an end of a range", 20, "_"))?;
        value.known.map(|number| number.to_string()).ok_or_else(|| out_of_reach(&tokens))
    };
    let text = match tokens.0.iter().position(|token| punct(token) == Some('.')) {
        None => number(&tokens.0)?,
        Some(dots) => {
            let marks: String = tokens.0[dots..]
                .iter()
                .map_while(punct)
                .take_while(|mark| ".=".contains(*mark))
                .collect();
            number(&tokens.0[..dots])? + &marks + &number(&tokens.0[dots + marks.len()..])?
        }
    };
    let bounds: Bounds = text.parse().map_err(|error| tokens.error(error))?;
    if bounds.low > bounds.high { Err(tokens.error(Error::EmptyRange)) } else { Ok(bounds) }
}
