//! Hints at or diagnoses every puzzle in a file, whatever its kind. With no file, it builds two.
//!
//! ```sh
//! cargo run --example any_puzzle puzzles/killer.txt
//! ```

use std::error::Error;
use std::fs::File;

use sudoku_lanes::search::Verdict;
use sudoku_lanes::variant::{Puzzle, Rule, Square};
use sudoku_lanes::{AnyPuzzle, Cell, Digit, Engine, Marks, text};

fn main() -> Result<(), Box<dyn Error>> {
    let mut engine = Engine::new();
    let Some(path) = std::env::args_os().nth(1) else {
        tell(&mut engine, &small_variant()?)?;
        return tell(&mut engine, &marked_position()?);
    };
    for puzzle in text::puzzles(File::open(path)?) {
        tell(&mut engine, &puzzle?)?;
    }
    Ok(())
}

fn tell(engine: &mut Engine, puzzle: &AnyPuzzle) -> Result<(), Box<dyn Error>> {
    let diagnosis = engine.diagnose(puzzle)?;
    println!("{}: {}", puzzle.cells(), diagnosis.verdict);
    for repair in diagnosis.repairs.iter().flatten() {
        println!("  repair: {repair}");
    }
    if diagnosis.verdict == Verdict::Unique {
        for step in engine.hint(puzzle)?.steps {
            println!("  hint: {step}");
        }
        println!("  solution: {}", engine.solve(puzzle)?.filled.cells());
    }
    Ok(())
}

/// A 4x4 with diagonals, one cage and two givens. Rows and columns count from 0.
fn small_variant() -> Result<AnyPuzzle, Box<dyn Error>> {
    let puzzle = Puzzle::builder(4)
        .rule(Rule::Diagonal)
        .cage(3, [Square::new(0, 0), Square::new(0, 1)])
        .given(Square::new(1, 0), 3)
        .given(Square::new(0, 3), 4)
        .given(Square::new(3, 1), 1)
        .build()?;
    Ok(puzzle.into())
}

/// The classic puzzle, after a player has written in one digit and changed one cell's marks.
fn marked_position() -> Result<AnyPuzzle, Box<dyn Error>> {
    let mut marks: Marks = include_str!("../puzzles/classic.txt").parse()?;
    let cell = |row, column| Cell::new(row, column).ok_or("no such cell");
    let digit = |value| Digit::new(value).ok_or("no such digit");
    marks.place(cell(0, 2)?, digit(4)?);
    marks.remove(cell(0, 3)?, digit(2)?);
    marks.add(cell(0, 3)?, digit(8)?);
    Ok(marks.into())
}
