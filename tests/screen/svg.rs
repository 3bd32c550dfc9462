//! Terminal screens as an SVG picture, still or moving.
//!
//! Blocks and grid lines become rectangles and each letter has its own position, so that the
//! viewer's font can open no gaps and shift no columns.

use std::collections::BTreeMap;

use itertools::Itertools;
use vt100::{Cell, Color, Screen};

const WIDTH: u16 = 10;
const HEIGHT: u16 = 20;
const MARGIN: u16 = 14;
const BEAT_MILLISECONDS: usize = 1_400;
const BACKGROUND: &str = "#14161a";

/// Left, top, width and height within a cell.
type Patch = [u16; 4];
const WHOLE: Patch = [0, 0, WIDTH, HEIGHT];

/// A picture on a dark theme. Several screens take turns, and the last stays three times as long.
pub fn render(screens: &[Screen]) -> String {
    let frames = screens.iter().enumerate().map(|(index, screen)| {
        if screens.len() == 1 {
            return shapes(screen);
        }
        let visibility =
            |beat: usize| if beat.min(screens.len() - 1) == index { "visible" } else { "hidden" };
        let (first, beats) = (visibility(0), screens.len() + 2);
        format!(
            "<g visibility='{first}'><animate attributeName='visibility' calcMode='discrete' \
             repeatCount='indefinite' dur='{}ms' values='{}'/>\n{}\n</g>",
            beats * BEAT_MILLISECONDS,
            (0..beats).map(visibility).format(";"),
            shapes(screen)
        )
    });
    let (rows, columns) = screens[0].size();
    let (width, height) = (columns.get() * WIDTH + 2 * MARGIN, rows.get() * HEIGHT + 2 * MARGIN);
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' \
         viewBox='0 0 {width} {height}' font-size='16' \
         font-family='DejaVu Sans Mono, Menlo, Consolas, monospace'>\n\
         <rect width='100%' height='100%' rx='8' fill='{BACKGROUND}'/>\n{}\n</svg>\n",
        frames.format("\n")
    )
}

fn shapes(screen: &Screen) -> String {
    let (rows, columns) = screen.size();
    // By layer and colour. One path has no seams between its parts.
    let mut paths: BTreeMap<(u8, String), String> = BTreeMap::new();
    // By baseline, colour and weight.
    let mut letters: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (row, column) in (0..rows.get()).cartesian_product(0..columns.get()) {
        let cell = screen.cell(row, column).unwrap();
        let (x, y) = (MARGIN + column * WIDTH, MARGIN + row * HEIGHT);
        let mut fill = |layer, colour: &str, [left, top, width, height]: Patch| {
            let path = paths.entry((layer, colour.into())).or_default();
            *path += &format!("M{} {}h{width}v{height}h-{width}z", x + left, y + top);
        };
        let mut ink = colour(cell);
        if cell.inverse() {
            fill(0, &ink, WHOLE);
            ink = BACKGROUND.into();
        }
        if screen.cursor_position() == (row, column) {
            fill(1, &ink, [0, 2, 2, HEIGHT - 4]);
        }
        let patches = patches(cell.contents());
        patches.iter().for_each(|&patch| fill(1, &ink, patch));
        if patches.is_empty() && !cell.contents().trim().is_empty() {
            letters.entry((y + 15, ink, cell.bold())).or_default().push((x, cell.contents()));
        }
    }

    let paths =
        paths.iter().map(|((_, colour), path)| format!("<path fill='{colour}' d='{path}'/>"));
    let texts = letters.iter().map(|((y, colour, bold), letters)| {
        let weight = if *bold { " font-weight='bold'" } else { "" };
        let spans = letters.iter().map(|(x, letter)| {
            format!("<tspan x='{x}'>{}</tspan>", letter.replace('&', "&amp;").replace('<', "&lt;"))
        });
        format!("<text y='{y}' fill='{colour}'{weight}>{}</text>", spans.format(""))
    });
    paths.chain(texts).join("\n")
}

fn colour(cell: &Cell) -> String {
    match cell.fgcolor() {
        Color::Default if cell.dim() => "#7c8088".into(),
        Color::Default => "#dcdee2".into(),
        Color::Idx(index @ 16..232) => {
            let level = |step| [0, 95, 135, 175, 215, 255][usize::from((index - 16) / step % 6)];
            format!("#{:02x}{:02x}{:02x}", level(36), level(6), level(1))
        }
        other => panic!("{other:?} depends on the theme"),
    }
}

/// The parts of a cell that a block or a grid line covers.
fn patches(symbol: &str) -> Vec<Patch> {
    let (x, y) = (WIDTH / 2, HEIGHT / 2);
    let users = [
        ("█▀", [0, 0, WIDTH, y]),
        ("█▄", [0, y, WIDTH, y]),
        ("─┐┘┬┴┼┤", [0, y, x + 1, 1]),
        ("─┌└┬┴┼├", [x, y, x, 1]),
        ("│└┘┴├┤┼", [x, 0, 1, y + 1]),
        ("│┌┐┬├┤┼", [x, y, 1, y]),
    ];
    let used =
        users.into_iter().filter(|(symbols, _)| !symbol.is_empty() && symbols.contains(symbol));
    used.map(|(_, patch)| patch).collect()
}
