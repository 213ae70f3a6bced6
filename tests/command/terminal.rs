//! What needs a terminal, through a pseudo-terminal.

use std::process::Command;

use rexpect::session::{PtySession, spawn_command};

use crate::support::CLASSIC;
use crate::{PATIENCE, sudoku};

/// Runs a line of shell, in which `sudoku` is our binary.
pub fn shell(line: &str) -> PtySession {
    let mut command = Command::new("sh");
    command
        .env("NO_COLOR", "1")
        .arg("-c")
        .arg(line.replace("sudoku", env!("CARGO_BIN_EXE_sudoku")));
    spawn_command(command, Some(PATIENCE.as_millis() as u64)).unwrap()
}

fn press(session: &mut PtySession, key: &str, expected: &str) {
    session.send(key).unwrap();
    session.flush().unwrap();
    session.exp_string(expected).unwrap();
}

#[test]
fn enter_goes_on_b_goes_back_and_leaving_restores_the_terminal_and_prints_the_position() {
    let after_one = sudoku(&["hint", "-fmarks", CLASSIC], "").out;
    for quit in ["q", "\x03"] {
        let mut session = shell(&format!(
            "before=$(stty -g); sudoku explain --interactive {CLASSIC}; \
             [ $before = $(stty -g) ] && echo restored"
        ));
        session.exp_string("1. Hidden Single (1.2): Look in box 2").unwrap();
        press(&mut session, "\r", "8 fits only r1c6");
        press(&mut session, "\r", "2. Hidden Single (1.2): Look");
        press(&mut session, "b", "8 fits only r1c6");
        press(&mut session, "\r", "2. Hidden Single (1.2): Look");
        press(&mut session, quit, after_one.trim());
        session.exp_string("restored").unwrap();
    }
    sudoku(&["explain", "--interactive", CLASSIC], "").complains(2, "needs a terminal");
}

#[test]
fn a_long_count_shows_its_solutions_so_far() {
    let mut session = shell(&format!("exec sudoku count --limit 0 {}", ".".repeat(81)));
    let mut shown = || session.exp_regex(r"\d+ solutions").unwrap().1;
    let first = shown();
    while shown() == first {}
}

#[test]
fn one_ctrl_d_ends_typed_input() {
    let mut session = shell("sudoku check -; echo ended");
    session.exp_string("Ctrl-D ends").unwrap();
    press(&mut session, &format!("{CLASSIC}\n"), "exactly one solution");
    press(&mut session, "\x04", "ended");
}

#[test]
fn help_that_cannot_be_written_fails_and_heeds_color() {
    shell("sudoku --help >/dev/full; echo status $?").exp_string("status 2").unwrap();
    assert!(sudoku(&["--color", "always", "--help"], "").out.contains('\x1b'));
    assert!(
        !shell("env -u NO_COLOR TERM=xterm sudoku --color never --help")
            .exp_eof()
            .unwrap()
            .contains('\x1b')
    );
    assert!(!sudoku(&["--color=always", "--format", "\x1b]0;x\x07"], "").err.contains("\x1b]"));
    assert!(!sudoku(&["print", "--help"], "").out.contains("--format"));
}
