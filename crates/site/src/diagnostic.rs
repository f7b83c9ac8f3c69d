//! A problem in a course, as data. The terminal, JSON and the preview's overlay are views of it.

use std::ops::Range;

use serde::Serialize;

/// Whether a problem stops the build.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
}

/// One problem, with all that is needed to show it. It serialises as `check --format json` prints it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct Diagnostic {
    pub severity: Severity,
    /// The kind of problem, such as `math` or `link`.
    pub code: &'static str,
    /// Relative to the course folder, with `/`.
    pub file: String,
    /// From 1.
    pub line: usize,
    /// From 1, in characters.
    pub column: usize,
    pub message: String,
    pub hint: String,
    /// The source line, cut to the part around the spot if it is long. Empty for a whole file.
    #[serde(skip)]
    pub quote: String,
    /// The bytes of `quote` to underline.
    #[serde(skip)]
    pub underline: Range<usize>,
}

impl Diagnostic {
    /// A problem with a file as a whole.
    pub fn about_file(
        severity: Severity,
        code: &'static str,
        file: impl Into<String>,
        message: impl Into<String>,
        hint: impl Into<String>,
    ) -> Self {
        let (file, message, hint) = (file.into(), message.into(), hint.into());
        Self {
            severity,
            code,
            file,
            line: 1,
            column: 1,
            message,
            hint,
            quote: String::new(),
            underline: 0..0,
        }
    }
}
