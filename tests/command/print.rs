//! `sudoku print`. CI also reads a PDF back with Poppler.

use std::fs;

use crate::support::CLASSIC;
use crate::{CLASHING, NO_WAY, Run, TWO_WAYS, sudoku};

/// Prints over an existing file, and returns what the file then holds.
fn print(name: &str, arguments: &[&str], input: &str) -> (Run, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, "before").unwrap();
    let run = sudoku(&[&["print", "-o", path.to_str().unwrap()], arguments].concat(), input);
    assert_eq!((&*run.out, fs::read_dir(&folder).unwrap().count()), ("", 1));
    (run, String::from_utf8_lossy(&fs::read(path).unwrap()).into())
}

#[test]
fn pages_follow_from_the_layout() {
    let input = format!("{CLASSIC}\n").repeat(13);
    let layouts: [(&[&str], usize); 5] = [
        (&[], 4),
        (&["--per-page=1"], 13),
        (&["--per-page=2"], 7),
        (&["--per-page=6", "--paper=letter"], 3),
        (&["--solutions"], 6),
    ];
    for (arguments, pages) in layouts {
        let (run, pdf) = print("a.pdf", arguments, &input);
        assert!(
            run.code == 0 && pdf.starts_with("%PDF-") && pdf.contains(&format!("/Count {pages}\n")),
            "{arguments:?}"
        );
        assert_eq!(pdf.contains("[0 0 612 792]"), arguments.contains(&"--paper=letter"));
    }
}

#[test]
fn an_svg_has_the_clues_and_its_title_as_text() {
    let (_, svg) = print("a.SVG", &["--title", r"Mum's <b> & (co) \ Zoë 数"], CLASSIC);
    let texts: Vec<_> = svg
        .lines()
        .filter_map(|line| Some(line.strip_suffix("</text>")?.split_once('>')?.1))
        .collect();
    assert_eq!(texts[..2], [r"Mum's &lt;b&gt; &amp; (co) \ Zoë 数", "Puzzle 1  ·  easy"]);
    assert_eq!(texts[2..].concat(), CLASSIC.replace('.', ""));
}

#[test]
fn a_failed_run_leaves_the_file_as_it_was() {
    let long = "word ".repeat(2000);
    let cases: [(&str, &[&str], String, i32, &str); 8] = [
        (
            "a.pdf",
            &["-q"],
            [CLASSIC, TWO_WAYS, NO_WAY].join("\n"),
            1,
            "line 3: the puzzle has no solution",
        ),
        ("a.pdf", &[], [CLASSIC, CLASHING].join("\n"), 2, "line 2: 5 is at both"),
        ("a.pdf", &[], format!("{CLASSIC}\n").repeat(10_001), 2, "at most 10,000"),
        ("a.pdf", &["--title=\u{10fffd}"], CLASSIC.into(), 2, "(U+10FFFD); install one"),
        ("a.pdf", &["--title", &long], CLASSIC.into(), 2, "too long"),
        ("a.svg", &["--title=a\x07"], CLASSIC.into(), 2, "control character"),
        ("a.svg", &[], [CLASSIC, CLASSIC].join("\n"), 2, "does not fit"),
        ("a.png", &[], CLASSIC.into(), 2, "must end in .pdf or .svg"),
    ];
    for (name, arguments, input, code, cause) in cases {
        let (run, contents) = print(name, arguments, &input);
        run.complains(code, cause);
        assert_eq!(contents, "before");
    }
}

#[test]
fn every_improper_puzzle_is_named() {
    let (run, _) = print("a.pdf", &[], &format!("{TWO_WAYS}\n").repeat(15));
    assert_eq!(run.err.matches("more than one solution").count(), 15);
}
