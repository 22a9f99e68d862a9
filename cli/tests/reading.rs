//! Files as people save or type them, and what `convert` and `solve` make of them.

mod common;

use common::{output, run};
use serde_json::Value;

fn error(arguments: &str, input: &str) -> String {
    let outcome = run(arguments, input);
    assert!(!outcome.status.success() && outcome.stdout.is_empty(), "{arguments}: {input}");
    String::from_utf8(outcome.stderr).unwrap()
}

#[test]
fn a_file_gives_what_its_clean_twin_does() {
    for case in include_str!("reading.jsonl").lines() {
        let case: Value = serde_json::from_str(case).unwrap();
        let command = case["command"].as_str().unwrap();
        let outcome = run(&format!("{command} -"), case["input"].as_str().unwrap());
        if outcome.status.success() {
            let clean = output(
                &format!("{} -", command.split(' ').next().unwrap()),
                case["same_as"].as_str().unwrap(),
            );
            assert_eq!(String::from_utf8(outcome.stdout).unwrap(), clean, "{case}");
        } else {
            assert_eq!(
                case["may_refuse"],
                true,
                "{case}: {}",
                String::from_utf8_lossy(&outcome.stderr)
            );
        }
    }
}

#[test]
fn convert_keeps_a_paper_puzzle() {
    let made = |options: &str| {
        output(&format!("generate --paper --mines 25 --seed 1 --count 3 {options}"), "")
    };
    for (from, flag) in [("json", ""), ("puzzlink", ""), ("grid", "--paper"), ("text", "--paper")] {
        let file = made(&format!("--format {from}"));
        for to in ["text", "puzzlink", "svg", "rust", "c", "text --solution", "svg --solution"] {
            assert_eq!(
                output(&format!("convert - {flag} --format {to}"), &file),
                made(&format!("--format {to}")),
                "{from} {to}"
            );
        }
    }
    assert_eq!(output("convert - --format json", made("--format json")), made("--format json"));
    assert!(error("convert -", &made("")).contains("convert --paper"));
    assert!(error("convert - --paper", ".1.").contains("several solutions"));
    assert!(error("convert -", &(made("--format json") + "[[0]]")).contains("only json holds"));
    assert!(
        error("convert -", r#"{"cells":[[0,0,0]],"clues":[[null,2,null]]}"#)
            .contains("not the solution")
    );
}

#[test]
fn bits_are_not_sent_to_solve() {
    assert!(!error("convert - --from text", "{\"cells\":[[1,0],[0,1]]}").contains("solve"));
    assert!(!error("convert -", "{\"clues\":[[1,0],[0,1]]}").contains("`minefield solve"));
}

#[test]
fn no_solution_names_the_clues_that_conflict() {
    let cases = [
        ("1....\n.....\n..0.3", "", "the clues at (2, 2) and (2, 4) conflict"),
        ("1....\n.....\n....4", "", "the clue at (2, 4) has too few squares for its mines"),
        ("o1o.1.", "", "the clues and known squares at (0, 0), (0, 1) and (0, 2) conflict"),
        (".2.", "--mines 1", "no layout with that number of mines fits the clues"),
    ];
    for (grid, options, cause) in cases {
        assert_eq!(output(&format!("solve - {options}"), grid), format!("No solution: {cause}.\n"));
    }
}

#[test]
fn other_rules_are_refused_by_name() {
    assert!(error("solve -", "https://puzz.link/p?mines/v:knight/2/1/1g").contains("\"v:knight\""));
    assert!(error("solve -", "https://puzz.link/p?nurikabe/2/1/1g").contains("\"nurikabe\""));
}
