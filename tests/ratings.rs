//! Stalls match a plain twin, and puzzles made to order meet the order.

mod common;

use common::Dice;
use common::player::Player;
use const_minefield::{
    BoardBuf, Bounds, Difficulty, Error, Grade, Options, PuzzleBuf, Stall, Stalls,
};

fn sized(rows: usize, cols: usize, mines: usize) -> Options {
    Options::new(rows, cols).mines(mines)
}

#[test]
fn stalls_match_a_plain_twin_that_tries_every_layout() {
    let (mut dice, mut seen) = (Dice::new(1), [0; 3]);
    for seed in 0..2500 {
        let (rows, cols) = (3 + dice.below(7), 3 + dice.below(8));
        let start = (dice.below(rows), dice.below(cols));
        let board =
            BoardBuf::generate(&Options::new(rows, cols).density(19, 100).start(start), seed)
                .unwrap();
        let stalls = board.stalls(start).unwrap();
        assert_eq!(stalls, Player::stalls(&board, start), "{board:?} from {start:?}");
        assert_eq!(board.stalls_in(start, &mut [0; 4096]), Ok(stalls));
        assert_eq!(
            board.grade(start).unwrap(),
            stalls.map_or(Grade::NeedsGuess, |stalls| Grade::Solvable(stalls.difficulty()))
        );
        let Some(Stalls { pair, deep, count }) = stalls else { continue };
        let steps: Vec<_> = board.walkthrough(start).unwrap().map(Result::unwrap).collect();
        let marked = |kind| steps.iter().filter(|step| step.stall == Some(kind)).count() as u32;
        assert_eq!([Stall::Pair, Stall::Deep, Stall::Count].map(marked), [pair, deep, count]);
        seen = [seen[0] + pair, seen[1] + deep, seen[2] + count];
    }
    assert!(seen.iter().all(|&stalls| stalls > 15), "{seen:?}");
}

#[track_caller]
fn assert_as_ordered(options: Options, seed: u64, measure: fn(&PuzzleBuf) -> Option<Stalls>) {
    let puzzle = PuzzleBuf::generate(&options, seed)
        .unwrap_or_else(|error| panic!("{options:?}, {seed}: {error}"));
    let (stalls, bbbv) = (measure(&puzzle).unwrap(), puzzle.board().clicks().unwrap().bbbv as u32);
    let allows = |bounds: Option<Bounds>, value| {
        bounds.is_none_or(|bounds| bounds.low <= value && value <= bounds.high)
    };
    let rating = stalls.pair + 4 * stalls.deep + stalls.count;
    assert!(
        allows(options.rating, rating)
            && allows(options.deep, stalls.deep)
            && allows(options.bbbv, bbbv)
            && bbbv > 1,
        "{options:?}"
    );
    assert_eq!((puzzle.rating(), puzzle.difficulty()), (Some(rating), stalls.difficulty()));
    assert_eq!(
        (Some(puzzle.board().mine_count()), puzzle.board()[options.puzzle_start()]),
        (options.mines, 0)
    );
    match options.difficulty {
        Some(difficulty) => assert_eq!(puzzle.difficulty(), difficulty),
        None => assert!(options.deep.is_some() || puzzle.difficulty() < Difficulty::Hard),
    }
}

#[test]
fn puzzles_made_to_order_pass_the_plain_twin() {
    let (beginner, intermediate) = (Options::BEGINNER, Options::INTERMEDIATE);
    let cases = [
        (beginner.rating(8), 10),
        (beginner.rating(0).bbbv(20..), 10),
        (beginner.deep(1).start((8, 0)), 10),
        (beginner.rating(1).difficulty(Difficulty::Hard), 10),
        (beginner.rating(..).deep(0).difficulty(Difficulty::Hard), 10),
        (beginner.bbbv(..9).difficulty(Difficulty::Medium), 10),
        (sized(5, 5, 3).rating(..=1), 100),
        (sized(5, 5, 2).rating(0), 100),
        (sized(3, 40, 20).rating(5..), 5),
        (intermediate.rating(20..=22).deep(2).bbbv(..=75), 2),
        (Options::EXPERT.rating(40), 1),
    ];
    for (options, seeds) in cases {
        for seed in 0..seeds {
            assert_as_ordered(options, seed, |puzzle| {
                Player::stalls(puzzle.board(), puzzle.start())
            });
        }
    }
}

#[test]
fn the_promised_orders_are_met() {
    let (expert, large) = (Options::EXPERT, sized(100, 100, 2000));
    let every_rating =
        |options: Options, most| (0..=most).map(move |rating| (options.rating(rating), 3));
    let cases = [
        (Options::INTERMEDIATE.deep(5..), 10),
        (expert.deep(15..), 3),
        (expert.bbbv(..=100), 30),
        (expert.bbbv(240..), 30),
        (sized(20, 30, 130).deep(20..), 2),
        (large.rating(300..), 2),
        (large.deep(10..), 3),
        (large.rating(3), 1),
        (large.bbbv(2500), 2),
        (large.bbbv(4200..).difficulty(Difficulty::Easy), 1),
    ];
    let ratings = every_rating(Options::BEGINNER, 8)
        .chain(every_rating(Options::INTERMEDIATE, 25))
        .chain(every_rating(expert, 50));
    for (options, seeds) in ratings.chain(cases) {
        for seed in 0..seeds {
            assert_as_ordered(options, seed, |puzzle| {
                puzzle.board().stalls(puzzle.start()).unwrap()
            });
        }
    }
}

#[test]
fn puzzles_of_two_seeds_are_unrelated() {
    let puzzle =
        |seed| PuzzleBuf::generate(&Options::EXPERT.rating(30), seed).unwrap().into_board();
    let shared = |seed| {
        puzzle(seed)
            .mines()
            .filter({
                let next = puzzle(seed + 1);
                move |&mine| next[mine] < 0
            })
            .count()
    };
    // By chance alone they would share 99 * 99 / 471 mines.
    assert!((0..20).map(shared).sum::<usize>() < 20 * 25);
}

#[test]
fn refusals_say_what_to_change() {
    let beginner = Options::BEGINNER;
    let cases = [
        (beginner.rating(0..0), Error::EmptyRange),
        (beginner.deep(Bounds { low: 2, high: 1 }), Error::EmptyRange),
        (beginner.bbbv(..=1), Error::WonAtOnce),
        (beginner.rating(1).difficulty(Difficulty::Easy), Error::StallsConflict),
        (beginner.rating(0).difficulty(Difficulty::Medium), Error::StallsConflict),
        (beginner.rating(0).difficulty(Difficulty::Hard), Error::StallsConflict),
        (beginner.deep(1..).difficulty(Difficulty::Medium), Error::StallsConflict),
        (beginner.rating(..=7).deep(2), Error::StallsConflict),
        (beginner.rising(), Error::RisingNeedsRange),
        (Options::new(9, 9).rating(1), Error::PuzzleNeedsMines),
        (
            sized(9, 9, 0).rating(1),
            Error::OutOfReach {
                missed: const_minefield::Missed::HigherRating,
                rating: 0,
                deep: 0,
                bbbv: 1,
            },
        ),
    ];
    for (options, error) in cases {
        assert_eq!(PuzzleBuf::generate(&options, 0), Err(error));
    }
    for options in [beginner.rating(u32::MAX), beginner.rating(60), beginner.deep(1000)] {
        assert!(matches!(
            PuzzleBuf::generate(&options, 0),
            Err(Error::OutOfReach { rating: 4..30, bbbv: 10..60, .. })
        ));
    }
}

#[test]
fn bounds_are_printed_and_parsed_as_rust_writes_them() {
    let cases =
        [("5", 5.into()), ("2..=9", (2..10).into()), ("3..", (3..).into()), ("..=7", (..8).into())];
    for (text, bounds) in cases {
        assert_eq!((text.parse::<Bounds>(), Bounds::to_string(&bounds)), (Ok(bounds), text.into()));
    }
    assert_eq!(
        [" 2 .. 10", "..", "..8"].map(str::parse),
        [Ok(Bounds::from(2..=9)), Ok((..).into()), Ok((..=7).into())]
    );
    assert!(
        ["", "1..=", "-1", "1...2", "1.5"]
            .iter()
            .all(|text| text.parse::<Bounds>() == Err(Error::NotARange))
    );
}

#[test]
fn low_exact_orders_outlast_an_unlucky_seed() {
    let orders = [
        (Options::new(100, 100).mines(1200).rating(5), 73, 5),
        (Options::INTERMEDIATE.rating(8).deep(2), 73, 8),
        (Options::EXPERT.rating(12).deep(3), 121, 12),
    ];
    for (options, seed, rating) in orders {
        let puzzle = PuzzleBuf::generate(&options, seed).unwrap();
        assert_eq!(puzzle.board().stalls(puzzle.start()).unwrap().unwrap().rating(), rating);
    }
}

#[test]
fn an_order_out_of_reach_names_what_was_missed() {
    let cases = [
        (Options::BEGINNER.rating(40), "allow a lower `rating`"),
        (Options::BEGINNER.deep(9), "allow fewer `deep` stalls"),
        (Options::BEGINNER.bbbv(70..), "allow a lower `bbbv`"),
        (Options::new(40, 40).mines(400).bbbv(2), "allow a higher `bbbv`"),
        (Options::new(16, 30).mines(150).deep(3).rating(12), "allow a higher `rating`"),
    ];
    for (options, advice) in cases {
        let message = PuzzleBuf::generate(&options, 1).unwrap_err().to_string();
        assert!(message.contains(advice), "{message}");
    }
}
