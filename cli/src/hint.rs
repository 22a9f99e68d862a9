//! `hint`: the safe squares and the odds of a game in play.

use std::io::Write;

use anyhow::{Context, Result, bail, ensure};
use const_minefield::{Known, Needs, Position, Reason, SolverBuf, Stall, Step, Stuck, Verdict};
use serde::Serialize;

use crate::args::{Hint, Report};
use crate::output::{json_line, percent};
use crate::{conflict, input, parallel};

pub fn run(args: &Hint, out: &mut (dyn Write + Send)) -> Result<()> {
    let games = input::views(&args.file, args.mines, false)?;
    let jobs = games.iter().map(|seen| (seen, seen.size().area()));
    parallel::run(jobs, Some(games.len() as u64), out, |index, seen, out| {
        if index > 0 && args.format == Report::Text {
            writeln!(out)?;
        }
        report(seen, args.format, out)
            .with_context(|| format!("{}: position {}", input::name(&args.file), index + 1))
    })
}

#[derive(Serialize)]
struct Advice<'a> {
    safe: Vec<Position>,
    mines: Vec<Position>,
    probabilities: Vec<&'a [Option<f64>]>,
    /// `None` once every safe square is open, or if the steps are too tangled to tell.
    needs: Option<Needs>,
    steps: Vec<Step>,
}

fn report(seen: &SolverBuf, format: Report, out: &mut dyn Write) -> Result<()> {
    ensure!(seen.mine_count().is_some(), "it does not give the number of mines; add --mines N");
    // Steps from a false position mean nothing, but those from a tangled one are still of use.
    let chances = seen.probabilities();
    if chances == Err(Stuck::Contradiction) {
        bail!("the position contradicts itself: {}", conflict::explain(seen));
    }
    let (steps, needs) = steps(seen);
    if format == Report::Text {
        steps.iter().try_for_each(|step| writeln!(out, "{}.", step.deduction))?;
    }
    let (size, chances) = (seen.size(), &chances?);
    let with_chance = |wanted| -> Vec<_> {
        let squares = size.positions().zip(chances).filter(|&(_, &chance)| chance == Some(wanted));
        squares.map(|(position, _)| position).collect()
    };
    let (safe, mines) = (with_chance(0.0), with_chance(1.0));
    let hidden =
        size.positions().zip(chances).filter_map(|(square, chance)| Some((square, (*chance)?)));
    let safest = hidden.filter(|&(_, chance)| chance < 1.0).min_by(|a, b| a.1.total_cmp(&b.1));
    let needs = if safe.is_empty() { safest.map(|_| Needs::Guess) } else { needs };
    if format == Report::Json {
        let probabilities = chances.chunks(size.cols()).collect();
        return Ok(json_line(&Advice { safe, mines, probabilities, needs, steps }, out)?);
    }
    match (needs, safest) {
        (Some(Needs::Guess), Some((square, chance))) => writeln!(
            out,
            "No square is certainly safe. The safest guess is {square:?}, a mine with chance {}.",
            percent(chance)
        )?,
        (_, None) => writeln!(out, "Every safe square is open.")?,
        (Some(needs), _) => writeln!(out, "The first safe square needs {needs} reasoning.")?,
        (None, _) => {}
    }
    table(seen, chances, out)
}

/// Every step, and the strongest reasoning up to the first safe square. The simplest come first.
fn steps(seen: &SolverBuf) -> (Vec<Step>, Option<Needs>) {
    let mut solver = seen.clone();
    let mut steps: Vec<_> = std::iter::from_fn(|| solver.step().ok()?).map(Step::from).collect();
    let stall = |step: &Step| match step.deduction.reason() {
        Reason::Clue(_) => None,
        Reason::TwoClues(_) => Some(Stall::Pair),
        Reason::MineCount { .. } => Some(Stall::Count),
        _ => Some(Stall::Deep),
    };
    let Some(first_safe) = steps.iter().position(|step| step.deduction.verdict() == Verdict::Safe)
    else {
        return (steps, None);
    };
    let strongest = steps[..=first_safe].iter().filter_map(stall).max();
    if let Some(first) = steps.iter_mut().find(|step| stall(step).is_some()) {
        first.stall = strongest;
    }
    (steps, Some(strongest.map_or(Needs::Easy, Needs::from)))
}

fn table(solver: &SolverBuf, chances: &[Option<f64>], out: &mut dyn Write) -> Result<()> {
    let size = solver.size();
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
