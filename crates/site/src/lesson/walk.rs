//! Going through a tree. This is the one place that knows where each kind of node keeps its children.

use std::sync::Arc;

use super::{Alt, Kind, Node, Nodes};

impl Node {
    /// Gives each list of this node's children, in reading order.
    pub(crate) fn for_each_list<'a>(&'a self, mut visit: impl FnMut(&'a Nodes)) {
        use Kind::*;
        match &self.kind {
            Paragraph(nodes)
            | Quote(nodes)
            | Item(nodes)
            | Arranged(_, nodes)
            | HtmlBlock(nodes)
            | Group(nodes)
            | Styled(_, nodes) => visit(nodes),
            Heading(heading) => visit(&heading.title),
            List(list) => visit(&list.items),
            Table(table) => table.rows.iter().flatten().for_each(visit),
            Callout(callout) => [&callout.title, &callout.body].into_iter().for_each(visit),
            Figure(figure) => [&figure.body, &figure.caption].into_iter().for_each(visit),
            Widget(widget) => visit(&widget.caption),
            Question(question) => [&question.title, &question.prompt]
                .into_iter()
                .chain(question.choices.iter().flat_map(|it| [&it.text, &it.feedback]))
                .chain(&question.mistakes)
                .chain([&question.hints, &question.solutions])
                .for_each(visit),
            Custom(custom) => [&custom.title, &custom.body].into_iter().for_each(visit),
            Footnote(footnote) => visit(&footnote.body),
            Link(link) => visit(&link.text),
            Image(image) => {
                if let Alt::Description(nodes) = &image.alt {
                    visit(nodes);
                }
            }
            Rule
            | References { .. }
            | Code(_)
            | Error(_)
            | Blank
            | Text(_)
            | CodeSpan(_)
            | LineBreak
            | Html(_)
            | HtmlAddress(_)
            | HtmlId(_)
            | AllWorks
            | Math(_)
            | BrokenMath(_)
            | Anchor(_)
            | Value(_)
            | FootnoteMark(_)
            | Task { .. } => {}
        }
    }

    /// The same lists, to be changed.
    pub(crate) fn for_each_list_mut(&mut self, mut visit: impl FnMut(&mut Nodes)) {
        use Kind::*;
        match &mut self.kind {
            Paragraph(nodes)
            | Quote(nodes)
            | Item(nodes)
            | Arranged(_, nodes)
            | HtmlBlock(nodes)
            | Group(nodes)
            | Styled(_, nodes) => visit(nodes),
            Heading(heading) => visit(&mut Arc::make_mut(heading).title),
            List(list) => visit(&mut list.items),
            Table(table) => table.rows.iter_mut().flatten().for_each(visit),
            Callout(callout) => {
                let callout = Arc::make_mut(callout);
                [&mut callout.title, &mut callout.body].into_iter().for_each(visit);
            }
            Figure(figure) => {
                let figure = Arc::make_mut(figure);
                [&mut figure.body, &mut figure.caption].into_iter().for_each(visit);
            }
            Widget(widget) => visit(&mut Arc::make_mut(widget).caption),
            Question(question) => {
                let question = Arc::make_mut(question);
                let choices = question.choices.iter_mut();
                [&mut question.title, &mut question.prompt]
                    .into_iter()
                    .chain(choices.flat_map(|it| [&mut it.text, &mut it.feedback]))
                    .chain(&mut question.mistakes)
                    .chain([&mut question.hints, &mut question.solutions])
                    .for_each(visit);
            }
            Custom(custom) => [&mut custom.title, &mut custom.body].into_iter().for_each(visit),
            Footnote(footnote) => visit(&mut footnote.body),
            Link(link) => visit(&mut link.text),
            Image(image) => {
                if let Alt::Description(nodes) = &mut image.alt {
                    visit(nodes);
                }
            }
            Rule
            | References { .. }
            | Code(_)
            | Error(_)
            | Blank
            | Text(_)
            | CodeSpan(_)
            | LineBreak
            | Html(_)
            | HtmlAddress(_)
            | HtmlId(_)
            | AllWorks
            | Math(_)
            | BrokenMath(_)
            | Anchor(_)
            | Value(_)
            | FootnoteMark(_)
            | Task { .. } => {}
        }
    }
}

/// Gives every node, each before its children.
pub(crate) fn walk<'a>(nodes: &'a [Node], visit: &mut impl FnMut(&'a Node)) {
    for node in nodes {
        visit(node);
        node.for_each_list(|children| walk(children, visit));
    }
}

/// Gives every node to be changed, each after its children.
pub(crate) fn walk_mut(nodes: &mut [Node], visit: &mut impl FnMut(&mut Node)) {
    for node in nodes {
        node.for_each_list_mut(|children| walk_mut(children, visit));
        visit(node);
    }
}
