//! Other sizes and rules, from the command line.

use crate::support::CLASSIC;
use crate::{KILLER, sample, sudoku};

const SIX: &str = "3.12.4.4..1..2.4....4.5..1..2.5.23.1";

fn read(text: &str) -> String {
    let run = sudoku(&["convert"], text);
    assert_eq!(run.code, 0, "{text}\n{run:#?}");
    run.out.trim_end().to_owned()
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
fn a_killer_is_read_from_a_cage_list_and_from_the_forums_form() {
    let list = "3:r1c1;7:r1c2,r2c1,r2c2;8:r1c3,r1c4,r2c4;6:r2c3,r3c3;4:r3c1,r3c2;3:r3c4,r4c4;\
                9:r4c1,r4c2,r4c3";
    assert_eq!(read(list), KILLER);

    // Each cell is 256 times its cage's sum, plus its cage's number. Here each row is a cage.
    let cells: String = (0..81).map(|cell| format!("{}:", 256 * 45 + cell / 9)).collect();
    let wrapped = format!("3x3:d:k:{}\n{}", &cells[..99], &cells[99..]);
    let cages: String = ('a'..='i').flat_map(|label| [label; 9]).collect();
    let sums: Vec<_> = ('a'..='i').map(|label| format!("{label}=45")).collect();
    assert_eq!(read(&wrapped), format!("rules:diagonal cages:{cages} sums:{}", sums.join(",")));
}

#[test]
fn solo_s_ids_are_read() {
    assert_eq!(read("2x3:3a1_2a4a4b1b2a4d4a5b1b2a5a2_3a1"), SIX);
    assert_eq!(
        read("5j:c2e4e3e5a3a,_b_aba_bga__aa__ac_"),
        "givens:...2.....4.....3.....5.3. regions:abbbcabbccaaddcadddceeeee"
    );
}

#[test]
fn a_jigsaw_s_regions_may_follow_its_givens_in_a_line_a_field_or_a_link() {
    let jigsaw = read(&sample("jigsaw"));
    let (givens, regions) = jigsaw.trim_start_matches("givens:").split_once(" regions:").unwrap();
    let digits: String = regions.bytes().map(|label| char::from(label - b'a' + b'1')).collect();
    for text in [
        format!("{givens}\n{digits}\n"),
        format!("{givens},{}\n", regions.to_uppercase()),
        format!("id,puzzle,regions\n7,{givens},{digits}\n"),
        format!("jigsaw.aspx?shape=33&bd={}&jigmap={digits}", givens.replace('.', "0")),
    ] {
        assert_eq!(read(&text), jigsaw, "{text}");
    }
}

#[test]
fn a_record_may_name_its_rules() {
    let record = format!(r#"{{"puzzle":"{CLASSIC}","rules":["hyper"]}}"#);
    assert_eq!(read(&record), format!("rules:hyper givens:{CLASSIC}"));
}

#[test]
fn the_json_of_f_puzzles_is_read() {
    let cages = r#"[{"cells":["R1C1"],"value":"3"},{"cells":["R1C2","R2C1"]}]"#;
    let rows = [r#"[{"value":2},{},{},{}]"#; 4].join(",");
    let json = format!(r#"{{"size":4,"grid":[{rows}],"antiking":true,"killercage":{cages}}}"#);
    assert_eq!(read(&json), "rules:anti-king cages:ab..b........... sums:a=3,b=0");
}

/// A 4x4 with both diagonals, a cage, a given and a player's entry, as LZ-String packs it.
const PACKED: &str = "N4IgzglgXgpiBcAWANCA5gJwgEwQbT2AF9lQA3AQwBsBXOeAJlTQjJgDsEAXDOk40kQC6yQv3GCR\
        YwTOJSBC/iEq16ARmEiQ2CBTQB7dtQDU3XjFQ69h6gFozdVAGsIVKjAwBjPfUIhPMG5g+CAASmoA\
        wmogqKEMUSBaKnQIIADsIMJEQA==";

#[test]
fn a_link_of_f_puzzles_is_read_escaped_or_not() {
    let escaped = PACKED.replace('/', "%2F").replace('+', "%2B").replace('=', "%3D");
    for link in [
        format!("https://www.f-puzzles.com/?load={PACKED}"),
        format!("https://f-puzzles.com/?load={escaped}&solve=1"),
        format!("https://example.org/mirror?load={PACKED}"),
    ] {
        let expected = "rules:diagonal givens:.2.............. cages:a...a........... sums:a=7";
        assert_eq!(read(&link), expected, "{link}");
    }
}

#[test]
fn a_link_of_f_puzzles_that_holds_no_puzzle_of_ours_is_refused_with_its_cause() {
    let grid = ["[{},{},{},{}]"; 4].join(",");
    let sandwich = lz_str::compress_to_base64(&format!(
        r#"{{"size":4,"grid":[{grid}],"sandwichsum":[{{"cell":"R0C1","value":"5"}}]}}"#
    ));
    for (query, cause) in [
        (format!("load={sandwich}"), "the rule 'sandwichsum' is unknown"),
        (format!("load={}", &PACKED[..60]), "link is damaged"),
        ("id=abc".into(), "a short link"),
    ] {
        let run = sudoku(&["convert"], format!("https://www.f-puzzles.com/?{query}"));
        assert_eq!(run.lines(), ["invalid"]);
        run.complains(2, cause);
    }
}

#[test]
fn the_bars_of_a_drawing_give_the_shape_of_its_boxes() {
    let drawing = [
        "3 . | 1 2 | . 4",
        ". 4 | . . | 1 .",
        ". 2 | . 4 | . .",
        "----+-----+----",
        ". . | . . | . .",
        ". . | . . | . .",
        ". . | . . | . .\n",
    ];
    assert_eq!(read(&drawing.join("\n")), "box:3x2 givens:3.12.4.4..1..2.4....................");
}

#[test]
fn box_gives_the_shape_of_the_puzzles_that_do_not_say() {
    let tall = "24...6314.2......34......2.4611...34";
    sudoku(&["check", tall], "").complains(2, "try --box 3x2");
    assert_eq!(sudoku(&["check", "--box=3x2", tall], "").lines(), ["unique"]);
    assert_eq!(
        sudoku(&["convert", "--box=3x2", tall, &format!("box:2x3 givens:{SIX}")], "").lines(),
        [&format!("box:3x2 givens:{tall}"), SIX]
    );
    sudoku(&["check", "--box=2x2", tall], "").complains(2, "36 cells make a 6x6");
    sudoku(&["check", "--box=3", tall], "").complains(2, "its rows by its columns");
}

#[test]
fn other_sizes_are_read_as_people_save_them() {
    let saved = |name: &str| {
        let path = format!("{}/tests/data/sizes/size-{name}", env!("CARGO_MANIFEST_DIR"));
        std::fs::read_to_string(path).unwrap()
    };
    assert_eq!(read("[[1,0,0,0],[0,0,2,0],[0,0,0,0],[0,0,0,3]]"), "1.....2........3");
    assert_eq!(read(&saved("4x4.csv")), ".2.43..22341.123");
    assert_eq!(read(&saved("6x6.txt")), ".2.45.4..123234561.612..3.56.2.1.34.");
    let line = saved("16x16-line.txt");
    assert_eq!(read(&line), line.trim_end());
    let numbers = saved("16x16.txt");
    assert_eq!(read(&numbers), numbers.split_whitespace().collect::<Vec<_>>().join(" "));
}

#[test]
fn the_answer_is_in_the_alphabet_that_came_in() {
    let puzzle = read(&sample("16x16"));
    let solution = sudoku(&[], sample("16x16")).out;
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
        (format!("rules:sandwich givens:{CLASSIC}"), "the rule 'sandwich' is unknown"),
        (format!("givens:{CLASSIC} sandwich:r1c1"), "the rule 'sandwich' is unknown"),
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
    sudoku(&[], format!("{CLASSIC}\n{}\n", &CLASSIC[..36])).complains(2, "36 cells, needs 81");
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
    assert_eq!(sudoku(&["convert"], &*format!("{CLASSIC}\nmonday,{SIX}")).lines()[1], SIX);
}

/// A killer with five digits in it, whose next one is far off.
const STUCK_KILLER: &str = "\
    givens:3.7...2............9.......................................3..................... \
    cages:abcdeefggbbddehhggibjkkllmmijjjllmmmijnooppqqrrnospqqqrrtosuuuvwwtxxxyzvwAAAAxyzv \
    sums:a=3,b=21,c=7,d=13,e=13,f=2,g=27,h=13,i=16,j=26,k=5,l=16,m=25,n=12,o=22,p=14,q=24,r=16,\
    s=12,t=11,u=18,v=18,w=19,x=23,y=9,z=3,A=17";

#[test]
fn a_long_hint_visits_each_cage_once_and_is_drawn_in_80_columns() {
    let steps = sudoku(&["hint", STUCK_KILLER], "").out;
    assert!(steps.lines().count() <= 7, "{steps}");
    assert_eq!(steps.matches("Cage d ").count(), 1, "{steps}");

    let drawn = sudoku(&["hint", "--format=grid", STUCK_KILLER], "").out;
    assert!(drawn.lines().all(|line| line.chars().count() <= 80), "{drawn}");
    for part in ["c9", "r9 ", "d=13", "[7]", "*14568", "-9", "+9"] {
        assert!(drawn.contains(part), "{part} is not in\n{drawn}");
    }
}

#[test]
fn a_hint_ends_as_soon_as_a_digit_has_one_place() {
    const KILLER: &str = "givens:3.7................9.......................................3..................... \
         cages:abcdeefggbbddeffgghbijjkkllhiimkklllhinmmooppqqnmropppqqsmrtttuvvswwwxyuvzzzzwxyu \
         sums:a=3,b=21,c=7,d=13,e=13,f=15,g=27,h=16,i=24,j=5,k=16,l=25,m=24,n=12,o=1\
         4,p=24,q=16,r=12,s=11,t=18,u=18,v=19,w=23,x=9,y=3,z=17";
    let steps = sudoku(&["hint", KILLER], "").out;
    assert!(steps.ends_with("8 fits only r3c1 in box 1.\n"), "{steps}");
}
