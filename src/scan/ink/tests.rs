//! The split, on made-up screens. Each digit is drawn as a bar, since only its style counts here.

use super::*;
use crate::grid::Grid;
use crate::scan::flat::{MARGIN, PITCH, SIDE};
use crate::scan::picture::{Colour, Picture};
use crate::search::only_solution;

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

#[derive(Clone, Copy)]
struct Style {
    ink: Colour,
    ground: Colour,
    weight: usize,
}

const PLAIN: Style = Style { ink: [0; 3], ground: [255; 3], weight: 3 };
const BLUE: Style = Style { ink: [30, 80, 220], ..PLAIN };
const RED: Style = Style { ink: [220, 30, 30], ..PLAIN };
const PALE: Style = Style { ink: [110; 3], ..PLAIN };
const BOLD: Style = Style { weight: 6, ..PLAIN };
const SHADED: Style = Style { ground: [225; 3], ..PLAIN };

fn puzzle() -> Grid {
    let mut puzzle = Grid::EMPTY;
    for (cell, symbol) in Cell::all().zip(PUZZLE.bytes()) {
        puzzle.set(cell, Digit::new(symbol.saturating_sub(b'0')));
    }
    puzzle
}

/// The puzzle with its first blanks rightly filled, and those cells.
fn game(moves: usize) -> (Grid, CellSet) {
    let mut digits = puzzle();
    let solution = only_solution(&digits).unwrap();
    let entries: CellSet = digits.blanks().take(moves).collect();
    for cell in entries.iter() {
        digits.set(cell, solution.get(cell));
    }
    (digits, entries)
}

fn entries_seen(digits: &Grid, style_of: impl Fn(Cell) -> Style) -> CellSet {
    split(&screen(digits, style_of).0, digits).entries
}

fn screen(digits: &Grid, style_of: impl Fn(Cell) -> Style) -> (Looks, [Odds; 81]) {
    let mut pixels = vec![PLAIN.ground; SIDE * SIDE];
    let mut odds = [Odds { blank: 1.0, ..Odds::default() }; 81];
    for (cell, digit) in digits.clues() {
        odds[cell.index()].blank = 0.0;
        odds[cell.index()].printed[digit.index()] = 1.0;
        let style = style_of(cell);
        for y in 0..PITCH {
            let start = (MARGIN + PITCH * cell.row() + y) * SIDE + MARGIN + PITCH * cell.column();
            let row = &mut pixels[start..][..PITCH];
            row.fill(style.ground);
            if (PITCH / 4..PITCH * 3 / 4).contains(&y) {
                row[PITCH / 2..][..style.weight].fill(style.ink);
            }
        }
    }
    let flat = Flat(Picture { width: SIDE, height: SIDE, pixels });
    (Looks::of(&flat, &odds), odds)
}

#[test]
fn entries_are_found_in_every_style_at_every_stage() {
    for (given, entered) in
        [(PLAIN, BLUE), (BLUE, PLAIN), (PLAIN, PALE), (BOLD, PLAIN), (SHADED, PLAIN)]
    {
        for moves in [0, 1, 25, 51] {
            let (digits, entries) = game(moves);
            let style_of = |cell| if entries.contains(cell) { entered } else { given };
            assert_eq!(entries_seen(&digits, style_of), entries, "after {moves} moves");
        }
    }
}

#[test]
fn a_given_that_a_clash_turns_red_stays_a_given() {
    let wrong = Cell::at(2);
    let digits = puzzle().with(wrong, Digit::new(7));
    let is_red = |cell: Cell| cell == wrong || cell == Cell::at(4);
    assert_eq!(entries_seen(&digits, |cell| if is_red(cell) { RED } else { PLAIN }), wrong.into());
}

#[test]
fn the_selected_digit_is_no_entry() {
    let (digits, entries) = game(1);
    let style_of = |cell| match digits.get(cell) {
        _ if entries.contains(cell) => BLUE,
        digit if digit == Digit::new(8) => RED,
        _ => PLAIN,
    };
    assert_eq!(entries_seen(&digits, style_of), entries);
}

#[test]
fn a_clash_between_digits_of_one_style_is_left_to_be_reported() {
    let digits = puzzle().with(Cell::at(2), Digit::new(7));
    assert_eq!(entries_seen(&digits, |_| PLAIN), CellSet::EMPTY);
}

#[test]
fn the_smaller_side_of_a_finished_grid_is_the_puzzle() {
    let (digits, entries) = game(51);
    let style_of = |cell| if entries.contains(cell) { SHADED } else { PLAIN };
    assert_eq!(entries_seen(&digits, style_of), entries);
}

#[test]
fn the_highlight_of_peers_does_not_part_a_style() {
    let (digits, entries) = game(51);
    let style_of = |cell| {
        let style = if entries.contains(cell) { PALE } else { PLAIN };
        let is_highlighted = Cell::at(54).peers().contains(cell);
        if is_highlighted { Style { ground: SHADED.ground, ..style } } else { style }
    };
    assert_eq!(entries_seen(&digits, style_of), entries);
}

/// How many of `cells` stay handwriting, if the network takes them for it and they have this style.
fn still_written(cells: CellSet, style: Style) -> usize {
    let (looks, mut odds) =
        screen(&puzzle(), |cell| if cells.contains(cell) { style } else { PLAIN });
    for cell in cells.iter() {
        let odds = &mut odds[cell.index()];
        std::mem::swap(&mut odds.printed, &mut odds.written);
    }
    weigh_handwriting(&looks, &odds).iter().filter(|odds| odds.of_writing() > 0.5).count()
}

#[test]
fn copies_of_a_digit_in_the_ink_of_the_print_are_print() {
    let nines: CellSet = Cell::all().filter(|&cell| puzzle().get(cell) == Digit::new(9)).collect();
    assert_eq!(still_written(nines, PLAIN), 0);
    assert_eq!(still_written(nines, BLUE), nines.len());
}

#[test]
fn a_screen_in_one_font_has_no_handwriting() {
    let first: CellSet = puzzle().clues().take(3).map(|(cell, _)| cell).collect();
    assert_eq!(still_written(first, BLUE), 0);
    assert_eq!(still_written(first, BOLD), 3);
}

#[test]
fn entries_do_not_silently_complete_an_open_puzzle() {
    // The first two rows can be swapped if they have no givens.
    let entries: CellSet =
        game(1).0.clues().map(|(cell, _)| cell).filter(|cell| cell.row() < 2).collect();
    let split_with = |given, entered| {
        let style_of = |cell| if entries.contains(cell) { entered } else { given };
        let digits = game(1).0;
        split(&screen(&digits, style_of).0, &digits)
    };
    assert!(entries.is_within(split_with(PLAIN, BLUE).unsure));
    assert_eq!(split_with(SHADED, BLUE).entries, entries);
}
