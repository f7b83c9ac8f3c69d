//! Pure steps, remembered by their inputs. Nothing is ever invalidated, so nothing can be stale.

use std::hash::{Hash, Hasher};
use std::io::ErrorKind;
use std::sync::Arc;

use xxhash_rust::xxh3::Xxh3Default;

use crate::folder::{self, Folder, ReadError};

pub(crate) fn hash(value: impl Hash) -> u64 {
    let mut hasher = Xxh3Default::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// The folder, as a step that is being remembered reads it.
pub(crate) struct Inputs<'a> {
    folder: &'a dyn Folder,
    read: Vec<(String, Option<Arc<[u8]>>)>,
}

impl Inputs<'_> {
    /// `None` if there is no such file.
    pub(crate) fn read(&mut self, path: &str) -> Result<Option<Arc<[u8]>>, ReadError> {
        let bytes = read_if_there(self.folder, path)?;
        self.read.push((path.to_owned(), bytes.clone()));
        Ok(bytes)
    }
}

fn read_if_there(folder: &dyn Folder, path: &str) -> Result<Option<Arc<[u8]>>, ReadError> {
    use ErrorKind::{InvalidFilename, InvalidInput, IsADirectory, NotADirectory, NotFound};
    match folder::read(folder, path) {
        Err(error)
            if matches!(
                error.cause.kind(),
                NotFound | IsADirectory | NotADirectory | InvalidInput | InvalidFilename
            ) =>
        {
            Ok(None)
        }
        read => read.map(Some),
    }
}

/// One step's last result.
pub(crate) struct Remembered<T> {
    value: Option<Arc<T>>,
    key: u64,
    files: Vec<(String, Option<Arc<[u8]>>)>,
    /// Of the key and the files.
    pub hash: u64,
}

impl<T> Default for Remembered<T> {
    fn default() -> Self {
        Self { value: None, key: 0, files: Vec::new(), hash: 0 }
    }
}

impl<T> Remembered<T> {
    pub(crate) fn files_read(&self) -> Vec<String> {
        self.files.iter().map(|(path, _)| path.clone()).collect()
    }

    /// `key` must cover all that `step` depends on, besides the files that it reads.
    pub(crate) fn get(
        &mut self,
        folder: &dyn Folder,
        key: impl Hash,
        step: impl FnOnce(&mut Inputs) -> Result<T, ReadError>,
    ) -> Result<Arc<T>, ReadError> {
        let key = hash(key);
        let is_unchanged = |(path, bytes): &(String, _)| {
            read_if_there(folder, path).is_ok_and(|now| now == *bytes)
        };
        if let Some(value) =
            self.value.as_ref().filter(|_| self.key == key && self.files.iter().all(is_unchanged))
        {
            return Ok(value.clone());
        }
        let mut inputs = Inputs { folder, read: Vec::new() };
        let value = Arc::new(step(&mut inputs)?);
        *self = Self {
            value: Some(value.clone()),
            key,
            hash: hash((key, &inputs.read)),
            files: inputs.read,
        };
        Ok(value)
    }
}
