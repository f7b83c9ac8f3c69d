//! The course as a whole: what it publishes, its order and numbers, and where each link leads.

mod addresses;
mod catalogue;
mod claims;
mod course;
mod downloads;
mod foreign;
mod held;
mod labels;
mod links;
mod listing;
mod outline;
mod outputs;
mod page;
mod pieces;
mod place;
mod plan;
mod private;
mod redirects;
mod scorm;
mod selection;

use std::sync::Arc;

pub use self::addresses::LessonAddress;
use self::catalogue::Catalogue;
pub(crate) use self::course::Course;
use self::downloads::ReadDownload;
use self::held::Holds;
use self::labels::Labels;
pub(crate) use self::links::{Guesses, Resolved};
pub use self::listing::Listed;
pub(crate) use self::outline::{LessonNumber, natural_order};
pub(crate) use self::outputs::{Product, SEARCH_FOLDER, book_url, embed_url, slides_url};
pub(crate) use self::page::{Page, Presence, Role};
use self::place::Placed;
pub(crate) use self::scorm::SHELL as SCORM_SHELL;
use crate::config::Config;
use crate::diagnostic::Diagnostic;
use crate::folder::{Folder, Layout, ReadError};
use crate::lesson::Lesson;
use crate::options::{Export, Options};
use crate::picture::{MediaKind, Size, has_dark_form};
use crate::project::Contents;
use crate::release::Clock;
use crate::theme::Look;

/// What a course is resolved from.
pub(crate) struct Materials<'a> {
    pub folder: &'a dyn Folder,
    pub layout: &'a Layout<'a>,
    pub config: Arc<Config>,
    pub contents: Option<&'a Contents>,
    pub look: &'a Look,
    pub options: &'a Options,
    pub lessons: Vec<Arc<Lesson>>,
    pub read_download: ReadDownload<'a>,
}

impl Course {
    pub(crate) fn resolve(
        materials: Materials,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Result<Self, ReadError> {
        let Materials { folder, layout, config, contents, look, options, lessons, read_download } =
            materials;
        let placed = place::place(layout, lessons);
        let clock = Clock::new(options, config.timezone.as_ref());
        let of_settings =
            foreign::folder_holds(folder, layout, &config.project, &clock, diagnostics)?;
        let holds = Holds::new(
            &placed,
            of_settings,
            config.project.withheld.clone(),
            clock,
            options.drafts,
            diagnostics,
        );
        let free: Vec<_> = placed.iter().filter(|it| !holds.is_held(&it.lesson, &it.url)).collect();
        diagnostics.extend(private::folder_notes(layout, &free));
        let nav = outline::Nav::read(&config, layout, &placed, diagnostics);
        let (mut published, mut held): (Vec<_>, Vec<_>) =
            placed.into_iter().partition(|placed| !holds.withholds(placed));
        let mut layout = layout.clone();
        if let Some(contents) = contents.filter(|_| config.nav.is_empty()) {
            let pieces = pieces::take(&mut published, &held, contents, diagnostics);
            layout.attachments.extend(layout.lessons.extract_if(.., |file| pieces.contains(*file)));
        }
        let layout = &layout;
        let published = place::without_clashes(published, &mut held, diagnostics);

        let root = published.iter().find(|placed| placed.url == place::INDEX);
        let own_title = config.title.clone().or(root.map(|root| root.lesson.name.clone()));
        let keeps_number = |it: &&Placed| config.has_stable_numbers && holds.awaits_release(it);
        let awaited = held.iter().filter(keeps_number).cloned().collect();
        let order = outline::Order { nav: &nav, contents, layout, config: &config };
        let mut pages = outline::pages(published, awaited, &order, look, diagnostics);
        diagnostics.extend(selection::narrow(&mut pages, &options.only, layout));
        for page in pages.iter_mut().filter(|page| page.is_whole()) {
            page.is_draft = holds.is_held(&page.lesson, &page.url);
            diagnostics.extend_from_slice(&page.lesson.diagnostics);
        }
        // A lesson that is held back may be half written, but the author must learn if a slip is what holds it.
        let of_held = held.iter().flat_map(|placed| &placed.lesson.diagnostics);
        diagnostics.extend(
            of_held
                .filter(|diagnostic| matches!(diagnostic.code, "front-matter" | "limit"))
                .cloned(),
        );

        let home = &pages[0];
        let title = config
            .title
            .clone()
            .or_else(|| config.project.title.clone())
            .or_else(|| (!home.is_generated()).then(|| home.lesson.name.clone()));
        let catalogue = Catalogue::new(layout, &config.project.source, &pages, held, &holds);
        let labels = Labels::new(&catalogue);
        let (outputs, sizes) = Default::default();
        let mut course = Self {
            config,
            title: title.unwrap_or_default(),
            own_title: own_title.unwrap_or_default(),
            pages,
            outputs,
            sizes,
            with_dark_form: Default::default(),
            catalogue,
            labels,
            holds,
            withheld_downloads: Default::default(),
        };

        let mut files = course.linked_files(layout);
        course.withhold_downloads(&mut files, layout, options, read_download, diagnostics)?;
        for (url, path) in
            files.iter().filter(|(url, _)| MediaKind::of(url) == Some(MediaKind::Picture))
        {
            let start =
                folder.read_start(path).map_err(|cause| ReadError { path: path.clone(), cause })?;
            course.sizes.extend(Size::of(&start).map(|size| (url.clone(), size)));
            course.with_dark_form.extend(has_dark_form(url, &start).then(|| url.clone()));
        }
        let stored = course.pages.iter().flat_map(|page| page.lesson.stored_files());
        course.sizes.extend(stored.filter_map(|it| Some((it.url.clone(), Size::of(&it.bytes)?))));
        course.outputs = plan::outputs(&course, layout, files, look, diagnostics);
        if options.export == Some(Export::Scorm) {
            scorm::package(&mut course, folder, layout, options, diagnostics)?;
        }
        Ok(course)
    }
}
