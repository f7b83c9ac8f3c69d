//! The named values of a question or a plot: `m1 = 1..5 kg step 0.5; u1 = 2 m/s; p = m1 * u1`.

use serde::{Deserialize, Serialize};

use crate::decimal::sum;
use crate::expr::{self, RESERVED};
use crate::formula::{Formula, names_difference};
use crate::scope::{Scope, fit};
use crate::{Error, Note, Quantity, Unit, magnitude, shift, to_figures};

/// The most givens in one question or plot.
pub(crate) const MOST: usize = 32;

const EXAMPLE: &str = "write `m1 = 1..5 kg step 0.5` or `u1 = 2 m/s`, with `;` between them";

/// One named value.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Given {
    pub name: String,
    /// What the author calls it, if anything.
    pub label: String,
    pub unit: Unit,
    /// The values that it can take. They are all one for a constant.
    pub span: Span,
    /// The value that the author wants first, if they named one.
    pub(crate) at: Option<f64>,
    /// Empty, unless it is worked out from the givens before it.
    pub(crate) formula: Formula,
}

/// Evenly spaced values, in the unit of their given.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Span {
    pub min: f64,
    pub max: f64,
    pub step: f64,
}

impl Span {
    pub(crate) fn count(self) -> u64 {
        ((self.max - self.min) / self.step + 1e-9) as u64 + 1
    }

    /// The value so many steps from the start, as the decimal that a person would write.
    pub(crate) fn nth(self, index: u64) -> f64 {
        if index == 0 {
            return self.min;
        }
        to_figures(sum(self.min, index as f64 * self.step), 13)
    }

    /// The step that is nearest to `value`.
    pub fn nearest(self, value: f64) -> f64 {
        self.nth((libm::round((value - self.min) / self.step) as u64).min(self.count() - 1))
    }
}

impl Given {
    pub(crate) fn fixed(name: &str, value: f64, unit: Unit) -> Self {
        Self {
            name: name.to_owned(),
            label: String::new(),
            unit,
            span: Span { min: value, max: value, step: 1.0 },
            at: None,
            formula: Formula::default(),
        }
    }

    /// Puts `givens` into the first of `variables`, in SI. `values` are in their own units, and those
    /// of the givens that are worked out are ignored.
    #[doc(hidden)]
    pub fn fill(givens: &[Self], values: &[f64], variables: &mut [f64]) {
        fill(givens, values, variables);
    }

    /// Whether it has a range to draw from or slide along.
    pub fn varies(&self) -> bool {
        self.span.min < self.span.max
    }

    pub fn is_worked_out(&self) -> bool {
        !self.formula.0.is_empty()
    }

    /// The value that the author wants first, or else the one in the middle.
    pub fn start(&self) -> f64 {
        let middle = self.span.min / 2.0 + self.span.max / 2.0;
        self.at.unwrap_or_else(|| self.span.nearest(middle))
    }
}

/// Puts the givens into `variables` in SI. `values` are in their own units, and those of the givens
/// that are worked out are ignored.
pub(crate) fn fill(givens: &[Given], values: &[f64], variables: &mut [f64]) {
    for (index, (given, &value)) in givens.iter().zip(values).enumerate() {
        let si = if given.is_worked_out() {
            given.formula.evaluate(variables)
        } else {
            given.unit.to_si(value)
        };
        if let Some(variable) = variables.get_mut(index) {
            *variable = si;
        }
    }
}

/// Adds the givens in `text` to `scope`. A range with no step gets one of so many `figures`.
pub(crate) fn read_all<'a>(text: &'a str, scope: &mut Scope, figures: i32) -> Vec<Error<'a>> {
    let mut errors: Vec<Error> = Vec::new();
    let mut failed = Vec::new();
    for entry in entries(text) {
        if scope.givens.len() + failed.len() == MOST {
            let message = format!("there are more givens than the limit of {MOST}");
            errors.push(Error::new(entry, message, "write constants into the formula"));
            break;
        }
        match read(entry, scope, figures) {
            Ok(given) => scope.givens.push(given),
            Err(error) => {
                // A name whose own entry failed is not worth a second error.
                if !failed.contains(&error.token) {
                    errors.push(error);
                }
                failed.push(entry.split('=').next().unwrap_or_default().trim());
            }
        }
    }
    errors
}

/// The parts of `text` between semicolons, but for those inside quotes.
pub(crate) fn entries(text: &str) -> impl Iterator<Item = &str> {
    let mut quoted = false;
    let parts = text.split(move |character| {
        quoted ^= character == '"';
        !quoted && matches!(character, ';' | '\n')
    });
    parts.map(str::trim).filter(|entry| !entry.is_empty())
}

/// Splits a closing `"label"` from an entry.
pub(crate) fn split_label(entry: &str) -> (&str, &str) {
    let split = entry.strip_suffix('"').and_then(|rest| rest.split_once('"'));
    split.map_or((entry, ""), |(entry, label)| (entry.trim(), label.trim()))
}

pub(crate) fn check_name<'a>(name: &'a str, scope: &Scope) -> Result<(), Error<'a>> {
    let (fault, hint) = if !expr::is_name(name) || name.len() > 64 {
        ("cannot be a name", "use letters, digits and `_`, starting with a letter")
    } else if RESERVED.contains(&name) {
        ("is a constant", "choose another name")
    } else if scope.slot(name).is_some() {
        ("is given twice", "rename one of the two")
    } else {
        return Ok(());
    };
    Err(Error::new(name, format!("`{name}` {fault}"), hint))
}

fn read<'a>(entry: &'a str, scope: &mut Scope, figures: i32) -> Result<Given, Error<'a>> {
    let (entry, label) = split_label(entry);
    let Some((name, value)) = entry.split_once('=') else {
        return Err(Error::new(entry, format!("`{entry}` has no `=`"), EXAMPLE));
    };
    let (name, value) = (name.trim(), value.trim());
    check_name(name, scope)?;
    let tests = ["<=", ">=", "==", "!="];
    let tests_removed = tests.iter().fold(value.to_owned(), |text, it| text.replace(it, ""));
    if value.contains(',') && tests_removed.contains('=') {
        return Err(Error::new(value, "givens are separated by `;`, not by commas", EXAMPLE));
    }
    let mut given =
        read_value(name, value, scope, figures).map_err(|it| with_range_hint(it, value))?;
    if name.starts_with('T') && matches!(given.unit.label(), "C" | "F") {
        let message = "`C` is the coulomb, and `F` the farad";
        scope.notes.push(Note::new(
            value,
            message,
            "for a temperature, write `°C` or `degC`, `°F` or `degF`",
        ));
    }
    given.label = label.to_owned();
    Ok(given)
}

/// Says how a range is written, if the `value` at fault is like `1-5 kg`.
fn with_range_hint<'a>(mut error: Error<'a>, value: &str) -> Error<'a> {
    if let Some((low, high)) = value.split_once(['-', '–'])
        && low.trim().parse::<f64>().is_ok()
        && quantity(high).is_ok()
    {
        error.hint = format!("for a range, write `{}..{}`", low.trim(), high.trim());
    }
    error
}

/// Reads a range, a number with its unit, or a formula.
pub(crate) fn read_value<'a>(
    name: &str,
    value: &'a str,
    scope: &mut Scope,
    figures: i32,
) -> Result<Given, Error<'a>> {
    let mut given = Given::fixed(name, 0.0, Unit::default());
    let as_named = |unit: Unit| if names_difference(name) { unit.as_difference() } else { unit };
    if value.contains("..") {
        refuse_names_in_range(value, scope)?;
        (given.span, given.unit, given.at) = read_range(value, figures)?;
        scope.doubt_pound(&given.unit, value);
    } else if let Ok(Quantity { value: number, unit }) = scope.literal(value) {
        scope.doubt_pound(&unit, value);
        // In `h = 2 m`, the `m` is a metre even if there is a mass `m`.
        (given.span.min, given.span.max, given.unit) = (number, number, unit);
    } else {
        let (text, named) =
            value.rsplit_once(" in ").map_or((value, None), |(it, unit)| (it, Some(unit)));
        let (term, _) = scope.read(text)?;
        let term = term.called(name);
        let unit = match named {
            Some(unit) => Unit::read(unit, None).map_err(|why| Error::unreadable(unit, why))?,
            None => scope.unit_for(&term, text)?,
        };
        given.unit = scope.settle(&term, as_named(unit), named.is_some(), text);
        given.formula = fit(term, &given.unit, named.is_some(), "its unit", text)?.formula;
    }
    Ok(Given { unit: as_named(given.unit), ..given })
}

/// Refuses `0..3 * T` where `T` is a given, which would otherwise be read as teslas.
fn refuse_names_in_range<'a>(range: &'a str, scope: &Scope) -> Result<(), Error<'a>> {
    let parts = range.split("..").flat_map(|it| it.split(" step ")).flat_map(|it| it.split(" at "));
    for part in parts.map(str::trim) {
        let Ok((_, unit)) = crate::typed::split(part, '.') else { continue };
        let number = part[..part.len() - unit.len()].trim_end();
        // `2 /m` is how a unit is written, even beside a mass `m`.
        let operates = number.ends_with(['*', '·', '×']) || unit.trim_start().starts_with("/ ");
        let name =
            unit.split(|it: char| !it.is_alphanumeric() && it != '_').find(|it| !it.is_empty());
        if let Some(name) = name.filter(|name| operates && scope.has(name)) {
            let hint = "write its ends as numbers; a model's run can end sooner, as in `:when: t > 3 * T then stop`";
            return Err(Error::new(part, format!("a range cannot use the given `{name}`"), hint));
        }
    }
    Ok(())
}

fn quantity(text: &str) -> Result<Quantity, Error<'_>> {
    Quantity::read(text, '.', None).map_err(|why| Error::unreadable(text.trim(), why))
}

/// A value in `unit`, which it need not repeat. A `difference` is counted from the unit's own zero.
pub(crate) fn value_in<'a>(text: &'a str, unit: &Unit, difference: bool) -> Result<f64, Error<'a>> {
    let Quantity { value, unit: own } = quantity(text)?;
    let convert = |value| own.convert(value, unit);
    let converted = match () {
        () if own.is_plain() || own == *unit => return Ok(value),
        () if difference => convert(0.0).map(|_| value * own.scale / unit.scale),
        () => convert(value),
    };
    converted.map(|value| to_figures(value, 13)).ok_or_else(|| {
        let wanted = if unit.is_plain() { "a plain number" } else { unit.label() };
        let message = format!("mismatched dimensions: {} does not convert to {wanted}", own.label);
        Error::new(text.trim(), message, "use one kind of unit throughout")
    })
}

/// Reads `MIN..MAX UNIT`, then `step STEP` and `at START` in either order.
pub(crate) fn read_range(text: &str, figures: i32) -> Result<(Span, Unit, Option<f64>), Error<'_>> {
    let end_of = |text: &str| {
        [" step ", " at "].iter().filter_map(|it| text.find(it)).min().unwrap_or(text.len())
    };
    let after = |keyword| text.split_once(keyword).map(|(_, rest)| rest[..end_of(rest)].trim());
    let ends = &text[..end_of(text)];
    let Some((low, high)) = ends.split_once("..").filter(|(_, high)| !high.starts_with('.')) else {
        return Err(Error::new(
            text,
            format!("`{text}` is not a range"),
            "write two dots between its ends, as in `1..5 kg`",
        ));
    };
    let Quantity { value: max, unit } = quantity(high)?;
    let min = value_in(low, &unit, false)?;
    if min >= max || !(max - min).is_normal() || max - min < 1e-9 * max.abs() {
        let hint =
            "put the lower end first, and the two well apart; for one value, write just that";
        return Err(Error::new(
            ends,
            format!("the range `{ends}` is empty, or cannot be divided up"),
            hint,
        ));
    }
    let mut span = Span { min, max, step: shift(1.0, magnitude(max - min) + 1 - figures) };
    if let Some(step) = after(" step ") {
        span.step = value_in(step, &unit, true)?;
        if !(1.0 - 1e-9..=1e9).contains(&((max - min) / span.step)) {
            let hint =
                "a step is more than 0 and no more than the range, which has at most 1e9 of them";
            return Err(Error::new(
                step,
                format!("the step `{step}` does not fit the range"),
                hint,
            ));
        }
    }
    let mut at = None;
    if let Some(start) = after(" at ") {
        let value = at.insert(value_in(start, &unit, false)?);
        if !(min..=max).contains(value) {
            let message = format!("`{start}` is outside the range `{ends}`");
            return Err(Error::new(start, message, "start inside the range, or widen it"));
        }
    }
    for keyword in [" step ", " at "] {
        if text.matches(keyword).count() > 1 {
            return Err(Error::new(
                text,
                format!("`{}` is given twice", keyword.trim()),
                "keep one",
            ));
        }
    }
    Ok((span, unit, at))
}
