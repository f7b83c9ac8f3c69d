//! Solutions that only a heading or a bold word announces, for an edition that has no solutions.
//!
//! This reads the tree after the marked ones have gone, so that `**Answer:**` inside one raises no doubt.

use std::collections::HashSet;
use std::sync::Arc;

use super::secrets::announces_solution;
use crate::html::Tag;
use crate::lesson::{Arrangement, Kind, Manuscript, Node, Nodes, Styling, Table, plain_text};
use crate::problem::Problem;
use crate::source::Span;

const CODE: &str = "solution";

/// Moves them to `removed`, and tells the author of each.
pub(crate) fn remove(manuscript: &mut Manuscript, removed: &mut Nodes) {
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

/// Where they are among `nodes`, and what the author would be told.
pub(super) fn places(nodes: &[Node]) -> (Vec<Span>, Vec<Problem>) {
    let (mut removed, mut problems) = (Nodes::new(), Vec::new());
    remove_from(&mut nodes.to_vec(), &mut removed, &mut problems);
    (removed.iter().map(|node| node.span).collect(), problems)
}

fn remove_from(nodes: &mut Nodes, removed: &mut Nodes, problems: &mut Vec<Problem>) {
    let mut section_level = None;
    let mut open_elements = 0;
    nodes.retain_mut(|node| {
        if let Kind::Heading(heading) = &node.kind
            && section_level.is_none_or(|level| heading.level <= level)
        {
            section_level =
                announces_solution(&plain_text(&heading.title)).then_some(heading.level);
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
        let is_emptied = match &mut node.kind {
            // A label in a term takes its definitions with it.
            Kind::Arranged(Arrangement::Entry, entry) => {
                if let Some(Node { kind: Kind::Arranged(Arrangement::Term, term), .. }) =
                    entry.first_mut()
                    && cut_at_label(term, "definition", removed, problems).is_some()
                {
                    removed.extend(entry.drain(1..));
                }
                false
            }
            Kind::Paragraph(inlines) | Kind::Item(inlines) | Kind::Arranged(_, inlines) => {
                cut_at_label(inlines, "paragraph", removed, problems) == Some(0)
            }
            Kind::Table(table) => {
                remove_from_table(table, removed, problems);
                return true;
            }
            // A caption of one line has no paragraph around it.
            Kind::Figure(figure) => {
                cut_at_label(&mut Arc::make_mut(figure).caption, "caption", removed, problems);
                false
            }
            Kind::Widget(widget) => {
                cut_at_label(&mut Arc::make_mut(widget).caption, "caption", removed, problems);
                false
            }
            _ => false,
        };
        node.for_each_list_mut(|children| remove_from(children, removed, problems));
        !is_emptied
    });
}

/// Removes the first label and all after it, and says where it was. `extent` names what goes with it.
fn cut_at_label(
    inlines: &mut Nodes,
    extent: &str,
    removed: &mut Nodes,
    problems: &mut Vec<Problem>,
) -> Option<usize> {
    let at = (0..inlines.len()).find(|at| is_label(inlines, *at))?;
    let message = format!(
        "this solution has no marked end, so it is left out only to the end of its {extent}"
    );
    let hint = "put all of it between `:::{solution}` and `:::`";
    problems.push(Problem::warning(CODE, inlines[at].span, message, hint));
    removed.extend(inlines.drain(at..));
    Some(at)
}

/// A label takes the rest of its row with it, or in the head, its column.
fn remove_from_table(table: &mut Table, removed: &mut Nodes, problems: &mut Vec<Problem>) {
    let mut labelled_columns = HashSet::new();
    for (row, cells) in table.rows.iter_mut().enumerate() {
        let mut follows_label = false;
        for (column, cell) in cells.iter_mut().enumerate() {
            if follows_label || labelled_columns.contains(&column) {
                removed.append(cell);
            } else if is_bare_heading(cell) {
                let message = "this table is published whole, though it may hold solutions";
                let hint = "write `[…]{.solution}` around each, or ignore this if it holds none";
                problems.push(Problem::note(CODE, cell[0].span, message, hint));
            } else if row > 0 {
                follows_label = cut_at_label(cell, "row", removed, problems).is_some();
            } else if cut_at_label(cell, "column", removed, problems).is_some() {
                labelled_columns.insert(column);
            }
        }
    }
}

/// Whether a cell says only `**Solution**` or `**Solution A**`, as in a chemist's table.
fn is_bare_heading(cell: &[Node]) -> bool {
    let has_mark = |text: String| text.ends_with('.') || text.contains(':');
    cell.len() == 1 && is_label(cell, 0) && !has_mark(plain_text(cell))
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
        kind => matches!(kind, Kind::LineBreak | Kind::Arranged(..)) || before.is_block(),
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
