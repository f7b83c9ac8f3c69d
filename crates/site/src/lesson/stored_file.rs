//! A picture that is kept inside a lesson's own file, as a notebook's are.

use xxhash_rust::xxh3::xxh3_128;

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct StoredFile {
    /// Where it is published. That depends only on its bytes, so no browser keeps a stale copy.
    pub url: String,
    pub bytes: Vec<u8>,
}

impl StoredFile {
    pub(crate) fn new(bytes: Vec<u8>, extension: &str) -> Self {
        Self { url: format!("_carom/pictures/{:032x}.{extension}", xxh3_128(&bytes)), bytes }
    }
}
