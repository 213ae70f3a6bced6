//! Which game to play, and where to keep it.

use std::ffi::OsString;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use sudoku_lanes::engine::Search;
use sudoku_lanes::game::Game;
use sudoku_lanes::generate::{Order, Series};

use super::store::Store;
use crate::args::{Inputs, PlayArgs, Settings, seed_or_fresh};
use crate::input::{Delivery, Feed};
use crate::output::scanned::Scanned;
use crate::output::{Extent, Layout, Status};
use crate::run::Run;

pub enum Start {
    Ready(Opening, Store),
    Unreadable(Source),
}

pub enum Opening {
    /// With its source, if it is the INPUT.
    Game(Box<Game>, Option<Source>),
    Deal(Box<Series>),
}

/// An INPUT as it was read.
pub struct Source(Box<Delivery>);

pub fn find(mut args: PlayArgs, settings: &Settings) -> Result<Start> {
    let named = args.save.as_deref().map(Store::at).transpose()?;
    let Some(word) = args.input.take() else { return without_input(&args, named, settings) };
    let own_file = Store::holding_game(Path::new(&word));
    let source = Source::read(word, args, settings)?;
    let Some(game) = source.game() else { return Ok(Start::Unreadable(source)) };
    source.0.tell_scanned();
    // Read as a saved game, it also has the file's other fields, which a save must keep.
    let game = match &own_file {
        Some((_, saved)) if saved.puzzle() == game.puzzle() => saved.clone(),
        Some((store, _)) if named.is_none() => {
            bail!("{} is a saved game, which has its own size and rules", store.name())
        }
        _ => game,
    };
    let (store, game) = match (named, own_file) {
        (Some((store, None)), _) => (store, game),
        (Some((store, Some(kept))), _) => {
            let game = reconcile(game, kept, &store)?;
            (store, game)
        }
        (None, Some((store, _))) => (store, game),
        (None, None) => {
            let continues = |kept: &Game| kept.puzzle() == game.puzzle() && is_untouched(&game);
            match Store::latest(continues) {
                Some(earlier) => earlier,
                None => (Store::fresh()?, game),
            }
        }
    };
    Ok(Start::Ready(Opening::Game(Box::new(game), Some(source)), store))
}

/// Which to play, of the INPUT's game and the one that `--save` holds.
///
/// # Errors
/// If saving either would lose the other's puzzle or moves.
fn reconcile(given: Game, kept: Game, store: &Store) -> Result<Game> {
    ensure!(kept.puzzle() == given.puzzle(), already_holds(store, "a game of another puzzle"));
    if is_untouched(&given) {
        return Ok(kept);
    }
    let loses_nothing = is_untouched(&kept) || kept.progress() == given.progress();
    ensure!(loses_nothing, already_holds(store, "other moves in this puzzle"));
    Ok(given)
}

fn is_untouched(game: &Game) -> bool {
    game.progress() == Game::new(game.puzzle().clone()).progress()
}

/// `named` is the file of `--save`, with the game that it holds.
fn without_input(
    args: &PlayArgs,
    named: Option<(Store, Option<Game>)>,
    settings: &Settings,
) -> Result<Start> {
    let asks_for_new = args.level.is_some()
        || args.seed.is_some()
        || args.grid != Default::default()
        || !args.rules.is_empty();
    let resume = |game, store| Ok(Start::Ready(Opening::Game(Box::new(game), None), store));
    let named = match named {
        Some((store, Some(_))) if asks_for_new => bail!(already_holds(&store, "a game already")),
        Some((store, Some(game))) => return resume(game, store),
        Some((store, None)) => Some(store),
        None => None,
    };
    if !asks_for_new && let Some((store, game)) = Store::latest(|_| true) {
        return resume(game, named.unwrap_or(store));
    }
    let mut order = Order::new(seed_or_fresh(args.seed, settings));
    order.kind = args.grid.kind(&args.rules);
    order.levels.extend(args.level);
    let series = Box::new(Series::new(&order)?);
    Ok(Start::Ready(Opening::Deal(series), named.map_or_else(Store::fresh, Ok)?))
}

/// The message about a `--save` file that holds something else.
fn already_holds(store: &Store, what: &str) -> String {
    let name = store.name();
    format!("{name} holds {what}; give '--save' another name, or go on with:\nsudoku play {name}")
}

impl Source {
    fn read(word: OsString, args: PlayArgs, settings: &Settings) -> Result<Source> {
        let rules = args.grid.kind(&args.rules).rules;
        let PlayArgs { field, grid, .. } = args;
        let inputs = Inputs { words: vec![word], field, grid, rules, ..Inputs::default() };
        let mut feed = Feed::new(inputs, "play", settings)?;
        let is_typed = feed.is_typed();
        let mut delivery = Delivery::default();
        let has_any = feed.next(&mut delivery, 1);
        let place = delivery.origin.at(None);
        ensure!(has_any, "{place} holds no puzzle");
        let source = Source(Box::new(delivery));
        if source.game().is_some() && !is_typed {
            let has_more = source.0.batch.len() > 1 || feed.next(&mut Delivery::default(), 1);
            ensure!(
                !has_more,
                "{place} holds more than one puzzle, and 'play' takes one at a time"
            );
        }
        Ok(source)
    }

    fn game(&self) -> Option<Game> {
        let reading = self.0.batch.readings().next()?.ok()?;
        Some(Game::from_reading(&reading))
    }

    /// What a player should know at the start, if the game is from a picture.
    pub fn caution(&self) -> Option<String> {
        self.0.scanned.as_ref().map(Scanned::caution)
    }

    /// Says why it cannot be read or is not proper, as any command would.
    pub fn refuse(self, settings: &Settings) -> Result<Status> {
        let layout = Layout::table("play", &[], Extent::Nothing);
        let deliveries = Delivery::replay(vec![*self.0]);
        Run::new(settings, layout, true, None)?.deliveries(deliveries, |engine, batch, report| {
            report.each(batch, |puzzle| engine.solve_by(puzzle, Search::Only).map(|it| it.filled));
        })
    }
}
