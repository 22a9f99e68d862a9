//! One literal board for each option and each method, from the macros and from the runtime.

use renamed::{
    BoardMut, BoardRef, Difficulty, Error, Options, PuzzleMut, include_minefield, minefield, pack,
    parse_minefield, puzzle,
};

struct Pin {
    name: &'static str,
    built: BoardRef<'static>,
    options: Options,
    seed: u64,
    is_puzzle: bool,
    drawn: BoardRef<'static>,
}

#[rustfmt::skip]
static PINS: &[Pin] = &[
    Pin {
        name: "the default fill",
        built: minefield!(9, 9, 42).view(),
        options: Options::new(9, 9),
        seed: 42,
        is_puzzle: false,
        drawn: parse_minefield!("
            **.*.*..*
            .*.*.*..*
            .....**.*
            *...*.*..
            .....**..
            ....*.**.
            ..**.*.*.
            .*...*...
            ...*...**
        ").view(),
    },
    Pin {
        name: "the default fill below 5 rows",
        built: minefield!(4, 12, 0).view(),
        options: Options::new(4, 12),
        seed: 0,
        is_puzzle: false,
        drawn: parse_minefield!("
            .***.**.****
            **..**.*.*.*
            ***..*...*.*
            ..****.*..*.
        ").view(),
    },
    Pin {
        name: "mines",
        built: minefield!(9, 9, 42, mines = 10).view(),
        options: Options::new(9, 9).mines(10),
        seed: 42,
        is_puzzle: false,
        drawn: parse_minefield!("
            *........
            ........*
            ........*
            .........
            .........
            ...**...*
            ...*...*.
            .........
            *...*....
        ").view(),
    },
    Pin {
        name: "more mines than safe squares",
        built: minefield!(5, 8, u64::MAX, mines = 33).view(),
        options: Options::new(5, 8).mines(33),
        seed: u64::MAX,
        is_puzzle: false,
        drawn: parse_minefield!("
            .*****.*
            *****..*
            ********
            ..******
            ******.*
        ").view(),
    },
    Pin {
        name: "density",
        built: minefield!(7, 13, 1, density = 1/5).view(),
        options: Options::new(7, 13).density(1, 5),
        seed: 1,
        is_puzzle: false,
        drawn: parse_minefield!("
            ........**.*.
            .............
            ........*....
            ..*....**.*..
            *.........*..
            .............
            *...*.*.....*
        ").view(),
    },
    Pin {
        name: "safe",
        built: minefield!(4, 6, 2, mines = 12, safe = (3, 0)).view(),
        options: Options::new(4, 6).mines(12).safe((3, 0)),
        seed: 2,
        is_puzzle: false,
        drawn: parse_minefield!("
            *..***
            *..*.*
            **...*
            ...*.*
        ").view(),
    },
    Pin {
        name: "start",
        built: minefield!(6, 9, 3, density = 2/3, start = (2, 4)).view(),
        options: Options::new(6, 9).density(2, 3).start((2, 4)),
        seed: 3,
        is_puzzle: false,
        drawn: parse_minefield!("
            **..***.*
            *.*....*.
            **....*.*
            **....*.*
            *****..*.
            *..*.***.
        ").view(),
    },
    Pin {
        name: "a redrawn puzzle",
        built: puzzle!(16, 30, 7, mines = 99).board().view(),
        options: Options::new(16, 30).mines(99),
        seed: 7,
        is_puzzle: true,
        drawn: parse_minefield!("
            ..*.*..*......*...........**..
            .*.......*..*.......***.......
            ...*..*.*........*.........*..
            ..........*.....***..*..**..*.
            *...*.*.*................**...
            ....*......*..*.*.****..*.....
            ..........*...*.*.............
            ..*.**.*.*.*.....*..**.....*.*
            ....*...*.*...............*..*
            *...*....*.........**....*....
            ....*......*.......*....*....*
            .....*.......*...**.......*...
            ....*.......**....*...**....*.
            ..*..*...........*...*.......*
            ..........*....**......**.....
            ...**...*.*..*...........**...
        ").view(),
    },
    Pin {
        name: "a repaired puzzle",
        built: puzzle!(9, 9, 7, mines = 35, start = (1, 1)).board().view(),
        options: Options::new(9, 9).mines(35).start((1, 1)),
        seed: 7,
        is_puzzle: true,
        drawn: parse_minefield!("
            .....*...
            .....*...
            ...*....*
            *.****.**
            ......***
            ..*.....*
            ***.***.*
            **...*...
            *********
        ").view(),
    },
    Pin {
        name: "an easy puzzle",
        built: puzzle!(9, 9, 7, mines = 10, difficulty = easy).board().view(),
        options: Options::new(9, 9).mines(10).difficulty(Difficulty::Easy),
        seed: 7,
        is_puzzle: true,
        drawn: parse_minefield!("
            .........
            **.***...
            ......*..
            ......*..
            ........*
            *........
            .........
            .........
            ........*
        ").view(),
    },
    Pin {
        name: "a medium puzzle",
        built: puzzle!(9, 9, 7, mines = 10, difficulty = medium).board().view(),
        options: Options::new(9, 9).mines(10).difficulty(Difficulty::Medium),
        seed: 7,
        is_puzzle: true,
        drawn: parse_minefield!("
            .........
            .........
            ..*..*.*.
            ........*
            .*.......
            *........
            ..*......
            ......**.
            *........
        ").view(),
    },
    Pin {
        name: "a hard puzzle",
        built: puzzle!(9, 9, 7, mines = 10, difficulty = hard).board().view(),
        options: Options::new(9, 9).mines(10).difficulty(Difficulty::Hard),
        seed: 7,
        is_puzzle: true,
        drawn: parse_minefield!("
            **....*..
            .........
            ........*
            *........
            ......*..
            .*......*
            ..*..*...
            .........
            .........
        ").view(),
    },
    Pin {
        name: "a repaired hard puzzle",
        built: puzzle!(9, 9, 7, mines = 30, difficulty = hard).board().view(),
        options: Options::new(9, 9).mines(30).difficulty(Difficulty::Hard),
        seed: 7,
        is_puzzle: true,
        drawn: parse_minefield!("
            *.....*..
            *..****..
            ......*.*
            *.*....**
            *.....*.*
            **.....**
            .*.*.*..*
            .*.....**
            *..*....*
        ").view(),
    },
];

impl Pin {
    fn holds(&self) -> bool {
        let buffer = &mut [0; 480];
        let generated = if self.is_puzzle {
            PuzzleMut::generate_in(&self.options, self.seed, buffer).map(PuzzleMut::into_board)
        } else {
            BoardMut::generate_in(&self.options, self.seed, buffer)
        };
        let lacks_alloc = |error| error == Error::NeedsAlloc && cfg!(not(feature = "alloc"));
        self.built == self.drawn && generated.map_or_else(lacks_alloc, |board| board == self.drawn)
    }
}

pub fn first_broken() -> Option<&'static str> {
    pack! { static LEVELS = (3, 9, 9, 40, mines = 10); }
    let saved = include_minefield!("beginner.mbf");
    let is_packed = LEVELS.get(2).is_some_and(|level| level.board() == saved);
    PINS.iter().find(|pin| !pin.holds()).map(|pin| pin.name).or((!is_packed).then_some("a pack"))
}
