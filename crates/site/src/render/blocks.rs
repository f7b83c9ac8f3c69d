//! Headings, callouts, figures, footnotes and a course's own directives.

use std::collections::BTreeMap;
use std::fmt::Write;

use serde::Serialize;

use super::writer::{Form, Scope, Writer};
use crate::directive::taught_names;
use crate::html::{attribute, escaped};
use crate::lesson::{
    Callout, Custom, Figure, Fold, FootnoteMark, Heading, TargetId, Tone, is_blank,
};
use crate::problem::{Problem, did_you_mean};
use crate::url;

#[derive(Default, Serialize)]
pub(super) struct BlockVariables<'a> {
    pub kind: &'a str,
    pub id: String,
    pub label: String,
    pub title_html: String,
    pub caption_html: String,
    pub body: String,
    pub foldable: bool,
    pub open: bool,
}

#[derive(Serialize)]
struct CustomVariables<'a> {
    id: String,
    classes: &'a [String],
    argument: &'a str,
    title_html: String,
    options: BTreeMap<&'a str, &'a str>,
    body: String,
    root: String,
}

impl Writer<'_> {
    pub(super) fn heading(&mut self, scope: Scope, heading: &Heading, html: &mut String) {
        let &Heading { level, target, .. } = heading;
        let id = self.id_of(scope, target);
        let _ = write!(html, "<h{level}{}>", attribute("id", &id));
        self.write(scope, &heading.title, html);
        if level > 1 && self.is_own(scope) && self.medium.has_reading_aids() {
            let label = escaped(self.string("page", "heading_link"));
            let _ = write!(
                html,
                r#"<a class="heading-link" href="{}" aria-label="{label}"></a>"#,
                self.href(scope.page, Some(target), "", "")
            );
        }
        let _ = writeln!(html, "</h{level}>");
    }

    /// Such as `Theorem 3.2`, if the target has a number.
    pub(super) fn numbered_label(
        &self,
        scope: Scope,
        name: &str,
        target: Option<TargetId>,
    ) -> Option<String> {
        let number =
            self.course.pages[scope.page].number_of(&self.lesson(scope).targets.all[target?])?;
        Some(format!("{} {number}", self.string("blocks", name)))
    }

    pub(super) fn callout(&mut self, scope: Scope, callout: &Callout) -> String {
        let &Callout { tone, name, target, fold, .. } = callout;
        // A title takes the place of a label that only names a colour.
        let keeps_label = is_blank(&callout.title)
            || name == "solution"
            || matches!(tone, Tone::Hint | Tone::Proof | Tone::Theorem);
        let name = if name.is_empty() && fold != Fold::Never { "details" } else { name };
        let plain_label = if keeps_label { self.string("blocks", name) } else { "" };
        let block = BlockVariables {
            kind: class(tone),
            id: self.id_of(scope, target),
            label: self
                .numbered_label(scope, name, target)
                .unwrap_or_else(|| plain_label.to_owned()),
            title_html: self.html(
                Scope { in_link: scope.in_link || fold != Fold::Never, ..scope },
                &callout.title,
            ),
            body: self.html(scope, &callout.body),
            foldable: fold != Fold::Never,
            open: self.medium.starts_open(callout),
            ..BlockVariables::default()
        };
        self.template("directives/callout.html", &block)
    }

    pub(super) fn figure(&mut self, scope: Scope, figure: &Figure) -> String {
        let label =
            self.numbered_label(scope, figure.kind.key(), figure.target).unwrap_or_default();
        // A part of a figure shows only its letter.
        let letter = &label[label.trim_end_matches(|c: char| c.is_ascii_lowercase()).len()..];
        let block = BlockVariables {
            kind: figure.kind.key(),
            id: self.id_of(scope, figure.target),
            label: if letter.is_empty() { label.clone() } else { format!("({letter})") },
            body: self.html(scope, &figure.body),
            caption_html: self.html(scope, &figure.caption),
            ..BlockVariables::default()
        };
        self.template("directives/figure.html", &block)
    }

    pub(super) fn custom(&mut self, scope: Scope, custom: &Custom) -> String {
        let name = &custom.name;
        let (id, title_html, mut body) = (
            self.id_of(scope, custom.target),
            self.html(scope, &custom.title),
            self.html(scope, &custom.body),
        );
        let template = format!("directives/{name}.html");
        if self.look.templates.is_added(&template) {
            let options =
                custom.options.iter().map(|(key, value)| (key.as_str(), value.as_str())).collect();
            return self.template(
                &template,
                &CustomVariables {
                    id,
                    classes: &custom.classes,
                    argument: &custom.argument,
                    title_html,
                    options,
                    body,
                    root: self.root(),
                },
            );
        }
        if crate::diagram::is_diagram(name) {
            body = self.diagram_directive(scope, custom).unwrap_or(body);
        } else if custom.misplaced.is_some() {
            self.report(scope, custom.misplaced.clone());
        } else if !custom.is_layout {
            let hint = did_you_mean(name, taught_names()).unwrap_or_else(|| {
                format!("its content is kept; `templates/{template}` would give it a meaning")
            });
            self.report(
                scope,
                [Problem::warning(
                    "directive",
                    custom.name_span,
                    format!("unknown directive `{name}`"),
                    hint,
                )],
            );
        }
        let title = if title_html.is_empty() {
            title_html
        } else {
            format!("<p><strong>{title_html}</strong></p>\n")
        };
        format!(
            "<div{}{}>\n{title}{body}</div>\n",
            attribute("id", &id),
            self.medium.layout_attributes(custom)
        )
    }

    pub(super) fn footnote_mark(&mut self, scope: Scope, mark: &FootnoteMark, html: &mut String) {
        if let Some(number) = mark.number.filter(|_| scope.form == Form::Full) {
            let [note, mark_id] = self.footnote_ids(scope, number);
            let id = if mark.is_first { attribute("id", &mark_id) } else { String::new() };
            let inner = if scope.in_link {
                number.to_string()
            } else {
                format!(r#"<a href="{}">{number}</a>"#, url::fragment(&note))
            };
            let _ = write!(html, r#"<sup class="footnote-reference"{id}>{inner}</sup>"#);
        }
    }

    pub(super) fn footnotes(&mut self, scope: Scope, html: &mut String) {
        let notes = &self.lesson(scope).footnotes;
        if notes.is_empty() {
            return;
        }
        html.push_str("<ol class=\"footnotes\">\n");
        for (index, note) in notes.iter().enumerate() {
            let ([id, mark], text) = (self.footnote_ids(scope, index + 1), self.html(scope, note));
            let label = escaped(self.string("page", "footnote_back"));
            let back = format!(
                r#" <a class="footnote-back" href="{}" aria-label="{label}"></a>"#,
                url::fragment(&mark)
            );
            let (text, end) =
                text.strip_suffix("</p>\n").map_or((&text[..], ""), |text| (text, "</p>"));
            let _ = writeln!(html, r#"<li id="{id}">{text}{back}{end}</li>"#);
        }
        html.push_str("</ol>\n");
    }

    /// The note's and its mark's. No heading's id has a colon.
    pub(super) fn footnote_ids(&self, scope: Scope, number: usize) -> [String; 2] {
        ["footnote", "footnote-mark"]
            .map(|name| self.id_here(scope.page, &format!("{name}:{number}")))
    }
}

/// What the theme calls a tone.
fn class(tone: Tone) -> &'static str {
    match tone {
        Tone::Aside => "aside",
        Tone::Danger => "danger",
        Tone::Definition => "definition",
        Tone::Example => "example",
        Tone::Exercise => "exercise",
        Tone::Hint => "hint",
        Tone::Important => "important",
        Tone::Note => "note",
        Tone::Proof => "proof",
        Tone::Question => "question",
        Tone::Quote => "quote",
        Tone::Solution => "solution",
        Tone::Theorem => "theorem",
        Tone::Tip => "tip",
        Tone::Warning => "warning",
    }
}
