//! Splits input into lines. However long a line is, it uses only a fixed amount of memory.

use std::io::{self, BufRead};

use crate::session::MAX_LINE_BYTES;

/// Lines that end in LF, CR or CRLF, or with the input.
pub struct Lines<R> {
    input: R,
    /// Whether the last line ended in CR. If so, an LF that comes next belongs to that line.
    /// Reading ahead to check would make a person at a terminal wait.
    after_cr: bool,
    /// Whether the input has ended. This is remembered, because a terminal reports it only once.
    ended: bool,
}

impl<R: BufRead> Lines<R> {
    /// The lines of this input.
    pub fn new(input: R) -> Self {
        Self { input, after_cr: false, ended: false }
    }

    /// The next line, if there is one. A line that is too long is cut, but stays long enough to be
    /// refused.
    pub fn next(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        while !self.ended {
            let chunk = self.input.fill_buf()?;
            self.ended = chunk.is_empty();
            let start = usize::from(self.after_cr && chunk.starts_with(b"\n"));
            let text =
                chunk[start..].split(|byte| b"\r\n".contains(byte)).next().unwrap_or_default();
            line.extend(text.iter().take(MAX_LINE_BYTES + 1 - line.len()));

            let end = start + text.len();
            let terminator = chunk.get(end).copied();
            self.after_cr = terminator == Some(b'\r');
            self.input.consume(end + usize::from(terminator.is_some()));
            if terminator.is_some() {
                return Ok(Some(line));
            }
        }
        Ok(Some(line).filter(|line| !line.is_empty()))
    }
}
