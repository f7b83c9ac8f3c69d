//! The outline that a project's contents make. It need not follow the folders, and changes no lesson's URL.

use std::collections::{BTreeMap, HashSet};

use super::folders;
use super::numbers::{Counter, Series};
use super::tree::Outline;
use crate::diagnostic::{Diagnostic, Level};
use crate::folder::Layout;
use crate::project::{Contents, Entry, Numbering, Target, is_about_repository};
use crate::resolve::page::Role;
use crate::resolve::place::{INDEX, Placed, indexed_folder, page_url};
use crate::url;

pub(super) struct Arranged {
    pub outline: Outline,
    /// Lessons that keep their pages, but are no part of the course.
    pub asides: Vec<Placed>,
}

struct Arranger<'a> {
    layout: &'a Layout<'a>,
    /// The project's source folder.
    source: &'a str,
    listed: HashSet<&'a str>,
    /// The lessons that have no place yet, by their files.
    waiting: BTreeMap<String, Placed>,
    /// The URLs that are taken.
    urls: HashSet<String>,
}

pub(super) fn arrange(
    contents: &Contents,
    source: &str,
    home_name: &str,
    layout: &Layout,
    lessons: Vec<Placed>,
    diagnostics: &mut Vec<Diagnostic>,
) -> Arranged {
    let mut arranger = Arranger {
        layout,
        source,
        listed: contents.files().into_iter().collect(),
        urls: lessons.iter().map(|it| it.url.clone()).chain([INDEX.to_owned()]).collect(),
        waiting: lessons.into_iter().map(|it| (it.lesson.file.clone(), it)).collect(),
    };
    let home = arranger.home(contents);
    let mut chapters = Counter::of(Series::Chapters);
    let mut children = arranger.entries(&contents.entries, &mut chapters);

    let is_aside = |file: &str| {
        let is_in_root = url::split_folder(file).0 == source;
        // A folder that has a `course.toml` is meant as a course, all of it.
        !file.starts_with(source) && (layout.config.is_none() || is_about_repository(file))
            || file == contents.file
            || is_in_root && is_about_repository(file)
    };
    let left = std::mem::take(&mut arranger.waiting).into_values();
    let (asides, unlisted): (Vec<_>, Vec<_>) = left.partition(|it| is_aside(&it.lesson.file));
    diagnostics.extend(unlisted.iter().map(|placed| {
        let message = format!("{} does not list this lesson, so it comes last", contents.file);
        let hint = "list it there, or give it `draft: true` to hold it back";
        Diagnostic::new(Level::Note, "project", &placed.lesson.file, message, hint)
    }));
    let strays = asides.iter().filter(|it| it.lesson.file != contents.file);
    diagnostics.extend(strays.map(|placed| {
        let message =
            "this file is published as a page, though it is outside the project and in no list";
        let hint = "to stop that, start its name with `_`, or give it `draft: true`";
        Diagnostic::new(Level::Note, "project", &placed.lesson.file, message, hint)
    }));
    // The folders of a course that has a `course.toml` are meant as sections.
    let mut last = match layout.config {
        Some(_) => arranger.by_folders(source, unlisted),
        None => without_sections(folders::outline("", layout, unlisted)),
    };
    chapters.run_through(&mut last);
    children.append(&mut last);

    let is_own_home = home.as_ref().map(|it| &it.lesson.file) == contents.home.as_ref();
    let (url, lesson) = home.map_or((INDEX.to_owned(), None), |it| (it.url, Some(it.lesson)));
    let label = contents.home_title().filter(|_| is_own_home).map(str::to_owned);
    let outline =
        Outline { label, children, ..Outline::new(home_name, url, lesson, Role::Section) };
    Arranged { outline, asides }
}

/// The lessons of a tree, in one list.
fn without_sections(mut page: Outline) -> Vec<Outline> {
    let children = std::mem::take(&mut page.children).into_iter().flat_map(without_sections);
    page.role = Role::Lesson;
    page.lesson.is_some().then_some(page).into_iter().chain(children).collect()
}

impl Arranger<'_> {
    /// The project's own, or else the lesson at the site's root.
    fn home(&mut self, contents: &Contents) -> Option<Placed> {
        let own = contents.home.as_ref().and_then(|file| self.waiting.remove(file));
        let at_root = self.waiting.values_mut().find(|placed| placed.url == INDEX);
        let Some(own) = own else {
            let file = at_root?.lesson.file.clone();
            return self.waiting.remove(&file);
        };
        // A README is the index only of a folder that has no other.
        if let Some(readme) = at_root.filter(|it| is_about_repository(&it.lesson.file))
            && self.urls.insert(page_url("readme"))
        {
            readme.url = page_url("readme");
        }
        Some(own)
    }

    fn entries(&mut self, entries: &[Entry], counter: &mut Counter) -> Vec<Outline> {
        entries.iter().flat_map(|entry| self.entry(entry, counter)).collect()
    }

    /// An entry with no page, since it is missing, held or listed twice, gives way to its children.
    fn entry(&mut self, entry: &Entry, counter: &mut Counter) -> Vec<Outline> {
        if let Target::Folder(folder) = &entry.target {
            let files = self.waiting.range(folder.clone()..).map(|(file, _)| file);
            let is_open = |file: &&String| {
                let is_in_root = url::split_folder(file).0 == self.source;
                !(self.listed.contains(file.as_str()) || is_in_root && is_about_repository(file))
            };
            let files: Vec<_> = files
                .take_while(|file| file.starts_with(folder))
                .filter(is_open)
                .cloned()
                .collect();
            let lessons = files.iter().filter_map(|file| self.waiting.remove(file)).collect();
            let mut pages = self.by_folders(folder, lessons);
            counter.run_through(&mut pages);
            return pages;
        }
        let placed = entry.file().and_then(|file| self.waiting.remove(file));
        let is_chapter = match entry.target {
            Target::Lesson(_) => placed.is_some(),
            Target::Unwritten => true,
            _ => false,
        };
        let number =
            (is_chapter && entry.numbering == Numbering::Usual).then(|| counter.next()).flatten();
        // A part takes no number, so its chapters go on with those before it.
        let own_series = match (entry.numbering, &number) {
            (Numbering::Letters, _) => Some(Series::Appendices),
            (_, Some(number)) => Some(Series::Under(number.clone())),
            (Numbering::None, _) => Some(Series::Unnumbered),
            _ => None,
        };
        let children =
            self.entries(&entry.children, own_series.map(Counter::of).as_mut().unwrap_or(counter));
        let title = entry.title.as_deref();
        let page = match (placed, title) {
            (Some(Placed { lesson, url }), _) => {
                let is_section = matches!(entry.target, Target::Part(_))
                    || indexed_folder(&url).is_some() && !children.is_empty();
                let role = if is_section { Role::Section } else { Role::Lesson };
                Outline { label: entry.title.clone(), ..Outline::new("", url, Some(lesson), role) }
            }
            // The title of a lesson that is held back is as private as the lesson.
            (None, Some(title)) if entry.file().is_none() && !children.is_empty() => {
                Outline::new(title, self.part_url(title, &children), None, Role::Section)
            }
            (None, _) => return children,
        };
        let is_part = matches!(entry.target, Target::Part(_));
        vec![Outline { number, is_part, children, ..page }]
    }

    /// That of the folder which holds all of its pages, if that has no index. Or else one made of its title.
    fn part_url(&mut self, title: &str, children: &[Outline]) -> String {
        let source = url::url_path(self.source.strip_prefix(self.layout.content).unwrap_or(""));
        let folder = url::split_folder(&children[0].url).0;
        let is_shared = folder != source && children.iter().all(|it| it.url.starts_with(folder));
        let of_folder = is_shared.then(|| format!("{folder}{INDEX}"));
        let slug: String = url::heading_id(title).chars().take(40).collect();
        let named = page_url(&format!("{source}part-{slug}"));
        let numbered = (self.urls.len()..).map(|n| page_url(&format!("{source}part-{slug}-{n}")));
        let mut urls = of_folder.into_iter().chain([named]).chain(numbered);
        urls.find(|url| self.urls.insert(url.clone())).expect("the numbers have no end")
    }

    /// Lessons of a folder, as carom's own rules would order and nest them inside it.
    fn by_folders(&mut self, folder: &str, lessons: Vec<Placed>) -> Vec<Outline> {
        let folder = url::url_path(folder.strip_prefix(self.layout.content).unwrap_or(""));
        self.without_surplus_sections(&folder, folders::outline("", self.layout, lessons))
    }

    fn without_surplus_sections(&mut self, folder: &str, mut page: Outline) -> Vec<Outline> {
        let children = std::mem::take(&mut page.children).into_iter();
        let children = children.flat_map(|it| self.without_surplus_sections(folder, it)).collect();
        let is_around = folder.starts_with(url::split_folder(&page.url).0);
        if page.lesson.is_none() && (is_around || !self.urls.insert(page.url.clone())) {
            return children;
        }
        vec![Outline { children, ..page }]
    }
}
