//! The full-screen game: its state, and what keys and the mouse do.

use std::io::Write;
use std::time::{Duration, Instant};

use anyhow::Result;
use const_minefield::{Move, Position, Square};
use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use super::advice::{Advice, sentence};
use super::dealer::Dealer;
use super::draw::{Layout, draw};
use super::round::Round;
use super::save_file::SaveFile;
use super::scene::Scene;
use super::signals::Signals;
use super::terminal::Terminal;

/// How often the timer and the signals are looked at.
const TICK: Duration = Duration::from_millis(100);
const WHEEL_STEP: isize = 3;

pub fn run(
    mut dealer: Dealer,
    mut save_file: SaveFile,
    signals: &Signals,
    out: &mut dyn Write,
) -> Result<()> {
    let mut scene = Scene::new(save_file.unfinished().map_or_else(|| dealer.deal(), Ok)?);
    let terminal = Terminal::enter(signals)?;
    let (mut layout, mut shown) = (Layout::default(), Vec::new());
    while terminal.is_alive() {
        if scene.is_unsaved {
            save_file.keep(&scene.round.game)?;
            scene.is_unsaved = false;
        }
        layout.fit(crossterm::terminal::size()?, &scene);
        let frame = draw(&scene, &layout)?;
        if frame != shown {
            out.write_all(&frame)?;
            out.flush()?;
            shown = frame;
        }
        let Some(event) = terminal.event(TICK)? else { continue };
        match event {
            Event::Key(key) if key.is_release() => {}
            Event::Key(key)
                if key.modifiers.intersects(KeyModifiers::CONTROL | KeyModifiers::ALT) =>
            {
                match (key.modifiers, key.code) {
                    (KeyModifiers::CONTROL, KeyCode::Char('c')) => break,
                    (KeyModifiers::CONTROL, KeyCode::Char('z')) => terminal.suspend()?,
                    _ => shown.clear(),
                }
            }
            Event::Key(KeyEvent { code: KeyCode::Char('q' | 'Q') | KeyCode::Esc, .. }) => break,
            Event::Key(KeyEvent { code: KeyCode::Char('n' | 'N'), .. }) => {
                scene = Scene::new(dealer.deal()?.after(scene.round));
            }
            Event::Key(key) => scene.press(key.code, &layout),
            Event::Mouse(mouse) => scene.click(mouse, &layout),
            _ => shown.clear(),
        }
    }
    drop(terminal);
    // Here it can be copied, however long it is.
    if let Some(ending) = scene.round.ending() {
        writeln!(out, "{ending}")?;
    }
    Ok(())
}

impl Scene {
    fn press(&mut self, key: KeyCode, layout: &Layout) {
        let page = layout.rows.len() as isize;
        match key {
            KeyCode::Up | KeyCode::Char('k') => self.step(-1, 0),
            KeyCode::Down | KeyCode::Char('j') => self.step(1, 0),
            KeyCode::Left | KeyCode::Char('h') => self.step(0, -1),
            KeyCode::Right | KeyCode::Char('l') => self.step(0, 1),
            KeyCode::PageUp => self.step(-page, 0),
            KeyCode::PageDown => self.step(page, 0),
            KeyCode::Home => self.step(0, isize::MIN),
            KeyCode::End => self.step(0, isize::MAX),
            KeyCode::Enter | KeyCode::Char(' ') => self.open_or_chord(),
            KeyCode::Char('f' | 'F') => self.play(Move::Flag),
            KeyCode::Char('u' | 'U') => self.change(Round::undo),
            KeyCode::Char('?') if self.round.ending().is_none() => {
                self.advice = self.round.advice();
                self.cursor = self.advice.safe.first().copied().unwrap_or(self.cursor);
            }
            _ => {}
        }
    }

    fn click(&mut self, mouse: MouseEvent, layout: &Layout) {
        match (mouse.kind, layout.square_at(mouse.column, mouse.row)) {
            (MouseEventKind::Down(button), Some(square)) => {
                self.cursor = square;
                match button {
                    MouseButton::Left => self.open_or_chord(),
                    MouseButton::Right => self.play(Move::Flag),
                    MouseButton::Middle => self.play(Move::Chord),
                }
            }
            (MouseEventKind::ScrollUp, _) => self.step(-WHEEL_STEP, 0),
            (MouseEventKind::ScrollDown, _) => self.step(WHEEL_STEP, 0),
            (MouseEventKind::ScrollLeft, _) => self.step(0, -WHEEL_STEP),
            (MouseEventKind::ScrollRight, _) => self.step(0, WHEEL_STEP),
            _ => {}
        }
    }

    fn step(&mut self, down: isize, right: isize) {
        let (size, (row, col)) = (self.round.game.size(), self.cursor);
        self.cursor = (
            row.saturating_add_signed(down).min(size.rows() - 1),
            col.saturating_add_signed(right).min(size.cols() - 1),
        );
    }

    fn open_or_chord(&mut self) {
        let is_clue = matches!(self.round.game.get(self.cursor), Some(Square::Open(1..)));
        self.play(if is_clue { Move::Chord } else { Move::Open });
    }

    fn play(&mut self, kind: fn(Position) -> Move) {
        let played = kind(self.cursor);
        self.change(|round| round.play(played));
    }

    fn change(&mut self, change: impl FnOnce(&mut Round) -> Result<()>) {
        if let Err(error) = change(&mut self.round) {
            self.advice = Advice::words(sentence(&error));
            return;
        }
        (self.advice, self.is_unsaved) = (Advice::default(), true);
        // Undoing a new game may bring back a smaller board.
        self.step(0, 0);
        self.first_move.get_or_insert_with(Instant::now);
        self.final_time = self.round.ending().map(|_| self.time());
    }
}
