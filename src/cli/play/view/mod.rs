//! A session, drawn: the grid, a panel of words beside or under it, and the keys.

mod cell;
mod clues;
mod layout;
mod lines;
mod map;
mod panel;
mod scene;
mod sums;
mod text;
mod theme;

use anstyle::Style;
use sudoku_lanes::game::Game;
use sudoku_lanes::variant::Square;

use super::session::Session;
use crate::screen::canvas::Canvas;
use layout::{Area, Layout};
use map::Map;
use scene::Scene;
use text::Text;
use theme::Theme;

pub struct View {
    map: Map,
    theme: Theme,
    /// The last that was drawn, if the window had room for one.
    layout: Option<Layout>,
    /// The page of the panel that was drawn, which is the last if a later one was asked for.
    pub page: usize,
}

impl View {
    pub fn new(game: &Game, color: bool) -> View {
        View { map: Map::new(game), theme: Theme { color }, layout: None, page: 0 }
    }

    pub fn square_at(&self, x: usize, y: usize) -> Option<Square> {
        self.layout.as_ref()?.square_at(x, y)
    }

    /// `unsaved` is the reason why the game could not be saved.
    pub fn draw(&mut self, canvas: &mut Canvas, session: &Session, unsaved: Option<&str>) {
        self.layout = Layout::richest(&self.map, canvas.width, canvas.height);
        let Some(layout) = &self.layout else {
            return self.ask_for_room(canvas, unsaved);
        };
        let scene = Scene::new(session, &self.map, self.theme);
        lines::draw(canvas, layout, &self.map, |square| scene.ground(square), self.theme);
        clues::draw(canvas, layout, &scene);
        sums::draw(canvas, layout, &scene);
        for square in self.map.puzzle.squares() {
            cell::draw(canvas, layout, &scene, square);
        }
        self.label(canvas, layout, session.cursor);
        self.page = panel::words(&scene, layout, unsaved).draw(canvas, layout.panel, session.page);
        panel::keys(&scene).draw(canvas, layout.keys, 0);
    }

    fn label(&self, canvas: &mut Canvas, layout: &Layout, cursor: Square) {
        for index in 0..self.map.puzzle.side() {
            let number = (index + 1).to_string();
            let cell = layout.cell(Square::new(index, index));
            let x = cell.x + (cell.width + 1 - number.len()) / 2;
            let x = x.min(cell.x + cell.width - number.len());
            canvas.write(x, layout.board.y - 1, &number, self.theme.label(index == cursor.column));
            let x = layout.board.x - 1 - number.len();
            canvas.write(x, cell.middle_row(), &number, self.theme.label(index == cursor.row));
        }
    }

    fn ask_for_room(&self, canvas: &mut Canvas, unsaved: Option<&str>) {
        let (width, height) = Layout::least_window(&self.map);
        let mut words = format!(
            "The window is too small. It is {} x {}, and this puzzle needs {width} x {height}. \
             The keys still work, and q leaves.",
            canvas.width, canvas.height
        );
        if let Some(reason) = unsaved {
            words += &format!(" Not saved: {reason}.");
        }
        write_notice(canvas, &words);
    }
}

/// A window with nothing but these words.
pub fn notice(mut canvas: Canvas, words: &str) -> Canvas {
    write_notice(&mut canvas, words);
    canvas
}

fn write_notice(canvas: &mut Canvas, words: &str) {
    let mut text = Text::default();
    text.line().words(words, Style::new());
    let window = Area { x: 0, y: 0, width: canvas.width, height: canvas.height };
    text.draw(canvas, window, 0);
}
