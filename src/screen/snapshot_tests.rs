//! Whole screens as text: in each character set, and in windows that are crowded, tiny or large.
//!
//! They are compared with `snapshots.txt`. `make screenshots` rewrites that file, so read what has
//! changed in it before you commit.

use std::{env, fs};

use itertools::Itertools;

use super::app::App;
use super::paint::Painter;
use super::paint::theme::{Charset, Theme};
use super::tests::{handle, typed};
use crate::session::GameKind::{self, Board, Classic, Fifteen, LoShu, Ultimate};
use crate::testing::played;
use crate::view::Size;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/screen/snapshots.txt");

/// What a screen shows, its game, the keys and the window. In the keys, `;` stands for Enter.
type Case = (&'static str, GameKind, &'static str, (u16, u16));

/// Between them, these use every character that is not ASCII.
const IN_EACH_CHARSET: [Case; 3] = [
    ("big marks and a typed letter", Board, "1;5;é", (36, 21)),
    ("sums that are right and wrong", LoShu, "492357861;", (36, 13)),
    ("the latest move and a move in the prompt", Ultimate, "55;53;7", (48, 25)),
];

const IN_UNICODE: [Case; 15] = [
    ("a hint that goes into the panel", Ultimate, "55;53;37;h;", (80, 18)),
    ("a hint that pushes the extra commands out", Board, "1;5;9;h;", (80, 18)),
    ("a result and a refusal in a low panel", Classic, "11;21;12;22;13;x;", (80, 20)),
    ("a review in a low panel", Board, "1;4;2;5;9;7;3;review;", (80, 19)),
    ("a review with no panel", Board, "1;4;2;5;9;7;3;review;", (40, 14)),
    ("a hint in a tiny window", Board, "1;5;9;h;", (30, 10)),
    ("a line that is longer than its window", Fifteen, "5;4;one two three four five six", (30, 10)),
    ("half a move in a tiny window", Classic, "22;1;", (30, 10)),
    ("small boards with no lines", Ultimate, "12;21;13;31;11;", (30, 14)),
    ("a window that is too small", Ultimate, "", (20, 5)),
    ("a line to copy in a narrow window", Ultimate, "55;53;moves;", (30, 14)),
    ("the help in a small window", Board, "?;", (40, 12)),
    ("every small digit", LoShu, "492357816;", (36, 22)),
    ("every large digit", LoShu, "492357816;", (80, 24)),
    ("digits at twice their size", LoShu, "114;129;225;", (60, 38)),
];

#[test]
fn whole_screens_match_their_snapshots() {
    let charsets = [Charset::Unicode, Charset::Blocks, Charset::Lines, Charset::Ascii];
    let cases = IN_EACH_CHARSET.into_iter().cartesian_product(charsets);
    let cases = cases.chain(IN_UNICODE.map(|case| (case, Charset::Unicode)));
    let screens = cases.map(|(case, charset)| snapshot(case, charset)).collect_vec();
    if env::var_os("UPDATE_SCREENSHOTS").is_some() {
        fs::write(FILE, screens.join("\n")).unwrap();
    }

    let saved = fs::read_to_string(FILE).unwrap().lines().join("\n");
    for (now, before) in screens.iter().zip_eq(saved.split("\n\n")) {
        assert!(now.trim_end() == before, "this screen:\n{before}\nhas become:\n{now}");
    }
}

/// A heading and the window's rows. After each row come the texts that it has in reverse video.
fn snapshot((label, game, keys, (columns, rows)): Case, charset: Charset) -> String {
    let mut session = played(game, "");
    let mut app = App::new(&mut session, Size::reported(columns, rows));
    handle(&mut app, typed(&keys.replace(';', "\r")));
    // This emulator has no margin, because a line to copy must wrap at the edge of the window.
    let mut terminal = vt100::Parser::new(rows.try_into().unwrap(), columns.try_into().unwrap(), 0);
    terminal.process(Painter::new(Theme { colour: true, charset }).paint(app.scene()).as_bytes());

    let mut text = format!("{game:?} at {columns}x{rows} in {charset:?}: {label}\n");
    for y in 0..rows {
        let cells = (0..columns).map(|x| terminal.screen().cell(y, x).unwrap());
        let mut row = String::new();
        let mut reversed = String::new();
        for (is_reversed, run) in &cells.chunk_by(|cell| cell.inverse()) {
            let run = run.map(|cell| format!("{:1}", cell.contents())).join("");
            row += &run;
            if is_reversed {
                reversed += &format!(" [{run}]");
            }
        }
        text += &format!(":{row}:{reversed}\n");
    }
    text
}
