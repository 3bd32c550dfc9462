//! The inputs that wait for their turn.

use std::collections::VecDeque;

use crossterm::event::KeyCode;

use super::input::Input;

/// How much memory the waiting inputs may take. It is about 130,000 keys, or eight of the longest
/// pastes.
const MOST_BYTES: usize = 4 << 20;

/// Inputs in the order in which they are to be handled.
#[derive(Default)]
pub struct Queue {
    /// What is left of the pasted text that is being typed. It comes before all the `inputs`, and
    /// is kept as characters because those are far smaller.
    pasted: VecDeque<char>,
    inputs: VecDeque<Input>,
    /// The memory that the `inputs` take.
    bytes: usize,
}

impl Queue {
    /// Adds an input at the end.
    pub fn push(&mut self, input: Input) {
        self.bytes += bytes_of(&input);
        self.inputs.push_back(input);
    }

    /// Adds an input before all the others.
    pub fn push_first(&mut self, input: Input) {
        self.bytes += bytes_of(&input);
        self.inputs.push_front(input);
    }

    /// Puts pasted text that has just been taken out at the front, as if it had been typed.
    pub fn type_first(&mut self, text: &str) {
        self.pasted = text.chars().collect();
    }

    /// Takes out the next input, provided that it `is_ready`.
    pub fn pop_if(&mut self, is_ready: impl Fn(&Input) -> bool) -> Option<Input> {
        if let Some(&character) = self.pasted.front() {
            let key = if character == '\n' { KeyCode::Enter } else { KeyCode::Char(character) };
            let input = Some(Input::Key(key)).filter(is_ready)?;
            self.pasted.pop_front();
            return Some(input);
        }
        if !is_ready(self.inputs.front()?) {
            return None;
        }
        let input = self.inputs.pop_front()?;
        self.bytes -= bytes_of(&input);
        Some(input)
    }

    /// Whether nothing is waiting.
    pub fn is_empty(&self) -> bool {
        self.pasted.is_empty() && self.inputs.is_empty()
    }

    /// Whether the inputs take all the memory that they may.
    pub fn is_full(&self) -> bool {
        self.bytes >= MOST_BYTES
    }
}

fn bytes_of(input: &Input) -> usize {
    match input {
        Input::Paste(text) => size_of::<Input>() + text.len(),
        _ => size_of::<Input>(),
    }
}
