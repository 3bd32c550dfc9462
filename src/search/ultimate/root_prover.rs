//! Proves as much as it can about one position in Ultimate, and chooses the best move there. That
//! position is the root of the search.

use std::cmp::Reverse;

use super::bitboard::Bitboard;
use super::chances::{Bounds, Chances};
use super::known::{ANY_LENGTH, Answer, Proofs};
use super::prover::Prover;
use super::tree::Rated;
use crate::rules::{Move, Player};
use crate::search::Prospect;

/// A win within this many plies is looked for first. Otherwise a hard question about a longer win
/// could use up the budget, and the short win would be missed.
const SHORT_WIN: u8 = 9;
/// If an answer is known but its move is not, the prover may visit this many positions to find the
/// move again.
const TO_PROVE_AGAIN: usize = 300_000;

/// How many plies a proved win or loss takes, counting the next move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Length {
    Exactly(u8),
    AtMost(u8),
}

/// The best move that was found, and what is known about the position for the player to move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Finding {
    pub best: Move,
    /// The best move is proved to give at least the lower bound. No move gives more than the upper
    /// bound.
    pub chances: Chances,
    pub length: Option<Length>,
}

impl Finding {
    /// The tree search's choice, with nothing proved.
    pub fn unproved(best: Rated) -> Self {
        let chances = Chances { bounds: Bounds::OPEN, points: best.points };
        Self { best: best.place.to_move(), chances, length: None }
    }

    /// Chooses the best move from what is proved: the fastest win, the slowest loss, or else the
    /// first of the `moves` with the best proved result. It never chooses a move that is proved to
    /// lose while another may not.
    pub fn new(position: Bitboard, moves: &[Rated], proofs: &Proofs) -> Self {
        let me = position.turn();
        let bounds_after = |rated: &Rated| proofs.bounds(&position.after(rated.place), me);
        let known_after =
            |rated: &Rated, winner| proofs.known(&position.after(rated.place), winner);
        // Of equal moves `max_by_key` takes the last. `rev` makes that the one which the tree
        // search ranked first.
        let best = moves.iter().rev().max_by_key(|rated| {
            let speed = known_after(rated, me).wins_within().map(Reverse);
            let theirs = known_after(rated, me.opponent());
            let resistance = theirs.wins_within().map(|plies| (plies, theirs.needs));
            let may_hold_out = resistance.is_none();
            (bounds_after(rated).least, speed, may_hold_out, resistance)
        });
        let best = best.expect("the game is not over");

        let most =
            moves.iter().map(|rated| bounds_after(rated).most).fold(Prospect::Loss, Ord::max);
        let most = most.min(proofs.bounds(&position, me).most);
        let bounds = Bounds { least: bounds_after(best).least, most };
        let length = bounds.winner(me).and_then(|winner| {
            // A position can be recorded as lost without a record for each of its moves.
            let plies = 1 + known_after(best, winner).wins_within()?;
            // The winner moves on every second ply, so a faster win would be two plies shorter.
            Some(match proofs.known(&position, winner).answer(plies.saturating_sub(2)) {
                Answer::No => Length::Exactly(plies),
                _ => Length::AtMost(plies),
            })
        });
        Self {
            best: best.place.to_move(),
            chances: Chances { bounds, points: best.points },
            length,
        }
    }
}

/// An unfinished position, with its moves in the order to try them.
pub struct RootProver<'a> {
    pub position: Bitboard,
    pub moves: &'a [Rated],
    pub prover: &'a mut Prover,
}

impl RootProver<'_> {
    /// The best move and the result, by what is proved so far.
    pub fn finding(&self) -> Finding {
        Finding::new(self.position, self.moves, &self.prover.proofs)
    }

    /// Asks for each side whether it can force a win. Both questions together may visit about
    /// `budget` positions.
    pub async fn prove(&mut self, budget: usize) {
        let me = self.position.turn();
        let start = self.prover.positions_seen();
        // A yes for one side answers both questions, so the likelier winner is asked about first.
        let is_ahead = match self.prover.proofs.bounds(&self.position, me).result() {
            Some(result) => result == Prospect::Win,
            None => self.moves[0].points >= 0.5,
        };
        let likelier = if is_ahead { me } else { me.opponent() };
        // A quarter of the budget is reserved for the second question.
        for (attacker, share) in [(likelier, budget - budget / 4), (likelier.opponent(), budget)] {
            if let Answer::Yes(_) = self.ask(attacker, start + share).await {
                return;
            }
        }
    }

    /// Finds the fastest win or the slowest loss, by asking for shorter and shorter wins.
    pub async fn shorten(&mut self, budget: usize) {
        let Some(winner) = self.finding().chances.bounds.winner(self.position.turn()) else {
            return;
        };
        let limit = self.prover.positions_seen() + budget;
        let known = self.prover.proofs.known(&self.position, winner);
        if known.needs <= SHORT_WIN && known.wins_within().is_none_or(|it| it > SHORT_WIN + 2) {
            self.prover.can_win(self.position, winner, SHORT_WIN, limit).await;
        }
        // It asks even if the exact length is known, because that finds the loser's slowest
        // defence.
        while let Some(Length::Exactly(plies) | Length::AtMost(plies)) = self.finding().length
            && plies > 2
        {
            match self.prover.can_win(self.position, winner, plies - 2, limit).await {
                Answer::Yes(_) => {}
                Answer::No | Answer::Unknown => break,
            }
        }
    }

    /// Whether `attacker` can force a win. It also finds the move that shows the answer.
    async fn ask(&mut self, attacker: Player, mut limit: usize) -> Answer {
        let known = self.prover.proofs.answer(&self.position, attacker);
        let plies = if let Answer::Yes(plies) = known { plies } else { ANY_LENGTH };
        // Many moves may avoid the loss, and the prover would pick the one that is easiest to
        // prove. So the defender tries its moves in the tree search's order, to get the one that
        // looks best.
        if attacker != self.position.turn() {
            for rated in self.moves {
                let next = self.position.after(rated.place);
                match self.prover.can_win(next, attacker, plies - 1, limit).await {
                    Answer::Yes(_) => {}
                    Answer::No | Answer::Unknown => break,
                }
            }
        }
        if known != Answer::Unknown {
            limit = self.prover.positions_seen() + TO_PROVE_AGAIN;
        }
        self.prover.can_win(self.position, attacker, plies, limit).await
    }
}
