//! Questions, with their parts, choices and mistakes. The edition has their options checked.

use std::sync::Arc;

use pulldown_cmark::{Event, Tag};

use super::blocks::wrapped;
use super::fingerprint::Fingerprint;
use super::stream::Stream;
use super::{Builder, Within};
use crate::lesson::{
    Choice, Count, Excerpt, Kind, Question, TargetKind, TypedQuestion, Word, label_id,
};
use crate::parse::scan::Directive;
use crate::problem::Problem;
use crate::source::Span;

impl Builder<'_> {
    pub(super) fn question(
        &mut self,
        directive: Directive,
        span: Span,
        stream: &mut Stream,
    ) -> Kind {
        let Directive { name, argument, attributes, .. } = directive;
        if !self.open_questions.is_empty() {
            let message = "this question is inside another";
            let hint =
                "close the question above, with as many colons as opened it, or make this a {part}";
            self.report(Problem::error("question", name.span.clone(), message, hint));
        }
        let (id, settings) = self.settings(&name, attributes.options, "question");
        let key = id.as_ref().map(|id| label_id(&id.text));
        let target = self.numbered(TargetKind::Question, id, span);
        let index = self.manuscript.questions.len();
        self.manuscript.questions.push(TypedQuestion { settings, ..TypedQuestion::default() });
        let opened = Question { index, target, ..Question::default() };
        Kind::Question(Arc::new(self.read_question(opened, key, &argument, stream)))
    }

    pub(super) fn part(&mut self, directive: Directive, span: Span, stream: &mut Stream) -> Kind {
        if let Some((message, hint)) = self.why_no_part() {
            // A course may have a template of its own by this name.
            let place = self.span(directive.name.span.clone());
            // Outside a question it is an unknown directive, which does not stop a build.
            let report =
                if self.open_questions.is_empty() { Problem::warning } else { Problem::error };
            let problem = report("question", place, message, hint);
            let mut kind = self.custom(directive, span, |builder| builder.body(stream));
            if let Kind::Custom(custom) = &mut kind {
                custom.misplaced = Some(problem);
            }
            return kind;
        }
        let Directive { name, argument, attributes, .. } = directive;
        let (id, settings) = self.settings(&name, attributes.options, "part");
        let key = id.as_ref().map(|id| label_id(&id.text));
        let (&mut Question { index, target: whole, .. }, typed) = self.open_question();
        let part = typed.parts.len();
        typed.parts.push(TypedQuestion { settings, ..TypedQuestion::default() });
        let target = self.target(TargetKind::Question, span);
        self.manuscript.counts.push((target, Count::PartOf(whole, part)));
        self.label(target, id);
        let opened = Question { index, target, part: Some(part), ..Question::default() };
        Kind::Question(Arc::new(self.read_question(opened, key, &argument, stream)))
    }

    /// A message and a hint, if a part cannot stand here.
    fn why_no_part(&mut self) -> Option<(&'static str, &'static str)> {
        Some(match self.open_questions.last() {
            None => (
                "this part is outside a question",
                "put it inside `::::{question}`, which is closed by `::::`",
            ),
            Some(open) if open.part.is_some() => (
                "this part is inside another",
                "close the part above, with as many colons as opened it",
            ),
            Some(_) if self.within.prompt.is_none() => (
                "this part is inside another block of its question",
                "close the block above, with as many colons as opened it",
            ),
            Some(_) => {
                self.open_question().1.settings.value("answer")?;
                (
                    "this part is in a question that has an :answer: of its own",
                    "move that answer into a {part} too",
                )
            }
        })
    }

    /// Reads the title and the body of a question or a part, whose `key` is its id if it has one.
    fn read_question(
        &mut self,
        opened: Question,
        key: Option<String>,
        title: &Word,
        stream: &mut Stream,
    ) -> Question {
        self.open_questions.push(opened);
        let title = self.phrase(title);
        let within = Within { prompt: Some(self.within.depth + 1), exercise: true, ..self.within };
        let prompt = self.inside(within, |builder| builder.nodes(stream));

        let (question, typed) = self.open_question();
        (question.title, question.prompt) = (title, prompt);
        typed.fingerprint =
            key.as_deref().map_or_else(|| Fingerprint::of(question, typed), Fingerprint::of_id).0;
        typed.key = key.unwrap_or_default();
        if matches!(typed.settings.value("shuffle"), Some("" | "true")) {
            shuffle(question, typed);
        }
        let question = self.open_questions.pop().expect("it was opened above");
        if question.part.is_none() {
            self.keys.give(&mut self.manuscript.questions[question.index]);
        }
        question
    }

    pub(super) fn mistake(&mut self, directive: Directive, stream: &mut Stream) -> Kind {
        let Directive { name, argument, .. } = directive;
        let explanation = self.body(stream);
        if self.within.prompt.is_none() {
            let message = "this mistake is outside a question";
            let hint = "put it inside `::::{question}`, which is closed by `::::`";
            return self
                .error(Problem::error("question", self.span(name.span), message, hint))
                .kind;
        }
        let answer =
            if argument.text.is_empty() { Word::at("", name.span.start) } else { argument };
        let answer = self.typed_value(Excerpt::of(&answer));
        let (question, typed) = self.open_question();
        typed.settings.mistakes.push(answer);
        question.mistakes.push(explanation);
        Kind::Blank
    }

    /// The question or the part that is being read.
    fn open_question(&mut self) -> (&mut Question, &mut TypedQuestion) {
        let question = self.open_questions.last_mut().expect("a prompt is in a question");
        let whole = &mut self.manuscript.questions[question.index];
        let typed = match question.part {
            Some(part) => &mut whole.parts[part],
            None => whole,
        };
        (question, typed)
    }

    /// Whether the list that `markdown` starts with gives the choices of the question that it is in.
    pub(super) fn starts_choices(&mut self, markdown: &str) -> bool {
        if self.within.prompt != Some(self.within.depth) {
            return false;
        }
        let marker = markdown.trim_start().trim_start_matches(|c: char| c.is_ascii_digit());
        let first_item = marker.get(1..).unwrap_or_default().trim_start();
        ["[ ]", "[x]", "[X]"].iter().any(|tick| first_item.starts_with(tick))
            && self.open_question().1.settings.value("answer").is_none()
    }

    pub(super) fn choices(&mut self, stream: &mut Stream) {
        while let Some((Event::Start(Tag::Item), range)) = stream.next() {
            let range = stream.source_range(range);
            let span = self.span(range.clone());
            let tick = take_tick(stream);
            let in_paragraph =
                stream.next_if(|event, _| *event == Event::Start(Tag::Paragraph)).is_some();
            let tick = tick.or_else(|| take_tick(stream));
            if tick.is_none() {
                let hint = "start it with `[x]` if it is right, or `[ ]` if it is wrong";
                self.report(Problem::error("question", range, "this choice has no box", hint));
            }
            let choice = self.inside(Within { prompt: None, ..self.within }, |builder| {
                builder.choice(in_paragraph, span, stream)
            });
            let (question, typed) = self.open_question();
            typed.ticks.push(tick == Some(true));
            question.choices.push(choice);
        }
    }

    /// A choice is the first line of its item, and the rest is its feedback.
    fn choice(&mut self, in_paragraph: bool, span: Span, stream: &mut Stream) -> Choice {
        let text = self.nodes_until(stream, ends_first_line);
        stream.next_if(|event, _| matches!(event, Event::SoftBreak | Event::HardBreak));
        let next_lines =
            if in_paragraph { self.nodes(stream) } else { self.nodes_until(stream, starts_block) };
        let feedback = wrapped(span, next_lines).into_iter().chain(self.nodes(stream)).collect();
        Choice { text, feedback }
    }
}

/// Reorders the choices here, so that no page, print or search index has the author's order.
fn shuffle(question: &mut Question, typed: &mut TypedQuestion) {
    let moved = question.choices.iter().take_while(|choice| !refers_back(choice)).count();
    typed.fixed_choices = typed.ticks.len() - moved;
    let mut order: Vec<_> = (0..moved).collect();
    order.sort_by_key(|place| Fingerprint(typed.fingerprint).with(*place as u64).0);
    // Always to swap two would tell as much as never to.
    if order.len() > 2 && order.is_sorted() {
        order.rotate_left(1);
    }
    order.extend(moved..typed.ticks.len());
    typed.ticks = order.iter().map(|place| typed.ticks[*place]).collect();
    question.choices = order.iter().map(|place| question.choices[*place].clone()).collect();
}

/// Whether it speaks of the choices before it, as "None of the above" does.
fn refers_back(choice: &Choice) -> bool {
    const PHRASES: [&str; 6] =
        ["the above", "of these", "anteriores", "de estas", "de estos", "de ellas"];
    let text = crate::lesson::plain_text(&choice.text).to_lowercase();
    PHRASES.iter().any(|words| text.contains(words))
}

fn take_tick(stream: &mut Stream) -> Option<bool> {
    let (tick, _) = stream.next_if(|event, _| matches!(event, Event::TaskListMarker(_)))?;
    Some(tick == Event::TaskListMarker(true))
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
