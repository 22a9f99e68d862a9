//! The order in which a part's squares are decided, and what each does to the clues around it.

use super::room::Halt;
use super::view::{Around, View, take_first};
use crate::size::Position;

/// What each begun clue lacks, in a field of just enough bits.
pub(super) type State = u64;
/// The most clues that can be begun but not finished. More could rarely be counted through.
const MOST_BEGUN: usize = 32;

/// What deciding one square does to a state.
pub(super) struct Turn {
    pub square: Position,
    /// What the clues that begin here lack.
    pub begun: State,
    /// A 1 in the field of each clue that the square touches.
    pub one_mine: State,
    /// For each of those clues, its field, and the value there that needs every square left.
    pub fields: [(State, State); 8],
    pub touched: usize,
}

impl Turn {
    pub const NONE: Self =
        Self { square: (0, 0), begun: 0, one_mine: 0, fields: [(0, 0); 8], touched: 0 };
}

/// A clue, while the layers pass its squares.
#[derive(Clone, Copy)]
struct Begun {
    clue: Position,
    left: Around,
    count: u8,
    /// Where its field is, and how many bits that has.
    shift: u8,
    bits: u8,
}

/// Chooses the next square so that few clues are half done, since those make a diagram wide.
pub(super) struct Sequence {
    begun: [Begun; MOST_BEGUN],
    len: usize,
    /// The bits of a state that are in no field. The highest is in none, so no state is all ones.
    free: State,
    /// What the first clue lacks, until the first turn.
    first: State,
}

impl Sequence {
    /// It is large, so it is started in place, which spares a small chip's stack the copies.
    pub const IDLE: Self = Self {
        begun: [Begun { clue: (0, 0), left: 0, count: 0, shift: 0, bits: 0 }; MOST_BEGUN],
        len: 0,
        free: 0,
        first: 0,
    };

    #[inline]
    pub fn start(&mut self, view: &dyn View, clue: Position) -> Result<(), Halt> {
        self.free = State::MAX >> 1;
        self.first = self.begin(view, clue)?;
        Ok(())
    }

    /// Gives a clue a field, and gives what it lacks, in that field.
    #[inline]
    fn begin(&mut self, view: &dyn View, clue: Position) -> Result<State, Halt> {
        let need = view.need(clue);
        let bits = u32::BITS - (need.lacks | 1).leading_zeros();
        let (mut starts, mut more) = (self.free, 1);
        while more < bits {
            starts &= self.free >> more;
            more += 1;
        }
        if starts == 0 || self.len == MOST_BEGUN {
            return Err(Halt::WorkLimit);
        }
        let (shift, count) = (starts.trailing_zeros() as u8, need.undecided.count_ones() as u8);
        self.free ^= ((1 << bits) - 1) << shift;
        self.begun[self.len] = Begun { clue, left: need.undecided, count, shift, bits: bits as u8 };
        self.len += 1;
        Ok((need.lacks as State) << shift)
    }

    /// Takes a square of the clue that is closest to its end, unless the part is done.
    #[inline]
    pub fn advance(&mut self, view: &dyn View, turn: &mut Turn) -> Result<bool, Halt> {
        // A finished clue lacks nothing, so its field is already 0.
        let (mut kept, mut closest, mut at) = (0, 0, 0);
        while at < self.len {
            let begun = self.begun[at];
            if begun.count == 0 {
                self.free |= ((1 << begun.bits) - 1) << begun.shift;
            } else {
                // Field by field, so that a small chip links no `memmove`.
                let Begun { clue, left, count, shift, bits } = begun;
                self.begun[kept] = Begun { clue, left, count, shift, bits };
                closest = if begun.count < self.begun[closest].count { kept } else { closest };
                kept += 1;
            }
            at += 1;
        }
        self.len = kept;
        if kept == 0 {
            return Ok(false);
        }
        let Begun { clue, mut left, .. } = self.begun[closest];
        let square = take_first(clue, &mut left);
        (turn.square, turn.begun, turn.one_mine, turn.touched) =
            (square, core::mem::take(&mut self.first), 0, 0);
        let mut clues = view.clues_around(square);
        while clues != 0 {
            // The square is on the far side of the clue's own 3x3, whose last bit is 18.
            let square_bit = 1 << (18 - clues.trailing_zeros());
            let (clue, mut at) = (take_first(square, &mut clues), 0);
            while at < self.len
                && (self.begun[at].clue.0 != clue.0 || self.begun[at].clue.1 != clue.1)
            {
                at += 1;
            }
            if at == self.len {
                turn.begun |= self.begin(view, clue)?;
            }
            let Begun { left, count, shift, bits, .. } = &mut self.begun[at];
            let field: State = ((1 << *bits) - 1) << *shift;
            let full = if *count >> *bits == 0 { (*count as State) << *shift } else { State::MAX };
            turn.fields[turn.touched] = (field, full);
            (turn.touched, turn.one_mine) = (turn.touched + 1, turn.one_mine | 1 << *shift);
            (*left, *count) = (*left ^ square_bit, *count - 1);
        }
        Ok(true)
    }
}
