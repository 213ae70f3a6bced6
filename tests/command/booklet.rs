//! How `sudoku print` lays out a booklet of mixed puzzles.

use crate::print::{print, texts};
use crate::support::CLASSIC;
use crate::{KILLER, sample, sudoku};

/// A sample on one line.
fn line(name: &str) -> String {
    sudoku(&["convert"], sample(name)).out
}

fn classic(clues: &str) -> String {
    format!("givens:{CLASSIC} {clues}\n")
}

/// The drawing of each page.
fn pages(arguments: &[&str], input: &str) -> Vec<String> {
    let (run, pdf) = print("a.pdf", arguments, input);
    assert_eq!(run.code, 0, "{run:#?}");
    let streams = pdf.split("\nstream\n").skip(1);
    streams.map(|stream| stream.split_once("endstream").unwrap().0.to_owned()).collect()
}

fn counts(pages: &[String], word: &str) -> Vec<usize> {
    pages.iter().map(|page| page.matches(word).count()).collect()
}

/// The least and the greatest x and y that a page's lines reach.
fn extent(page: &str) -> [(f32, f32); 2] {
    let points = page.lines().filter(|line| line.ends_with(" m") || line.ends_with(" l"));
    [0, 1].map(|axis| {
        let values = points.clone().map(|line| line.split(' ').nth(axis).unwrap().parse().unwrap());
        values.fold((f32::MAX, f32::MIN), |(least, most), it: f32| (least.min(it), most.max(it)))
    })
}

/// The size, the start and the words of each text in Helvetica.
fn set_texts(page: &str) -> Vec<(f32, (f32, f32), &str)> {
    let mut texts = Vec::new();
    let mut size = 0.0;
    let mut start = (0.0, 0.0);
    for line in page.lines() {
        let number = |index| line.split(' ').nth(index).unwrap().parse().unwrap();
        if line.ends_with(" Tf") {
            size = number(1);
        } else if line.ends_with(" Tm") {
            start = (number(4), number(5));
        } else if let Some(words) = line.strip_suffix(" Tj") {
            texts.push((size, start, words.trim_matches(['(', ')'])));
        }
    }
    texts
}

fn sizes_of(page: &str, word: &str) -> Vec<f32> {
    let texts = set_texts(page).into_iter().filter(|(.., words)| words.contains(word));
    texts.map(|(size, ..)| size).collect()
}

fn svg(arguments: &[&str], input: &str) -> String {
    let (run, svg) = print("a.svg", arguments, input);
    assert_eq!(run.code, 0, "{run:#?}");
    texts(&svg).join("|")
}

#[test]
fn each_kind_starts_a_page_and_takes_room_by_its_side() {
    let input = [
        classic("").repeat(5),
        line("anti-knight"),
        line("6x6").repeat(7),
        line("16x16").repeat(2),
    ];
    let puzzles = |arguments| counts(&pages(arguments, &input.concat()), "(No. ");
    assert_eq!(puzzles(&["--caption=No. {n}"]), [4, 1, 1, 6, 1, 1, 1]);
    assert_eq!(puzzles(&["--caption=No. {n}", "--per-page=4"]), [4, 1, 1, 4, 3, 2]);
    assert_eq!(puzzles(&["--caption=No. {n}", "--paper=a5"]), [2, 2, 1, 1, 4, 3, 1, 1]);
}

#[test]
fn drawn_puzzles_share_a_page_and_all_kinds_share_an_svg() {
    let drawn = ["odd:r1c1", "even:r1c3", "black:r1c3,r2c3"].map(classic).concat();
    assert_eq!(pages(&[], &drawn).len(), 1);
    let mixed = [classic(""), line("6x6"), line("killer"), drawn].concat();
    assert_eq!(svg(&["--per-page=6"], &mixed).matches("Puzzle").count(), 6);
}

#[test]
fn a_page_is_filled_evenly_and_a_small_grid_is_not_huge() {
    let [_, (bottom, top)] = extent(&pages(&[], &classic("").repeat(4))[0]);
    assert!((bottom - (841.89 - top)).abs() < 15.0, "{bottom} {top}");
    let [(left, right), _] = extent(&pages(&["--per-page=1"], KILLER)[0]);
    assert_eq!((right - left).round(), 4.0 * 58.0);
}

#[test]
fn answers_have_a_heading_and_run_on_at_sizes_of_their_own() {
    let input = [classic("").repeat(3), line("6x6").repeat(4), line("16x16").repeat(3)].concat();
    let booklet = pages(&["--solutions"], &input);
    assert_eq!(counts(&booklet, "(Solutions)"), [0, 0, 0, 0, 0, 1, 1]);
    assert_eq!(counts(&booklet, "(Solution ")[5..], [9, 1]);
    let german = pages(&["--solutions", "--answer-heading=Antworten"], CLASSIC);
    assert!(german[1].contains("(Antworten)") && !german[1].contains("(Solutions)"));
}

#[test]
fn answers_are_large_enough_to_read() {
    let input = line("6x6") + &classic("") + &line("16x16");
    for paper in ["a4", "letter", "a5", "6x9"] {
        let booklet = pages(&["--solutions", "--title=Book", "--paper", paper], &input);
        let answers = booklet.iter().filter(|page| page.contains("(Solutions)"));
        let fonts = answers.flat_map(|page| page.lines()).filter(|line| line.ends_with(" Tf"));
        let sizes = fonts.map(|line| line.split(' ').nth(1).unwrap().parse::<f32>().unwrap());
        let smallest = sizes.reduce(f32::min).unwrap();
        assert!(smallest >= 8.0, "{smallest} on {paper}");
    }
}

#[test]
fn a_large_grid_lists_its_symbols() {
    assert!(svg(&[], &line("16x16")).ends_with("Use the symbols 1 2 3 4 5 6 7 8 9 A B C D E F G."));
    assert!(!svg(&[], &line("6x6")).contains("symbols"));
}

#[test]
fn rules_text_replaces_the_rules_of_variants_but_not_their_lettered_clues() {
    let input = classic("") + &line("anti-knight");
    let replaced = svg(&["--per-page=2", "--rules-text=Springer {n}"], &input);
    assert!(replaced.ends_with("|Springer 2") && !replaced.contains("Springer 1"));
    assert!(!replaced.contains("move apart"));
    let emptied = svg(&["--rules-text="], &classic("thermo:r1c8,r1c1,r9c9"));
    assert!(!emptied.contains("bulb") && emptied.contains("r1c8 r1c1 r9c9"), "{emptied}");
    print("a.svg", &["--rules-text=a"], CLASSIC).0.complains(0, "no puzzle here has any");
    print("a.svg", &["--rules-text=\x07"], KILLER).0.complains(2, "control character");
}

#[test]
fn a_bad_template_is_named_by_its_flag_once() {
    let killers = format!("{KILLER}\n").repeat(3);
    for flag in ["--caption", "--answer-caption", "--rules-text"] {
        for (template, fault) in [("{x}", "asks for {x}"), ("{", "has a brace with no partner")] {
            let (run, _) = print("a.pdf", &["--solutions", flag, template], &killers);
            run.complains(2, &format!("'{flag}' {fault}"));
            assert_eq!(run.err.matches(fault).count(), 1);
        }
    }
}

#[test]
fn a_caption_names_the_kind_unless_the_record_does() {
    let own = format!("Kind,puzzle\ndaily,{CLASSIC}\n");
    for (input, kind) in [(CLASSIC, "classic|"), (KILLER, "4x4 killer|"), (&own, "daily|")] {
        assert!(svg(&["--caption={kind}"], input).starts_with(kind), "{kind}");
    }
}

#[test]
fn a_caption_names_drawn_rules_as_a_book_would() {
    let cases = [
        ("white:r1c4,r1c5 black:r1c3,r2c3", "Kropki"),
        ("total:10:r1c3,r1c4", "XV"),
        ("total:9:r2c1,r1c2", "little killer"),
        ("total:14:r1c3,r2c3,r3c3", "sums"),
        ("thermo:r1c2,r1c1", "greater-than"),
        ("thermo:r2c3,r1c3,r1c4;r2c3,r2c2", "thermo"),
        ("whisper:4:r1c7,r1c8", "Dutch whispers"),
        ("palindrome:r1c1,r2c6", "clones"),
        ("whisper:r1c7,r1c8 odd:r1c1 even:r1c3", "German whispers, odd/even"),
    ];
    for (clues, kind) in cases {
        assert_eq!(svg(&["--caption={kind}"], &classic(clues)).split('|').next(), Some(kind));
    }
    let dots = svg(&[], &classic("white:r1c4,r1c5 black:r1c3,r2c3"));
    assert!(dots.starts_with("Puzzle 1  ·  Kropki  ·  easy|"), "{dots}");
}

#[test]
fn a_negative_rule_is_not_named_beside_its_marks() {
    let givens = "rules:non-xv givens:1243431221343421";
    let pairs = [
        "r1c1,r2c1",
        "r1c2,r2c2",
        "r1c3,r2c3",
        "r1c4,r2c4",
        "r3c1,r4c1",
        "r3c2,r4c2",
        "r3c3,r4c3",
        "r3c4,r4c4",
    ];
    let marks = format!("total:{}", pairs.map(|pair| format!("5:{pair}")).join(";"));
    assert!(svg(&["--caption={kind}"], &format!("{givens} {marks}")).starts_with("4x4 XV|"));
}

#[test]
fn the_captions_of_a_page_share_a_size_and_a_long_one_takes_two_lines() {
    let long = "and a name that is far too long for one line above any grid";
    let input = format!("name,puzzle\nshort,{CLASSIC}\n{long},{CLASSIC}\n");
    let arguments = ["--caption=No. {n} {name}", "--paper=a5", "--gutter=8", "--solutions"];
    let booklet = pages(&arguments, &input);
    assert_eq!(sizes_of(&booklet[0], "No. "), [8.0; 2]);
    assert_eq!(sizes_of(&booklet[1], "No. "), [8.0; 2]);
    assert_eq!(counts(&booklet, long), [1, 0]);
    assert_eq!(counts(&booklet, "above any grid)"), [1, 1]);
    let endless = format!("--caption={}", "word ".repeat(200));
    print("a.pdf", &[&endless], CLASSIC).0.complains(2, "the caption of puzzle 1 is too long");
}

#[test]
fn a_small_killer_has_rules_and_sums_that_are_easy_to_read() {
    for (per_page, size) in [("--per-page=4", 10.0), ("--per-page=6", 8.0)] {
        let page = &pages(&["--paper=a5", "--gutter=8", "--title=T", per_page], KILLER)[0];
        assert_eq!(sizes_of(page, "in a cage"), [size]);
    }
    let page = &pages(&[], &line("killer"))[0];
    assert_eq!(set_texts(page).iter().map(|&(size, ..)| size).reduce(f32::min), Some(7.5));
}

#[test]
fn the_lines_of_a_rule_are_balanced() {
    let rule = "--rules-text=one two one two one two one two one two one two one two one two";
    let page = &pages(&[rule], &line("jigsaw"))[0];
    assert_eq!(page.matches("(one two one two one two one two)").count(), 2);
}

#[test]
fn a_small_page_keeps_its_puzzles_clear_of_the_title_and_the_number() {
    for paper in ["a5", "6x9"] {
        let arguments = ["--title=Book", "--caption=No. {n}", "--paper", paper];
        let page = &pages(&arguments, &classic("").repeat(2))[0];
        let texts = set_texts(page);
        let baseline = |wanted| texts.iter().find(|(.., words)| *words == wanted).unwrap().1.1;
        assert!(baseline("Book") - baseline("No. 1") > 30.0);
        let [_, (bottom, _)] = extent(page);
        assert_eq!(bottom, 54.0);
    }
}

#[test]
fn a_long_title_takes_two_lines_and_stays_larger_than_the_captions() {
    let title = "The Great Big Winter Holiday Book of Sudoku for the Whole Family";
    let page = &pages(&["--title", title, "--caption=No. {n}", "--paper=a5"], &classic(""))[0];
    let texts = set_texts(page);
    let [(size, _, first), (_, _, second), (caption_size, _, "No. 1"), ..] = texts[..] else {
        panic!("{texts:?}");
    };
    assert_eq!(format!("{first} {second}"), title);
    assert_eq!((size, caption_size), (13.0, 11.0));
}

#[test]
fn answers_of_different_sizes_share_a_left_edge() {
    let booklet = pages(&["--solutions"], &(classic("") + &line("6x6") + &line("16x16")));
    let texts = set_texts(booklet.last().unwrap());
    let headings = texts.iter().filter(|(.., words)| words.starts_with("Solution"));
    assert_eq!(headings.map(|&(_, (left, _), _)| left).collect::<Vec<_>>(), [45.0; 4]);
}

#[test]
fn book_papers_have_their_sizes() {
    for (paper, size) in [("a5", "[0 0 419.53 595.28]"), ("6x9", "[0 0 432 648]")] {
        assert!(print("a.pdf", &["--paper", paper], CLASSIC).1.contains(size), "{paper}");
    }
}

#[test]
fn a_gutter_widens_the_inner_margins() {
    let booklet = pages(&["--paper=6x9", "--per-page=1", "--gutter=25.4"], &classic("").repeat(2));
    assert_eq!(extent(&booklet[0])[0], (108.0, 396.0));
    assert_eq!(extent(&booklet[1])[0], (36.0, 324.0));
}

#[test]
fn a_gutter_that_cannot_be_had_is_refused() {
    for gutter in ["60", "-1", "NaN", "inf"] {
        print("a.pdf", &["--gutter", gutter], CLASSIC).0.complains(2, "from 0 to 59 mm");
    }
    print("a.svg", &["--gutter=5"], CLASSIC).0.complains(2, "leave out '--gutter'");
}
