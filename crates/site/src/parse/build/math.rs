//! Formulas: their macros, and the numbers and labels of their rows.

use std::sync::Arc;

use carom_tex::{Name, Numbering, Style};

use super::Builder;
use crate::lesson::{
    Citation, Count, Destination, Excerpt, Kind, Math, Node, Nodes, Number, Reference, TargetId,
    TargetKind, Word,
};
use crate::problem::Problem;
use crate::source::Span;

const VALUE_ROLE: &str = "{value}`";

impl Builder<'_> {
    /// `label` is one that was given outside the TeX.
    pub(super) fn math(
        &mut self,
        tex: Excerpt,
        style: Style,
        label: Option<Word>,
        span: Span,
        out: &mut Nodes,
    ) {
        let formula = self.macros.read(&tex.text, style);
        if formula.is_blank() {
            return;
        }
        if let Some(start) = formula.source().find(VALUE_ROLE).and(tex.text.find(VALUE_ROLE)) {
            let place = tex.origins.range(start..start + VALUE_ROLE.len());
            let message = "`{value}` does not work in a formula";
            self.report(Problem::warning("value", place, message, r"write `\val{NAME}`"));
        }
        let word = |name: &Name| Word {
            text: name.text.clone(),
            span: tex.origins.range(name.span.clone()),
        };
        let references = formula.references().iter().map(word).map(|name| Reference {
            to: Destination::Label(name.text, Citation::Number),
            span: self.span(name.span),
        });
        let references = references.collect();
        let values = formula.values().iter().map(word).map(|it| self.value(it)).collect();

        let named_outside = label.is_some() || !self.waiting_names.is_empty();
        let first_numbered =
            formula.rows().iter().position(|row| row.numbering != Numbering::Unnumbered);
        let named_row =
            first_numbered.or(formula.rows().len().checked_sub(1)).filter(|_| named_outside);
        let rows = formula.rows().iter().enumerate().map(|(index, row)| {
            let is_named_row = named_row == Some(index);
            let outer_label = label.clone().filter(|_| is_named_row);
            let mut labels: Vec<_> =
                outer_label.into_iter().chain(row.labels.iter().map(word)).collect();
            labels.dedup_by(|a, b| a.text == b.text);
            let numbering = match &row.numbering {
                Numbering::Unnumbered if is_named_row => &Numbering::Optional,
                Numbering::Optional if !is_named_row && labels.is_empty() => &Numbering::Unnumbered,
                numbering => numbering,
            };
            (*numbering != Numbering::Unnumbered || !labels.is_empty())
                .then(|| self.row(numbering, labels, span, out))
        });
        let rows = rows.collect();
        let origins = tex.origins.shifted(self.within.offset);
        let math = Math { formula, style, origins, rows, references, values };
        out.push(Node::new(span, Kind::Math(Arc::new(math))));
    }

    /// A row has one id, so any further labels are anchors.
    fn row(
        &mut self,
        numbering: &Numbering,
        labels: Vec<Word>,
        span: Span,
        out: &mut Nodes,
    ) -> TargetId {
        let target = self.target(TargetKind::Equation, span);
        let manuscript = &mut self.manuscript;
        match numbering {
            Numbering::Unnumbered => {}
            Numbering::Tag(tag) => {
                manuscript.targets.all[target].number = Some(Number::Tag(tag.clone()))
            }
            Numbering::Sub(index) => manuscript.counts.push((target, Count::InGroup(*index))),
            Numbering::Group => manuscript.counts.push((target, Count::Group)),
            _ => manuscript.counts.push((target, Count::Next)),
        }
        let mut labels = labels.into_iter();
        self.label(target, labels.next());
        for label in labels {
            let (anchor, name) = self.anchor(label);
            self.manuscript.targets.all[name].same_as = Some(target);
            out.push(anchor);
        }
        target
    }
}
