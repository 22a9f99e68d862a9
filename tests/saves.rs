//! Saves, moves as values, and complete reasoning in lent memory.

mod common;

use std::collections::{BTreeSet, HashSet};

use common::Dice;
use const_minefield::{
    ArrayGame, BoardBuf, Difficulty, Error, Game, GameBuf, HintError, Minefield, Move, MoveError,
    Options, PuzzleBuf, SaveError, Size, Square, State, parse_minefield, puzzle,
};

const KINDS: [fn((usize, usize)) -> Move; 3] = [Move::Open, Move::Flag, Move::Chord];

fn bytes(game: &GameBuf) -> Vec<u8> {
    game.save(&mut vec![0xAA; game.size().save_len()]).unwrap().to_vec()
}

/// The manual's format, written plainly.
fn by_the_manual(rows: u8, cols: u8, squares: &[u8]) -> Vec<u8> {
    let bits: Vec<_> =
        squares.iter().flat_map(|square| [0, 1, 2].map(|bit| square >> bit & 1)).collect();
    let mut save = vec![b'M', b'S', b'V', 1, rows, cols];
    save.extend(bits.chunks(8).map(|eight| eight.iter().rfold(0, |byte, bit| 2 * byte + bit)));
    save.extend(crc32fast::hash(&save).to_le_bytes());
    save
}

#[test]
fn every_state_of_random_games_is_restored_and_changes_are_exact() {
    let (mut dice, mut endings) = (Dice::new(1), HashSet::new());
    for seed in 0..600 {
        let (rows, cols) =
            (1 + dice.below(9), if seed % 50 == 0 { 130 } else { 2 + dice.below(9) });
        let options = Options::new(rows, cols).density(1, 7);
        let mut game = Game::new(BoardBuf::generate(&options, seed).unwrap());
        let mut other = Game::new(BoardBuf::generate(&options, !seed).unwrap());
        assert_eq!(other.changes().count(), rows * cols);
        for _ in 0..60 {
            let played =
                KINDS[[0, 1, 1, 1, 2, 2][dice.below(6)]]((dice.below(rows), dice.below(cols)));
            let (before, mut copy): (BTreeSet<_>, _) =
                (other.squares().map(|pair| format!("{pair:?}")).collect(), other.clone());
            let outcome = game.play(played);
            other.restore(&bytes(&game)).unwrap();
            let differing: Vec<_> =
                game.squares().filter(|pair| !before.contains(&format!("{pair:?}"))).collect();
            assert_eq!(other.changes().collect::<Vec<_>>(), differing);
            assert_eq!(
                (&other, other.state(), other.mines_left()),
                (&game, game.state(), game.mines_left())
            );
            // A restored game plays on as the first one does.
            if copy.board() == game.board() && before.len() > usize::from(seed == 0) {
                assert_eq!((copy.play(played), &copy), (outcome, &game));
            }
        }
        endings.insert(game.state());
    }
    assert_eq!(endings.len(), 3);
}

#[test]
fn exactly_the_reachable_states_are_restored() {
    for (rows, cols) in [(1, 1), (1, 4), (2, 2), (2, 3)] {
        let size = Size::new(rows, cols).unwrap();
        let digits = |code: usize, base: usize| {
            (0..size.area() as u32).map(move |at| (code / base.pow(at) % base) as u8)
        };
        let mut reached = HashSet::new();
        for layout in 0..1 << size.area() {
            let mines = size.positions().zip(digits(layout, 2)).filter(|&(_, mine)| mine == 1);
            let mut waiting = vec![Game::new(
                BoardBuf::from_mines(size, mines.map(|(square, _)| square)).unwrap(),
            )];
            while let Some(game) = waiting.pop() {
                if reached.insert(bytes(&game)) {
                    for played in size.positions().flat_map(|square| KINDS.map(|kind| kind(square)))
                    {
                        let mut next = game.clone();
                        waiting.extend(next.play(played).ok().map(|_| next));
                    }
                }
            }
        }
        for code in 0..6_usize.pow(size.area() as u32) {
            let save = by_the_manual(rows as u8, cols as u8, &digits(code, 6).collect::<Vec<_>>());
            let expected =
                if reached.remove(&save) { Ok(save.clone()) } else { Err(SaveError::Impossible) };
            assert_eq!(GameBuf::from_save(&save).map(|game| bytes(&game)), expected);
        }
        assert!(reached.is_empty());
    }
    for squares in [[6, 6, 1], [7, 0, 0]] {
        assert_eq!(GameBuf::from_save(&by_the_manual(1, 3, &squares)), Err(SaveError::Impossible));
    }
    assert_eq!(GameBuf::from_save(&by_the_manual(1, 2, &[6, 1])).unwrap().state(), State::Won);
}

#[test]
fn a_long_side_takes_seven_bits_to_a_byte() {
    let sides: [(_, &[u8]); 3] = [(127, &[0x7F]), (128, &[0x80, 1]), (16_384, &[0x80, 0x80, 1])];
    for (cols, side) in sides {
        let game = Game::new(BoardBuf::generate(&Options::new(1, cols), 1).unwrap());
        assert!(bytes(&game)[5..].starts_with(side));
        assert_eq!(GameBuf::from_save(&bytes(&game)), Ok(game));
    }
}

#[test]
fn a_bad_save_is_an_error_and_changes_nothing() {
    let save = bytes(&Game::from_puzzle(PuzzleBuf::generate(&Options::EXPERT, 1).unwrap()));
    assert_eq!((save.len(), ArrayGame::<16, 30>::SAVE_LEN), (190, 190));
    let untouched = Game::from_puzzle(puzzle!(16, 30, 2, mines = 99));
    let mut game = untouched.clone();
    game.changes().for_each(drop);
    assert_eq!(game.save(&mut [0; 189]), Err(SaveError::BufferTooSmall));
    for len in 0..save.len() {
        assert_eq!(game.restore(&save[..len]), Err(SaveError::CutShort));
    }
    for bit in 0..8 * save.len() {
        let mut flipped = [&save[..], &[0xFF; 4000]].concat();
        flipped[bit / 8] ^= 1 << (bit % 8);
        let error = game.restore(&flipped).unwrap_err();
        match bit / 8 {
            0..3 => assert_eq!(error, SaveError::NotASave),
            3 => assert_eq!(error, SaveError::UnknownVersion),
            4 | 5 => assert!(matches!(error, SaveError::Damaged | SaveError::CutShort)),
            _ => assert_eq!(error, SaveError::Damaged),
        }
    }
    assert_eq!([0, 0xFF].map(|blank| game.restore(&[blank; 192])), [Err(SaveError::NotASave); 2]);
    for sides in [&[0xFF; 9][..], &[0x81, 0x80, 0x80, 0x80, 0x10, 1], &[0, 1]] {
        assert!(game.restore(&[b"MSV\x01", sides, &[0; 99]].concat()).is_err());
    }
    let turned = by_the_manual(30, 16, &[0; 480]);
    assert_eq!(game.restore(&turned), Err(SaveError::OtherSize));
    assert_eq!(ArrayGame::<16, 30>::from_save(&turned), Err(SaveError::OtherSize));
    assert_eq!((game.changes().count(), &game), (0, &untouched));
    assert_eq!(game.restore(&[&save[..], &[0xFF; 66]].concat()), Ok(()));
}

#[test]
fn a_puzzle_restarts_with_its_start_open_even_after_a_restore() {
    let puzzle = PuzzleBuf::generate(&Options::BEGINNER.start((1, 7)), 3).unwrap();
    let fresh = Game::from_puzzle(puzzle.clone());
    let mut game = fresh.clone();
    game.open(puzzle.board().mines().next().unwrap()).unwrap();
    let mut game = GameBuf::from_save(&bytes(&game)).unwrap();
    game.restart_puzzle();
    assert_eq!((game.changes().count(), game.start(), &game), (81, Some((1, 7)), &fresh));
    game.restart();
    game.restart_puzzle();
    assert!(game.start().is_none() && game.squares().all(|(_, square)| square == Square::Hidden));
    game.deal(&Options::BEGINNER, 1, (2, 3)).unwrap();
    assert_eq!(game.start(), Some((2, 3)));
}

#[test]
fn moves_are_printed_and_parsed() {
    for played in KINDS.map(|kind| kind((12, 0))) {
        assert_eq!(played.to_string().parse(), Ok(played));
    }
    let typed = [" 3 4", "O (3, 4)", "F3,4", "Chord\t3 , 4\n"].map(|text| text.parse().unwrap());
    assert_eq!([0, 0, 1, 2].map(|kind| KINDS[kind]((3, 4))), typed);
    for text in ["", "open", "fl 3,4", "3,4,5", "é 1,1", "3.0,4", "open 3,"] {
        assert_eq!(text.parse::<Move>(), Err(MoveError::NotAMove), "{text}");
    }
    assert_eq!(
        ["-1,2", "1,99999999999999999999"].map(str::parse::<Move>),
        [Err(MoveError::OffBoard); 2]
    );
}

#[test]
fn games_and_moves_pass_through_serde() {
    let mut game = Game::new(parse_minefield!("*..\n..*"));
    game.play(serde_json::from_str(r#"{"flag":[0,1]}"#).unwrap()).unwrap();
    let json = serde_json::to_string(&game).unwrap();
    assert_eq!(serde_json::from_str::<GameBuf>(&json).unwrap(), game);
    let error = serde_json::from_str::<ArrayGame<3, 2>>(&json).unwrap_err();
    assert!(error.to_string().contains("another size"));
}

/// The game after following hints for as long as there are any.
fn follow_hints(puzzle: &PuzzleBuf, scratch: &mut [u8]) -> HintError {
    let mut game = Game::from_puzzle(puzzle.clone());
    loop {
        match game.hint_in(scratch) {
            Ok(hint) => {
                assert!(hint.squares().all(|square| puzzle.board()[square] >= 0));
                assert_ne!(game.open(hint.square()).unwrap(), State::Lost);
            }
            Err(error) => return error,
        }
    }
}

#[test]
fn four_kilobytes_deal_grade_and_finish_hard_puzzles() {
    let (hard, scratch) = (Options::EXPERT.difficulty(Difficulty::Hard), &mut [0; 4096]);
    for (options, seed) in (0..25).map(|seed| (hard, seed)) {
        let puzzle = PuzzleBuf::generate(&options, seed).unwrap();
        let mut game = Game::new(Minefield::<16, 30>::default());
        game.deal_puzzle_in(&options, seed, puzzle.start(), scratch).unwrap();
        assert_eq!(game, Game::from_puzzle(puzzle.clone()));
        assert_eq!(
            puzzle.board().grade_in(puzzle.start(), scratch),
            puzzle.board().grade(puzzle.start())
        );
        assert_eq!(follow_hints(&puzzle, scratch), HintError::GameOver);
    }
}

/// These seeds have parts whose diagrams do not fit, so each lent size takes another path.
#[test]
fn less_memory_gives_the_same_stalls_and_hints() {
    for seed in [57, 62, 88, 110, 125] {
        let puzzle = PuzzleBuf::generate(&Options::EXPERT.deep(15..), seed).unwrap();
        let (board, start) = (puzzle.board(), puzzle.start());
        for len in (1024..=4096).step_by(256) {
            let stalls = board.stalls_in(start, &mut vec![0; len]);
            assert!(
                stalls == board.stalls(start)
                    || (len < 4096 && stalls == Err(Error::ScratchTooSmall))
            );
        }
        let (mut game, mut small, mut large) =
            (Game::from_puzzle(puzzle), [0; 4096], vec![0; 1 << 18]);
        while let Ok(hint) = game.hint_in(&mut large) {
            let other = game.hint_in(&mut small).unwrap();
            assert!(other.squares().eq(hint.squares()) && other.grounds() == hint.grounds());
            game.open(hint.square()).unwrap();
        }
        assert_eq!(game.state(), State::Won);
    }
}

#[test]
fn too_little_memory_is_an_error_and_never_another_answer() {
    let options = Options::INTERMEDIATE.deep(2..);
    let puzzle = PuzzleBuf::generate(&options, 1).unwrap();
    let (mut endings, mut deals) = (HashSet::new(), HashSet::new());
    for len in (0..2400).step_by(61) {
        // Any alignment will do.
        let scratch = &mut vec![0xA5; len + 1][1..];
        endings.insert(follow_hints(&puzzle, scratch));
        let mut game = Game::new(Minefield::<16, 16>::default());
        let result = game.deal_puzzle_in(&options, 1, puzzle.start(), scratch);
        assert_eq!(
            result.map(|_| game.board() == *puzzle.board()),
            result.map(|_| true).or(Err(Error::ScratchTooSmall))
        );
        deals.insert(result.is_ok());
    }
    assert_eq!(
        (endings, deals.len()),
        ([HintError::GameOver, HintError::ScratchTooSmall].into(), 2)
    );
}
