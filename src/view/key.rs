//! The entries of the list of commands that stands beside the board.

/// One entry of that list: something to type, and what it does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Key {
    pub typed: String,
    pub does: &'static str,
    /// Whether the command would work now.
    pub works: bool,
    /// Whether it only shows what a move looks like. Such an entry cannot be clicked.
    pub is_example: bool,
    /// Whether it is left out when there is not enough space.
    pub is_extra: bool,
}

impl Key {
    /// A command that works.
    pub fn new(line: &str, does: &'static str) -> Self {
        Self { typed: line.into(), does, works: true, is_example: false, is_extra: false }
    }

    /// A command that is listed only if there is enough space.
    pub fn extra(line: &str, does: &'static str) -> Self {
        Self { is_extra: true, ..Self::new(line, does) }
    }

    /// An example of a move.
    pub fn example(line: &str, does: &'static str) -> Self {
        Self { is_example: true, ..Self::new(line, does) }
    }
}
