//! The `minefield` program.

mod analyze;
mod args;
mod generate;
mod hint;
mod input;
mod parallel;
mod play;
mod recipe;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::Result;
use args::{Cli, Command};
use clap::{CommandFactory, Parser};

fn main() -> ExitCode {
    let command = Cli::parse().command.unwrap_or_default();
    let mut out = BufWriter::with_capacity(1 << 16, Stdout(io::stdout()));
    let result = run(command, &mut out);
    match result.and(out.flush().map_err(Into::into)) {
        Err(error) if !is_closed_pipe(&error) => {
            note(format_args!("error: {error:#}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn run(command: Command, out: &mut (dyn Write + Send)) -> Result<()> {
    match command {
        Command::Generate(args) => generate::generate(&args, out),
        Command::Convert(args) => generate::convert(&args, out),
        Command::Analyze(args) => analyze::run(&args, out),
        Command::Hint(args) => hint::run(&args, out),
        Command::Play(args) => play::run(&args, out),
        Command::Completions { shell } => {
            // The generator panics on a failed write, so it gets a buffer.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "minefield", &mut script);
            Ok(out.write_all(&script)?)
        }
    }
}

/// A line on standard error. Unlike `eprintln!`, it does not panic if that is closed.
fn note(line: std::fmt::Arguments<'_>) {
    writeln!(io::stderr(), "{line}").ok();
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// Standard output, with errors that say so.
struct Stdout(io::Stdout);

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
