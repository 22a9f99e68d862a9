//! Random boards, written as people write them, read as the board that was written or not at all.

mod common;

use std::cell::Cell;
use std::io::Read;

use common::{Dice, plain_clues};
use const_minefield::format::{Format, ReadErrorKind, read, read_from};

/// The mines of a board, row by row.
type Mines = Vec<Vec<bool>>;

#[derive(Clone, Copy, Debug)]
struct Style {
    mine: &'static str,
    zero: &'static str,
    has_clues: bool,
    separator: &'static str,
    /// The `from` that names it.
    format: Format,
}

const fn style(
    mine: &'static str,
    zero: &'static str,
    has_clues: bool,
    separator: &'static str,
    format: Format,
) -> Style {
    Style { mine, zero, has_clues, separator, format }
}

const STYLES: [Style; 22] = [
    style("*", ".", false, "", Format::Text),
    style("#", ".", false, "", Format::Text),
    style("X", "_", false, "", Format::Text),
    style("*", ".", false, " ", Format::Text),
    style("x", ".", false, ",", Format::Text),
    style("*", ".", true, "", Format::Text),
    style("*", "0", true, "", Format::Text),
    style("#", "_", true, "  ", Format::Text),
    style("-1", "0", true, " ", Format::Text),
    style("-1", "0", true, ", ", Format::Text),
    style("-1", "0", true, "\t", Format::Text),
    style("*", ".", false, ";", Format::Text),
    style("1", "0", false, "", Format::Bits),
    style("1", "0", false, " ", Format::Bits),
    style("1", "0", false, ",", Format::Bits),
    style("*", "", false, ",", Format::Csv),
    style("x", "", false, ";", Format::Csv),
    style("*", "", false, "\t", Format::Csv),
    style("*", "", true, ",", Format::Csv),
    style("*", " ", false, "", Format::Spaces),
    style("*", " ", true, "", Format::Spaces),
    style("#", " ", true, "", Format::Spaces),
];

const TITLES: [&str; 9] = [
    "Level 7",
    "Board 12345",
    "Field #2:",
    "My 9x9 board (v1.0)",
    "# Level one\n#\n# Take care.",
    "// tricky",
    "Map\n===",
    "[draft]",
    "Café, 12:30",
];

fn random_mines(dice: &mut Dice, least: usize) -> Mines {
    let most = [3, 5, 12][dice.below(3)];
    let (rows, cols, percent) =
        (least + dice.below(most), least + dice.below(most), dice.below(70));
    (0..rows).map(|_| (0..cols).map(|_| dice.below(100) < percent).collect()).collect()
}

fn rows_of(mines: &Mines, style: Style) -> Vec<String> {
    let (rows, cols) = (mines.len(), mines[0].len());
    let all = (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col)));
    let clues =
        plain_clues(rows, cols, &all.filter(|&(row, col)| mines[row][col]).collect::<Vec<_>>());
    let square = |&clue: &i8| match clue {
        -1 => style.mine.into(),
        1.. if style.has_clues => clue.to_string(),
        _ => style.zero.into(),
    };
    clues
        .iter()
        .map(|row| row.iter().map(square).collect::<Vec<_>>().join(style.separator))
        .collect()
}

/// Whether anything shows in each row of a board, or at least in the board.
fn is_visible(rows: &[String], style: Style) -> bool {
    let shows = |row: &String| !row.trim().is_empty();
    rows.iter().all(|row| !row.is_empty())
        && (rows.iter().any(shows) || style.zero.trim() == style.zero && style.separator != "\t")
}

fn boards_in(text: &str, from: Option<Format>) -> Result<Vec<Mines>, ReadErrorKind> {
    let mines = |row: &[i8]| row.iter().map(|&square| square < 0).collect();
    let boards =
        read(text.as_bytes(), from).map(|record| Ok(record?.board.rows().map(mines).collect()));
    boards.collect::<Result<_, const_minefield::format::ReadError>>().map_err(|error| error.kind())
}

/// Joins boards into a file, with any of the line endings.
fn file(dice: &mut Dice, boards: &[String]) -> String {
    let text = boards.join(["\n\n", "\n\n\n"][dice.below(2)]) + ["", "\n", "\n\n"][dice.below(3)];
    ["", "\n", "\u{FEFF}"][dice.below(3)].to_owned()
        + &text.replace('\n', ["\n", "\r\n", "\r"][dice.below(3)])
}

/// Adds what changes nothing: a margin, a size line, a title or a fence.
fn decorate(dice: &mut Dice, mut rows: Vec<String>, mines: &Mines, style: Style) -> String {
    let writes_safe =
        !style.zero.trim().is_empty() && rows.iter().any(|row| row.contains(style.zero));
    let is_sheet = [",", ";", "\t"].contains(&style.separator.trim_end_matches(' '));
    let (left, right) = match dice.below(6) {
        0 if writes_safe && is_sheet => (style.separator, ""),
        1 if writes_safe && is_sheet => ("", style.separator),
        2 if writes_safe => ("    ", ""),
        3 if writes_safe => ("\t", " "),
        _ => ("", ""),
    };
    for row in &mut rows {
        *row = format!("{left}{row}{right}");
    }
    if dice.below(5) == 0 && style.format != Format::Spaces {
        rows.insert(0, format!("{} {}", mines.len(), mines[0].len()));
    }
    let title = dice.pick(&TITLES);
    match dice.below(6) {
        0 => format!("{title}\n{}", rows.join("\n")),
        1 => format!("{title}\n\n{}", rows.join("\n")),
        2 => format!("```text\n{}\n```", rows.join("\n")),
        _ => rows.join("\n"),
    }
}

#[test]
fn a_text_gives_the_boards_that_were_written_or_an_error() {
    let (mut dice, mut accepted) = (Dice::new(1), 0);
    for _ in 0..60_000 {
        let (mut written, mut texts) = (Vec::new(), Vec::new());
        for _ in 0..=dice.below(3) {
            let (mines, style) = (random_mines(&mut dice, 1), dice.pick(&STYLES));
            let rows = rows_of(&mines, style);
            // White space alone cannot be seen without its `from`, and `0 0` or `1 1` can be a size.
            if is_visible(&rows, style)
                && (mines.len() > 1 || mines[0].len() != 2 || style.zero != "0")
            {
                texts.push(decorate(&mut dice, rows, &mines, style));
                written.push(mines);
            }
        }
        let text = file(&mut dice, &texts);
        if let Ok(boards) = boards_in(&text, None) {
            assert_eq!(boards, written, "{text:?}");
            accepted += 1;
        }
    }
    assert!(accepted > 35_000, "{accepted}");
}

#[test]
fn the_ordinary_styles_are_never_refused() {
    let mut dice = Dice::new(2);
    for _ in 0..40_000 {
        let (mut written, mut texts) = (Vec::new(), Vec::new());
        for _ in 0..=dice.below(3) {
            let (mines, style) = (random_mines(&mut dice, 3), STYLES[dice.below(15)]);
            let rows = rows_of(&mines, style);
            // Without one written zero, spaces could be squares. And 1.0 or 12345 could be a row of clues.
            let could_be_title =
                style.has_clues && style.separator.is_empty() || style.format == Format::Bits;
            if rows.iter().any(|row| row.contains(style.zero))
                && !(could_be_title && [3, 5].contains(&mines[0].len()))
            {
                texts.push(decorate(&mut dice, rows, &mines, style));
                written.push(mines);
            }
        }
        let text = file(&mut dice, &texts);
        assert!(
            written.is_empty() || boards_in(&text, None) == Ok(written),
            "{text:?}: {:?}",
            boards_in(&text, None)
        );
    }
}

#[test]
fn from_settles_every_style() {
    let mut dice = Dice::new(3);
    for _ in 0..30_000 {
        let (mines, style) = (random_mines(&mut dice, 1), dice.pick(&STYLES));
        let rows = rows_of(&mines, style);
        // In a row of two clues and empty cells, the clues could be a size.
        let has_size_line = style.format == Format::Csv
            && rows[0]
                .split(',')
                .filter(|cell| !cell.is_empty())
                .map(str::parse::<u8>)
                .map(|clue| clue.is_ok())
                .eq([true; 2]);
        if rows.iter().all(|row| !row.is_empty()) && !has_size_line {
            let text = file(&mut dice, &[rows.join("\n"), rows.join("\n")]);
            assert_eq!(boards_in(&text, Some(style.format)), Ok(vec![mines; 2]), "{text:?}");
        }
    }
}

#[test]
fn a_row_with_a_note_or_a_typo_is_never_dropped() {
    const NOTES: [(&str, &str); 6] = [
        ("Level 1: ", ""),
        ("row ", ""),
        ("", " <- top row"),
        ("", " // first"),
        ("", " (draft)"),
        ("start=", ""),
    ];
    let mut dice = Dice::new(4);
    for _ in 0..60_000 {
        let (mines, style) = (random_mines(&mut dice, 3), dice.pick(&STYLES));
        let mut rows = rows_of(&mines, style);
        let row = [0, dice.below(rows.len())][dice.below(2)];
        // Words and nothing else are a title.
        if !is_visible(&rows, style) || rows[row].trim_matches([' ', ',', ';', '\t']).is_empty() {
            continue;
        }
        if dice.below(2) == 0 {
            let (before, after) = dice.pick(&NOTES);
            rows[row] = format!("{before}{}{after}", rows[row]);
        } else {
            let at = dice.below(rows[row].len());
            let replaced = at..at + dice.below(2);
            rows[row].replace_range(replaced, ["o", "B", "?", "…", "abc", "nan"][dice.below(6)]);
            if rows[row].trim_matches([' ', ',', ';', '\t']).chars().all(char::is_alphabetic) {
                continue;
            }
        }
        let text = file(&mut dice, &["*.".into(), rows.join("\n")]);
        if let Ok(boards) = boards_in(&text, None) {
            assert_eq!(boards[1..], [mines], "{text:?}");
        }
    }
}

/// A stream gives what the whole text gives, wherever its buffer ends.
#[test]
fn a_board_reads_the_same_at_any_place_in_a_stream() {
    /// Notes how much a stream has been asked for.
    struct Counting<'a>(&'a [u8], &'a Cell<usize>);
    impl Read for Counting<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            self.0.read(buffer).inspect(|len| self.1.set(self.1.get() + len))
        }
    }
    let (many, taken) = ("*.\n\n".repeat(1 << 20), Cell::new(0));
    read_from(Counting(many.as_bytes(), &taken), None).next().unwrap().unwrap();
    let buffer = taken.get();
    assert!(buffer < many.len());
    let texts = [
        "Café\r\n*..\r\n..*\r\n\r\n2 2\r\n* *\r\n2 2\r\n0 0\r\n1 1\r\n* 1",
        "1 2\n*.\n2 1\n.\n*\n0 0\n",
        "*,.,\n,,\n.,.,\n,,\n,,*\n",
        "1*\n11\n  \n*",
        "[[1 0]\n [0 0]]\n[\n [1, 0],\n]\n\n7.\n\n*....\n# end",
        "3x2x2\nFHH\nHHF\nSaved by someone\n\n3x2:u84\n?b=32&m=gg\n03 02 00 01\n00 00\n",
        "[{\"seed\":12,\"cells\":[[-1,1]]},\n[[0]]] [[-1]] {\"cells\":[[-1,12]]}",
    ];
    for text in texts {
        for cut in 0..text.len() {
            let padded = " ".repeat(buffer - cut - 2) + "\n\n" + text;
            let whole = read(padded.as_bytes(), None)
                .map(|record| record.map_err(|error| error.to_string()));
            let streamed = read_from(padded.as_bytes(), None)
                .map(|record| record.map_err(|error| error.to_string()));
            assert_eq!(
                streamed.collect::<Vec<_>>(),
                whole.collect::<Vec<_>>(),
                "{text:?} at {cut}"
            );
        }
    }
}

#[test]
fn an_endless_stream_of_boards_is_read_as_it_comes() {
    struct Endless(&'static [u8], usize);
    impl Read for Endless {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            assert!(self.1 < 2_000_000, "the reader has run far ahead");
            let len = (&self.0[self.1 % self.0.len()..]).read(buffer)?;
            self.1 += len;
            Ok(len)
        }
    }
    let files = [
        ("", "2 3\n*..\n..*\n"),
        ("", "Level\n*..\n..*\n \n"),
        ("", "*,.,.\n.,.,*\n,,\n"),
        ("", "*..\r..*\r\r"),
        ("", "3x2x2\nFHH\nHHF\n"),
        ("", "3x2:u84\n"),
        ("", "?b=32&m=gg\n"),
        ("[", "[[-1,2,1],[1,2,-1]],"),
    ];
    for (start, board) in files {
        let records = read_from(start.as_bytes().chain(Endless(board.as_bytes(), 0)), None);
        assert!(
            records.take(50_000).all(|record| record.unwrap().board == [[-1, 2, 1], [1, 2, -1]]),
            "{board:?}"
        );
    }
}

#[test]
fn files_as_people_save_them_give_their_boards() {
    for case in include_str!("reading.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(case).unwrap();
        let mines = |board: &serde_json::Value| -> Mines {
            board
                .as_str()
                .unwrap()
                .lines()
                .map(|row| row.chars().map(|square| square == '*').collect())
                .collect()
        };
        let expected =
            case["boards"].as_array().map(|boards| boards.iter().map(mines).collect::<Vec<_>>());
        let input = case["input"].as_str().unwrap();
        for from in [None, Some(Format::detect("", input.as_bytes()))] {
            match boards_in(input, from) {
                Ok(boards) => assert_eq!(Some(boards), expected, "{}", case["name"]),
                Err(kind) => assert_eq!(case["may_refuse"], true, "{}: {kind:?}", case["name"]),
            }
        }
    }
}
