//! The usual value among measures, some of which may be wild.

/// The value that this share of the values lie below; 0 if there are none.
pub fn quantile(values: impl Iterator<Item = f32>, share: f32) -> f32 {
    of_unsorted(values.collect(), share)
}

/// The middle value, or 0 if there is none.
pub fn median(values: impl Iterator<Item = f32>) -> f32 {
    quantile(values, 0.5)
}

/// Not generic, so that the sort is compiled once.
fn of_unsorted(mut values: Vec<f32>, share: f32) -> f32 {
    values.sort_by(f32::total_cmp);
    values.get((values.len() as f32 * share) as usize).copied().unwrap_or(0.0)
}
