//! A project's table of contents, whichever tool's it is.

use std::collections::HashSet;

/// All paths are from the course folder.
#[derive(Default)]
pub(crate) struct Contents {
    /// The file that the entries were read from.
    pub file: String,
    pub home: Option<String>,
    pub entries: Vec<Entry>,
}

pub(crate) struct Entry {
    /// As the contents have it, which need not be the lesson's own.
    pub title: Option<String>,
    pub target: Target,
    pub numbering: Numbering,
    pub children: Vec<Entry>,
}

/// Of an entry and all that is under it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Numbering {
    Usual,
    None,
    /// Its children are appendices.
    Letters,
}

pub(crate) enum Target {
    Lesson(String),
    /// A heading over other entries, which may have a file for its text.
    Part(Option<String>),
    /// A chapter that has no file yet, but keeps its number.
    Unwritten,
    /// Each lesson in a folder that no entry names, in the order of carom's own rules.
    Folder(String),
}

impl Entry {
    pub(super) fn of(target: Target) -> Self {
        Self { title: None, target, numbering: Numbering::Usual, children: Vec::new() }
    }

    /// Without a file, it is a part.
    pub(super) fn new(title: Option<&str>, file: Option<String>, children: Vec<Self>) -> Self {
        let title = title.map(str::trim).filter(|it| !it.is_empty()).map(str::to_owned);
        Self { title, children, ..Self::of(file.map_or(Target::Part(None), Target::Lesson)) }
    }

    pub(crate) fn file(&self) -> Option<&str> {
        match &self.target {
            Target::Lesson(file) | Target::Part(Some(file)) => Some(file),
            Target::Part(None) | Target::Unwritten | Target::Folder(_) => None,
        }
    }
}

/// Where an author has asked for numbers in some parts, the other parts have none.
pub(super) fn number_only(parts: &mut [Entry], asked: &[bool]) {
    if asked.contains(&true) {
        for (part, _) in parts.iter_mut().zip(asked).filter(|(_, is_asked)| !**is_asked) {
            part.numbering = Numbering::None;
        }
    }
}

impl Contents {
    pub(crate) fn home_title(&self) -> Option<&str> {
        let home = self.home.as_deref()?;
        self.entries.iter().find(|entry| entry.file() == Some(home))?.title.as_deref()
    }

    /// A test of whether an entry names a file, or a folder that it is in.
    pub(crate) fn listing(&self) -> impl Fn(&str) -> bool {
        let files: HashSet<_> = self.files().into_iter().collect();
        let mut folders = Vec::new();
        let mut waiting = Vec::from_iter(&self.entries);
        while let Some(entry) = waiting.pop() {
            if let Target::Folder(folder) = &entry.target {
                folders.push(folder.as_str());
            }
            waiting.extend(&entry.children);
        }
        move |file| files.contains(file) || folders.iter().any(|folder| file.starts_with(folder))
    }

    /// The home page, and then each file that an entry names.
    pub(crate) fn files(&self) -> Vec<&str> {
        let mut files = Vec::from_iter(self.home.as_deref());
        let mut waiting = Vec::from_iter(&self.entries);
        while let Some(entry) = waiting.pop() {
            files.extend(entry.file());
            waiting.extend(&entry.children);
        }
        files
    }
}
