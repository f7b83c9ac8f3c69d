//! The list of references. It has only the works that published text cites.

use std::collections::HashSet;

use crate::lesson::{CitedWork, Kind, Lesson, Node, TargetKind, walk_mut};

pub(super) fn list(lesson: &mut Lesson, mut works: Vec<CitedWork>) {
    if works.is_empty() {
        return;
    }
    let mut addresses = HashSet::new();
    let mut silently_cited = HashSet::new();
    let mut lists_all = false;
    lesson.walk(|node| match &node.kind {
        Kind::Link(link) => drop(addresses.insert(link.reference.to.typed())),
        Kind::HtmlId(target) => drop(silently_cited.insert(*target)),
        Kind::AllWorks => lists_all = true,
        _ => {}
    });
    works.retain(|it| {
        lists_all || addresses.contains(&*it.address) || silently_cited.contains(&it.target)
    });
    works.sort_by(|a, b| a.order.cmp(&b.order));
    for CitedWork { target, order, entry, .. } in works {
        let described = &mut lesson.targets.all[target];
        debug_assert_eq!(described.kind, TargetKind::Work);
        (described.hidden, described.preview) = (false, entry);
        lesson.works.push((order, target));
    }
    if !lesson.works.is_empty() {
        place(lesson);
    }
}

/// Leaves one place for the list: the first that the author gave, or else the lesson's end.
fn place(lesson: &mut Lesson) {
    let mut is_placed = false;
    walk_mut(&mut lesson.body, &mut |node| {
        if matches!(node.kind, Kind::References { .. }) && std::mem::replace(&mut is_placed, true) {
            node.kind = Kind::Blank;
        }
    });
    if !is_placed {
        // Pandoc's authors end with a heading for the list.
        let last = lesson.body.iter().rfind(|node| !node.is_blank());
        let has_heading = !last.is_some_and(|node| matches!(node.kind, Kind::Heading(_)));
        let span = lesson.targets.all[lesson.works[0].1].span;
        lesson.body.push(Node::new(span, Kind::References { has_heading }));
    }
}
