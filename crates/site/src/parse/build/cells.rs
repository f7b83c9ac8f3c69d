//! Cells of code that another tool runs, with any outputs that a notebook has stored.

use std::sync::Arc;

use super::Builder;
use super::verbatim::code;
use crate::lesson::{
    Callout, Excerpt, Figure, Fold, Kind, Node, Nodes, Secret, SecretStretch, TargetKind, Tone,
    Word,
};
use crate::parse::cell_options::{self, CellOptions};
use crate::parse::graders;
use crate::parse::notebook::{Output, StoredCell};
use crate::parse::scan::Directive;
use crate::problem::Problem;
use crate::source::Span;

/// What a lesson's cells have in common.
#[derive(Default)]
pub(super) struct Cells {
    /// The settings of the lesson, its folders and its project, once a cell has needed them.
    defaults: Option<String>,
    /// Each cell of a markdown file so far.
    pub typed: Vec<Span>,
}

impl Builder<'_> {
    pub(super) fn cell(
        &mut self,
        directive: &Directive,
        language: &str,
        body: &Excerpt,
        span: Span,
        out: &mut Nodes,
    ) {
        let is_own_file = span.file == Default::default();
        let stored = is_own_file.then(|| self.stored.cells.remove(&span.range().start)).flatten();
        let mut typed = Excerpt::default();
        let (body, language) = match &stored {
            Some(StoredCell { code, language, .. }) => {
                typed.copy(self.manuscript.sources.text(span.file), code.clone());
                (&typed, language.as_str())
            }
            None => (body, language),
        };
        let options = CellOptions::read(directive, body, self.cell_defaults());
        let flags = &options.flags;
        if stored.is_none() {
            self.cells.typed.push(span);
        }
        self.manuscript.has_removed_cells |=
            flags.removes_cell() || flags.removes_input() || flags.removes_output();
        if flags.removes_cell() || flags.removes_input() {
            self.intake.note_dropped(span);
        }
        let source = body.part(options.code_start..body.text.len());
        let is_solution = flags.is_solution() || graders::has_solution(&source.text, true);
        if flags.removes_cell() {
            // What it has glued may still be shown.
            let stretch = SecretStretch { span, secret: Secret::Solution, doubt: None };
            self.manuscript.stretches.extend(is_solution.then_some(stretch));
            return;
        }
        if stored.is_none() && !flags.is_off("eval") && !flags.removes_output() {
            let hint = if flags.removes_input() {
                "its code is hidden, so nothing is shown; paste in its output"
            } else {
                "it is shown as code; paste in its output, or make it a plain code block"
            };
            let place = directive.name.span.clone();
            self.report(Problem::warning("cell", place, "carom does not run code cells", hint));
        }

        // What a stored output hides must not take the rest of the cell with it.
        let start = Span::new(span.file, span.range().start..span.range().start);
        let source = Excerpt { text: graders::for_students(&source.text), ..source };
        let shown = code(language, &source, start).filter(|_| !flags.removes_input());
        let mut input = Nodes::from_iter(shown);
        let outputs = stored.map(|it| it.outputs).filter(|_| !flags.removes_output());
        let outputs = outputs.unwrap_or_default();
        let has_picture = outputs.iter().any(|it| matches!(it, Output::Picture { .. }));
        let outputs = self.outputs(outputs, &options, start);
        let label = options.text(&["label"]).or_else(|| directive.attributes.label());
        let (anchor, mut outputs) = self.captioned(outputs, has_picture, label, &options, span);

        if flags.folds_output() {
            outputs = folded("cell_output", Nodes::new(), Fold::Closed, outputs, start);
        }
        if flags.folds_cell() {
            input.append(&mut outputs);
        }
        if flags.folds_input() {
            let title = self.phrase(&options.text(&["code-summary"]).unwrap_or_default());
            let fold = if flags.starts_open() { Fold::Open } else { Fold::Closed };
            input = folded("cell_code", title, fold, input, start);
        }
        let nodes = anchor.into_iter().chain(input).chain(outputs).collect();
        let secret = is_solution.then_some(Secret::Solution);
        out.push(Node { span, secret, kind: Kind::Group(nodes) });
    }

    /// The nearest come first, since the first of two counts.
    fn cell_defaults(&mut self) -> &str {
        const NAMES: [&str; 4] = ["_metadata.yml", "_metadata.yaml", "_quarto.yml", "_quarto.yaml"];
        self.cells.defaults.get_or_insert_with(|| {
            let mut settings = cell_options::defaults_in(&self.manuscript.front.meta);
            let file = &self.manuscript.file;
            for folder in file.rmatch_indices('/').map(|(at, _)| &file[..=at]).chain([""]) {
                let texts = NAMES.map(|name| self.files.settings(&format!("{folder}{name}")));
                settings
                    .extend(texts.iter().flatten().map(|it| cell_options::defaults_in_yaml(it)));
            }
            settings.extend(self.project.cell_defaults.iter().map(|it| format!(" {it}")));
            settings
        })
    }

    /// Makes the outputs a figure if they are one. Otherwise a label names the cell itself.
    fn captioned(
        &mut self,
        outputs: Nodes,
        has_picture: bool,
        label: Option<Word>,
        options: &CellOptions,
        span: Span,
    ) -> (Option<Node>, Nodes) {
        let labelled = label.as_ref().and_then(|label| TargetKind::of_label(&label.text));
        let labelled = labelled.filter(|kind| kind.is_figure_or_table());
        let caption = options.text(&["fig-cap", "tbl-cap", "caption"]);
        if outputs.is_empty() || labelled.is_none() && caption.is_none() {
            // The text may refer to a figure that was never drawn.
            let anchor = label.map(|label| match labelled {
                Some(kind) => Node::new(span, Kind::Anchor(self.numbered(kind, Some(label), span))),
                None => self.anchor(label).0,
            });
            return (anchor, outputs);
        }
        let is_table = !has_picture && options.text(&["tbl-cap"]).is_some();
        let kind =
            labelled.unwrap_or(if is_table { TargetKind::Table } else { TargetKind::Figure });
        let target = self.numbered_if_named(kind, label, span);
        let caption = self.phrase(&caption.unwrap_or_default());
        let figure = Figure { kind, target, body: outputs, caption };
        (None, vec![Node::new(span, Kind::Figure(Arc::new(figure)))])
    }
}

fn folded(name: &'static str, title: Nodes, fold: Fold, body: Nodes, span: Span) -> Nodes {
    if body.is_empty() {
        return body;
    }
    let callout = Callout { tone: Tone::Aside, name, target: None, title, body, fold };
    vec![Node::new(span, Kind::Callout(Arc::new(callout)))]
}
