//! Reading `json`: one object per board.

use alloc::string::{String, ToString};

use serde::Deserialize;
use serde_json::de::{StrRead, StreamDeserializer};

use super::error::Cause;
use super::{Place, ReadError, Record};
use crate::{BoardBuf, Position};

/// Only `cells` is needed. The rest is checked where it is given.
#[derive(Deserialize)]
#[serde(expecting = "an object with the key `cells`")]
struct Object {
    rows: Option<usize>,
    cols: Option<usize>,
    mines: Option<usize>,
    seed: Option<String>,
    start: Option<Position>,
    cells: BoardBuf,
}

impl Object {
    fn check(self) -> Result<Record, Cause> {
        let size = self.cells.size();
        let counts = [
            ("rows", self.rows, size.rows),
            ("columns", self.cols, size.cols),
            ("mines", self.mines, self.cells.mine_count()),
        ];
        for (of, expected, found) in counts {
            if let Some(expected) = expected.filter(|&expected| expected != found) {
                return Err(Cause::Count { of, expected, found });
            }
        }
        let seed = self.seed.map(|seed| seed.parse()).transpose();
        let seed =
            seed.map_err(|_| "`seed` is not a whole number from 0 to 18446744073709551615")?;
        Ok(Record::new(self.cells, self.start, seed)?)
    }
}

pub(super) struct JsonReader<'a> {
    text: &'a str,
    objects: StreamDeserializer<'a, StrRead<'a>, Object>,
}

impl<'a> JsonReader<'a> {
    pub fn new(text: &'a str) -> Result<Self, ReadError> {
        let text = text.trim_start_matches('\u{FEFF}');
        if text.trim_start().starts_with('[') {
            return Err(Place::START.error(
                r#"this is a list; write one object per line, such as {"cells":[[-1,1]]}"#,
            ));
        }
        Ok(Self { text, objects: serde_json::Deserializer::from_str(text).into_iter() })
    }

    pub fn next_board(&mut self) -> Result<Option<Record>, ReadError> {
        let start = self.text.len() - self.text[self.objects.byte_offset()..].trim_start().len();
        let object = self.objects.next().transpose().map_err(|error| {
            // The message ends with the place, which a `ReadError` puts first.
            let message = error.to_string();
            let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
            Place::Text { line: error.line(), column: error.column().max(1) }
                .error(Cause::Json(cause.into()))
        })?;
        object.map(Object::check).transpose().map_err(|cause| {
            let (line, before) =
                self.text[..start].split('\n').enumerate().last().unwrap_or_default();
            Place::Text { line: line + 1, column: before.chars().count() + 1 }.error(cause)
        })
    }
}
