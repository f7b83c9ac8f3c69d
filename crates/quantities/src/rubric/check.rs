//! Turning an author's `:tolerance:` and `:sigfigs:` into a rubric.

use super::Rubric;
use crate::{Error, Quantity, Unit, given};

/// A float holds no more.
const MOST_FIGURES: u8 = 15;

impl Rubric {
    /// `is_named` says that `unit` came from `:unit:`, so that a bare tolerance counts it.
    pub(crate) fn new<'a>(
        unit: Unit,
        is_named: bool,
        tolerance: Option<&'a str>,
    ) -> Result<Self, Error<'a>> {
        let (relative, absolute) = read_tolerance(tolerance.unwrap_or("1%"), &unit, is_named)?;
        Ok(Self {
            unit,
            relative,
            absolute,
            is_default: tolerance.is_none(),
            figures: None,
            requires_unit: false,
        })
    }

    /// Takes the value of `:sigfigs:`.
    pub(crate) fn demand_figures<'a>(&mut self, text: &'a str) -> Result<(), Error<'a>> {
        let count = text.trim().parse().ok().filter(|count| (1..=MOST_FIGURES).contains(count));
        self.figures = Some(count.ok_or_else(|| {
            let message = format!("`{}` is not a count of significant figures", text.trim());
            Error::new(text, message, format!("write a whole number from 1 to {MOST_FIGURES}"))
        })?);
        Ok(())
    }
}

/// The relative and the absolute tolerance.
fn read_tolerance<'a>(text: &'a str, unit: &Unit, is_named: bool) -> Result<(f64, f64), Error<'a>> {
    let size = text.trim_start_matches('±').trim_start_matches("+/-");
    let read = Quantity::read(size, '.', None).map_err(|why| Error::unreadable(text, why))?;
    let hint = format!(
        "write a percentage such as `2%`, or an amount such as `{}`",
        format!("0.05 {}", unit.label).trim()
    );
    match (read.value, read.unit.label()) {
        (..0.0, _) => Err(Error::new(text, "a tolerance cannot be negative", hint)),
        (100.0.., "%") => {
            Err(Error::new(text, "a tolerance of 100% or more would pass an answer of zero", hint))
        }
        (percent, "%") => Ok((percent / 100.0, 0.0)),
        (0.0, "") => Ok((0.0, 0.0)),
        (_, "") if !unit.is_plain() && !is_named => {
            Err(Error::new(text, "the tolerance needs a unit or `%`", hint))
        }
        _ => Ok((0.0, given::value_in(size, unit, true)?)),
    }
}
