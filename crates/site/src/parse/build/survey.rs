//! What is private in a whole file, when a lesson takes only a part of it or shows it as code.
//!
//! The mark that makes a line private may stand anywhere in its file.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::Range;
use std::rc::Rc;

use super::Builder;
use super::extract::lines_of;
use crate::dialect::Dialect;
use crate::lesson::{Kind, Manuscript, Node, Secret, walk};
use crate::parse::comments::DELIMITERS;
use crate::parse::{Rules, front_matter, unmarked};
use crate::problem::Problem;
use crate::source::{FileId, Source, Span};

pub(super) type Private = (Range<usize>, Secret);

pub(super) struct Survey {
    pub private: Vec<Private>,
    /// Comments that are dropped by what they are in, such as a formula, an option or a tag.
    pub inner_comments: Vec<Range<usize>>,
    /// What the author is told of the solutions that are only announced.
    pub doubts: Vec<Problem>,
}

pub(super) fn meet(one: &Range<usize>, other: &Range<usize>) -> bool {
    one.start.max(other.start) < one.end.min(other.end)
}

impl Builder<'_> {
    /// Reads `source` as markdown, apart from this lesson, on which it has no effect.
    pub(super) fn survey(&mut self, source: &Source) -> Rc<Survey> {
        if let Some(survey) = self.intake.surveys.get(&source.path) {
            return survey.clone();
        }
        let Source { path, text } = source;
        let mut macros = self.macros.clone();
        let (front, body) = front_matter::read(text, &mut macros, &mut Vec::new());
        let dialect = front.dialect.or_else(|| Dialect::shown_by(path, text));
        let rules = Rules { dialect: dialect.unwrap_or(self.dialect), ..self.rules };
        let mut manuscript = Manuscript { file: path.clone(), front, ..Manuscript::default() };
        let file = manuscript.sources.add(Source { path: path.clone(), text: text.clone() });
        let mut reader = Builder::new(manuscript, macros, rules, self.files.apart());
        reader.intake.is_survey = true;
        let nodes = reader.file(file, text, body);

        let (mut private, doubts) = reader.private_places(&nodes, file);
        let dropped = reader.intake.dropped.iter().filter(|span| span.file == file);
        private.extend(dropped.map(|span| (span.range(), Secret::Hidden)));
        private.extend(private_footnotes(&nodes, &private, text));
        private.extend(comments_in_yaml(&text[..body]));

        let inner_comments = inner_comments(&nodes, file, text, body, &private);
        let survey = Rc::new(Survey { private, inner_comments, doubts });
        self.intake.surveys.insert(path.clone(), survey.clone());
        survey
    }

    /// What is private in the `file` that gave these `nodes`, and the doubts about its solutions.
    pub(super) fn private_places(
        &self,
        nodes: &[Node],
        file: FileId,
    ) -> (Vec<Private>, Vec<Problem>) {
        let (announced, doubts) = unmarked::places(nodes);
        let mut spans: Vec<_> = announced.into_iter().map(|it| (it, Secret::Solution)).collect();
        walk(nodes, &mut |node| spans.extend(node.secret.map(|secret| (node.span, secret))));
        let secrets: BTreeMap<_, _> = spans.iter().copied().collect();
        let whole = Span::new(file, 0..self.manuscript.sources.text(file).len());
        spans.extend(gaps_in_sections(nodes, whole, &secrets));
        walk(nodes, &mut |node| {
            node.for_each_list(|list| spans.extend(gaps_in_sections(list, node.span, &secrets)));
        });
        spans.extend(self.manuscript.stretches.iter().map(|it| (it.span, it.secret)));
        let own = spans.into_iter().filter(|(span, _)| span.file == file);
        (own.map(|(span, secret)| (span.range(), secret)).collect(), doubts)
    }
}

/// The bytes of private sections that gave no node, as an include or a removed cell does not.
fn gaps_in_sections(
    siblings: &[Node],
    parent: Span,
    secrets: &BTreeMap<Span, Secret>,
) -> Vec<(Span, Secret)> {
    let mut gaps = Vec::new();
    let mut add = |range: Range<usize>, secret: Option<Secret>| {
        gaps.extend(
            secret.filter(|_| !range.is_empty()).map(|it| (Span::new(parent.file, range), it)),
        );
    };
    let (mut section, mut passed) = (None, 0);
    for node in siblings.iter().filter(|node| node.span.file == parent.file) {
        add(passed..node.span.range().start, section);
        passed = passed.max(node.span.range().end);
        let secret = secrets.get(&node.span).copied();
        section = match node.kind {
            Kind::Heading(_) => secret,
            Kind::Footnote(_) => section,
            _ => secret.and(section),
        };
    }
    add(passed..parent.range().end, section);
    gaps
}

/// Whether, outside its `code`, a file has a comment inside something, or in a link's unused definition.
pub(super) fn has_unshown_text(
    nodes: &[Node],
    file: FileId,
    text: &str,
    body: usize,
    code: &[Private],
) -> bool {
    has_unused_definition(text, code)
        || text[..body].contains("<!--")
        || !inner_comments(nodes, file, text, body, code).is_empty()
}

/// A footnote is as private as its marks, if none is public.
fn private_footnotes(nodes: &[Node], private: &[Private], text: &str) -> Vec<Private> {
    let mut outermost = private.to_vec();
    outermost.sort_by_key(|it| it.0.start);
    outermost.dedup_by(|next, last| next.0.end <= last.0.end);
    let secret_at = |at: usize| {
        let above = &outermost[..outermost.partition_point(|it| it.0.start <= at)];
        above.last().filter(|it| at < it.0.end).map(|it| it.1)
    };
    let mut notes = Vec::new();
    let mut public = HashSet::new();
    walk(nodes, &mut |node| match &node.kind {
        Kind::Footnote(note) => notes.push((&note.name, node.span.range())),
        Kind::FootnoteMark(mark) if secret_at(node.span.range().start).is_none() => {
            public.insert(&mark.name);
        }
        _ => {}
    });
    // A mark in a comment shows only in the source.
    let mut marks = HashMap::new();
    for (at, opener) in text.match_indices("[^") {
        let rest = &text[at + opener.len()..];
        let (name, after) = rest.split_at(rest.find(['[', ']']).unwrap_or(rest.len()));
        if !after.starts_with("]:") || secret_at(at).is_some() {
            marks.entry(name.to_lowercase()).or_insert(at);
        }
    }
    let unshown = notes.into_iter().filter(|(name, _)| !public.contains(name));
    let judged = unshown.filter_map(|(name, range)| {
        Some((range, secret_at(*marks.get(name)?).unwrap_or(Secret::Hidden)))
    });
    judged.collect()
}

fn comments_in_yaml(front: &str) -> impl Iterator<Item = Private> {
    lines_of(front)
        .filter(|(_, line)| has_yaml_comment(line))
        .map(|(at, line)| (at..at + line.len(), Secret::Hidden))
}

/// A `#` in quotes is text. A quote opens only at the start of a value, and one left open hides no `#`.
fn has_yaml_comment(line: &str) -> bool {
    let mut passed = 0;
    for (at, sign) in line.match_indices(['#', '"', '\'']) {
        let before = &line[..at];
        if at < passed {
            continue;
        } else if sign == "#" {
            if before.is_empty() || before.ends_with([' ', '\t']) {
                return true;
            }
        } else if before.trim_end().ends_with([':', '[', '{', ',', '-']) {
            passed = line[at + 1..].find(sign).map_or(at, |length| at + length + 2);
        }
    }
    false
}

/// The bytes of `file` that `nodes` show as they were typed, in order.
pub(super) fn shown_as_typed(nodes: &[Node], file: FileId) -> Vec<Range<usize>> {
    places_of(nodes, file, |kind| matches!(kind, Kind::Text(_) | Kind::Code(_) | Kind::CodeSpan(_)))
}

/// Markdown shows nothing of one, so authors write comments as `[//]: # (…)` or `[todo]: <> (…)`.
fn has_unused_definition(text: &str, code: &[Private]) -> bool {
    let (mut defined, mut used) = (HashSet::new(), HashSet::new());
    for (at, _) in text.match_indices('[') {
        let rest = &text[at + 1..];
        let (label, after) = rest.split_at(rest.find(['[', ']']).unwrap_or(rest.len()));
        let above = &code[..code.partition_point(|it| it.0.start <= at)];
        if label.starts_with('^') || above.last().is_some_and(|it| at < it.0.end) {
            continue;
        }
        let before = text[..at].trim_end_matches([' ', '\t', '>', '-', '*']);
        let defines = after.starts_with("]:") && (before.is_empty() || before.ends_with('\n'));
        if defines { &mut defined } else { &mut used }.insert(label.to_lowercase());
    }
    !defined.is_subset(&used)
}

fn places_of(nodes: &[Node], file: FileId, test: fn(&Kind) -> bool) -> Vec<Range<usize>> {
    let mut ranges = Vec::new();
    walk(nodes, &mut |node| {
        if node.span.file == file && test(&node.kind) {
            ranges.push(node.span.range());
        }
    });
    ranges.sort_by_key(|range| range.start);
    ranges
}

/// Each comment from `body` on whose opener is neither shown nor known to be hidden.
fn inner_comments(
    nodes: &[Node],
    file: FileId,
    text: &str,
    body: usize,
    private: &[Private],
) -> Vec<Range<usize>> {
    let hidden = private.iter().filter(|it| it.1 == Secret::Hidden).map(|it| it.0.clone());
    let mut known: Vec<_> = shown_as_typed(nodes, file).into_iter().chain(hidden).collect();
    known.sort_by_key(|range| range.start);
    let mut known = known.into_iter().peekable();
    let math = places_of(nodes, file, |kind| matches!(kind, Kind::Math(_) | Kind::BrokenMath(_)));
    let is_in_math = |at: usize| {
        math[..math.partition_point(|it| it.start <= at)].last().is_some_and(|it| at < it.end)
    };
    let mut comments = Vec::new();
    let mut passed = body;
    for (at, sign) in text.match_indices(['<', '%']) {
        while let Some(range) = known.next_if(|range| range.start <= at) {
            passed = passed.max(range.end);
        }
        let (before, rest) = text.split_at(at);
        if at < passed || before.ends_with('\\') {
            continue;
        }
        let starts_line = || before.trim_end_matches([' ', '\t', '>']).ends_with('\n');
        let closer = match DELIMITERS.iter().find(|(opener, _)| rest.starts_with(opener)) {
            Some(("%%", _)) if is_in_math(at) => "\n",
            Some((_, closer)) => closer,
            None if sign == "%" && (is_in_math(at) || starts_line()) => "\n",
            None => continue,
        };
        let inside = at + if closer == "\n" { 1 } else { 2 };
        passed = text[inside..].find(closer).map_or(text.len(), |it| inside + it + closer.len());
        comments.push(at..passed);
    }
    comments
}
