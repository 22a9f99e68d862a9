//! Finding the clues that cannot all be true.

use const_minefield::{Known, Position, Solutions, SolverBuf};

/// Past this many, a list is beyond reading, so trimming it is not worth the time.
const MOST_TO_TRIM: usize = 64;

type Given = (Position, Known);

/// Says why no layout fits what a solver has seen. It has taken no step.
pub fn explain(seen: &SolverBuf) -> String {
    let given: Vec<_> = seen.squares().filter(|&(_, known)| known != Known::Undecided).collect();
    let squares = conflict(seen, &given);
    let names: Vec<_> = squares.iter().map(|(position, _)| format!("{position:?}")).collect();
    let are_clues = squares.iter().all(|(_, known)| matches!(known, Known::Open(_)));
    match &names[..] {
        [] => "no layout with that number of mines fits the clues".into(),
        [only] => format!("the clue at {only} has too few squares for its mines"),
        [others @ .., last] => {
            let what = if are_clues { "clues" } else { "clues and known squares" };
            format!("the {what} at {} and {last} conflict", others.join(", "))
        }
    }
}

/// Some squares that conflict and all take part, or none if only the number of mines is at fault.
fn conflict(seen: &SolverBuf, given: &[Given]) -> Vec<Given> {
    let conflicts = |some: &[Given]| {
        let mut solver = SolverBuf::for_paper(seen.size()).expect("a `Vec` can have any size");
        for &(position, known) in some {
            match known {
                Known::Open(clue) => solver.reveal(position, clue),
                Known::Decided(verdict) => solver.mark(position, verdict),
                Known::Undecided => Ok(()),
            }
            .expect("it has the same size");
        }
        solver.solve() == Ok(Solutions::None)
    };
    // The square that completes a conflict is in it, and the rest is most likely near that.
    let shortest = |some: &[Given]| {
        let lens: Vec<_> = (1..=some.len()).collect();
        some.get(..=lens.partition_point(|&len| !conflicts(&some[..len]))).map(<[_]>::to_vec)
    };
    let Some(mut kept) = shortest(given) else { return Vec::new() };
    let ((row, col), _) = kept[kept.len() - 1];
    kept.sort_by_key(|&(other, _)| other.0.abs_diff(row).max(other.1.abs_diff(col)));
    kept = shortest(&kept).unwrap_or(kept);
    for index in (0..kept.len()).rev().take(MOST_TO_TRIM) {
        let others = [&kept[..index], &kept[index + 1..]].concat();
        if conflicts(&others) {
            kept = others;
        }
    }
    kept.sort_by_key(|&(position, _)| position);
    kept
}
