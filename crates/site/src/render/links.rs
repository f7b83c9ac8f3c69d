//! Links and references: their addresses, the words that they stand for, and their previews.

use std::collections::HashMap;
use std::fmt::Write;

use super::writer::{Form, Scope, Writer};
use crate::html::{attribute, escaped, escaped_address};
use crate::lesson::{
    Citation, Destination, Link, Reference, Target, TargetId, TargetKind, is_blank,
};
use crate::resolve::{Guesses, Presence, Resolved, slides_url};
use crate::url;

/// Past this, a page's further references have no preview.
const MOST_PREVIEW_BYTES: usize = 512 << 10;
/// A preview ends after this many bytes of text and TeX.
const LONGEST_PREVIEW: usize = 2500;

/// Past this many problems in a page, its broken links are not told what they may have meant.
const MOST_GUESSES: usize = 100;

/// Copies of what a page's references point at.
#[derive(Default)]
pub(super) struct Previews {
    numbers: HashMap<(usize, TargetId), usize>,
    pub html: Vec<String>,
    bytes: usize,
}

impl<'a> Writer<'a> {
    pub(super) fn follow<'r>(&mut self, scope: Scope, reference: &'r Reference) -> Resolved<'r> {
        let mut problems = Vec::new();
        let is_read = self.is_own(scope) && self.problems.len() < MOST_GUESSES;
        let guesses = if is_read { Guesses::Wanted } else { Guesses::Skipped };
        let resolved =
            self.course.follow(scope.page, self.lesson(scope), reference, guesses, &mut problems);
        if let Resolved::Page { page, .. } = resolved
            && !self.can_link_to(page)
        {
            problems.extend(super::scorm::left_out(self.course, page, reference));
        }
        self.report(scope, problems);
        resolved
    }

    /// Ready for an attribute.
    pub(super) fn href(
        &self,
        page: usize,
        target: Option<TargetId>,
        query: &str,
        fragment: &str,
    ) -> String {
        if let Some((edition, target)) = self.edition_showing(page, target).zip(target) {
            let slides = slides_url(&self.course.pages[page]);
            let path =
                if slides == self.here { String::new() } else { url::href(self.here, &slides) };
            return path
                + &escaped_address(query)
                + &url::fragment(&edition.targets.all[target].id);
        }
        let found = &self.course.pages[page];
        let target = target.map(|target| &found.lesson.targets.all[target]);
        if let Some(prefix) = self.medium.id_prefix(page).filter(|_| query.is_empty()) {
            return url::fragment(&match target {
                Some(target) if target.kind == TargetKind::Html => target.id.clone(),
                _ => prefix + target.map_or("", |target| &target.id),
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
        let on_site = (!found.is_whole()).then(|| self.absolute(&found.url)).flatten();
        let path = match on_site {
            _ if stays => String::new(),
            Some(address) if found.presence == Presence::Absent || target.is_some() => address,
            _ => url::href(self.here, &found.url),
        };
        path + &escaped_address(query) + &fragment
    }

    /// A lesson that an export leaves out is still on the course's site, if that has an address.
    pub(super) fn can_link_to(&self, page: usize) -> bool {
        self.course.pages[page].is_whole() || self.course.config.base_url.is_some()
    }

    /// `None` if what it names is held back.
    pub(super) fn address(&mut self, scope: Scope, reference: &Reference) -> Option<String> {
        let resolved = self.follow(scope, reference);
        self.address_of(reference, &resolved)
    }

    pub(super) fn address_of(&self, reference: &Reference, resolved: &Resolved) -> Option<String> {
        match resolved {
            Resolved::Page { page, .. } if !self.can_link_to(*page) => None,
            Resolved::Page { page, target, query, fragment } => {
                Some(self.href(*page, *target, query, fragment))
            }
            Resolved::File { url, suffix } => {
                let usual = || url::href(self.here, url) + &escaped_address(suffix);
                Some(self.medium.file_address(url).unwrap_or_else(usual))
            }
            Resolved::AsTyped | Resolved::Missing => Some(escaped_address(reference.to.typed())),
            Resolved::Withheld => None,
        }
    }

    pub(super) fn link(&mut self, scope: Scope, link: &Link, html: &mut String) {
        let Link { reference, text, tooltip } = link;
        let resolved = self.follow(scope, reference);
        if let (Resolved::Missing, Destination::Label(name, Citation::Mention)) =
            (&resolved, &reference.to)
        {
            return html.push_str(&escaped(&format!("@{name}")));
        }
        let is_missing = matches!(resolved, Resolved::Missing)
            && !matches!(reference.to, Destination::Address(_));
        let address =
            self.address_of(reference, &resolved).filter(|_| !scope.in_link && !is_missing);
        let words = match (&resolved, &reference.to) {
            _ if !text.is_empty() => {
                self.html(Scope { in_link: address.is_some() || scope.in_link, ..scope }, text)
            }
            (Resolved::Page { page, target, .. }, Destination::Label(_, citation)) => {
                self.citation(scope, *page, *target, *citation)
            }
            (
                Resolved::Page { page, target, .. },
                Destination::Address(_) | Destination::Document(_),
            ) => self.citation(scope, *page, *target, Citation::Title),
            (
                Resolved::Withheld,
                Destination::Label(..) | Destination::Address(_) | Destination::Document(_),
            ) => escaped(self.string("page", "withheld")),
            (Resolved::AsTyped, _) => String::new(),
            (_, Destination::Name(name)) => {
                escaped(&name.trim_start_matches('#').replace('#', " › "))
            }
            (_, to) => escaped(to.typed()),
        };
        let _ = match address {
            None if is_missing => write!(html, r#"<span class="reference missing">{words}</span>"#),
            None => html.write_str(&words),
            Some(address) => {
                let marks = match resolved {
                    Resolved::Page { page, target: Some(target), query: "", .. } => {
                        self.reference_marks(scope, page, target, link)
                    }
                    _ => String::new(),
                };
                let tooltip = attribute("title", tooltip);
                write!(html, r#"<a href="{address}"{tooltip}{marks}>{words}</a>"#)
            }
        };
    }

    fn reference_marks(
        &mut self,
        scope: Scope,
        page: usize,
        target: TargetId,
        link: &Link,
    ) -> String {
        let is_reference =
            link.text.is_empty() || matches!(link.reference.to, Destination::Label(..));
        let class = match self.course.pages[page].lesson.targets.described(target).kind {
            TargetKind::Work => "reference citation",
            TargetKind::Term => "reference term",
            _ if is_reference => "reference",
            _ => "",
        };
        let has_preview = self.is_own(scope) && self.medium.has_reading_aids();
        let preview = has_preview.then(|| self.preview(page, target)).flatten();
        attribute("class", class)
            + &preview.map(|key| format!(r#" data-preview="{key}""#)).unwrap_or_default()
    }

    /// The number of a target's copy, or an empty key if the browser can copy it from this page.
    fn preview(&mut self, page: usize, target: TargetId) -> Option<String> {
        let targets = &self.course.pages[page].lesson.targets;
        let described = targets.described(target);
        if described.preview.is_empty() || !self.course.pages[page].is_whole() {
            return None;
        }
        if self.medium.own_page() == Some(page)
            && (described.kind == TargetKind::Equation || described.kind.is_figure_or_table())
            && targets.all[target].same_as.is_none()
        {
            return Some(String::new());
        }
        if !self.previews.numbers.contains_key(&(page, target))
            && self.previews.bytes < MOST_PREVIEW_BYTES
        {
            let scope = Scope::new(page, Form::Copy);
            let mut html = String::new();
            if described.kind == TargetKind::Section {
                let (title, _) = self.abridged(scope, &described.title, LONGEST_PREVIEW);
                html = format!("<p><strong>{title}</strong></p>\n");
            }
            html += &self.abridged(scope, &described.preview, LONGEST_PREVIEW).0;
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
        target: Option<TargetId>,
        citation: Citation,
    ) -> String {
        let found = &self.course.pages[page];
        if let Some(title) = found.lent_title().filter(|_| target.is_none()) {
            return escaped(title);
        }
        let described = target.map(|target| self.described_target(page, target));
        let (title, name, kind) = match described {
            Some(target) => (&target.title, &target.name, target.kind),
            None => (&found.lesson.title, &found.lesson.name, TargetKind::Place),
        };
        let number = described.and_then(|target| found.number_of(target));
        // The heading that is a lesson's title has the lesson's number.
        let is_lesson = kind == TargetKind::Section && *name == found.lesson.name;
        let number = number.or_else(|| {
            found
                .number
                .as_ref()
                .filter(|_| is_lesson && citation == Citation::Number)
                .map(ToString::to_string)
        });
        let wants_title =
            citation == Citation::Title && !kind.is_figure_or_table() || number.is_none();
        if wants_title && !is_blank(title) {
            // A title may cite another, which may cite the first.
            if scope.form == Form::Label {
                return escaped(name);
            }
            if !self.cited.contains_key(&(page, target)) {
                let html = self.label(page, title, name);
                self.cited.insert((page, target), html);
            }
            return self.cited[&(page, target)].clone();
        }
        escaped(&match (number, citation, kind) {
            (None, ..) => self.name_of_kind(page, kind).to_owned(),
            (Some(number), Citation::Number, _) => number,
            (Some(number), Citation::Bracketed, _)
            | (Some(number), Citation::Title, TargetKind::Equation) => format!("({number})"),
            (Some(number), ..) => format!("{}\u{a0}{number}", self.string("blocks", kind.key())),
        })
    }

    /// What to call a target that has no number.
    pub(super) fn plain_name(&self, page: usize, target: &'a Target) -> &'a str {
        if target.name.is_empty() { self.name_of_kind(page, target.kind) } else { &target.name }
    }

    fn name_of_kind(&self, page: usize, kind: TargetKind) -> &'a str {
        Some(self.string("blocks", kind.key()))
            .filter(|name| !name.is_empty())
            .unwrap_or(&self.course.pages[page].lesson.name)
    }
}
