//! Writing a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use crate::interrupt::Hold;

/// As many links in a row as the system follows.
const MOST_LINKS: usize = 40;

/// Writes beside the file and then renames, so that a failure leaves it as it was.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = target(path)?;
    let existing = fs::metadata(&path).ok();
    if let Some(existing) = &existing {
        if !existing.is_file() {
            return Err(io::Error::other("it is not an ordinary file"));
        } else if existing.permissions().readonly() {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"));
        }
        // A rename would succeed even on a file that we may not write.
        File::options().write(true).open(&path)?;
    }
    let hold = Hold::new();
    let mut draft = tempfile::Builder::new()
        .make_in(path.parent().unwrap_or(&path), |draft| File::create_new(draft))?;
    if let Some(existing) = existing {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            let foreign = |_| {
                io::Error::other(
                    "it would change its owner; remove it first, or choose another name",
                )
            };
            fchown(draft.as_file(), Some(existing.uid()), Some(existing.gid())).map_err(foreign)?;
        }
        draft.as_file().set_permissions(existing.permissions())?;
    }
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    if hold.is_interrupted() {
        return Err(ErrorKind::Interrupted.into());
    }
    draft.persist(path).map(drop).map_err(|failure| failure.error)
}

/// Where a path leads through its links, even if nothing is there yet.
fn target(path: &Path) -> io::Result<PathBuf> {
    let next = |path: &PathBuf| Some(path.parent()?.join(fs::read_link(path).ok()?));
    let last =
        std::iter::successors(Some(std::path::absolute(path)?), next).take(MOST_LINKS).last();
    last.filter(|path| !path.is_symlink())
        .ok_or_else(|| io::Error::other("its links run in a circle"))
}
