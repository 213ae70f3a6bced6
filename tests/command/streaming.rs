//! Behaviour in a pipe. A hang fails after a generous wait; nothing here measures speed.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;

use crate::PATIENCE;
use crate::support::{CLASSIC, CLASSIC_SOLUTION};

fn start(arguments: &[&str], output: Stdio) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sudoku"));
    command
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(output)
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

fn without_hanging<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let (done, result) = mpsc::channel();
    std::thread::spawn(move || done.send(work()));
    result.recv_timeout(PATIENCE).expect("the work neither hangs nor fails")
}

#[test]
fn a_program_that_writes_one_puzzle_and_waits_gets_its_answer() {
    let rows: String =
        CLASSIC.as_bytes().chunks(9).map(|row| format!("{}\r", row.escape_ascii())).collect();
    for threads in ["-j1", "-j2"] {
        let exchanges = [
            (format!("{CLASSIC}\n"), CLASSIC_SOLUTION),
            (format!("{}\n", &CLASSIC[1..]), "invalid"),
            (rows.clone(), CLASSIC_SOLUTION),
        ];
        without_hanging(move || {
            let mut child = start(&[threads], Stdio::piped());
            let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
            for (question, answer) in exchanges {
                child.stdin.as_mut().unwrap().write_all(question.as_bytes()).unwrap();
                assert_eq!(answers.next().unwrap().unwrap(), answer);
            }
            assert_eq!(child.wait().unwrap().code(), Some(2));
        });
    }
}

#[test]
fn a_closed_pipe_ends_an_endless_run_quietly() {
    const EMPTY: &str =
        "000000000000000000000000000000000000000000000000000000000000000000000000000000000";
    let runs: [&[&str]; 5] = [
        &["-j1"],
        &["-j2", "-fcsv"],
        &["rate", "-fjson"],
        &["--all", EMPTY],
        &["generate", "-n99999999999"],
    ];
    for arguments in runs {
        let output = without_hanging(move || {
            let mut child = start(arguments, Stdio::piped());
            let mut input = child.stdin.take().unwrap();
            std::thread::spawn(move || while writeln!(input, "{CLASSIC}").is_ok() {});
            BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
            child.wait_with_output().unwrap()
        });
        assert_eq!(
            (output.status.code(), &output.stderr[..]),
            (Some(0), &b""[..]),
            "{arguments:?}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    for arguments in [&[CLASSIC][..], &["generate"], &["man"]] {
        let full = std::fs::File::create("/dev/full").unwrap();
        let output = start(arguments, full.into()).wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(output.stderr.starts_with(b"error: cannot write the output"));
    }
}
