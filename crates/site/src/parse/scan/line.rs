//! A cursor on one line, which counts columns as CommonMark does: a tab reaches the next fourth.

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    source: &'a str,
    pub start: usize,
    /// The first byte that has not been used up. It may be a tab of which some columns have been.
    pub at: usize,
    /// Where the line's `\n` is, or the source ends.
    pub end: usize,
    column: usize,
}

impl<'a> Line<'a> {
    pub(super) fn starting(source: &'a str, start: usize) -> Self {
        Self { source, start, at: start, end: line_end(source, start), column: 0 }
    }

    /// The columns of white space at the cursor.
    pub(super) fn indent(&self) -> usize {
        let mut skipped = *self;
        skipped.skip_columns(usize::MAX);
        skipped.column - self.column
    }

    /// The rest of the line, after its indent.
    pub(super) fn content(&self) -> &'a str {
        self.source[self.at..self.end].trim_start_matches([' ', '\t'])
    }

    pub(super) fn content_start(&self) -> usize {
        self.end - self.content().len()
    }

    pub(super) fn is_blank(&self) -> bool {
        self.content().is_empty()
    }

    /// The columns left of a tab that the cursor is in the middle of.
    pub(super) fn rest_of_tab(&self) -> usize {
        if self.source[self.at..self.end].starts_with('\t') { (4 - self.column % 4) % 4 } else { 0 }
    }

    /// Skips up to `columns` of white space.
    pub(super) fn skip_columns(&mut self, mut columns: usize) {
        while columns > 0 && self.at < self.end {
            let width = match self.source.as_bytes()[self.at] {
                b' ' => 1,
                b'\t' => 4 - self.column % 4,
                _ => return,
            };
            self.at += usize::from(width <= columns);
            self.column += width.min(columns);
            columns -= width.min(columns);
        }
    }

    /// Skips the indent, and `length` bytes after it.
    pub(super) fn skip_marker(&mut self, length: usize) {
        self.skip_columns(usize::MAX);
        self.at += length;
        self.column += length;
    }

    /// Skips a quote's `>` and the one space after it, if they are there.
    pub(super) fn skip_quote_mark(&mut self) -> bool {
        let quoted = self.indent() < 4 && self.content().starts_with('>');
        if quoted {
            self.skip_marker(1);
            self.skip_columns(1);
        }
        quoted
    }
}

pub(super) fn line_end(source: &str, from: usize) -> usize {
    source[from..].find('\n').map_or(source.len(), |at| from + at)
}
