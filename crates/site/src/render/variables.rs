//! What the templates of whole pages are given. `docs/theming.md` documents each name.

use serde::Serialize;

use super::navigation::{HeadingEntry, NavEntry};
use super::writer::{Form, Scope, Writer};
use crate::html::escaped;
use crate::lesson::plain_text;
use crate::resolve::{LessonNumber, Product, Role, SEARCH_FOLDER, book_url};
use crate::theme::Runtime;
use crate::url;

#[derive(Serialize)]
pub(super) struct Document<'a> {
    pub course: CourseVariables<'a>,
    pub page: PageVariables<'a>,
    pub assets: Assets,
    pub nav: Vec<NavEntry<'a>>,
    pub trail: Vec<NavEntry<'a>>,
    pub previous: Option<NavEntry<'a>>,
    pub next: Option<NavEntry<'a>>,
    pub previews: Vec<String>,
    pub chapters: Vec<PageVariables<'a>>,
}

#[derive(Serialize)]
pub(super) struct CourseVariables<'a> {
    title: &'a str,
    description: &'a str,
    id: &'a str,
    has_id: bool,
    language: &'a str,
    direction: &'a str,
    home: String,
    root: String,
    base_url: Option<&'a str>,
    extra: &'a serde_json::Value,
}

#[derive(Serialize)]
pub(super) struct PageVariables<'a> {
    title: String,
    title_html: String,
    description: String,
    description_html: String,
    number: Option<&'a LessonNumber>,
    is_appendix: bool,
    draft: bool,
    has_heading: bool,
    path: String,
    url: String,
    canonical: Option<String>,
    base: Option<&'a str>,
    edit_url: Option<String>,
    print_url: Option<String>,
    meta: &'a serde_json::Map<String, serde_json::Value>,
    pub id: String,
    pub body: String,
    pub headings: Vec<HeadingEntry<'a>>,
    pub contents: Vec<NavEntry<'a>>,
}

#[derive(Serialize)]
pub(super) struct Assets {
    stylesheet: String,
    script: String,
    icon: String,
    logo: Option<String>,
    fonts: Vec<String>,
    search: String,
    widgets: Option<Widgets>,
}

#[derive(Serialize)]
struct Widgets {
    script: String,
    wasm: String,
    fallback: String,
    wording: String,
}

impl<'a> Writer<'a> {
    /// Call it once the body is written, since that decides which assets are needed.
    pub(super) fn document(&mut self, page: PageVariables<'a>) -> Document<'a> {
        let (course, strings) = (self.course, &self.look.strings);
        let course = CourseVariables {
            title: &course.title,
            description: &course.config.description,
            id: course.config.id.as_ref().unwrap_or(&course.own_title),
            has_id: course.config.id.is_some(),
            language: &course.config.language,
            direction: strings.direction,
            home: url::href(self.here, &course.pages[0].url),
            root: self.root(),
            base_url: course.config.base_url.as_deref(),
            extra: &course.config.extra,
        };
        let (nav, trail, previous, next, chapters) = Default::default();
        Document {
            course,
            page,
            assets: self.assets(),
            nav,
            trail,
            previous,
            next,
            previews: std::mem::take(&mut self.previews.html),
            chapters,
        }
    }

    pub(super) fn described(&mut self, page: usize, body: String) -> PageVariables<'a> {
        let course = self.course;
        let (found, lesson) = (&course.pages[page], &*course.pages[page].lesson);
        let book = std::iter::successors(Some(page), |page| course.pages[*page].parent)
            .map(|section| book_url(&course.pages[section]));
        let mut books =
            book.filter(|path| matches!(course.outputs.get(path), Some(Product::Book { .. })));
        PageVariables {
            title: found.lent_title().map_or_else(|| plain_text(&lesson.title), str::to_owned),
            title_html: match found.lent_title() {
                Some(title) => escaped(title),
                None => self.html(Scope::new(page, Form::Label), &lesson.title),
            },
            description: plain_text(&lesson.description),
            description_html: self.html(Scope::new(page, Form::Label), &lesson.description),
            number: found.number.as_ref(),
            is_appendix: found.number.as_ref().is_some_and(LessonNumber::is_of_appendix),
            draft: found.is_draft,
            has_heading: lesson.has_heading,
            path: url::percent_encoded(&found.url),
            url: url::href(self.here, &found.url),
            canonical: self.absolute(&found.url).filter(|_| found.role != Role::NotFound),
            base: self.base(),
            edit_url: course
                .config
                .edit_url
                .as_ref()
                .filter(|_| !found.is_generated())
                .map(|address| address.replace("{path}", &url::percent_encoded(&lesson.file))),
            print_url: books.next().map(|path| url::href(self.here, &path)),
            meta: &lesson.front.meta,
            id: self.id_here(page, ""),
            body,
            headings: Vec::new(),
            contents: Vec::new(),
        }
    }

    fn assets(&self) -> Assets {
        let (assets, href) = (&self.look.assets, |path: &String| url::href(self.here, path));
        Assets {
            stylesheet: href(&assets.stylesheet),
            script: href(&assets.script),
            icon: href(&assets.icon),
            logo: assets.logo.as_ref().map(href),
            fonts: assets.fonts.iter().filter(|_| self.has_math).map(href).collect(),
            search: href(&format!("{SEARCH_FOLDER}{}", carom_search::ENTRY)),
            widgets: self.widget_assets(),
        }
    }

    fn widget_assets(&self) -> Option<Widgets> {
        let first = *self.families.first().filter(|_| self.medium.runs_widgets())?;
        let href = |path: &String| url::href(self.here, path);
        // The loader finds the modules itself. These two are for themes that name or preload one.
        let [wasm, fallback] = Runtime::get().wasm_and_fallback(first)?.map(href);
        let wording = self.look.strings.wording.table_for(&self.families);
        Some(Widgets { script: href(Runtime::get().loader()), wasm, fallback, wording })
    }

    /// The way from this file to the site's root, ending in `/`.
    pub(super) fn root(&self) -> String {
        Some(url::relative_path(self.here, ""))
            .filter(|root| !root.is_empty())
            .unwrap_or_else(|| "./".to_owned())
    }

    pub(super) fn absolute(&self, path: &str) -> Option<String> {
        Some(self.course.config.base_url.clone()? + &url::percent_encoded(path))
    }

    /// A host serves the 404 page at any depth, so its addresses need a fixed place to start from.
    pub(super) fn base(&self) -> Option<&'a str> {
        let course = self.course;
        let address = course.config.base_url.as_deref().filter(|_| {
            self.medium.own_page().is_some_and(|own| course.pages[own].role == Role::NotFound)
        })?;
        address.match_indices('/').nth(2).map(|(slash, _)| &address[slash..])
    }
}
