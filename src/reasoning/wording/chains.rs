//! A chain, link by link: one sentence for each digit that it places on the way.

use super::{Sentence, and, or};
use crate::reasoning::board::Candidate;
use crate::reasoning::step::{Branch, Cause, Kind, Node, Proof};

/// An XY-Chain.
pub fn of_pairs(links: &[Candidate], effect: &str) -> Vec<Sentence> {
    let (first, last) = (links[0], links[links.len() - 1]);
    let mut sentences = vec![Sentence::at(
        0,
        format!("Suppose {} is not {}, so it is {}.", first.cell, last.digit, first.digit),
    )];
    for (before, Candidate { cell, digit }) in links.iter().zip(&links[1..]) {
        sentences.push(Sentence::at(
            1,
            format!("Then {cell} is not {}, so it is {digit}.", before.digit),
        ));
    }
    sentences.push(Sentence::at(
        0,
        format!("Either {} or {} is {}, so {effect}.", first.cell, last.cell, last.digit),
    ));
    sentences
}

/// The name and the reason of a step within a chain.
type Inner = (String, Vec<Sentence>);

pub fn of(proof: &Proof, inner: &[Inner], effect: &str) -> Vec<Sentence> {
    let starts = || proof.branches.iter().map(|branch| branch[0].0);
    let Node { cell, digit, .. } = proof.branches[0][0].0;
    let mut sentences = Vec::new();
    match proof.kind {
        Kind::Cell => sentences
            .push(Sentence::at(0, format!("{cell} is {}.", or(starts().map(|start| start.digit))))),
        Kind::Region => {
            let (places, unit) = (starts().map(|start| start.cell), and(proof.unit));
            sentences.push(Sentence::at(0, format!("In {unit}, {digit} is at {}.", or(places))));
        }
        _ => {}
    }
    let mut told = Vec::new();
    for branch in &proof.branches {
        // The two branches of a contradiction grow from one assumption, and may share more.
        if proof.kind != Kind::Contradiction {
            told.clear();
        }
        tell(branch, inner, &mut told, &mut sentences);
    }
    let last = proof.branches.iter().flatten().last().map_or(proof.branches[0][0].0, |link| link.0);
    let conclusion = match proof.kind {
        Kind::Cycle => format!(
            "That closes a loop, which works backwards too if {cell} is not {digit}. A candidate that \
             is ruled out both ways can go, so {effect}."
        ),
        Kind::Forcing => format!("That contradicts the start, so {effect}."),
        Kind::Contradiction => format!(
            "That makes {} both {1} and not {1}, which is impossible, so {effect}.",
            last.cell, last.digit
        ),
        Kind::Double | Kind::Cell | Kind::Region => format!("Every case agrees, so {effect}."),
    };
    sentences.push(Sentence::at(0, conclusion));
    sentences
}

fn tell(
    branch: &Branch,
    inner: &[Inner],
    told: &mut Vec<(Node, Cause)>,
    sentences: &mut Vec<Sentence>,
) {
    let mut previous = None;
    for (index, &(node, cause)) in branch.iter().enumerate() {
        if told.contains(&(node, cause)) {
            continue;
        }
        if let Cause::Inner(place) = cause
            && !told.iter().any(|&(_, earlier)| earlier == cause)
        {
            let (name, reason) = &inner[usize::from(place)];
            sentences.push(Sentence::at(
                1,
                format!("Then, with the candidates that are left, by {name}:"),
            ));
            sentences.extend(reason.iter().map(|it| Sentence::at(it.depth + 2, it.text.clone())));
            told.push((node, cause));
            previous = None;
        }
        let Node { cell, digit, .. } = node;
        let supports = |(off, _): &&(Node, Cause)| match cause {
            Cause::LastInUnit(unit) => {
                !off.on && off.digit == digit && off.cell != cell && unit.contains(off.cell)
            }
            _ => !off.on && off.cell == cell && off.digit != digit,
        };
        // An assumption that has just been stated is not repeated.
        let grounds =
            branch[..index].iter().filter(supports).filter(|link| Some(link.0) != previous);
        let grounds = and(grounds.map(|&link| denial(link, previous)));
        let then =
            if grounds.is_empty() { "Then".to_owned() } else { format!("Then {grounds}, so") };
        let text = match cause {
            Cause::Assumed => format!("Suppose {}.", state(node)),
            Cause::LastInCell => format!("{then} it is {digit}."),
            Cause::LastInUnit(unit) => format!("{then} the {digit} in {unit} is at {cell}."),
            Cause::Excluded(..) | Cause::Inner(_) if index + 1 == branch.len() => {
                format!("Then {}.", denial((node, cause), previous))
            }
            // It is told with the node that it helps to turn on.
            Cause::Excluded(..) | Cause::Inner(_) => continue,
        };
        sentences.push(Sentence::at(usize::from(cause != Cause::Assumed), text));
        told.push((node, cause));
        previous = Some(node);
    }
}

/// Names the cause too, unless the last sentence has just given it.
fn denial((node, cause): (Node, Cause), previous: Option<Node>) -> String {
    match cause {
        Cause::Excluded(cell, digit) if previous != Some(Node { cell, digit, on: true }) => {
            format!("{} (as {cell} is {digit})", state(node))
        }
        _ => state(node),
    }
}

fn state(Node { cell, digit, on }: Node) -> String {
    format!("{cell} is {}{digit}", if on { "" } else { "not " })
}
