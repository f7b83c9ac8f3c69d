//! Which items each worked solution belongs to, wherever in the course it was written.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use std::sync::Arc;

use super::plan::{Chapter, is_task};
use crate::lesson::{Kind, Node, Secret, TargetId, Tone, plain_text, walk};
use crate::resolve::{Course, Guesses, Resolved};

pub(super) struct Solution {
    /// The places of the items that it solves.
    pub items: Range<usize>,
    /// Its page and its text, unless it is printed anyway where it was written.
    pub moved: Option<(usize, Node)>,
}

/// By the place of the last item that each solves.
pub(super) fn find(course: &Course, chapters: &[Chapter]) -> BTreeMap<usize, Vec<Solution>> {
    let chapters = chapters.iter().map(|chapter| (chapter.solved, chapter)).collect();
    let mut search = Search { course, chapters, page: 0, latest: None, found: BTreeMap::new() };
    for (at, page) in course.pages.iter().enumerate() {
        (search.page, search.latest) = (at, None);
        let is_printed = search.chapters.get(&at).is_some_and(|chapter| chapter.is_whole);
        search.read(&page.lesson.body, is_printed);
    }
    search.found
}

struct Search<'a> {
    course: &'a Course,
    /// By their pages.
    chapters: HashMap<usize, &'a Chapter>,
    page: usize,
    /// The items that a solution belongs to if it names none.
    latest: Option<Range<usize>>,
    found: BTreeMap<usize, Vec<Solution>>,
}

impl Search<'_> {
    fn read(&mut self, nodes: &[Node], is_printed: bool) {
        for node in nodes {
            if is_solution(node) && !self.holds_named_solutions(node) {
                self.add(node, is_printed);
            } else if is_task(node) {
                let items = self.items_in(self.page, node);
                self.latest.clone_from(&items);
                node.for_each_list(|children| self.read(children, is_printed || items.is_some()));
                self.latest = items;
            } else {
                // A solution in or after an example is the example's.
                if matches!(&node.kind, Kind::Callout(it) if it.tone == Tone::Example) {
                    self.latest = None;
                }
                node.for_each_list(|children| self.read(children, is_printed));
            }
        }
    }

    fn add(&mut self, node: &Node, is_printed: bool) {
        let mut node = node.clone();
        let items = match self.named(&node) {
            Some((page, target)) => {
                let named = self.course.pages[page].lesson.targets.described(target);
                let items = named.preview.first().and_then(|it| self.items_in(page, it));
                // It will stand under what it names, and a label means nothing on paper.
                if let Kind::Callout(callout) = &mut node.kind
                    && page != self.page
                {
                    Arc::make_mut(callout).title.clear();
                }
                items
            }
            None => self.latest.clone(),
        };
        let Some(items) = items else { return };
        let moved = (!is_printed).then_some((self.page, node));
        self.found.entry(items.end - 1).or_default().push(Solution { items, moved });
    }

    fn items_in(&self, page: usize, node: &Node) -> Option<Range<usize>> {
        self.chapters.get(&page)?.items_in(node)
    }

    /// As a section of answers does.
    fn holds_named_solutions(&self, node: &Node) -> bool {
        let mut holds = false;
        node.for_each_list(|children| {
            walk(children, &mut |it| holds |= is_solution(it) && self.named(it).is_some());
        });
        holds && self.named(node).is_none()
    }

    /// The page and the target of the block that a solution's title names, by a label or a link.
    fn named(&self, node: &Node) -> Option<(usize, TargetId)> {
        let Kind::Callout(callout) = &node.kind else { return None };
        let lesson = &self.course.pages[self.page].lesson;
        let linked = callout.title.iter().find_map(|it| {
            let Kind::Link(link) = &it.kind else { return None };
            match self.course.follow(
                self.page,
                lesson,
                &link.reference,
                Guesses::Skipped,
                &mut Vec::new(),
            ) {
                Resolved::Page { page, target, .. } => Some((page, target?)),
                _ => None,
            }
        });
        let named =
            linked.or_else(|| self.course.labelled(self.page, plain_text(&callout.title).trim()));
        named.filter(|&(page, target)| {
            let block = self.course.pages[page].lesson.targets.described(target).preview.first();
            block.is_some_and(|it| matches!(it.kind, Kind::Callout(_) | Kind::Question(_)))
        })
    }
}

fn is_solution(node: &Node) -> bool {
    node.secret == Some(Secret::Solution)
}
