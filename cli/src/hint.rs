//! `hint`: the safe squares and the odds of a game in play.

use std::io::Write;

use anyhow::{Context, Result, ensure};
use const_minefield::{Known, Position, Size, SolverBuf, Stuck};
use serde::Serialize;

use crate::args::{Hint, Report};
use crate::input;
use crate::output::{json_line, percent};

pub fn run(args: &Hint, out: &mut dyn Write) -> Result<()> {
    for (index, solver) in input::positions(&args.file)?.into_iter().enumerate() {
        let place = || format!("{}: position {}", input::name(&args.file), index + 1);
        match args.format {
            Report::Json => json(solver.size(), &solver.probabilities().with_context(place)?, out)?,
            Report::Text => {
                write!(out, "{}", if index > 0 { "\n" } else { "" })?;
                text(solver, out).with_context(place)?;
            }
        }
    }
    Ok(())
}

#[derive(Serialize)]
struct Chances<'a> {
    safe: Vec<Position>,
    mines: Vec<Position>,
    probabilities: Vec<&'a [Option<f64>]>,
}

fn json(size: Size, chances: &[Option<f64>], out: &mut dyn Write) -> Result<()> {
    let with_chance = |wanted| {
        let squares = size.positions().zip(chances).filter(|&(_, &chance)| chance == Some(wanted));
        squares.map(|(position, _)| position).collect()
    };
    let probabilities = chances.chunks(size.cols()).collect();
    Ok(json_line(&Chances { safe: with_chance(0.0), mines: with_chance(1.0), probabilities }, out)?)
}

fn text(mut solver: SolverBuf, out: &mut dyn Write) -> Result<()> {
    // Steps from a false position mean nothing, but those from a tangled one are still of use.
    let chances = solver.probabilities();
    ensure!(chances != Err(Stuck::Contradiction), Stuck::Contradiction);
    loop {
        match solver.step() {
            Ok(Some(step)) => writeln!(out, "{step}.")?,
            Ok(None) | Err(Stuck::GuessNeeded) => break,
            // Probabilities try harder, and show what is certain too.
            Err(Stuck::WorkLimit) if chances.is_ok() => break,
            Err(stuck) => return Err(stuck.into()),
        }
    }
    let (size, chances) = (solver.size(), &chances?);
    match solver.safest_guess()? {
        Some((_, 0.0)) => {}
        Some((square, chance)) => {
            writeln!(
                out,
                "No square is certainly safe. The safest guess is {square:?}, a mine with chance {}.",
                percent(chance)
            )?;
        }
        None => writeln!(out, "Every safe square is open.")?,
    }

    let row_width = (size.rows() - 1).to_string().len();
    let width = (size.cols() - 1).to_string().len().max(4) + 1;
    write!(out, "\nThe chance of a mine, with open squares in brackets:\n{:row_width$}", "")?;
    (0..size.cols()).try_for_each(|col| write!(out, "{col:width$}"))?;
    for ((row, col), chance) in size.positions().zip(chances) {
        if col == 0 {
            write!(out, "\n{row:row_width$}")?;
        }
        let shown = match solver.get((row, col)) {
            Some(Known::Open(clue)) => format!("[{clue}]"),
            _ if *chance == Some(0.0) => "safe".into(),
            _ if *chance == Some(1.0) => "mine".into(),
            _ => chance.map(percent).unwrap_or_default(),
        };
        write!(out, "{shown:>width$}")?;
    }
    Ok(writeln!(out)?)
}
