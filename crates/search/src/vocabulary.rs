//! Every word of the course, with where it occurs and how much it matters there.

use std::{cmp::Reverse, collections::BTreeMap};

use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::{
    document::{Document, Naming},
    language::Language,
    symbols::each_symbol,
    words::{LONGEST, each_word, file_of, first, fold, hash, is_spelt, key, tail},
};

/// A word of the title weighs at least this, and no other word as much.
pub(crate) const TITLE_WEIGHT: usize = 32;
const HEADING_WEIGHT: usize = 14;
/// In the title of a question, a term or the like.
const CAPTION_WEIGHT: usize = 7;
const MOST_TEXT_WEIGHT: usize = 9;

/// Numbers are written five bits to a digit, low bits first. The upper half means "more follow".
pub(crate) const DIGITS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// How many files the client searches for what a word of one or two letters may become.
const COMPLETION_FILES: usize = 2;

/// How many words every misspelt query loads. Rarer ones are found by their start or their end.
const COMMON_WORDS: usize = 5000;

/// A name, what kind it is, and its page, part and block.
type Named<Kind> = (String, Kind, usize, usize, usize);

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
    numbered: Vec<Named<String>>,
    defined: Vec<Named<u8>>,
}

/// The content of one `words-N.js`.
#[derive(Default, Serialize)]
pub(crate) struct Shelf<'a> {
    /// Each word, its stem and its places.
    words: Vec<[&'a str; 3]>,
    /// For a start too short to name a file, the files with most of the words that have it.
    completions: BTreeMap<&'a str, Vec<usize>>,
    /// Filed by the hash of the number.
    numbered: Vec<&'a Named<String>>,
    /// Each phrase as its stems, filed as a word is.
    defined: Vec<&'a Named<u8>>,
    /// The words that are not in `spelling.js`, filed by the hash of their tails.
    rare: Vec<&'a str>,
    /// The hash of each word that is only in unlisted text.
    unlisted: Vec<usize>,
}

impl Vocabulary {
    pub(crate) fn new(language: Language) -> Self {
        let (words, numbers, tallies, tallied, numbered, defined) = Default::default();
        Self { language, words, numbers, tallies, tallied, numbered, defined }
    }

    /// Pages must come in the order of their numbers.
    pub(crate) fn add(&mut self, page: usize, document: &Document) {
        for (section, part) in document.parts.iter().enumerate() {
            let title = if section == 0 { &document.title } else { "" };
            let title = self.read(title, |tally| tally.in_title = true);
            let heading = self.read(&part.heading, |tally| tally.in_heading = true);
            let count = |tally: &mut Tally| tally.in_text = tally.in_text.saturating_add(1);
            let text = part.blocks.iter().map(|block| self.read(&block.text, count)).sum();
            for number in self.tallied.drain(..) {
                let tally = std::mem::take(&mut self.tallies[number]);
                let weight = tally.weight(title, heading, text, part.is_section);
                let word = &mut self.words[number];
                for value in [page - word.last_page, section, weight] {
                    push_number(&mut word.places, value);
                }
                word.last_page = page;
                word.total_weight += weight;
            }
        }
        each_word(&document.unlisted, |spelling| _ = self.number(spelling));
        self.add_names(page, document);
    }

    fn add_names(&mut self, page: usize, document: &Document) {
        for name in &document.names {
            match &name.kind {
                Naming::Number(kind) => {
                    let number = name.text.to_lowercase();
                    self.numbered.push((number, kind.clone(), page, name.part, name.block));
                }
                Naming::Phrase(standing) => {
                    let mut stems = Vec::new();
                    each_word(&name.text, |spelling| {
                        // A query loses the end of "Newton's" too.
                        if spelling != "s" {
                            let number = self.number(spelling);
                            stems.push(self.words[number].stem.clone());
                        }
                    });
                    self.defined.push((
                        stems.join(" "),
                        *standing as u8,
                        page,
                        name.part,
                        name.block,
                    ));
                }
            }
        }
    }

    /// Tallies the words and symbols of `text`, and says how many it has.
    fn read(&mut self, text: &str, count: impl Fn(&mut Tally)) -> usize {
        let mut length = 0;
        let mut tally = |spelling: &str| {
            let number = self.number(spelling);
            if self.tallies[number] == Tally::default() {
                self.tallied.push(number);
            }
            count(&mut self.tallies[number]);
            length += 1;
        };
        each_word(text, &mut tally);
        each_symbol(text, &mut tally);
        length
    }

    #[inline]
    fn number(&mut self, spelling: &str) -> usize {
        self.numbers.get(spelling).unwrap_or_else(|| self.learn(spelling))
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
    /// Also gives the commonest words, the commonest first.
    pub(crate) fn shelves(&self, files: usize) -> (Vec<Shelf<'_>>, Vec<&str>) {
        let mut shelves: Vec<_> = (0..files).map(|_| Shelf::default()).collect();
        let mut weights = FxHashMap::<(&str, usize), usize>::default();
        for word in self.words.iter().filter(|word| !word.folded.is_empty()) {
            if word.places.is_empty() {
                shelves[file_of(&word.folded, files)].unlisted.push(hash(&word.folded));
                continue;
            }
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
        for row in &self.numbered {
            shelves[hash(&row.0) % files].numbered.push(row);
        }
        for row in &self.defined {
            shelves[file_of(&row.0, files)].defined.push(row);
        }
        let mut common = self.by_frequency();
        for word in common.split_off(common.len().min(COMMON_WORDS)) {
            shelves[hash(tail(word)) % files].rare.push(word);
        }
        (shelves, common)
    }

    /// Weights are rounded, so that a small edit seldom changes the order.
    fn by_frequency(&self) -> Vec<&str> {
        let words =
            self.words.iter().filter(|word| word.total_weight > 0 && is_spelt(&word.folded));
        let mut words: Vec<_> =
            words.map(|word| (Reverse(word.total_weight.ilog2()), &*word.folded)).collect();
        words.sort_unstable();
        words.into_iter().map(|(_, word)| word).collect()
    }
}

impl Tally {
    /// Given the number of words in the section's title, heading and text.
    fn weight(self, title: usize, heading: usize, text: usize, is_section: bool) -> usize {
        // As in BM25, repeats count for less and less, and for less in a long text. Length is
        // rounded, so that a small edit leaves the weights of the section's other words alone.
        let repeats = 4 * usize::from(self.in_text);
        let damping = 4 + text.next_power_of_two().min(2048) / 64;
        let in_text = (MOST_TEXT_WEIGHT * repeats).div_ceil(repeats + damping);
        // A short title is more about each of its words.
        match self {
            Self { in_title: true, .. } => TITLE_WEIGHT + 16 / title + in_text,
            Self { in_heading: true, .. } if !is_section => {
                CAPTION_WEIGHT + 6 / heading + in_text / 2
            }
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
