//! Citations, as links to the works that the edition then lists.

use std::collections::HashMap;
use std::sync::Arc;

use carom_tex::Style;

use super::Builder;
use crate::bibliography::{Libraries, Library, Piece, Shelf, Work};
use crate::data_files::Refusal;
use crate::dialect::Dialect;
use crate::lesson::{
    Citation, CitedWork, Destination, Excerpt, Kind, Link, Math, Node, Nodes, Reference, Styling,
    Target, TargetKind, Word,
};
use crate::parse::attributes::Attributes;
use crate::parse::comments;
use crate::parse::scan::{Cite, CiteItem, Manner, may_be_label};
use crate::problem::{Problem, did_you_mean};
use crate::source::Span;
use crate::url;

const CODE: &str = "citation";
/// Past this many unknown keys in a lesson, one is not told its nearest.
const MOST_GUESSES: usize = 100;

pub(super) struct Citations<'a> {
    shelf: &'a Shelf,
    /// The lesson's own and then the course's, once one has been needed.
    libraries: Option<Arc<Libraries>>,
    /// The place among the manuscript's works of each, by its key.
    cited: HashMap<String, usize>,
    has_cited_all: bool,
    guesses: usize,
}

impl<'a> Citations<'a> {
    pub(super) fn new(shelf: &'a Shelf) -> Self {
        Self { shelf, libraries: None, cited: HashMap::new(), has_cited_all: false, guesses: 0 }
    }
}

impl Builder<'_> {
    pub(super) fn has_bibliography(&self) -> bool {
        !self.citations.shelf.of_course.is_empty() || !self.manuscript.front.bibliography.is_empty()
    }

    fn libraries(&mut self) -> Arc<Libraries> {
        if let Some(libraries) = &self.citations.libraries {
            return libraries.clone();
        }
        let names = self.manuscript.front.bibliography.clone();
        let mut libraries: Libraries = names.iter().filter_map(|it| self.own_library(it)).collect();
        libraries.extend(self.citations.shelf.of_course.iter().cloned());
        self.citations.libraries.insert(Arc::new(libraries)).clone()
    }

    fn own_library(&mut self, name: &Word) -> Option<Arc<Library>> {
        let opened = self.files.open(&name.text);
        // Some tools look from the project's folder, and not the lesson's.
        match opened.or_else(|refusal| self.files.open(&format!("/{}", name.text)).or(Err(refusal)))
        {
            Ok((path, bytes)) => {
                let library = self.citations.shelf.library(&path, &bytes);
                self.manuscript.diagnostics.extend_from_slice(&library.diagnostics);
                return Some(library);
            }
            Err(Refusal::Held) => {}
            Err(Refusal::Error { message, hint } | Refusal::Missing { message, hint }) => {
                let problem = Problem::warning(CODE, name.span.clone(), message, hint);
                self.manuscript.problems.push(problem);
            }
        }
        None
    }

    /// `typed` is all of the citation, as it is in the source.
    pub(super) fn cite(&mut self, cite: Cite, typed: &str, span: Span) -> Node {
        let libraries = self.libraries();
        let text = |text: &str| Node::new(span, Kind::Text(text.into()));
        let mut nodes = Nodes::new();
        let (stars, items): (Vec<_>, Vec<_>) = cite.items.iter().partition(|it| it.key.text == "*");
        for item in &items {
            if !nodes.is_empty() && cite.manner != Manner::Silent {
                nodes.push(text(if cite.manner == Manner::Labels { ", " } else { "; " }));
            }
            if cite.manner != Manner::Silent
                && let Some(number) = self.example_number(&item.key)
            {
                self.with_notes(item, number, span, &mut nodes);
                continue;
            }
            match libraries.iter().find_map(|library| library.get(&item.key.text)) {
                Some(work) => self.cite_item(work, item, cite.manner, span, &mut nodes),
                None if item.is_label => {
                    let citation =
                        if item.omits_author { Citation::Number } else { Citation::Named };
                    // A capital asks Quarto for "Figure" in place of "figure".
                    let label = item.key.text[..1].to_lowercase() + &item.key.text[1..];
                    let to = Destination::Label(label, citation);
                    let link = self.link_to(to, item.key.span.clone(), Nodes::new());
                    self.with_notes(item, link, span, &mut nodes);
                }
                // MyST cites a DOI as it is.
                None if item.key.text.starts_with("10.") && item.key.text.contains('/') => {
                    let address = format!("https://doi.org/{}", item.key.text);
                    nodes.push(link(address, &format!("doi:{}", item.key.text), span));
                }
                None if cite.is_bare
                    && item.after.text.is_empty()
                    && may_be_label(&item.key.text, self.dialect)
                    && self.nearest_key(&item.key.text, &libraries).is_none() =>
                {
                    let to = Destination::Label(item.key.text.clone(), Citation::Mention);
                    return self.link_to(to, item.key.span.clone(), Nodes::new());
                }
                None if item.may_be_example => {
                    self.report_unread_example(&item.key);
                    return text(typed);
                }
                None => {
                    self.report_unknown_key(&item.key, cite.is_bare, &libraries);
                    if cite.is_bare {
                        return text(&comments::removed_from_text(typed));
                    }
                    nodes.push(Node::new(
                        span,
                        Kind::Styled(Styling::Missing, vec![text(&item.key.text)]),
                    ));
                }
            }
        }
        if cite.manner == Manner::Bracketed && !items.is_empty() {
            nodes.insert(0, text("("));
            nodes.push(text(")"));
        }
        nodes.extend((!stars.is_empty()).then(|| self.cite_all(span)));
        Node::new(span, Kind::Styled(Styling::Plain, nodes))
    }

    /// Adds what an item names, between the words that go before and after it.
    fn with_notes(&mut self, item: &CiteItem, named: Node, span: Span, out: &mut Nodes) {
        let text = |text: &str| Node::new(span, Kind::Text(text.into()));
        if !item.before.text.is_empty() {
            out.extend(self.phrase(&item.before));
            out.push(text(" "));
        }
        out.push(named);
        if !item.after.text.is_empty() {
            out.push(text(", "));
            out.extend(self.phrase(&item.after));
        }
    }

    fn cite_item(
        &mut self,
        work: &Work,
        item: &CiteItem,
        manner: Manner,
        span: Span,
        out: &mut Nodes,
    ) {
        let text = |text: &str| Node::new(span, Kind::Text(text.into()));
        let Work { authors, year, .. } = work;
        let is_open = manner == Manner::InText && !year.is_empty() && !item.after.text.is_empty();
        let words = match manner {
            Manner::Silent => return out.push(self.silent_citation(work, span)),
            _ if year.is_empty() => authors.clone(),
            Manner::Author => authors.clone(),
            _ if item.omits_author || manner == Manner::Year => year.clone(),
            Manner::InText if is_open => format!("{authors} ({year}"),
            Manner::InText => format!("{authors} ({year})"),
            _ => format!("{authors} {year}"),
        };
        let address = self.address_of_work(work, span);
        self.with_notes(item, link(address, &words, span), span, out);
        out.extend(is_open.then(|| text(")")));
    }

    fn silent_citation(&mut self, work: &Work, span: Span) -> Node {
        let at = self.cited_work(work, span);
        Node::new(span, Kind::HtmlId(self.manuscript.works[at].target))
    }

    /// Each place is marked, since only some may be published.
    fn cite_all(&mut self, span: Span) -> Node {
        if !std::mem::replace(&mut self.citations.has_cited_all, true) {
            for work in self.libraries().iter().flat_map(|library| &library.works) {
                self.cited_work(work, span);
            }
        }
        Node::new(span, Kind::AllWorks)
    }

    /// The place of the list of references. With `:all:`, it has the works that are not cited too.
    pub(super) fn references(&mut self, attributes: &Attributes, span: Span) -> Kind {
        let mut nodes = vec![Node::new(span, Kind::References { has_heading: false })];
        if attributes.option("all").is_some() {
            nodes.push(self.cite_all(span));
        }
        Kind::Group(nodes)
    }

    /// The works that Pandoc's `nocite` setting lists.
    pub(super) fn uncited_works(&mut self) -> Nodes {
        let Some(keys) = self.manuscript.front.nocite.clone() else { return Nodes::new() };
        let key = |text| CiteItem {
            key: Word { text: String::from(text), span: keys.span.clone() },
            ..CiteItem::default()
        };
        let names = keys.text.split([',', ';', '@', '[', ']', ' ', '\n']);
        let items = names.filter(|name| !name.is_empty()).map(key).collect();
        let cite = Cite { manner: Manner::Silent, items, is_bare: false };
        let Kind::Styled(_, mut nodes) = self.cite(cite, "", keys.span.into()).kind else {
            return Nodes::new();
        };
        nodes.retain(Node::is_blank);
        nodes
    }

    /// A hint that names it.
    fn nearest_key(&mut self, key: &str, libraries: &Libraries) -> Option<String> {
        self.citations.guesses += 1;
        let start = |key: &str| key.chars().next().map(|c| c.to_ascii_lowercase());
        let keys = libraries.iter().flat_map(|it| &it.works).map(|work| work.key.as_str());
        // Only so many are compared, so those that start alike go first.
        let alike = keys.clone().filter(|it| start(it) == start(key));
        (self.citations.guesses < MOST_GUESSES).then(|| did_you_mean(key, alike.chain(keys)))?
    }

    fn report_unknown_key(&mut self, key: &Word, is_bare: bool, libraries: &Libraries) {
        let nearest = self.nearest_key(&key.text, libraries);
        let (report, advice): (fn(_, _, _, _) -> _, _) = match self.dialect {
            _ if libraries.is_empty() => {
                (Problem::warning, r#"name its file in `course.toml`: `bibliography = "refs.bib"`"#)
            }
            _ if !is_bare || nearest.is_some() => (Problem::warning, "add it to the bibliography"),
            Dialect::Quarto => (Problem::warning, r"add it to the bibliography, or write `\@`"),
            _ => (Problem::note, r"it is shown as text; if that is meant, write `\@`"),
        };
        let message = format!("no work has the key `{}`", key.text);
        self.report(report(CODE, key.span.clone(), message, nearest.unwrap_or(advice.to_owned())));
    }

    fn address_of_work(&mut self, work: &Work, span: Span) -> String {
        let at = self.cited_work(work, span);
        self.manuscript.works[at].address.clone()
    }

    /// A work's place among those of the manuscript, which it joins when it is first cited.
    fn cited_work(&mut self, work: &Work, span: Span) -> usize {
        if let Some(at) = self.citations.cited.get(&work.key) {
            return *at;
        }
        let entry = vec![Node::new(span, Kind::Paragraph(self.entry(work, span)))];
        let targets = &mut self.manuscript.targets;
        let mut id = crate::lesson::label_id(&format!("ref-{}", work.key));
        while targets.by_id.contains_key(&id) {
            id.push('-');
        }
        let (target, address) = (targets.all.len(), url::fragment(&id));
        targets.by_id.insert(id.clone(), target);
        targets.all.push(Target { id, ..Target::new(TargetKind::Work, span) });
        let works = &mut self.manuscript.works;
        works.push(CitedWork { target, address, order: work.order.clone(), entry });
        self.citations.cited.insert(work.key.clone(), works.len() - 1);
        works.len() - 1
    }

    fn entry(&mut self, work: &Work, span: Span) -> Nodes {
        let lead = match (work.names.as_str(), work.year.as_str()) {
            ("", "") => String::new(),
            ("", year) => format!("({year}). "),
            (names, "") => format!("{}. ", names.trim_end_matches('.')),
            (names, year) => format!("{names} ({year}). "),
        };
        let lead = Node::new(span, Kind::Text(lead.into()));
        std::iter::once(lead).chain(work.details.iter().map(|it| self.piece(it, span))).collect()
    }

    fn piece(&mut self, piece: &Piece, span: Span) -> Node {
        let kind = match piece {
            Piece::Text(text) => Kind::Text(text.as_str().into()),
            Piece::Address(address) => return link(address.clone(), address, span),
            Piece::Title(pieces) => {
                let inside = pieces.iter().map(|piece| self.piece(piece, span));
                Kind::Styled(Styling::Emphasis, inside.collect())
            }
            Piece::Math(tex) => self.math_in_title(tex, span),
        };
        Node::new(span, kind)
    }

    /// A formula that cannot be set is shown as it was typed: the lesson is not at fault.
    fn math_in_title(&mut self, tex: &str, span: Span) -> Kind {
        let formula = self.macros.clone().read(tex, Style::Inline);
        let is_simple = formula.references().is_empty() && formula.values().is_empty();
        let marks: Vec<_> = formula.rows().iter().map(|_| None).collect();
        if !is_simple || formula.typeset(&marks, &[], &mut String::new()).is_err() {
            return Kind::Text(tex.into());
        }
        Kind::Math(Arc::new(Math {
            rows: formula.rows().iter().map(|_| None).collect(),
            formula,
            style: Style::Inline,
            origins: Excerpt::of(&Word::at("", span.range().start)).origins,
            references: Box::default(),
            values: Box::default(),
        }))
    }
}

fn link(address: String, words: &str, span: Span) -> Node {
    let reference = Reference { to: Destination::Address(address), span };
    let text = vec![Node::new(span, Kind::Text(words.into()))];
    Node::new(span, Kind::Link(Box::new(Link { reference, text, tooltip: String::new() })))
}
