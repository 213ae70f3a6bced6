//! Spells sheets as a PDF. Unless a font is given, digits and Western European text are in Helvetica.
//! Every viewer has that, so a plain booklet embeds no font.

use encoding_rs::WINDOWS_1252;
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Name, Pdf, Rect, Ref, Str, TextStr};

use super::PrintError;
use super::fonts::{Fonts, begin_span};
use super::layout::Plan;
use super::ruler::{self, Advance, Ruler, is_invisible};
use super::sheet::{DASH, Form, Line, Mark, SHADE, Shade, Sheet, Text, color, round};
use crate::rules::drawn::Ink;

/// Regular, then bold.
const FONTS: [Name; 2] = [Name(b"Helvetica"), Name(b"Helvetica-Bold")];

pub fn write(title: &str, mut embedded: Fonts, plan: &Plan) -> Result<Vec<u8>, PrintError> {
    let mut pdf = Pdf::new();
    let mut ids = Ref::new(1);
    let tree = ids.bump();
    let built_in: &[Name] = if embedded.is_given() { &[] } else { &FONTS };
    let fonts: Vec<_> = built_in.iter().map(|&name| (name, ids.bump())).collect();
    pdf.catalog(ids.bump()).pages(tree);
    pdf.document_info(ids.bump()).title(TextStr(if title.is_empty() { "Sudoku" } else { title }));
    for &(name, id) in &fonts {
        pdf.type1_font(id).base_font(name).encoding_predefined(Name(b"WinAnsiEncoding"));
    }
    let resources = ids.bump();
    let mut pages = Vec::new();
    for index in 0..plan.pages() {
        // Sheets are drawn one at a time, to save memory.
        let sheet = plan.numbered_sheet(index, &mut embedded)?;
        let id = ids.bump();
        let contents = ids.bump();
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
    let mut content = Content::new();
    draw_shades(&mut content, sheet);
    draw_marks(&mut content, sheet, &sheet.under_lines);
    draw_lines(&mut content, sheet);
    draw_marks(&mut content, sheet, &sheet.over_lines);
    draw_texts(&mut content, sheet, fonts)?;
    Ok(content)
}

/// A PDF measures from the bottom.
fn from_bottom(sheet: &Sheet, y: f32) -> f32 {
    round(sheet.height - y)
}

fn draw_shades(content: &mut Content, sheet: &Sheet) {
    for &Shade { top_left: (x, y), side } in &sheet.shades {
        content.set_fill_gray(SHADE);
        content.rect(x, from_bottom(sheet, y + side), side, side).fill_nonzero();
        content.set_fill_gray(0.0);
    }
}

fn draw_lines(content: &mut Content, sheet: &Sheet) {
    content.set_line_cap(LineCapStyle::ProjectingSquareCap);
    let pen = |line: &Line| (line.width, line.gray, line.is_dashed);
    for alike in sheet.lines.chunk_by(|a, b| pen(a) == pen(b)) {
        let (width, gray, is_dashed) = pen(&alike[0]);
        let dashes: &[f32] = if is_dashed { &[DASH] } else { &[] };
        content.set_line_width(width).set_stroke_gray(gray);
        content.set_dash_pattern(dashes.iter().copied(), 0.0);
        for &Line { from: (x1, y1), to: (x2, y2), .. } in alike {
            content.move_to(x1, from_bottom(sheet, y1)).line_to(x2, from_bottom(sheet, y2));
        }
        content.stroke();
    }
}

fn draw_marks(content: &mut Content, sheet: &Sheet, marks: &[Mark]) {
    if marks.is_empty() {
        return;
    }
    content.save_state();
    content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
    for Mark { form, fill, pen } in marks {
        if let Some(ink) = fill {
            set_fill(content, *ink);
        }
        if let Some(pen) = pen {
            let [red, green, blue] = levels(pen.ink);
            content.set_stroke_rgb(red, green, blue).set_line_width(pen.width);
            content.set_dash_pattern(pen.dashes().into_iter().flatten(), 0.0);
        }
        match form {
            Form::Path(points) => trace_path(content, sheet, points),
            Form::Disc { centre: (x, y), radius } => {
                trace_circle(content, (*x, from_bottom(sheet, *y)), *radius);
            }
        }
        match (fill, pen) {
            (Some(_), Some(_)) => content.fill_nonzero_and_stroke(),
            (Some(_), None) => content.fill_nonzero(),
            (None, _) => content.stroke(),
        };
    }
    content.restore_state();
}

fn levels(ink: Ink) -> [f32; 3] {
    color(ink).map(|level| round(f32::from(level) / 255.0))
}

fn set_fill(content: &mut Content, ink: Ink) {
    let [red, green, blue] = levels(ink);
    content.set_fill_rgb(red, green, blue);
}

fn trace_path(content: &mut Content, sheet: &Sheet, points: &[(f32, f32)]) {
    for (index, &(x, y)) in points.iter().enumerate() {
        if index == 0 {
            content.move_to(x, from_bottom(sheet, y));
        } else {
            content.line_to(x, from_bottom(sheet, y));
        }
    }
}

/// A PDF has no circles, so each quarter is a cubic curve.
fn trace_circle(content: &mut Content, (x, y): (f32, f32), radius: f32) {
    const HANDLE: f32 = 0.5523;
    content.move_to(round(x + radius), y);
    for (across, up) in [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)] {
        let point = |out: f32, on: f32| {
            (
                round(x + radius * (out * across - on * up)),
                round(y + radius * (out * up + on * across)),
            )
        };
        let [(x1, y1), (x2, y2), (x3, y3)] =
            [point(1.0, HANDLE), point(HANDLE, 1.0), point(0.0, 1.0)];
        content.cubic_to(x1, y1, x2, y2, x3, y3);
    }
}

fn draw_texts(content: &mut Content, sheet: &Sheet, fonts: &mut Fonts) -> Result<(), PrintError> {
    let (plain, others): (Vec<_>, Vec<_>) =
        sheet.texts.iter().partition(|text| is_in_helvetica(&text.text, fonts));
    let mut ink = Ink::Black;
    if !others.is_empty() {
        // A thickened digit is drawn round with the pen, which the lines have left as they needed it.
        content
            .set_stroke_gray(0.0)
            .set_dash_pattern([], 0.0)
            .set_line_join(LineJoinStyle::RoundJoin);
    }
    content.begin_text();
    for text in others {
        if text.ink != ink {
            ink = text.ink;
            set_fill(content, ink);
            let [red, green, blue] = levels(ink);
            content.set_stroke_rgb(red, green, blue);
        }
        fonts.set(content, text, from_bottom(sheet, text.at.1))?;
    }
    for alike in plain.chunk_by(|a, b| (a.size, a.bold) == (b.size, b.bold)) {
        content.set_font(FONTS[usize::from(alike[0].bold)], alike[0].size);
        for text in alike {
            if text.ink != ink {
                ink = text.ink;
                set_fill(content, ink);
            }
            let (left, y) = start_of(text);
            content.set_text_matrix([1.0, 0.0, 0.0, 1.0, round(left), from_bottom(sheet, y)]);
            show_in_helvetica(content, &text.text);
        }
    }
    content.end_text();
    Ok(())
}

impl Ruler for Fonts {
    fn advances(&mut self, text: &str, is_bold: bool) -> Result<Vec<Advance>, PrintError> {
        if is_in_helvetica(text, self) {
            return Ok(ruler::unshaped(text, is_bold));
        }
        self.measure(text, is_bold)
    }
}

fn is_in_helvetica(text: &str, fonts: &Fonts) -> bool {
    !fonts.is_given() && in_helvetica(text).is_some()
}

/// The codes of the visible characters, if Helvetica has them all.
fn in_helvetica(text: &str) -> Option<Vec<u8>> {
    let visible = text.replace(is_invisible, "");
    let (codes, _, lacks_a_letter) = WINDOWS_1252.encode(&visible);
    (!lacks_a_letter).then(|| codes.into_owned())
}

fn show_in_helvetica(content: &mut Content, text: &str) {
    let codes = in_helvetica(text).unwrap_or_default();
    // A no-break space would be copied as a plain one.
    if text.contains(is_invisible) || text.contains('\u{a0}') {
        begin_span(content, text);
        content.show(Str(&codes)).end_marked_content();
    } else {
        content.show(Str(&codes));
    }
}

/// The left end of the baseline, in Helvetica.
fn start_of(text: &Text) -> (f32, f32) {
    let (x, y) = text.at;
    if !text.is_number {
        return (x, y);
    }
    let width = text.size * ruler::total(&ruler::unshaped(&text.text, text.bold));
    (x - width / 2.0, y)
}
