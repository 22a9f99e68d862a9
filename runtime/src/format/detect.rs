//! Telling a file's format from its name or its content.

use super::grid::GridReader;
use super::lines::Lines;
use super::{Format, mbf, mine, tatham};
use crate::BoardBuf;

impl Format {
    /// The format that a file's extension names, or else the one that its content looks like.
    /// One reader serves `text` and `grid`, so both give [`Format::Grid`].
    pub fn detect(file_name: &str, content: &[u8]) -> Self {
        let extension = file_name.rsplit_once('.').map_or("", |(_, extension)| extension);
        match &*extension.to_ascii_lowercase() {
            "mbf" => Self::Mbf,
            "mine" => Self::Mine,
            "json" | "jsonl" => Self::Json,
            "rs" => Self::Rust,
            "c" | "h" => Self::C,
            "svg" => Self::Svg,
            _ if mbf::is_whole(content) => Self::Mbf,
            // UTF-16 is full of zeros too, and is better reported as text that is not UTF-8.
            _ if matches!(content, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]) => Self::Grid,
            _ if content.iter().take(64).any(|&byte| byte < b'\t') => Self::Mbf,
            _ => str::from_utf8(content).map_or(Self::Grid, of_text),
        }
    }
}

fn of_text(text: &str) -> Format {
    let top = || Lines::new(text).filter(|line| !line.trimmed().is_empty()).take(4);
    // `1x2x1` is a row of a grid too, and a title can be anything.
    let first_board = || -> Result<Option<BoardBuf>, _> { GridReader::new(text)?.next_board() };
    let is_grid = || matches!(first_board(), Ok(Some(_)));
    if top().next().is_some_and(|line| opens_json(line.trimmed())) {
        Format::Json
    } else if top().any(mine::is_header) && !is_grid() {
        Format::Mine
    } else if top().any(tatham::has_id) && !is_grid() {
        Format::Tatham
    } else {
        Format::Grid
    }
}

/// A title may start with a bracket too.
fn opens_json(line: &str) -> bool {
    line.starts_with('{')
        || line.strip_prefix('[').is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
}
