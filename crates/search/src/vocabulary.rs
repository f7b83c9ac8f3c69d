//! Every word of the course, with where it occurs and how much it matters there.

use std::{cmp::Reverse, collections::BTreeMap};

use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::{
    Outline,
    language::Language,
    words::{LONGEST, each_word, file_of, first, fold, key},
};

/// A word of the title weighs at least this, and no other word as much.
pub(crate) const TITLE_WEIGHT: usize = 32;
const HEADING_WEIGHT: usize = 14;
const MOST_TEXT_WEIGHT: usize = 9;

/// Numbers are written five bits to a digit, low bits first. The upper half means "more follow".
pub(crate) const DIGITS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// How many files the client searches for what a word of one or two letters may become.
const COMPLETION_FILES: usize = 2;

#[derive(Default)]
struct Word {
    folded: Box<str>,
    stem: Box<str>,
    /// For each section that has the word: pages since the last, the section's number, the weight.
    places: String,
    last_page: usize,
    total_weight: usize,
}

/// A word's part in the section being read.
#[derive(Clone, Copy, Default, PartialEq)]
struct Tally {
    in_title: bool,
    in_heading: bool,
    in_text: u16,
}

/// A word's number by each of its spellings, so that each is folded and stemmed once.
#[derive(Default)]
struct Spellings {
    /// Most words fit in the table itself, which spares a cache miss for every word of the course.
    short: FxHashMap<(u64, u32), u32>,
    long: FxHashMap<Box<str>, u32>,
}

impl Spellings {
    fn packed(spelling: &str) -> Option<(u64, u32)> {
        let pack = || spelling.bytes().fold(0, |packed, byte| packed << 8 | u128::from(byte));
        (spelling.len() <= 12).then(pack).map(|packed| (packed as u64, (packed >> 64) as u32))
    }

    fn get(&self, spelling: &str) -> Option<usize> {
        let number = match Self::packed(spelling) {
            Some(packed) => self.short.get(&packed),
            None => self.long.get(spelling),
        };
        number.map(|&number| number as usize)
    }

    fn insert(&mut self, spelling: &str, number: usize) {
        match Self::packed(spelling) {
            Some(packed) => self.short.insert(packed, number as u32),
            None => self.long.insert(spelling.into(), number as u32),
        };
    }
}

pub(crate) struct Vocabulary {
    language: Language,
    words: Vec<Word>,
    numbers: Spellings,
    tallies: Vec<Tally>,
    /// The words whose tally is not empty.
    tallied: Vec<usize>,
}

/// The content of one `words-N.js`.
#[derive(Default, Serialize)]
pub(crate) struct Shelf<'a> {
    /// Each word, its stem and its places.
    words: Vec<[&'a str; 3]>,
    /// For a start too short to name a file, the files with most of the words that have it.
    completions: BTreeMap<&'a str, Vec<usize>>,
}

impl Vocabulary {
    pub(crate) fn new(language: Language) -> Self {
        let (words, numbers, tallies, tallied) = Default::default();
        Self { language, words, numbers, tallies, tallied }
    }

    /// Pages must come in the order of their numbers.
    pub(crate) fn add(&mut self, page: usize, outline: &Outline) {
        for (section, [_, heading, text]) in outline.sections.iter().enumerate() {
            let title = if section == 0 { outline.title } else { "" };
            let title = self.read(title, |tally| tally.in_title = true);
            let heading = self.read(heading, |tally| tally.in_heading = true);
            let text = self.read(text, |tally| tally.in_text = tally.in_text.saturating_add(1));
            for number in self.tallied.drain(..) {
                let weight = std::mem::take(&mut self.tallies[number]).weight(title, heading, text);
                let word = &mut self.words[number];
                for value in [page - word.last_page, section, weight] {
                    push_number(&mut word.places, value);
                }
                word.last_page = page;
                word.total_weight += weight;
            }
        }
    }

    /// Tallies the words of `text`, and says how many it has.
    fn read(&mut self, text: &str, count: impl Fn(&mut Tally)) -> usize {
        let mut length = 0;
        each_word(text, |spelling| {
            let number = self.numbers.get(spelling).unwrap_or_else(|| self.learn(spelling));
            if self.tallies[number] == Tally::default() {
                self.tallied.push(number);
            }
            count(&mut self.tallies[number]);
            length += 1;
        });
        length
    }

    #[cold]
    fn learn(&mut self, spelling: &str) -> usize {
        let folded: Box<str> = first(LONGEST, &fold(spelling)).into();
        let number = self.numbers.get(&folded).unwrap_or_else(|| {
            self.numbers.insert(&folded, self.words.len());
            let stem = self.language.stem(first(LONGEST, spelling)).into();
            self.words.push(Word { folded, stem, ..Word::default() });
            self.tallies.push(Tally::default());
            self.words.len() - 1
        });
        self.numbers.insert(spelling, number);
        number
    }

    pub(crate) fn endings(&self) -> Vec<[&str; 2]> {
        self.language.endings(self.words.iter().map(|word| [&*word.folded, &word.stem]))
    }

    /// Files each word under its own first letters and under its stem's, where its relatives are.
    pub(crate) fn shelves(&self, files: usize) -> Vec<Shelf<'_>> {
        let mut shelves: Vec<_> = (0..files).map(|_| Shelf::default()).collect();
        let mut weights = FxHashMap::<(&str, usize), usize>::default();
        for word in self.words.iter().filter(|word| !word.folded.is_empty()) {
            let row = [&*word.folded, &word.stem, &word.places];
            let (own, family) = (file_of(&word.folded, files), file_of(&word.stem, files));
            shelves[own].words.push(row);
            if family != own {
                shelves[family].words.push(row);
            }
            for (end, _) in key(&word.folded).char_indices().skip(1) {
                *weights.entry((&word.folded[..end], own)).or_default() += word.total_weight;
            }
        }
        let mut weights: Vec<_> = weights.into_iter().collect();
        weights.sort_unstable_by_key(|&(place, weight)| (Reverse(weight), place));
        for ((start, file), _) in weights {
            let best = shelves[file_of(start, files)].completions.entry(start).or_default();
            if best.len() < COMPLETION_FILES {
                best.push(file);
            }
        }
        for shelf in &mut shelves {
            shelf.words.sort_unstable_by_key(|[word, ..]| *word);
        }
        shelves
    }
}

impl Tally {
    /// Given the number of words in the section's title, heading and text.
    fn weight(self, title: usize, heading: usize, text: usize) -> usize {
        // As in BM25, repeats count for less and less, and for less in a long text. Length is
        // rounded, so that a small edit leaves the weights of the section's other words alone.
        let repeats = 4 * usize::from(self.in_text);
        let damping = 4 + text.next_power_of_two().min(2048) / 64;
        let in_text = (MOST_TEXT_WEIGHT * repeats).div_ceil(repeats + damping);
        // A short title is more about each of its words.
        match self {
            Self { in_title: true, .. } => TITLE_WEIGHT + 16 / title + in_text,
            Self { in_heading: true, .. } => HEADING_WEIGHT + 6 / heading + in_text / 2,
            _ => in_text,
        }
    }
}

fn push_number(digits: &mut String, mut number: usize) {
    while number >= 32 {
        digits.push(DIGITS.as_bytes()[32 + number % 32].into());
        number /= 32;
    }
    digits.push(DIGITS.as_bytes()[number].into());
}
