//! The scanner's walk along a line of text, and the small finds in it: attributes and names.

use super::line::Line;
use super::opaque::backticks;
use super::opening::{Opening, opening};
use super::{Find, Found, Leaf, Scanner, is_table_caption};
use crate::dialect::Dialect;
use crate::html::split_while;
use crate::lesson::Word;
use crate::parse::attributes::Attributes;

impl Scanner<'_> {
    /// Copies from `start` to the end of the line, with a hole for each find. A find may run on into
    /// later lines; gives the end of the last.
    pub(super) fn inline(&mut self, start: usize) -> usize {
        self.content_start = start;
        if let Some(find) = self.snippet(start) {
            let end = find.span.end;
            self.write_hole(find);
            return end;
        }
        let (mut copied, mut at) = (start, start);
        let mut end = self.end_of_line(start);
        loop {
            at = at.max(self.opaque_until).min(end);
            at += split_while(&self.source[at..end], |byte| !may_start_something(byte)).0.len();
            if at == end {
                self.copy(copied..end);
                return end;
            }
            if let Some(find) = self.find_at(at).or_else(|| self.find_around(at)) {
                self.copy(copied..find.span.start);
                (copied, at) = (find.span.end, find.span.end);
                end = self.end_of_line(at);
                self.write_hole(find);
            } else if let Some(run) = self.cramped_asterisks(at) {
                self.copy(copied..at);
                (copied, at) = (run.end, run.end);
                self.copy_as_in_word(run);
            } else if matches!(self.leaf, Leaf::Html(_)) && self.source[at..].starts_with(r"\$") {
                // Markdown leaves escapes alone in an HTML block, but `\$` is a dollar sign everywhere.
                self.copy(copied..at);
                (copied, at) = (at + 1, at + 2);
            } else {
                self.note_stray_opener(at);
                self.note_footnote_in_html(at);
                let end =
                    self.opaque_end(at).unwrap_or_else(|| at + literal_length(&self.source[at..]));
                if self.source[at..].starts_with(['[', ']']) {
                    self.note_bracket(at, end);
                }
                self.opaque_until = self.opaque_until.max(end);
            }
        }
    }

    fn find_at(&mut self, at: usize) -> Option<Find> {
        let (found, end) = match self.source.as_bytes()[at] {
            b'$' => self.dollar_math(at),
            b'\\' => self
                .latex_math(at)
                .or_else(|| self.latex_reference(at))
                .or_else(|| self.latex_citation(at))
                .or_else(|| self.latex_comment(at))
                .or_else(|| self.todo(at))
                .or_else(|| self.latex_text(at)),
            b'{' => self
                .shortcode(at)
                .or_else(|| self.role(at))
                .or_else(|| self.change(at))
                .or_else(|| self.attributes(at))
                .or_else(|| self.rare_comment(at))
                .or_else(|| self.trailing_attributes(at)),
            b'[' | b'!' => self
                .contents_marker(at)
                .or_else(|| self.wiki_link(at))
                .or_else(|| self.footnote_in_picture(at))
                .or_else(|| self.bracketed_reference(at))
                .or_else(|| self.bracketed_citation(at))
                .or_else(|| self.definition_comment(at)),
            b'@' => self.at_reference(at).or_else(|| self.bare_citation(at)),
            b'<' => self.html_comment(at).or_else(|| self.rare_comment(at)),
            b'%' => self.percent_comment(at),
            b'^' => self.block_name(at),
            b'`' => self.raw_inline(at),
            b'+' => self.keys(at),
            b':' => self.icon(at),
            _ => None,
        }?;
        Some(Find { found, span: at..end })
    }

    /// A find that need not start at `at`.
    fn find_around(&mut self, at: usize) -> Option<Find> {
        self.mark(at).or_else(|| self.bare_address(at)).or_else(|| self.abbreviation(at))
    }

    pub(super) fn character_before(&self, at: usize) -> Option<char> {
        self.source.get(self.content_start..at)?.chars().next_back()
    }

    /// Whether nothing that a reader would see follows `at` on its line.
    pub(super) fn ends_line(&self, at: usize) -> bool {
        let rest = self.source[at..].trim_start_matches([' ', '\t']);
        rest.is_empty() || rest.starts_with('\n') || rest.starts_with("<!--")
    }

    /// `{#id .class}` after an image or a link, or at the end of a heading or a table's caption.
    fn attributes(&mut self, at: usize) -> Option<(Found, usize)> {
        let after_link = self.character_before(at) == Some(')') && self.opaque_until == at;
        let (attributes, end) = Attributes::read(self.source, at)?;
        let ends_title = self.ends_line(end)
            && (self.leaf == Leaf::Heading
                || is_table_caption(&self.source[self.content_start..])
                || self.is_underlined(end));
        // `{x=1}` in a heading is more likely a set than an option.
        let names_something = attributes.id.is_some()
            || !attributes.classes.is_empty()
            || attributes.options.iter().any(|(key, _)| is_option_of_heading(&key.text));
        (after_link || ends_title && names_something)
            .then(|| (Found::Attributes(Box::new(attributes)), end))
    }

    fn is_underlined(&mut self, at: usize) -> bool {
        let next = self.end_of_line(at) + 1;
        next < self.source.len() && {
            let mut line = Line::starting(self.source, next);
            self.containers.enter(&mut line);
            line.content().starts_with(['=', '-']) && opening(&line, true) == Some(Opening::Rule)
        }
    }

    /// Obsidian's name for a paragraph, at its end: `^a1b2c3`. Outside Obsidian, `^2` or `^n-1` may be a power.
    fn block_name(&self, at: usize) -> Option<(Found, usize)> {
        let (name, _) = split_while(&self.source[at + 1..], |byte| {
            byte.is_ascii_alphanumeric() || byte == b'-'
        });
        let end = at + 1 + name.len();
        let letters = name.bytes().take_while(u8::is_ascii_alphabetic).count();
        let is_vault = self.dialect == Dialect::Obsidian;
        let is_name = (name.len() >= 6 || letters >= 3 || is_vault && !name.is_empty())
            && self.character_before(at).is_none_or(|c| c == ' ')
            && self.ends_line(end);
        is_name.then(|| (Found::Target(Word::at(&self.source[at..end], at)), end))
    }
}

fn is_option_of_heading(key: &str) -> bool {
    key.contains('-')
        || matches!(
            key,
            "visibility"
                | "style"
                | "class"
                | "id"
                | "title"
                | "lang"
                | "background"
                | "transition"
                | "number"
        )
}

fn may_start_something(byte: u8) -> bool {
    matches!(
        byte,
        b'$' | b'\\'
            | b'{'
            | b'['
            | b']'
            | b'!'
            | b'@'
            | b'<'
            | b'%'
            | b'^'
            | b'`'
            | b':'
            | b'?'
            | b'~'
            | b'='
            | b'+'
            | b'*'
    )
}

/// How much to pass over when what starts `text` turns out to be no more than text.
pub(super) fn literal_length(text: &str) -> usize {
    match text.as_bytes() {
        [b'\\', escaped, ..] if escaped.is_ascii_punctuation() => 2,
        [b'`', ..] => backticks(text),
        [b'*', ..] => split_while(text, |byte| byte == b'*').0.len(),
        _ => 1,
    }
}
