//! Undo and `--save`, in line mode.

mod common;

use std::io::{Read, Write};
use std::path::Path;
use std::process::Child;
use std::time::Duration;
use std::{fs, thread};

use common::{command, output, run, save};
use const_minefield::{Game, GameBuf, Move, Square, State, minefield};

const BOARD: &str = "--rows 9 --cols 9 --mines 10 --seed 42";

fn fresh(name: &str) -> String {
    let path = save(name, "");
    fs::remove_file(&path).unwrap();
    path.display().to_string()
}

fn saved(path: impl AsRef<Path>) -> GameBuf {
    GameBuf::from_save(&fs::read(path).unwrap()).unwrap()
}

#[test]
fn a_saved_game_goes_on_and_a_finished_one_makes_way() {
    let (path, board) = (fresh("goes-on.save"), minefield!(9, 9, 42, mines = 10));
    let (row, col) = board.mines().next().unwrap();
    let mut game = Game::new(board);
    output(&format!("play {BOARD} --save {path}"), "1\nf 9,9\nf 9,8\nu\n");
    game.play(Move::Flag((8, 8))).unwrap();
    assert_eq!(saved(&path), game);

    let mine = format!("{},{}", row + 1, col + 1);
    let transcript = output(&format!("play --save {path}"), format!("1\nu\n{mine}\nu\n"));
    assert!(transcript.contains("Continue the saved game") && transcript.contains("Game over"));
    assert!(transcript.contains("There is no move to undo."));
    assert_eq!(saved(&path), game);

    output(&format!("play --save {path}"), format!("1\n{mine}\n"));
    assert_eq!(saved(&path).state(), State::Lost);
    assert!(!output(&format!("play --save {path}"), "1\n5,5\n").contains("Continue"));
    assert_eq!(saved(&path).mine_count(), 20);
}

#[test]
fn undoing_the_first_move_makes_the_next_one_safe_again() {
    let path = fresh("first-move.save");
    let moves = "1\nf 1,1\n".to_owned() + &"5,5\nu\n9,9\nu\n".repeat(20);
    assert!(!output(&format!("play --mines 60 --save {path}"), moves).contains("Game over"));
    let seen =
        saved(&path).squares().filter(|&(_, square)| square != Square::Hidden).collect::<Vec<_>>();
    assert_eq!(seen, [((0, 0), Square::Flagged)]);
}

#[test]
fn a_file_that_is_not_a_save_is_left_alone() {
    let good = Game::new(minefield!(9, 9, 42)).save(&mut [0; 99]).unwrap().to_vec();
    let cases = [
        (b"my notes".to_vec(), "not a saved game"),
        (Vec::new(), "cut short"),
        (good[..20].to_vec(), "cut short"),
        ([&good[..], b"notes"].concat(), "more than a save"),
    ];
    for (content, cause) in cases {
        let path = save("notes.txt", &content);
        let outcome = run(&format!("play --save {}", path.display()), "1\n1,1\n");
        assert!(
            !outcome.status.success() && String::from_utf8_lossy(&outcome.stderr).contains(cause)
        );
        assert_eq!(fs::read(path).unwrap(), content);
    }
}

#[test]
fn a_kill_at_any_moment_leaves_a_whole_save() {
    let path = fresh("killed.save");
    output(&format!("play {BOARD} --save {path}"), "1\n");
    for round in 0..30 {
        let mut child = command(&format!("play --save {path}"))
            .stdout(std::process::Stdio::null())
            .spawn()
            .unwrap();
        child
            .stdin
            .as_ref()
            .unwrap()
            .write_all(("1\n".to_owned() + &"f 1,1\n".repeat(2000)).as_bytes())
            .unwrap();
        thread::sleep(Duration::from_micros(700 * round));
        child.kill().unwrap();
        child.wait().unwrap();
        assert_eq!(saved(&path).board(), minefield!(9, 9, 42, mines = 10));
    }
}

/// A game at its menu, so that it has taken its file.
fn waiting(arguments: &str) -> Child {
    let mut child = command(arguments).spawn().unwrap();
    child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    child
}

#[test]
fn a_second_game_on_one_file_is_refused_until_the_first_is_gone() {
    let play = format!("play {BOARD} --save {}", fresh("shared.save"));
    for _ in ["a new file", "an old one"] {
        let mut first = waiting(&play);
        let second = run(&play, "1\n");
        assert!(String::from_utf8_lossy(&second.stderr).contains("another game is using it"));
        assert_eq!(second.stdout, b"");
        first.kill().unwrap();
        first.wait().unwrap();
    }
    assert!(output(&play, "1\n").contains("Your move"));
}

#[test]
#[cfg(unix)]
fn a_save_keeps_its_mode_and_its_lock_and_leaves_no_litter() {
    use std::os::unix::fs::PermissionsExt;

    use rustix::process::{Pid, Signal, kill_process};

    // The larger is too long for one write.
    for (side, signal) in [(9, Signal::KILL), (60, Signal::INT)] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.save");
        let play = format!("play --rows {side} --cols {side} --seed 1 --save {}", path.display());
        output(&play, "1\n");
        fs::set_permissions(&path, PermissionsExt::from_mode(0o640)).unwrap();
        for round in 1..20 {
            let mut game = waiting(&play);
            let moves = "1\n".to_owned() + &"f 1,1\n".repeat(2000);
            game.stdin.as_ref().unwrap().write_all(moves.as_bytes()).unwrap();
            game.stdout
                .as_mut()
                .unwrap()
                .read_exact(&mut vec![0; round * side * side * 8])
                .unwrap();
            assert!(!run(&play, "").status.success());
            kill_process(Pid::from_child(&game), signal).unwrap();
            assert!(!game.wait().unwrap().success());
            assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
        }
        assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, 0o640);
        fs::set_permissions(&path, PermissionsExt::from_mode(0o440)).unwrap();
        assert!(String::from_utf8_lossy(&run(&play, "1\n").stderr).contains("read-only"));
    }
}
