//! Spells sheets as a PDF. Digits and Western European text are in Helvetica, which every viewer has, so
//! a plain booklet embeds no font.

use encoding_rs::WINDOWS_1252;
use pdf_writer::types::LineCapStyle;
use pdf_writer::{Content, Name, Pdf, Rect, Ref, Str, TextStr};

use super::PrintError;
use super::fonts::Fonts;
use super::sheet::{DASH, Line, SHADE, Sheet, Text, round};

/// Every digit of both fonts has this width, as a part of the font size.
const DIGIT_WIDTH: f32 = 0.556;
/// Regular, then bold.
const FONTS: [Name; 2] = [Name(b"Helvetica"), Name(b"Helvetica-Bold")];

pub fn write(
    title: &str,
    mut embedded: Fonts,
    sheets: impl Iterator<Item = Sheet>,
) -> Result<Vec<u8>, PrintError> {
    let (mut pdf, mut ids) = (Pdf::new(), Ref::new(1));
    let (tree, fonts) = (ids.bump(), FONTS.map(|name| (name, ids.bump())));
    pdf.catalog(ids.bump()).pages(tree);
    pdf.document_info(ids.bump()).title(TextStr(if title.is_empty() { "Sudoku" } else { title }));
    for (name, id) in fonts {
        pdf.type1_font(id).base_font(name).encoding_predefined(Name(b"WinAnsiEncoding"));
    }
    let (mut pages, resources) = (Vec::new(), ids.bump());
    for sheet in sheets {
        let (id, contents) = (ids.bump(), ids.bump());
        pdf.stream(contents, &draw(&sheet, &mut embedded)?.finish());
        let mut page = pdf.page(id);
        page.parent(tree)
            .media_box(Rect::new(0.0, 0.0, sheet.width, sheet.height))
            .contents(contents);
        page.pair(Name(b"Resources"), resources);
        pages.push(id);
    }
    let embedded = embedded.write(&mut pdf, &mut ids)?;
    let embedded = embedded.iter().map(|(name, id)| (Name(name.as_bytes()), *id));
    pdf.indirect(resources)
        .start::<pdf_writer::writers::Resources>()
        .fonts()
        .pairs(fonts)
        .pairs(embedded);
    pdf.pages(tree).count(pages.len() as i32).kids(pages);
    Ok(pdf.finish())
}

fn draw(sheet: &Sheet, fonts: &mut Fonts) -> Result<Content, PrintError> {
    // A PDF measures from the bottom.
    let flip = |y: f32| round(sheet.height - y);
    let mut content = Content::new();
    for &((x, y), side) in &sheet.shades {
        content
            .set_fill_gray(SHADE)
            .rect(x, flip(y + side), side, side)
            .fill_nonzero()
            .set_fill_gray(0.0);
    }
    content.set_line_cap(LineCapStyle::ProjectingSquareCap);
    for alike in sheet
        .lines
        .chunk_by(|a, b| (a.width, a.gray, a.is_dashed) == (b.width, b.gray, b.is_dashed))
    {
        content
            .set_line_width(alike[0].width)
            .set_stroke_gray(alike[0].gray)
            .set_dash_pattern(alike[0].is_dashed.then_some(DASH), 0.0);
        for Line { from, to, .. } in alike {
            content.move_to(from.0, flip(from.1)).line_to(to.0, flip(to.1));
        }
        content.stroke();
    }
    let is_given = fonts.is_given();
    let is_plain = |text: &&Text| {
        text.is_number
            || text.text.parse::<u16>().is_ok()
            || !(is_given || WINDOWS_1252.encode(&text.text).2)
    };
    let (plain, others): (Vec<_>, Vec<_>) = sheet.texts.iter().partition(is_plain);
    content.begin_text();
    for Text { at: (x, y), size, bold, text, .. } in others {
        fonts.set(&mut content, text, (*x, flip(*y)), *size, *bold)?;
    }
    for alike in plain.chunk_by(|a, b| (a.size, a.bold) == (b.size, b.bold)) {
        content.set_font(FONTS[usize::from(alike[0].bold)], alike[0].size);
        for Text { at: (x, y), is_number, size, text, .. } in alike {
            let width =
                if *is_number { size * text.chars().map(width_of).sum::<f32>() } else { 0.0 };
            content
                .set_text_matrix([1.0, 0.0, 0.0, 1.0, round(x - width / 2.0), flip(*y)])
                .show(Str(&WINDOWS_1252.encode(text).0));
        }
    }
    content.end_text();
    Ok(content)
}

/// Near enough to centre a symbol.
fn width_of(symbol: char) -> f32 {
    match symbol {
        'I' | 'i' | 'j' | 'l' | 'f' => 0.278,
        'M' | 'W' | 'm' => 0.833,
        'A'..='Z' if symbol != 'J' && symbol != 'L' => 0.7,
        _ => DIGIT_WIDTH,
    }
}
