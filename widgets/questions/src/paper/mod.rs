//! A question on paper, with one version's numbers and its answers for the key. None of it is in the wasm.

mod deal;
mod expression;
mod number;
mod typed;

use carom_quantities::Given;
use carom_widgets_core::wording::Wording;

pub(crate) use self::typed::Typed;
use crate::check::Question;
use crate::form::{escape, expression_label, number_label};
use crate::marking::Kind;

/// A question with the numbers, and the orders of choices, of one version.
#[derive(Clone, Debug)]
pub struct Printed {
    question: Question,
    /// For each part, its choices as they are printed, each by its place in the built page.
    orders: Vec<Vec<usize>>,
}

impl Printed {
    /// A given with its unit, if there is one of this name.
    pub fn value_html(&self, name: &str, wording: &Wording) -> Option<String> {
        self.question.value_html(name, wording).ok()
    }

    pub fn givens(&self) -> impl Iterator<Item = (&Given, f64)> {
        self.question.givens()
    }

    /// Takes the widgets' values, each by its `WIDGET.NAME`, as `ask` gives them.
    pub fn follow_widgets(&mut self, ask: impl Fn(&str) -> Option<f64>) {
        for reference in &mut self.question.marking.numbers.references {
            reference.value = ask(&reference.name).unwrap_or(reference.value);
        }
    }

    /// The `WIDGET.NAME` of each value that it takes from a widget.
    pub fn references(&self) -> impl Iterator<Item = &str> {
        self.question.marking.numbers.references.iter().map(|it| it.name.as_str())
    }

    /// Whether some part's answer is simply the value of this name.
    pub fn asks_for(&self, name: &str) -> bool {
        self.question.typed.parts.iter().any(|part| part.answer == name)
    }

    /// The course's constants that working it out needs.
    pub fn constants(&self) -> impl Iterator<Item = &str> {
        let names = self.question.typed.constants.iter().map(String::as_str);
        names.filter(|name| !self.question.has_given(name) && !self.asks_for(name))
    }

    /// The givens that an answer needs, and that neither are `stated` nor go into one that is.
    pub fn untold(&self, stated: &[&str]) -> Vec<&Given> {
        let typed = &self.question.typed;
        let answers = typed.parts.iter().flat_map(|part| {
            typed::words(&part.answer).map(|it| it.1).filter(|name| !part.declares(name))
        });
        let (needed, told) = (typed.sources(answers.collect()), typed.sources(stated.to_vec()));
        let is_untold = |name: &str| needed.contains(&name) && !told.contains(&name);
        let givens = self.givens().map(|(given, _)| given);
        givens.filter(|it| !it.is_worked_out() && is_untold(&it.name)).collect()
    }

    pub fn has_parts(&self) -> bool {
        self.question.has_parts
    }

    /// What each part is worth, where the author has said.
    pub fn points(&self) -> impl Iterator<Item = Option<f64>> {
        self.question.credits.iter().map(|credit| credit.points)
    }

    /// The room to work that the author wants under a part, in millimetres.
    pub fn room(&self, part: usize) -> Option<f64> {
        self.question.typed.parts[part].room
    }

    /// Each of a part's choices in its printed order, by its place in the built page.
    pub fn order(&self, part: usize) -> &[usize] {
        &self.orders[part]
    }

    /// What the choice in this place is called: `A` to `Z`, then `AA`.
    pub fn choice_letter(place: usize) -> String {
        let before = if place < 26 { String::new() } else { Self::choice_letter(place / 26 - 1) };
        format!("{before}{}", char::from(b'A' + (place % 26) as u8))
    }

    /// What the screen too says of the answer that it wants.
    pub fn request_html(&self, part: usize, wording: &Wording) -> String {
        match &self.question.marking.parts[part] {
            Kind::Numeric(answer) => number_label(answer, wording),
            Kind::Expression(algebra) => expression_label(algebra, wording),
            Kind::Choice(it) if it.has_tick_boxes => escape(wording.get("question.choose_all")),
            Kind::Choice(_) => escape(wording.get("question.choose_one")),
        }
    }

    pub fn answer_html(&self, part: usize, wording: &Wording) -> String {
        let numbers = &self.question.marking.numbers;
        match &self.question.marking.parts[part] {
            Kind::Numeric(answer) => escape(&number::answer_text(answer, numbers, wording)),
            Kind::Expression(algebra) => expression::html(&self.question, part, algebra, wording),
            Kind::Choice(choices) => {
                let printed = self.orders[part].iter().enumerate();
                let right = printed.filter(|(_, choice)| choices.right[**choice]);
                right.map(|(place, _)| Self::choice_letter(place)).collect::<Vec<_>>().join(", ")
            }
        }
    }

    /// As the author typed it. Empty if they gave none.
    pub fn tolerance(&self, part: usize) -> &str {
        &self.question.typed.parts[part].tolerance
    }

    /// Two versions of a question have the same one only if they print alike.
    pub fn identity(&self) -> Vec<u64> {
        let values = self.givens().map(|(_, value)| value.to_bits());
        values.chain(self.orders.iter().flatten().map(|&choice| choice as u64)).collect()
    }
}
