//! The file in which a game is kept.
//!
//! Invariant: a save replaces nothing but what this run last read there, as a saved game, or wrote.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result, bail, ensure};
use etcetera::BaseStrategy;
use sudoku_lanes::game::Game;

use crate::output::file;
use crate::say;

/// Far more than a saved game takes. A larger file is not read.
const MOST_BYTES: u64 = 1 << 20;

pub struct Store {
    path: PathBuf,
    /// What the file holds. `None` while there is no file.
    bytes: Option<Vec<u8>>,
    /// The game in the file, as it would be written now.
    saved: Option<String>,
    /// Why the file is behind the game.
    failure: Option<String>,
}

impl Store {
    fn empty(path: PathBuf) -> Store {
        Store { path, bytes: None, saved: None, failure: None }
    }

    /// The file at a path, and the game that it holds if it exists.
    ///
    /// # Errors
    /// If something other than a saved game is there, or its folder is not.
    pub fn at(path: &Path) -> Result<(Store, Option<Game>)> {
        let mut store = Store::empty(path.into());
        let name = store.name();
        store.bytes = read(path).with_context(|| format!("cannot save in {name}"))?;
        let Some(bytes) = &store.bytes else {
            let has_folder = std::path::absolute(path)?.parent().is_some_and(Path::is_dir);
            ensure!(has_folder, "cannot save in {name}: there is no such folder");
            return Ok((store, None));
        };
        let game = match Game::from_saved(bytes) {
            Ok(game) => game,
            Err(why) => {
                bail!("{name}: {why}; it will not be written over, so give '--save' another name")
            }
        };
        store.saved = Some(game.saved());
        Ok((store, Some(game)))
    }

    /// The game in a file, if it is a saved one.
    pub fn holding_game(path: &Path) -> Option<(Store, Game)> {
        let (store, game) = Store::at(path).ok()?;
        Some((store, game?))
    }

    /// The game in the data folder that was last played, of those that are unfinished and wanted.
    pub fn latest(is_wanted: impl Fn(&Game) -> bool) -> Option<(Store, Game)> {
        let mut files = Vec::new();
        for entry in fs::read_dir(data_folder().ok()?).ok()?.flatten() {
            let path = entry.path();
            if path.extension().is_some_and(|extension| extension == "json")
                && let Ok(time) = entry.metadata().and_then(|file| file.modified())
            {
                files.push((time, path));
            }
        }
        files.sort_unstable();
        let mut games = files.iter().rev().filter_map(|(_, path)| Store::holding_game(path));
        games.find(|(_, game)| !game.is_solved() && is_wanted(game))
    }

    /// A file of the data folder that no other game has.
    pub fn fresh() -> Result<Store> {
        let folder = data_folder()?;
        fs::create_dir_all(&folder).with_context(|| {
            format!("cannot make {}, so name a file with '--save'", folder.display())
        })?;
        let seconds = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        let path = folder.join(format!("game-{seconds}-{}.json", std::process::id()));
        Ok(Store::empty(path))
    }

    pub fn name(&self) -> String {
        say::printable(&self.path.to_string_lossy())
    }

    pub fn has_saved(&self) -> bool {
        self.saved.is_some()
    }

    pub fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    /// Brings the file up to date, or notes why that failed.
    pub fn save(&mut self, game: &Game) {
        let saved = game.saved();
        self.failure = None;
        if self.saved.as_ref() == Some(&saved) {
            return;
        }
        match self.replace(saved.as_bytes()) {
            Ok(()) => {
                self.bytes = Some(saved.clone().into_bytes());
                self.saved = Some(saved);
            }
            Err(error) => self.failure = Some(error.to_string()),
        }
    }

    fn replace(&self, bytes: &[u8]) -> io::Result<()> {
        let found = read(&self.path)?;
        if found.is_some() && found != self.bytes {
            return Err(io::Error::other("another program has changed the file"));
        }
        file::replace(&self.path, bytes)
    }
}

/// `None` if there is no such file.
fn read(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        Err(error) => return Err(error),
        // Reading a pipe would wait, and would take what it holds.
        Ok(file) if !file.is_file() => return Err(io::Error::other("it is not an ordinary file")),
        Ok(file) if file.len() > MOST_BYTES => {
            return Err(io::Error::other("it is too large to be a saved game"));
        }
        Ok(_) => {}
    }
    fs::read(path).map(Some)
}

fn data_folder() -> Result<PathBuf> {
    let folders = etcetera::choose_base_strategy()
        .context("there is no home folder to save in, so name a file with '--save'")?;
    Ok(folders.data_dir().join("sudoku"))
}
