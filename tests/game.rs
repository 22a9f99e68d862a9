//! The game engine, against a plain model.

mod common;

use std::collections::BTreeSet;
use std::thread;

use common::Dice;
use const_minefield::{
    BoardBuf, Error, Game, MINE, Minefield, MoveError, Options, Position, PuzzleBuf, Size, Square,
    State, Verdict, parse_minefield,
};

struct Model {
    board: BoardBuf,
    open: BTreeSet<Position>,
    flags: BTreeSet<Position>,
}

impl Model {
    fn state(&self) -> State {
        if self.open.iter().any(|&square| self.board[square] == MINE) {
            State::Lost
        } else if self.open.len() + self.board.mine_count() == self.board.size().area() {
            State::Won
        } else {
            State::Playing
        }
    }

    fn view(&self) -> Vec<(Position, Square)> {
        let is_lost = self.state() == State::Lost;
        let look = |square| match (self.open.contains(&square), self.board[square]) {
            (true, MINE) => Square::Exploded,
            (true, clue) => Square::Open(clue),
            (false, MINE) if is_lost => Square::Mine,
            _ if self.flags.contains(&square) => Square::Flagged,
            _ => Square::Hidden,
        };
        self.board.size().positions().map(|square| (square, look(square))).collect()
    }

    fn uncover(&mut self, square: Position) {
        if !self.flags.contains(&square) && self.open.insert(square) && self.board[square] == 0 {
            self.board.neighbors(square).for_each(|neighbor| self.uncover(neighbor));
        }
    }

    /// 0 opens, 1 flags and 2 chords.
    fn play(&mut self, kind: usize, square: Position) -> Result<(), MoveError> {
        let hidden: Vec<_> =
            self.board.neighbors(square).filter(|other| !self.open.contains(other)).collect();
        let flags = hidden.iter().filter(|other| self.flags.contains(other)).count();
        match (kind, self.open.contains(&square)) {
            _ if self.state() != State::Playing => return Err(MoveError::GameOver),
            _ if self.board.get(square).is_none() => return Err(MoveError::OffBoard),
            (0 | 1, true) => return Err(MoveError::AlreadyOpen),
            (0, _) if self.flags.contains(&square) => return Err(MoveError::Flagged),
            (0, _) => self.uncover(square),
            (1, _) => self.flags = &self.flags ^ &BTreeSet::from([square]),
            (_, false) => return Err(MoveError::NotOpen),
            _ if flags == hidden.len() => return Err(MoveError::NothingToOpen),
            _ if flags as i8 != self.board[square] => return Err(MoveError::WrongFlagCount),
            _ => hidden.into_iter().for_each(|other| self.uncover(other)),
        }
        Ok(())
    }
}

#[test]
fn random_moves_match_the_model() {
    let (mut dice, mut outcomes) = (Dice::new(1), std::collections::HashSet::new());
    for _ in 0..1500 {
        let board = dice.board(9, 9, 25);
        let mut game = Game::new(board.clone());
        let mut model = Model { board, open: BTreeSet::new(), flags: BTreeSet::new() };
        for _ in 0..50 {
            let square = (dice.below(game.size().rows() + 1), dice.below(game.size().cols() + 1));
            // Mostly good moves, so that games last.
            let kind = if model.board.get(square) == Some(MINE) && dice.below(8) > 0 {
                1
            } else {
                dice.below(3)
            };
            let before = model.view();
            game.changes().for_each(drop);
            let result = match kind {
                0 => game.open(square).map(|state| assert_eq!(state, game.state())),
                1 => game.toggle_flag(square).map(|look| assert_eq!(Some(look), game.get(square))),
                _ => game.chord(square).map(|state| assert_eq!(state, game.state())),
            };
            assert_eq!(result, model.play(kind, square));
            assert_eq!((game.state(), game.squares().collect()), (model.state(), model.view()));
            assert_eq!(
                game.mines_left(),
                model.board.mine_count() as isize - model.flags.len() as isize
            );
            assert!(
                game.changes().eq(model.view().into_iter().filter(|look| !before.contains(look)))
            );
            outcomes.insert(result.map(|()| (kind, game.state())));
        }
        let notes = &mut [1; 81];
        let (lent, owned) = (game.solver_in(notes).unwrap(), game.solver());
        assert!(game.size().positions().all(|square| lent.get(square) == owned.get(square)));
        game.restart();
        assert!(game.changes().eq(Game::new(model.board.clone()).squares()));
        assert_eq!(game.mines_left(), model.board.mine_count() as isize);
    }
    // Seven refusals, a flag, and an opening and a chord that each go on, win and lose.
    assert_eq!(outcomes.len(), 14);
}

#[test]
fn a_large_area_opens_on_a_small_stack() {
    let size = Size::new(200, 200).unwrap();
    // Walls with gaps at alternate ends make one long winding area.
    let walls = size.positions().filter(|&(row, col)| {
        row % 4 == 3 && row < 199 && if row % 8 == 3 { col < 197 } else { col > 2 }
    });
    for board in [BoardBuf::from_mines(size, []), BoardBuf::from_mines(size, walls)] {
        let mut game = Game::new(board.unwrap());
        let player = thread::Builder::new()
            .stack_size(16 << 10)
            .spawn(move || (game.open((0, 0)), game.get((197, 100))));
        let (state, far_end) = player.unwrap().join().unwrap();
        assert_eq!((state, far_end), (Ok(State::Won), Some(Square::Open(0))));
    }
}

#[test]
fn flags_neither_win_nor_get_swept_away() {
    let mut game = Game::new(parse_minefield!("*."));
    game.toggle_flag((0, 0)).unwrap();
    assert_eq!((game.state(), game.open((0, 1))), (State::Playing, Ok(State::Won)));

    let mut game = Game::new(parse_minefield!("....*"));
    game.toggle_flag((0, 2)).unwrap();
    assert_eq!((game.open((0, 0)), game.get((0, 2))), (Ok(State::Playing), Some(Square::Flagged)));
    assert_eq!((game.toggle_flag((0, 2)), game.open((0, 2))), (Ok(Square::Hidden), Ok(State::Won)));
}

#[test]
fn a_game_takes_a_byte_per_square_and_seven_words() {
    assert_eq!(size_of::<Game<[[i8; 30]; 16]>>(), 480 + 7 * size_of::<usize>());
}

#[test]
fn the_first_move_lays_the_board_that_its_options_name() {
    let mut game = Game::new(Minefield::<9, 9>::default());
    for (seed, first) in (0..).zip(game.size().positions()) {
        for mines in [10, 72, 80] {
            let options =
                game.deal(&Options::new(9, 9).mines(mines).safe((8, 8)), seed, first).unwrap();
            let mut twin = Game::new(BoardBuf::generate(&options, seed).unwrap());
            twin.open(first).unwrap();
            assert!(game.changes().eq(twin.squares()));
            assert_eq!(
                (game.mine_count(), game.get(first) == Some(Square::Open(0))),
                (mines, mines < 80)
            );
        }
        let options = game.deal_puzzle(&Options::BEGINNER, seed, first).unwrap();
        let mut twin = Game::new(PuzzleBuf::generate(&options, seed).unwrap().into_board());
        twin.open(first).unwrap();
        assert!(game.squares().eq(twin.squares()));
    }
    let before: Vec<_> = game.squares().collect();
    assert!(matches!(game.deal(&Options::EXPERT, 0, (0, 0)), Err(Error::WrongSize { .. })));
    assert!(matches!(game.deal_puzzle(&Options::BEGINNER, 0, (9, 0)), Err(Error::OffBoard { .. })));
    assert!(game.squares().eq(before));

    let mut game = Game::new(Minefield::<2, 6>::default());
    assert_eq!(game.deal_puzzle(&Options::new(2, 6).mines(3), 0, (1, 3)), Err(Error::NoPuzzle));
    assert_eq!((game.mine_count(), game.get((1, 3))), (0, Some(Square::Hidden)));
}

#[test]
fn a_player_who_follows_only_hints_wins_every_puzzle() {
    for seed in 0..1000 {
        let mut options = [Options::BEGINNER, Options::INTERMEDIATE, Options::EXPERT][seed % 3];
        options.difficulty = const_minefield::Difficulty::ALL.get(seed % 4).copied();
        let puzzle = PuzzleBuf::generate(&options, seed as u64).unwrap();
        let mut game = Game::from_puzzle(puzzle);
        let mut solver = game.solver();
        while game.state() == State::Playing {
            solver.observe(&game).unwrap();
            let hint = solver.step().unwrap().unwrap();
            for &square in hint.squares().iter().filter(|_| hint.verdict() == Verdict::Safe) {
                game.open(square).ok();
            }
        }
        assert_eq!(game.state(), State::Won);
    }
}
