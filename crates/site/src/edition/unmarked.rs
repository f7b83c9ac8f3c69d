//! Solutions that only a heading or a bold word announces, for an edition that has no solutions.
//!
//! This reads the tree after the marked ones have gone, so that `**Answer:**` inside one raises no doubt.

use crate::html::Tag;
use crate::lesson::{Kind, Manuscript, Node, Nodes, Styling, plain_text};
use crate::parse::announces_solution;
use crate::problem::Problem;

const CODE: &str = "solution";

/// Moves them to `removed`, and tells the author of each.
pub(super) fn remove(manuscript: &mut Manuscript, removed: &mut Nodes) {
    let Manuscript { title, body, problems, .. } = manuscript;
    if let Some(title @ [first, ..]) = title.as_deref()
        && announces_solution(&plain_text(title))
    {
        let message = "this lesson is published, though its title says that it holds solutions";
        let hint = "hold it with `publish: DATE` or `draft: true`, or give it another title";
        problems.push(Problem::warning(CODE, first.span, message, hint));
    }
    remove_from(body, removed, problems);
}

fn remove_from(nodes: &mut Nodes, removed: &mut Nodes, problems: &mut Vec<Problem>) {
    let mut section_level = None;
    let mut open_elements = 0;
    nodes.retain_mut(|node| {
        if let Kind::Heading(heading) = &node.kind
            && section_level.is_none_or(|level| heading.level <= level)
        {
            section_level = announces_solution(&plain_text(&heading.title)).then_some(heading.level);
            open_elements = 0;
            if section_level.is_some() {
                let message = "this section is left out, since its heading says it is a solution";
                let hint = "add `{.solution}` to the heading if it is one, and reword it if not";
                problems.push(Problem::note(CODE, node.span, message, hint));
            }
        }
        if section_level.is_some() && closes_outer_element(node, &mut open_elements) {
            section_level = None;
        }
        // Footnotes are typed under the last heading, wherever their marks are.
        let is_in_section = section_level.is_some() && !matches!(node.kind, Kind::Footnote(_));
        if is_in_section {
            removed.push(std::mem::replace(node, Node::new(node.span, Kind::Blank)));
            return false;
        }
        let mut is_emptied = false;
        if let Kind::Paragraph(inlines) | Kind::Item(inlines) = &mut node.kind
            && let Some(at) = (0..inlines.len()).find(|at| is_label(inlines, *at))
        {
            let message = "this solution has no marked end, so it is left out only to the end of its paragraph";
            let hint = "put all of it between `:::{solution}` and `:::`";
            problems.push(Problem::warning(CODE, inlines[at].span, message, hint));
            removed.extend(inlines.drain(at..));
            is_emptied = at == 0;
        }
        node.for_each_list_mut(|children| remove_from(children, removed, problems));
        !is_emptied
    });
}

/// Whether a block starts with the `</div>` of an element around the section, which must not be left
/// open. `open` counts those that the section itself has opened.
fn closes_outer_element(node: &Node, open: &mut usize) -> bool {
    let Kind::HtmlBlock(parts) = &node.kind else { return false };
    for (index, part) in parts.iter().enumerate() {
        let Kind::Html(html) = &part.kind else { continue };
        let html = html.trim_ascii_start();
        for (at, _) in html.match_indices('<') {
            match Tag::read(&html[at..]).filter(|tag| tag.is(&["div", "details", "section"])) {
                Some(tag) if !tag.closing => *open += 1,
                Some(_) if (index, at, *open) == (0, 0, 0) => return true,
                Some(_) => *open = open.saturating_sub(1),
                None => {}
            }
        }
    }
    false
}

/// Whether that inline is a label such as `**Solution.**`, and not a stressed word of a sentence.
fn is_label(inlines: &[Node], at: usize) -> bool {
    let Kind::Styled(Styling::Strong | Styling::Emphasis, label) = &inlines[at].kind else {
        return false;
    };
    let label = plain_text(label);
    let starts_line = inlines[..at].last().is_none_or(|before| match &before.kind {
        Kind::Text(text) => text.ends_with('\n'),
        kind => matches!(kind, Kind::LineBreak),
    });
    let after = match inlines.get(at + 1).map(|after| &after.kind) {
        Some(Kind::Text(text)) => text.trim_start_matches(' '),
        _ => "",
    };
    let has_colon = label.contains(':') || after.starts_with(':');
    let stands_alone = label.ends_with('.') || !after.starts_with(char::is_lowercase);
    !label.starts_with(char::is_lowercase)
        && (has_colon || starts_line && stands_alone)
        && announces_solution(&label)
}
