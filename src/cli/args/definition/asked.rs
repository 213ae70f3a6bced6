//! What a parsed command asks for, whichever command it is.

use super::{
    CheckArgs, Command, ConvertArgs, CountArgs, ExplainArgs, HintArgs, Inputs, PrintArgs, RateArgs,
    SolveArgs, Transforms,
};

impl Command {
    pub fn inputs(&self) -> Option<&Inputs> {
        match self {
            Command::Solve(SolveArgs { inputs, .. })
            | Command::Check(CheckArgs { inputs, .. })
            | Command::Count(CountArgs { inputs, .. })
            | Command::Hint(HintArgs { inputs, .. })
            | Command::Print(PrintArgs { inputs, .. })
            | Command::Explain(ExplainArgs { inputs, .. })
            | Command::Rate(RateArgs { inputs, .. })
            | Command::Convert(ConvertArgs { inputs, .. }) => Some(inputs),
            Command::Generate(_) | Command::Completions { .. } | Command::Man(_) => None,
            #[cfg(feature = "play")]
            Command::Play(_) => None,
        }
    }

    /// A flag that was given, and that no other size or rules can honour.
    pub fn classic_only(&self) -> Option<&'static str> {
        match self {
            Command::Solve(args) if args.trace => Some("--trace"),
            Command::Hint(args) if !args.technique.is_empty() => Some("--technique"),
            Command::Explain(args) if args.interactive => Some("--interactive"),
            _ if self.is_deep() => Some("--deep"),
            Command::Rate(args) if args.details => Some("--details"),
            Command::Generate(args) => first_given([
                ("--rating", args.rating.is_some()),
                ("--technique", args.technique.is_some()),
                ("--clues", args.clues.is_some()),
                ("--pattern", args.pattern.is_some()),
            ]),
            Command::Convert(args) => args.transforms.flag(),
            _ => None,
        }
    }

    /// Whether `--deep` was given.
    pub fn is_deep(&self) -> bool {
        match self {
            Command::Hint(args) => args.deep,
            Command::Explain(args) => args.deep,
            Command::Rate(args) => args.deep,
            _ => false,
        }
    }

    pub fn budget(&self) -> Option<u64> {
        match self {
            #[cfg(feature = "play")]
            Command::Play(args) => args.budget,
            _ => self.inputs()?.budget,
        }
    }

    pub fn name(&self) -> &'static str {
        match self {
            Command::Solve(_) => "solve",
            Command::Check(_) => "check",
            Command::Count(_) => "count",
            Command::Hint(_) => "hint",
            Command::Explain(_) => "explain",
            #[cfg(feature = "play")]
            Command::Play(_) => "play",
            Command::Rate(_) => "rate",
            Command::Generate(_) => "generate",
            Command::Convert(_) => "convert",
            Command::Print(_) => "print",
            Command::Completions { .. } => "completions",
            Command::Man(_) => "man",
        }
    }
}

impl Transforms {
    /// The first that was given.
    pub fn flag(self) -> Option<&'static str> {
        first_given([
            ("--canonical", self.canonical),
            ("--minimize", self.minimize),
            ("--shuffle", self.shuffle),
            ("--unique", self.unique),
        ])
    }
}

/// Each flag comes with whether it was given.
fn first_given<const N: usize>(flags: [(&'static str, bool); N]) -> Option<&'static str> {
    flags.into_iter().find(|(_, is_given)| *is_given).map(|(flag, _)| flag)
}
