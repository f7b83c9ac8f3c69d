//! The opening lines of directives and callouts, in every dialect.

use super::containers::{Container, Extent};
use super::line::Line;
use super::opening::Fence;
use super::{Directive, Find, Found, Leaf, Notation, Scanner};
use crate::directive::Definition;
use crate::html::split_while;
use crate::lesson::{Excerpt, Fold, Word};
use crate::parse::attributes::Attributes;
use crate::parse::{comments, secrets};
use crate::problem::Problem;

impl<'a> Scanner<'a> {
    /// The `[!name] Title` that follows a quote's mark.
    pub(super) fn callout_on(&self, line: Line) -> Option<Directive> {
        let inside = line.content().strip_prefix("[!").filter(|_| line.indent() < 4)?;
        let (kind, after) = inside.split_once(']')?;
        // Obsidian allows `[!name|anything]`. `[![alt](image)](link)` is a linked picture.
        let name = kind.split('|').next().unwrap_or_default().trim();
        if !name.starts_with(char::is_alphabetic) || after.starts_with(['(', '[']) {
            return None;
        }
        let (fold, title) = match after.split_at_checked(1) {
            Some(("-", title)) => (Fold::Closed, title),
            Some(("+", title)) => (Fold::Open, title),
            _ => (Fold::Never, after),
        };
        let name = Word::at(&name.to_lowercase(), line.content_start() + 2);
        let argument = Word::trimmed(self.source, line.end - title.len()..line.end);
        Some(Directive {
            name,
            notation: Notation::Callout,
            argument,
            fold,
            ..Directive::default()
        })
    }

    /// Opens `!!! name "Title"`, `??? name` or `=== "Title"`, which has lost `indent` columns.
    pub(super) fn admonition(&mut self, line: Line, indent: usize) -> usize {
        let (marks, rest) = split_while(line.content(), |byte| b"!?=+".contains(&byte));
        let fold = match marks {
            "???" => Fold::Closed,
            "???+" => Fold::Open,
            _ => Fold::Never,
        };
        let rest = Word::trimmed(self.source, line.end - rest.len()..line.end);
        let name_end =
            rest.text.find(|c: char| !c.is_alphanumeric() && c != '-').unwrap_or(rest.text.len());
        let name = Word::at(&rest.text[..name_end].to_lowercase(), rest.span.start);
        let mut argument = rest.part(name_end..rest.text.len());
        let quotes = ['"', '\'', '“', '”'];
        if let (Some(open), Some(inside)) =
            (argument.text.find(quotes), argument.text.strip_suffix(quotes))
        {
            argument = argument
                .part(argument.text.ceil_char_boundary(open + 1).min(inside.len())..inside.len());
        }
        self.open_directive(
            Directive {
                name,
                notation: Notation::Callout,
                is_untitled: argument.text.is_empty() && rest.text.ends_with(quotes),
                argument,
                fold,
                header: marks.to_owned(),
                ..Directive::default()
            },
            line,
            Extent::Indented { width: indent + 4 },
        );
        line.end
    }

    /// Opens a directive or a block of code.
    pub(super) fn fence(&mut self, line: Line, fence: Fence) -> usize {
        let Some(mut directive) = self.fenced_directive(line, fence) else {
            return if fence.mark == b':' {
                self.plain_line(line)
            } else {
                self.copy_line_as(Leaf::Code(fence), line)
            };
        };
        directive.header = line.content()[fence.length..].to_owned();
        let mut end = line.end;
        if directive.notation == Notation::Directive {
            (directive.attributes.options, end) = self.options(&directive.name.text, end);
        }
        let span = line.content_start()..line.end;
        if let Some(name) = directive.name.text.strip_suffix("-start") {
            directive.name.text = name.to_owned();
            end = self.verbatim_body(end, fence, line).1;
            self.open_directive(directive, line, Extent::Gated(span));
        } else if let Some(gate) =
            self.containers.innermost_gate().filter(|_| directive.name.text.ends_with("-end"))
        {
            end = self.verbatim_body(end, fence, line).1;
            self.close_directive(gate);
        } else if Definition::named(&directive.name.text)
            .is_some_and(|it| it.meaning.has_verbatim_body())
        {
            let body;
            (body, end) = self.verbatim_body(end, fence, line);
            directive.verbatim = Some(body);
            directive.argument =
                comments::removed_from_word(&directive.argument, &mut self.scanned.problems);
            self.write_marker(Some(Find { found: Found::Directive(Box::new(directive)), span }));
        } else {
            self.open_directive(directive, line, Extent::Fenced(fence, span));
        }
        end
    }

    pub(super) fn fenced_directive(&self, line: Line, fence: Fence) -> Option<Directive> {
        let info = Word::trimmed(self.source, line.content_start() + fence.length..line.end);
        let whole = info.text.len();
        let named = |name, rest| {
            Some(Directive {
                name: info.part(name),
                argument: info.part(rest..whole),
                ..Directive::default()
            })
        };
        if let Some((attributes, _)) =
            Attributes::read(&self.source[..info.span.end], info.span.start)
        {
            let div = Directive {
                name: Word { text: String::new(), ..info.clone() },
                notation: Notation::Div,
                attributes,
                ..Directive::default()
            };
            return (fence.mark == b':').then_some(div);
        }
        if fence.mark == b':' && info.text.replace(' ', "") == "{}" {
            return Some(Directive { notation: Notation::Div, ..Directive::default() });
        }
        let is_name_end = |c: char| !c.is_alphanumeric() && !"-_:=".contains(c);
        if let Some(inside) = info.text.strip_prefix('{') {
            // After backticks, `{ python }` is a language for other tools.
            let spaced = inside.trim_start();
            let word = secrets::words(spaced).next().unwrap_or_default();
            let may_be_spaced = fence.mark == b':' || secrets::of_name(word).is_some();
            let inside = if may_be_spaced { spaced } else { inside };
            let name_start = whole - inside.len();
            let name_end = name_start + inside.find(is_name_end).filter(|length| *length > 0)?;
            return named(name_start..name_end, info.text.find('}')? + 1);
        }
        let name_end = info.text.find(is_name_end).unwrap_or(whole);
        if fence.mark == b':' || info.text == "math" { named(0..name_end, name_end) } else { None }
    }

    pub(super) fn open_directive(&mut self, mut directive: Directive, line: Line, extent: Extent) {
        directive.argument =
            comments::removed_from_word(&directive.argument, &mut self.scanned.problems);
        self.write_marker(Some(Find {
            found: Found::Directive(Box::new(directive)),
            span: line.content_start()..line.end,
        }));
        self.open(Container::Directive(extent));
        // An empty first line, so that there is a body even if the author wrote none.
        self.containers.write_prefix(&mut self.scanned.markdown.text);
        self.write("\n");
    }

    /// The lines after `end` that are inside all the containers.
    pub(super) fn lines_after(&self, mut end: usize) -> impl Iterator<Item = Line<'a>> {
        std::iter::from_fn(move || {
            let mut line =
                (end + 1 < self.source.len()).then(|| Line::starting(self.source, end + 1))?;
            end = line.end;
            (self.containers.enter(&mut line) == self.containers.0.len()).then_some(line)
        })
    }

    /// The lines after `end` up to the closing fence, and where that ends.
    fn verbatim_body(&mut self, mut end: usize, fence: Fence, opening: Line) -> (Excerpt, usize) {
        let mut body = Excerpt::default();
        body.copy(self.source, end..end);
        for mut line in self.lines_after(end) {
            end = line.end;
            let typed = line;
            line.skip_columns(fence.indent);
            if fence.is_closed_by(if fence.indent < 4 { &typed } else { &line }) {
                return (body, end);
            }
            body.copy(self.source, line.at..self.source.len().min(line.end + 1));
        }
        let hint = format!("end it with {}", &opening.content()[..fence.length]);
        self.report(Problem::warning(
            "directive",
            opening.content_start()..opening.end,
            "this block is never closed",
            hint,
        ));
        (body, end)
    }
}
