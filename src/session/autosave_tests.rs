//! Two programs take random steps in one folder, and are compared with a model of the six rules in
//! `docs/saved-games.md`.
//!
//! The model trusts the moves on each screen. It predicts the folder, what `resume` opens and what
//! is said on leaving.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use itertools::Itertools;
use proptest::prelude::*;

use super::open_game::OpenGame;
use super::setup::Setup;
use super::{Session, Start};
use crate::games::activity::Source;
use crate::games::game_line::GameLine;
use crate::rules::{Move, Player, Ultimate};
use crate::save_folder::SaveFolder;
use crate::search::Rng;
use crate::testing::{enter_all, said, seeded};

const WON: &str = "ultimate --moves \
    75,59,97,78,84,49,93,38,85,57,73,37,74,43,36,62,21,18,86,67,71,13,31,17,76,68,95";

#[derive(Clone, Debug)]
enum Step {
    /// This many legal moves, or fewer if the game ends.
    Moves(usize),
    /// A game that X has won is pasted and the next round begun, so there is a score to lose.
    Score,
    UndoOrRedo(String),
    FreshStart(String),
    /// One of the saved games, with moves dropped and added, and perhaps broken into two pieces.
    Paste {
        game: usize,
        dropped: usize,
        added: usize,
        broken_at: Option<usize>,
    },
    Resume(Option<usize>),
    Leave,
    Kill,
    /// Each file gets a new time, as in a copy of the folder.
    Copy,
}

fn any_step() -> impl Strategy<Value = Step> {
    // A break is counted from the end. These places are just before one of the last commas.
    let broken_at = prop_oneof![Just(3), Just(6), 1..300_usize];
    let paste =
        (prop_oneof![Just(0), 0..3_usize], prop_oneof![3 => Just(0), 1 => 1..3_usize], 0..4_usize);
    prop_oneof![
        8 => prop::sample::select(&[1, 1, 1, 2, 12, 81]).prop_map(Step::Moves),
        3 => Just(Step::Score),
        6 => "u|u|u|r".prop_map(Step::UndoOrRedo),
        4 => "new|y|easy|human|first o|retry|retry [1-3]".prop_map(Step::FreshStart),
        8 => (paste, prop::option::weighted(0.7, broken_at)).prop_map(
            |((game, dropped, added), broken_at)| Step::Paste { game, dropped, added, broken_at }
        ),
        3 => prop::option::of(1..4_usize).prop_map(Step::Resume),
        1 => Just(Step::Leave),
        1 => Just(Step::Kill),
        1 => Just(Step::Copy),
    ]
}

/// A saved game. Each change gives it a new `id`, which only the program that made the change
/// learns.
#[derive(Clone, Debug)]
struct Saved {
    id: usize,
    line: GameLine,
}

/// A round as one program knows it.
#[derive(Clone, Default)]
struct Round {
    saved: Option<Saved>,
    /// Whether a person has moved in it or has opened it, so that its moves are to be saved.
    is_to_be_saved: bool,
    /// If a retry began it, the number of moves that it began with.
    retried_after: Option<usize>,
}

impl Round {
    fn id(&self) -> Option<usize> {
        self.saved.as_ref().map(|saved| saved.id)
    }

    /// Whether a person has made exactly one move since a retry, and it did not end the game.
    fn is_practice(&self, shown: &GameLine) -> bool {
        let is_a_persons = |index: &usize| {
            shown.opponent.is_none() || index.is_multiple_of(2) == (shown.opener == Player::X)
        };
        let count = shown.moves.len();
        let tried = (self.retried_after.unwrap_or(count)..count).filter(is_a_persons).collect_vec();
        matches!(tried[..], [index] if !shown.is_over() || index + 1 < count)
    }
}

/// What a pasted line has done.
enum Effect {
    None,
    NewGame,
    /// It continued the current game or a saved one.
    Continued,
}

struct Program {
    session: Session,
    current: Round,
    set_aside: Vec<Round>,
}

struct Model<'a> {
    folder: &'a Path,
    /// The saved games, with the most recently played first.
    games: Vec<Saved>,
    /// Their ids, in the order in which they were played or open. The latest is at the end.
    last_open_order: Vec<usize>,
    next_id: usize,
    rng: Rng,
}

impl Model<'_> {
    fn start_program(&self) -> Program {
        let setup = Setup::read_command("ultimate --seed 1").unwrap();
        let folder = SaveFolder { path: Some(self.folder.into()), is_writing: true };
        Program {
            session: Session::new(&setup, Start::Play, Source::Terminal, folder).unwrap(),
            current: Round::default(),
            set_aside: vec![],
        }
    }

    fn take(&mut self, step: &Step, program: &mut Program) {
        let shown = program.session.game.line();
        match *step {
            Step::Moves(count) => {
                for _ in 0..count {
                    let Some(choice) = self.any_move(program.session.game.line()) else { break };
                    enter_all(&mut program.session, &choice);
                    program.set_aside.clear();
                    self.follow_a_move(program);
                }
            }
            Step::Score => {
                self.paste(&line_of(WON), None, program);
                self.take(&Step::FreshStart("y".into()), program);
            }
            Step::UndoOrRedo(ref line) => {
                enter_all(&mut program.session, line);
                if line == "u" && !program.set_aside.is_empty() {
                    let earlier = program.set_aside.pop().unwrap();
                    self.replace_game(earlier, program);
                }
                let moves = program.session.game.line().map_or(0, |line| line.moves.len());
                program.current.retried_after.take_if(|start| moves < *start);
                self.follow(program, false);
            }
            // A review of a long game takes too long here.
            Step::FreshStart(ref line)
                if line == "retry" && shown.as_ref().is_some_and(|it| it.moves.len() > 1) => {}
            Step::FreshStart(ref line) => {
                enter_all(&mut program.session, line);
                let said = said(&program.session);
                if line == "y" && said.contains("goes first") {
                    program.current = Round::default();
                } else if said.contains("goes first") {
                    self.switch_to(None, program);
                } else if said.contains("Back before") {
                    self.switch_to(None, program);
                    let moves = program.session.game.line().map(|line| line.moves.len());
                    program.current.retried_after = moves.or(Some(0));
                }
            }
            Step::Paste { game, dropped, added, broken_at } => {
                let Some(saved) = self.games.get(game).cloned() else { return };
                let line = self.altered(saved.line, dropped, added);
                self.paste(&line, broken_at, program);
            }
            Step::Resume(number) => self.resume(number, program),
            Step::Leave => {
                self.leave(&program.current);
                let last_open = self.last_open(None);
                let is_saved =
                    shown.is_some() && last_open.map(|saved| &saved.line) == shown.as_ref();
                let words = program.session.leave().concat();
                assert_eq!(words.contains("The game is saved"), is_saved);
                *program = self.start_program();
            }
            Step::Kill => *program = self.start_program(),
            Step::Copy => {
                for path in self.files() {
                    let file = File::options().write(true).open(path).unwrap();
                    file.set_modified(SystemTime::now()).unwrap();
                }
            }
        }
    }

    fn follow_a_move(&mut self, program: &mut Program) {
        let shown = program.session.game.line().unwrap();
        self.follow(program, !program.current.is_practice(&shown));
    }

    /// Rules 1 to 3, after a change on the screen. `starts_saving` says whether that change starts
    /// to save the round.
    fn follow(&mut self, program: &mut Program, starts_saving: bool) {
        let shown = program.session.game.line();
        let known = program.current.saved.clone();
        program.current.is_to_be_saved |= starts_saving || known.is_some();
        match (known, shown) {
            (None, Some(shown)) if program.current.is_to_be_saved && has_a_persons_move(&shown) => {
                self.write(shown, None, program);
            }
            (None, _) => {}
            (Some(saved), shown) if Some(&saved.line) == shown.as_ref() => {}
            (Some(saved), shown) if saved.line.is_over() => {
                let differs = |it: &GameLine| !saved.line.moves.starts_with(&it.moves);
                if let Some(shown) = shown.filter(differs) {
                    self.write(shown, None, program);
                }
            }
            (Some(saved), Some(shown)) if has_a_persons_move(&shown) => {
                self.write(shown, Some(saved.id), program);
            }
            (Some(saved), _) => {
                self.games.retain(|other| other.id != saved.id);
                program.current.saved = None;
            }
        }
    }

    fn write(&mut self, line: GameLine, in_place_of: Option<usize>, program: &mut Program) {
        self.next_id += 1;
        let saved = Saved { id: self.next_id, line };
        self.games.retain(|other| Some(other.id) != in_place_of);
        self.games.insert(0, saved.clone());
        self.last_open_order.push(saved.id);
        for copy in program.set_aside.iter_mut().flat_map(|round| &mut round.saved) {
            if Some(copy.id) == in_place_of {
                *copy = saved.clone();
            }
        }
        program.current.saved = Some(saved);
    }

    /// Pastes a line, perhaps in two pieces, and checks that the score is not lost.
    fn paste(&mut self, line: &GameLine, broken_at: Option<usize>, program: &mut Program) {
        let text = line.labelled();
        let list = text.find("--moves").unwrap() + "--moves".len();
        let at = broken_at.map_or(text.len(), |back| text.len() - back % (text.len() - list));
        let (first, rest) = text.split_at(at);
        let before = program.session.clone();

        // A piece that stops just before a comma looks like a whole line, and is opened as one.
        enter_all(&mut program.session, first);
        let first_effect = match rest.starts_with(',') {
            true => self.open(&line_of(first), &before, program),
            false => Effect::None,
        };
        enter_all(&mut program.session, rest);
        match first_effect {
            Effect::None => _ = self.open(line, &before, program),
            Effect::Continued => self.follow(program, true),
            Effect::NewGame => {
                self.games.retain(|saved| Some(saved.id) != program.current.id());
                let replaced = program.set_aside.pop().unwrap();
                self.replace_game(replaced, program);
                self.open(line, &before, program);
            }
        }

        let session = &program.session;
        let now = session.game.line().unwrap();
        assert!(now.starts_with(line), "{now} after {text}");
        let has_the_score = |game: &OpenGame| {
            let [earlier, later] = [&before.game, game].map(|game| game.activity.score().counts);
            earlier.iter().zip(later).all(|(earlier, later)| earlier.1 <= later.1)
        };
        let one_undo_away = session.set_aside.last();
        assert!(has_the_score(&session.game) || one_undo_away.is_some_and(has_the_score), "{text}");
    }

    /// Rule 4, for a whole line that has been pasted into the session as it was `before`.
    fn open(&mut self, line: &GameLine, before: &Session, program: &mut Program) -> Effect {
        let shown = before.game.line();
        let is_ahead = |game: &OpenGame| {
            game.line().is_some_and(|it| it.to_string().starts_with(&format!("{line},")))
        };
        let may_be_an_old_line = shown.is_some() && before.game.slot.is_none();
        if is_ahead(&before.game) || may_be_an_old_line && before.set_aside.iter().any(is_ahead) {
            self.switch_to(None, program);
            return Effect::NewGame;
        }

        let continues = |earlier: &GameLine| {
            let shared = earlier.moves.len();
            line.to_string().starts_with(&earlier.to_string())
                && (line.moves.len() - shared <= 1 || shared >= 10)
        };
        let current_id = program.current.id();
        let candidates = self.games.iter().filter(|saved| continues(&saved.line)).rev();
        let continued = candidates
            .max_by_key(|saved| (Some(saved.id) == current_id, saved.line.moves.len()))
            .cloned();
        let is_the_current_game = shown.as_ref().is_some_and(continues)
            && continued.as_ref().is_none_or(|saved| Some(saved.id) == current_id);
        assert!(!is_the_current_game || !said(&program.session).contains("set aside"));

        let effect = if is_the_current_game || continued.is_some() {
            Effect::Continued
        } else {
            Effect::NewGame
        };
        if !is_the_current_game {
            self.switch_to(continued, program);
        } else if shown.as_ref() == Some(line) {
            return Effect::None;
        } else {
            program.set_aside.clear();
        }
        self.follow(program, true);
        effect
    }

    /// Rules 5 and 6.
    fn resume(&mut self, number: Option<usize>, program: &mut Program) {
        let current_id = program.current.id();
        let wanted = match number {
            Some(number) => self.games.get(number - 1),
            None => self.last_open(current_id),
        };
        let shown = program.session.game.line();
        enter_all(&mut program.session, &format!("resume {}", number.iter().join("")));
        let Some(wanted) = wanted.cloned() else {
            return assert_eq!(program.session.game.line(), shown);
        };
        assert_eq!(program.session.game.line().as_ref(), Some(&wanted.line));
        if Some(wanted.id) != current_id || Some(&wanted.line) != shown.as_ref() {
            self.switch_to(Some(wanted), program);
        }
    }

    fn switch_to(&mut self, saved: Option<Saved>, program: &mut Program) {
        program.set_aside.push(program.current.clone());
        self.replace_game(Round { saved, ..Round::default() }, program);
    }

    fn replace_game(&mut self, round: Round, program: &mut Program) {
        self.leave(&program.current);
        self.leave(&round);
        program.current = round;
    }

    fn leave(&mut self, round: &Round) {
        self.last_open_order.extend(round.id());
    }

    fn last_open(&self, current_id: Option<usize>) -> Option<&Saved> {
        let ids = self.last_open_order.iter().rev().filter(|&&id| Some(id) != current_id);
        let mut games = ids.filter_map(|&id| self.games.iter().find(|saved| saved.id == id));
        games.find(|saved| !saved.line.is_over())
    }

    /// The games' files, with the most recently played first.
    fn files(&self) -> Vec<PathBuf> {
        let paths = fs::read_dir(self.folder).unwrap().map(|entry| entry.unwrap().path());
        paths.filter(|path| !path.ends_with(".left")).sorted().rev().collect()
    }

    /// A legal move after this line, unless the game is over. It chooses from only two, so that
    /// games often start alike.
    fn any_move(&mut self, line: Option<GameLine>) -> Option<String> {
        let mut game = Ultimate::new(line.as_ref().map_or(Player::X, |line| line.opener));
        let typed = |choice: Move| format!("{}{}", choice.board.number(), choice.square.number());
        for made in line.iter().flat_map(|line| &line.moves) {
            game = game.successors().find(|&(choice, _)| typed(choice) == *made).unwrap().1;
        }
        let mut choices = game.successors().take(2).map(|(choice, _)| typed(choice)).collect_vec();
        (!choices.is_empty()).then(|| self.rng.draw(&mut choices))
    }

    fn altered(&mut self, mut line: GameLine, dropped: usize, added: usize) -> GameLine {
        line.moves.truncate(line.moves.len().saturating_sub(dropped).max(1));
        for _ in 0..added {
            let choice = self.any_move(Some(line.clone()));
            line.moves.extend(choice);
        }
        line_of(&line.to_string())
    }

    fn assert_folder_agrees(&self) {
        let found = self.files().iter().map(|file| fs::read_to_string(file).unwrap()).collect_vec();
        let expected = self.games.iter().map(|saved| format!("{}\n", saved.line)).collect_vec();
        assert_eq!(found, expected);
    }
}

fn line_of(command: &str) -> GameLine {
    OpenGame::set_up(&Setup::read_command(command).unwrap()).unwrap().line().unwrap()
}

fn has_a_persons_move(line: &GameLine) -> bool {
    line.opponent.is_none() || line.opener == Player::X || line.moves.len() > 1
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn two_programs_save_games_by_the_six_rules(
        steps in prop::collection::vec((prop::bool::weighted(0.2), any_step()), 1..40),
    ) {
        let folder = tempfile::tempdir().unwrap();
        let rng = Rng::new(Some(1));
        let (games, last_open_order) = (Vec::new(), Vec::new());
        let mut model = Model { folder: folder.path(), games, last_open_order, next_id: 0, rng };
        let mut programs = [model.start_program(), model.start_program()];
        for (is_the_second, step) in steps {
            model.take(&step, &mut programs[usize::from(is_the_second)]);
            model.assert_folder_agrees();
        }
    }
}
