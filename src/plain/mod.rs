//! The line-by-line front end, for pipes, transcripts and screen readers. It prints only ASCII.

mod lines;
mod table;

use std::io::{self, BufRead, Write};

use crate::play::{Change, Remark, Session};
use lines::Lines;

/// Plays until the session or the input ends.
///
/// `echo` repeats each line after its prompt, as a terminal would, so that a transcript of piped
/// moves reads like a typed game.
pub fn play(
    session: &mut Session,
    input: impl BufRead,
    mut out: impl Write,
    echo: bool,
) -> io::Result<()> {
    let mut lines = Lines::new(input);
    write_answer(session, &mut out)?;
    while !session.is_closed() {
        out.flush()?;
        let Some(raw) = lines.next()? else {
            writeln!(out)?;
            break;
        };
        match session.enter(&raw).as_deref() {
            // Nobody waits for a new prompt after a blank line in a file.
            Some("") if echo => {}
            Some("") => write!(out, "{}", session.view("").prompt.long)?,
            line => {
                if echo {
                    writeln!(out, "{}", line.unwrap_or_default())?;
                }
                if !session.is_closed() {
                    write_answer(session, &mut out)?;
                }
            }
        }
    }
    out.flush()
}

/// Prints the answer to the latest line, and the next prompt.
fn write_answer(session: &Session, out: &mut impl Write) -> io::Result<()> {
    let (view, reply) = (session.view(""), session.reply());
    if let Some(help) = session.help() {
        table::write_help(&help, out)?;
        return write!(out, "{}", view.prompt.long);
    }
    if reply.change == Change::Started {
        let subtitle = view.subtitle.as_ref().map_or(String::new(), |text| format!(" ({text})"));
        writeln!(out, "{}{subtitle}", view.title)?;
    }
    write_remarks(&reply.news, out)?;
    match &view.ending {
        _ if reply.change == Change::Nothing => {}
        None => table::write_picture(&view.picture, out)?,
        Some(ending) => {
            write_remarks(&ending.result, out)?;
            table::write_picture(&view.picture, out)?;
            write_remarks(&ending.notes, out)?;
            writeln!(out, "{}", session.score().unwrap_or_default())?;
        }
    }
    write!(out, "{}", view.prompt.long)
}

fn write_remarks(remarks: &[Remark], out: &mut impl Write) -> io::Result<()> {
    remarks.iter().try_for_each(|remark| writeln!(out, "{}", remark.text))
}
