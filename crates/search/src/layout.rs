//! How an index is split into files, decided before any text is read.

use std::ops::Range;

use crate::ENTRY;

const SPELLING: &str = "spelling.js";
/// A query loads a file for each word and each hit, so each covers little text.
const TEXT_PER_WORD_FILE: usize = 32 << 10;
/// The entry file lists them all, so their number is bounded.
const MOST_WORD_FILES: usize = 2048;

pub(crate) struct Layout {
    pub(crate) pages: usize,
    pub(crate) pages_per_file: usize,
    pub(crate) word_files: usize,
}

impl Layout {
    /// Sizes are powers of two, so that an edit seldom changes them.
    pub(crate) fn new(pages: usize, text_bytes: usize) -> Self {
        let files =
            text_bytes.div_ceil(TEXT_PER_WORD_FILE).clamp(1, MOST_WORD_FILES).next_power_of_two();
        // The hits change as a query is typed, while its words' files stay, so text is split finer.
        let pages_per_file = pages.div_ceil(2 * files).next_power_of_two();
        Self { pages, pages_per_file, word_files: files }
    }

    /// The numbers of the pages in each text file.
    pub(crate) fn text_files(&self) -> impl ExactSizeIterator<Item = Range<usize>> {
        let firsts = (0..self.pages).step_by(self.pages_per_file);
        firsts.map(|first| first..self.pages.min(first + self.pages_per_file))
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = String> {
        (0..).map_while(|position| self.name(position))
    }

    /// Where `name` is among `names`.
    pub(crate) fn position(&self, name: &str) -> Option<usize> {
        let position = match name.strip_suffix(".js")?.split_once('-') {
            None if name == SPELLING => 1 + self.word_files + self.text_files().len(),
            None => 0,
            Some((kind, number)) => {
                let first = if kind == "words" { 1 } else { 1 + self.word_files };
                number.parse::<usize>().ok()?.checked_add(first)?
            }
        };
        (self.name(position)? == name).then_some(position)
    }

    fn name(&self, position: usize) -> Option<String> {
        let Some(number) = position.checked_sub(1) else { return Some(ENTRY.to_owned()) };
        match number.checked_sub(self.word_files) {
            None => Some(format!("words-{number}.js")),
            Some(number) if number == self.text_files().len() => Some(SPELLING.to_owned()),
            Some(number) => (number < self.text_files().len()).then(|| format!("text-{number}.js")),
        }
    }
}
