//! Problems, and the player's view.

mod common;

use std::collections::HashSet;

use common::neighbors;
use common::player::Player;
use const_minefield::format::{Format, Record, Side, Writer, read, write};
use const_minefield::{
    ArraySolver, Error, Game, Needs, Options, Problem, ProblemBuf, ProblemMut, SolverBuf, Verdict,
    parse_minefield, problem,
};

#[test]
fn kinds_and_keys_match_brute_force() {
    for plain in [Options::new(6, 6).mines(8), Options::new(5, 9).mines(10).start((0, 8))] {
        for (needs, seed) in
            Needs::ALL.into_iter().flat_map(|needs| (0..40).map(move |seed| (needs, seed)))
        {
            let problem = ProblemBuf::generate(&plain.needs(needs), seed).unwrap();
            let mut player = Player::new(problem.solution());
            player.open.extend(problem.clues());
            assert_eq!(
                (player.weakest_reasoning(), problem.needs()),
                (needs, needs),
                "{problem:?}"
            );
            for (square, (mine, safe)) in player.chances().unwrap() {
                let verdict = if mine == 0.0 { Verdict::Safe } else { Verdict::Mine };
                assert_eq!(problem.answer(square), (mine * safe == 0.0).then_some(verdict));
            }
            for (square, clue) in problem.clues() {
                assert_eq!((problem.solution()[square], problem.answer(square)), (clue, None));
                let around = neighbors(player.rows, player.cols, square);
                assert!(clue > 0 || around.iter().all(|other| player.open.contains_key(other)));
            }
        }
    }
}

#[test]
fn play_by_logic_reaches_the_view() {
    for (needs, seed) in
        Needs::ALL.into_iter().flat_map(|needs| (0..10).map(move |seed| (needs, seed)))
    {
        let problem =
            ProblemBuf::generate(&Options::new(6, 7).mines(9).needs(needs), seed).unwrap();
        let mut player = Player::new(problem.solution());
        player.open.insert((3, 3), 0);
        while let Some((square, _)) = (player.chances().unwrap().into_iter())
            .find(|&(square, (mine, _))| mine == 0.0 && problem.clue(square).is_some())
        {
            player.open.insert(square, problem.solution()[square]);
        }
        assert!(problem.clues().eq(player.open), "{problem:?}");
    }
}

#[test]
fn the_macro_and_each_storage_give_one_problem() {
    problem! { const SIDE: usize = 9; static MADE = (SIDE, SIDE, 3, mines = 10, needs = count, start = (0, 0)); }
    const START: Option<i8> = problem!(9, 9, 3, mines = 10, needs = easy).clue((4, 4));
    let options = Options::BEGINNER.needs(Needs::Count).start((0, 0));
    assert_eq!((Problem::generate(&options, 3), START), (Ok(MADE), Some(0)));
    assert_eq!(
        ProblemBuf::generate(&options, 3).unwrap(),
        MADE.view().copy_in(&mut [0; 162]).unwrap()
    );
    assert_eq!(ProblemMut::search_in(&options, 3, &mut [0; 162], &mut [0; 4096]).unwrap(), MADE);
}

#[test]
fn views_seldom_repeat() {
    for needs in Needs::ALL {
        let view = |seed| Problem::<9, 9>::generate(&Options::BEGINNER.needs(needs), seed);
        let views: HashSet<_> = (0..500).map(|seed| view(seed).unwrap().to_string()).collect();
        assert!(views.len() >= 495, "{needs}: {}", views.len());
    }
}

#[test]
fn a_bad_request_names_its_cause() {
    let error = |options: Options| ProblemBuf::generate(&options, 1).unwrap_err();
    let pair = Options::BEGINNER.needs(Needs::Pair);
    assert_eq!(error(Options::BEGINNER), Error::IncompleteProblem);
    assert_eq!(error(Options::new(9, 9).needs(Needs::Pair)), Error::IncompleteProblem);
    for options in [pair.rating(3), pair.paper(), pair.no_guess(), pair.safe((0, 0))] {
        assert_eq!(error(options), Error::ProblemConflict);
    }
    assert_eq!(error(pair.mines(0)), Error::NoProblem);
}

#[test]
fn two_boards_with_one_view_give_the_same_bytes() {
    let forms = [parse_minefield!("*..*\n...."), parse_minefield!("....\n*..*")].map(|board| {
        let mut game = Game::new(board);
        game.open((0, 1)).unwrap();
        let solver = game.solver();
        (solver.to_string(), format!("{solver:?}"), serde_json::to_string(&solver).unwrap())
    });
    assert_eq!(forms[0].0, "4x2x2\nH1HH\nHHHH");
    assert_eq!(forms[0], forms[1]);
}

#[test]
fn a_view_reads_back_from_each_form() {
    let problem = problem!(9, 9, 5, mines = 10, needs = guess);
    let chances = problem.solver().probabilities();
    let (text, json) =
        (problem.solver().to_string(), serde_json::to_string(&problem.solver()).unwrap());
    assert_eq!(text.parse::<ArraySolver<9, 9>>().unwrap().probabilities(), chances);
    assert_eq!(serde_json::from_str::<SolverBuf>(&json).unwrap().probabilities(), chances);
    assert!(text.parse::<ArraySolver<9, 8>>().is_err());
}

fn written(format: Format, side: Side, records: &[Record]) -> String {
    let mut file = Vec::new();
    Writer::for_side(format, "p", records, side).unwrap().all(&mut file, records).unwrap();
    String::from_utf8(file).unwrap()
}

#[test]
fn json_reads_back_as_the_same_problems() {
    let records =
        Needs::ALL.map(|needs| Record::generate(&Options::BEGINNER.needs(needs), 2).unwrap());
    let json = written(Format::Json, Side::Clues, &records);
    let again: Vec<_> = read(json.as_bytes(), None).map(Result::unwrap).collect();
    assert_eq!(written(Format::Json, Side::Clues, &again), json);
    assert!(write(&mut Vec::new(), Format::Mbf, "", &again[..1]).is_err());
}

#[test]
fn only_the_answer_shows_a_hidden_square() {
    let line = |cells| {
        format!(r#"{{"cells":{cells},"clues":[[null,1,null],[null,null,null]],"needs":"guess"}}"#)
    };
    let [left, right] = ["[[-1,1,0],[1,1,0]]", "[[0,1,-1],[0,1,1]]"]
        .map(|cells| read(line(cells).as_bytes(), None).map(Result::unwrap).collect::<Vec<_>>());
    for format in [Format::Text, Format::Grid, Format::Mine, Format::Svg, Format::Rust, Format::C] {
        assert_eq!(written(format, Side::Clues, &left), written(format, Side::Clues, &right));
        assert_ne!(written(format, Side::Solution, &left), written(format, Side::Solution, &right));
    }
}
