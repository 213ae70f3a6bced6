//! `sudoku generate`

use crate::sudoku;

fn generate(arguments: &str) -> String {
    let run = sudoku(&format!("generate {arguments}").split(' ').collect::<Vec<_>>(), "");
    assert_eq!(run.code, 0, "{run:#?}");
    run.out
}

/// People keep seeds, so these must not change.
#[test]
fn seeds_are_pinned() {
    let pinned = [
        (
            "--seed 0",
            "..1.....3.....28....8.13964....3.4.8.6.....7.8.2.9....91687.2....46.....7.....1..",
        ),
        (
            "--seed 1 --symmetry none",
            "...51..9......96..5.42........1..82..1.4.2....8....43..79....5.....7....2.6...3..",
        ),
        (
            "--seed 2 --level easy",
            "...15.....36..4.851...96.737.9..82..3...4...6..56..9.842.36...769.7..81.....89...",
        ),
        (
            "--seed 18446744073709551615 --level hard --symmetry mirror",
            "2.4...8.7.69...43............34.59...9..8..2....7.9...1.8...6.343.6.1.58.........",
        ),
    ];
    for (arguments, puzzle) in pinned {
        assert_eq!(generate(arguments).trim_end(), puzzle);
    }
}

#[test]
fn a_seed_gives_one_series_whatever_the_count_and_threads() {
    for level in ["", " --level hard"] {
        let long = generate(&format!("--seed 9 -n 40 -j1{level}"));
        assert_eq!(generate(&format!("--seed 9 -n 40 -j3{level}")), long);
        assert_eq!(generate(&format!("--seed 9 -n 10{level}")), long[..820]);
    }
    assert_eq!(generate("-n 0 --level easy") + &generate("-n 0"), "");
}

#[test]
fn without_a_seed_puzzles_are_fresh_and_stats_tell_the_seed() {
    let run = sudoku(&["generate", "--stats"], "");
    assert_ne!(generate("-n 1"), run.out);
    assert_eq!(generate(&format!("--{}", run.err.lines().next().unwrap())), run.out);
}

#[test]
fn rate_agrees_with_the_level_that_was_ordered() {
    for level in ["easy", "medium", "hard", "diabolical"] {
        let rated = sudoku(&["rate"], generate(&format!("--seed 1 -n 10 --level {level}")));
        assert_eq!(rated.out.matches(&format!("\t{level}\t")).count(), 10, "{rated:#?}");
    }
    for rating in ["1.0", "4.2"] {
        assert!(
            sudoku(&["rate"], generate(&format!("--seed 1 --rating {rating}-{rating}")))
                .out
                .starts_with(rating)
        );
    }
}

#[test]
fn impossible_ranges_are_refused_and_rare_ones_given_up() {
    sudoku(&["generate", "--rating=1.3-1.4"], "")
        .complains(2, "no puzzle is rated from 1.3 to 1.4");
    sudoku(&["generate", "--rating=3-2"], "").complains(2, "lower value first");
    sudoku(&["generate", "--rating=5.3-5.3", "--symmetry=rotate-90", "--seed=1"], "")
        .complains(1, "gave up");
}
