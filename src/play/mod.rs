//! A line goes in and a view comes out: commands, turns, the score and every word about a game.
//! Nothing here reads or prints.

mod command;
mod duel;
mod field;
mod help;
mod history;
mod input;
mod picture;
mod position;
mod puzzle;
mod reply;
mod session;
mod settings;
#[cfg(test)]
pub mod tests;
mod view;
mod wording;

pub use help::HelpRow;
pub use input::{MAX_LINE, MAX_LINE_BYTES, tidy};
pub use picture::{Accent, Face, Look, Picture, Sum, Tile};
pub use reply::{Change, Remark, Reply, Tone};
pub use session::{Flow, Session};
pub use settings::{Choice, GameKind, Settings, WrongValue};
pub use view::{Prompt, View};
