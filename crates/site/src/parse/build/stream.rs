//! Markdown's events, with the scanner's finds that their holes stand for.

use std::borrow::Cow;
use std::iter::Peekable;
use std::ops::Range;

use pulldown_cmark::{Event, OffsetIter, Options, Parser, Tag};

use crate::holes::{MARKER, Piece, is_reserved, leading_hole, pieces};
use crate::lesson::{Excerpt, Word};
use crate::parse::attributes::Attributes;
use crate::parse::scan::{Find, Found};

const EXTENSIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_TASKLISTS)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_FOOTNOTES);

pub(super) struct Stream<'m> {
    pub source: &'m str,
    pub markdown: &'m Excerpt,
    pub tags_are_text: bool,
    /// Where in the markdown the last paragraph is.
    pub paragraph: Range<usize>,
    events: Peekable<OffsetIter<'m>>,
    /// Each is taken once.
    finds: Vec<(Option<Found>, Range<usize>)>,
}

impl<'m> Stream<'m> {
    pub(super) fn new(source: &'m str, markdown: &'m Excerpt, finds: Vec<Find>) -> Self {
        let events = Parser::new_ext(&markdown.text, EXTENSIONS).into_offset_iter().peekable();
        let finds = finds.into_iter().map(|find| (Some(find.found), find.span)).collect();
        Self {
            source,
            markdown,
            tags_are_text: false,
            paragraph: usize::MAX..usize::MAX,
            events,
            finds,
        }
    }

    /// The next event, and where it is in the markdown.
    pub(super) fn next(&mut self) -> Option<(Event<'m>, Range<usize>)> {
        self.events.next()
    }

    /// The next event if it passes the test, which also gets the markdown from there on.
    pub(super) fn next_if(
        &mut self,
        test: impl FnOnce(&Event, &str) -> bool,
    ) -> Option<(Event<'m>, Range<usize>)> {
        let markdown = &self.markdown.text;
        self.events.next_if(|(event, range)| test(event, &markdown[range.start..]))
    }

    /// Enters a heading that the author wrote, if one is next.
    pub(super) fn enter_heading(&mut self) -> bool {
        self.next_if(|event, markdown| {
            matches!(event, Event::Start(Tag::Heading { .. })) && marker(markdown).is_none()
        })
        .is_some()
    }

    /// The events up to the end of the element that is open.
    pub(super) fn rest_of_element(&mut self) -> impl Iterator<Item = (Event<'m>, Range<usize>)> {
        let mut depth = 0_usize;
        std::iter::from_fn(move || {
            let (event, range) = self.events.next()?;
            match event {
                Event::Start(_) => depth += 1,
                Event::End(_) => depth = depth.checked_sub(1)?,
                _ => {}
            }
            Some((event, range))
        })
    }

    pub(super) fn take(&mut self, hole: usize) -> Option<Find> {
        let (found, span) = self.finds.get_mut(hole)?;
        Some(Find { found: found.take()?, span: span.clone() })
    }

    /// The `{…}` that comes next.
    pub(super) fn take_attributes(&mut self) -> Attributes {
        let hole = match self.events.peek() {
            Some((Event::Text(text), _)) => {
                leading_hole(text).and_then(|(hole, _)| self.finds.get_mut(hole))
            }
            _ => None,
        };
        match hole
            .and_then(|(found, _)| found.take_if(|found| matches!(found, Found::Attributes(_))))
        {
            Some(Found::Attributes(attributes)) => *attributes,
            _ => Attributes::default(),
        }
    }

    /// Where some of the markdown is in the source.
    pub(super) fn source_range(&self, range: Range<usize>) -> Range<usize> {
        self.markdown.origins.range(range)
    }

    /// An event's `text`, which is at `range` of the markdown, with its place in the source.
    pub(super) fn excerpt(&self, text: &str, range: Range<usize>) -> Excerpt {
        if self.markdown.text[range.clone()] == *text {
            self.markdown.part(range)
        } else {
            Excerpt::of(&Word::at(text, self.source_range(range).start))
        }
    }

    /// `text` as its author typed it, for places where a find turns out to mean nothing.
    pub(super) fn restored<'t>(&self, text: &'t str) -> Cow<'t, str> {
        if !has_reserved(text) {
            return Cow::Borrowed(text);
        }
        let restore = |piece| match piece {
            Piece::Text(text) => {
                Cow::Owned(text.replace(MARKER, "").replace(is_reserved, "\u{fffd}"))
            }
            Piece::Hole(hole) => Cow::Borrowed(match self.finds.get(hole) {
                None | Some((Some(Found::Comment), _)) => "",
                Some((_, span)) => &self.source[span.clone()],
            }),
        };
        Cow::Owned(pieces(text).map(restore).collect())
    }
}

pub(super) fn has_reserved(text: &str) -> bool {
    !text.is_ascii() && text.contains(is_reserved)
}

/// What follows the marker, if `markdown` starts with a line that the scanner wrote.
pub(super) fn marker(markdown: &str) -> Option<&str> {
    markdown.strip_prefix("# ")?.strip_prefix(MARKER)
}
