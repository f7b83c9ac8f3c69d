//! The formulas of a set-up, each held to the dimension of what it gives.

use carom_quantities::{Formula, Given, Namespace, Unit};
use carom_widgets_core::authoring::Context;
use carom_widgets_core::authoring::phrases::{self, Flaw};

use crate::plan::Point;

pub(super) struct Terms<'r> {
    pub names: Namespace,
    pub context: &'r Context<'r>,
}

/// One that carom itself writes.
pub(super) fn unit(label: &str) -> Unit {
    Unit::read(label, None).unwrap_or_default()
}

/// Whether it is a number that needs a unit, and has none.
fn is_bare(text: &str) -> bool {
    text.parse::<f64>().is_ok_and(|number| number != 0.0 && number.is_finite())
}

impl Terms<'_> {
    /// A formula that has the dimension of the unit `label`, as its `owner` does.
    pub(super) fn value<'a>(
        &mut self,
        text: &'a str,
        label: &str,
        owner: &str,
    ) -> Result<Formula, Flaw<'a>> {
        let flaw = match self.names.value_like(text, &unit(label), owner) {
            Ok(formula) => return Ok(formula),
            Err(error) => Flaw::from(error),
        };
        let hint = if is_bare(text) {
            format!("give it a unit, as in `{text} {label}`")
        } else {
            flaw.hint
        };
        Err(Flaw { hint, ..flaw })
    }

    /// A formula such as `pi / 2` is in radians.
    pub(super) fn angle<'a>(&mut self, text: &'a str) -> Result<Formula, Flaw<'a>> {
        if is_bare(text) {
            let hint = format!("write `{text}°` or `{text} rad`");
            return Err(Flaw::new(text, "this angle could be in degrees or in radians", hint));
        }
        self.value(text, "rad", "`angle`")
    }

    pub(super) fn point<'a>(
        &mut self,
        text: &'a str,
        label: &str,
        owner: &str,
    ) -> Result<Point, Flaw<'a>> {
        let [x, y] = phrases::pair(text).ok_or_else(|| {
            let hint = format!("write its x and y in brackets, as in `(1 {label}, 0)`");
            Flaw::new(text, format!("`{text}` is not a pair"), hint)
        })?;
        Ok([self.value(x, label, owner)?, self.value(y, label, owner)?])
    }

    /// Read it after the set-up, whose formulas cannot use it.
    pub(super) fn time<'a>(&mut self, text: &'a str) -> Result<Given, Flaw<'a>> {
        let time = self.names.read_time(text)?;
        if !time.unit.has_dimension_of(&unit("s")) {
            return Err(Flaw::new(
                text,
                "this range is not a time",
                "give it a unit, as in `t = 0..5 s`",
            ));
        }
        Ok(time)
    }
}
