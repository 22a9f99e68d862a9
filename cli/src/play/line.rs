//! The game as prompts and printed boards.

use std::io::{self, BufRead, Read, Write};

use anyhow::Result;
use const_minefield::{GameBuf, MoveError, Position, Square};

use super::advice::sentence;
use super::dealer::Dealer;
use super::round::{Move, Round};

const HELP: &str = "Type row,col to open a square, f row,col to flag it, c row,col to open around a clue, hint, or quit.";

/// No answer is longer, so the rest of a longer line is not kept.
const LONGEST_ANSWER: u64 = 256;

pub fn run(mut dealer: Dealer, input: &mut dyn BufRead, out: &mut dyn Write) -> Result<()> {
    let mut console = Console { input, out };
    loop {
        let mut round = dealer.deal()?;
        if !console.menu()? || !console.play(&mut round)? {
            return Ok(());
        }
    }
}

struct Console<'a> {
    input: &'a mut dyn BufRead,
    out: &'a mut dyn Write,
}

impl Console<'_> {
    /// Tells whether the player wants a game.
    fn menu(&mut self) -> Result<bool> {
        writeln!(self.out, "Minesweeper\n  1  Start a game\n  2  Exit")?;
        loop {
            match self.ask("Choose 1 or 2: ")?.as_deref() {
                Some("1") => return Ok(true),
                Some("2") | None => return Ok(false),
                Some(_) => writeln!(
                    self.out,
                    "That is not on the menu. Type 1 to start a game, or 2 to exit."
                )?,
            }
        }
    }

    /// Tells whether the game was played to its end.
    fn play(&mut self, round: &mut Round) -> Result<bool> {
        writeln!(self.out, "\n{HELP}")?;
        loop {
            writeln!(self.out)?;
            print_board(&round.game, self.out)?;
            if let Some(ending) = round.ending() {
                writeln!(self.out, "{ending}\n")?;
                return Ok(true);
            }
            if let Some(left) = round.mines_left() {
                writeln!(self.out, "Mines left: {left}")?;
            }
            if !self.take_move(round)? {
                return Ok(false);
            }
        }
    }

    /// Asks until a move changes the game, and tells whether one did.
    fn take_move(&mut self, round: &mut Round) -> Result<bool> {
        while let Some(answer) = self.ask("Your move: ")? {
            let reply = match parse_move(&answer).map(|(kind, position)| round.play(kind, position))
            {
                Some(Ok(())) => return Ok(true),
                Some(Err(error)) if error.downcast_ref() == Some(&MoveError::OffBoard) => {
                    let size = round.game.size();
                    format!(
                        "{} Rows run from 1 to {}, and columns from 1 to {}.",
                        sentence(&error),
                        size.rows(),
                        size.cols()
                    )
                }
                Some(Err(error)) => sentence(&error),
                None if answer == "hint" => round.advice().sentences.join("\n"),
                None if answer == "help" => HELP.into(),
                None => format!("That is not a move. {HELP}"),
            };
            writeln!(self.out, "{reply}")?;
        }
        Ok(false)
    }

    /// The answer in lower case, or `None` for `quit` or the end of input.
    fn ask(&mut self, prompt: &str) -> io::Result<Option<String>> {
        write!(self.out, "{prompt}")?;
        self.out.flush()?;
        let mut line = Vec::new();
        if self.input.take(LONGEST_ANSWER).read_until(b'\n', &mut line)? == 0 {
            writeln!(self.out)?;
            return Ok(None);
        }
        if !line.ends_with(b"\n") && self.input.skip_until(b'\n')? > 0 {
            line.clear();
        }
        let answer =
            String::from_utf8_lossy(&line).trim_start_matches('\u{FEFF}').trim().to_lowercase();
        Ok((!["quit", "q", "exit"].contains(&&*answer)).then_some(answer))
    }
}

fn parse_move(answer: &str) -> Option<(Move, Position)> {
    let square = answer.trim_start_matches(char::is_alphabetic);
    let kind = match &answer[..answer.len() - square.len()] {
        "" => Move::Open,
        "f" | "flag" => Move::Flag,
        "c" | "chord" => Move::Chord,
        _ => return None,
    };
    let square = square.trim().trim_matches(['(', ')']).trim();
    let (row, col) = square.split_once(',').or_else(|| square.split_once(char::is_whitespace))?;
    Some((kind, (index(row.trim())?, index(col.trim())?)))
}

/// Counts from 1. Any other whole number gives an index that is off the board.
fn index(number: &str) -> Option<usize> {
    let digits = number.strip_prefix('-').unwrap_or(number);
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| number.parse().unwrap_or(0_usize).wrapping_sub(1))
}

fn print_board(game: &GameBuf, out: &mut dyn Write) -> io::Result<()> {
    let size = game.size();
    let margin = size.rows().to_string().len();
    let width = size.cols().to_string().len().max(3);
    let rule = format!("{:margin$} {}+", "", format!("+{}", "-".repeat(width)).repeat(size.cols()));
    let numbers: Vec<_> = (1..=size.cols()).map(|col| format!("{col:^width$}")).collect();
    writeln!(out, "{:margin$}  {}\n{rule}", "", numbers.join(" ").trim_end())?;
    for ((row, col), square) in game.squares() {
        if col == 0 {
            write!(out, "{:margin$} |", row + 1)?;
        }
        let shown = match square {
            Square::Hidden => '*',
            Square::Flagged => 'F',
            Square::Mine | Square::Exploded => '#',
            Square::Open(0) => '_',
            Square::Open(clue) => char::from(b'0' + clue as u8),
        };
        write!(out, "{shown:^width$}|")?;
        if col + 1 == size.cols() {
            writeln!(out, "\n{rule}")?;
        }
    }
    Ok(())
}
