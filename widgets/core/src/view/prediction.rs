//! The box where a reader commits to a guess, and then learns how it did.

use crate::control::button;
use crate::markup::{Node, el};
use crate::message::{Command, Field};
use crate::moment::Moment;
use crate::number;
use crate::prediction::Verdict;
use crate::widget::Remedy;

pub(crate) fn section(
    moment: Moment,
    has_ghost: bool,
    // With the text of the true value.
    verdict: Option<(Verdict, String)>,
    remedies: &[Remedy],
) -> Node {
    let Moment { state, wording, .. } = moment;
    let section = el("div.widget-predict");
    if state.options.predict.is_none() {
        return section;
    }
    let mut form = el("div.widget-guess");
    if state.is_concealed() {
        let input = moment.input(Field::Guess);
        let text = state.guess.map(|guess| number::typed(guess.value, wording.mark()));
        form.push(el("p").text(wording.get(if has_ghost {
            "predict.ask_arrow"
        } else {
            "predict.ask"
        })));
        form.push(input.caption());
        form.push(input.entry(&text.unwrap_or_default(), wording));
        form.push(input.fault(wording));
    }
    let mut status = el("p.widget-verdict").set("role", "status");
    if let Some((verdict, truth)) = verdict {
        status = tell(moment, status, &truth, verdict, remedies);
    }
    // One button throughout, so that the focus has somewhere to stay.
    let button = match state.is_concealed() {
        true => button(wording.get("predict.commit"), Command::Commit),
        false => button(wording.get("predict.again"), Command::PredictAgain),
    };
    section.child(form).child(status).child(button)
}

fn tell(moment: Moment, status: Node, truth: &str, verdict: Verdict, remedies: &[Remedy]) -> Node {
    let wording = moment.wording;
    let guess = moment.field_text(Field::Guess);
    let both = wording.fill("predict.both", &[("guess", &guess), ("truth", truth)]);
    let (kind, key) = match verdict {
        Verdict::Right => ("right", "right"),
        Verdict::Wrong => ("wrong", "wrong"),
        Verdict::Close => ("wrong", "close"),
        Verdict::Impossible => ("wrong", "negative"),
        Verdict::Mistake(label) => ("mistake", label),
    };
    let status = status
        .set("data-prediction", kind)
        .text(&[&both, " ", wording.within("predict", key)].concat());
    let Some(remedy) = remedies.iter().find(|remedy| remedy.label == key) else { return status };
    let text = wording.fill("predict.remedy", &[("title", &remedy.title)]);
    status.text(" ").child(el("a").set("href", &remedy.url).text(&text))
}
