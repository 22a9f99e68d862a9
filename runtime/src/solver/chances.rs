//! The chance of a mine on each square.

use alloc::vec::Vec;

use super::knowledge::{CONTENT, DECIDED_MINE, DECIDED_SAFE, Knowledge, Rule, UNDECIDED, is_clue};
use super::player::Solver;
use super::rules::one_clue;
use super::stale::Stale;
use crate::clues::{count_clues, count_mines};
use crate::count::odds;
use crate::count::room::{Growing, Halt, Room};
use crate::count::view::positions;
use crate::size::Position;
use crate::storage::Storage;
use crate::verdict::Stuck;

const STARTS: usize = 12;
const MOST_SQUARES_TO_RESTART: usize = 4096;

impl<S: Storage> Solver<S> {
    /// The chance that each square is a mine, row after row, or `None` for an open square. Every
    /// layout that fits counts equally. A chance is 0 or 1 only when that is certain.
    ///
    /// # Errors
    ///
    /// The position contradicts itself, or the work limit is reached.
    pub fn probabilities(&self) -> Result<Vec<Option<f64>>, Stuck> {
        let (squares, progress) =
            (&mut self.squares.as_slice().to_vec(), &mut self.progress.clone());
        Ok(Knowledge { size: self.size(), squares, progress }.chances()?)
    }

    /// The first hidden square of those least likely to be a mine, and that chance. It is `None`
    /// if all are mines.
    ///
    /// # Errors
    ///
    /// As for [`probabilities`](Self::probabilities).
    pub fn safest_guess(&self) -> Result<Option<(Position, f64)>, Stuck> {
        let squares = self.size().positions().zip(self.probabilities()?);
        let hidden = squares.filter_map(|(position, chance)| Some((position, chance?)));
        Ok(hidden.filter(|&(_, chance)| chance < 1.0).min_by(|a, b| a.1.total_cmp(&b.1)))
    }
}

impl Knowledge<'_> {
    /// For each other square, how many of some squares it touches.
    fn count_around(&self, members: impl Iterator<Item = bool>) -> Vec<i8> {
        let mut counts: Vec<_> = members.map(|is_member| -i8::from(is_member)).collect();
        count_clues(&mut counts, self.size);
        counts
    }

    fn count_with(&self, is_counted: impl Fn(i8) -> bool) -> Vec<i8> {
        self.count_around(self.squares.iter().map(|byte| is_counted(byte & CONTENT)))
    }

    /// Most clues of a game touch only mines. This settles all those at once, and gives the others.
    #[expect(
        clippy::needless_bitwise_bool,
        reason = "without branches, it takes many squares at once"
    )]
    fn settle_full_clues(&mut self) -> Result<Vec<Position>, Halt> {
        let room = self.count_with(|content| content == UNDECIDED || content == DECIDED_MINE);
        let is_full = |(byte, room): (&i8, &i8)| is_clue(*byte) & (byte & CONTENT == room + 1);
        let mut found = self.count_around(self.squares.iter().zip(&room).map(is_full));
        for (byte, found) in self.squares.iter_mut().zip(&mut found) {
            *found = -i8::from((*byte & CONTENT == UNDECIDED) & (*found > 0));
            *byte = *byte & CONTENT | *found & DECIDED_MINE;
        }
        self.progress.undecided -= count_mines(&found);
        self.progress.mines_left =
            self.progress.mines_left.checked_sub(count_mines(&found)).ok_or(Halt::Contradiction)?;

        // A clue that has just its mines around it, and nothing undecided, has no more to say.
        let mines = self.count_with(|content| content == DECIDED_MINE);
        let undecided = self.count_with(|content| content == UNDECIDED);
        for ((byte, mines), undecided) in self.squares.iter_mut().zip(mines).zip(undecided) {
            let is_done = !is_clue(*byte) | (*byte == mines + 1) & (undecided == 0);
            *byte |= Rule::OneClue.fresh_bit() * i8::from(is_done);
        }
        self.progress.stale[Rule::OneClue as usize] = Stale::all(self.size.area());
        let open = self.squares.iter().enumerate().filter(|&(_, &byte)| byte <= CONTENT);
        Ok(open.map(|(index, _)| self.size.position(index)).collect())
    }

    fn chances(&mut self) -> Result<Vec<Option<f64>>, Halt> {
        let mut clues = self.settle_full_clues()?;
        // What one clue settles is cheap to find, and splits the frontier into smaller parts.
        while let Some(clue) = self.first_stale(Rule::OneClue) {
            self.mark_fresh(clue, Rule::OneClue);
            if let Some(need) = self.need(clue)?
                && let Some(verdict) = one_clue(need)
            {
                self.record(positions(clue, need.undecided), verdict);
            }
        }
        let room = &mut Growing::<Vec<i8>>::new();
        match self.count(&clues, room) {
            Err(Halt::WorkLimit) => self.untangle(room)?,
            chances => return chances,
        }
        // How wide a part's diagram gets depends much on the clue that it starts from.
        for _ in 1..STARTS {
            match self.count(&clues, room) {
                Err(Halt::WorkLimit) if self.size.area() <= MOST_SQUARES_TO_RESTART => {}
                chances => return chances,
            }
            let by = clues.len() / STARTS + 1;
            clues.rotate_left(by);
        }
        self.count(&clues, room)
    }

    /// Decides what a few clues prove, which cuts a wide part down.
    fn untangle(&mut self, room: &mut dyn Room) -> Result<(), Halt> {
        loop {
            while let Some(step) = self.by_simple_rules()? {
                self.record(step.squares().iter().copied(), step.verdict);
            }
            let Some(found) = self.by_nearby_clues(room)? else { return Ok(()) };
            self.record_finding(found, room);
        }
    }

    fn count(&self, clues: &[Position], room: &mut dyn Room) -> Result<Vec<Option<f64>>, Halt> {
        self.check_count()?;
        room.run(self.size, |words| {
            let (parts, mut frontier) = (self.parts(clues.iter().copied(), words)?.0, Vec::new());
            frontier.reserve(parts.squares);
            let left = (
                self.progress.undecided,
                self.progress.knows_count.then_some(self.progress.mines_left),
            );
            let elsewhere =
                odds::chances(parts, left, &mut |square, chance| frontier.push((square, chance)))?;
            let mut by_content = [None; 16];
            by_content[UNDECIDED as usize] = Some(elsewhere);
            (by_content[DECIDED_SAFE as usize], by_content[DECIDED_MINE as usize]) =
                (Some(0.0), Some(1.0));
            let mut chances: Vec<_> =
                self.squares.iter().map(|byte| by_content[(byte & CONTENT) as usize]).collect();
            for (square, chance) in frontier {
                chances[self.size.index(square)] = Some(chance);
            }
            Ok(chances)
        })
    }
}
