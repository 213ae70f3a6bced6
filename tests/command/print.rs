//! `sudoku print`. CI also reads a PDF back with Poppler.

use std::collections::HashSet;
use std::fs;

use crate::support::CLASSIC;
use crate::{CLASHING, KILLER, NO_WAY, Run, TWO_WAYS, sample, sudoku};

const FONT: &str = "tests/data/shapes.ttf";

/// Prints over an existing file, and returns what the file then holds.
pub fn print(name: &str, arguments: &[&str], input: &str) -> (Run, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, "before").unwrap();
    let run = sudoku(&[&["print", "-o", path.to_str().unwrap()], arguments].concat(), input);
    assert_eq!(run.out, "");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1, "a scratch file was left");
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
    let texts = texts(&svg);
    assert_eq!(texts[..2], [r"Mum's &lt;b&gt; &amp; (co) \ Zoë 数", "Puzzle 1  ·  easy"]);
    assert_eq!(texts[2..].concat(), CLASSIC.replace('.', ""));
}

/// The text of each `<text>` element, in order.
pub fn texts(svg: &str) -> Vec<&str> {
    svg.lines().filter_map(|line| Some(line.strip_suffix("</text>")?.split_once('>')?.1)).collect()
}

#[test]
fn a_variant_is_printed_with_its_rule_and_its_givens() {
    for (rule, said) in [
        ("diagonal", "long diagonal"),
        ("hyper", "shaded window"),
        ("anti-knight", "knight's move"),
        ("anti-king", "touch at a corner"),
    ] {
        let puzzle = sample(rule);
        let (_, svg) = print("a.svg", &[], &puzzle);
        let texts = texts(&svg);
        assert!(texts[0].starts_with(&format!("Puzzle 1  ·  {rule}  ·  ")), "{}", texts[0]);
        let givens: String = puzzle.chars().filter(char::is_ascii_digit).collect();
        let (sentence, digits) = texts[1..].split_last().unwrap();
        assert_eq!(digits.concat(), givens);
        assert!(sentence.contains(said), "{sentence}");
    }
}

#[test]
fn diagonals_and_windows_are_shaded_and_only_cages_are_dashed() {
    let svg = |name| print("a.svg", &[], &sample(name)).1;
    let shaded = |name| {
        let svg = svg(name);
        let shades = svg.lines().filter(|line| line.starts_with("<rect x="));
        shades.collect::<HashSet<_>>().len()
    };
    assert_eq!(["diagonal", "hyper", "killer", "jigsaw"].map(shaded), [17, 36, 0, 0]);
    assert!(svg("killer").contains("stroke-dasharray"));
    assert!(!svg("jigsaw").contains("stroke-dasharray"));
}

#[test]
fn a_killer_is_printed_with_its_sums_and_its_answer_with_its_digits_alone() {
    let (_, pdf) = print("a.pdf", &["--solutions"], KILLER);
    let numbers = |page: &str| {
        let shown = page.lines().filter_map(|line| line.strip_prefix('(')?.strip_suffix(") Tj"));
        let mut numbers: Vec<u8> = shown.filter_map(|text| text.parse().ok()).collect();
        numbers.sort();
        numbers
    };
    let sorted = |parts: &[&[u8]]| {
        let mut numbers = parts.concat();
        numbers.sort();
        numbers
    };
    let sums = [3, 7, 8, 6, 4, 3, 9];
    let digits = [1, 2, 3, 4].repeat(4);
    let (puzzle_page, answer_page) = pdf.split_once("endstream").unwrap();
    assert_eq!(numbers(puzzle_page), sorted(&[&sums, &[1]]), "1 is the page's number");
    assert_eq!(numbers(answer_page), sorted(&[&digits, &[2]]));
    assert!(puzzle_page.contains("in a cage") && !answer_page.contains("in a cage"));
}

#[test]
fn a_given_font_sets_what_no_other_has_and_is_embedded() {
    let (run, pdf) = print("a.pdf", &["--font", FONT, "--title=\u{10fffd}"], CLASSIC);
    assert_eq!(run.code, 0, "{run:#?}");
    assert_eq!(pdf.matches("/FontFile2").count(), 1);
    assert!(pdf.contains("<DBFFDFFD>"), "the title can be copied as text");
    let widths = pdf.lines().find(|line| line.trim_start().starts_with("/W ")).unwrap();
    assert!(widths.contains("777"), "{widths}");
}

#[test]
fn western_text_is_set_in_a_given_font_and_otherwise_needs_none() {
    assert!(print("a.pdf", &["--font", FONT], CLASSIC).1.contains("/FontFile"));
    assert!(!print("a.pdf", &[], CLASSIC).1.contains("/FontFile"));
}

#[test]
fn a_failed_run_leaves_the_file_as_it_was() {
    let long = "word ".repeat(2000);
    let cases: [(&str, &[&str], String, i32, &str); 11] = [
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
        ("a.pdf", &["--font=README.md"], CLASSIC.into(), 2, "cannot be embedded"),
        ("a.pdf", &["--font=missing.ttf"], CLASSIC.into(), 2, "missing.ttf: no such font file"),
        ("a.svg", &["--font", FONT], CLASSIC.into(), 2, "leave out '--font'"),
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
