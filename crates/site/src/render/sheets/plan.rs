//! What is on the sheets, and the numbers of each version.

use std::collections::{BTreeMap, HashMap, HashSet};

use carom_widgets::{Printed, Still, Wording};
use rayon::prelude::*;

use super::Editions;
use crate::lesson::{Callout, Kind, Lesson, Node, TargetId, Tone, walk};
use crate::resolve::Role;
use crate::source::Span;

pub(super) struct Plan {
    pub chapters: Vec<Chapter>,
    /// In the order of their numbers.
    pub items: Vec<Item>,
    pub versions: usize,
}

/// A lesson that has something to answer.
pub(super) struct Chapter {
    /// Its page in each edition.
    pub unsolved: usize,
    pub solved: usize,
    /// Whether its text is printed too.
    pub is_whole: bool,
    /// The place of each of its items, by the span of its node, which is the same in every edition.
    pub items: BTreeMap<(Span, Option<TargetId>), usize>,
}

/// A question or an exercise.
pub(super) struct Item {
    pub chapter: usize,
    pub span: Span,
    pub target: Option<TargetId>,
    /// A question's place among those of its lesson.
    pub question: Option<usize>,
    /// One for each version, unless it is an exercise or is at fault.
    pub draws: Vec<Draw>,
}

/// A question in one version.
pub(super) struct Draw {
    pub printed: Printed,
    /// The widgets inside it, each by its place among those of the lesson.
    pub stills: HashMap<usize, Still>,
}

impl Plan {
    pub(super) fn new(editions: &Editions, seed: u64, versions: usize) -> Self {
        let mut plan = Self { chapters: Vec::new(), items: Vec::new(), versions };
        let solved_pages = &editions.solved.course.pages;
        let by_file: HashMap<_, _> =
            solved_pages.iter().enumerate().map(|(at, page)| (&page.lesson.file, at)).collect();
        for (unsolved, page) in editions.unsolved.course.pages.iter().enumerate() {
            let mut nodes = Vec::new();
            if page.is_whole() && page.role != Role::NotFound {
                find_items(&page.lesson.body, &mut nodes);
            }
            let Some(&solved) = by_file.get(&page.lesson.file).filter(|_| !nodes.is_empty()) else {
                continue;
            };
            let (lesson, chapter) = (&*solved_pages[solved].lesson, plan.chapters.len());
            let wording = &editions.solved.look.strings.wording;
            let item = |node: &&Node| {
                let question =
                    if let Kind::Question(it) = &node.kind { Some(it.index) } else { None };
                let draws = question.map(|it| draws(lesson, it, seed, versions, wording));
                let (span, target) = identity(node);
                Item { chapter, span, target, question, draws: draws.unwrap_or_default() }
            };
            let items = nodes.iter().map(|node| identity(node)).zip(plan.items.len()..).collect();
            plan.items.par_extend(nodes.par_iter().map(item));
            let is_whole = lesson.front.meta.get("sheet").is_some_and(|it| it == "whole");
            plan.chapters.push(Chapter { unsolved, solved, is_whole, items });
        }
        plan
    }

    pub(super) fn items_of(&self, chapter: usize) -> impl Iterator<Item = (usize, &Item)> {
        self.items.iter().enumerate().filter(move |(_, item)| item.chapter == chapter)
    }
}

impl Chapter {
    /// The place of the item that this node is.
    pub(super) fn item(&self, node: &Node) -> Option<usize> {
        is_task(node).then(|| self.items.get(&identity(node)).copied()).flatten()
    }
}

fn identity(node: &Node) -> (Span, Option<TargetId>) {
    match &node.kind {
        Kind::Question(question) => (node.span, Some(question.target)),
        Kind::Callout(callout) => (node.span, callout.target),
        _ => (node.span, None),
    }
}

/// Whether it is a whole question or an exercise.
pub(super) fn is_task(node: &Node) -> bool {
    match &node.kind {
        Kind::Question(question) => question.part.is_none(),
        Kind::Callout(callout) => callout.tone == Tone::Exercise,
        _ => false,
    }
}

pub(super) fn is_help(callout: &Callout) -> bool {
    matches!(callout.tone, Tone::Hint | Tone::Solution)
}

/// An exercise that holds questions or exercises only introduces them.
fn find_items<'a>(nodes: &'a [Node], found: &mut Vec<&'a Node>) {
    for node in nodes {
        let before = found.len();
        match &node.kind {
            Kind::Callout(callout) if is_help(callout) => continue,
            Kind::Question(_) => {}
            _ => node.for_each_list(|children| find_items(children, found)),
        }
        if is_task(node) && found.len() == before {
            found.push(node);
        }
    }
}

fn draws(lesson: &Lesson, index: usize, seed: u64, count: usize, wording: &Wording) -> Vec<Draw> {
    let Ok(question) = &lesson.questions[index] else { return Vec::new() };
    let mut inside = HashSet::new();
    walk(&lesson.body, &mut |node| {
        if matches!(&node.kind, Kind::Question(it) if it.index == index && it.part.is_none()) {
            walk(std::slice::from_ref(node), &mut |inner| {
                inside.extend(if let Kind::Widget(it) = &inner.kind {
                    Some(it.index)
                } else {
                    None
                });
            });
        }
    });
    let draw = |mut printed: Printed| {
        let still = |&widget: &usize| {
            let setup = lesson.widgets[widget].setup.as_ref()?;
            Some((widget, Still::new(setup, printed.givens(), wording)))
        };
        let stills: HashMap<_, _> = inside.iter().filter_map(still).collect();
        printed.follow_widgets(|name| {
            let (widget, quantity) = widget_value(lesson, name)?;
            stills.get(&widget)?.quantity(quantity, wording)
        });
        Draw { printed, stills }
    };
    question.versions(&lesson.file, seed, count).into_iter().map(draw).collect()
}

/// The place of the widget that `ID.NAME` names, and the `NAME`.
pub(super) fn widget_value<'a>(lesson: &Lesson, name: &'a str) -> Option<(usize, &'a str)> {
    let (id, quantity) = name.rsplit_once('.')?;
    Some((lesson.widget(id)?.node.as_ref()?.index, quantity))
}
