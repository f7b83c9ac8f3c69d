//! Contents that are a markdown list of links: mdBook's `SUMMARY.md`, which MkDocs can read too.

use pulldown_cmark::{Event, OffsetIter, Options, Parser, Tag, TagEnd};

use super::document::Document;
use super::reader::Reader;
use super::{Entry, Numbering, Target, comments};
use crate::lesson::Word;

const MOST_LEVELS: usize = 32;

/// A heading starts a part, unless it is the file's title. A link outside any list is an unnumbered chapter.
pub(super) fn entries(reader: &mut Reader, document: &Document) -> Vec<Entry> {
    reader.exclude_commented(document, document.folder(), comments::in_markdown(&document.text));
    let options = Options::ENABLE_YAML_STYLE_METADATA_BLOCKS | Options::ENABLE_MATH;
    let events = Parser::new_ext(&document.text, options).into_offset_iter();
    let mut list = List { reader, document, events };
    let mut entries = Vec::<Entry>::new();
    let mut part = None;
    let mut is_first = true;
    while let Some((event, span)) = list.events.next() {
        match event {
            Event::Start(Tag::Heading { .. }) => {
                let title = list.text_until(|end| matches!(end, TagEnd::Heading(_)));
                if !std::mem::take(&mut is_first) || !entries.is_empty() {
                    part = Some(entries.len());
                    entries.push(Entry::new(Some(&title), None, Vec::new()));
                }
            }
            Event::Start(Tag::Item) => {
                let item = list.item(0);
                match part {
                    Some(part) => entries[part].children.push(item),
                    None => entries.push(item),
                }
            }
            Event::Start(Tag::Link { dest_url, .. }) => {
                let chapter = list.link(Word { text: dest_url.to_string(), span });
                entries.push(Entry { numbering: Numbering::None, ..chapter });
            }
            _ => {}
        }
    }
    entries
}

pub(super) fn is_mostly_links(text: &str) -> bool {
    let lines = text.lines().map(str::trim);
    let (links, prose): (Vec<_>, Vec<_>) = lines
        .filter(|line| line.contains(char::is_alphanumeric) && !line.starts_with(['#', '<']))
        .partition(|line| line.contains("](") && line.ends_with(')'));
    links.len() > prose.len()
}

struct List<'a, 'r> {
    reader: &'a mut Reader<'r>,
    document: &'a Document,
    events: OffsetIter<'a>,
}

impl List<'_, '_> {
    fn item(&mut self, depth: usize) -> Entry {
        let (mut link, mut text, mut children) = (None, String::new(), Vec::new());
        while let Some((event, span)) = self.events.next() {
            match event {
                Event::End(TagEnd::Item) => break,
                Event::Start(Tag::Item) if depth < MOST_LEVELS => {
                    children.push(self.item(depth + 1))
                }
                Event::Start(Tag::Link { dest_url, .. }) if link.is_none() => {
                    link = Some(self.link(Word { text: dest_url.to_string(), span }));
                }
                Event::Text(words) | Event::Code(words) => text.push_str(&words),
                _ => {}
            }
        }
        Entry { children, ..link.unwrap_or_else(|| Entry::new(Some(&text), None, Vec::new())) }
    }

    fn link(&mut self, address: Word) -> Entry {
        let title = self.text_until(|end| end == TagEnd::Link);
        let file = self.reader.lesson(self.document, self.document.folder(), &address);
        let entry = Entry::new(Some(&title), file, Vec::new());
        if address.text.is_empty() { Entry { target: Target::Unwritten, ..entry } } else { entry }
    }

    fn text_until(&mut self, is_end: impl Fn(TagEnd) -> bool) -> String {
        let mut text = String::new();
        for (event, span) in self.events.by_ref() {
            match event {
                Event::End(end) if is_end(end) => break,
                Event::Text(words) | Event::Code(words) => text.push_str(&words),
                Event::InlineMath(_) => text.push_str(&self.document.text[span]),
                Event::SoftBreak => text.push(' '),
                _ => {}
            }
        }
        text
    }
}
