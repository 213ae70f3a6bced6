//! The words around the grid. The panel is a list of sections, the most pressing first, and each adds
//! its lines if it has any.

use std::time::Duration;

use anstyle::Style;
use sudoku_lanes::game::Game;
use sudoku_lanes::variant::{Rule, Square};

use super::clues;
use super::layout::Layout;
use super::scene::Scene;
use super::text::Text;
use super::theme::{Ink, Tone};
use crate::play::hint::{Hint, Stage};

/// As many as any cage of a 9x9 has.
const MOST_COMBINATIONS: usize = 12;
/// A hint that is found sooner needs no word that it is coming.
const A_MOMENT: Duration = Duration::from_millis(40);

/// Small letters are commands, so a digit that is a letter is typed as a capital.
const SHIFT: &str = "Shift+";

struct Panel<'a> {
    scene: &'a Scene<'a>,
    text: Text,
}

pub fn words(scene: &Scene, layout: &Layout, unsaved: Option<&str>) -> Text {
    let mut panel = Panel { scene, text: Text::default() };
    panel.title();
    panel.cursor();
    if let Some(reason) = unsaved {
        panel.say(&format!("Not saved: {reason}."), Tone::Bad);
    }
    panel.news();
    if let Some(hint) = scene.session.hint() {
        panel.hint(hint);
        let has_room_for_signs = layout.note_width(scene.game.side()) == Some(2);
        if !has_room_for_signs {
            panel.candidates();
        }
    }
    panel.clues();
    panel.cage();
    if scene.session.hint().is_none() {
        panel.digits_left();
        panel.rules();
    }
    panel.text
}

pub fn keys(scene: &Scene) -> Text {
    let game = scene.game;
    let digits = digit_keys(game);
    let writes_notes = scene.session.writes_notes;
    let keys = [
        ("←↓↑→", "move"),
        (&digits, if writes_notes { "note" } else { "enter" }),
        (if game.digit_of_key('0').is_some() { "Del" } else { "0" }, "clear"),
        ("n", if writes_notes { "digits" } else { "notes" }),
        ("a", "all notes"),
        ("u", "undo"),
        ("r", "redo"),
        ("?", "hint"),
        ("c", "check"),
        ("q", "quit"),
    ];
    let mut text = Text::default();
    // The longer name of the digits' keys takes the room of one key.
    let (upper, lower) = keys.split_at(keys.len() / 2 - usize::from(digits.contains(SHIFT)));
    for row in [upper, lower] {
        let line = text.line();
        for (key, meaning) in row {
            line.piece(2).joined(key, scene.theme.words(Tone::Key));
            line.joined(&format!(" {meaning}"), Style::new());
        }
    }
    text
}

/// As in `1-9`, or `1-9 Shift+A-G`.
fn digit_keys(game: &Game) -> String {
    let keys = (1..=game.side() as u8).map(|digit| game.key(digit).to_ascii_uppercase());
    let (letters, others): (Vec<_>, Vec<_>) = keys.partition(char::is_ascii_alphabetic);
    let mut runs = Vec::new();
    for (prefix, run) in [("", others), (SHIFT, letters)] {
        match run[..] {
            [] => {}
            [only] => runs.push(format!("{prefix}{only}")),
            [first, .., last] => runs.push(format!("{prefix}{first}-{last}")),
        }
    }
    runs.join(" ")
}

impl Panel<'_> {
    fn style(&self, tone: Tone) -> Style {
        self.scene.theme.words(tone)
    }

    fn say(&mut self, words: &str, tone: Tone) {
        let style = self.style(tone);
        self.text.paragraph().words(words, style);
    }

    fn add(&mut self, words: &str, tone: Tone) {
        let style = self.style(tone);
        self.text.line().words(words, style);
    }

    fn symbols(&self, digits: &[u8], between: &str) -> String {
        let symbols: Vec<_> = digits.iter().map(|&digit| self.scene.game.symbol(digit)).collect();
        symbols.join(between)
    }

    fn title(&mut self) {
        let Scene { game, map, .. } = self.scene;
        let mut kinds: Vec<_> = game.rules().iter().map(Rule::to_string).collect();
        if game.is_jigsaw() {
            kinds.push("jigsaw".to_owned());
        }
        if map.has_cages() {
            kinds.push("killer".to_owned());
        }
        for kind in map.puzzle.kinds() {
            if !kinds.contains(&kind) {
                kinds.push(kind);
            }
        }
        let side = game.side();
        let (strong, quiet) = (self.style(Tone::Strong), self.style(Tone::Quiet));
        let line = self.text.line().words("Sudoku", strong);
        line.words(&format!("{side}x{side} {}", kinds.join(", ")), quiet);
    }

    fn cursor(&mut self) {
        let Scene { game, session, .. } = self.scene;
        let cursor = session.cursor;
        let notes = game.notes(cursor);
        let contents = match (game.given(cursor), game.entry(cursor)) {
            (Some(digit), _) => format!("given {}", game.symbol(digit)),
            (_, Some(digit)) => format!("entry {}", game.symbol(digit)),
            _ if notes.is_empty() => "empty".to_owned(),
            _ => format!("notes {}", self.symbols(&notes, " ")),
        };
        let (key, bad) = (self.style(Tone::Key), self.style(Tone::Bad));
        let line = self.text.line().words(&cursor.to_string(), key).words(&contents, Style::new());
        if self.scene.is_wrong(cursor) {
            line.words("is wrong", bad);
        } else if self.scene.clashes.contains(&cursor) {
            line.words("clashes", bad);
        }
        if session.writes_notes {
            self.text.line().piece(0).joined(" Note mode ", Style::new().invert());
        }
    }

    fn news(&mut self) {
        let Scene { game, session, .. } = self.scene;
        if game.is_solved() {
            return self.say("Solved! Well done.", Tone::Good);
        }
        if let Some(message) = &session.message {
            self.say(message, Tone::Plain);
        }
        if session.thinking_time().is_some_and(|time| time >= A_MOMENT) {
            self.say("Thinking…", Tone::Hint);
        }
    }

    fn hint(&mut self, hint: &Hint) {
        let step = hint.step();
        let (number, steps) = hint.place();
        let place = if steps > 1 { format!("step {number} of {steps}") } else { String::new() };
        let (title, quiet) = (self.style(Tone::Hint), self.style(Tone::Quiet));
        self.text.paragraph().words(&step.technique(), title).words(&place, quiet);
        if hint.stage == Stage::Nudge {
            self.add(&step.nudge(), Tone::Plain);
            self.add("Press ? for the reason.", Tone::Quiet);
        } else {
            self.add(&step.to_string(), Tone::Plain);
            self.add("Press ? to take the step.", Tone::Quiet);
        }
    }

    /// Those of a hint's squares in full, since the grid has no room for them.
    fn candidates(&mut self) {
        let scene = self.scene;
        let is_open = |square: &&Square| scene.game.digit(**square).is_none();
        let squares: Vec<_> = scene.pattern.iter().filter(is_open).collect();
        if squares.is_empty() {
            return;
        }
        let line = self.text.paragraph();
        for &square in squares {
            line.piece(3).joined(&format!("{square}:"), scene.theme.words(Tone::Quiet));
            for jotting in scene.jottings(square) {
                let tone = match jotting.ink {
                    Ink::Placed => Tone::Good,
                    Ink::Removed => Tone::Bad,
                    Ink::Cause => Tone::Hint,
                    _ => Tone::Plain,
                };
                let needs_sign = jotting.ink != Ink::Cause || !scene.theme.color;
                let sign = if needs_sign { jotting.sign() } else { None };
                let sign = sign.map(String::from).unwrap_or_default();
                let symbol = scene.game.symbol(jotting.digit);
                line.joined(&format!(" {sign}{symbol}"), scene.theme.words(tone));
            }
        }
    }

    /// Those that the cursor is on. Clues that have one rule say it once.
    fn clues(&mut self) {
        let clues: Vec<_> = self.scene.map.clues_at(self.scene.session.cursor).collect();
        for alike in clues.chunk_by(|one, next| one.sentence == next.sentence) {
            self.text.line();
            for clue in alike {
                self.add(&format!("({}) {clue}", clues::letter_of(clue)), Tone::Strong);
            }
            self.add(&alike[0].sentence, Tone::Plain);
        }
    }

    fn cage(&mut self) {
        let Scene { game, session, .. } = self.scene;
        let Some(cage) = game.cage_sums(session.cursor, MOST_COMBINATIONS) else { return };
        let cells = crate::say::counted(cage.squares.len() as u64, "cell");
        self.say(&format!("Cage of {} in {cells}", cage.sum), Tone::Strong);
        if cage.combinations.is_empty() {
            return self.add("Its digits cannot make that sum.", Tone::Bad);
        }
        let mut sums: Vec<_> = cage.combinations.iter().map(|it| self.symbols(it, "+")).collect();
        if cage.has_more {
            sums.push("and more".to_owned());
        }
        let line = self.text.line();
        for sum in sums {
            line.piece(2).joined(&sum, Style::new());
        }
    }

    fn digits_left(&mut self) {
        let Scene { game, map, theme, .. } = self.scene;
        let mut left = vec![game.side(); game.side()];
        for digit in map.puzzle.squares().filter_map(|square| game.digit(square)) {
            let count = &mut left[usize::from(digit) - 1];
            *count = count.saturating_sub(1);
        }
        if left.iter().all(|&count| count == 0) {
            return;
        }
        self.say("Still to place", Tone::Quiet);
        let line = self.text.line();
        for (digit, count) in (1..).zip(left) {
            if count > 0 {
                line.piece(2).joined(&game.symbol(digit), Style::new());
                line.joined(&format!("×{count}"), theme.words(Tone::Quiet));
            }
        }
    }

    /// What the grid cannot show.
    fn rules(&mut self) {
        let game = self.scene.game;
        for rule in game.rules() {
            self.say(rule.sentence(), Tone::Quiet);
        }
        let Scene { map, session, .. } = self.scene;
        if !map.clues.is_empty() && map.clues_at(session.cursor).next().is_none() {
            self.say("Move onto a clue to read its rule.", Tone::Quiet);
        }
        let last = game.side() as u8;
        if game.symbol(last).len() > 1 {
            let keys = format!("Type A for 10, and so on to {} for {last}.", game.key(last));
            self.say(&keys, Tone::Quiet);
        }
    }
}
