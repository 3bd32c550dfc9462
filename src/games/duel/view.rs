//! What a duel shows: its prompt, its list of commands and the highlights on its board.

use super::tasks::Task;
use super::{COMPUTER, Duel};
use crate::games::activity::{Activity, Context, Controls};
use crate::games::rounds::Purpose;
use crate::games::variant::{Focus, Question, Selection, Variant};
use crate::rules::Outcome;
use crate::view::{Key, Prompt, Remark, Tone, View};

impl<V: Variant> Duel<V> {
    /// The current round, ready to show.
    pub(super) fn view_of_round(&self, context: Context) -> View {
        let now = self.rounds.now();
        let focus = self.focus(context);
        let controls = Controls {
            for_move: now.profile().for_move,
            for_coach: match context.shows_hint {
                true => Key::new("why", "see what follows"),
                false => Key::new("h", "hint"),
            },
            can_undo: self.half.is_some() || self.rounds.can_undo(self.is_players_turn()),
            can_redo: self.rounds.can_redo(),
            is_over: self.is_over(),
        };
        let mut keys = controls.keys(context);
        if self.is_over() {
            keys.push(Key::new("review", "step through it"));
        }
        let mut ending = self.is_over().then(|| now.ending());
        if let Some((ending, key)) = ending.as_mut().zip(self.next_level()) {
            ending.notes.push(Tone::Neutral.says(format!("For {}, type {}.", key.does, key.typed)));
            keys.push(key);
        }
        if let Some(ending) = ending.as_mut().filter(|_| self.purpose() == Purpose::LookingBack) {
            let note = Tone::Neutral.says("The score remembers this game, so nothing is added.");
            ending.notes.insert(0, note.or_briefly("Not scored again."));
        }
        View {
            title: now.profile().title,
            subtitle: self.opponent.map(|level| format!("computer O: {}", level.command())),
            retry_label: matches!(self.purpose(), Purpose::Retry(_)).then(retry_label),
            picture: now.picture(&focus),
            score: self.score(),
            keys,
            prompt: self.prompt(),
            has_a_typed_move: focus.named.is_some(),
            preview: focus.named.and_then(|choice| now.preview(choice)),
            ending,
        }
    }

    fn prompt(&self) -> Prompt {
        let now = self.rounds.now();
        let turn = now.turn();
        let tone = Tone::Player(turn);
        match &self.task {
            Some(Task::Review(_, progress, _)) => {
                let number = self.played().min(progress.steps() + 1);
                Prompt::busy(&format!("Reviewing {number} of {}", self.played()), Tone::Neutral)
            }
            Some(Task::Hint(_)) => Prompt::busy("Finding a hint", Tone::Neutral),
            Some(Task::Why(..)) => Prompt::busy("Finding best play", Tone::Neutral),
            Some(Task::Verdict(_)) => Prompt::busy("Judging that move", Tone::Neutral),
            _ if self.is_thinking() => Prompt::busy("O is thinking", tone),
            _ if self.is_over() => Prompt::play_again(),
            _ => {
                let Question { long, short, accepted } = now.question(self.half);
                let long = format!("{}, choose {long}: ", now.player(turn));
                Prompt { long, short: format!("{turn}, {short}: "), tone, accepted }
            }
        }
    }

    /// The level to suggest: one up after the player's win, and one down after a loss.
    fn next_level(&self) -> Option<Key> {
        let now = self.rounds.now();
        let level = self.opponent.filter(|_| now.profile().has_nine_levels)?;
        match now.outcome()? {
            Outcome::Won(COMPUTER) => Some(Key::new(&level.below()?.command(), "a step down")),
            Outcome::Won(_) => Some(Key::new(&level.above()?.command(), "a step up")),
            Outcome::Tie => None,
        }
    }

    /// What the picture highlights: the hint, and as much of a move as has been typed.
    fn focus(&self, context: Context) -> Focus<V::Move> {
        let advised = Vec::from_iter(self.hint.filter(|_| context.shows_hint));
        let mut focus =
            Focus { half: self.half, named: None, advised, is_hint: context.shows_hint };
        if !context.typed.is_empty() && !self.is_over() && !self.is_thinking() {
            match self.rounds.now().read(context.typed, self.half) {
                Ok(Selection::Half(half)) => focus.half = Some(half),
                Ok(Selection::Whole(choice)) => focus.named = Some(choice),
                Err(_) => {}
            }
        }
        focus
    }
}

/// The brief form fits in the panel, and in the narrowest window.
fn retry_label() -> Remark {
    let label = Tone::Neutral.says("This is a retry: it is only practice, and does not score.");
    label.or_briefly("Practice retry: no score")
}
