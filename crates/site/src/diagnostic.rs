//! A problem in a course, as data. The terminal, JSON and the preview's overlay are views of it.

use std::fmt;
use std::ops::Range;

use serde::ser::{Serialize, SerializeStruct, Serializer};

/// Whether a problem stops the build. [`Level`] also tells notes from warnings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
}

/// How much a problem matters, the gravest first. Callers match on all of [`Severity`], so that cannot grow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    Error,
    /// Output that is wrong or private. It fails a build under `--strict`.
    Warning,
    /// Advice, or a doubt. It never fails a build.
    Note,
}

impl fmt::Display for Level {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Error => "error",
            Self::Warning => "warning",
            Self::Note => "note",
        })
    }
}

/// One problem, with all that is needed to show it. It serialises as `check --format json` prints it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Diagnostic {
    /// `Warning` for a note too: see [`level`](Self::level).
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
    pub quote: String,
    /// The bytes of `quote` to underline.
    pub underline: Range<usize>,
    is_note: bool,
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
            is_note: false,
        }
    }

    pub fn level(&self) -> Level {
        match self.severity {
            Severity::Error => Level::Error,
            Severity::Warning if self.is_note => Level::Note,
            Severity::Warning => Level::Warning,
        }
    }

    /// Like [`about_file`](Self::about_file), at any level.
    pub(crate) fn new(
        level: Level,
        code: &'static str,
        file: impl Into<String>,
        message: impl Into<String>,
        hint: impl Into<String>,
    ) -> Self {
        let severity = if level == Level::Error { Severity::Error } else { Severity::Warning };
        Self {
            is_note: level == Level::Note,
            ..Self::about_file(severity, code, file, message, hint)
        }
    }
}

impl Serialize for Diagnostic {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Diagnostic", 7)?;
        fields.serialize_field("severity", &self.level())?;
        fields.serialize_field("code", self.code)?;
        fields.serialize_field("file", &self.file)?;
        fields.serialize_field("line", &self.line)?;
        fields.serialize_field("column", &self.column)?;
        fields.serialize_field("message", &self.message)?;
        fields.serialize_field("hint", &self.hint)?;
        fields.end()
    }
}
