//! The flags that do nothing beside certain others. They were released so, and therefore get a
//! warning and not a refusal.

use super::Settings;
use super::definition::{Command, GenerateArgs};
use super::values::{EngineChoice, KindOrRule};
use crate::say;

pub fn warn(command: &Command, settings: &Settings) {
    let asks_for_threads = settings.threads.is_some_and(|threads| threads.get() > 1);
    match command {
        Command::Generate(args) if args.symmetry.is_some() && makes_killers(args) => {
            no_effect("--symmetry", "it arranges the givens, and a killer has none");
        }
        Command::Hint(args) if args.nudge && args.step => {
            no_effect("--step", "'--nudge' is about one step already");
        }
        Command::Solve(args) if args.trace && asks_for_threads => {
            no_effect("--threads", "'--trace' works on one thread");
        }
        Command::Explain(args) if args.interactive && !args.deep && asks_for_threads => {
            no_effect("--threads", "'--interactive' works on one thread");
        }
        _ => {}
    }
    if settings.budget.is_some() {
        warn_of_budget(command, settings);
    }
}

fn makes_killers(args: &GenerateArgs) -> bool {
    args.rules.contains(&KindOrRule::Killer)
}

fn warn_of_budget(command: &Command, settings: &Settings) {
    if let Command::Solve(args) = command
        && args.engine == Some(EngineChoice::Plain)
    {
        no_effect("--budget", "'--engine plain' has no limit");
    } else if let Some(flag) = settings.classic_only
        && !settings.deep
    {
        let reason = format!("it limits the work on a variant, and '{flag}' takes none");
        no_effect("--budget", &reason);
    }
}

fn no_effect(flag: &str, reason: &str) {
    say::warning(&format!("'{flag}' has no effect here: {reason}"));
}
