//! Paper puzzles, written and read.

mod common;

use common::Dice;
use const_minefield::format::{Format, ReadErrorKind, Record, Side, Writer, read_papers, write};
use const_minefield::{Difficulty, Known, Options, Paper, PaperBuf, Size, SolverBuf};

/// Each puzzle's rows, as `grid` writes them, with `o` for a square that is only known to be safe.
fn read(text: impl AsRef<[u8]>) -> Result<Vec<String>, ReadErrorKind> {
    let draw = |solver: SolverBuf| {
        let square = |((row, col), known)| {
            let shown = match known {
                Known::Open(clue) => clue.to_string(),
                Known::Undecided => ".".into(),
                Known::Decided(_) => "o".into(),
            };
            if col == 0 && row > 0 { format!("/{shown}") } else { shown }
        };
        solver.squares().map(square).collect()
    };
    read_papers(text.as_ref())
        .map(|solver| solver.map(draw).map_err(|error| error.kind()))
        .collect()
}

#[test]
fn what_is_written_is_read_back() {
    for (rows, cols, mines) in
        [(2, 1, 1), (2, 2, 1), (3, 2, 2), (3, 3, 2), (4, 3, 3), (5, 47, 0), (10, 10, 25)]
    {
        let options = Options::new(rows, cols).mines(mines).paper();
        let records: Vec<_> =
            (0..200).map(|seed| Record::generate(&options, seed).unwrap()).collect();
        let drawn = |record: &Record| {
            record.paper.as_ref().unwrap().to_string().replace(' ', "").replace('\n', "/")
        };
        for format in [Format::Text, Format::Grid, Format::Json, Format::Puzzlink] {
            let mut file = Vec::new();
            write(&mut file, format, "", &records).unwrap();
            assert_eq!(
                read(file),
                Ok(records.iter().map(drawn).collect()),
                "{rows}x{cols} in {format}"
            );
        }
    }
    let size = Size::new(3, 3).unwrap();
    assert!(Writer::for_paper(Format::Mbf, "", 1, size, Side::Clues).is_err());
    assert!(Writer::for_paper(Format::Puzzlink, "", 1, size, Side::Solution).is_err());
}

#[test]
fn files_are_read_as_people_write_them_or_refused() {
    use ReadErrorKind::{Ambiguous, Impossible, Malformed, NoBoard, UnknownSquare, WrongCount};
    let alike = [
        "?2??\n???1\n3???",
        "x2xx\nXXX1\n3xxx",
        "\u{FEFF}Sunday puzzle\r\n\r\n. 2 . .\r\n. . . 1\r\n3 . . .\r\n\r\n",
        "3 4\n.2..\n\n...1\n\n3...",
        "3 4 5\n\n-,2,-,-\n-,-,-,1\n3,-,-,-,\n,,,\n",
        "# From http://example.org/a..b\n# \n3\n4\n.2..\n...1\n3... ",
        "```\n\".\";\"2\";\".\";\".\"\n.;.;.;1\n3;.;.;.\n```",
        "Sunday\n------\n.2..\n...1\n3...\n\n---------",
        "Sunday\n======\n-2--\n---1\n3---",
        "1.\n\n.2..\n...1\n3...",
        "# 7\n3 4\n.2..\n...1\n3...\n--------",
        "2024-05-01\n----------\n.2..\n...1\n3...",
        "1\nmines/4/3/g2k13i",
        "https://puzz.link/p?MINES_edit/4/3/g2k13i/",
        "[[null,2,null,null],[null,null,null,1],[3,null,null,null]]",
        "See (https://puzz.link/p?mines/4/3/G2k13i).",
        r#"[{"clues": [[null,2,null,null],[null,null,null,1],[3,null,null,null]]}]"#,
    ];
    for text in alike {
        assert_eq!(read(text), Ok(vec![".2../...1/3...".into()]), "{text}");
    }
    assert_eq!(
        read("mines/5/5/g2m13l13g0j\nmines/3/1/.1g"),
        Ok(vec![".2.../....1/3..../..13./0....".into(), "o1.".into()])
    );
    for (text, rows) in
        [("\n-", "."), ("o1.", "o1."), ("1\n1", "1/1"), ("1 2\n00", "00"), ("  1  1", "11")]
    {
        assert_eq!(read(text), Ok(vec![rows.into()]), "{text}");
    }
    // As `text` prints it, though its top row could be a header.
    assert_eq!(read("  1  3  1\n  .  .  .\n  1  2  1"), Ok(vec!["131/.../121".into()]));
    let refused = [
        ("", NoBoard),
        (".2..\n---1\n3???", Ambiguous),
        ("1 . .\n2 . 1\n3 1 .", Malformed),
        ("0123\n.1..", Malformed),
        ("1 2\n. .", Ambiguous),
        (".1.\n\n...\n\n.2.", Ambiguous),
        ("#2..\n...1\n3...", Ambiguous),
        (". 2 .\n. . 1\n# 1 .", Ambiguous),
        (".1.\n...\n \n.2.\n...\n1..", Ambiguous),
        ("1 4\n.1..\n.\n2#", Malformed),
        ("3 4\n.2..\n...1\n3...\n----\n----", Malformed),
        ("#12\n...\n.1.", Ambiguous),
        ("Title\n-----\n-2---\n---1-", Ambiguous),
        (".2..\n----\n3...", Ambiguous),
        ("01.05.2024\n\n.2..\n3...", Ambiguous),
        (".2..\n3...\n\n.1.1.1.", Ambiguous),
        ("12\n.2...\n3....", WrongCount),
        ("-2----\n---\n3-----", WrongCount),
        (".1.\n..", WrongCount),
        ("3 4\n.1..\n....", WrongCount),
        ("1 4\n.1..\n....", Malformed),
        (".9.", UnknownSquare),
        (".*.", UnknownSquare),
        (",1,\n,,2", Malformed),
        ("1,.\n,\n.,2", Ambiguous),
        (". 10 .", Ambiguous),
        (".1.\nSome words\n.2.", Ambiguous),
        ("mines/2/2/9i", UnknownSquare),
        ("mines/99999/99999/g", Impossible),
        (r#"{"clues": [[9]]}"#, Malformed),
        (r#"{"clues": [[1], []]}"#, WrongCount),
        (r#"{"rows": 2, "clues": [[1]]}"#, WrongCount),
        (r#"{"cols": 2, "clues": [[1]]}"#, WrongCount),
        (r#"{"cells": [[0]]}"#, Malformed),
    ];
    let amiss = refused.map(|(text, kind)| (text, read(text), kind)).into_iter();
    assert_eq!(amiss.filter(|(_, found, kind)| *found != Err(*kind)).collect::<Vec<_>>(), []);
}

#[test]
fn headings_and_rules_never_change_a_puzzle() {
    const HEADINGS: [&str; 14] = [
        "",
        "Sunday\n",
        "Sunday\n------\n",
        "Sunday\n---\n\n",
        "1\n",
        "12\n\n",
        "3.\n\n",
        "4)\n",
        "# 5\n",
        "#16\n\n",
        "## Level 2\n",
        "2027-01-04\n",
        "2027-01-04\n\n",
        "#########\n",
    ];
    const BETWEEN: [&str; 4] = ["\n", "\n---\n\n", "---\n", "\n==========\n"];
    let mut dice = Dice::new(1);
    for _ in 0..20_000 {
        let (blank, gap) = (dice.pick(&[".", "-", "?"]), dice.pick(&["", " ", ","]));
        let (mut text, mut meant, mut is_plain) = (String::new(), Vec::new(), true);
        let mut cols_above = 0;
        for index in 0..=dice.below(3) {
            let (rows, cols) = (2 + dice.below(4), 4 + dice.below(9));
            let mut row = |_| -> Vec<_> {
                let mut squares: Vec<_> =
                    (0..cols).map(|_| dice.pick(&[".", ".", "1", "2"])).collect();
                // Every row has both kinds, so that none looks like a heading.
                squares[..3].copy_from_slice(&[".", ".", "3"]);
                squares
            };
            let squares: Vec<_> = (0..rows).map(&mut row).collect();
            let (between, heading) = (dice.pick(&BETWEEN), dice.pick(&HEADINGS));
            is_plain &= between == "\n" && !heading.contains(['-', '#']) && heading != "1\n";
            // Untitled, it may be more rows of the puzzle above.
            is_plain &= index == 0 || !heading.is_empty() || cols != cols_above;
            cols_above = cols;
            text += if index > 0 { between } else { "" };
            text += heading;
            text.extend(squares.iter().map(|row| row.join(gap).replace('.', blank) + "\n"));
            meant.push(squares.iter().map(|row| row.concat()).collect::<Vec<_>>().join("/"));
        }
        match read(&text) {
            Ok(found) => assert_eq!(found, meant, "{text}"),
            Err(kind) => assert!(!is_plain, "{kind:?} for\n{text}"),
        }
    }
}

#[test]
fn serde_stores_the_clues_and_solves_them_again() {
    for (seed, difficulty) in (0..60).zip(Difficulty::ALL.into_iter().cycle()) {
        let options = Options::new(7, 9).mines(15).difficulty(difficulty);
        let puzzle = PaperBuf::generate(&options, seed).unwrap();
        let loaded: Paper<7, 9> =
            serde_json::from_str(&serde_json::to_string(&puzzle).unwrap()).unwrap();
        assert!(loaded == puzzle && loaded.solution() == puzzle.solution());
        assert_eq!(loaded.difficulty(), difficulty);
        assert_eq!(toml::from_str(&toml::to_string(&puzzle).unwrap()), Ok(puzzle));
    }
    let load = |clues| serde_json::from_str::<PaperBuf>(&format!(r#"{{"clues":[{clues}]}}"#));
    assert_eq!(load("[null,2,null]").unwrap().solution().as_slice(), [-1, 2, -1]);
    for clues in ["[null,1,null]", "[null,3,null]", "[0,null,null]", "[0,1]"] {
        assert!(load(clues).is_err(), "{clues}");
    }
}
