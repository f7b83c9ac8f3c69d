//! Formulas: their macros, and the numbers and labels of their rows.

use carom_tex::{Name, Numbering, Style};

use super::Builder;
use crate::lesson::{Citation, Destination, Excerpt, Math, Number, Part, Prose, Word};

impl Builder<'_> {
    /// `label` is one that was given outside the TeX.
    pub(super) fn math(&mut self, tex: Excerpt, style: Style, label: Option<Word>) -> String {
        let formula = self.macros.read(&tex.text, style);
        if formula.is_blank() {
            return String::new();
        }
        let word = |name: &Name| Word {
            text: name.text.clone(),
            span: tex.origins.span(name.span.clone()),
        };

        let first_link = self.lesson.links.len();
        for name in formula.references().iter().map(word) {
            self.link(Destination::Label(name.text, Citation::Number), name.span);
        }
        let links = first_link..self.lesson.links.len();

        let named_outside = label.is_some() || !self.waiting_names.is_empty();
        let first_numbered =
            formula.rows().iter().position(|row| row.numbering != Numbering::Unnumbered);
        let named_row =
            first_numbered.or(formula.rows().len().checked_sub(1)).filter(|_| named_outside);
        let (mut html, mut rows, mut group) = (String::new(), Vec::new(), 0);
        for (index, row) in formula.rows().iter().enumerate() {
            let is_named_row = named_row == Some(index);
            let mut labels = label
                .clone()
                .filter(|_| is_named_row)
                .into_iter()
                .chain(row.labels.iter().map(word))
                .collect::<Vec<_>>();
            labels.dedup_by(|a, b| a.text == b.text);
            let number = match &row.numbering {
                Numbering::Tag(tag) => Some(Number::Tag(tag.clone())),
                Numbering::Sub(index) => {
                    Some(Number::Counted(format!("{group}{}", letters(*index))))
                }
                Numbering::Unnumbered if !is_named_row => None,
                Numbering::Optional if !is_named_row && labels.is_empty() => None,
                numbering => {
                    let count = self.count("equation");
                    if *numbering == Numbering::Group {
                        group = count;
                    }
                    Some(Number::Counted(count.to_string()))
                }
            };
            rows.push(
                (number.is_some() || !labels.is_empty())
                    .then(|| self.row(number, labels, &mut html)),
            );
        }

        let targets: Vec<_> = rows.iter().flatten().copied().collect();
        let hole =
            self.part(Part::Math(Math { formula, style, origins: tex.origins, rows, links }));
        for target in targets {
            self.lesson.targets.all[target].preview = Prose(hole.clone());
        }
        html + &hole
    }

    /// A row has one id, so any further labels are anchors, written to `html`.
    fn row(&mut self, number: Option<Number>, labels: Vec<Word>, html: &mut String) -> usize {
        let target = self.target("equation");
        let fallback = match &number {
            Some(Number::Counted(count)) => format!("equation-{count}"),
            _ => "equation".to_owned(),
        };
        self.lesson.targets.all[target].number = number;
        let mut labels = labels.into_iter();
        self.name(target, labels.next(), &fallback);
        for label in labels {
            let (anchor, name) = self.anchor(label);
            self.lesson.targets.all[name].same_as = Some(target);
            html.push_str(&anchor);
        }
        target
    }
}

/// `a` to `z`, then `aa`.
fn letters(index: usize) -> String {
    let letter = char::from(b'a' + (index % 26) as u8);
    if index < 26 { letter.to_string() } else { format!("{}{letter}", letters(index / 26 - 1)) }
}
