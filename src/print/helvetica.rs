//! The widths of Helvetica, which a PDF names and does not embed.

use unicode_normalization::UnicodeNormalization;

/// Those of ASCII from the space to the tilde, in thousandths of the font size.
#[rustfmt::skip]
const REGULAR: [u16; 95] = [
    278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278,
    556, 556, 556, 556, 556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556,
    1015, 667, 667, 722, 722, 667, 611, 778, 722, 278, 500, 667, 556, 833, 722, 778,
    667, 778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 278, 278, 278, 469, 556,
    333, 556, 556, 500, 556, 556, 278, 556, 556, 222, 222, 500, 222, 833, 556, 556,
    556, 556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584,
];
#[rustfmt::skip]
const BOLD: [u16; 95] = [
    278, 333, 474, 556, 556, 889, 722, 238, 333, 333, 389, 584, 278, 333, 278, 278,
    556, 556, 556, 556, 556, 556, 556, 556, 556, 556, 333, 333, 584, 584, 584, 611,
    975, 722, 722, 722, 722, 667, 611, 778, 722, 278, 556, 722, 611, 833, 722, 778,
    667, 778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 333, 278, 333, 584, 556,
    333, 556, 611, 556, 611, 556, 333, 611, 611, 278, 278, 556, 278, 889, 611, 611,
    611, 611, 389, 556, 333, 611, 556, 778, 556, 556, 500, 389, 280, 389, 584,
];

/// As a part of the font size. `None` for a rare character, of which none is wider than the size.
pub fn width(char: char, is_bold: bool) -> Option<f32> {
    let as_wide = match char {
        '\u{a0}' | '·' | '‘' | '’' | 'ì'..='ï' => ' ',
        '–' | '“' | '”' | '„' | '«' | '»' | '€' | '£' => '0',
        'ß' | 'ø' | 'ð' | 'þ' | '¿' | '×' => 'Z',
        'Ø' | 'Ð' | 'Þ' => 'O',
        // An accent adds nothing to its letter.
        _ => char.nfd().next()?,
    };
    let widths = if is_bold { &BOLD } else { &REGULAR };
    let index = (as_wide as usize).checked_sub(' ' as usize)?;
    Some(f32::from(*widths.get(index)?) / 1000.0)
}
