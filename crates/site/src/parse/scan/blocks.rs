//! The scanner's walk through the lines: which containers each is in, and whether it is code.

use super::containers::{Container, Extent};
use super::line::Line;
use super::opening::{Fence, HtmlEnd, Opening, opening, target_name};
use super::{Find, Found, Leaf, Scanner, TextAbove, is_table_caption};
use crate::lesson::Word;
use crate::parse::secrets::{of_name, words};
use crate::problem::Problem;

const MOST_LEVELS: usize = 100;

impl<'a> Scanner<'a> {
    /// Reads the line at `start`, and any that a find runs on into. Gives the end of the last.
    pub(super) fn line(&mut self, start: usize) -> usize {
        let mut line = Line::starting(self.source, start);
        if !matches!(self.leaf, Leaf::Code(_) | Leaf::Html(HtmlEnd::Text(_))) {
            self.close_ended_environments(start);
        }
        self.follows_text = matches!(self.leaf, Leaf::Paragraph | Leaf::Html(_));
        let depth = self.containers.enter(&mut line);
        let inside = depth == self.containers.0.len();
        match self.leaf {
            Leaf::Code(fence) if inside => {
                if fence.is_closed_by(&line) {
                    self.leaf = Leaf::Nothing;
                }
                return self.copy_line(line);
            }
            Leaf::Html(HtmlEnd::Text(end)) if inside => return self.verbatim_html(line, end),
            _ => {}
        }
        if self.closing_line(line) {
            return line.end;
        }
        if let Some(rest) = self.latex_blocks(line, depth) {
            return self.open_blocks(rest);
        }
        if inside {
            self.end_html_before_directive(line);
            self.end_html_before_markdown(line);
        }
        if !line.is_blank() {
            self.follow_list_in_html(line);
            let lazy = || {
                self.containers.allow_lazy_line(depth)
                    && !interrupts_lazily(&line)
                    && !self.starts_next_item(line, depth)
            };
            if inside && matches!(self.leaf, Leaf::Html(_)) {
                return self.html_line(line);
            }
            if !inside && self.leaf == Leaf::Paragraph && lazy() {
                return self.text_line(line);
            }
        }
        if let Some(Container::Directive(Extent::Hanging { .. })) = self.containers.0.get(depth) {
            self.text_above = Some(TextAbove { end: line.content_start(), depth });
        }
        self.close_containers(depth);
        self.open_blocks(line)
    }

    /// Closes the directive that this line ends, if there is one.
    fn closing_line(&mut self, line: Line) -> bool {
        let fence = Fence::closing(&line);
        let directive = fence.and_then(|fence| self.containers.closed_by(fence));
        let Some(directive) = directive.or_else(|| self.containers.ended_at(line.content_start()))
        else {
            if fence.is_some_and(|fence| fence.mark == b':') {
                self.note_stray_closer(line);
            }
            return false;
        };
        if let Container::Directive(Extent::Fenced(_, opener)) = &self.containers.0[directive]
            && let Some(secret) = words(&self.source[opener.clone()]).next().and_then(of_name)
        {
            self.last_private_block = Some((line.end, secret));
        }
        self.close_directive(directive);
        true
    }

    fn open_blocks(&mut self, mut line: Line<'a>) -> usize {
        loop {
            if self.containers.0.len() > MOST_LEVELS {
                return self.give_up_nesting(line);
            }
            let Some(opening) = opening(&line, self.leaf == Leaf::Paragraph) else {
                if self.later_callout(line)
                    || self.solution_environment(line)
                    || self.cell_break(line)
                {
                    return line.end;
                }
                // The line has opened a quote or an item since it was first looked at.
                if let Some(rest) = self.latex_blocks(line, self.containers.0.len()) {
                    line = rest;
                    continue;
                }
                if self.open_other_item(&mut line) {
                    continue;
                }
                if let Some(end) = self.extension(line) {
                    return end;
                }
                return self.indented_directive(line).unwrap_or_else(|| self.plain_line(line));
            };
            match opening {
                Opening::Quote => {
                    line.skip_quote_mark();
                    if let Some(callout) = self.callout_on(line) {
                        self.open_directive(callout, line, Extent::Quoted { indent: 0 });
                        return line.end;
                    }
                    self.open(Container::Quote);
                }
                Opening::Item(marker) => self.open_item(&mut line, marker),
                Opening::Footnote(marker) => {
                    let text = format!("{} ", &line.content()[..marker]);
                    line.skip_marker(marker);
                    line.skip_columns(usize::MAX);
                    self.open(Container::Item { width: 4, marker: Some(text) });
                }
                Opening::Heading => {
                    self.leaf = Leaf::Heading;
                    return self.text_line(line);
                }
                Opening::Rule => {
                    let table = self.dashed_table(line);
                    return table.unwrap_or_else(|| self.copy_line_as(Leaf::Nothing, line));
                }
                Opening::TableRule => return self.table_rule(line),
                Opening::Fence(fence) => return self.fence(line, fence),
                Opening::Admonition => return self.admonition(line, 0),
                Opening::Target => return self.target(line),
                Opening::Comment => return self.comment_line(line),
                Opening::Html(HtmlEnd::Text(end)) => return self.verbatim_html(line, end),
                Opening::Html(HtmlEnd::BlankLine) => return self.html_line(line),
            }
        }
    }

    pub(super) fn open(&mut self, container: Container) {
        self.containers.0.push(container);
        self.leaf = Leaf::Nothing;
    }

    fn open_item(&mut self, line: &mut Line, marker_length: usize) {
        let mut marker = " ".repeat(line.indent()) + &line.content()[..marker_length];
        line.skip_marker(marker_length);
        // After five spaces comes indented code, which starts one space after the marker.
        let padding = if line.is_blank() || line.indent() > 4 { 1 } else { line.indent() };
        line.skip_columns(padding);
        marker.push_str(&" ".repeat(padding));
        self.open(Container::Item { width: marker.len(), marker: Some(marker) });
    }

    /// Closes a directive as its author meant to, and everything inside it.
    pub(super) fn close_directive(&mut self, index: usize) {
        self.close_containers(index + 1);
        self.containers.0.pop();
        self.write_marker(None);
    }

    /// Closes all but the first `depth` containers.
    pub(super) fn close_containers(&mut self, depth: usize) {
        while self.containers.0.len() > depth {
            self.leaf = Leaf::Nothing;
            let Some(Container::Directive(extent)) = self.containers.0.pop() else { continue };
            self.write_marker(None);
            let (span, closing) = match extent {
                Extent::Fenced(fence, span) => {
                    (span, char::from(fence.mark).to_string().repeat(fence.length))
                }
                Extent::Gated(span) => (span, "the matching -end directive".to_owned()),
                Extent::Environment { opener, .. } => {
                    (opener, "an `\\end` that is indented alike".to_owned())
                }
                Extent::Quoted { .. }
                | Extent::Indented { .. }
                | Extent::Hanging { .. }
                | Extent::Latex { .. }
                | Extent::Rest => continue,
            };
            if !self.too_deep {
                self.report(Problem::warning(
                    "directive",
                    span,
                    "this block is never closed",
                    format!("end it with {closing}"),
                ));
            }
        }
    }

    fn give_up_nesting(&mut self, line: Line) -> usize {
        if !std::mem::replace(&mut self.too_deep, true) {
            let message = format!(
                "directives, quotes and lists are nested past the limit of {MOST_LEVELS} levels"
            );
            let hint = "check that the blocks above are closed";
            self.report(Problem::error("limit", line.content_start()..line.end, message, hint));
        }
        self.write_marker(None);
        line.end
    }

    /// A line that opens no block.
    pub(super) fn plain_line(&mut self, line: Line) -> usize {
        if self.leaf == Leaf::Table && is_table_caption(line.content()) {
            self.write_blank_line();
        }
        let in_text = matches!(self.leaf, Leaf::Paragraph | Leaf::Table);
        if line.is_blank() || !in_text && line.indent() >= 4 {
            self.open_brackets.clear();
            self.open_marks.clear();
            self.note_stray_openers(line);
            self.note_list_as_code(line);
            return self.copy_line_as(Leaf::Nothing, line);
        }
        if !in_text {
            if super::opaque::is_link_definition(line.content()) {
                return self.copy_line_as(Leaf::Nothing, line);
            }
            self.leaf = Leaf::Paragraph;
        }
        self.text_line(line)
    }

    fn target(&mut self, line: Line) -> usize {
        let name =
            Word::at(target_name(line.content()).unwrap_or_default(), line.content_start() + 1);
        self.write_marker(Some(Find {
            found: Found::Target(name),
            span: line.content_start()..line.end,
        }));
        line.end
    }

    fn verbatim_html(&mut self, line: Line, end: &'static str) -> usize {
        let Some(at) = line.content().to_ascii_lowercase().find(end) else {
            return self.copy_line_as(Leaf::Html(HtmlEnd::Text(end)), line);
        };
        self.opaque_until = line.content_start() + at + end.len();
        self.leaf = Leaf::Html(HtmlEnd::BlankLine);
        let last = self.text_line(line);
        self.leaf = Leaf::Nothing;
        last
    }

    /// Copies a line in which there may be finds.
    pub(super) fn text_line(&mut self, line: Line) -> usize {
        self.note_hidden_cell(line);
        self.note_slashed_block(line);
        if matches!(self.leaf, Leaf::Html(_)) && self.opaque_until <= line.content_start() {
            self.note_unread_label(line);
        }
        if self.containers.has_directive() {
            self.containers.write_prefix(&mut self.scanned.markdown.text);
            self.write(&" ".repeat(line.indent()));
        } else {
            self.containers.forget_markers();
            self.copy(line.start..line.content_start());
        }
        let end = self.rest_of_line(line.content_start());
        let depth = self.containers.0.len();
        self.text_above = (self.leaf == Leaf::Paragraph).then_some(TextAbove { end, depth });
        end
    }

    pub(super) fn rest_of_line(&mut self, start: usize) -> usize {
        let end = self.inline(start);
        self.copy(end..self.source.len().min(end + 1));
        end
    }

    pub(super) fn copy_line_as(&mut self, leaf: Leaf, line: Line) -> usize {
        self.leaf = leaf;
        self.copy_line(line)
    }

    fn copy_line(&mut self, line: Line) -> usize {
        let mut start = line.start;
        if self.containers.has_directive() {
            self.containers.write_prefix(&mut self.scanned.markdown.text);
            // The new prefix moves the tab stops, so an indent that is syntax is written as spaces.
            let in_code = matches!(self.leaf, Leaf::Code(_));
            let spaces = if in_code { line.rest_of_tab() } else { line.indent() };
            self.write(&" ".repeat(spaces));
            start = if in_code { line.at + usize::from(spaces > 0) } else { line.content_start() };
        }
        self.containers.forget_markers();
        self.copy(start..self.source.len().min(line.end + 1));
        line.end
    }
}

/// Whether a line that has left a container starts a block, and so does not go on with its paragraph.
pub(super) fn interrupts_lazily(line: &Line) -> bool {
    match opening(line, false) {
        Some(Opening::Html(_)) => opening(line, true).is_some(),
        opening => opening.is_some(),
    }
}
