//! Two programs take random steps in one folder, and are compared with a model of the rules in
//! `docs/saved-games.md`. Either program may be started without saving.
//!
//! The model trusts the screen for the moves that are played. It predicts the score, the folder,
//! which rounds are retries, which game a paste or an undo brings onto the board, what `resume`
//! opens and what is said on leaving.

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
use crate::games::level::Level;
use crate::games::rounds::Retry;
use crate::rules::{Move, Outcome, Player, Ultimate};
use crate::save_folder::{SaveFolder, name_of};
use crate::search::Rng;
use crate::testing::{check_reaching, enter_all, said};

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
    /// A line, and the place where it is broken into two pieces, counted from its end.
    Paste(Message, Option<usize>),
    /// One whole line, and then another.
    TwoPastes(Message, Message),
    /// The latest move is retried and this many moves are made. Then the friend's line comes.
    RetryWhileWaiting(usize),
    /// A game is pasted and retried, and two moves are made. Then the retry is left.
    RetryAndLeave {
        is_finished: bool,
    },
    /// The first move is retried, and one move is made.
    TryAMove,
    Resume(Option<usize>),
    /// The program is left or killed, and started again, perhaps with a line as its arguments.
    Restart {
        is_killed: bool,
        saves: bool,
        with: Option<Message>,
    },
    /// Each file gets a new time, as in a copy of the folder.
    Copy,
}

/// A line from a chat: one of the games that the player knows, with moves dropped and then added.
#[derive(Clone, Copy, Debug)]
struct Message {
    game: usize,
    dropped: usize,
    added: usize,
}

fn any_message() -> impl Strategy<Value = Message> {
    let game = prop_oneof![Just(0), 0..4_usize];
    let dropped = prop_oneof![3 => Just(0), 2 => 1..3_usize];
    let added = prop_oneof![0..2_usize, 0..4_usize];
    (game, dropped, added).prop_map(|(game, dropped, added)| Message { game, dropped, added })
}

fn any_step() -> impl Strategy<Value = Step> {
    // The first two places are just before one of the last commas.
    let broken_at = prop::option::weighted(0.7, prop_oneof![Just(3), Just(6), 1..300_usize]);
    let restart = (any::<bool>(), prop::bool::weighted(0.7), prop::option::of(any_message()));
    prop_oneof![
        8 => prop::sample::select(&[1, 1, 2, 3, 12, 81]).prop_map(Step::Moves),
        3 => Just(Step::Score),
        6 => "u|u|u|r".prop_map(Step::UndoOrRedo),
        4 => "new|y|easy|human|first o|retry|retry [1-3]".prop_map(Step::FreshStart),
        7 => (any_message(), broken_at).prop_map(|(line, at)| Step::Paste(line, at)),
        4 => (any_message(), any_message()).prop_map(|(one, two)| Step::TwoPastes(one, two)),
        1 => prop::sample::select(&[0, 2, 3, 81]).prop_map(Step::RetryWhileWaiting),
        1 => any::<bool>().prop_map(|is_finished| Step::RetryAndLeave { is_finished }),
        6 => Just(Step::TryAMove),
        3 => prop::option::of(1..4_usize).prop_map(Step::Resume),
        3 => restart.prop_map(|(is_killed, saves, with)| Step::Restart { is_killed, saves, with }),
        1 => Just(Step::Copy),
    ]
}

/// A saved game. Each save gives it a new `id`, as each save gives the real file a new name. So a
/// program whose game was saved by the other one holds an `id` that no longer exists.
#[derive(Clone, Debug)]
struct Saved {
    id: usize,
    line: GameLine,
}

/// A round as one program knows it.
#[derive(Clone, Default)]
struct Round {
    /// Its moves, as the screen last showed them.
    line: Option<GameLine>,
    opponent: Option<Level>,
    saved: Option<Saved>,
    /// Whether a person has moved in it or has opened it, so that its moves are to be saved.
    is_to_be_saved: bool,
    /// Whether it is saved only while a retry's one new move is on the board.
    is_only_tried: bool,
    /// If a retry began it, the number of moves that it began with.
    retried_after: Option<usize>,
    /// Whether the game that was retried first had no result.
    was_unfinished: bool,
    /// The results of the rounds before it.
    earlier_results: Vec<Outcome>,
    /// The finished games before it. No case has so many that the score would forget one.
    earlier_games: Vec<GameLine>,
    /// Whether a line of one of those games opened it, and nobody has moved in it since.
    is_remembered: bool,
    /// The unfinished game that a retry has interrupted, if this round is that retry or a line that
    /// came after it.
    waiting_game: Option<GameLine>,
    /// How a line opened it, for as long as nobody has moved in it.
    untouched: Option<OpenedAs>,
}

#[derive(Clone, Copy, PartialEq)]
enum OpenedAs {
    OldLine,
    AnotherGame,
}

impl Round {
    fn id(&self) -> Option<usize> {
        self.saved.as_ref().map(|saved| saved.id)
    }

    /// The results that the score counts.
    fn results(&self) -> Vec<Outcome> {
        let own = self.line.as_ref().and_then(|line| line.outcome);
        let own = own.filter(|_| self.retried_after.is_none() && !self.is_remembered);
        self.earlier_results.iter().copied().chain(own).collect()
    }

    fn is_in_progress(&self) -> bool {
        self.line.iter().any(|it| !it.is_over() && has_a_persons_move(it))
    }

    fn retries_an_unfinished_game(&self) -> bool {
        self.retried_after.is_some() && self.was_unfinished
    }

    /// An empty round with the score that this one leaves.
    fn next_round(&self) -> Self {
        let own = self.line.iter().filter(|it| it.is_over() && !self.retries_an_unfinished_game());
        let earlier_games = self.earlier_games.iter().chain(own).cloned().collect();
        Self { earlier_results: self.results(), earlier_games, ..Self::default() }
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

struct Program {
    session: Session,
    saves: bool,
    current: Round,
    set_aside: Vec<Round>,
    /// While a line's first piece is open: the rounds that were set aside before it, and then the
    /// one that was current.
    before_the_piece: Vec<Round>,
}

impl Program {
    fn start(folder: &Path, saves: bool, command: &str, start: Start) -> Self {
        let setup = Setup::read_command(command).unwrap().or_seed(Some(1));
        let folder = SaveFolder { path: Some(folder.into()), is_writing: saves };
        let mut session = Session::new(&setup, start, Source::Terminal, folder).unwrap();
        session.finish_thinking();
        let current = Round::default();
        Self { session, saves, current, set_aside: vec![], before_the_piece: vec![] }
    }

    fn hides_a_game_behind_a_finished_one(&self) -> bool {
        self.current.line.iter().any(GameLine::is_over)
            && self.set_aside.last().is_some_and(Round::is_in_progress)
    }

    fn assert_screen_agrees(&self) {
        assert_eq!(self.session.game.line(), self.current.line);
        if let Some(line) = &self.current.line {
            let is_of_a_finished_game = !self.current.was_unfinished;
            let start = self.current.retried_after;
            assert_eq!(line.retry, start.map(|start| Retry { start, is_of_a_finished_game }));
        }
        let results = self.current.results();
        let expected = [Outcome::Won(Player::X), Outcome::Won(Player::O), Outcome::Tie]
            .map(|outcome| results.iter().filter(|&&result| result == outcome).count() as u64);
        let score = self.session.game.activity.score();
        assert_eq!(score.counts.iter().map(|&(_, count)| count).collect_vec(), expected);
    }
}

struct Model<'a> {
    folder: &'a Path,
    /// The saved games, with the most recently played first.
    games: Vec<Saved>,
    /// Their ids, in the order in which they were played or open. The latest is at the end.
    last_open_order: Vec<usize>,
    next_id: usize,
    rng: Rng,
    /// The situations that have come up so far.
    reached: Vec<&'static str>,
}

impl Model<'_> {
    fn take(&mut self, step: &Step, program: &mut Program) {
        self.carry_out(step, program);
        let Round { line, retried_after, saved, .. } = &program.current;
        let played = line.as_ref().map_or(0, |line| line.moves.len());
        if program.saves && saved.is_none() && retried_after.is_some_and(|start| played > start) {
            self.follow(program, true);
            program.current.is_only_tried = true;
        }
    }

    /// Removes the file of a tried move. If the move is still on the board after the step, it is
    /// saved again.
    fn give_up_a_tried_move(&mut self, program: &mut Program) {
        if std::mem::take(&mut program.current.is_only_tried) {
            let id = program.current.id();
            self.games.retain(|other| Some(other.id) != id);
            program.current.saved = None;
            program.current.is_to_be_saved = false;
            self.reached.push("a tried move that is given up");
        }
    }

    fn carry_out(&mut self, step: &Step, program: &mut Program) {
        match *step {
            Step::Moves(count) => {
                for _ in 0..count {
                    let Some(choice) = self.any_move(program.session.game.line()) else { break };
                    enter_all(&mut program.session, &choice);
                    program.set_aside.clear();
                    program.current.is_remembered = false;
                    if program.current.retried_after.is_none() {
                        program.current.waiting_game = None;
                    }
                    if program.current.untouched.take() == Some(OpenedAs::OldLine) {
                        self.reached.push("a move in an old line");
                    }
                    let shown = program.session.game.line().unwrap();
                    program.current.is_only_tried = false;
                    self.follow(program, !program.current.is_practice(&shown));
                }
            }
            Step::Score => {
                self.paste(&line_of(WON), None, program);
                self.start_afresh("y", program);
            }
            Step::UndoOrRedo(ref line) => {
                if line == "u" {
                    self.give_up_a_tried_move(program);
                }
                enter_all(&mut program.session, line);
                if line == "u" && !program.set_aside.is_empty() {
                    self.put_back(program);
                    program.assert_screen_agrees();
                }
                let moves = program.session.game.line().map_or(0, |line| line.moves.len());
                if program.current.retried_after.is_some_and(|start| moves < start) {
                    program.current.retried_after = None;
                    program.current.waiting_game = None;
                }
                if line == "r" && program.session.game.line() != program.current.line {
                    program.set_aside.clear();
                }
                self.follow(program, false);
            }
            Step::FreshStart(ref line) => self.start_afresh(line, program),
            Step::Paste(message, broken_at) => {
                let Some(line) = self.line_for(message, program) else { return };
                self.paste(&line, broken_at, program);
            }
            Step::TwoPastes(first, second) => {
                let lines = [first, second].map(|message| self.line_for(message, program));
                lines.iter().flatten().for_each(|line| self.paste(line, None, program));
            }
            Step::RetryWhileWaiting(count) => {
                let Some(real) = program.current.line.clone() else { return };
                let next = self.line_for(Message { game: 0, dropped: 0, added: 1 }, program);
                self.start_afresh(&format!("retry {}", real.moves.len()), program);
                self.take(&Step::Moves(count), program);
                self.paste(&next.unwrap(), None, program);
            }
            Step::RetryAndLeave { is_finished } => {
                let game = if is_finished { WON } else { WON.trim_end_matches(",95") };
                self.paste(&line_of(game), None, program);
                self.start_afresh("retry 23", program);
                self.take(&Step::Moves(2), program);
                self.start_afresh("new", program);
            }
            Step::TryAMove => {
                self.start_afresh("retry 1", program);
                self.take(&Step::Moves(1), program);
            }
            Step::Resume(number) => self.resume(number, program),
            Step::Restart { is_killed, saves, with } => {
                let line = with.and_then(|message| self.line_for(message, program));
                if program.current.is_only_tried {
                    self.reached.push(match is_killed {
                        true => "a kill after one tried move",
                        false => "leaving after one tried move",
                    });
                }
                if !is_killed {
                    self.leave(program);
                }
                self.start_again(saves, line, program);
            }
            Step::Copy => {
                for path in self.files() {
                    let file = File::options().write(true).open(path).unwrap();
                    file.set_modified(SystemTime::now()).unwrap();
                }
            }
        }
    }

    fn start_afresh(&mut self, line: &str, program: &mut Program) {
        // Without a number, `retry` reviews the game first. Longer games take too long for that.
        if line == "retry" && program.current.line.as_ref().is_some_and(|it| it.moves.len() > 1) {
            return;
        }
        self.give_up_a_tried_move(program);
        enter_all(&mut program.session, line);
        let said = said(&program.session);
        let opponent = program.session.game.settings.opponent;
        let keeps_the_score = !["easy", "human"].contains(&line);
        let score = if keeps_the_score { program.current.next_round() } else { Round::default() };
        let mut next = Round { line: program.session.game.line(), opponent, ..score };
        if line == "y" && said.contains("goes first") {
            program.current = next;
        } else if said.contains("goes first") {
            self.switch_to(next, program);
        } else if said.contains("Back before") {
            next.retried_after = Some(next.line.as_ref().map_or(0, |line| line.moves.len()));
            next.was_unfinished = match program.current.retried_after {
                Some(_) => program.current.was_unfinished,
                None => program.current.is_in_progress(),
            };
            let Round { retried_after, is_remembered, line, waiting_game, .. } = &program.current;
            let is_the_real_game = retried_after.is_none() && !is_remembered;
            let real_game = if is_the_real_game { line } else { waiting_game };
            next.waiting_game = real_game.clone().filter(|_| next.was_unfinished);
            self.switch_to(next, program);
        }
    }

    fn leave(&mut self, program: &mut Program) {
        self.mark_as_open(program);
        let last_open = self.last_open(None).map(|saved| &saved.line);
        let is_saved = last_open.is_some() && last_open == program.current.line.as_ref();
        let words = program.session.leave().concat();
        let is_a_retry = program.current.retried_after.is_some();
        let notice = if is_a_retry { "The retry is saved" } else { "The game is saved" };
        assert_eq!(words.contains(notice), program.saves && is_saved);
    }

    fn start_again(&mut self, saves: bool, line: Option<GameLine>, program: &mut Program) {
        let command = line.as_ref().map_or("ultimate".into(), GameLine::to_string);
        *program = Program::start(self.folder, saves, &command, Start::Play);
        if let Some(line) = line.filter(|_| saves) {
            self.open(&line, program);
            program.set_aside.clear();
            if program.current.untouched.take_if(|it| *it == OpenedAs::AnotherGame).is_none() {
                self.reached.push("an old line on the command line");
            }
        }
        self.follow(program, false);
    }

    /// Rules 1 to 3, after a change on the screen. `starts_saving` says whether that change starts
    /// to save the round.
    fn follow(&mut self, program: &mut Program, starts_saving: bool) {
        let shown = program.session.game.line();
        program.current.line = shown.clone();
        program.current.opponent = program.session.game.settings.opponent;
        if !program.saves {
            return;
        }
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
        let rounds = program.set_aside.iter_mut().chain(&mut program.before_the_piece);
        for copy in rounds.flat_map(|round| &mut round.saved) {
            if Some(copy.id) == in_place_of {
                *copy = saved.clone();
            }
        }
        program.current.saved = Some(saved);
    }

    /// Pastes a line, perhaps in two pieces. The result must be that of the whole line.
    fn paste(&mut self, line: &GameLine, broken_at: Option<usize>, program: &mut Program) {
        self.give_up_a_tried_move(program);
        let text = line.labelled();
        let list = text.find("--moves").unwrap() + "--moves".len();
        let at = broken_at.map_or(text.len(), |back| text.len() - back % (text.len() - list));
        let (first, rest) = text.split_at(at);

        enter_all(&mut program.session, first);
        // A piece that stops just before a comma looks like a whole line, and is opened as one.
        if rest.starts_with(',') {
            self.open_and_take_back(&line_of(first), program);
        }
        enter_all(&mut program.session, rest);
        self.open(line, program);
        program.assert_screen_agrees();
    }

    fn open_and_take_back(&mut self, piece: &GameLine, program: &mut Program) {
        program.before_the_piece =
            [&program.set_aside[..], std::slice::from_ref(&program.current)].concat();
        let on_disk = self.open(piece, program);
        match (on_disk, program.current.saved.clone().filter(|_| program.saves)) {
            (None, Some(saved)) => {
                self.games.retain(|other| other.id != saved.id);
                self.reached.push("a piece that began a saved game");
            }
            (Some(earlier), Some(saved)) if saved.line != earlier && !saved.line.is_over() => {
                self.write(earlier, Some(saved.id), program);
                self.reached.push("a piece that continued a saved game");
            }
            _ => {}
        }
        program.set_aside = std::mem::take(&mut program.before_the_piece);
        self.put_back(program);
    }

    /// Rule 4 and the rules for pasted lines, for a whole line. Returns what the file of the line's
    /// game held before.
    fn open(&mut self, line: &GameLine, program: &mut Program) -> Option<GameLine> {
        let has_passed = |game: &GameLine| game.to_string().starts_with(&format!("{line},"));
        let is_repeated = |game: &GameLine| game.to_string() == line.to_string();
        let is_continued = |game: &GameLine| {
            let shared = game.moves.len();
            line.to_string().starts_with(&game.to_string())
                && (line.moves.len() - shared <= 1 || shared >= 10)
        };
        let is_its_game = |game: &&GameLine| has_passed(game) || is_continued(game);

        let on_the_board = program.current.clone();
        while let Some(opened_as) = program.current.untouched
            && (opened_as == OpenedAs::OldLine
                || program.current.is_remembered
                || program.hides_a_game_behind_a_finished_one()
                || !program.current.line.iter().any(|it| is_its_game(&it)))
        {
            self.put_back(program);
            self.reached.push(match (opened_as, program.current.results().len(), program.saves) {
                (OpenedAs::AnotherGame, ..) => "a paste after another game's line",
                (_, 0, _) => "a paste after an old line",
                (_, _, true) => "a paste after an old line, with a score",
                (_, _, false) => "a paste after an old line, with a score and no saving",
            });
        }

        // A line is compared with no retry of an unfinished game, on the board or in the folder.
        let is_a_retry = |game: &GameLine| game.retry.is_some_and(|it| !it.is_of_a_finished_game);
        let shown = program.current.line.clone().filter(|it| !is_a_retry(it));
        let games = self.games.iter().filter(|saved| !is_a_retry(&saved.line));

        let is_a_retry_that_fits = |game: &GameLine| is_a_retry(game) && is_its_game(&game);
        if program.current.line.iter().any(is_a_retry_that_fits) {
            self.reached.push("a line that fits a retry");
        } else if self.games.iter().any(|saved| is_a_retry_that_fits(&saved.line)) {
            self.reached.push("a line that fits a saved retry");
        }

        let unfinished = games.clone().map(|saved| &saved.line).filter(|it| !it.is_over());
        let own = shown.iter().chain(unfinished).find(is_its_game).cloned();
        let is_the_players = shown.iter().any(is_continued) && program.current.untouched.is_none();
        let finished = games.clone().map(|saved| &saved.line).filter(|it| it.is_over());
        let finished = finished.filter(|_| line.moves.len() >= 10 && !is_the_players);
        let longer = own.iter().chain(finished).find(|game| has_passed(game)).cloned();
        let said = said(&program.session);
        assert_eq!(said.contains(" the same moves "), longer.is_some(), "{said}");
        let current_id = program.current.id();
        let candidates = games.filter(|it| program.saves && is_continued(&it.line));
        let continued = (candidates.rev())
            .max_by_key(|saved| (Some(saved.id) == current_id, saved.line.moves.len()))
            .cloned();

        let scores = [&on_the_board, &program.current];
        let score = scores.into_iter().find(|round| round.opponent == line.opponent);
        let mut next = score.map(Round::next_round).unwrap_or_default();
        let waiting_game = score.and_then(|round| round.waiting_game.clone());
        let is_awaited = waiting_game.iter().any(is_continued);
        next.waiting_game = waiting_game.filter(|_| !(is_awaited && line.is_over()));
        next.is_remembered = !is_awaited
            && next.earlier_games.iter().any(|game| is_repeated(game) || has_passed(game));
        let has_a_score = !next.earlier_results.is_empty();
        if next.is_remembered && line.is_over() {
            self.reached.push("the last line of a remembered game");
        }

        let has_a_later_result = next.earlier_results != program.current.results();
        let is_the_current_game = shown.iter().any(is_continued)
            && !(shown.iter().any(GameLine::is_over) && has_a_later_result)
            && continued.as_ref().is_none_or(|saved| Some(saved.id) == current_id);

        if let Some(longer) = longer {
            self.reached.extend(has_a_score.then_some("an old line that keeps a score"));
            self.switch_to(Round { untouched: Some(OpenedAs::OldLine), ..next }, program);
            self.check_warning(line, &longer, &program.session);
            self.reached.extend((Some(&longer) != shown.as_ref()).then_some(
                match longer.is_over() {
                    true => "a line behind a finished saved game",
                    false => "a line behind a saved game",
                },
            ));
        } else if !is_the_current_game {
            let untouched = Some(OpenedAs::AnotherGame);
            let retry = continued.as_ref().and_then(|saved| saved.line.retry);
            self.reached.extend(retry.map(|_| "a line that goes on in a retry's file"));
            self.reached.extend(has_a_score.then_some("another game's line that keeps a score"));
            self.switch_to(Round { saved: continued, untouched, ..next }, program);
        } else if !shown.iter().any(is_repeated) {
            program.set_aside.clear();
            program.current.untouched = None;
            program.current.waiting_game = None;
        } else {
            return program.current.saved.clone().map(|saved| saved.line);
        }
        let on_disk = program.current.saved.clone().map(|saved| saved.line);
        self.follow(program, program.current.untouched != Some(OpenedAs::OldLine));
        // The computer may have answered the line.
        let now = program.current.line.as_ref().unwrap();
        assert!(now.starts_with(line) && now.moves.len() <= line.moves.len() + 1, "{now}");
        on_disk
    }

    /// The warning about an old `line` must say how far it is behind the player's `own` game, and
    /// name a command that opens that game.
    fn check_warning(&self, line: &GameLine, own: &GameLine, session: &Session) {
        let said = said(session);
        let behind = own.moves.len() - line.moves.len();
        assert!(said.contains(&format!(" the same moves and has {behind} more. ")), "{said}");
        let command = said.split("Type ").nth(1).unwrap().split(" for it").next().unwrap();
        assert_eq!(said.starts_with("A saved game"), command != "u", "{said}");
        let opened = match command.split_once(' ') {
            Some((_, number)) => {
                Some(self.games[number.parse::<usize>().unwrap() - 1].line.clone())
            }
            None if command == "resume" => self.last_open(None).map(|saved| saved.line.clone()),
            None => session.set_aside.last().and_then(OpenGame::line),
        };
        assert_eq!(opened.as_ref(), Some(own), "{said}");
    }

    /// Rules 5 and 6.
    fn resume(&mut self, number: Option<usize>, program: &mut Program) {
        self.give_up_a_tried_move(program);
        let wanted = match number {
            Some(number) => self.games.get(number - 1),
            None => self.last_open(program.current.id()),
        };
        enter_all(&mut program.session, &format!("resume {}", number.iter().join("")));
        let Some(wanted) = wanted.cloned() else { return };
        if program.current.untouched == Some(OpenedAs::OldLine) {
            self.put_back(program);
            self.reached.push("resume after an old line");
        }
        let line = Some(wanted.line.clone());
        if Some(wanted.id) != program.current.id() || line != program.current.line {
            let opponent = wanted.line.opponent;
            let retried_after = wanted.line.retry.map(|retry| retry.start);
            let was_unfinished = wanted.line.retry.is_some_and(|it| !it.is_of_a_finished_game);
            self.reached.extend(retried_after.map(|_| match was_unfinished {
                true => "a resumed retry of an unfinished game",
                false => "a resumed retry of a finished game",
            }));
            let round = Round { line, opponent, saved: Some(wanted), ..Round::default() };
            self.switch_to(Round { retried_after, was_unfinished, ..round }, program);
        }
    }

    fn switch_to(&mut self, round: Round, program: &mut Program) {
        program.set_aside.push(program.current.clone());
        self.replace_game(round, program);
    }

    fn put_back(&mut self, program: &mut Program) {
        let earlier = program.set_aside.pop().unwrap_or_default();
        self.replace_game(earlier, program);
    }

    fn replace_game(&mut self, round: Round, program: &mut Program) {
        self.mark_as_open(program);
        program.current = round;
        self.mark_as_open(program);
    }

    fn mark_as_open(&mut self, program: &Program) {
        self.last_open_order.extend(program.current.id().filter(|_| program.saves));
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

    /// The line of a message. The games to choose from are the one on the board, those that are set
    /// aside and the saved ones.
    fn line_for(&mut self, message: Message, program: &Program) -> Option<GameLine> {
        let Message { game, dropped, added } = message;
        let rounds = program.set_aside.iter().chain([&program.current]).rev();
        let saved = self.games.iter().map(|saved| &saved.line);
        let mut line = rounds.flat_map(|round| &round.line).chain(saved).nth(game)?.clone();
        line.moves.truncate(line.moves.len().saturating_sub(dropped).max(1));
        for _ in 0..added {
            let choice = self.any_move(Some(line.clone()));
            line.moves.extend(choice);
        }
        Some(line_of(&line.to_string()))
    }

    fn assert_folder_agrees(&self) {
        let found = self.files().iter().map(|file| fs::read_to_string(file).unwrap()).collect_vec();
        let expected = self.games.iter().map(|saved| format!("{}\n", saved.line)).collect_vec();
        assert_eq!(found, expected);
        for (file, saved) in self.files().iter().zip(&self.games) {
            let name = name_of(file);
            let number = name.split(['-', '.']).skip_while(|&part| part != "retry").nth(1);
            let retry = number.map(|number| Retry {
                start: number.parse::<usize>().unwrap() - 1,
                is_of_a_finished_game: name.contains("-postgame-retry-"),
            });
            assert_eq!(retry, saved.line.retry, "{name}");
        }
        let resumed = Program::start(self.folder, false, "ultimate", Start::Resume(None));
        assert_eq!(resumed.session.game.line(), self.last_open(None).map(|it| it.line.clone()));
    }
}

fn line_of(command: &str) -> GameLine {
    OpenGame::set_up(&Setup::read_command(command).unwrap()).unwrap().line().unwrap()
}

fn has_a_persons_move(line: &GameLine) -> bool {
    line.opponent.is_none() || line.opener == Player::X || line.moves.len() > 1
}

#[test]
fn two_programs_save_and_open_games_by_the_manuals_rules() {
    let situations = [
        "a line behind a saved game",
        "a line behind a finished saved game",
        "an old line on the command line",
        "a move in an old line",
        "resume after an old line",
        "a paste after an old line, with a score",
        "a paste after an old line, with a score and no saving",
        "a paste after another game's line",
        "an old line that keeps a score",
        "another game's line that keeps a score",
        "the last line of a remembered game",
        "a line that fits a retry",
        "a line that fits a saved retry",
        "a line that goes on in a retry's file",
        "a resumed retry of an unfinished game",
        "a resumed retry of a finished game",
        "leaving after one tried move",
        "a kill after one tried move",
        "a tried move that is given up",
        "a piece that began a saved game",
        "a piece that continued a saved game",
    ];
    let steps = prop::collection::vec((prop::bool::weighted(0.2), any_step()), 1..40);
    check_reaching(&situations, 90, (prop::bool::weighted(0.7), steps), |(saves, steps)| {
        let folder = tempfile::tempdir().unwrap();
        let mut model = Model {
            folder: folder.path(),
            games: Vec::new(),
            last_open_order: Vec::new(),
            next_id: 0,
            rng: Rng::new(Some(1)),
            reached: Vec::new(),
        };
        let start = |saves| Program::start(folder.path(), saves, "ultimate", Start::Play);
        let mut programs = [start(saves), start(true)];
        for (is_the_second, step) in steps {
            let program = &mut programs[usize::from(is_the_second)];
            model.take(&step, program);
            program.assert_screen_agrees();
            model.assert_folder_agrees();
        }
        model.reached
    });
}
