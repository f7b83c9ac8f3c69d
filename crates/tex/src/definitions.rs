//! What a macro means, and the table of those in force.

use std::sync::Arc;

use katex::namespace::KeyMap;

use crate::problem::{Problem, Result};
use crate::token::Token;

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

/// By name. An environment's two halves are under `\begin{name}` and `\end{name}`. A clone is cheap.
#[derive(Clone, Debug, Default)]
pub(crate) struct Definitions(Arc<KeyMap<Arc<str>, Arc<Definition>>>);

impl Definitions {
    pub(crate) fn get(&self, name: &str) -> Option<&Arc<Definition>> {
        self.0.get(name)
    }

    pub(crate) fn insert(&mut self, name: Arc<str>, definition: Arc<Definition>) {
        Arc::make_mut(&mut self.0).insert(name, definition);
    }
}

/// The number of the parameter that `body` starts with. `#123456}` is a colour.
pub(crate) fn parameter_at(body: &[Token]) -> Option<usize> {
    let [mark, rest @ ..] = body else { return None };
    let number =
        rest.first().filter(|_| mark.is('#'))?.char()?.to_digit(10).filter(|number| *number > 0)?;
    let digits = rest
        .iter()
        .take(7)
        .take_while(|token| token.char().is_some_and(|c| c.is_ascii_hexdigit()))
        .count();
    (digits != 6 || !rest.get(6).is_some_and(|token| token.is('}'))).then_some(number as usize)
}

/// Each use of a parameter. `##1` belongs to a definition inside the body.
fn parameters(body: &[Token]) -> impl Iterator<Item = (usize, &[Token])> {
    (0..body.len())
        .filter(|at| *at == 0 || !body[at - 1].is('#'))
        .filter_map(|at| Some((parameter_at(&body[at..])?, &body[at..at + 2])))
}

pub(crate) fn parameter_count(body: &[Token]) -> usize {
    parameters(body).map(|(number, _)| number).max().unwrap_or(0)
}

pub(crate) fn check_parameters(body: &[Token], count: usize) -> Result<()> {
    let Some((number, tokens)) = parameters(body).find(|(number, _)| *number > count) else {
        return Ok(());
    };
    let message = format!(
        "this macro uses #{number}, but takes {count} argument{}",
        if count == 1 { "" } else { "s" }
    );
    Err(Problem::new(
        tokens[0].span().start..tokens[1].span().end,
        message,
        format!(r"say how many it takes, as in `\newcommand{{\name}}[{number}]{{…}}`"),
    ))
}
