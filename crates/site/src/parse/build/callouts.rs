//! Notes, theorems, exercises, hints, solutions and the terms of the glossary.

use super::blocks::wrapped;
use super::stream::Stream;
use super::{Builder, Within};
use crate::lesson::{Callout, Citation, Destination, Excerpt, Fold, Part, Prose, Word};
use crate::parse::scan::{Dialect, Directive};
use crate::parse::vocabulary::{CalloutKind, callout_kind, kind_of_label, term_label};
use crate::problem::Problem;

pub(super) fn kind_of(directive: &Directive) -> Option<CalloutKind> {
    let Directive { name, attributes, dialect, .. } = directive;
    let class_option =
        attributes.option("class").into_iter().flat_map(|names| names.text.split([' ', ',']));
    let by_class = || {
        attributes
            .classes
            .iter()
            .map(String::as_str)
            .chain(class_option.clone())
            .filter_map(callout_kind)
    };
    let by_label = || attributes.id.as_ref().and_then(|id| callout_kind(kind_of_label(&id.text)?));
    let by_name = callout_kind(&name.text.to_lowercase());
    // Whatever else it is, a solution must be known for one, or it could not be hidden.
    let solution = by_class().chain(by_label()).find(|kind| kind.name == "solution");
    solution.or_else(|| match dialect {
        Dialect::Div => by_label().or_else(|| by_class().next()),
        Dialect::Directive => {
            by_name.map(|kind| match by_class().find(|class| class.name != "details") {
                Some(class) if kind.name.is_empty() => CalloutKind { look: class.look, ..kind },
                _ => kind,
            })
        }
        // In these dialects an example is one more colour of note.
        Dialect::Callout => Some(match by_name {
            Some(kind) => CalloutKind { numbered: kind.numbered && kind.name != "example", ..kind },
            None => CalloutKind {
                name: "",
                look: if name.text.is_empty() { "aside" } else { "note" },
                numbered: false,
            },
        }),
    })
}

impl Builder<'_> {
    pub(super) fn callout(
        &mut self,
        mut kind: CalloutKind,
        directive: Directive,
        stream: &mut Stream,
    ) -> String {
        let is_solution = kind.name == "solution";
        if kind.name == "hint" && self.within.exercise {
            kind.look = "hint";
        }
        let within = Within {
            exercise: self.within.exercise || kind.name == "exercise",
            hidden: self.within.hidden || is_solution && self.rules.hide_solutions,
            ..self.within
        };
        let html = self.inside(within, |builder| builder.shown_callout(kind, directive, stream));
        match self
            .within
            .question
            .filter(|_| self.within.prompt)
            .map(|question| &mut self.lesson.questions[question])
        {
            _ if within.hidden => {}
            Some(question) if is_solution => question.solution.0.push_str(&html),
            Some(question) if kind.look == "hint" => question.hints.push(Prose(html)),
            _ => return html,
        }
        String::new()
    }

    fn shown_callout(
        &mut self,
        kind: CalloutKind,
        directive: Directive,
        stream: &mut Stream,
    ) -> String {
        let fold = fold(kind, &directive);
        let Directive { name, dialect, argument, attributes, .. } = directive;
        // Quarto's `name` is a theorem's title, and MyST's is its label.
        let label =
            if dialect == Dialect::Div { attributes.id.clone() } else { attributes.label() };
        let target = match kind.name {
            "term" => self.term(&argument, &name),
            _ if kind.numbered && attributes.option("nonumber").is_none() => {
                Some(self.numbered(kind.name, label))
            }
            _ => self.target_if_named(kind.name, label),
        };
        let option = attributes
            .option("title")
            .or_else(|| attributes.option("name").filter(|_| dialect == Dialect::Div));
        let names_exercise =
            kind.name == "solution" && self.lesson.targets.by_id.contains_key(&argument.text);
        let title = match option {
            _ if names_exercise => Prose(self.link_to(
                Destination::Label(argument.text, Citation::Named),
                argument.span,
                Prose::default(),
            )),
            _ if !argument.text.is_empty() => self.phrase(&argument),
            Some(title) => self.phrase(title),
            None if dialect == Dialect::Div && stream.enter_heading() => self.title(stream).0,
            None if dialect == Dialect::Callout && kind.name.is_empty() => {
                Prose::plain(&capitalised(&name.text))
            }
            None => Prose::default(),
        };
        let body = self.body(stream);
        self.add_callout(Callout { kind: kind.look, name: kind.name, target, title, body, fold })
    }

    fn add_callout(&mut self, callout: Callout) -> String {
        let (target, title) = (callout.target, callout.title.clone());
        let hole = self.part(Part::Callout(Box::new(callout)));
        if let Some(target) = target {
            let described = &mut self.lesson.targets.all[target];
            (described.title, described.preview) = (title, Prose(hole.clone()));
        }
        hole
    }

    fn term(&mut self, term: &Word, directive: &Word) -> Option<usize> {
        if term.text.is_empty() {
            let hint = "write it after the braces: `:::{term} Impulse`";
            self.problems.push(Problem::error(
                "directive",
                directive.span.clone(),
                "this definition names no term",
                hint,
            ));
            return None;
        }
        let target = self.target("term");
        self.name(target, Some(Word { text: term_label(&term.text), span: term.span.clone() }), "");
        Some(target)
    }

    /// MyST's and Sphinx's glossary: each term on a line of its own, and its definition indented or after `: `.
    pub(super) fn glossary(&mut self, body: &Excerpt) -> String {
        let is_definition = |line: &Word| line.text.starts_with([' ', '\t', ':']);
        let (mut lines, mut html) = (body.lines().peekable(), String::new());
        while let Some(line) = lines.next() {
            let term = line.part(0..line.text.len());
            let (target, title) = (self.term(&term, &line), self.phrase(&term));
            let mut definition = Vec::new();
            while let Some(line) = lines.next_if(is_definition) {
                let start = line.text.len() - line.text.trim_start_matches([' ', '\t', ':']).len();
                definition.push(self.phrase(&line.part(start..line.text.len())).0);
            }
            let body = Prose(wrapped(&definition.join("\n")));
            html += &self.add_callout(Callout {
                kind: "definition",
                name: "term",
                target,
                title,
                body,
                fold: Fold::Never,
            });
        }
        html
    }
}

fn fold(kind: CalloutKind, Directive { attributes, fold, .. }: &Directive) -> Fold {
    let folds = matches!(kind.look, "hint" | "solution")
        || kind.name == "details"
        || attributes.has_class("dropdown")
        || attributes.has_class("toggle");
    match *fold {
        Fold::Never
            if attributes.is("collapse", "false")
                || attributes.option("open").is_some_and(|open| open.text != "false") =>
        {
            Fold::Open
        }
        Fold::Never if folds || attributes.is("collapse", "true") => Fold::Closed,
        fold => fold,
    }
}

fn capitalised(name: &str) -> String {
    let mut letters = name.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
