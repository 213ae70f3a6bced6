//! The table of techniques and the catalogue of their names, against the steps of real puzzles.

use super::*;
use crate::reasoning::Technique;
use crate::reasoning::family::Family;
use crate::reasoning::table::{FIRST_CHAINS, TABLE, TableRow};

fn technique(name: &str) -> Technique {
    name.parse().unwrap()
}

fn next_step(board: &Board) -> Option<(&'static TableRow, Step)> {
    TABLE.iter().find_map(|row| Some((row, (row.find)(board, &Some)?)))
}

#[test]
fn each_step_is_rated_within_its_row_and_its_family() {
    assert_eq!(*TABLE[FIRST_CHAINS].ratings.start(), 65);
    for line in include_str!("../../../tests/data/rated.tsv").lines().skip(1) {
        let mut board = Board::new(&line[..81].parse().unwrap());
        while let Some((row, step)) = next_step(&board) {
            let name = step.technique();
            let own = technique(Family::of(&step).unwrap().title());
            assert!(row.ratings.contains(&step.rating().tenths()), "{line}: {name}");
            assert!(own.ratings().unwrap().contains(&step.rating()), "{line}: {name}");
            assert!(own.matches(&step), "{line}: {name}");
            step.apply(&mut board);
        }
    }
}

#[test]
fn the_catalogue_is_in_the_order_of_the_enum() {
    for (index, family) in Family::all().enumerate() {
        assert_eq!(family as usize, index, "{family:?}");
    }
}

#[test]
fn a_title_names_only_the_families_that_include_it() {
    for wanted in Family::all() {
        let technique = technique(wanted.title());
        assert_eq!(technique.to_string().parse::<Technique>().unwrap(), technique);
        for family in Family::all() {
            assert_eq!(technique.is_named(family.title()), wanted.includes(family), "{family:?}");
        }
    }
}

#[test]
fn a_name_may_go_on_with_a_length_a_type_or_a_nesting() {
    assert!(technique("unique-loop").is_named("Unique Loop 8 type 2"));
    assert!(technique("unique-loop-type-2").is_named("Unique Loop 8 type 2"));
    assert!(!technique("unique-loop-type-1").is_named("Unique Loop 8 type 2"));
    assert!(technique("dynamic-cell-forcing-chains").is_named("Dynamic Cell Forcing Chains (+)"));
    assert!(!technique("hidden-single").is_named("Trial and Error"));
}

#[test]
fn a_sashimi_fish_is_finned_but_a_finned_one_is_not_sashimi() {
    assert!(technique("finned-x-wing").is_named("Sashimi X-Wing"));
    assert!(!technique("sashimi-x-wing").is_named("Finned X-Wing"));
}

#[test]
fn only_the_uniqueness_patterns_have_types_and_only_four() {
    assert_eq!(technique("BUG type 4").to_string(), "bug-type-4");
    assert!("bug-type-5".parse::<Technique>().is_err());
    assert!("x-wing-type-1".parse::<Technique>().is_err());
}
