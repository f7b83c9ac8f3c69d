//! The place of a `\val` in typeset markup. The engine lays out a placeholder, which a phrase then replaces.
//!
//! Nothing in the engine's HTML has a fixed width, so a script can change the phrase without typesetting again.

/// The most `\val`s in one formula.
pub(crate) const MOST: usize = 256;

/// In a private-use area that the engine accepts.
const FIRST_PLACEHOLDER: u32 = 0xf700;

/// It is as tall as a value with a unit such as `m/s²`.
pub(crate) fn placeholder(index: usize) -> String {
    format!(
        r"{{\rule[-0.25em]{{0em}}{{1.05em}}\textup{{\char{}}}}}",
        FIRST_PLACEHOLDER + index as u32
    )
}

/// Puts `phrases` in the places that `html` has from `start` on.
pub(crate) fn fill(html: &mut String, start: usize, phrases: &[String]) {
    if phrases.is_empty() {
        return;
    }
    for character in html.split_off(start).chars() {
        let index = u32::from(character).checked_sub(FIRST_PLACEHOLDER);
        match index.and_then(|index| phrases.get(index as usize)) {
            Some(phrase) => html.push_str(phrase),
            None => html.push(character),
        }
    }
}
