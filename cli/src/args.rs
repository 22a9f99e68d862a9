//! The command line, as clap sees it.

use std::path::PathBuf;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum};
use const_minefield::format::Format;
use const_minefield::{Bounds, Difficulty, Error, Needs, Position};

/// Minesweeper boards, and puzzles that never force a guess.
///
/// With no command, prints a 10x10 board from a fresh seed. Positions are ROW,COL and count from
/// 0; only the game counts from 1.
#[derive(Parser)]
#[command(name = "minefield", version)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print the boards that the macros give for the same options
    Generate(Generate),
    /// Write a file's boards or paper puzzles in another format
    Convert(Convert),
    /// Report each board's size, mines, 3BV, openings, difficulty and rating
    Analyze(Analyze),
    /// Print the safe squares and the mine probabilities of a game in play
    Hint(Hint),
    /// Solve a paper puzzle, and tell one solution from none and from several
    Solve(Solve),
    /// Play in the terminal
    Play(Play),
    /// Print a completion script for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

impl Default for Command {
    fn default() -> Self {
        Self::Generate(Generate::parse_from(["generate"]))
    }
}

#[derive(Parser)]
pub struct Generate {
    /// The number of boards, from seeds S, S+1, and so on
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    pub count: u64,
    /// Let the boards' ratings climb from one end of --rating to the other
    #[arg(long)]
    pub rising: bool,
    /// Make a paper puzzle: a few clues, and exactly one solution. It needs --mines
    #[arg(long, group = "posed")]
    pub paper: bool,
    /// Make a problem: a game in play that needs just this reasoning, with its answer key. It needs --mines
    #[arg(long, value_name = "K", group = "posed", value_parser = named::<Needs>(Needs::ALL.map(Needs::name)))]
    pub needs: Option<Needs>,
    /// Print the answers of the paper puzzles or the problems
    #[arg(long, requires = "posed")]
    pub solution: bool,
    #[command(flatten)]
    pub output: Output,
    #[command(flatten)]
    pub board: BoardOptions,
}

#[derive(Args)]
pub struct Convert {
    #[command(flatten)]
    pub input: Input,
    /// Read a grid as the clues of a paper puzzle
    #[arg(long, conflicts_with = "from")]
    pub paper: bool,
    /// Print the answers of the paper puzzles or the problems
    #[arg(long)]
    pub solution: bool,
    #[command(flatten)]
    pub output: Output,
}

#[derive(Args)]
pub struct Analyze {
    #[command(flatten)]
    pub input: Input,
    /// The square to open first, in place of the file's own
    #[arg(long, value_name = "R,C", value_parser = position)]
    pub start: Option<Position>,
    /// Also print the solution, with a reason for each step
    #[arg(long)]
    pub steps: bool,
    /// How to print the report. svg is a picture of one board, with its stalls marked
    #[arg(long, value_name = "F", default_value = "text")]
    pub format: AnalysisFormat,
}

#[derive(Args)]
pub struct Hint {
    /// A file of games in play, or - for standard input
    pub file: PathBuf,
    /// The number of mines, in place of the file's own
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = whole::<usize>)]
    pub mines: Option<usize>,
    /// How to print the report
    #[arg(long, value_name = "F", default_value = "text")]
    pub format: Report,
}

#[derive(Args)]
pub struct Solve {
    /// A file of paper puzzles, or - for standard input
    pub file: PathBuf,
    /// The number of mines, in place of the file's own
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = whole::<usize>)]
    pub mines: Option<usize>,
    /// Also print the solution, with a reason for each step
    #[arg(long)]
    pub steps: bool,
    /// How to print the report
    #[arg(long, value_name = "F", default_value = "text")]
    pub format: Report,
}

#[derive(Args)]
pub struct Play {
    /// A file of boards to play, in place of the board options
    #[arg(conflicts_with = "BoardOptions")]
    pub file: Option<PathBuf>,
    /// The file's format, where neither its name nor its content tells
    #[arg(long, value_name = "F", requires = "file", value_parser = format(Format::is_readable))]
    pub from: Option<Format>,
    /// Play line by line. This is the default outside a terminal
    #[arg(long)]
    pub plain: bool,
    /// Continue the game in this file, or start one, and keep the file current
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    #[command(flatten)]
    pub board: BoardOptions,
}

#[derive(Args)]
pub struct Input {
    /// A file of boards, or - for standard input
    pub file: PathBuf,
    /// The file's format, where neither its name nor its content tells
    #[arg(long, value_name = "F", value_parser = format(Format::is_readable))]
    pub from: Option<Format>,
}

#[derive(Args)]
pub struct Output {
    /// The format to write
    #[arg(long, value_name = "F", default_value = "text", value_parser = format(|_| true))]
    pub format: Format,
    /// The name of the table, in the rust and c formats
    #[arg(long, default_value = "board")]
    pub name: String,
    /// The title of the book, in the html format
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub title: Option<String>,
    /// Take a bit for each square, in the c format
    #[arg(long)]
    pub packed: bool,
}

#[derive(Args)]
#[command(next_help_heading = "Board options")]
pub struct BoardOptions {
    /// The number of rows [default: 10]
    #[arg(long, value_name = "R", allow_negative_numbers = true, value_parser = whole::<usize>)]
    pub rows: Option<usize>,
    /// The number of columns [default: 10]
    #[arg(long, value_name = "C", allow_negative_numbers = true, value_parser = whole::<usize>)]
    pub cols: Option<usize>,
    /// A classic size with its mines: 9x9/10, 16x16/40 or 16x30/99
    #[arg(long, conflicts_with_all = ["rows", "cols"])]
    pub preset: Option<Preset>,
    /// Any 64-bit number [default: a fresh one]
    #[arg(long, value_name = "S", allow_negative_numbers = true, value_parser = whole::<u64>)]
    pub seed: Option<u64>,
    /// Exactly this many mines
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = whole::<usize>)]
    pub mines: Option<usize>,
    /// Each square is a mine with this chance [default: 1 in rows - 3; `play` without a seed mines a fifth of the squares]
    #[arg(long, value_name = "A/B", value_parser = fraction)]
    pub density: Option<(u32, u32)>,
    /// This square is not a mine
    #[arg(long, value_name = "R,C", value_parser = position)]
    pub safe: Option<Position>,
    /// Neither this square nor a neighbor is a mine
    #[arg(long, value_name = "R,C", value_parser = position)]
    pub start: Option<Position>,
    /// Make a puzzle that logic alone can finish
    #[arg(long)]
    pub no_guess: bool,
    /// The puzzle's exact difficulty. Implies --no-guess
    #[arg(long, value_parser = named::<Difficulty>(Difficulty::ALL.map(Difficulty::name)))]
    pub difficulty: Option<Difficulty>,
    /// The puzzle's rating: a number, or a range such as 20..=30. Implies --no-guess
    #[arg(long, value_name = "RANGE")]
    pub rating: Option<Bounds>,
    /// Its number of deep stalls, such as 5..
    #[arg(long, value_name = "RANGE")]
    pub deep: Option<Bounds>,
    /// Its 3BV, such as ..=120
    #[arg(long, value_name = "RANGE")]
    pub bbbv: Option<Bounds>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Preset {
    Beginner,
    Intermediate,
    Expert,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Report {
    Text,
    Json,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum AnalysisFormat {
    Text,
    Json,
    Svg,
}

fn format(keep: fn(Format) -> bool) -> impl TypedValueParser<Value = Format> {
    named(Format::ALL.iter().copied().filter(move |&format| keep(format)).map(Format::name))
}

/// The runtime reads the names. Listing them gives the help and the completions.
fn named<T>(names: impl IntoIterator<Item = &'static str>) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err = Error> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(names).try_map(|name| name.parse::<T>())
}

/// A number in decimal or `0x` hex, with any underscores, so that a seed can be pasted from code.
fn whole<T: TryFrom<u64>>(text: &str) -> Result<T, String> {
    let digits = text.replace('_', "");
    let number = digits
        .strip_prefix("0x")
        .map_or_else(|| digits.parse(), |hex| u64::from_str_radix(hex, 16));
    let most = u64::MAX >> (64 - 8 * size_of::<T>());
    number
        .ok()
        .and_then(|number| number.try_into().ok())
        .ok_or(format!("write a whole number from 0 to {most}"))
}

fn position(text: &str) -> Result<Position, &'static str> {
    pair(text.trim_matches(['(', ')']), ',').ok_or("write a position as ROW,COL, such as 4,4")
}

fn fraction(text: &str) -> Result<(u32, u32), &'static str> {
    pair(text, '/').ok_or("write the density as a fraction of whole numbers, such as 1/5")
}

fn pair<T: FromStr>(text: &str, separator: char) -> Option<(T, T)> {
    let (first, second) = text.split_once(separator)?;
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}
