//! What the search keeps for a square and for a choice. Each is a word, since the memory is lent.

/// What is known of a square. It has several small counts, so that one addition updates them all.
#[derive(Clone, Copy)]
pub(super) struct Note(pub u32);

/// A change to a [`Note`].
#[derive(Clone, Copy)]
pub(super) struct Change(u32);

impl Change {
    pub const NONE: Self = Self(0);
    /// One more neighbor may still be flipped: a safe one, or a mine.
    const FREE_SAFE_AROUND: Self = Self(1);
    const FREE_MINE_AROUND: Self = Self(1 << 4);
    /// One more mine is around it than in the known layout.
    const SURPLUS: Self = Self(1 << 8);
    /// What the square itself is.
    pub const CLUE: Self = Self(1 << 13);
    const FREE_SAFE: Self = Self(1 << 14);
    const FREE_MINE: Self = Self(1 << 15);
    const CHOICE: Self = Self(1 << 16);

    /// The square becomes the choice with this number.
    #[inline(always)]
    pub const fn chosen(number: usize) -> Self {
        Self(number as u32 * Self::CHOICE.0)
    }

    #[inline(always)]
    pub const fn and(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }

    #[inline(always)]
    pub const fn undone(self) -> Self {
        Self(self.0.wrapping_neg())
    }

    #[inline(always)]
    pub const fn apply(self, note: &mut u32) {
        *note = note.wrapping_add(self.0);
    }
}

impl Note {
    /// The surplus is kept this much too high, so that it can be negative.
    const NO_SURPLUS: u32 = 8;
    pub const EMPTY: Self = Self(Self::NO_SURPLUS * Change::SURPLUS.0);
    pub const MOST_CHOICES: usize = (u32::MAX / Change::CHOICE.0) as usize;

    #[inline(always)]
    pub const fn is_clue(self) -> bool {
        self.0 & Change::CLUE.0 != 0
    }

    /// Whether it may still be flipped, and is of this kind.
    #[inline(always)]
    pub const fn is_free_as(self, is_mine: bool) -> bool {
        self.0 & if is_mine { Change::FREE_MINE.0 } else { Change::FREE_SAFE.0 } != 0
    }

    #[inline]
    pub const fn is_free(self) -> bool {
        self.is_free_as(true) || self.is_free_as(false)
    }

    /// The number of its choice, or 0.
    #[inline(always)]
    pub const fn choice(self) -> usize {
        (self.0 / Change::CHOICE.0) as usize
    }

    #[inline(always)]
    pub const fn surplus(self) -> i32 {
        (self.0 / Change::SURPLUS.0 % 32) as i32 - Self::NO_SURPLUS as i32
    }

    /// How many more flips could mend a clue than it needs, or `i32::MAX` if it needs none.
    #[inline(always)]
    pub const fn spare_flips(self) -> i32 {
        match self.surplus() {
            0 => i32::MAX,
            more @ 1.. => (self.0 / Change::FREE_MINE_AROUND.0 % 16) as i32 - more,
            fewer => (self.0 % 16) as i32 + fewer,
        }
    }
}

/// A square that the search has flipped, or else has fixed as it was.
#[derive(Clone, Copy)]
pub(super) struct Choice(pub u32);

impl Choice {
    const WAS_MINE: u32 = 1 << 31;
    const FLIPPED: u32 = 1 << 30;

    #[inline(always)]
    pub const fn flipping(at: usize, was_mine: bool) -> Self {
        Self(at as u32 | Self::FLIPPED | (Self::WAS_MINE * was_mine as u32))
    }

    #[inline(always)]
    pub const fn fixed(self) -> Self {
        Self(self.0 & !Self::FLIPPED)
    }

    #[inline(always)]
    pub const fn at(self) -> usize {
        (self.0 & !(Self::WAS_MINE | Self::FLIPPED)) as usize
    }

    #[inline(always)]
    pub const fn is_flipped(self) -> bool {
        self.0 & Self::FLIPPED != 0
    }

    #[inline(always)]
    pub const fn is_mine_now(self) -> bool {
        (self.0 & Self::WAS_MINE != 0) != self.is_flipped()
    }

    /// What the square adds while it is free: to its own note, and to each neighbor's.
    #[inline(always)]
    pub const fn while_free(self) -> (Change, Change) {
        if self.0 & Self::WAS_MINE == 0 {
            (Change::FREE_SAFE, Change::FREE_SAFE_AROUND)
        } else {
            (Change::FREE_MINE, Change::FREE_MINE_AROUND)
        }
    }

    /// What its flip, if any, adds to each neighbor's note.
    #[inline(always)]
    pub const fn surplus(self) -> Change {
        match (self.is_flipped(), self.is_mine_now()) {
            (false, _) => Change::NONE,
            (true, true) => Change::SURPLUS,
            (true, false) => Change::SURPLUS.undone(),
        }
    }
}
