//! Pure steps, remembered by their inputs. Nothing is ever invalidated, so nothing can be stale.

use std::cell::{OnceCell, RefCell};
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
    read: RefCell<Vec<ReadFile>>,
    /// The hash of the folder's listing, if the step has looked at that.
    listing: OnceCell<u64>,
}

/// A path, and the bytes that were there.
type ReadFile = (String, Option<Arc<[u8]>>);

impl<'a> Inputs<'a> {
    pub(crate) fn of(folder: &'a dyn Folder) -> Self {
        Self { folder, read: RefCell::default(), listing: OnceCell::new() }
    }

    /// `None` if there is no such file.
    pub(crate) fn read(&self, path: &str) -> Result<Option<Arc<[u8]>>, ReadError> {
        let bytes = read_if_there(self.folder, path);
        // A file that cannot be read counts as missing, so the step runs again once it can be.
        let seen = bytes.as_ref().ok().cloned().flatten();
        self.read.borrow_mut().push((path.to_owned(), seen));
        bytes
    }

    /// As [`Folder::paths`].
    pub(crate) fn paths(&self) -> &'a [String] {
        self.listing.get_or_init(|| hash_of_listing(self.folder));
        self.folder.paths()
    }

    /// What each of the content's [`paths`](Self::paths) starts with.
    pub(crate) fn content_prefix(&self) -> &'static str {
        self.paths();
        folder::content_prefix(self.folder)
    }
}

fn hash_of_listing(folder: &dyn Folder) -> u64 {
    hash((folder.has_content_folder(), folder.paths()))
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
    files: Vec<ReadFile>,
    listing: Option<u64>,
    /// Of the key and the files.
    pub hash: u64,
}

impl<T> Default for Remembered<T> {
    fn default() -> Self {
        Self { value: None, key: 0, files: Vec::new(), listing: None, hash: 0 }
    }
}

impl<T> Clone for Remembered<T> {
    fn clone(&self) -> Self {
        Self { value: self.value.clone(), files: self.files.clone(), ..*self }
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
        if let Some(value) = &self.value
            && self.key == key
            && self.listing.is_none_or(|listing| listing == hash_of_listing(folder))
            && self.files.iter().all(is_unchanged)
        {
            return Ok(value.clone());
        }
        let mut inputs = Inputs::of(folder);
        let value = Arc::new(step(&mut inputs)?);
        let (files, listing) = (inputs.read.into_inner(), inputs.listing.into_inner());
        let hash = hash((key, &files, listing));
        *self = Self { value: Some(value.clone()), key, hash, files, listing };
        Ok(value)
    }
}
