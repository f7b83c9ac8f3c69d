//! Drawing a question's numbers, and the order of its choices, from one seed.

use carom_quantities::Dice;

use super::{Part, Session};
use crate::marking::Kind;
use crate::text::given_text;

/// The seed of the question with this `key`, in a page whose address has `?seed=text`.
pub(crate) fn seed_of_address(text: &str, key: &str) -> u32 {
    let bytes = text.trim().bytes().chain([0]).chain(key.bytes());
    let mixed = bytes.fold(0, |mixed, byte| Dice::new(mixed ^ u64::from(byte)).below(u64::MAX));
    Dice::new(mixed).seed()
}

impl Session {
    pub(crate) fn seed(&self) -> Option<u32> {
        self.seed
    }

    /// Takes the numbers and orders of `seed`. No verdict on the old ones is left.
    pub(crate) fn draw(&mut self, seed: u32) {
        if self.seed.replace(seed) != Some(seed) {
            let answers: Vec<_> = self.marking.parts.iter().filter_map(Kind::numeric).collect();
            self.marking.numbers.draw(seed, &answers);
            self.parts.iter_mut().for_each(Part::start_over);
            self.notice.clear();
        }
    }

    /// Starts afresh with other numbers, and says which for a reader who cannot see them change.
    pub(crate) fn draw_another(&mut self, entropy: u64) {
        let answers: Vec<_> = self.marking.parts.iter().filter_map(Kind::numeric).collect();
        self.seed = Some(self.marking.numbers.draw_other(entropy, &answers));
        self.parts.fill_with(Part::default);
        let drawn = self.marking.numbers.givens().filter(|(given, _)| given.varies());
        let values: Vec<_> =
            drawn.map(|(it, value)| given_text(it, value, &self.wording)).collect();
        self.notice = self.wording.fill("question.drawn", &[("values", &values.join("; "))]);
    }

    /// A part's choices as they are to be shown, each by its place in the built page.
    pub(crate) fn order(&self, part: usize) -> Vec<usize> {
        let Kind::Choice(choices) = &self.marking.parts[part] else { return Vec::new() };
        let mut order: Vec<_> = (0..choices.right.len()).collect();
        if let Some(seed) = self.seed {
            let mut dice = Dice::new(u64::from(seed) | (part as u64 + 1) << 32);
            for last in (1..choices.shuffled.min(order.len())).rev() {
                order.swap(last, dice.below(last as u64 + 1) as usize);
            }
        }
        order
    }
}
