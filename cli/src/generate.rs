//! `generate` and `convert`: the commands that write boards.

use std::io::Write;

use anyhow::{Context, Result, bail};
use const_minefield::Position;
use const_minefield::format::{Format, Record, Side, Writer};

use crate::args::{Convert, Generate, Output};
use crate::options::fresh_seed_for;
use crate::output::note;
use crate::{input, parallel};

pub fn generate(args: &Generate, out: &mut (dyn Write + Send)) -> Result<()> {
    let mut options = args.board.options();
    (options.rising, options.paper, options.needs) = (args.rising, args.paper, args.needs);
    let size = options.check()?;
    let (format, name) = (args.output.format, name(&args.output, args.solution)?);
    let writer = |&side| {
        let writer = match (args.paper, args.needs) {
            (true, _) => Writer::for_paper(format, name, args.count, size, side),
            (_, Some(_)) => Writer::for_problems(format, name, args.count, size, side),
            _ => Writer::new(format, name, args.count, size, options.first_square()),
        };
        styled(writer?, &args.output)
    };
    let sides = sides(format, args.paper, args.needs.is_some(), args.solution);
    let writers = sides.iter().map(writer).collect::<Result<Vec<_>>>()?;
    let first_seed = match args.board.seed {
        Some(seed) => seed,
        None => fresh_seed_for(&options, args.count)
            .inspect(|seed| note(format_args!("seed: {seed}")))?,
    };
    for writer in writers {
        let seeds = (0..args.count).map(|index| (first_seed.wrapping_add(index), size.area()));
        parallel::run(seeds, Some(args.count), out, |index, &seed, out| {
            let record = Record::generate(&options.level(index, args.count), seed)
                .with_context(|| format!("seed {seed}"))?;
            // Nothing is written for a request that fails at its first board.
            if index == 0 {
                note_lost_start(
                    "",
                    args.output.format,
                    record.start.filter(|_| options.is_puzzle()),
                );
                writer.head(out)?;
            }
            Ok(writer.board(out, index, &record)?)
        })?;
        writer.tail(out)?;
    }
    Ok(())
}

/// Each side has a table of its own. Making the boards again for each keeps memory bounded.
const fn sides(
    format: Format,
    is_paper: bool,
    is_problem: bool,
    is_solution: bool,
) -> &'static [Side] {
    match (format, is_problem, is_solution) {
        (Format::Svg, true, true) => &[Side::Answer],
        _ if is_solution || !(is_paper || is_problem) => &[Side::Solution],
        (Format::Rust | Format::C, true, _) => &[Side::Clues, Side::Answer, Side::Solution],
        (Format::Rust | Format::C | Format::Html, false, _) => &[Side::Clues, Side::Solution],
        _ => &[Side::Clues],
    }
}

pub fn convert(args: &Convert, out: &mut dyn Write) -> Result<()> {
    // All are read first, so that a bad file gives no output at all.
    let records = input::records_or_papers(&args.input.file, args.input.from, args.paper)?;
    let (format, name) = (args.output.format, name(&args.output, args.solution)?);
    let is_paper = records.iter().any(|record| record.paper.is_some());
    let is_problem = records.iter().any(|record| record.problem.is_some());
    let writer = |&side| styled(Writer::for_side(format, name, &records, side)?, &args.output);
    let writers = sides(format, is_paper, is_problem, args.solution).iter().map(writer);
    for writer in writers.collect::<Result<Vec<_>>>()? {
        writer.all(out, &records)?;
    }
    for (number, record) in (1..).zip(&records) {
        let board = if records.len() > 1 { format!("board {number}: ") } else { String::new() };
        note_lost_start(&board, args.output.format, record.start.filter(|_| !is_problem));
    }
    Ok(())
}

/// That of the table, or the title of the book.
fn name(output: &Output, is_solution: bool) -> Result<&str> {
    match (output.format, &output.title) {
        (Format::Html, _) if is_solution => {
            bail!("a book has its answers at the back; leave out --solution")
        }
        (Format::Html, title) => Ok(title.as_deref().unwrap_or_default()),
        (_, Some(_)) => bail!("only a book has a title; add --format html"),
        (_, None) => Ok(&output.name),
    }
}

fn styled<'a>(writer: Writer<'a>, output: &Output) -> Result<Writer<'a>> {
    Ok(if output.packed { writer.packed()? } else { writer })
}

fn note_lost_start(board: &str, format: Format, start: Option<Position>) {
    if let (Some((row, col)), false) = (start, format.holds_start()) {
        note(format_args!("{board}start: {row},{col}"));
    }
}
