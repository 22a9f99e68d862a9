//! Cold builds, and what the macros add to a debug build. It needs GNU `time`, and the
//! `thumbv6m-none-eabi` target.

use std::fs;

use const_minefield::{BoardBuf, Options};
use minefield_bench::{Seconds, UserCrate, checkout, usage};

fn cold_builds() {
    let ours = |defaults| {
        format!(
            "const-minefield = {{ path = '{}', default-features = {defaults} }}",
            checkout().display()
        )
    };
    let board = "const_minefield::minefield! { pub static BOARD = (9, 9, 1); }";
    let crates = [
        (
            "`phf` 0.13",
            "phf = { version = '0.13', default-features = false, features = ['macros'] }".into(),
            "pub static MAP: phf::Map<u8, u8> = phf::phf_map! { 1u8 => 2 };",
        ),
        ("Default features", ours(true), board),
        ("`default-features = false`", ours(false), board),
    ];
    println!("| Crate | Debug | Release | Release, Cortex-M0 |\n|---|--:|--:|--:|");
    let mut yardsticks = None;
    for (name, dependency, source) in crates {
        let user = UserCrate::with(env!("CARGO_TARGET_TMPDIR"), &dependency);
        fs::write(user.0.join("src/lib.rs"), format!("#![no_std] {source}")).unwrap();
        let times = ["", "--release", "--release --target thumbv6m-none-eabi"].map(|flags| {
            let clean = |_| _ = fs::remove_dir_all(user.0.join("target"));
            usage(&user.0, &format!("cargo build -q {flags}"), clean).cpu
        });
        let cells = times.iter().zip(*yardsticks.get_or_insert(times));
        let cells: Vec<_> =
            cells.map(|(time, phf)| format!("{time} ({:.2})", time.0 / phf.0)).collect();
        println!("| {name} | {} |", cells.join(" | "));
    }
}

fn main() {
    cold_builds();
    let user = UserCrate::new(env!("CARGO_TARGET_TMPDIR"));
    let empty = user.build("build", "");
    println!("\nAn empty crate takes {} and {:.0} MB.\n", empty.cpu, empty.megabytes);
    let text = BoardBuf::generate(&Options::new(1000, 1000).mines(200_000), 1).unwrap().to_string();
    fs::write(user.0.join("src/1000x1000.txt"), text).unwrap();

    println!("| Call | Added time | Added CPU | Added memory |\n|---|--:|--:|--:|");
    let calls = [
        (1, "minefield", "1, 1, 1"),
        (1, "minefield", "1000, 1000, 1"),
        (1, "minefield", "1000, 1000, 1, mines = 200_000"),
        (1, "minefield", "1000, 1000, 1, mines = 950_000"),
        (1, "minefield", "3000, 3000, 1, density = 1/100"),
        (1, "minefield", "1, 100_000, 1"),
        (1, "minefield", "100_000, 1, 1"),
        (100, "minefield", "7, 13, SEED, mines = 13"),
        (100, "minefield", "7, 13, ONE * SEED, mines = 13"),
        (1, "minefield", "65, 65, ONE, mines = 845"),
        (1, "minefield", "1, 100_000, ONE"),
        (1, "minefield", "100_000, 1, ONE"),
        (1, "minefield", "1000, 1000, ONE, mines = 200_000"),
        (100, "puzzle", "16, 30, SEED, mines = 99"),
        (100, "puzzle", "16, 30, SEED, mines = 99, difficulty = hard"),
        (100, "puzzle", "2 * 8, 30, 0 + SEED, mines = 99"),
        (1, "puzzle", "1000, 1000, 1, mines = 200_000"),
        (1, "pack", "1000, 16, 30, 1, mines = 99, no_guess"),
        (1, "pack", "10_000, 16, 30, 1, mines = 99, no_guess"),
        (1, "pack", "50, 16, 30, 1, mines = 99, rating = 1..=50, rising"),
        (1, "pack", "500, 10, 10, 1, mines = 25, paper"),
        (1, "pack", "100, 10, 10, 1, mines = 25, paper, rating = 0..=12, rising"),
        (1, "paper", "50, 50, 1, mines = 625, difficulty = hard"),
        (100, "problem", "16, 30, SEED, mines = 99, needs = pair"),
        (100, "problem", "16, 30, SEED, mines = 99, needs = deep"),
        (1, "include_minefield", r#""1000x1000.txt""#),
    ];
    for (count, name, arguments) in calls {
        let item = |seed: u32| {
            format!(
                "{name}! {{ pub static B{seed} = ({}); }}\n",
                arguments.replace("SEED", &seed.to_string())
            )
        };
        let used = user.build(
            "build",
            &((0..count).map(item).collect::<String>() + "pub const ONE: u64 = 1;"),
        );
        let (wall, cpu) = (Seconds(used.wall.0 - empty.wall.0), Seconds(used.cpu.0 - empty.cpu.0));
        let times = if count > 1 { format!("{count} of ") } else { String::new() };
        println!(
            "| {times}`{name}!({arguments})` | {wall} | {cpu} | {:.0} MB |",
            used.megabytes - empty.megabytes
        );
    }
}
