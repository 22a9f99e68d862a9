//! `solve`: the solutions of anyone's paper puzzles.

use std::io::Write;

use anyhow::{Context, Result};
use const_minefield::{
    BoardBuf, Known, Position, Solutions, SolverBuf, Stall, Stalls, Step, Verdict,
};
use serde::Serialize;

use crate::args::{Report, Solve};
use crate::output::json_line;
use crate::{conflict, input, parallel};

#[derive(Serialize)]
struct Answer<'a> {
    solutions: u8,
    cells: Option<Vec<&'a [i8]>>,
    safe: Vec<Position>,
    mines: Vec<Position>,
    rating: Option<u32>,
    stalls: Option<Stalls>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<Step>>,
}

pub fn run(args: &Solve, out: &mut (dyn Write + Send)) -> Result<()> {
    let puzzles = input::views(&args.file, args.mines, true)?;
    let jobs = puzzles.iter().map(|seen| (seen, seen.size().area()));
    parallel::run(jobs, Some(puzzles.len() as u64), out, |index, seen, out| {
        if index > 0 && args.format == Report::Text {
            writeln!(out)?;
        }
        report(seen, args, out)
            .with_context(|| format!("{}: puzzle {}", input::name(&args.file), index + 1))
    })
}

fn report(seen: &SolverBuf, args: &Solve, out: &mut dyn Write) -> Result<()> {
    let mut solver = seen.clone();
    let (mut steps, mut stalls) = (args.steps.then(Vec::new), Stalls::default());
    for step in solver.paper_steps() {
        match step.stall {
            Some(Stall::Pair) => stalls.pair += 1,
            Some(Stall::Deep) => stalls.deep += 1,
            Some(Stall::Count) => stalls.count += 1,
            None => {}
        }
        if let Some(steps) = &mut steps {
            steps.push(step);
        }
    }
    let solutions = solver.solve()?;
    let stalls = (solutions == Solutions::One && stalls.count == 0).then_some(stalls);
    // Steps from a false puzzle decide nothing.
    let decided = |verdict| -> Vec<_> {
        let squares = solver.squares().filter(|_| solutions != Solutions::None);
        squares
            .filter(|&(_, known)| known == Known::Decided(verdict))
            .map(|(position, _)| position)
            .collect()
    };
    let (safe, mines) = (decided(Verdict::Safe), decided(Verdict::Mine));
    let board = (solutions == Solutions::One)
        .then(|| BoardBuf::from_mines(solver.size(), mines.iter().copied()))
        .transpose()?;
    if args.format == Report::Json {
        let cells = board.as_ref().map(|board| board.rows().collect());
        return Ok(json_line(
            &Answer {
                solutions: solutions as u8,
                cells,
                safe,
                mines,
                rating: stalls.map(Stalls::rating),
                stalls,
                steps,
            },
            out,
        )?);
    }
    for Step { deduction, stall, .. } in steps.iter().flatten() {
        stall.map_or(Ok(()), |stall| writeln!(out, "Stall ({stall}):"))?;
        writeln!(out, "{deduction}.")?;
    }
    match (board, solutions) {
        (Some(board), _) => writeln!(out, "One solution:\n{board}")?,
        (None, Solutions::None) => writeln!(out, "No solution: {}.", conflict::explain(seen))?,
        (None, _) => several(&solver, out)?,
    }
    if let Some(stalls @ Stalls { pair, deep, .. }) = stalls {
        writeln!(out, "Rating {} (stalls: {pair} pair, {deep} deep)", stalls.rating())?;
    }
    Ok(())
}

fn several(solver: &SolverBuf, out: &mut dyn Write) -> Result<()> {
    let count = if solver.mine_count().is_some() { "" } else { " without the number of mines" };
    writeln!(out, "Several solutions{count}.")?;
    write!(out, "In all of them # is a mine and o is safe, and ? can be either:")?;
    for ((_, col), known) in solver.squares() {
        let shown = match known {
            Known::Open(clue) => char::from(b'0' + clue as u8),
            Known::Decided(Verdict::Mine) => '#',
            Known::Decided(Verdict::Safe) => 'o',
            Known::Undecided => '?',
        };
        write!(out, "{}  {shown}", if col == 0 { "\n" } else { "" })?;
    }
    Ok(writeln!(out)?)
}
