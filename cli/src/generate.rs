//! `generate` and `convert`: the commands that write boards.

use std::io::Write;

use anyhow::{Context, Result};
use const_minefield::Position;
use const_minefield::format::{Format, Record, Side, Writer};

use crate::args::{Convert, Generate, Output};
use crate::options::fresh_seed_for;
use crate::output::note;
use crate::{input, parallel};

pub fn generate(args: &Generate, out: &mut (dyn Write + Send)) -> Result<()> {
    let mut options = args.board.options();
    (options.rising, options.paper) = (args.rising, args.paper);
    let size = options.check()?;
    let Output { format, ref name, .. } = args.output;
    let writers = if args.paper {
        let writer =
            |&side| styled(Writer::for_paper(format, name, args.count, size, side)?, &args.output);
        sides(format, args.solution).iter().map(writer).collect::<Result<_>>()?
    } else {
        let writer = Writer::new(format, name, args.count, size, options.first_square())?;
        vec![styled(writer, &args.output)?]
    };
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

/// Each side of some paper puzzles has a table of its own. Making them twice keeps memory bounded.
const fn sides(format: Format, is_solution: bool) -> &'static [Side] {
    match format {
        _ if is_solution => &[Side::Solution],
        Format::Rust | Format::C => &[Side::Clues, Side::Solution],
        _ => &[Side::Clues],
    }
}

pub fn convert(args: &Convert, out: &mut dyn Write) -> Result<()> {
    // All are read first, so that a bad file gives no output at all.
    let records = input::records_or_papers(&args.input.file, args.input.from, args.paper)?;
    let Output { format, ref name, .. } = args.output;
    let has_clues = records.iter().any(|record| record.paper.is_some());
    let writer = |&side| styled(Writer::for_side(format, name, &records, side)?, &args.output);
    let writers = sides(format, args.solution || !has_clues).iter().map(writer);
    for writer in writers.collect::<Result<Vec<_>>>()? {
        writer.all(out, &records)?;
    }
    for (number, record) in (1..).zip(&records) {
        let board = if records.len() > 1 { format!("board {number}: ") } else { String::new() };
        note_lost_start(&board, args.output.format, record.start);
    }
    Ok(())
}

fn styled<'a>(writer: Writer<'a>, output: &Output) -> Result<Writer<'a>> {
    Ok(if output.packed { writer.packed()? } else { writer })
}

fn note_lost_start(board: &str, format: Format, start: Option<Position>) {
    if let (Some((row, col)), false) = (start, format.holds_start()) {
        note(format_args!("{board}start: {row},{col}"));
    }
}
