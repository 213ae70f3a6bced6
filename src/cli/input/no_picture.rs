//! Stands in for `picture.rs` in a build without the feature `scan`.

use std::io::{self, Read};

use crate::output::scanned::Scanned;

pub fn is_picture(head: &[u8]) -> bool {
    let is_webp = head.starts_with(b"RIFF") && head.get(8..12) == Some(b"WEBP");
    head.starts_with(b"\xff\xd8\xff") || head.starts_with(b"\x89PNG") || is_webp
}

pub fn scan(_: impl Read) -> io::Result<Vec<Scanned>> {
    let reason = "this is a picture, and this build cannot read pictures; build it with the Cargo \
                  feature 'scan', or type the puzzle";
    Ok(vec![Scanned::refused(reason.into())])
}
