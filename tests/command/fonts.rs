//! Text in a PDF, with the fonts of tests/data alone. CI also copies text out with Poppler.

use crate::print::print;
use crate::support::CLASSIC;

const SHAPES: &str = "--font=tests/data/shapes.ttf";
const VARIABLE: &str = "--font=tests/data/variable.ttf";

fn pdf(arguments: &[&str]) -> String {
    let (run, pdf) = print("a.pdf", arguments, CLASSIC);
    assert_eq!(run.code, 0, "{run:#?}");
    pdf
}

/// The widths of the glyphs that are drawn in Type 3 fonts.
fn drawn_widths(pdf: &str) -> Vec<&str> {
    pdf.lines()
        .filter(|line| line.ends_with(" d1"))
        .flat_map(|line| line.split(' ').next())
        .collect()
}

#[test]
fn a_given_font_leaves_no_helvetica() {
    assert!(pdf(&["--solutions"]).contains("Helvetica"));
    assert!(!pdf(&["--solutions", "--title=A", SHAPES]).contains("Helvetica"));
}

#[test]
fn only_the_givens_of_an_answer_are_thickened() {
    let givens = CLASSIC.replace('.', "").len();
    assert_eq!(pdf(&["--solutions", "--title=A", SHAPES]).matches("\n2 Tr\n").count(), givens);
}

#[test]
fn a_variable_font_is_regular_and_its_givens_are_bold() {
    let words = pdf(&["--title=A", VARIABLE]);
    let widths = drawn_widths(&words);
    assert!(widths.contains(&"400") && !widths.contains(&"100") && !widths.contains(&"700"));
    assert!(drawn_widths(&pdf(&["--solutions", VARIABLE])).contains(&"700"));
}

#[test]
fn a_glyph_with_no_outline_is_missing() {
    let (run, _) = print("a.pdf", &[VARIABLE, "--title=a \u{10fffc}"], CLASSIC);
    assert!(run.code == 2 && run.err.contains("U+10FFFC"), "{run:#?}");
}

#[test]
fn each_script_is_shaped_by_itself() {
    // The font joins two alphas into one glyph of twice the width, but only in Greek text.
    assert!(drawn_widths(&pdf(&[VARIABLE, "--title=Sudoku αα"])).contains(&"800"));
}

#[test]
fn invisible_characters_print_nothing_and_are_copied() {
    let title = "--title=\u{feff}Su\u{ad}do\u{fe0f}ku";
    let plain = pdf(&[title]);
    assert!(plain.contains("(Sudoku) Tj") && !plain.contains("/FontFile"));
    assert!(plain.contains("/ActualText <FEFFFEFF0053007500AD0064006FFE0F006B0075>"));

    let embedded = pdf(&[title, SHAPES]);
    let glyphs = |pdf: &str| pdf.matches(" Tj\n").count();
    assert_eq!(glyphs(&embedded), glyphs(&pdf(&["--title=Sudoku", SHAPES])));
    for copied in ["<FEFFFEFF0053>", "<FEFF007500AD>", "<FEFF006FFE0F>"] {
        assert!(embedded.contains(&format!("/ActualText {copied}")), "{copied}");
    }
}

#[test]
fn a_font_that_was_cut_short_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, &std::fs::read("tests/data/shapes.ttf").unwrap()[..300]).unwrap();
    let (run, _) = print("a.pdf", &["--font", file.path().to_str().unwrap()], CLASSIC);
    assert!(run.code == 2 && run.err.contains("cannot be embedded"), "{run:#?}");
}

#[test]
fn text_in_a_wide_font_stays_within_the_margins() {
    const RIGHT_MARGIN: f32 = 595.28 - 45.0;
    let words = "ill ".repeat(20);
    for flag in ["--title", "--caption", "--answer-heading"] {
        let pdf = pdf(&[SHAPES, "--per-page=1", "--solutions", flag, &words]);
        let moves = pdf.lines().filter(|line| line.ends_with(" Tm"));
        let lefts = moves.map(|line| line.split(' ').nth(4).unwrap().parse::<f32>().unwrap());
        assert!(lefts.reduce(f32::max).unwrap() < RIGHT_MARGIN, "{flag}");
    }
}

#[test]
fn text_is_measured_as_it_is_shaped() {
    // Each pair joins into a glyph 0.8 wide, and a line is 505 points long.
    for (pairs, size) in [(31, " 20 Tf"), (32, " 19 Tf")] {
        assert!(pdf(&[VARIABLE, "--title", &"αα".repeat(pairs)]).contains(size), "{pairs}");
    }
}

#[test]
fn an_svg_allows_little_for_the_vowel_signs_of_devanagari() {
    let (_, svg) = print("a.svg", &["--paper=a5", "--title=किताब हिन्दी क्षत्रिय किताब"], CLASSIC);
    assert!(svg.contains("font-size=\"20\" font-weight=\"bold\">किताब"), "{svg}");
}
