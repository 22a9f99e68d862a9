//! `analyze`: a board's figures, and its solution.

use std::io::Write;

use anyhow::{Context, Result, anyhow, ensure};
use const_minefield::format::{Format, Record, WriteError, write_stalls};
use const_minefield::{Grade, Position, Size, Stalls, Step, Stuck, Walkthrough};
use serde::ser::{Error as _, SerializeSeq};
use serde::{Serialize, Serializer};

use crate::args::{AnalysisFormat, Analyze};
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
        if args.format == AnalysisFormat::Svg {
            ensure!(index == 0, WriteError::OneBoardOnly(Format::Svg));
            let record = Record::new(record.board.clone(), args.start.or(record.start), None);
            return write_stalls(out, &record.with_context(place)?).with_context(place);
        }
        let analysis = Analysis::new(record, args).with_context(place)?;
        if args.format == AnalysisFormat::Json {
            return Ok(json_line(&analysis, out)?);
        }
        write!(out, "{}", if index > 0 { "\n" } else { "" })?;
        analysis.text(out)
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
    rating: Option<u32>,
    stalls: Option<Stalls>,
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
        let (clicks, solved) =
            (board.clicks()?, start.map(|start| board.stalls(start)).transpose()?);
        let grade = |stalls: Option<Stalls>| {
            stalls.map_or(Grade::NeedsGuess, |stalls| Grade::Solvable(stalls.difficulty()))
        };
        Ok(Self {
            size: board.size(),
            mines: board.mine_count(),
            bbbv: clicks.bbbv,
            openings: clicks.openings,
            start,
            difficulty: solved.map(grade),
            rating: solved.flatten().map(Stalls::rating),
            stalls: solved.flatten(),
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
        if let Some(stalls @ Stalls { pair, deep, count }) = self.stalls {
            writeln!(
                out,
                "Rating      {} (stalls: {pair} pair, {deep} deep, {count} count)",
                stalls.rating()
            )?;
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
            let Step { deduction, stall, .. } = step?;
            if let Some(stall) = stall {
                writeln!(out, "Stall ({stall}):")?;
            }
            writeln!(out, "{number:>4}. {deduction}.")?;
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

impl Serialize for Steps {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = serializer.serialize_seq(None)?;
        for step in self.0.clone().filter(|step| *step != Err(Stuck::GuessNeeded)) {
            list.serialize_element(&step.map_err(S::Error::custom)?)?;
        }
        list.end()
    }
}
