//! The macros' arithmetic beside rustc's, on random expressions.

mod common;

use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use common::Dice;

/// Each is spelled in three ways.
const CASES: usize = 1000;
const TYPES: [&str; 8] = ["u8", "i8", "u32", "i32", "u64", "i64", "u128", "usize"];
const OPERATORS: [&str; 10] = ["+", "-", "*", "/", "%", "<<", ">>", "&", "|", "^"];
const CONSTANTS: &str = "const U8: u8 = 200; const I8: i8 = -128; const U32: u32 = 1 << 31; \
    const I32: i32 = -7; const U64: u64 = 200 * 3; const I64: i64 = !5; \
    const U128: u128 = !0 - 2; const USIZE: usize = 9;";

/// It nearly always has this type, if anything gives it one.
fn expression(dice: &mut Dice, ty: &str, depth: usize) -> String {
    let ty = if dice.below(50) == 0 { dice.pick(&TYPES) } else { ty };
    let number = dice.pick(&[0, 1, 1, 2, 3, 5, 7, 31, 100, 128, 1_u64 << 31]);
    let (other, operator) = (dice.pick(&TYPES), dice.pick(&OPERATORS));
    match dice.below(if depth == 0 { 5 } else { 14 }) {
        0..=2 => number.to_string(),
        3 => format!("{number}{ty}"),
        4 => ty.to_uppercase(),
        5 if ty.starts_with('i') => format!("-{}", expression(dice, ty, depth - 1)),
        5 => format!("!{}", expression(dice, ty, depth - 1)),
        6..=8 => format!("(({}) as {ty})", expression(dice, other, depth - 1)),
        kind => {
            let [left, right] = [(); 2].map(|()| expression(dice, ty, depth - 1));
            let (open, close) = if kind % 2 == 0 { ("(", ")") } else { ("", "") };
            format!("{open}{left} {operator} {right}{close}")
        }
    }
}

/// One seed, as a constant for rustc. Then its board: written out in a macro that must read it,
/// forwarded to that macro, and forwarded with constants that only the compiler can read.
fn spellings(dice: &mut Dice) -> [String; 4] {
    let [left, right] = [(); 2].map(|()| expression(dice, "u64", 3));
    let operator = dice.pick(&OPERATORS);
    let (written, joined) = (format!("({left}) {operator} ({right})"), format!("$a {operator} $b"));
    let forward = |body| {
        format!("macro_rules! m {{ ($a:expr, $b:expr) => {{ {body} }} }} m!({left}, {right});")
    };
    let packed = |seed: &str| {
        let used = CONSTANTS.split_inclusive(';').filter(|item| {
            let name = item.split([' ', ':']).find(|word| word.starts_with(['U', 'I'])).unwrap();
            written.contains(name)
        });
        let used: String = used.collect();
        format!("pack! {{ {used} pub const C = (1, 1, 64, {seed}); }}")
    };
    [
        format!("pub const C: u64 = {written};"),
        packed(&written),
        forward(packed(&joined)),
        forward(format!("minefield! {{ pub const C = (1, 64, {joined}); }}")),
    ]
}

fn cargo(folder: &Path, command: &str, source: &str) -> Output {
    fs::write(folder.join("src/main.rs"), source).unwrap();
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args([command, "-q", "--offline", "--message-format=json"]).current_dir(folder);
    cargo.env("CARGO_TARGET_DIR", "target").env("CARGO_INCREMENTAL", "0").output().unwrap()
}

/// Drops the lines that do not compile, and gives their errors.
fn errors(folder: &Path, lines: &mut [String]) -> BTreeMap<usize, String> {
    let mut errors = BTreeMap::new();
    loop {
        let (output, before) = (cargo(folder, "check", &lines.join("\n")), errors.len());
        for report in String::from_utf8(output.stdout).unwrap().lines() {
            let report = &serde_json::from_str::<serde_json::Value>(report).unwrap()["message"];
            let mut span = &report["spans"][0];
            while !span["expansion"].is_null() {
                span = &span["expansion"]["span"];
            }
            if let (Some(line), true) = (span["line_start"].as_u64(), report["level"] == "error") {
                lines[line as usize - 1].clear();
                let words = format!("{} {}", report["message"], report["spans"][0]["label"]);
                errors.entry(line as usize - 1).or_insert_with(String::new).push_str(&words);
            }
        }
        if output.status.success() {
            return errors;
        }
        assert!(errors.len() > before, "{}", String::from_utf8_lossy(&output.stderr));
    }
}

#[test]
fn a_calculation_gives_rustcs_value_or_the_real_cause() {
    let (folder, root) =
        (Path::new(env!("CARGO_TARGET_TMPDIR")).join("arithmetic"), env!("CARGO_MANIFEST_DIR"));
    fs::create_dir_all(folder.join("src")).unwrap();
    let package = "[workspace]\n[package]\nname = 'arithmetic'\nedition = '2024'";
    let manifest = format!("{package}\n[dependencies]\nconst-minefield.path = '{root}'");
    fs::write(folder.join("Cargo.toml"), manifest).unwrap();
    fs::copy("Cargo.lock", folder.join("Cargo.lock")).unwrap();

    let mut dice = Dice::new(1);
    let head = format!(
        "#![allow(unused)] use const_minefield::*; type Row = Minefield<1, 64>; mod prelude {{ pub use const_minefield::{{minefield, pack}}; {} }}",
        CONSTANTS.replace("const", "pub const")
    );
    let cases = (0..CASES).flat_map(|_| spellings(&mut dice));
    let items = (1..)
        .zip(cases)
        .map(|(line, case)| format!("mod m{line} {{ use crate::prelude::*; {case} }}"));
    let mut lines: Vec<_> =
        [head].into_iter().chain(items).chain(["fn main() {}".into()]).collect();
    let (source, errors) = (lines.clone(), errors(&folder, &mut lines));

    let (mut table, mut values) = (String::new(), 0);
    for line in (1..=4 * CASES).step_by(4) {
        let found = [1, 2, 3].map(|next| errors.get(&(line + next)));
        let Some(reference) = errors.get(&line) else {
            assert_eq!(found, [None; 3], "{}", source[line]);
            write!(
                table,
                "({line}, m{line}::C, [&m{}::C, &m{}::C], &m{}::C),",
                line + 1,
                line + 2,
                line + 3
            )
            .unwrap();
            values += 1;
            continue;
        };
        // Each finds mistakes of type first, and rustc finds a literal that is too large last.
        let pairs = [
            ("zero", "zero"),
            ("convert it", "mismatched"),
            ("mismatched", "mismatched"),
            ("no implementation", "no implementation"),
            ("unary", "unary"),
            ("convert it", "no implementation"),
            ("negates", "unary"),
            ("negates", "Neg"),
            ("overflow", "overflow"),
            ("overflow", "out of range"),
        ];
        let is_true = |ours: &String| {
            let is_hidden = ours.contains("overflows `") && source[line].contains("2147483648");
            ours == reference
                || is_hidden
                || pairs.iter().any(|(one, other)| ours.contains(one) && reference.contains(other))
        };
        assert!(
            found.iter().all(|ours| ours.is_some_and(is_true)),
            "{}: {reference} {found:?}",
            source[line]
        );
    }
    assert!(values > CASES / 4 && values < CASES * 3 / 4, "{values}");
    *lines.last_mut().unwrap() = format!(
        "static ALL: &[(u32, u64, [&Pack<1, 64>; 2], &Row)] = &[{table}];
        fn main() {{ for &(line, seed, [a, b], &c) in ALL {{
            let boards = [a.get(0).unwrap().board(), b.get(0).unwrap().board(), c];
            assert_eq!(boards, [Row::generate(&Options::new(1, 64), seed).unwrap(); 3], \"line {{line}}\");
        }} }}"
    );
    let output = cargo(&folder, "run", &lines.join("\n"));
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}
