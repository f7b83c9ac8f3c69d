//! LaTeX's text commands, where they stand in prose.

use std::ops::Range;

use carom_tex::Style;

use super::line::Line;
use super::lookahead::Reach;
use super::math::{command, unescaped_bytes};
use super::{Found, Leaf, Scanner};
use crate::lesson::{Styling, Word};
use crate::parse::attributes::Attributes;

pub(in crate::parse) enum LatexText {
    Plain(Word),
    Styled(Styling, Word),
    Code(Word),
    Link { address: Word, text: Option<Word> },
    Footnote(Word),
    Symbol(&'static str),
    LineBreak,
}

/// What only arranges a printed page.
const LAYOUT: &str = "newpage clearpage cleardoublepage pagebreak nopagebreak noindent indent centering raggedright \
    raggedleft smallskip medskip bigskip vfill hfill par maketitle tableofcontents FloatBarrier tiny scriptsize \
    footnotesize small normalsize large Large LARGE huge Huge";

impl Scanner<'_> {
    pub(super) fn latex_text(&mut self, at: usize) -> Option<(Found, usize)> {
        if let Some(closer) = self.latex_closer().filter(|closer| closer.start == at) {
            return Some((Found::Comment, closer.end));
        }
        let (name, rest) = command(&self.source[at..]);
        let after = self.source.len() - rest.len();
        let (text, end) = match name {
            "url" | "href" => self.latex_link(name, after)?,
            "texttt" => self.latex_argument(after).map(|(it, end)| (LatexText::Code(it), end))?,
            "footnote" => {
                self.latex_argument(after).map(|(it, end)| (LatexText::Footnote(it), end))?
            }
            "text" | "textrm" | "textsf" | "textup" | "textnormal" | "mbox" => {
                self.latex_argument(after).map(|(it, end)| (LatexText::Plain(it), end))?
            }
            "" if rest.starts_with('\\') && self.ends_line(after + 1) => {
                self.latex_closer().map(|_| (LatexText::LineBreak, after + 1))?
            }
            "label" => return self.latex_label(after),
            "vspace" | "hspace" | "index" | "pagestyle" | "thispagestyle" => {
                let (_, end) = self.latex_argument(after + usize::from(rest.starts_with('*')))?;
                (LatexText::Symbol(if name == "hspace" { " " } else { "" }), end)
            }
            "si" | "unit" | "num" | "ang" | "ce" | "pu" => return self.bare_math(at, after, 1),
            "SI" | "qty" | "numrange" => return self.bare_math(at, after, 2),
            "SIrange" | "qtyrange" => return self.bare_math(at, after, 3),
            _ if let Some(styling) = styling(name) => {
                self.latex_argument(after).map(|(it, end)| (LatexText::Styled(styling, it), end))?
            }
            _ => return self.latex_word(at, name, after),
        };
        Some((Found::Latex(text), end))
    }

    /// A command with no argument. It could be part of a path, or a name that the text speaks of.
    fn latex_word(&self, at: usize, name: &str, after: usize) -> Option<(Found, usize)> {
        let end = after + if self.source[after..].starts_with("{}") { 2 } else { 0 };
        let before = self.character_before(at);
        let is_in_path = before.is_some_and(|c| c.is_alphanumeric() || c == ':' || c == '.');
        let follows_layout = self.scanned.finds.last().is_some_and(|find| find.span.end + 1 >= at);
        let text = match name {
            "ldots" | "dots" | "textellipsis" => LatexText::Symbol("…"),
            "textdegree" => LatexText::Symbol("°"),
            "textendash" => LatexText::Symbol("–"),
            "textemdash" => LatexText::Symbol("—"),
            "newline" | "linebreak" if self.ends_line(end) => LatexText::LineBreak,
            _ if is_in_path => return None,
            "LaTeX" => LatexText::Symbol("LaTeX"),
            "TeX" => LatexText::Symbol("TeX"),
            _ if LAYOUT.split(' ').any(|known| known == name)
                && (before.is_none() || follows_layout || self.ends_line(end)) =>
            {
                return Some((Found::Comment, end));
            }
            _ => return None,
        };
        Some((Found::Latex(text), end))
    }

    fn latex_link(&mut self, name: &str, after: usize) -> Option<(LatexText, usize)> {
        let (address, end) = self.latex_argument(after)?;
        if name == "url" {
            return Some((LatexText::Link { address, text: None }, end));
        }
        let (text, end) = self.latex_argument(end)?;
        Some((LatexText::Link { address, text: Some(text) }, end))
    }

    fn latex_label(&mut self, after: usize) -> Option<(Found, usize)> {
        let (name, end) = self.latex_argument(after).filter(|(name, _)| !name.text.is_empty())?;
        let found = if self.taken_label == Some(after) {
            Found::Comment
        } else if self.leaf == Leaf::Heading && !self.is_phrase && self.ends_line(end) {
            Found::Attributes(Box::new(Attributes { id: Some(name), ..Attributes::default() }))
        } else {
            Found::Target(name)
        };
        Some((found, end))
    }

    /// A command that LaTeX sets alike in text and in math, with `count` arguments.
    fn bare_math(&mut self, at: usize, after: usize, count: usize) -> Option<(Found, usize)> {
        let start = self.latex_option(after).map_or(after, |(_, end)| end);
        let end = (0..count).try_fold(start, |from, _| Some(self.latex_argument(from)?.1))?;
        Some((Found::Math { tex: self.excerpt(at..end), style: Style::Inline, label: None }, end))
    }

    /// What is in the `[…]` at `at`, if that ends on its line, and where it ends.
    pub(super) fn latex_option(&self, at: usize) -> Option<(Word, usize)> {
        let rest = Some(&self.source[at..]).filter(|rest| rest.starts_with('['))?;
        let (length, ..) = unescaped_bytes(rest)
            .take_while(|(_, byte, _)| *byte != b'\n')
            .find(|(_, byte, depth)| *byte == b']' && *depth == 0)?;
        let inside = Word::trimmed(self.source, at + 1..at + length);
        (!may_hide_text(&inside.text)).then_some((inside, at + length + 1))
    }

    /// What is in the `{…}` at `at`, if that ends in its paragraph, and where it ends.
    pub(super) fn latex_argument(&mut self, at: usize) -> Option<(Word, usize)> {
        let rest = Some(&self.source[at..]).filter(|rest| rest.starts_with('{'))?;
        let (length, ..) = unescaped_bytes(rest).find(|(.., depth)| *depth == 0)?;
        let inside = at + 1..at + length;
        let is_whole = !may_hide_text(&self.source[inside.clone()])
            && self.reaches(at, inside.end, Reach::Paragraph);
        is_whole.then(|| (self.unbroken(inside.clone()).part(0..inside.len()), at + length + 1))
    }

    /// With spaces for its line ends and quote marks, so that each byte keeps its place.
    pub(super) fn unbroken(&self, span: Range<usize>) -> Word {
        let mut text = self.source[span.clone()].to_owned();
        for (at, _) in self.source[span.clone()].match_indices('\n') {
            let mut line = Line::starting(self.source, span.start + at + 1);
            self.containers.enter(&mut line);
            let end = line.at.min(span.end) - span.start;
            text.replace_range(at..end, &" ".repeat(end - at));
        }
        Word::at(&text, span.start)
    }
}

fn styling(name: &str) -> Option<Styling> {
    Some(match name {
        "textbf" => Styling::Strong,
        "emph" | "textit" | "textsl" => Styling::Emphasis,
        "underline" | "uline" => Styling::Underlined,
        "textsc" => Styling::SmallCaps,
        "sout" => Styling::Deleted,
        "textsuperscript" => Styling::Superscript,
        "textsubscript" => Styling::Subscript,
        _ => return None,
    })
}

/// A comment or a private stretch may run on past the argument's end. Read alone, the argument would cut it short.
pub(super) fn may_hide_text(argument: &str) -> bool {
    let marks = ["<!--", "%%", "{#", "{/*", "{%", "<details", r"\begin{", r"\todo", r"\sol", ":::"];
    let is_switch = |(at, _)| command(&argument[at..]).0 != "iff";
    marks.iter().any(|mark| argument.contains(mark))
        || argument.match_indices(r"\if").any(is_switch)
        || argument.lines().skip(1).any(|line| line.trim_start_matches([' ', '>']).starts_with('%'))
}
