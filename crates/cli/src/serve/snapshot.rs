//! The course's files as the preview last saw them, so that looking again costs one `stat` for each.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::{Duration, SystemTime};
use std::{fs, io, mem, thread};

use carom_site::Folder;

use super::locks::locked;
use crate::failure::Result;
use crate::sources::{Sources, may_be_lesson, under};

/// Two writes this close together may leave one time stamp: FAT counts in twos of seconds.
const CLOCK_GRAIN: Duration = Duration::from_secs(2);
/// An editor empties or moves a file before it writes the new text. A loss is believed after these pauses.
const SAVING_PAUSES_MS: [u64; 5] = [2, 4, 8, 16, 32];

#[derive(Clone, Copy, PartialEq, Hash)]
struct Stamp {
    size: u64,
    /// On Unix, the time of the last change of any kind, which no program can set back.
    changed: SystemTime,
    inode: u64,
}

impl Stamp {
    fn of(root: &Path, path: &str) -> Option<Self> {
        let metadata = fs::metadata(under(root, path)).ok()?;
        #[cfg(unix)]
        let (changed, inode) = {
            use std::os::unix::fs::MetadataExt;
            let age = Duration::new(
                metadata.ctime().try_into().ok()?,
                metadata.ctime_nsec().try_into().ok()?,
            );
            (SystemTime::UNIX_EPOCH.checked_add(age)?, metadata.ino())
        };
        #[cfg(not(unix))]
        let (changed, inode) = (metadata.modified().ok()?, 0);
        Some(Self { size: metadata.len(), changed, inode })
    }
}

struct Listing {
    sources: Arc<Sources>,
    /// One for each of the sources' paths.
    stamps: Vec<Option<Stamp>>,
}

impl Listing {
    fn of(root: &Path, out: &Path) -> Result<Self> {
        let sources = Arc::new(Sources::scan(root, out)?);
        Ok(Self {
            stamps: sources.paths().iter().map(|path| Stamp::of(root, path)).collect(),
            sources,
        })
    }

    fn files(&self) -> impl Iterator<Item = (&String, &Option<Stamp>)> {
        self.sources.paths().iter().zip(&self.stamps)
    }

    fn stamp(&self, path: &str) -> Option<Stamp> {
        self.stamps
            [self.sources.paths().binary_search_by(|listed| listed.as_str().cmp(path)).ok()?]
    }

    fn has_lost_text_since(&self, earlier: &Self) -> bool {
        let has_text = |stamp: Option<Stamp>| stamp.is_some_and(|stamp| stamp.size > 0);
        earlier.files().any(|(path, &stamp)| has_text(stamp) && !has_text(self.stamp(path)))
    }
}

struct KnownFile {
    /// `None` if the file could not be read.
    bytes: Option<Arc<[u8]>>,
    /// While the file keeps this stamp, it keeps these bytes. `None` if that is not certain.
    proof: Option<Stamp>,
    in_use: bool,
}

pub(super) struct Snapshot {
    root: PathBuf,
    out: PathBuf,
    listing: Listing,
    known_files: Mutex<HashMap<String, KnownFile>>,
    /// What was read from the folder above, where only an unprompted look sees a change.
    files_above: Mutex<HashMap<String, Option<Arc<[u8]>>>>,
}

impl Snapshot {
    pub(super) fn take(root: PathBuf, out: PathBuf) -> Result<Self> {
        let (known_files, files_above) = Default::default();
        Ok(Self { listing: Listing::of(&root, &out)?, root, out, known_files, files_above })
    }

    pub(super) fn sources(&self) -> Arc<Sources> {
        self.listing.sources.clone()
    }

    /// Brings the snapshot up to date, and says whether anything had changed.
    pub(super) fn retake(&mut self) -> Result<bool> {
        let mut listing = Listing::of(&self.root, &self.out)?;
        for pause in SAVING_PAUSES_MS {
            if !listing.has_lost_text_since(&self.listing) {
                break;
            }
            thread::sleep(Duration::from_millis(pause));
            listing = Listing::of(&self.root, &self.out)?;
        }
        let mut changed =
            listing.stamps != self.listing.stamps || listing.sources != self.listing.sources;
        self.listing = listing;

        let mut known_files = mem::take(&mut *self.known_files());
        for (path, known) in &mut known_files {
            if known.proof.is_none() || known.proof != self.listing.stamp(path) {
                let (proof, bytes) = self.read_from_disk(path);
                let bytes = bytes.ok();
                known.proof = proof;
                if bytes != known.bytes {
                    (known.bytes, changed) = (bytes, true);
                }
            }
        }
        *self.known_files() = known_files;
        for (path, known) in locked(&self.files_above).iter_mut() {
            let bytes = self.listing.sources.read_above(path).ok();
            changed |= mem::replace(known, bytes.clone()) != bytes;
        }
        Ok(changed)
    }

    /// Forgets the files that nothing has read since the last call.
    pub(super) fn forget_unused(&mut self) {
        self.known_files().retain(|_, known| mem::take(&mut known.in_use));
    }

    /// Changes when a picture or a stylesheet may have, so that the browser knows to fetch them again.
    pub(super) fn attachments_version(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        // A backup, such as `a.md~`, changes at every save.
        let files = self
            .listing
            .files()
            .filter(|(path, _)| !may_be_lesson(Path::new(path)) && !path.ends_with('~'));
        files.for_each(|file| file.hash(&mut hasher));
        hasher.finish()
    }

    fn read_from_disk(&self, path: &str) -> (Option<Stamp>, io::Result<Arc<[u8]>>) {
        let is_settled = |stamp: &Stamp| {
            stamp.changed.elapsed().unwrap_or_else(|ahead| ahead.duration()) > CLOCK_GRAIN
        };
        let proof = self.listing.stamp(path).filter(is_settled);
        let bytes = self.listing.sources.read(path);
        (proof.filter(|_| bytes.is_ok()), bytes)
    }

    fn known_files(&self) -> std::sync::MutexGuard<'_, HashMap<String, KnownFile>> {
        locked(&self.known_files)
    }
}

impl Folder for Snapshot {
    fn has_content_folder(&self) -> bool {
        self.listing.sources.has_content_folder()
    }

    fn paths(&self) -> &[String] {
        self.listing.sources.paths()
    }

    fn name(&self) -> Option<&str> {
        self.listing.sources.name()
    }

    fn read_above(&self, path: &str) -> io::Result<Arc<[u8]>> {
        let bytes = self.listing.sources.read_above(path);
        locked(&self.files_above).insert(path.to_owned(), bytes.as_ref().ok().cloned());
        bytes
    }

    fn read(&self, path: &str) -> io::Result<Arc<[u8]>> {
        if let Some(KnownFile { bytes: Some(bytes), in_use, .. }) = self.known_files().get_mut(path)
        {
            *in_use = true;
            return Ok(bytes.clone());
        }
        let (proof, bytes) = self.read_from_disk(path);
        self.known_files().insert(
            path.to_owned(),
            KnownFile { bytes: bytes.as_ref().ok().cloned(), proof, in_use: true },
        );
        bytes
    }
}
