//! Formulas for a widget that has variables of its own, such as a model's states.

use crate::expr::{self, with_plain_primes};
use crate::formula::{self, Formula, Term};
use crate::scope::{Scope, fit};
use crate::{Constants, Error, Given, Unit, given};

/// The names that a widget's formulas may use. Each has the next place, or slot, in the variables that
/// a [`Formula`] is evaluated with.
#[derive(Clone)]
pub struct Namespace(Scope<'static>);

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

    /// Adds the range that a run's time covers. It is first shown at its start, unless it has an `at`.
    pub fn read_time<'a>(&mut self, text: &'a str) -> Result<Given, Error<'a>> {
        let before = self.0.givens.len();
        if let Some(error) = self.read_givens(text).into_iter().next() {
            return Err(error);
        }
        match &mut self.0.givens[before..] {
            [time] if time.varies() => {
                time.at.get_or_insert(time.span.min);
                Ok(time.clone())
            }
            _ => {
                let message = ":time: needs one name and its range";
                Err(Error::new(text, message, "write it like `t = 0..10 s`"))
            }
        }
    }

    /// Each entry of a list with `;` between them, and the `"label"` that closes it, if any.
    pub fn entries(text: &str) -> impl Iterator<Item = (&str, &str)> {
        given::entries(text).map(given::split_label)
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
    /// But `2 m L` may be a product that lacks its stars.
    fn term<'a>(&mut self, text: &'a str) -> Result<(Term, Option<Unit>), Error<'a>> {
        match self.0.literal(text) {
            Ok(quantity) if text.split_whitespace().count() < 3 => {
                Ok((Term::of(&quantity), Some(quantity.unit)))
            }
            _ => self.0.read(text),
        }
    }

    /// A formula of any kind, and the unit that suits it.
    pub fn value<'a>(&mut self, text: &'a str) -> Result<(Formula, Unit), Error<'a>> {
        self.value_called("", text, None)
    }

    /// A formula whose `name` may tell its kind, as `dT` does, in the unit that is `named` or that suits it.
    pub fn value_called<'a>(
        &mut self,
        name: &str,
        text: &'a str,
        named: Option<&'a str>,
    ) -> Result<(Formula, Unit), Error<'a>> {
        let read = |unit| Unit::read(unit, None).map_err(|why| Error::unreadable(unit, why));
        let unit = named.map(read).transpose()?;
        let (term, written) = self.term(text)?;
        let term = term.called(name);
        let chosen = unit.or(written);
        // A value with no name has no place to be given a unit.
        let is_chosen = chosen.is_some() || name.is_empty();
        let unit = chosen.map_or_else(|| self.0.unit_for_answer(&term, text), Ok)?;
        let unit = self.0.settle(&term, unit, is_chosen, text);
        Ok((fit(term, &unit, named.is_some(), "its unit", text)?.formula, unit))
    }

    /// The unit that `text` must have, as far as the names declared so far can tell. A bare 0 tells nothing.
    /// `others` will be declared too.
    pub fn implied_unit(&self, text: &str, others: &[&str]) -> Option<Unit> {
        let mut scope = self.0.clone();
        if let Ok(quantity) = scope.literal(text) {
            return (!Term::of(&quantity).is_zero()).then_some(quantity.unit);
        }
        let expr = expr::parse(text, &|name| self.0.has(name) || others.contains(&name)).ok()?;
        let term = formula::implied(&expr, &mut scope)?;
        scope.unit_for(&term, text).ok()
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

    /// A formula that is true or false, and gives 1 or 0.
    pub fn test<'a>(&mut self, text: &'a str) -> Result<Formula, Error<'a>> {
        let formula = formula::parse(text, &mut self.0)?.formula;
        if !formula.compares() {
            let hint = "compare two values, as in `y < 0`";
            return Err(Error::new(text, format!("`{text}` is not a test"), hint));
        }
        Ok(formula)
    }

    /// The names that `text` uses, given that `others` will be declared too. None if it is no formula.
    pub fn names_in(&self, text: &str, others: &[&str]) -> Vec<String> {
        let expr = expr::parse(text, &|name| self.0.has(name) || others.contains(&name));
        expr.map(|it| it.names().into_iter().map(str::to_owned).collect()).unwrap_or_default()
    }
}

#[doc(hidden)]
impl Unit {
    /// The unit of the rate of something in this unit, or with a `power` of −1, of what has this rate.
    pub fn per_time(&self, time: &Self, power: i32) -> Self {
        let si = Self::si(self.dimension.times(time.dimension, -power));
        let angular =
            ["rad", "rad/s", "rad/s^2"].into_iter().filter_map(|it| Self::read(it, None).ok());
        let mut angular = angular.filter(|_| self.angle == 1);
        angular.find(|unit| unit.dimension == si.dimension).unwrap_or(si)
    }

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
