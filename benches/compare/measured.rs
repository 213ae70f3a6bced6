//! What a run of the benchmark found.

/// One line of the table. Our time comes first.
pub struct Measured {
    /// What was timed, such as `any`.
    pub work: String,
    pub set: String,
    /// Microseconds a puzzle.
    pub times: Vec<(String, f64)>,
    pub remark: String,
}

impl Measured {
    /// How many times as fast we are as the fastest of the others.
    pub fn lead(&self) -> f64 {
        self.times[1..].iter().map(|(_, time)| *time).fold(f64::NAN, f64::min) / self.times[0].1
    }
}
