//! How the puzzle looks.

use itertools::Itertools;

use super::Puzzle;
use crate::play::picture::{Accent, Face, Look, Picture, Sum, Tile};
use crate::play::reply::Tone;
use crate::play::view::{Prompt, View, keys};
use crate::rules::MAGIC_SUM;
use crate::rules::{Line, LoShuSquare, Square};

impl Puzzle {
    /// The puzzle as it stands, with the square of a hint picked out.
    pub fn view(&self, hint: Option<Square>) -> View {
        let results = [Tone::Good.says("solved"), Tone::Neutral.says("missed")];
        View {
            title: "LO SHU",
            subtitle: (self.clue_count > 0).then(|| format!("clues: {}, in [ ]", self.clue_count)),
            picture: self.picture(hint),
            tally: results.into_iter().zip(self.score()).collect(),
            keys: keys(("1 2 9", "row, col, number"), "q"),
            prompt: self.prompt(),
        }
    }

    fn prompt(&self) -> Prompt {
        if self.is_over() {
            return Prompt::play_again();
        }
        let (long, short) = ("Row, column and number: ".into(), "Row col number: ".into());
        Prompt { long, short, tone: Tone::Neutral }
    }

    fn picture(&self, hint: Option<Square>) -> Picture {
        let (grid, clues) = (self.history.now(), self.history.start());
        let filled = if grid.is_lo_shu() { Tone::Good } else { Tone::Neutral };
        let tiles = Square::all().map(|square| Tile {
            square: Some(square),
            label: None,
            face: grid.number_on(square).map_or(Face::Symbol('.'), Face::Number),
            tone: grid.number_on(square).map_or(Tone::Quiet, |_| filled),
            accent: match clues.number_on(square) {
                Some(_) => Some(Accent::Clue),
                None => (hint == Some(square)).then_some(Accent::Hint),
            },
        });
        let unused = if self.is_over() { "none".into() } else { grid.unused().join(" ") };
        let sums = sums(&grid).collect_vec();
        Picture {
            description: describe_sums(&sums),
            sums,
            caption: Some(format!("Unused: {unused}")),
            ..Picture::new(Look::Magic, tiles.collect()).with_numbered_edges()
        }
    }
}

/// The running totals of the rows, then the columns, then the diagonals.
pub fn sums(grid: &LoShuSquare) -> impl Iterator<Item = Sum> {
    Line::all().map(|line| {
        let total = grid.numbers_along(line).sum();
        let full = grid.numbers_along(line).count() == LoShuSquare::SIZE;
        Sum { line, total, right: full.then_some(total == MAGIC_SUM) }
    })
}

fn describe_sums(sums: &[Sum]) -> Vec<String> {
    let describe = |sum: &Sum| match sum.right {
        None => sum.total.to_string(),
        Some(true) => format!("{} (right)", sum.total),
        Some(false) => format!("{} (wrong)", sum.total),
    };
    let totals = sums.iter().map(describe).collect_vec();
    let headings = ["Row sums", "Column sums", "Diagonal sums, falling and rising"];
    let groups = headings.iter().zip(totals.chunks(LoShuSquare::SIZE));
    groups.map(|(heading, totals)| format!("{heading}: {}", totals.join(", "))).collect()
}
