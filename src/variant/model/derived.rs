//! What follows from whole houses taken together.
//!
//! Any n houses that do not overlap hold each digit n times. Take away the cages that lie mostly inside
//! them, and the squares left over (*innies*) and those that stick out (*outies*) have a known
//! difference. Take away other houses instead, and the two hold the same digits.

use super::{Mask, Model, digit_of, each, is_settled};

/// The innies' sum, less the outies', is `difference`.
#[derive(Clone)]
pub struct Equation {
    /// The houses that it comes from, in words.
    pub source: String,
    /// The squares of those houses, in reading order.
    pub area: Vec<usize>,
    pub innies: Vec<usize>,
    pub outies: Vec<usize>,
    pub difference: isize,
    /// The same squares in groups that all differ, each with its sign.
    groups: Vec<(isize, Vec<usize>)>,
}

/// Sets of houses that do not overlap, as their places in the model's list: each house alone, runs of
/// rows and of columns, and two regions that touch.
fn areas(model: &Model) -> Vec<Vec<usize>> {
    let (rules, side) = (&model.rules, model.rules.side);
    let mut areas: Vec<_> = (0..model.houses.len()).map(|house| vec![house]).collect();
    for (length, first) in
        (2..side).flat_map(|length| [side, 2 * side].map(|first| (length, first)))
    {
        areas
            .extend((first..=first + side - length).map(|start| (start..start + length).collect()));
    }
    let touching = (0..rules.area()).flat_map(|at| {
        rules.neighbours(at).map(move |other| vec![rules.regions[at], rules.regions[other]])
    });
    areas.extend(
        touching.filter(|pair| pair[0] < pair[1]).collect::<std::collections::BTreeSet<_>>(),
    );
    areas
}

/// For each square: 1 if it is in the area and in no piece taken, and -1 for the reverse. Also the
/// worth of the pieces taken, which are those of which `takes` accepts the squares inside and in all.
fn remainder(
    model: &Model,
    area: &[usize],
    pieces: &[(&[usize], usize)],
    takes: fn(usize, usize) -> bool,
) -> ([Vec<usize>; 2], usize) {
    let (mut balance, mut worth) = (vec![0_i8; model.peers.len()], 0);
    area.iter().flat_map(|&house| &model.houses[house].squares).for_each(|&at| balance[at] = 1);
    for &(squares, piece) in pieces {
        if takes(squares.iter().filter(|&&at| balance[at] == 1).count(), squares.len()) {
            squares.iter().for_each(|&at| balance[at] -= 1);
            worth += piece;
        }
    }
    ([1, -1].map(|sign| (0..balance.len()).filter(|&at| balance[at] == sign).collect()), worth)
}

/// The equations of at most `most` squares, or of more if those all differ. The shortest are first.
pub fn equations(model: &Model, most: usize) -> Vec<Equation> {
    let cages: Vec<_> =
        model.rules.cages.iter().filter_map(|cage| Some((&cage.squares[..], cage.sum?))).collect();
    let choices: [fn(usize, usize) -> bool; 3] =
        [|inside, all| inside == all, |inside, all| 2 * inside > all, |inside, _| inside > 0];
    let mut equations: Vec<Equation> = Vec::new();
    for area in if cages.is_empty() { Vec::new() } else { areas(model) } {
        for takes in choices {
            let ([innies, outies], sum) = remainder(model, &area, &cages, takes);
            let is_cage = || {
                (innies.is_empty() && model.all_differ(&outies))
                    || (outies.is_empty() && model.all_differ(&innies))
            };
            let is_known = |other: &Equation| {
                (other.innies == innies && other.outies == outies)
                    || (other.innies == outies && other.outies == innies)
            };
            let (size, difference) = (
                innies.len() + outies.len(),
                (area.len() * model.rules.total()) as isize - sum as isize,
            );
            if sum > 0
                && (size > 0 || difference != 0)
                && (size <= most || is_cage())
                && !equations.iter().any(is_known)
            {
                let mut equation =
                    Equation::new(model, named(model, &area), innies, outies, difference);
                equation.area =
                    area.iter().flat_map(|&house| model.houses[house].squares.clone()).collect();
                equation.area.sort();
                equations.push(equation);
            }
        }
    }
    equations.sort_by_key(|equation| equation.innies.len() + equation.outies.len());
    equations
}

fn named(model: &Model, area: &[usize]) -> String {
    let (first, last) = (&model.houses[area[0]], &model.houses[area[area.len() - 1]]);
    let numbers: Vec<_> = area[..area.len() - 1]
        .iter()
        .map(|&house| model.houses[house].number.to_string())
        .collect();
    match first.kind {
        _ if area.len() == 1 => first.to_string(),
        "row" | "column" if area.len() > 2 => {
            format!("{}s {} to {}", first.kind, first.number, last.number)
        }
        kind => format!(
            "{kind}{} {} and {}",
            if kind == "box" { "es" } else { "s" },
            numbers.join(", "),
            last.number
        ),
    }
}

/// Pairs of sets of squares that hold the same digits: the rest of two houses that overlap, and in a
/// jigsaw the same for the first few rows or columns and the regions that lie mostly in them.
pub fn leftovers(model: &Model) -> Vec<[Vec<usize>; 2]> {
    let (side, mut all) = (model.rules.side, Vec::new());
    for (index, house) in model.houses.iter().enumerate() {
        let mut is_inside = vec![false; model.peers.len()];
        house.squares.iter().for_each(|&at| is_inside[at] = true);
        for other in model.houses[..index]
            .iter()
            .filter(|other| other.squares.iter().filter(|&&at| is_inside[at]).count() > 1)
        {
            all.push(remainder(model, &[index], &[(&other.squares, 1)], |_, _| true).0);
        }
    }
    let regions: Vec<_> =
        model.houses[..side].iter().map(|house| (&house.squares[..], 1)).collect();
    for (first, length) in (2..side - 1)
        .flat_map(|length| [(side, length), (2 * side, length)])
        .filter(|_| model.rules.shape.is_none())
    {
        let (pair, taken) = remainder(
            model,
            &(first..first + length).collect::<Vec<_>>(),
            &regions,
            |inside, all| 2 * inside > all,
        );
        all.extend((taken == length && pair[0].len() < side).then_some(pair));
    }
    all
}

impl Equation {
    pub fn new(
        model: &Model,
        source: String,
        innies: Vec<usize>,
        outies: Vec<usize>,
        difference: isize,
    ) -> Equation {
        let mut groups: Vec<(isize, Vec<usize>)> = Vec::new();
        for (sign, &at) in innies.iter().map(|at| (1, at)).chain(outies.iter().map(|at| (-1, at))) {
            match groups.iter_mut().find(|(own, group)| {
                *own == sign && group.iter().all(|&other| model.sees(at, other))
            }) {
                Some((_, group)) => group.push(at),
                None => groups.push((sign, vec![at])),
            }
        }
        Equation { source, area: Vec::new(), innies, outies, difference, groups }
    }

    /// Its squares and their sum, if they have one sign and all differ.
    pub fn as_cage(&self) -> Option<(&[usize], usize)> {
        let [(sign, squares)] = &self.groups[..] else { return None };
        Some((squares, usize::try_from(sign * self.difference).ok()?))
    }

    /// Tells `keep` the digits that a square can have, and returns false if the equation cannot hold.
    #[inline]
    pub fn narrow(&self, masks: &[Mask], keep: &mut Vec<(usize, Mask)>) -> bool {
        let (mut least, mut most, mut open, mut rest) = (0, 0, [(0, 0); 3], self.difference);
        let (mut open_count, mut spans) = (0, [(0, 0); 32]);
        for ((sign, squares), span) in self.groups.iter().zip(&mut spans) {
            *span = bounds(masks, squares);
            (least, most) = if *sign > 0 {
                (least + span.0, most + span.1)
            } else {
                (least - span.1, most - span.0)
            };
            for &at in squares {
                if is_settled(masks[at]) {
                    rest -= sign * isize::from(digit_of(masks[at]));
                } else {
                    open[open_count.min(2)] = (*sign, at);
                    open_count += 1;
                }
            }
        }
        if !(least..=most).contains(&self.difference) {
            return false;
        }
        if (1..=3).contains(&open_count) {
            self.exactly(masks, &open[..open_count], rest, keep);
            return true;
        }
        for (sign, squares) in self.groups.iter() {
            // How far the group's sum may rise above its least, and fall below its most.
            let (up, down) = if *sign > 0 {
                (self.difference - least, most - self.difference)
            } else {
                (most - self.difference, self.difference - least)
            };
            let others = squares.len() as isize - 1;
            for &at in squares.iter().filter(|&&at| !is_settled(masks[at])) {
                let highest = (masks[at].trailing_zeros() as isize + up + others).min(30);
                let lowest = (masks[at].ilog2() as isize - down - others).max(0);
                keep.push((at, ((2 << highest) - 1) & Mask::MAX << lowest));
            }
        }
        true
    }

    /// With three open squares at most, each digit is kept only if the others can make up the rest.
    fn exactly(
        &self,
        masks: &[Mask],
        open: &[(isize, usize)],
        rest: isize,
        keep: &mut Vec<(usize, Mask)>,
    ) {
        let differ = |a: usize, b: usize| {
            self.groups.iter().any(|(_, group)| group.contains(&a) && group.contains(&b))
        };
        let choices = |place: usize| open.get(place).map_or(1 << 31, |&(_, at)| masks[at]);
        let worth = |place: usize, digit| {
            open.get(place).map_or(0, |&(sign, _)| sign * isize::from(digit_of(digit)))
        };
        let apart = |a: usize, b: usize| {
            if b < open.len() && differ(open[a].1, open[b].1) { Mask::MAX } else { 0 }
        };
        let (mut kept, apart) = ([0; 3], [apart(0, 1), apart(0, 2), apart(1, 2)]);
        for third in each(choices(2)) {
            for second in each(choices(1) & !(third & apart[2])) {
                let digit = open[0].0 * (rest - worth(1, second) - worth(2, third));
                let first = if (1..=25).contains(&digit) { 1 << (digit - 1) } else { 0 };
                if first & choices(0) & !(second & apart[0]) & !(third & apart[1]) != 0 {
                    kept = [kept[0] | first, kept[1] | second, kept[2] | third];
                }
            }
        }
        keep.extend(open.iter().zip(kept).map(|(&(_, at), kept)| (at, kept)));
    }
}

/// The least and the most that squares which all differ can add up to.
#[inline]
fn bounds(masks: &[Mask], squares: &[usize]) -> (isize, isize) {
    let (mut low, mut high, mut span) = (0_u64, 0_u64, (0, 0));
    for &at in squares {
        // Each takes the first free digit from its own lowest up, and from its highest down.
        let up = (!low & u64::MAX << masks[at].trailing_zeros()).trailing_zeros();
        let down = (!high & u64::MAX << masks[at].leading_zeros()).trailing_zeros();
        (low, high) = (low | 1 << up, high | 1 << down);
        span = (span.0 + up as isize + 1, span.1 + 32 - down as isize);
    }
    span
}
