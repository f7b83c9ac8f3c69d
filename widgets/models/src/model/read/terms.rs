//! The formulas of a drawing, with their dimensions held to those of its two axes.

use std::ops::Range;

use carom_quantities::{Error, Formula, Given, Namespace, Unit};
use carom_widgets_core::authoring::Context;
use carom_widgets_core::authoring::phrases::{self, Flaw};

use crate::model::shape::{Piece, Repeat};

/// What x and y measure, once some shape has said.
#[derive(Clone, Default)]
pub(super) struct Axes(pub [Option<Unit>; 2]);

/// A formula, and where in memory its text is.
pub(super) struct Written {
    pub formula: Formula,
    addresses: Range<usize>,
}

impl Written {
    /// Its place in a line's `text`. One that carom itself wrote has none.
    pub(super) fn within(&self, text: &str) -> Option<Range<usize>> {
        let start = self.addresses.start.checked_sub(text.as_ptr().addr())?;
        let end = start + self.addresses.len();
        (end <= text.len()).then_some(start..end)
    }
}

/// Reads the formulas of one line.
pub(super) struct Terms<'r> {
    /// The model's names, and then the line's own.
    pub names: Namespace,
    pub givens: &'r [Given],
    pub axes: &'r mut Axes,
    pub context: &'r Context<'r>,
    /// All that have been read.
    pub written: Vec<Written>,
}

pub(super) fn flaw(error: Error<'_>) -> Flaw<'_> {
    let known: Vec<_> = error.known.iter().map(String::as_str).collect();
    let hint =
        if known.is_empty() { error.hint } else { Flaw::unknown(error.token, "", &known).hint };
    Flaw::new(error.token, error.message, hint)
}

/// "in m", or "a plain number".
pub(super) fn kind(unit: &Unit) -> String {
    match unit.label() {
        "" => "a plain number".to_owned(),
        label => format!("in {label}"),
    }
}

fn is_plain(unit: &Unit) -> bool {
    unit.has_dimension_of(&Unit::default())
}

/// A bare 0, which fits any dimension.
pub(super) fn is_zero((formula, unit): &(Formula, Unit)) -> bool {
    unit.label().is_empty() && formula.slots().next().is_none() && formula.evaluate(&[]) == 0.0
}

pub(super) fn pair(text: &str) -> Result<[&str; 2], Flaw<'_>> {
    phrases::pair(text).ok_or_else(|| {
        let hint = "write two formulas in brackets, as in `(x, 0)` or `(1 m, 2 m)`";
        Flaw::new(text, format!("`{text}` is not a point"), hint)
    })
}

impl Terms<'_> {
    /// A formula, and the unit that suits it: a name's own, if it is only that.
    pub(super) fn value<'a>(&mut self, text: &'a str) -> Result<(Formula, Unit), Flaw<'a>> {
        let (formula, unit) = self.names.value(text).map_err(|error| {
            match phrases::around(text, "in").filter(|it| Unit::read(it.1, None).is_ok()) {
                Some((formula, unit)) => {
                    let hint = format!(
                        "name it, as in `:let: shown = {formula} in {unit}`, and use that name here"
                    );
                    Flaw::new(text, "a unit cannot be chosen here", hint)
                }
                None => flaw(error),
            }
        })?;
        self.remember(&formula, text);
        let own = self.names.slot(text).map(|slot| self.names.slots()[slot].unit.clone());
        Ok((formula, own.unwrap_or(unit)))
    }

    fn remember(&mut self, formula: &Formula, text: &str) {
        let start = text.as_ptr().addr();
        self.written
            .push(Written { formula: formula.clone(), addresses: start..start + text.len() });
    }

    /// A formula that carom itself writes.
    pub(super) fn constant(&mut self, text: &str) -> Formula {
        self.value(text).map(|it| it.0).unwrap_or_default()
    }

    /// A place or a distance along x, which is axis 0, or along y.
    pub(super) fn along<'a>(&mut self, axis: usize, text: &'a str) -> Result<Formula, Flaw<'a>> {
        let value = self.value(text)?;
        if is_zero(&value) {
            return Ok(value.0);
        }
        let (formula, unit) = value;
        let wanted = self.axes.0[axis].get_or_insert_with(|| unit.clone());
        if unit.has_dimension_of(wanted) {
            return Ok(formula);
        }
        let message = format!(
            "mismatched dimensions: this is {}, but the drawing's {} is {}",
            kind(&unit),
            ["x", "y"][axis],
            kind(wanted)
        );
        let hint = match is_plain(&unit) && text.parse::<f64>().is_ok() {
            true => format!("give it a unit, as in `{text} {}`", wanted.label()),
            false => {
                "places and sizes along one axis share a dimension; only an arrow's `by` is free"
                    .to_owned()
            }
        };
        Err(Flaw::new(text, message, hint))
    }

    pub(super) fn point<'a>(&mut self, text: &'a str) -> Result<[Formula; 2], Flaw<'a>> {
        let [x, y] = pair(text)?;
        Ok([self.along(0, x)?, self.along(1, y)?])
    }

    pub(super) fn number<'a>(&mut self, text: &'a str, owner: &str) -> Result<Formula, Flaw<'a>> {
        let (formula, unit) = self.value(text)?;
        if !is_plain(&unit) {
            let message = format!("mismatched dimensions: this is {}, but {owner}", kind(&unit));
            return Err(Flaw::new(text, message, "check the formula's units"));
        }
        Ok(formula)
    }

    pub(super) fn angle<'a>(&mut self, text: &'a str) -> Result<Formula, Flaw<'a>> {
        if text.parse::<f64>().is_ok_and(|number| number != 0.0) {
            let hint = format!("write `{text}°` or `{text} rad`");
            return Err(Flaw::new(text, "this angle could be in degrees or in radians", hint));
        }
        self.number(text, "an angle is wanted")
    }

    /// Reads `NAME = FIRST..LAST step STEP`, and declares the name. One that `is_smooth` needs no step.
    pub(super) fn repeat<'a>(
        &mut self,
        text: &'a str,
        is_smooth: bool,
    ) -> Result<Repeat, Flaw<'a>> {
        let (name, rest) = phrases::first_word(text);
        let range = rest.strip_prefix('=').or(rest.strip_prefix("in ")).unwrap_or_default();
        let (range, step) =
            phrases::around(range, "step").map_or((range, None), |it| (it.0, Some(it.1)));
        let Some((first, last)) = range.split_once("..").filter(|_| !name.is_empty()) else {
            let hint = "write a name and its range, as in `k = 1..N` or `x = 0..2 m`";
            return Err(Flaw::new(text, format!("`{text}` is not a name with a range"), hint));
        };
        let (repeat, unit) = self.range(name, [first.trim(), last.trim()], step)?;
        if step.is_none() && !is_smooth && !unit.label().is_empty() {
            let hint =
                format!("say how far apart its values are, as in `step 0.1 {}`", unit.label());
            return Err(Flaw::new(text, format!("`{name}` has a unit, so it needs a step"), hint));
        }
        Ok(repeat)
    }

    pub(super) fn range<'a>(
        &mut self,
        name: &'a str,
        [first, last]: [&'a str; 2],
        step: Option<&'a str>,
    ) -> Result<(Repeat, Unit), Flaw<'a>> {
        let end = self.value(last)?;
        let unit = if is_zero(&end) { self.value(first)?.1 } else { end.1 };
        // As in a given, `1..5 m` has its unit once.
        let is_written = end.0.slots().next().is_none();
        let mut alike = |text: &'a str| match text.parse::<f64>() {
            Ok(_) if is_written => {
                Ok::<_, Flaw>(self.constant(&format!("{text} {}", unit.label())))
            }
            _ => {
                let formula =
                    self.names.value_like(text, &unit, "the range's other end").map_err(flaw)?;
                self.remember(&formula, text);
                Ok(formula)
            }
        };
        let first = alike(first)?;
        let step = match step {
            Some(text) => match alike(text)? {
                step if step.slots().next().is_none() && step.evaluate(&[]) == 0.0 => {
                    return Err(Flaw::new(text, "a step cannot be 0", "give it a size"));
                }
                step => step,
            },
            None => self.constant("1"),
        };
        if self.names.slot(name).is_some() {
            let message = format!("`{name}` is already a name in this model");
            return Err(Flaw::new(name, message, "give the shape's own variable another name"));
        }
        let slot = self.names.declare(name, unit.clone()).map_err(flaw)?;
        Ok((Repeat { slot, first, last: end.0, step }, unit))
    }

    /// A label, in which `{formula}` outside of `$…$` is a live value.
    pub(super) fn label<'a>(&mut self, text: &'a str) -> Result<Vec<Piece>, Flaw<'a>> {
        let mut rest = phrases::quoted(text).ok_or_else(|| {
            Flaw::new(text, "a label needs quotes", format!("write `\"{text}\"`"))
        })?;
        let mut pieces = Vec::new();
        while !rest.is_empty() {
            let mut in_math = false;
            let brace = rest.find(|character| {
                in_math ^= character == '$';
                character == '{' && !in_math
            });
            let live = brace.and_then(|at| Some((&rest[..at], rest[at + 1..].split_once('}')?)));
            let (words, value, after) = match live {
                Some((words, (formula, after))) => {
                    (words, Some(self.value(formula.trim())?), after)
                }
                None => (rest, None, ""),
            };
            let slot = live.and_then(|(_, (formula, _))| self.names.slot(formula.trim()));
            let is_given =
                slot.and_then(|it| self.givens.get(it)).is_some_and(|it| !it.is_worked_out());
            pieces.push(Piece { words: self.context.label(words), value, is_given });
            rest = after;
        }
        Ok(pieces)
    }
}
