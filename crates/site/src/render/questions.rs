//! Questions and their parts.

use serde::Serialize;

use super::blocks::BlockVariables;
use super::nodes::error_block;
use super::writer::{Form, Scope, Writer};
use crate::lesson::Question;

#[derive(Default, Serialize)]
struct QuestionVariables {
    id: String,
    label: String,
    points: String,
    title_html: String,
    body: String,
    form: String,
    hints: Vec<String>,
    solution: String,
}

impl Writer<'_> {
    pub(super) fn question(&mut self, scope: Scope, question: &Question) -> String {
        let (template, label) = match question.part {
            Some(part) => (
                "directives/question-part.html",
                carom_widgets::Question::letter(part, &self.look.strings.wording),
            ),
            None => (
                "directives/question.html",
                self.numbered_label(scope, "question", Some(question.target)).unwrap_or_default(),
            ),
        };
        let (title_html, body) =
            (self.html(scope, &question.title), self.html(scope, &question.prompt));
        if scope.form != Form::Full && question.part.is_none() {
            let kind = "exercise";
            let block =
                BlockVariables { kind, label, title_html, body, ..BlockVariables::default() };
            return self.template("directives/callout.html", &block);
        }
        let mut variables = QuestionVariables { label, title_html, body, ..Default::default() };
        if scope.form == Form::Full {
            self.add_form_and_help(scope, question, &mut variables);
        }
        self.template(template, &variables)
    }

    fn add_form_and_help(
        &mut self,
        scope: Scope,
        question: &Question,
        variables: &mut QuestionVariables,
    ) {
        let (id, wording) = (self.id_of(scope, question.target), &self.look.strings.wording);
        let choices: Vec<_> = question
            .choices
            .iter()
            .map(|choice| (self.html(scope, &choice.text), self.html(scope, &choice.feedback)))
            .collect();
        let mistakes: Vec<_> =
            question.mistakes.iter().map(|mistake| self.html(scope, mistake)).collect();
        let marking = &self.lesson(scope).questions[question.index];
        variables.form = match (marking, question.part) {
            (Ok(marking), None) => marking.form_html(&id, &choices, &mistakes, wording),
            (Ok(marking), Some(part)) => {
                marking.part_form_html(part, &id, &choices, &mistakes, wording)
            }
            (Err(message), None) => error_block(message),
            (Err(_), Some(_)) => String::new(),
        };
        if let Ok(marking) = marking {
            variables.points = marking.points_text(question.part, wording);
        }
        variables.id = id;
        self.families.push(self.lesson(scope).question_family());
        let mut help = |node| {
            let mut html = String::new();
            self.node(scope, node, &mut html);
            html
        };
        variables.hints = question.hints.iter().map(&mut help).collect();
        variables.solution = question.solutions.iter().map(help).collect();
    }
}
