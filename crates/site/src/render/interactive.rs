//! Widgets, questions and the values that follow them.

use serde::Serialize;

use super::blocks::Block;
use super::writer::{Mode, Scope, Writer, error_block};
use crate::html::escaped;
use crate::lesson::{Prose, Word};
use crate::problem::Problem;
use crate::resolve::embed_url;
use crate::url;

#[derive(Serialize)]
struct Widget<'a> {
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

#[derive(Serialize)]
struct Question {
    id: String,
    label: String,
    title_html: String,
    body: String,
    form: String,
    hints: Vec<String>,
    solution: String,
}

impl Writer<'_> {
    pub(super) fn widget(&mut self, scope: Scope, widget: usize, caption: &Prose) -> String {
        let (lesson, caption_html) = (self.lesson(scope), self.html(scope, caption));
        let widget = &lesson.widgets[widget];
        let Some(setup) = widget.setup.as_ref().filter(|_| scope.mode == Mode::Full) else {
            return caption_html;
        };
        self.is_live = true;
        let (id, course) = (self.id_of(scope, widget.target), &self.site.course);
        let mut remedies = Vec::new();
        for label in setup.remedies() {
            if let Some((page, target)) = course.labelled(scope.page, label) {
                let title_html = escaped(
                    &self.plain_name(page, course.pages[page].lesson.targets.described(target)),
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
        let body = setup.html(&self.site.look.strings.wording);
        self.template(
            "directives/widget.html",
            &Widget { id: &id, name: &widget.name, body, caption_html, embed_url, remedies },
        )
    }

    pub(super) fn question(&mut self, scope: Scope, question: usize) -> String {
        let question = &self.lesson(scope).questions[question];
        let label =
            self.numbered_label(scope, "question", Some(question.target)).unwrap_or_default();
        let (title_html, body) =
            (self.html(scope, &question.title), self.html(scope, &question.prompt));
        if scope.mode != Mode::Full {
            return self.template(
                "directives/callout.html",
                &Block { kind: "exercise", label, title_html, body, ..Block::default() },
            );
        }
        let id = self.id_of(scope, question.target);
        let choices: Vec<_> = question
            .choices
            .iter()
            .map(|(text, feedback)| (self.html(scope, text), self.html(scope, feedback)))
            .collect();
        let mistakes: Vec<_> =
            question.mistakes.iter().map(|mistake| self.html(scope, mistake)).collect();
        let form = match &question.marking {
            Some(Ok(marking)) => {
                marking.form_html(&id, &choices, &mistakes, &self.site.look.strings.wording)
            }
            Some(Err(message)) => error_block(message),
            None => String::new(),
        };
        self.is_live = true;
        let hints = question.hints.iter().map(|hint| self.html(scope, hint)).collect();
        let solution = self.html(scope, &question.solution);
        self.template(
            "directives/question.html",
            &Question { id, label, title_html, body, form, hints, solution },
        )
    }

    pub(super) fn value(&mut self, scope: Scope, name: &Word, question: Option<usize>) -> String {
        let (lesson, wording) = (self.lesson(scope), &self.site.look.strings.wording);
        let located = |problem: carom_widgets::Problem| {
            Some(Problem::error("value", name.span.clone(), problem.message, problem.hint))
        };
        // A broken widget or question has had its own error.
        let html = match (
            name.text.rsplit_once('.'),
            question.and_then(|question| lesson.questions[question].marking.as_ref()),
        ) {
            (Some((id, quantity)), _) => {
                match lesson.widget(id).map(|widget| widget.setup.as_ref()) {
                    Some(Some(setup)) => {
                        setup.value_text(quantity, wording).map_err(located).map(|text| {
                            let follows = if scope.mode == Mode::Preview {
                                String::new()
                            } else {
                                format!(r#" data-value-of="{}""#, escaped(&name.text))
                            };
                            format!(
                                r#"<span class="live-value"{follows}>{}</span>"#,
                                escaped(&text)
                            )
                        })
                    }
                    Some(None) => Err(None),
                    None => Err(Some(lesson.unknown_widget(id, name.span.clone()))),
                }
            }
            (None, Some(Ok(marking))) => marking.value_html(&name.text, wording).map_err(located),
            (None, Some(Err(_))) => Err(None),
            (None, None) => {
                let hint =
                    "write `ID.NAME`, as in `bounce.v1`; a bare name is for a question's :given:";
                Err(Some(Problem::error(
                    "value",
                    name.span.clone(),
                    format!("`{}` names no widget", name.text),
                    hint,
                )))
            }
        };
        html.unwrap_or_else(|problem| {
            self.report(scope, problem);
            format!(r#"<span class="lesson-error">{}</span>"#, escaped(&name.text))
        })
    }
}
