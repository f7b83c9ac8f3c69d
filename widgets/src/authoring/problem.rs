//! What is wrong with an author's widget, where, and what to do about it.

use crate::number;
use crate::spec::{Domain, Fault, Parameter, Range};

/// One mistake in a widget's directive, or in a link or `{value}` that names it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub place: Place,
    /// The bytes at fault within that place's text, when it is not all of them.
    pub within: Option<std::ops::Range<usize>>,
    pub message: String,
    pub hint: String,
}

/// The token at fault. A number is an index into the options or settings that were given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Name,
    Key(usize),
    Value(usize),
    /// The argument of one of a question's mistakes.
    Mistake(usize),
}

impl Problem {
    pub(crate) fn new(place: Place, message: impl Into<String>, hint: impl Into<String>) -> Self {
        Self { place, within: None, message: message.into(), hint: hint.into() }
    }

    /// `name` is not among the `known` ones, which are each a `kind` of thing.
    pub(crate) fn unknown(place: Place, kind: &str, name: &str, known: &[&str]) -> Self {
        let lower = name.chars().take(64).collect::<String>().to_lowercase();
        let likeness = |candidate: &str| strsim::jaro_winkler(&lower, candidate);
        let nearest = known.iter().rev().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
        let choices = format!("the choices are {}", known.join(", "));
        let hint = match nearest {
            Some(near) if likeness(near) > 0.8 => format!("did you mean `{near}`? ({choices})"),
            Some(_) => choices,
            None => "this widget has none".to_owned(),
        };
        Self::new(place, format!("unknown {kind} `{name}`"), hint)
    }

    /// The setting of a link at this `line` is beyond what its slider spans.
    pub(super) fn outside(line: usize, key: &str, range: Range) -> Self {
        let (min, max) = (number::exact(range.min), number::exact(range.max));
        Self::new(
            Place::Value(line),
            format!("`{key}` is outside its control's range, {min} to {max}"),
            "a link cannot widen a slider; the widget's own value for it can",
        )
    }

    /// `text` is no value for `parameter`, when the others have these `values`.
    pub(super) fn refused(
        place: Place,
        fault: Fault,
        parameter: &Parameter,
        text: &str,
        values: &[f64],
    ) -> Self {
        let Parameter { name, unit, default, .. } = parameter;
        let (rule, hint) = match fault {
            Fault::NotANumber => {
                let unit = if unit.is_empty() { String::new() } else { format!(" in {unit}") };
                ("must be a number", format!("write a plain number{unit}, such as {default}"))
            }
            Fault::Ambiguous => {
                let (whole, decimal) = (text.replace(',', ""), text.replace(',', "."));
                ("could be read in two ways", format!("write {whole} or {decimal}"))
            }
            Fault::Extreme => (
                "is too large or too small to work with",
                "keep every value, and the energy, between 1e-300 and 1e300".to_owned(),
            ),
            Fault::NotPositive => {
                ("must be more than 0", "a very small value, such as 1e-9, is fine".to_owned())
            }
            Fault::Negative => (
                "cannot be negative",
                "it is a size; the direction is set apart from it".to_owned(),
            ),
            Fault::Restitution => {
                let hint = match number::read(text) {
                    Ok(..0.0) => "below 0, the bodies would pass through each other",
                    _ => "above 1, the bodies would gain energy",
                };
                return Self::new(place, "restitution must be between 0 and 1", hint);
            }
            Fault::Offset => {
                ("must be between -1 and 1", "at ±1 the bodies only just graze".to_owned())
            }
            Fault::PastTheEnd | Fault::OutOfRange => {
                let Domain::WithinHalf(whole) = parameter.domain else {
                    unreachable!("only a value bounded by another has an end to pass")
                };
                let half = number::exact(values[whole] / 2.0);
                (
                    "is past the end of the rod",
                    format!("keep it within ±{half} {unit}, half the length"),
                )
            }
        };
        Self::new(place, format!("`{name}` {rule}"), hint)
    }
}
