//! The `minefield` program.

mod analyze;
mod args;
mod conflict;
mod generate;
mod hint;
mod input;
mod options;
mod output;
mod parallel;
mod play;
mod solve;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::Result;
use args::{Cli, Command};
use clap::{CommandFactory, Parser};
use output::{Stdout, note};

/// What a pipe holds on Linux, so that one write fills it.
const PIPE_CAPACITY: usize = 1 << 16;

fn main() -> ExitCode {
    let command = Cli::parse().command.unwrap_or_default();
    let mut out = BufWriter::with_capacity(PIPE_CAPACITY, Stdout(io::stdout()));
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
        Command::Solve(args) => solve::run(&args, out),
        Command::Play(args) => play::run(&args, out),
        Command::Completions { shell } => {
            // The generator panics on a failed write, so it gets a buffer.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "minefield", &mut script);
            Ok(out.write_all(&script)?)
        }
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
