//! What three clues settle together.

/// A clue's undecided neighbors, as bits in any frame that it shares with the others.
#[derive(Clone, Copy, Default)]
pub(crate) struct Demand {
    pub squares: u64,
    /// The mines among them.
    pub lacks: i32,
}

/// The squares that are safe in some layout, and those that are a mine in some.
#[derive(Clone, Copy, Default)]
pub(crate) struct Possible {
    pub safe: u64,
    pub mines: u64,
}

impl Possible {
    /// It tries each way to share the mines out among the squares that two clues touch, or all three.
    /// With an empty third, it is the two-clue rule.
    #[inline]
    #[expect(clippy::range_plus_one, reason = "an inclusive range is the slower loop")]
    pub fn under([a, b, c]: [Demand; 3]) -> Self {
        let all = a.squares & b.squares & c.squares;
        let (ab, bc, ca) =
            (a.squares & b.squares ^ all, b.squares & c.squares ^ all, c.squares & a.squares ^ all);
        let shared = ab | bc | ca | all;
        let parts =
            [all, ab, bc, ca, a.squares & !shared, b.squares & !shared, c.squares & !shared];
        let sizes = parts.map(|part| part.count_ones() as i32);
        let mut possible = Self::default();
        for all in 0..sizes[0] + 1 {
            for ca in 0..sizes[3] + 1 {
                // The mines that the others leave to a clue's own squares must fit there.
                let (a, b, c) = (a.lacks - all - ca, b.lacks - all, c.lacks - all - ca);
                for ab in (a - sizes[4]).max(0)..a.min(sizes[1]) + 1 {
                    let fewest = (c - sizes[6]).max(b - ab - sizes[5]).max(0);
                    for bc in fewest..c.min(b - ab).min(sizes[2]) + 1 {
                        let (mines, mut part) = ([all, ab, bc, ca, a - ab, b - ab - bc, c - bc], 0);
                        while part < mines.len() {
                            possible.safe |=
                                if mines[part] < sizes[part] { parts[part] } else { 0 };
                            possible.mines |= if mines[part] > 0 { parts[part] } else { 0 };
                            part += 1;
                        }
                    }
                }
            }
        }
        possible
    }

    #[inline(always)]
    pub const fn certain(self) -> u64 {
        self.safe ^ self.mines
    }
}
