//! Whole games in line mode, through the real program.

mod common;

use std::io::{BufRead, BufReader, Write};

use common::{command, output, save};
use const_minefield::{BoardBuf, MINE, Options, minefield};

/// The squares of the last board that was printed.
fn last_board(transcript: &str) -> Vec<String> {
    let row = |line: &str| Some(line.split_once(" |")?.1.replace([' ', '|'], ""));
    let last = &transcript[transcript.rfind("\n1 |").or(transcript.rfind("\n 1 |")).unwrap()..];
    last.lines().filter_map(row).collect()
}

#[test]
fn the_menu_explains_itself_and_the_end_of_input_exits() {
    assert_eq!(output("play", "3\n\nstart\n2\n1\n").matches("That is not on the menu").count(), 3);
    assert_eq!(last_board(&output("play", "1\n")), ["**********"; 10]);
    assert!(output("play", "1\n").contains("Mines left: 20"));
    assert!(!output("play", "1\nquit\n1,1\n").contains('_'));
}

#[test]
fn a_game_is_won_on_the_board_that_generate_gives() {
    let board = minefield!(4, 12, 5, mines = 9);
    let safe = board.size().positions().filter(|&square| board[square] != MINE);
    let moves: Vec<_> = safe.map(|(row, col)| format!("{} , {}\r\n", row + 1, col + 1)).collect();
    let transcript =
        output("play --rows 4 --cols 12 --mines 9 --seed 5", format!("1\n{}2\n", moves.concat()));
    assert_eq!(
        last_board(&transcript).join("\n"),
        board.to_string().replace(' ', "").replace('#', "*")
    );
    assert!(transcript.contains(
        "You win!\nEmbed this board with: minefield!(4, 12, 5, mines = 9)\n\nMinesweeper"
    ));
}

#[test]
fn a_mine_ends_the_game_and_shows_every_mine() {
    save("lose.txt", "*..\n..*\n\n.*");
    let transcript = output("play lose.txt", "1\nf 1,1\n1 2\n2,3\n");
    assert_eq!(last_board(&transcript), ["#2*", "**#"]);
    assert!(
        transcript.contains("Game over") && transcript.contains(r#"parse_minefield!("*..\n..*")"#)
    );
    assert!(output("play lose.txt", "1\n1,1\n1\n1,1\n").contains("You win"));
}

#[test]
fn each_mistake_has_its_own_message_and_costs_nothing() {
    save("mistakes.txt", "*..\n..*");
    let long = "1".repeat(1000);
    let mistakes = [
        ("1,2", "already open"),
        ("3,1", "off the board. Rows run from 1 to 2, and columns from 1 to 3"),
        ("0,1", "off the board"),
        ("-1,1", "off the board"),
        ("99999999999999999999999,1", "off the board"),
        ("1,1", "is flagged"),
        ("c 1,2", "do not match its clue"),
        ("one,two", "not a move"),
        ("1,2,3", "not a move"),
        ("", "not a move"),
        (&long, "not a move"),
    ];
    for (mistake, words) in mistakes {
        let transcript =
            output("play mistakes.txt", format!("1\n1,2\nF 1,1\n{mistake}\nf 2,3\nc 1,2\n"));
        assert_eq!(transcript.matches(words).count(), 1, "{mistake}: {transcript}");
        assert!(transcript.contains("You win"));
    }
}

#[test]
fn the_first_move_is_safe_and_the_macro_call_names_the_board() {
    for _ in 0..20 {
        let every_square =
            (1..=10).flat_map(|row| (1..=10).map(move |col| format!("{row},{col}\n")));
        let transcript =
            output("play", format!("1\nf 9,9\n2,3\n{}", every_square.collect::<String>()));
        let call = transcript.split_once("minefield!(10, 10, ").unwrap().1.lines().next().unwrap();
        let seed = call.strip_suffix(", mines = 20, start = (1, 2))").unwrap().parse().unwrap();
        let board =
            BoardBuf::generate(&Options::new(10, 10).mines(20).start((1, 2)), seed).unwrap();
        let shown = last_board(&transcript);
        assert!(
            board
                .size()
                .positions()
                .all(|(row, col)| (shown[row].as_bytes()[col] == b'#')
                    == (board[(row, col)] == MINE))
        );
    }
}

#[test]
fn a_wide_or_tall_board_stays_aligned() {
    let transcript = output("play --rows 101 --cols 1002 --seed 1", "1\n");
    let bars = |line: &str| line.match_indices(['|', '+']).map(|(at, _)| at).collect::<Vec<_>>();
    let lines: Vec<_> = transcript.lines().map(bars).filter(|bars| !bars.is_empty()).collect();
    assert!(lines.len() == 203 && lines.iter().all(|line| *line == lines[0]));
    assert_eq!(transcript.lines().find_map(|line| line.rfind(" 1002")), Some(lines[0][1001]));
}

#[test]
fn following_the_hints_wins() {
    for options in
        ["--preset expert --difficulty hard --seed 3", "--preset beginner --no-guess --start 0,0"]
    {
        let mut child = command(&format!("play {options}")).spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        input.write_all(b"1\nhint\n").unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        let ending = lines.find(|line| {
            if line.contains(" safe: ") {
                let square = line.split(['(', ')']).nth(1).unwrap();
                writeln!(input, "{square}\nhint").unwrap();
            }
            ["You win", "Game over", "guess", "not a move"].iter().any(|words| line.contains(words))
        });
        assert_eq!(ending.as_deref(), Some("You win!"));
        drop((input, lines));
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_hint_from_the_mine_count_names_the_mines_that_it_counts() {
    save("count.txt", ".*..");
    let hint = "mines that have no flag yet, at (1, 2).\n(1, 3) and (1, 4) are safe: nothing else fits the mine count";
    assert!(output("play count.txt", "1\n1,1\nhint\n").contains(hint));
}
