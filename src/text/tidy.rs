//! Reduces the many ways to type a character to one, so that the rest of the reader sees few.

/// How many characters of a user's text a message repeats.
const LONGEST_QUOTE: usize = 30;

/// How far the full-width form of a character lies from its ASCII.
pub const TO_FULL_WIDTH: u32 = '０' as u32 - '0' as u32;

/// The line as text, with no control character but the tab.
pub fn tidy(bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes);
    let mut tidy = String::with_capacity(text.len());
    let mut chars = text.chars();
    while let Some(char) = chars.next() {
        match char {
            '\t' | ' '..='~' => tidy.push(char),
            // Colours, as in a drawn grid that was saved with them.
            '\x1b' if chars.as_str().starts_with('[') => {
                chars.find(char::is_ascii_alphabetic);
            }
            // A word processor makes this of three blanks.
            '…' => tidy.push_str("..."),
            // Invisible: byte order marks of joined files, joiners and marks of direction.
            '\u{feff}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{2069}' => {}
            _ => tidy.push(plain(char)),
        }
    }
    tidy
}

fn plain(char: char) -> char {
    match char {
        '·' | '•' | '∙' | '⋅' | '・' | '□' => '.',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '│' | '┃' | '║' | '┆' | '┊' | '╎' | '╏' | '¦' => '|',
        '░' => ' ',
        '\u{2500}'..='\u{257f}' => '+',
        _ if char.is_whitespace() => ' ',
        _ if char.is_control() => char::REPLACEMENT_CHARACTER,
        _ => narrow(char),
    }
}

/// The ASCII for a full-width character. Any other stays as it is.
pub fn narrow(char: char) -> char {
    match char {
        '！'..='～' => char::from((u32::from(char) - TO_FULL_WIDTH) as u8),
        _ => char,
    }
}

/// The start of a user's text, fit to stand in a message.
pub fn quoted(text: &str) -> String {
    let mut chars = text.trim().chars().map(|char| if char.is_control() { ' ' } else { char });
    let start: String = chars.by_ref().take(LONGEST_QUOTE).collect();
    if chars.next().is_some() { start + "…" } else { start }
}
