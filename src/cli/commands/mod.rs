//! One file for each command.

mod answer;
mod check;
mod convert;
mod count;
mod explain;
mod generate;
mod manual;
mod print;
mod rate;
mod solve;
mod why;

use anyhow::Result;
use explain::Reach;

use crate::args::{CheckArgs, Command, Settings};
use crate::input::Source;
use crate::output::Status;

pub fn run(command: Command, settings: &Settings) -> Result<Status> {
    let name = command.name();
    let open = |inputs| Source::new(inputs, name, settings);
    match command {
        Command::Solve(args) if args.all => solve::all(open(args.inputs)?, args.limit, settings),
        Command::Solve(args) => solve::run(open(args.inputs)?, args.any, args.engine, settings),
        Command::Check(CheckArgs { inputs, answer: Some(attempt), .. }) => {
            answer::run(open(inputs)?, attempt, settings)
        }
        Command::Check(args) if args.why => why::run(open(args.inputs)?, settings),
        Command::Check(args) => check::run(open(args.inputs)?, settings),
        Command::Count(args) => count::run(open(args.inputs)?, args.limit, settings),
        Command::Hint(args) if args.nudge => {
            explain::run(open(args.inputs)?, Reach::Nudge, settings)
        }
        Command::Hint(args) => explain::run(open(args.inputs)?, Reach::Hint, settings),
        Command::Explain(inputs) => explain::run(open(inputs)?, Reach::Solution, settings),
        Command::Rate(inputs) => rate::run(open(inputs)?, settings),
        Command::Generate(args) => generate::run(args, settings),
        Command::Convert(inputs) => convert::run(open(inputs)?, settings),
        Command::Print(args) => print::run(open(args.inputs)?, args.options, settings),
        Command::Completions { shell } => manual::completions(shell),
        Command::Man => manual::man(),
    }
}

/// The library's form of a `--limit`, where 0 means none.
fn limit_or_none(limit: u64) -> u64 {
    if limit == 0 { u64::MAX } else { limit }
}
