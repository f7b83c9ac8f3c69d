//! The columns that an environment declares.

use super::translator::Translator;
use crate::expand::Input;
use crate::limits::{MOST_COLUMNS, too_wide};
use crate::problem::{Problem, Result};
use crate::token::{Token, text_of};

/// Two on each side of every column.
const MOST_RULES: usize = 2 * (MOST_COLUMNS + 1);

impl Translator<'_> {
    pub(super) fn column_count(&mut self, command: &Token, name: &str) -> Result<String> {
        if !name.trim_end_matches('*').ends_with("at") {
            return Ok(String::new());
        }
        Ok(format!("{{{}}}", count(&self.expander.word(command)?, command)?))
    }

    /// An array's columns, with only the kinds that KaTeX has.
    pub(super) fn columns(&mut self, command: &Token) -> Result<String> {
        let is_given = self
            .expander
            .input
            .peek()
            .is_some_and(|next| next.char().is_some_and(|c| "{lcr".contains(c)));
        let mut typed =
            Input::new(if is_given { self.expander.input.argument(command)? } else { Vec::new() });
        let mut columns = String::new();
        let mut rules = 0;
        while let Some(token) = typed.take() {
            match token.char() {
                Some(rule @ ('|' | ':')) => {
                    columns.push(rule);
                    rules += 1;
                }
                Some(kind @ ('l' | 'c' | 'r')) => columns.push(kind),
                Some('@' | '!' | '>' | '<') if typed.starts_with('{') => {
                    drop(typed.argument(command)?)
                }
                Some('*') => {
                    let times = count(&text_of(&typed.argument(command)?), command)?;
                    let repeated = typed.argument(command)?;
                    self.expander.spend(times * (repeated.len() + 8), command)?;
                    (0..times).for_each(|_| typed.put_back(repeated.clone()));
                }
                Some(kind) if kind.is_ascii_alphabetic() => {
                    columns.push(nearest_column(kind, &mut typed)?)
                }
                None if let Some(definition) = self.expander.own_definition(&token).cloned() => {
                    self.expander.spend(definition.body.len() + 8, command)?;
                    typed.put_back(
                        definition.body.iter().map(|part| part.blamed_on(&token)).collect(),
                    );
                }
                _ => {}
            }
            if columns.len() - rules > MOST_COLUMNS || rules > MOST_RULES {
                return Err(too_wide(command));
            }
        }
        Ok(format!("{{{}}}", if columns.is_empty() { "c" } else { &columns }))
    }

    /// KaTeX cannot span columns, so the text stands in the first of them.
    pub(super) fn multicolumn(&mut self, command: &Token) -> Result<()> {
        let columns = count(&self.expander.word(command)?, command)?;
        self.expander.input.argument(command)?;
        let cell =
            [self.expander.input.argument(command)?, vec![command.with('&'); columns - 1]].concat();
        self.expander.insert(cell, command)
    }
}

/// KaTeX's stand-in for a kind of column that it lacks, such as `p{2cm}` or siunitx's `S[…]`.
fn nearest_column(kind: char, typed: &mut Input) -> Result<char> {
    while typed.optional()?.is_some() || typed.enclosed('{', '}')?.is_some() {}
    Ok(match kind {
        'p' | 'm' | 'b' | 'X' | 'L' => 'l',
        'R' => 'r',
        _ => 'c',
    })
}

fn count(typed: &str, command: &Token) -> Result<usize> {
    typed.parse().ok().filter(|count| (1..=MOST_COLUMNS).contains(count)).ok_or_else(|| {
        Problem::new(
            command.span(),
            format!("`{typed}` is not a number of columns"),
            format!("give a whole number, up to the limit of {MOST_COLUMNS}"),
        )
    })
}
