//! Reading a file of boards a piece at a time, so that memory does not grow with their number.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use const_minefield::SolverBuf;
use const_minefield::format::{self, Format, Record};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// The bytes read at a time. The largest `mbf` file fits.
const PIECE: usize = 1 << 18;
/// The most text for one board: six bytes for each square of the largest.
const MOST_PER_BOARD: u64 = 6 << 28;

pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

pub fn name(path: &Path) -> String {
    if is_stdin(path) { "standard input".into() } else { path.display().to_string() }
}

/// The boards of a file. Stop at the first error.
pub fn records(
    path: &Path,
    format: Option<Format>,
) -> Result<impl Iterator<Item = Result<Record>> + Send + use<>> {
    let mut pieces = Pieces::open(path, format).with_context(|| name(path))?;
    // Any binary file is taken for one, so an error should say that it was.
    let name = name(path) + if pieces.format == Format::Mbf { " (read as mbf)" } else { "" };
    let batches = std::iter::from_fn(move || {
        let (format, lines) = (pieces.format, pieces.lines_before);
        Some(match pieces.next().transpose()? {
            Ok(piece) if lines > 0 && piece.trim_ascii().is_empty() => Vec::new(),
            Ok(piece) => format::read(&piece, format)
                .map(|record| Ok(record.map_err(|error| error.after_lines(lines))?))
                .collect(),
            Err(error) => vec![Err(error)],
        })
    });
    Ok(batches.flatten().map(move |record| record.with_context(|| name.clone())))
}

/// The games in play that a file holds.
pub fn positions(path: &Path) -> Result<Vec<SolverBuf>> {
    let read = || -> Result<_> {
        let content = Pieces::open(path, Some(Format::Mine))?.next()?.unwrap_or_default();
        Ok(format::read_positions(&content).collect::<Result<_, _>>()?)
    };
    read().context(name(path))
}

/// A file as UTF-8, cut between boards.
struct Pieces {
    /// `None` once it has ended.
    source: Option<Box<dyn BufRead + Send>>,
    format: Format,
    /// `None` once the last piece is out.
    buffer: Option<Vec<u8>>,
    lines_before: usize,
}

impl Pieces {
    fn open(path: &Path, format: Option<Format>) -> Result<Self> {
        let mut file: Box<dyn Read + Send> =
            if is_stdin(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        let format_of = |content: &[u8]| {
            format.unwrap_or_else(|| Format::detect(&path.to_string_lossy(), content))
        };
        let mut head = Vec::new();
        file.by_ref().take(PIECE as u64).read_to_end(&mut head)?;
        if format_of(&head) == Format::Mbf {
            return Ok(Self {
                source: None,
                format: Format::Mbf,
                buffer: Some(head),
                lines_before: 0,
            });
        }
        let decoded = DecodeReaderBytesBuilder::new()
            .encoding(Some(encoding_rs::UTF_8))
            .bom_override(true)
            .build_with_buffer(Cursor::new(head).chain(file), vec![0; PIECE])?;
        let mut source: Option<Box<dyn BufRead + Send>> =
            Some(Box::new(BufReader::with_capacity(PIECE, decoded)));
        let mut buffer = Vec::new();
        read_more(&mut source, &mut buffer)?;
        Ok(Self { source, format: format_of(&buffer), buffer: Some(buffer), lines_before: 0 })
    }

    fn next(&mut self) -> Result<Option<Vec<u8>>> {
        let Some(mut buffer) = self.buffer.take() else { return Ok(None) };
        let mut searched = 0;
        loop {
            // A cut is made only well before the end, so that a closing `0 0` is never alone.
            let before = buffer.len();
            read_more(&mut self.source, &mut buffer)?;
            if self.source.is_none() {
                return Ok(Some(buffer));
            }
            if let Some(cut) = self.last_boundary(&buffer[searched..before]) {
                self.buffer = Some(buffer.split_off(searched + cut));
                self.lines_before +=
                    buffer.iter().map(|&byte| usize::from(byte == b'\n')).sum::<usize>();
                return Ok(Some(buffer));
            }
            searched = before.saturating_sub(2);
        }
    }

    fn last_boundary(&self, text: &[u8]) -> Option<usize> {
        let marks: &[&str] = match self.format {
            Format::Text | Format::Grid => &["\n\n", "\n\r\n"],
            Format::Json => &["\n{"],
            Format::Tatham => &["\n"],
            _ => &[],
        };
        marks.iter().find_map(|mark| Some(memchr::memmem::rfind(text, mark.as_bytes())? + 1))
    }
}

/// Appends about a piece of whole lines.
fn read_more(source: &mut Option<Box<dyn BufRead + Send>>, buffer: &mut Vec<u8>) -> Result<()> {
    let Some(reader) = source else { return Ok(()) };
    let read = reader.take(PIECE as u64).read_to_end(buffer)?;
    reader.take(MOST_PER_BOARD).read_until(b'\n', buffer)?;
    ensure!(
        (buffer.len() as u64) < MOST_PER_BOARD,
        "this is more text than the largest board takes"
    );
    if read < PIECE {
        *source = None;
    }
    Ok(())
}
