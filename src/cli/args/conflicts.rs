//! The flags that cannot go together, beyond what clap can be told. A flag that the command cannot
//! honour is refused, never ignored.

use sudoku_lanes::reasoning::Technique;

use super::definition::{Command, ExplainArgs, GridArgs, HintArgs, Shared, SolveArgs};
use super::values::{EngineChoice, Format};

/// The error is a message for the user.
pub fn check(command: &Command, shared: &Shared) -> Result<(), String> {
    check_box(grid_args(command))?;
    if asks_for_variant(command) {
        check_variant(command, shared)?;
    }
    match command {
        Command::Solve(args) => check_solve(args),
        Command::Hint(args) => check_hint(args, shared),
        Command::Explain(args) => check_explain(args, shared),
        #[cfg(feature = "play")]
        Command::Play(args) => super::play::check(args, shared),
        Command::Print(_) => check_no_results(command, shared),
        Command::Completions { .. } | Command::Man(_) => {
            check_no_puzzles(command, shared)?;
            check_no_results(command, shared)
        }
        _ => Ok(()),
    }
}

fn grid_args(command: &Command) -> GridArgs {
    match command {
        Command::Generate(args) => args.grid,
        #[cfg(feature = "play")]
        Command::Play(args) => args.grid,
        _ => command.inputs().map(|inputs| inputs.grid).unwrap_or_default(),
    }
}

fn asks_for_variant(command: &Command) -> bool {
    let GridArgs { size, shape } = grid_args(command);
    let has_other_size = size.is_some_and(|size| size != 9);
    let has_other_box = shape.is_some_and(|shape| shape.side() != 9);
    let has_rules = match command {
        Command::Generate(args) => !args.rules.is_empty(),
        _ => command.inputs().is_some_and(|inputs| !inputs.rules.is_empty()),
    };
    has_other_size || has_other_box || has_rules
}

fn check_box(grid: GridArgs) -> Result<(), String> {
    if let Some(size) = grid.size
        && let Some(shape) = grid.shape
        && usize::from(size) != shape.side()
    {
        return Err(format!("a box of {shape} does not fit a grid of size {size}"));
    }
    Ok(())
}

/// The first flag that was given and that a variant cannot take.
pub(super) fn classic_only(command: &Command, shared: &Shared) -> Option<&'static str> {
    let writes_marks = shared.format == Some(Format::Marks);
    command.classic_only().or(writes_marks.then_some("--format marks"))
}

fn check_variant(command: &Command, shared: &Shared) -> Result<(), String> {
    let Some(flag) = classic_only(command, shared) else { return Ok(()) };
    Err(format!(
        "'{flag}' is only for classic puzzles, so it cannot go with another size or other rules"
    ))
}

fn check_solve(args: &SolveArgs) -> Result<(), String> {
    let is_plain = args.engine == Some(EngineChoice::Plain);
    if args.all && is_plain {
        return Err("'--engine plain' stops at the first solution, so it cannot do '--all'".into());
    }
    if args.trace && !is_plain {
        return Err("only the plain search can be traced; use '--engine plain'".into());
    }
    Ok(())
}

fn check_hint(args: &HintArgs, shared: &Shared) -> Result<(), String> {
    if args.technique.iter().any(Technique::is_chain) {
        return Err("'--all' lists no forcing chains or cycles, as there are too many; \
                    leave them out of '--technique'"
            .into());
    }
    if (args.all || args.nudge) && shared.format == Some(Format::Marks) {
        return Err("'--all' and '--nudge' take no step, so there are no new marks to write".into());
    }
    Ok(())
}

fn check_explain(args: &ExplainArgs, shared: &Shared) -> Result<(), String> {
    let has_other_format = shared.format.is_some_and(|format| format != Format::Grid);
    if args.interactive && (has_other_format || args.inputs.keep || shared.stats) {
        return Err("'--interactive' draws on the terminal; \
                    leave out '--format', '--keep' and '--stats'"
            .into());
    }
    Ok(())
}

fn check_no_puzzles(command: &Command, shared: &Shared) -> Result<(), String> {
    let name = command.name();
    if shared.stats || shared.threads.is_some() {
        return Err(format!(
            "'{name}' works on no puzzles, so it takes no '--stats' or '--threads'"
        ));
    }
    Ok(())
}

fn check_no_results(command: &Command, shared: &Shared) -> Result<(), String> {
    let name = command.name();
    if shared.format.is_some() {
        return Err(format!("'{name}' writes no results; leave out '--format'"));
    }
    if command.inputs().is_some_and(|inputs| inputs.keep) {
        return Err(format!("'{name}' writes no results; leave out '--keep'"));
    }
    Ok(())
}
