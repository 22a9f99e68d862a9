//! The game as prompts and printed boards.

use std::io::{self, BufRead, Read, Write};

use anyhow::Result;
use const_minefield::{GameBuf, Move, MoveError, Square};

use super::advice::sentence;
use super::dealer::Dealer;
use super::round::Round;
use super::save_file::SaveFile;

const HELP: &str = "Type row,col to open a square, f row,col to flag it, c row,col to open around a clue, u to undo, hint, or quit.";

const NEW_GAME: &str = "Start a game";

/// No answer is longer, so the rest of a longer line is not kept.
const LONGEST_ANSWER: u64 = 256;

pub fn run(
    mut dealer: Dealer,
    mut save_file: SaveFile,
    input: &mut dyn BufRead,
    out: &mut dyn Write,
) -> Result<()> {
    let saved = save_file.unfinished();
    let offer = if saved.is_some() { "Continue the saved game" } else { NEW_GAME };
    let mut round = saved.map_or_else(|| dealer.deal(), Ok)?;
    save_file.reserve(&round.game)?;
    let mut console = Console { input, out, save_file };
    if console.menu(offer, false)? == Choice::Exit {
        return Ok(());
    }
    while console.play(&mut round)? {
        match console.menu(NEW_GAME, true)? {
            Choice::Play => round = dealer.deal()?.after(round),
            // A game that ended with no move made just ends again.
            Choice::Undo => _ = round.undo(),
            Choice::Exit => break,
        }
    }
    Ok(())
}

#[derive(PartialEq)]
enum Choice {
    Play,
    Undo,
    Exit,
}

struct Console<'a> {
    input: &'a mut dyn BufRead,
    out: &'a mut dyn Write,
    save_file: SaveFile,
}

impl Console<'_> {
    fn menu(&mut self, offer: &str, can_undo: bool) -> Result<Choice> {
        writeln!(self.out, "Minesweeper\n  1  {offer}\n  2  Exit")?;
        if can_undo {
            writeln!(self.out, "  u  Undo the last move")?;
        }
        loop {
            match self.ask("Choose 1 or 2: ")?.as_deref() {
                Some("1") => return Ok(Choice::Play),
                Some("u" | "undo") if can_undo => return Ok(Choice::Undo),
                Some("2") | None => return Ok(Choice::Exit),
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
            self.save_file.keep(&round.game)?;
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
            let outcome = match &*answer {
                "u" | "undo" => round.undo(),
                _ => parse_move(&answer).and_then(|played| round.play(played)),
            };
            let Err(error) = outcome else { return Ok(true) };
            let reply = match error.downcast_ref() {
                Some(MoveError::OffBoard) => {
                    let size = round.game.size();
                    format!(
                        "{} Rows run from 1 to {}, and columns from 1 to {}.",
                        sentence(&error),
                        size.rows(),
                        size.cols()
                    )
                }
                Some(MoveError::NotAMove) if answer == "hint" => {
                    round.advice().sentences.join("\n")
                }
                Some(MoveError::NotAMove) if answer == "help" => HELP.into(),
                Some(MoveError::NotAMove) => format!("That is not a move. {HELP}"),
                _ => sentence(&error),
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

/// The player counts from 1, so 0 is off the board.
fn parse_move(answer: &str) -> Result<Move> {
    let played: Move = answer.parse()?;
    let (row, col) = played.square();
    Ok(played.at((row.wrapping_sub(1), col.wrapping_sub(1))))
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
