//! A chain, link by link: one sentence for each digit that it places on the way. A node that is off
//! is told in the sentence of the node that it helps to turn on.
//!
//! Invariant: a supposition stands at depth 0, what follows from it at depth 1, and an inner step's
//! own sentences deeper still.

use std::sync::Arc;

use super::{Sentence, and, or};
use crate::reasoning::candidate::Candidate;
use crate::reasoning::step::{Branch, Cause, Inference, Node, Proof, ProofKind, Step};

const SUPPOSING: usize = 0;
const FOLLOWING: usize = 1;
const WITHIN_INNER_STEP: usize = 2;

/// An XY-Chain.
pub fn of_pairs(links: &[Candidate], effect: &str) -> Vec<Sentence> {
    let first = links[0];
    let last = links[links.len() - 1];
    let opening =
        format!("Suppose {} is not {}, so it is {}.", first.cell, last.digit, first.digit);
    let mut sentences = vec![Sentence::at(SUPPOSING, opening)];
    for (before, Candidate { cell, digit }) in links.iter().zip(&links[1..]) {
        let link = format!("Then {cell} is not {}, so it is {digit}.", before.digit);
        sentences.push(Sentence::at(FOLLOWING, link));
    }
    let closing = format!("Either {} or {} is {}, so {effect}.", first.cell, last.cell, last.digit);
    sentences.push(Sentence::at(SUPPOSING, closing));
    sentences
}

pub fn of(proof: &Proof, inner: &[Arc<Step>], effect: &str) -> Vec<Sentence> {
    let mut narrator = Narrator { inner, told: Vec::new(), sentences: Vec::new() };
    if let Some(cases) = cases(proof) {
        narrator.say(SUPPOSING, cases);
    }
    for branch in &proof.branches {
        // The two branches of a contradiction grow from one assumption, and may share more.
        if proof.kind != ProofKind::Contradiction {
            narrator.told.clear();
        }
        narrator.tell_branch(branch);
    }
    narrator.say(SUPPOSING, conclusion(proof, effect));
    narrator.sentences
}

/// The sentence that lists the cases, for a proof that goes through those of a cell or a unit.
fn cases(proof: &Proof) -> Option<String> {
    let Node { cell, digit, .. } = proof.start();
    if let Some(unit) = proof.unit {
        let places = or(proof.assumptions().map(|node| node.cell));
        Some(format!("In {unit}, {digit} is at {places}."))
    } else if proof.kind == ProofKind::Cell {
        let digits = or(proof.assumptions().map(|node| node.digit));
        Some(format!("{cell} is {digits}."))
    } else {
        None
    }
}

fn conclusion(proof: &Proof, effect: &str) -> String {
    let Node { cell, digit, .. } = proof.nodes().last().unwrap_or(proof.start());
    match proof.kind {
        // Its last node is its start.
        ProofKind::Cycle => format!(
            "That closes a loop, which works backwards too if {cell} is not {digit}. A candidate \
             that is ruled out both ways can go, so {effect}."
        ),
        ProofKind::Forcing => format!("That contradicts the start, so {effect}."),
        ProofKind::Contradiction => format!(
            "That makes {cell} both {digit} and not {digit}, which is impossible, so {effect}."
        ),
        ProofKind::Double | ProofKind::Cell | ProofKind::Region => {
            format!("Every case agrees, so {effect}.")
        }
    }
}

struct Narrator<'a> {
    inner: &'a [Arc<Step>],
    /// What has had its sentence under the present assumption.
    told: Vec<Inference>,
    sentences: Vec<Sentence>,
}

impl Narrator<'_> {
    fn say(&mut self, depth: usize, text: String) {
        self.sentences.push(Sentence::at(depth, text));
    }

    fn tell_branch(&mut self, branch: &Branch) {
        // The node of the last sentence, which the next need not repeat.
        let mut just_told = None;
        for (index, &inference) in branch.iter().enumerate() {
            if self.told.contains(&inference) {
                continue;
            }
            let Inference { node, cause } = inference;
            if let Cause::Inner(inner_index) = cause
                && !self.told.iter().any(|earlier| earlier.cause == cause)
            {
                self.tell_inner_step(inner_index);
                self.told.push(inference);
                just_told = None;
            }

            let Node { cell, digit, .. } = node;
            let is_last = index + 1 == branch.len();
            match cause {
                Cause::Assumed => self.say(SUPPOSING, format!("Suppose {}.", state(node))),
                Cause::LastInCell => {
                    let then = lead_in(&branch[..index], inference, just_told);
                    self.say(FOLLOWING, format!("{then} it is {digit}."));
                }
                Cause::LastInUnit(unit) => {
                    let then = lead_in(&branch[..index], inference, just_told);
                    self.say(FOLLOWING, format!("{then} the {digit} in {unit} is at {cell}."));
                }
                Cause::Excluded(..) | Cause::Inner(_) if is_last => {
                    self.say(FOLLOWING, format!("Then {}.", denial(inference, just_told)));
                }
                Cause::Excluded(..) | Cause::Inner(_) => continue,
            }
            self.told.push(inference);
            just_told = Some(node);
        }
    }

    fn tell_inner_step(&mut self, index: u16) {
        let step = &self.inner[usize::from(index)];
        let name = step.technique();
        self.say(FOLLOWING, format!("Then, with the candidates that are left, by {name}:"));
        for sentence in step.outline() {
            self.say(WITHIN_INNER_STEP + sentence.depth, sentence.text);
        }
    }
}

/// "Then r1c4 is not 3, so": the earlier nodes whose being off leaves this one on.
fn lead_in(earlier: &[Inference], on: Inference, just_told: Option<Node>) -> String {
    let mut denials = Vec::new();
    for &inference in earlier {
        if is_parent(inference.node, on) && Some(inference.node) != just_told {
            denials.push(denial(inference, just_told));
        }
    }
    if denials.is_empty() { "Then".to_owned() } else { format!("Then {}, so", and(denials)) }
}

/// Whether a node is off in the cell or unit in which another is on as the last.
fn is_parent(node: Node, Inference { node: last, cause }: Inference) -> bool {
    if node.on {
        return false;
    }
    match cause {
        Cause::LastInUnit(unit) => {
            node.digit == last.digit && node.cell != last.cell && unit.contains(node.cell)
        }
        _ => node.cell == last.cell && node.digit != last.digit,
    }
}

/// Says that a node is off. It names the cause too, unless the last sentence has just given it.
fn denial(Inference { node, cause }: Inference, just_told: Option<Node>) -> String {
    match cause {
        Cause::Excluded(cell, digit) if just_told != Some(Node::on(cell, digit)) => {
            format!("{} (as {cell} is {digit})", state(node))
        }
        _ => state(node),
    }
}

fn state(Node { cell, digit, on }: Node) -> String {
    if on { format!("{cell} is {digit}") } else { format!("{cell} is not {digit}") }
}
