//! Paper puzzles made to order, by changing a square or two at a time.
//!
//! A draft need not be solvable. It first gathers its stalls while deciding as few squares as it can,
//! and then decides the rest. Every choice is part of what a seed means.

use rand_core::Rng;
use rand_pcg::Pcg64Mcg;

use super::puzzle::NO_CLUE;
use crate::board::generate::generate;
use crate::clues::{MINE, count_clues};
use crate::difficulty::Difficulty;
use crate::error::Error;
use crate::plan::{Order, PaperPlan};
use crate::proof::blind::Role;
use crate::proof::stalls::Solve;
use crate::proof::workspace::Workspace;
use crate::puzzle::order::budget::Budget;
use crate::random::{generator, pick, pick_in};
use crate::rating::Stalls;
use crate::size::Position;

/// A stage is stuck after so many changes for each square that bring no new lowest cost.
const PATIENCE: usize = 12;
/// Three clues together take several times as long as two, and deep stalls are the harder to come by.
const WORK_PER_SQUARE: u64 = 50_000;
const HARD_WORK_PER_SQUARE: u64 = 250_000;
const MOST_WORK: u64 = 45_000_000;

struct Stage {
    /// What a draft costs for each point that it is from the order, each undecided square and each clue.
    costs: [i64; 3],
    /// The picks for an undecided square. Where the last ones are is of no use until they are the goal.
    picks: usize,
    /// How far a change may be from the undecided square that it is for.
    reach: usize,
    /// Of eight changes, those that show or hide a clue.
    toggles: u32,
    /// Whether it ends only once every square is decided.
    finishes: bool,
}

const GATHER: Stage =
    Stage { costs: [20, -2, -4], picks: 12, reach: 0, toggles: 4, finishes: false };
const FINISH: Stage =
    Stage { costs: [8, 2, 1], picks: usize::MAX, reach: 2, toggles: 2, finishes: true };
/// A deep stall has four points, which would hold a draft too tightly.
const FINISH_HARD: Stage = Stage { costs: [3, 2, 1], ..FINISH };

impl PaperPlan {
    /// Leaves a solution in `squares`, and shown clues that meet the order in `clues`.
    #[inline]
    pub(super) fn fill_order(
        &self,
        order: &Order,
        seed: u64,
        squares: &mut [i8],
        clues: &mut [i8],
        workspace: &mut Workspace<'_>,
    ) -> Result<Stalls, Error> {
        let (size, random) = (self.board.size, &mut generator(seed));
        workspace.with_solves(size, |[given, kept, trial, spare], _| {
            let is_hard = order.strongest == Difficulty::Hard;
            let work =
                size.area() as u64 * if is_hard { HARD_WORK_PER_SQUARE } else { WORK_PER_SQUARE };
            let (budget, figures) = (Budget::new(work.min(MOST_WORK)), Figures::default());
            let mut draft = Draft {
                plan: self,
                order,
                given,
                kept,
                trial,
                spare,
                random,
                budget,
                figures,
                closest: None,
            };
            while !draft.budget.is_spent() {
                generate(squares, &self.board, draft.random.next_u64());
                draft.given.load(squares);
                draft.given.prover.wake_all();
                let empty = draft.measure(0);
                draft.keep(empty);
                draft.improve(&GATHER);
                if draft.improve(if is_hard { &FINISH_HARD } else { &FINISH }) {
                    draft.write(squares, clues);
                    return Ok(Ok(draft.figures.stalls));
                }
            }
            let closest = draft.closest.filter(|closest| closest.distance > 0);
            Ok(Err(closest.map_or(Error::NoPuzzle, |closest| {
                order.out_of_reach(closest.stalls, Order::ANY_BBBV.low)
            })))
        })?
    }
}

#[derive(Clone, Copy, Default)]
struct Figures {
    stalls: Stalls,
    distance: u64,
    undecided: usize,
    clues: usize,
}

struct Draft<'a, 't> {
    plan: &'a PaperPlan,
    order: &'a Order,
    /// The role of each square. Nothing is decided here.
    given: &'a mut Solve<'t>,
    /// Where reasoning ends on the draft, and on the last change that was tried.
    kept: &'a mut Solve<'t>,
    trial: &'a mut Solve<'t>,
    spare: &'a mut Solve<'t>,
    random: &'a mut Pcg64Mcg,
    budget: Budget,
    figures: Figures,
    /// A solvable draft is closer than any other.
    closest: Option<Figures>,
}

impl Draft<'_, '_> {
    /// Makes changes until the stage is over or is stuck, and tells whether it is over.
    #[inline]
    fn improve(&mut self, stage: &Stage) -> bool {
        let [per_point, per_undecided, per_clue] = stage.costs;
        let cost = |Figures { distance, undecided, clues, .. }| {
            per_point * distance as i64 + per_undecided * undecided as i64 + per_clue * clues as i64
        };
        let (mut least, mut in_vain) = (cost(self.figures), 0);
        while self.figures.distance > 0 || (stage.finishes && self.figures.undecided > 0) {
            if in_vain == PATIENCE * self.plan.board.size.area() || self.budget.is_spent() {
                return false;
            }
            in_vain += 1;
            let (first, second) = self.pick_squares(stage);
            let tiles = &self.given.prover.tiles;
            let (first_role, second_role) = (tiles.role(first), tiles.role(second));
            let Some(clues) = self.change(first, second) else { continue };
            let after = self.measure(clues);
            // A search that can never go uphill soon sticks.
            let slack = self.random.next_u64().trailing_zeros() as i64;
            if cost(after) > cost(self.figures) + slack {
                self.given.prover.tiles.set_role(first, first_role);
                self.given.prover.tiles.set_role(second, second_role);
                continue;
            }
            self.keep(after);
            if cost(after) < least {
                (least, in_vain) = (cost(after), 0);
            }
        }
        true
    }

    #[inline]
    fn pick_squares(&mut self, stage: &Stage) -> (Position, Position) {
        let (size, random) = (self.plan.board.size, &mut *self.random);
        let mut center = size.position(pick(random, size.area() as u32) as usize);
        let mut picks = 1;
        while picks < stage.picks.min(size.area()) && !self.kept.prover.tiles.is_undecided(center) {
            (center, picks) = (size.position(pick(random, size.area() as u32) as usize), picks + 1);
        }
        let first = pick_in(random, size.around(center, stage.reach));
        let second = match pick(random, 8) {
            7 => pick_in(random, size.whole()),
            kind if kind < stage.toggles => first,
            _ => pick_in(random, size.around(first, 1)),
        };
        self.budget.spend(4 + picks / 8);
        (first, second)
    }

    /// Trades the roles of two squares, or shows or hides the clue of one. If that is a change, it gives
    /// the number of clues.
    #[inline]
    fn change(&mut self, first: Position, second: Position) -> Option<usize> {
        let (tiles, clues) = (&mut self.given.prover.tiles, self.figures.clues);
        let (is_one, has_room) = (first == second, clues < tiles.size.area() * 2 / 5);
        let (first_role, second_role, clues) = match (tiles.role(first), tiles.role(second)) {
            (Role::Clue, _) if is_one => (Role::Blank, Role::Blank, clues - 1),
            (Role::Blank, _) if is_one && has_room => (Role::Clue, Role::Clue, clues + 1),
            (one, other) if one == other => return None,
            (one, other) => (other, one, clues),
        };
        tiles.set_role(first, first_role);
        tiles.set_role(second, second_role);
        Some(clues)
    }

    #[inline]
    fn measure(&mut self, clues: usize) -> Figures {
        self.trial.solve_on_paper(
            &self.given.prover,
            &mut self.spare.prover.tiles,
            self.order.strongest,
        );
        let (stalls, tiles) = (self.trial.stalls, &self.trial.prover.tiles);
        let per_window =
            if self.order.strongest == Difficulty::Hard { 25 + 5 * stalls.deep } else { 6 };
        // Fitted to measured times.
        self.budget.spend(tiles.end() * per_window as usize);
        let distance = self.order.distance(stalls, self.plan.difficulty);
        Figures { stalls, distance, undecided: tiles.undecided(), clues }
    }

    #[inline]
    fn keep(&mut self, figures: Figures) {
        core::mem::swap(&mut self.kept, &mut self.trial);
        self.figures = figures;
        self.budget.note_distance(figures.distance);
        let rank = |figures: Figures| (figures.undecided > 0, figures.distance);
        if self.closest.is_none_or(|closest| rank(figures) < rank(closest)) {
            self.closest = Some(figures);
        }
    }

    #[inline]
    fn write(&self, squares: &mut [i8], clues: &mut [i8]) {
        let size = self.plan.board.size;
        let roles = || size.positions().map(|square| self.given.prover.tiles.role(square));
        for (square, role) in squares.iter_mut().zip(roles()) {
            *square = if role == Role::Mine { MINE } else { 0 };
        }
        count_clues(squares, size);
        for ((clue, &square), role) in clues.iter_mut().zip(&*squares).zip(roles()) {
            *clue = if role == Role::Clue { square } else { NO_CLUE };
        }
    }
}
