//! The stalls of paper puzzles, those made to order, and books.

mod common;

use std::collections::{BTreeMap, BTreeSet};

use common::neighbors;
use common::player::{Need, by_rules, layouts};
use const_minefield::format::{Format, Record, read_papers, write};
use const_minefield::{
    Difficulty, Error, Missed, Options, Paper, PaperBuf, PaperMut, Position, Stall, Stalls,
    Verdict, pack, paper,
};

/// What some clues settle together, by trying every layout of their squares.
fn settled_by(group: &[Need]) -> BTreeMap<Position, bool> {
    let squares: BTreeSet<_> = group.iter().flat_map(|(_, squares)| squares.clone()).collect();
    let mut seen = BTreeSet::new();
    let visit = &mut |layout: &BTreeMap<_, _>| seen.extend(layout.clone());
    layouts(group, &Vec::from_iter(squares), &mut BTreeMap::new(), visit);
    seen.iter().filter(|&&(square, is_mine)| !seen.contains(&(square, !is_mine))).copied().collect()
}

/// The stalls, straight from their definition, and whether three clues were always enough.
fn plain_stalls(puzzle: &PaperBuf) -> (Stalls, bool) {
    let (size, mut stalls) = (puzzle.size(), Stalls::default());
    let mut known: BTreeMap<_, _> = puzzle.clues().map(|(square, _)| (square, false)).collect();
    while known.len() < size.area() {
        let need = |(square, clue): (Position, i8)| {
            let mut around = BTreeSet::from_iter(neighbors(size.rows(), size.cols(), square));
            let mines = around.iter().filter(|other| known.get(other) == Some(&true)).count();
            around.retain(|other| !known.contains_key(other));
            (i32::from(clue) - mines as i32, around)
        };
        let needs: Vec<_> = puzzle.clues().map(need).filter(|need| !need.1.is_empty()).collect();
        let by_groups = |len: u32| -> BTreeMap<_, _> {
            let choice = |code: usize| {
                (0..len)
                    .map(|digit| code / needs.len().pow(digit) % needs.len())
                    .collect::<Vec<_>>()
            };
            let choices = (0..needs.len().pow(len))
                .map(choice)
                .filter(|choice| choice.is_sorted_by(|a, b| a < b));
            let groups = choices
                .map(|choice| choice.iter().map(|&index| needs[index].clone()).collect::<Vec<_>>());
            // A clue that touches no other adds nothing, and has many layouts.
            let is_linked = |group: &Vec<Need>| {
                group.iter().all(|a| group.iter().filter(|b| !a.1.is_disjoint(&b.1)).count() > 1)
            };
            groups.filter(is_linked).flat_map(|group| settled_by(&group)).collect()
        };
        let mut found = by_rules(&needs, Difficulty::Easy);
        for (len, count) in [(2, &mut stalls.pair), (3, &mut stalls.deep)] {
            if found.is_empty() {
                found = by_groups(len);
                *count += u32::from(!found.is_empty());
            }
        }
        if found.is_empty() {
            return (Stalls { deep: stalls.deep + 1, ..stalls }, false);
        }
        known.extend(found);
    }
    (stalls, true)
}

#[test]
fn stalls_and_steps_match_a_twin_that_tries_every_group() {
    let mut kinds = BTreeSet::new();
    for (rows, cols, mines) in [(6, 6, 9), (5, 13, 17), (9, 7, 16), (10, 10, 25)] {
        for (difficulty, seed) in
            Difficulty::ALL.into_iter().flat_map(|kind| (0..10).map(move |seed| (kind, seed)))
        {
            let options = Options::new(rows, cols).mines(mines).difficulty(difficulty);
            let puzzle = PaperBuf::generate(&options, seed).unwrap();
            let (stalls, are_three_enough) = plain_stalls(&puzzle);
            assert_eq!(
                (puzzle.stalls(), stalls.difficulty()),
                (Ok(stalls), difficulty),
                "{puzzle:?}"
            );
            kinds.insert((difficulty, are_three_enough));

            let mut solver = read_papers(puzzle.to_string().as_bytes()).next().unwrap().unwrap();
            let steps: Vec<_> = solver.paper_steps().collect();
            let count = |kind| steps.iter().filter(|step| step.stall == Some(kind)).count() as u32;
            assert_eq!((count(Stall::Pair), count(Stall::Deep)), (stalls.pair, stalls.deep));
            let mut decided = puzzle.clues().count();
            for step in steps.iter().map(|step| &step.deduction) {
                assert!(step.reason().clues().len() <= 3 || !are_three_enough);
                let is_mine = step.verdict() == Verdict::Mine;
                assert!(
                    step.squares().iter().all(|&square| (puzzle.solution()[square] < 0) == is_mine)
                );
                decided += step.squares().len();
            }
            assert_eq!(decided, rows * cols);
        }
    }
    assert_eq!(kinds.len(), 4);
}

#[test]
fn a_pair_names_first_the_clue_that_lacks_more() {
    let mut solver = read_papers(b"...\n121").next().unwrap().unwrap();
    let steps: Vec<_> =
        solver.paper_steps().filter(|step| step.deduction.reason().clues().len() == 2).collect();
    assert_eq!(steps.len(), 2);
    assert!(steps.iter().all(|step| step.deduction.reason().clues()[0] == (1, 1)));
}

#[test]
fn an_order_is_met_exactly_with_few_clues() {
    let (small, wide) = (Options::new(10, 10).mines(25), Options::new(6, 11).mines(15));
    let by_pairs = (0..=12).map(|rating| small.rating(rating));
    let others = [
        small.deep(4..),
        small.rating(9).deep(1),
        wide.rating(2..=3),
        wide.rating(5).difficulty(Difficulty::Hard),
    ];
    for (options, seed) in by_pairs.chain(others).zip(0..) {
        let puzzle = PaperBuf::generate(&options, seed).unwrap();
        let (stalls, are_three_enough) = plain_stalls(&puzzle);
        assert!(are_three_enough && 5 * puzzle.clues().count() <= 2 * puzzle.size().area());
        assert!(options.rating.is_none_or(|rating| rating.contains(stalls.rating())), "{puzzle:?}");
        assert!(options.deep.is_none_or(|deep| deep.contains(stalls.deep)));
        assert_eq!(stalls.deep > 0, options.deep.is_some() || options.difficulty.is_some());
        assert_eq!(
            (puzzle.difficulty(), Some(puzzle.solution().mine_count())),
            (stalls.difficulty(), options.mines)
        );
        let solver = read_papers(puzzle.to_string().as_bytes()).next().unwrap().unwrap();
        assert_eq!(PaperBuf::try_from(solver).unwrap().solution(), puzzle.solution());
    }
}

#[test]
fn macros_packs_and_the_runtime_agree() {
    pack! { static BOOK = (4, 8, 8, 7, mines = 15, paper, rating = 0..=6, rising); }
    let options = Options::new(8, 8).mines(15);
    for (index, level) in (0..).zip(BOOK.iter()) {
        assert_eq!(level.rating(), Some(2 * index));
        assert_eq!(
            level.paper(),
            Paper::generate(&options.rating(2 * index), 7 + u64::from(index)).ok()
        );
    }
    let made = paper!(8, 8, 1, mines = 15, deep = 2);
    assert_eq!(PaperMut::generate_in(&options.deep(2), 1, &mut [0; 128]).unwrap(), made);
}

#[test]
fn a_bad_order_names_its_cause() {
    let (error, small) =
        (|options| PaperBuf::generate(&options, 1).unwrap_err(), Options::new(6, 6).mines(9));
    assert!(matches!(
        error(small.rating(30)),
        Error::OutOfReach { missed: Missed::HigherRating, .. }
    ));
    assert!(matches!(error(small.deep(12)), Error::OutOfReach { missed: Missed::MoreDeep, .. }));
    assert_eq!(error(small.rating(3).difficulty(Difficulty::Hard)), Error::StallsConflict);
    assert_eq!(error(small.bbbv(9)), Error::PaperConflict);
    assert_eq!(error(Options::new(50, 51).mines(600).rating(1)), Error::PaperTooLarge);
}

#[test]
fn a_book_holds_mixed_sizes_and_its_title_stays_text() {
    let puzzle = |side| {
        Record::generate(&Options::new(side, side).mines(side).paper().rating(2), 1).unwrap()
    };
    let (records, mut file) = ([puzzle(6), puzzle(9)], Vec::new());
    assert!(write(&mut file, Format::Svg, "", &records).is_err() && file.is_empty());
    write(&mut file, Format::Html, "</title><script>&", &records).unwrap();
    let book = String::from_utf8(file).unwrap();
    assert!(book.contains("&lt;/title&gt;&lt;script&gt;&amp;") && !book.contains("<script"));
    let (front, back) = book.split_once("Answers").unwrap();
    assert_eq!((front.matches("rating 2").count(), front.matches("<use").count()), (2, 0));
    assert_eq!((back.matches("<figure>").count(), back.matches("<use").count()), (2, 6 + 9));
}
