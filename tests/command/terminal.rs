//! What needs a terminal, through a pseudo-terminal.

use std::process::Command;

use rexpect::session::{PtySession, spawn_command};

use crate::support::CLASSIC;
use crate::window::Window;
use crate::{PATIENCE, sudoku};

/// Runs a line of shell, in which `sudoku` is our binary.
pub fn shell(line: &str) -> PtySession {
    let mut command = Command::new("sh");
    command
        .env("NO_COLOR", "1")
        .env("TERM", "xterm")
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

/// The commands that take over the screen, with something that each shows at first.
fn full_screen_commands() -> Vec<(Vec<&'static str>, &'static str)> {
    let mut commands = vec![(vec!["explain", "--interactive", CLASSIC], "q: quit")];
    if cfg!(feature = "play") {
        commands.push((vec!["play", CLASSIC], "q quit"));
    }
    commands
}

#[test]
fn a_signal_ends_a_full_screen_command_and_puts_the_terminal_back() {
    let home = tempfile::tempdir().unwrap();
    for (signal, number) in [("HUP", 1), ("INT", 2), ("QUIT", 3), ("TERM", 15)] {
        // Tests that run in the background inherit some of these as ignored.
        let probe = format!("ulimit -c 0; kill -{signal} $$");
        if Command::new("sh").args(["-c", &probe]).status().unwrap().success() {
            continue;
        }
        for (arguments, first) in full_screen_commands() {
            let mut window = Window::open(home.path(), "", &arguments);
            window.shows(first).signal(signal).ends_with(128 + number);
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_signal_that_was_ignored_stays_ignored() {
    let home = tempfile::tempdir().unwrap();
    for (arguments, first) in full_screen_commands() {
        let mut window = Window::open(home.path(), "trap '' INT HUP TSTP", &arguments);
        window.shows(first).signal("INT").signal("HUP").signal("TSTP");
        window.press("\x1aq").ends_with(0);
    }
}

#[test]
fn ctrl_z_gives_the_terminal_back_until_the_command_is_resumed() {
    let home = tempfile::tempdir().unwrap();
    for (arguments, first) in full_screen_commands() {
        let mut window = Window::open(home.path(), "", &arguments);
        window.shows(first).press("\x1a").until("the shell", |screen| !screen.alternate_screen());
        window.run("! stty -a < $2 | grep -q -e -icanon");
        // It stops just after it has given the terminal back, so the first signal may be too early.
        window.run("until stty -a < $2 | grep -q -e -icanon; do kill -CONT $1 || exit 1; done");
        window.until("the screen", vt100::Screen::alternate_screen);
        window.shows(first).press("q").ends_with(0);
    }
}
