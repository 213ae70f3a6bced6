//! Transforms, puzzles made to order, and booklets.

use std::collections::HashSet;
use std::fs;

use crate::support::{self, CLASSIC};
use crate::{TWO_WAYS, sudoku};

fn generate(flags: &str) -> String {
    let arguments: Vec<_> = "generate -n6 --seed=1".split(' ').chain(flags.split(' ')).collect();
    sudoku(&arguments, "").out
}

#[test]
fn unique_keeps_the_first_twin_as_it_came_with_its_fields() {
    let twin = sudoku(&["convert", "--shuffle", "--seed=1", CLASSIC], "").out;
    let table = format!("id,puzzle\na,{CLASSIC}\nb,{twin}c,{TWO_WAYS}\n");
    assert_eq!(
        sudoku(&["convert", "--unique", "--keep"], &*table).out,
        format!("{CLASSIC}\ta\n{TWO_WAYS}\tc\n")
    );
    let forms = sudoku(&["convert", "--canonical"], &*table);
    assert!(forms.lines()[0] == forms.lines()[1] && forms.lines()[0] < CLASSIC);
    let minimal = sudoku(&["convert", "--minimize"], table);
    assert_eq!((minimal.code, minimal.lines()[2]), (1, "multiple"));
}

#[test]
fn puzzles_are_made_to_order() {
    let column = |puzzles: String, at| {
        sudoku(&["rate"], puzzles)
            .lines()
            .iter()
            .map(|line| line.split('\t').nth(at).unwrap().to_owned())
            .collect::<Vec<_>>()
    };
    let mixed = generate("--level=easy,hard");
    assert_eq!(column(mixed.clone(), 1), ["easy", "hard"].repeat(3));
    assert_eq!(HashSet::<_>::from_iter(sudoku(&[], mixed).lines()).len(), 6);
    assert_eq!(column(generate("--technique=xy-wing"), 2), ["XY-Wing"; 6]);
    assert_eq!(
        generate("--clues=24-25")
            .lines()
            .filter(|it| (24..=25).contains(&support::clue_cells(it).len()))
            .count(),
        6
    );
    let patterned = generate(&format!("--pattern={CLASSIC}"));
    assert!(patterned.lines().all(|it| support::clue_cells(it) == support::clue_cells(CLASSIC)));
    assert_eq!(sudoku(&["check"], patterned).lines(), ["unique"; 6]);
}

#[test]
fn what_cannot_be_made_is_refused_at_once() {
    let two_empty_rows = format!("--pattern={:.>81}", &CLASSIC[18..]);
    for (flags, reason) in [
        (&["--clues=10-16"][..], "from 17"),
        (&["--technique=skyscraper"], "only hints"),
        (&["--technique=x-wing", "--level=easy"], "which is hard"),
        (&[&two_empty_rows], "row 1 and row 2"),
    ] {
        sudoku(&[&["generate"], flags].concat(), "").complains(2, reason);
    }
}

#[test]
fn captions_take_fields_and_twins_are_warned_of() {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("-a.svg").display().to_string();
    let table = format!("who,puzzle\nZoe\u{308},{CLASSIC}\n<b>,{CLASSIC}\n");
    sudoku(&["print", "-o", &page, "--per-page=2", "--caption={n}: {who} {rating}"], &*table)
        .complains(0, "puzzles 1 and 2 are twins");
    let svg = fs::read_to_string(&page).unwrap();
    assert!(svg.contains(">1: Zoë 1.2<") && svg.contains(">2: &lt;b&gt; 1.2<"));
    sudoku(&["print", "-o", &page, "--caption={whom}"], table).complains(2, "{whom}");
}

#[cfg(unix)]
#[test]
fn print_writes_through_a_dangling_link_and_spares_a_read_only_file() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let [link, target] = ["link.svg", "target.svg"].map(|name| folder.path().join(name));
    symlink("target.svg", &link).unwrap();
    let print = || sudoku(&["print", "-o", link.to_str().unwrap(), CLASSIC], "");
    assert!(print().code == 0 && link.is_symlink() && target.is_file());
    fs::set_permissions(&target, fs::Permissions::from_mode(0o444)).unwrap();
    print().complains(2, "read-only");
}
