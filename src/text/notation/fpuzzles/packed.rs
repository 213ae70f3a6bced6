//! Unpacks what LZ-String has packed to Base64, in any of the spellings that links give it.
//!
//! The output can grow as the square of the input, so it is measured before it is written. A *phrase*
//! is a stretch of the output so far, and a code repeats one.

use std::ops::Range;

/// In UTF-16 units: as much as a record may hold.
const LONGEST_OUTPUT: usize = 1 << 20;

const NEW_BYTE: usize = 0;
const NEW_UNIT: usize = 1;
const END: usize = 2;
const FIRST_PHRASE: usize = 3;

const BITS_IN_FIGURE: u32 = 6;

pub struct Unpacked {
    pub text: String,
    /// How many bytes of the input it took.
    pub length: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Failure {
    Damaged,
    TooLong,
}

/// Reads up to the code that ends the data, whatever follows it.
pub fn unpack(packed: &str) -> Result<Unpacked, Failure> {
    let mut bits = Bits { rest: packed.as_bytes(), figure: 0, unread: 0 };
    let mut output: Vec<u16> = Vec::new();
    let mut phrases: Vec<Range<usize>> = Vec::new();
    // What the last code wrote. With the first unit that the next one writes, it is a new phrase.
    let mut last: Option<Range<usize>> = None;
    loop {
        let start = output.len();
        let growing = last.map(|last| last.start..last.end + 1);
        let highest_code = FIRST_PHRASE + phrases.len();
        match bits.number(highest_code.ilog2() + 1)? {
            END => break,
            code @ (NEW_BYTE | NEW_UNIT) => {
                let width = if code == NEW_BYTE { u8::BITS } else { u16::BITS };
                output.push(bits.number(width)? as u16);
                phrases.push(start..start + 1);
            }
            code => {
                let phrase = if code == highest_code {
                    growing.as_ref()
                } else {
                    phrases.get(code - FIRST_PHRASE)
                };
                // The growing phrase ends in a unit that this very copy writes.
                for at in phrase.ok_or(Failure::Damaged)?.clone() {
                    output.push(output[at]);
                }
            }
        }
        if output.len() > LONGEST_OUTPUT {
            return Err(Failure::TooLong);
        }
        if let Some(phrase) = growing {
            phrases.push(phrase);
        }
        last = Some(start..output.len());
    }
    bits.skip_padding();
    Ok(Unpacked { text: String::from_utf16_lossy(&output), length: packed.len() - bits.rest.len() })
}

/// Whether packed data may hold this. A form or a forum turns `+` into a space.
pub fn is_of_data(char: char) -> bool {
    char.is_ascii_alphanumeric() || "+/-$=% ".contains(char)
}

struct Bits<'a> {
    rest: &'a [u8],
    figure: u8,
    /// How many bits of the figure are left.
    unread: u32,
}

impl Bits<'_> {
    /// A number comes lowest bit first, though a figure is read from its highest.
    fn number(&mut self, width: u32) -> Result<usize, Failure> {
        let mut number = 0;
        for place in 0..width {
            if self.unread == 0 {
                self.figure = self.next_char().and_then(value_of).ok_or(Failure::Damaged)?;
                self.unread = BITS_IN_FIGURE;
            }
            self.unread -= 1;
            number |= usize::from(self.figure >> self.unread & 1) << place;
        }
        Ok(number)
    }

    fn next_char(&mut self) -> Option<u8> {
        if let Some(escape) = self.rest.strip_prefix(b"%") {
            let (figures, rest) = escape.split_at_checked(2)?;
            self.rest = rest;
            return u8::from_str_radix(str::from_utf8(figures).ok()?, 16).ok();
        }
        self.rest.split_off_first().copied()
    }

    fn skip_padding(&mut self) {
        let mut end = self.rest;
        while let Some(b'A' | b'=' | b'$') = self.next_char() {
            end = self.rest;
        }
        self.rest = end;
    }
}

fn value_of(figure: u8) -> Option<u8> {
    match figure {
        b'A'..=b'Z' => Some(figure - b'A'),
        b'a'..=b'z' => Some(figure - b'a' + 26),
        b'0'..=b'9' => Some(figure - b'0' + 52),
        b'+' | b' ' => Some(62),
        b'/' | b'-' => Some(63),
        _ => None,
    }
}
