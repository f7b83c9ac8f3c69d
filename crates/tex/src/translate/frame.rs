//! The groups and environments that are open at a point in a formula.

use super::rows::Block;
use crate::expand::never_closed;
use crate::problem::Problem;
use crate::token::{Kind, Token};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mode {
    Math,
    Text,
    /// A colour, a size or an address.
    Raw,
}

#[derive(PartialEq)]
pub(super) enum Nest {
    Formula,
    Braces,
    /// `\begingroup`, `\left` or math inside text.
    Pair(&'static str),
    /// The argument of `\tag`, which starts at this piece.
    Tag {
        start: usize,
        is_bare: bool,
    },
    /// By the name that the author typed, with the TeX that ends it.
    Environment {
        name: String,
        end: String,
    },
    Block {
        name: String,
        block: Block,
    },
    Subequations,
}

pub(super) struct Frame {
    pub nest: Nest,
    pub opener: Token,
    pub mode: Mode,
    /// Its level of nesting, and the switches so far in it.
    pub level: usize,
    pub switches: usize,
    pub doublings: usize,
    /// The `&`s so far in its row.
    pub tabs: usize,
    /// The modes of the groups that the last command still takes, the next one last.
    pub awaited: Vec<Mode>,
}

pub(super) const PAIRS: [[&str; 2]; 4] =
    [["$", "$"], [r"\(", r"\)"], [r"\begingroup", r"\endgroup"], [r"\left", r"\right"]];

impl Frame {
    pub(super) fn of_formula() -> Self {
        let opener = Token { kind: Kind::Char(' '), start: 0, end: 0, frozen: true };
        Self::new(Nest::Formula, opener, Mode::Math)
    }

    pub(super) fn new(nest: Nest, opener: Token, mode: Mode) -> Self {
        Self {
            nest,
            opener,
            mode,
            level: 0,
            switches: 0,
            doublings: 0,
            tabs: 0,
            awaited: Vec::new(),
        }
    }

    pub(super) fn never_closed(&self) -> Problem {
        let of_environment = |name: &str| {
            never_closed(&self.opener, &format!(r"\begin{{{name}}}"), &format!(r"\end{{{name}}}"))
        };
        match &self.nest {
            Nest::Environment { name, .. } | Nest::Block { name, .. } => of_environment(name),
            Nest::Subequations => of_environment("subequations"),
            Nest::Pair(opener) => never_closed(
                &self.opener,
                opener,
                PAIRS.iter().find(|pair| pair[0] == *opener).map_or("", |pair| pair[1]),
            ),
            Nest::Formula | Nest::Braces | Nest::Tag { .. } => never_closed(&self.opener, "{", "}"),
        }
    }
}
