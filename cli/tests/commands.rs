//! `generate`, `convert`, `analyze` and `hint`, through the real program.

mod common;

use std::io::Read;
use std::process::Command;

use common::{command, output, run, save};
use const_minefield::{BoardBuf, Options, minefield, puzzle};
use serde_json::{Value, json};

fn objects(lines: &str) -> Vec<Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn the_bare_command_prints_a_board_and_the_seed_that_repeats_it() {
    let first = run("", "");
    let (board, note) =
        (String::from_utf8(first.stdout).unwrap(), String::from_utf8(first.stderr).unwrap());
    assert_eq!(board.parse::<BoardBuf>().unwrap().size().to_string(), "10x10");
    assert_eq!(
        output(&format!("generate --seed {}", note.strip_prefix("seed: ").unwrap()), ""),
        board
    );
    assert_ne!(run("", "").stderr, note.as_bytes());
}

#[test]
fn generate_agrees_with_the_macros() {
    let cases = [
        ("--rows 9 --cols 9", minefield!(9, 9, 42).to_string()),
        (
            "--preset beginner --safe 1,2",
            minefield!(9, 9, 42, mines = 10, safe = (1, 2)).to_string(),
        ),
        (
            "--preset intermediate --density 1/5 --start 0,3",
            minefield!(16, 16, 42, density = 1 / 5, start = (0, 3)).to_string(),
        ),
        ("--preset expert --no-guess", puzzle!(16, 30, 42, mines = 99).to_string()),
        (
            "--preset expert --mines 170 --difficulty hard",
            puzzle!(16, 30, 42, mines = 170, difficulty = hard).to_string(),
        ),
    ];
    for (options, board) in cases {
        assert_eq!(output(&format!("generate --seed 0x2A {options}"), ""), board + "\n");
    }
}

#[test]
fn count_uses_consecutive_seeds_on_any_number_of_cores() {
    let first = u64::MAX - 2;
    let board = |index| {
        BoardBuf::generate(&Options::EXPERT, first.wrapping_add(index)).unwrap().to_string()
    };
    let expected = (0..5000).map(board).collect::<Vec<_>>().join("\n\n") + "\n";
    for cores in ["1", "3"] {
        let arguments = format!("generate --preset expert --seed {first} --count 5000");
        assert!(
            command(&arguments).env("RAYON_NUM_THREADS", cores).output().unwrap().stdout
                == expected.as_bytes()
        );
    }
}

#[test]
fn a_start_goes_in_the_format_or_else_to_standard_error() {
    let generate = |format| {
        run(
            &format!(
                "generate --preset beginner --seed 7 --no-guess --start 1,2 --format {format}"
            ),
            "",
        )
    };
    assert_eq!(generate("grid").stderr, b"start: 1,2\n");
    for format in ["json", "tatham"] {
        let file = generate(format);
        assert_eq!(file.stderr, b"");
        assert_eq!(run("convert - --format grid", &file.stdout).stderr, b"start: 1,2\n");
        let cells = puzzle!(9, 9, 7, mines = 10, start = (1, 2)).into_board().into_array();
        let seed = (format == "json").then_some("7");
        let expected = json!({"rows": 9, "cols": 9, "mines": 10, "seed": seed, "start": [1, 2], "cells": cells});
        assert_eq!(objects(&output("convert - --format json", file.stdout)), [expected]);
    }
}

#[test]
fn every_error_names_its_cause_and_prints_nothing_else() {
    save("ragged.txt", "*..\n.*\n");
    let cases = [
        ("generate --rows 0", "", "has no squares"),
        ("generate --rows -1", "", "write a whole number"),
        ("generate --rows 16385 --cols 16384", "", "use at most 268435456 squares"),
        ("generate --seed 18446744073709551616", "", "from 0 to 18446744073709551615"),
        ("generate --rows 5 --cols 5 --start 2,2 --mines 17", "", "at most 16 fit"),
        ("generate --density 0.2", "", "such as 1/5"),
        ("generate --mines 1 --density 1/2", "", "conflict"),
        ("generate --no-guess", "", "give `mines`"),
        ("generate --preset beginner --rating 99..", "", "the closest puzzle had rating"),
        ("generate --preset beginner --rating 1-5", "", "such as 5, 20..=30"),
        ("generate --preset beginner --rating 1.. --rising", "", "with both ends"),
        ("generate --mines 0 --no-guess", "", "the first move wins"),
        ("play --mines 0 --no-guess", "", "the first move wins"),
        ("generate --rows 2 --cols 6 --mines 3 --no-guess --format c", "", "use fewer mines"),
        ("generate --count 2 --format svg", "", "holds one board"),
        ("generate --rows 256 --format mbf", "", "at most 255x255"),
        ("generate --format c --name 1st", "", "must be an identifier"),
        ("generate --packed", "", "only the c format can be packed"),
        ("convert missing.txt", "", "missing.txt: "),
        ("convert ragged.txt", "", "ragged.txt: line 2, column 3"),
        ("convert -", "*\n\n?", "standard input: line 3, column 1"),
        ("convert - --from mbf", "", "the input is empty"),
        ("convert -", "* *", "say `--from spaces`"),
        ("analyze - --start 0,0", "*.", "is a mine"),
        ("analyze - --steps", "*.", "needs a start square"),
        ("hint -", "2x1x0\n1H", "contradicts itself"),
        ("hint -", "*.", "write 0 to 8 for a clue"),
        ("play -", "*.", "give the board as a file"),
        ("play --rows 2 --cols 6 --mines 3 --no-guess", "1\n", "use fewer mines"),
        ("play --mines 100", "", "at most 99 fit"),
    ];
    for (arguments, input, words) in cases {
        let output = run(arguments, input);
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(
            matches!(output.status.code(), Some(1 | 2)) && message.contains(words),
            "{arguments}: {message}"
        );
        assert_eq!(output.stdout, b"", "{arguments}");
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let mut child = command("generate --seed 1 --count 18446744073709551615").spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.success(), &output.stderr[..]), (true, &b""[..]));
}

#[test]
#[cfg(target_os = "linux")]
fn a_failed_write_is_reported() {
    let output = command("generate --seed 1")
        .stdout(std::fs::File::create("/dev/full").unwrap())
        .output()
        .unwrap();
    assert!(
        !output.status.success()
            && String::from_utf8_lossy(&output.stderr).contains("cannot write the output")
    );
}

#[test]
fn utf16_reads_like_utf8() {
    for text in [
        "Café\r\n*..\r\n..*\r\n",
        "3x2x2\r\nFHH\r\nHHF\r\n",
        "3x2:u84\r\n",
        "{\"cells\":[[-1,2,1],[1,2,-1]]}",
    ] {
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let file: Vec<u8> =
                format!("\u{FEFF}{text}").encode_utf16().flat_map(to_bytes).collect();
            assert_eq!(output("convert - --format grid", file), "*..\n..*\n");
        }
    }
}

#[test]
fn long_files_are_read_whole_and_keep_their_line_numbers() {
    let expected = output("generate --preset expert --seed 1 --count 6000 --format grid", "");
    for format in ["text", "grid", "json", "tatham"] {
        let file = output(
            &format!("generate --preset expert --seed 1 --count 6000 --format {format}"),
            "",
        );
        assert!(output("convert - --format grid", &file) == expected);
        assert!(
            output("convert - --format grid", file.clone() + &"\n".repeat(600_000)) == expected
        );
        let broken = run("analyze - --format json", format!("{file}\n?"));
        assert_eq!(objects(&String::from_utf8(broken.stdout).unwrap()).len(), 6000);
        let message = String::from_utf8(broken.stderr).unwrap();
        assert!(
            message.contains(&format!("line {}, column 1", file.lines().count() + 2)),
            "{message}"
        );
    }
}

#[test]
fn a_title_changes_nothing_in_a_file_of_any_length() {
    for options in ["--rows 420 --cols 420", "--preset beginner --count 5200"] {
        let boards = output(&format!("generate --seed 1 {options}"), "");
        let titled = (1..).zip(boards.split_inclusive("\n\n"));
        let titled: Vec<_> =
            titled.map(|(number, board)| format!("Level {number}\n{board}")).collect();
        assert!(output("convert -", titled.concat()) == boards);
    }
}

#[test]
fn analyze_reports_figures_and_steps() {
    let report = objects(&output("analyze - --format json", "*.*\n...\n...\n\n*.\n"));
    assert_eq!(
        report[0],
        json!({"rows": 3, "cols": 3, "mines": 2, "bbbv": 2, "openings": 1, "start": null, "difficulty": null, "rating": null, "stalls": null})
    );
    assert_eq!(report[1]["openings"], 0);
    let guess = objects(&output("analyze - --start 0,0 --format json", "..*\n..."));
    assert_eq!((&guess[0]["difficulty"], &guess[0]["start"]), (&json!("guess"), &json!([0, 0])));
    assert!(output("analyze - --start 0,0 --steps", "..*\n...").ends_with("a guess is needed.\n"));

    let steps = output("analyze - --start 2,1 --steps", "*.*\n...\n...");
    assert!(steps.contains("Difficulty  medium") && steps.ends_with("(0, 1) is safe: the clue at (1, 2) needs no more mines.\nEvery safe square is open.\n"), "{steps}");
    let steps = &objects(&output("analyze - --start 2,1 --steps --format json", "*.*\n...\n..."))
        [0]["steps"];
    assert_eq!(
        (&steps[0]["verdict"], steps[0]["clues"].as_array().map(Vec::len)),
        (&json!("mine"), Some(2))
    );
}

#[test]
fn rising_puzzles_have_their_ratings_and_mark_their_stalls() {
    let puzzles = output(
        "generate --preset intermediate --seed 3 --count 3 --rating 6..=16 --deep 1 --rising --format json",
        "",
    );
    assert_eq!(
        objects(&puzzles)[0]["cells"],
        json!(puzzle!(16, 16, 3, mines = 40, rating = 6, deep = 1).into_board().into_array())
    );
    for (report, rating) in
        objects(&output("analyze - --steps --format json", &puzzles)).iter().zip([6, 11, 16])
    {
        let marked = |kind: &str| {
            report["steps"].as_array().unwrap().iter().filter(|step| step["stall"] == kind).count()
        };
        assert_eq!(
            report["stalls"],
            json!({"pair": marked("pair"), "deep": 1, "count": marked("count")})
        );
        assert_eq!((&report["rating"], marked("deep")), (&json!(rating), 1));
    }
    let first = puzzles.lines().next().unwrap();
    assert_eq!(output("analyze - --steps", first).matches("Stall (").count(), 3);
    assert_eq!(output("analyze - --format svg", first).matches("stroke=\"#7c3aed").count(), 1);
}

#[test]
fn a_seed_that_the_program_picks_gives_no_puzzle_that_is_won_at_once() {
    let options = "--rows 6 --cols 6 --mines 1 --no-guess";
    for _ in 0..20 {
        let puzzle = output(&format!("generate {options} --format json"), "");
        assert_ne!(objects(&output("analyze - --format json", puzzle))[0]["bbbv"], 1);
        assert!(!output(&format!("play {options}"), "1\n3,3\n").contains("You win"));
        assert!(!output(&format!("play {options} --start 2,2"), "1\n").contains("You win"));
    }
}

#[test]
fn hint_reports_safe_squares_and_probabilities() {
    let advice = output("hint - --format json", "3x2x2\nHHH\n121");
    let [object] = &objects(&advice)[..] else { panic!("{advice}") };
    assert_eq!((&object["safe"], &object["mines"]), (&json!([[0, 1]]), &json!([[0, 0], [0, 2]])));
    assert_eq!(object["probabilities"], json!([[1.0, 0.0, 1.0], [null, null, null]]));
    assert_eq!((&object["needs"], &object["steps"][0]["stall"]), (&json!("pair"), &json!("pair")));
    assert_eq!(output("hint - --mines 2 --format json", "...\n121"), advice);
    assert_eq!(
        output("hint - --format json", r#"{"mines":2,"clues":[[null,null,null],[1,2,1]]}"#),
        advice
    );
    assert!(output("hint -", "3x2x2\nHHH\n121").contains("(0, 1) is safe: "));
    assert!(output("hint -", "2x2x1\nHH\nH1").starts_with(
        "No square is certainly safe. The safest guess is (0, 0), a mine with chance 33%."
    ));
}

#[test]
fn hint_finds_the_key_of_each_problem_from_its_view() {
    for needs in ["easy", "pair", "deep", "count", "guess"] {
        let generate =
            format!("generate --preset intermediate --seed 1 --count 30 --needs {needs} --format");
        let problems = output(&format!("{generate} json"), "");
        let advice = output("hint - --format json", &problems);
        assert_eq!(output("hint - --format json", output(&format!("{generate} mine"), "")), advice);
        assert_eq!(output("convert - --format json", &problems), problems);
        assert_eq!(objects(&advice).len(), 30);
        for (problem, advice) in objects(&problems).iter().zip(objects(&advice)) {
            assert_eq!((&problem["needs"], &advice["needs"]), (&json!(needs), &json!(needs)));
            for key in ["safe", "mines", "probabilities"] {
                assert_eq!(problem["answer"][key], advice[key]);
            }
        }
    }
}

#[test]
fn solve_rates_a_puzzle_whose_clues_alone_leave_one_solution() {
    let generate =
        "generate --paper --mines 25 --seed 1 --count 3 --rating 5..=9 --deep 1 --rising --format";
    let puzzles = output(&format!("{generate} puzzlink"), "");
    let stalls: Vec<_> = objects(&output("solve - --format json", &puzzles))
        .iter()
        .map(|answer| answer["stalls"].clone())
        .collect();
    assert_eq!(stalls, [1, 3, 5].map(|pair| json!({"pair": pair, "deep": 1, "count": 0})));
    assert_eq!(output("solve - --steps", &puzzles).matches("Stall (deep):").count(), 3);
    assert_eq!(
        output("convert - --format html --title T", &puzzles),
        output(&format!("{generate} html --title T"), "")
    );

    let by_count = &objects(&output("solve - --mines 2 --format json", "1.."))[0];
    assert_eq!((&by_count["solutions"], &by_count["rating"]), (&json!(1), &json!(null)));
}

/// Compiles a program with warnings denied, runs it, and reads the numbers that it prints.
fn numbers_printed_by(compiler: &str, file_name: &str, source: &str) -> Vec<i64> {
    let path = save(file_name, source);
    let (program, mut words) = (path.with_extension("exe"), compiler.split(' '));
    assert!(
        Command::new(words.next().unwrap())
            .args(words)
            .arg(&path)
            .arg("-o")
            .arg(&program)
            .status()
            .unwrap()
            .success()
    );
    let printed = String::from_utf8(Command::new(program).output().unwrap().stdout).unwrap();
    printed.split_whitespace().map(|number| number.parse().unwrap()).collect()
}

#[test]
#[cfg(unix)]
fn tables_compile_and_hold_the_boards() {
    let options = Options::new(7, 13).mines(20).start((1, 2));
    let boards: Vec<_> = (0..3).map(|seed| BoardBuf::generate(&options, seed).unwrap()).collect();
    let squares = [&boards[0]].into_iter().chain(&boards).flat_map(BoardBuf::as_slice);
    let expected: Vec<i64> = squares.map(|&square| square.into()).chain([1, 2, 1, 0]).collect();
    let tables = |format| {
        let generate = format!(
            "generate --rows 7 --cols 13 --mines 20 --start 1,2 --seed 0 --format {format}"
        );
        let mixed = output(
            &format!("convert - --format {format} --name mixed"),
            "3x2:1,0,u84\n3x2:0,1,u84",
        );
        output(&format!("{generate} --name one"), "")
            + &output(&format!("{generate} --name many --count 3"), "")
            + &mixed
    };

    save("tables.h", tables("c"));
    let c = r#"#include <stdio.h>
        #include "tables.h"
        #include "tables.h"
        int main(void) {
            for (int n = -1; n < MANY_COUNT; n++)
                for (int r = 0; r < ONE_ROWS; r++)
                    for (int c = 0; c < ONE_COLS; c++) printf("%d ", n < 0 ? one[r][c] : many[n][r][c]);
            printf("%d %d %lu %lu", ONE_START_ROW, MANY_START_COL, mixed_starts[1][0], mixed_starts[1][1]);
        }
    "#;
    assert_eq!(
        numbers_printed_by("cc -std=c99 -Wall -Wextra -pedantic -Werror", "tables.c", c),
        expected
    );
    assert_eq!(
        numbers_printed_by("c++ -std=c++11 -Wall -Wextra -pedantic -Werror", "tables.cpp", c),
        expected
    );

    let packed = output(
        "generate --rows 7 --cols 13 --mines 20 --start 1,2 --seed 0 --format c --name bits --count 3 --packed",
        "",
    );
    save("packed.h", packed + &output("convert - --format c --packed", "3x2:1,0,u84\n3x2:0,1,u84"));
    for (table, starts) in [("many", "mixed"), ("bits", "board")] {
        let c = format!(
            r#"#include <stdio.h>
            #include "tables.h"
            #include "packed.h"
            int main(void) {{
                for (int n = -1; n < 3; n++)
                    for (int r = 0; r < 7; r++)
                        for (int c = 0; c < 13; c++) printf("%d ", n < 0 ? one_square_at(0, r, c) : {table}_square_at(n, r, c));
                printf("%lu %lu ", one_start_row_of(0), {table}_start_col_of(2));
                printf("%lu %lu", {starts}_start_row_of(1), {starts}_start_col_of(1));
            }}"#
        );
        for compiler in ["cc -std=c99", "c++ -xc++"] {
            let compiler = format!(
                "{compiler} -Wall -Wextra -Wconversion -Wno-sign-conversion -pedantic -Werror"
            );
            assert_eq!(numbers_printed_by(&compiler, "functions.c", &c), expected);
        }
    }

    let rust = r#"fn main() {
        for square in ONE.iter().chain(MANY.iter().flatten()).flatten() { print!("{square} "); }
        print!("{} {} {} {}", ONE_START.0, MANY_START.1, MIXED_STARTS[1].0, MIXED_STARTS[1].1);
    }"#;
    assert_eq!(
        numbers_printed_by("rustc -Dwarnings", "tables.rs", &(tables("rust") + rust)),
        expected
    );
}

#[test]
fn paper_puzzles_are_solved_to_their_answers() {
    let generate =
        "generate --paper --rows 7 --cols 9 --mines 15 --difficulty hard --seed 1 --count 3";
    let made = objects(&output(&format!("{generate} --format json"), ""));
    for format in ["text", "grid", "json", "puzzlink"] {
        let solved = objects(&output(
            "solve - --format json",
            output(&format!("{generate} --format {format}"), ""),
        ));
        assert!(
            solved
                .iter()
                .map(|answer| &answer["cells"])
                .eq(made.iter().map(|puzzle| &puzzle["cells"]))
        );
    }
    let answers =
        objects(&output("convert - --format json", output(&format!("{generate} --solution"), "")));
    assert_eq!(answers[2]["cells"], made[2]["cells"]);
    for (side, mines) in [("", 0), ("--solution", 45)] {
        assert_eq!(
            output(&format!("{generate} --format svg {side}"), "").matches("<use").count(),
            mines
        );
    }
    let none = json!({"solutions": 0, "cells": null, "safe": [], "mines": [], "rating": null, "stalls": null});
    assert_eq!(objects(&output("solve - --mines 1 --format json", ".2.")), [none]);
    assert!(output("solve - --steps", ".2.").starts_with("(0, 0) and (0, 2) are mines"));
    assert!(output("solve -", ".1.").starts_with("Several solutions without the number of mines."));
    assert!(output("solve - --mines 1", ".1.").starts_with("Several solutions."));
}

#[test]
fn a_file_for_another_command_is_sent_there() {
    let files = [
        (".2.\n...", "minefield solve"),
        ("https://puzz.link/p?mines/3/1/g2g", "minefield solve"),
        ("MSV\x01\x01\x01\0", "play --save"),
    ];
    for (content, advice) in files {
        assert!(String::from_utf8_lossy(&run("analyze -", content).stderr).contains(advice));
    }
    assert!(!String::from_utf8_lossy(&run("analyze -", "*2.").stderr).contains("solve"));
}

#[test]
#[cfg(unix)]
fn paper_tables_compile() {
    let tables = |format| {
        output(
            &format!("generate --paper --rows 1 --cols 3 --mines 2 --seed 0 --format {format}"),
            "",
        )
    };
    let c = r#"#include <stdio.h>
        int main(void) { for (int c = 0; c < 3; c++) printf("%d %d ", board_clues[0][c], board_solution[0][c]); }"#;
    let rust = r#"fn main() { for c in 0..3 { print!("{} {} ", BOARD_CLUES[0][c], BOARD_SOLUTION[0][c]); } }"#;
    for (compiler, name, source) in [
        ("cc -Wall -Werror", "paper.c", tables("c") + c),
        ("rustc", "paper.rs", tables("rust") + rust),
    ] {
        assert_eq!(numbers_printed_by(compiler, name, &source), [-1, -1, 2, 2, -1, -1]);
    }
}

#[test]
fn the_picture_shows_every_square_and_the_start() {
    let picture = output("convert - --format svg", "3x2:1,0,u84");
    let shown: Vec<_> = picture
        .lines()
        .filter_map(|line| line.strip_prefix("<use href=\"#")?.split('"').next())
        .collect();
    assert_eq!(shown, ["start", "mine", "c2", "c1", "c1", "c2", "mine"]);
    assert!(picture.contains(r##"<use href="#mine" x="48" y="24"/>"##));
}

#[test]
fn completions_name_the_options() {
    assert!(output("completions bash", "").contains("--no-guess"));
}
