//! Python writes a number that is not finite as a bare word, which is not JSON. It stands for no value.

const NOT_FINITE: [&[u8]; 3] = [b"NaN", b"Infinity", b"-Infinity"];

/// The one-line object that these bytes start with, with `null` for each such word, and the length
/// that it had. `None` if it has no such word, or does not end.
pub fn with_nulls(bytes: &[u8]) -> Option<(Vec<u8>, usize)> {
    let mut mended = Vec::new();
    let mut has_word = false;
    let mut is_in_string = false;
    let mut depth = 0_usize;
    let mut at = 0;
    loop {
        let byte = *bytes.get(at)?;
        if !is_in_string
            && let Some(word) = NOT_FINITE.iter().find(|word| bytes[at..].starts_with(word))
        {
            mended.extend(b"null");
            has_word = true;
            at += word.len();
            continue;
        }
        let length = if is_in_string && byte == b'\\' { 2 } else { 1 };
        mended.extend(bytes.get(at..at + length)?);
        at += length;
        match byte {
            b'\n' | b'\r' => return None,
            b'"' => is_in_string = !is_in_string,
            b'{' if !is_in_string => depth += 1,
            b'}' if !is_in_string => {
                depth = depth.checked_sub(1)?;
                if depth == 0 {
                    return has_word.then_some((mended, at));
                }
            }
            _ => {}
        }
    }
}
