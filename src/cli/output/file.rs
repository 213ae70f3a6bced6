//! Writing a file whole or not at all.

use std::fs::{self, File, Metadata};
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
        check_writable(&path, existing)?;
    }
    let hold = Hold::new();
    let folder = path.parent().unwrap_or(&path);
    let mut draft = tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))?;
    if let Some(existing) = existing {
        #[cfg(unix)]
        copy_owner(&existing, draft.as_file())?;
        draft.as_file().set_permissions(existing.permissions())?;
    }
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    if hold.is_interrupted() {
        return Err(ErrorKind::Interrupted.into());
    }
    draft.persist(path).map_err(|failure| failure.error)?;
    Ok(())
}

/// A rename would succeed even on a file that we may not write.
fn check_writable(path: &Path, existing: &Metadata) -> io::Result<()> {
    if !existing.is_file() {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    if existing.permissions().readonly() {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"));
    }
    File::options().write(true).open(path)?;
    Ok(())
}

#[cfg(unix)]
fn copy_owner(existing: &Metadata, draft: &File) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};

    fchown(draft, Some(existing.uid()), Some(existing.gid())).map_err(|_| {
        io::Error::other("it would change its owner; remove it first, or choose another name")
    })
}

/// Where a path leads through its links, even if nothing is there yet.
fn target(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        if !path.is_symlink() {
            return Ok(path);
        }
        let link = fs::read_link(&path)?;
        path.pop();
        path.push(link);
    }
    Err(io::Error::other("its links run in a circle"))
}
