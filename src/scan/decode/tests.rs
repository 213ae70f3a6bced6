use image::codecs::{jpeg::JpegEncoder, png::PngEncoder, webp::WebPEncoder};
use image::{ExtendedColorType, ImageEncoder};

use super::*;

/// Three pixels by two, whose greys count from 1.
const SIX_GREYS: [u8; 6] = [1, 2, 3, 4, 5, 6];

fn png(samples: &[u8], width: u32, height: u32, layout: ExtendedColorType) -> Vec<u8> {
    let mut file = Vec::new();
    PngEncoder::new(&mut file).write_image(samples, width, height, layout).unwrap();
    file
}

fn jpeg() -> Vec<u8> {
    let mut file = Vec::new();
    JpegEncoder::new(&mut file).write_image(&SIX_GREYS, 3, 2, ExtendedColorType::L8).unwrap();
    file
}

#[test]
fn a_file_that_is_cut_anywhere_is_truncated() {
    let mut webp = Vec::new();
    WebPEncoder::new_lossless(&mut webp)
        .write_image(&SIX_GREYS, 3, 2, ExtendedColorType::L8)
        .unwrap();
    let png = png(&SIX_GREYS, 3, 2, ExtendedColorType::L8);
    for (format, file) in [(Format::Jpeg, jpeg()), (Format::Png, png), (Format::WebP, webp)] {
        assert_eq!(picture(&file).unwrap().pixels.len(), 6);
        for length in 12..file.len() {
            assert_eq!(
                picture(&file[..length]).err(),
                Some(ScanError::Truncated(format)),
                "{length}"
            );
        }
    }
}

#[test]
fn only_the_picture_s_own_marker_ends_a_jpeg() {
    let plain = jpeg();
    let with_video = [&plain[..], b"a video"].concat();
    assert!(picture(&with_video).is_ok());
    let thumbnail = [0xFF, 0xE1, 0, 6, 0xFF, 0xD8, 0xFF, 0xD9];
    let cut_after_thumbnail = [&plain[..2], &thumbnail].concat();
    assert_eq!(picture(&cut_after_thumbnail).err(), Some(ScanError::Truncated(Format::Jpeg)));
}

#[test]
fn a_huge_picture_is_refused_from_its_header() {
    let mut file = jpeg();
    let frame = file.windows(2).position(|marker| marker == [0xFF, 0xC0]).unwrap();
    file[frame + 5..frame + 9].fill(0xFF);
    assert_eq!(picture(&file).err(), Some(ScanError::TooLarge { width: 65535, height: 65535 }));
}

#[test]
fn every_layout_is_laid_on_white() {
    let colour = |samples: &[u8], layout| picture(&png(samples, 1, 1, layout)).unwrap().pixels[0];
    assert_eq!(colour(&[0, 100, 200, 0], ExtendedColorType::Rgba8), [255; 3]);
    assert_eq!(colour(&[0, 100, 200, 255], ExtendedColorType::Rgba8), [0, 100, 200]);
    assert_eq!(colour(&[0, 128], ExtendedColorType::La8), [127; 3]);
    assert_eq!(colour(&0x1234_u16.to_ne_bytes(), ExtendedColorType::L16), [0x12; 3]);
}

#[test]
fn each_exif_orientation_is_applied() {
    let expected = [
        [1, 2, 3, 4, 5, 6],
        [3, 2, 1, 6, 5, 4],
        [6, 5, 4, 3, 2, 1],
        [4, 5, 6, 1, 2, 3],
        [1, 4, 2, 5, 3, 6],
        [4, 1, 5, 2, 6, 3],
        [6, 3, 5, 2, 4, 1],
        [3, 6, 2, 5, 1, 4],
    ];
    for (tag, greys) in (1..).zip(expected) {
        let exif =
            [&b"MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"[..], &[tag], &[0; 6]].concat();
        let mut file = Vec::new();
        let mut encoder = PngEncoder::new(&mut file);
        encoder.set_exif_metadata(exif).unwrap();
        encoder.write_image(&SIX_GREYS, 3, 2, ExtendedColorType::L8).unwrap();
        assert_eq!(picture(&file).unwrap().pixels, greys.map(|grey| [grey; 3]), "{tag}");
    }
}
