//! A formula, typeset with its numbers and references.

use std::fmt::Write;

use carom_tex::{Link, Mark, Style};

use super::widths;
use super::writer::{GROWTH, Room, Scope, Writer};
use crate::html::escaped;
use crate::lesson::{Math, Reference};
use crate::problem::Problem;
use crate::resolve::Resolved;
use crate::source::{FileId, Span};

/// Most formulas are shorter than both, and so are not worth measuring.
const SHORT_HTML: usize = 6000;
const SHORT_TEX: usize = 60;

impl Writer<'_> {
    pub(super) fn math(&mut self, scope: Scope, math: &Math, file: FileId, html: &mut String) {
        let (page, targets) = (&self.course.pages[scope.page], &self.lesson(scope).targets.all);
        let mark = |target: usize| Mark {
            id: self.id_of(scope, target),
            number: page.number_of(&targets[target]),
        };
        let marks: Vec<_> = math.rows.iter().map(|row| row.map(mark)).collect();
        let links: Vec<_> =
            math.references.iter().map(|link| self.reference_in_math(scope, link)).collect();
        let values: Vec<_> = math.values.iter().map(|value| self.value(scope, value)).collect();
        self.has_math = true;

        let (start, is_display) = (html.len(), math.style == Style::Display);
        html.push_str(if is_display { r#"<span class="equation">"# } else { "" });
        let typeset =
            |html: &mut String| math.formula.typeset_with_values(&marks, &links, &values, html);
        let Err(problems) = self.renderer.repeats.write(math, html, typeset) else {
            html.push_str(if is_display { "</span>" } else { "" });
            if html.len() - start > SHORT_HTML || math.formula.source().len() > SHORT_TEX {
                widths::mark_formula(html, start);
            }
            return self.charge_for_macros(math, start, html);
        };
        html.truncate(start);
        // Links to its rows must still arrive.
        for mark in marks.iter().flatten().filter(|mark| !mark.id.is_empty()) {
            let _ = write!(html, r#"<span id="{}"></span>"#, escaped(&mark.id));
        }
        write_error(math.formula.source(), math.style, &problems[0].message, html);
        self.report(
            scope,
            problems.into_iter().map(|problem| {
                Problem::error(
                    "math",
                    Span::new(file, math.origins.range(problem.span)),
                    problem.message,
                    problem.hint,
                )
            }),
        );
    }

    /// An abridged copy has paid for a formula's TeX, but macros can make much of little.
    fn charge_for_macros(&mut self, math: &Math, start: usize, html: &mut String) {
        // Dense TeX is several times the usual size when it is typeset.
        let cost =
            ((html.len() - start) / (8 * GROWTH)).saturating_sub(math.formula.source().len());
        if matches!(self.room, Room::Left(left) if cost > left) {
            html.truncate(start);
        }
        self.fits(cost, html);
    }

    pub(super) fn reference_in_math(&mut self, scope: Scope, link: &Reference) -> Option<Link> {
        let Resolved::Page { page, target: Some(target), .. } = self.follow(scope, link) else {
            return None;
        };
        let found = &self.course.pages[page];
        let described = self.described_target(page, target);
        let text = found
            .number_of(described)
            .unwrap_or_else(|| self.plain_name(page, described).to_owned());
        Some(Link {
            text,
            url: if scope.in_link { String::new() } else { self.href(page, Some(target), "", "") },
        })
    }
}

pub(super) fn write_error(tex: &str, style: Style, message: &str, html: &mut String) {
    const MOST_SHOWN: usize = 2000;
    let shown = escaped(tex[..tex.floor_char_boundary(MOST_SHOWN)].trim());
    let (class, gap) =
        if style == Style::Display { ("math-error display", "\n") } else { ("math-error", " ") };
    let _ = write!(html, r#"<span class="{class}">{shown}{gap}<b>{}</b></span>"#, escaped(message));
}
