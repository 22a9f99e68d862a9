//! Taking over the terminal, and giving it back on every way out.

use std::io;
use std::panic;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, execute};
use signal_hook::consts;

/// The full screen, until it is dropped.
pub struct Terminal {
    signalled: Arc<AtomicBool>,
}

impl Terminal {
    pub fn enter() -> io::Result<Self> {
        let terminal = Self { signalled: Arc::default() };
        for &signal in consts::TERM_SIGNALS {
            signal_hook::flag::register(signal, Arc::clone(&terminal.signalled))?;
        }
        #[cfg(unix)]
        signal_hook::flag::register(consts::SIGHUP, Arc::clone(&terminal.signalled))?;

        // A panic's message would be lost if it were printed to the full screen.
        let print_panic = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            print_panic(panic);
        }));

        terminal::enable_raw_mode()?;
        execute!(
            io::stdout(),
            EnterAlternateScreen,
            DisableLineWrap,
            EnableMouseCapture,
            cursor::Hide
        )?;
        Ok(terminal)
    }

    /// Whether a signal has asked the program to end.
    pub fn is_signalled(&self) -> bool {
        self.signalled.load(Ordering::Relaxed)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

/// Errors are dropped: a terminal that has gone away needs no restoring.
fn restore() {
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        let reset = SetAttribute(Attribute::Reset);
        execute!(
            io::stdout(),
            reset,
            cursor::Show,
            DisableMouseCapture,
            EnableLineWrap,
            LeaveAlternateScreen
        )
        .ok();
        terminal::disable_raw_mode().ok();
    }
}
