//! Which lessons and folders are held back at the time of a build, and why.

use std::collections::{BTreeMap, HashMap};

use super::foreign::FolderHold;
use super::place::{Placed, folders_around, indexed_folder};
use super::private::sounds_private;
use crate::diagnostic::Diagnostic;
use crate::lesson::Lesson;
use crate::picture::MediaKind;
use crate::problem::Problem;
use crate::project::{Effect, Withheld};
use crate::release::{Clock, Hold};

pub(super) struct Holds {
    clock: Clock,
    /// Whether what is held is published all the same.
    drafts: bool,
    /// Each held folder, by its path in the site: the file that holds it, and its hold.
    folders: HashMap<String, (String, Hold)>,
    /// What a project file keeps back, by its path from the course folder.
    by_project: BTreeMap<String, Withheld>,
}

impl Holds {
    pub(super) fn new(
        lessons: &[Placed],
        of_settings: Vec<FolderHold>,
        by_project: BTreeMap<String, Withheld>,
        clock: Clock,
        drafts: bool,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Self {
        let mut holds = Self { clock, drafts, folders: HashMap::new(), by_project };
        for FolderHold { folder, file, hold } in of_settings {
            holds.hold_folder(&folder, &file, &hold);
        }
        for Placed { lesson, url } in lessons {
            let on_folder = holds.in_force(lesson).filter(|hold| hold.holds_folder);
            if let Some(folder) = indexed_folder(url)
                && let Some(hold) = on_folder.max_by_key(|hold| holds.clock.end(hold))
            {
                holds.hold_folder(folder, &lesson.file, hold);
            }
        }
        holds.remark(lessons, diagnostics);
        holds
    }

    /// Of two holds on one folder, the longer stays.
    fn hold_folder(&mut self, folder: &str, file: &str, hold: &Hold) {
        let rival = self.folders.get(folder);
        if rival.is_none_or(|(_, rival)| self.clock.end(rival) <= self.clock.end(hold)) {
            self.folders.insert(folder.to_owned(), (file.to_owned(), hold.clone()));
        }
    }

    pub(super) fn is_held(&self, lesson: &Lesson, url: &str) -> bool {
        self.in_force(lesson).next().is_some()
            || self.around(url).next().is_some()
            || self.by_project.contains_key(&lesson.file)
    }

    pub(super) fn withholds(&self, placed: &Placed) -> bool {
        !self.drafts && self.is_held(&placed.lesson, &placed.url)
    }

    /// What a project file excludes is not waiting to come out.
    pub(super) fn awaits_release(&self, placed: &Placed) -> bool {
        self.by_project.get(&placed.lesson.file).is_none_or(|it| it.effect == Effect::Draft)
    }

    /// Whether a file that would be published at `url` is in a held folder.
    pub(super) fn withholds_file(&self, url: &str) -> bool {
        !self.drafts && self.around(url).next().is_some()
    }

    /// Whether a project file keeps back this file, which is no lesson.
    pub(super) fn withholds_attachment(&self, file: &str) -> bool {
        self.by_project.get(file).is_some_and(|withheld| match withheld.effect {
            Effect::Draft => !self.drafts,
            Effect::Excluded => true,
            Effect::NoPages if MediaKind::of(file).is_none() => {
                crate::folder::lesson_stem(file).is_some() || sounds_private(file)
            }
            Effect::Unread | Effect::NoPages => {
                MediaKind::of(file).is_none() || sounds_private(crate::url::split_folder(file).0)
            }
        })
    }

    /// An excluded file may be there only to be included, but a draft is not ready for that.
    pub(super) fn is_in_list_of_drafts(&self, file: &str) -> bool {
        !self.drafts && self.by_project.get(file).is_some_and(|it| it.effect == Effect::Draft)
    }

    /// Which setting of a project keeps a file back, in words.
    pub(super) fn reason_of_project(&self, file: &str) -> Option<String> {
        Some(format!("{} keeps it back", self.by_project.get(file)?.list))
    }

    /// Why a file that is no lesson, and has these holds, is kept back.
    pub(super) fn reason_of_holds(&self, holds: &[Hold]) -> Option<String> {
        let in_force = holds.iter().filter(|hold| !self.drafts && self.clock.is_in_force(hold));
        let longest = in_force.max_by_key(|hold| self.clock.end(hold))?;
        Some(format!("it {}", self.clock.describe(longest)))
    }

    /// The hold that lasts longest on what is at `url`, in words.
    pub(super) fn reason(&self, lesson: Option<&Lesson>, url: &str) -> Option<String> {
        let of_folders = self.around(url).map(|(index, hold)| (Some(index), hold));
        let own = lesson.into_iter().flat_map(|lesson| self.in_force(lesson));
        let all = of_folders.chain(own.map(|hold| (None, hold)));
        let Some((index, hold)) = all.max_by_key(|(_, hold)| self.clock.end(hold)) else {
            return self.reason_of_project(&lesson?.file);
        };
        let why = self.clock.describe(hold);
        Some(match index {
            Some(index) => format!("its folder is held, since {index} {why}"),
            None => format!("it {why}"),
        })
    }

    fn in_force<'a>(&self, lesson: &'a Lesson) -> impl Iterator<Item = &'a Hold> {
        lesson.front.holds.iter().filter(|hold| self.clock.is_in_force(hold))
    }

    fn around(&self, url: &str) -> impl Iterator<Item = &(String, Hold)> {
        folders_around(url).filter_map(|folder| self.folders.get(folder))
    }

    /// Tells the author of each guess, and of each index that holds more or less than may have been meant.
    fn remark(&self, lessons: &[Placed], diagnostics: &mut Vec<Diagnostic>) {
        let (held, free): (Vec<_>, Vec<_>) =
            lessons.iter().partition(|placed| self.is_held(&placed.lesson, &placed.url));
        let mut free: Vec<_> = free.iter().map(|placed| placed.url.as_str()).collect();
        free.sort_unstable();
        let has_free_lesson = |folder: &str| {
            free.get(free.partition_point(|url| *url < folder))
                .is_some_and(|url| url.starts_with(folder))
        };
        for Placed { lesson, url } in held {
            let Some(first) = self.in_force(lesson).next() else { continue };
            let mut problems: Vec<_> =
                self.in_force(lesson).filter_map(|hold| hold.remark.clone()).collect();
            let note = |message, hint| Problem::note("draft", first.span.clone(), message, hint);
            match indexed_folder(url) {
                Some(folder) if has_free_lesson(folder) => problems.push(note(
                    "this holds back only the index, and not the lessons in its folder",
                    "to hold them too, write `draft: folder`",
                )),
                Some("") if self.folders.contains_key("") && lessons.len() > 1 => {
                    problems.push(note(
                        "on the home page, this holds back the whole course",
                        "to hold only the home page, write `draft: true`",
                    ))
                }
                None if folder_of_note(url).is_some_and(has_free_lesson) => problems.push(note(
                    "this holds back only this lesson, and not the others in its folder",
                    "to hold them too, name it `index.md` and give it `draft: folder` or a date",
                )),
                _ => {}
            }
            diagnostics.extend(lesson.locate(problems));
        }
    }
}

/// The folder that a lesson is named after, as Obsidian's folder notes are.
fn folder_of_note(url: &str) -> Option<&str> {
    let (folder, name) = crate::url::split_folder(url);
    (folder.rsplit('/').nth(1) == name.strip_suffix(".html")).then_some(folder)
}
