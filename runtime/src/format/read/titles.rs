//! Which lines are titles, and so are skipped.

use super::alphabet::Alphabet;
use super::exact::looks::{is_exact, opens_json};
use super::likeness::shows_grid;
use super::lines::{Line, Lines, Span, number};
use super::marks::Marks;
use super::notation::Notation;
use crate::format::error::{Cause, ReadError};

const COMMENT_OR_MINE: Cause =
    Cause::Ambiguous("if this `#` is a mine, write `*`; if it is an empty comment, remove it");
const RULE_OR_ROW: Cause = Cause::Ambiguous(
    "if these dashes are a row, write `.` for them; if they are a rule, write `=`",
);

/// Takes the titles that come next.
#[inline]
pub(super) fn take_titles<'a>(
    lines: &mut Lines<'a>,
    alphabet: &'static Alphabet,
) -> Result<Span<'a>, ReadError> {
    let (from, mut above) = (lines.clone(), None);
    // JSON may be one endless line.
    while !opens_json(lines.rest) {
        let mut below = lines.clone();
        let Some(line) = below.next() else { break };
        let next = || below.peek().filter(|next| !next.is_bare());
        let is_skipped = if line.text.trim_end() == "#" {
            let in_comment = above.is_some_and(|above| is_comment(above, alphabet));
            if in_comment && next().is_none() && alphabet.has_mines() {
                return Err(line.start().error(COMMENT_OR_MINE));
            }
            in_comment
                || !alphabet.has_mines()
                || next().is_some_and(|next| is_comment(next, alphabet))
        } else {
            is_title(line, alphabet) || is_label(line, below.clone(), alphabet)
        };
        let is_underline = above.is_some() && is_rule(line.trimmed(), b'-');
        if !is_skipped && is_underline {
            return Err(line.start().error(RULE_OR_ROW));
        } else if !is_skipped {
            break;
        }
        (*lines, above) = (below, Some(line));
    }
    Ok(from.until(lines))
}

/// Whether a line is a date, a comment, a fence, or words that show no grid.
#[inline]
pub(super) fn is_title(line: Line<'_>, alphabet: &Alphabet) -> bool {
    /// A longer line is no title, so that no time is spent on finding out.
    const LONGEST: usize = 4096;
    let text = line.unpadded();
    if text.len() > LONGEST || is_date(text) || !Marks::of(text).any(!alphabet.all) {
        return is_date(text);
    }
    let is_words = || has_word(text, alphabet) || text.strip_suffix(')').and_then(number).is_some();
    is_comment(line, alphabet)
        || is_fence(line)
        || is_rule(text, b'=')
        || is_words() && !is_exact(line) && !shows_grid(text.trim_start_matches('#'), alphabet)
}

/// A word has three different letters, or starts as a name does, so `ooBoo` is none.
#[inline]
fn has_word(text: &str, alphabet: &Alphabet) -> bool {
    text.split(|letter: char| !letter.is_alphabetic()).any(|word| {
        let letters = word.bytes().fold(0_u32, |letters, letter| letters | 1 << (letter % 32));
        let is_name = matches!(word.as_bytes(), [b'A'..=b'Z', b'a'..=b'z', ..]);
        (letters.count_ones() > 2 - u32::from(is_name) || !word.is_ascii())
            && Marks::of(word).any(!(alphabet.all | const { Marks::all(b"H") }))
    })
}

#[inline]
fn is_comment(line: Line<'_>, alphabet: &Alphabet) -> bool {
    let text = line.trimmed();
    let is_remark = |word: &str| word.len() > 1 && Marks::of(word).any(!alphabet.all);
    let after_hashes = text.strip_prefix('#').map(|rest| rest.trim_start_matches('#'));
    text.starts_with("//")
        || after_hashes.is_some_and(|rest| {
            !alphabet.has_mines() || rest.starts_with(' ') && rest.split(' ').any(is_remark)
        })
}

#[inline]
pub(super) fn is_fence(line: Line<'_>) -> bool {
    let text = line.trimmed();
    (text.starts_with("```") || text.starts_with("~~~"))
        && text.trim_start_matches(['`', '~', ' ']).chars().all(char::is_alphabetic)
}

fn is_rule(text: &str, stroke: u8) -> bool {
    text.len() >= 3 && text.bytes().all(|byte| byte == stroke)
}

#[inline]
pub(super) fn is_date(text: &str) -> bool {
    let digits = |mark| text.split(mark).map(|part| number(part).map(|_| part.len()));
    let is_in = |mark, lens: [usize; 3]| digits(mark).eq(lens.map(Some));
    text.len() == 10 && (is_in('-', [4, 2, 2]) || is_in('/', [4, 2, 2]) || is_in('/', [2, 2, 4]))
}

/// Whether a line is a rule, a size or a number, as `---`, `5x5` and `7.` are, and unlike the nearest
/// of some `others`. Each of them is a row in some grid.
pub(super) fn is_label<'a>(
    line: Line<'_>,
    others: impl IntoIterator<Item = Line<'a>>,
    alphabet: &'static Alphabet,
) -> bool {
    let text = line.trimmed();
    let is_rule = is_rule(text, b'-');
    if !is_rule && (text.len() > 9 || !text.starts_with(|first: char| first.is_ascii_digit())) {
        return false;
    }
    let is_size = || text.split_once('x').is_some_and(|(a, b)| number(a).min(number(b)) > Some(1));
    // Over a board, a number without its dot is a row of bits.
    let digits = text.strip_suffix('.').or((!alphabet.has_mines()).then_some(text));
    if !is_rule && !is_size() && digits.and_then(number).is_none() {
        return false;
    }
    let Some(row) = others.into_iter().find(|other| !other.is_bare()) else { return is_rule };
    let (is_apart, notation) = (row.number.abs_diff(line.number) > 1, Notation::of(row, alphabet));
    let fits = notation.separator.is_none() && notation.width(row).abs_diff(text.len()) <= 1;
    is_title(row, alphabet)
        || is_exact(row)
        || is_apart && (is_rule || !fits)
        || !fits && line.marks().any(!(row.marks() | Marks::DIGITS))
}
