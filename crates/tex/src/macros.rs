//! The author's definitions, and carom's own that stand in for LaTeX's packages.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use crate::expand::{Expander, parameter_count};
use crate::formula::Formula;
use crate::token::{Token, is_letter, lex};
use crate::{Problem, Result, Style, translate};

#[derive(Clone, Debug, Default)]
pub(crate) struct Definition {
    /// What must follow the name, in a `\def`.
    pub prefix: Vec<Token>,
    /// What ends each parameter. An empty one takes a token or a group.
    pub parameters: Vec<Vec<Token>>,
    /// Makes the first parameter optional.
    pub default: Option<Vec<Token>>,
    pub body: Vec<Token>,
}

/// The definitions in force. A clone is cheap, and what it defines stays its own.
#[derive(Clone, Debug, Default)]
pub struct Macros {
    /// An environment's two halves are under `\begin{name}` and `\end{name}`.
    definitions: Arc<HashMap<Arc<str>, Arc<Definition>>>,
    /// How many tokens macros have added to the formulas read so far.
    pub(crate) growth: usize,
}

pub(crate) static PACKAGES: LazyLock<Macros> = LazyLock::new(|| {
    let mut macros = Macros::default();
    for tex in [include_str!("../packages/latex.tex"), include_str!("../packages/physics.tex")] {
        let tokens = lex(tex).into_iter().map(|token| Token { frozen: true, ..token }).collect();
        let problems = Expander::new(&mut macros, tokens).read_definitions();
        assert!(problems.is_empty(), "carom's own definitions are sound: {problems:?}");
    }
    macros
});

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
        crate::expand::check_braces(&body)?;
        let parameters = vec![Vec::new(); parameter_count(&body)];
        self.insert(
            format!(r"\{bare}").into(),
            Arc::new(Definition { parameters, body, ..Definition::default() }),
        );
        Ok(())
    }

    /// Takes the definitions in a LaTeX preamble, and passes over the rest.
    pub fn read_preamble(&mut self, tex: &str) -> Vec<Problem> {
        let problems = Expander::new(self, lex(tex)).read_definitions();
        self.growth = 0;
        problems
    }

    /// Reads a formula, and keeps what it defines. Its faults wait until it is typeset, so that its labels still count.
    pub fn read(&mut self, tex: &str, style: Style) -> Formula {
        translate::formula(self, tex, style)
    }

    pub(crate) fn get(&self, name: &str) -> Option<&Arc<Definition>> {
        self.definitions.get(name)
    }

    pub(crate) fn insert(&mut self, name: Arc<str>, definition: Arc<Definition>) {
        Arc::make_mut(&mut self.definitions).insert(name, definition);
    }
}
