//! Web pages and XML: every digit is read or refused, rules reach their puzzles, and order is kept.

use std::io::{self, Read};

use sudoku_lanes::text;

use crate::support::{CLASSIC, CLASSIC_SOLUTION};

const OTHER: &str =
    ".9.8..3..6.53..9...4..7.....51....9...4.3.5...2....48.....2..7...9..18.2..7..6.4.";
const SIX: &str = "3....6..1.2..2........3..4.3..1....5";
const FOUR: &str = "1..4.4......2..3";

/// Gives one byte at a time.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

/// Each puzzle as a line, or its error.
fn read(source: impl Read) -> Vec<String> {
    let shown = |read: Result<_, text::ReadError>| match read {
        Ok(puzzle) => format!("{puzzle}"),
        Err(error) => format!("error: {error}"),
    };
    text::puzzles(source).map(shown).collect()
}

/// `$A` and `$B` stand for two puzzles, and `$S` for the first one's solution.
fn spelt(text: &str) -> String {
    text.replace("$A", CLASSIC).replace("$B", OTHER).replace("$S", CLASSIC_SOLUTION)
}

/// An expected result is a puzzle, or `!` and a part of an error. How the bytes arrive changes nothing.
#[track_caller]
fn assert_gives(text: &str, expected: &[&str]) {
    let text = spelt(text);
    let found = read(text.as_bytes());
    let is_as = |(found, expected): (&String, &&str)| match expected.strip_prefix('!') {
        Some(part) => found.starts_with("error") && found.contains(part),
        None => *found == spelt(expected),
    };
    let agree = found.len() == expected.len() && found.iter().zip(expected).all(is_as);
    assert!(agree, "{text}\ngave {found:#?}");
    assert_eq!(read(Trickle(text.as_bytes())), found, "{text}");
}

fn page(body: &str) -> String {
    format!("<!DOCTYPE html>\r\n<html><head><title>Sudoku</title><body>\r\n{body}</body></html>\n")
}

/// `#` stands for the digit in `given`, and for the cells in `row`.
fn rows(puzzle: &str, row: &str, given: &str, blank: &str) -> String {
    let cell = |symbol: &u8| match symbol {
        b'.' => blank.to_owned(),
        _ => given.replace('#', &char::from(*symbol).to_string()),
    };
    let rows = puzzle.as_bytes().chunks(puzzle.len().isqrt());
    rows.map(|cells| row.replace('#', &cells.iter().map(cell).collect::<String>())).collect()
}

fn table(puzzle: &str, given: &str, blank: &str) -> String {
    format!("<table>{}</table>", rows(puzzle, "<tr>#\n", given, blank))
}

#[test]
fn a_grid_is_read_wherever_its_digits_are() {
    for puzzle in [CLASSIC, SIX, FOUR] {
        for text in [
            table(puzzle, "<td>#</td>", "<td>&nbsp;</td>"),
            table(puzzle, "<TD> <b><span>#</span></b>", "<TD>"),
            table(puzzle, "<td><input readonly value=#>", "<td><input maxlength=1>"),
            table(puzzle, "<td><img src=#.png alt=#>", "<td>"),
            table(puzzle, "<td data-value=#>", "<td data-value=0>"),
            page(&rows(puzzle, "#", "<div>#</div>", "<div></div>")),
            page(&rows(puzzle, "<div>#</div>", "<span>#</span>", "<span></span>")),
            page(&rows(puzzle, "#<BR>\n", "#", ".")),
            page(&format!("<h1>Today</h1>{}", rows(puzzle, "<p>#", "#", "."))),
            format!("<grid>{}</grid>", rows(puzzle, "<row>#</row>", "<c value='#'/>", "<c/>")),
            format!("<grid>{}</grid>", rows(puzzle, "<row>#</row>\n", "#", ".")),
        ] {
            assert_gives(&text, &[puzzle]);
        }
    }
}

#[test]
fn a_cell_that_cannot_be_read_is_no_blank_and_no_given() {
    for (given, blank, cause) in [
        ("<td><img src=#.png>", "<td>", "!row 1, column 1 has a picture"),
        ("<td><sup>12</sup>#", "<td>", "!a pencil mark or a sum"),
        ("<td>#", "<td><span class=cell-notes>1</span>", "!column 3 has a pencil mark"),
        ("<td>#", "<td><div class=cage-sum>7</div>", "!the sum of a cage"),
        ("<td>#", "<td><i>1</i><i>2</i>", "!both '1' and '2'"),
        ("<td>#", "<td><i hidden>1</i>", "!hidden"),
        ("<td data-cage=a>#", "<td>", "!'data-cage'"),
        ("<td data-q=#>", "<td>", "!a number under 'data-q'"),
        ("<td class=d#>", "<td>", "!web page"),
    ] {
        assert_gives(&page(&table(CLASSIC, given, blank)), &[cause]);
    }
    let boxes = rows(CLASSIC, "<div class=box>#</div>", "<i>#</i>", "<i></i>");
    assert_gives(&page(&boxes), &["!by box"]);
}

#[test]
fn the_rest_of_a_page_costs_nothing() {
    let grid = table(CLASSIC, "<td>#", "<td>");
    let keys: String = (1..=9).map(|digit| format!("<button>{digit}</button>")).collect();
    for body in [
        format!("{grid}{keys}<p>00:00<p>If a < b it's easy."),
        format!("<table><tr><td>Menu<td>{grid}<tr><td>About</table>"),
        format!("{grid}{}", table(CLASSIC_SOLUTION, "<td>#", "<td>")),
        format!("<script>for (;i<n;) s = '$B'</script>{grid}<!-- $B -->"),
        "<script>\nvar puzzle = \"$A\";\n</script>".into(),
        "<div data-puzzle=$A data-solution=$S></div>".into(),
    ] {
        assert_gives(&page(&body), &["$A"]);
    }
}

#[test]
fn puzzles_come_in_the_order_of_the_input() {
    for text in [
        "<body><p>$A</p><div><p>$B</p></div>$A</body>",
        "<set><one>$A</one><more><two>$B</two></more>$A</set>",
        "<Monday>\n$A\n<Tuesday>\n$B\n<Table 3>\n$A\n",
        "<game data='$A'/>\n<b>Next</b>\n$B\n<pre>$A</pre>",
    ] {
        assert_gives(text, &["$A", "$B", "$A"]);
    }
}

#[test]
fn a_rule_on_a_row_or_a_cell_is_refused() {
    let grid = table(CLASSIC, "<td>#</td>", "<td></td>");
    for (tag, marked) in [("<tr", "<tr data-cages='3:r1c3,r1c4'"), ("<td", "<td data-thermo='1'")] {
        assert_gives(&page(&grid.replacen(tag, marked, 1)), &["!the rule in the attribute"]);
    }
}

#[test]
fn a_rule_reaches_its_puzzle() {
    for text in [
        "<set rules='diagonal'><more><game data='$A'/></more></set>",
        "<set><game data='$A'/><rules>diagonal</rules></set>",
        "<s:game xmlns:s='urn:x' s:puzzle='$A' s:rules='diagonal'/>",
        "<game><puzzle>$A</puzzle><rules><rule>diagonal</rule></rules></game>",
        "<game><puzzle>$A</puzzle><diagonal/></game>",
        "<div data-rules=diagonal><pre>$A</pre></div>",
        "<table rules=all><tr><th>puzzle<th>rules<tr><td>$A<td>diagonal</table>",
        "<table><tr><th>puzzle<td>$A<tr><th>rules<td>diagonal</table>",
    ] {
        assert_gives(text, &["rules:diagonal givens:$A"]);
    }
    let cage = "<cage sum='3'><cell row='1' col='1'/><cell row='1' col='2'/></cage>";
    assert_gives(&format!("<game><puzzle>$A</puzzle><cages>{cage}</cages></game>"), &["!cages"]);
}

#[test]
fn a_broken_tag_costs_one_error() {
    for broken in ["<gamedata='$A'/>", "<game data'$A'/>", "<game><a>$A</a>rules>x</rules></game>"]
    {
        let text = format!("<set><game data='$A'/>\n{broken}\n<game data='$B'/></set>");
        assert_gives(&text, &["$A", "!line 2: this is not valid XML", "$B"]);
    }
    let latin = [b"<set name='Zo\xeb'><game data='", CLASSIC.as_bytes(), b"'/></set>"].concat();
    assert_eq!(read(&latin[..]), [CLASSIC]);
}

#[test]
fn a_long_document_keeps_its_rules_and_its_header() {
    const COUNT: usize = 2500;
    let note = " ".repeat(500);
    let many = |record: &str| spelt(&format!("{record}{note}")).repeat(COUNT);
    for text in [
        format!("<set><rules>diagonal</rules><all>{}</all></set>", many("<game data='$A'/>")),
        format!("<table><tr><th>puzzle<th>rules{}</table>", many("<tr><td>$A<td>diagonal")),
    ] {
        assert_eq!(read(text.as_bytes()), vec![spelt("rules:diagonal givens:$A"); COUNT]);
    }
    let late = format!("<set>{}<rules>diagonal</rules></set>", many("<game data='$A'/>"));
    assert!(read(late.as_bytes())[COUNT].contains("comes after the puzzles"));
}

#[test]
fn a_comment_that_never_ends_costs_one_error() {
    let found = read("<!--\n".repeat(100_000).as_bytes());
    assert!(matches!(&found[..], [only] if only.contains("cut short")), "{found:?}");
}
