//! Opening the files that the commands read.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;

use anyhow::{Context, Result};
use const_minefield::SolverBuf;
use const_minefield::format::{self, Format, ReadError, Record};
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
    let (name, from) = (name(path), from.or(Format::of_file_name(&path.to_string_lossy())));
    let source = open(path).with_context(|| name.clone())?;
    Ok(format::read_from(source, from).map(move |record| {
        // The runtime spells the option as the macros do.
        record.map_err(|error| {
            anyhow::anyhow!("{name}: {}", error.to_string().replace("from = ", "--from "))
        })
    }))
}

/// The games in play that a file holds.
pub fn positions(path: &Path) -> Result<Vec<SolverBuf>> {
    solvers(path, |content| format::read_positions(content).collect())
}

pub fn papers(path: &Path) -> Result<Vec<SolverBuf>> {
    solvers(path, |content| format::read_papers(content).collect())
}

fn solvers(
    path: &Path,
    read: fn(&[u8]) -> Result<Vec<SolverBuf>, ReadError>,
) -> Result<Vec<SolverBuf>> {
    let mut content = Vec::new();
    open(path).and_then(|mut file| file.read_to_end(&mut content)).context(name(path))?;
    read(&content).context(name(path))
}

/// A binary file as it is, and a text as UTF-8.
fn open(path: &Path) -> io::Result<Box<dyn Read + Send>> {
    let mut file: Box<dyn Read + Send> =
        if is_stdin(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut start = Vec::new();
    file.by_ref().take(BUFFER as u64).read_to_end(&mut start)?;
    // Bytes in hexadecimal are plain ASCII, and no binary file is read past its start.
    if Format::detect("", &start) == Format::Mbf && (!start.is_ascii() || start.contains(&0)) {
        return Ok(Box::new(Cursor::new(start)));
    }
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder.encoding(Some(encoding_rs::UTF_8)).bom_override(true);
    Ok(Box::new(decoder.build_with_buffer(Cursor::new(start).chain(file), vec![0; BUFFER])?))
}
