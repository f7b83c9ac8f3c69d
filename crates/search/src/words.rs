//! What a word is. `client/words.mjs` reads a query the same way, from the tables here.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use crate::symbols::OPERATORS;

/// Scripts whose words are not set apart by spaces. They are indexed as pairs of characters.
pub(crate) const UNSPACED: &[(char, char)] = &[
    ('\u{e00}', '\u{eff}'),     // Thai, Lao
    ('\u{1000}', '\u{109f}'),   // Myanmar
    ('\u{1100}', '\u{11ff}'),   // Hangul's letters
    ('\u{1780}', '\u{17ff}'),   // Khmer
    ('\u{3005}', '\u{9fff}'),   // kana, Han
    ('\u{ac00}', '\u{d7ff}'),   // Hangul's syllables
    ('\u{f900}', '\u{faff}'),   // Han
    ('\u{ff66}', '\u{ffdc}'),   // half-width kana
    ('\u{20000}', '\u{3ffff}'), // rare Han
];

/// What a reader may leave out of a word.
pub(crate) const OPTIONAL: &[(char, char)] = &[
    ('\u{ad}', '\u{ad}'),   // soft hyphen
    ('\u{300}', '\u{36f}'), // accents
    ('\u{591}', '\u{5bd}'), // Hebrew points
    ('\u{5c1}', '\u{5c2}'),
    ('\u{640}', '\u{640}'), // Arabic stretch and vowels
    ('\u{64b}', '\u{65f}'),
    ('\u{20d0}', '\u{20ef}'), // arrows over symbols
    ('\u{fe00}', '\u{fe0f}'), // variation selectors
];

/// Letters that Unicode does not take apart, as they are typed on a keyboard that lacks them.
pub(crate) const RESPELT: &[(char, &str)] = &[
    ('ß', "ss"),
    ('æ', "ae"),
    ('œ', "oe"),
    ('ø', "o"),
    ('ł', "l"),
    ('đ', "d"),
    ('ħ', "h"),
    ('ı', "i"),
    ('ς', "σ"),
];

/// A word is known by this many characters, so that a blob of data does not swell the index.
pub(crate) const LONGEST: usize = 48;

/// Words that share this many first letters share a file.
pub(crate) const KEY_LETTERS: usize = 3;

fn within(ranges: &[(char, char)], c: char) -> bool {
    c >= ranges[0].0 && ranges.iter().any(|&(first, last)| (first..=last).contains(&c))
}

fn is_letter(c: char) -> bool {
    c.is_alphanumeric() || is_combining_mark(c)
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Gap,
    Spaced,
    Unspaced,
}

/// The kind and length of the character at a place in `text`. ASCII is not decoded, for speed.
#[inline(always)]
fn kind_at(text: &str, at: usize) -> Option<(Kind, usize)> {
    let bytes = text.as_bytes();
    let is_digit = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_digit);
    Some(match *bytes.get(at)? {
        byte if byte.is_ascii_alphanumeric() => (Kind::Spaced, 1),
        b'.' if is_digit(at + 1) && is_digit(at.wrapping_sub(1)) => (Kind::Spaced, 1),
        byte if byte.is_ascii() => (Kind::Gap, 1),
        _ => text[at..].chars().next().map(|c| (kind(c), c.len_utf8()))?,
    })
}

fn kind(c: char) -> Kind {
    match (is_letter(c) || within(OPTIONAL, c), within(UNSPACED, c)) {
        (false, _) => Kind::Gap,
        (true, false) => Kind::Spaced,
        (true, true) => Kind::Unspaced,
    }
}

/// Calls `visit` with each word of `text`, not yet folded.
pub(crate) fn each_word(text: &str, mut visit: impl FnMut(&str)) {
    let mut end = 0;
    while let Some((run, length)) = kind_at(text, end) {
        let start = end;
        end += length;
        if run == Kind::Gap {
            continue;
        }
        while let Some((_, length)) = kind_at(text, end).filter(|(kind, _)| *kind == run) {
            end += length;
        }
        match run {
            Kind::Unspaced => each_pair(&fold(&text[start..end]), &mut visit),
            _ => visit(&text[start..end]),
        }
    }
}

/// The last character stands alone, so that every character starts a word.
fn each_pair(run: &str, visit: &mut impl FnMut(&str)) {
    let ends = run.char_indices().map(|(at, _)| at).skip(2).chain([run.len(); 2]);
    for ((start, _), end) in run.char_indices().zip(ends) {
        visit(&run[start..end]);
    }
}

/// A word in lower case, with no accents or typographic variants.
pub(crate) fn fold(word: &str) -> String {
    if word.is_ascii() && !word.contains('_') {
        return word.to_ascii_lowercase();
    }
    let mut folded = String::new();
    for c in word.nfkd().flat_map(char::to_lowercase) {
        match RESPELT.iter().find(|(letter, _)| *letter == c) {
            Some((_, plain)) => folded.push_str(plain),
            None if c == '.' || (is_letter(c) && !within(OPTIONAL, c)) => folded.push(c),
            None if OPERATORS.contains(c) => folded.push(c),
            None => {}
        }
    }
    folded.nfc().collect()
}

/// The first `count` characters of `word`, or all of it.
pub(crate) fn first(count: usize, word: &str) -> &str {
    word.char_indices().nth(count).map_or(word, |(end, _)| &word[..end])
}

/// The start of a folded word that decides its file.
pub(crate) fn key(word: &str) -> &str {
    first(if word.starts_with(|c| within(UNSPACED, c)) { 1 } else { KEY_LETTERS }, word)
}

/// Which of `files` files holds a folded word.
pub(crate) fn file_of(word: &str, files: usize) -> usize {
    hash(key(word)) % files
}

pub(crate) fn hash(text: &str) -> usize {
    text.chars().fold(0, |hash, c| (hash * 7919 + c as usize) % 65521)
}

/// The end of a word, which a slip in its first two letters leaves alone.
pub(crate) fn tail(word: &str) -> &str {
    &word[first(word.chars().count().saturating_sub(5).max(2), word).len()..]
}

/// Whether a slip may be corrected to this word.
pub(crate) fn is_spelt(word: &str) -> bool {
    word.chars().nth(2).is_some()
        && word.chars().all(|c| !c.is_numeric() && kind(c) == Kind::Spaced)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(text: &str) -> Vec<String> {
        let mut words = Vec::new();
        each_word(text, |word| words.push(fold(word)));
        words
    }

    #[test]
    fn punctuation_parts_words_but_not_decimals() {
        assert_eq!(
            words(".5 Free-fall: g=9.81. 2.x"),
            ["5", "free", "fall", "g", "9.81", "2", "x"]
        );
    }

    #[test]
    fn case_accents_and_variants_are_folded() {
        let text = "Stöße E\u{301}NERGIE Ørsted ﬁeld im\u{ad}pulse v₁ ΟΔΌΣ İz";
        assert_eq!(
            words(text),
            ["stosse", "energie", "orsted", "field", "impulse", "v1", "οδοσ", "iz"]
        );
    }

    #[test]
    fn unspaced_text_is_read_in_pairs() {
        assert_eq!(words("动量守恒。力F"), ["动量", "量守", "守恒", "恒", "力", "f"]);
        assert_eq!(words("ﾊﾞﾈ 운동"), ["バネ", "ネ", "운동", "동"]);
    }
}
