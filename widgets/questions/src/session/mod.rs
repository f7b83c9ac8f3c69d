//! A question as one reader works through it. The page only shows this.

mod follow;
mod seeds;

use carom_quantities::{Answer, Numbers, Numeric};
use carom_widgets_core::wording::Wording;

pub(crate) use self::seeds::seed_of_address;
use crate::attempts::Attempts;
use crate::marking::{Kind, Marking};
use crate::reply::{self, Echo, Outcome, Reply};
use crate::text::given_text;

pub(crate) struct Session {
    marking: Marking,
    wording: Wording,
    /// What the numbers and orders were drawn from. `None` while they are the built page's.
    seed: Option<u32>,
    /// One for each of the marking's parts.
    pub parts: Vec<Part>,
    /// What to say of the whole question: the numbers that were just drawn.
    pub notice: String,
}

/// What is in a part's form.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Response {
    pub typed: String,
    /// One for each choice, in the order of the built page.
    pub ticked: Vec<bool>,
}

/// How far the reader has got with one part.
#[derive(Default)]
pub(crate) struct Part {
    pub response: Response,
    attempts: Attempts,
    /// How the response fared, if it has been checked as it is and as the question now stands.
    pub outcome: Option<Outcome>,
    pub message: String,
    /// The mistakes, or the choices, whose feedback is shown.
    pub feedback: Vec<usize>,
    /// The earlier parts that its outcome follows from.
    follows_from: Vec<usize>,
}

impl Part {
    fn withdraw_verdict(&mut self) {
        self.attempts.change_answer();
        self.outcome = None;
        self.message.clear();
        self.follows_from.clear();
    }

    /// It has become another question, to which the same response may still be checked.
    fn start_over(&mut self) {
        *self = Self { response: std::mem::take(&mut self.response), ..Self::default() };
    }
}

impl Session {
    pub(crate) fn new(marking: Marking, wording: Wording) -> Self {
        let parts = marking.parts.iter().map(|_| Part::default()).collect();
        Self { marking, wording, seed: None, parts, notice: String::new() }
    }

    /// The name of each given, with the text that shows it now.
    pub(crate) fn givens(&self) -> impl Iterator<Item = (&str, String)> {
        let givens = self.marking.numbers.givens();
        givens.map(|(given, value)| (given.name.as_str(), given_text(given, value, &self.wording)))
    }

    /// Whether every part stands as earning its points.
    pub(crate) fn is_complete(&self) -> bool {
        self.parts.iter().all(|part| part.outcome.is_some_and(Outcome::earns_points))
    }

    /// Whether the choice with this index is a right one. A mistake's feedback is never.
    pub(crate) fn is_right_choice(&self, part: usize, choice: usize) -> bool {
        matches!(&self.marking.parts[part], Kind::Choice(it) if it.right.get(choice) == Some(&true))
    }

    /// The verdict was on another answer. The feedback stays, to be read while correcting it.
    pub(crate) fn enter(&mut self, part: usize, response: Response) {
        self.notice.clear();
        self.parts[part].response = response;
        self.parts[part].withdraw_verdict();
        for later in self.parts.iter_mut().filter(|it| it.follows_from.contains(&part)) {
            later.withdraw_verdict();
        }
    }

    pub(crate) fn echo(&self, part: usize) -> Echo {
        let (kind, typed) = (&self.marking.parts[part], &self.parts[part].response.typed);
        if let Some(algebra) = kind.expression() {
            return Echo::of_expression(algebra, &self.marking.numbers, typed, &self.wording);
        }
        let echo = kind.numeric().map(|it| reply::echo(&self.numeric(it), typed, &self.wording));
        let (text, offers) = echo.unwrap_or_default();
        Echo { text, offers, ..Echo::default() }
    }

    pub(crate) fn check(&mut self, part: usize) {
        let reply = self.reply_to(part);
        let (reply, follows_from) = match reply.outcome {
            Outcome::Wrong | Outcome::Mistake => self.follow_through(part),
            _ => None,
        }
        .unwrap_or((reply, Vec::new()));
        self.notice.clear();
        let part = &mut self.parts[part];
        let Reply { outcome, text, feedback } = part.attempts.count(reply, &self.wording);
        part.outcome = Some(outcome);
        part.message = text;
        part.feedback = feedback;
        part.follows_from = follows_from;
    }

    /// What a part's response earns on its own.
    fn reply_to(&self, part: usize) -> Reply {
        self.reply_with(part, &self.marking.numbers)
    }

    fn reply_with(&self, part: usize, numbers: &Numbers) -> Reply {
        let Response { typed, ticked } = &self.parts[part].response;
        let (kind, wording) = (&self.marking.parts[part], &self.wording);
        match (kind, kind.expression()) {
            (Kind::Numeric(answer), _) => {
                Reply::to_typed(&Numeric::asking(answer, numbers.clone()), typed, wording)
            }
            (Kind::Choice(choices), _) => Reply::to_choices(&choices.right, ticked, wording),
            (_, Some(algebra)) => Reply::to_expression(algebra, numbers, typed, wording),
            (_, None) => Reply::new(Outcome::Unreadable, "unmarked", wording),
        }
    }

    fn numeric(&self, answer: &Answer) -> Numeric {
        Numeric::asking(answer, self.marking.numbers.clone())
    }

    /// The names, as `WIDGET.NAME`, of the values that it takes from widgets.
    pub(crate) fn references(&self) -> impl Iterator<Item = &str> {
        self.marking.numbers.references.iter().map(|reference| reference.name.as_str())
    }

    /// Takes the widgets' values as `ask` gives them now. A part whose answer moves starts over.
    pub(crate) fn follow_widgets(&mut self, ask: impl Fn(&str) -> Option<f64>) {
        if self.marking.numbers.references.is_empty() {
            return;
        }
        let before = self.marking.numbers.clone();
        for reference in &mut self.marking.numbers.references {
            reference.value = ask(&reference.name).unwrap_or(reference.value);
        }
        for (kind, part) in self.marking.parts.iter().zip(&mut self.parts) {
            if kind.signature(&before) != kind.signature(&self.marking.numbers) {
                part.start_over();
            }
        }
    }
}

#[cfg(test)]
mod tests;
