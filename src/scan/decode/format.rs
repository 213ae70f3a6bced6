//! Tells the kind of a file from its content, and whether all of it is there.

use std::fmt;

/// A kind of picture or document. Only JPEG, PNG and WebP can be read: the others are known so that
/// they can be refused by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// What most cameras make.
    Jpeg,
    /// What most screenshots are.
    Png,
    /// What many web pages serve.
    WebP,
    /// What an iPhone makes.
    Heic,
    /// The AV1 image format.
    Avif,
    /// A document.
    Pdf,
    /// The Graphics Interchange Format.
    Gif,
    /// What some scanners make.
    Tiff,
    /// A Windows bitmap.
    Bmp,
}

impl Format {
    /// The format of a file that starts with these bytes; 12 are enough. `None` for text.
    pub fn of(bytes: &[u8]) -> Option<Format> {
        match bytes {
            [0xFF, 0xD8, 0xFF, ..] => Some(Format::Jpeg),
            [0x89, b'P', b'N', b'G', ..] => Some(Format::Png),
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some(Format::WebP),
            [0, 0, _, _, b'f', b't', b'y', b'p', brand @ ..] => match brand.get(..3)? {
                b"hei" | b"hev" | b"mif" | b"msf" => Some(Format::Heic),
                b"avi" => Some(Format::Avif),
                _ => None,
            },
            [b'%', b'P', b'D', b'F', b'-', ..] => Some(Format::Pdf),
            [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => Some(Format::Gif),
            [b'I', b'I', 42, 0, ..] | [b'M', b'M', 0, 42, ..] => Some(Format::Tiff),
            [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..] => Some(Format::Bmp),
            _ => None,
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Format::Jpeg => "JPEG",
            Format::Png => "PNG",
            Format::WebP => "WebP",
            Format::Heic => "HEIC",
            Format::Avif => "AVIF",
            Format::Pdf => "PDF",
            Format::Gif => "GIF",
            Format::Tiff => "TIFF",
            Format::Bmp => "BMP",
        })
    }
}

/// Follows the markers to the one that ends the picture. The last two bytes would not tell: phones
/// put a video after that marker, and a thumbnail has one of its own.
pub fn is_whole_jpeg(bytes: &[u8]) -> bool {
    const END: u8 = 0xD9;
    let mut rest = bytes;
    loop {
        rest = match rest {
            [] => return false,
            [0xFF, END, ..] => return true,
            [0xFF, 0xC0..=0xCF | 0xDA..=0xFE, high, low, ..] => {
                let length = usize::from(u16::from_be_bytes([*high, *low]));
                rest.get(2 + length..).unwrap_or_default()
            }
            [_, after @ ..] => after,
        };
    }
}

/// Follows the chunks to the one that ends the picture.
pub fn is_whole_png(bytes: &[u8]) -> bool {
    const SIGNATURE: usize = 8;
    const CHECKSUM: usize = 4;
    let mut rest = bytes.get(SIGNATURE..).unwrap_or_default();
    while let Some((&[a, b, c, d, ref name @ ..], body)) = rest.split_first_chunk::<8>() {
        if name == b"IEND" {
            return body.len() >= CHECKSUM;
        }
        let length = u32::from_be_bytes([a, b, c, d]) as usize;
        rest = body.get(length.saturating_add(CHECKSUM)..).unwrap_or_default();
    }
    false
}

/// The header says how many bytes follow it.
pub fn is_whole_webp(bytes: &[u8]) -> bool {
    match bytes {
        [_, _, _, _, a, b, c, d, rest @ ..] => {
            rest.len() >= u32::from_le_bytes([*a, *b, *c, *d]) as usize
        }
        _ => false,
    }
}
