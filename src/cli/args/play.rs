//! What `play` needs of the command line beyond its definition.

use std::ffi::OsString;
use std::path::Path;

use super::definition::{PlayArgs, Shared};
use super::words;

/// The flags that only a game has, and that so show the command to be meant.
const OWN_FLAGS: [&str; 3] = ["--save", "--level", "--seed"];

/// Where there is a file named `play`, that word is the file, as it was before there was a game.
pub fn shield_file(mut words: Vec<OsString>) -> Vec<OsString> {
    let is_command = |word: &OsString| word.to_str().is_some_and(words::is_command);
    let is_own_flag = |word: &OsString| {
        let word = word.to_string_lossy();
        word.split('=').next().is_some_and(|flag| OWN_FLAGS.contains(&flag))
    };
    for place in 1..words.len() {
        if words[place - 1] == "--field" || !is_command(&words[place]) {
            continue;
        }
        let is_file = words[place] == "play" && Path::new("play").is_file();
        if !is_file || words.iter().any(is_own_flag) {
            break;
        }
        words[place] = "./play".into();
    }
    words
}

/// The error is a message for the user.
pub fn check(args: &PlayArgs, shared: &Shared) -> Result<(), String> {
    if shared.format.is_some() || shared.stats || shared.threads.is_some() {
        return Err(
            "'play' draws on the terminal; leave out '--format', '--stats' and '--threads'".into(),
        );
    }
    let kind = args.grid.kind(&args.rules);
    if args.input.is_some() && (kind.is_jigsaw || kind.is_killer) {
        return Err("'--rules jigsaw' and '--rules killer' deal a new game; \
                    leave them out, since an INPUT brings its own map"
            .into());
    }
    Ok(())
}
