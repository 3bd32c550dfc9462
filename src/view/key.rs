//! The entries of a list of keys.

/// A line to type, and what it does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Key {
    pub typed: String,
    pub does: &'static str,
    /// Whether it would be carried out now.
    pub works: bool,
    /// Whether it only shows what a move looks like, and so is not for clicking.
    pub is_example: bool,
    /// Whether it gives way where room is short.
    pub is_extra: bool,
}

impl Key {
    /// A command that works.
    pub fn new(line: &str, does: &'static str) -> Self {
        Self { typed: line.into(), does, works: true, is_example: false, is_extra: false }
    }

    /// A command that is listed only where there is room.
    pub fn extra(line: &str, does: &'static str) -> Self {
        Self { is_extra: true, ..Self::new(line, does) }
    }

    /// The form of a move.
    pub fn example(line: &str, does: &'static str) -> Self {
        Self { is_example: true, ..Self::new(line, does) }
    }
}
