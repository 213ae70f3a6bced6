//! What to call an input in messages.

use std::sync::Arc;

use crate::say;

#[derive(Clone, Default)]
pub struct Origin {
    pub name: Arc<str>,
    /// False for a one-line argument, where "line 1" would only distract.
    pub has_lines: bool,
}

impl Origin {
    pub fn at(&self, line: Option<u64>) -> String {
        let name = say::printable(&self.name);
        match line {
            Some(line) if self.has_lines => format!("{name}, line {line}"),
            _ => name,
        }
    }
}
