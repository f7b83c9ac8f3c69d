//! Splits TeX as it was typed. This is the one place that knows what a comment is.

use std::ops::Range;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Lexeme<'a> {
    Char(char),
    /// With its backslash.
    Command(&'a str),
    /// From `%` to just past the end of its line.
    LineComment,
    /// Markdown's `<!-- … -->`, which an author expects to work anywhere in a lesson.
    HtmlComment,
    /// A `<!--` with no end, and all that follows it.
    UnclosedComment,
}

pub(crate) struct Lexemes<'a> {
    tex: &'a str,
    at: usize,
    /// Up to here is the address of a `\href` or `\url`, in which `%` is itself.
    address_end: usize,
    last_line_start: usize,
}

impl<'a> Lexemes<'a> {
    pub(crate) fn of(tex: &'a str) -> Self {
        Self { tex, at: 0, address_end: 0, last_line_start: tex.rfind('\n').map_or(0, |at| at + 1) }
    }

    /// Nobody who types `$50%$` means a comment, and reading it as one would lose the sign in silence.
    fn is_percent_sign(&self) -> bool {
        let ends_in_digit = |text: &str| text.ends_with(|c: char| c.is_ascii_digit());
        let before = &self.tex[..self.at];
        let after = &self.tex[self.at + 1..];
        ends_in_digit(before) && self.at >= self.last_line_start
            || ends_in_digit(before.trim_end_matches(' ')) && after.trim_start().is_empty()
    }
}

impl<'a> Iterator for Lexemes<'a> {
    type Item = (Lexeme<'a>, Range<usize>);

    fn next(&mut self) -> Option<Self::Item> {
        let start = self.at;
        let rest = &self.tex[start..];
        let (lexeme, length) = match rest.chars().next()? {
            '\\' => {
                let (name, after) = rest.split_at(command_length(rest));
                if matches!(name, r"\href" | r"\url") && start >= self.address_end {
                    self.address_end = start + name.len() + address_length(after);
                }
                (Lexeme::Command(name), name.len())
            }
            '%' if start < self.address_end => (Lexeme::Char('%'), 1),
            '%' if self.is_percent_sign() => (Lexeme::Command(r"\%"), 1),
            '%' => (Lexeme::LineComment, rest.find('\n').map_or(rest.len(), |end| end + 1)),
            // As in HTML, the dashes that open `<!-->` close it too.
            '<' if rest.starts_with("<!--") => match rest[2..].find("-->") {
                Some(end) => (Lexeme::HtmlComment, 2 + end + "-->".len()),
                None => (Lexeme::UnclosedComment, rest.len()),
            },
            other => (Lexeme::Char(other), other.len_utf8()),
        };
        self.at += length;
        Some((lexeme, start..self.at))
    }
}

/// How far the address in braces goes that `tex` starts with. It ends with its line, if not before.
fn address_length(tex: &str) -> usize {
    let Some(address) = tex.trim_start().strip_prefix('{') else { return 0 };
    let address = address.trim_start();
    tex.len() - address.len() + address.find(['}', '\n']).unwrap_or(address.len())
}

pub(crate) fn is_letter(character: char) -> bool {
    character.is_ascii_alphabetic() || character == '@'
}

/// `\verb` takes its text along.
pub(crate) fn command_length(tex: &str) -> usize {
    let letters = tex[1..].bytes().take_while(|byte| is_letter(char::from(*byte))).count();
    if letters == 0 {
        return 1 + tex[1..].chars().next().map_or(0, char::len_utf8);
    }
    let verbatim = (&tex[..=letters] == r"\verb").then(|| {
        let text = tex[5..].strip_prefix('*').unwrap_or(&tex[5..]);
        let (_, rest) = text.strip_prefix(|_| true)?.split_once(text.chars().next()?)?;
        Some(tex.len() - rest.len())
    });
    verbatim.flatten().unwrap_or(1 + letters)
}
