//! Follow-through: a slip in one part is not paid for again in those that use it.

use carom_quantities::Numbers;

use super::Session;
use crate::reply::{Outcome, Reply};
use crate::text::letter;

impl Session {
    /// The reply to a wrong answer, if it would be right from the reader's own earlier ones, and
    /// the parts that it rests on.
    pub(super) fn follow_through(&self, part: usize) -> Option<(Reply, Vec<usize>)> {
        let (mut slips, mut answered) = (Vec::new(), Vec::new());
        for earlier in 0..part {
            let outcome = self.reply_to(earlier).outcome;
            if matches!(outcome, Outcome::Wrong | Outcome::Mistake) {
                slips.push(earlier);
            }
            if !matches!(outcome, Outcome::Unit | Outcome::Unreadable) {
                answered.push(earlier);
            }
        }
        // A reader may go on from a right answer as they rounded it, or with all its figures.
        // Likewise they may keep the figures of a later part that follows from the first slips.
        let first_slips = (1..slips.len()).rev().filter_map(|count| {
            let (first, later) = slips.split_at(count);
            later.iter().all(|it| self.follow(*it, first, &slips).is_some()).then_some(first)
        });
        let mut ways = [&slips[..], &answered].into_iter().chain(first_slips);
        ways.find_map(|carried| self.follow(part, carried, &slips))
    }

    fn follow(
        &self,
        part: usize,
        carried: &[usize],
        slips: &[usize],
    ) -> Option<(Reply, Vec<usize>)> {
        let answer = &self.marking.parts[part];
        let numbers = self.carrying(carried, None);
        let value = Some(answer.signature(&numbers)?);
        let matters =
            |earlier: &usize| answer.signature(&self.carrying(carried, Some(*earlier))) != value;
        let mut used: Vec<_> = carried.iter().copied().filter(matters).collect();
        // One can hide another, as when it follows from that one.
        if used.is_empty() {
            let truth = answer.signature(&self.marking.numbers);
            let matters_alone =
                |earlier: &usize| answer.signature(&self.carrying(&[*earlier], None)) != truth;
            used.extend(carried.iter().copied().filter(matters_alone));
        }

        let mut reply = self.reply_with(part, &numbers);
        if reply.outcome == Outcome::Right {
            let mut named: Vec<_> = used.iter().filter(|it| slips.contains(it)).collect();
            let mut key = "question.follows";
            if named.is_empty() {
                (named, key) = (used.iter().collect(), "question.follows_rounding");
            }
            let letters: Vec<_> = named.iter().map(|it| letter(**it, &self.wording)).collect();
            reply.outcome = Outcome::Follows;
            reply.text = self.wording.fill(key, &[("parts", &letters.join(", "))]);
        }
        matches!(reply.outcome, Outcome::Follows | Outcome::Figures).then_some((reply, used))
    }

    /// The question's numbers, with the reader's answers to these `parts` in place of the true ones.
    fn carrying(&self, parts: &[usize], except: Option<usize>) -> Numbers {
        let mut numbers = self.marking.numbers.clone();
        for &part in parts.iter().filter(|part| Some(**part) != except) {
            let (kind, typed) = (&self.marking.parts[part], &self.parts[part].response.typed);
            if let Some(answer) = kind.numeric() {
                answer.carry(typed, self.wording.mark(), &mut numbers);
            } else if let Some(algebra) = kind.expression() {
                algebra.carry(typed, &mut numbers);
            }
        }
        numbers
    }
}
