//! The help page. It fits in 80x24 and uses none of the fixed words that scripts search for.

use super::settings::GameKind;
use super::view::HelpRow;

const TIC_TAC_TOE: &str = "X and O take turns to mark a square. The first with three in a row, \
    column or diagonal is the winner. A full board with no such line is a tie.";
const ULTIMATE: &str = "Each big square holds a small board, and both are numbered 1 to 9. The \
    square that you take sends your opponent to the board of that number. Three in a line claim a \
    board, and three boards in a line win the game. A claimed or full board is closed, and whoever \
    is sent there may choose any open one.";
const FIFTEEN: &str = "X and O take turns to pick a number from 1 to 9. The first to hold any \
    three that add up to 15 is the winner. If nobody does, the game is a tie.";
const LO_SHU: &str = "Place each number from 1 to 9 once, so that all three rows, all three \
    columns and both diagonals add up to 15.";

const TERMS: &[HelpRow] = &[
    ("a threat", "one more move would win, so the other side has to block"),
    ("a fork", "two threats at once: only one of them can be blocked"),
];

const DUEL_COMMANDS: &[HelpRow] = &[
    ("h, review", "get a hint and its reason; go through the moves so far"),
    ("new, first o", "start the round again; the same with O, or X, to open"),
];

const PUZZLE_COMMANDS: &[HelpRow] = &[
    ("1 2 9", "put a 9 in row 1, column 2"),
    ("clear 1 2", "empty that square"),
    ("123456789", "fill all nine squares; three rows of three work too"),
    ("h, new", "get a hint and its reason; start the round again"),
];

const FOR_ALL: &[HelpRow] = &[
    ("u, r", "undo; redo. After a fresh start, u brings the old game back"),
    ("show, ?, q", "say the position and the score; show this page; leave"),
    ("Games", ""),
    ("board", "tic-tac-toe on the big numbered board"),
    ("ultimate", "nine boards in one: ten minutes, and real thought"),
    ("classic", "tic-tac-toe by row and column, on a board of asterisks"),
    ("loshu", "the magic-square puzzle; clues 3 gives three of its numbers"),
    ("fifteen", "collect three numbers that add up to 15"),
    ("computer", "play alone; or choose easy, medium, hard, perfect or human"),
];

/// The rules and moves of this game, then every command and the other games.
pub fn page(game: GameKind) -> Vec<HelpRow> {
    let duel = |for_move| [&[for_move], DUEL_COMMANDS].concat();
    let (rules, terms, commands) = match game {
        GameKind::Board => (TIC_TAC_TOE, TERMS, duel(("1 to 9", "take that square (10 exits)"))),
        GameKind::Classic => (TIC_TAC_TOE, TERMS, duel(("2 3", "take row 2, column 3"))),
        GameKind::Fifteen => (FIFTEEN, TERMS, duel(("1 to 9", "take that number (10 exits)"))),
        GameKind::Ultimate => (
            ULTIMATE,
            &[][..],
            duel(("3, or 5 3", "take square 3 of the given board, or of board 5")),
        ),
        GameKind::LoShu => (LO_SHU, &[][..], PUZZLE_COMMANDS.into()),
    };
    [&[("Rules", ""), ("", rules)], terms, &[("Commands", "")], &commands, FOR_ALL].concat()
}
