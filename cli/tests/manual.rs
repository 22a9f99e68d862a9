//! Runs the shell examples in the manual, and compares their output.

#![cfg(unix)]

use std::path::Path;
use std::process::Command;
use std::{env, fs};

#[test]
fn console_examples_print_what_the_manual_shows() {
    let program_folder = Path::new(env!("CARGO_BIN_EXE_minefield")).parent().unwrap();
    let path = format!("{}:{}", program_folder.display(), env::var("PATH").unwrap());
    let mut examples = 0;
    for page in ["command-line.md", "formats.md", "paper.md", "problems.md"] {
        let page =
            fs::read_to_string(Path::new("../docs").join(page)).unwrap().replace("\r\n", "\n");
        for block in page.split("```console\n").skip(1) {
            for example in block.split("```").next().unwrap().split("$ ").skip(1) {
                let (command, shown) = example.split_once('\n').unwrap();
                let output = Command::new("sh")
                    .args(["-c", command])
                    .env("PATH", &path)
                    .current_dir("..")
                    .output()
                    .unwrap();
                assert_eq!(String::from_utf8(output.stdout).unwrap(), shown, "{command}");
                examples += 1;
            }
        }
    }
    assert!(examples > 5);
}
