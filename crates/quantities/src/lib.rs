//! Units, formulas and the marking of answers for carom.
//!
//! An author's text is parsed and checked once, at build time, and the result is [`Pack`]ed into the
//! page. The browser only unpacks, evaluates and marks, so it needs neither the formula parser nor
//! any message. What a reader is told comes back as an enum, for the caller to put into words.

mod algebra;
mod constants;
mod cursor;
mod curve;
mod decimal;
mod dimension;
mod error;
mod expr;
mod formula;
mod given;
mod graph;
mod namespace;
mod note;
mod numeric;
mod pack;
mod result;
mod rubric;
mod scope;
mod suit;
mod typed;
mod unit;

pub use constants::Constants;
pub use curve::{Axis, Curve};
pub use decimal::{magnitude, shift, to_figures};
pub use error::{Error, Part};
pub use given::{Given, Span};
pub use graph::{Graph, GraphSource, Line};
pub use numeric::{Numeric, NumericSource, Verdict};
pub use pack::{Pack, Reader, Writer};
pub use scope::{Outside, Reference};
pub use typed::{Quantity, Unreadable};
pub use unit::Unit;
// These, like the hidden methods, serve carom's own widgets and change with them.
#[doc(hidden)]
pub use {
    algebra::{Algebra, AlgebraSource, Finding, Flaw, Misfit, Notation, Unclear},
    formula::{Compiled, Compiler, Formula, Machine, Program, Register, Routine},
    graph::{CheckedGraph, GraphExtras},
    namespace::Namespace,
    note::Note,
    numeric::{Answer, Dice, Draft, Numbers},
    rubric::Mark,
};
