//! Makes two builds into one folder take turns, where the system can lock a folder.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use same_file::Handle;

use crate::failure::{OrCannot, Result};
use crate::terminal::Terminal;

/// Each try that fails needs another build to have failed at that very moment.
const MOST_TRIES: usize = 100;

/// One build's turn at an output folder. If the folder was made for it and is still empty, it goes too.
pub(super) struct Turn {
    /// The folders made in order to have the output folder, innermost first.
    made: Vec<PathBuf>,
    _lock: Option<Handle>,
}

impl Turn {
    /// Makes the folder if need be, and waits until no other build is using it.
    pub(super) fn take(out: &Path, terminal: Terminal) -> Result<Self> {
        let mut made = Vec::new();
        let mut tries = 0;
        loop {
            tries += 1;
            let missing = out.ancestors().take_while(|folder| !folder.exists());
            let missing: Vec<_> = missing.map(Path::to_owned).collect();
            if missing.len() > made.len() {
                made = missing;
            }
            match fs::create_dir_all(out).and_then(|()| lock(out, terminal)) {
                // The build before this one has failed, and has taken its new folder away.
                Err(error) if error.kind() == ErrorKind::NotFound && tries < MOST_TRIES => {}
                locked => return Ok(Self { made, _lock: locked.or_cannot("create", out)? }),
            }
        }
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        let _ = self.made.iter().try_for_each(fs::remove_dir);
    }
}

/// `NotFound` if the folder that was locked is no longer the one at `out`.
fn lock(out: &Path, terminal: Terminal) -> io::Result<Option<Handle>> {
    let folder = match File::open(out) {
        Ok(folder) => folder,
        Err(error) if error.kind() == ErrorKind::NotFound => return Err(error),
        Err(_) => return Ok(None),
    };
    if let Err(TryLockError::WouldBlock) = folder.try_lock() {
        terminal.say(&format!("Waiting for another build into {}", out.display()));
        folder.lock()?;
    }
    let locked = Handle::from_file(folder)?;
    if locked == Handle::from_path(out)? {
        Ok(Some(locked))
    } else {
        Err(ErrorKind::NotFound.into())
    }
}
