//! What a simulator takes and gives. Controls, checks, links and the manual's tables all come from this.

use crate::fault::Fault;
use crate::number;
use crate::range::Range;
use crate::values::Values;

// The panels that the core fills. A model fills any other that it lists.
pub const CHARTS: &str = "charts";
pub const READINGS: &str = "readings";
pub const WORKING: &str = "working";
pub const PLAYBACK: &str = "playback";
/// The panel in which a model with several frames of reference offers them.
pub const FRAME_SWITCH: &str = "frames";

#[derive(Clone, Debug, Default)]
pub struct Spec {
    pub name: String,
    pub parameters: Vec<Parameter>,
    pub readings: Vec<Reading>,
    pub sums: Vec<Sum>,
    /// The lines of "Show the working".
    pub working: Vec<Equation>,
    /// The frames of reference that the picture can be drawn in. The first is at rest.
    pub frames: Vec<&'static str>,
    /// What an author may hide, besides the panels.
    pub parts: Vec<&'static str>,
    /// The folded panels, in order. An author may hide or open them.
    pub panels: Vec<&'static str>,
    /// The parts that are in the panel [`CHARTS`]. To open one is to open that.
    pub charts: Vec<&'static str>,
    pub has_trails: bool,
}

/// Readings that are rounded together, so that the parts shown add up to the total shown.
#[derive(Clone, Copy, Debug)]
pub struct Sum {
    pub total: &'static str,
    pub parts: [&'static str; 2],
}

#[derive(Clone, Copy, Debug)]
pub struct Equation {
    pub reading: &'static str,
    /// As `view::formula` reads it.
    pub formula: &'static str,
}

impl Equation {
    pub const fn new(reading: &'static str, formula: &'static str) -> Self {
        Self { reading, formula }
    }
}

impl Spec {
    pub fn parameter(&self, name: &str) -> Option<usize> {
        self.parameters.iter().position(|parameter| parameter.variable.name == name)
    }

    pub fn reading(&self, name: &str) -> Option<usize> {
        self.readings.iter().position(|reading| reading.variable.name == name)
    }

    /// The parameters that authors and links can name, with their places among the values.
    pub fn settable(&self) -> impl Iterator<Item = (usize, &Parameter)> {
        self.parameters.iter().enumerate().filter(|(_, it)| it.domain != Domain::Probe)
    }

    pub fn defaults(&self) -> Values {
        self.parameters.iter().map(|it| (it.variable.name.as_str(), it.default)).collect()
    }

    /// Brings each value that is bounded by another back within its bound.
    pub fn constrain(&self, values: &mut Values) {
        for (index, parameter) in self.parameters.iter().enumerate() {
            if let Domain::WithinHalf { of, .. } = parameter.domain {
                let half = values.get(of) / 2.0;
                values[index] = values[index].max(-half).min(half);
            }
        }
    }
}

/// How a parameter or a reading is named and written.
#[derive(Clone, Debug)]
pub struct Variable {
    pub name: String,
    /// As in a formula, with `_` before a subscript.
    pub symbol: String,
    pub unit: String,
}

impl Variable {
    /// A plain number, whose symbol is its name.
    pub fn named(name: &str) -> Self {
        Self { name: name.to_owned(), symbol: name.to_owned(), unit: String::new() }
    }

    pub fn written(self, symbol: &str) -> Self {
        Self { symbol: symbol.to_owned(), ..self }
    }

    pub fn measured_in(self, unit: &str) -> Self {
        Self { unit: unit.to_owned(), ..self }
    }
}

/// Something that the reader can change.
#[derive(Clone, Debug)]
pub struct Parameter {
    pub variable: Variable,
    pub domain: Domain,
    /// The slider's usual range.
    pub range: Range,
    pub default: f64,
}

impl Parameter {
    /// The value that `text` gives this parameter, when the others have these `values`.
    pub fn read(&self, text: &str, values: &Values) -> Result<f64, Fault> {
        self.domain.admit(number::read_in(text, &self.variable.unit)?, values)
    }
}

/// The values that are physically possible.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Domain {
    Any,
    Positive,
    NotNegative,
    /// Beyond these ends a value breaks the model's `rule`.
    Between {
        min: f64,
        max: f64,
        rule: &'static str,
    },
    /// Degrees, which wrap.
    Angle,
    /// No further from zero than half `of` another parameter, which comes earlier.
    WithinHalf {
        of: &'static str,
        rule: &'static str,
    },
    /// Where the reader is measuring from. It changes no reading, and has a handle but no control.
    Probe,
}

impl Domain {
    pub fn admit(self, value: f64, values: &Values) -> Result<f64, Fault> {
        match self {
            Self::Positive if value <= 0.0 => Err(Fault::NotPositive),
            Self::NotNegative if value < 0.0 => Err(Fault::Negative),
            Self::Between { min, max, rule } if !(min..=max).contains(&value) => {
                Err(Fault::Rule(rule))
            }
            Self::WithinHalf { of, rule } if value.abs() > values.get(of) / 2.0 => {
                Err(Fault::Rule(rule))
            }
            _ => Ok(self.wrap(value)),
        }
    }

    /// Brings an angle within one turn, and leaves anything else as it is.
    pub fn wrap(self, value: f64) -> f64 {
        if self != Self::Angle || (0.0..=360.0).contains(&value) {
            return value;
        }
        let turn = libm::fmod(value, 360.0);
        number::snap(if turn < 0.0 { turn + 360.0 } else { turn }, 1e-10)
    }
}

/// Something that the simulator works out.
#[derive(Clone, Debug)]
pub struct Reading {
    pub variable: Variable,
    pub role: Role,
    /// Whether it can be negative, as a velocity can and an energy cannot.
    pub is_signed: bool,
}

impl Reading {
    pub fn signed(variable: Variable, role: Role) -> Self {
        Self { variable, role, is_signed: true }
    }

    pub fn never_negative(variable: Variable, role: Role) -> Self {
        Self { variable, role, is_signed: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Role {
    /// One of the few that make up the outcome.
    Headline,
    Listed,
    /// Listed too, as yes or no.
    Flag,
    /// Only a step of the working. Authors cannot name it.
    Working,
}
