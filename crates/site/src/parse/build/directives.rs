//! What each directive becomes, in whichever notation it was written.

use std::sync::Arc;

use pulldown_cmark::{Event, Tag};

use super::blocks::unwrapped;
use super::layouts::TabOpening;
use super::stream::Stream;
use super::{Builder, Within};
use crate::dialect::Dialect;
use crate::directive::{Definition, Meaning, is_layout, taught_names};
use crate::lesson::{
    Alt, Custom, Figure, Kind, Node, Nodes, Secret, SecretStretch, TargetId, TargetKind,
};
use crate::parse::attributes::Attributes;
use crate::parse::scan::{Directive, Notation};
use crate::parse::secrets::{self, TitleSays};
use crate::parse::{media, profiles};
use crate::problem::{Problem, did_you_mean};
use crate::source::Span;

impl Builder<'_> {
    /// `opening` is its first line.
    pub(super) fn directive(
        &mut self,
        mut directive: Directive,
        opening: Span,
        stream: &mut Stream,
        out: &mut Nodes,
    ) {
        let definition = Definition::named(&directive.name.text);
        let is_own = self.own_directives.contains(&directive.name.text.as_str());
        let is_built_in = directive.notation == Notation::Directive && !is_own;
        let meaning = definition.filter(|_| is_built_in).map(|it| it.meaning);
        let of_only = media::of_only(&directive.argument.text);
        let media = [
            of_only.filter(|_| meaning == Some(Meaning::Only)),
            media::take(&mut directive.attributes),
        ];
        let is_solution = is_named_as_solution(&directive)
            || secrets::of_attributes(&directive.attributes) == Some(Secret::Solution)
            || secrets::is_solution_title(&directive.argument.text);
        let first = out.len();
        self.directive_nodes(directive, meaning, opening, stream, out);
        for medium in media.into_iter().flatten() {
            // A tab joins a node that was there before.
            self.keep_to_medium(Some(medium), opening);
            out.iter().skip(first).for_each(|node| self.add_secret(medium, node));
        }
        for node in out.iter().skip(first) {
            if is_solution && node.secret == Some(Secret::SpeakerNotes) {
                self.add_secret(Secret::Solution, node);
            }
        }
    }

    fn directive_nodes(
        &mut self,
        mut directive: Directive,
        meaning: Option<Meaning>,
        opening: Span,
        stream: &mut Stream,
        out: &mut Nodes,
    ) {
        let is_own = self.own_directives.contains(&directive.name.text.as_str());
        let secret = secret_of(&directive, meaning);
        self.doubt_profile(&directive.attributes, opening);
        if let Some(body) = directive.verbatim.take() {
            let first = out.len();
            let span = opening.through(self.span(body.origins.range(0..body.text.len())));
            self.verbatim_directive(directive, meaning, body, span, stream, out);
            for node in out[first..].iter_mut().filter(|node| node.secret.is_none()) {
                node.secret = secret;
            }
            return;
        }
        // The scanner wrote the body as a quote. Each arm below reads it to its end.
        let Some((_, body)) =
            stream.next_if(|event, _| matches!(event, Event::Start(Tag::BlockQuote(_))))
        else {
            return;
        };
        let span = opening.through(self.span(stream.source_range(body)));
        let label = directive.attributes.id.as_ref();
        let figure = label
            .and_then(|id| TargetKind::of_label(&id.text))
            .filter(|kind| directive.notation == Notation::Div && kind.is_figure_or_table());
        let kind = match meaning {
            Some(Meaning::Widget) => self.widget(directive, span, stream, out),
            Some(Meaning::Question) => self.question(directive, span, stream),
            Some(Meaning::Part) => self.part(directive, span, stream),
            Some(Meaning::Include) => {
                self.body(stream);
                let nodes = self.include_directive(&directive);
                // Not as a group, so that the file's title and sections are the lesson's.
                return out.extend(
                    nodes.into_iter().map(|it| Node { secret: it.secret.or(secret), ..it }),
                );
            }
            Some(Meaning::IncludedCode) => {
                self.body(stream);
                let (kind, own_secret) = self.code_from_file(&directive);
                return out.push(Node { span, secret: secret.or(own_secret), kind });
            }
            // Anywhere else, `highlight` or `contents` may well hold text.
            Some(Meaning::Unshown) if self.dialect == Dialect::Myst => {
                self.body(stream);
                Kind::Blank
            }
            Some(Meaning::Mistake) => self.mistake(directive, stream),
            // Quarto's authors keep their macros in a hidden block, so it is still read.
            _ if secret == Some(Secret::Hidden) => Kind::Group(self.body(stream)),
            _ if label.is_some_and(|id| id.text == "refs") && self.has_bibliography() => {
                let list = Node::new(span, self.references(&directive.attributes, span));
                Kind::Group(self.body(stream).into_iter().chain([list]).collect())
            }
            Some(Meaning::Figure)
                if directive.argument.text.is_empty() || directive.name.text != "figure" =>
            {
                self.figure_of_blocks(TargetKind::Figure, directive, span, stream)
            }
            _ if meaning == Some(Meaning::ListTable)
                || directive.attributes.has_class("list-table") =>
            {
                self.list_table(directive, span, stream)
            }
            Some(Meaning::Figure) => {
                let target = self.numbered(TargetKind::Figure, directive.attributes.label(), span);
                self.picture(directive, Some(target), span, stream)
            }
            Some(Meaning::Image) => {
                let label = directive.attributes.label();
                let target = self.target_if_named(TargetKind::Figure, label, span);
                self.picture(directive, target, span, stream)
            }
            Some(Meaning::Table) => {
                let kind = TargetKind::Table;
                let target = Some(self.numbered(kind, directive.attributes.label(), span));
                let caption = self.phrase(&directive.argument);
                Kind::Figure(Arc::new(Figure { kind, target, body: self.body(stream), caption }))
            }
            _ if let Some(glued) = self.glued_block(&directive, span) => {
                self.pasted(glued, &directive, stream)
            }
            _ if let Some(kind) = figure => self.figure_of_blocks(kind, directive, span, stream),
            _ => match super::callouts::kind_of(&directive).filter(|_| !is_own) {
                Some(kind) => {
                    let tab = TabOpening::of(&directive);
                    let callout = self.callout(kind, directive, secret, span, stream);
                    return match tab {
                        Some(tab) => tab.add(callout, out),
                        None => out.push(callout),
                    };
                }
                None => {
                    let title = secrets::title_says(&directive.argument.text);
                    let secret = secret.or_else(|| {
                        (title == TitleSays::Solution).then(|| {
                            self.titled_as_solution(self.span(directive.argument.span.clone()))
                        })
                    });
                    let tabs = directive.attributes.has_class("panel-tabset");
                    let within = Within { tabs, prompt: None, ..self.within };
                    let layout = self.layout(&directive);
                    let kind = self.custom(directive, span, |builder| {
                        layout.apply(span, builder.inside(within, |builder| builder.nodes(stream)))
                    });
                    return out.push(Node { span, secret, kind });
                }
            },
        };
        out.push(Node { span, secret, kind });
    }

    fn picture(
        &mut self,
        directive: Directive,
        target: Option<TargetId>,
        span: Span,
        stream: &mut Stream,
    ) -> Kind {
        let Directive { argument, attributes, .. } = directive;
        let text = unwrapped(self.body(stream));
        let (body, caption) = if argument.text.is_empty() {
            (text, Nodes::new())
        } else {
            let image = self.image(argument, Alt::Caption, String::new(), &attributes);
            (vec![Node::new(span, image)], text)
        };
        Kind::Figure(Arc::new(Figure { kind: TargetKind::Figure, target, body, caption }))
    }

    pub(super) fn custom(
        &mut self,
        directive: Directive,
        span: Span,
        body: impl FnOnce(&mut Self) -> Nodes,
    ) -> Kind {
        let Directive { name, notation, argument, attributes, header, .. } = directive;
        let name_span = self.span(name.span);
        let name = match notation {
            Notation::Div => attributes.classes.first().cloned().unwrap_or_default(),
            _ => name.text,
        };
        // In Quarto, `::: name` is short for `::: {.name}`.
        let is_bare_class = self.dialect == Dialect::Quarto
            && notation == Notation::Directive
            && !header.contains('{')
            && Definition::named(&name).is_none();
        let is_container = (notation == Notation::Div || is_bare_class)
            && argument.text.is_empty()
            && is_only_for_style(&name);
        let is_layout = is_layout(&name) || is_container;
        let target = self.target_if_named(TargetKind::Place, attributes.label(), span);
        let title = if is_layout { Nodes::new() } else { self.phrase(&argument) };
        let options = attributes.options.into_iter().map(|(key, value)| (key.text, value.text));
        Kind::Custom(Box::new(Custom {
            name,
            name_span,
            is_layout,
            misplaced: None,
            target,
            classes: attributes.classes,
            argument: argument.text,
            title,
            options: options.collect(),
            body: body(self),
        }))
    }

    /// Has the author told, if solutions are withheld.
    pub(super) fn doubt_solution(&mut self, doubt: Problem) {
        let span = Span::new(doubt.span.file, 0..0);
        self.manuscript.stretches.push(SecretStretch {
            span,
            secret: Secret::Solution,
            doubt: Some(doubt),
        });
    }

    /// Has the author told, if text is withheld for a profile that is not understood.
    pub(super) fn doubt_profile(&mut self, attributes: &Attributes, place: Span) {
        if let Some(doubt) = profiles::doubt(attributes, place)
            && let Some(secret) = secrets::of_attributes(attributes)
        {
            let span = Span::new(place.file, 0..0);
            self.manuscript.stretches.push(SecretStretch { span, secret, doubt: Some(doubt) });
        }
    }

    /// The secret of a block that only its title marks, with a note for when it is withheld.
    pub(super) fn titled_as_solution(&mut self, span: Span) -> Secret {
        self.doubt_solution(secrets::title_note(span));
        Secret::Solution
    }
}

/// Whether a div's class can be taken for the author's own, and not for a slip that should be reported.
fn is_only_for_style(class: &str) -> bool {
    !class.starts_with("callout")
        && !class.starts_with("content-")
        && !secrets::words(class).any(|word| secrets::of_callout_name(word).is_some())
        && did_you_mean(class, taught_names().chain(["hidden", "notes", "answer"])).is_none()
}

/// What a directive's name and options say of who may read it.
fn secret_of(directive: &Directive, meaning: Option<Meaning>) -> Option<Secret> {
    let Directive { name, notation, argument, attributes, .. } = directive;
    let is_div_of = |class| *notation == Notation::Div && attributes.has_class(class);
    let marked = secrets::of_attributes(attributes);
    match meaning {
        _ if name.text.eq_ignore_ascii_case("hidden") || marked == Some(Secret::Hidden) => {
            Some(Secret::Hidden)
        }
        Some(Meaning::Only)
            if !secrets::is_web(&argument.text) && media::of_only(&argument.text).is_none() =>
        {
            Some(Secret::Hidden)
        }
        _ if is_div_of("notes")
            || *notation == Notation::Directive && name.text.eq_ignore_ascii_case("notes") =>
        {
            Some(Secret::SpeakerNotes)
        }
        _ if is_named_as_solution(directive) => Some(Secret::Solution),
        _ => marked,
    }
}

fn is_named_as_solution(Directive { name, attributes, .. }: &Directive) -> bool {
    let label = attributes.id.as_ref().and_then(|id| TargetKind::of_label(&id.text));
    secrets::names_solution(&name.text) || label == Some(TargetKind::Callout("solution"))
}
