//! The public rules, checked by counting every game and every arrangement.

use std::collections::HashMap;

use itertools::Itertools;
use tictactoe::rules::{
    Board, Cell, FillError, Game, Line, LoShuSquare, MoveError, Occupied, Outcome, Player, Square,
    check_for_win,
};

/// Calls `visit` on the game and on everything that can follow it.
fn walk(game: Game, visit: &mut impl FnMut(&Game)) {
    visit(&game);
    for square in Square::all() {
        let mut next = game;
        match next.play(square) {
            Ok(()) => walk(next, visit),
            Err(_) => assert_eq!(next, game, "a refused move changes nothing"),
        }
    }
}

fn played(numbers: &[u8]) -> Game {
    let mut game = Game::new(Player::X);
    for &number in numbers {
        game.play(Square::numbered(number).unwrap()).unwrap();
    }
    game
}

#[test]
fn the_game_tree_has_the_known_counts_whoever_opens() {
    for opener in [Player::X, Player::O] {
        let mut endings = Vec::new();
        let mut positions = HashMap::new();
        walk(Game::new(opener), &mut |game| {
            endings.extend(game.outcome());
            positions.insert(*game.board(), game.outcome());
        });

        assert_eq!(endings.len(), 255_168);
        let counts = endings.into_iter().counts();
        assert_eq!(counts[&Outcome::Won(opener)], 131_184);
        assert_eq!(counts[&Outcome::Won(opener.opponent())], 77_904);
        assert_eq!(counts[&Outcome::Tie], 46_080);
        assert_eq!(positions.len(), 5_478);
        assert_eq!(positions.values().flatten().count(), 958);
    }
}

#[test]
fn check_for_win_agrees_with_geometry_on_all_19683_boards() {
    let cells = [Cell::Empty, Cell::Taken(Player::X), Cell::Taken(Player::O)];
    let in_line = |[a, b, c]: &[Square; 3]| {
        a.row() + c.row() == 2 * b.row() && a.column() + c.column() == 2 * b.column()
    };
    for cells in itertools::repeat_n(cells, 9).multi_cartesian_product() {
        let board: Board = [0, 3, 6].map(|start| [0, 1, 2].map(|step| cells[start + step]));
        let lines_of = |player| {
            let held = Square::all().filter(|s| board[s.row()][s.column()] == Cell::Taken(player));
            held.array_combinations().filter(in_line).collect_vec()
        };
        match check_for_win(&board) {
            Some(win) => {
                let found = win.lines.into_iter().map(Line::squares).sorted().collect_vec();
                assert!(!found.is_empty());
                assert_eq!(found, lines_of(win.winner));
            }
            None => assert!(lines_of(Player::X).is_empty() && lines_of(Player::O).is_empty()),
        }
    }
}

#[test]
fn a_line_made_on_the_last_square_is_a_win() {
    assert_eq!(played(&[1, 2, 3, 4, 5, 7, 8, 6, 9]).outcome(), Some(Outcome::Won(Player::X)));
}

#[test]
fn a_refused_move_names_its_cause() {
    let five = Square::numbered(5).unwrap();
    let occupied = played(&[5]).play(five).unwrap_err();
    assert_eq!(occupied, MoveError::Occupied(Occupied(five)));
    assert_eq!(occupied.to_string(), "square 5 is occupied");
    assert_eq!(played(&[1, 7, 2, 8, 3]).play(five), Err(MoveError::GameOver));
}

#[test]
fn no_square_is_off_the_board() {
    let numbered = (0..=u8::MAX).filter_map(Square::numbered);
    let placed = (0..5).cartesian_product(0..5).filter_map(|(row, col)| Square::at(row, col));
    itertools::assert_equal(numbered, Square::all());
    itertools::assert_equal(placed, Square::all());
    itertools::assert_equal(Square::all().map(Square::number), 1..=9);
}

/// Fills a square in reading order, and leaves a position empty for a 0.
fn filled(numbers: &[u8]) -> Result<LoShuSquare, FillError> {
    let mut square = LoShuSquare::new();
    for (index, &number) in numbers.iter().enumerate().filter(|&(_, &number)| number != 0) {
        square.fill(index / LoShuSquare::SIZE, index % LoShuSquare::SIZE, number)?;
    }
    Ok(square)
}

#[test]
fn exactly_8_of_the_362880_arrangements_are_lo_shu() {
    let verdicts = (1..=9).permutations(9).counts_by(|all| filled(&all).unwrap().is_lo_shu());
    assert_eq!((verdicts[&true], verdicts[&false]), (8, 362_872));
}

#[test]
fn no_part_of_a_solution_is_lo_shu() {
    let solution = [4, 9, 2, 3, 5, 7, 8, 1, 6];
    for placed in solution.into_iter().powerset() {
        let part = solution.map(|number| if placed.contains(&number) { number } else { 0 });
        assert_eq!(filled(&part).unwrap().is_lo_shu(), placed.len() == 9, "{part:?}");
    }
}

#[test]
fn nine_equal_numbers_are_refused_as_repeats() {
    for number in [1, 5] {
        assert_eq!(filled(&[number; 9]), Err(FillError::AlreadyUsed { number, row: 0, col: 0 }));
    }
}

#[test]
fn a_refused_fill_changes_nothing() {
    let mut square = filled(&[4, 9]).unwrap();
    assert_eq!(square.fill(3, 0, 1), Err(FillError::OffGrid { row: 3, col: 0 }));
    assert_eq!(square.fill(0, 3, 1), Err(FillError::OffGrid { row: 0, col: 3 }));
    assert_eq!(square.fill(0, 0, 0), Err(FillError::OutOfRange(0)));
    assert_eq!(square.fill(0, 0, 10), Err(FillError::OutOfRange(10)));
    assert_eq!(square.fill(0, 0, 9), Err(FillError::AlreadyUsed { number: 9, row: 0, col: 1 }));
    assert_eq!(square.to_string(), "4 9 0\n0 0 0\n0 0 0");
}

#[test]
fn every_error_and_line_has_its_words() {
    let mut square = filled(&[4, 9]).unwrap();
    let errors = [(3, 0, 1), (0, 0, 10), (2, 2, 9)].map(|(row, col, n)| square.fill(row, col, n));
    assert_eq!(
        errors.map(|error| error.unwrap_err().to_string()),
        ["(3, 0) is off the grid", "10 is not between 1 and 9", "9 stands at (0, 1)"]
    );
    assert_eq!(MoveError::GameOver.to_string(), "the game is over");
    assert_eq!(format!("{:>2}{}", Player::X, Player::O), " XO");

    let rows = [Line::TopRow, Line::MiddleRow, Line::BottomRow];
    let columns = [Line::LeftColumn, Line::MiddleColumn, Line::RightColumn];
    for (number, row, column) in itertools::izip!(1.., rows, columns) {
        assert_eq!(format!("{row}, {column}"), format!("row {number}, column {number}"));
    }
    assert_eq!(Line::FallingDiagonal.to_string(), "the falling diagonal");
    assert_eq!(Line::RisingDiagonal.to_string(), "the rising diagonal");
}

#[test]
fn fill_replaces_a_number_and_frees_it() {
    let mut square = filled(&[4]).unwrap();
    for (row, col, number) in [(0, 0, 4), (0, 0, 2), (2, 1, 4)] {
        square.fill(row, col, number).unwrap();
    }
    assert_eq!(square.to_string(), "2 0 0\n0 0 0\n0 4 0");
}
