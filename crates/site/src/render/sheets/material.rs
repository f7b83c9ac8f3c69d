//! What a sheet may copy from a lesson, for a question that refers to it.

use super::plan::{is_help, is_task};
use crate::lesson::{
    Arrangement, Kind, Lesson, Node, Nodes, Secret, TargetId, TargetKind, Tone, walk, walk_mut,
};

/// Why something that a question refers to is not printed.
#[derive(Clone, Copy)]
pub(super) enum Absence {
    /// It is, or is in, something that may work an answer.
    Working,
    /// The students' edition does not have it.
    Withheld,
    /// It is a section, another question or the like, which makes no sense as an excerpt.
    Elsewhere,
}

/// The nodes to print for a target, less any working or task inside them.
pub(super) fn find(lesson: &Lesson, target: TargetId) -> Result<Nodes, Absence> {
    let found = &lesson.targets.all[target];
    if found.kind == TargetKind::Work {
        return Ok(found.preview.clone());
    }
    let Some(from_there) = search(&lesson.body, target) else {
        let mut is_in_body = false;
        walk(&lesson.body, &mut |node| is_in_body |= targets(node).contains(&target));
        return Err(if is_in_body { Absence::Working } else { Absence::Elsewhere });
    };
    let mut nodes = vec![excerpt(from_there).ok_or(Absence::Elsewhere)?.clone()];
    walk_mut(&mut nodes, &mut |node| {
        if is_working(node) || is_task(node) {
            node.kind = Kind::Blank;
        }
    });
    Ok(nodes)
}

/// The node that has the target and those that follow it, unless it is in some working.
fn search(nodes: &[Node], target: TargetId) -> Option<&[Node]> {
    nodes.iter().enumerate().filter(|(_, node)| !is_working(node)).find_map(|(at, node)| {
        let mut found = targets(node).contains(&target).then(|| &nodes[at..]);
        for_each_printed_list(node, |children| found = found.or_else(|| search(children, target)));
        found
    })
}

fn excerpt(from_there: &[Node]) -> Option<&Node> {
    let first = from_there.first()?;
    match &first.kind {
        Kind::Figure(_) | Kind::Math(_) | Kind::Widget(_) => Some(first),
        Kind::Callout(it) if matches!(it.tone, Tone::Definition | Tone::Theorem) => Some(first),
        // The label of a block of code stands before it.
        Kind::Anchor(_) => {
            from_there.iter().find(|it| !matches!(it.kind, Kind::Anchor(_))).filter(|it| {
                matches!(it.kind, Kind::Code(_) | Kind::Arranged(Arrangement::Listing, _))
            })
        }
        _ => None,
    }
}

fn is_working(node: &Node) -> bool {
    node.secret == Some(Secret::Solution)
        || matches!(&node.kind, Kind::Callout(it) if is_help(it) || matches!(it.tone, Tone::Example | Tone::Proof))
}

/// A node's children, but for a question's hints, mistakes, feedback and solutions.
pub(super) fn for_each_printed_list<'a>(node: &'a Node, visit: impl FnMut(&'a Nodes)) {
    match &node.kind {
        Kind::Question(question) => {
            let choices = question.choices.iter().map(|choice| &choice.text);
            [&question.title, &question.prompt].into_iter().chain(choices).for_each(visit);
        }
        _ => node.for_each_list(visit),
    }
}

/// Those that the node itself is.
pub(super) fn targets(node: &Node) -> Vec<TargetId> {
    match &node.kind {
        Kind::Math(math) => math.rows.iter().flatten().copied().collect(),
        Kind::Callout(callout) => Vec::from_iter(callout.target),
        Kind::Figure(figure) => Vec::from_iter(figure.target),
        Kind::Custom(custom) => Vec::from_iter(custom.target),
        Kind::Heading(heading) => vec![heading.target],
        Kind::Question(question) => vec![question.target],
        Kind::Widget(widget) => vec![widget.target],
        Kind::Anchor(target) | Kind::HtmlId(target) => vec![*target],
        _ => Vec::new(),
    }
}
