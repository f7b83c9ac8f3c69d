//! The list of the files that carom wrote, which are the only ones it may replace or remove.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::failure::{Failure, OrCannot, Result};
use crate::marks::{MANIFEST, STAGING, is_reserved};
use crate::terminal::Terminal;

const VERSION: u64 = 1;

pub(super) type Paths = BTreeSet<String>;

/// Anyone may have edited the manifest, so only paths that a build could have written are believed.
/// `None` if it is missing or cannot be understood.
pub(super) fn read(out: &Path, force: bool, terminal: Terminal) -> Result<Option<Paths>> {
    let file = out.join(MANIFEST);
    let Ok(metadata) = fs::symlink_metadata(&file) else { return Ok(None) };
    let bytes =
        if metadata.is_file() { fs::read(&file).or_cannot("read", &file)? } else { Vec::new() };
    let manifest: Value = serde_json::from_slice(&bytes).unwrap_or_default();
    match (manifest["version"].as_u64(), manifest["files"].as_array()) {
        (Some(VERSION), Some(files)) => Ok(Some(
            files
                .iter()
                .filter_map(Value::as_str)
                .filter(|path| is_publishable(path))
                .map(str::to_owned)
                .collect(),
        )),
        (Some(version), _) if version > VERSION && !force => Err(Failure::new(
            format!("a newer carom wrote {}", out.display()),
            "update carom, or pass --force to build over it and leave its other files there",
        )),
        _ => {
            let hint = "pages that an earlier build wrote will not be removed; delete the folder to be rid of them";
            terminal.warn(&Failure::new(format!("cannot understand {}", file.display()), hint));
            Ok(None)
        }
    }
}

/// Replaces the manifest in one step, so that a kill leaves the old one or the new.
pub(super) fn write(out: &Path, files: &Paths) -> Result {
    let (draft, file) = (out.join(STAGING).join(MANIFEST), out.join(MANIFEST));
    let text = format!("{:#}\n", json!({ "version": VERSION, "files": files }));
    fs::write(&draft, text).and_then(|()| fs::rename(&draft, &file)).or_cannot("write", &file)
}

/// Whether a path stays inside the output folder, and clear of git's files and carom's own.
pub(super) fn is_publishable(path: &str) -> bool {
    let is_plain = |name: &str| {
        // Windows drops a name's last dots and spaces, and reads `\` and `:` as parts of a path.
        let name = if cfg!(windows) { name.trim_end_matches(['.', ' ']) } else { name };
        let splits = name.contains('\0') || cfg!(windows) && name.contains(['\\', ':']);
        !(splits
            || matches!(name, "" | "." | "..")
            || name.eq_ignore_ascii_case(".git")
            || is_reserved(name))
    };
    path.split('/').all(is_plain)
}
