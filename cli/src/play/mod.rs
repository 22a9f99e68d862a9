//! `play`: the game, line by line or on the full screen.

mod advice;
mod dealer;
mod draw;
mod line;
mod round;
mod screen;
mod terminal;

use std::io::{self, IsTerminal, Write};

use anyhow::Result;
use dealer::Dealer;

use crate::args::Play;

pub fn run(args: &Play, out: &mut dyn Write) -> Result<()> {
    let dealer = Dealer::new(args)?;
    if args.plain || !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        line::run(dealer, &mut io::stdin().lock(), out)
    } else {
        screen::run(dealer, out)
    }
}
