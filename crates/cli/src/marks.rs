//! What a build leaves in its output folder, by which the folder is known later.

use std::path::Path;

pub(crate) const MANIFEST: &str = ".carom-manifest";
pub(crate) const STAGING: &str = ".carom-staging";

/// Whether some build has written to this folder.
pub(crate) fn is_output(folder: &Path) -> bool {
    folder.join(MANIFEST).is_file()
}

/// Whether carom keeps this name for its own records.
pub(crate) fn is_reserved(name: &str) -> bool {
    name.eq_ignore_ascii_case(MANIFEST) || name.eq_ignore_ascii_case(STAGING)
}
