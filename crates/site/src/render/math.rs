//! A formula, typeset with its numbers and references.

use std::fmt::Write;

use carom_tex::{Link, Mark, Style};

use super::writer::{Scope, Writer};
use crate::html::escaped;
use crate::lesson::Math;
use crate::problem::Problem;
use crate::resolve::Lead;

impl Writer<'_> {
    pub(super) fn math(&mut self, scope: Scope, math: &Math, html: &mut String) {
        let (page, targets) =
            (&self.site.course.pages[scope.page], &self.lesson(scope).targets.all);
        let mark = |target: usize| Mark {
            id: self.id_of(scope, target),
            number: page.number_of(&targets[target]),
        };
        let marks: Vec<_> = math.rows.iter().map(|row| row.map(mark)).collect();
        let links: Vec<_> =
            math.links.clone().map(|link| self.reference_in_math(scope, link)).collect();
        self.has_math = true;

        let (start, is_display) = (html.len(), math.style == Style::Display);
        html.push_str(if is_display { r#"<span class="equation">"# } else { "" });
        let typeset = |html: &mut String| math.formula.typeset(&marks, &links, html);
        let Err(problems) = self.site.repeats.write(math, html, typeset) else {
            return html.push_str(if is_display { "</span>" } else { "" });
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
                    math.origins.span(problem.span),
                    problem.message,
                    problem.hint,
                )
            }),
        );
    }

    fn reference_in_math(&mut self, scope: Scope, link: usize) -> Option<Link> {
        let Lead::Page { page, target: Some(target), .. } = self.follow(scope, link) else {
            return None;
        };
        let found = &self.site.course.pages[page];
        let described = found.lesson.targets.described(target);
        let text = found.number_of(described).unwrap_or_else(|| self.plain_name(page, described));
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
