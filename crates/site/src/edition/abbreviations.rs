//! Abbreviations, which explain themselves wherever the lesson has them as a word.

use std::collections::HashMap;

use super::withhold::Withheld;
use crate::html::escaped;
use crate::lesson::{Abbreviation, Kind, Node, Nodes};

/// Those that were defined in private text explain nothing.
pub(super) fn explain(body: &mut Nodes, defined: &[Abbreviation], withheld: &Withheld) {
    let published = defined.iter().filter(|it| !withheld.holds(it.span));
    let meanings: HashMap<_, _> = published.map(|it| (&*it.short, &*it.long)).collect();
    if !meanings.is_empty() {
        in_list(body, &meanings);
    }
}

fn in_list(nodes: &mut Nodes, meanings: &HashMap<&str, &str>) {
    for mut node in std::mem::take(nodes) {
        let Kind::Text(text) = &node.kind else {
            node.for_each_list_mut(|children| in_list(children, meanings));
            nodes.push(node);
            continue;
        };
        let mut add = |kind| nodes.push(Node { kind, span: node.span, secret: node.secret });
        let mut copied = 0;
        for word in text.split(|c: char| !c.is_alphanumeric()) {
            let Some(meaning) = meanings.get(word) else { continue };
            let start = word.as_ptr().addr() - text.as_ptr().addr();
            add(Kind::Text(text[copied..start].into()));
            add(Kind::Html(format!("<abbr title=\"{}\">{word}</abbr>", escaped(meaning)).into()));
            copied = start + word.len();
        }
        let mut rest = text.clone();
        rest.keep(copied..text.len());
        add(Kind::Text(rest));
    }
}
