//! Putting off the signals that end the program, until it has cleaned up.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

use signal_hook::{consts, flag, low_level};

#[derive(Clone)]
pub struct Signals {
    may_end: Arc<AtomicBool>,
    /// The last one that came, or 0.
    pending: Arc<AtomicUsize>,
}

/// Once it is dropped, a signal that came in the meantime has its usual effect.
pub struct Held {
    signals: Signals,
    is_outermost: bool,
}

impl Signals {
    pub fn catch() -> io::Result<Self> {
        let signals = Self { may_end: Arc::new(true.into()), pending: Arc::default() };
        #[cfg(unix)]
        let hangup = Some(consts::SIGHUP);
        #[cfg(not(unix))]
        let hangup = None;
        for signal in consts::TERM_SIGNALS.iter().copied().chain(hangup) {
            flag::register_usize(signal, Arc::clone(&signals.pending), signal as usize)?;
            flag::register_conditional_default(signal, Arc::clone(&signals.may_end))?;
        }
        Ok(signals)
    }

    pub fn hold(&self) -> Held {
        Held { signals: self.clone(), is_outermost: self.may_end.swap(false, SeqCst) }
    }
}

impl Held {
    pub fn is_pending(&self) -> bool {
        self.signals.pending.load(SeqCst) != 0
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        self.signals.may_end.store(self.is_outermost, SeqCst);
        if self.is_outermost && self.is_pending() {
            low_level::emulate_default_handler(self.signals.pending.load(SeqCst) as i32).ok();
        }
    }
}
