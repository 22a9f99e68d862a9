//! A problem's answer key.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use std::io::{self, Write};

use crate::board::squares::BoardBuf;
use crate::problem::posed::{CERTAIN_MINE, CERTAINLY_SAFE, ProblemBuf};

/// 0 for a square that is certainly safe, 1 for a certain mine, and -1 for any other.
pub(super) fn table(problem: &ProblemBuf) -> BoardBuf {
    let mut table = problem.notes.clone();
    for note in &mut table.0.squares {
        *note = if *note == CERTAINLY_SAFE {
            0
        } else if *note == CERTAIN_MINE {
            1
        } else {
            -1
        };
    }
    table
}

/// The keys `needs` and `answer`, each after a comma.
pub(super) fn json(out: &mut dyn Write, problem: &ProblemBuf) -> io::Result<()> {
    let chances = problem.solver().probabilities().map_err(io::Error::other)?;
    let mut text = Vec::with_capacity(16 * chances.len());
    write!(text, r#","needs":"{}","answer":{{"#, problem.needs)?;
    for (key, wanted) in [("safe", CERTAINLY_SAFE), ("mines", CERTAIN_MINE)] {
        write!(text, r#""{key}":["#)?;
        for ((row, col), _) in problem.notes.squares().filter(|&(_, note)| note == wanted) {
            write!(text, "[{row},{col}],")?;
        }
        text.pop_if(|last| *last == b',');
        text.extend(b"],");
    }
    text.extend(br#""probabilities":["#);
    // Most squares share a few chances, and spelling one out takes long.
    let mut spelled = [const { (u64::MAX, String::new()) }; 61];
    for row in chances.chunks(problem.size().cols) {
        text.push(b'[');
        for chance in row {
            let word = chance.map_or("null,", |chance| {
                let entry = &mut spelled[(chance.to_bits() % 61) as usize];
                if entry.0 != chance.to_bits() {
                    *entry = (chance.to_bits(), format!("{chance:?},"));
                }
                &entry.1
            });
            text.extend(word.as_bytes());
        }
        text.pop();
        text.extend(b"],");
    }
    text.pop();
    text.extend(b"]}");
    out.write_all(&text)
}
