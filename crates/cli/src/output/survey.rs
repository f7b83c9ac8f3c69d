//! What is at a path in the output folder, found without following any link.

use std::fs;
use std::io::{self, Read};
use std::path::Path;

use crate::sources::under;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Occupant<'a> {
    Nothing,
    File,
    Folder,
    /// A link or a device at the path, or anything but a folder on the way to it. Holds its own path.
    Obstacle(&'a str),
}

pub(super) fn occupant<'a>(out: &Path, path: &'a str) -> Occupant<'a> {
    let kind = |path| fs::symlink_metadata(under(out, path)).map(|metadata| metadata.file_type());
    for folder in folders_of(path) {
        match kind(folder) {
            Ok(kind) if kind.is_dir() => {}
            Ok(_) => return Occupant::Obstacle(folder),
            Err(_) => return Occupant::Nothing,
        }
    }
    match kind(path) {
        Ok(kind) if kind.is_file() => Occupant::File,
        Ok(kind) if kind.is_dir() => Occupant::Folder,
        Ok(_) => Occupant::Obstacle(path),
        Err(_) => Occupant::Nothing,
    }
}

/// `a` and `a/b` for `a/b/c`.
pub(super) fn folders_of(path: &str) -> impl DoubleEndedIterator<Item = &str> {
    path.match_indices('/').map(|(slash, _)| &path[..slash])
}

/// A file's path as the disk spells it, which differs where letter case is ignored.
pub(super) fn spelling(out: &Path, path: &str) -> Option<String> {
    inner_path(out, &fs::canonicalize(under(out, path)).ok()?)
}

/// The path of everything in a folder but other folders.
pub(super) fn files_in(out: &Path, folder: &str) -> impl Iterator<Item = Option<String>> {
    let entries = walkdir::WalkDir::new(under(out, folder)).into_iter();
    let files =
        entries.filter(|entry| !entry.as_ref().is_ok_and(|entry| entry.file_type().is_dir()));
    files.map(|entry| inner_path(out, entry.ok()?.path()))
}

fn inner_path(out: &Path, file: &Path) -> Option<String> {
    Some(file.strip_prefix(out).ok()?.to_str()?.replace(std::path::MAIN_SEPARATOR, "/"))
}

/// Compares piece by piece, since a lecture's video may not fit in memory.
pub(super) fn has_bytes(file: &Path, wanted: &mut impl Read) -> io::Result<bool> {
    const PIECE: usize = 256 << 10;
    let mut file = fs::File::open(file)?;
    let (mut old, mut new) = (Vec::with_capacity(PIECE), Vec::with_capacity(PIECE));
    loop {
        file.by_ref().take(PIECE as u64).read_to_end(&mut old)?;
        wanted.take(PIECE as u64).read_to_end(&mut new)?;
        if old != new || old.len() < PIECE {
            return Ok(old == new);
        }
        old.clear();
        new.clear();
    }
}
