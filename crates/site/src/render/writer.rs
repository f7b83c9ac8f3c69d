//! Fills the holes in a lesson's prose, for the one file that is being written.

use std::fmt::Write;
use std::ops::Range;

use serde::Serialize;

use super::highlight;
use super::links::Previews;
use crate::diagnostic::Diagnostic;
use crate::html::escaped;
use crate::lesson::{Broken, Lesson, Part, Piece, Prose, pieces};
use crate::problem::Problem;
use crate::site::Site;

pub(super) struct Writer<'a> {
    pub site: &'a Site,
    /// The path of the file being written, which its addresses start from.
    pub here: &'a str,
    /// The page that this file is. Only its problems are reported, so each is reported once.
    pub own: Option<usize>,
    /// The pages that this file holds, if it is a book.
    pub book: Range<usize>,
    pub problems: Vec<Problem>,
    pub diagnostics: Vec<Diagnostic>,
    pub previews: Previews,
    pub has_math: bool,
    /// Whether it needs the widgets' runtime.
    pub is_live: bool,
}

/// Whose prose is being written, and for what.
#[derive(Clone, Copy)]
pub(super) struct Scope {
    pub page: usize,
    pub mode: Mode,
    /// Links do not nest.
    pub in_link: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mode {
    Full,
    /// A copy, with no ids and nothing live.
    Preview,
    /// A title to put inside a link: it has no address in it, so it suits any page.
    Label,
}

impl Scope {
    pub(super) fn new(page: usize, mode: Mode) -> Self {
        Self { page, mode, in_link: mode == Mode::Label }
    }
}

impl<'a> Writer<'a> {
    pub(super) fn new(site: &'a Site, here: &'a str) -> Self {
        let (book, problems, diagnostics, previews) = Default::default();
        Self {
            site,
            here,
            own: None,
            book,
            problems,
            diagnostics,
            previews,
            has_math: false,
            is_live: false,
        }
    }

    pub(super) fn lesson(&self, scope: Scope) -> &'a Lesson {
        &self.site.course.pages[scope.page].lesson
    }

    pub(super) fn string(&self, table: &str, key: &str) -> &'a str {
        self.site.look.strings.get(table, key)
    }

    pub(super) fn report(&mut self, scope: Scope, problems: impl IntoIterator<Item = Problem>) {
        if self.is_own(scope) {
            self.problems.extend(problems);
        }
    }

    pub(super) fn is_own(&self, scope: Scope) -> bool {
        scope.mode == Mode::Full && self.own == Some(scope.page)
    }

    /// A broken template gives nothing, and a diagnostic.
    pub(super) fn template(&mut self, name: &str, variables: &impl Serialize) -> String {
        let context =
            tera::Context::from_serialize(variables).expect("a template's variables are a struct");
        self.site.look.templates.render(name, &context, &mut self.diagnostics).unwrap_or_default()
    }

    /// The id in this file of what has `id` in its own page.
    pub(super) fn id_here(&self, page: usize, id: &str) -> String {
        if self.book.is_empty() {
            id.to_owned()
        } else {
            format!("p{}-{id}", page - self.book.start)
        }
    }

    /// Empty if there is no target, or this is only a copy of it.
    pub(super) fn id_of(&self, scope: Scope, target: impl Into<Option<usize>>) -> String {
        let target = target.into().filter(|_| scope.mode == Mode::Full);
        target
            .map(|target| self.id_here(scope.page, &self.lesson(scope).targets.all[target].id))
            .unwrap_or_default()
    }

    pub(super) fn title(&self, page: usize) -> &'a str {
        let write = || {
            Writer::new(self.site, "")
                .html(Scope::new(page, Mode::Label), &self.site.course.pages[page].lesson.title)
        };
        self.site.titles[page].get_or_init(write)
    }

    pub(super) fn html(&mut self, scope: Scope, prose: &Prose) -> String {
        let mut html = String::new();
        self.write(scope, prose, &mut html);
        html
    }

    pub(super) fn write(&mut self, scope: Scope, prose: &Prose, html: &mut String) {
        for piece in pieces(&prose.0) {
            match piece {
                Piece::Text(text) => html.push_str(text),
                Piece::Hole(part) => self.part(scope, &self.lesson(scope).parts[part], html),
            }
        }
    }

    fn part(&mut self, scope: Scope, part: &'a Part, html: &mut String) {
        match part {
            Part::Math(math) => self.math(scope, math, html),
            Part::Link { link, text, tooltip } => self.link(scope, *link, text, tooltip, html),
            Part::Address { link } => {
                html.push_str(&self.address(scope, *link).unwrap_or_default())
            }
            Part::Image(image) => self.image(scope, image, html),
            Part::Heading { level, target } => self.heading(scope, *level, *target, html),
            Part::Anchor { target } if scope.mode == Mode::Full => {
                let _ =
                    write!(html, r#"<span id="{}"></span>"#, escaped(&self.id_of(scope, *target)));
            }
            Part::Anchor { .. } => {}
            Part::Code { language, code } => highlight::write(language, code, html),
            Part::Callout(callout) => html.push_str(&self.callout(scope, callout)),
            Part::Figure(figure) => html.push_str(&self.figure(scope, figure)),
            Part::Custom(custom) => html.push_str(&self.custom(scope, custom)),
            Part::Widget { widget, caption } => {
                html.push_str(&self.widget(scope, *widget, caption))
            }
            Part::Question(question) => html.push_str(&self.question(scope, *question)),
            Part::Value { name, question } => html.push_str(&self.value(scope, name, *question)),
            Part::Footnote { number, first } => self.footnote_mark(scope, *number, *first, html),
            Part::Task { done } => {
                let (checked, key) =
                    if *done { (r#" checked="""#, "task_done") } else { ("", "task_open") };
                let _ = writeln!(
                    html,
                    r#"<input disabled="" type="checkbox"{checked} aria-label="{}"/>"#,
                    escaped(self.string("page", key))
                );
            }
            Part::Error { message, shown: Broken::Math { tex, style } } => {
                super::math::write_error(tex, *style, message, html)
            }
            Part::Error { message, shown: Broken::Block } => html.push_str(&error_block(message)),
        }
    }
}

pub(super) fn error_block(message: &str) -> String {
    format!("<div class=\"lesson-error\">{}</div>\n", escaped(message))
}

/// ` name="value"`, or nothing if the value is empty.
pub(super) fn attribute(name: &str, value: &str) -> String {
    if value.is_empty() { String::new() } else { format!(r#" {name}="{}""#, escaped(value)) }
}
