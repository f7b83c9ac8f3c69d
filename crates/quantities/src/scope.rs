//! The names that a formula may use.

use serde::{Deserialize, Serialize};

use crate::expr::{self, FaultKind};
use crate::formula::{self, Step, Term};
use crate::given::MOST;
pub(crate) use crate::result::fit;
use crate::unit::is_rare_symbol;
use crate::{Constants, Error, Given, Note, Quantity, Unit, Unreadable, typed};

/// Finds the value and the unit's label of a dotted name, or says what is wrong and what to do.
pub type Outside<'a> = &'a dyn Fn(&str) -> Result<(f64, String), (String, String)>;

/// A value from outside a question, such as `bounce.v1`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reference {
    pub name: String,
    /// As the lesson sets it up, in `unit`.
    pub value: f64,
    pub(crate) unit: Unit,
}

/// A formula's variables are the givens, then from [`MOST`] on the references.
#[derive(Clone)]
pub(crate) struct Scope<'a> {
    pub givens: Vec<Given>,
    pub references: Vec<Reference>,
    pub outside: Option<Outside<'a>>,
    pub constants: Constants,
    /// The doubts about all that has been read so far.
    pub notes: Vec<Note>,
}

impl<'o> Scope<'o> {
    pub(crate) fn new(outside: Option<Outside<'o>>) -> Self {
        Self {
            givens: Vec::new(),
            references: Vec::new(),
            outside,
            constants: Constants::default(),
            notes: Vec::new(),
        }
    }

    pub(crate) fn with(self, constants: &Constants) -> Self {
        Self { constants: constants.clone(), ..self }
    }

    pub(crate) fn slot(&self, name: &str) -> Option<usize> {
        self.givens.iter().position(|given| given.name == name)
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.slot(name).is_some() || self.constants.get(name).is_some()
    }

    pub(crate) fn term<'a>(&mut self, name: &str, token: &'a str) -> Result<Term, Error<'a>> {
        if let Some(index) = self.slot(name) {
            return Ok(Term::of_given(index, &self.givens[index]));
        } else if let Some(constant) = self.constants.get(name) {
            return Ok(Term::of(constant));
        }
        let Some(outside) = self.outside.filter(|_| name.contains('.')) else {
            let hint = match name {
                "e" => {
                    "give it a value in :given:, or write `exp(1)` for Euler's number".to_owned()
                }
                // Only a question can refer to widgets, and only it has variables.
                _ if self.outside.is_some() => format!(
                    "give it a value in :given:, as in `{name} = 2 kg`, or ask for an expression with :variables:"
                ),
                _ => format!("give it a value in :given:, as in `{name} = 2 kg`"),
            };
            let known = self.givens.iter().map(|it| it.name.as_str()).chain(self.constants.names());
            let known = known.filter(|_| name != "e").map(str::to_owned).collect();
            return Err(Error {
                known,
                ..Error::new(token, format!("unknown name `{name}`"), hint)
            });
        };
        let (value, label) =
            outside(name).map_err(|(message, hint)| Error::new(token, message, hint))?;
        let unit = Unit::read(&label, None).map_err(|why| Error::unreadable(token, why))?;
        let is_difference = name.rsplit('.').next().is_some_and(formula::names_difference);
        let unit = if is_difference { unit.as_difference() } else { unit };
        let known = self.references.iter().position(|reference| reference.name == name);
        let term = Term::new(Step::Variable(MOST + known.unwrap_or(self.references.len())), &unit);
        if known.is_none() {
            self.references.push(Reference { name: name.to_owned(), value, unit });
        }
        Ok(term)
    }

    /// Refuses `2 g` where `g` is a given: it could be grams, or a product that lacks its `*`.
    pub(crate) fn check_not_names<'a>(&self, unit: &str, token: &'a str) -> Result<(), Error<'a>> {
        // The `C` of `°C` and the `F` of `μF` are no names.
        let words = unit.split(|it: char| !it.is_ascii_digit() && !it.is_alphabetic() && it != '°');
        let words: Vec<_> = words.filter(|it| expr::is_name(it)).collect();
        match words.first() {
            Some(name) if words.iter().all(|word| self.has(word)) => Err(Error::new(
                token,
                format!("`{name}` here could be a unit or the given of that name"),
                format!(
                    "to multiply, write `* {name}`; for the unit, spell it out, as in `2 metres`"
                ),
            )),
            _ => Ok(()),
        }
    }

    /// Reads a value in any form that a reader may type.
    pub(crate) fn literal(&self, text: &str) -> Result<Quantity, Unreadable> {
        let (value, written) = typed::split(text, '.')?;
        let has_names = written.split(|it: char| !it.is_alphanumeric()).any(|it| self.has(it));
        // `2 * m` and `1/t` are formulas, though `m` and `t` are units too.
        let number = &text[..text.len() - written.len()];
        let multiplies = number.ends_with(['*', '·']);
        let operates = written.contains('*') || written.contains(" /") || written.starts_with('/');
        // `N-m` is a unit, but `1 m - L` is no metre-litre.
        let subtracts = ["-", "−"].iter().any(|minus| {
            written.contains(&format!(" {minus} "))
                || has_names && written.contains(&format!(" {minus}"))
        });
        let mut words = written.trim_start().split(|it: char| !it.is_alphanumeric()).skip(1);
        // `1/G` lacks a given, and is not per gauss.
        let has_rare_name =
            words.any(|it| is_rare_symbol(it) && (self.has(it) || operates && it.len() == 1));
        // A formula is shown to four figures, which suits `sqrt(2)` too.
        let is_formula = || {
            typed::split_simple(text, '.').map(|it| it.1) != Ok(written)
                && expr::parse(text, &|name| self.has(name)).is_ok()
        };
        // A reader's `Pi` is π, but an author's is a first pressure.
        if multiplies
            || subtracts
            || number.contains("Pi")
            || has_names && operates
            || has_rare_name
            || is_formula()
        {
            return Err(Unreadable::Unit);
        }
        Ok(Quantity { value, unit: Unit::read(written, None)? })
    }

    /// Reads a literal value, with the unit that it is written in, or else a formula.
    pub(crate) fn read<'a>(&mut self, text: &'a str) -> Result<(Term, Option<Unit>), Error<'a>> {
        let why = match self.literal(text) {
            Ok(quantity) => {
                // On its own, `250 g` is a mass even in a course that has the constant `g`.
                let givens = Self { constants: Constants::default(), ..self.clone() };
                givens.check_not_names(typed::split(text, '.').map_or("", |it| it.1), text)?;
                return Ok((Term::of(&quantity), Some(quantity.unit)));
            }
            Err(
                why @ (Unreadable::Empty | Unreadable::Ambiguous(_) | Unreadable::AmbiguousUnit(_)),
            ) => return Err(Error::unreadable(text, why)),
            Err(why) => why,
        };
        let expr = expr::parse(text, &|name| self.has(name)).map_err(|fault| {
            let is_its_unit = matches!(&why, Unreadable::UnknownUnit(word) if word == fault.token);
            match fault.kind {
                FaultKind::Unexpected(_) if is_its_unit && !self.has(fault.token) => {
                    Error::unreadable(fault.token, why)
                }
                _ => fault.into(),
            }
        })?;
        Ok((formula::check(&expr, self)?, None))
    }
}
