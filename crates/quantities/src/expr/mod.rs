//! A formula as it was written, before its names and dimensions are looked at.
//!
//! One parser reads two notations. They share sums, comparisons, numbers, calls and limits. An author's
//! products and calls are explicit (`parse.rs`), and a reader's are as on paper (`written/`).

mod fault;
mod names;
mod parse;
mod spelling;
mod tidy;
mod written;

pub(crate) use fault::{Fault, FaultKind, Wanted};
pub(crate) use names::{RESERVED, function_name, is_name, with_plain_primes};
pub(crate) use parse::parse;
pub(crate) use spelling::letter_and_subscript;
pub(crate) use tidy::tidy;
pub(crate) use written::{Units, Vocabulary, Written, parse_written};

use crate::formula::Operation;
use crate::{Quantity, Unit};

#[derive(Clone, Debug)]
pub(crate) struct Expr<'a> {
    pub node: Node<'a>,
    /// The text to blame for this node: its operator, its function's name, or the whole of a leaf.
    pub token: &'a str,
}

#[derive(Clone, Debug)]
pub(crate) enum Node<'a> {
    /// A number, and its unit as it was written, which may be empty.
    Number(Quantity, &'a str),
    Pi,
    Name(String),
    Apply(Operation, Vec<Expr<'a>>),
    /// The index's name, then its first and last values and the term.
    Sum(String, Box<[Expr<'a>; 3]>),
}

impl<'a> Expr<'a> {
    pub(crate) fn apply(operation: Operation, operands: Vec<Self>, token: &'a str) -> Self {
        Self { node: Node::Apply(operation, operands), token }
    }

    pub(crate) fn number(value: f64, token: &'a str) -> Self {
        Self { node: Node::Number(Quantity { value, unit: Unit::default() }, ""), token }
    }

    pub(crate) fn children(&self) -> &[Self] {
        match &self.node {
            Node::Apply(_, operands) => operands,
            Node::Sum(_, parts) => &parts[..],
            Node::Number(..) | Node::Pi | Node::Name(_) => &[],
        }
    }

    /// Every use of a name that no sum in it binds, in order.
    pub(crate) fn names(&self) -> Vec<&str> {
        if let Node::Name(name) = &self.node {
            return vec![name];
        }
        let mut names: Vec<_> = self.children().iter().flat_map(Self::names).collect();
        if let Node::Sum(index, _) = &self.node {
            names.retain(|name| name != index);
        }
        names
    }
}
