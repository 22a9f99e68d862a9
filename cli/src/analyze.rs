//! `analyze`: a board's figures, and its solution.

use std::io::Write;

use anyhow::{Context, Result, anyhow};
use const_minefield::format::Record;
use const_minefield::{Deduction, Grade, Position, Size, Stuck, Verdict, Walkthrough};
use serde::ser::{Error as _, SerializeSeq};
use serde::{Serialize, Serializer};

use crate::args::{Analyze, Report};
use crate::output::json_line;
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
            Report::Json => Ok(json_line(&analysis, out)?),
            Report::Text if index == 0 => analysis.text(out),
            Report::Text => writeln!(out).map_err(Into::into).and_then(|()| analysis.text(out)),
        }
    })
}

#[derive(Serialize)]
struct Analysis {
    #[serde(flatten)]
    size: Size,
    mines: usize,
    bbbv: usize,
    openings: usize,
    start: Option<Position>,
    #[serde(serialize_with = "grade_name")]
    difficulty: Option<Grade>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Steps>,
}

impl Analysis {
    fn new(Record { board, start, .. }: &Record, args: &Analyze) -> Result<Self> {
        let start = args.start.or(*start);
        let steps = || -> Result<_> {
            let start = start.context("--steps needs a start square; give one with --start R,C")?;
            Ok(Steps(board.walkthrough(start)?))
        };
        let clicks = board.clicks()?;
        Ok(Self {
            size: board.size(),
            mines: board.mine_count(),
            bbbv: clicks.bbbv,
            openings: clicks.openings,
            start,
            difficulty: start.map(|start| board.grade(start)).transpose()?,
            steps: args.steps.then(steps).transpose()?,
        })
    }

    fn text(self, out: &mut dyn Write) -> Result<()> {
        writeln!(out, "Size        {}", self.size)?;
        writeln!(out, "Mines       {}", self.mines)?;
        writeln!(out, "3BV         {}", self.bbbv)?;
        writeln!(out, "Openings    {}", self.openings)?;
        let (Some(start), Some(grade)) = (self.start, self.difficulty) else {
            return Ok(writeln!(out, "Difficulty  unknown without a start square (--start R,C)")?);
        };
        writeln!(out, "Start       {start:?}")?;
        match grade {
            Grade::NeedsGuess => writeln!(out, "Difficulty  needs a guess")?,
            Grade::Solvable(difficulty) => writeln!(out, "Difficulty  {difficulty}")?,
        }
        let Some(Steps(steps)) = self.steps else { return Ok(()) };
        writeln!(out, "\nOpen {start:?}.")?;
        for (number, step) in (1..).zip(steps) {
            if step == Err(Stuck::GuessNeeded) {
                return Ok(writeln!(
                    out,
                    "No square is certainly safe now, so a guess is needed."
                )?);
            }
            writeln!(out, "{number:>4}. {}.", step?)?;
        }
        Ok(writeln!(out, "Every safe square is open.")?)
    }
}

#[expect(clippy::ref_option, clippy::trivially_copy_pass_by_ref, reason = "serde calls it so")]
fn grade_name<S: Serializer>(grade: &Option<Grade>, serializer: S) -> Result<S::Ok, S::Error> {
    grade.map(|grade| grade.to_string()).serialize(serializer)
}

/// They are worked out as they are printed, since a large board has millions.
struct Steps(Walkthrough);

#[derive(Serialize)]
struct Step<'a> {
    clues: &'a [Position],
    squares: &'a [Position],
    text: String,
    verdict: Verdict,
}

impl<'a> From<&'a Deduction> for Step<'a> {
    fn from(step: &'a Deduction) -> Self {
        Self {
            clues: step.reason().clues(),
            squares: step.squares(),
            text: step.to_string(),
            verdict: step.verdict(),
        }
    }
}

impl Serialize for Steps {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = serializer.serialize_seq(None)?;
        for step in self.0.clone().filter(|step| *step != Err(Stuck::GuessNeeded)) {
            list.serialize_element(&Step::from(&step.map_err(S::Error::custom)?))?;
        }
        list.end()
    }
}
