//! One slip in a variant always has its true repair listed, and every repair is proper.

use sudoku_lanes::engine::Diagnosis;
use sudoku_lanes::search::Verdict;
use sudoku_lanes::variant::{Generator, Kind, Rule};
use sudoku_lanes::{AnyPuzzle, Engine};

use crate::support::{Dice, with_cell};

const KILLER: &str = "cages:abccbbdceedfgggf sums:a=3,b=7,c=8,d=6,e=4,f=3,g=9";
const LARGE_KILLER: &str = "cages:abcdeefggbbddeffgghbijjkkllhiimkklllhinmmooppqqnmropppqqsmrtttuvvswwwxyuvzzzzwxyu \
    sums:a=3,b=21,c=7,d=13,e=13,f=15,g=27,h=16,i=24,j=5,k=16,l=25,m=24,n=12,o=14,p=24,q=16,r=12,s=11,t=18,u=18,v=19,\
    w=23,x=9,y=3,z=17";
const LARGE_JIGSAW: &str = "givens:.....5.3....76...4......87.698.....................241.34......8...51....1.6..... \
    regions:aaaabbbccaaabbccccaabbdceecffbbdceeefffdddeeeffgddhheiffggddhiiggghhhhiiggghhiiii";

fn generated(count: usize, choose: impl FnOnce(&mut Kind)) -> Vec<String> {
    let mut kind = Kind::new(6);
    choose(&mut kind);
    let generator = Generator::new(23, kind).unwrap();
    let puzzles = (0..).filter_map(|number| generator.attempt(number, None));
    puzzles.take(count).map(|puzzle| puzzle.to_string()).collect()
}

fn section<'a>(line: &'a str, keyword: &str) -> &'a str {
    line.split(' ').find_map(|section| section.strip_prefix(keyword)).unwrap()
}

/// Two cells of a map that share an edge, and whose symbols are as wanted.
fn neighbours(map: &str, dice: &mut Dice, suit: impl Fn(char, char) -> bool) -> [usize; 2] {
    let symbols: Vec<_> = map.chars().collect();
    let side = map.len().isqrt();
    loop {
        let [a, b] = [dice.below(map.len()), dice.below(map.len())];
        let steps = (a / side).abs_diff(b / side) + (a % side).abs_diff(b % side);
        if steps == 1 && suit(symbols[a], symbols[b]) {
            return [a, b];
        }
    }
}

fn with_wrong_label(line: &str, keyword: &str, dice: &mut Dice) -> String {
    let map = section(line, keyword);
    let [cell, neighbour] = neighbours(map, dice, |own, other| own != other);
    line.replace(map, &with_cell(map, cell, map.as_bytes()[neighbour].into()))
}

fn with_wrong_sum(line: &str, dice: &mut Dice) -> String {
    let right = section(line, "sums:");
    let mut sums: Vec<_> = right.split(',').map(String::from).collect();
    let cage = dice.below(sums.len());
    sums[cage] = format!("{}{}", &sums[cage][..2], 1 + dice.below(25));
    line.replace(right, &sums.join(","))
}

/// A given left out, changed, added and moved.
fn with_wrong_givens(line: &str, dice: &mut Dice) -> [String; 4] {
    let cells = section(line, "givens:");
    let [given, blank] = neighbours(cells, dice, |given, blank| given != '.' && blank == '.');
    let digit = char::from(b'1' + dice.below(cells.len().isqrt()) as u8);
    let left_out = with_cell(cells, given, '.');
    let moved = with_cell(&left_out, blank, cells.as_bytes()[given].into());
    let slips = [left_out, with_cell(cells, given, digit), with_cell(cells, blank, digit), moved];
    slips.map(|slip| line.replace(cells, &slip))
}

fn diagnose(engine: &mut Engine, typed: &str) -> Diagnosis {
    match typed.parse() {
        Ok(puzzle) => engine.diagnose(&puzzle).unwrap(),
        Err(error) => engine.diagnose_refused(&error).expect(typed),
    }
}

fn edits(typed: &str) -> Vec<String> {
    let repairs = diagnose(&mut Engine::new(), typed).repairs.unwrap();
    repairs.iter().map(ToString::to_string).collect()
}

/// Returns whether the slip did any harm.
#[track_caller]
fn assert_mended(original: &str, typed: &str) -> bool {
    let mut engine = Engine::new();
    let diagnosis = diagnose(&mut engine, typed);
    assert!(!diagnosis.is_cut_short, "{typed}");
    if diagnosis.verdict == Verdict::Unique {
        return false;
    }
    let repairs = diagnosis.repairs.unwrap();
    let mended: Vec<_> = repairs.iter().map(|repair| repair.puzzle.to_string()).collect();
    assert!(mended.iter().any(|puzzle| puzzle == original), "{typed} was {original}");
    for line in mended {
        assert_eq!(engine.check(&line.parse().unwrap()), Ok(Verdict::Unique), "{line}");
    }
    true
}

#[test]
fn a_wrong_label_or_sum_in_a_killer_is_found() {
    let mut dice = Dice::new(1);
    let mut harmful = 0;
    for killer in generated(8, |kind| kind.is_killer = true) {
        for _ in 0..3 {
            let typed = with_wrong_label(&killer, "cages:", &mut dice);
            harmful += usize::from(assert_mended(&killer, &typed));
        }
        harmful += usize::from(assert_mended(&killer, &with_wrong_sum(&killer, &mut dice)));
    }
    assert!(harmful > 24, "{harmful}");
}

#[test]
fn a_wrong_label_or_given_in_a_jigsaw_is_found() {
    let mut dice = Dice::new(2);
    let mut harmful = 0;
    for jigsaw in generated(6, |kind| kind.is_jigsaw = true) {
        assert!(assert_mended(&jigsaw, &with_wrong_label(&jigsaw, "regions:", &mut dice)));
        for typed in with_wrong_givens(&jigsaw, &mut dice) {
            harmful += usize::from(assert_mended(&jigsaw, &typed));
        }
    }
    assert!(harmful > 12, "{harmful}");
}

#[test]
fn a_wrong_given_under_an_extra_rule_is_found() {
    let mut dice = Dice::new(3);
    let mut harmful = 0;
    for puzzle in generated(6, |kind| kind.rules = vec![Rule::Diagonal]) {
        for typed in with_wrong_givens(&puzzle, &mut dice) {
            harmful += usize::from(assert_mended(&puzzle, &typed));
        }
    }
    assert!(harmful > 8, "{harmful}");
}

#[test]
fn slips_are_found_at_full_size() {
    let mut dice = Dice::new(4);
    assert!(assert_mended(LARGE_KILLER, &LARGE_KILLER.replace("k=16", "k=19")));
    assert!(assert_mended(LARGE_KILLER, &LARGE_KILLER.replace("cages:abcdee", "cages:abcdde")));
    assert!(assert_mended(LARGE_JIGSAW, &with_wrong_label(LARGE_JIGSAW, "regions:", &mut dice)));
    assert!(assert_mended(LARGE_JIGSAW, &LARGE_JIGSAW.replace("698", "693")));
}

/// Pruning loses nothing: the list is what trying every digit and every sum would give.
#[test]
fn every_change_that_mends_a_partial_killer_is_listed() {
    let line = |cells: &str, sum: usize| format!("givens:{cells} cages:{sum}:r1c1,r1c2");
    let mut engine = Engine::new();
    let mut is_proper = |line: &str| {
        line.parse::<AnyPuzzle>().is_ok_and(|puzzle| engine.check(&puzzle) == Ok(Verdict::Unique))
    };
    let mut repairs = 0;
    for cells in ["...4.1....4.2...", "...4.1......2...", "..3..1....4....."] {
        for sum in (2..=8).filter(|&sum| edits_are_sought(&line(cells, sum))) {
            let listed = edits(&line(cells, sum));
            for other in (3..=7).filter(|&other| other != sum) {
                let edit = format!("change the sum of the cage at r1c1 from {sum} to {other}");
                assert_eq!(listed.contains(&edit), is_proper(&line(cells, other)), "{edit}");
            }
            for (cell, old) in cells.char_indices() {
                for new in ('1'..='4').filter(|&new| new != old) {
                    let square = format!("r{}c{}", cell / 4 + 1, cell % 4 + 1);
                    let edit = match old {
                        '.' => format!("add {new} at {square}"),
                        _ => format!("change {square} from {old} to {new}"),
                    };
                    let mends = is_proper(&line(&with_cell(cells, cell, new), sum));
                    assert_eq!(listed.contains(&edit), mends, "{edit} in {}", line(cells, sum));
                }
            }
            repairs += listed.len();
        }
    }
    assert!(repairs > 20, "{repairs}");
}

fn edits_are_sought(typed: &str) -> bool {
    diagnose(&mut Engine::new(), typed).repairs.is_some()
}

#[test]
fn edits_use_the_labels_that_were_typed() {
    let vanished = KILLER.replace("cages:a", "cages:b").replace("a=3", "Q=3");
    assert_eq!(edits(&vanished)[0], "move r1c1 from cage b to cage Q");
    let overgrown = "cages:abccbbbceedfgggf sums:a=3,b=7,c=8,d=6,e=4,f=3,g=9";
    assert_eq!(edits(overgrown)[0], "move r2c3 from cage b to cage d");
    let uncaged = KILLER.replace("gggf", "gg.f");
    assert!(edits(&uncaged).contains(&"move r4c3 from no cage to cage g".into()));
    let stray_region = LARGE_JIGSAW.replace("regions:a", "regions:Z");
    assert_eq!(edits(&stray_region), ["move r1c1 from region Z to region a"]);
    assert!(
        edits("symbols:WXYZ givens:WWYZYZWXXWZYZYXW").contains(&"change r1c2 from W to X".into())
    );
}

#[test]
fn a_list_that_is_cut_short_says_so_and_keeps_to_the_budget() {
    let typed = LARGE_KILLER.replace("k=16", "k=19");
    let mut engine = Engine::new().with_budget(20);
    assert!(diagnose(&mut engine, &typed).is_cut_short);
    assert!(engine.guesses() <= 20, "{}", engine.guesses());
}

#[test]
fn a_cage_in_pieces_is_named_only_if_the_puzzle_is_not_proper() {
    let split = diagnose(&mut Engine::new(), &KILLER.replace("gggf", "ggcf"));
    assert_eq!(
        split.cause.unwrap().to_string(),
        "cage c has come apart: r4c3 is not joined to r1c3"
    );
    let proper = diagnose(&mut Engine::new(), "givens:.23434122143432. cages:5:r1c4,r4c4");
    assert_eq!((proper.verdict, proper.cause), (Verdict::Unique, None));
}

#[test]
fn an_uneven_row_of_a_map_is_named_by_its_line() {
    let rows = ["aaaaab", "cdebbb", "cdeffb", "cgghhi", "cjjjhh", "cjkkhl"];
    let sums = "sums: a=19 b=20 c=17 d=4 e=8 f=6 g=6 h=18 i=1 j=18 k=4 l=5";
    for (keyword, rest) in [("cages", sums), ("regions", "")] {
        for (index, row) in rows.iter().enumerate() {
            for wrong in [row[1..].to_string(), format!("{row}b")] {
                let map = rows.join("\n").replace(row, &wrong);
                let typed = format!("{keyword}:\n# from the paper\n{map}\n{rest}");
                let message = typed.parse::<AnyPuzzle>().unwrap_err().to_string();
                let (line, number, cells) = (index + 3, index + 1, wrong.len());
                let start = format!(
                    "line {line}: row {number} of the {keyword} has {cells} cells, needs 6"
                );
                assert!(message.starts_with(&start), "{message}\n{typed}");
            }
        }
    }
    let rewrapped = format!("cages:\n{}\n{sums}", rows.join("\n").replace("b\ncg", "bc\ng"));
    assert!(rewrapped.parse::<AnyPuzzle>().is_ok());
}

#[test]
fn a_label_with_no_sum_is_moved_or_given_one() {
    assert_eq!(edits(&KILLER.replace("gggf", "g9gf")), ["move r4c2 from cage 9 to cage g"]);
    assert_eq!(edits(&KILLER.replace("cages:a", "cages:A")), ["move r1c1 from cage A to cage a"]);
    assert_eq!(edits(&KILLER.replace(",g=9", "")), ["give cage g the sum 9"]);
    assert!(assert_mended(LARGE_KILLER, &LARGE_KILLER.replace("kkllh", "kk1lh")));
}

fn with_swapped_labels(line: &str, keyword: &str, dice: &mut Dice) -> String {
    let map = section(line, keyword);
    let [cell, neighbour] = neighbours(map, dice, |own, other| own != other);
    let mut labels: Vec<_> = map.chars().collect();
    labels.swap(cell, neighbour);
    line.replace(map, &String::from_iter(labels))
}

#[test]
fn two_swapped_labels_are_found() {
    let mut dice = Dice::new(5);
    let killers = generated(5, |kind| kind.is_killer = true);
    let jigsaws = generated(5, |kind| kind.is_jigsaw = true);
    for (keyword, puzzles) in [("cages:", killers), ("regions:", jigsaws)] {
        let mut harmful = 0;
        for puzzle in puzzles {
            let typed = with_swapped_labels(&puzzle, keyword, &mut dice);
            harmful += usize::from(assert_mended(&puzzle, &typed));
        }
        assert!(harmful > 2, "{keyword} {harmful}");
    }
}

#[test]
fn two_swapped_sums_are_found_and_listed_after_other_edits() {
    let typed = KILLER.replace("d=6,e=4", "d=4,e=6");
    assert!(assert_mended(KILLER, &typed));
    let listed = edits(&typed);
    assert!(listed.contains(&"swap the sums of cage d and cage e".into()), "{listed:?}");
    assert!(listed.is_sorted_by_key(|edit| edit.starts_with("swap")), "{listed:?}");
}

#[test]
fn a_short_row_of_givens_is_named_by_its_line() {
    let typed = format!("givens:\n3...\n...\n....\n....\n{KILLER}");
    assert_eq!(
        typed.parse::<AnyPuzzle>().unwrap_err().to_string(),
        "line 3: row 2 of the givens has 3 cells, needs 4; look for a digit or blank missed"
    );
}

#[test]
fn one_cell_is_singular() {
    let message = |typed: String| typed.parse::<AnyPuzzle>().unwrap_err().to_string();
    assert!(message(KILLER.replace("a=3", "a=7")).contains("its 1 cell makes 1 to 4"));
    assert!(message(LARGE_JIGSAW.replace("regions:a", "regions:Z")).contains("Z has 1 cell,"));
}
