//! Where formulas start and end, and which dollars are only money.

use std::ops::Range;

use carom_tex::{Style, is_display_environment};

use super::inline::literal_length;
use super::lookahead::Reach;
use super::{Found, Leaf, Scanner};
use crate::html::split_while;
use crate::lesson::Word;
use crate::parse::attributes::Attributes;
use crate::problem::Problem;

/// Commands whose argument is text, in which `$…$` nests.
const TEXT_COMMANDS: [&str; 11] = [
    "text",
    "textrm",
    "textbf",
    "textit",
    "textsf",
    "texttt",
    "textnormal",
    "mbox",
    "hbox",
    "fbox",
    "tag",
];
const DEFINING_COMMANDS: [&str; 6] =
    ["newcommand", "renewcommand", "providecommand", "def", "let", "DeclareMathOperator"];

/// How far a brace's match is looked for.
const LONGEST_GROUP: usize = 2000;
const MOST_NESTED_ENVIRONMENTS: usize = 200;

impl Scanner<'_> {
    pub(super) fn dollar_math(&mut self, at: usize) -> Option<(Found, usize)> {
        let rest = &self.source[at + 1..];
        if rest.starts_with('$') {
            let close = self.find_unescaped("$$", at + 2);
            return Some(self.display(
                at..at + 2,
                close.map(|close| (at + 2..close, close + 2)),
                "$$",
            ));
        }
        if rest.starts_with('`')
            && let Some((tex, end)) =
                self.code_span(at + 1).filter(|(_, end)| self.source[*end..].starts_with('$'))
        {
            return Some((self.math(tex, Style::Inline, None), end + 1));
        }
        let close = self.closing_dollar(at)?;
        let tex = &self.source[at + 1..close];
        if tex.trim() != tex {
            let hint = r"remove the spaces next to the dollars, or write `\$` for a dollar sign";
            self.report(Problem::warning(
                "math",
                at..close + 1,
                "some tools do not read a padded `$ … $` as math",
                hint,
            ));
        }
        Some((self.math(at + 1..close, Style::Inline, None), close + 1))
    }

    /// `\(…\)`, `\[…\]`, a bare environment, or a line that defines a macro.
    pub(super) fn latex_math(&mut self, at: usize) -> Option<(Found, usize)> {
        let (command, rest) = command(&self.source[at..]);
        if command == "begin" {
            let (name, _) = split_while(rest.strip_prefix('{')?, |byte| {
                byte.is_ascii_alphabetic() || byte == b'*'
            });
            if !rest[name.len() + 1..].starts_with('}') || !is_display_environment(name) {
                return None;
            }
            let (opener, closer) = (format!(r"\begin{{{name}}}"), format!(r"\end{{{name}}}"));
            let end = self.environment_end(at, &opener, &closer);
            return Some(self.display(
                at..at + opener.len(),
                end.map(|end| (at..end, end)),
                &closer,
            ));
        }
        if DEFINING_COMMANDS.contains(&command)
            && at == self.content_start
            && rest.trim_start().starts_with(['{', '\\', '*'])
        {
            let end = definition_end(self.source, at)
                .filter(|end| self.reaches(at, *end, Reach::InlineMath))?;
            return Some((self.math(at..end, Style::Inline, None), end));
        }
        match rest.bytes().next().filter(|_| command.is_empty() && self.latex_delimiters)? {
            b'(' => {
                let close = self
                    .closing_bracket(at, r"\(", r"\)")
                    .filter(|close| self.reaches(at, *close, Reach::InlineMath))
                    .filter(|close| !is_prose(&self.source[at + 2..*close]))?;
                Some((self.math(at + 2..close, Style::Inline, None), close + 2))
            }
            b'[' => {
                let close = self.closing_bracket(at, r"\[", r"\]");
                // Amid text, a lone `\[` is markdown's escape for a bracket.
                let is_math = self.ends_line(at + 2)
                    || close.is_some_and(|close| {
                        self.reaches(at, close, Reach::DisplayMath)
                            && !is_prose(&self.source[at + 2..close])
                    });
                is_math.then(|| {
                    self.display(at..at + 2, close.map(|close| (at + 2..close, close + 2)), r"\]")
                })
            }
            _ => None,
        }
    }

    fn math(&self, tex: Range<usize>, style: Style, label: Option<Word>) -> Found {
        let mut tex = self.excerpt(tex);
        // In HTML, `<` and `&` are properly written as entities.
        if matches!(self.leaf, Leaf::Html(_)) && tex.text.contains(';') {
            tex.text = tex.text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&");
        }
        Found::Math { tex, style, label }
    }

    /// `closed` is the formula's TeX and the end of its closer, if it has one.
    fn display(
        &mut self,
        opener: Range<usize>,
        closed: Option<(Range<usize>, usize)>,
        closer: &str,
    ) -> (Found, usize) {
        if let Some((tex, end)) =
            closed.filter(|(_, end)| self.reaches(opener.start, *end, Reach::DisplayMath))
        {
            let spaces = split_while(&self.source[end..], |byte| byte == b' ').0.len();
            self.note_attributes(opener.start, end + spaces);
            let label = self.label_after(end);
            let end = label.as_ref().map_or(end, |(_, end)| *end);
            return (self.math(tex, Style::Display, label.and_then(|(label, _)| label)), end);
        }
        // The rest of the paragraph is probably TeX, and reading it as text would only add noise.
        let end = self.paragraph_end(opener.end, Reach::InlineMath);
        let message = format!("this `{}` is never closed", &self.source[opener.clone()]);
        let hint = format!("end the formula with `{closer}`, before the next heading or fence");
        (Found::UnclosedMath(Problem::error("math", opener, message, hint)), end)
    }

    /// Quarto's `{#eq-x}` or MyST's `(x)` after a formula, and where it ends.
    fn label_after(&self, end: usize) -> Option<(Option<Word>, usize)> {
        let start =
            self.source.len() - self.source[end..].trim_start_matches([' ', '\t', '\u{a0}']).len();
        if let Some((attributes, end)) = Attributes::read(self.source, start) {
            return Some((attributes.id, end));
        }
        let (name, rest) = split_while(self.source[start..].strip_prefix('(')?, |byte| {
            byte > b' ' && !b"()$\\".contains(&byte)
        });
        let end = start + name.len() + 2;
        (!name.is_empty() && rest.starts_with(')') && self.ends_line(end))
            .then(|| (Some(Word::at(name, start + 1)), end))
    }

    fn find_unescaped(&mut self, needle: &str, mut from: usize) -> Option<usize> {
        let start = from;
        loop {
            let at = self.find(needle, from)?;
            if self.source[start..at].bytes().rev().take_while(|byte| *byte == b'\\').count() % 2
                == 0
            {
                return Some(at);
            }
            from = at + 1;
        }
    }

    /// The closer for the opener at `at`, unless another opener comes first.
    fn closing_bracket(&mut self, at: usize, opener: &str, closer: &str) -> Option<usize> {
        let close = self.find(closer, at + 2)?;
        self.find_unescaped(opener, at + 2).is_none_or(|next| next > close).then_some(close)
    }

    pub(super) fn environment_end(
        &mut self,
        at: usize,
        opener: &str,
        closer: &str,
    ) -> Option<usize> {
        if at < self.memory.too_nested_until {
            return None;
        }
        let (mut from, mut depth) = (at + opener.len(), 1);
        while (1..=MOST_NESTED_ENVIRONMENTS).contains(&depth) {
            let close = self.find(closer, from)?;
            (from, depth) = match self.find(opener, from) {
                Some(open) if open < close => (open + opener.len(), depth + 1),
                _ => (close + closer.len(), depth - 1),
            };
        }
        if depth > 0 {
            self.memory.too_nested_until = from;
        }
        (depth == 0).then_some(from)
    }

    /// The `$` that closes the one at `at`, if that is not money.
    fn closing_dollar(&mut self, at: usize) -> Option<usize> {
        let close = self.next_dollar(at)?;
        let (before, tex, after) = (
            &self.source[self.content_start..at],
            &self.source[at + 1..close],
            &self.source[close + 1..],
        );
        let starts_with_digit = |text: &str| text.starts_with(|c: char| c.is_ascii_digit());
        let looks_like_tex = tex.contains(['\\', '^', '_', '=']);
        let padded_end = tex.ends_with(char::is_whitespace);
        let is_text = tex.trim().is_empty()
            // `$5-$10`
            || starts_with_digit(after) && !tex.starts_with('\\')
            // `$5 or 6 $`, though not `$2 \pi $`
            || starts_with_digit(tex) && padded_end && !tex.contains('\\')
            // `cost ($)`
            || before.ends_with('(') && tex.starts_with(')')
            // `5 $ or 6 $`, `US$ or CA$`
            || !looks_like_tex && follows_an_amount(before) && !tex.starts_with(char::is_alphanumeric) && tex.contains(char::is_whitespace)
                && follows_an_amount(tex);
        // In `US$ and $x$`, the second dollar opens a formula.
        let opens_the_next = (padded_end || tex.ends_with(['(', '"', '“']))
            && after.starts_with(|c: char| !c.is_whitespace() && !".,;:!?)".contains(c));
        if is_text
            || opens_the_next
                && self
                    .next_dollar(close)
                    .is_some_and(|next| !self.source[..next].ends_with(char::is_whitespace))
        {
            return None;
        }
        Some(close)
    }

    /// The next `$` in the paragraph that is not escaped or nested in `\text{…}`. There is none if
    /// one in code, a tag or an address comes first.
    fn next_dollar(&mut self, opener: usize) -> Option<usize> {
        let (mut at, mut depth, mut balanced) = (opener + 1, 0_usize, true);
        let mut opaque_until = 0;
        loop {
            at += self.source.as_bytes()[at..]
                .iter()
                .position(|byte| b"$\\{}`<]:%".contains(byte))?;
            let rest = &self.source[at..];
            match rest.as_bytes()[0] {
                b'$' => {
                    return (at >= opaque_until && self.reaches(opener, at, Reach::InlineMath))
                        .then_some(at);
                }
                b'{' => depth += 1,
                b'}' => (balanced, depth) = (balanced && depth > 0, depth.saturating_sub(1)),
                b'\\' if balanced && let Some(length) = text_group_length(rest) => {
                    at += length;
                    continue;
                }
                b'\\' => {}
                // An address in braces is the formula's own, as in `\href`.
                b':' if depth > 0 => {}
                _ if !self.reaches(opener, at, Reach::InlineMath) => return None,
                _ if at >= opaque_until
                    && let Some(end) = self.closed_comment_end(at) =>
                {
                    at = end;
                    continue;
                }
                _ if at >= opaque_until => opaque_until = self.opaque_end(at).unwrap_or(0),
                _ => {}
            }
            at += literal_length(rest);
        }
    }
}

/// Whether what is between escaped brackets has a formula of its own, and so cannot be one.
fn is_prose(inside: &str) -> bool {
    let tex = carom_tex::without_comments(inside);
    let mut dollars = unescaped_bytes(&tex).filter(|(_, byte, depth)| *byte == b'$' && *depth == 0);
    // A table's cells are text.
    dollars.next().is_some_and(|(first, ..)| !tex[..first].contains(r"\begin{"))
        && dollars.next().is_some()
}

/// Whether a `$` after this text could be its currency: `5$`, `5 $` or `US$`.
fn follows_an_amount(text: &str) -> bool {
    let capitals = text.bytes().rev().take(3).take_while(u8::is_ascii_uppercase).count();
    capitals >= 2 || text.trim_end().ends_with(|c: char| c.is_ascii_digit())
}

/// The name of the command that `text` starts with, and what follows it.
pub(super) fn command(text: &str) -> (&str, &str) {
    split_while(&text[1..], |byte| byte.is_ascii_alphabetic())
}

/// The length of `\text{…}`, if its dollars pair up.
fn text_group_length(text: &str) -> Option<usize> {
    let (name, rest) = command(text);
    let group = rest.trim_start_matches(' ');
    if !TEXT_COMMANDS.contains(&name) || !group.starts_with('{') {
        return None;
    }
    let mut dollars = 0;
    let (end, ..) = unescaped_bytes(group).find(|(_, byte, depth)| {
        dollars += usize::from(*byte == b'$');
        *depth == 0
    })?;
    dollars.is_multiple_of(2).then_some(text.len() - group.len() + end + 1)
}

/// The first line end after `at` that is outside all braces.
fn definition_end(source: &str, at: usize) -> Option<usize> {
    let end = unescaped_bytes(&source[at..]).find(|(_, byte, depth)| *byte == b'\n' && *depth == 0);
    end.map(|(length, ..)| at + length)
        .or((source.len() - at < LONGEST_GROUP).then_some(source.len()))
}

/// Each byte of some TeX that is not escaped, with its offset and the depth of braces after it.
pub(super) fn unescaped_bytes(tex: &str) -> impl Iterator<Item = (usize, u8, usize)> {
    let (mut depth, mut escaped) = (0_usize, false);
    tex.bytes().take(LONGEST_GROUP).enumerate().filter_map(move |(at, byte)| {
        if std::mem::take(&mut escaped) {
            return None;
        }
        match byte {
            b'\\' => escaped = true,
            b'{' => depth += 1,
            b'}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        Some((at, byte, depth))
    })
}
