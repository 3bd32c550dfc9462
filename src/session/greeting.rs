//! The first words of a game and the last words of a sitting, which tell of the kept games.

use super::Session;
use super::settings::{GameKind, Settings};
use crate::games::level::Level;
use crate::view::{Remark, Tone};

impl Session {
    /// Makes the reply the first words of the game in hand, which follows an `earlier` one or none.
    pub(super) fn greet(&mut self, earlier: Option<GameKind>) {
        self.reply = self.game.activity.opening();
        let game = self.game.settings.game;
        if game == GameKind::Ultimate {
            let mut saved = self.autosave.saved_games().unwrap_or_default();
            self.level_to_offer = saved.level_reached().unwrap_or(Level::EASY);
            let has_just_come = earlier != Some(game) && self.game.line().is_none();
            if has_just_come && saved.last_open(None).is_some() {
                let offer = Tone::Good.says("Type resume to continue your unfinished game.");
                self.reply.messages.push(offer.or_briefly("Or type resume."));
            }
        }
        self.reply.tip = Some(self.opening_tip());
    }

    /// The line that would give one person an opponent, in a game that is set up for two.
    pub(super) fn opponent_to_offer(&self) -> Option<String> {
        match self.game.settings {
            Settings { opponent: Some(_), .. } | Settings { game: GameKind::LoShu, .. } => None,
            Settings { game: GameKind::Ultimate, .. } => Some(self.level_to_offer.command()),
            _ => Some("computer".into()),
        }
    }

    /// Where to find an opponent, and more.
    pub(super) fn opening_tip(&self) -> Remark {
        let tip = match self.opponent_to_offer() {
            Some(line) => format!("Type {line} to play alone, or ? for help and more games."),
            None => "Type ? for help and more games.".into(),
        };
        Tone::Quiet.says(tip).or_briefly("? for help.")
    }

    /// The lines that tell the player how to get a game of Ultimate back.
    pub(super) fn farewell(&self) -> Vec<String> {
        let mut lines = Vec::new();
        if self.autosave.will_resume(&self.game) {
            lines.push("The game is saved: next time, type resume at the prompt.".into());
        }
        lines.extend(self.game.line_to_save().map(|line| line.labelled()));
        lines
    }
}
