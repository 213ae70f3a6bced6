//! The symbols in which a grid is written.

const USUAL: &str = "123456789ABCDEFGHIJKLMNOP";
const FROM_ZERO: &str = "0123456789ABCDEFGHIJKLMNO";
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXY";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Alphabet {
    /// One character a digit, the lowest first.
    Symbols(Vec<char>),
    /// From 1, with spaces between.
    Numbers,
}

impl Alphabet {
    pub fn usual(side: usize) -> Alphabet {
        Alphabet::Symbols(USUAL.chars().take(side).collect())
    }

    /// The alphabet that these cells show. Where a symbol is missing, the usual one is preferred.
    pub fn of(cells: &[impl AsRef<str>], side: usize) -> Alphabet {
        let cells = || cells.iter().map(AsRef::as_ref);
        if side > 9 && cells().any(|cell| cell.len() > 1 && cell.parse::<u8>().is_ok()) {
            return Alphabet::Numbers;
        }
        let has = |test: &dyn Fn(char) -> bool| cells().any(|cell| cell.chars().any(test));
        let zeros =
            |row: usize| cells().skip(row * side).take(side).filter(|&cell| cell == "0").count();
        // A zero is a digit if it could stand where it does, and no symbol is too high for that.
        let highest = USUAL.as_bytes()[side - 1].into();
        let counts_from_zero = side > 9
            && has(&|char| char == '0')
            && (0..side).all(|row| zeros(row) <= 1)
            && !has(&|char| char.eq_ignore_ascii_case(&highest));
        let symbols = match () {
            _ if counts_from_zero => FROM_ZERO,
            _ if has(&|char| char.is_ascii_alphabetic() && !"xX".contains(char))
                && !has(&|char| matches!(char, '1'..='9')) =>
            {
                LETTERS
            }
            _ => USUAL,
        };
        let is_lower = has(&|char| char.is_ascii_lowercase() && char != 'x')
            && !has(&|char| char.is_ascii_uppercase());
        Alphabet::Symbols(
            symbols
                .chars()
                .take(side)
                .map(|char| if is_lower { char.to_ascii_lowercase() } else { char })
                .collect(),
        )
    }

    /// The digit that a cell holds, or 0 for a blank.
    pub fn digit(&self, cell: &str, side: usize) -> Option<u8> {
        let place = match self {
            Alphabet::Numbers => cell.parse::<usize>().ok().filter(|&number| number <= side),
            Alphabet::Symbols(symbols) => {
                let only = cell.parse::<char>().ok();
                let place = |is_same: fn(&char, &char) -> bool| {
                    symbols
                        .iter()
                        .position(|symbol| only.is_some_and(|only| is_same(&only, symbol)))
                };
                place(char::eq).or_else(|| place(char::eq_ignore_ascii_case)).map(|place| place + 1)
            }
        };
        let is_blank = matches!(
            cell,
            "" | "0"
                | "00"
                | "."
                | ".."
                | "-"
                | "--"
                | "_"
                | "__"
                | "*"
                | "?"
                | "x"
                | "X"
                | "null"
                | "None"
        );
        place.map(|place| place as u8).or(is_blank.then_some(0))
    }

    pub fn symbol(&self, digit: u8) -> String {
        match self {
            Alphabet::Numbers => digit.to_string(),
            Alphabet::Symbols(symbols) => {
                usize::from(digit).checked_sub(1).map_or('.', |place| symbols[place]).into()
            }
        }
    }

    pub fn spell(&self, digits: &[u8]) -> String {
        let symbols: Vec<_> = digits.iter().map(|&digit| self.symbol(digit)).collect();
        symbols.join(if *self == Alphabet::Numbers { " " } else { "" })
    }
}
