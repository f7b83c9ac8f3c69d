//! Tabs, columns, cards and rubrics.

use std::sync::Arc;

use super::Builder;
use super::extensions::{arranged, join};
use crate::lesson::{Arrangement, Citation, Destination, Kind, Node, Nodes, Word};
use crate::parse::attributes::Attributes;
use crate::parse::scan::{Directive, Notation};
use crate::parse::secrets;
use crate::problem::Problem;
use crate::source::Span;

const MOST_COLUMNS: usize = 6;

/// What a tab's opening says, besides its title.
#[derive(Clone, Copy)]
pub(super) struct TabOpening {
    starts_group: bool,
    starts_open: bool,
}

impl TabOpening {
    pub(super) fn of(directive: &Directive) -> Option<Self> {
        let Directive { name, notation, attributes, header, .. } = directive;
        let is_material = *notation == Notation::Callout && header.starts_with("===");
        let is_tab = is_material
            || matches!(&*name.text, "tab" | "tab-item" | "tabbed" | "group-tab")
                && (*notation == Notation::Directive || header.starts_with('/'));
        // Material writes `===!` and `===+`.
        let marked = |mark| *notation == Notation::Callout && header.contains(mark);
        let has = |key| attributes.option(key).is_some();
        is_tab.then(|| Self {
            starts_group: marked('!') || has("new-set") || has("new-group"),
            starts_open: marked('+') || has("selected"),
        })
    }

    /// Adds a tab that has been read as a callout, which has settled whether it is private.
    pub(super) fn add(self, node: Node, out: &mut Nodes) {
        let Node { span, secret, kind: Kind::Callout(callout) } = node else {
            return out.push(node);
        };
        let mut callout = Arc::unwrap_or_clone(callout);
        let mut inside = vec![arranged(Arrangement::TabTitle, span, callout.title)];
        inside.extend(callout.target.map(|target| Node::new(span, Kind::Anchor(target))));
        inside.append(&mut callout.body);
        if self.starts_group {
            out.push(Node::new(span, Kind::Blank));
        }
        let kind = Kind::Arranged(Arrangement::Tab { starts_open: self.starts_open }, inside);
        join(Arrangement::Tabs, Node { span, secret, kind }, out);
    }
}

/// How a directive sets out its body.
pub(super) enum Layout {
    Plain,
    /// Each heading starts a tab.
    Tabs,
    /// This many, or else one for each block.
    Columns(Option<usize>),
    Rows(usize),
    Rubric(Nodes),
}

impl Layout {
    pub(super) fn apply(self, span: Span, mut body: Nodes) -> Nodes {
        let is_shown = |node: &&Node| !node.is_blank() && !matches!(node.kind, Kind::Anchor(_));
        let blocks = body.iter().filter(is_shown).count();
        let columns = match self {
            Self::Plain => return body,
            Self::Tabs => return tabs_at_headings(body),
            Self::Rubric(title) => {
                body.insert(0, arranged(Arrangement::Rubric, span, title));
                return body;
            }
            Self::Columns(count) => count.unwrap_or(blocks),
            Self::Rows(count) => blocks.div_ceil(count.max(1)),
        };
        match columns.min(MOST_COLUMNS) {
            0 | 1 => body,
            count => vec![arranged(Arrangement::Columns(count as u8), span, body)],
        }
    }
}

impl Builder<'_> {
    /// A card's title, as a link to where the card leads.
    pub(super) fn linked_title(&self, title: Nodes, attributes: &Attributes) -> Nodes {
        let Some(link) = attributes.option("link").or_else(|| attributes.option("url")) else {
            return title;
        };
        let Word { text, span } = link.to_word();
        let to = match attributes.option("link-type").map(|kind| kind.text.as_str()) {
            Some("doc") => Destination::Document(text),
            Some("ref" | "any") => Destination::Label(text, Citation::Title),
            _ => Destination::Address(text),
        };
        vec![self.link_to(to, span, title)]
    }

    pub(super) fn layout(&mut self, directive: &Directive) -> Layout {
        let Directive { name, argument, attributes, .. } = directive;
        let option = |key| attributes.option(key).map(|value| value.text.as_str());
        let number = |key| option(key).and_then(|value| value.parse().ok());
        match &*name.text {
            _ if attributes.has_class("panel-tabset") => Layout::Tabs,
            "rubric" | "centered" => {
                if secrets::is_solution_title(&argument.text) {
                    let message =
                        "a rubric starts no section, so the text under this one is published";
                    let hint = "put the solution between `:::{solution}` and `:::`";
                    let span = self.span(argument.span.clone());
                    self.doubt_solution(Problem::warning("solution", span, message, hint));
                }
                Layout::Rubric(self.phrase(argument))
            }
            // Its numbers are for ever wider screens.
            "grid" | "card-carousel" => {
                let widest = argument.text.split_whitespace().next_back();
                Layout::Columns(widest.and_then(|count| count.parse().ok()))
            }
            // `AB|CD` draws its rows.
            "subfigure" => {
                let first_row = argument.text.split('|').next().unwrap_or_default();
                Layout::Columns(first_row.parse().ok().or(Some(first_row.len())))
            }
            _ if let Some(count) = number("layout-ncol") => Layout::Columns(Some(count)),
            _ if let Some(count) = number("layout-nrow") => Layout::Rows(count),
            // `[[40, -20, 40], [100]]`, in which a negative width is a gap.
            _ if let Some(widths) = option("layout") => {
                let first_row = widths.split(']').next().unwrap_or_default().split(',');
                Layout::Columns(Some(first_row.filter(|width| !width.contains('-')).count()))
            }
            "" if attributes.has_class("columns") => Layout::Columns(None),
            _ => Layout::Plain,
        }
    }
}

/// Quarto's tabs, each of which starts at a heading of the first one's level.
fn tabs_at_headings(body: Nodes) -> Nodes {
    let mut before = Nodes::new();
    let mut tabs: Vec<Nodes> = Vec::new();
    let mut tab_level = None;
    for node in body {
        if let Kind::Heading(heading) = &node.kind
            && heading.level <= *tab_level.get_or_insert(heading.level)
        {
            tabs.push(Nodes::new());
        }
        tabs.last_mut().unwrap_or(&mut before).push(node);
    }
    before.extend(tabs.first().map(|tab| Node::new(tab[0].span, Kind::Blank)));
    for tab in tabs {
        let tab = arranged(Arrangement::Tab { starts_open: false }, tab[0].span, tab);
        join(Arrangement::Tabs, tab, &mut before);
    }
    before
}
