//! Counting a reader's tries at one question.

use carom_widgets_core::wording::Wording;

use crate::reply::{Outcome, Reply};

#[derive(Default)]
pub(crate) struct Attempts {
    used: u32,
    /// How the answer now in the form fared, if it has been checked.
    last: Option<Outcome>,
}

impl Attempts {
    /// Counts the check that gave `reply`, and has the reply say so. Checking one answer twice is one attempt.
    pub(crate) fn count(&mut self, reply: Reply, wording: &Wording) -> Reply {
        let is_repeat = self.last.replace(reply.outcome) == Some(reply.outcome);
        self.used += u32::from(reply.outcome.costs_attempt() && !is_repeat);
        reply.on_attempt(self.used, wording)
    }

    pub(crate) fn change_answer(&mut self) {
        self.last = None;
    }
}

#[test]
fn only_a_fresh_answer_that_can_be_marked_is_an_attempt() {
    let wording = Wording::from_table(".\nquestion.right_later=Attempt {count}");
    let reply = |outcome| Reply { outcome, text: String::new(), feedback: Vec::new() };
    let mut attempts = Attempts::default();
    for outcome in [Outcome::Wrong, Outcome::Unit, Outcome::Unreadable, Outcome::Wrong] {
        attempts.count(reply(outcome), &wording);
        attempts.count(reply(outcome), &wording);
        attempts.change_answer();
    }
    assert_eq!(attempts.count(reply(Outcome::Right), &wording).text, "Attempt 3");
}
