//! Notes, theorems, exercises, hints, solutions and the terms of the glossary.

use std::sync::Arc;

use super::stream::Stream;
use super::{Builder, Within};
use crate::directive::{CalloutKind, callout_kind};
use crate::lesson::{
    Callout, Citation, Destination, Fold, Kind, Node, Nodes, Secret, SecretStretch, TargetId,
    TargetKind, Tone, Word, is_blank, plain_text, term_label,
};
use crate::parse::scan::{Directive, Notation};
use crate::parse::secrets::{self, TitleSays};
use crate::problem::Problem;
use crate::source::Span;

pub(super) fn kind_of(directive: &Directive) -> Option<CalloutKind> {
    let Directive { name, attributes, notation, .. } = directive;
    let by_class =
        || attributes.class_names().filter_map(|class| callout_kind(&class.to_lowercase()));
    let by_label = || {
        attributes.id.as_ref().and_then(|id| callout_kind(TargetKind::of_label(&id.text)?.key()))
    };
    let by_name = callout_kind(&name.text.to_lowercase());
    let solution = by_class().chain(by_label()).find(|kind| kind.tone == Tone::Solution);
    solution.or_else(|| match notation {
        Notation::Div => by_label().or_else(|| by_class().next()),
        Notation::Directive => {
            by_name.map(|kind| match by_class().find(|class| class.name != "details") {
                Some(class) if kind.name.is_empty() => CalloutKind { tone: class.tone, ..kind },
                _ => kind,
            })
        }
        // In these notations an example is one more colour of note.
        Notation::Callout => Some(match by_name {
            Some(kind) => {
                CalloutKind { is_numbered: kind.is_numbered && kind.tone != Tone::Example, ..kind }
            }
            None => CalloutKind {
                name: "",
                tone: if name.text.is_empty() { Tone::Aside } else { Tone::Note },
                is_numbered: false,
            },
        }),
    })
}

impl Builder<'_> {
    /// Gives the callout, or a blank if it has joined the question that it is in.
    pub(super) fn callout(
        &mut self,
        mut kind: CalloutKind,
        directive: Directive,
        secret: Option<Secret>,
        span: Span,
        stream: &mut Stream,
    ) -> Node {
        if kind.name == "hint" && self.within.exercise {
            kind.tone = Tone::Hint;
        }
        let name = self.span(directive.name.span.clone());
        let ends_unmarked = directive.notation == Notation::Callout;
        let secret = secret.or_else(|| self.secret_by_name(&directive, name));
        let exercise = self.within.exercise || kind.name == "exercise";
        let mut callout = self.inside(Within { exercise, ..self.within }, |builder| {
            builder.read_callout(kind, directive, span, stream)
        });
        let secret = secret.or_else(|| self.solution_by_title(&callout, kind, name));
        if secret == Some(Secret::Solution) {
            if callout.fold != Fold::Never {
                callout.tone = Tone::Solution;
            }
            if ends_unmarked && is_blank(&callout.body) && says_nothing_itself(&callout.title) {
                let message = "this solution is empty, so any text under it is published";
                let hint =
                    "start each of its lines with `>`, or under `!!!` or `???` with four spaces";
                self.doubt_solution(Problem::warning("solution", name, message, hint));
            }
        }
        let node = Node { span, secret, kind: Kind::Callout(Arc::new(callout)) };
        match (self.open_questions.last_mut().filter(|_| self.within.prompt.is_some()), kind.tone) {
            (Some(question), Tone::Solution) if kind.name == "solution" => {
                question.solutions.push(node)
            }
            (Some(question), Tone::Hint) => question.hints.push(node),
            _ => return node,
        }
        Node::new(span, Kind::Blank)
    }

    /// In Obsidian and MkDocs any word makes a callout, so `[!private]` would pass for a plain note.
    fn secret_by_name(&mut self, directive: &Directive, name: Span) -> Option<Secret> {
        let secret = secrets::of_callout_name(&directive.name.text)
            .filter(|_| directive.notation == Notation::Callout)?;
        let message = "this callout is left out, since its name says it is not for every reader";
        let doubt = Problem::note("solution", name, message, "to publish it, name it `note`");
        let span = Span::new(name.file, 0..0);
        self.manuscript.stretches.push(SecretStretch { span, secret, doubt: Some(doubt) });
        Some(secret)
    }

    /// Other tools have no solutions, so their authors fold a note and call it one.
    fn solution_by_title(
        &mut self,
        callout: &Callout,
        kind: CalloutKind,
        name: Span,
    ) -> Option<Secret> {
        // A chemist defines "solution", and sets an exercise on one.
        if kind.is_numbered || kind.name == "term" || callout.title.is_empty() {
            return None;
        }
        match secrets::title_says(&plain_text(&callout.title)) {
            TitleSays::Solution => Some(self.titled_as_solution(name)),
            TitleSays::PerhapsSolution
                if callout.fold != Fold::Never && kind.tone != Tone::Hint =>
            {
                let message = "this folded block is left out, since its title speaks of a solution";
                let hint = "if it is none, unfold it or give it another title";
                self.doubt_solution(Problem::note("solution", name, message, hint));
                Some(Secret::Solution)
            }
            _ => None,
        }
    }

    fn read_callout(
        &mut self,
        kind: CalloutKind,
        directive: Directive,
        span: Span,
        stream: &mut Stream,
    ) -> Callout {
        let fold = fold(kind, &directive);
        let Directive { name, notation, argument, attributes, is_untitled, .. } = directive;
        if is_untitled && fold == Fold::Never && !kind.is_numbered && kind.name != "term" {
            let (title, body) = (Nodes::new(), self.body(stream));
            return Callout { tone: kind.tone, name: "", target: None, title, body, fold };
        }
        // Quarto's `name` is a theorem's title, and MyST's is its label.
        let label =
            if notation == Notation::Div { attributes.id.clone() } else { attributes.label() };
        let target = if kind.name == "term" {
            self.term(&argument, &name, span)
        } else if kind.is_numbered && attributes.option("nonumber").is_none() {
            Some(self.numbered(TargetKind::Callout(kind.name), label, span))
        } else {
            self.target_if_named(TargetKind::Callout(kind.name), label, span)
        };
        let option = attributes
            .option("title")
            .or_else(|| attributes.option("name").filter(|_| notation == Notation::Div));
        let names_exercise =
            kind.name == "solution" && self.manuscript.targets.by_id.contains_key(&argument.text);
        let title = match option {
            _ if names_exercise => {
                let to = Destination::Label(argument.text, Citation::Named);
                vec![self.link_to(to, argument.span, Nodes::new())]
            }
            _ if !argument.text.is_empty() => self.phrase(&argument),
            Some(title) => self.phrase(&title.to_word()),
            None if notation == Notation::Div && stream.enter_heading() => self.title(stream).0,
            None if notation == Notation::Callout && kind.name.is_empty() => {
                vec![Node::new(self.span(name.span), Kind::Text(capitalised(&name.text).into()))]
            }
            None => Nodes::new(),
        };
        let title =
            if name.text.ends_with("card") { self.linked_title(title, &attributes) } else { title };
        Callout { tone: kind.tone, name: kind.name, target, title, body: self.body(stream), fold }
    }

    pub(super) fn term(&mut self, term: &Word, directive: &Word, span: Span) -> Option<TargetId> {
        if term.text.is_empty() {
            let message = "this definition names no term";
            let hint = "write it after the braces: `:::{term} Impulse`";
            self.report(Problem::error("directive", directive.span.clone(), message, hint));
            return None;
        }
        let target = self.target(TargetKind::Term, span);
        self.label(target, Some(Word { text: term_label(&term.text), span: term.span.clone() }));
        Some(target)
    }
}

/// Whether a solution's title cannot be all that there is to it.
fn says_nothing_itself(title: &[Node]) -> bool {
    let title = plain_text(title);
    title.is_empty() || !title.contains(':') && secrets::title_says(&title) == TitleSays::Solution
}

fn fold(kind: CalloutKind, Directive { attributes, fold, .. }: &Directive) -> Fold {
    let folds = matches!(kind.tone, Tone::Hint | Tone::Solution)
        || kind.name == "details"
        || attributes.has_class("dropdown")
        || attributes.has_class("toggle");
    let starts_open = attributes.is("collapse", "false")
        || attributes.option("open").is_some_and(|open| open.text != "false");
    match *fold {
        Fold::Never if starts_open => Fold::Open,
        Fold::Never if folds || attributes.is("collapse", "true") => Fold::Closed,
        fold => fold,
    }
}

fn capitalised(name: &str) -> String {
    let mut letters = name.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
