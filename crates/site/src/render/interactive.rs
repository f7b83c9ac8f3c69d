//! Widgets, and the values that follow widgets and questions.

use serde::Serialize;

use super::writer::{Form, Scope, Writer};
use crate::diagnostic::Level;
use crate::html::escaped;
use crate::lesson::{Value, Widget};
use crate::problem::Problem;
use crate::resolve::embed_url;
use crate::url;

#[derive(Serialize)]
struct WidgetVariables<'a> {
    id: &'a str,
    name: &'a str,
    body: String,
    caption_html: String,
    embed_url: String,
    remedies: Vec<Remedy>,
}

/// Where the course mends a misconception that a prediction can reveal.
#[derive(Serialize)]
struct Remedy {
    label: &'static str,
    url: String,
    title_html: String,
}

impl Writer<'_> {
    pub(super) fn widget(&mut self, scope: Scope, node: &Widget) -> String {
        let (lesson, caption_html) = (self.lesson(scope), self.html(scope, &node.caption));
        let widget = &lesson.widgets[node.index];
        let Some(setup) = widget.setup.as_ref().filter(|_| scope.form == Form::Full) else {
            return caption_html;
        };
        self.families.push(setup.family());
        let (id, course) = (self.id_of(scope, widget.target), self.course);
        let mut remedies = Vec::new();
        for label in setup.remedies() {
            if let Some((page, target)) = course.labelled(scope.page, label)
                && self.can_link_to(page)
            {
                let title_html = escaped(
                    self.plain_name(page, course.pages[page].lesson.targets.described(target)),
                );
                remedies.push(Remedy {
                    label,
                    url: self.href(page, Some(target), "", ""),
                    title_html,
                });
            }
        }
        let embed_url = url::href(
            self.here,
            &embed_url(&course.pages[scope.page], &lesson.targets.all[widget.target].id),
        );
        let pictures = widget.pictures.iter().map(|it| self.address(scope, it).unwrap_or_default());
        let pictures = pictures.map(|it| html_escape::decode_html_entities(&it).into()).collect();
        let body = setup.html_with_pictures(&self.look.strings.wording, pictures);
        self.template(
            "directives/widget.html",
            &WidgetVariables {
                id: &id,
                name: &widget.name,
                body,
                caption_html,
                embed_url,
                remedies,
            },
        )
    }

    pub(super) fn value(&mut self, scope: Scope, value: &Value) -> String {
        if let Some(html) = self.medium.value_html(self, scope, value) {
            return html;
        }
        let Value { name, name_span, question } = value;
        let (lesson, wording) = (self.lesson(scope), &self.look.strings.wording);
        let located = |problem: carom_widgets::Problem| {
            Some(Problem::error("value", *name_span, problem.message, problem.hint))
        };
        // A broken widget or question has had its own error.
        let html = match (
            name.rsplit_once('.'),
            question.map(|question| &lesson.questions[question]),
        ) {
            (Some((id, quantity)), _) => {
                match lesson.widget(id).map(|widget| widget.setup.as_ref()) {
                    Some(Some(setup)) => {
                        setup.value_text(quantity, wording).map_err(located).map(|text| {
                            let follows = if scope.form == Form::Copy {
                                String::new()
                            } else {
                                format!(r#" data-value-of="{}""#, escaped(name))
                            };
                            format!(
                                r#"<span class="live-value"{follows}>{}</span>"#,
                                escaped(&text)
                            )
                        })
                    }
                    Some(None)
                        if lesson.diagnostics.iter().all(|it| it.level() != Level::Error) =>
                    {
                        let message = format!("`{name}` has no value while its data is held back");
                        let hint = "hold this lesson too, or move the data out of its folder";
                        Err(Some(Problem::warning("value", *name_span, message, hint)))
                    }
                    Some(None) => Err(None),
                    None => Err(Some(lesson.unknown_widget(id, *name_span))),
                }
            }
            (None, marking)
                if !matches!(marking, Some(Ok(marking)) if marking.has_given(name))
                    && let Some(text) = wording.constant_text(&lesson.constants, name) =>
            {
                Ok(format!(r#"<span class="given">{}</span>"#, escaped(&text)))
            }
            (None, Some(Ok(marking))) => marking.value_html(name, wording).map_err(located),
            (None, Some(Err(_))) => Err(None),
            (None, None) => {
                let hint = "write `ID.NAME`, as in `bounce.v1`; a bare name is a question's :given: or a constant";
                Err(Some(Problem::error(
                    "value",
                    *name_span,
                    format!("`{name}` names no widget"),
                    hint,
                )))
            }
        };
        html.unwrap_or_else(|problem| {
            self.report(scope, problem);
            format!(r#"<span class="lesson-error">{}</span>"#, escaped(name))
        })
    }
}
