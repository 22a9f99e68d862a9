//! Where a board without a size line ends, and how its rows lie among empty cells.

use super::heading::two_numbers;
use super::lines::{Line, Lines, Span};
use super::marks::Marks;
use super::rows::{BLANK, Notation, is_square};
use super::title::is_fence;

/// The lines of one board, and all that its notation is told from.
pub(super) struct Block<'a> {
    pub top_row: Line<'a>,
    /// From the first line that is not bare to the last.
    pub rows: Span<'a>,
    /// The same, with the bare lines above and below that would be rows if blanks were squares.
    pub with_blanks: Span<'a>,
    pub marks: Marks,
    pub shape: Shape,
    /// Only a row of empty cells parts it from the next board.
    pub ends_at_spacer: bool,
}

impl<'a> Block<'a> {
    /// Takes the rows from `top_row` on. The lines from `above` up to it are bare.
    pub fn take(
        mut above: Lines<'a>,
        top_row: Line<'a>,
        lines: &mut Lines<'a>,
        is_row: impl Fn(Line<'_>) -> bool + Copy,
    ) -> Self {
        let rows = lines.clone().until(lines);
        let (marks, shape) = (Marks::default(), Shape::Free);
        let mut block =
            Self { top_row, with_blanks: rows.clone(), rows, marks, shape, ends_at_spacer: false };
        block.take_rows(lines, is_row);
        while block.passes_empty_cells(lines) {
            block.take_rows(lines, is_row);
        }
        let mut below = lines.clone();
        if block.shape == Shape::Free {
            below.next_if(|line| line.is_bare() && !line.text.is_empty());
        } else {
            while above.next_if(|line| line.is_bare() && !block.is_empty_row(line)).is_some() {}
        }
        block.with_blanks = above.until(&below);
        block
    }

    fn take_rows(&mut self, lines: &mut Lines<'a>, is_row: impl Fn(Line<'_>) -> bool + Copy) {
        // A line with a stray character is an error, whatever follows.
        while !self.marks.any(Marks::PROSE)
            && let Some(line) =
                lines.next_if(|line| is_row(line) && !is_fence(line.text.trim_start()))
        {
            let had_delimiter = self.marks.delimiter().is_some();
            self.marks = self.marks | line.marks();
            if let Some(delimiter) = self.marks.delimiter().filter(|_| self.shape != Shape::Gapped)
            {
                let earlier = self.rows.lines().take_while(|_| !had_delimiter);
                let shapes = earlier.chain([line]).map(|line| Shape::of(line, delimiter));
                self.shape = shapes.fold(self.shape, Shape::and);
            }
            self.rows.len = line.number - self.rows.from.cursor.lines;
        }
    }

    /// Takes the rows of empty cells that come next, and tells whether the board goes on below.
    /// Where safe squares are written out, such a row is an empty line.
    fn passes_empty_cells(&mut self, lines: &mut Lines<'a>) -> bool {
        let Some(delimiter) = self.marks.delimiter() else { return false };
        if self.shape == Shape::Free || lines.next_if(|line| self.is_empty_row(line)).is_none() {
            return false;
        }
        while lines.next_if(|line| self.is_empty_row(line)).is_some() {}
        let Some(next) = lines.peek().filter(|line| !line.is_bare()) else { return false };
        let is_heading = next.marks().any(Marks::PROSE) || two_numbers(next).is_some();
        let is_framed = match Shape::of(next, delimiter) {
            // The boards of one sheet start in one column, but may differ in width.
            Shape::Framed(left, _) => matches!(self.shape, Shape::Framed(own, _) if own == left),
            _ => false,
        };
        let writes_safe_squares =
            self.marks.any(Marks::WRITTEN_SAFE) && self.shape != Shape::Gapped;
        self.ends_at_spacer = writes_safe_squares && (is_heading || is_framed);
        if !self.ends_at_spacer {
            self.shape = Shape::Gapped;
        }
        !self.ends_at_spacer && !is_fence(next.text)
    }

    /// White space with another number of tabs than the top row is just an empty line.
    fn is_empty_row(&self, line: Line<'_>) -> bool {
        let tabs = |line: Line<'_>| line.text.matches('\t').count();
        match line.is_bare().then(|| line.marks().delimiter()).flatten() {
            Some(b'\t') => tabs(line) == tabs(self.top_row),
            delimiter => delimiter.is_some(),
        }
    }
}

/// How some rows lie among their empty cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    /// They have no cells, or a cell holds a whole drawing.
    Free,
    /// Every row has these empty cells on its left and its right, and none between.
    Framed(usize, usize),
    /// The empty cells cannot be a margin.
    Gapped,
}

impl Shape {
    fn of(line: Line<'_>, delimiter: u8) -> Self {
        let cells = Notation { delimiter: Some(delimiter), ..Notation::GRID };
        let (mut left, mut right, mut is_empty, mut is_drawn) = (0, 0, true, false);
        for (square, _) in cells.squares(line) {
            match square {
                BLANK if is_empty => left += 1,
                BLANK => right += 1,
                _ if right > 0 => return Self::Gapped,
                _ => (is_empty, is_drawn) = (false, is_drawn || !is_square(square)),
            }
        }
        if is_empty || is_drawn { Self::Free } else { Self::Framed(left, right) }
    }

    fn and(self, other: Self) -> Self {
        match (self, other) {
            (Self::Free, shape) | (shape, Self::Free) => shape,
            _ if self == other => self,
            _ => Self::Gapped,
        }
    }
}
