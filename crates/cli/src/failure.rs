//! Why a command could not do its work (exit status 2), as opposed to a problem in the course.

use std::fmt::Display;
use std::io::{self, ErrorKind};
use std::path::Path;

use carom_site::ReadError;

pub(crate) type Result<T = ()> = std::result::Result<T, Failure>;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Failure {
    pub message: String,
    /// What to do about it. May be empty.
    pub hint: String,
}

impl Failure {
    pub(crate) fn new(message: impl Into<String>, hint: impl Into<String>) -> Self {
        Self { message: message.into(), hint: hint.into() }
    }

    pub(crate) fn io(verb: &str, path: &Path, cause: &io::Error) -> Self {
        let hint = match cause.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => {
                "free some space, then run the command again"
            }
            ErrorKind::PermissionDenied => {
                "check its permissions, and those of the folders that hold it"
            }
            ErrorKind::InvalidFilename => "use a shorter or plainer name",
            _ => "",
        };
        Self::new(format!("cannot {verb} {}: {cause}", path.display()), hint)
    }

    pub(crate) fn no_thread(cause: impl Display) -> Self {
        Self::new(
            format!("cannot start a thread: {cause}"),
            "if memory is limited, set RAYON_NUM_THREADS=1",
        )
    }
}

impl From<ReadError> for Failure {
    fn from(error: ReadError) -> Self {
        Self::io("read", Path::new(&error.path), &error.cause)
    }
}

pub(crate) trait OrCannot<T> {
    /// Turns an I/O error into "cannot VERB PATH: cause".
    fn or_cannot(self, verb: &str, path: impl AsRef<Path>) -> Result<T>;
}

impl<T> OrCannot<T> for io::Result<T> {
    fn or_cannot(self, verb: &str, path: impl AsRef<Path>) -> Result<T> {
        self.map_err(|cause| Failure::io(verb, path.as_ref(), &cause))
    }
}
