//! The reader at the edges of its rules, and of a stream.

use const_minefield::BoardBuf;
use const_minefield::format::{
    Format, Place, ReadError, ReadErrorKind, read, read_from, read_positions,
};

fn drawn(board: &BoardBuf) -> String {
    let row = |row: &[i8]| row.iter().map(|&square| if square < 0 { '*' } else { '.' }).collect();
    board.rows().map(row).collect::<Vec<String>>().join("/")
}

/// A line holds `from`, a shortest text on which one rule decides, and the boards or the kind of
/// error. The results are recorded from this reader, so they only guard against change.
#[test]
fn each_rule_decides_its_text() {
    for case in include_str!("edges.jsonl").lines() {
        let (from, text, expected): (Option<Format>, String, String) =
            serde_json::from_str(case).unwrap();
        let boards: Result<Vec<_>, ReadError> =
            read(text.as_bytes(), from).map(|record| Ok(drawn(&record?.board))).collect();
        let found = boards.map_or_else(|error| format!("{:?}", error.kind()), |all| all.join(" "));
        assert_eq!(found, expected, "{case}");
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
    assert_eq!(count("3x2x2\nFHH\nHHF\n\nh"), Err(ReadErrorKind::Malformed));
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
