//! Every format, as we write it, as people save it, and as it goes wrong.

mod common;

use common::Dice;
use const_minefield::format::{
    self, Format, Place, ReadError, Record, WriteError, Writer, read, read_positions,
};
use const_minefield::{BoardBuf, Minefield, Options, Size, parse_minefield};

static SAMPLE: Minefield<2, 3> = parse_minefield!("*..\n..*");

fn write(format: Format, records: &[Record]) -> Result<Vec<u8>, WriteError> {
    let mut file = Vec::new();
    format::write(&mut file, format, "board", records)
        .map_err(|error| error.downcast::<WriteError>().unwrap())?;
    Ok(file)
}

fn read_any(content: &[u8]) -> Result<Vec<Record>, ReadError> {
    read(content, Format::detect("", content)).collect()
}

/// The boards of a text, each as rows of `*` and `.` with `/` between them.
fn drawn(text: &str) -> Vec<String> {
    let draw = |record: Record| {
        String::from_utf8(write(Format::Grid, &[record]).unwrap())
            .unwrap()
            .trim_end()
            .replace('\n', "/")
    };
    read_any(text.as_bytes())
        .unwrap_or_else(|error| panic!("{text:?}: {error}"))
        .into_iter()
        .map(draw)
        .collect()
}

#[test]
fn each_format_writes_its_exact_bytes() {
    let record = Record::new(SAMPLE.try_copy().unwrap(), Some((0, 1)), Some(u64::MAX)).unwrap();
    let json = r#"{"rows":2,"cols":3,"mines":2,"seed":"18446744073709551615","start":[0,1],"cells":[[-1,2,1],[1,2,-1]]}"#;
    let files = [
        (Format::Text, "  #  2  1\n  1  2  #\n"),
        (Format::Grid, "*..\n..*\n"),
        (Format::Json, &format!("{json}\n")),
        (Format::Mbf, "\x03\x02\x00\x02\x00\x00\x02\x01"),
        (Format::Mine, "3x2x2\nFHH\nHHF\n"),
        (Format::Tatham, "3x2:1,0,u84\n"),
        (Format::Spaces, "*  \n  *\n"),
        (Format::Bits, "1 0 0\n0 0 1\n"),
        (Format::Csv, "*,.,.\n.,.,*\n"),
        (Format::Link, "?b=32&m=gg\n"),
    ];
    for (format, file) in files {
        assert_eq!(write(format, std::slice::from_ref(&record)).unwrap(), file.as_bytes());
    }
}

#[test]
fn whatever_is_written_is_read_back_and_detected() {
    let mut dice = Dice::new(1);
    for round in 0..4000 {
        let side = [2, 3, 12, 150][round % 4 * usize::from(round < 400 || round % 4 < 3)];
        for &format in Format::ALL.iter().filter(|format| format.is_readable()) {
            let count = if format.holds_several() { 1 + dice.below(3) } else { 1 };
            let record = |_| {
                let board = dice.board(side + 1, side, 100);
                let start =
                    dice.safe_square(&board).filter(|_| format.holds_start() && round % 3 > 0);
                Record::new(
                    board,
                    start,
                    (format == Format::Json).then_some(u64::MAX - round as u64),
                )
                .unwrap()
            };
            let records: Vec<_> = (0..count).map(record).collect();
            let file = write(format, &records).unwrap();
            let shown = String::from_utf8_lossy(&file);
            assert_eq!(
                read(&file, format).collect::<Result<Vec<_>, _>>().as_ref(),
                Ok(&records),
                "{shown}"
            );
            match read(&file, None).collect::<Result<Vec<_>, _>>() {
                _ if format == Format::Spaces => {}
                Ok(found) => assert!(found == records && read_any(&file) == Ok(found), "{shown}"),
                Err(error) => panic!("{shown}: {error}"),
            }
            assert_eq!(
                records[0].board.to_string().parse::<BoardBuf>().as_ref(),
                Ok(&records[0].board)
            );
        }
    }
}

#[test]
fn text_as_people_save_it_gives_the_same_board() {
    let texts = [
        "\u{FEFF}*..\r\n..*\r\n",
        "*..\r..*\r",
        "\n\n    *..  \n    ..*\n\n\n",
        "\t*..\n\t..*\t",
        "x__\n__X",
        "-1 2 1\n1 2 -1",
        "-1, 2, 1,\n1, 2, -1,",
        "#21\n12#",
        "*\u{A0}.\u{A0}.\n.\u{A0}.\u{A0}*",
        "*,,\n,,*",
        "*;;\r\n;;*\r\n",
        "*\t\t\n\t\t*\n",
        "*,.,\n,.,*",
        "\"*\",\"\",\"\"\n\"\",\"\",\"*\"",
        "\t*\t.\t.\n\t.\t.\t*",
        ",,,\n,*,.,.\n,.,.,*\n,,,",
        "Level 10\n*..\n..*",
        "Map\n=======\n\n*..\n..*",
        "# My 2x3 board (v1.0)\n*..\n..*",
        "3x2:the first board\n*..\n..*",
        "Bug report,,\n*,,\n,,*",
        "*,2,1\n1,2,*\n,,\n",
        "[draft]\n*..\n..*",
        "sep=;\n*;;\n;;*",
        "2 3\n*..\n..*\n0 0\n",
        "Tiny\n2 3\n\n*..\n..*",
        "2 3\n*,,\n,,*",
        "\u{FEFF}3X2X2\r\nfhh\r\nh2m\r\n\r\n",
        "Saved game\n3x2x2\n?,H,H\nH,H,F",
        "3x2:84",
        "https://example.org/mines.html#3x2%3A1%2C0%2Cu84",
        "Shared today\nHTTPS://EXAMPLE.ORG/?x=1&M=GG&B=32#top",
        "03 02 00 02\r\n00 00 02 01\r\n",
        "3x2x2\nmHH\n..?\n\nok, 2 left",
        "```json\n[[[-1,2,1],[1,2,-1]]]\n```",
        "*..\n..*\n\nThe end",
        "My puzzle\r\n  \"3X2n2a:U84\" \r\n",
        "\u{FEFF}{\r\n  \"cells\": [[-1, 2, 1],\r\n [1, 2, -1]]\r\n}\r\n",
    ];
    for text in texts {
        assert_eq!(drawn(text), ["*../..*"], "{text:?}");
    }
}

#[test]
fn look_alikes_are_told_apart() {
    let cases: [(&str, &[&str]); 13] = [
        ("1 1\n1 1", &["**/**"]),
        ("*,.\n,\n.,.\n,\n.,*", &["*.", "..", ".*"]),
        ("*.\r\r\n..\r\r\n", &["*./.."]),
        (",,\n,*,\n,,", &[".../.*./..."]),
        ("\t\n*\t\n", &["../*."]),
        (",\n,", &["../.."]),
        ("1x2x1", &[".*.*."]),
        ("1 1\n*", &["*"]),
        ("1 1\n* 1", &["../*."]),
        ("2 2\n**\n..", &["**/.."]),
        ("2 2\n* *\n. .", &["**/.."]),
        ("  2  2\n  #  #\n  2  2", &["../**/.."]),
        ("1 2\n*.\n2 2\n0 0\n0 0\n0 0", &["*.", "../.."]),
    ];
    for (text, boards) in cases {
        assert_eq!(drawn(text), boards, "{text:?}");
    }
}

#[test]
fn a_masked_tatham_id_is_unmasked() {
    assert_eq!(drawn("9x9:4,4,mb071b49fbd1cb6a0d5868"), drawn("9x9:4,4,u004000007c00010022080"));
}

/// Each with some words of its message.
const BAD_FILES: &[(&[u8], &str)] = &[
    (b"", "line 1, column 1: there is no board"),
    (b" \r\n\n", "line 1, column 1: there is no board"),
    (b"*..\n.o*", "line 2, column 2: 'o' is not a square"),
    (b"*.o\n..*", "line 1, column 3: 'o' is not a square"),
    (b"ooo\n..*", "line 1, column 1: 'o' is not a square"),
    (b"*abc\n...*", "line 1, column 2: 'a' is not a square"),
    (b"nan,0,0\n0,0,0", "line 1, column 1: 'n' is not a square"),
    (b"oops,,*\n,,*", "line 1, column 1: 'o' is not a square"),
    (b"00abc00\n0000000", "if this line is a row"),
    (
        b"   \n * \n   \n",
        "line 2, column 2: this can be read in two ways: if its spaces are safe squares, say `from = spaces`",
    ),
    (b"*   *", "from = spaces"),
    (b" * * ", "from = spaces"),
    (b"Title\n***\n* *\n***", "from = spaces"),
    (b"*\n *\n  *", "from = spaces"),
    (b"x,,x,\n,,xx,\nx,,,x", "line 2, column 4: this grid has both commas between"),
    (b"**\n    **\n    ", "from = text"),
    (b"\"*  \",\n\"  *\",", "from = spaces"),
    (b"1  \n  1", "from = spaces"),
    (b",1,*\n,1,1", "from = csv"),
    (b"\t*\n\t*", "from = csv"),
    (
        b"Title,,\n,,\n*,,",
        "line 2, column 1: this can be read in two ways: if this row of empty cells",
    ),
    (b"*,.,.\n,,\n.,.,.\n*,,.", "this row of empty cells"),
    (b"2 2\n# #\n2 2", "if this line is the size"),
    (b"0.0,0.0", "and squares that touch"),
    (b"-1.0\n1.0", "if these are numbers"),
    (b"# Title\n#\n\n*", "if this `#` is a mine"),
    (b"Level 100\n001", "if this line is a row"),
    (b"---\n*..", "'-' is not a square"),
    (b"-----\n-----\n\n*..", "'-' is not a square"),
    (b"*..\nnote\n..*", "line 2, column 1: this can be read in two ways"),
    (b"A,B,C\n*,,", "'A' is not a square"),
    (b"Just words", "there is no board"),
    (b"[[[0]]\n [[0]]]", "line 2, column 2: expected `,` or `]`"),
    (b"[[[0]],", "expected a board"),
    (b"?b=32&m=g", "line 1, column 9: wrong number of characters in `m`: expected 2, found 1"),
    (b"?b=32&m=gw", "line 1, column 10: expected a digit"),
    (b"?b=32&m=gh", "past the end"),
    (b"?b=4&m=g", "line 1, column 4: write `b` as"),
    (b"3x2x2\nFHH\nHHF\nHHH", "line 4, column 1: there are more rows"),
    (b"*\0.\0.\0\n\0", "this is UTF-16"),
    (b"SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\n", "saved game of Simon Tatham"),
    (b"*rmv\0\x01\0\0", "this is a replay"),
    (b"\x04\x10\xC8\x33\x09\x03\x01\x01\x05\x07[0|1.1.2020", "if it is a replay"),
    (b"PK\x03\x04\x14\0", "save the sheet as CSV"),
    ("*\u{A0}…".as_bytes(), "line 1, column 3: '…' is not a square"),
    (b"*..\n..", "line 2, column 3: wrong number of squares in this row: expected 3, found 2"),
    (b"*..\n...*.", "line 2, column 4: wrong number of squares in this row: expected 3, found 5"),
    (
        b"\n*..\n.3*",
        "line 3, column 2: the clue 3 disagrees with the mines around it; it should be 2",
    ),
    (b"3 3\n*..\n..*", "line 4, column 1: wrong number of rows: expected 3, found 2"),
    (b"9 9\n.........", "line 3, column 1: wrong number of rows: expected 9, found 1"),
    (b"1 3\n*..\n..*", "line 3, column 1: there are more rows than the size"),
    (b"1 1\n*\n0 0\n*", "line 3, column 1: there are more rows"),
    (b"99999 99999\n*", "line 1, column 1: a 99999x99999 board is too large"),
    (b"1 268435456\n*", "line 2, column 2: wrong number of squares"),
    (b"\xFF\xFE*\0", "byte 0: this is UTF-16"),
    (b"*.\xE9", "byte 2: this is not UTF-8"),
    (b"\x03\x02\x00", "byte 3: the file ends inside its 4-byte header"),
    (b"\x03\x02\x00\x02\x00\x00\x02", "byte 7: wrong number of bytes after the header"),
    (b"\x03\x02\x00\x01\x00\x00\x02", "byte 6: wrong number of bytes after the header"),
    (b"\x03\x02\x00\x02\x00\x00\x03\x01", "byte 6: (1, 3) is off the board"),
    (b"\x03\x02\x00\x02\x01\x01\x01\x01", "byte 6: this mine is listed twice"),
    (b"\x00\x02\x00\x00", "byte 0: a 2x0 board has no squares"),
    (
        b"3x2x3\nFHH\nHHF",
        "line 1, column 1: wrong number of mines for a whole board: expected 3, found 2",
    ),
    (b"3x2x2\nFHH", "line 3, column 1: wrong number of rows"),
    (b"3x2x2\nF1H\nHHF", "line 2, column 2: the clue 1 disagrees"),
    (b"99999x99999x9\nH", "is too large"),
    (b"3x2:u8", "line 1, column 6: wrong number of hex digits: expected 2, found 1"),
    (b"3x2:u8g", "line 1, column 7: expected a hex digit"),
    (b"3x2:u85", "line 1, column 7: the last digit puts a mine past the end"),
    (b"3x2:0,0,u84", "line 1, column 5: the start square (0, 0) is a mine"),
    (b"3x2:0,2,u84", "(2, 0) is off the board"),
    (b"3x2:0,u84", "expected a game ID"),
    (b"9x9n10#12345", "holds only a random seed"),
    (b"9x9:r10,u,0123abc", "holds only a random seed"),
    (b"99999x99999:u0", "is too large"),
    (b"{\"cells\":[[0,0],[0", "line 1, column 18: EOF while parsing"),
    (b"{\"cells\":[[0,0],[0]]}", "wrong number of squares in this row"),
    (b"{\"cells\":[[-1,2]]}", "the clue at (0, 1) disagrees"),
    (
        b"{\"cells\":[[0]]}\n {\"mines\":1,\"cells\":[[0]]}",
        "line 2, column 26: wrong number of mines: expected 1, found 0",
    ),
    (b"{\"seed\":\"-1\",\"cells\":[[0]]}", "`seed` is not a whole number"),
    (b"{\"cells\":[]}", "has no squares"),
];

#[test]
fn errors_give_the_place_and_the_cause() {
    let amiss = BAD_FILES.iter().filter_map(|(content, words)| {
        let error = read(content, None).find_map(Result::err).map(|error| error.to_string());
        let is_right = error.as_ref().is_some_and(|message| message.contains(words));
        (!is_right).then(|| format!("{:?}: {error:?}\n", String::from_utf8_lossy(content)))
    });
    let amiss: String = amiss.collect();
    assert!(amiss.is_empty(), "{amiss}");
    assert_eq!(
        "*\n\n.".parse::<BoardBuf>().unwrap_err().place(),
        Place::Text { line: 3, column: 1 }
    );
    assert!(
        "*.".parse::<Minefield<2, 1>>().unwrap_err().to_string().contains("expected a 2x1 board")
    );
}

#[test]
fn damaged_files_never_panic_and_never_give_wrong_clues() {
    const NOISE: &[u8] = b"*.#x_-0129 \t,;\"\r\n:umHF?=&%[]{}\x00\xC2\xA0\xFF";
    let (mut dice, mut accepted) = (Dice::new(2), 0);
    for round in 0..60_000 {
        let mut file = write(Format::ALL[round % 10], &[dice.board(4, 4, 50).into()]).unwrap();
        for _ in 0..=dice.below(3) {
            let at = dice.below(file.len() + 1);
            file.splice(
                at..(at + dice.below(3)).min(file.len()),
                NOISE.get(dice.below(NOISE.len() + 5)).copied(),
            );
        }
        read_positions(&file).flatten().for_each(|solver| drop(solver.probabilities()));
        for Record { board, .. } in read_any(&file).unwrap_or_default() {
            assert_eq!(BoardBuf::from_mines(board.size(), board.mines()).unwrap(), board);
            accepted += 1;
        }
    }
    assert!(accepted > 1000);
}

#[test]
fn what_a_format_cannot_hold_is_an_error() {
    let blank = |rows, cols| {
        Record::from(BoardBuf::generate(&Options::new(rows, cols).mines(0), 0).unwrap())
    };
    for format in [Format::Mbf, Format::Mine, Format::Svg] {
        assert_eq!(
            write(format, &[blank(1, 1), blank(1, 1)]),
            Err(WriteError::OneBoardOnly(format))
        );
    }
    assert!(write(Format::Mbf, &[blank(255, 255)]).is_ok());
    assert_eq!(
        write(Format::Mbf, &[blank(256, 1)]),
        Err(WriteError::TooLargeForMbf(Size::new(256, 1).unwrap()))
    );
    assert_eq!(write(Format::C, &[blank(1, 2), blank(2, 1)]), Err(WriteError::MixedBoards));
    assert_eq!(write(Format::Text, &[]), Err(WriteError::NoBoards));
    for name in ["", "9lives", "a b", "x;y", "_x", "a__b", "int", "class", "é"] {
        assert_eq!(
            Writer::new(Format::C, name, 1, Size::new(1, 1).unwrap(), None).unwrap_err(),
            WriteError::BadName,
            "{name}"
        );
    }
}

#[test]
fn serde_checks_the_clues() {
    assert_eq!(serde_json::to_string(&SAMPLE).unwrap(), "[[-1,2,1],[1,2,-1]]");
    assert_eq!(serde_json::from_str::<Minefield<2, 3>>("[[-1,2,1],[1,2,-1]]").unwrap(), SAMPLE);
    let object =
        write(Format::Json, &[SAMPLE.try_copy().map(|board: BoardBuf| board.into()).unwrap()])
            .unwrap();
    assert_eq!(serde_json::from_slice::<Minefield<2, 3>>(&object).unwrap(), SAMPLE);
    for wrong in ["[[-1,2,1],[1,1,-1]]", "[[-1,1],[1,1]]", "[[-1,2,1],[1,2,-2]]"] {
        assert!(serde_json::from_str::<Minefield<2, 3>>(wrong).is_err());
    }
}
