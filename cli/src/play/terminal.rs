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

use super::signals::{Held, Signals};

/// The full screen, until it is dropped.
pub struct Terminal {
    events: Receiver<io::Result<Event>>,
    must_stop: Arc<AtomicBool>,
    was_stopped: Arc<AtomicBool>,
    /// A field is dropped after the terminal is restored.
    signals: Held,
}

impl Terminal {
    pub fn enter(signals: &Signals) -> io::Result<Self> {
        let ((sender, events), signals) = (mpsc::channel(), signals.hold());
        let terminal =
            Self { events, must_stop: Arc::default(), was_stopped: Arc::default(), signals };
        #[cfg(unix)]
        {
            use signal_hook::{consts, flag};
            flag::register(consts::SIGTSTP, Arc::clone(&terminal.must_stop))?;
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
        !self.signals.is_pending() && io::stdout().is_terminal()
    }

    /// The next event, if one comes in time. Coming back from a suspension counts as gaining focus.
    pub fn event(&self, patience: Duration) -> io::Result<Option<Event>> {
        self.stop_if_asked()?;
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
        #[cfg(unix)]
        {
            use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
            // A job that leads its session has no shell to resume it.
            if getsid(None)? != getpgrp() {
                restore();
                kill_current_process_group(Signal::TSTP)?;
                while !self.stop_if_asked()? {
                    thread::yield_now();
                }
            }
        }
        Ok(())
    }

    fn stop_if_asked(&self) -> io::Result<bool> {
        let is_asked = self.must_stop.swap(false, Ordering::Relaxed);
        #[cfg(unix)]
        if is_asked {
            restore();
            signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP)?;
        }
        Ok(is_asked)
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
