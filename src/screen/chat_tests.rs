//! Two people play a series of Ultimate by chat, each in a program and a folder of their own.

use std::fs;

use crossterm::event::Event;
use itertools::Itertools;
use proptest::prelude::*;
use tempfile::{TempDir, tempdir};

use super::app::App;
use super::tests::{handle, pasted, typed};
use crate::games::activity::Source;
use crate::rules::{Outcome, Player, Ultimate};
use crate::save_folder::SaveFolder;
use crate::search::Rng;
use crate::session::{Session, Setup, Start};
use crate::testing::check_reaching;
use crate::view::{Page, Size};

/// Lines that stand around a command in a chat. Most would do something if they were typed.
const TALK: [&str; 8] =
    ["Sam, 10:32", "1", "10", "easy", "y", "u", "\u{1F44D}", "Up for more tictactoe ultimate?"];

struct Person {
    session: Session,
    folder: TempDir,
}

impl Person {
    fn new() -> Self {
        let folder = tempdir().unwrap();
        let saves = SaveFolder { path: Some(folder.path().into()), is_writing: true };
        let setup = Setup::read_command("ultimate").unwrap();
        let session = Session::new(&setup, Start::Play, Source::Terminal, saves).unwrap();
        Self { session, folder }
    }

    /// Hands the program these keys, and then Enter.
    fn sends(&mut self, keys: Vec<Event>) {
        let mut app = App::new(&mut self.session, Size::reported(80, 24));
        handle(&mut app, [keys, typed("\r")].concat());
        assert!(!self.session.is_closed());
    }

    /// Makes a move, and returns the line for the other player.
    fn plays(&mut self, choice: &str) -> String {
        self.sends(typed(&format!("{choice}\rmoves")));
        let Some(Page::Command(line)) = &self.session.reply().page else { panic!("no line") };
        line.clone()
    }

    fn saved_games(&self) -> Vec<String> {
        let files = fs::read_dir(self.folder.path()).unwrap().map(|entry| entry.unwrap().path());
        let games = files.filter(|file| !file.ends_with(".left")).sorted();
        games.map(|file| fs::read_to_string(file).unwrap()).collect()
    }
}

struct Chat {
    rng: Rng,
    /// The lines of the current game, with the newest at the end.
    thread: Vec<String>,
    /// The last line of each finished game.
    endings: Vec<String>,
    /// The situations that have come up so far.
    reached: Vec<&'static str>,
}

impl Chat {
    /// A message with this line, perhaps broken at a comma. Talk and quotes of the thread stand
    /// above and below it.
    fn message_with(&mut self, line: &str) -> String {
        let line = if self.rng.chance(30) { line.replacen(',', ",\r", 1) } else { line.into() };
        let mut lines = vec![line];
        while self.rng.chance(70) {
            let other = match self.rng.chance(30) {
                true => {
                    let end = self.rng.draw(&mut vec!["", ",...", "\u{2026}", " 10:32"]);
                    format!("> {}{end}", self.rng.draw(&mut self.thread.clone()))
                }
                false => self.rng.draw(&mut TALK.into()).into(),
            };
            let place = if self.rng.chance(50) { 0 } else { lines.len() };
            lines.insert(place, other);
        }
        lines.join("\r")
    }

    /// Delivers the newest line. The `reader` may paste a wrong line before it, or after it and
    /// then the right one again.
    fn deliver(&mut self, reader: &mut Person) {
        let newest = self.thread.last().unwrap().clone();
        if self.rng.chance(20) {
            reader.sends(pasted(&self.message_with(&newest)));
            self.reached.push("a repeated line");
        }
        if self.rng.chance(20) {
            reader.sends(pasted(&self.rng.draw(&mut self.thread.clone())));
            self.reached.push("an old line");
        }
        if self.rng.chance(20) && !self.endings.is_empty() {
            reader.sends(pasted(&self.rng.draw(&mut self.endings.clone())));
            self.reached.push("the end of an earlier game");
        }
        reader.sends(pasted(&self.message_with(&newest)));
    }

    /// Plays one whole game. `people` are X and O.
    fn play_game(&mut self, opener: Player, people: &mut [Person; 2]) -> Outcome {
        let seat = |player| usize::from(player == Player::O);
        people[seat(opener)].sends(typed(&format!("first {opener}")));
        if self.rng.chance(50) && !self.endings.is_empty() {
            people[seat(opener.opponent())].sends(typed("y"));
            self.reached.push("y before the rematch");
        }
        let mut game = Ultimate::new(opener);
        self.thread.clear();
        while game.outcome().is_none() {
            // The first two moves have few choices, so that games often start alike.
            let choices = if self.thread.len() < 2 { 2 } else { 81 };
            let (choice, next) = self.rng.draw(&mut game.successors().take(choices).collect());
            let choice = format!("{}{}", choice.board.number(), choice.square.number());
            self.thread.push(people[seat(game.turn())].plays(&choice));
            self.deliver(&mut people[seat(next.turn())]);
            game = next;
        }
        let first_line = format!("{},", self.thread[0].replace("Resume", "Replay"));
        if self.endings.last().is_some_and(|ending| ending.starts_with(&first_line)) {
            self.reached.push("a rematch that starts alike");
        }
        self.endings.extend(self.thread.pop());
        game.outcome().unwrap()
    }
}

#[test]
fn after_a_series_by_chat_both_players_have_the_true_score_and_the_same_three_games() {
    let situations = [
        "a repeated line",
        "an old line",
        "the end of an earlier game",
        "y before the rematch",
        "a rematch that starts alike",
    ];
    let openers = prop::array::uniform3(prop::sample::select(&[Player::X, Player::O]));
    check_reaching(&situations, 12, (any::<u64>().no_shrink(), openers), |(seed, openers)| {
        let rng = Rng::new(Some(seed));
        let mut chat = Chat { rng, thread: vec![], endings: vec![], reached: vec![] };
        let mut people = [Person::new(), Person::new()];
        let results = openers.map(|opener| chat.play_game(opener, &mut people));

        let [x, o, ties] = [Outcome::Won(Player::X), Outcome::Won(Player::O), Outcome::Tie]
            .map(|outcome| results.iter().filter(|&&result| result == outcome).count());
        let games = chat.endings.iter().map(|line| line.replace("Replay: ", "") + "\n");
        for person in people {
            assert_eq!(person.session.score(), Some(format!("Score: X {x}, O {o}, ties {ties}")));
            assert_eq!(person.saved_games(), games.clone().collect_vec());
        }
        chat.reached
    });
}
