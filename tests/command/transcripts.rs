//! Recorded runs. Each command must still give the same output, messages and exit code.
//!
//! In a transcript, `$ ` starts a command, whose words are split at spaces. Its standard output
//! follows as it is, then each line of standard error after `2> `, and then any exit code but 0
//! after `? `. `$ cat FILE` shows a file. The commands run in a copy of the transcript's folder.
//!
//! To add a command, or to accept a change that was meant, run with `TRANSCRIPTS=overwrite`.

use std::fs;
use std::path::Path;

use crate::{run, sudoku_in};

const TRANSCRIPTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/transcripts");

/// The entry that a transcript should have for this command.
fn record(command: &str, folder: &Path) -> String {
    let mut entry = format!("$ {command}\n");
    let words: Vec<_> = command.split(' ').collect();
    match &words[..] {
        ["cat", name] => entry += &fs::read_to_string(folder.join(name)).unwrap(),
        ["sudoku", arguments @ ..] => {
            let run = run(sudoku_in(folder).args(arguments));
            entry += &run.out;
            for line in run.err.split_inclusive('\n') {
                entry += &format!("2> {line}");
            }
            if run.code != 0 {
                entry += &format!("? {}\n", run.code);
            }
        }
        _ => panic!("a transcript cannot run {command}"),
    }
    entry + "\n"
}

/// Each command, with all that stands between it and the next.
fn entries(transcript: &str) -> Vec<String> {
    let mut entries = Vec::new();
    for line in transcript.split_inclusive('\n') {
        if line.starts_with("$ ") {
            entries.push(String::new());
        }
        *entries.last_mut().expect("a transcript starts with a command") += line;
    }
    entries
}

fn replay(name: &str) {
    let source = Path::new(TRANSCRIPTS).join(name);
    let folder = tempfile::tempdir().unwrap();
    for file in fs::read_dir(&source).unwrap() {
        let file = file.unwrap();
        fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
    }

    let path = source.join("transcript.txt");
    let recorded = entries(&fs::read_to_string(&path).unwrap());
    assert!(!recorded.is_empty(), "{name} has no commands");
    let mut rewritten = String::new();
    let mut changes = String::new();
    for then in recorded {
        let command = then.lines().next().unwrap().trim_start_matches("$ ");
        let now = record(command, folder.path());
        if now != then {
            changes += &format!("--- recorded\n{then}+++ now\n{now}");
        }
        rewritten += &now;
    }

    if std::env::var("TRANSCRIPTS").is_ok_and(|mode| mode == "overwrite") {
        fs::write(path, rewritten).unwrap();
    } else {
        assert!(changes.is_empty(), "{} no longer holds:\n{changes}", path.display());
    }
}

#[test]
fn classic_puzzles_get_the_recorded_answers() {
    replay("classic");
}

#[test]
fn marked_positions_get_the_recorded_answers() {
    replay("marked");
}

#[test]
fn a_killer_gets_the_recorded_answers() {
    replay("killer");
}

#[test]
fn other_sizes_and_rules_get_the_recorded_answers() {
    replay("kinds");
}

#[test]
fn slips_in_variants_get_the_recorded_repairs() {
    replay("slips");
}

/// People keep seeds, so this transcript must never be overwritten.
#[test]
fn seeds_give_the_recorded_series() {
    replay("seeds");
}
