//! Directives that markdown would not take for blocks: those in HTML, indented like code, late in a
//! quote, or written as LaTeX.

use super::containers::Extent;
use super::line::Line;
use super::opening::{Fence, Opening, footnote_marker, opening};
use super::stretches::{LONGEST_OPENER, opener, solution_environment, starts_with_solution_label};
use super::{Directive, Leaf, Scanner};
use crate::lesson::Word;
use crate::parse::secrets::{self, TitleSays};
use crate::problem::Problem;

/// An opener's options or title may be on this many lines under it.
const MOST_HEADER_LINES: usize = 4;

impl<'a> Scanner<'a> {
    /// Ends the open HTML block if this line starts a directive or a footnote, which markdown would take for more HTML.
    pub(super) fn end_html_before_directive(&mut self, line: Line) {
        if !matches!(self.leaf, Leaf::Html(_)) || self.opaque_until > line.content_start() {
            return;
        }
        let mut bare = line;
        let mut is_indented = false;
        let starts_one = loop {
            is_indented |= bare.indent() >= 4;
            bare.skip_columns(usize::MAX);
            match opening(&bare, false) {
                _ if self.opens_directive(bare) => break !is_indented || self.seems_private(bare),
                Some(Opening::Fence(_)) => break self.seems_private(bare),
                Some(Opening::Footnote(_)) => break !is_indented,
                Some(Opening::Heading) => {
                    break secrets::announces_solution(opener(bare.content()));
                }
                None if starts_with_solution_label(opener(bare.content())) => break true,
                _ if bare.at - line.at > LONGEST_OPENER => break false,
                Some(Opening::Quote) => bare.skip_marker(1),
                Some(Opening::Item(marker)) => bare.skip_marker(marker),
                // Behind a quote's mark, these would not be seen to start their line.
                _ => {
                    break bare.at > line.content_start()
                        && ["+++", "///", "[//]:", "%"]
                            .iter()
                            .any(|it| bare.content().starts_with(it));
                }
            }
        };
        if starts_one {
            self.containers.write_prefix(&mut self.scanned.markdown.text);
            self.write("\n");
            self.leaf = Leaf::Nothing;
        }
    }

    /// Warns of a footnote at `at` that stays part of an HTML block, since its mark may be private.
    pub(super) fn note_footnote_in_html(&mut self, at: usize) {
        if !matches!(self.leaf, Leaf::Html(_)) || !self.source[at..].starts_with("[^") {
            return;
        }
        let before = self.source[self.content_start..at].trim_end();
        if (before.is_empty() || before.ends_with(['>', '-', '*', '+', '.']))
            && let Some(length) = footnote_marker(opener(&self.source[at..]))
        {
            let message = "this footnote is inside HTML, so it is published as it was typed";
            let hint = "start it on a line of its own, with no indent";
            self.report(Problem::warning("footnote", at..at + length, message, hint));
        }
    }

    /// With no blank line after HTML, a list is more HTML, and its later paragraphs may become code.
    pub(super) fn follow_list_in_html(&mut self, line: Line) {
        let is_html = matches!(self.leaf, Leaf::Html(_)) && self.opaque_until <= line.at;
        if is_html && let Some(Opening::Item(length)) = opening(&line, false) {
            self.item_in_html.get_or_insert(line.content_start()..line.content_start() + length);
        } else if line.indent() == 0 {
            self.item_in_html = None;
        }
    }

    /// Warns if a line of indented code was meant as part of such a list. Code shows its comments.
    pub(super) fn note_list_as_code(&mut self, line: Line) {
        if let Some(marker) = self.item_in_html.take_if(|_| !line.is_blank()) {
            let message =
                "this list is read as HTML, so its later text is shown as code, comments and all";
            let hint = "put a blank line between the HTML and the list";
            self.report(Problem::warning("comment", marker, message, hint));
        }
    }

    fn opens_directive(&self, mut line: Line) -> bool {
        match opening(&line, false) {
            Some(Opening::Fence(fence)) => self.fenced_directive(line, fence).is_some(),
            Some(Opening::Admonition) => true,
            Some(Opening::Quote) => line.skip_quote_mark() && self.callout_on(line).is_some(),
            _ => false,
        }
    }

    /// Opens a private directive that is indented so far that markdown would take it for code.
    pub(super) fn indented_directive(&mut self, mut line: Line<'a>) -> Option<usize> {
        let indent = line.indent();
        line.skip_columns(indent);
        if indent < 4
            || self.opaque_until > line.at
            || !self.opens_directive(line)
            || !self.seems_private(line)
        {
            return None;
        }
        Some(match opening(&line, false)? {
            Opening::Fence(fence) => self.fence(line, Fence { indent, ..fence }),
            Opening::Admonition => self.admonition(line, indent),
            _ => {
                line.skip_quote_mark();
                self.open_directive(self.callout_on(line)?, line, Extent::Quoted { indent });
                line.end
            }
        })
    }

    /// Opens `[!solution]` on a later line of a quote. It lasts as long as the quote does.
    pub(super) fn later_callout(&mut self, line: Line) -> bool {
        let Some(callout) = self.callout_on(line).filter(|_| self.containers.has_quote()) else {
            return false;
        };
        let is_private = secrets::of_name(&callout.name.text).is_some()
            || secrets::of_callout_name(&callout.name.text).is_some()
            || secrets::title_says(&callout.argument.text) != TitleSays::Nothing;
        if is_private {
            self.open_directive(callout, line, Extent::Rest);
        }
        is_private
    }

    fn seems_private(&self, line: Line) -> bool {
        let name = secrets::words(opener(line.content())).next().unwrap_or_default();
        // What the Admonition plugin's block holds is told once it has been read as code.
        if secrets::of_callout_name(name).is_some() || name.starts_with("ad-") {
            return true;
        }
        let is_setting =
            |text: &str| text.starts_with([':', '#', '-']) || text.starts_with("tags:");
        let below = self.lines_after(line.end).take(MOST_HEADER_LINES);
        let header = below
            .map(|line| line.content().trim_start_matches(['>', ' ', '\t']))
            .filter(|text| !text.is_empty())
            .take_while(|text| is_setting(text) && !text.starts_with(":::"));
        std::iter::once(line.content()).chain(header).map(opener).any(|text| {
            secrets::words(text)
                .any(|word| secrets::of_name(word).is_some() || word.starts_with("sol-"))
                || secrets::cell_says(text).secret().is_some()
        })
    }

    /// Opens `\begin{solution}`, if it and its `\end` have lines of their own.
    pub(super) fn solution_environment(&mut self, line: Line) -> bool {
        let at = line.content_start();
        let Some((name, rest)) = solution_environment(line.content()) else { return false };
        let rest = rest.trim();
        let is_alone =
            rest.is_empty() || rest.starts_with('[') && rest.find(']') == Some(rest.len() - 1);
        let Some(closer) = self.closer_of(name, at).filter(|_| is_alone && line.indent() < 4)
        else {
            return false;
        };
        let starts_line =
            self.source[..closer.start].trim_end_matches([' ', '\t', '>']).ends_with('\n');
        let after = self.source[closer.end..].trim_start_matches([' ', '\t']);
        if !starts_line || after.starts_with(|c| c != '\n') {
            return false;
        }
        self.note_proof_title(name, at);
        let name = Word { text: "solution".to_owned(), span: at..line.end };
        let extent = Extent::Environment { opener: at..line.end, closer: closer.start };
        self.open_directive(Directive { name, ..Directive::default() }, line, extent);
        true
    }
}
