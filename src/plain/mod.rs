//! The line-by-line front end, for pipes, transcripts and screen readers. It prints only ASCII.

mod lines;
mod table;

use std::io::{self, BufRead, Write};

use crate::play::{Change, Flow, Session, View, tidy};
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
    let mut view = session.view();
    report(session, &view, &mut out)?;
    loop {
        write!(out, "{}", view.prompt.long)?;
        out.flush()?;

        // Nobody waits for a new prompt after a blank line in a file.
        let Some(line) = lines.find(|line| !(echo && is_blank(line)))? else {
            writeln!(out)?;
            return out.flush();
        };
        if echo {
            writeln!(out, "{}", tidy(&line).unwrap_or_default())?;
        }
        if session.enter(&line) == Flow::Exit {
            return out.flush();
        }
        if !is_blank(&line) {
            view = session.view();
            report(session, &view, &mut out)?;
        }
    }
}

fn is_blank(line: &[u8]) -> bool {
    tidy(line).is_ok_and(|text| text.is_empty())
}

/// Prints the answer to the latest line.
fn report(session: &Session, view: &View, out: &mut impl Write) -> io::Result<()> {
    if let Some(help) = session.help() {
        return table::write_help(&help, out);
    }
    let reply = session.reply();
    if reply.change == Change::Started {
        let subtitle = view.subtitle.as_ref().map_or(String::new(), |text| format!(" ({text})"));
        writeln!(out, "{}{subtitle}", view.title)?;
    }
    for remark in &reply.news {
        writeln!(out, "{}", remark.text)?;
    }
    if reply.change != Change::Nothing {
        table::write_picture(&view.picture, out)?;
    }
    for remark in &reply.notes {
        writeln!(out, "{}", remark.text)?;
    }
    if reply.change == Change::Ended
        && let Some(score) = session.score()
    {
        writeln!(out, "{score}")?;
    }
    Ok(())
}
