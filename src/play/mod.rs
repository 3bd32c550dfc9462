//! A line goes in and a view comes out: commands, turns, the score and every word about a game.
//! Nothing here reads or prints.

mod command;
mod duel;
mod help;
mod parse;
mod puzzle;
mod reply;
mod rounds;
mod session;
mod settings;
#[cfg(test)]
pub mod tests;
mod view;

pub use duel::Review;
pub use parse::{MAX_LINE, MAX_LINE_BYTES, ascii_twin};
pub use reply::{Change, Remark, Reply, Tone};
pub use session::Session;
pub use settings::{Choice, GameKind, Level, Settings, WrongValue};
pub use view::{Accent, Face, HelpRow, Key, Look, Page, Picture, Prompt, Sum, Tile, View};
