//! Turns tokens with macros in them into tokens with none.

use std::sync::{Arc, LazyLock};

use super::input::{self, Input};
use super::names;
use crate::definitions::{Definition, Definitions, parameter_at};
use crate::limits::{Growth, MOST_EXPANDED, MOST_LEVELS, too_deep, too_long, too_much_growth};
use crate::problem::Result;
use crate::token::{Token, lex, text_of};

/// An argument is copied once for each macro that hands it on, so work may be some times the result.
const WORK_PER_TOKEN: usize = 8;

/// carom's own definitions, which stand in for LaTeX's packages.
pub(crate) static PACKAGES: LazyLock<Definitions> = LazyLock::new(|| {
    let mut macros = Definitions::default();
    for tex in
        [include_str!("../../packages/latex.tex"), include_str!("../../packages/physics.tex")]
    {
        let tokens = lex(tex).into_iter().map(|token| Token { frozen: true, ..token }).collect();
        let problems = Expander::new(&mut macros, &Growth::default(), tokens).read_definitions();
        assert!(problems.is_empty(), "carom's own definitions are sound: {problems:?}");
    }
    macros
});

pub(crate) struct Expander<'a> {
    pub macros: &'a mut Definitions,
    pub input: Input,
    /// Tokens written by expansions, and the most that may be.
    work: usize,
    most_work: usize,
    levels: usize,
    is_lesson_over_limit: bool,
}

impl<'a> Expander<'a> {
    pub(crate) fn new(macros: &'a mut Definitions, growth: &Growth, tokens: Vec<Token>) -> Self {
        let is_lesson_over_limit = growth.overrun().has_happened();
        let allowance = if is_lesson_over_limit { 0 } else { MOST_EXPANDED };
        Self {
            most_work: (allowance + tokens.len()) * WORK_PER_TOKEN,
            macros,
            input: Input::new(tokens),
            work: 0,
            levels: 0,
            is_lesson_over_limit,
        }
    }

    /// The next token that is no macro.
    pub(crate) fn next(&mut self) -> Result<Option<Token>> {
        while let Some(token) = self.input.take() {
            self.input.check_looks(&token)?;
            if token.char().is_some() || !self.expand(&token)? {
                return Ok(Some(token));
            }
        }
        Ok(None)
    }

    pub(crate) fn own_definition(&self, token: &Token) -> Option<&Arc<Definition>> {
        if token.frozen { None } else { self.macros.get(token.command()) }
    }

    pub(crate) fn definition(&self, token: &Token) -> Option<&Arc<Definition>> {
        self.own_definition(token).or_else(|| PACKAGES.get(token.command()))
    }

    /// Whether `token` was something to expand.
    fn expand(&mut self, token: &Token) -> Result<bool> {
        if let Some(definition) = self.definition(token).cloned() {
            return self.apply(&definition, token).map(|()| true);
        }
        let tokens = match token.command() {
            r"\@ifstar" => self.choose(token, |input| input.take_if('*'))?,
            r"\@ifgroup" => self.choose(token, |input| input.starts_with('{'))?,
            r"\@ifnextchar" => {
                let wanted = self.input.argument(token)?;
                self.choose(token, |input| {
                    input.peek().map(|next| &next.kind) == wanted.first().map(|wanted| &wanted.kind)
                })?
            }
            r"\@fenced" => self.fenced(token)?,
            r"\noexpand" => {
                self.input.take().map(|next| Token { frozen: true, ..next }).into_iter().collect()
            }
            r"\expandafter" => {
                let (first, second) = (self.input.take(), self.input.take());
                if let Some(second) = second
                    && !self.nested(token, |expander| expander.expand(&second))?
                {
                    self.input.put_back(vec![second]);
                }
                first.into_iter().collect()
            }
            r"\@ifsize" => self.choose(token, |input| {
                let name = input.peek().map_or("", Token::command);
                matches!(name, r"\big" | r"\Big" | r"\bigg" | r"\Bigg")
            })?,
            r"\ce" | r"\pu" => self.chemistry(token)?,
            r"\scalebox" => self.scaled(token)?,
            r"\rotatebox" => self.rotated(token)?,
            r"\enclose" => self.enclosure(token)?,
            r"\bordermatrix" => self.bordered_matrix(token)?,
            r"\color" | r"\textcolor" | r"\colorbox" | r"\fcolorbox" => {
                return self.settle_colours(token).map(|()| false);
            }
            name if names::GENERATORS.contains(&name) => self.generated_matrix(token)?,
            name if names::QUANTITIES.contains(&name) => self.quantity(token)?,
            _ => return self.define(token),
        };
        self.insert(tokens, token).map(|()| true)
    }

    pub(crate) fn apply(&mut self, definition: &Definition, call: &Token) -> Result<()> {
        if !self.input.take_all(&definition.prefix) {
            return Err(input::does_not_match(call));
        }
        let mut arguments = Vec::with_capacity(definition.parameters.len());
        for (index, delimiter) in definition.parameters.iter().enumerate() {
            arguments.push(match &definition.default {
                Some(default) if index == 0 => self
                    .input
                    .optional()?
                    .unwrap_or_else(|| default.iter().map(|token| token.blamed_on(call)).collect()),
                _ if delimiter.is_empty() => self.input.argument(call)?,
                _ => self.input.delimited(delimiter, call)?,
            });
        }
        let (mut tokens, mut body) =
            (Vec::with_capacity(definition.body.len()), &definition.body[..]);
        while let [first, rest @ ..] = body {
            let argument = parameter_at(body).and_then(|number| arguments.get(number - 1));
            let is_doubled = first.is('#') && rest.first().is_some_and(|next| next.is('#'));
            match argument {
                Some(argument) => tokens.extend_from_slice(argument),
                None => tokens.push(first.blamed_on(call)),
            }
            if tokens.len() > MOST_EXPANDED {
                break;
            }
            body = &rest[usize::from(argument.is_some() || is_doubled)..];
        }
        self.spend(arguments.iter().map(Vec::len).sum::<usize>() / 2, call)?;
        self.insert(tokens, call)
    }

    /// Puts what `call` stands for at the front of the input.
    pub(crate) fn insert(&mut self, tokens: Vec<Token>, call: &Token) -> Result<()> {
        self.spend(tokens.len() + WORK_PER_TOKEN / 2, call)?;
        self.input.put_back(tokens);
        if self.input.len() > MOST_EXPANDED { Err(too_long(call)) } else { Ok(()) }
    }

    pub(crate) fn spend(&mut self, work: usize, call: &Token) -> Result<()> {
        self.work += work;
        match (self.work > self.most_work, self.is_lesson_over_limit) {
            (false, _) => Ok(()),
            (true, false) => Err(too_long(call)),
            (true, true) => Err(too_much_growth(call.span())),
        }
    }

    /// How many tokens' worth of work has been done.
    pub(crate) fn effort(&self) -> usize {
        self.work / WORK_PER_TOKEN + self.input.effort()
    }

    pub(crate) fn expanded(&mut self, tokens: Vec<Token>, call: &Token) -> Result<Vec<Token>> {
        let rest = std::mem::replace(&mut self.input, Input::new(tokens));
        let tokens = self
            .nested(call, |expander| std::iter::from_fn(|| expander.next().transpose()).collect());
        self.input = rest;
        tokens
    }

    fn nested<T>(&mut self, call: &Token, step: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.levels += 1;
        let result = if self.levels > MOST_LEVELS { Err(too_deep(call)) } else { step(self) };
        self.levels -= 1;
        result
    }

    /// One of the next two arguments, by a test of what follows them.
    fn choose(
        &mut self,
        call: &Token,
        test: impl FnOnce(&mut Input) -> bool,
    ) -> Result<Vec<Token>> {
        let (yes, no) = (self.input.argument(call)?, self.input.argument(call)?);
        Ok(if test(&mut self.input) { yes } else { no })
    }

    /// `\@fenced{before}{after}{left}{right}`, then a group or anything in brackets, which grow to fit it.
    fn fenced(&mut self, call: &Token) -> Result<Vec<Token>> {
        let [before, after, mut left, mut right] = [(); 4].map(|()| self.input.argument(call));
        self.input.take_if('*');
        let mut inside = None;
        for (opener, closer) in [('(', ')'), ('[', ']'), ('|', '|')] {
            if inside.is_none()
                && let Some(found) = self.input.enclosed(opener, closer)?
            {
                (inside, left, right) = (
                    Some(found),
                    Ok(call.spawn(&format!(r"\left{opener}"))),
                    Ok(call.spawn(&format!(r"\right{closer}"))),
                );
            }
        }
        let inside = inside.map_or_else(|| self.input.argument(call), Ok)?;
        Ok([left?, before?, inside, after?, right?].concat())
    }

    /// An argument as plain text: a name or a number.
    pub(crate) fn word(&mut self, call: &Token) -> Result<String> {
        let tokens = self.input.argument(call)?;
        Ok(text_of(&self.expanded(tokens, call)?))
    }
}

/// Whether carom itself gives this command a meaning.
pub(crate) fn is_provided(name: &str) -> bool {
    names::OTHERS.contains(&name)
        || names::GENERATORS.contains(&name)
        || names::QUANTITIES.contains(&name)
        || names::DEFINING.contains(&name)
        || PACKAGES.get(name).is_some()
}
