//! Widgets and questions. The widgets crate checks their options; this says where its complaints belong.

use carom_widgets::{Place, Setup};
use pulldown_cmark::{Event, Tag};

use super::blocks::{unwrapped, wrapped};
use super::stream::Stream;
use super::{Builder, Within};
use crate::lesson::{Broken, Part, Prose, Question, Widget, Word};
use crate::parse::scan::Directive;
use crate::problem::{Problem, Span};

/// A question as it was typed. It is checked last, since its answer may be a reading of a later widget.
pub(super) struct Unchecked {
    name: Word,
    options: Vec<(Word, Word)>,
    mistakes: Vec<Word>,
    ticks: Vec<bool>,
}

impl Builder<'_> {
    pub(super) fn widget(&mut self, directive: Directive, stream: &mut Stream) -> String {
        let Directive { name: keyword, argument: mut name, attributes, .. } = directive;
        if name.text.is_empty() {
            name.span = keyword.span;
        }
        let (id, options) = self.split_id(attributes.options, "widget");
        let target = self.target("widget");
        self.name(target, id, &crate::url::heading_id(&name.text));
        let setup = Setup::new(&name.text, &pairs(&options));
        let errors = setup
            .as_ref()
            .err()
            .into_iter()
            .flatten()
            .map(|problem| located("widget", problem, &name.span, &options, &[]));
        let errors: Vec<_> = errors.collect();
        let widget = self.lesson.widgets.len();
        self.lesson.widgets.push(Widget { name: name.text, target, setup: setup.ok() });
        let caption = unwrapped(self.body(stream));
        let html: String =
            errors.into_iter().map(|problem| self.error(problem, Broken::Block)).collect();
        html + &self.part(Part::Widget { widget, caption })
    }

    /// Takes `:id:` out of the options. It goes into share links, so it keeps to characters that are safe there.
    fn split_id(
        &mut self,
        mut options: Vec<(Word, Word)>,
        code: &'static str,
    ) -> (Option<Word>, Vec<(Word, Word)>) {
        let Some(at) = options.iter().position(|(key, _)| key.text == "id") else {
            return (None, options);
        };
        let (_, id) = options.remove(at);
        if id.text.is_empty() || !id.text.chars().all(|c| c.is_alphanumeric() || "-_".contains(c)) {
            let hint = "use only letters, digits, `-` and `_`";
            self.problems.push(Problem::error(
                code,
                id.span,
                format!("`{}` cannot be the id of a {code}", id.text),
                hint,
            ));
            return (None, options);
        }
        (Some(id), options)
    }

    pub(super) fn question(&mut self, directive: Directive, stream: &mut Stream) -> String {
        let Directive { name, argument, attributes, .. } = directive;
        if self.within.question.is_some() {
            let hint = "close the question above, with as many colons as opened it";
            self.problems.push(Problem::error(
                "question",
                name.span.clone(),
                "this question is inside another",
                hint,
            ));
        }
        let (id, options) = self.split_id(attributes.options, "question");
        let (target, index) = (self.numbered("question", id), self.lesson.questions.len());
        self.lesson.questions.push(Question { target, ..Question::default() });
        self.questions.push(Unchecked { name, options, mistakes: Vec::new(), ticks: Vec::new() });
        let within = Within {
            question: Some(index),
            prompt: true,
            exercise: true,
            directive: true,
            ..self.within
        };
        let (title, prompt) =
            self.inside(within, |builder| (builder.phrase(&argument), builder.prose(stream)));
        let hole = self.part(Part::Question(index));
        let described = &mut self.lesson.targets.all[target];
        (described.title, described.preview) = (title.clone(), Prose(hole.clone()));
        let question = &mut self.lesson.questions[index];
        (question.title, question.prompt) = (title, prompt);
        hole
    }

    pub(super) fn mistake(&mut self, directive: Directive, stream: &mut Stream) -> String {
        let explanation = self.body(stream);
        let Some(question) = self.within.question.filter(|_| self.within.prompt) else {
            let hint = "put it inside `::::{question}`, which is closed by `::::`";
            return self.error(
                Problem::error(
                    "question",
                    directive.name.span,
                    "this mistake is outside a question",
                    hint,
                ),
                Broken::Block,
            );
        };
        let answer = if directive.argument.text.is_empty() {
            Word { text: String::new(), ..directive.name }
        } else {
            directive.argument
        };
        self.questions[question].mistakes.push(answer);
        self.lesson.questions[question].mistakes.push(explanation);
        String::new()
    }

    /// Whether the list that `markdown` starts with gives the choices of the question that it is in.
    pub(super) fn starts_choices(&self, markdown: &str) -> bool {
        let first_item = markdown
            .trim_start()
            .trim_start_matches(|c: char| c.is_ascii_digit())
            .get(1..)
            .unwrap_or_default()
            .trim_start();
        let question = self
            .within
            .question
            .filter(|_| self.within.prompt)
            .map(|question| &self.questions[question]);
        question
            .is_some_and(|question| question.options.iter().all(|(key, _)| key.text != "answer"))
            && ["[ ]", "[x]", "[X]"].iter().any(|tick| first_item.starts_with(tick))
    }

    /// A choice is the first line of its item, and the rest is its feedback.
    pub(super) fn choices(&mut self, stream: &mut Stream) {
        let question = self.within.question.expect("choices are in a question");
        while let Some((Event::Start(Tag::Item), range)) = stream.next() {
            let take_tick = |stream: &mut Stream| {
                stream
                    .next_if(|event, _| matches!(event, Event::TaskListMarker(_)))
                    .map(|(tick, _)| tick == Event::TaskListMarker(true))
            };
            let tick = take_tick(stream);
            let in_paragraph =
                stream.next_if(|event, _| *event == Event::Start(Tag::Paragraph)).is_some();
            let tick = tick.or_else(|| take_tick(stream));
            if tick.is_none() {
                let hint = "start it with `[x]` if it is right, or `[ ]` if it is wrong";
                self.problems.push(Problem::error(
                    "question",
                    stream.span(range),
                    "this choice has no box",
                    hint,
                ));
            }
            let choice = self.inside(Within { prompt: false, ..self.within }, |builder| {
                let text = builder.prose_until(stream, ends_first_line);
                stream.next_if(|event, _| matches!(event, Event::SoftBreak | Event::HardBreak));
                let next_lines = if in_paragraph {
                    builder.prose(stream)
                } else {
                    builder.prose_until(stream, starts_block)
                };
                (text, Prose(wrapped(&next_lines.0) + &builder.prose(stream).0))
            });
            self.questions[question].ticks.push(tick == Some(true));
            self.lesson.questions[question].choices.push(choice);
        }
    }

    pub(super) fn check_questions(&mut self) {
        for (index, Unchecked { name, options, mistakes, ticks }) in
            std::mem::take(&mut self.questions).into_iter().enumerate()
        {
            let answers: Vec<_> = mistakes.iter().map(|mistake| mistake.text.as_str()).collect();
            let widget = |id: &str| self.lesson.widget(id)?.setup.as_ref();
            let marking = carom_widgets::Question::new(&pairs(&options), &answers, &ticks, &widget)
                .map_err(|problems| {
                    self.shown_errors.extend(problems.iter().map(|problem| {
                        located("question", problem, &name.span, &options, &mistakes)
                    }));
                    problems
                        .into_iter()
                        .map(|problem| problem.message)
                        .collect::<Vec<_>>()
                        .join("\n")
                });
            self.lesson.questions[index].marking = Some(marking);
        }
    }
}

fn starts_block(event: &Event) -> bool {
    let is_phrase = |tag: &Tag| {
        matches!(
            tag,
            Tag::Emphasis | Tag::Strong | Tag::Strikethrough | Tag::Link { .. } | Tag::Image { .. }
        )
    };
    matches!(event, Event::Start(tag) if !is_phrase(tag)) || *event == Event::Rule
}

fn ends_first_line(event: &Event) -> bool {
    matches!(event, Event::SoftBreak | Event::HardBreak) || starts_block(event)
}

fn pairs(options: &[(Word, Word)]) -> Vec<(&str, &str)> {
    options.iter().map(|(key, value)| (key.text.as_str(), value.text.as_str())).collect()
}

fn located(
    code: &'static str,
    problem: &carom_widgets::Problem,
    name: &Span,
    options: &[(Word, Word)],
    mistakes: &[Word],
) -> Problem {
    let within = |word: &Word| match &problem.within {
        // An option that runs over several lines is not one stretch of the source.
        Some(part) if word.span.len() == word.text.len() => {
            word.span.start + part.start..word.span.start + part.end
        }
        _ => word.span.clone(),
    };
    let span = match problem.place {
        Place::Name => name.clone(),
        Place::Key(index) => options[index].0.span.clone(),
        Place::Value(index) => within(&options[index].1),
        Place::Mistake(index) => within(&mistakes[index]),
    };
    Problem::error(code, span, &problem.message, &problem.hint)
}
