//! The opening lines of directives and callouts, in every dialect.

use super::containers::{Container, Extent};
use super::line::Line;
use super::opening::Fence;
use super::{Directive, Find, Found, Leaf, Notation, Scanner};
use crate::directive::Definition;
use crate::html::split_while;
use crate::lesson::{Excerpt, Fold, Word};
use crate::parse::attributes::Attributes;
use crate::problem::Problem;

impl<'a> Scanner<'a> {
    /// Opens `> [!name] Title`, if that is what follows the quote mark.
    pub(super) fn quoted_callout(&mut self, line: Line) -> bool {
        let Some(inside) = line.content().strip_prefix("[!").filter(|_| line.indent() < 4) else {
            return false;
        };
        let Some((kind, after)) = inside.split_once(']') else { return false };
        // Obsidian allows `[!name|anything]`. `[![alt](image)](link)` is a linked picture.
        let name = kind.split('|').next().unwrap_or_default().trim();
        if !name.starts_with(char::is_alphabetic) || after.starts_with(['(', '[']) {
            return false;
        }
        let (fold, title) = match after.split_at_checked(1) {
            Some(("-", title)) => (Fold::Closed, title),
            Some(("+", title)) => (Fold::Open, title),
            _ => (Fold::Never, after),
        };
        let name = Word::at(&name.to_lowercase(), line.content_start() + 2);
        let argument = Word::trimmed(self.source, line.end - title.len()..line.end);
        self.open_directive(
            Directive { name, notation: Notation::Callout, argument, fold, ..Directive::default() },
            line,
            Extent::Quoted,
        );
        true
    }

    /// Opens `!!! name "Title"`, `??? name` or `=== "Title"`.
    pub(super) fn admonition(&mut self, line: Line) -> usize {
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
            Directive { name, notation: Notation::Callout, argument, fold, ..Directive::default() },
            line,
            Extent::Indented,
        );
        line.end
    }

    /// Opens a directive or a block of code.
    pub(super) fn fence(&mut self, line: Line, fence: Fence) -> usize {
        let info = Word::trimmed(self.source, line.content_start() + fence.length..line.end);
        let Some(mut directive) = self.fenced_directive(&info, fence) else {
            return if fence.mark == b':' {
                self.plain_line(line)
            } else {
                self.copy_line_as(Leaf::Code(fence), line)
            };
        };
        directive.header = info.text;
        let mut end = line.end;
        if directive.notation == Notation::Directive {
            end = self.read_options(end, &mut directive.attributes);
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
            self.write_marker(Some(Find { found: Found::Directive(Box::new(directive)), span }));
        } else {
            self.open_directive(directive, line, Extent::Fenced(fence, span));
        }
        end
    }

    fn fenced_directive(&self, info: &Word, fence: Fence) -> Option<Directive> {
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
        let is_name_end = |c: char| !c.is_alphanumeric() && !"-_:=".contains(c);
        if let Some(inside) = info.text.strip_prefix('{') {
            let name_end = 1 + inside.find(is_name_end).filter(|length| *length > 0)?;
            return named(1..name_end, info.text.find('}')? + 1);
        }
        let name_end = info.text.find(is_name_end).unwrap_or(whole);
        if fence.mark == b':' || info.text == "math" { named(0..name_end, name_end) } else { None }
    }

    fn open_directive(&mut self, directive: Directive, line: Line, extent: Extent) {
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
    fn lines_after(&self, mut end: usize) -> impl Iterator<Item = Line<'a>> {
        std::iter::from_fn(move || {
            let mut line =
                (end + 1 < self.source.len()).then(|| Line::starting(self.source, end + 1))?;
            end = line.end;
            (self.containers.enter(&mut line) == self.containers.0.len()).then_some(line)
        })
    }

    /// Reads `:key: value` lines, or `key: value` lines between `---`, and gives where they end.
    fn read_options(&self, mut end: usize, attributes: &mut Attributes) -> usize {
        let is_dashes = |line: &Line| line.content().trim_end() == "---";
        let mut lines = self.lines_after(end).filter(|line| !line.is_blank()).peekable();
        if let Some(opening) = lines.next_if(is_dashes) {
            let mut options = Vec::new();
            for line in lines {
                if is_dashes(&line) {
                    attributes.options = options
                        .into_iter()
                        .map(|(key, value)| (key, Excerpt::of(&value)))
                        .collect();
                    return line.end;
                }
                match (self.option(line, ""), options.last_mut()) {
                    (_, Some((_, value))) if line.indent() > opening.indent() => {
                        continue_value(value, line)
                    }
                    (Some(option), _) => options.push(option),
                    (None, _) => break,
                }
            }
            return end;
        }
        for line in lines {
            let Some(option) = self.option(line, ":") else { break };
            attributes.options.push((option.0, Excerpt::of(&option.1)));
            end = line.end;
        }
        end
    }

    fn option(&self, line: Line, prefix: &str) -> Option<(Word, Word)> {
        let (key, value) = line.content().strip_prefix(prefix)?.split_once(':')?;
        if !key.starts_with(char::is_alphanumeric)
            || !key.chars().all(|c| c.is_alphanumeric() || "-_".contains(c))
        {
            return None;
        }
        let mut value = Word::trimmed(self.source, line.end - value.len()..line.end);
        if ['"', '\''].iter().any(|quote| {
            value.text.len() > 1 && value.text.starts_with(*quote) && value.text.ends_with(*quote)
        }) {
            value = value.part(1..value.text.len() - 1);
        }
        Some((Word::at(key, line.content_start() + prefix.len()), value))
    }

    /// The lines after `end` up to the closing fence, and where that ends.
    fn verbatim_body(&mut self, mut end: usize, fence: Fence, opening: Line) -> (Excerpt, usize) {
        let mut body = Excerpt::default();
        body.copy(self.source, end..end);
        for mut line in self.lines_after(end) {
            end = line.end;
            if fence.is_closed_by(&line) {
                return (body, end);
            }
            line.skip_columns(fence.indent);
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

/// Adds a further line to a YAML value, in place of the `|` or `>` that announced it.
fn continue_value(value: &mut Word, line: Line) {
    if matches!(value.text.as_str(), "" | "|" | ">" | "|-" | ">-") {
        *value = Word::at(line.content().trim_end(), line.content_start());
    } else {
        value.text.extend([" ", line.content().trim_end()]);
    }
}
