//! The prompt on the last row, and the messages above it.

use super::Scene;
use super::geometry::Point;
use super::layout::Layout;
use super::text::{Row, Style, shortened, stacked};
use crate::screen::typing::Typing;
use crate::session::ascii_twin;
use crate::view::{Change, Prompt, Remark, Reply, View};

/// The room that a prompt leaves for typing, if the window has it.
const TYPING_ROOM: usize = 6;

/// What a message is for. That decides its style, and what gives way in a small window.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    /// Something that happened. Of several, the last matters most.
    Event,
    Result,
    Answer,
    Tip,
    /// An afterthought, which starts a row.
    Note,
}

/// A remark and its role.
#[derive(Clone, Copy)]
pub struct Message<'a>(&'a Remark, Role);

impl<'a> Message<'a> {
    /// A remark with no special role.
    pub fn plain(remark: &'a Remark) -> Self {
        Self(remark, Role::Answer)
    }
}

/// A result follows the move that brought it, and goes before whatever is said later.
pub fn messages<'a>(view: &'a View, reply: &'a Reply) -> Vec<Message<'a>> {
    if let Some(preview) = &view.preview {
        return vec![Message::plain(preview)];
    }
    let (events, answers): (&[_], &[_]) = match reply.change {
        Change::Nothing => (&[], &reply.news),
        _ => (&reply.news, &[]),
    };
    let (result, notes): (&[_], &[_]) =
        view.ending.as_ref().map_or((&[], &[]), |it| (&it.result, &it.notes));
    let groups = [
        (events, Role::Event),
        (result, Role::Result),
        (answers, Role::Answer),
        (reply.tip.as_slice(), Role::Tip),
        (notes, Role::Note),
    ];
    groups
        .into_iter()
        .flat_map(|(remarks, role)| remarks.iter().map(move |it| Message(it, role)))
        .collect()
}

/// Puts the messages above the prompt. Returns the rows of those that have to go in the panel.
pub fn add_messages(scene: &mut Scene, layout: &Layout, messages: &[Message]) -> Vec<Row> {
    let (width, most) = (scene.window.width, layout.message_rows);
    let in_full = |messages: &[Message]| {
        let at = |indent| (indent, flowed(messages, width - indent, usize::MAX));
        [layout.indent, 0].into_iter().map(at).find(|(_, rows)| rows.len() <= most)
    };
    let mut left_over = Vec::new();
    let (indent, rows) = match layout.panel {
        None => in_full(messages).unwrap_or_else(|| (0, abridged(messages, width, most))),
        Some(panel) => {
            let fitting = (0..=messages.len())
                .rev()
                .find_map(|count| Some((count, in_full(&messages[..count])?)));
            let (count, placed) = fitting.unwrap_or_default();
            // The panel's keys say what a tip would.
            left_over = flowed(&without_tip(&messages[count..]), panel.width, usize::MAX);
            placed
        }
    };
    let top = scene.window.height - 1 - rows.len();
    scene.texts.extend(stacked(rows, indent, top));
    left_over
}

/// Puts the prompt and the typed line on the last row, from column `indent` if there is room.
pub fn add_prompt(scene: &mut Scene, prompt: &Prompt, typing: &Typing, indent: usize) {
    let (width, y) = (scene.window.width, scene.window.height - 1);
    let question =
        if prompt.long.len() + TYPING_ROOM <= width { &prompt.long } else { &prompt.short };
    let indent = indent.min(width.saturating_sub(question.len() + TYPING_ROOM));
    // The cursor keeps the last column, and a long line scrolls.
    let room = width - 1 - indent - question.len();
    let hidden = typing.cursor().saturating_sub(room);
    let typed: String = typing.line().chars().skip(hidden).take(room).map(echo).collect();
    scene.texts.push(
        Row::new(question, Style::bold(prompt.tone)).then(&typed, Style::default()).at(indent, y),
    );
    scene.cursor = Point { x: indent + question.len() + typing.cursor() - hidden, y };
}

/// Latin, Greek and Cyrillic letters are one cell wide. Others might misplace the cursor.
fn echo(typed: char) -> char {
    match ascii_twin(typed) {
        narrow @ (' '..='~' | '¿'..='ɏ' | 'Α'..='ҁ') => narrow,
        _ => '_',
    }
}

/// Rows of whole messages, where they fit a row. One that is longer than `room` is made brief.
fn flowed(messages: &[Message], width: usize, room: usize) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    for &Message(remark, role) in messages {
        let row = Row::fitting(remark, room)
            .restyled(|style| Style { bold: role == Role::Result, ..style });
        match rows.pop_if(|last| role != Role::Note && last.width() + 1 + row.width() <= width) {
            Some(last) => rows.push(last.beside(row)),
            None => rows.extend(row.wrapped(width)),
        }
    }
    rows
}

/// As much as fits: everything in brief, or else without the tip, the earlier events and the end.
fn abridged(messages: &[Message], width: usize, most: usize) -> Vec<Row> {
    let fits = |messages: &[Message]| flowed(messages, width, width).len() <= most;
    let mut messages = if fits(messages) { messages.to_vec() } else { without_tip(messages) };
    let news = |messages: &[Message]| messages.partition_point(|message| message.1 != Role::Note);
    while news(&messages) > 1 && messages[0].1 == Role::Event && !fits(&messages[..news(&messages)])
    {
        messages.remove(0);
    }
    let in_full = Some(flowed(&messages, width, usize::MAX)).filter(|rows| rows.len() <= most);
    in_full.unwrap_or_else(|| shortened(flowed(&messages, width, width), most, width))
}

fn without_tip<'a>(messages: &[Message<'a>]) -> Vec<Message<'a>> {
    messages.iter().copied().filter(|message| message.1 != Role::Tip).collect()
}
