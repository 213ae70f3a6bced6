//! A pattern of clues, which the reader alone would take amiss.

/// To the reader `x` is a blank. In a pattern that has no digits it marks a clue, so it becomes one.
pub fn fill_crosses(pattern: &mut [u8]) {
    let is_cross = |byte: &u8| byte.eq_ignore_ascii_case(&b'x');
    let is_row = |line: &[u8]| {
        !line.starts_with(b"#")
            && line.iter().all(|byte| is_cross(byte) || !byte.is_ascii_alphabetic())
    };
    let mut rows: Vec<_> =
        pattern.split_mut(|&byte| byte == b'\n').filter(|line| is_row(line)).collect();
    if rows.iter().any(|row| row.iter().any(|byte| (b'1'..=b'9').contains(byte))) {
        return;
    }
    for cross in rows.iter_mut().flat_map(|row| row.iter_mut()).filter(|byte| is_cross(byte)) {
        *cross = b'1';
    }
}
