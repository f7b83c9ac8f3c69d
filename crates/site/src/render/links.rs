//! Links and references: their addresses, the words that they stand for, and their previews.

use std::collections::HashMap;
use std::fmt::Write;

use super::writer::{Mode, Scope, Writer, attribute};
use crate::html::{escaped, escaped_address};
use crate::lesson::{Citation, Destination, Prose, Target};
use crate::resolve::Lead;
use crate::url;

/// Past this, a page's further references have no preview.
const MOST_PREVIEW_BYTES: usize = 512 << 10;

/// Copies of what a page's references point at.
#[derive(Default)]
pub(super) struct Previews {
    numbers: HashMap<(usize, usize), usize>,
    pub html: Vec<String>,
    bytes: usize,
}

impl<'a> Writer<'a> {
    pub(super) fn follow(&mut self, scope: Scope, link: usize) -> Lead<'a> {
        let mut problems = Vec::new();
        let lead = self.site.course.follow(scope.page, link, &mut problems);
        self.report(scope, problems);
        lead
    }

    /// Ready for an attribute.
    pub(super) fn href(
        &self,
        page: usize,
        target: Option<usize>,
        query: &str,
        fragment: &str,
    ) -> String {
        let found = &self.site.course.pages[page];
        let target = target.map(|target| &found.lesson.targets.all[target]);
        if self.book.contains(&page) && query.is_empty() {
            return url::fragment(&match target {
                Some(target) if target.kind == "html" => target.id.clone(),
                _ => self.id_here(page, target.map_or("", |target| &target.id)),
            });
        }
        let fragment = match target {
            Some(target) => url::fragment(&target.id),
            None if fragment.is_empty() => String::new(),
            None => format!("#{}", escaped_address(fragment)),
        };
        let stays = found.url == self.here
            && !(query.is_empty() && fragment.is_empty())
            && self.base().is_none();
        let path = if stays { String::new() } else { url::href(self.here, &found.url) };
        path + &escaped_address(query) + &fragment
    }

    /// `None` if what it names is held back.
    pub(super) fn address(&mut self, scope: Scope, link: usize) -> Option<String> {
        let lead = self.follow(scope, link);
        self.address_of(scope, link, &lead)
    }

    pub(super) fn address_of(&self, scope: Scope, link: usize, lead: &Lead) -> Option<String> {
        match lead {
            Lead::Page { page, target, query, fragment } => {
                Some(self.href(*page, *target, query, fragment))
            }
            Lead::File { url, suffix } => {
                Some(url::href(self.here, url) + &escaped_address(suffix))
            }
            Lead::AsTyped | Lead::Missing => {
                Some(escaped_address(self.lesson(scope).links[link].to.typed()))
            }
            Lead::Withheld => None,
        }
    }

    pub(super) fn link(
        &mut self,
        scope: Scope,
        link: usize,
        text: &Prose,
        tooltip: &str,
        html: &mut String,
    ) {
        let (to, lead) = (&self.lesson(scope).links[link].to, self.follow(scope, link));
        let is_missing = matches!(lead, Lead::Missing) && !matches!(to, Destination::Address(_));
        let address = self.address_of(scope, link, &lead).filter(|_| !scope.in_link && !is_missing);
        let words = match (&lead, to) {
            _ if !text.0.is_empty() => {
                self.html(Scope { in_link: address.is_some() || scope.in_link, ..scope }, text)
            }
            (Lead::Page { page, target, .. }, Destination::Label(_, citation)) => {
                self.citation(scope, *page, *target, *citation)
            }
            (Lead::Page { page, target, .. }, Destination::Address(_)) => {
                self.citation(scope, *page, *target, Citation::Title)
            }
            (Lead::Withheld, Destination::Label(..) | Destination::Address(_)) => {
                escaped(self.string("page", "withheld"))
            }
            (Lead::AsTyped, _) => String::new(),
            (_, Destination::Name(name)) => {
                escaped(&name.trim_start_matches('#').replace('#', " › "))
            }
            _ => escaped(to.typed()),
        };
        let _ = match address {
            None if is_missing => write!(html, r#"<span class="reference missing">{words}</span>"#),
            None => html.write_str(&words),
            Some(address) => {
                let marks = match lead {
                    Lead::Page { page, target: Some(target), query: "", .. } => {
                        self.reference_marks(scope, page, target, to, text)
                    }
                    _ => String::new(),
                };
                write!(
                    html,
                    r#"<a href="{address}"{}{marks}>{words}</a>"#,
                    attribute("title", tooltip)
                )
            }
        };
    }

    fn reference_marks(
        &mut self,
        scope: Scope,
        page: usize,
        target: usize,
        to: &Destination,
        text: &Prose,
    ) -> String {
        let class = match self.site.course.pages[page].lesson.targets.described(target).kind {
            "term" => "reference term",
            _ if text.0.is_empty() || matches!(to, Destination::Label(..)) => "reference",
            _ => "",
        };
        let preview = self.is_own(scope).then(|| self.preview(page, target)).flatten();
        attribute("class", class)
            + &preview.map(|key| format!(r#" data-preview="{key}""#)).unwrap_or_default()
    }

    /// The number of a target's copy, or an empty key if the browser can copy it from this page.
    fn preview(&mut self, page: usize, target: usize) -> Option<String> {
        let described = self.site.course.pages[page].lesson.targets.described(target);
        if described.preview.is_blank() && described.title.is_blank() {
            return None;
        }
        if self.own == Some(page)
            && matches!(described.kind, "equation" | "figure" | "table")
            && self.site.course.pages[page].lesson.targets.all[target].same_as.is_none()
        {
            return Some(String::new());
        }
        if !self.previews.numbers.contains_key(&(page, target))
            && self.previews.bytes < MOST_PREVIEW_BYTES
        {
            let scope = Scope::new(page, Mode::Preview);
            let mut html = String::new();
            if described.kind == "section" {
                html = format!("<p><strong>{}</strong></p>\n", self.html(scope, &described.title));
            }
            self.write(scope, &described.preview, &mut html);
            self.previews.bytes += html.len();
            self.previews.numbers.insert((page, target), self.previews.html.len());
            self.previews.html.push(html);
        }
        self.previews.numbers.get(&(page, target)).map(usize::to_string)
    }

    fn citation(
        &mut self,
        scope: Scope,
        page: usize,
        target: Option<usize>,
        citation: Citation,
    ) -> String {
        let found = &self.site.course.pages[page];
        let (title, number, kind) =
            match target.map(|target| found.lesson.targets.described(target)) {
                Some(target) => (&target.title, found.number_of(target), target.kind),
                None => (&found.lesson.title, None, ""),
            };
        let wants_title =
            citation == Citation::Title && !matches!(kind, "figure" | "table") || number.is_none();
        match number {
            // A title may cite another, which may cite the first.
            _ if wants_title && !title.is_blank() && scope.mode == Mode::Label => {
                escaped(&found.lesson.plain_text(title))
            }
            _ if wants_title && !title.is_blank() => {
                self.html(Scope::new(page, Mode::Label), title)
            }
            None => escaped(&self.plain_name(page, &Target { kind, ..Target::default() })),
            Some(number) => escaped(&match (citation, kind) {
                (Citation::Number, _) => number,
                (Citation::Bracketed, _) | (Citation::Title, "equation") => format!("({number})"),
                _ => format!("{}\u{a0}{number}", self.string("blocks", kind)),
            }),
        }
    }

    /// What to call a target that has no number.
    pub(super) fn plain_name(&self, page: usize, target: &Target) -> String {
        let lesson = &self.site.course.pages[page].lesson;
        let names =
            [lesson.plain_text(&target.title), self.string("blocks", target.kind).to_owned()];
        names
            .into_iter()
            .find(|name| !name.is_empty())
            .unwrap_or_else(|| lesson.plain_text(&lesson.title))
    }
}
