//! Where a link leads, and what to tell its author if that is nowhere.

use std::collections::BTreeSet;

use super::catalogue::{Kind, Match};
use super::course::Course;
use super::labels::Labels;
use super::private;
use crate::folder::{Layout, markdown_stem, notebook_stem};
use crate::lesson::{Citation, Destination, Lesson, Reference, TargetKind};
use crate::picture::MediaKind;
use crate::problem::{Problem, did_you_mean};
use crate::url;

pub(crate) enum Resolved<'a> {
    /// Another site, or an address that only a browser can judge.
    AsTyped,
    /// `query` starts with its `?`. A `fragment` that names no target is kept.
    Page {
        page: usize,
        target: Option<usize>,
        query: &'a str,
        fragment: &'a str,
    },
    /// `suffix` is any query and fragment.
    File {
        url: String,
        suffix: &'a str,
    },
    /// Something that exists, but is not published.
    Withheld,
    Missing,
}

/// One link on its way, and the problems that it meets.
struct Lookup<'a, 'p> {
    course: &'p Course,
    from: usize,
    /// The edition of that page which the link is in.
    edition: &'p Lesson,
    link: &'a Reference,
    guesses: Guesses,
    problems: &'p mut Vec<Problem>,
}

/// Whether a link that leads nowhere is told what it may have meant, which is slow to work out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Guesses {
    Wanted,
    Skipped,
}

impl Course {
    /// Follows one of the links of the page `from`.
    pub(crate) fn follow<'a>(
        &self,
        from: usize,
        edition: &Lesson,
        link: &'a Reference,
        guesses: Guesses,
        problems: &mut Vec<Problem>,
    ) -> Resolved<'a> {
        let mut lookup = Lookup { course: self, from, edition, link, guesses, problems };
        match &link.to {
            Destination::Address(address) => lookup.address(address),
            Destination::Name(name) => lookup.name(name),
            Destination::Document(name) => match lookup.file_at(name) {
                Some(entry) => lookup.arrive(entry, "", "", ""),
                None => lookup.name(name),
            },
            Destination::Stored(file) => Resolved::File { url: file.url.clone(), suffix: "" },
            Destination::Label(label, Citation::Mention) => {
                lookup.label(label).unwrap_or_else(|| {
                    let message = format!("`@{label}` is neither a label nor a work's key");
                    lookup.note(message, r"it is shown as text; if that is meant, write `\@`");
                    Resolved::Missing
                })
            }
            Destination::Label(label, _) => {
                lookup.label(label).unwrap_or_else(|| lookup.no_label(label))
            }
        }
    }

    /// Where a label is, if the course has it and publishes it.
    pub(crate) fn labelled(&self, from: usize, label: &str) -> Option<(usize, usize)> {
        let is_shown = |(page, target): &(usize, usize)| {
            self.pages.get(*page).is_some_and(|page| !page.lesson.targets.all[*target].hidden)
        };
        self.labels.find(&self.catalogue, from, label).into_iter().find(is_shown)
    }

    /// The files that published text refers to: each one's path in the site, and in the course folder.
    pub(super) fn linked_files(&self, layout: &Layout) -> BTreeSet<(String, String)> {
        let mut files = BTreeSet::new();
        for (from, page) in self.pages.iter().enumerate().filter(|(_, page)| page.is_whole()) {
            for link in page.lesson.editions().flat_map(|it| &it.links) {
                let mut lookup = Lookup {
                    course: self,
                    from,
                    link,
                    edition: &page.lesson,
                    guesses: Guesses::Skipped,
                    problems: &mut Vec::new(),
                };
                let entry = match &link.to {
                    Destination::Address(address) => lookup.file_at(split(address).0),
                    Destination::Name(name) => lookup.file_named(split_name(name).0),
                    Destination::Document(name) => {
                        lookup.file_at(name).or_else(|| lookup.file_named(split_name(name).0))
                    }
                    _ => None,
                };
                let Some(entry) = entry.map(|it| &self.catalogue.entries[it]) else { continue };
                files.extend(match &entry.kind {
                    Kind::File(path) => Some((entry.url.clone(), path.clone())),
                    Kind::Page(lesson)
                        if notebook_stem(split(link.to.typed()).0).is_some()
                            && markdown_stem(&page.lesson.file).is_some()
                            && layout.unasked_notebooks.contains(&lesson.file.as_str()) =>
                    {
                        Some((url::attachment_url(layout.inner(&lesson.file)), lesson.file.clone()))
                    }
                    _ => None,
                });
            }
        }
        files
    }
}

impl<'a> Lookup<'a, '_> {
    fn warn(&mut self, message: String, hint: impl Into<String>) {
        self.problems.push(Problem::warning("link", self.link.span, message, hint));
    }

    fn note(&mut self, message: String, hint: impl Into<String>) {
        self.problems.push(Problem::note("link", self.link.span, message, hint));
    }

    fn address(&mut self, address: &'a str) -> Resolved<'a> {
        // In MyST's `[](eq:total)`, what looks like a scheme is a part of the label.
        if url::is_outside(address) && !address.contains('/') {
            let is_label = TargetKind::of_label(address).is_some();
            let found = self.label(address).or_else(|| is_label.then(|| self.no_label(address)));
            return found.unwrap_or(Resolved::AsTyped);
        }
        if address.is_empty() || address == "#" || url::is_outside(address) {
            return Resolved::AsTyped;
        }
        let (path, query, fragment) = split(address);
        let entry = if path.is_empty() { Some(self.from) } else { self.file_at(path) };
        let Some(entry) = entry else {
            return self.other_than_a_source(path, &address[path.len()..]);
        };
        // MyST writes `[](#label)` for a label in any lesson.
        let decoded = url::percent_decoded(fragment);
        if path.is_empty()
            && query.is_empty()
            && self.course.pages[entry].lesson.targets.find(&decoded).is_none()
            && let Some(resolved) = self.label(&decoded)
        {
            return resolved;
        }
        self.arrive(entry, query, fragment, &address[path.len()..])
    }

    fn file_at(&mut self, typed: &str) -> Option<usize> {
        let catalogue = &self.course.catalogue;
        let at = |path: &str| {
            let at = |folder, path| catalogue.at(&url::join(folder, path)?, typed.ends_with('/'));
            // In another tool's project, `/` is its source folder.
            let in_source = path.strip_prefix('/').and_then(|path| at(&catalogue.source, path));
            in_source.or_else(|| at(catalogue.folder(self.from), path))
        };
        let Match { entry, miscased } =
            Some(typed).filter(|typed| !typed.is_empty()).and_then(|typed| {
                at(&url::percent_decoded(typed)).or_else(|| at(&url::composed(typed)))
            })?;
        if miscased {
            let hint = format!("write `{}`", self.path_to(entry));
            self.warn(
                format!("`{typed}` has the wrong letter case, which only some disks forgive"),
                hint,
            );
        }
        Some(entry)
    }

    fn path_to(&self, entry: usize) -> String {
        let entries = &self.course.catalogue.entries;
        url::relative_path(&entries[self.from].path, &entries[entry].path)
    }

    /// A path that names no source may be a generated file, or MyST's way to write a label.
    fn other_than_a_source(&mut self, typed: &str, suffix: &'a str) -> Resolved<'a> {
        let (catalogue, path) = (&self.course.catalogue, url::percent_decoded(typed));
        let Some(joined) =
            url::join(catalogue.folder(self.from), &path).filter(|_| path.get(1..2) != Some(":"))
        else {
            self.warn(
                format!("`{path}` is outside the course's content"),
                "nothing outside it is published; move the file in",
            );
            return Resolved::Missing;
        };
        let url = url::url_path(&joined);
        if self.course.outputs.get(&url).is_some() {
            return Resolved::File { url, suffix };
        }
        if let Some(resolved) = suffix.is_empty().then(|| self.label(&path)).flatten() {
            return resolved;
        }
        let elsewhere = catalogue.named(url::split_folder(&path).1).first().copied();
        let hint = elsewhere
            .map(|entry| format!("did you mean `{}`?", self.path_to(entry)))
            .or_else(|| self.guess(|| self.similar_file(&path)));
        self.warn(
            format!("there is no file `{path}`"),
            hint.unwrap_or_else(|| "a path starts from this lesson's folder".to_owned()),
        );
        Resolved::Missing
    }

    fn guess(&self, work_out: impl FnOnce() -> Option<String>) -> Option<String> {
        (self.guesses == Guesses::Wanted).then(work_out).flatten()
    }

    fn similar_file(&self, path: &str) -> Option<String> {
        let (catalogue, name) = (&self.course.catalogue, url::split_folder(path).1);
        let names = catalogue.entries.iter().map(|entry| url::split_folder(&entry.path).1);
        did_you_mean(
            name,
            names
                .map(
                    |known| {
                        if name.contains('.') {
                            known
                        } else {
                            markdown_stem(known).unwrap_or(known)
                        }
                    },
                )
                .filter(|known| *known != name),
        )
    }

    fn name(&mut self, typed: &'a str) -> Resolved<'a> {
        let (name, fragment) = split_name(typed);
        match if name.is_empty() { Some(self.from) } else { self.file_named(name) } {
            // Obsidian names a heading by the path to it, and a block by `^id`.
            Some(entry) => self.arrive(
                entry,
                "",
                fragment.rsplit('#').next().unwrap_or_default(),
                &typed[typed.find('#').unwrap_or(typed.len())..],
            ),
            None if self.is_only_private(name) => Resolved::Withheld,
            None => {
                let hint = self
                    .guess(|| self.similar_file(name))
                    .unwrap_or_else(|| "give its file's name, with no `.md`".to_owned());
                self.warn(format!("no lesson or file is named `{name}`"), hint);
                Resolved::Missing
            }
        }
    }

    fn file_named(&mut self, typed: &str) -> Option<usize> {
        let (catalogue, name) = (&self.course.catalogue, url::composed(typed));
        let at = |folder| {
            Some(catalogue.at(&url::join(folder, &name)?, false)?.entry)
                .filter(|_| !name.is_empty())
        };
        // Many folders may each have a file of one name, and comparing them all would be slow.
        if let Some(entry) = catalogue.only_one_beside(self.from, &name) {
            return Some(entry);
        }
        let mut named = catalogue.named(&name);
        named.retain(|entry| !self.is_private(*entry, typed));
        // A path says where to look. A bare name means the nearest file that has it.
        let by_path = || at(catalogue.folder(self.from)).or_else(|| at(""));
        if let Some(entry) = (name.contains('/') || named.is_empty()).then(by_path).flatten() {
            return Some(entry);
        }
        let nearest =
            catalogue.nearest(self.from, named.into_iter().map(|entry| (entry, 0)).collect());
        let (entry, _) =
            self.choose(typed, &nearest, "write enough of its path to tell them apart")?;
        // A picture is before the author's eyes, but where a link leads is not.
        let path = &catalogue.entries[entry].path;
        if matches!(catalogue.entries[entry].kind, Kind::File(_))
            && MediaKind::of(path).is_none()
            && private::unnamed_folders(path, typed).next().is_some()
        {
            let message = format!("this publishes `{path}`, from a folder that starts with `_`");
            self.note(message, format!("if that is meant, write `[[{path}]]`"));
        }
        Some(entry)
    }

    fn is_private(&self, entry: usize, typed: &str) -> bool {
        let entry = &self.course.catalogue.entries[entry];
        matches!(entry.kind, Kind::File(_) | Kind::HeldFile(_))
            && private::unnamed_folders(&entry.path, typed).any(private::sounds_private)
    }

    /// Warns if a name that was not found is that of a private file.
    fn is_only_private(&mut self, name: &str) -> bool {
        let catalogue = &self.course.catalogue;
        let Some(entry) = catalogue.named(name).into_iter().find(|at| self.is_private(*at, name))
        else {
            return false;
        };
        let path = &catalogue.entries[entry].path;
        self.warn(
            format!("`{path}` is in a private folder, so it is not published"),
            format!("to publish it, move it out or write `[[{path}]]`"),
        );
        true
    }

    fn choose(
        &mut self,
        typed: &str,
        nearest: &[(usize, usize)],
        advice: &str,
    ) -> Option<(usize, usize)> {
        if let [(first, _), (second, _), ..] = nearest {
            let entries = &self.course.catalogue.entries;
            let (first, second) = (&entries[*first].path, &entries[*second].path);
            self.warn(
                format!("`{typed}` has several targets, such as in {first} and {second}"),
                format!("the first is used; {advice}"),
            );
        }
        nearest.first().copied()
    }

    /// Slides can also link to what is only on them.
    fn is_hidden(&self, entry: usize, lesson: &Lesson, target: usize) -> bool {
        lesson.targets.all[target].hidden
            && (entry != self.from || self.edition.targets.all[target].hidden)
    }

    fn label(&mut self, label: &str) -> Option<Resolved<'a>> {
        let nearest = self.course.labels.find(&self.course.catalogue, self.from, label);
        let (entry, target) = self.choose(label, &nearest, "give each a label of its own")?;
        Some(match &self.course.catalogue.entries[entry].kind {
            Kind::Page(lesson) if !self.is_hidden(entry, lesson, target) => {
                Resolved::Page { page: entry, target: Some(target), query: "", fragment: "" }
            }
            _ => Resolved::Withheld,
        })
    }

    fn no_label(&mut self, label: &str) -> Resolved<'a> {
        let (message, advice) = match label.strip_prefix("term-") {
            Some(term) => (
                format!("the term `{term}` is not defined"),
                "define it in any lesson, with `:::{term} NAME`",
            ),
            None => (
                format!("nothing has the label `{label}`"),
                r"label a formula with `\label{…}`, and a heading or a figure with `{#…}`",
            ),
        };
        let hint = self
            .guess(|| Labels::suggest(&self.course.catalogue, self.from, label))
            .map(|hint| hint.replace("`term-", "`"));
        self.problems.push(Problem::warning(
            "reference",
            self.link.span,
            message,
            hint.as_deref().unwrap_or(advice),
        ));
        Resolved::Missing
    }

    fn arrive(
        &mut self,
        entry: usize,
        query: &'a str,
        fragment: &'a str,
        suffix: &'a str,
    ) -> Resolved<'a> {
        let found = &self.course.catalogue.entries[entry];
        let lesson = match &found.kind {
            Kind::Page(lesson) => lesson,
            Kind::Held(_) => return Resolved::Withheld,
            Kind::File(file) if let Some(why) = self.course.withheld_downloads.get(file) => {
                let message = format!("`{}` is not published, since {why}", found.path);
                self.note(message, "to publish the whole file now, put a copy in `static/`");
                return Resolved::Withheld;
            }
            Kind::File(_) => return Resolved::File { url: found.url.clone(), suffix },
            Kind::HeldFile(file) if let Some(why) = self.course.holds.reason_of_project(file) => {
                let message = format!("`{}` is not published, since {why}", found.path);
                self.note(message, "to publish it, change that setting");
                return Resolved::Withheld;
            }
            Kind::HeldFile(_) => {
                let message = format!("`{}` is held back with its folder", found.path);
                self.note(message, "to publish it now, move it out of that folder");
                return Resolved::Withheld;
            }
            Kind::Private(_) => {
                self.warn(
                    format!("`{}` is not a lesson, so it is not published", found.path),
                    "take the `_` from its name, or put a copy in `static/`",
                );
                return Resolved::Missing;
            }
        };
        if entry == self.from
            && suffix.is_empty()
            && crate::folder::notebook_stem(self.link.to.typed()).is_some()
        {
            let message =
                format!("this leads to its own page, since `{}` is no download", found.path);
            self.note(
                message,
                "to publish the whole file, put a copy in `static/` and link to that",
            );
        }
        self.problems.extend(lesson.check_settings(query, self.link.span, entry == self.from));
        let decoded = url::percent_decoded(fragment);
        let target = Some(&decoded).filter(|id| !id.is_empty()).and_then(|id| {
            lesson.targets.find(id).or_else(|| lesson.targets.find(id.strip_prefix('^')?))
        });
        match target {
            Some(target) if self.is_hidden(entry, lesson, target) => return Resolved::Withheld,
            None if !fragment.is_empty() && fragment != "top" && !fragment.starts_with(":~:") => {
                let hint = self.guess(|| {
                    did_you_mean(
                        &decoded,
                        lesson.targets.all.iter().map(|target| target.id.as_str()),
                    )
                });
                let place = if entry == self.from { "this lesson" } else { &found.path };
                self.warn(
                    format!("there is no `#{decoded}` in {place}"),
                    hint.as_deref().unwrap_or("give a heading that id with `{#…}`"),
                );
            }
            _ => {}
        }
        Resolved::Page { page: entry, target, query, fragment }
    }
}

/// An address's path, its query with the `?`, and its fragment without the `#`.
fn split(address: &str) -> (&str, &str, &str) {
    let (rest, fragment) = address.split_once('#').unwrap_or((address, ""));
    let (path, query) = rest.split_at(rest.find('?').unwrap_or(rest.len()));
    (path, query, fragment)
}

fn split_name(name: &str) -> (&str, &str) {
    name.split_once('#')
        .map_or((name.trim(), ""), |(name, fragment)| (name.trim(), fragment.trim()))
}
