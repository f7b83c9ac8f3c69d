//! Pandoc's examples, which are numbered through a lesson: `(@good) An example.`, and `@good` for its number.

use std::collections::{BTreeMap, HashMap};

use super::Builder;
use crate::dialect::Dialect;
use crate::lesson::{Kind, Node, Styling, Word, walk_mut};
use crate::parse::scan::{Extension, Find, Found, example_label};
use crate::problem::Problem;
use crate::source::Span;

#[derive(Default)]
pub(super) struct Examples {
    count: u16,
    /// Each label that has been scanned, with its number once its item is reached.
    numbers: HashMap<String, Option<u16>>,
    /// The labels that were mentioned above their items, by the place of the mention.
    early: BTreeMap<Span, String>,
}

impl Examples {
    pub(super) fn declare(&mut self, finds: &[Find]) {
        for find in finds {
            if let Found::Extension(extension) = &find.found
                && let Extension::Item { letter, .. } = &**extension
                && let Some(label) = example_label(&letter.text)
            {
                self.numbers.entry(label.to_owned()).or_default();
            }
        }
    }

    /// The number of the item with this marker. A label that is used again repeats its number.
    pub(super) fn number(&mut self, marker: &str) -> u16 {
        let label = example_label(marker);
        if let Some(number) = label.and_then(|label| *self.numbers.get(label)?) {
            return number;
        }
        self.count = self.count.saturating_add(1);
        self.numbers.extend(label.map(|label| (label.to_owned(), Some(self.count))));
        self.count
    }

    pub(super) fn fill_in(&self, body: &mut [Node]) {
        if self.early.is_empty() {
            return;
        }
        walk_mut(body, &mut |node| {
            if matches!(node.kind, Kind::Text(_))
                && let Some(number) = self.early.get(&node.span).and_then(|it| self.numbers[it])
            {
                node.kind = Kind::Text(number.to_string().into());
            }
        });
    }
}

impl Builder<'_> {
    pub(super) fn example_number(&mut self, label: &Word) -> Option<Node> {
        let span = self.span(label.span.clone());
        let text = match self.examples.numbers.get(&label.text)? {
            Some(number) => number.to_string(),
            None => {
                self.examples.early.insert(span, label.text.clone());
                format!("@{}", label.text)
            }
        };
        let inside = vec![Node::new(span, Kind::Text(text.into()))];
        Some(Node::new(span, Kind::Styled(Styling::Plain, inside)))
    }

    pub(super) fn report_unread_example(&mut self, label: &Word) {
        let message =
            format!("`@{}` looks like a numbered example, and is shown as typed", label.text);
        let hint = match self.dialect {
            Dialect::Quarto => "start the example after a blank line",
            _ => "these are read in Quarto's dialect: put `dialect: quarto` in the front matter",
        };
        self.report(Problem::note("citation", label.span.clone(), message, hint));
    }
}
