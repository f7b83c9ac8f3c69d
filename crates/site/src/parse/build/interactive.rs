//! Widgets and questions. The widgets crate checks their options; this says where each part of them is.

use std::cell::RefCell;
use std::sync::Arc;

use carom_tex::Style;
use carom_widgets::{Context, Setup};
use pulldown_cmark::{Event, Tag};

use super::blocks::{unwrapped, wrapped};
use super::data::Lent;
use super::stream::Stream;
use super::{Builder, Within};
use crate::lesson::{
    Choice, Destination, Excerpt, Kind, Nodes, Question, Reference, TargetKind, TypedOption,
    TypedQuestion, TypedSettings, TypedValue, Value, Widget, WidgetSetup, Word,
};
use crate::parse::scan::Directive;
use crate::problem::Problem;
use crate::source::Span;

impl Builder<'_> {
    /// Any errors in its options go to `out`.
    pub(super) fn widget(
        &mut self,
        directive: Directive,
        span: Span,
        stream: &mut Stream,
        out: &mut Nodes,
    ) -> Kind {
        let Directive { name: keyword, argument: name, attributes, .. } = directive;
        let place = if name.text.is_empty() { &keyword } else { &name };
        let (id, settings) = self.settings(place, attributes.options, "widget");
        let target = self.target(TargetKind::Widget, span);
        self.manuscript.targets.all[target].id = crate::url::heading_id(&name.text);
        self.label(target, id);
        let setup = self.setup(&name.text, &settings, out);
        for problem in setup.as_ref().err().into_iter().flatten() {
            out.push(self.error(settings.located("widget", problem)));
        }
        for note in setup.iter().flat_map(Setup::notes) {
            self.report(settings.noted("widget", &note));
        }
        let pictures = setup.iter().flat_map(Setup::pictures).map(|(line, bytes)| {
            let value = &settings.options[line].value;
            let to = Destination::Address(value.text[bytes.clone()].to_owned());
            Reference { to, span: Span::new(value.file, value.origins.range(bytes)) }
        });
        let pictures = pictures.collect();
        let index = self.manuscript.widgets.len();
        self.manuscript.widgets.push(WidgetSetup {
            name: name.text,
            target,
            setup: setup.ok(),
            pictures,
            node: None,
        });
        Kind::Widget(Arc::new(Widget { index, target, caption: unwrapped(self.body(stream)) }))
    }

    /// A label whose math cannot be set keeps its TeX, with a warning.
    fn setup(
        &mut self,
        name: &str,
        settings: &TypedSettings,
        out: &mut Nodes,
    ) -> Result<Setup, Vec<carom_widgets::Problem>> {
        let mut context = Context::default();
        context.constants = self.manuscript.constants.clone();
        let (builder, out) = (RefCell::new(self), RefCell::new(out));
        let lent = Lent { builder, settings, out, opened: RefCell::default() };
        let typeset = |tex: &str| {
            let mut html = String::new();
            let mut builder = lent.builder.borrow_mut();
            let formula = builder.macros.read(tex, Style::Inline);
            let Err(faults) = formula.typeset(&[], &[], &mut html) else { return Some(html) };
            let place = settings.place_of(&format!("${tex}$"));
            builder.manuscript.problems.extend(
                faults.into_iter().map(|it| Problem::warning("math", place, it.message, it.hint)),
            );
            None
        };
        context.typeset = &typeset;
        context.files = Some(&lent);
        Setup::in_context(name, &settings.pairs(), &context)
    }

    /// The `:id:`, and the other options. The id goes into share links, so it keeps to what is safe there.
    fn settings(
        &mut self,
        name: &Word,
        mut options: Vec<(Word, Excerpt)>,
        code: &'static str,
    ) -> (Option<Word>, TypedSettings) {
        let at = options.iter().position(|(key, _)| key.text == "id");
        let mut id = at.map(|at| options.remove(at).1.to_word());
        let is_unsafe = |id: &mut Word| {
            id.text.is_empty() || !id.text.chars().all(|c| c.is_alphanumeric() || "-_".contains(c))
        };
        if let Some(id) = id.take_if(is_unsafe) {
            let message = format!("`{}` cannot be the id of a {code}", id.text);
            self.report(Problem::error(
                code,
                id.span,
                message,
                "use only letters, digits, `-` and `_`",
            ));
        }
        let options = options.into_iter().map(|(key, value)| TypedOption {
            key: key.text,
            key_span: self.span(key.span),
            value: self.typed_value(value),
        });
        let name = self.span(name.span.clone());
        (id, TypedSettings { name, options: options.collect(), mistakes: Vec::new() })
    }

    /// A bare name is a given of the question that it is in.
    pub(super) fn value(&self, name: Word) -> Value {
        let question = self.open_questions.last().map(|question| question.index);
        Value { name: name.text, name_span: self.span(name.span), question }
    }

    fn typed_value(&self, value: Excerpt) -> TypedValue {
        let origins = value.origins.shifted(self.within.offset);
        TypedValue { text: value.text, file: self.within.file, origins }
    }

    pub(super) fn question(
        &mut self,
        directive: Directive,
        span: Span,
        stream: &mut Stream,
    ) -> Kind {
        let Directive { name, argument, attributes, .. } = directive;
        if !self.open_questions.is_empty() {
            let message = "this question is inside another";
            let hint = "close the question above, with as many colons as opened it";
            self.report(Problem::error("question", name.span.clone(), message, hint));
        }
        let (id, settings) = self.settings(&name, attributes.options, "question");
        let target = self.numbered(TargetKind::Question, id, span);
        let index = self.manuscript.questions.len();
        self.manuscript.questions.push(TypedQuestion { settings, ticks: Vec::new() });
        self.open_questions.push(Question { index, target, ..Question::default() });
        let title = self.phrase(&argument);
        let within = Within { prompt: Some(self.within.depth + 1), exercise: true, ..self.within };
        let prompt = self.inside(within, |builder| builder.nodes(stream));
        let question = self.open_questions.pop().expect("it was opened above");
        Kind::Question(Arc::new(Question { title, prompt, ..question }))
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

    fn open_question(&mut self) -> (&mut Question, &mut TypedQuestion) {
        let question = self.open_questions.last_mut().expect("a prompt is in a question");
        let typed = &mut self.manuscript.questions[question.index];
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
            && self.open_question().1.settings.options.iter().all(|option| option.key != "answer")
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
