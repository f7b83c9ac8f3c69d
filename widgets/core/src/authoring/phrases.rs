//! An entry such as `ball at (0, y), radius 5 cm, trail`, cut into its phrases.
//!
//! Every piece is a slice of the entry, so that an error can point at it.

use super::problem::{Place, Problem};

/// A keyword and what follows it. Either may be empty.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Phrase<'a> {
    pub keyword: &'a str,
    pub value: &'a str,
}

/// What is wrong with a slice of an entry.
#[derive(Clone, Debug, PartialEq)]
pub struct Flaw<'a> {
    pub token: &'a str,
    pub message: String,
    pub hint: String,
}

impl<'a> Flaw<'a> {
    pub fn new(token: &'a str, message: impl Into<String>, hint: impl Into<String>) -> Self {
        Self { token, message: message.into(), hint: hint.into() }
    }

    /// `token` is not among the `known` names, which are each a `kind` of thing.
    pub fn unknown(token: &'a str, kind: &str, known: &[&str]) -> Self {
        let Problem { message, hint, .. } = Problem::unknown(Place::Name, kind, token, known);
        Self { token, message, hint }
    }

    /// As a problem with the option at this `line`, whose whole value is `text`.
    pub fn at(self, line: usize, text: &str) -> Problem {
        let start = self.token.as_ptr().addr().wrapping_sub(text.as_ptr().addr());
        let is_inside = start < text.len() && !self.token.is_empty();
        let within = is_inside.then(|| start..start + self.token.len());
        Problem { within, ..Problem::new(Place::Value(line), self.message, self.hint) }
    }
}

impl<'a> From<carom_quantities::Error<'a>> for Flaw<'a> {
    fn from(error: carom_quantities::Error<'a>) -> Self {
        let known: Vec<_> = error.known.iter().map(String::as_str).collect();
        let hint =
            if known.is_empty() { error.hint } else { Self::unknown(error.token, "", &known).hint };
        Self::new(error.token, error.message, hint)
    }
}

/// A word processor turns straight quotes into these.
pub const QUOTES: [char; 3] = ['"', '“', '”'];

/// Each character of `text` that is outside brackets and quotes, with its place.
fn outermost(text: &str) -> Result<Vec<(usize, char)>, Flaw<'_>> {
    let mut found = Vec::new();
    let mut brackets = Vec::new();
    let mut quote = None;
    for (place, character) in text.char_indices() {
        let token = &text[place..place + character.len_utf8()];
        if quote.is_none() && brackets.is_empty() {
            found.push((place, character));
        }
        match character {
            _ if QUOTES.contains(&character) => quote = quote.xor(Some(token)),
            _ if quote.is_some() => {}
            '(' => brackets.push(token),
            ')' if brackets.pop().is_none() => {
                return Err(Flaw::new(token, "this `)` closes nothing", "remove it, or add a `(`"));
            }
            _ => {}
        }
    }
    match (quote, brackets.pop()) {
        (Some(token), _) => Err(Flaw::new(token, "this text is never closed", "end it with `\"`")),
        (_, Some(token)) => Err(Flaw::new(token, "this `(` is never closed", "add a `)`")),
        _ => Ok(found),
    }
}

/// The parts of `text` between those commas that are outside brackets and quotes.
pub fn list(text: &str) -> Result<Vec<&str>, Flaw<'_>> {
    let mut parts = Vec::new();
    let mut start = 0;
    for (place, _) in outermost(text)?.into_iter().filter(|it| it.1 == ',') {
        parts.push(text[start..place].trim());
        start = place + 1;
    }
    parts.push(text[start..].trim());
    Ok(parts)
}

/// The word that `text` starts with, and the rest.
pub fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    let end = text.find(|it: char| !(it.is_alphanumeric() || it == '_')).unwrap_or(text.len());
    (&text[..end], text[end..].trim())
}

/// `text` before and after the first `word` that is outside brackets and quotes and has spaces around it.
pub fn around<'a>(text: &'a str, word: &str) -> Option<(&'a str, &'a str)> {
    let starts = outermost(text).ok()?.into_iter().filter(|it| it.1.is_whitespace());
    starts
        .map(|(place, _)| (&text[..place], first_word(&text[place..])))
        .find_map(|(before, (found, after))| (found == word).then(|| (before.trim(), after)))
}

/// Cuts `text` at its commas, and before each of the `keywords` that follows a finished value.
///
/// A phrase that starts with no keyword has an empty one. A value may name a given that is also a
/// keyword, as in `angle angle`. `is_flag` says which keywords take no value.
pub fn phrases<'a>(
    text: &'a str,
    keywords: &[&str],
    is_flag: &dyn Fn(&str) -> bool,
) -> Result<Vec<Phrase<'a>>, Flaw<'a>> {
    let mut phrases = Vec::new();
    for mut rest in list(text)? {
        while !rest.is_empty() {
            let (keyword, value) = match first_word(rest) {
                (word, after) if starts_with_keyword(rest, keywords) => {
                    (word, after.strip_prefix(['=', ':']).unwrap_or(after).trim())
                }
                _ => (&rest[..0], rest),
            };
            let end = if is_flag(keyword) { 0 } else { end_of_value(value, keywords)? };
            phrases.push(Phrase { keyword, value: value[..end].trim() });
            rest = value[end..].trim();
        }
    }
    Ok(phrases)
}

/// One letter is a name in a formula, unless `=` follows it.
fn starts_with_keyword(text: &str, keywords: &[&str]) -> bool {
    let (word, after) = first_word(text);
    keywords.contains(&word)
        && (word.len() > 1 || after.starts_with('=') && !after.starts_with("=="))
}

fn end_of_value<'a>(text: &'a str, keywords: &[&str]) -> Result<usize, Flaw<'a>> {
    let is_end = |&(place, character): &(usize, char)| {
        if !character.is_whitespace() {
            return false;
        }
        let before = text[..place].trim_end();
        let ends_a_value = |it: char| it.is_alphanumeric() || ")'°%\"”".contains(it);
        let awaits_more = [" and", " or", "not", " step"].iter().any(|it| before.ends_with(it));
        before.ends_with(ends_a_value)
            && !awaits_more
            && starts_with_keyword(&text[place..], keywords)
    };
    Ok(outermost(text)?.into_iter().find(is_end).map_or(text.len(), |it| it.0))
}

/// The two formulas of `(x, y)`, if that is what `text` is.
pub fn pair(text: &str) -> Option<[&str; 2]> {
    list(text.strip_prefix('(')?.strip_suffix(')')?).ok()?.try_into().ok()
}

/// The words of `"a text"`, if that is what `text` is.
pub fn quoted(text: &str) -> Option<&str> {
    text.strip_prefix(QUOTES)?.strip_suffix(QUOTES).filter(|words| !words.contains(QUOTES))
}

#[cfg(test)]
mod tests {
    fn cut(text: &str) -> Vec<(&str, &str)> {
        let keywords = ["at", "to", "angle", "trail", "label"];
        let phrases = super::phrases(text, &keywords, &|it| it == "trail").unwrap();
        phrases.iter().map(|it| (it.keyword, it.value)).collect()
    }

    #[test]
    fn commas_inside_brackets_and_quotes_part_nothing() {
        let wanted = [("at", "(0, max(a, b))"), ("label", "\"a, to b\"")];
        assert_eq!(cut("at (0, max(a, b)), label \"a, to b\""), wanted);
    }

    #[test]
    fn commas_may_be_left_out() {
        assert_eq!(
            cut("at (0, y) trail to 5 cm"),
            [("at", "(0, y)"), ("trail", ""), ("to", "5 cm")]
        );
    }

    #[test]
    fn a_given_may_have_the_name_of_a_keyword() {
        assert_eq!(cut("angle angle, to 2 * angle"), [("angle", "angle"), ("to", "2 * angle")]);
    }

    #[test]
    fn a_product_of_brackets_is_no_pair() {
        assert_eq!(super::pair("(a, b) * (c)"), None);
        assert_eq!(super::pair("((a + b) / 2, c)"), Some(["(a + b) / 2", "c"]));
    }
}
