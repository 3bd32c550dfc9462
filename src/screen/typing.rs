//! The line at the prompt, and the keys that write it.

use crossterm::event::KeyCode;

use crate::session::MAX_LINE;
use crate::view::{Picture, Tile};

/// A line with a cursor in it.
#[derive(Default)]
pub struct Typing {
    before: String,
    after: String,
}

impl Typing {
    /// A line with the cursor at its end.
    pub fn new(line: String) -> Self {
        Self { before: line, after: String::new() }
    }

    /// The whole line.
    pub fn line(&self) -> String {
        [self.before.as_str(), &self.after].concat()
    }

    /// The number of characters before the cursor.
    pub fn cursor(&self) -> usize {
        self.before.chars().count()
    }

    /// The part of the line before the cursor.
    pub fn before_cursor(&self) -> &str {
        &self.before
    }

    /// Deletes that part.
    pub fn clear_before_cursor(&mut self) {
        self.before.clear();
    }

    /// Acts on a character or an editing key.
    pub fn edit(&mut self, key: KeyCode) {
        match key {
            KeyCode::Char(character) => self.insert(character),
            KeyCode::Tab => self.insert(' '),
            KeyCode::Backspace => _ = self.before.pop(),
            KeyCode::Delete => _ = self.take_next(),
            KeyCode::Left => self.after.insert_str(0, &String::from_iter(self.before.pop())),
            KeyCode::Right => {
                let next = self.take_next();
                self.before.extend(next);
            }
            KeyCode::Home => *self = Self { before: String::new(), after: self.line() },
            KeyCode::End => *self = Self::new(self.line()),
            _ => {}
        }
    }

    /// Acts on a letter with Control. B and F move the cursor. D deletes a character, W the word
    /// before the cursor, K the rest of the line and U the whole line. Other letters do nothing.
    pub fn edit_with_control(&mut self, letter: char) {
        match letter {
            'b' => self.edit(KeyCode::Left),
            'f' => self.edit(KeyCode::Right),
            'd' => self.edit(KeyCode::Delete),
            'k' => self.after.clear(),
            'u' => *self = Self::default(),
            'w' => self.edit_word(KeyCode::Backspace),
            _ => {}
        }
    }

    /// Acts on a key with Alt: it moves or deletes by a word, or does nothing. Only a space ends a
    /// word, so a list of moves such as `55,53` is one word.
    pub fn edit_word(&mut self, key: KeyCode) {
        let behind = word_length(self.before.chars().rev());
        let ahead = word_length(self.after.chars());
        let (step, count) = match key {
            KeyCode::Left | KeyCode::Char('b') => (KeyCode::Left, behind),
            KeyCode::Right | KeyCode::Char('f') => (KeyCode::Right, ahead),
            KeyCode::Backspace => (KeyCode::Backspace, behind),
            KeyCode::Char('d') => (KeyCode::Delete, ahead),
            _ => return,
        };
        for _ in 0..count {
            self.edit(step);
        }
    }

    /// Handles an arrow key. If the line is empty or is a square's name, the arrow chooses a
    /// square. In any other text it moves the cursor.
    pub fn arrow(&mut self, key: KeyCode, picture: &Picture) {
        let tiles = pointable(picture);
        let chosen = match tiles.iter().find(|(_, tile)| self.only_names(tile, picture)) {
            Some(&(from, _)) => nearest_ahead(&tiles, from, key),
            None if self.line().trim().is_empty() => most_central_free(&tiles),
            None => return self.edit(key),
        };
        if let Some(line) = chosen.and_then(|tile| tile.typed.clone()) {
            *self = Self::new(line);
        }
    }

    /// Whether the line is a square's name and nothing more, as it is after a click or an arrow.
    pub fn is_a_squares_name(&self, picture: &Picture) -> bool {
        pointable(picture).iter().any(|(_, tile)| self.only_names(tile, picture))
    }

    /// Whether the line only names this tile, so that replacing it loses nothing that was typed.
    fn only_names(&self, tile: &Tile, picture: &Picture) -> bool {
        let digits = |line: &str| line.matches(char::is_alphanumeric).collect::<String>();
        let same = tile.typed.as_ref().is_some_and(|name| digits(name) == digits(&self.before));
        tile.is_highlighted && self.after.is_empty() && (picture.click_sends || same)
    }

    /// Inserts a character. The line may grow to one character over the limit, so that it is
    /// refused as too long and not played with its end missing.
    fn insert(&mut self, character: char) {
        if !character.is_control() && self.cursor() + self.after.chars().count() <= MAX_LINE {
            self.before.push(character);
        }
    }

    fn take_next(&mut self) -> Option<char> {
        (!self.after.is_empty()).then(|| self.after.remove(0))
    }
}

/// The number of characters up to the end of the first word.
fn word_length(characters: impl Iterator<Item = char> + Clone) -> usize {
    let spaces = characters.clone().take_while(|&character| character == ' ').count();
    spaces + characters.skip(spaces).take_while(|&character| character != ' ').count()
}

/// Columns to the right of the picture's centre, and rows below it.
type Offset = (isize, isize);

/// The tiles that the arrows can reach. In Ultimate those are the squares of the boards that may be
/// played in.
fn pointable(picture: &Picture) -> Vec<(Offset, &Tile)> {
    fn placed(tiles: &[Tile]) -> impl Iterator<Item = (Offset, &Tile)> {
        let columns = tiles.len() as isize / 3;
        (0..)
            .zip(tiles)
            .map(move |(index, tile)| ((index % columns - columns / 2, index / columns - 1), tile))
    }
    let mut tiles = Vec::new();
    for ((x, y), tile) in placed(&picture.tiles) {
        if tile.typed.is_some() && !picture.look.holds_boards {
            tiles.push(((x, y), tile));
        }
        let squares = placed(&tile.inner).filter(|_| tile.free);
        tiles
            .extend(squares.map(|((right, down), square)| ((3 * x + right, 3 * y + down), square)));
    }
    tiles
}

/// The free tile that is nearest to all the others.
fn most_central_free<'a>(tiles: &[(Offset, &'a Tile)]) -> Option<&'a Tile> {
    let mut best = None;
    let mut least = isize::MAX;
    for &((x, y), tile) in tiles {
        let mut distances = 0;
        for ((other_x, other_y), _) in tiles {
            distances += (x - other_x).pow(2) + (y - other_y).pow(2);
        }
        if tile.free && distances < least {
            best = Some(tile);
            least = distances;
        }
    }
    best
}

/// The nearest tile in the arrow's direction. Distance to the side counts double, so the arrow goes
/// straight unless that is much further.
fn nearest_ahead<'a>(
    tiles: &[(Offset, &'a Tile)],
    (from_x, from_y): Offset,
    arrow: KeyCode,
) -> Option<&'a Tile> {
    let distances = tiles.iter().filter_map(|&((x, y), tile)| {
        let (ahead, aside) = match arrow {
            KeyCode::Up => (from_y - y, x - from_x),
            KeyCode::Down => (y - from_y, x - from_x),
            KeyCode::Left => (from_x - x, y - from_y),
            _ => (x - from_x, y - from_y),
        };
        (ahead > 0).then_some((ahead + 2 * aside.abs(), tile))
    });
    distances.min_by_key(|&(distance, _)| distance).map(|(_, tile)| tile)
}
