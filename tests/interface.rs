//! Boards, puzzles, packs, games and solvers reach the user's own types, and one another.

#![deny(warnings)]

use std::fmt::Debug;

use const_minefield::format::{Format, Record};
use const_minefield::{
    ArrayGame, ArraySolver, Board, BoardBuf, BoardRef, Difficulty, Error, Game, GameBuf, Grade,
    LevelRef, Minefield, Options, PackRef, Position, Puzzle, PuzzleBuf, PuzzleRef, Size, Square,
    State, Storage, Stuck, Verdict, pack, parse_minefield, puzzle,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

static SAMPLE: Minefield<2, 3> = parse_minefield!("*..\n..*");
const MINES: [[bool; 3]; 2] = [[true, false, false], [false, false, true]];

pack! {
    static SMALL = (5, 9, 9, 1, mines = 10, no_guess);
    static WIDE = (3, 4, 20, 1, mines = 7);
}

#[test]
fn queries_are_const() {
    const VIEW: BoardRef<'static> = SAMPLE.view();
    const BOARD: (usize, Option<i8>, usize) =
        (SAMPLE.size().area(), SAMPLE.get((0, 1)), VIEW.mine_count());
    const LEVEL: Puzzle<9, 9> = SMALL.get(2).unwrap().puzzle().unwrap();
    const CHECKED: [bool; 2] =
        [Minefield::from_array([[-1, 1]]).is_ok(), Minefield::from_array([[-1, 0]]).is_ok()];
    fn generic<S: Storage>(board: &Board<S>) -> (usize, Option<i8>, usize) {
        (board.size().area(), board.get((0, 1)), board.mine_count())
    }
    assert_eq!([BOARD, generic(&SAMPLE)], [(6, Some(2), 2); 2]);
    assert_eq!((LEVEL, CHECKED), (puzzle!(9, 9, 3, mines = 10), [true, false]));
}

#[test]
fn boards_go_to_and_from_other_types() {
    let size = Size::new(2, 3).unwrap();
    let nested = SAMPLE.view().map(|square| square);
    let boards = [
        Minefield::from_bools(MINES).into(),
        BoardBuf::from_fn(size, |(row, col)| MINES[row][col]).unwrap(),
        nested.try_into().unwrap(),
        MINES.map(Vec::from).to_vec().try_into().unwrap(),
        SAMPLE.view().into(),
    ];
    assert!(boards.into_iter().all(|board| Minefield::<2, 3>::try_from(board) == Ok(SAMPLE)));
    assert_eq!(SAMPLE.map(|square| square < 0), MINES);
    assert_eq!(
        (SAMPLE.as_ref(), SAMPLE.squares().nth(4)),
        (&[-1, 2, 1, 1, 2, -1][..], Some(((1, 1), 2)))
    );
    assert_eq!([[-1, 2, 1], [1, 2, -1]], SAMPLE);
    assert_eq!(
        BoardBuf::try_from(vec![vec![0_i8, 0], vec![0]]),
        Err(Error::Ragged { row: 1, expected: 2, found: 1 })
    );
    assert!(matches!(BoardBuf::try_from(vec![vec![1_i8]]), Err(Error::WrongClue { .. })));
    assert!(matches!(Minefield::<3, 2>::try_from(SAMPLE.view()), Err(Error::WrongSize { .. })));
}

#[test]
fn packs_of_mixed_sizes_share_a_table() {
    static CAMPAIGN: [PackRef<'static>; 2] = [SMALL.view(), WIDE.view()];
    let levels: Vec<_> = CAMPAIGN.iter().flatten().collect();
    let buffer = &mut [0; 81];
    assert_eq!(
        levels.iter().map(LevelRef::mine_count).collect::<Vec<_>>(),
        [10, 10, 10, 10, 10, 7, 7, 7]
    );
    assert_eq!(levels[4].puzzle_in(buffer).unwrap(), puzzle!(9, 9, 5, mines = 10));
    assert_eq!(levels[5].puzzle_in(buffer), Err(Error::OtherKindOfLevel));
    assert!(SMALL.iter().rev().eq([4, 3, 2, 1, 0].map(|index| levels[index])));
    let mut rest = SMALL.into_iter();
    assert_eq!(
        (rest.nth(1), rest.nth_back(1), rest.clone().count()),
        (SMALL.get(1), SMALL.get(3), 1)
    );
    assert_eq!((rest.clone().last(), rest.nth(usize::MAX)), (SMALL.get(2), None));
    assert_ne!(SMALL, pack!(5, 9, 9, 2, mines = 10, no_guess));
}

#[test]
fn a_game_shows_itself_and_gives_its_board_back() {
    let mut game: ArrayGame<2, 3> = Game::new(SAMPLE);
    let fresh = game.clone();
    game.open((0, 1)).unwrap();
    game.toggle_flag((1, 2)).unwrap();
    assert_eq!(game.to_string(), "  .  2  .\n  .  .  F");
    assert_eq!(format!("{game:?}"), format!("Game 2x3 (Playing, 1 mines left) [\n{game}\n]"));
    let mut drawn: GameBuf = game.try_copy().unwrap();
    assert_eq!(drawn.changes().count(), 6);
    assert!(drawn == game && game != fresh && game.view() == game.copy_in(&mut [0; 6]).unwrap());
    game.open((0, 0)).unwrap();
    assert_eq!(game.to_string(), "  X  2  .\n  .  .  #");
    assert!(
        game.board() == SAMPLE
            && game.board_in(&mut [0; 9]).unwrap() == SAMPLE
            && game.into_board() == SAMPLE
    );
}

#[test]
fn a_borrowed_puzzle_starts_a_game() {
    static VIEW: PuzzleRef<'static> = puzzle!(9, 9, 1, mines = 10).view();
    let (buffer, owned) = (&mut [0; 81], Puzzle::<9, 9>::try_from(VIEW).unwrap());
    assert_eq!(
        Game::from_puzzle(VIEW.copy_in(buffer).unwrap()),
        Game::from_puzzle(PuzzleBuf::from(owned))
    );
    let solver: ArraySolver<9, 9> = Game::from_puzzle(owned).solver();
    assert!(solver.copy_in(buffer).unwrap().squares().eq(solver.squares()));
}

#[test]
fn one_value_decides_between_a_board_and_a_puzzle() {
    let made = |options: Options| Record::generate(&options, 7).unwrap();
    assert_eq!(made(Options::EXPERT).board, BoardBuf::generate(&Options::EXPERT, 7).unwrap());
    assert_eq!(&made(Options::EXPERT.no_guess()).board, puzzle!(16, 30, 7, mines = 99).board());
    assert_eq!(made(Options::EXPERT.difficulty(Difficulty::Easy)).start, Some((8, 15)));
    assert_eq!(Options::new(9, 9).no_guess().check(), Err(Error::PuzzleNeedsMines));
    assert_eq!(BoardBuf::generate(&Options::EXPERT.no_guess(), 7), Err(Error::NotAPlainBoard));
}

#[test]
fn a_walkthrough_wins_or_says_why_not() {
    let puzzle = puzzle!(16, 30, 7, mines = 99, difficulty = hard);
    let mut steps = puzzle.board().walkthrough(puzzle.start()).unwrap();
    assert!(steps.by_ref().all(|step| step.is_ok()) && steps.game().state() == State::Won);
    let mut steps = parse_minefield!("..*\n...").walkthrough((0, 0)).unwrap();
    assert_eq!(steps.by_ref().last(), Some(Err(Stuck::GuessNeeded)));
    assert_eq!(steps.game().solver().safest_guess(), Ok(Some(((0, 2), 0.5))));
}

#[track_caller]
fn assert_stored_as<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T, json: &str) {
    assert_eq!(serde_json::to_string(value).unwrap(), json);
    assert_eq!(&serde_json::from_str::<T>(json).unwrap(), value);
}

#[test]
fn serde_stores_the_small_types_and_proves_puzzles_again() {
    let values = (
        Grade::Solvable(Difficulty::Hard),
        State::Won,
        Square::Open(2),
        Verdict::Mine,
        Format::Csv,
    );
    assert_stored_as(&values, r#"[{"solvable":"hard"},"won",{"open":2},"mine","csv"]"#);
    assert_stored_as(&SAMPLE.size(), r#"{"rows":2,"cols":3}"#);
    assert!(serde_json::from_str::<Size>(r#"{"rows":0,"cols":3}"#).is_err());

    let options = Options::EXPERT.start((1, 2)).no_guess();
    assert_eq!(
        serde_json::from_str::<Options>(&serde_json::to_string(&options).unwrap()).unwrap(),
        options
    );
    assert_eq!(
        serde_json::from_str::<Options>(r#"{"rows":9,"cols":9,"mines":10}"#).unwrap(),
        Options::BEGINNER
    );
    assert!(serde_json::from_str::<Options>(r#"{"rows":9,"cols":9,"bombs":10}"#).is_err());

    let start: Position = (0, 0);
    let puzzle = Puzzle::new(parse_minefield!("..*"), start).unwrap();
    assert_stored_as(&puzzle, r#"{"start":[0,0],"cells":[[0,1,-1]]}"#);
    let guess = serde_json::from_str::<PuzzleBuf>(r#"{"start":[0,1],"cells":[[0,1,-1]]}"#);
    assert!(guess.unwrap_err().to_string().contains("logic alone cannot finish"));
}

#[test]
fn names_are_read_back() {
    assert!(Format::ALL.iter().all(|format| format.to_string().parse() == Ok(*format)));
    assert!(
        Format::ALL.iter().all(|format| Error::UnknownFormat.to_string().contains(format.name()))
    );
    assert_eq!(
        ["Hard", "evil"].map(str::parse),
        [Ok(Difficulty::Hard), Err(Error::UnknownDifficulty)]
    );
}
