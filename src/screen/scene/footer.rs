//! The prompt on the last row, and the messages above it.

use itertools::Itertools;

use super::Scene;
use super::geometry::Point;
use super::layout::Layout;
use super::text::{Row, Style, shortened, stacked};
use crate::screen::typing::Typing;
use crate::session::ascii_equivalent;
use crate::view::{Change, Prompt, Remark, Reply, View};

/// The room that a prompt leaves for typing, if the window has it.
const TYPING_ROOM: usize = 6;

/// What a message is for. That decides its style, and which messages are left out in a small
/// window.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    /// Something that happened. Of several, the last matters most.
    Event,
    Result,
    Answer,
    Tip,
    /// A further comment. It starts a new row.
    Note,
}

/// A remark and its role.
#[derive(Clone, Copy)]
pub struct Message<'a> {
    remark: &'a Remark,
    role: Role,
}

impl<'a> Message<'a> {
    /// A remark with no special role.
    pub fn plain(remark: &'a Remark) -> Self {
        Self { remark, role: Role::Answer }
    }
}

/// All the messages to show, in order. A result comes after the move that caused it, and before the
/// answer to any later line.
pub fn messages<'a>(view: &'a View, reply: &'a Reply) -> Vec<Message<'a>> {
    if let Some(preview) = &view.preview {
        return vec![Message::plain(preview)];
    }
    let mut messages = Vec::new();
    let mut add = |remarks: &'a [Remark], role| {
        messages.extend(remarks.iter().map(|remark| Message { remark, role }));
    };
    if reply.change != Change::Nothing {
        add(&reply.messages, Role::Event);
    }
    if let Some(ending) = view.ending.as_ref().filter(|_| !reply.hides_the_result) {
        add(&ending.result, Role::Result);
    }
    if reply.change == Change::Nothing {
        add(&reply.messages, Role::Answer);
    }
    add(reply.tip.as_slice(), Role::Tip);
    if let Some(ending) = &view.ending {
        add(&ending.notes, Role::Note);
    }
    messages
}

/// Puts the messages above the prompt. Those that do not fit there are returned as rows for the
/// panel.
pub fn add_messages(scene: &mut Scene, layout: &Layout, messages: &[Message]) -> Vec<Row> {
    let width = scene.window.width;
    let mut count = messages.len();
    // If there is a panel for the rest, only the messages that fit in full stay here.
    while layout.panel.is_some() && in_full(&messages[..count], layout, width).is_none() {
        count -= 1;
    }
    let (indent, rows) = in_full(&messages[..count], layout, width)
        .unwrap_or_else(|| (0, abridged(messages, width, layout.message_rows)));
    let top = scene.window.height - 1 - rows.len();
    scene.texts.extend(stacked(rows, indent, top));

    // A tip is not moved to the panel, because the list of commands there says the same.
    let left_over = without_tip(&messages[count..]);
    layout.panel.map_or(Vec::new(), |panel| flowed(&left_over, panel.width, Form::Full))
}

/// The left column and the rows of these messages, if they fit above the prompt with nothing cut.
pub fn in_full(messages: &[Message], layout: &Layout, width: usize) -> Option<(usize, Vec<Row>)> {
    [layout.indent, 0]
        .into_iter()
        .map(|indent| (indent, flowed(messages, width - indent, Form::Full)))
        .find(|(_, rows)| rows.len() <= layout.message_rows)
}

/// Puts the prompt and the typed line on the last row, from column `indent` if there is room.
pub fn add_prompt(scene: &mut Scene, prompt: &Prompt, typing: &Typing, indent: usize) {
    let width = scene.window.width;
    let y = scene.window.height - 1;
    let question =
        if prompt.long.len() + TYPING_ROOM <= width { &prompt.long } else { &prompt.short };
    let indent = indent.min(width.saturating_sub(question.len() + TYPING_ROOM));
    // The last column is reserved for the cursor. A longer line scrolls to the left.
    let room = width - 1 - indent - question.len();
    let hidden = typing.cursor().saturating_sub(room);
    let typed: String = typing.line().chars().skip(hidden).take(room).map(echo).collect();
    let row = Row::new(question, Style::bold(prompt.tone)).then(&typed, Style::default());
    scene.texts.push(row.at(indent, y));
    scene.cursor = Point { x: indent + question.len() + typing.cursor() - hidden, y };
}

/// The character to show for a typed one. Latin, Greek and Cyrillic letters are one cell wide.
/// Others may be wider and would misplace the cursor, so they show as `_`.
fn echo(typed: char) -> char {
    match ascii_equivalent(typed) {
        narrow @ (' '..='~' | '¿'..='ɏ' | 'Α'..='ҁ') => narrow,
        _ => '_',
    }
}

/// What to do with a message that is longer than a row: wrap it in full, or use its brief form.
#[derive(Clone, Copy)]
pub enum Form {
    Full,
    Brief,
}

/// Turns messages into rows. Two messages share a row if both fit in it.
pub fn flowed(messages: &[Message], width: usize, form: Form) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    for &Message { remark, role } in messages {
        let row = match form {
            Form::Full => Row::new(&remark.text, Style::of(remark.tone)),
            Form::Brief => Row::fitting(remark, width),
        };
        let row = row.restyled(|style| Style { bold: role == Role::Result, ..style });
        match rows.pop_if(|last| role != Role::Note && last.width() + 1 + row.width() <= width) {
            Some(last) => rows.push(last.beside(row)),
            None => rows.extend(row.wrapped(width)),
        }
    }
    rows
}

/// Shortens the messages until they fit in `most` rows.
fn abridged(messages: &[Message], width: usize, most: usize) -> Vec<Row> {
    let fit = |messages: &[Message], form| flowed(messages, width, form).len() <= most;
    let mut shown = messages.to_vec();

    // The tip is dropped first.
    if !fit(&shown, Form::Brief) {
        shown = without_tip(&shown);
    }
    // A result that leaves no row for the answer to a later line is dropped. It has been seen.
    let result = shown.iter().copied().filter(|it| it.role == Role::Result).collect_vec();
    if shown.iter().any(|it| it.role == Role::Answer)
        && flowed(&result, width, Form::Brief).len() >= most
    {
        shown.retain(|message| message.role != Role::Result);
    }
    // Then the oldest events are dropped. The last message always stays, and no event is dropped
    // only to make space for a note.
    let mut important = shown.iter().filter(|message| message.role != Role::Note).count();
    while important > 1 && shown[0].role == Role::Event && !fit(&shown[..important], Form::Brief) {
        shown.remove(0);
        important -= 1;
    }
    // The rest may fit in full now. If not, the brief forms are used, and the end is cut off.
    let form = if fit(&shown, Form::Full) { Form::Full } else { Form::Brief };
    shortened(flowed(&shown, width, form), most, width)
}

fn without_tip<'a>(messages: &[Message<'a>]) -> Vec<Message<'a>> {
    messages.iter().copied().filter(|message| message.role != Role::Tip).collect()
}
