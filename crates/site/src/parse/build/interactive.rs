//! Widgets, and the options of widgets and questions. The widgets crate checks those; this says where each is.

use std::cell::RefCell;
use std::sync::Arc;

use carom_tex::Style;
use carom_widgets::{Context, Setup};

use super::Builder;
use super::blocks::unwrapped;
use super::data::Lent;
use super::stream::Stream;
use crate::lesson::{
    Destination, Excerpt, Kind, Nodes, Reference, TargetKind, TypedOption, TypedSettings,
    TypedValue, Value, Widget, WidgetSetup, Word,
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

    /// A label whose math cannot be set keeps its TeX, with a note.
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
                faults.into_iter().map(|it| Problem::note("math", place, it.message, it.hint)),
            );
            None
        };
        context.typeset = &typeset;
        context.files = Some(&lent);
        Setup::in_context(name, &settings.pairs(), &context)
    }

    /// The `:id:`, and the other options. The id goes into share links, so it keeps to what is safe there.
    pub(super) fn settings(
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

    pub(super) fn typed_value(&self, value: Excerpt) -> TypedValue {
        let origins = value.origins.shifted(self.within.offset);
        TypedValue { text: value.text, file: self.within.file, origins }
    }
}
