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
        let (_, ours) = self.times[0];
        let others = self.times[1..].iter().map(|(_, time)| *time);
        let fastest_other = others.reduce(f64::min).unwrap_or(f64::NAN);
        fastest_other / ours
    }
}
