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

pub use help::HelpRow;
pub use parse::{MAX_LINE, MAX_LINE_BYTES};
pub use reply::{Change, Remark, Reply, Tone};
pub use session::Session;
pub use settings::{Choice, GameKind, Settings, WrongValue};
pub use view::{Accent, Face, Look, Picture, Sum, Tile, View};
