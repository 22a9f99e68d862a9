//! What the full screen shows.

use std::time::{Duration, Instant};

use const_minefield::Position;

use super::advice::Advice;
use super::round::Round;

pub struct Scene {
    pub round: Round,
    pub cursor: Position,
    /// The last hint or refusal.
    pub advice: Advice,
    pub first_move: Option<Instant>,
    pub final_time: Option<Duration>,
    pub is_unsaved: bool,
}

impl Scene {
    pub fn new(round: Round) -> Self {
        let size = round.game.size();
        let cursor = round.start.unwrap_or((size.rows() / 2, size.cols() / 2));
        Self {
            round,
            cursor,
            advice: Advice::default(),
            first_move: None,
            final_time: None,
            is_unsaved: true,
        }
    }

    pub fn time(&self) -> Duration {
        self.final_time.or(self.first_move.map(|first| first.elapsed())).unwrap_or_default()
    }
}
