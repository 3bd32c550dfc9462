//! What a player can expect from a position in Ultimate: what is proved, and what is estimated.

use crate::rules::Player;
use crate::search::Prospect;

/// What is proved about a player's result with best play: it is at `least` one result, and at
/// `most` another.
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

    /// Who is proved to win, if these are the bounds of `player`.
    pub fn winner(self, player: Player) -> Option<Player> {
        match self.result()? {
            Prospect::Win => Some(player),
            Prospect::Loss => Some(player.opponent()),
            Prospect::Tie => None,
        }
    }

    /// The other player's bounds.
    pub fn for_other_side(self) -> Self {
        Self { least: self.most.for_other_side(), most: self.least.for_other_side() }
    }
}

/// What is proved for a player, and what the tree search expects.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chances {
    pub bounds: Bounds,
    /// The expected points: 1 for a win, a half for a tie and 0 for a loss.
    pub points: f32,
}

impl Chances {
    /// The expected points as a percentage that agrees with the bounds. Only a proof gives 0 or
    /// 100.
    pub fn percent(self) -> u8 {
        let Bounds { least, most } = self.bounds;
        let percent = (100.0 * self.points.clamp(least.points(), most.points())).round() as u8;
        if least == most { percent } else { percent.clamp(1, 99) }
    }

    /// The chances of X. `player` says whose chances these are now.
    pub fn for_x(self, player: Player) -> Self {
        match player {
            Player::X => self,
            Player::O => Self { bounds: self.bounds.for_other_side(), points: 1.0 - self.points },
        }
    }
}
