//! The pictures under `docs/`. `make screenshots` rewrites them, and otherwise they are compared.

use std::path::Path;
use std::{env, fs};

use vt100::Screen;

use crate::svg;
use crate::ultimate::{OPENING, WHOLE_GAME};
use crate::window::Window;

/// The file's name, the arguments, the lines to type and a text that only the last frame shows.
const PICTURES: [(&str, &str, &str, &str); 10] = [
    ("board", "", "5;1;9", "X takes 9."),
    ("board-won", "", "5;2;1;3;9", "X wins!"),
    ("hint", "", "1;5;9;3;h", "Hint:"),
    ("review", "", "1;4;2;5;9;7;3;review", "REVIEW"),
    ("classic", "classic", "2 2;1 1;3 1", "takes row 3, column 1."),
    ("fifteen", "fifteen", "5;4;2", "X takes 2."),
    ("fifteen-won", "fifteen", "5;1;2;3;8", "X wins!"),
    ("loshu-success", "loshu", "4 9 2 3 5 7 8 1 6", "This is a Lo Shu square!"),
    ("loshu-failure", "loshu", "1 2 3 4 5 6 7 8 9", "Not a Lo Shu square"),
    ("loshu-all-ones", "loshu", "1 1 1 1 1 1 1 1 1", "1 is already used"),
];

/// Each line of the moving picture, and the message that answers it.
const GAME: [(&str, &str); 8] = [
    ("1", "X takes 1."),
    ("5", "O takes 5."),
    ("9", "X takes 9."),
    ("3", "O takes 3."),
    ("h", "Hint:"),
    ("7", "X takes 7."),
    ("8", "O takes 8."),
    ("4", "X wins!"),
];

#[test]
fn the_screenshots_are_up_to_date() {
    for (name, args, lines, text) in PICTURES {
        let mut window = Window::game(args, (80, 24));
        window.enter(lines, text);
        check(name, &[window.screen().clone()]);
    }
    let mut window = Window::game(OPENING, (80, 24));
    window.send("3");
    window.wait_for_prompt("3");
    check("ultimate", &[window.screen().clone()]);
}

#[test]
fn the_screenshots_of_ultimates_coach_are_up_to_date() {
    let mut window = Window::game(WHOLE_GAME, (80, 24));
    for (name, line, text) in
        [("ultimate-review", "review", "Who is ahead"), ("why", "why", "With best play")]
    {
        window.enter(line, text);
        check(name, &[window.screen().clone()]);
    }
}

#[test]
fn the_moving_picture_is_up_to_date() {
    let mut window = Window::game("", (80, 24));
    let screens = GAME.map(|(line, answer)| {
        window.enter(line, answer);
        window.screen().clone()
    });
    check("game", &screens);
}

fn check(name: &str, screens: &[Screen]) {
    let picture = svg::render(screens);
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("docs/pictures/{name}.svg"));
    if env::var_os("UPDATE_SCREENSHOTS").is_some() {
        fs::write(&path, &picture).unwrap();
    }
    let saved = fs::read_to_string(&path).unwrap_or_default();
    assert!(saved == picture, "{name}.svg is out of date: run `make screenshots`");
}
