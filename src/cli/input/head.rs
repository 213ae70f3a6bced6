//! The first bytes of an input, which tell a picture from text.

use std::io::{self, ErrorKind, Read};

/// Every format of picture has shown itself within so many bytes.
const LONGEST_SIGNATURE: usize = 16;
/// A short input then comes in one read, as it would if nobody looked at it first.
const FIRST_READ: usize = 8192;

/// Reads once, and again only while a signature may still be on its way. A line of text is never
/// kept waiting, since whoever sent it may want its answer before sending more.
pub fn read(source: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut head = vec![0; FIRST_READ];
    let mut length = 0;
    while length < LONGEST_SIGNATURE && !has_line_of_text(&head[..length]) {
        match source.read(&mut head[length..]) {
            Ok(0) => break,
            Ok(more) => length += more,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
    head.truncate(length);
    Ok(head)
}

fn has_line_of_text(bytes: &[u8]) -> bool {
    bytes.utf8_chunks().next().is_some_and(|start| start.valid().contains(['\n', '\r']))
}
