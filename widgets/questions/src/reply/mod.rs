//! What a question says back to its reader.

mod expression;

use carom_quantities::{Mark, Numeric, Quantity, Unit, Unreadable, to_figures};
use carom_widgets_core::wording::Wording;

use crate::text::quantity_text;

/// Enough to show any answer as it was meant, and too few for the rounding error of a fraction.
const ECHOED_FIGURES: i32 = 8;

/// How an answer fared.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Outcome {
    Right,
    /// Wrong, but right from what the reader gave for an earlier part.
    Follows,
    Mistake,
    Wrong,
    Figures,
    Unit,
    Unreadable,
}

impl Outcome {
    /// For `data-verdict`.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Follows => "follows",
            Self::Mistake => "mistake",
            Self::Wrong => "wrong",
            Self::Figures => "figures",
            Self::Unit => "unit",
            Self::Unreadable => "unreadable",
        }
    }

    pub(super) fn earns_points(self) -> bool {
        matches!(self, Self::Right | Self::Follows)
    }

    /// A slip in writing the answer down says nothing about the physics, so it is free.
    pub(super) fn costs_attempt(self) -> bool {
        !matches!(self, Self::Figures | Self::Unit | Self::Unreadable)
    }
}

/// The answer to pressing "Check".
pub(super) struct Reply {
    pub outcome: Outcome,
    pub text: String,
    /// The mistakes, or the choices, whose feedback to show.
    pub feedback: Vec<usize>,
}

/// How a text is being read, while it is typed.
#[derive(Default)]
pub(super) struct Echo {
    pub text: String,
    /// In place of the text, for an expression. It is written from the tree, never from what was typed.
    pub html: String,
    /// The two ways to write it, if it could mean two things.
    pub offers: [String; 2],
    /// Those, set as math.
    pub offers_html: Option<[String; 2]>,
}

impl Reply {
    pub(super) fn new(outcome: Outcome, key: &str, wording: &Wording) -> Self {
        Self { outcome, text: wording.within("question", key).to_owned(), feedback: Vec::new() }
    }

    /// Says which `attempt` a right answer took, unless it was the first.
    pub(super) fn on_attempt(mut self, attempt: u32, wording: &Wording) -> Self {
        if self.outcome == Outcome::Right && attempt > 1 {
            self.text = wording.fill("question.right_later", &[("count", &attempt.to_string())]);
        }
        self
    }

    pub(super) fn to_typed(numeric: &Numeric, typed: &str, wording: &Wording) -> Self {
        if !numeric.answer().is_finite() {
            return Self::new(Outcome::Unreadable, "no_answer", wording);
        }
        Self::to_mark(numeric.judge(typed, wording.mark()), numeric.unit(), wording)
    }

    /// `unit` is that of the right answer.
    pub(super) fn to_mark(mark: Mark, unit: &Unit, wording: &Wording) -> Self {
        let say = |outcome, key| Self::new(outcome, key, wording);
        match mark {
            Mark::Right => say(Outcome::Right, "right"),
            Mark::Mistake(index) => {
                Self { feedback: vec![index], ..say(Outcome::Mistake, "mistake") }
            }
            Mark::SignSlip => say(Outcome::Wrong, "sign"),
            Mark::PowerOfTen(_) => say(Outcome::Wrong, "power_of_ten"),
            Mark::Close => say(Outcome::Wrong, "close"),
            Mark::Figures(count) => Self {
                outcome: Outcome::Figures,
                text: wording.fill("question.figures", &[("count", &count.to_string())]),
                feedback: Vec::new(),
            },
            Mark::MissingUnit => say(Outcome::Unit, "missing_unit"),
            Mark::WrongUnit if unit.label().is_empty() => say(Outcome::Unit, "no_unit"),
            Mark::WrongUnit => say(Outcome::Unit, "wrong_unit"),
            Mark::NeedsKelvin => say(Outcome::Unit, "kelvin"),
            Mark::NeedsOwnUnit if unit.label().is_empty() => say(Outcome::Unit, "no_unit"),
            Mark::NeedsOwnUnit => Self {
                outcome: Outcome::Unit,
                text: wording.fill("question.own_unit", &[("unit", unit.label())]),
                feedback: Vec::new(),
            },
            Mark::Unreadable(why) => Self {
                outcome: Outcome::Unreadable,
                text: excuse(&why, wording),
                feedback: Vec::new(),
            },
            _ => say(Outcome::Wrong, "wrong"),
        }
    }

    /// `right` and `ticked` each have one entry for each choice.
    pub(super) fn to_choices(right: &[bool], ticked: &[bool], wording: &Wording) -> Self {
        let feedback: Vec<_> = (0..ticked.len()).filter(|&index| ticked[index]).collect();
        let (outcome, key) = if feedback.is_empty() {
            (Outcome::Unreadable, "no_choice")
        } else if right == ticked {
            (Outcome::Right, "right")
        } else if ticked.iter().zip(right).any(|(&ticked, &right)| ticked && !right) {
            (Outcome::Wrong, "wrong")
        } else {
            (Outcome::Wrong, "incomplete")
        };
        Self { feedback, ..Self::new(outcome, key, wording) }
    }
}

/// How `typed` is being read, and the two ways to write it if it could mean two things.
pub(super) fn echo(numeric: &Numeric, typed: &str, wording: &Wording) -> (String, [String; 2]) {
    let text = match numeric.read(typed, wording.mark()) {
        Ok(Quantity { value, unit }) => {
            let quantity = quantity_text(to_figures(value, ECHOED_FIGURES), unit.label(), wording);
            // Isolated, so that a page that runs right to left leaves its sign in front.
            let quantity = format!("\u{2066}{quantity}\u{2069}");
            wording.fill("question.read_as", &[("quantity", &quantity)])
        }
        Err(Unreadable::Ambiguous(offers)) => {
            return (wording.get("question.which").to_owned(), offers);
        }
        Err(Unreadable::Empty) => String::new(),
        // Most answers pass through such a state on the way, so it is no time for advice.
        Err(_) => wording.get("question.not_yet").to_owned(),
    };
    (text, Default::default())
}

fn excuse(why: &Unreadable, wording: &Wording) -> String {
    let (key, one, other) = match why {
        Unreadable::Empty => ("question.empty", "", ""),
        Unreadable::TooLong | Unreadable::Number => ("question.not_a_number", "", ""),
        Unreadable::Extreme => ("question.extreme", "", ""),
        Unreadable::Unit => ("question.not_a_unit", "", ""),
        Unreadable::UnknownUnit(word) => ("question.unknown_unit", word.as_str(), ""),
        Unreadable::Ambiguous([one, other]) | Unreadable::AmbiguousUnit([one, other]) => {
            ("question.ambiguous", one.trim(), other.trim())
        }
    };
    wording.fill(key, &[("unit", one), ("one", one), ("other", other)])
}

#[cfg(test)]
mod tests;
