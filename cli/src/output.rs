//! What the commands share in printing.

use std::io::{self, Write};

use serde::Serialize;

/// A line on standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn note(line: std::fmt::Arguments<'_>) {
    writeln!(io::stderr(), "{line}").ok();
}

/// A value as one line of JSON.
pub fn json_line(value: &impl Serialize, out: &mut dyn Write) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// Never rounds a doubt to 0% or 100%.
pub fn percent(chance: f64) -> String {
    match chance * 100.0 {
        ..1.0 => "<1%".into(),
        percent @ ..=99.0 => format!("{percent:.0}%"),
        _ => ">99%".into(),
    }
}

/// Standard output, with errors that say so.
pub struct Stdout(pub io::Stdout);

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes).map_err(|error| failed_write(&error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush().map_err(|error| failed_write(&error))
    }
}

fn failed_write(error: &io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write the output: {error}"))
}
