//! The colours that an author can name.

use super::phrases::{self, Flaw};

/// Each colour's names, and its class.
const COLOURS: [(&[&str], &str); 11] = [
    (&["blue"], "tone-1"),
    (&["red"], "tone-2"),
    (&["green"], "tone-green"),
    (&["purple", "violet"], "tone-cm"),
    (&["orange", "amber"], "tone-orange"),
    (&["yellow", "gold"], "tone-yellow"),
    (&["teal", "cyan"], "tone-teal"),
    (&["pink", "magenta"], "tone-pink"),
    (&["brown"], "tone-brown"),
    (&["grey", "gray"], "tone-lost"),
    (&["black", "white"], "tone-ink"),
];

pub fn is_colour(word: &str) -> bool {
    COLOURS.iter().any(|it| it.0.contains(&word))
}

/// The class of a colour, whose name may have quotes or capitals.
pub fn tone(text: &str) -> Result<&'static str, Flaw<'_>> {
    let name = phrases::quoted(text).unwrap_or(text);
    let found = COLOURS.iter().find(|it| it.0.contains(&name.to_lowercase().as_str()));
    found.map(|it| it.1).ok_or_else(|| Flaw::unknown(name, "colour", &COLOURS.map(|it| it.0[0])))
}
