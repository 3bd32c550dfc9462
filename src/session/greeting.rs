//! What the program says when a game opens and when the player leaves.

use super::Session;
use super::settings::{GameKind, Settings};
use crate::games::game_line::GameLine;
use crate::games::level::Level;
use crate::view::{Remark, Tone};

impl Session {
    /// Sets the reply to the first words of the current game. `earlier` is the kind of game that it
    /// replaced, if any.
    pub(super) fn greet(&mut self, earlier: Option<GameKind>) {
        self.reply = self.game.activity.opening();
        let game = self.game.settings.game;
        if game == GameKind::Ultimate {
            let mut saved = self.autosave.saved_games().unwrap_or_default();
            self.level_to_offer = saved.level_reached().unwrap_or(Level::EASY);
            let has_just_come = earlier != Some(game) && self.game.line().is_none();
            if has_just_come && let Some(last_open) = saved.last_open(None) {
                let noun = game_or_retry(&last_open.line);
                let offer =
                    Tone::Good.says(format!("Type resume to continue your unfinished {noun}."));
                self.reply.messages.push(offer.or_briefly("Or type resume."));
            }
        }
        self.reply.tip = Some(self.opening_tip());
    }

    /// The command that would start a game against the computer, if two people are playing now.
    pub(super) fn opponent_to_offer(&self) -> Option<String> {
        match self.game.settings {
            Settings { opponent: Some(_), .. } | Settings { game: GameKind::LoShu, .. } => None,
            Settings { game: GameKind::Ultimate, .. } => Some(self.level_to_offer.command()),
            _ => Some("computer".into()),
        }
    }

    /// The tip that a new game shows: how to play alone, and how to get help.
    pub(super) fn opening_tip(&self) -> Remark {
        let tip = match self.opponent_to_offer() {
            Some(line) => format!("Type {line} to play alone, or ? for help and more games."),
            None => "Type ? for help and more games.".into(),
        };
        Tone::Quiet.says(tip).or_briefly("? for help.")
    }

    /// The lines that tell the player how to get a game of Ultimate back.
    pub(super) fn farewell(&self) -> Vec<String> {
        let Some(line) = self.game.line_to_save() else { return Vec::new() };
        let mut lines = Vec::from_iter(self.view("").retry_label.map(|label| label.text));
        if self.autosave.will_resume(&self.game) {
            let noun = game_or_retry(&line);
            lines.push(format!("The {noun} is saved: next time, type resume at the prompt."));
        }
        lines.push(line.labelled());
        lines
    }
}

/// What `resume` will open this line as.
fn game_or_retry(line: &GameLine) -> &'static str {
    if line.retry.is_some() { "retry" } else { "game" }
}
