//! The box where a reader commits to a guess, and then learns how it did.

use super::{View, button};
use crate::markup::{Node, el};
use crate::number;
use crate::state::{Action, GUESS, Verdict};

impl View<'_> {
    pub(super) fn prediction(self, has_ghost: bool) -> Node {
        let (state, wording) = (self.state, self.wording);
        let mut section = el("div.widget-predict");
        let Some(index) = state.options.predict else { return section };
        let mut form = el("div.widget-guess");
        if state.concealed {
            let control = self.control(GUESS);
            let text = state.guess.map(|guess| number::typed(guess, wording.mark));
            let ask = if has_ghost { "predict.ask_arrow" } else { "predict.ask" };
            form.push(el("p").text(wording.get(ask)));
            form.push(control.caption());
            form.push(control.entry(&text.unwrap_or_default(), wording));
            form.push(control.fault(wording));
        }
        section.push(form);
        section.push(self.verdict(index));
        // One button throughout, so that the focus has somewhere to stay.
        let (label, action) = match state.concealed {
            true => ("predict.commit", Action::Commit),
            false => ("predict.again", Action::Conceal),
        };
        section.child(button(wording.get(label), action))
    }

    fn verdict(self, index: usize) -> Node {
        let (state, wording) = (self.state, self.wording);
        let node = el("p.widget-verdict").set("role", "status");
        let Some(verdict) = state.verdict() else { return node };
        let unit = state.spec().readings[index].unit;
        let guess = number::with_unit(&number::given(state.value(GUESS), wording.mark), unit);
        let both = wording
            .fill("predict.both", &[("guess", &guess), ("truth", &self.reading_text(index))]);
        let (kind, key) = match verdict {
            Verdict::Right => ("right", "right"),
            Verdict::Wrong => ("wrong", "wrong"),
            Verdict::Mistake(misconception) => ("mistake", misconception.label()),
        };
        let node = node
            .set("data-prediction", kind)
            .text(&[&both, " ", wording.within("predict", key)].concat());
        match self.page.remedies.iter().find(|remedy| remedy.label == key) {
            Some(remedy) => {
                let text = wording.fill("predict.remedy", &[("title", &remedy.title)]);
                node.text(" ").child(el("a").set("href", &remedy.url).text(&text))
            }
            None => node,
        }
    }
}
