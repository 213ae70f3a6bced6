//! Other sizes and rules, from the command line.

use crate::sudoku;
use crate::support::CLASSIC;

const KILLER: &str = "cages:abccbbdceedfgggf sums:a=3,b=7,c=8,d=6,e=4,f=3,g=9";
const SIX: &str = "3.12.4.4..1..2.4....4.5..1..2.5.23.1";

fn read(text: &str) -> String {
    let run = sudoku(&["convert"], text);
    assert_eq!(run.code, 0, "{text}\n{run:#?}");
    run.out.trim_end().to_owned()
}

fn sample(name: &str) -> String {
    std::fs::read_to_string(format!("{}/puzzles/{name}.txt", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn every_kind_is_proper_and_reads_back_from_every_format() {
    let all = ["6x6", "killer", "jigsaw", "diagonal", "hyper", "anti-knight", "anti-king", "16x16"]
        .map(sample)
        .join("\n");
    assert_eq!(sudoku(&["check"], &*all).lines(), ["unique"; 8]);
    for format in ["line", "rows", "grid", "csv", "json"] {
        assert_eq!(read(&sudoku(&["convert", "-f", format], &*all).out), read(&all), "{format}");
    }
}

#[test]
fn other_programs_forms_are_read() {
    let cages = r#"[{"cells":["R1C1"],"value":"3"},{"cells":["R1C2","R2C1"]}]"#;
    let row = r#"[{"value":2},{},{},{}]"#;
    let (jigsaw, numbers) = (
        read(&sample("jigsaw")),
        (0..81).map(|at| format!("{}:", 256 * 45 + at / 9)).collect::<String>(),
    );
    let [givens, regions] = [7, 97].map(|start| &jigsaw[start..start + 81]);
    let digits: String = regions.bytes().map(|label| char::from(label - b'a' + b'1')).collect();
    for (text, expected) in [
        ("3:r1c1;7:r1c2,r2c1,r2c2;8:r1c3,r1c4,r2c4;6:r2c3,r3c3;4:r3c1,r3c2;3:r3c4,r4c4;9:r4c1,r4c2,r4c3".to_owned(), KILLER),
        ("2x3:3a1_2a4a4b1b2a4d4a5b1b2a5a2_3a1".into(), SIX),
        ("5j:c2e4e3e5a3a,_b_aba_bga__aa__ac_".into(), "givens:...2.....4.....3.....5.3. regions:abbbcabbccaaddcadddceeeee"),
        (format!("{givens}\n{digits}\n"), &jigsaw),
        (format!("{givens},{}\n", regions.to_uppercase()), &jigsaw),
        (format!("id,puzzle,regions\n7,{givens},{digits}\n"), &jigsaw),
        (format!("jigsaw.aspx?shape=33&bd={}&jigmap={digits}", givens.replace('.', "0")), &jigsaw),
        (format!(r#"{{"puzzle":"{CLASSIC}","rules":["hyper"]}}"#), &format!("rules:hyper givens:{CLASSIC}")),
        (format!(r#"{{"size":4,"grid":[{row},{row},{row},{row}],"antiking":true,"killercage":{cages}}}"#), "rules:anti-king cages:ab..b........... sums:a=3,b=0"),
        ("3 . | 1 2 | . 4\n. 4 | . . | 1 .\n. 2 | . 4 | . .\n----+-----+----\n. . | . . | . .\n. . | . . | . .\n. . | . . | . .\n".into(), "box:3x2 givens:3.12.4.4..1..2.4...................."),
        ("[[1,0,0,0],[0,0,2,0],[0,0,0,0],[0,0,0,3]]".into(), "1.....2........3"),
    ] {
        assert_eq!(read(&text), expected, "{text}");
    }
    assert!(
        read(&format!("3x3:d:k:{}\n{}", &numbers[..99], &numbers[99..]))
            .starts_with("rules:diagonal cages:aaaaaaaaab")
    );
    for (name, cells) in
        [("16x16-line.txt", 256), ("16x16.txt", 256), ("4x4.csv", 16), ("6x6.txt", 36)]
    {
        let text = read(
            &std::fs::read_to_string(format!(
                "{}/tests/data/sizes/size-{name}",
                env!("CARGO_MANIFEST_DIR")
            ))
            .unwrap(),
        );
        assert!(text.len() == cells || text.split(' ').count() == cells, "{name}: {text}");
    }
}

#[test]
fn the_answer_is_in_the_alphabet_that_came_in() {
    let (puzzle, solution) = (read(&sample("16x16")), sudoku(&[], sample("16x16")).out);
    let numbers: Vec<_> = (0..=16).map(|number| format!("{number} ")).collect();
    let symbols = |all: &str| all.chars().map(String::from).collect::<Vec<_>>();
    for alphabet in [symbols(".0123456789ABCDEF"), symbols("-ABCDEFGHIJKLMNOP"), numbers] {
        let spell = |text: &str| {
            text.trim()
                .chars()
                .map(|char| &*alphabet[char.to_digit(17).unwrap_or(0) as usize])
                .collect::<String>()
        };
        let rows: String = (0..16).map(|row| spell(&puzzle[16 * row..][..16]) + "\n").collect();
        for text in [spell(&puzzle), rows] {
            assert_eq!(sudoku(&[], &*text).out.trim(), spell(&solution).trim(), "{text}");
        }
    }
}

#[test]
fn a_flaw_is_named_and_never_solved_as_a_classic() {
    for (text, cause) in [
        (format!("rules:thermo givens:{CLASSIC}"), "the rule 'thermo' is unknown"),
        (format!("givens:{CLASSIC} arrow:r1c1"), "the rule 'arrow' is unknown"),
        (KILLER.replace("b=7", "b=8"), "total 41, and must total 40"),
        (KILLER.replace(",g=9", ""), "cage g (at r4c1) has no sum"),
        ("regions:aaabaabbccddccdd".into(), "region a has 5 cells, region b has 3 cells"),
        (format!("jigsaw.aspx?shape=3&bd={CLASSIC}"), "one of SudokuWiki's shapes"),
        (
            format!("rules:anti-king givens:{:.<81}", "..1.........1"),
            "1 is at both r1c3 and r2c4, against the anti-king rule",
        ),
    ] {
        let run = sudoku(&["solve"], text);
        assert_eq!(run.lines(), ["invalid"]);
        run.complains(2, cause);
    }
    sudoku(&[], format!("{CLASSIC}\n{SIX}\n")).complains(2, "36 cells, needs 81");
}

#[test]
fn every_command_takes_a_variant() {
    assert_eq!(sudoku(&["rate", KILLER], "").out, "-\teasy\tCage Combinations\n");
    assert_eq!(sudoku(&["count", "--size=4", &".".repeat(16)], "").out, "288\n");
    assert_eq!(sudoku(&["--all", &".".repeat(16)], "").lines().len(), 288);
    assert_eq!(
        sudoku(&["check", KILLER, "--answer", "31.............."], "").lines(),
        ["wrong", "wrong entries: r1c2", "14 cells left"]
    );
    assert!(sudoku(&["hint", KILLER], "").out.ends_with("Only 3 fits r1c1.\n"));
    assert!(
        sudoku(&["check", "--why", &KILLER.replace("a=3,b=7", "a=1,b=9")], "")
            .out
            .contains("cages at these cells conflict")
    );
    let spent = sudoku(&["check", "--budget=1", &".".repeat(256)], "");
    assert_eq!(spent.lines(), ["unknown"]);
    spent.complains(1, "--budget");
}

#[test]
fn a_lone_puzzle_that_lacks_its_rule_is_told_so() {
    let cells = read(&sample("diagonal")).replace("rules:diagonal givens:", "");
    sudoku(&[&cells], "").complains(0, "exactly one with --rules diagonal");
    assert!(sudoku(&["check", "--why", &cells], "").out.contains("--rules diagonal"));
    assert_eq!(sudoku(&["check", "--rules=diagonal", &cells], "").lines(), ["unique"]);
}

#[test]
fn no_section_is_lost_beside_a_quote_or_a_delimiter() {
    for name in ["killer", "jigsaw", "diagonal"] {
        let line = read(&sample(name));
        for text in [
            format!("puzzle\n\"{line}\"\n"),
            format!("\"{line}\""),
            format!("monday,\"{line}\",easy"),
            format!("monday,{line}"),
            format!("monday;{line}"),
            format!("puzzle = '{line}'"),
            line.replace(' ', ","),
            line.replace(' ', "|"),
        ] {
            assert_eq!(read(&text), line, "{text}");
        }
    }
}

#[test]
fn a_small_grid_is_found_among_other_words() {
    let solution = sudoku(&[], SIX).lines()[0].to_owned();
    for text in [
        format!("monday,{SIX}"),
        format!("{SIX} # easy"),
        format!("{SIX},{solution}"),
        format!(r#"["{SIX}"]"#),
        format!(r#"{{"task":"{SIX}","solution":"{solution}"}}"#),
    ] {
        assert_eq!(read(&text), SIX, "{text}");
    }
    assert_eq!(read("Puzzle,Solution\n0010020000034000,3412123421434321"), "..1..2.....34...");
    assert_eq!(read(&format!("{KILLER} # easy")), KILLER);
    assert_eq!(sudoku(&["convert"], &*format!("{CLASSIC}\nmonday,{SIX}")).lines()[1], "invalid");
}
