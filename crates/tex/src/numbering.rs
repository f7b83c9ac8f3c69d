//! What a formula says of its rows and references, and what the course gives back for them.

use std::ops::Range;

/// A label, where it is defined or referred to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name {
    pub text: String,
    pub span: Range<usize>,
}

/// How a row asks to be numbered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Numbering {
    Unnumbered,
    /// Only if it has a label.
    Optional,
    Next,
    /// With the last group's number and a letter, counted from 0.
    Sub(usize),
    /// `subequations` as a whole, which uses up a number and does not show it.
    Group,
    /// With this text.
    Tag(String),
}

/// A line of a formula that can be numbered and referred to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub numbering: Numbering,
    pub labels: Vec<Name>,
}

/// The anchor and number given to a row.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Mark {
    /// Empty for no anchor.
    pub id: String,
    pub number: Option<String>,
}

/// Where a reference leads.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Link {
    pub text: String,
    /// Escaped for an attribute. Empty for no link.
    pub url: String,
}
