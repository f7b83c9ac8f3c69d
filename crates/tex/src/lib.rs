//! LaTeX as physicists write it, typeset by KaTeX.

use std::ops::Range;
use std::sync::LazyLock;

/// Something wrong with a formula.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// Bytes of the text that was given.
    pub span: Range<usize>,
    pub message: String,
    pub hint: String,
}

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
    Optional,
    Next,
    Sub(usize),
    Group,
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
    pub id: String,
    pub number: Option<String>,
}

/// Where a reference leads.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Link {
    pub text: String,
    pub url: String,
}

/// The author's definitions.
#[derive(Clone, Debug, Default)]
pub struct Macros {}

impl Macros {
    pub fn define(&mut self, _name: &str, _body: &str) -> Result<(), Problem> {
        Ok(())
    }

    pub fn read_preamble(&mut self, _tex: &str) -> Vec<Problem> {
        Vec::new()
    }

    pub fn read(&mut self, tex: &str, style: Style) -> Result<Formula, Problem> {
        let row = Row { numbering: Numbering::Optional, labels: Vec::new() };
        Ok(Formula { tex: tex.into(), style, rows: if style == Style::Display { vec![row] } else { Vec::new() } })
    }
}

/// A formula that has been read and can be typeset.
#[derive(Clone, Debug)]
pub struct Formula {
    tex: String,
    style: Style,
    rows: Vec<Row>,
}

impl Formula {
    pub fn is_blank(&self) -> bool {
        self.tex.trim().is_empty()
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub fn references(&self) -> &[Name] {
        &[]
    }

    pub fn typeset(&self, _marks: &[Option<Mark>], _links: &[Option<Link>]) -> Result<String, Vec<Problem>> {
        static CONTEXT: LazyLock<katex::KatexContext> = LazyLock::new(katex::KatexContext::default);
        let settings = katex::Settings::builder().display_mode(self.style == Style::Display).build();
        katex::render_to_string(&CONTEXT, &self.tex, &settings)
            .map_err(|error| vec![Problem { span: 0..self.tex.len(), message: error.to_string(), hint: String::new() }])
    }

    pub fn plain_text(&self) -> String {
        self.tex.clone()
    }
}

/// Whether `\begin{name}` may stand in a lesson with no dollars around it.
pub fn is_display_environment(name: &str) -> bool {
    matches!(name.trim_end_matches('*'), "equation" | "align" | "gather" | "multline" | "eqnarray")
}
