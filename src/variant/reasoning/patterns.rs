//! The techniques that need only houses and peers.

use super::board::{Board, Step};
use crate::variant::model::{Mask, each, is_settled};

pub fn hidden_singles(board: &Board, take: &mut dyn FnMut(Step) -> bool) -> bool {
    board.facts.model.houses.iter().any(|house| {
        let open =
            house.squares.iter().filter(|&&at| board.is_blank(at)).map(|&at| board.masks[at]);
        let (once, twice) =
            open.fold((0, 0), |(once, twice), mask| (once | mask, twice | (once & mask)));
        each(once & !twice).any(|digit| {
            let at = board.places(&house.squares, digit)[0];
            take(board.looking_in(
                &house.squares,
                board.placing("Hidden Single", at, digit, (house.squares.clone(), digit), || {
                    [
                        format!(
                            "{} fits only {} in {house}.",
                            board.digits(digit),
                            board.square(at)
                        ),
                        format!("Look in {house} for a digit that fits only one cell."),
                    ]
                }),
            ))
        })
    })
}

pub fn naked_singles(board: &Board, take: &mut dyn FnMut(Step) -> bool) -> bool {
    board.blanks().filter(|&at| board.masks[at] != 0 && is_settled(board.masks[at])).any(|at| {
        let row = &board.facts.model.houses[board.puzzle.side() + board.square(at).row];
        take(board.looking_in(
            &row.squares,
            board.placing("Naked Single", at, board.masks[at], (vec![at], Mask::MAX), || {
                [
                    format!("Only {} fits {}.", board.digits(board.masks[at]), board.square(at)),
                    format!(
                        "Look in row {} for a cell that only one digit fits.",
                        board.square(at).row + 1
                    ),
                ]
            }),
        ))
    })
}

/// A house must have the digit, so no square that sees all its places there can.
pub fn overlaps(board: &Board, take: &mut dyn FnMut(Step) -> bool) -> bool {
    board.facts.model.houses.iter().any(|house| {
        each(board.facts.model.all).any(|digit| {
            let places = board.places(&house.squares, digit);
            let step = board.removing("Overlap", &places, board.seeing_all(&places, digit), (&house.squares, digit), || [
                format!("In {house}, the {} fits only {}. No cell that sees all of those can have it", board.digits(digit), board.named(&places)),
                format!("Look in {house} for a digit whose places are all seen from outside."),
            ]);
            step.is_some_and(|step| take(board.looking_in(&house.squares, step)))
        })
    })
}

/// Visits each choice of `size` members that have `size` options between them, with those options.
fn tight(
    members: &[(usize, Mask)],
    size: usize,
    chosen: (Mask, Mask),
    visit: &mut dyn FnMut(Mask, Mask) -> bool,
) -> bool {
    if chosen.0.count_ones() as usize == size {
        return visit(chosen.0, chosen.1);
    }
    members.iter().enumerate().any(|(index, &(member, options))| {
        let chosen = (chosen.0 | 1 << member, chosen.1 | options);
        chosen.1.count_ones() as usize <= size && tight(&members[index + 1..], size, chosen, visit)
    })
}

/// Naked and hidden sets of two to four.
pub fn sets(board: &Board, take: &mut dyn FnMut(Step) -> bool) -> bool {
    let names = [
        ["Naked Pair", "Hidden Pair"],
        ["Naked Triplet", "Hidden Triplet"],
        ["Naked Quad", "Hidden Quad"],
    ];
    let model = &board.facts.model;
    (2..=4).zip(names).any(|(size, [naked, hidden])| {
        model.houses.iter().any(|house| {
            let open = board.places(&house.squares, model.all);
            let among = |chosen: Mask| {
                each(chosen).map(|bit| open[bit.trailing_zeros() as usize]).collect::<Vec<_>>()
            };
            let places = |digit: usize| {
                (0..open.len())
                    .fold(0, |all, index| all | (board.masks[open[index]] >> digit & 1) << index)
            };
            let by_square: Vec<_> = open.iter().map(|&at| board.masks[at]).enumerate().collect();
            let by_digit: Vec<_> = (0..model.rules.side)
                .map(places)
                .enumerate()
                .filter(|(_, places)| *places != 0)
                .collect();
            tight(&by_square, size, (0, 0), &mut |chosen, digits| {
                let squares = among(chosen);
                let struck = open.iter().filter(|at| !squares.contains(at)).map(|&at| (at, digits));
                board
                    .removing(naked, &squares, struck, (&squares, !digits), || {
                        [
                            format!(
                                "In {house}, {} hold only {} between them",
                                board.named(&squares),
                                board.digits(digits)
                            ),
                            format!(
                                "Look in {house} for {size} cells that hold only {size} digits."
                            ),
                        ]
                    })
                    .is_some_and(|step| take(board.looking_in(&house.squares, step)))
            }) || tight(&by_digit, size, (0, 0), &mut |digits, chosen| {
                let squares = among(chosen);
                board
                    .removing(
                        hidden,
                        &squares,
                        squares.iter().map(|&at| (at, !digits)),
                        (&open, digits),
                        || {
                            [
                                format!(
                                    "In {house}, the digits {} fit only {}",
                                    board.digits(digits),
                                    board.named(&squares)
                                ),
                                format!(
                                    "Look in {house} for {size} digits that fit only {size} cells."
                                ),
                            ]
                        },
                    )
                    .is_some_and(|step| take(board.looking_in(&house.squares, step)))
            })
        })
    })
}
