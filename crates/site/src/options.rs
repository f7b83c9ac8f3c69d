//! The choices that the command makes for one build.

/// What a build is told, besides the course.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    pub drafts: bool,
    pub hide_solutions: bool,
    /// Whether slides have their speaker notes, for the presenter's view.
    pub speaker_notes: bool,
    /// Seconds since 1970 (UTC). A lesson whose `publish` date is later is held back.
    pub now: i64,
    /// Whether `now` is what the clocks show in the course's `timezone`, counted as if that were UTC.
    pub now_is_local: bool,
    /// What is made in place of the website.
    #[doc(hidden)]
    pub export: Option<Export>,
    /// The lessons and folders to keep to, by their paths from the course folder or from its content. Empty for all.
    #[doc(hidden)]
    pub only: Vec<String>,
    /// Changes the numbers that an export draws.
    #[doc(hidden)]
    pub seed: u64,
}

#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Export {
    Scorm,
    Sheets,
}
