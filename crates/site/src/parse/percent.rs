//! Telling a `%` that is arithmetic from one that opens a comment.

/// How far to either side of a sign its operands are looked for, in bytes.
const REACH: usize = 80;

/// Whether the `%%` at `at` is R's remainder, as in `5 %% 2` or `length(x) %% n`.
pub(super) fn is_remainder(text: &str, at: usize) -> bool {
    let before = &text[text.floor_char_boundary(at.saturating_sub(REACH))..at];
    let after = &text[at + 2..text.floor_char_boundary(at + REACH)];
    // The paragraph may be wrapped after the sign. A sign that starts a line opens a comment.
    let (Some(before), Some(after)) = (before.strip_suffix(' '), after.strip_prefix([' ', '\n']))
    else {
        return false;
    };
    let mut following = after.split([' ', '\n']);
    let left = before.rsplit([' ', '\n', '>']).next().unwrap_or_default();
    let right = following.next().and_then(|it| it.split('<').next()).unwrap_or_default();
    let (left, right) = (bare(left), bare(right.trim_end_matches(['.', ',', ';', ':', '?', '!'])));
    let is_compared = matches!(following.next(), Some("==" | "!="));
    let starts_sentence = right == "I" || matches!(right, "a" | "A") && is_number(left);
    is_operand(left) && is_operand(right) && !starts_sentence
        || is_name(left) && is_name(right) && is_compared
}

/// Whether `text` ends with a number that a per cent sign could belong to.
pub(super) fn ends_with_number(text: &str) -> bool {
    let word = text.trim_end_matches([' ', '\t']).rsplit(char::is_whitespace).next();
    let word = word.unwrap_or_default().trim_end_matches(['$', '*', '_', ')']);
    let digits = word.trim_end_matches(|c: char| c.is_ascii_digit());
    digits.len() < word.len() && !digits.ends_with(char::is_alphabetic)
}

/// An operand without the brackets, signs, quotes and emphasis around it.
fn bare(word: &str) -> &str {
    word.trim_matches(['(', ')', '[', ']', '-', '−', '*', '_', '"', '“', '”'])
}

fn is_number(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit()) && word.ends_with(|c: char| c.is_ascii_digit())
}

fn is_name(word: &str) -> bool {
    word.ends_with(|c: char| c.is_ascii_alphanumeric())
}

/// A number, a letter, or a name that cannot be a word, such as `x1` or `length(x)`.
fn is_operand(word: &str) -> bool {
    let is_code = |c: char| c.is_ascii_digit() || matches!(c, '_' | '(' | '[');
    is_name(word) && (word.len() == 1 || word.contains(is_code))
}
