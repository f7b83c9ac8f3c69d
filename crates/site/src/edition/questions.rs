//! Having each question checked, now that all the widgets that it may ask about are known.

use carom_widgets::{Asked, Context, Question};

use crate::lesson::{Lesson, TypedQuestion};
use crate::problem::Problem;

/// Checks a question, and draws its first numbers. Its errors and notes go to `problems`.
pub(super) fn marking(
    typed: &TypedQuestion,
    lesson: &Lesson,
    problems: &mut Vec<Problem>,
) -> Result<Question, String> {
    let widget = |id: &str| lesson.widget(id)?.setup.as_ref();
    let mut context = Context::default();
    context.constants = lesson.constants.clone();
    let lists: Vec<_> = typed.parts.iter().map(Lists::of).collect();
    let parts: Vec<_> = lists.iter().map(Lists::asked).collect();
    let settings = |part: Option<usize>| &part.map_or(typed, |part| &typed.parts[part]).settings;
    match Question::in_context(&Lists::of(typed).asked(), &parts, &widget, &context) {
        Ok(question) => {
            problems.extend(
                question.notes().map(|(part, note)| settings(part).noted("question", &note)),
            );
            Ok(question)
        }
        Err(errors) => {
            problems
                .extend(errors.iter().map(|(part, it)| settings(*part).located("question", it)));
            Err(errors.into_iter().map(|(_, error)| error.message).collect::<Vec<_>>().join("\n"))
        }
    }
}

/// What an [`Asked`] borrows.
struct Lists<'a> {
    typed: &'a TypedQuestion,
    options: Vec<(&'a str, &'a str)>,
    mistakes: Vec<&'a str>,
}

impl<'a> Lists<'a> {
    fn of(typed: &'a TypedQuestion) -> Self {
        let mistakes = typed.settings.mistakes.iter().map(|it| it.text.as_str()).collect();
        Self { typed, options: typed.settings.pairs(), mistakes }
    }

    fn asked(&self) -> Asked<'_> {
        let mut asked = Asked::default();
        asked.key = &self.typed.key;
        asked.options = &self.options;
        asked.mistakes = &self.mistakes;
        asked.choices = &self.typed.ticks;
        asked.fixed_choices = self.typed.fixed_choices;
        asked
    }
}
