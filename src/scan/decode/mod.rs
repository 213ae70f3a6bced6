//! Turns the bytes of a file into a picture, the way up that its camera says.

mod format;
#[cfg(test)]
mod tests;

use std::io::Cursor;

use image::codecs::{jpeg::JpegDecoder, png::PngDecoder, webp::WebPDecoder};
use image::metadata::Orientation;
use image::{ColorType, ImageDecoder, ImageError, Limits};

use super::picture::{Colour, Picture};
pub use format::Format;

/// Enough for the full frame of a 50-megapixel phone.
const MOST_MEGAPIXELS: u64 = 64;
const WHITE: u8 = 255;

/// Why a file gave no grid to read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ScanError {
    /// The content is of no known format.
    #[error("this is not a JPEG, PNG or WebP picture")]
    NotAPicture,
    /// The format is known, but cannot be read.
    #[error("{format} files cannot be read; {advice}", format = .0, advice = how_to_convert(*.0))]
    Unsupported(Format),
    /// The end of the file is missing.
    #[error("the {0} picture is truncated; copy or download it again")]
    Truncated(Format),
    /// The picture has more than 64 megapixels.
    #[error(
        "the picture is {width} x {height} pixels, and the limit is {MOST_MEGAPIXELS} megapixels; crop or shrink it"
    )]
    TooLarge {
        /// In pixels.
        width: u32,
        /// In pixels.
        height: u32,
    },
    /// The content breaks the rules of its format, or uses a rare part of it.
    #[error(
        "the {0} picture is damaged, or of a kind that cannot be read; save it again, or take a screenshot of it"
    )]
    Damaged(Format),
    /// The picture shows no grid.
    #[error(
        "no Sudoku grid was found in the picture; take it from straight above, with the whole grid in view"
    )]
    NoGrid,
}

fn how_to_convert(format: Format) -> &'static str {
    match format {
        Format::Heic => "export the picture as a JPEG, or run `heif-convert photo.heic photo.jpg`",
        Format::Pdf => "take a screenshot, or get a JPEG with `pdftoppm -jpeg file.pdf page`",
        _ => "save the picture as a JPEG or a PNG",
    }
}

/// Decodes a JPEG, PNG or WebP file. What is transparent is laid on white.
pub fn picture(bytes: &[u8]) -> Result<Picture, ScanError> {
    let format = Format::of(bytes).ok_or(ScanError::NotAPicture)?;
    let damaged = |_: ImageError| ScanError::Damaged(format);
    let file = Cursor::new(bytes);
    let mut decoder: Box<dyn ImageDecoder> = match format {
        Format::Jpeg if format::is_whole_jpeg(bytes) => {
            Box::new(JpegDecoder::new(file).map_err(damaged)?)
        }
        Format::Png if format::is_whole_png(bytes) => {
            Box::new(PngDecoder::with_limits(file, Limits::default()).map_err(damaged)?)
        }
        Format::WebP if format::is_whole_webp(bytes) => {
            Box::new(WebPDecoder::new(file).map_err(damaged)?)
        }
        Format::Jpeg | Format::Png | Format::WebP => return Err(ScanError::Truncated(format)),
        _ => return Err(ScanError::Unsupported(format)),
    };
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MOST_MEGAPIXELS * 1_000_000 {
        return Err(ScanError::TooLarge { width, height });
    }
    if width == 0 || height == 0 {
        return Err(ScanError::Damaged(format));
    }
    // A bad tag loses little, since each grid is tried every way up.
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let (width, height) = (width as usize, height as usize);
    let pixels = colours(decoder, width * height).map_err(damaged)?;
    Ok(oriented(Picture { width, height, pixels }, orientation))
}

fn colours(decoder: Box<dyn ImageDecoder + '_>, count: usize) -> Result<Vec<Colour>, ImageError> {
    let layout = decoder.color_type();
    let mut pixels = vec![[0; 3]; count];
    if layout == ColorType::Rgb8 {
        decoder.read_image_boxed(pixels.as_flattened_mut())?;
        return Ok(pixels);
    }
    let channels = usize::from(layout.channel_count());
    let mut samples = vec![0; count * usize::from(layout.bytes_per_pixel())];
    decoder.read_image_boxed(&mut samples)?;
    if samples.len() > count * channels {
        // Each sample has 16 bits: keep the high byte.
        for index in 0..count * channels {
            samples[index] =
                u16::from_ne_bytes([samples[2 * index], samples[2 * index + 1]]).to_be_bytes()[0];
        }
    }
    for (pixel, sample) in pixels.iter_mut().zip(samples.chunks_exact(channels)) {
        *pixel = match *sample {
            [red, green, blue, opacity] => {
                [on_white(red, opacity), on_white(green, opacity), on_white(blue, opacity)]
            }
            [red, green, blue] => [red, green, blue],
            [grey, opacity] => [on_white(grey, opacity); 3],
            _ => [sample[0]; 3],
        };
    }
    Ok(pixels)
}

fn on_white(value: u8, opacity: u8) -> u8 {
    WHITE - (u16::from(WHITE - value) * u16::from(opacity) / 255) as u8
}

/// Each of the eight orientations is some of three steps: transpose, mirror, and a half turn.
fn oriented(mut picture: Picture, orientation: Orientation) -> Picture {
    use Orientation::*;
    if matches!(orientation, Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH) {
        picture = transposed(&picture);
    }
    if matches!(orientation, FlipHorizontal | FlipVertical | Rotate90 | Rotate270) {
        for row in picture.pixels.chunks_exact_mut(picture.width) {
            row.reverse();
        }
    }
    if matches!(orientation, Rotate180 | FlipVertical | Rotate270 | Rotate270FlipH) {
        picture.pixels.reverse();
    }
    picture
}

fn transposed(picture: &Picture) -> Picture {
    /// So many rows stay in the cache together.
    const BAND: usize = 32;
    let mut pixels = vec![[0; 3]; picture.pixels.len()];
    for top in (0..picture.height).step_by(BAND) {
        for x in 0..picture.width {
            for y in top..picture.height.min(top + BAND) {
                pixels[x * picture.height + y] = picture.at(x, y);
            }
        }
    }
    Picture { width: picture.height, height: picture.width, pixels }
}
