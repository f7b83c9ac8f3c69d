//! The state of the one file that is being written.

use std::collections::HashMap;

use serde::Serialize;

use super::links::Previews;
use super::medium::{Detached, Medium};
use super::{Body, Output, Renderer};
use crate::diagnostic::Diagnostic;
use crate::html::escaped;
use crate::lesson::{Kind, Lesson, Node, Target, TargetId};
use crate::problem::Problem;
use crate::resolve::{Course, Role};
use crate::theme::Look;

/// Typeset math is about this many times the size of its source.
pub(super) const GROWTH: usize = 24;
/// A title with more text and TeX than this stands elsewhere as plain text, cut short.
const LONGEST_COPIED_TITLE: usize = 400;
/// About the most that navigation and previews add to a page.
const SURROUNDING_BYTES: usize = 32 << 10;

pub(super) struct Writer<'a> {
    pub renderer: &'a Renderer,
    pub course: &'a Course,
    pub look: &'a Look,
    pub medium: &'a dyn Medium,
    /// The path of the file being written, which its addresses start from.
    pub here: &'a str,
    pub previews: Previews,
    /// Each title that has been cited, by its page and its target.
    pub cited: HashMap<(usize, Option<TargetId>), String>,
    pub room: Room,
    pub has_math: bool,
    /// Those of its widgets and questions, in the order written.
    pub families: Vec<carom_widgets::Family>,
    pub problems: Vec<Problem>,
    diagnostics: Vec<Diagnostic>,
    /// Of the pages' texts that have been written.
    body_bytes: usize,
}

/// Whose tree is being written, and for what.
#[derive(Clone, Copy)]
pub(super) struct Scope {
    pub page: usize,
    pub form: Form,
    /// Links do not nest.
    pub in_link: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    Full,
    /// With no ids and nothing live.
    Copy,
    /// A title to put inside a link: it has no address in it, so it suits any page.
    Label,
}

/// How much more of a copy may be written, in bytes of text and TeX.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Room {
    Unlimited,
    Left(usize),
    UsedUp,
}

impl Scope {
    pub(super) fn new(page: usize, form: Form) -> Self {
        Self { page, form, in_link: form == Form::Label }
    }
}

impl<'a> Writer<'a> {
    pub(super) fn new(renderer: &'a Renderer, here: &'a str, medium: &'a dyn Medium) -> Self {
        Self {
            renderer,
            course: &renderer.course,
            look: &renderer.look,
            medium,
            here,
            previews: Previews::default(),
            cited: HashMap::new(),
            room: Room::Unlimited,
            has_math: false,
            families: Vec::new(),
            problems: Vec::new(),
            diagnostics: Vec::new(),
            body_bytes: 0,
        }
    }

    /// The whole file, from its template.
    pub(super) fn finish(mut self, template: &str, variables: &impl Serialize) -> Output {
        if let Some(page) = self.medium.own_page() {
            let problems = std::mem::take(&mut self.problems);
            self.diagnostics.extend(self.course.pages[page].lesson.locate(problems));
        }
        let capacity = self.body_bytes + SURROUNDING_BYTES;
        let bytes =
            self.look.templates.render(template, variables, capacity, &mut self.diagnostics);
        Output { body: Body::Bytes(bytes), diagnostics: self.diagnostics }
    }

    pub(super) fn lesson(&self, scope: Scope) -> &'a Lesson {
        self.medium.edition_of(scope.page).unwrap_or(&self.course.pages[scope.page].lesson)
    }

    /// The medium's own edition of a page, if that shows the target.
    pub(super) fn edition_showing(
        &self,
        page: usize,
        target: Option<TargetId>,
    ) -> Option<&'a Lesson> {
        self.medium
            .edition_of(page)
            .filter(|it| target.is_some_and(|target| !it.targets.all[target].hidden))
    }

    /// What a link to a target leads to, in whichever edition shows it.
    pub(super) fn described_target(&self, page: usize, target: TargetId) -> &'a Target {
        let lesson = self.edition_showing(page, Some(target));
        lesson.unwrap_or(&self.course.pages[page].lesson).targets.described(target)
    }

    pub(super) fn string(&self, table: &str, key: &str) -> &'a str {
        self.look.strings.get(table, key)
    }

    pub(super) fn report(&mut self, scope: Scope, problems: impl IntoIterator<Item = Problem>) {
        if self.is_own(scope) {
            self.problems.extend(problems);
        }
    }

    pub(super) fn is_own(&self, scope: Scope) -> bool {
        scope.form == Form::Full && self.medium.own_page() == Some(scope.page)
    }

    /// A broken template gives nothing, and a diagnostic.
    pub(super) fn template(&mut self, name: &str, variables: &impl Serialize) -> String {
        let bytes = self.look.templates.render(name, variables, 0, &mut self.diagnostics);
        String::from_utf8(bytes).unwrap_or_default()
    }

    /// The id in this file of what has `id` in its own page.
    pub(super) fn id_here(&self, page: usize, id: &str) -> String {
        self.medium.id_prefix(page).unwrap_or_default() + id
    }

    /// Empty if there is no target, or this is only a copy of it.
    pub(super) fn id_of(&self, scope: Scope, target: impl Into<Option<TargetId>>) -> String {
        let target = target.into().filter(|_| scope.form == Form::Full);
        target
            .map(|target| self.id_here(scope.page, &self.lesson(scope).targets.all[target].id))
            .unwrap_or_default()
    }

    /// A page's text, with its footnotes.
    pub(super) fn body(&mut self, page: usize) -> String {
        self.body_with(page, "")
    }

    /// The same, with some HTML under the title.
    pub(super) fn body_with(&mut self, page: usize, under_title: &str) -> String {
        let scope = Scope::new(page, Form::Full);
        let found = &self.course.pages[page];
        match found.role {
            _ if !found.is_whole() => String::new(),
            Role::Glossary => self.glossary(),
            Role::NotFound if found.is_generated() => {
                format!("<p>{}</p>\n", escaped(self.string("page", "not_found_text")))
            }
            _ => {
                let size = found.lesson.sources.length() * GROWTH;
                let mut html = String::with_capacity(size.min(1 << 20));
                let body = &found.lesson.body;
                let is_title = |it: &Node| matches!(&it.kind, Kind::Heading(it) if it.level == 1);
                let title = body.iter().position(is_title).filter(|_| found.lesson.has_heading);
                let (head, rest) = body.split_at(title.map_or(0, |at| at + 1));
                self.write(scope, head, &mut html);
                html.push_str(under_title);
                self.write(scope, rest, &mut html);
                self.footnotes(scope, &mut html);
                self.body_bytes += html.len();
                html
            }
        }
    }

    /// A page's title, as other pages show it.
    pub(super) fn title(&self, page: usize) -> &'a str {
        let (found, lesson) = (&self.course.pages[page], &self.course.pages[page].lesson);
        let write = || match found.plain_label() {
            Some(label) => escaped(&crate::lesson::shortened(label)),
            None => {
                Writer::new(self.renderer, "", &Detached).label(page, &lesson.title, &lesson.name)
            }
        };
        self.renderer.titles[page].get_or_init(write)
    }

    /// A title for use elsewhere. Its plain `name` stands in if it is long.
    pub(super) fn label(&mut self, page: usize, title: &[Node], name: &str) -> String {
        let (html, is_whole) =
            self.abridged(Scope::new(page, Form::Label), title, LONGEST_COPIED_TITLE);
        if is_whole { html } else { escaped(name) }
    }

    /// As much of some nodes as fits in `room`, and whether that is all of them.
    pub(super) fn abridged(&mut self, scope: Scope, nodes: &[Node], room: usize) -> (String, bool) {
        let outside = std::mem::replace(&mut self.room, Room::Left(room));
        let mut html = String::new();
        for node in nodes {
            self.node(scope, node, &mut html);
        }
        (html, std::mem::replace(&mut self.room, outside) != Room::UsedUp)
    }

    pub(super) fn html(&mut self, scope: Scope, nodes: &[Node]) -> String {
        let mut html = String::new();
        self.write(scope, nodes, &mut html);
        html
    }
}
