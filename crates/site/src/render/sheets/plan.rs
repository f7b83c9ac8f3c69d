//! What is on the sheets, and the numbers of each version.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use carom_widgets::{Printed, Still, Wording};
use rayon::prelude::*;

use super::Editions;
use super::material::for_each_printed_list;
use super::solutions::{self, Solution};
use crate::lesson::{Callout, Kind, Lesson, Node, TargetId, Tone, walk};
use crate::resolve::Role;
use crate::source::Span;

pub(super) struct Plan {
    pub chapters: Vec<Chapter>,
    /// In the order of their numbers.
    pub items: Vec<Item>,
    pub versions: usize,
    /// Whether the author gave any.
    pub has_points: bool,
    /// Those that the key has, by the place of the last item that each solves.
    pub solutions: BTreeMap<usize, Vec<Solution>>,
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
    /// The place of each of its questions, by its place in the lesson.
    pub questions: HashMap<usize, usize>,
    /// The question that each widget is inside, both by their places in the lesson.
    pub widget_questions: HashMap<usize, usize>,
}

/// A question or an exercise.
pub(super) struct Item {
    pub chapter: usize,
    pub span: Span,
    /// The names of the values that its printed text gives.
    pub stated: Vec<String>,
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
        let (chapters, items, solutions) = Default::default();
        let mut plan = Self { chapters, items, versions, solutions, has_points: false };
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
            let widgets = widgets_by_question(lesson);
            let item = |node: &&Node| {
                let draws = question_index(node)
                    .map(|index| draws(lesson, index, &widgets[index], seed, versions, wording));
                Item {
                    chapter,
                    span: node.span,
                    stated: stated(node),
                    draws: draws.unwrap_or_default(),
                }
            };
            let places = nodes.iter().zip(plan.items.len()..);
            let questions =
                places.clone().filter_map(|(node, place)| Some((question_index(node)?, place)));
            let holders = widgets.iter().enumerate().flat_map(|(question, inside)| {
                inside.iter().map(move |widget| (*widget, question))
            });
            plan.chapters.push(Chapter {
                unsolved,
                solved,
                is_whole: lesson.front.meta.get("sheet").is_some_and(|it| it == "whole"),
                items: places.map(|(node, place)| (identity(node), place)).collect(),
                questions: questions.collect(),
                widget_questions: holders.collect(),
            });
            plan.items.par_extend(nodes.par_iter().map(item));
        }
        let firsts = plan.items.iter().filter_map(|item| item.draws.first());
        plan.has_points = firsts.flat_map(|it| it.printed.points()).any(|it| it.is_some());
        plan.solutions = solutions::find(&editions.solved.course, &plan.chapters);
        plan
    }
}

impl Chapter {
    /// The place of the item that this node is.
    pub(super) fn item(&self, node: &Node) -> Option<usize> {
        is_task(node).then(|| self.items.get(&identity(node)).copied()).flatten()
    }

    /// The places of the items that this node is, holds or is a part of.
    pub(super) fn items_in(&self, node: &Node) -> Option<Range<usize>> {
        if let Some(index) = question_index(node) {
            return self.questions.get(&index).map(|place| *place..place + 1);
        }
        let mut places = Vec::new();
        walk(std::slice::from_ref(node), &mut |it| places.extend(self.item(it)));
        Some(*places.first()?..places.last()? + 1)
    }
}

fn stated(node: &Node) -> Vec<String> {
    let mut names = match &node.kind {
        Kind::Value(value) => vec![value.name.clone()],
        Kind::Math(math) => math.values.iter().map(|value| value.name.clone()).collect(),
        _ => Vec::new(),
    };
    for_each_printed_list(node, |children| names.extend(children.iter().flat_map(stated)));
    names
}

fn question_index(node: &Node) -> Option<usize> {
    if let Kind::Question(question) = &node.kind { Some(question.index) } else { None }
}

/// For each of the lesson's questions, the places of the widgets inside it.
fn widgets_by_question(lesson: &Lesson) -> Vec<Vec<usize>> {
    let mut widgets = vec![Vec::new(); lesson.questions.len()];
    walk(&lesson.body, &mut |node| {
        let Some(question) = question_index(node).filter(|_| is_task(node)) else { return };
        walk(std::slice::from_ref(node), &mut |inner| {
            if let Kind::Widget(widget) = &inner.kind {
                widgets[question].push(widget.index);
            }
        });
    });
    widgets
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
    matches!(callout.tone, Tone::Hint | Tone::Solution) || callout.name == "hint"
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

fn draws(
    lesson: &Lesson,
    index: usize,
    inside: &[usize],
    seed: u64,
    count: usize,
    wording: &Wording,
) -> Vec<Draw> {
    let Ok(question) = &lesson.questions[index] else { return Vec::new() };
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
