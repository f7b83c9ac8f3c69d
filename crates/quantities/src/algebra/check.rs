//! Turning an author's options into expressions to ask for.

use super::read::ADDED_CONSTANTS;
use super::sample::Variable;
use super::{Algebra, Symbol, variables};
use crate::dimension::Dimension;
use crate::error::note;
use crate::expr::{self, Expr, Node};
use crate::formula::{self, Formula, Step, Term};
use crate::numeric::MOST_MISTAKES;
use crate::scope::Scope;
use crate::{Draft, Error, Given, Numbers, Part, Quantity, Unit, given};

/// A question or a part that asks for an expression, as its author wrote it.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct AlgebraSource<'a> {
    pub answer: &'a str,
    pub variables: Option<&'a str>,
    pub up_to: Option<&'a str>,
    pub tolerance: Option<&'a str>,
    /// What later parts call it.
    pub name: Option<&'a str>,
    pub mistakes: &'a [&'a str],
}

/// What the expressions of one question have declared so far. Each variable and each named
/// expression takes a slot among the givens.
#[derive(Default)]
pub(crate) struct Declared {
    /// Those of the whole question.
    shared: Vec<Variable>,
    /// The variables that a use of each slot brings with it.
    brought: Vec<(usize, Vec<Variable>)>,
    /// The slots that have no one value, so that only an expression can use them.
    valueless: Vec<usize>,
    named: Vec<(usize, Formula)>,
}

impl Declared {
    fn variables<'a>(
        &mut self,
        text: &'a str,
        scope: &mut Scope,
    ) -> Result<Vec<Variable>, Vec<Error<'a>>> {
        let before = scope.givens.len();
        let variables = variables::declare(text, scope)?;
        for variable in variables.iter().filter(|variable| variable.slot >= before) {
            self.valueless.push(variable.slot);
            self.brought.push((variable.slot, vec![variable.clone()]));
        }
        Ok(variables)
    }

    /// Once the numbers have been tried, gives each named expression its formula, and takes the names
    /// from what has no value to show.
    pub(crate) fn settle(self, numbers: &mut Numbers) {
        for (slot, formula) in self.named {
            numbers.givens[slot].formula = formula;
        }
        for slot in self.valueless {
            numbers.givens[slot].name.clear();
        }
    }
}

impl<'a> Draft<'a, '_> {
    /// Reads the variables that all the parts share.
    pub fn share_variables(&mut self, text: &'a str) -> Result<(), Vec<Error<'a>>> {
        self.declared.shared = self.declared.variables(text, &mut self.scope)?;
        Ok(())
    }

    /// Whether `answer` uses a variable, or an earlier part that is in terms of one.
    pub fn is_symbolic(&self, answer: &str) -> bool {
        let Declared { shared, valueless, .. } = &self.declared;
        let is_symbolic =
            |slot| valueless.contains(&slot) || shared.iter().any(|it| it.slot == slot);
        expr::parse(answer, &|name| self.scope.has(name)).is_ok_and(|expr| {
            expr.names().into_iter().filter_map(|name| self.scope.slot(name)).any(is_symbolic)
        })
    }

    /// Once the draft is finished, it must still pass [`Algebra::prove`].
    pub fn expression(&mut self, source: AlgebraSource<'a>) -> Result<Algebra, Vec<Error<'a>>> {
        let own = source.variables.map(|text| self.declared.variables(text, &mut self.scope));
        let mut variables = own.transpose()?.unwrap_or_default();
        let mut errors = Vec::new();
        let answer = formula::parse(source.answer, &mut self.scope);
        let answer = answer.map_err(|error| self.added_constant(source.answer).unwrap_or(error));
        let answer = note(&mut errors, Part::Answer, answer);
        let mut mistakes = Vec::new();
        for (index, text) in source.mistakes.iter().enumerate() {
            let message = format!("there are more mistakes than the limit of {MOST_MISTAKES}");
            let term = match index {
                MOST_MISTAKES => Err(Error::new(text, message, "keep the common ones")),
                _ => formula::parse(text, &mut self.scope),
            };
            mistakes.extend(note(&mut errors, Part::Mistake(index), term).map(|term| term.formula));
        }
        let tolerance =
            note(&mut errors, Part::Tolerance, source.tolerance.map_or(Ok(0.0), read_tolerance));
        let (Some(answer), Some(tolerance), true) = (answer, tolerance, errors.is_empty()) else {
            return Err(errors);
        };

        let used: Vec<_> =
            mistakes.iter().chain([&answer.formula]).flat_map(Formula::slots).collect();
        let brought = self.declared.brought.iter().filter(|it| used.contains(&it.0));
        for variable in self.declared.shared.iter().chain(brought.flat_map(|it| &it.1)) {
            if variables.iter().all(|it| it.slot != variable.slot) {
                variables.push(Variable { is_held: false, ..variable.clone() });
            }
        }
        if let Some(text) = source.up_to {
            read_up_to(text, &mut variables, &self.scope).map_err(|error| vec![error])?;
        }
        let tree = expr::parse(source.answer, &|name| self.scope.has(name))
            .map_err(|it| vec![it.into()])?;
        let symbols = self.symbols(&variables, &tree.names(), source.up_to.is_some());
        let mut algebra = Algebra {
            has_measures: has_measures(&tree, &symbols[variables.len()..]),
            variables,
            symbols,
            dimension: (!answer.is_zero()).then_some(answer.dimension),
            answer: answer.formula.clone(),
            mistakes,
            is_up_to_constant: source.up_to.is_some(),
            tolerance,
            slot: None,
        };
        if let Some(name) = source.name {
            algebra.slot = Some(
                self.name_expression(name, answer, &algebra.variables).map_err(|it| vec![it])?,
            );
        }
        Ok(algebra)
    }

    /// The error for an `answer` that is sound but for a `+ C` at its end.
    fn added_constant(&mut self, answer: &'a str) -> Option<Error<'a>> {
        let (rest, last) = answer.rsplit_once('+')?;
        let name = last.trim();
        let is_constant = ADDED_CONSTANTS.contains(&name) && self.scope.slot(name).is_none();
        (is_constant && formula::parse(rest, &mut self.scope).is_ok()).then(|| {
            let hint = format!(
                "drop the `+ {name}`: with `:up-to: constant`, a reader may add any constant"
            );
            Error::new(name, format!("`{name}` is not one of the variables"), hint)
        })
    }

    /// The variables, and then all else that has a name.
    fn symbols(
        &self,
        variables: &[Variable],
        in_answer: &[&str],
        is_up_to_constant: bool,
    ) -> Vec<Symbol> {
        let Scope { givens, references, constants, .. } = &self.scope;
        let symbol = |name: &str, unit: &Unit, step, is_private| Symbol {
            name: name.to_owned(),
            dimension: unit.dimension,
            step,
            is_private,
            is_in_answer: in_answer.contains(&name),
        };
        let of_slot = |slot: usize, is_private| {
            symbol(&givens[slot].name, &givens[slot].unit, Step::Variable(slot), is_private)
        };
        let mut others = Vec::new();
        // A given that is worked out from the variables may be the answer, or most of it.
        let mut varying: Vec<_> = variables.iter().map(|variable| variable.slot).collect();
        for slot in (0..givens.len()).filter(|&slot| variables.iter().all(|it| it.slot != slot)) {
            let varies = givens[slot].formula.slots().any(|used| varying.contains(&used));
            varying.extend(varies.then_some(slot));
            others.push(of_slot(slot, varies || slot >= self.own_givens));
        }
        for (reference, slot) in references.iter().zip(given::MOST..) {
            others.push(symbol(&reference.name, &reference.unit, Step::Variable(slot), false));
        }
        for name in constants.names().filter(|name| self.scope.slot(name).is_none()) {
            let number = |it: &Quantity| {
                symbol(name, &it.unit, Step::Number(it.unit.to_si(it.value)), false)
            };
            others.extend(constants.get(name).map(number));
        }
        // The course's `e` and `c` give way to Euler's number and to `+ c`, unless the answer has them.
        let is_taken =
            |name: &str| name == "e" || is_up_to_constant && ADDED_CONSTANTS.contains(&name);
        let is_own = |it: &Symbol| !it.is_private && matches!(it.step, Step::Variable(_));
        others.retain(|it| {
            is_own(it) || !is_taken(&it.name) || in_answer.contains(&it.name.as_str())
        });
        variables.iter().map(|variable| of_slot(variable.slot, false)).chain(others).collect()
    }

    fn name_expression(
        &mut self,
        name: &'a str,
        answer: Term,
        variables: &[Variable],
    ) -> Result<usize, Error<'a>> {
        given::check_name(name, &self.scope)?;
        let unit =
            self.scope.unit_for(&answer, name).unwrap_or_else(|_| Unit::si(answer.dimension));
        let mut given = Given::fixed(name, 0.0, unit);
        let is_valueless = variables.iter().any(|it| self.declared.valueless.contains(&it.slot));
        if !is_valueless {
            given.formula = answer.formula.clone();
        }
        let slot = variables::add(&mut self.scope, name, given)?;
        self.declared.valueless.extend(is_valueless.then_some(slot));
        self.declared.brought.push((slot, variables.to_vec()));
        self.declared.named.push((slot, answer.formula));
        Ok(slot)
    }
}

fn has_measures(expr: &Expr, fixed: &[Symbol]) -> bool {
    match &expr.node {
        Node::Number(number, _) => number.unit.dimension != Dimension::NONE,
        Node::Name(name) => {
            fixed.iter().any(|it| it.name == *name && it.dimension != Dimension::NONE)
        }
        _ => expr.children().iter().any(|child| has_measures(child, fixed)),
    }
}

fn read_tolerance(text: &str) -> Result<f64, Error<'_>> {
    match Quantity::read(text, '.', None) {
        Ok(Quantity { value: percent @ 0.0..=20.0, unit }) if unit.label() == "%" => {
            Ok(percent / 100.0)
        }
        _ => Err(Error::new(
            text,
            "an expression's tolerance is a percentage, up to 20%",
            "write `1%` to accept `6.28` for 2π, or leave it out",
        )),
    }
}

/// Reads `constant`, or `constant in x`, which holds the other variables.
fn read_up_to<'a>(
    text: &'a str,
    variables: &mut [Variable],
    scope: &Scope,
) -> Result<(), Error<'a>> {
    let hint =
        "write `:up-to: constant`, or `constant in x` if it may depend on the other variables";
    if text == "constant" {
        return Ok(());
    }
    let Some(name) = text.strip_prefix("constant in ").map(str::trim) else {
        return Err(Error::new(text, format!("an answer cannot be right up to `{text}`"), hint));
    };
    let slot = scope.slot(name).filter(|&slot| variables.iter().any(|it| it.slot == slot));
    let slot = slot
        .ok_or_else(|| Error::new(name, format!("`{name}` is not one of the variables"), hint))?;
    for variable in variables {
        variable.is_held = variable.slot != slot;
    }
    Ok(())
}
