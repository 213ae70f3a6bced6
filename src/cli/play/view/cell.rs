//! One cell, in layers: its ground, then its digit or its notes, then the signs at its sides. What a
//! rule draws in a cell goes between the first two.

use sudoku_lanes::variant::Square;

use super::clues;
use super::layout::{Area, Layout, note_places};
use super::scene::{Jotting, Scene};
use super::theme::{Ground, Ink};
use crate::screen::canvas::Canvas;

struct Cell<'a> {
    canvas: &'a mut Canvas,
    scene: &'a Scene<'a>,
    square: Square,
    area: Area,
    ground: Ground,
    /// The columns that notes leave free, to part them from those of the cell before.
    gap: usize,
    /// Whether a clue's letter stands in its first column.
    is_lettered: bool,
}

pub fn draw(canvas: &mut Canvas, layout: &Layout, scene: &Scene, square: Square) {
    let area = layout.cell(square);
    let gap = usize::from(!layout.columns.is_ruled);
    let mut cell =
        Cell { canvas, scene, square, area, ground: scene.ground(square), gap, is_lettered: false };
    cell.fill();
    // With no line above it, a cell has to hold its own letter.
    if !layout.rows.is_ruled
        && let Some((letter, ink)) = clues::letter(scene, scene.map.clues_at(square))
    {
        cell.put(0, 0, letter, ink);
        cell.is_lettered = true;
    }
    if let Some(digit) = scene.game.digit(square) {
        return cell.digit(digit);
    }
    let jottings = scene.jottings(square);
    match layout.note_width(scene.game.side()) {
        _ if jottings.is_empty() => cell.empty(),
        Some(width) => cell.jottings_in_their_places(&jottings, width),
        None => cell.jottings_in_a_list(jottings),
    }
}

impl Cell<'_> {
    /// Counted from the cell's corner.
    fn put(&mut self, x: usize, y: usize, symbol: char, ink: Ink) {
        let style = self.scene.theme.on_grid(ink, self.ground);
        self.canvas.put(self.area.x + x, self.area.y + y, symbol, style);
    }

    fn has_color(&self) -> bool {
        self.scene.theme.color
    }

    fn fill(&mut self) {
        let symbol = match self.ground {
            _ if self.has_color() => ' ',
            Ground::Area | Ground::Pattern => ':',
            Ground::CursorClue => '~',
            _ if self.scene.map.shaded.contains(&self.square) => '░',
            _ => ' ',
        };
        for y in 0..self.area.height {
            for x in 0..self.area.width {
                self.put(x, y, symbol, Ink::Faint);
            }
        }
    }

    fn digit(&mut self, digit: u8) {
        let Cell { scene, square, .. } = *self;
        let is_given = scene.game.given(square).is_some();
        let fault = if scene.is_wrong(square) {
            Some('x')
        } else {
            scene.clashes.contains(&square).then_some('!')
        };
        let ink = match (is_given, fault.is_some()) {
            (true, false) => Ink::Given,
            (true, true) => Ink::FaultyGiven,
            (false, false) => Ink::Entry,
            (false, true) => Ink::FaultyEntry,
        };
        let [before, after] = self.signs(is_given);
        // Where only one sign fits, a fault's matters most.
        let symbol = scene.game.symbol(digit);
        let has_room_for_both = symbol.len() + 2 <= self.area.width;
        let before = if has_room_for_both { before } else { fault.or(before) };
        self.centre(&symbol, [before, fault.or(after)], ink);
    }

    fn empty(&mut self) {
        let signs = self.signs(false);
        match self.ground {
            Ground::Cursor | Ground::NoteCursor => self.centre(" ", signs, Ink::Entry),
            Ground::Peer | Ground::ShadedPeer if !self.has_color() => {
                self.centre("•", signs, Ink::Faint);
            }
            _ => self.centre("·", signs, Ink::Faint),
        }
    }

    /// What stands on either side of the digit, to say what colour would.
    fn signs(&self, is_given: bool) -> [Option<char>; 2] {
        match self.ground {
            _ if self.has_color() => [None, None],
            Ground::Cursor | Ground::NoteCursor => [Some('>'), Some('<')],
            _ if is_given && self.is_lettered => [None, Some(']')],
            _ if is_given => [Some('['), Some(']')],
            _ => [None, None],
        }
    }

    /// A symbol in the middle, between whichever of its signs there is room for.
    fn centre(&mut self, symbol: &str, [before, after]: [Option<char>; 2], ink: Ink) {
        let length = symbol.chars().count();
        let start = (self.area.width + 1).saturating_sub(length) / 2;
        let y = self.area.height / 2;
        for (x, figure) in (start..).zip(symbol.chars()) {
            self.put(x, y, figure, ink);
        }
        if let Some(sign) = before
            && start > 0
        {
            self.put(start - 1, y, sign, ink);
        }
        if let Some(sign) = after
            && start + length < self.area.width
        {
            self.put(start + length, y, sign, ink);
        }
    }

    /// Each has `width` characters, the last for itself.
    fn jottings_in_their_places(&mut self, jottings: &[Jotting], width: usize) {
        let (columns, _) = note_places(self.scene.game.side());
        let margin = (self.area.width - columns * width) / 2;
        for &jotting in jottings {
            let place = usize::from(jotting.digit) - 1;
            let x = margin + place % columns * width + width - 1;
            let y = place / columns;
            self.put(x, y, self.symbol(jotting), jotting.ink);
            if let Some(sign) = jotting.sign()
                && width > 1
                && !self.has_color()
            {
                self.put(x - 1, y, sign, jotting.ink);
            }
        }
    }

    /// As many as fit. If not all do, a hint keeps those that it speaks of, and first what it changes.
    /// If its removals do not fit, the cell shows what they leave.
    fn jottings_in_a_list(&mut self, mut jottings: Vec<Jotting>) {
        let room = self.area.width * self.area.height;
        let (removed, left): (Vec<Jotting>, _) =
            jottings.iter().partition(|jotting| jotting.ink == Ink::Removed);
        let needs_ellipsis = left.iter().any(|jotting| jotting.sign().is_some());
        if self.glyphs(&removed).len() + usize::from(needs_ellipsis) > room {
            jottings = left.iter().map(|&jotting| Jotting { ink: Ink::Note, ..jotting }).collect();
        }
        if jottings.iter().all(|jotting| jotting.sign().is_none()) {
            return self.list(self.glyphs(&jottings), self.gap);
        }
        if !self.has_color() || jottings.len() > room {
            jottings.retain(|jotting| jotting.sign().is_some());
            jottings.sort_by_key(|jotting| jotting.ink == Ink::Cause);
        }
        self.list(self.glyphs(&jottings), 0);
    }

    /// Without colour, a sign leads each run of those that share it.
    fn glyphs(&self, jottings: &[Jotting]) -> Vec<(char, Ink)> {
        let mut glyphs = Vec::new();
        let mut last_sign = None;
        for &jotting in jottings {
            if let Some(sign) = jotting.sign()
                && !self.has_color()
                && last_sign.replace(sign) != Some(sign)
            {
                glyphs.push((sign, jotting.ink));
            }
            glyphs.push((self.symbol(jotting), jotting.ink));
        }
        glyphs
    }

    /// Writes as many as fit after `gap` columns.
    fn list(&mut self, mut glyphs: Vec<(char, Ink)>, gap: usize) {
        let width = self.area.width - gap;
        let room = width * self.area.height;
        if glyphs.len() > room {
            glyphs.truncate(room - 1);
            glyphs.push(('…', Ink::Note));
        }
        let margin = width.saturating_sub(glyphs.len()) / 2;
        for (place, (symbol, ink)) in (margin..).zip(glyphs) {
            self.put(gap + place % width, place / width, symbol, ink);
        }
    }

    /// A note is written small where it could be taken for an entry.
    fn symbol(&self, jotting: Jotting) -> char {
        let key = self.scene.game.key(jotting.digit);
        let is_among_others = self.scene.jottings(self.square).len() > 1;
        let is_plainly_a_note = self.has_color() && self.area.height > 1 && is_among_others;
        if jotting.sign().is_some() || is_plainly_a_note {
            return key;
        }
        small(key)
    }
}

/// Unicode has no subscripts for most letters, so they are raised. It has neither form of `q`.
fn small(key: char) -> char {
    const SMALL: &str = "₀₁₂₃₄₅₆₇₈₉ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖqʳˢᵗᵘᵛʷˣʸᶻ";
    const NUMERALS_AND_LETTERS: u32 = 36;
    let place = key.to_digit(NUMERALS_AND_LETTERS);
    place.and_then(|place| SMALL.chars().nth(place as usize)).unwrap_or(key)
}
