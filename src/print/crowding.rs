//! Where one clue's drawing would spoil another's.

use crate::rules::Puzzle;
use crate::rules::Spot;
use crate::rules::drawn::{DOT_RADIUS, Item, Point, SMALL_PRINT, Shape};

/// The room that small print takes. Two that overlap cannot both be read.
#[derive(Clone, Copy)]
pub struct Claim {
    centre: Point,
    radius: f32,
}

impl Claim {
    pub fn of(shape: &Shape) -> Option<Claim> {
        match *shape {
            Shape::Badge { centre, radius, .. } => Some(Claim { centre, radius }),
            Shape::Label { centre, size, .. } => Some(Claim { centre, radius: size / 2.0 }),
            Shape::Sign { between, .. } => {
                Some(Claim { centre: Point::between(between), radius: DOT_RADIUS })
            }
            _ => None,
        }
    }

    pub fn of_cage_sums(puzzle: &Puzzle) -> Vec<Claim> {
        let squares = puzzle.squares().filter(|&square| puzzle.sum(square).is_some());
        let corners = squares.map(|square| Point::centre_of(square).moved(-0.32, -0.32));
        corners.map(|centre| Claim { centre, radius: SMALL_PRINT / 2.0 }).collect()
    }

    pub fn overlaps(self, other: Claim) -> bool {
        self.centre.distance_to(other.centre) < self.radius + other.radius
    }
}

/// Whether the eye could not tell where each of two lines goes. Lines of two kinds may cross, but
/// not run together. Lines of one kind may only cross straight over, or branch from one start.
pub fn are_tangled(one: (&Item, &[Shape]), other: (&Item, &[Shape])) -> bool {
    let ((one, one_shapes), (other, other_shapes)) = (one, other);
    let is_line = |shape: &Shape| matches!(shape, Shape::Line { .. });
    if !one_shapes.iter().any(is_line) || !other_shapes.iter().any(is_line) {
        return false;
    }
    if one.kind != other.kind {
        return one.spots.windows(2).any(|step| has_step(other.spots, step));
    }
    // A rule that may loop speaks only of each step, so it means the same however lines are joined.
    if one.kind.may_loop && one.sentence() == other.sentence() {
        return false;
    }
    let is_start = |shape: &&Shape| matches!(shape, Shape::Disc { .. } | Shape::Outline { .. });
    let share_a_start = one_shapes.iter().filter(is_start).any(|it| other_shapes.contains(it));
    let alike = one.spots.iter().zip(other.spots).take_while(|(own, theirs)| own == theirs);
    let trunk = if share_a_start { alike.count() } else { 0 };
    one.spots[trunk..].iter().filter(|spot| other.spots.contains(spot)).any(|&spot| {
        match (stride_through(one.spots, spot), stride_through(other.spots, spot)) {
            (Some(own), Some(theirs)) => own == theirs,
            _ => true,
        }
    })
}

fn has_step(spots: &[Spot], step: &[Spot]) -> bool {
    spots.windows(2).any(|own| own == step || own == [step[1], step[0]])
}

/// How far apart in reading order a line's squares are, where it runs straight through this one.
fn stride_through(spots: &[Spot], spot: Spot) -> Option<usize> {
    let around = spots.windows(3).find(|around| around[1] == spot)?;
    let is_straight = around[0].index() + around[2].index() == 2 * spot.index();
    is_straight.then(|| around[0].index().abs_diff(spot.index()))
}
