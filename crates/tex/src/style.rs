//! The two ways in which a formula is set.

/// Whether a formula runs with the text or stands on its own line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Style {
    Inline,
    Display,
}
