//! Builds a scene from a view and a window size. A scene is what the window should show, as data,
//! so the painter can compare it with what the window shows now.

mod board;
mod footer;
mod geometry;
mod layout;
mod page;
mod panel;
mod text;

use itertools::{Itertools, chain};

pub use board::{LabelPlace, PlacedPicture};
pub use geometry::{Grid, GridLines, Point, Rect};
pub use layout::{Layout, small_grid};
pub use text::{Style, Text};

use super::typing::Typing;
use crate::rules::Line;
use crate::session::Session;
use crate::view::{Page, Picture, Prompt, Remark, Review, Size, Sum, Tone, View};
use footer::{Form, Message};
use text::{Row, stacked};

/// How many moves of a review Page Up and Page Down pass over.
const MOVES_PER_PAGE: usize = 10;

/// One whole window.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scene {
    pub window: Size,
    pub board: Option<PlacedPicture>,
    /// Every text outside the board. No two of them overlap.
    pub texts: Vec<Text>,
    pub cursor: Point,
    /// The areas that can be clicked, and what each does. If they overlap, the first one counts.
    pub buttons: Vec<(Rect, Click)>,
    pub scroll: Option<Scroll>,
    /// Whether it shows a line to copy. The mouse is then left to the terminal, because some
    /// terminals cannot select text while a program has it.
    pub is_for_copying: bool,
}

impl Scene {
    /// What a click on this cell does.
    pub fn click_at(&self, point: Point) -> Option<Click> {
        self.buttons.iter().find(|(area, _)| area.contains(point)).map(|(_, click)| click.clone())
    }
}

/// How far a page is scrolled, and how far it can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scroll {
    pub position: usize,
    pub last: usize,
    /// How far Page Up and Page Down move.
    pub page_length: usize,
}

/// What a click does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Click {
    /// Writes the start of a line in the prompt.
    Write(String),
    /// Plays a square. Its name is shown in the prompt while the button is down.
    Play(String),
    Send(String),
    ScrollTo(usize),
}

/// Builds the scene. `scroll` is `None` until the player scrolls a page, and the page then chooses
/// where it starts. While the terminal `is_in_a_paste`, the prompt says so.
pub fn compose(
    session: &Session,
    window: Size,
    typing: &Typing,
    scroll: Option<usize>,
    is_in_a_paste: bool,
) -> Scene {
    let view = session.view(&typing.line());
    let page = session.page(&typing.line());
    let mut scene = Scene { window, ..Scene::default() };
    let Some(layout) = Layout::new(window, &view.picture) else {
        return too_small(scene, view.picture.look.smallest_window);
    };
    let label = view.retry_label.as_ref();
    let indent = match page {
        None => add_game(&mut scene, &view, &layout, footer::messages(&view, session.reply())),
        Some(Page::Review(review) | Page::Why { steps: review, .. }) => {
            add_review(&mut scene, review, label, scroll)
        }
        Some(Page::Help(rows)) => page::add_help(&mut scene, rows, scroll),
        Some(Page::Command(line)) => page::add_command(&mut scene, line, label, scroll),
        Some(Page::Summary(lines)) => page::add_summary(&mut scene, lines, scroll),
    };
    if page.is_some() {
        let whole = Rect { x: 0, y: 0, width: window.width, height: window.height };
        scene.buttons.push((whole, Click::Send(String::new())));
    }
    let prompt = if is_in_a_paste { Prompt::waiting_for_a_paste() } else { view.prompt };
    footer::add_prompt(&mut scene, &prompt, typing, indent);
    scene
}

/// Adds the board, the messages and the panel. Returns the column where the prompt starts.
fn add_game(scene: &mut Scene, view: &View, layout: &Layout, messages: Vec<Message>) -> usize {
    let status = status(view.retry_label.as_ref(), &view.score.tally());
    add_picture(scene, &view.picture, layout, status);
    let board = scene.board.iter().flat_map(PlacedPicture::targets);
    let click = if view.picture.click_sends { Click::Play } else { Click::Write };
    scene.buttons.extend(board.map(|(area, line)| (area, click(line))));
    let left_over = footer::add_messages(scene, layout, &messages);
    if let Some(area) = layout.panel {
        panel::add_for_game(scene, area, view, left_over);
    }
    layout.indent
}

fn add_review(
    scene: &mut Scene,
    review: &Review,
    retry_label: Option<&Remark>,
    scroll: Option<usize>,
) -> usize {
    let last = review.moves.len() - 1;
    let index = scroll.unwrap_or(review.opens_at).min(last);
    let shown = &review.moves[index];
    let layout = Layout::new(scene.window, &shown.picture).expect("the game's own picture fits");
    add_picture(scene, &shown.picture, &layout, status(retry_label, "Arrows step; Esc closes"));

    let verdict = Message::plain(&shown.remark);
    let conclusion = review.conclusion.iter().map(Message::plain).collect_vec();
    if let Some(area) = layout.panel {
        let verdicts = review.moves.iter().map(|reviewed| Message::plain(&reviewed.remark));
        let in_panel = |messages: &[Message]| footer::flowed(messages, area.width, Form::Full);
        // The verdict is in the same place for every move. If all verdicts fit above the prompt,
        // they go there and the conclusion goes in the panel. Otherwise the two swap places.
        let width = scene.window.width;
        let (left_over, rows) = if verdicts
            .clone()
            .all(|verdict| footer::in_full(&[verdict], &layout, width).is_some())
        {
            footer::add_messages(scene, &layout, &[verdict]);
            (in_panel(&conclusion), in_panel(&conclusion).len())
        } else {
            let rest = footer::add_messages(scene, &layout, &conclusion);
            let longest = verdicts.map(|verdict| in_panel(&[verdict]).len()).max().unwrap_or(0);
            let rows = longest + rest.len();
            ([in_panel(&[verdict]), rest].concat(), rows)
        };
        panel::add_for_review(scene, area, review, retry_label, index, left_over, rows);
    } else {
        let both = [vec![verdict], conclusion].concat();
        let both_fit = footer::in_full(&both, &layout, scene.window.width).is_some();
        footer::add_messages(scene, &layout, if both_fit { &both } else { &both[..1] });
    }
    scene.scroll = Some(Scroll { position: index, last, page_length: MOVES_PER_PAGE });
    layout.indent
}

/// The row below the board, in a window with no panel. If a retry's label and the `usual` text do
/// not both fit, the label is shown alone.
fn status(retry_label: Option<&Remark>, usual: &str) -> Remark {
    match retry_label.and_then(|label| label.brief.as_ref()) {
        Some(label) => Tone::Neutral.says(format!("{label}. {usual}")).or_briefly(label),
        None => Tone::Quiet.says(usual),
    }
}

/// Adds the board and the text around it. In a window with no panel, `status` goes below it.
fn add_picture(scene: &mut Scene, picture: &Picture, layout: &Layout, status: Remark) {
    let grid = layout.grid;
    scene.board = Some(PlacedPicture { picture: picture.clone(), grid });
    scene.texts.extend(headings(picture, grid));
    scene.texts.extend(picture.sums.iter().map(|sum| sum_text(sum, grid)));

    let caption_row = layout.status_row.unwrap_or(layout.board.bottom()) - 1;
    let captions = chain(
        picture.caption.as_ref().zip(Some(caption_row)),
        Some(&status).zip(layout.status_row),
    );
    for (caption, y) in captions {
        let width = scene.window.width;
        let mut text = centred_on(grid.area(), Row::fitting(caption, width).cut(width), y);
        text.start.x = text.start.x.min(width - text.row.width());
        scene.texts.push(text);
    }
}

/// The notice that a window shows if it is too small for the game.
fn too_small(scene: Scene, Size { width, height }: Size) -> Scene {
    let window = scene.window;
    let notice = format!("Window too small: it needs {width}x{height}. Enlarge it to continue.");
    let mut rows = Row::new(&notice, Style::default()).wrapped(window.width);
    rows.truncate(window.height);
    // Some terminals scroll when their last cell is written.
    if rows.len() == window.height {
        let last = rows.pop().map(|row| row.cut(window.width - 1));
        rows.extend(last);
    }
    Scene {
        texts: stacked(rows, 0, 0).collect(),
        cursor: Point { x: 0, y: window.height - 1 },
        ..scene
    }
}

fn headings(picture: &Picture, grid: Grid) -> impl Iterator<Item = Text> {
    let row = |heading: &Remark| Row::new(&heading.text, Style::bold(heading.tone));
    let beside = picture.row_headings.iter().enumerate().map(move |(index, heading)| {
        let y = grid.tile_area(index * grid.columns).middle();
        row(heading).at(grid.origin.x - 1 - heading.text.len(), y)
    });
    let above = picture.column_headings.iter().enumerate().map(move |(index, heading)| {
        centred_on(grid.tile_area(index), row(heading), grid.origin.y - 1)
    });
    beside.chain(above)
}

/// The text of a sum, placed where its line leaves the grid.
fn sum_text(sum: &Sum, grid: Grid) -> Text {
    let (verdict, style) = match sum.right {
        None => (' ', Style::default()),
        Some(true) => ('✓', Style::bold(Tone::Good)),
        Some(false) => ('✗', Style::bold(Tone::Bad)),
    };
    let total = format!("{:2} {verdict}", sum.total);
    let after = |lead| Row::new(lead, Style::of(Tone::Quiet)).then(&total, style);
    let area = grid.area();
    let end = grid.tile_area(sum.line.squares()[2].index());
    match sum.line {
        Line::RisingDiagonal => after("╱ ").at(area.right(), area.y - 1),
        Line::FallingDiagonal => after("╲ ").at(area.right(), area.bottom()),
        line if Line::ROWS.contains(&line) => after("  ").at(area.right(), end.middle()),
        _ => centred_on(end, after(""), area.bottom()),
    }
}

fn centred_on(area: Rect, row: Row, y: usize) -> Text {
    let x = (2 * area.x + area.width).saturating_sub(row.width()) / 2;
    row.at(x, y)
}
