use super::surface::MIDDLE;
use super::*;
use crate::scan::survey;

const SIDE: usize = 360;
const CELL: f32 = 26.0;

/// A picture that is black where `is_ink` says, of a point that `to_grid` has put in cells.
fn drawn(to_grid: impl Fn(Point) -> Point, is_ink: impl Fn(Point) -> bool) -> Picture {
    let pixel = |index: usize| {
        let centre = Point::new((index % SIDE) as f32 + 0.5, (index / SIDE) as f32 + 0.5);
        if is_ink(to_grid(centre)) { [0; 3] } else { [255; 3] }
    };
    Picture { width: SIDE, height: SIDE, pixels: (0..SIDE * SIDE).map(pixel).collect() }
}

fn square_on(pixel: Point) -> Point {
    (pixel - Point::new(20.0, 20.0)) * (1.0 / CELL)
}

/// The ink of a grid of `size` cells a side, with only the lines that `is_drawn` picks.
fn ruled(size: f32, is_drawn: fn(f32) -> bool) -> impl Fn(Point) -> bool {
    move |point| {
        let is_within = |position: f32| (-0.06..size + 0.06).contains(&position);
        let is_on_line = |position: f32| {
            is_drawn(position.round()) && (position - position.round()).abs() < 0.05
        };
        is_within(point.x) && is_within(point.y) && (is_on_line(point.x) || is_on_line(point.y))
    }
}

fn best_sighting(picture: &Picture) -> Sighting {
    let found = sightings(&View::new(picture, 1.0), Lines::Dark(0.045));
    found.into_iter().max_by(|one, other| one.score.total_cmp(&other.score)).unwrap()
}

fn assert_is_found(to_grid: fn(Point) -> Point, is_drawn: fn(f32) -> bool) {
    let picture = drawn(to_grid, ruled(9.0, is_drawn));
    let sighting = best_sighting(&picture);
    assert_eq!(sighting.size, Size::Classic);
    assert_eq!(sighting.cells_cut_off(&picture), 0);
    for centre in cell_centres() {
        let error = to_grid(sighting.surface.at(centre)) - centre;
        assert!(error.length() < 0.1, "{centre:?} is out by {error:?}");
    }
}

#[test]
fn a_grid_is_followed_through_a_turn_a_tilt_and_a_bend() {
    let turned_and_tilted = |pixel: Point| {
        let offset = (pixel - Point::new(180.0, 180.0)) * (1.0 / CELL);
        MIDDLE + (offset * 0.9 + offset.turned() * 0.45) * (1.0 / (1.0 + 0.025 * offset.y))
    };
    let bent = |pixel: Point| square_on(pixel) + Point::new(0.0, 0.25 * (pixel.x / 45.0).sin());
    assert_is_found(turned_and_tilted, |_| true);
    assert_is_found(bent, |_| true);
}

#[test]
fn a_grid_needs_neither_its_border_nor_its_thin_lines() {
    assert_is_found(square_on, |line| line != 0.0 && line != 9.0);
    assert_is_found(square_on, |line| line % 3.0 == 0.0);
    assert_is_found(
        |pixel| square_on(pixel) - Point::new(1.0, 1.0),
        |line| line == 3.0 || line == 6.0,
    );
}

#[test]
fn other_sizes_are_told_apart() {
    for (side, size) in
        [(4.0, Size::Smaller), (6.0, Size::Smaller), (10.0, Size::Larger), (12.0, Size::Larger)]
    {
        assert_eq!(best_sighting(&drawn(square_on, ruled(side, |_| true))).size, size, "{side}");
    }
}

#[test]
fn a_column_beyond_the_edge_is_cut_off() {
    let picture = drawn(|pixel| square_on(pixel) + Point::new(1.3, 0.0), ruled(9.0, |_| true));
    assert_eq!(best_sighting(&picture).cells_cut_off(&picture), 9);
}

#[test]
fn a_picture_of_any_shape_can_be_searched() {
    for (width, height) in [(1, 1), (10_000, 3), (3, 10_000), (54, 54)] {
        let pixels = (0..width * height).map(|index| [(index * index % 251) as u8; 3]).collect();
        assert!(survey::grids(&Picture { width, height, pixels }).seen.is_empty());
    }
}
