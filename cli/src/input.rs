//! Opening the files that the commands read.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;

use anyhow::{Context, Result};
use const_minefield::format::{self, Format, ReadError, Record};
use const_minefield::{Known, PaperBuf, SolverBuf};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// The bytes read at a time. The largest `mbf` file fits.
const BUFFER: usize = 1 << 17;

pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

pub fn name(path: &Path) -> String {
    if is_stdin(path) { "standard input".into() } else { path.display().to_string() }
}

/// The boards of a file, up to the first error.
pub fn records(
    path: &Path,
    from: Option<Format>,
) -> Result<impl Iterator<Item = Result<Record>> + Send + use<>> {
    Ok(boards(path, open(path).with_context(|| name(path))?, from))
}

/// The same, but addresses are paper puzzles, and so are grids if `is_paper`.
pub fn records_or_papers(path: &Path, from: Option<Format>, is_paper: bool) -> Result<Vec<Record>> {
    let (mut source, start) = open(path).with_context(|| name(path))?;
    if !is_paper && (from.is_some() || Format::detect("", &start) != Format::Puzzlink) {
        return boards(path, (source, start), from).collect();
    }
    let mut content = Vec::new();
    source.read_to_end(&mut content).with_context(|| name(path))?;
    let paper = |(number, seen): (u64, Result<SolverBuf, ReadError>)| {
        Ok(PaperBuf::try_from(seen?).with_context(|| format!("puzzle {number}"))?.into())
    };
    (1..).zip(format::read_papers(&content)).map(paper).collect::<Result<_>>().context(name(path))
}

fn boards(
    path: &Path,
    (source, start): (Box<dyn Read + Send>, Vec<u8>),
    from: Option<Format>,
) -> impl Iterator<Item = Result<Record>> + Send + use<> {
    let (name, from) = (name(path), from.or(Format::of_file_name(&path.to_string_lossy())));
    format::read_from(source, from).map(move |record| {
        record.map_err(|error| {
            // The runtime spells the option as the macros do.
            let cause = error.to_string().replace("from = ", "--from ");
            let advice = "\nIf it is a paper puzzle, use `minefield solve`, or `convert --paper`.";
            anyhow::anyhow!("{name}: {cause}{}", if may_be_paper(&start) { advice } else { "" })
        })
    })
}

/// Whether a text starts with some clues among squares without one, and does not give their mines.
fn may_be_paper(start: &[u8]) -> bool {
    let Some(Ok(seen)) = format::read_papers(start).next() else { return false };
    seen.squares().any(|(_, known)| matches!(known, Known::Open(1..)))
        && seen.squares().any(|(_, known)| known == Known::Undecided)
        && Format::detect("", start) != Format::Mine
}

/// What a player sees of each game or puzzle in a file. `mines` replaces any count that it gives.
pub fn views(path: &Path, mines: Option<usize>, is_paper: bool) -> Result<Vec<SolverBuf>> {
    let mut content = Vec::new();
    open(path).and_then(|(mut file, _)| file.read_to_end(&mut content)).context(name(path))?;
    let counted = |mut solver: SolverBuf| {
        mines.inspect(|&mines| solver.set_mine_count(mines));
        solver
    };
    let views: Result<Vec<_>, _> = if is_paper {
        format::read_papers(&content).collect()
    } else {
        format::read_positions(&content).collect()
    };
    Ok(views.context(name(path))?.into_iter().map(counted).collect())
}

/// A binary file as it is, or a text as UTF-8. A copy of its first bytes comes with it.
fn open(path: &Path) -> io::Result<(Box<dyn Read + Send>, Vec<u8>)> {
    let mut file: Box<dyn Read + Send> =
        if is_stdin(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut start = Vec::new();
    file.by_ref().take(BUFFER as u64).read_to_end(&mut start)?;
    let again = Cursor::new(start.clone());
    // Bytes in hexadecimal are plain ASCII, and no binary file is read past its start.
    if Format::detect("", &start) == Format::Mbf && (!start.is_ascii() || start.contains(&0)) {
        return Ok((Box::new(again), start));
    }
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder.encoding(Some(encoding_rs::UTF_8)).bom_override(true);
    Ok((Box::new(decoder.build_with_buffer(again.chain(file), vec![0; BUFFER])?), start))
}
