//! The words by which people name the drawn rules. A kind goes by its keyword, its noun, its
//! nicknames and its keys in f-puzzles.

use std::sync::LazyLock;

use super::kind::ClueKind;
use super::kinds::KINDS;

/// A word that promises a clue of one of these kinds.
#[derive(Debug, PartialEq)]
pub struct Name {
    /// Its letters alone, in lower case.
    pub word: String,
    pub kinds: Vec<&'static ClueKind>,
    /// It has other uses, as in `Total: 30`, so it names a rule only in a list of rules.
    pub is_everyday: bool,
}

/// The names that are also ordinary words.
const EVERYDAY: [&str; 10] =
    ["total", "odd", "even", "white", "black", "quad", "minimum", "maximum", "difference", "ratio"];

static NAMES: LazyLock<Vec<Name>> = LazyLock::new(|| {
    let mut names = Vec::new();
    for &kind in KINDS {
        let keys = kind.imports.iter().map(|import| import.key);
        for word in [kind.keyword, kind.noun].into_iter().chain(keys) {
            names.push(Name::new(word, vec![kind]));
        }
    }
    for nickname in KINDS.iter().flat_map(|kind| kind.nicknames) {
        let bearers = KINDS.iter().copied().filter(|kind| kind.nicknames.contains(nickname));
        names.push(Name::new(nickname, bearers.collect()));
    }
    names
});

impl Name {
    fn new(word: &str, kinds: Vec<&'static ClueKind>) -> Name {
        let is_everyday = EVERYDAY.contains(&word);
        Name { word: letters(word).collect(), kinds, is_everyday }
    }

    pub fn all() -> &'static [Name] {
        &NAMES
    }

    /// The name that these lower-case letters spell, in the singular or the plural.
    pub fn spelled(word: &str) -> Option<&'static Name> {
        let singular = word.strip_suffix('s').unwrap_or(word);
        NAMES.iter().find(|name| name.word == word || name.word == singular)
    }
}

impl ClueKind {
    /// The kind with this keyword, whatever its case, hyphens and underscores.
    pub fn of_keyword(word: &str) -> Option<&'static ClueKind> {
        KINDS.iter().copied().find(|kind| letters(kind.keyword).eq(letters(word)))
    }

    pub fn has_everyday_keyword(&self) -> bool {
        EVERYDAY.contains(&self.keyword)
    }

    /// Every keyword, for a message.
    pub fn keywords() -> String {
        KINDS.iter().map(|kind| kind.keyword).collect::<Vec<_>>().join(", ")
    }
}

fn letters(word: &str) -> impl Iterator<Item = char> {
    let kept = word.chars().filter(|char| !matches!(char, '-' | '_' | ' '));
    kept.map(|char| char.to_ascii_lowercase())
}
