//! A hint for the player: the next safe square, and the reasoning that leads to it.

use const_minefield::{Deduction, GameBuf, Position, Reason, Square, Stuck, Verdict};

use crate::output::percent;

#[derive(Default)]
pub struct Advice {
    /// The last one is the point; those before it lead there.
    pub sentences: Vec<String>,
    pub safe: Vec<Position>,
    pub mines: Vec<Position>,
    /// The clues that show the safe squares to be safe.
    pub clues: Vec<Position>,
}

impl Advice {
    pub fn words(sentence: String) -> Self {
        Self { sentences: vec![sentence], ..Self::default() }
    }

    pub fn new(game: &GameBuf) -> Self {
        let (mut solver, mut mine_steps) = (game.solver(), Vec::new());
        let stuck = loop {
            match solver.step() {
                Ok(Some(step)) if step.verdict() == Verdict::Safe => {
                    return Self::explain(game, &step, &mine_steps);
                }
                Ok(Some(step)) => mine_steps.push(step),
                Ok(None) => break Stuck::GuessNeeded,
                Err(stuck) => break stuck,
            }
        };
        let guess = solver.safest_guess().ok().flatten();
        // Probabilities try harder than steps do.
        if let Some((square @ (row, col), 0.0)) = guess {
            let words = format!("({}, {}) is safe, by too many clues to name.", row + 1, col + 1);
            return Self { safe: vec![square], ..Self::words(words) };
        }
        let guess = guess.map(|((row, col), chance)| {
            format!(" The best is {},{}: a mine with chance {}.", row + 1, col + 1, percent(chance))
        });
        Self::words(sentence(&stuck) + &guess.unwrap_or_default())
    }

    /// Tells of the mines that the safe step relies on, unless the player has flagged them.
    fn explain(game: &GameBuf, safe_step: &Deduction, mine_steps: &[Deduction]) -> Self {
        let is_flagged = |square: &Position| game.get(*square) == Some(Square::Flagged);
        let mut clues = safe_step.reason().clues().to_vec();
        let mut advice =
            Self { safe: safe_step.squares().to_vec(), clues: clues.clone(), ..Self::default() };
        for step in mine_steps.iter().rev() {
            let touches = |mine: &Position| {
                game.size().neighbors(*mine).any(|square| clues.contains(&square))
            };
            if step.squares().iter().any(|mine| !is_flagged(mine) && touches(mine)) {
                advice.sentences.push(sentence(&step.counted_from_one()));
                advice.mines.extend(step.squares());
                clues.extend(step.reason().clues());
            }
        }
        advice.sentences.reverse();
        if let Reason::MineCount { .. } = safe_step.reason() {
            let found = mine_steps.iter().flat_map(Deduction::squares).copied();
            advice.mines.extend(found.filter(|mine| !is_flagged(mine)));
            let list: Vec<_> = advice
                .mines
                .iter()
                .map(|(row, col)| format!("({}, {})", row + 1, col + 1))
                .collect();
            if !list.is_empty() {
                advice.sentences.push(format!(
                    "The clues show mines that have no flag yet, at {}.",
                    list.join(", ")
                ));
            }
        }
        let wrong_flag =
            if advice.safe.iter().any(is_flagged) { " Your flag there is wrong." } else { "" };
        advice.sentences.push(sentence(&safe_step.counted_from_one()) + wrong_flag);
        advice
    }
}

/// An error, as a sentence for the player.
pub fn sentence(error: &dyn std::fmt::Display) -> String {
    let mut text = format!("{error}.");
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}
