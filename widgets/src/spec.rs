//! What a widget takes and gives. Controls, checks, links and the manual's tables all come from this.

use crate::number;

/// The fixed facts about a widget.
pub(crate) struct Spec {
    pub name: &'static str,
    pub parameters: &'static [Parameter],
    pub readings: &'static [Reading],
    /// Readings that make up a total (named first), and so are rounded together.
    pub sums: &'static [[&'static str; 3]],
    /// Each line of "Show the working": a reading and its formula, as `view::working` reads them.
    pub working: &'static [(&'static str, &'static str)],
    /// The parts in view from the start that an author may hide.
    pub parts: &'static [&'static str],
    /// The folded panels, in order. An author may hide or open them.
    pub panels: &'static [&'static str],
}

impl Spec {
    pub(crate) fn parameter(&self, name: &str) -> Option<usize> {
        self.parameters.iter().position(|parameter| parameter.name == name)
    }

    pub(crate) fn reading(&self, name: &str) -> Option<usize> {
        self.readings.iter().position(|reading| reading.name == name)
    }

    /// The parameters that authors and links can name, with their places among the values.
    pub(crate) fn settable(&self) -> impl Iterator<Item = (usize, &Parameter)> {
        self.parameters
            .iter()
            .enumerate()
            .filter(|(_, parameter)| parameter.domain != Domain::Probe)
    }

    /// Brings each value that is bounded by another back within its bound.
    pub(crate) fn constrain(&self, values: &mut [f64]) {
        for (index, parameter) in self.parameters.iter().enumerate() {
            if let Domain::WithinHalf(whole) = parameter.domain {
                let half = values[whole] / 2.0;
                values[index] = values[index].max(-half).min(half);
            }
        }
    }
}

/// Something that the reader can change.
pub(crate) struct Parameter {
    pub name: &'static str,
    /// As in a formula, with `_` before a subscript.
    pub symbol: &'static str,
    pub unit: &'static str,
    pub domain: Domain,
    /// The slider's usual range.
    pub range: Range,
    pub default: f64,
}

impl Parameter {
    pub(crate) const fn new(
        [name, symbol, unit]: [&'static str; 3],
        domain: Domain,
        [min, max, step]: [f64; 3],
        default: f64,
    ) -> Self {
        Self { name, symbol, unit, domain, range: Range { min, max, step }, default }
    }

    pub(crate) const fn mass(name: &'static str, symbol: &'static str, default: f64) -> Self {
        Self::new([name, symbol, "kg"], Domain::Positive, [0.1, 20.0, 0.1], default)
    }

    pub(crate) const fn restitution(default: f64) -> Self {
        Self::new(["e", "e", ""], Domain::Restitution, [0.0, 1.0, 0.01], default)
    }

    /// The value that `text` gives this parameter, when the others have these `values`.
    pub(crate) fn read(&self, text: &str, values: &[f64]) -> Result<f64, Fault> {
        self.domain.admit(self.number(text)?, values)
    }

    /// The number in `text`, which may end with the unit.
    pub(crate) fn number(&self, text: &str) -> Result<f64, Fault> {
        number::read_in(text, self.unit)
    }
}

/// The values that are physically possible.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Domain {
    Any,
    Positive,
    NotNegative,
    Restitution,
    /// From −1 to 1.
    Offset,
    /// Degrees, which wrap.
    Angle,
    /// No further from zero than half of the parameter at this index, which comes earlier.
    WithinHalf(usize),
    /// Where the reader is measuring from. It changes no reading, and has a handle but no control.
    Probe,
}

impl Domain {
    pub(crate) fn admit(self, value: f64, values: &[f64]) -> Result<f64, Fault> {
        match self {
            Self::Positive if value <= 0.0 => Err(Fault::NotPositive),
            Self::NotNegative if value < 0.0 => Err(Fault::Negative),
            Self::Restitution if !(0.0..=1.0).contains(&value) => Err(Fault::Restitution),
            Self::Offset if value.abs() > 1.0 => Err(Fault::Offset),
            Self::WithinHalf(whole) if value.abs() > values[whole] / 2.0 => Err(Fault::PastTheEnd),
            _ => Ok(self.wrap(value)),
        }
    }

    /// Brings an angle within one turn, and leaves anything else as it is.
    pub(crate) fn wrap(self, value: f64) -> f64 {
        if self != Self::Angle || (0.0..=360.0).contains(&value) {
            return value;
        }
        let turn = libm::fmod(value, 360.0);
        number::snap(if turn < 0.0 { turn + 360.0 } else { turn }, 1e-10)
    }
}

/// Why a value was refused.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Fault {
    NotANumber,
    /// `1,500` is one and a half to some readers and fifteen hundred to others.
    Ambiguous,
    /// The value, or a reading that follows from it, is past what a float can hold.
    Extreme,
    NotPositive,
    Negative,
    Restitution,
    Offset,
    PastTheEnd,
    /// Beyond the range of a plot's slider.
    OutOfRange,
}

impl Fault {
    /// The name of the string that tells a reader.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::NotANumber => "not_a_number",
            Self::Ambiguous => "ambiguous",
            Self::Extreme => "extreme",
            Self::NotPositive => "not_positive",
            Self::Negative => "negative",
            Self::Restitution => "restitution",
            Self::Offset => "offset",
            Self::PastTheEnd => "past_the_end",
            Self::OutOfRange => "out_of_range",
        }
    }
}

/// What a slider spans.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Range {
    pub min: f64,
    pub max: f64,
    pub step: f64,
}

impl Range {
    /// The same range between other ends, with a step that still suits it.
    pub(crate) fn between(self, min: f64, max: f64) -> Self {
        let half = max / 2.0 - min / 2.0;
        let suits = (5.0..=500.0).contains(&(half / self.step));
        let step = if suits { self.step } else { number::shift(1.0, number::magnitude(half) - 2) };
        Self { min, max, step }
    }

    pub(crate) fn holding(self, value: f64) -> Self {
        self.between(self.min.min(value), self.max.max(value))
    }

    pub(crate) fn clamp(self, value: f64) -> f64 {
        value.max(self.min).min(self.max)
    }

    /// Where a key that sliders know takes `value`, before it is snapped.
    pub(crate) fn after_key(self, value: f64, key: &str) -> Option<f64> {
        Some(match key {
            "ArrowLeft" | "ArrowDown" => value - self.step,
            "ArrowRight" | "ArrowUp" => value + self.step,
            "PageDown" => value - 10.0 * self.step,
            "PageUp" => value + 10.0 * self.step,
            "Home" => self.min,
            "End" => self.max,
            _ => return None,
        })
    }

    /// The nearest step, or an end of the range.
    pub(crate) fn snap(self, value: f64) -> f64 {
        let inside = self.min < value && value < self.max;
        self.clamp(if inside { number::snap(value, self.step) } else { value })
    }
}

/// Something that the widget works out.
pub(crate) struct Reading {
    pub name: &'static str,
    /// As in a formula, with `_` before a subscript. A flag has none.
    pub symbol: &'static str,
    pub unit: &'static str,
    pub shown: Shown,
}

impl Reading {
    /// Whether there is an impact at all: 1 or 0.
    pub(crate) const COLLIDES: Self = Self::new(["collides", "", ""], Shown::Listed);

    pub(crate) const fn new([name, symbol, unit]: [&'static str; 3], shown: Shown) -> Self {
        Self { name, symbol, unit, shown }
    }

    pub(crate) fn is_flag(&self) -> bool {
        self.symbol.is_empty()
    }
}

/// Where a reading appears.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Shown {
    /// In the first view.
    Headline,
    /// In the panel of further readings.
    Listed,
    /// Only as a step of the working. Authors cannot name it.
    Working,
}
