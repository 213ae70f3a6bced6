//! Spells sheets as a PDF. It uses Helvetica, which every viewer has, so no font is embedded and
//! the text is limited to the Windows-1252 characters.

use encoding_rs::WINDOWS_1252;
use pdf_writer::types::LineCapStyle;
use pdf_writer::{Content, Name, Pdf, Rect, Ref, Str, TextStr};

use super::PrintError;
use super::sheet::{Line, Sheet, Text, round};

/// Every digit of both fonts has this width, as a part of the font size.
const DIGIT_WIDTH: f32 = 0.556;
/// Regular, then bold.
const FONTS: [Name; 2] = [Name(b"Helvetica"), Name(b"Helvetica-Bold")];

pub fn write(title: &str, sheets: impl Iterator<Item = Sheet>) -> Result<Vec<u8>, PrintError> {
    let is_missing = |char: &char| WINDOWS_1252.encode(&char.to_string()).2;
    if let Some(char) = title.chars().find(is_missing) {
        return Err(PrintError::MissingCharacter(char));
    }
    let (mut pdf, mut ids) = (Pdf::new(), Ref::new(1));
    let (tree, fonts) = (ids.bump(), FONTS.map(|name| (name, ids.bump())));
    pdf.catalog(ids.bump()).pages(tree);
    pdf.document_info(ids.bump()).title(TextStr(if title.is_empty() { "Sudoku" } else { title }));
    for (name, id) in fonts {
        pdf.type1_font(id).base_font(name).encoding_predefined(Name(b"WinAnsiEncoding"));
    }
    let mut pages = Vec::new();
    for sheet in sheets {
        let (id, contents) = (ids.bump(), ids.bump());
        pdf.stream(contents, &draw(&sheet).finish());
        let mut page = pdf.page(id);
        page.parent(tree)
            .media_box(Rect::new(0.0, 0.0, sheet.width, sheet.height))
            .contents(contents);
        page.resources().fonts().pairs(fonts);
        pages.push(id);
    }
    pdf.pages(tree).count(pages.len() as i32).kids(pages);
    Ok(pdf.finish())
}

fn draw(sheet: &Sheet) -> Content {
    // A PDF measures from the bottom.
    let flip = |y: f32| round(sheet.height - y);
    let mut content = Content::new();
    content.set_line_cap(LineCapStyle::ProjectingSquareCap);
    for alike in sheet.lines.chunk_by(|a, b| (a.width, a.gray) == (b.width, b.gray)) {
        content.set_line_width(alike[0].width).set_stroke_gray(alike[0].gray);
        for Line { from, to, .. } in alike {
            content.move_to(from.0, flip(from.1)).line_to(to.0, flip(to.1));
        }
        content.stroke();
    }
    content.begin_text();
    for alike in sheet.texts.chunk_by(|a, b| (a.size, a.bold) == (b.size, b.bold)) {
        content.set_font(FONTS[usize::from(alike[0].bold)], alike[0].size);
        for Text { at: (x, y), is_number, size, text, .. } in alike {
            let width = if *is_number { DIGIT_WIDTH * size * text.len() as f32 } else { 0.0 };
            content
                .set_text_matrix([1.0, 0.0, 0.0, 1.0, round(x - width / 2.0), flip(*y)])
                .show(Str(&WINDOWS_1252.encode(text).0));
        }
    }
    content.end_text();
    content
}
