//! What can be proved of a position in Ultimate, and the move that shows it.

use super::bitboard::Bitboard;
use super::prover::{ANY_LENGTH, Answer, Prover};
use super::tree::Rated;
use crate::rules::Player;
use crate::search::Prospect;

/// A win this short is looked for first, so that a hard question about one move cannot hide it.
const SHORT_WIN: u8 = 9;

/// The least and the most that best play gives a player, as far as is proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub least: Prospect,
    pub most: Prospect,
}

impl Bounds {
    /// Nothing is proved.
    pub const OPEN: Self = Self { least: Prospect::Loss, most: Prospect::Win };

    /// The result is proved.
    pub fn exactly(prospect: Prospect) -> Self {
        Self { least: prospect, most: prospect }
    }

    /// The result, if it is proved.
    pub fn result(self) -> Option<Prospect> {
        (self.least == self.most).then_some(self.least)
    }

    /// The other player's.
    pub fn for_other_side(self) -> Self {
        Self { least: self.most.for_other_side(), most: self.least.for_other_side() }
    }
}

/// How many plies a proved win or loss takes, counting the next move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Length {
    Exactly(u8),
    AtMost(u8),
}

/// What has been proved for the player to move.
#[derive(Clone, Copy, Debug)]
pub struct Proof {
    pub bounds: Bounds,
    /// The best move that gives at least the lower bound, and is not known to lose if another is.
    pub best: Rated,
    pub length: Option<Length>,
}

/// An unfinished position, with its moves in the order to try them.
pub struct RootProver<'a> {
    pub position: Bitboard,
    pub moves: &'a [Rated],
    pub prover: &'a mut Prover,
}

impl RootProver<'_> {
    /// Asks of each side whether it can win, after a look at no more than `budget` positions.
    pub async fn prove(&mut self, budget: usize) -> Proof {
        let me = self.position.turn();
        let them = me.opponent();
        // A yes to one question saves the other, so the likelier winner is asked about first.
        let (likelier, other) = if self.moves[0].points >= 0.5 { (me, them) } else { (them, me) };
        let questions = [(me, SHORT_WIN), (likelier, ANY_LENGTH), (other, ANY_LENGTH)];

        let mut proof = Proof { bounds: Bounds::OPEN, best: self.moves[0], length: None };
        let limit = self.prover.positions_seen() + budget;
        for (attacker, plies) in questions {
            // A quarter of the budget is kept for the last question.
            let is_last = attacker == other && plies == ANY_LENGTH;
            self.prover.stop_at(if is_last { limit } else { limit - budget / 4 });
            match self.ask(attacker, plies).await {
                (Answer::Yes(plies), best) => {
                    let result = if attacker == me { Prospect::Win } else { Prospect::Loss };
                    let length = Some(Length::AtMost(plies));
                    return Proof { bounds: Bounds::exactly(result), best, length };
                }
                (answer, best) if attacker == them => {
                    proof.best = best;
                    if answer == Answer::No {
                        proof.bounds.least = Prospect::Tie;
                    }
                }
                (Answer::No, _) if plies == ANY_LENGTH => proof.bounds.most = Prospect::Tie,
                _ => {}
            }
        }
        proof
    }

    /// Finds the fastest win or the longest resistance, by asking for ever shorter wins.
    pub async fn shorten(&mut self, mut proof: Proof, budget: usize) -> Proof {
        let is_mine = proof.bounds.least == Prospect::Win;
        let turn = self.position.turn();
        let winner = if is_mine { turn } else { turn.opponent() };
        self.prover.stop_at(self.prover.positions_seen() + budget);
        while let Some(Length::AtMost(plies)) = proof.length {
            if plies <= 2 {
                proof.length = Some(Length::Exactly(plies));
                break;
            }
            let (answer, tried) = self.ask(winner, plies - 2).await;
            // The loser's best move is the one that holds out against the shorter win.
            if !is_mine || matches!(answer, Answer::Yes(_)) {
                proof.best = tried;
            }
            match answer {
                Answer::Yes(shorter) => proof.length = Some(Length::AtMost(shorter)),
                Answer::No => proof.length = Some(Length::Exactly(plies)),
                Answer::Unknown => break,
            }
        }
        proof
    }

    /// Whether `attacker` can force a win within `plies`, and the last move that was tried: the
    /// one that wins, the one that holds out, or the one that was too hard.
    async fn ask(&mut self, attacker: Player, plies: u8) -> (Answer, Rated) {
        let is_attacking = self.position.turn() == attacker;
        let mut longest = 0;
        for &rated in self.moves {
            let next = self.position.after(rated.place);
            match self.prover.can_win(next, attacker, plies - 1).await {
                Answer::Yes(length) if is_attacking => return (Answer::Yes(length + 1), rated),
                Answer::Yes(length) => longest = longest.max(length),
                Answer::No if is_attacking => {}
                answer => return (answer, rated),
            }
        }
        (if is_attacking { Answer::No } else { Answer::Yes(longest + 1) }, self.moves[0])
    }
}
