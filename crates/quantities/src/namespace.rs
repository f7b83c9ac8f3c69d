//! Formulas for a widget that has variables of its own, such as a model's states.

use serde::{Deserialize, Serialize};

use crate::expr::{self, with_plain_primes};
use crate::formula::{self, Formula, Term};
use crate::scope::{Scope, fit};
use crate::{Constants, Error, Given, Unit, given};

/// The names that a widget's formulas may use. Each has the next place, or slot, in the variables that
/// a [`Formula`] is evaluated with.
#[derive(Clone)]
pub struct Namespace(Scope<'static>);

/// A formula that is true or false.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Test {
    /// It gives 1 or 0.
    pub formula: Formula,
    /// The left side less the right of each comparison in it. It can change only where one is zero.
    pub margins: Vec<Formula>,
}

impl Namespace {
    pub fn new(constants: &Constants) -> Self {
        Self(Scope::new(None).with(constants))
    }

    /// Everything that has a slot, in order. A variable is a given with only a name and a unit.
    pub fn slots(&self) -> &[Given] {
        &self.0.givens
    }

    /// The doubts about all that has been read so far.
    pub fn notes(&self) -> &[crate::Note] {
        &self.0.notes
    }

    pub fn slot(&self, name: &str) -> Option<usize> {
        self.0.slot(&with_plain_primes(name))
    }

    /// Adds the givens of a `:given:` line. Read them before declaring variables.
    pub fn read_givens<'a>(&mut self, text: &'a str) -> Vec<Error<'a>> {
        given::read_all(text, &mut self.0, 3)
    }

    /// Adds a variable, whose name may end in primes, and gives its slot.
    pub fn declare<'a>(&mut self, name: &'a str, unit: Unit) -> Result<usize, Error<'a>> {
        let plain = with_plain_primes(name);
        let stem = name.trim_end_matches(['\'', '’', '′', '″']);
        if stem.len() == name.len() || !expr::is_name(stem) || self.0.slot(&plain).is_some() {
            given::check_name(name, &self.0)?;
        }
        self.0.givens.push(Given::fixed(&plain, 0.0, unit));
        Ok(self.0.givens.len() - 1)
    }

    /// A text that is only a number and a unit is read as that, even if the unit is also a name.
    fn term<'a>(&mut self, text: &'a str) -> Result<(Term, Option<Unit>), Error<'a>> {
        match self.0.literal(text) {
            Ok(quantity) => Ok((Term::of(&quantity), Some(quantity.unit))),
            Err(_) => self.0.read(text),
        }
    }

    /// A formula of any kind, and the unit that suits it.
    pub fn value<'a>(&mut self, text: &'a str) -> Result<(Formula, Unit), Error<'a>> {
        let (term, written) = self.term(text)?;
        let is_chosen = written.is_some();
        let unit = written.map_or_else(|| self.0.unit_for_answer(&term, text), Ok)?;
        let unit = self.0.settle(&term, unit, is_chosen, text);
        Ok((fit(term, &unit, false, "its unit", text)?.formula, unit))
    }

    /// A formula that must have the dimension of `unit`, as its `owner` does. A bare 0 has any.
    pub fn value_like<'a>(
        &mut self,
        text: &'a str,
        unit: &Unit,
        owner: &str,
    ) -> Result<Formula, Error<'a>> {
        Ok(fit(self.term(text)?.0, unit, false, owner, text)?.formula)
    }

    pub fn test<'a>(&mut self, text: &'a str) -> Result<Test, Error<'a>> {
        let formula = formula::parse(text, &mut self.0)?.formula;
        let margins = formula.margins();
        if margins.is_empty() {
            let hint = "compare two values, as in `y < 0`";
            return Err(Error::new(text, format!("`{text}` is not a test"), hint));
        }
        Ok(Test { formula, margins })
    }

    /// The names that `text` uses, given that `others` will be declared too. None if it is no formula.
    pub fn names_in(&self, text: &str, others: &[&str]) -> Vec<String> {
        let expr = expr::parse(text, &|name| self.0.has(name) || others.contains(&name));
        expr.map(|it| it.names().into_iter().map(str::to_owned).collect()).unwrap_or_default()
    }
}

impl Unit {
    /// The SI unit of this kind of thing divided by the `other` kind, such as that of a rate.
    pub fn per(&self, other: &Self) -> Self {
        Self::si(self.dimension.times(other.dimension, -1))
    }

    pub fn has_dimension_of(&self, other: &Self) -> bool {
        self.dimension == other.dimension
    }

    /// `si` as a number of this unit.
    pub fn from_si(&self, si: f64) -> f64 {
        self.count(si)
    }
}
