//! Spells a sheet as SVG.

use super::sheet::{DASH, Form, Line, Mark, SHADE, Shade, Sheet, Text, color};
use crate::rules::drawn::Ink;

/// The part of a line that a title may fill, since the viewer may set it in a wider font.
pub const TITLE_ROOM: f32 = 0.82;

pub fn write(sheet: &Sheet) -> String {
    let Sheet { width, height, .. } = sheet;
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}pt\" height=\"{height}pt\" \
         viewBox=\"0 0 {width} {height}\" \
         font-family=\"Helvetica, Arial, 'Liberation Sans', sans-serif\" \
         stroke-linecap=\"square\" xml:space=\"preserve\">\n\
         <rect width=\"{width}\" height=\"{height}\" fill=\"white\"/>\n"
    );
    for Shade { top_left: (x, y), side } in &sheet.shades {
        let level = (SHADE * 255.0) as u8;
        svg += &format!(
            "<rect x=\"{x}\" y=\"{y}\" width=\"{side}\" height=\"{side}\" \
             fill=\"rgb({level},{level},{level})\"/>\n"
        );
    }
    svg.extend(sheet.under_lines.iter().map(element));
    for Line { from: (x1, y1), to: (x2, y2), width, gray, is_dashed } in &sheet.lines {
        let dashes =
            if *is_dashed { format!(" stroke-dasharray=\"{DASH}\"") } else { String::new() };
        let level = (gray * 255.0) as u8;
        svg += &format!(
            "<line x1=\"{x1}\" y1=\"{y1}\" x2=\"{x2}\" y2=\"{y2}\" stroke-width=\"{width}\" \
             stroke=\"rgb({level},{level},{level})\"{dashes}/>\n"
        );
    }
    svg.extend(sheet.over_lines.iter().map(element));
    for Text { at: (x, y), is_number, size, bold, ink, text } in &sheet.texts {
        let fill =
            if *ink == Ink::Black { String::new() } else { format!(" fill=\"{}\"", rgb(*ink)) };
        let weight = if *bold { " font-weight=\"bold\"" } else { "" };
        let anchor = if *is_number { " text-anchor=\"middle\"" } else { "" };
        let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        svg += &format!(
            "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\"{weight}{anchor}{fill}>{text}</text>\n"
        );
    }
    svg + "</svg>\n"
}

fn element(Mark { form, fill, pen }: &Mark) -> String {
    let mut element = match form {
        Form::Path(points) => {
            let points: Vec<_> = points.iter().map(|(x, y)| format!("{x},{y}")).collect();
            format!("<polyline points=\"{}\"", points.join(" "))
        }
        Form::Disc { centre: (x, y), radius } => {
            format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\"")
        }
    };
    element += &format!(" fill=\"{}\"", fill.map_or("none".to_owned(), rgb));
    if let Some(pen) = pen {
        element += &format!(" stroke=\"{}\" stroke-width=\"{}\"", rgb(pen.ink), pen.width);
        element += " stroke-linecap=\"round\" stroke-linejoin=\"round\"";
        if let Some([dash, gap]) = pen.dashes() {
            element += &format!(" stroke-dasharray=\"{dash} {gap}\"");
        }
    }
    element + "/>\n"
}

fn rgb(ink: Ink) -> String {
    let [red, green, blue] = color(ink);
    format!("rgb({red},{green},{blue})")
}
