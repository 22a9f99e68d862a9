//! The full-screen game, driven through a pseudo-terminal.

#![cfg(unix)]

mod common;

use std::io::{Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, ExitStatus};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use common::save;
use pty_process::blocking::{Command, Pty, open};
use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};

const PROGRAM: &str = env!("CARGO_BIN_EXE_minefield");
/// Only a test that fails waits this long.
const PATIENCE: Duration = Duration::from_secs(20);

/// Starts a program in a new terminal.
fn spawn(program: &str, arguments: &[&str], term: &str) -> (Pty, Child) {
    let (pty, pts) = open().unwrap();
    pty.resize(pty_process::Size::new(24, 80)).unwrap();
    let command = Command::new(program).args(arguments).env("TERM", term).env("PS1", "shell>");
    (pty, command.current_dir(env!("CARGO_TARGET_TMPDIR")).spawn(pts).unwrap())
}

struct Window {
    pty: Arc<Pty>,
    child: Child,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
}

impl Window {
    fn new((pty, child): (Pty, Child)) -> Self {
        let (pty, (sender, output)) = (Arc::new(pty), mpsc::channel());
        let source = Arc::clone(&pty);
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(len @ 1..) = (&*source).read(&mut bytes) {
                sender.send(bytes[..len].to_vec()).ok();
            }
        });
        Self { pty, child, output, parser: vt100::Parser::new(24, 80, 0) }
    }

    fn play(arguments: &str) -> Self {
        let arguments: Vec<_> = ["play"].into_iter().chain(arguments.split(' ')).collect();
        Self::new(spawn(PROGRAM, &arguments, "xterm"))
    }

    /// Types some keys, and waits until the screen shows a text.
    #[track_caller]
    fn expect(&mut self, keys: &str, text: &str) -> &mut Self {
        (&*self.pty).write_all(keys.as_bytes()).unwrap();
        while !self.parser.screen().contents().contains(text) {
            let bytes = self.output.recv_timeout(PATIENCE);
            let bytes = bytes
                .unwrap_or_else(|_| panic!("no {text:?} in:\n{}", self.parser.screen().contents()));
            self.parser.process(&bytes);
        }
        self
    }

    /// Checks that the program ends well, and gives the terminal back.
    fn assert_ends(&mut self) {
        assert!(self.ending().success());
    }

    fn ending(&mut self) -> ExitStatus {
        assert!(has_ended(&mut self.child));
        while let Ok(bytes) = self.output.recv_timeout(PATIENCE) {
            self.parser.process(&bytes);
        }
        assert!(!self.parser.screen().alternate_screen() && !self.parser.screen().hide_cursor());
        self.child.wait().unwrap()
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        self.child.kill().ok();
    }
}

fn has_ended(child: &mut Child) -> bool {
    let start = Instant::now();
    while child.try_wait().unwrap().is_none() && start.elapsed() < PATIENCE {
        thread::sleep(Duration::from_millis(10));
    }
    let has_ended = child.try_wait().unwrap().is_some();
    child.kill().ok();
    has_ended
}

#[test]
fn keys_and_the_mouse_win_a_game() {
    save("screen.txt", "*..\n..*");
    let mut window = Window::play("screen.txt");
    window.expect("", "Mines 2").expect("k ", "At 1,2").expect("hf", "Mines 1");
    // A right click on the last square, and then a left one on the open clue.
    window.expect("\x1B[<2;10;4M", "Mines 0").expect("\x1B[<0;7;3M", "You win!").expect("q", "");
    window.assert_ends();
    assert!(window.parser.screen().contents().contains("parse_minefield!"));
}

#[test]
fn a_lost_game_is_undone_and_then_continued_from_its_save() {
    save("undo.txt", "*..\n..*");
    std::fs::remove_file(save("undo.save", "")).unwrap();
    let mut window = Window::play("undo.txt --save undo.save");
    window
        .expect("", "Mines 2")
        .expect("fl ", "Game over")
        .expect("u", "Mines 1")
        .expect("kf", "Mines 0");
    window.expect("q", "").assert_ends();
    Window::play("--save undo.save").expect("", "Mines 0").expect("u", "no move to undo");
}

#[test]
fn only_a_plain_n_starts_a_new_game_and_u_takes_it_back() {
    let mut window = Window::play("--preset expert --seed 1");
    window.expect("", "Mines 99").expect("f", "Mines 98");
    window.expect("\x0E\x1Bnlf", "Mines 97").expect("n", "Mines 99");
    window.expect("u", "Mines 97").expect("u", "Mines 98").expect("\x03", "");
    window.assert_ends();
}

#[test]
fn a_signal_ends_the_game_and_gives_the_terminal_back() {
    for signal in [Signal::TERM, Signal::HUP, Signal::INT] {
        let mut window = Window::play("--seed 1");
        window.expect("", "Mines");
        kill_process(Pid::from_child(&window.child), signal).unwrap();
        assert_eq!(window.ending().signal(), Some(signal.as_raw()));
    }
}

#[test]
fn closing_the_terminal_ends_the_game() {
    // Under a shell that ignores the hangup, no signal tells the game.
    let under_shell = format!("trap '' HUP; '{PROGRAM}' play; true");
    for (program, arguments) in [(PROGRAM, &["play"][..]), ("sh", &["-c", &under_shell])] {
        let (mut pty, mut child) = spawn(program, arguments, "xterm");
        pty.read_exact(&mut [0; 500]).unwrap();
        drop(pty);
        assert!(has_ended(&mut child));
    }
}

#[test]
fn ctrl_z_suspends_and_fg_redraws() {
    let mut window = Window::new(spawn("sh", &["-i"], "xterm"));
    let command = format!("PS1=resumed\\>; '{PROGRAM}' play --preset expert\n");
    window.expect("", "shell>").expect(&command, "Mines 99");
    window.expect("f", "Mines 98").expect("\x1A", "resumed>");
    window.expect("echo $((6 * 7))\n", "\n42\nresumed>");
    window.expect("fg\n", "Mines 98").expect("f", "Mines 99");
}

#[test]
fn a_stop_signal_gives_the_terminal_back_until_the_game_goes_on() {
    let mut window = Window::play("--preset expert");
    let game = Pid::from_child(&window.expect("", "Mines 99").child);
    kill_process(game, Signal::TSTP).unwrap();
    assert!(waitpid(Some(game), WaitOptions::UNTRACED).unwrap().unwrap().1.stopped());
    while window.parser.screen().alternate_screen() {
        window.parser.process(&window.output.recv_timeout(PATIENCE).unwrap());
    }
    // Only a terminal that is no longer raw echoes.
    window.expect("zzz", "zzz");
    kill_process(game, Signal::CONT).unwrap();
    // With no shell to resume it, Ctrl-Z must not stop it.
    window.expect("", "Mines 99").expect("\x1Af", "Mines 98");
}

#[test]
fn a_dumb_terminal_gets_line_mode() {
    let mut window = Window::new(spawn(PROGRAM, &["play"], "dumb"));
    window.expect("", "Choose 1 or 2").expect("2\n", "");
    window.assert_ends();
}
