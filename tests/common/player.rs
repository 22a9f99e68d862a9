//! A plain solver that sees only what a player sees, written straight from the definitions.

use std::collections::{BTreeMap, BTreeSet};

use const_minefield::{BoardBuf, Difficulty, Grade, Needs, Position, Stalls};

use super::neighbors;

#[derive(Clone)]
pub struct Player {
    pub rows: usize,
    pub cols: usize,
    pub mine_count: usize,
    pub open: BTreeMap<Position, i8>,
    pub mines: BTreeSet<Position>,
}

/// The mines that a clue lacks, and its undecided neighbors.
pub type Need = (i32, BTreeSet<Position>);

impl Player {
    pub fn new(board: &BoardBuf) -> Self {
        let (rows, cols) = (board.size().rows(), board.size().cols());
        Self {
            rows,
            cols,
            mine_count: board.mine_count(),
            open: BTreeMap::new(),
            mines: BTreeSet::new(),
        }
    }

    pub fn hidden(&self) -> Vec<Position> {
        let all = (0..self.rows).flat_map(|row| (0..self.cols).map(move |col| (row, col)));
        all.filter(|square| !self.open.contains_key(square)).collect()
    }

    pub fn need(&self, clue: Position) -> Need {
        let hidden = neighbors(self.rows, self.cols, clue)
            .into_iter()
            .filter(|square| !self.open.contains_key(square));
        let (mines, undecided): (BTreeSet<_>, _) =
            hidden.partition(|square| self.mines.contains(square));
        (i32::from(self.open[&clue]) - mines.len() as i32, undecided)
    }

    fn needs(&self) -> Vec<Need> {
        self.open
            .keys()
            .map(|&clue| self.need(clue))
            .filter(|(_, squares)| !squares.is_empty())
            .collect()
    }

    /// Each square that this reasoning decides now, and whether it is a mine.
    pub fn decide(&self, reasoning: Difficulty) -> BTreeMap<Position, bool> {
        let mut found = by_rules(&self.needs(), reasoning);
        if found.is_empty() && reasoning == Difficulty::Hard {
            let chances = self
                .chances()
                .unwrap()
                .into_iter()
                .filter(|(square, _)| !self.mines.contains(square));
            found.extend(
                chances
                    .filter(|&(_, (mine, safe))| mine == 0.0 || safe == 0.0)
                    .map(|(square, (mine, _))| (square, mine > 0.0)),
            );
        }
        found
    }

    /// For each hidden square, the layouts with a mine there and those without, or `None` if there
    /// is no layout. It tries every layout of the squares that touch a clue.
    pub fn chances(&self) -> Option<BTreeMap<Position, (f64, f64)>> {
        if self.open.keys().any(|&clue| self.need(clue).1.is_empty() && self.need(clue).0 != 0) {
            return None;
        }
        let needs = self.needs();
        let mut frontier = Vec::new();
        for square in needs.iter().flat_map(|(_, squares)| squares) {
            if !frontier.contains(square) {
                frontier.push(*square);
            }
        }
        let mut others = self.hidden();
        others.retain(|square| !frontier.contains(square) && !self.mines.contains(square));

        let (mut chances, mut total) = (BTreeMap::<_, (f64, f64)>::new(), 0.0);
        layouts(&needs, &frontier, &mut BTreeMap::new(), &mut |layout| {
            let placed = self.mines.len() + layout.values().filter(|&&mine| mine).count();
            let Some(left) =
                self.mine_count.checked_sub(placed).filter(|&left| left <= others.len())
            else {
                return;
            };
            let ways: f64 =
                (0..left).map(|taken| (others.len() - taken) as f64 / (taken + 1) as f64).product();
            total += ways;
            let shares = layout.iter().map(|(square, &mine)| (square, f64::from(mine)));
            let shares = shares
                .chain(others.iter().map(|square| (square, left as f64 / others.len() as f64)));
            for (&square, share) in shares.chain(self.mines.iter().map(|square| (square, 1.0))) {
                let (mine, safe) = chances.entry(square).or_default();
                (*mine, *safe) = (*mine + ways * share, *safe + ways * (1.0 - share));
            }
        });
        (total > 0.0).then_some(chances)
    }

    /// Plays on until the reasoning is stuck, and tells whether every safe square is open. The
    /// board is touched only to open a square.
    pub fn play(&mut self, board: &BoardBuf, reasoning: Difficulty) -> bool {
        while self.open.len() + self.mine_count < self.rows * self.cols {
            let found = self.decide(reasoning);
            if found.is_empty() {
                return false;
            }
            for (square, is_mine) in found {
                assert_eq!(board[square] < 0, is_mine);
                if is_mine {
                    self.mines.insert(square);
                } else {
                    self.open.insert(square, board[square]);
                }
            }
        }
        true
    }

    /// Each square that the clues decide together, without the number of mines.
    fn decide_by_clues(&self) -> BTreeMap<Position, bool> {
        let (needs, mut found) = (self.needs(), BTreeMap::new());
        let mut left: BTreeSet<_> = needs.iter().flat_map(|(_, squares)| squares.clone()).collect();
        while let Some(first) = left.pop_first() {
            // Squares that no chain of clues links can be tried apart.
            let (mut part, mut done) = (vec![first], 0);
            while let Some(&square) = part.get(done) {
                let linked = needs.iter().filter(|(_, squares)| squares.contains(&square));
                part.extend(
                    linked.flat_map(|(_, squares)| squares).filter(|other| left.remove(other)),
                );
                done += 1;
            }
            let mut seen = BTreeSet::new();
            layouts(&needs, &part, &mut BTreeMap::new(), &mut |layout| seen.extend(layout.clone()));
            found.extend(
                seen.iter()
                    .filter(|&&(square, is_mine)| !seen.contains(&(square, !is_mine)))
                    .copied(),
            );
        }
        found
    }

    /// The safe squares that the easy and medium rules prove if nothing opens.
    fn safe_by_pairs(&mut self) -> BTreeSet<Position> {
        let mut safe = BTreeSet::new();
        loop {
            let mut needs = self.needs();
            for (_, squares) in &mut needs {
                squares.retain(|square| !safe.contains(square));
            }
            let found = by_rules(&needs, Difficulty::Medium);
            if found.is_empty() {
                return safe;
            }
            safe.extend(self.note_mines(found));
        }
    }

    /// Notes the mines among some decided squares, and gives the safe ones.
    fn note_mines(&mut self, found: BTreeMap<Position, bool>) -> BTreeSet<Position> {
        self.mines.extend(found.iter().filter(|(_, is_mine)| **is_mine).map(|(square, _)| square));
        found.into_iter().filter(|(_, is_mine)| !is_mine).map(|(square, _)| square).collect()
    }

    /// The weakest reasoning that proves a square safe, with no mine marked.
    pub fn weakest_reasoning(&self) -> Needs {
        let has_safe = |found: BTreeMap<_, bool>| found.values().any(|is_mine| !is_mine);
        let mut player = self.clone();
        loop {
            let found = by_rules(&player.needs(), Difficulty::Easy);
            if found.is_empty() {
                break;
            }
            if !player.note_mines(found).is_empty() {
                return Needs::Easy;
            }
        }
        if !player.safe_by_pairs().is_empty() {
            Needs::Pair
        } else if has_safe(self.decide_by_clues()) {
            Needs::Deep
        } else if self.chances().unwrap().values().any(|&(mine, _)| mine == 0.0) {
            Needs::Count
        } else {
            Needs::Guess
        }
    }

    pub fn stalls(board: &BoardBuf, start: Position) -> Option<Stalls> {
        let (mut player, mut stalls) = (Self::new(board), Stalls::default());
        player.open.insert(start, board[start]);
        while !player.play(board, Difficulty::Easy) {
            let (mut safe, mut count) = (player.safe_by_pairs(), &mut stalls.pair);
            if safe.is_empty() {
                (safe, count) = (player.note_mines(player.decide_by_clues()), &mut stalls.deep);
            }
            if safe.is_empty() {
                (safe, count) =
                    (player.note_mines(player.decide(Difficulty::Hard)), &mut stalls.count);
            }
            *count += 1;
            safe.first()?;
            player.open.extend(safe.into_iter().map(|square| (square, board[square])));
        }
        Some(stalls)
    }

    pub fn grade(board: &BoardBuf, start: Position) -> Grade {
        let mut player = Self::new(board);
        player.open.insert(start, board[start]);
        Difficulty::ALL
            .into_iter()
            .find(|&reasoning| player.play(board, reasoning))
            .map_or(Grade::NeedsGuess, Grade::Solvable)
    }
}

/// Each square that one clue decides, or else two, and whether it is a mine.
pub fn by_rules(needs: &[Need], reasoning: Difficulty) -> BTreeMap<Position, bool> {
    let mut found = BTreeMap::new();
    for (lacks, squares) in needs {
        if *lacks == 0 || *lacks == squares.len() as i32 {
            found.extend(squares.iter().map(|&square| (square, *lacks > 0)));
        }
    }
    if found.is_empty() && reasoning >= Difficulty::Medium {
        for ((a_lacks, a), (b_lacks, b)) in
            needs.iter().flat_map(|a| needs.iter().map(move |b| (a, b)))
        {
            if a_lacks - b_lacks == a.difference(b).count() as i32 {
                found.extend(a.difference(b).map(|&square| (square, true)));
                found.extend(b.difference(a).map(|&square| (square, false)));
            }
        }
    }
    found
}

/// Visits every way to lay `squares` that satisfies the needs.
pub fn layouts(
    needs: &[Need],
    squares: &[Position],
    layout: &mut BTreeMap<Position, bool>,
    visit: &mut dyn FnMut(&BTreeMap<Position, bool>),
) {
    let Some((&square, rest)) = squares.split_first() else { return visit(layout) };
    for is_mine in [false, true] {
        layout.insert(square, is_mine);
        let can_be_met = |(lacks, around): &Need| {
            let count = |wanted| {
                around.iter().filter(|other| layout.get(other).copied() == wanted).count() as i32
            };
            (count(Some(true))..=count(Some(true)) + count(None)).contains(lacks)
        };
        if needs.iter().filter(|(_, around)| around.contains(&square)).all(can_be_met) {
            layouts(needs, rest, layout, visit);
        }
    }
    layout.remove(&square);
}
