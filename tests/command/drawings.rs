//! Drawn clues on paper, and in the grids drawn for a terminal.

use std::collections::HashSet;

use crate::print::{print, texts};
use crate::sudoku;
use crate::support::CLASSIC;

/// The classic puzzle with clues that its solution meets.
fn with(clues: &str) -> String {
    format!("givens:{CLASSIC} {clues}")
}

fn svg(clues: &str) -> String {
    let (run, svg) = print("a.svg", &[], &with(clues));
    assert_eq!(run.code, 0, "{run:#?}");
    svg
}

/// All its text, with single spaces.
fn words(svg: &str) -> String {
    texts(svg).join(" ").split_whitespace().collect::<Vec<_>>().join(" ")
}

fn attribute<'a>(element: &'a str, name: &str) -> Option<&'a str> {
    element.split_once(&format!(" {name}=\""))?.1.split('"').next()
}

#[test]
fn each_clue_is_printed_with_its_shapes_and_its_rule() {
    let cases = [
        ("thermo:r2c3,r1c3,r1c4", 1, 1, "from its bulb"),
        ("thermo:r1c2,r1c1", 1, 1, "points at the smaller digit"),
        ("thermo:r2c3,r1c3,r1c4;r2c3,r2c2", 2, 2, "from its bulb"),
        ("arrow:r2c2,r1c2,r1c3", 0, 3, "in its circle"),
        ("arrow:2:r1c8,r1c9,r2c9,r2c8", 0, 3, "2-digit number in its pill"),
        ("white:r1c4,r1c5,r1c6", 2, 0, "differ by 1"),
        ("white:2:r1c1,r1c2", 1, 0, "differ by that number"),
        ("black:r1c3,r2c3", 1, 0, "twice the other"),
        ("total:10:r1c3,r1c4", 1, 0, "at an X add up to 10"),
        ("total:14:r1c3,r2c3,r3c3", 0, 2, "on a dotted line"),
        ("odd:r1c1,r1c2", 2, 0, "an odd digit"),
        ("even:r1c3", 0, 1, "an even digit"),
        ("quad:3,7:r1c1,r1c2,r2c1,r2c2", 1, 0, "3 7"),
    ];
    for (clue, discs, paths, said) in cases {
        let svg = svg(clue);
        let counts = ["<circle", "<polyline"].map(|element| svg.matches(element).count());
        assert_eq!(counts, [discs, paths], "{clue}");
        assert!(words(&svg).contains(said) && !svg.contains("Lettered"), "{clue}");
    }
}

#[test]
fn lines_differ_without_their_colours() {
    let lines = [
        "whisper:r1c7,r1c8",
        "renban:r1c4,r1c5,r1c6",
        "palindrome:r1c2,r2c3,r3c4",
        "region-sum:r1c2,r1c3,r2c4,r1c4",
    ];
    let look = |clue| -> Vec<_> {
        let svg = svg(clue);
        let paths = svg.lines().filter(|line| line.starts_with("<polyline"));
        let pattern =
            |path| (attribute(path, "stroke") == Some("rgb(255,255,255)"), path.contains("dash"));
        paths.map(pattern).collect()
    };
    assert_eq!(HashSet::from(lines.map(look)).len(), lines.len());
}

#[test]
fn a_little_killer_stands_outside_the_grid_and_inside_the_margin() {
    let svg = svg("total:9:r2c1,r1c2");
    let x = |element: &str, name| attribute(element, name).unwrap().parse::<f32>().unwrap();
    let grid_lines = svg.lines().filter(|line| line.starts_with("<line"));
    let grid_left = grid_lines.map(|line| x(line, "x1")).fold(f32::MAX, f32::min);
    let caption = svg.lines().find(|line| line.contains("Puzzle 1")).unwrap();
    let nines = svg.lines().filter(|line| line.ends_with(">9</text>"));
    let outside: Vec<_> = nines.map(|nine| x(nine, "x")).filter(|&x| x < grid_left).collect();
    assert!(outside.len() == 1 && outside[0] > x(caption, "x"), "{outside:?}");
}

#[test]
fn a_clue_that_no_drawing_shows_is_lettered_and_listed() {
    let cases = [
        ("thermo:r1c8,r1c1,r9c9", 3, "(a) thermometer: r1c8 r1c1 r9c9."),
        ("palindrome:r1c1,r2c6", 2, "(a) palindrome: r1c1 r2c6."),
        ("white:r1c8,r1c9 black:r1c8,r1c9", 2, "(a) black dot: r1c8 r1c9."),
        (
            "renban:r1c4,r1c5;r1c5,r1c6",
            1,
            "(a) renban line: r1c4 r1c5; (b) renban line: r1c5 r1c6.",
        ),
    ];
    for (clues, lone_letters, listed) in cases {
        let svg = svg(clues);
        assert_eq!(
            texts(&svg).iter().filter(|&&text| text == "a").count(),
            lone_letters,
            "{clues}"
        );
        assert!(words(&svg).ends_with(listed), "{}", words(&svg));
    }
}

#[test]
fn branches_from_one_bulb_need_no_letters() {
    assert!(!svg("thermo:r2c3,r1c3,r1c4;r2c3,r1c3,r2c2").contains("Lettered"));
}

#[test]
fn a_pdf_has_the_clues_on_the_answer_too_and_the_rule_only_once() {
    let (_, pdf) = print("a.pdf", &["--solutions"], &with("black:r1c3,r2c3"));
    let curves = pdf.lines().filter(|line| line.ends_with(" c")).count();
    assert_eq!((curves, pdf.matches("At a black dot").count()), (8, 1));
}

#[test]
fn rules_that_do_not_fit_the_page_are_refused() {
    let clues = format!("thermo:{}", ["r1c8,r1c1,r9c9"; 300].join(";"));
    let (run, contents) = print("a.pdf", &["--per-page=6"], &with(&clues));
    run.complains(2, "the rules of puzzle 1 are too long");
    assert_eq!(contents, "before");
}

#[test]
fn a_drawn_grid_letters_its_clues_and_reads_back_without_a_doubt() {
    let line = "givens:................ thermo:r1c1,r1c2,r2c2 total:5:r1c1,r4c4\n";
    let grid = sudoku(&["convert", "--format=grid"], line).out;
    assert!(grid.contains("#> r1 ┃ ab a ┃ ·  · ┃"), "{grid}");
    assert!(grid.contains("from its bulb.\n#>   (a) thermometer: r1c1 r1c2 r2c2\n"), "{grid}");
    assert_eq!(sudoku(&["convert"], grid.as_str()).out, line);
    assert!(!sudoku(&["check"], grid).err.contains("was not read"));
}

#[test]
fn a_hint_letters_the_cells_of_clues_and_lists_them() {
    let hint = sudoku(&["hint", "--format=grid"], with("renban:r1c4,r1c5,r1c6")).out;
    assert!(hint.contains("┃   a       a       a   ┃"), "{hint}");
    assert!(hint.contains("in any order.\n  (a) renban line: r1c4 r1c5 r1c6\n"), "{hint}");
}
