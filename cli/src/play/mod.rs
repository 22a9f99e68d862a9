//! `play`: the game, line by line or on the full screen.

mod advice;
mod dealer;
mod draw;
mod line;
mod round;
mod save_file;
mod scene;
mod screen;
mod signals;
mod terminal;

use std::env;
use std::io::{self, IsTerminal, Write};

use anyhow::{Result, ensure};
use dealer::Dealer;
use save_file::SaveFile;
use signals::Signals;

use crate::args::Play;
use crate::input;

pub fn run(args: &Play, out: &mut dyn Write) -> Result<()> {
    // With the board on standard input, only the full screen can still reach the keyboard.
    let board_is_piped = args.file.as_deref().is_some_and(input::is_stdin);
    let is_dumb = env::var_os("TERM").is_some_and(|name| name == "dumb");
    let is_plain = args.plain
        || is_dumb
        || !io::stdout().is_terminal()
        || !(board_is_piped || io::stdin().is_terminal());
    ensure!(
        !(is_plain && board_is_piped),
        "line mode reads its moves from standard input, so give the board as a file"
    );
    let (dealer, signals) = (Dealer::new(args)?, Signals::catch()?);
    let save_file = SaveFile::open(args.save.as_deref(), signals.clone())?;
    if is_plain {
        line::run(dealer, save_file, &mut io::stdin().lock(), out)
    } else {
        screen::run(dealer, save_file, &signals, out)
    }
}
