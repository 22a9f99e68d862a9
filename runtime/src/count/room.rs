//! The memory that counting works in. This is all that differs between a chip and a host.

use crate::size::Size;
use crate::storage::Allocated;
use crate::verdict::Stuck;

/// Why counting has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    Contradiction,
    WorkLimit,
    /// More memory would help.
    NoRoom,
}

impl From<Halt> for Stuck {
    #[inline]
    fn from(halt: Halt) -> Self {
        if halt == Halt::Contradiction { Self::Contradiction } else { Self::WorkLimit }
    }
}

pub(crate) trait Room {
    fn words(&mut self) -> &mut [u32];

    /// Makes more room for a position of this size, and forgets what the words held.
    fn grow(&mut self, size: Size) -> Result<(), Halt>;
}

impl dyn Room + '_ {
    /// Runs a job, and again with more room for as long as it lacks that.
    pub fn run<T>(
        &mut self,
        size: Size,
        mut job: impl FnMut(&mut [u32]) -> Result<T, Halt>,
    ) -> Result<T, Halt> {
        loop {
            match job(self.words()) {
                Err(Halt::NoRoom) => self.grow(size)?,
                result => return result,
            }
        }
    }
}

/// `copy_within`, whose `memmove` would take 1.3 KB of a small chip's flash.
#[inline]
pub(crate) fn slide(words: &mut [u32], from: usize, len: usize, to: usize) {
    if usize::BITS >= 64 {
        return words.copy_within(from..from + len, to);
    }
    for step in 0..len {
        let at = if to < from { step } else { len - 1 - step };
        words[to + at] = words[from + at];
    }
}

/// The caller's bytes.
pub(crate) struct Lent<'a>(pub &'a mut [u32]);

impl<'a> Lent<'a> {
    #[inline]
    pub fn new(scratch: &'a mut [u8]) -> Self {
        Self(bytemuck::pod_align_to_mut(scratch).1)
    }
}

impl Room for Lent<'_> {
    #[inline]
    fn words(&mut self) -> &mut [u32] {
        self.0
    }

    #[inline]
    fn grow(&mut self, _: Size) -> Result<(), Halt> {
        Err(Halt::NoRoom)
    }
}

/// Memory that is allocated as it is needed.
pub(crate) struct Growing<B>(B);

impl<B: Allocated> Growing<B> {
    /// Real play needs no more.
    const FIRST_BYTES: usize = 1 << 14;
    /// The work limit, since each step of counting fills a word.
    const MOST_BYTES: u64 = 1 << 25;
    /// On top of that, enough for any frontier that is merely long.
    const BYTES_PER_SQUARE: u64 = 16;

    pub fn new() -> Self {
        Self(B::zeroed(0))
    }
}

impl<B: Allocated> Room for Growing<B> {
    fn words(&mut self) -> &mut [u32] {
        bytemuck::pod_align_to_mut(self.0.as_mut()).1
    }

    fn grow(&mut self, size: Size) -> Result<(), Halt> {
        let len = self.0.as_ref().len();
        let most = Self::MOST_BYTES + Self::BYTES_PER_SQUARE * size.area() as u64;
        let wanted = (8 * len as u64).max(Self::FIRST_BYTES as u64).min(most);
        let wanted = isize::try_from(wanted).ok().filter(|&wanted| wanted as usize > len);
        self.0 = B::zeroed(0);
        self.0 = B::zeroed(wanted.ok_or(Halt::WorkLimit)? as usize);
        Ok(())
    }
}
