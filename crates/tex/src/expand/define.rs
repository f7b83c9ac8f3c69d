//! The commands that define macros. As in MathJax, any of them may redefine anything.

use std::sync::Arc;

use super::expander::{Expander, is_provided};
use super::names::DEFINING;
use crate::definitions::{Definition, check_parameters};
use crate::engine;
use crate::problem::{Problem, Result};
use crate::token::{Kind, Token, text_of};

impl Expander<'_> {
    /// Follows every definition in the input, and nothing else.
    pub(crate) fn read_definitions(&mut self) -> Vec<Problem> {
        const MOST_PROBLEMS: usize = 100;
        let mut problems = Vec::new();
        while let Some(token) = self.input.take().filter(|_| problems.len() < MOST_PROBLEMS) {
            // A preamble's colours are mostly for its own pages, in models that a formula may never need.
            let problem = self.define(&token).err();
            problems.extend(problem.filter(|_| !token.command().contains("color")));
        }
        problems
    }

    /// Whether `call` was a definition.
    pub(super) fn define(&mut self, call: &Token) -> Result<bool> {
        let command = call.command();
        if !DEFINING.contains(&command) {
            return Ok(false);
        }
        if matches!(command, r"\global" | r"\long") {
            return Ok(true);
        }
        if command.contains("color") {
            return self.define_colour(call).map(|()| true);
        }
        let is_starred = self.input.take_if('*');
        if command.ends_with("environment") {
            return self.environment(call).map(|()| true);
        }
        if command == r"\DeclareSIUnit" {
            self.input.optional()?;
        }
        let name = self.name(call)?;
        let simple =
            |parts: &[Vec<Token>]| Definition { body: parts.concat(), ..Definition::default() };
        let definition = match command {
            r"\def" | r"\gdef" | r"\edef" | r"\xdef" => self.plain_definition(call)?,
            r"\let" | r"\futurelet" => {
                let definition = self.alias(call)?;
                self.macros.insert(name, definition);
                return Ok(true);
            }
            r"\DeclareMathOperator" => simple(&[
                call.spawn(if is_starred { r"\operatorname*{" } else { r"\operatorname{" }),
                self.input.argument(call)?,
                call.spawn("}"),
            ]),
            r"\DeclarePairedDelimiter" => simple(&[
                call.spawn(r"\@paired{"),
                self.input.argument(call)?,
                call.spawn("}{"),
                self.input.argument(call)?,
                call.spawn("}"),
            ]),
            r"\DeclareSIUnit" => {
                simple(&[call.spawn(r"\si{"), self.input.argument(call)?, call.spawn("}")])
            }
            _ => self.latex_definition(call)?,
        };
        // The author's own definition wins over carom's stand-ins for packages that they may never have loaded.
        let is_taken =
            || self.macros.get(&name).is_some() || engine::knows(&name) && !is_provided(&name);
        if command != r"\providecommand" || !is_taken() {
            self.macros.insert(name, Arc::new(definition));
        }
        Ok(true)
    }

    fn name(&mut self, call: &Token) -> Result<Arc<str>> {
        let tokens = self.input.argument(call)?;
        match &tokens.iter().filter(|token| !token.is(' ')).collect::<Vec<_>>()[..] {
            [Token { kind: Kind::Command(name), .. }] => Ok(name.clone()),
            _ => {
                let span = tokens.first().unwrap_or(call).span().start
                    ..tokens.last().unwrap_or(call).span().end;
                Err(Problem::new(
                    span,
                    format!("`{}` cannot be a macro's name", text_of(&tokens)),
                    r"use a backslash and only letters, such as `\vcm`",
                ))
            }
        }
    }

    /// `[count][default]{body}`
    fn latex_definition(&mut self, call: &Token) -> Result<Definition> {
        let count = match self.input.optional()? {
            None => 0,
            Some(count) => {
                text_of(&count).parse().ok().filter(|count| *count <= 9).ok_or_else(|| {
                    Problem::new(
                        count.first().unwrap_or(call).span(),
                        "a macro's number of arguments must be from 0 to 9",
                        r"write `\newcommand{\name}[2]{…}`",
                    )
                })?
            }
        };
        let (default, body) = (self.input.optional()?, self.input.argument(call)?);
        check_parameters(&body, count)?;
        Ok(Definition { prefix: Vec::new(), parameters: vec![Vec::new(); count], default, body })
    }

    /// `#1,#2{body}`
    fn plain_definition(&mut self, call: &Token) -> Result<Definition> {
        let mut definition = Definition::default();
        while self.input.ahead(0).is_some_and(|token| !token.is('{'))
            && let Some(token) = self.input.take()
        {
            if !token.is('#') {
                definition.parameters.last_mut().unwrap_or(&mut definition.prefix).push(token);
            } else if self.input.take().and_then(|digit| digit.char()?.to_digit(10))
                == Some(definition.parameters.len() as u32 + 1)
            {
                definition.parameters.push(Vec::new());
            } else {
                return Err(Problem::new(
                    token.span(),
                    "a macro's parameters must be numbered in order",
                    r"write `\def\name#1#2{…}`",
                ));
            }
        }
        definition.body = self.input.argument(call)?;
        check_parameters(&definition.body, definition.parameters.len())?;
        if matches!(call.command(), r"\edef" | r"\xdef") {
            definition.body = self.expanded(definition.body, call)?;
        }
        Ok(definition)
    }

    fn alias(&mut self, call: &Token) -> Result<Arc<Definition>> {
        self.input.take_if('=');
        let original = if call.command() == r"\let" {
            self.input.take_solid()
        } else {
            self.input.ahead(1).cloned()
        };
        let original = original.ok_or_else(|| {
            Problem::new(
                call.span(),
                "this definition has no meaning to copy",
                r"write `\let\new\old`",
            )
        })?;
        Ok(self.own_definition(&original).cloned().unwrap_or_else(|| {
            Arc::new(Definition {
                body: vec![Token { frozen: true, ..original }],
                ..Definition::default()
            })
        }))
    }

    fn environment(&mut self, call: &Token) -> Result<()> {
        let name = text_of(&self.input.argument(call)?);
        let begin = self.latex_definition(call)?;
        let end = Definition { body: self.input.argument(call)?, ..Definition::default() };
        self.macros.insert(format!(r"\begin{{{name}}}").into(), Arc::new(begin));
        self.macros.insert(format!(r"\end{{{name}}}").into(), Arc::new(end));
        Ok(())
    }
}
