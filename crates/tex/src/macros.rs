//! The author's macros: the way into this crate.

use std::sync::Arc;

use crate::definitions::{Definition, Definitions, parameter_count};
use crate::expand::{Expander, check_braces};
use crate::formula::Formula;
use crate::lexeme::is_letter;
use crate::limits::Growth;
use crate::problem::{Problem, Result};
use crate::style::Style;
use crate::token::lex;
use crate::translate;

/// The definitions in force. A clone is cheap, and what it defines stays its own.
#[derive(Clone, Debug, Default)]
pub struct Macros {
    definitions: Definitions,
    growth: Growth,
}

impl Macros {
    /// Defines a macro as a config does: it takes as many arguments as its `body` uses.
    pub fn define(&mut self, name: &str, body: &str) -> Result<()> {
        let bare = name.strip_prefix('\\').unwrap_or(name);
        if bare.is_empty()
            || !bare.chars().all(is_letter) && (bare.chars().count() > 1 || bare == name)
        {
            return Err(Problem::new(
                0..0,
                format!("`{name}` cannot be a macro's name"),
                r"use a backslash and letters, such as `\vcm`",
            ));
        }
        let body = lex(body);
        check_braces(&body)?;
        let parameters = vec![Vec::new(); parameter_count(&body)];
        self.definitions.insert(
            format!(r"\{bare}").into(),
            Arc::new(Definition { parameters, body, ..Definition::default() }),
        );
        Ok(())
    }

    /// Takes the definitions in a LaTeX preamble, and passes over the rest.
    pub fn read_preamble(&mut self, tex: &str) -> Vec<Problem> {
        let mut expander = Expander::new(&mut self.definitions, &self.growth, lex(tex));
        let problems = expander.read_definitions();
        self.growth.add(expander.effort());
        problems
    }

    /// Reads a formula, and keeps what it defines. Its faults wait until it is typeset, so that its labels still count.
    pub fn read(&mut self, tex: &str, style: Style) -> Formula {
        translate::formula(&mut self.definitions, &mut self.growth, tex, style)
    }
}
