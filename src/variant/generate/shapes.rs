//! Regions and cages that look like printed ones: connected, compact, and mostly small.

use crate::grid::Dice;
use crate::rules::{Cage, Puzzle, Rules};

/// The sizes that cages aim for, each as often as it is listed.
const CAGE_SIZES: [usize; 10] = [2, 2, 2, 2, 3, 3, 3, 4, 4, 5];

/// Regions for a prime side, which has no boxes to start from: equal runs of a path that winds through
/// bands of a few rows, a column at a time.
pub fn stripes(side: usize) -> Vec<usize> {
    let (mut regions, mut passed) = (vec![0; side * side], 0);
    let (bands, mut top) = (side / side.isqrt(), 0);
    for band in 0..bands {
        let bottom = side * (band + 1) / bands;
        for step in 0..side {
            let column = if band % 2 == 0 { step } else { side - 1 - step };
            for row in 0..bottom - top {
                regions
                    [(if step % 2 == 0 { top + row } else { bottom - 1 - row }) * side + column] =
                    passed / side;
                passed += 1;
            }
        }
        top = bottom;
    }
    regions
}

/// Trades squares between regions that touch. Given a full grid, it trades only equal digits, so that
/// the grid stays a solution. Returns `None` if a region is still a box.
pub fn bend(start: &Rules, dice: &mut Dice, digits: Option<&[u8]>) -> Option<Rules> {
    let (mut rules, side) = (Rules { shape: None, ..start.clone() }, start.side);
    let members = |rules: &Rules, region| {
        (0..rules.area()).filter(|&at| rules.regions[at] == region).collect::<Vec<_>>()
    };
    let is_shapely = |rules: &Rules, region: usize| {
        let mut reached = members(rules, region);
        reached.truncate(1);
        let (mut next, mut joints) = (0, 0);
        while let Some(&at) = reached.get(next) {
            for other in rules.neighbours(at).filter(|&other| rules.regions[other] == region) {
                reached.extend(Some(other).filter(|other| !reached.contains(other)));
                joints += 1;
            }
            next += 1;
        }
        // A snake has one joint fewer than it has squares. Each joint was met from both sides.
        reached.len() == side && joints / 2 + 1 >= side + side.saturating_sub(3) / 4
    };
    for _ in 0..40 * rules.area() {
        let a = dice.below(rules.area());
        let Some(from) = rules
            .neighbours(a)
            .nth(dice.below(4))
            .map(|at| rules.regions[at])
            .filter(|&it| it != rules.regions[a])
        else {
            continue;
        };
        let (to, mut others) = (rules.regions[a], members(&rules, from));
        others.retain(|&b| digits.is_none_or(|digits| digits[a] == digits[b]));
        let b = others[dice.below(others.len())];
        rules.regions.swap(a, b);
        if !is_shapely(&rules, from) || !is_shapely(&rules, to) {
            rules.regions.swap(a, b);
        }
    }
    let kept =
        (0..side).filter(|&region| members(&rules, region) == members(start, region)).count();
    let mut order: Vec<_> = (0..side).collect();
    order.sort_by_key(|&region| members(&rules, region)[0]);
    rules.regions = rules
        .regions
        .iter()
        .filter_map(|region| order.iter().position(|it| it == region))
        .collect();
    (4 * kept <= side).then_some(rules)
}

/// Starts with each square as a cage of its own, and merges neighbours while the puzzle `is_fit`.
/// Returns `None` if more lone squares are left than a printed puzzle has.
pub fn merge_cages(
    solution: &Puzzle,
    dice: &mut Dice,
    mut is_fit: impl FnMut(&Puzzle) -> bool,
) -> Option<Puzzle> {
    let (rules, digits) = (&solution.rules, &solution.digits);
    let caged = |owners: &[usize]| {
        let mut cages: Vec<Cage> = Vec::new();
        let mut places = vec![usize::MAX; owners.len()];
        for (at, &owner) in owners.iter().enumerate() {
            if places[owner] == usize::MAX {
                places[owner] = cages.len();
                cages.push(Cage { label: None, sum: Some(0), squares: Vec::new() });
            }
            let cage = &mut cages[places[owner]];
            cage.squares.push(at);
            cage.sum = cage.sum.map(|sum| sum + usize::from(digits[at]));
        }
        solution
            .with_digits(vec![0; digits.len()])
            .with_rules(Rules { cages, ..Rules::clone(rules) })
    };
    let (mut owners, mut order): (Vec<_>, Vec<_>) = (0..rules.area()).map(|at| (at, at)).unzip();
    let members = |owners: &[usize], at: usize| {
        (0..owners.len()).filter(|&other| owners[other] == owners[at]).collect::<Vec<_>>()
    };
    dice.shuffle(&mut order);
    // First lone squares grow into cages, and then those that are left join any neighbour.
    for (is_tidying, &at) in [false, true]
        .into_iter()
        .flat_map(|is_tidying| order.iter().map(move |at| (is_tidying, at)))
    {
        let largest = if is_tidying { 5 } else { CAGE_SIZES[dice.below(CAGE_SIZES.len())] }
            .min(rules.side - 1);
        let mut is_growing = members(&owners, at).len() == 1;
        while is_growing {
            let own = members(&owners, at);
            let mut around: Vec<_> = own
                .iter()
                .flat_map(|&at| rules.neighbours(at))
                .filter(|other| !own.contains(other))
                .collect();
            dice.shuffle(&mut around);
            let merged = around.into_iter().find_map(|other| {
                let theirs = members(&owners, other);
                let may_join = (is_tidying || theirs.len() == 1)
                    && own.len() + theirs.len() <= largest
                    && own.iter().all(|&a| theirs.iter().all(|&b| digits[a] != digits[b]));
                let mut merged = may_join.then(|| owners.clone())?;
                theirs.iter().for_each(|&other| merged[other] = owners[at]);
                is_fit(&caged(&merged)).then_some(merged)
            });
            is_growing = merged.is_some() && !is_tidying;
            owners = merged.unwrap_or(owners);
        }
    }
    let puzzle = caged(&owners);
    (puzzle.rules.cages.iter().filter(|cage| cage.squares.len() == 1).count() <= rules.area() / 16)
        .then_some(puzzle)
}
