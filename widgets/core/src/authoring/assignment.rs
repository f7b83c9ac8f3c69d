//! Entries of the form `NAME = FORMULA`.

use super::report::Report;

/// Splits `text` at its first `=` that is no part of a comparison.
pub fn split_at_equals(text: &str) -> Option<(&str, &str, &str)> {
    let is_alone = |&(at, _): &(usize, &str)| {
        !text[..at].ends_with(['<', '>', '=', '!']) && !text[at + 1..].starts_with('=')
    };
    let (at, sign) = text.match_indices('=').find(is_alone)?;
    Some((text[..at].trim(), sign, text[at + 1..].trim()))
}

/// Splits `NAME = FORMULA`, or reports why it is not that.
pub fn assignment<'a>(
    entry: &'a str,
    example: &str,
    report: &mut Report,
) -> Option<(&'a str, &'a str)> {
    let Some((name, sign, text)) = split_at_equals(entry) else {
        report.add(entry, format!("`{entry}` has no `=`"), example);
        return None;
    };
    if name.is_empty() || text.is_empty() {
        let missing = if name.is_empty() { "a name before it" } else { "a value after it" };
        report.add(sign, format!("this `=` needs {missing}"), example);
    } else if let Some((_, second, _)) = split_at_equals(text) {
        let hint = "put `;` between entries; to compare two values, write `==`";
        report.add(second, format!("`{name}` has a second `=`"), hint);
    } else {
        return Some((name, text));
    }
    None
}
