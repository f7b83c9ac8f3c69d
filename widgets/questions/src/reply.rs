//! What a question says back to its reader.

use carom_quantities::{Numeric, Quantity, Unreadable, Verdict, to_figures};
use carom_widgets_core::number;
use carom_widgets_core::wording::Wording;

use crate::text::{given_text, quantity_text};

/// The outcome of pressing "Check".
pub(super) struct Reply {
    /// For `data-verdict`.
    pub verdict: &'static str,
    pub text: String,
    /// The mistakes, or the choices, whose feedback to show.
    pub feedback: Vec<usize>,
}

impl Reply {
    fn new(verdict: &'static str, key: &str, wording: &Wording) -> Self {
        Self { verdict, text: wording.within("question", key).to_owned(), feedback: Vec::new() }
    }

    /// A slip in writing the answer down says nothing about the physics, so it is free.
    pub(super) fn costs_attempt(&self) -> bool {
        !matches!(self.verdict, "unit" | "unreadable")
    }

    /// Says which `attempt` a right answer took, unless it was the first.
    pub(super) fn on_attempt(mut self, attempt: u32, wording: &Wording) -> Self {
        if self.verdict == "right" && attempt > 1 {
            let count = number::exact(attempt.into());
            self.text = wording.fill("question.right_later", &[("count", &count)]);
        }
        self
    }

    pub(super) fn to_typed(numeric: &Numeric, typed: &str, wording: &Wording) -> Self {
        let say = |verdict, key| Self::new(verdict, key, wording);
        if !numeric.answer().is_finite() {
            return say("unreadable", "no_answer");
        }
        match numeric.mark(typed, wording.mark()) {
            Verdict::Right => say("right", "right"),
            Verdict::Mistake(index) => Self { feedback: vec![index], ..say("mistake", "mistake") },
            Verdict::SignSlip => say("wrong", "sign"),
            Verdict::PowerOfTen(_) => say("wrong", "power_of_ten"),
            Verdict::Close => say("wrong", "close"),
            Verdict::Wrong => say("wrong", "wrong"),
            Verdict::MissingUnit => say("unit", "missing_unit"),
            Verdict::WrongUnit if numeric.unit().label().is_empty() => say("unit", "no_unit"),
            Verdict::WrongUnit => say("unit", "wrong_unit"),
            Verdict::Unreadable(why) => {
                Self { verdict: "unreadable", text: excuse(&why, wording), feedback: Vec::new() }
            }
        }
    }

    /// `right` and `ticked` each have one entry for each choice.
    pub(super) fn to_choices(right: &[bool], ticked: &[bool], wording: &Wording) -> Self {
        let feedback: Vec<_> = (0..ticked.len()).filter(|&index| ticked[index]).collect();
        let has_wrong = ticked.iter().zip(right).any(|(&ticked, &right)| ticked && !right);
        let (verdict, key) = match () {
            () if feedback.is_empty() => ("unreadable", "no_choice"),
            () if right == ticked => ("right", "right"),
            () if has_wrong => ("wrong", "wrong"),
            () => ("wrong", "incomplete"),
        };
        Self { feedback, ..Self::new(verdict, key, wording) }
    }
}

/// How `typed` is being read, and the two ways to write it if it could mean two things.
pub(super) fn echo(numeric: &Numeric, typed: &str, wording: &Wording) -> (String, [String; 2]) {
    let text = match numeric.read(typed, wording.mark()) {
        Ok(Quantity { value, unit }) => {
            let quantity = quantity_text(to_figures(value, 8), unit.label(), wording);
            // Isolated, so that a page that runs right to left leaves its sign in front.
            let quantity = ["\u{2066}", &quantity, "\u{2069}"].concat();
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

/// Tells a reader who cannot see the text change what was drawn.
pub(super) fn drawn(numeric: &Numeric, wording: &Wording) -> String {
    let mut values = String::new();
    for (given, value) in numeric.givens().filter(|(given, _)| given.varies()) {
        values += if values.is_empty() { "" } else { "; " };
        values += &given_text(given, value, wording);
    }
    wording.fill("question.drawn", &[("values", &values)])
}
