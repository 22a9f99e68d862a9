//! The reader's rules, each by name, and the edges of a stream.

use const_minefield::BoardBuf;
use const_minefield::format::{
    Format, Place, ReadError, ReadErrorKind, read, read_from, read_positions,
};

fn drawn(board: &BoardBuf) -> String {
    let row = |row: &[i8]| row.iter().map(|&square| if square < 0 { '*' } else { '.' }).collect();
    board.rows().map(row).collect::<Vec<String>>().join("/")
}

/// The boards of a text, or the kind of error.
fn boards(text: &str, from: Option<Format>) -> String {
    let boards: Result<Vec<_>, ReadError> =
        read(text.as_bytes(), from).map(|record| Ok(drawn(&record?.board))).collect();
    boards.map_or_else(|error| format!("{:?}", error.kind()), |all| all.join(" "))
}

macro_rules! rules {
    ($($rule:ident $(from $from:ident)?: $($text:literal => $expected:literal),+;)*) => {$(
        #[test]
        fn $rule() {
            let from = None$(.or(Some(Format::$from)))?;
            $(assert_eq!(boards($text, from), $expected, "{:?}", $text);)+
        }
    )*};
}

rules! {
    a_drawing_has_one_mark_for_a_mine: "*.\n.#" => "Ambiguous", "-1 *" => "Ambiguous", "x.\n.X" => "*./.*";
    a_drawing_has_one_mark_for_a_safe_square: "*.\n__" => "Ambiguous";
    squares_all_touch_or_all_stand_apart: "*.\n. ." => "Ambiguous", "* ..\n. . ." => "Ambiguous", "* .\n.." => "Ambiguous";
    a_drawing_has_one_separator: "*,.\n.;." => "Ambiguous", "*,. .\n.,.,." => "Ambiguous", "*, .\n.,." => "*./..";
    brackets_around_rows_are_no_squares: "[*.]\n[..]" => "*./..", "[[1 0]\n [0 0]]\n[[0 1]]" => "*./.. .*";
    brackets_must_pair_up: "[[1,0],\n [0,0]," => "Malformed", "[*.]]\n[..]" => "Malformed";
    a_json_array_of_ones_and_zeros_is_bits: "[[1,0],[0,0]]" => "*./..", "{\"cells\":[[1,0]]}" => "Malformed";
    only_spaces_part_a_size: "1 2\n*." => "*.", "2,2\n*,*" => "../**";
    a_size_may_give_the_mines: "1 2 1\n*." => "*.", "1 2 2\n*." => "WrongCount";
    a_size_may_take_two_lines: "1\n2\n*." => "*.", "10\n01\n00" => "*./.*/..";
    empty_lines_do_not_part_the_rows_under_a_size: "2 2\n*.\n\n.." => "*./..";
    a_closing_zero_size_is_no_board: "1 2\n**\n0 0\n\n" => "**", "0 0" => "..";
    empty_cells_are_safe_where_no_safe_square_is_written: ",,\n,*,\n,," => ".../.*./...";
    empty_cells_are_a_margin_where_safe_squares_are_written: ",,\n,*,.\n,.,.\n,," => "*./..";
    empty_cells_that_cannot_be_a_margin_are_safe: "*,,.\n.,.,." => "*../...", "*,.,\n,.,*" => "*../..*";
    an_empty_row_is_in_doubt_between_those_two_kinds: "*,,\n,,\n.,.,*" => "Ambiguous", "*,.,.\n,,\n*,," => "Ambiguous";
    a_blank_beside_a_mine_is_no_zero: "1,*,\n1,1," => ".*/..", "* 1\n1 1" => "*./..";
    csv_takes_empty_cells_for_squares from Csv: ",1,*\n,1,1" => "..*/...", "Map,\n,\n*," => "../*.";
    spaces_takes_spaces_for_squares from Spaces: "  \n\" *\"," => "../.*";
    a_title_has_a_word: "Map\n*." => "*.", "No 7\n*." => "*.", "ooBoo\n\n*." => "UnknownSquare";
    a_date_a_size_or_a_number_is_a_title_unless_it_fits: "01/05/2024\n*." => "*.", "7.\n\n*...." => "*....",
        "2x5\n*....\n....." => "*..../.....", "2x3\n*..\n..." => "Ambiguous";
    a_title_that_could_be_a_row_is_refused: "Top x.\n.." => "Ambiguous", "*.\n.. end" => "Ambiguous", "Top x.\n\n.." => "..";
    words_that_show_a_grid_are_no_title: "row *..\nrow ..*\n\n*." => "UnknownSquare";
    a_title_may_follow_the_rows_but_not_part_them: "*.\n# end" => "*.", "*.\nnote\n.." => "Ambiguous";
    a_lone_hash_is_a_comment_only_beside_one: "# Map\n#\n*." => "*.", "#\n." => "*/.";
    a_links_width_is_the_shorter_half: "?b=110&m=g0" => "*/././././././././.";
}

#[test]
fn an_error_shows_the_two_things_that_disagree() {
    let cases = [
        ("*.\n.#", "line 2, column 2: this grid has both `*` and `#`"),
        (
            "*,.\n..",
            "line 2, column 2: this grid has both commas between squares and squares that touch",
        ),
        (
            "*;.\n. .",
            "line 2, column 3: this grid has both semicolons between squares and spaces between",
        ),
    ];
    for (text, words) in cases {
        let message = text.parse::<BoardBuf>().unwrap_err().to_string();
        assert!(message.starts_with(words), "{message}");
    }
}

#[test]
fn remarks_may_follow_a_position_but_rows_may_not() {
    let count = |text: &str| {
        let solvers: Result<Vec<_>, _> = read_positions(text.as_bytes()).collect();
        solvers.map(|solvers| solvers.len()).map_err(|error| error.kind())
    };
    assert_eq!(count("3x2x2\nmHH\n..?\n\nSaved today\n3x2x2\nF1H\nHHF"), Ok(2));
    assert_eq!(count("3x2x2\nFHH\nHHF\nh"), Err(ReadErrorKind::Malformed));
    assert_eq!(count("3x2x2\nFHH\nHHF\n\nh"), Err(ReadErrorKind::UnknownSquare));
    assert_eq!(count(""), Err(ReadErrorKind::NoBoard));
}

#[test]
fn an_error_points_at_its_character() {
    for (text, column) in [("b=32&m=gh", 9), ("{\"é", 3)] {
        let error = read(text.as_bytes(), None).next().unwrap().unwrap_err();
        assert_eq!(error.place(), Place::Text { line: 1, column }, "{text}");
    }
}

#[test]
fn a_stream_gives_the_offset_of_a_byte_that_is_not_text() {
    let boards = "*..\n..*\n\n".repeat(40_000);
    for ending in [&b"\xFF*.\n"[..], b"\xC3"] {
        let content = [boards.as_bytes(), ending].concat();
        let error = read_from(&content[..], None).last().unwrap().unwrap_err();
        assert_eq!(error.downcast::<ReadError>().unwrap().place(), Place::Byte(boards.len()));
    }
}

#[test]
fn a_long_json_object_reads_the_same_from_a_stream() {
    let rows = format!("[{}0],", "0,".repeat(999)).repeat(400);
    let whole = format!(r#"{{"cells":[{}]}}"#, rows.trim_end_matches(','));
    for (text, is_board) in [(&whole[..], true), (&whole[..whole.len() - 1], false)] {
        let streamed = read_from(text.as_bytes(), None).next().unwrap().map_err(|e| e.to_string());
        let direct = read(text.as_bytes(), None).next().unwrap().map_err(|e| e.to_string());
        assert_eq!((streamed.is_ok(), streamed), (is_board, direct));
    }
}

#[test]
fn a_stream_may_be_a_binary_file() {
    let record = read_from(&[3, 2, 0, 2, 0, 0, 2, 1][..], None).next().unwrap().unwrap();
    assert_eq!(drawn(&record.board), "*../..*");
}

#[test]
fn stray_brackets_end_in_an_error() {
    for text in ["[[//5,00,0],0-]1]\n", " , ]\n ; 4\n. . . \n"] {
        assert!(read(text.as_bytes(), None).any(|record| record.is_err()), "{text:?}");
        assert!(read_positions(text.as_bytes()).any(|view| view.is_err()), "{text:?}");
    }
}
