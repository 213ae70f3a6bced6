//! Games: moves, clashes, and the saved form.

use sudoku_lanes::engine::{NoAnswer, Reach};
use sudoku_lanes::game::{Game, Move};
use sudoku_lanes::variant::Square;
use sudoku_lanes::{AnyPuzzle, Engine};

use crate::support::CLASSIC;

const SAVED: [&str; 3] = [
    include_str!("../data/games/classic.json"),
    include_str!("../data/games/killer.json"),
    include_str!("../data/games/16x16.json"),
];

const KILLER: &str = "cages:abccbbdceedfgggf sums:a=3,b=7,c=8,d=6,e=4,f=3,g=9";

fn game(puzzle: &str) -> Game {
    Game::new(puzzle.parse().unwrap())
}

/// Counted from 1, as in `r1c3`.
fn at(row: usize, column: usize) -> Square {
    Square::new(row - 1, column - 1)
}

#[test]
fn the_saved_games_of_version_1_open_and_are_saved_as_they_were() {
    let games = SAVED.map(|saved| Game::from_saved(saved.as_bytes()).unwrap());
    for (game, saved) in games.iter().zip(SAVED) {
        assert_eq!(game.saved(), saved);
    }
    let [classic, killer, large] = games;
    assert_eq!((classic.given(at(1, 1)), classic.entry(at(1, 3))), (Some(5), Some(4)));
    assert_eq!(killer.notes(at(1, 4)), [1, 2, 6]);
    assert_eq!(large.notes(at(16, 15)), [15, 16]);
}

#[test]
fn a_move_that_changes_nothing_is_not_one() {
    let mut game = game(CLASSIC);
    let given = at(1, 1);
    let blank = at(1, 3);
    for idle in [
        Move::Enter(given, 1),
        Move::SwitchNote(given, 1),
        Move::Clear(given),
        Move::Clear(blank),
        Move::Enter(blank, 0),
        Move::Enter(blank, 10),
        Move::SwitchNote(blank, 200),
        Move::Enter(at(10, 1), 1),
    ] {
        assert!(!game.play(idle), "{idle:?}");
    }
    assert!(!game.undo());
}

#[test]
fn an_entry_tidies_its_peers_notes_and_undo_brings_them_back() {
    let mut game = game(CLASSIC);
    game.play(Move::FillNotes);
    game.play(Move::Enter(at(1, 3), 4));
    assert_eq!(game.notes(at(1, 6)), [2, 6, 8]);
    assert!(game.undo());
    assert_eq!((game.entry(at(1, 3)), game.notes(at(1, 6))), (None, vec![2, 4, 6, 8]));
    assert!(game.redo() && game.entry(at(1, 3)) == Some(4));

    game.undo();
    game.play(Move::SwitchNote(at(1, 3), 4));
    assert_eq!(game.notes(at(1, 3)), [1, 2]);
    assert!(!game.redo());
    assert_eq!(&game.position(), game.puzzle(), "notes never bind");
}

#[test]
fn repeats_chess_moves_sums_and_marks_all_clash() {
    let mut knights = game(&format!("rules:anti-knight givens:{}", ".".repeat(81)));
    knights.play(Move::Enter(at(3, 3), 1));
    knights.play(Move::Enter(at(4, 5), 1));
    knights.play(Move::Enter(at(9, 9), 1));
    assert_eq!(knights.clashes(), [at(3, 3), at(4, 5)]);
    assert_eq!(knights.peers(at(5, 5)).len(), 28);

    let mut killer = game(KILLER);
    killer.play(Move::Enter(at(3, 1), 3));
    assert_eq!(killer.clashes(), []);
    killer.play(Move::Enter(at(3, 2), 2));
    assert_eq!(killer.clashes(), [at(3, 1), at(3, 2)]);
    killer.play(Move::Clear(at(3, 2)));
    killer.play(Move::Enter(at(3, 1), 4));
    assert_eq!(killer.clashes(), [at(3, 1)], "nothing is left of the sum for r3c2");

    let mut marked = game(include_str!("../../puzzles/marks.txt"));
    assert_eq!(marked.notes(at(5, 2)), [2, 5]);
    marked.play(Move::Enter(at(3, 4), 1));
    assert!(marked.clashes().contains(&at(3, 4)));
}

#[test]
fn a_cage_keeps_the_combinations_that_have_its_entries() {
    let mut game = game(&format!("givens:{} cages:15:r1c1,r1c2,r1c3", ".".repeat(81)));
    let sums = game.cage_sums(at(1, 2), 3).unwrap();
    assert_eq!(sums.combinations, [[1, 5, 9], [1, 6, 8], [2, 4, 9]]);
    assert!(sums.has_more && game.cage_sums(at(2, 2), 3).is_none());
    game.play(Move::Enter(at(1, 1), 7));
    assert_eq!(game.cage_sums(at(1, 2), 9).unwrap().combinations, [[2, 6, 7], [3, 5, 7]]);
    game.play(Move::Enter(at(1, 2), 7));
    assert!(game.cage_sums(at(1, 2), 9).unwrap().combinations.is_empty());
}

#[test]
fn steps_are_moves_that_show_in_the_notes_and_solve_the_game() {
    let mut engine = Engine::new();
    for puzzle in [include_str!("../../puzzles/hard.txt"), KILLER] {
        let mut game = game(puzzle);
        for step in engine.steps(game.puzzle(), Reach::Solution).unwrap().steps {
            assert!(!game.is_solved());
            game.take(&step);
            for (square, digit) in step.removals() {
                let notes = game.notes(square);
                assert!(game.digit(square).is_some() || !notes.is_empty(), "{step}");
                assert!(!notes.contains(&digit), "{step}");
            }
        }
        assert!(game.is_solved());
        while game.undo() {}
        assert_eq!(game.saved(), Game::new(game.puzzle().clone()).saved());
    }
}

#[test]
fn every_alphabet_and_kind_is_saved_with_one_character_to_a_cell() {
    let in_numbers = format!("12 {}", "0 ".repeat(143));
    for (puzzle, key) in [
        (in_numbers.trim_end(), 'C'),
        (&format!("symbols:0123456789abcdef givens:{}", ".".repeat(256)), 'f'),
        ("symbols:WORD givens:W..............D", 'D'),
        ("rules:diagonal givens:1...............", '4'),
        (include_str!("../../puzzles/jigsaw.txt"), '9'),
        (include_str!("../../puzzles/marks.txt"), '9'),
    ] {
        let mut game = game(puzzle);
        let highest = game.side() as u8;
        assert_eq!((game.key(highest), game.digit_of_key(key)), (key, Some(highest)));
        let blanks = game.puzzle().blanks();
        game.play(Move::Enter(blanks[0], highest));
        game.play(Move::SwitchNote(blanks[1], 1));
        let resumed = Game::from_saved(game.saved().as_bytes()).unwrap();
        assert_eq!((resumed.puzzle(), resumed.progress()), (game.puzzle(), game.progress()));
    }
}

#[test]
fn only_one_whole_game_is_a_saved_game_and_its_other_fields_stay() {
    let saved = SAVED[0];
    for other in [
        String::new(),
        CLASSIC.to_owned(),
        saved.repeat(2),
        format!("[{saved}]"),
        format!("{{\"version\":1,\"game\":{saved}}}"),
        format!("{saved}# a remark"),
        saved.replace("\"version\":1,", ""),
        saved.replace("\"version\":1", "\"version\":2"),
        format!("{{\"version\":1,\"puzzle\":\"{CLASSIC}\"}}"),
    ] {
        assert!(Game::from_saved(other.as_bytes()).is_err(), "{other}");
    }
    let titled = saved.replace("}}", "},\"title\":\"Tuesday\"}");
    assert_eq!(Game::from_saved(format!("\u{feff}{titled}").as_bytes()).unwrap().saved(), titled);
}

#[test]
fn the_engine_starts_from_right_entries_and_names_wrong_ones() {
    let mut engine = Engine::new();
    let mut game = game(CLASSIC);
    game.play(Move::Enter(at(1, 3), 4));
    let position: AnyPuzzle = CLASSIC.replacen("53.", "534", 1).parse().unwrap();
    assert_eq!(engine.position(game.puzzle(), Some(game.progress())), Ok(position));
    game.play(Move::Enter(at(1, 4), 2));
    let wrong = NoAnswer::WrongEntries([at(1, 4)].into());
    assert_eq!(engine.position(game.puzzle(), Some(game.progress())), Err(wrong));
}
