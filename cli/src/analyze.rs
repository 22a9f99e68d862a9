//! `analyze`: a board's figures, and its solution.

use std::io::Write;

use anyhow::{Context, Result, anyhow};
use const_minefield::format::Record;
use const_minefield::{
    BoardBuf, Clicks, Deduction, Game, Grade, Position, Square, State, Stuck, Verdict,
};
use serde_json::json;

use crate::args::{Analyze, Report};
use crate::{input, parallel};

pub fn run(args: &Analyze, out: &mut (dyn Write + Send)) -> Result<()> {
    let records = input::records(&args.input.file, args.input.from)?.map(|record| {
        let area = record.as_ref().map_or(0, |record| record.board.size().area());
        (record, area)
    });
    parallel::run(records, None, out, |index, record, out| {
        let record = record.as_ref().map_err(|error| anyhow!("{error:#}"))?;
        let place = || format!("{}: board {}", input::name(&args.input.file), index + 1);
        let analysis = Analysis::new(record, args).with_context(place)?;
        match args.format {
            Report::Json => analysis.json(out),
            Report::Text if index == 0 => analysis.text(out),
            Report::Text => writeln!(out).map_err(Into::into).and_then(|()| analysis.text(out)),
        }
    })
}

struct Analysis<'a> {
    board: &'a BoardBuf,
    clicks: Clicks,
    start: Option<Position>,
    grade: Option<Grade>,
    /// Where to solve from, if the steps are wanted.
    steps_from: Option<Position>,
}

impl<'a> Analysis<'a> {
    fn new(Record { board, start, .. }: &'a Record, args: &Analyze) -> Result<Self> {
        let start = args.start.or(*start);
        let steps_from = args
            .steps
            .then(|| start.context("--steps needs a start square; give one with --start R,C"));
        let grade = start.map(|start| board.grade(start)).transpose()?;
        Ok(Self {
            board,
            clicks: board.clicks()?,
            start,
            grade,
            steps_from: steps_from.transpose()?,
        })
    }

    fn text(&self, out: &mut dyn Write) -> Result<()> {
        writeln!(out, "Size        {}", self.board.size())?;
        writeln!(out, "Mines       {}", self.board.mine_count())?;
        writeln!(out, "3BV         {}", self.clicks.bbbv)?;
        writeln!(out, "Openings    {}", self.clicks.openings)?;
        let (Some(start), Some(grade)) = (self.start, self.grade) else {
            return Ok(writeln!(out, "Difficulty  unknown without a start square (--start R,C)")?);
        };
        writeln!(out, "Start       {start:?}")?;
        writeln!(
            out,
            "Difficulty  {}",
            if grade == Grade::NeedsGuess {
                &"needs a guess" as &dyn std::fmt::Display
            } else {
                &grade
            }
        )?;
        if self.steps_from.is_some() {
            writeln!(out, "\nOpen {start:?}.")?;
            let mut number = 0;
            let is_won = solve(self.board, start, |step| {
                number += 1;
                Ok(writeln!(out, "{number:>4}. {step}.")?)
            })?;
            writeln!(
                out,
                "{}",
                if is_won {
                    "Every safe square is open."
                } else {
                    "No square is certainly safe now, so a guess is needed."
                }
            )?;
        }
        Ok(())
    }

    fn json(&self, out: &mut dyn Write) -> Result<()> {
        let (size, Clicks { bbbv, openings }) = (self.board.size(), self.clicks);
        let (rows, cols, mines) = (size.rows(), size.cols(), self.board.mine_count());
        let (start, difficulty) =
            (json!(self.start), json!(self.grade.map(|grade| grade.to_string())));
        write!(
            out,
            r#"{{"rows":{rows},"cols":{cols},"mines":{mines},"bbbv":{bbbv},"openings":{openings},"#
        )?;
        write!(out, r#""start":{start},"difficulty":{difficulty}"#)?;
        if let Some(start) = self.steps_from {
            write!(out, r#","steps":["#)?;
            let mut separator = "";
            solve(self.board, start, |step| {
                let verdict = if step.verdict() == Verdict::Safe { "safe" } else { "mine" };
                let step = json!({"squares": step.squares(), "verdict": verdict, "clues": step.reason().clues(), "text": step.to_string()});
                Ok(write!(out, "{}{step}", std::mem::replace(&mut separator, ","))?)
            })?;
            write!(out, "]")?;
        }
        Ok(writeln!(out, "}}")?)
    }
}

/// Plays by logic alone, and tells whether that wins.
fn solve(
    board: &BoardBuf,
    start: Position,
    mut report: impl FnMut(&Deduction) -> Result<()>,
) -> Result<bool> {
    let mut game = Game::new(board.clone());
    let mut solver = game.solver();
    game.open(start)?;
    while game.state() == State::Playing {
        for (position, square) in game.changes() {
            if let Square::Open(clue) = square {
                solver.reveal(position, clue)?;
            }
        }
        let step = match solver.step() {
            Err(Stuck::GuessNeeded) | Ok(None) => return Ok(false),
            Err(stuck) => return Err(stuck.into()),
            Ok(Some(step)) => step,
        };
        report(&step)?;
        for &square in step.squares() {
            // An earlier square of the step may have opened this one.
            if step.verdict() == Verdict::Safe && game.get(square) == Some(Square::Hidden) {
                game.open(square)?;
            }
        }
    }
    Ok(true)
}
