//! A question, a part or an exercise, with room to answer it or else with its answer.

use carom_widgets::Printed;
use serde::Serialize;

use super::paper::Paper;
use super::plan::widget_value;
use crate::lesson::{Kind, Node, Question};
use crate::render::writer::{Scope, Writer};

/// The room to work, in millimetres, where the author asks for no other.
const QUESTION_ROOM: f64 = 35.0;
const PART_ROOM: f64 = 25.0;
const EXERCISE_ROOM: f64 = 50.0;

#[derive(Default, Serialize)]
struct ItemVariables {
    /// `question`, `part` or `exercise`.
    kind: &'static str,
    has_parts: bool,
    label: String,
    title_html: String,
    points: String,
    body: String,
    choices: Vec<ChoiceVariables>,
    /// In millimetres.
    room: f64,
    request_html: String,
    /// Only the key has these.
    answer_html: String,
    tolerance: String,
    solution: String,
}

#[derive(Serialize)]
struct ChoiceVariables {
    letter: String,
    html: String,
}

impl Paper<'_> {
    /// The item at this `place` on the sheet.
    pub(super) fn item(
        &self,
        writer: &mut Writer,
        scope: Scope,
        place: usize,
        node: &Node,
    ) -> String {
        match &node.kind {
            Kind::Question(question) => self.question(writer, scope, Some(place), question),
            Kind::Callout(exercise) => {
                let variables = ItemVariables {
                    kind: "exercise",
                    label: format!("{}.", place + 1),
                    title_html: writer.html(scope, &exercise.title),
                    body: writer.html(scope, &exercise.body),
                    room: if self.is_key() { 0.0 } else { EXERCISE_ROOM },
                    ..ItemVariables::default()
                };
                writer.template("sheets/item.html", &variables)
            }
            _ => String::new(),
        }
    }

    /// A whole question has a `place` on the sheet, unless it is in a solution or a figure.
    pub(super) fn question(
        &self,
        writer: &mut Writer,
        scope: Scope,
        place: Option<usize>,
        question: &Question,
    ) -> String {
        let (lesson, wording) = (writer.lesson(scope), &writer.look.strings.wording);
        let letter = question.part.map(|part| carom_widgets::Question::letter(part, wording));
        let mut variables = ItemVariables {
            kind: if question.part.is_some() { "part" } else { "question" },
            label: letter.or(place.map(|place| format!("{}.", place + 1))).unwrap_or_default(),
            title_html: writer.html(scope, &question.title),
            body: writer.html(scope, &question.prompt),
            ..ItemVariables::default()
        };
        if let Ok(marking) = &lesson.questions[question.index] {
            variables.points = marking.points_text(question.part, wording);
        }
        if let Some(draw) = self.draw(scope.page, question.index) {
            let asker = lesson.targets.all[question.target].span;
            for (widget, _) in draw.printed.references().filter_map(|it| widget_value(lesson, it)) {
                self.wanted
                    .borrow_mut()
                    .want((scope.page, lesson.widgets[widget].target), (scope.page, asker));
            }
            if self.plan.has_points && variables.points.is_empty() {
                let count = if question.part.is_some() { 1 } else { draw.printed.points().count() };
                let key = if count == 1 { "question.point" } else { "question.points" };
                variables.points = wording.core().fill(key, &[("count", &count.to_string())]);
            }
            variables.has_parts = draw.printed.has_parts() && question.part.is_none();
            if !variables.has_parts {
                self.add_response(writer, scope, question, &draw.printed, &mut variables);
            }
        }
        variables.solution = writer.html(scope, &question.solutions);
        writer.template("sheets/item.html", &variables)
    }

    fn add_response(
        &self,
        writer: &mut Writer,
        scope: Scope,
        question: &Question,
        printed: &Printed,
        variables: &mut ItemVariables,
    ) {
        let (part, wording) = (question.part.unwrap_or(0), writer.look.strings.wording.core());
        for (place, choice) in printed.order(part).iter().enumerate() {
            let html = question.choices.get(*choice).map(|it| writer.html(scope, &it.text));
            let letter = Printed::choice_letter(place);
            variables.choices.push(ChoiceVariables { letter, html: html.unwrap_or_default() });
        }
        if self.is_key() {
            variables.answer_html = printed.answer_html(part, wording);
            variables.tolerance = printed.tolerance(part).to_owned();
        } else {
            let usual = if question.part.is_some() { PART_ROOM } else { QUESTION_ROOM };
            let usual = if variables.choices.is_empty() { usual } else { 0.0 };
            variables.room = printed.room(part).unwrap_or(usual);
            variables.request_html = printed.request_html(part, wording);
        }
    }
}
