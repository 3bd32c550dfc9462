//! The line-by-line front end, for pipes, transcripts and screen readers. It prints only ASCII.

mod lines;
mod table;

use std::io::{self, BufRead, Write};

use crate::session::Session;
use crate::view::{Change, Page, Remark, Reply, View};
use lines::Lines;

/// How much is printed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    Drawings,
    /// No boards or charts, because a screen reader would spell out every character of them.
    WordsOnly,
}

/// The options of plain mode.
#[derive(Clone, Copy)]
pub struct Format {
    /// Whether to repeat each line after its prompt, as a terminal would, so that a transcript of
    /// piped moves reads like a typed game.
    pub echo: bool,
    pub detail: Detail,
}

/// Plays until the session or the input ends.
pub fn play(
    session: &mut Session,
    input: impl BufRead,
    mut out: impl Write,
    Format { echo, detail }: Format,
) -> io::Result<()> {
    let mut lines = Lines::new(input);
    write_answer(session, detail, &mut out)?;
    while !session.is_closed() {
        out.flush()?;
        let Some(raw) = lines.next()? else {
            writeln!(out)?;
            if let Some(warning) = session.unfinished_input() {
                writeln!(out, "{warning}")?;
            }
            break;
        };
        match session.enter(&raw).as_deref() {
            // A blank line in a file is skipped without a new prompt.
            Some("") if echo => {}
            Some("") => write!(out, "{}", session.view("").prompt.long)?,
            line => {
                if echo {
                    writeln!(out, "{}", line.unwrap_or_default())?;
                }
                if !session.is_closed() {
                    write_answer(session, detail, &mut out)?;
                }
            }
        }
    }
    for line in session.leave() {
        writeln!(out, "{line}")?;
    }
    out.flush()
}

/// Prints the answer to the latest line, and the next prompt.
fn write_answer(session: &mut Session, detail: Detail, out: &mut impl Write) -> io::Result<()> {
    think_aloud(session, detail, out)?;
    let view = session.view("");
    // The label comes first, so that the line to copy is the last before the prompt.
    if let Some(Page::Command(_)) = session.reply().page {
        write_remarks(&view.retry_label, out)?;
    }
    match &session.reply().page {
        Some(page) => table::write_page(page, detail, out)?,
        None => write_reply(session.reply(), &view, detail, out)?,
    }
    write!(out, "{}", view.prompt.long)
}

/// Finishes the answer. A review is slow, so it prints a word at once, and a dot for each move.
fn think_aloud(session: &mut Session, detail: Detail, out: &mut impl Write) -> io::Result<()> {
    if session.moves_reviewed().is_some() {
        write!(out, "Reviewing")?;
        let mut dots = 0;
        // A screen reader would speak each dot.
        while detail == Detail::Drawings
            && let Some(done) = session.moves_reviewed()
        {
            write!(out, "{}", ".".repeat(done - dots))?;
            out.flush()?;
            dots = done;
            session.think();
        }
        writeln!(out, ".")?;
        out.flush()?;
    }
    session.finish_thinking();
    Ok(())
}

fn write_reply(reply: &Reply, view: &View, detail: Detail, out: &mut impl Write) -> io::Result<()> {
    if reply.change == Change::Started {
        let subtitle = view.subtitle.as_ref().map_or(String::new(), |text| format!(" ({text})"));
        writeln!(out, "{}{subtitle}", view.title)?;
    }
    write_remarks(&reply.messages, out)?;
    match &view.ending {
        _ if reply.change == Change::Nothing => {}
        None => {
            table::write_picture(&view.picture, detail, out)?;
            write_remarks(&view.retry_label, out)?;
        }
        Some(ending) => {
            write_remarks(&ending.result, out)?;
            table::write_picture(&view.picture, detail, out)?;
            write_remarks(ending.notes.iter().chain(&view.retry_label), out)?;
            writeln!(out, "{}", view.score.sentence())?;
        }
    }
    write_remarks(&reply.tip, out)
}

fn write_remarks<'a>(
    remarks: impl IntoIterator<Item = &'a Remark>,
    out: &mut impl Write,
) -> io::Result<()> {
    remarks.into_iter().try_for_each(|remark| writeln!(out, "{}", remark.text))
}
