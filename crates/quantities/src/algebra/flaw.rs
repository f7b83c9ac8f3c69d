//! Saying why an expression is wrong.

use super::ball::Value;
use super::bind::{Bound, Clash};
use super::compare::Comparison;
use super::evaluate::Budget;
use super::sample::{self, Point};
use super::{Algebra, Notation};
use crate::dimension::Dimension;
use crate::formula::Formula;
use crate::{Numbers, Unit};

/// The most that can be said of how an expression is wrong.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Flaw {
    Sign,
    /// It is within 1%, as when π or a third is typed as a decimal.
    Rounded,
    Factor,
    AddedConstant,
    /// The answer depends on this variable, and the expression does not.
    Lacks(String),
    /// The expression depends on this variable, and the answer does not.
    Extra(String),
    /// It is right where it has a value, but lacks one where the answer has.
    Domain,
    /// It has no value anywhere, as when it divides by zero.
    NoValue,
    /// It is right for some values of the variables.
    InPart,
    Other,
}

/// What is wrong with an expression's dimensions.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Misfit {
    /// The SI units of the expression and of the answer. That of a plain number is empty.
    Other { found: String, wanted: String },
    /// It adds or compares unlike things.
    Unlike,
    /// A power, or a function's argument, has a dimension.
    NotPlain,
    /// It is right in SI, but a number in it lacks its unit.
    BareNumber,
}

impl Algebra {
    pub(super) fn misfit(&self, typed: &Bound) -> Option<Misfit> {
        match (typed.clash, typed.dimension.zip(self.dimension)) {
            (Some(Clash::Unlike), _) => Some(Misfit::Unlike),
            (Some(Clash::NotPlain), _) => Some(Misfit::NotPlain),
            (_, Some((found, wanted))) if found != wanted => {
                Some(Misfit::Other { found: label(found), wanted: label(wanted) })
            }
            (Some(Clash::Logarithm), _) => Some(Misfit::NotPlain),
            _ => None,
        }
    }

    pub(super) fn flaw(
        &self,
        points: &[Point],
        typed: &Formula,
        values: &[Value],
        numbers: &Numbers,
        budget: &mut Budget,
    ) -> Flaw {
        let comparison = self.compare(points, &sample::answers(points), values);
        let agrees = |changed: Comparison| changed.agrees(self.tolerance);
        if values.iter().all(Result::is_err) {
            return Flaw::NoValue;
        } else if comparison.agrees_where_defined() {
            return Flaw::Domain;
        } else if agrees(comparison.negated()) {
            return Flaw::Sign;
        }
        for (variable, symbol) in self.variables.iter().zip(&self.symbols) {
            let name = || Notation::name(&symbol.name).text;
            let mut depends =
                |formula| self.depends(formula, variable.slot, points, numbers, budget);
            match (depends(&self.answer), depends(typed)) {
                _ if budget.is_spent() => break,
                (true, false) => return Flaw::Lacks(name()),
                (false, true) => return Flaw::Extra(name()),
                _ => {}
            }
        }
        if comparison.without_factor().is_some_and(agrees) {
            if comparison.agrees_roughly() { Flaw::Rounded } else { Flaw::Factor }
        } else if agrees(comparison.without_constant()) {
            Flaw::AddedConstant
        } else if comparison.agrees_in_part() {
            Flaw::InPart
        } else if comparison.agrees_roughly() {
            Flaw::Rounded
        } else {
            Flaw::Other
        }
    }

    /// Whether the value of `formula` changes with the variable in `slot`.
    fn depends(
        &self,
        formula: &Formula,
        slot: usize,
        points: &[Point],
        numbers: &Numbers,
        budget: &mut Budget,
    ) -> bool {
        points.iter().zip(points.iter().rev()).take(24).any(|(point, other)| {
            let moved = point.moved(slot, other, &self.variables, numbers, budget);
            match (budget.evaluate(formula, &point.slots), budget.evaluate(formula, &moved)) {
                (Ok(before), Ok(after)) => !before.meets(after, 0.0),
                (before, after) => before.is_ok() != after.is_ok(),
            }
        })
    }
}

fn label(dimension: Dimension) -> String {
    if dimension == Dimension::NONE { String::new() } else { Unit::si(dimension).label }
}
