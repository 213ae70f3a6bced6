//! Forced moves under any rules. Each *constraint* looks at a few squares and narrows their
//! candidates, and is looked at again when one of them changes.

use crate::variant::model::{self, Equation, Group, Mask, Model, each, is_settled, union};

/// Equations with more squares than this narrow too little to be worth their time.
const LONGEST_EQUATION: usize = 6;

enum Constraint {
    House(Vec<usize>),
    /// With the rest of each house that holds it.
    Cage(Group, Vec<Vec<usize>>),
    Same([Vec<usize>; 2]),
    Sum(Equation),
    /// A house again, with all its sets.
    Matching(Vec<usize>),
}

impl Constraint {
    fn squares(&self) -> [&[usize]; 2] {
        match self {
            Constraint::House(squares)
            | Constraint::Matching(squares)
            | Constraint::Cage(Group { squares, .. }, _) => [squares, &[]],
            Constraint::Same([some, more])
            | Constraint::Sum(Equation { innies: some, outies: more, .. }) => [some, more],
        }
    }
}

/// Which constraints a network has. Each depth has those of the one before.
#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    Stated,
    /// Innies, outies and leftovers, which take longer to work out than a printed puzzle takes to solve.
    Derived,
    /// Sets of every size. Filling a large grid in reading order keeps leaving more squares than digits,
    /// which neither guessing nor learning can refute in useful time.
    Matched,
}

pub struct Network {
    /// The cheapest first, which is the order in which they are looked at.
    constraints: Vec<Constraint>,
    /// For each square, a bit for each constraint that watches it.
    watchers: Vec<u64>,
    words: usize,
}

/// The work in hand, kept between calls for its memory.
#[derive(Default)]
pub struct Agenda {
    stale: Vec<u64>,
    settled: Vec<usize>,
    keep: Vec<(usize, Mask)>,
    /// The constraint that was looked at last.
    last: usize,
}

pub struct Contradiction;

pub type Settled = Result<(), Contradiction>;

impl Network {
    pub fn new(model: &Model, depth: Depth) -> Network {
        let is_thorough = depth != Depth::Stated;
        let cage = |squares: &[usize], sum: usize| {
            let Some(group) = Group::new(model, squares, sum) else {
                return Constraint::Sum(Equation::new(
                    model,
                    String::new(),
                    squares.into(),
                    Vec::new(),
                    sum as isize,
                ));
            };
            let houses = model
                .houses
                .iter()
                .filter(|house| is_thorough && squares.iter().all(|at| house.squares.contains(at)));
            Constraint::Cage(
                group,
                houses
                    .map(|house| {
                        house.squares.iter().copied().filter(|at| !squares.contains(at)).collect()
                    })
                    .collect(),
            )
        };
        let mut constraints: Vec<_> =
            model.houses.iter().map(|house| Constraint::House(house.squares.clone())).collect();
        constraints
            .extend(model.rules.cages.iter().filter_map(|it| Some(cage(&it.squares, it.sum?))));
        if is_thorough {
            let equations = model::equations(model, LONGEST_EQUATION).into_iter();
            constraints.extend(equations.map(|it| {
                it.as_cage()
                    .map(|(squares, sum)| cage(squares, sum))
                    .unwrap_or_else(|| Constraint::Sum(it.clone()))
            }));
            // Beside sums they find little.
            if model.rules.cages.is_empty() {
                constraints.extend(model::leftovers(model).into_iter().map(Constraint::Same));
            }
        }
        if depth == Depth::Matched {
            constraints
                .extend(model.houses.iter().map(|it| Constraint::Matching(it.squares.clone())));
        }
        let words = constraints.len().div_ceil(64);
        let mut watchers = vec![0; words * model.peers.len()];
        for (index, constraint) in constraints.iter().enumerate() {
            let [some, more] = constraint.squares();
            some.iter()
                .chain(more)
                .for_each(|at| watchers[at * words + index / 64] |= 1 << (index % 64));
        }
        Network { constraints, watchers, words }
    }

    /// The squares of the constraint that led to the last failure.
    pub fn culprits(&self, agenda: &Agenda) -> impl Iterator<Item = usize> + use<'_> {
        self.constraints[agenda.last].squares().into_iter().flatten().copied()
    }

    /// The groups of squares that have a sum, the derived ones too.
    pub fn groups(&self) -> impl Iterator<Item = &Group> {
        self.constraints
            .iter()
            .filter_map(|it| if let Constraint::Cage(group, _) = it { Some(group) } else { None })
    }

    /// Makes every forced move, knowing nothing of what has been done.
    pub fn settle(&self, model: &Model, masks: &mut [Mask], agenda: &mut Agenda) -> Settled {
        agenda.stale = vec![0; self.words];
        (0..self.constraints.len()).for_each(|index| agenda.stale[index / 64] |= 1 << (index % 64));
        agenda.settled = (0..masks.len()).filter(|&at| is_settled(masks[at])).collect();
        if masks.contains(&0) { Err(Contradiction) } else { self.run(model, masks, agenda) }
    }

    /// Narrows one square of a settled grid, and makes the moves that follow.
    pub fn assume(
        &self,
        model: &Model,
        masks: &mut [Mask],
        agenda: &mut Agenda,
        at: usize,
        kept: Mask,
    ) -> Settled {
        agenda.stale.clear();
        agenda.stale.resize(self.words, 0);
        agenda.settled.clear();
        self.keep(masks, agenda, at, kept)?;
        self.run(model, masks, agenda)
    }

    #[inline(always)]
    fn keep(&self, masks: &mut [Mask], agenda: &mut Agenda, at: usize, kept: Mask) -> Settled {
        if masks[at] & !kept != 0 {
            masks[at] &= kept;
            if masks[at] == 0 {
                return Err(Contradiction);
            } else if is_settled(masks[at]) {
                agenda.settled.push(at);
            }
            agenda
                .stale
                .iter_mut()
                .zip(&self.watchers[at * self.words..])
                .for_each(|(stale, watchers)| *stale |= watchers);
        }
        Ok(())
    }

    fn run(&self, model: &Model, masks: &mut [Mask], agenda: &mut Agenda) -> Settled {
        loop {
            while let Some(at) = agenda.settled.pop() {
                let others = !masks[at];
                for &peer in &model.peers[at] {
                    self.keep(masks, agenda, peer.into(), others)?;
                }
            }
            let Some(word) = agenda.stale.iter().position(|&word| word != 0) else { return Ok(()) };
            let bit = agenda.stale[word].trailing_zeros() as usize;
            agenda.stale[word] ^= 1 << bit;
            agenda.last = 64 * word + bit;
            self.apply(&self.constraints[agenda.last], model.all, masks, agenda)?;
        }
    }

    #[inline]
    fn apply(
        &self,
        constraint: &Constraint,
        all: Mask,
        masks: &mut [Mask],
        agenda: &mut Agenda,
    ) -> Settled {
        match constraint {
            Constraint::House(squares) => {
                let (mut once, mut twice, mut settled) = (0, 0, 0);
                for mask in squares.iter().map(|&at| masks[at]) {
                    (twice, once, settled) = (
                        twice | (once & mask),
                        once | mask,
                        settled | if is_settled(mask) { mask } else { 0 },
                    );
                }
                if once != all {
                    return Err(Contradiction);
                }
                for digit in each(all & !twice & !settled) {
                    let home =
                        squares.iter().find(|&&at| masks[at] & digit != 0).ok_or(Contradiction)?;
                    self.keep(masks, agenda, *home, digit)?;
                }
            }
            Constraint::Cage(group, rests) => {
                let mut allowed = [0; 25];
                let needed =
                    rests.iter().fold(0, |needed, rest| needed | (all & !union(masks, rest)));
                let leaves_room = |digits: Mask| {
                    needed & !digits == 0
                        && rests.iter().flatten().all(|&at| masks[at] & !digits != 0)
                };
                let mut required = group.narrow(masks, &mut allowed, leaves_room);
                for (&at, allowed) in group.squares.iter().zip(allowed) {
                    self.keep(masks, agenda, at, allowed)?;
                    required &= if is_settled(allowed) { !allowed } else { all };
                }
                for digit in each(required) {
                    let places = (0..group.squares.len()).fold(0, |places, place| {
                        places | u32::from(allowed[place] & digit != 0) << place
                    });
                    for &(at, _) in group.onlookers.iter().filter(|(_, seen)| places & !seen == 0) {
                        self.keep(masks, agenda, at, !digit)?;
                    }
                }
            }
            Constraint::Matching(squares) => {
                let mut own = [0; 25];
                own.iter_mut().zip(squares).for_each(|(own, &at)| *own = masks[at]);
                if !model::matching::narrow(&mut own[..squares.len()]) {
                    return Err(Contradiction);
                }
                for (&at, kept) in squares.iter().zip(own) {
                    self.keep(masks, agenda, at, kept)?;
                }
            }
            Constraint::Same([some, others]) => {
                let (a, b) = (union(masks, some), union(masks, others));
                for &at in some.iter().chain(others).filter(|_| a != b) {
                    self.keep(masks, agenda, at, a & b)?;
                }
            }
            Constraint::Sum(equation) => {
                agenda.keep.clear();
                if !equation.narrow(masks, &mut agenda.keep) {
                    return Err(Contradiction);
                }
                while let Some((at, kept)) = agenda.keep.pop() {
                    self.keep(masks, agenda, at, kept)?;
                }
            }
        }
        Ok(())
    }
}
