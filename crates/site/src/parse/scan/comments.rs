//! Comments, in each tool's notation. One that is never closed still hides what it was meant to.

use super::line::{Line, line_end};
use super::lookahead::Reach;
use super::opening::{Opening, opening};
use super::stretches::opener;
use super::{Found, Leaf, Scanner};
use crate::dialect::Dialect;
use crate::parse::comments::{read_as_remainder, unclosed};
use crate::parse::percent::{ends_with_number, is_remainder};
use crate::problem::Problem;

/// Before one of these words, a `%` that starts a line likely means "per cent".
#[rustfmt::skip]
const PERCENTAGES: &[&str] = &[
    "of", "error", "uncertainty", "difference", "change", "deviation", "yield", "loss", "efficiency",
];

/// The comments of Liquid, MDX and CriticMarkup, and HTML's once an editor has "mended" its dashes.
const RARE_DELIMITERS: [(&str, &str); 7] = [
    ("{% comment %}", "{% endcomment %}"),
    ("{%- comment -%}", "{%- endcomment -%}"),
    ("{%comment%}", "{%endcomment%}"),
    ("{/*", "*/}"),
    ("{>>", "<<}"),
    ("<!—", "—>"),
    ("<!–", "–>"),
];

impl Scanner<'_> {
    /// A line that starts with `<!--`, and any that the comment runs on into.
    pub(super) fn comment_line(&mut self, line: Line) -> usize {
        let start = line.content_start();
        let end = self.html_comment_end(start);
        self.write_marker(None);
        let last = line_end(self.source, end);
        if self.source[end..last].trim().is_empty() {
            return last;
        }
        self.containers.write_prefix(&mut self.scanned.markdown.text);
        self.leaf = Leaf::Paragraph;
        self.rest_of_line(Line::starting(self.source, end).content_start())
    }

    fn html_comment_end(&mut self, at: usize) -> usize {
        let Some(close) = self.find("-->", at + 2) else {
            self.report(unclosed(at..at + 4, "-->", self.rest_name()));
            return self.source.len();
        };
        self.note_hidden_region(at..close + 3);
        close + 3
    }

    /// `<!-- … -->` amid text.
    pub(super) fn html_comment(&mut self, at: usize) -> Option<(Found, usize)> {
        if !self.source[at..].starts_with("<!--") {
            return None;
        }
        let end = self.html_comment_end(at);
        let holds_another = self.find("<!--", at + 2).is_some_and(|next| next < end);
        if holds_another
            && self.source[..end].ends_with("-->")
            && !self.reaches(at, end, Reach::Paragraph)
        {
            self.report(unclosed(at..at + 4, "-->", "the text up to the next comment"));
        }
        Some((Found::Comment, end))
    }

    /// Obsidian's `%% … %%`, or MyST's `% …` line.
    pub(super) fn percent_comment(&mut self, at: usize) -> Option<(Found, usize)> {
        if !self.source[at..].starts_with("%%") {
            return self.percent_line(at);
        }
        let close = self.find("%%", at + 2);
        // `100%%` must not hide the text up to a later comment.
        if self.character_before(at).is_some_and(|c| c.is_ascii_digit())
            && !close.is_some_and(|close| self.reaches(at, close, Reach::Paragraph))
        {
            let hint = "if it opens a comment, put a space before it";
            self.report(Problem::note("comment", at..at + 2, "this `%%` is read as text", hint));
            self.opaque_until = at + 2;
            return None;
        }
        if at != self.content_start
            && is_remainder(self.source, at)
            && !close.is_some_and(|close| self.may_close_comment(at, close))
        {
            self.report(read_as_remainder(at..at + 2));
            self.opaque_until = at + 2;
            return None;
        }
        let end = match close {
            Some(close) => close + 2,
            None if at == self.content_start => {
                self.report(unclosed(at..at + 2, "%%", self.rest_name()));
                self.source.len()
            }
            None => {
                self.report(unclosed(at..at + 2, "%%", "the paragraph"));
                self.paragraph_end(at, Reach::Paragraph)
            }
        };
        Some((Found::Comment, end))
    }

    /// Whether the `%%` at `close` may end a comment from `at`. In a later paragraph it may have
    /// another plain use: as arithmetic, as code, or to open a comment that its line closes.
    fn may_close_comment(&mut self, at: usize, close: usize) -> bool {
        let (before, after) = (&self.source[..close], opener(&self.source[close + 2..]));
        let has_other_use = is_remainder(self.source, close)
            || before.ends_with('`') && after.starts_with('`')
            || after.matches("%%").count() % 2 == 1;
        !has_other_use || self.reaches(at, close, Reach::Paragraph)
    }

    /// Whether the `%` that starts a line was parted from its number when the paragraph was wrapped.
    fn is_wrapped_percentage(&self, at: usize) -> bool {
        let above = self.source[..at].trim_end_matches([' ', '\t', '>']).strip_suffix('\n');
        self.follows_text
            && above.is_some_and(ends_with_number)
            && !self.source[at + 1..].starts_with(char::is_alphanumeric)
    }

    fn rest_name(&self) -> &'static str {
        if self.is_phrase { "the title" } else { "the lesson" }
    }

    fn percent_line(&mut self, at: usize) -> Option<(Found, usize)> {
        if at != self.content_start || self.leaf == Leaf::Heading {
            return None;
        }
        let end = self.end_of_line(at);
        let text = &self.source[at + 1..end];
        if text.contains('|') && (self.leaf == Leaf::Table || self.precedes_table_rule(end)) {
            return None;
        }
        let is_wrapped = self.is_wrapped_percentage(at);
        if self.dialect == Dialect::Myst {
            if is_wrapped {
                let message = "this line is left out, since MyST takes it for a comment";
                let hint = r"write `\%` for a per cent sign";
                self.report(Problem::note("comment", at..at + 1, message, hint));
            }
            return Some((Found::Comment, end));
        }
        // Anywhere else it is text, as it is to markdown. But it may be meant as a comment.
        let first_word = crate::parse::secrets::words(text).next()?.to_lowercase();
        let message = "this line is published, though MyST and LaTeX take it for a comment";
        let hint = r"write `<!-- … -->` for a comment, or `\%` for a per cent sign";
        self.report(if is_wrapped || PERCENTAGES.contains(&first_word.as_str()) {
            Problem::note("comment", at..at + 1, message, hint)
        } else {
            Problem::warning("comment", at..at + 1, message, hint)
        });
        None
    }

    fn precedes_table_rule(&self, end: usize) -> bool {
        end + 1 < self.source.len() && {
            let mut line = Line::starting(self.source, end + 1);
            self.containers.enter(&mut line);
            opening(&line, true) == Some(Opening::TableRule)
        }
    }

    /// `[//]: # (…)`, which markdown hides only where a paragraph could start.
    pub(super) fn definition_comment(&mut self, at: usize) -> Option<(Found, usize)> {
        let is_comment = at == self.content_start
            && ["[//]:", "[comment]:"].iter().any(|mark| self.source[at..].starts_with(mark));
        is_comment.then(|| (Found::Comment, self.end_of_line(at)))
    }

    /// LaTeX's `comment` environment, or its `\iffalse … \fi`.
    pub(super) fn latex_comment(&mut self, at: usize) -> Option<(Found, usize)> {
        let (opener, closer) = [(r"\begin{comment}", r"\end{comment}"), (r"\iffalse", r"\fi")]
            .into_iter()
            .find(|(opener, _)| self.source[at..].starts_with(opener))?;
        let end = self.command_end(closer, at).unwrap_or_else(|| {
            self.report(unclosed(at..at + opener.len(), closer, self.rest_name()));
            self.source.len()
        });
        Some((Found::Comment, end))
    }

    /// The `\todo{…}` or `\todo[inline]{…}` of LaTeX's todonotes.
    pub(super) fn todo(&mut self, at: usize) -> Option<(Found, usize)> {
        let rest = self.source[at..].strip_prefix(r"\todo")?;
        let options = if rest.starts_with('[') { opener(rest).find(']')? + 1 } else { 0 };
        let text = rest[options..].strip_prefix('{')?;
        let start = self.source.len() - text.len();
        let Some(length) = group_length(text) else {
            self.report(unclosed(at..start, "}", self.rest_name()));
            return Some((Found::Comment, self.source.len()));
        };
        let hint = "put it in backticks if it is meant as text";
        self.report(Problem::note("comment", at..start, "this reminder is left out", hint));
        Some((Found::Comment, start + length))
    }

    /// The end of the next `command`. `\fi` is not the start of `\fill`.
    fn command_end(&mut self, command: &str, mut from: usize) -> Option<usize> {
        loop {
            from = self.find(command, from)? + command.len();
            let goes_on = self.source[from..].starts_with(|c: char| c.is_ascii_alphabetic());
            if command.ends_with('}') || !goes_on {
                return Some(from);
            }
        }
    }

    /// One of the [`RARE_DELIMITERS`]. Its opener alone is text.
    pub(super) fn rare_comment(&mut self, at: usize) -> Option<(Found, usize)> {
        let (opener, closer) =
            RARE_DELIMITERS.iter().find(|(opener, _)| self.source[at..].starts_with(opener))?;
        Some((Found::Comment, self.find(closer, at + opener.len())? + closer.len()))
    }

    /// The end of a closed comment at `at`, in which a dollar cannot end a formula.
    pub(super) fn closed_comment_end(&mut self, at: usize) -> Option<usize> {
        let (_, closer) = crate::parse::comments::DELIMITERS
            .iter()
            .find(|it| self.source[at..].starts_with(it.0))?;
        Some(self.find(closer, at + 2)? + closer.len())
    }
}

/// How much of `text` it takes to close a brace that is open before it.
fn group_length(text: &str) -> Option<usize> {
    let mut depth = 1;
    let mut bytes = text.bytes().enumerate();
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b'\\' => _ = bytes.next(),
            b'{' => depth += 1,
            b'}' if depth == 1 => return Some(at + 1),
            b'}' => depth -= 1,
            _ => {}
        }
    }
    None
}
