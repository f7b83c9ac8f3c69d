//! LaTeX's sections, lists, quotations and theorems, where they start a line.

use std::ops::Range;

use super::containers::{Container, Extent};
use super::latex_text::LatexText;
use super::line::Line;
use super::math::command;
use super::stretches::solution_environment;
use super::{Directive, Find, Found, Leaf, Scanner};
use crate::directive::callout_kind;
use crate::html::split_while;
use crate::lesson::{Numbering, Numerals, Punctuation, Word};
use crate::parse::attributes::Attributes;

/// A block that is no directive. Its body follows as a block quote.
pub(in crate::parse) enum LatexBlock {
    Bullets,
    Numbered(Option<Numbering>),
    Item { label: Option<Word> },
    Quote,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    List,
    Item,
    Other,
}

/// More than anyone writes, and few enough that a line of them cannot nest without bound.
const MOST_ON_A_LINE: usize = 8;

impl<'a> Scanner<'a> {
    /// Reads the commands that start a line which is inside `depth` containers. If there are any, gives what is left of it.
    pub(super) fn latex_blocks(&mut self, mut line: Line<'a>, depth: usize) -> Option<Line<'a>> {
        let is_code = line.indent() >= 4 && self.latex_closer().is_none();
        if !line.content().starts_with('\\') || is_code || matches!(self.leaf, Leaf::Html(_)) {
            return None;
        }
        let start = line.at;
        for _ in 0..MOST_ON_A_LINE {
            let depth = if line.at == start { depth } else { usize::MAX };
            let Some(end) = self.latex_block(line, depth) else { break };
            line.skip_marker(end.min(line.end) - line.content_start());
            line.skip_columns(usize::MAX);
        }
        if line.at == start {
            return None;
        }
        // Outside a directive a line is copied from its start, which has now been read.
        if !self.containers.has_directive() {
            self.containers.write_prefix(&mut self.scanned.markdown.text);
        }
        line.start = line.at;
        Some(line)
    }

    /// Closes the environments whose `\end` was in the midst of a line before `at`.
    pub(super) fn close_ended_environments(&mut self, at: usize) {
        while let Some((index, _, closer)) = self.innermost_latex()
            && closer.start < at
        {
            self.close_directive(index);
        }
    }

    pub(super) fn latex_closer(&self) -> Option<Range<usize>> {
        self.innermost_latex().map(|(.., closer)| closer)
    }

    /// Nothing that LaTeX says can end a directive, which may be private. So this looks no further out than one.
    fn innermost_latex(&self) -> Option<(usize, Role, Range<usize>)> {
        let index =
            self.containers.0.iter().rposition(|it| matches!(it, Container::Directive(_)))?;
        match &self.containers.0[index] {
            Container::Directive(Extent::Latex { role, closer, .. }) => {
                Some((index, *role, closer.clone()))
            }
            _ => None,
        }
    }

    /// Reads one command, and gives where it ends.
    fn latex_block(&mut self, line: Line, depth: usize) -> Option<usize> {
        let at = line.content_start();
        let (name, rest) = command(Some(line.content()).filter(|text| text.starts_with('\\'))?);
        let after = line.end - rest.len();
        match name {
            "begin" => self.latex_environment(line, after, depth),
            "end" => {
                let closer = self.latex_closer().filter(|closer| closer.start == at)?;
                self.close_ended_environments(closer.end);
                Some(closer.end)
            }
            "item" => {
                let (index, role, closer) = self
                    .innermost_latex()
                    .filter(|(index, role, _)| *role != Role::Other && *index < depth)?;
                match role {
                    Role::Item => self.close_directive(index),
                    _ => self.close_containers(index + 1),
                }
                let (label, end) = self.latex_option(line.end - rest.trim_start().len()).unzip();
                let extent = self.latex_extent(line, Role::Item, closer);
                self.open_latex(LatexBlock::Item { label }, at..after, extent);
                Some(end.unwrap_or(after))
            }
            _ => {
                let levels = ["chapter", "section", "subsection", "subsubsection", "paragraph"];
                let level = levels.iter().position(|known| *known == name)? + 1;
                self.latex_section(line, after + usize::from(rest.starts_with('*')), level, depth)
            }
        }
    }

    fn latex_section(
        &mut self,
        line: Line,
        after: usize,
        level: usize,
        depth: usize,
    ) -> Option<usize> {
        let at = line.content_start();
        let after = self.latex_option(after).map_or(after, |(_, end)| end);
        let (title, end) = self.latex_argument(after).filter(|(_, end)| *end <= line.end)?;
        self.close_containers(depth);
        let id = self.label_that_follows(end);
        self.write_marker(None);
        self.containers.write_prefix(&mut self.scanned.markdown.text);
        self.scanned.markdown.stand_in(&("#".repeat(level) + " "), at..after);
        self.write_hole(Find { found: Found::Latex(LatexText::Plain(title)), span: after..end });
        if id.is_some() {
            let attributes = Box::new(Attributes { id, ..Attributes::default() });
            self.write_hole(Find { found: Found::Attributes(attributes), span: end - 1..end });
        }
        self.write("\n");
        Some(end)
    }

    fn latex_environment(&mut self, line: Line, after: usize, depth: usize) -> Option<usize> {
        let at = line.content_start();
        let (typed, rest) = split_while(self.source[after..].strip_prefix('{')?, |byte| {
            byte.is_ascii_alphabetic() || byte == b'*'
        });
        if !rest.starts_with('}') || solution_environment(line.content()).is_some() {
            return None;
        }
        let name = full_name(typed.trim_end_matches('*'));
        let opener = at..after + typed.len() + 2;
        let takes = |(option, _): &(Word, usize)| match name {
            "quote" | "quotation" | "center" | "div" | "abstract" => false,
            // The verse package takes a width.
            "verse" => option.text.starts_with(|c: char| c == '\\' || c.is_ascii_digit()),
            _ => true,
        };
        let (title, end) = self.latex_option(opener.end).filter(takes).unzip();
        let end = end.unwrap_or(opener.end);
        let block = match name {
            "itemize" | "description" => Some(LatexBlock::Bullets),
            "enumerate" => Some(LatexBlock::Numbered(title.as_ref().and_then(numbering))),
            "quote" | "quotation" | "verse" => Some(LatexBlock::Quote),
            _ if matches!(name, "center" | "div") || callout_kind(name).is_some() => None,
            _ => return None,
        };
        let closer = self.closer_of(typed, at)?;
        self.close_containers(depth);
        let is_list = matches!(block, Some(LatexBlock::Bullets | LatexBlock::Numbered(_)));
        let extent =
            self.latex_extent(line, if is_list { Role::List } else { Role::Other }, closer);
        match block {
            Some(block) => self.open_latex(block, opener, extent),
            None => {
                let directive = Directive {
                    name: Word { text: name.to_owned(), span: opener },
                    argument: title.unwrap_or_default(),
                    attributes: Attributes {
                        id: self.label_that_follows(end),
                        ..Attributes::default()
                    },
                    ..Directive::default()
                };
                self.open_directive(directive, line, extent);
            }
        }
        Some(end)
    }

    /// The name in a `\label` that comes next, on this line or the one below. It is then not read again.
    fn label_that_follows(&mut self, at: usize) -> Option<Word> {
        let rest = self.source[at..].trim_start_matches([' ', '\t']);
        let rest = rest.strip_prefix('\n').map_or(rest, |it| it.trim_start_matches([' ', '\t']));
        let after = self.source.len() - rest.strip_prefix(r"\label")?.len();
        let (name, _) = self.latex_argument(after).filter(|(name, _)| !name.text.is_empty())?;
        self.taken_label = Some(after);
        Some(name)
    }

    /// LaTeX's authors indent a body as they please, so it loses the indent of its first line.
    fn latex_extent(&self, line: Line, role: Role, closer: Range<usize>) -> Extent {
        let first = self.lines_after(line.end).find(|line| !line.is_blank());
        Extent::Latex { indent: first.map_or(0, |line| line.indent()), role, closer }
    }

    fn open_latex(&mut self, block: LatexBlock, span: Range<usize>, extent: Extent) {
        self.write_marker(Some(Find { found: Found::LatexBlock(block), span }));
        self.open(Container::Directive(extent));
        self.containers.write_prefix(&mut self.scanned.markdown.text);
        self.write("\n");
    }
}

/// For the short names that preambles commonly give to `\newtheorem`.
fn full_name(name: &str) -> &str {
    match name {
        "thm" => "theorem",
        "lem" => "lemma",
        "cor" => "corollary",
        "prop" => "proposition",
        "defn" | "dfn" => "definition",
        "rem" | "rmk" => "remark",
        "flushleft" | "flushright" => "div",
        _ => name,
    }
}

/// From enumitem's `[label=(\alph*), start=3]`, or the enumerate package's `[(a)]`.
fn numbering(options: &Word) -> Option<Numbering> {
    let options = || options.text.split(',').map(|option| option.replace(' ', ""));
    let label = options().find_map(|option| Some(option.strip_prefix("label=")?.to_owned()));
    let label = label.or_else(|| options().next()).unwrap_or_default();
    let start = options().find_map(|option| option.strip_prefix("start=")?.parse().ok());
    let samples = [
        (r"\alph", "a", Numerals::Letters),
        (r"\Alph", "A", Numerals::Capitals),
        (r"\roman", "i", Numerals::Roman),
        (r"\Roman", "I", Numerals::CapitalRoman),
        (r"\arabic", "1", Numerals::Digits),
    ];
    let bare = label.trim_matches(['(', ')', '.', '{', '}']);
    let named =
        samples.iter().find(|(counter, sample, _)| label.contains(counter) || bare == *sample);
    let numerals = named.map(|(.., numerals)| *numerals).or(start.map(|_| Numerals::Digits))?;
    let punctuation = match (label.contains('('), label.contains(')')) {
        (true, _) => Punctuation::Brackets,
        (_, true) => Punctuation::Bracket,
        _ => Punctuation::Stop,
    };
    Some(Numbering { numerals, punctuation, start: start.unwrap_or(1) })
}
