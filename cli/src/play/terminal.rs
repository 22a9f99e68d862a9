//! Taking over the terminal, and giving it back on every way out.

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{panic, thread};

use crossterm::event::{self, DisableMouseCapture, EnableMouseCapture, Event};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, execute};
use signal_hook::{consts, flag};

/// The full screen, until it is dropped.
pub struct Terminal {
    events: Receiver<io::Result<Event>>,
    must_end: Arc<AtomicBool>,
    was_stopped: Arc<AtomicBool>,
}

impl Terminal {
    pub fn enter() -> io::Result<Self> {
        let (sender, events) = mpsc::channel();
        let terminal = Self { events, must_end: Arc::default(), was_stopped: Arc::default() };
        for &signal in consts::TERM_SIGNALS {
            flag::register(signal, Arc::clone(&terminal.must_end))?;
        }
        #[cfg(unix)]
        {
            flag::register(consts::SIGHUP, Arc::clone(&terminal.must_end))?;
            flag::register(consts::SIGCONT, Arc::clone(&terminal.was_stopped))?;
        }

        // A panic's message would be lost if it were printed to the full screen.
        let print_panic = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            print_panic(panic);
        }));

        take_over()?;
        // Once the terminal has closed, crossterm never returns, so the game must not wait for it.
        thread::spawn(move || while sender.send(event::read()).is_ok() {});
        Ok(terminal)
    }

    /// Whether the terminal is still there, and no signal has asked the program to end.
    pub fn is_alive(&self) -> bool {
        !self.must_end.load(Ordering::Relaxed) && io::stdout().is_terminal()
    }

    /// The next event, if one comes in time. Coming back from a suspension counts as gaining focus.
    pub fn event(&self, patience: Duration) -> io::Result<Option<Event>> {
        if self.was_stopped.swap(false, Ordering::Relaxed) {
            // The shell has had the terminal in between.
            restore();
            take_over()?;
            return Ok(Some(Event::FocusGained));
        }
        self.events.recv_timeout(patience).ok().transpose()
    }

    /// Does what Ctrl-Z does outside raw mode: it stops the whole job, where a shell can resume it.
    pub fn suspend(&self) -> io::Result<()> {
        restore();
        self.was_stopped.store(true, Ordering::Relaxed);
        #[cfg(unix)]
        rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
        Ok(())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

fn take_over() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, DisableLineWrap, EnableMouseCapture, cursor::Hide)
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
