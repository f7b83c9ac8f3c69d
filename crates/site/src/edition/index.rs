//! What the rest of the course needs to know of a lesson, read from the tree that is published.

use crate::folder::{lesson_stem, markdown_stem};
use crate::lesson::{
    Destination, Kind, Lesson, Node, Nodes, Reference, TargetId, Targets, plain_text, shortened,
    walk,
};
use crate::url;

pub(super) fn fill(lesson: &mut Lesson) {
    let mut targets = std::mem::take(&mut lesson.targets);
    let mut widgets = std::mem::take(&mut lesson.widgets);
    let mut links = Vec::new();
    lesson.walk(|node| {
        show_targets(node, &mut targets);
        links.extend(reference(node).filter(|it| may_name_a_file(&it.to)).cloned());
        if let Kind::Widget(widget) = &node.kind {
            widgets[widget.index].node = Some(widget.clone());
            links.extend_from_slice(&widgets[widget.index].pictures);
        }
    });
    for note in &lesson.speaker_notes {
        walk(note, &mut |node| {
            links.extend(reference(node).filter(|it| may_name_a_file(&it.to)).cloned());
        });
    }
    // A second name for what is withheld leads nowhere either.
    for target in 0..targets.all.len() {
        targets.all[target].hidden |= targets.described(target).hidden;
    }
    list_headings(&lesson.body, &mut targets, &mut lesson.headings);
    targets.all.shrink_to_fit();
    lesson.targets = targets;
    lesson.widgets = widgets;
    lesson.links = links;
    choose_title(lesson);
    lesson.name = shortened(&plain_text(&lesson.title));
}

fn show_targets(node: &Node, targets: &mut Targets) {
    let mut show = |target: TargetId, title: &[Node], has_preview: bool| {
        let target = &mut targets.all[target];
        target.hidden = false;
        if !title.is_empty() {
            target.title = title.to_vec();
            target.name = shortened(&plain_text(title));
        }
        if has_preview {
            target.preview = vec![node.clone()];
        }
    };
    match &node.kind {
        Kind::Heading(heading) => show(heading.target, &heading.title, true),
        Kind::Question(question) => show(question.target, &question.title, true),
        Kind::Math(math) => math.rows.iter().flatten().for_each(|row| show(*row, &[], true)),
        Kind::Callout(callout) if let Some(target) = callout.target => {
            show(target, &callout.title, true)
        }
        Kind::Figure(figure) if let Some(target) = figure.target => {
            // Only a one-paragraph caption can stand as a link's text.
            let is_phrase = !figure.caption.iter().any(Node::is_block);
            show(target, if is_phrase { &figure.caption } else { &[] }, true)
        }
        Kind::Custom(custom) if let Some(target) = custom.target => show(target, &[], false),
        Kind::Widget(widget) => show(widget.target, &[], false),
        Kind::Anchor(target) | Kind::HtmlId(target) => show(*target, &[], false),
        _ => {}
    }
}

fn reference(node: &Node) -> Option<&Reference> {
    match &node.kind {
        Kind::Link(link) => Some(&link.reference),
        Kind::Image(image) => Some(&image.reference),
        Kind::HtmlAddress(reference) => Some(reference),
        _ => None,
    }
}

fn may_name_a_file(destination: &Destination) -> bool {
    let path = destination.typed().split(['#', '?']).next().unwrap_or_default();
    markdown_stem(path).is_none()
        && match destination {
            Destination::Address(address) => !path.is_empty() && !url::is_outside(address),
            Destination::Name(_) | Destination::Document(_) | Destination::Stored(_) => true,
            Destination::Label(..) => false,
        }
}

/// Lists the headings that are in no directive, and adds its first paragraph to each one's preview.
fn list_headings(nodes: &Nodes, targets: &mut Targets, headings: &mut Vec<(u8, TargetId)>) {
    for node in nodes {
        match &node.kind {
            Kind::Heading(heading) => headings.push((heading.level, heading.target)),
            Kind::Paragraph(_) => {
                let preview = headings.last().map(|(_, target)| &mut targets.all[*target].preview);
                if let Some(preview) = preview.filter(|preview| preview.len() == 1) {
                    preview.reserve_exact(1);
                    preview.push(node.clone());
                }
            }
            Kind::Quote(_) | Kind::List(_) | Kind::Item(_) => {
                node.for_each_list(|children| list_headings(children, targets, headings))
            }
            _ => {}
        }
    }
}

/// The front matter's, or the first heading, or the file's name.
fn choose_title(lesson: &mut Lesson) {
    let first = lesson.headings.first().map(|(_, target)| &lesson.targets.all[*target]);
    if lesson.front.title.is_some() {
        let main_headings = lesson.headings.iter().filter(|(level, _)| *level == 1).count();
        let mut shown =
            lesson.body.iter().filter(|it| !it.is_blank() && !matches!(it.kind, Kind::Anchor(_)));
        let opens_with_one = matches!(shown.next(), Some(Node { kind: Kind::Heading(heading), .. }) if heading.level == 1);
        lesson.has_heading = main_headings == 1 && opens_with_one;
    } else if let Some(heading) = first.filter(|heading| !heading.name.is_empty()) {
        lesson.title = heading.title.clone();
        lesson.has_heading = true;
    } else {
        let (folder, name) = url::split_folder(&lesson.file);
        let stem = lesson_stem(name).unwrap_or(name);
        let folder = url::split_folder(folder.trim_end_matches('/')).1;
        let is_index = stem.eq_ignore_ascii_case("index") && !matches!(folder, "" | "content");
        let text = url::composed(if is_index { folder } else { stem }).into_owned();
        lesson.title = vec![Node::new(Default::default(), Kind::Text(text.into()))];
    }
}
