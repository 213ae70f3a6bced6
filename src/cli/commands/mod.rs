//! One file for each command. Each asks the engine one question about a puzzle of any kind, says
//! how the answer is written, and leaves the rest to `run`.

mod all;
mod attempt;
mod caption;
mod check;
mod convert;
mod count;
mod explain;
mod generate;
mod hint;
mod interactive;
mod manual;
mod print;
mod rate;
mod solve;
mod transform;
mod why;

use anyhow::Result;
use sudoku_lanes::engine::Search;

use crate::args::{Command, EngineChoice, Settings};
use crate::input::Feed;
use crate::output::Status;

pub fn run(command: Command, settings: &Settings) -> Result<Status> {
    let name = command.name();
    let open = |inputs| Feed::new(inputs, name, settings);
    match command {
        Command::Solve(args) if args.all => all::run(open(args.inputs)?, args.limit, settings),
        Command::Solve(args) if args.trace => solve::trace(open(args.inputs)?, settings),
        Command::Solve(args) if args.engine == Some(EngineChoice::Plain) => {
            solve::run(open(args.inputs)?, Search::Plain, settings)
        }
        Command::Solve(args) if args.any => solve::run(open(args.inputs)?, Search::Any, settings),
        Command::Solve(args) => solve::run(open(args.inputs)?, Search::First, settings),
        Command::Check(args) => match (args.answer, args.answer_field) {
            (Some(attempts), _) => attempt::paired(open(args.inputs)?, attempts, settings),
            (_, Some(field)) => attempt::in_field(open(args.inputs)?, field, settings),
            _ if args.why => why::run(open(args.inputs)?, settings),
            _ => check::run(open(args.inputs)?, settings),
        },
        Command::Count(args) => count::run(open(args.inputs)?, args.limit, settings),
        Command::Hint(args) => {
            let request = hint::Request::new(&args);
            hint::run(open(args.inputs)?, request, settings)
        }
        Command::Explain(args) if args.interactive => {
            interactive::run(open(args.inputs)?, settings)
        }
        Command::Explain(args) => explain::run(open(args.inputs)?, settings),
        #[cfg(feature = "play")]
        Command::Play(args) => crate::play::run(args, settings),
        Command::Rate(args) => rate::run(open(args.inputs)?, args.details, settings),
        Command::Generate(args) => generate::run(args, settings),
        Command::Convert(args) => match args.transforms.flag() {
            Some(flag) => transform::run(open(args.inputs)?, args.transforms, flag, settings),
            None => convert::run(open(args.inputs)?, settings),
        },
        Command::Print(args) => print::run(open(args.inputs)?, args.options, settings),
        Command::Completions { shell, .. } => manual::completions(shell),
        Command::Man(_) => manual::man(),
    }
}
