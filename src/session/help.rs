//! The help page. It fits in 80x24 and uses none of the fixed words that scripts search for.

use super::settings::GameKind;
use crate::view::HelpRow::{self, Heading, Paragraph, Term};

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

const ULTIMATE_COMMANDS: &[HelpRow] = &[
    Term("level 1", "play the computer, 1 (easy) to 9 (hard); human: two players"),
    Term("resume, games", "continue your last unfinished game; list the saved games"),
    Term("moves", "show this game as one line, to send to another player"),
];

const STRATEGY: &[HelpRow] = &[
    Heading("Strategy"),
    Paragraph("Avoid sending your opponent to a closed board: a free choice is strong."),
    Paragraph("Send them to a board where they have no mark yet, and so can threaten nothing."),
    Paragraph("The centre board lies on four lines, so with a free choice look there first."),
];

const TERMS: &[HelpRow] = &[
    Term("a threat", "one more move would win, so the other side has to block"),
    Term("a fork", "two threats at once: only one of them can be blocked"),
];

const DUEL_COMMANDS: &[HelpRow] = &[
    Term("h, why, review", "get a hint; see what follows; grade your moves and retry one"),
    Term("new, first o", "start the round again; start it with O (or X) going first"),
];

const PUZZLE_COMMANDS: &[HelpRow] = &[
    Term("clear 1 2", "empty that square"),
    Term("4 9 2", "three that add up to 15 fill the first row that is not full"),
    Term("123456789", "fill all nine squares; any three rows with 1-9 work too"),
    Term("h, new", "get a hint and its reason; start the round again"),
];

const FOR_ALL: &[HelpRow] = &[
    Term("u, r", "undo; redo. After a fresh start, u brings the old game back"),
    Term("show, ?, q", "say the position and the score; show this page; leave"),
];

/// Ultimate's page has no space for the full list of games.
const GAMES_IN_SHORT: HelpRow =
    Term("board", "play another game: board, classic, loshu or fifteen");

const GAMES: &[HelpRow] = &[
    Heading("Games"),
    Term("board", "tic-tac-toe on the big numbered board"),
    Term("ultimate", "nine boards in one: ten minutes, and real thought"),
    Term("classic", "tic-tac-toe by row and column, on a board of asterisks"),
    Term("loshu", "the magic-square puzzle; clues 3 gives three of its numbers"),
    Term("fifteen", "collect three numbers that add up to 15"),
    Term("computer", "play alone; or choose easy, medium, hard, perfect or human"),
];

/// The rules and moves of this game, then every command and the other games.
pub fn page(game: GameKind) -> Vec<HelpRow> {
    let (rules, how_to_move) = match game {
        GameKind::Board => (TIC_TAC_TOE, Term("1 to 9", "take that square (10 exits)")),
        GameKind::Ultimate => {
            (ULTIMATE, Term("3, or 5 3", "take square 3 of the given board, or of board 5"))
        }
        GameKind::Classic => (TIC_TAC_TOE, Term("2 3", "take row 2, column 3")),
        GameKind::LoShu => (LO_SHU, Term("1 2 9", "put a 9 in row 1, column 2")),
        GameKind::Fifteen => (FIFTEEN, Term("1 to 9", "take that number (10 exits)")),
    };
    let mut rows = vec![Heading("Rules"), Paragraph(rules)];
    match game {
        GameKind::Ultimate => rows.extend(STRATEGY),
        GameKind::LoShu => {}
        _ => rows.extend(TERMS),
    }
    rows.extend([Heading("Commands"), how_to_move]);
    rows.extend(if game.has_opponent() { DUEL_COMMANDS } else { PUZZLE_COMMANDS });
    if game == GameKind::Ultimate {
        rows.extend(ULTIMATE_COMMANDS);
    }
    rows.extend(FOR_ALL);
    rows.extend(if game == GameKind::Ultimate { &[GAMES_IN_SHORT] } else { GAMES });
    rows
}
