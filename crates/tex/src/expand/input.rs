//! The tokens still to be read, and the ways in which a command takes its arguments from them.

use std::cell::Cell;

use crate::limits::{MOST_EXPANDED, MOST_LEVELS, too_long};
use crate::problem::{Problem, Result};
use crate::token::Token;

/// Enough to look through the longest formula once at each level of nesting.
const MOST_LOOKS: usize = MOST_EXPANDED * MOST_LEVELS;

pub(crate) struct Input {
    /// The next is last, so that putting tokens back is cheap.
    tokens: Vec<Token>,
    /// How often a token has been looked at ahead of its turn.
    looks: Cell<usize>,
}

impl Input {
    pub(crate) fn new(mut tokens: Vec<Token>) -> Self {
        tokens.reverse();
        Self { tokens, looks: Cell::new(0) }
    }

    pub(crate) fn len(&self) -> usize {
        self.tokens.len()
    }

    pub(crate) fn take(&mut self) -> Option<Token> {
        self.tokens.pop()
    }

    pub(crate) fn put_back(&mut self, tokens: Vec<Token>) {
        self.tokens.extend(tokens.into_iter().rev());
    }

    /// The token that is `distance` after the next.
    pub(crate) fn ahead(&self, distance: usize) -> Option<&Token> {
        self.looks.set(self.looks.get() + 1);
        self.tokens.get(self.tokens.len().checked_sub(distance + 1)?)
    }

    /// How many tokens' worth of work has gone into looking ahead.
    pub(super) fn effort(&self) -> usize {
        self.looks.get() / MOST_LEVELS
    }

    /// Many brackets that are never closed would each be searched for to the end, in quadratic time.
    pub(super) fn check_looks(&self, token: &Token) -> Result<()> {
        if self.looks.get() > MOST_LOOKS { Err(too_long(token)) } else { Ok(()) }
    }

    /// Puts a token where `ahead(distance)` will find it.
    pub(crate) fn insert(&mut self, distance: usize, token: Token) {
        self.tokens.insert(self.tokens.len() - distance, token);
    }

    pub(crate) fn past_space(&self, distance: usize) -> usize {
        (distance..)
            .find(|at| !self.ahead(*at).is_some_and(|token| token.is(' ')))
            .unwrap_or(distance)
    }

    /// The next token that is not a space.
    pub(crate) fn peek(&self) -> Option<&Token> {
        self.ahead(self.past_space(0))
    }

    pub(crate) fn starts_with(&self, character: char) -> bool {
        self.peek().is_some_and(|token| token.is(character))
    }

    pub(crate) fn take_solid(&mut self) -> Option<Token> {
        std::iter::from_fn(|| self.take()).find(|token| !token.is(' '))
    }

    pub(crate) fn take_if(&mut self, character: char) -> bool {
        self.starts_with(character) && self.take_solid().is_some()
    }

    /// How far off the `closer` is that matches the opener at `distance`. Braces hide what they hold.
    pub(crate) fn closer(&self, distance: usize, closer: char) -> Option<usize> {
        let (opener, mut braces, mut depth) = (self.ahead(distance)?.char(), 0_usize, 0_usize);
        for at in distance + 1.. {
            match self.ahead(at)?.char() {
                found if found == Some(closer) && braces == 0 && depth == 0 => return Some(at),
                Some('{') => braces += 1,
                Some('}') => braces = braces.checked_sub(1)?,
                found if found == Some(closer) && braces == 0 => depth -= 1,
                found if found == opener && braces == 0 => depth += 1,
                _ => {}
            }
        }
        None
    }

    /// What lies between `opener` and its `closer`, if `opener` comes next.
    pub(crate) fn enclosed(&mut self, opener: char, closer: char) -> Result<Option<Vec<Token>>> {
        let start = self.past_space(0);
        let Some(first) = self.ahead(start).filter(|token| token.is(opener)) else {
            return Ok(None);
        };
        let end = self
            .closer(start, closer)
            .ok_or_else(|| never_closed(first, &opener.to_string(), &closer.to_string()))?;
        let mut taken = self.tokens.split_off(self.tokens.len() - end - 1);
        taken.truncate(end - start);
        taken.reverse();
        taken.pop();
        Ok(Some(taken))
    }

    pub(crate) fn optional(&mut self) -> Result<Option<Vec<Token>>> {
        self.enclosed('[', ']')
    }

    /// A group without its braces, or one token.
    pub(crate) fn argument(&mut self, command: &Token) -> Result<Vec<Token>> {
        if let Some(group) = self.enclosed('{', '}')? {
            return Ok(group);
        }
        self.take_solid().filter(|token| !token.is('}')).map(|token| vec![token]).ok_or_else(|| {
            Problem::new(
                command.span(),
                format!("{} is missing an argument", command.command()),
                "give each argument in braces",
            )
        })
    }

    /// All up to `delimiter`, which is taken too.
    pub(super) fn delimited(&mut self, delimiter: &[Token], command: &Token) -> Result<Vec<Token>> {
        let (mut taken, mut pieces) = (Vec::new(), 0);
        while !self.take_all(delimiter) {
            self.check_looks(command)?;
            pieces += 1;
            let length = if self.ahead(0).is_some_and(|token| token.is('{')) {
                self.closer(0, '}')
            } else {
                self.ahead(0).map(|_| 0)
            };
            let length = length.ok_or_else(|| does_not_match(command))?;
            taken.extend(std::iter::from_fn(|| self.take()).take(length + 1));
        }
        // As in TeX, an argument that is one group loses its braces.
        if pieces == 1 && taken.len() > 1 {
            taken.pop();
            taken.remove(0);
        }
        Ok(taken)
    }

    pub(super) fn take_all(&mut self, wanted: &[Token]) -> bool {
        let is_next = wanted
            .iter()
            .enumerate()
            .all(|(at, token)| self.ahead(at).is_some_and(|next| next.kind == token.kind));
        if is_next {
            self.tokens.truncate(self.tokens.len() - wanted.len());
        }
        is_next
    }
}

pub(crate) fn never_closed(token: &Token, opener: &str, closer: &str) -> Problem {
    Problem::new(
        token.span(),
        format!("this `{opener}` is never closed"),
        format!("add its `{closer}`"),
    )
}

pub(crate) fn closes_nothing(token: &Token, closer: &str, opener: &str) -> Problem {
    Problem::new(
        token.span(),
        format!("this `{closer}` closes nothing"),
        format!("take it out, or add its `{opener}`"),
    )
}

pub(super) fn does_not_match(command: &Token) -> Problem {
    Problem::new(
        command.span(),
        format!("this use of {} does not match its definition", command.command()),
        "check what must follow its name",
    )
}

pub(crate) fn check_braces(tokens: &[Token]) -> Result<()> {
    let mut open = Vec::new();
    for token in tokens {
        if token.is('{') {
            open.push(token);
        } else if token.is('}') && open.pop().is_none() {
            return Err(closes_nothing(token, "}", "{"));
        }
    }
    open.pop().map_or(Ok(()), |token| Err(never_closed(token, "{", "}")))
}
