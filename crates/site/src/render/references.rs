//! The list of the works that a lesson cites, or that the whole course does.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::writer::{Form, Scope, Writer};
use crate::html::{attribute, escaped};

impl Writer<'_> {
    pub(super) fn references(&mut self, scope: Scope, has_heading: bool, html: &mut String) {
        if scope.form != Form::Full {
            return;
        }
        // A page that cites nothing itself is the course's list.
        let is_own = !self.lesson(scope).works.is_empty();
        let pages = if is_own { scope.page..scope.page + 1 } else { 0..self.course.pages.len() };
        let mut works = BTreeMap::new();
        for page in pages {
            for (order, target) in &self.course.pages[page].lesson.works {
                works.entry(order).or_insert((page, *target));
            }
        }
        if works.is_empty() {
            return;
        }
        if has_heading {
            let heading = escaped(self.string("page", "references"));
            let _ = writeln!(html, r#"<h2 class="references-heading">{heading}</h2>"#);
        }
        html.push_str("<ul class=\"references\">\n");
        for (page, target) in works.into_values() {
            let scope = Scope::new(page, if is_own { Form::Full } else { Form::Copy });
            let _ = write!(html, "<li{}>", attribute("id", &self.id_of(scope, target)));
            self.write(scope, &self.lesson(scope).targets.all[target].preview, html);
            html.push_str("</li>\n");
        }
        html.push_str("</ul>\n");
    }
}
