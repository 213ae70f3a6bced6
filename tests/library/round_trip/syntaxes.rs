//! Every way to write a puzzle down. None of this uses the library's writers.

use serde_json::{Value, json};

type Rows = [Vec<u8>];
type Sections = [(&'static str, String)];
type Named<Write> = (&'static str, Write);
type WriteCells = fn(&Rows) -> String;
type WritePuzzle = fn(&Rows, &Sections) -> String;
type Decorate = fn(&str) -> String;

/// Ways to write the cells of a grid, with no place for a rule but the next line.
pub const SHAPES: [Named<WriteCells>; 13] = [
    ("rows", |rows| each_row(rows, |_, row| symbols(row))),
    ("spaced rows", |rows| each_row(rows, |_, row| numbers(row, ".", " "))),
    ("zeros", |rows| each_row(rows, |_, row| numbers(row, "0", " "))),
    ("sheet", |rows| each_row(rows, |_, row| numbers(row, "", ","))),
    ("NaN", |rows| each_row(rows, |_, row| numbers(row, "NaN", ";"))),
    ("floats", |rows| each_row(rows, |_, row| numbers(row, "0", ".0,") + ".0")),
    ("row ends", |rows| each_row(rows, |_, row| numbers(row, "0", ",") + ",")),
    ("row labels", |rows| each_row(rows, |number, row| format!("Row {number}: {}", symbols(row)))),
    ("frame", frame),
    ("Markdown", markdown),
    ("code", |rows| {
        format!("grid = [{}]", each_row(rows, |_, row| format!("[{}],", numbers(row, "0", ", "))))
    }),
    ("JSON rows", |rows| json!(rows).to_string()),
    ("HTML grid", |rows| {
        let cells =
            each_row(rows, |_, row| format!("<tr><td>{}</td></tr>", numbers(row, "", "</td><td>")));
        format!("<table>\n{cells}\n</table>")
    }),
];

/// Ways to write a puzzle with its sections.
pub const NOTATIONS: [Named<WritePuzzle>; 13] = [
    ("sections after", |rows, sections| format!("givens:{} {}", line(rows), in_line(sections))),
    ("sections before", |rows, sections| format!("{} givens:{}", in_line(sections), line(rows))),
    ("typed after", |rows, sections| {
        format!(
            "givens:\n{}\n{}",
            each_row(rows, |_, row| symbols(row)),
            in_line(sections).replace(' ', "\n")
        )
    }),
    ("typed before", |rows, sections| {
        format!(
            "{}\ngivens:\n{}",
            in_line(sections).replace(' ', "\n"),
            each_row(rows, |_, row| symbols(row))
        )
    }),
    ("JSON line", |rows, sections| object(("puzzle", json!(line(rows))), sections).to_string()),
    ("JSON with rows", |rows, sections| format!("{:#}", object(("grid", json!(rows)), sections))),
    ("JSON list", |rows, sections| {
        json!([object(("puzzle", json!(line(rows))), sections)]).to_string()
    }),
    ("JSON container", |rows, sections| {
        object(("set", json!([{ "puzzle": line(rows) }])), sections).to_string()
    }),
    ("sections in a field", |rows, sections| {
        json!({ "puzzle": format!("givens:{} {}", line(rows), in_line(sections)) }).to_string()
    }),
    ("CSV", |rows, sections| table(rows, sections, ",", |text| format!("\"{text}\""))),
    ("TSV", |rows, sections| table(rows, sections, "\t", |text| text.to_owned())),
    ("XML attributes", |rows, sections| {
        let others: String =
            sections.iter().map(|(name, text)| format!(" {name}=\"{text}\"")).collect();
        format!("<set><item id=\"p1\" puzzle=\"{}\"{others}/></set>", line(rows))
    }),
    ("XML elements", |rows, sections| {
        let others: String =
            sections.iter().map(|(name, text)| format!("<{name}>{text}</{name}>")).collect();
        format!("<set>\n<item><puzzle>{}</puzzle>{others}</item>\n</set>", line(rows))
    }),
];

/// What may be done to any of those without changing the puzzle.
pub const DECORATIONS: [Named<Decorate>; 7] = [
    ("bare", |text| text.to_owned()),
    ("title", |text| format!("Monday's puzzle, no. 12\n{text}")),
    ("date", |text| format!("2024-03-15\n{text}")),
    ("comment", |text| format!("# from the paper\n{text}\n# the end")),
    ("fence", |text| format!("```\n{text}\n```")),
    ("CRLF", |text| text.replace('\n', "\r\n")),
    ("trailing spaces", |text| text.replace('\n', "  \n")),
];

fn each_row(rows: &Rows, write: impl Fn(usize, &[u8]) -> String) -> String {
    let lines: Vec<_> = (1..).zip(rows).map(|(number, row)| write(number, row)).collect();
    lines.join("\n")
}

fn symbols(row: &[u8]) -> String {
    row.iter().map(|&digit| char::from(b".123456789ABCDEFG"[usize::from(digit)])).collect()
}

pub fn line(rows: &Rows) -> String {
    symbols(&rows.concat())
}

fn numbers(row: &[u8], blank: &str, between: &str) -> String {
    let cell = |digit: &u8| if *digit == 0 { blank.to_owned() } else { digit.to_string() };
    row.iter().map(cell).collect::<Vec<_>>().join(between)
}

fn frame(rows: &Rows) -> String {
    let border = format!("+{}+", "-".repeat(2 * rows.len() + 1));
    let spaced = |row| symbols(row).chars().map(|symbol| format!("{symbol} ")).collect::<String>();
    let lines: Vec<_> = rows.iter().map(|row| format!("| {}|", spaced(row))).collect();
    format!("{border}\n{}\n{border}", lines.join("\n"))
}

fn markdown(rows: &Rows) -> String {
    let cells = each_row(rows, |_, row| format!("| {} |", numbers(row, " ", " | ")));
    format!("|{}\n|{}\n{cells}", "   |".repeat(rows.len()), "---|".repeat(rows.len()))
}

fn in_line(sections: &Sections) -> String {
    let all: Vec<_> = sections.iter().map(|(name, text)| format!("{name}:{text}")).collect();
    all.join(" ")
}

fn object((name, puzzle): (&str, Value), sections: &Sections) -> Value {
    let mut object = json!({ "id": "p1", name: puzzle });
    for (name, text) in sections {
        object[name] = json!(text);
    }
    object
}

fn table(rows: &Rows, sections: &Sections, between: &str, quote: fn(&str) -> String) -> String {
    let mut header = format!("id{between}puzzle");
    let mut record = format!("p1{between}{}", line(rows));
    for (name, text) in sections {
        header += &format!("{between}{name}");
        record += &format!("{between}{}", quote(text));
    }
    format!("{header}\n{record}")
}
