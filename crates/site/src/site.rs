//! A loaded course, whose files are rendered one at a time, on demand.

use std::collections::HashMap;

use crate::bibliography::{Libraries, Library, Shelf};
use crate::config::Config;
use crate::diagnostic::{Diagnostic, Severity};
use crate::directive::YIELDING;
use crate::download::Download;
use crate::edition::{Decks, Edition, Notes};
use crate::folder::{Folder, Layout, ReadError};
use crate::lessons::{Lessons, Loaded};
use crate::memo::{Remembered, hash};
use crate::notebooks;
use crate::options::Options;
use crate::parse::Rules;
use crate::project;
use crate::render::sheets::{self, Editions, Printout};
use crate::render::{Output, Renderer};
use crate::resolve::{Course, LessonAddress, Listed, Materials, Product};
use crate::theme::{Look, Theme};

/// The stack that any thread calling [`Site::load`] or [`Site::render`] needs, rayon's workers included.
pub const STACK_BYTES: usize = 64 << 20;
const MOST_LESSONS: usize = 100_000;

/// Keep one across loads of a course to redo only what has changed.
#[derive(Default)]
pub struct Memo {
    config: Remembered<Config>,
    look: Remembered<Look>,
    libraries: Remembered<Libraries>,
    lessons: Lessons,
    /// Those that read data from a held folder, as they are without it.
    lessons_without_held_data: Lessons,
}

/// A parsed and resolved course. Its files can be rendered in any order, from any thread.
pub struct Site {
    renderer: Renderer,
    diagnostics: Vec<Diagnostic>,
    /// The course's own files that the look is made from, such as its logo.
    theme_files: Vec<String>,
    /// Of each page's own file.
    hashes: Vec<u64>,
    /// Of all else that decides whether a page has problems.
    surroundings: u64,
}

impl Site {
    /// Parses, on rayon's pool, and resolves. It typesets nothing.
    pub fn load(
        folder: &dyn Folder,
        theme: &Theme,
        options: &Options,
        memo: &mut Memo,
    ) -> Result<Self, ReadError> {
        let mut layout = Layout::of(folder);
        let found = project::read(folder, &layout);
        found.project.narrow(&mut layout);
        let config_key = (layout.config, layout.content, &found.project);
        let config = memo
            .config
            .get(folder, config_key, |inputs| Config::read(inputs, &layout, &found.project))?;
        let look_key = (memo.config.hash, theme.identity(), &layout.templates, options.export);
        let look = memo.look.get(folder, look_key, |inputs| {
            Look::load(theme, &config, &layout, options.export, inputs)
        })?;
        let mut diagnostics =
            [&config.diagnostics[..], &found.diagnostics, &look.diagnostics].concat();
        diagnostics.extend(notebooks::admit(&mut layout, &config));
        if let Some(first_extra) = layout.lessons.get(MOST_LESSONS) {
            let message = "the course is over the limit of 100,000 lessons";
            diagnostics.push(Diagnostic::about_file(
                Severity::Error,
                "limit",
                *first_extra,
                message,
                "split it into several courses",
            ));
            layout.lessons.clear();
        }

        let paths = &config.project.bibliography;
        let libraries =
            memo.libraries.get(folder, paths, |inputs| Library::of_course(inputs, paths))?;
        diagnostics.extend(libraries.iter().flat_map(|it| it.diagnostics.clone()));
        let is_own = |name: &&str| look.templates.is_added(&format!("directives/{name}.html"));
        let own_directives: Vec<_> = YIELDING.into_iter().filter(is_own).collect();
        let rules = Rules {
            shelf: &Shelf::new(libraries),
            macros: &config.macros,
            latex_delimiters: config.latex_delimiters,
            dialect: config.project.dialect,
            project: &config.project,
            constants: &config.constants,
            own_directives: &own_directives,
        };
        let edition = Edition {
            shows_solutions: !options.hide_solutions,
            notes: match options.speaker_notes {
                // A course that has given `notes` a template of its own does not mean a speaker's.
                _ if look.templates.is_added("directives/notes.html") => Notes::Ordinary,
                true => Notes::ForPresenter,
                false => Notes::Withheld,
            },
            decks: if options.export.is_some() { Decks::Never } else { Decks::Beside },
        };
        let rules_hash =
            hash((memo.config.hash, memo.libraries.hash, edition, rules.own_directives));
        let mut parsed =
            memo.lessons.get(folder, &layout.lessons, rules, edition, rules_hash, &[])?;
        let resolve = |parsed: &[Loaded]| {
            let lessons = parsed.iter().map(|parsed| parsed.lesson.clone()).collect();
            let config = config.clone();
            let materials = Materials {
                folder,
                layout: &layout,
                config,
                contents: found.contents.as_ref(),
                look: &look,
                options,
                lessons,
                read_download: &|path| Download::read(folder, path, rules, edition),
            };
            let mut diagnostics = Vec::new();
            Course::resolve(materials, &mut diagnostics).map(|course| (course, diagnostics))
        };
        let (mut course, mut of_course) = resolve(&parsed)?;
        // Only the whole course tells which folders are held, so a lesson may have read from one.
        let held = course.held_data(&layout);
        if !held.is_empty() {
            let reads_held =
                |it: &&mut Loaded| it.lesson.data_files.iter().any(|it| held.contains(it));
            let readers: Vec<_> = parsed.iter_mut().filter(reads_held).collect();
            let paths: Vec<_> = readers.iter().map(|it| it.lesson.file.as_str()).collect();
            let again = &mut memo.lessons_without_held_data;
            let again = again.get(folder, &paths, rules, edition, rules_hash, &held)?;
            readers.into_iter().zip(again).for_each(|(reader, again)| *reader = again);
            (course, of_course) = resolve(&parsed)?;
        }
        diagnostics.append(&mut of_course);

        let by_file: HashMap<_, _> =
            parsed.iter().map(|parsed| (parsed.lesson.file.as_str(), parsed.hash)).collect();
        let hashes = course
            .pages
            .iter()
            .map(|page| by_file.get(page.lesson.file.as_str()).copied().unwrap_or_default())
            .collect();
        // A course's own template may stumble on anything in any lesson.
        let others: Vec<_> = parsed
            .iter()
            .map(|parsed| if look.templates.are_changed() { parsed.hash } else { parsed.surface })
            .collect();
        let outputs: Vec<_> = course.outputs.paths().collect();
        let surroundings = hash((rules_hash, memo.look.hash, folder.paths(), others, outputs));
        Ok(Self {
            renderer: Renderer::new(course, look),
            diagnostics,
            theme_files: memo.look.files_read(),
            hashes,
            surroundings,
        })
    }

    /// The same site, made quicker at rendering all of its outputs once. For a few, that does not pay.
    pub fn for_rendering_all(mut self) -> Self {
        self.renderer.share_formulas();
        self
    }

    /// Problems found while loading. Each output adds its own. Two may be equal: show one.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// The path of every file of the site, sorted, with `/`, not percent-encoded.
    pub fn outputs(&self) -> impl Iterator<Item = &str> {
        self.renderer.course.outputs.paths()
    }

    /// How many of the author's markdown files are published.
    pub fn lesson_count(&self) -> usize {
        self.renderer
            .course
            .pages
            .iter()
            .filter(|page| page.is_whole() && !page.is_generated())
            .count()
    }

    /// How many of the lessons that `options` asks for are held back.
    #[doc(hidden)]
    pub fn held_count(&self, options: &Options) -> usize {
        self.renderer.course.held_count(&options.only)
    }

    /// The published lessons in reading order, and then those that are held back.
    #[doc(hidden)]
    pub fn lesson_addresses(&self) -> Vec<LessonAddress> {
        self.renderer.course.lesson_addresses()
    }

    /// Each file of the content, sorted, with whether it is published and why.
    pub fn listing(&self) -> Vec<Listed> {
        self.renderer.course.listing(&self.theme_files)
    }

    /// `None` if `path` is not one of the [`outputs`](Self::outputs).
    pub fn render(&self, path: &str) -> Option<Output> {
        Some(self.renderer.output(path, self.renderer.course.outputs.get(path)?))
    }

    /// Versions of this site's questions, which must have been loaded with no solutions. Their key
    /// comes from `solved`: the whole of the same course, in the same `folder`.
    #[doc(hidden)]
    pub fn sheets(
        &self,
        solved: &Self,
        folder: &dyn Folder,
        seed: u64,
        versions: usize,
    ) -> Printout {
        let editions = Editions { unsolved: &self.renderer, solved: &solved.renderer, folder };
        sheets::render(&editions, seed, versions)
    }

    /// While an output keeps its fingerprint, rendering it finds the same problems. `None` if it can have none.
    pub fn fingerprint(&self, path: &str) -> Option<u64> {
        match self.renderer.course.outputs.get(path)? {
            Product::Page(page) | Product::Slides(page) => {
                Some(hash((self.surroundings, self.hashes[*page])))
            }
            Product::Book { .. }
            | Product::Embed { .. }
            | Product::Redirect(_)
            | Product::ScormShell { .. }
            | Product::ScormManifest { .. }
            | Product::Sitemap => {
                self.renderer.look.templates.are_changed().then_some(self.surroundings)
            }
            Product::Copy(_)
            | Product::Stored(_)
            | Product::Asset
            | Product::Search
            | Product::Empty => None,
        }
    }
}
