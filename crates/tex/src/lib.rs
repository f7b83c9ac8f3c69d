//! LaTeX as physicists write it, typeset by KaTeX.
//!
//! [`Macros::read`] expands the author's macros, and rewrites what KaTeX lacks as what it has. So the engine
//! never sees a definition, its input is bounded, and formulas can be typeset in any order.
//!
//! ```
//! use carom_tex::{Macros, Style};
//!
//! let mut macros = Macros::default();
//! macros.define(r"\vcm", r"V_{\mathrm{cm}}").unwrap();
//! let mut html = String::new();
//! macros.read(r"\dv{\vcm}{t} = 0", Style::Inline).typeset(&[], &[], &mut html).unwrap();
//! assert!(html.starts_with(r#"<span class="katex">"#));
//! ```

mod engine;
mod expand;
mod formula;
mod macros;
mod markup;
mod plain;
mod suggest;
mod token;
mod translate;

use std::ops::Range;

pub use formula::Formula;
pub use macros::Macros;
pub use translate::is_display_environment;

/// Something wrong with a formula.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// Bytes of the text that was given.
    pub span: Range<usize>,
    pub message: String,
    pub hint: String,
}

impl Problem {
    fn new(span: Range<usize>, message: impl Into<String>, hint: impl Into<String>) -> Self {
        Self { span, message: message.into(), hint: hint.into() }
    }
}

type Result<T, E = Problem> = std::result::Result<T, E>;

/// Whether a formula runs with the text or stands on its own line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Style {
    Inline,
    Display,
}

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
