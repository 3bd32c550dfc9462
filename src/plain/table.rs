//! Pictures and pages as plain text.

use std::io::{self, Write};

use itertools::{Itertools, chain};

use super::{Detail, write_remarks};
use crate::chart::{self, Shape};
use crate::view::{Accent, Face, HelpRow, Key, Look, Page, Picture, Tile};

const CHART: Shape = Shape { width: 80, rows_per_side: 3 };

/// Prints a board between blank lines, then what a screen would show around it.
pub fn write_picture(picture: &Picture, detail: Detail, out: &mut impl Write) -> io::Result<()> {
    if detail == Detail::Drawings {
        writeln!(out)?;
        match picture.look.holds_boards {
            true => write_boards(picture, out)?,
            false => write_tiles(picture, out)?,
        }
        writeln!(out)?;
    }
    picture.description.iter().try_for_each(|line| writeln!(out, "{line}"))?;
    write_remarks(&picture.caption, out)
}

/// Prints the help in two columns, and the other pages a sentence to a line.
pub fn write_page(page: &Page, detail: Detail, out: &mut impl Write) -> io::Result<()> {
    match page {
        Page::Help(rows) => rows.iter().try_for_each(|row| match row {
            HelpRow::Paragraph(paragraph) => writeln!(out, "{}", paragraph.replace(". ", ".\n")),
            HelpRow::Heading(heading) => writeln!(out, "\n{heading}:"),
            HelpRow::Term(line, meaning) => writeln!(out, "{line:15}{meaning}"),
        }),
        Page::Summary(lines) => lines.iter().try_for_each(|line| writeln!(out, "{line}")),
        Page::Command(line) => writeln!(out, "{line}"),
        Page::Review(review) => {
            write_remarks(review.moves.iter().map(|reviewed| &reviewed.remark), out)?;
            if detail == Detail::Drawings {
                for row in chart::draw(&review.chances, CHART, None) {
                    let ascii = row.text.replace('█', "#").replace('▀', "\"").replace('▄', ".");
                    writeln!(out, "{ascii}")?;
                }
            }
            write_remarks(chain(&review.chart_in_words, &review.conclusion), out)?;
            let number = review.opens_at + 1;
            review.keys.iter().try_for_each(|Key { typed, does, .. }| {
                writeln!(out, "Type {typed} {number}, or another move's number, to {does}.")
            })
        }
        Page::Why { in_one_line, reasons, steps } => {
            writeln!(out, "{in_one_line}")?;
            write_remarks(&steps.conclusion, out)?;
            reasons.iter().try_for_each(|reason| writeln!(out, "{reason}"))
        }
    }
}

/// Prints Ultimate's nine small boards, each under its number. A claimed board is filled with its
/// owner's letter.
fn write_boards(picture: &Picture, out: &mut impl Write) -> io::Result<()> {
    let heading = |board: &Tile| {
        let rule = if board.is_highlighted { "==" } else { "--" };
        format!("{rule} {} {rule}", board.label.unwrap_or_default())
    };
    let square = |board: &Tile, index: usize| match board.inner.get(index).unwrap_or(board) {
        Tile { face: Face::Blank, .. } => ".".into(),
        tile => cell(tile, picture.look),
    };
    for boards in picture.tiles.chunks(3) {
        writeln!(out, "{}", boards.iter().map(heading).join("+"))?;
        for row in [0, 3, 6] {
            let squares = |board| (row..row + 3).map(|index| square(board, index)).join(" ");
            writeln!(out, " {}", boards.iter().map(squares).join(" | "))?;
        }
    }
    Ok(())
}

fn write_tiles(picture: &Picture, out: &mut impl Write) -> io::Result<()> {
    let Look { has_grid_lines, labels_beside_marks, .. } = picture.look;
    let width = 1 + 2 * usize::from(has_grid_lines) + 2 * usize::from(labels_beside_marks);
    let between = if has_grid_lines { "|" } else { " " };
    let indent = picture.indent();
    let row = |heading: &str, cells: Vec<String>| {
        let cells = cells.iter().map(|cell| format!("{cell:^width$}")).join(between);
        format!("{heading:indent$}{cells}")
    };

    if !picture.column_headings.is_empty() {
        let headings = picture.column_headings.iter().map(|heading| heading.text.clone());
        writeln!(out, "{}", row("", headings.collect()).replace('|', " ").trim_end())?;
    }
    for (index, tiles) in picture.tiles.chunks(picture.columns()).enumerate() {
        if has_grid_lines && index > 0 {
            let rule = vec!["-".repeat(width); tiles.len()].join("+");
            writeln!(out, "{:indent$}{rule}", "")?;
        }
        let heading = picture.row_headings.get(index).map_or("", |heading| &heading.text);
        let cells = tiles.iter().map(|tile| cell(tile, picture.look)).collect();
        writeln!(out, "{}", row(heading, cells).trim_end())?;
    }
    Ok(())
}

fn cell(tile: &Tile, look: Look) -> String {
    match (tile.face, tile.label) {
        (Face::Blank, None) => String::new(),
        (Face::Blank, Some(label)) => label.to_string(),
        (Face::Word(word), _) => word.into(),
        (Face::Symbol(symbol), _) => symbol.to_string(),
        (Face::Mark(player), Some(label)) if look.labels_beside_marks => {
            format!("{label} {player}")
        }
        (Face::Mark(player), _) => player.to_string(),
        (Face::Number(number), _) if tile.accent == Some(Accent::Clue) => format!("[{number}]"),
        (Face::Number(number), _) => number.to_string(),
    }
}
