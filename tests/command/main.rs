//! The `sudoku` command, run as a user runs it.

mod booklet;
mod bounds;
mod check;
mod data_sets;
mod docs;
mod drawings;
mod first_minutes;
mod fonts;
mod formats;
mod forms;
mod generate;
mod keep;
mod marks;
#[cfg(feature = "scan")]
mod pictures;
#[cfg(all(unix, feature = "play"))]
mod play;
mod print;
mod readings;
mod reasoning;
mod saved;
mod setter;
mod solve;
mod streaming;
#[path = "../support/mod.rs"]
mod support;
#[cfg(unix)]
mod terminal;
mod transcripts;
mod usage;
mod variants;
#[cfg(unix)]
#[cfg_attr(not(feature = "play"), expect(dead_code))]
mod window;

use std::path::Path;
use std::time::Duration;

use assert_cmd::Command;
use serde_json::Value;

/// Long enough for a loaded machine. It only turns a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(120);

/// The classic puzzle without its last two clues, which leaves two solutions.
const TWO_WAYS: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8....";
/// The classic puzzle with a wrong clue that clashes with none.
const NO_WAY: &str =
    "531.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// The classic puzzle with a second 5 in its first row.
const CLASHING: &str =
    "53..7.5..6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

const KILLER: &str = "cages:abccbbdceedfgggf sums:a=3,b=7,c=8,d=6,e=4,f=3,g=9";

/// One of the files in `puzzles`.
fn sample(name: &str) -> String {
    std::fs::read_to_string(format!("{}/puzzles/{name}.txt", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[derive(Debug)]
struct Run {
    code: i32,
    out: String,
    err: String,
}

impl Run {
    fn lines(&self) -> Vec<&str> {
        self.out.lines().collect()
    }

    fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    fn complains(&self, code: i32, about: &str) {
        assert!(self.code == code && self.err.contains(about), "{self:#?}");
    }
}

fn sudoku(arguments: &[&str], input: impl Into<Vec<u8>>) -> Run {
    let project = Path::new(env!("CARGO_MANIFEST_DIR"));
    run(sudoku_in(project).args(arguments).write_stdin(input))
}

/// The command, ready for its arguments, with this folder as the current one.
fn sudoku_in(folder: &Path) -> Command {
    let mut command = assert_cmd::cargo::cargo_bin_cmd!("sudoku");
    command.current_dir(folder).env_remove("CLICOLOR_FORCE").timeout(PATIENCE);
    command
}

fn run(command: &mut Command) -> Run {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}
