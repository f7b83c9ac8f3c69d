//! Text taken from a lesson, which remembers where it came from.

use std::ops::Range;

/// A name or value from one stretch of the source.
#[derive(Clone, Debug, Default)]
pub(crate) struct Word {
    pub text: String,
    pub span: Range<usize>,
}

impl Word {
    pub(crate) fn at(text: &str, start: usize) -> Self {
        Self { text: text.to_owned(), span: start..start + text.len() }
    }

    /// `source[span]` without the space around it.
    pub(crate) fn trimmed(source: &str, span: Range<usize>) -> Self {
        let text = source[span.clone()].trim_start();
        Self::at(text.trim_end(), span.end - text.len())
    }

    /// A stretch of this word, without the space around it.
    pub(crate) fn part(&self, span: Range<usize>) -> Self {
        let inner = Self::trimmed(&self.text, span);
        Self::at(&inner.text, self.span.start + inner.span.start)
    }
}

/// Text joined from many stretches of the source, such as a formula without its quote marks.
#[derive(Clone, Debug, Default)]
pub(crate) struct Excerpt {
    pub text: String,
    pub origins: Origins,
}

/// Where each stretch of an [`Excerpt`] starts: in the excerpt, and in the source.
#[derive(Clone, Debug, Default)]
pub(crate) struct Origins(Vec<(usize, usize)>);

impl Excerpt {
    pub(crate) fn copy(&mut self, source: &str, span: Range<usize>) {
        if self.origins.0.is_empty() || self.origins.offset(self.text.len()) != span.start {
            self.origins.0.push((self.text.len(), span.start));
        }
        self.text.push_str(&source[span]);
    }

    /// Adds `text`, which stands for `span` of the source without being a copy of it.
    pub(crate) fn stand_in(&mut self, text: &str, span: Range<usize>) {
        self.origins.0.push((self.text.len(), span.start));
        self.text.push_str(text);
        self.origins.0.push((self.text.len().saturating_sub(1), span.end.saturating_sub(1)));
    }

    /// Some bytes of this excerpt.
    pub(crate) fn part(&self, range: Range<usize>) -> Self {
        let stretches = &self.origins.0;
        let first = stretches.partition_point(|(start, _)| *start <= range.start);
        let later = stretches[first..].iter().take_while(|(start, _)| *start < range.end);
        let origins = std::iter::once((0, self.origins.offset(range.start)))
            .chain(later.map(|(start, origin)| (start - range.start, *origin)));
        Self { origins: Origins(origins.collect()), text: self.text[range].to_owned() }
    }

    /// The same without the space around it.
    pub(crate) fn trimmed(&self) -> Self {
        let text = self.text.trim_start();
        let start = self.text.len() - text.len();
        self.part(start..start + text.trim_end().len())
    }

    /// `text`, which was decoded from this excerpt, with each of its words traced back to it.
    pub(crate) fn aligned(&self, text: &str) -> Self {
        // Decoding drops a few marks between words, and no more.
        const LONGEST_GAP: usize = 16;
        let mut aligned = Self::default();
        let mut from = 0;
        for piece in text.split_inclusive(' ') {
            let word = piece.trim_end_matches([' ', ';']);
            let end = self.text.floor_char_boundary(from + word.len() + LONGEST_GAP);
            let found = self.text[from..end].find(word).map(|offset| from + offset);
            aligned.append(&Self::of(&Word::at(piece, self.origins.offset(found.unwrap_or(from)))));
            from = found.map_or(from, |start| start + word.len());
        }
        aligned
    }

    pub(crate) fn of(word: &Word) -> Self {
        Self { text: word.text.clone(), origins: Origins(vec![(0, word.span.start)]) }
    }

    pub(crate) fn append(&mut self, other: &Self) {
        let length = self.text.len();
        self.origins
            .0
            .extend(other.origins.0.iter().map(|(start, origin)| (length + start, *origin)));
        self.text.push_str(&other.text);
    }

    /// Each line that is not blank, with its indent.
    pub(crate) fn lines(&self) -> impl Iterator<Item = Word> {
        let mut end = 0;
        let lines = self.text.split_inclusive('\n').map(move |line| {
            end += line.len();
            Word::at(line.trim_end(), self.origins.offset(end - line.len()))
        });
        lines.filter(|line| !line.text.is_empty())
    }

    /// The whole excerpt as a one-line word.
    pub(crate) fn to_word(&self) -> Word {
        Word::at(&self.text.replace('\n', " "), self.origins.offset(0)).part(0..self.text.len())
    }
}

impl Origins {
    fn offset(&self, at: usize) -> usize {
        let stretch = self.0[..self.0.partition_point(|(start, _)| *start <= at)].last();
        stretch.map_or(0, |(start, origin)| origin + at - start)
    }

    /// The bytes of the source that some bytes of the excerpt came from.
    pub(crate) fn range(&self, range: Range<usize>) -> Range<usize> {
        let start = self.offset(range.start);
        start..if range.is_empty() { start } else { self.offset(range.end - 1) + 1 }
    }

    /// The same, for a source that starts `offset` bytes into its file.
    pub(crate) fn shifted(&self, offset: usize) -> Self {
        Self(self.0.iter().map(|(start, origin)| (*start, origin + offset)).collect())
    }
}
