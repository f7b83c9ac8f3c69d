//! Markdown among HTML, as MkDocs reads it: inside `<div markdown>`, and straight after an element.

use super::containers::Extent;
use super::extensions::Extension;
use super::line::Line;
use super::opening::{HtmlEnd, Opening, opening};
use super::{Leaf, Scanner};
use crate::dialect::Dialect;
use crate::html::Tag;
use crate::lesson::Word;
use crate::parse::comments;

impl<'a> Scanner<'a> {
    /// Copies a line of an HTML block, and ends the block if the line asks for markdown.
    pub(super) fn html_line(&mut self, line: Line<'a>) -> usize {
        self.leaf = Leaf::Html(HtmlEnd::BlankLine);
        let text = line.content().trim_end();
        let marked = (self.opaque_until <= line.content_start()).then(|| marked_tag(text));
        let Some(tag) = marked.flatten() else { return self.text_line(line) };
        if text.ends_with(&format!("</{}>", tag.name)) {
            let element = Word::at(text, line.content_start());
            self.write_blank_line();
            self.write_extension(Extension::Element(element), line.content_start()..line.end);
            return line.end;
        }
        let end = self.text_line(line);
        if end != line.end || self.opaque_until > end {
            return end;
        }
        self.write_blank_line();
        let first = self.lines_after(end).find(|next| !next.is_blank());
        if let Some(width) = first.map(|it| it.indent()).filter(|width| *width > line.indent()) {
            self.open_extension(Extension::Indented, line, Extent::Hanging { width });
        }
        end
    }

    /// CommonMark wants a blank line after HTML, and MkDocs does not.
    pub(super) fn end_html_before_markdown(&mut self, line: Line) {
        if self.dialect != Dialect::MkDocs
            || self.leaf != Leaf::Html(HtmlEnd::BlankLine)
            || self.opaque_until > line.at
            || line.indent() > 0
            || line.is_blank()
        {
            return;
        }
        let above = self.source[..line.start].trim_end();
        let ends = match opening(&line, false) {
            Some(Opening::Heading | Opening::Fence(_)) => above.ends_with('>'),
            _ if line.content().starts_with('<') => false,
            _ => ["</div>", "</figure>", "</table>", "</details>", "</center>", "</summary>"]
                .iter()
                .any(|closing| above.ends_with(closing)),
        };
        if ends {
            self.write_blank_line();
        }
    }
}

/// The first tag on a line that has the `markdown` attribute.
fn marked_tag(text: &str) -> Option<Tag<'_>> {
    let at = text.find(" markdown").filter(|_| text.starts_with('<'))?;
    // A comment may run on past this line.
    if comments::DELIMITERS.iter().any(|(opener, _)| text.contains(opener)) {
        return None;
    }
    let start = text[..at].rfind('<')?;
    let tag = Tag::read(&text[start..]).filter(|tag| start + tag.length > at)?;
    let is_in_value = tag.attributes.iter().any(|(_, value)| value.contains(&(at - start)));
    let after = &text[at + " markdown".len()..];
    let is_off = after.trim_start_matches(['=', '"', '\'']).starts_with('0');
    (!is_in_value && !is_off && after.starts_with([' ', '=', '>'])).then_some(tag)
}
