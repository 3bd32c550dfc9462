//! Pictures and the help page as plain text.

use std::io::{self, Write};

use itertools::Itertools;

use crate::play::{Accent, Face, HelpRow, Look, Picture, Tile};

/// Prints a small board between blank lines, then what a screen would show around it.
pub fn write_picture(picture: &Picture, out: &mut impl Write) -> io::Result<()> {
    let Look { ruled, lasting_labels, .. } = picture.look;
    let width = 1 + 2 * usize::from(ruled) + 2 * usize::from(lasting_labels);
    let between = if ruled { "|" } else { " " };
    let indent = picture.indent();
    let row = |heading: &str, cells: Vec<String>| {
        let cells = cells.iter().map(|cell| format!("{cell:^width$}")).join(between);
        format!("{heading:indent$}{cells}")
    };

    writeln!(out)?;
    if !picture.column_headings.is_empty() {
        let headings = picture.column_headings.iter().map(|heading| heading.text.clone());
        writeln!(out, "{}", row("", headings.collect()).replace('|', " ").trim_end())?;
    }
    for (index, tiles) in picture.tiles.chunks(picture.columns()).enumerate() {
        if ruled && index > 0 {
            let rule = vec!["-".repeat(width); tiles.len()].join("+");
            writeln!(out, "{:indent$}{rule}", "")?;
        }
        let heading = picture.row_headings.get(index).map_or("", |heading| &heading.text);
        let cells = tiles.iter().map(|tile| cell(tile, picture.look)).collect();
        writeln!(out, "{}", row(heading, cells).trim_end())?;
    }
    writeln!(out)?;
    picture.description.iter().chain(&picture.caption).try_for_each(|line| writeln!(out, "{line}"))
}

fn cell(tile: &Tile, look: Look) -> String {
    match (tile.face, tile.label) {
        (Face::Blank, None) => String::new(),
        (Face::Blank, Some(label)) => label.to_string(),
        (Face::Symbol(symbol), _) => symbol.to_string(),
        (Face::Mark(player), Some(label)) if look.lasting_labels => format!("{label} {player}"),
        (Face::Mark(player), _) => player.to_string(),
        (Face::Number(number), _) if tile.accent == Some(Accent::Clue) => format!("[{number}]"),
        (Face::Number(number), _) => number.to_string(),
    }
}

/// Prints the help in two columns.
pub fn write_help(rows: &[HelpRow], out: &mut impl Write) -> io::Result<()> {
    rows.iter().try_for_each(|row| match row {
        ("", paragraph) => writeln!(out, "{}", paragraph.replace(". ", ".\n")),
        (line, meaning) => writeln!(out, "{line:15}{meaning}"),
    })
}
