//! The help page. It fits in 80x24 and uses none of the fixed words that scripts search for.

use super::settings::GameKind;

/// A line to type and what it does. With nothing to type, the row is a paragraph or a gap.
pub type HelpRow = (&'static str, &'static str);

const GAP: HelpRow = ("", "");

const COMMANDS: &[HelpRow] = &[
    ("u, undo", "take back a move, even the last of a round"),
    ("r, redo", "make that move again"),
    ("h, hint", "show a best move and the reason for it"),
    ("y, n", "after a round: start another, or exit"),
    ("?, help", "show this page"),
    ("q, quit, exit", "leave the program"),
    GAP,
    ("board", "tic-tac-toe on the big numbered board"),
    ("classic", "tic-tac-toe by row and column, on a board of asterisks"),
    ("loshu", "the magic-square puzzle"),
    ("fifteen", "collect three numbers that add up to 15"),
    ("vs LEVEL", "easy, medium or perfect for the computer; human for two people"),
    ("clues N", "the puzzle, with 0 to 8 numbers given"),
];

/// The rules and moves of this game, then every command and the other games.
pub fn page(game: GameKind) -> Vec<HelpRow> {
    const TIC_TAC_TOE: &str = "X and O take turns to mark a square. The first with three in a \
        row, column or diagonal is the winner. A full board with no such line is drawn.";
    const FIFTEEN: &str = "X and O take turns to pick a number from 1 to 9. The first to hold \
        any three that add up to 15 is the winner. Each number can be picked once.";
    const LO_SHU: &str = "Place each number from 1 to 9 once, so that all three rows, all three \
        columns and both diagonals add up to 15.";

    let (rules, moves): (_, &[HelpRow]) = match game {
        GameKind::Board => (TIC_TAC_TOE, &[("1 to 9", "take that square (10 exits)")]),
        GameKind::Classic => (TIC_TAC_TOE, &[("2 3", "take row 2, column 3, on one line or two")]),
        GameKind::Fifteen => (FIFTEEN, &[("1 to 9", "take that number (10 exits)")]),
        GameKind::LoShu => (
            LO_SHU,
            &[
                ("1 2 9", "put a 9 in row 1, column 2"),
                ("clear 1 2", "empty that square"),
                ("123456789", "fill all nine squares, row by row"),
            ],
        ),
    };
    [&[("", rules), GAP], moves, COMMANDS].concat()
}
