//! The `minefield` program, with its output thrown away. It needs GNU `time`.

use std::path::Path;
use std::process::Command;

use minefield_bench::{checkout, usage};

fn main() {
    let mut build = Command::new("cargo");
    assert!(
        build
            .args(["build", "-q", "--release", "--target-dir", "target"])
            .current_dir(checkout())
            .status()
            .unwrap()
            .success()
    );
    let (program, folder) =
        (checkout().join("target/release/minefield"), Path::new(env!("CARGO_TARGET_TMPDIR")));
    println!("| Command | Time | CPU | Memory |\n|---|--:|--:|--:|");
    let commands = [
        "",
        "generate --rows 7 --cols 13 --count 1000000",
        "generate --preset expert --count 1000000",
        "generate --preset expert --no-guess --count 10000 --format tatham > few.txt",
        "generate --preset expert --no-guess --count 100000 --format tatham > many.txt",
        "generate --rows 65 --cols 65 --mines 845 --difficulty hard --count 1000",
        "generate --rows 1 --cols 100000 --count 1000",
        "generate --rows 100000 --cols 1 --count 1000",
        "generate --rows 3000 --cols 3000 --density 95/100 > large.txt",
        "generate --rows 16384 --cols 16384 --density 1/100",
        "generate --rows 1000 --cols 1000 --mines 200000 --no-guess --format json > puzzle.json",
        "convert large.txt --format json",
        "analyze few.txt",
        "analyze many.txt",
        "analyze puzzle.json --steps",
        "generate --rows 8 --cols 125000 --mines 200000 --no-guess --format json > wide.json",
        "analyze wide.json --steps",
        "generate --preset expert --rating 1..=50 --rising --count 500",
        "generate --paper --mines 25 --count 10000 --format puzzlink > book.txt",
        "solve book.txt",
        "generate --paper --mines 25 --count 600 --rating 0..=12 --rising --format html",
        "generate --paper --rows 32 --cols 32 --mines 250 --count 10 --rating 20",
        "generate --preset expert --needs pair --count 100000 --format json",
        "generate --preset expert --needs deep --count 10000 --format json > problems.json",
        "hint problems.json --format json",
        "generate --paper --rows 200 --cols 200 --mines 10000 --difficulty hard > poster.txt",
        "solve poster.txt --steps",
    ];
    for command in commands {
        let used = usage(folder, &format!("'{}' {command}", program.display()), |_| {});
        println!(
            "| `{}` | {} | {} | {:.0} MB |",
            format!("minefield {command}").trim(),
            used.wall,
            used.cpu,
            used.megabytes
        );
    }
}
