//! The full-screen game's picture.

use std::env;
use std::io::{self, Write};
use std::ops::Range;

use const_minefield::{Position, Square};
use crossterm::style::{Color, ContentStyle, PrintStyledContent, Stylize};
use crossterm::terminal::{Clear, ClearType};
use crossterm::{cursor, queue};

use super::scene::Scene;

/// The status line and the column numbers.
const LINES_ABOVE: usize = 2;

/// The longest that fits is shown.
const KEY_HELP: [&str; 3] = [
    "arrows move  space/click open  f flag  ? hint  u undo  n new game  q quit",
    "spc open  f flag  ? hint  u undo  q quit",
    "spc f ? u n q",
];

/// The classic colors of the clues 1 to 8, on the classic grays, in the 256-color palette.
const CLUE_COLORS: [u8; 8] = [21, 28, 160, 18, 88, 30, 16, 242];
const OPEN_GRAY: u8 = 254;
const HIDDEN_GRAY: u8 = 248;

/// Which squares the window shows, and where.
#[derive(Default)]
pub struct Layout {
    pub rows: Range<usize>,
    cols: Range<usize>,
    width: usize,
    height: usize,
    /// The width of the row numbers.
    margin: usize,
    square_width: usize,
}

impl Layout {
    /// Fits the board to the window, and scrolls no more than it takes to show the cursor.
    pub fn fit(&mut self, (width, height): (u16, u16), scene: &Scene) {
        let (size, (row, col)) = (scene.round.game.size(), scene.cursor);
        (self.width, self.height) = (width.into(), height.into());
        self.margin = size.rows().to_string().len() + 1;
        let room = self.width.saturating_sub(self.margin);
        self.square_width = if size.cols() * 3 <= room { 3 } else { 2 };
        // In a small window, the board gives way to the last sentence of a hint.
        let usual = (self.height / 5).clamp(1, 4);
        let lines_below =
            1 + message(scene, self.width, usual).len().min(self.height / 2).max(usual);
        self.rows = scroll(
            &self.rows,
            self.height.saturating_sub(LINES_ABOVE + lines_below),
            size.rows(),
            row,
        );
        self.cols = scroll(&self.cols, room / self.square_width, size.cols(), col);
    }

    pub fn square_at(&self, x: u16, y: u16) -> Option<Position> {
        let row = self.rows.clone().nth(usize::from(y).checked_sub(LINES_ABOVE)?)?;
        let col =
            self.cols.clone().nth(usize::from(x).checked_sub(self.margin)? / self.square_width)?;
        Some((row, col))
    }
}

fn scroll(shown: &Range<usize>, room: usize, total: usize, cursor: usize) -> Range<usize> {
    let len = room.clamp(1, total);
    let start = shown.start.clamp((cursor + 1).saturating_sub(len), cursor).min(total - len);
    start..start + len
}

/// The bytes that draw the whole window.
pub fn draw(scene: &Scene, layout: &Layout) -> io::Result<Vec<u8>> {
    let text = |text: &str| text.chars().take(layout.width).collect::<String>().into_bytes();
    let mut lines = vec![text(&status(scene, layout)), text(&ruler(layout))];
    let in_color = env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    for row in layout.rows.clone() {
        let mut line = Vec::new();
        write!(line, "{:1$} ", row + 1, layout.margin - 1)?;
        for col in layout.cols.clone() {
            let (glyph, style) = look(scene, (row, col), in_color);
            queue!(
                line,
                PrintStyledContent(style.apply(format!("{glyph:^0$}", layout.square_width)))
            )?;
        }
        lines.push(line);
    }
    let above_help = layout.height.saturating_sub(1);
    lines.extend(
        message(scene, layout.width, above_help.saturating_sub(lines.len()))
            .iter()
            .map(|line| text(line)),
    );
    lines.resize(above_help, Vec::new());
    lines.push(text(KEY_HELP.iter().find(|help| help.len() <= layout.width).unwrap_or(&"q")));

    let mut frame = Vec::new();
    for (y, line) in (0..).zip(lines) {
        queue!(frame, cursor::MoveTo(0, y), Clear(ClearType::CurrentLine))?;
        frame.extend(line);
    }
    Ok(frame)
}

fn status(scene: &Scene, layout: &Layout) -> String {
    let (size, (row, col), seconds) =
        (scene.round.game.size(), scene.cursor, scene.time().as_secs());
    let mines = scene.round.mines_left().map_or("?".into(), |left| left.to_string());
    let beyond = [
        (layout.cols.start > 0, '<'),
        (layout.rows.start > 0, '^'),
        (layout.rows.end < size.rows(), 'v'),
        (layout.cols.end < size.cols(), '>'),
    ];
    let beyond: String =
        beyond.iter().filter_map(|&(is_cut, arrow)| is_cut.then_some(arrow)).collect();
    let more = if beyond.is_empty() { "" } else { "  More " };
    format!(
        "Mines {mines}  Time {}:{:02}  At {},{}{more}{beyond}",
        seconds / 60,
        seconds % 60,
        row + 1,
        col + 1
    )
}

/// The column numbers: all where they fit, and otherwise every fifth.
fn ruler(layout: &Layout) -> String {
    let every = if layout.cols.end.to_string().len() < layout.square_width { 1 } else { 5 };
    let mut ruler = String::new();
    for (place, col) in layout.cols.clone().enumerate().filter(|(_, col)| (col + 1) % every == 0) {
        let glyph_end =
            layout.margin + place * layout.square_width + layout.square_width.div_ceil(2);
        let number = format!("{:1$}", col + 1, glyph_end.saturating_sub(ruler.len()));
        ruler.push_str(&number);
    }
    ruler
}

fn look(scene: &Scene, position: Position, in_color: bool) -> (char, ContentStyle) {
    let Scene { round, advice, cursor, .. } = scene;
    let (glyph, ink, mut paper) = match round.game.get(position).unwrap_or(Square::Hidden) {
        Square::Hidden if advice.safe.contains(&position) => ('o', 22, 120),
        Square::Hidden if advice.mines.contains(&position) => ('!', 88, 217),
        Square::Hidden => ('.', 240, HIDDEN_GRAY),
        Square::Flagged => ('F', 160, HIDDEN_GRAY),
        Square::Open(0) => (' ', 240, OPEN_GRAY),
        Square::Open(clue) => {
            (char::from(b'0' + clue as u8), CLUE_COLORS[clue as usize - 1], OPEN_GRAY)
        }
        Square::Mine => ('#', 16, OPEN_GRAY),
        Square::Exploded => ('X', 16, 196),
    };
    let mut style = ContentStyle::new();
    if advice.clues.contains(&position) {
        (style, paper) = (style.underlined(), 228);
    }
    if in_color {
        style = style.bold().with(Color::AnsiValue(ink)).on(Color::AnsiValue(paper));
    }
    (glyph, if position == *cursor { style.reverse() } else { style })
}

/// The ending, or the end of the advice, in as many whole sentences as fit.
fn message(scene: &Scene, width: usize, room: usize) -> Vec<String> {
    let wrap = |text: &str| {
        textwrap::wrap(text, width.max(1)).into_iter().map(String::from).collect::<Vec<_>>()
    };
    if let Some(ending) = scene.round.ending() {
        return wrap(&ending.chars().take(width * (room + 2)).collect::<String>());
    }
    let mut lines = Vec::new();
    for sentence in scene.advice.sentences.iter().rev().map(|sentence| wrap(sentence)) {
        if !lines.is_empty() && lines.len() + sentence.len() > room {
            break;
        }
        lines.splice(..0, sentence);
    }
    lines
}
