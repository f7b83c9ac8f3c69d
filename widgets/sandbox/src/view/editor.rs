//! The panel in which bodies are added, removed and changed.

use carom_widgets_core::control::{Input, button, group, toggle};
use carom_widgets_core::markup::{Node, el};

use super::Sight;
use crate::piece::{Kind, Piece, Property};
use crate::widget::controls::{self, Action};

pub(super) fn panel(sight: Sight) -> Node {
    let run = sight.run;
    let selection = sight.sandbox.selection();
    let mut choices = group(sight.say("choose")).class("sandbox-choices");
    for (id, _) in run.present().filter(|it| run.plan.can_edit(it.0)) {
        let is_chosen = selection.is_some_and(|it| it.0 == id);
        let choice = toggle("", Action::Select(id).command(), is_chosen);
        choices.push(choice.class(sight.tone(id)).label(&sight.title(id)));
    }
    let actions = el("div.widget-buttons")
        .child(button(sight.say("add_disc"), Action::Add(Kind::Disc).command()))
        .child(button(sight.say("add_rod"), Action::Add(Kind::Rod).command()))
        .child(
            button(sight.say("remove"), Action::Remove.command())
                .flag("disabled", selection.is_none()),
        );
    let sliders = selection.map_or_else(|| el("div"), |(id, piece)| sliders(sight, id, &piece));
    el("div.sandbox-editor")
        .children([choices, actions, sliders])
        .child(el("p.widget-note").text(sight.say("how")))
}

fn sliders(sight: Sight, id: usize, piece: &Piece) -> Node {
    let applies = |property: &Property| match property {
        Property::Mass | Property::Spin => !piece.is_fixed,
        Property::Angle => piece.kind == Kind::Rod,
        _ => *property == Property::Size,
    };
    let row = |property: Property| {
        let (field, name) = (controls::field(property), property.name(piece.kind));
        let input = Input {
            field,
            name: &["body-", name].concat(),
            label: sight.say(name),
            symbol: property.symbol(piece.kind),
            unit: property.unit(),
            value: property.shown(piece[property]),
            range: controls::range(sight.run, id, property),
            draft: sight.sandbox.draft.as_ref().filter(|draft| draft.field == field),
        };
        input.row(sight.moment.wording)
    };
    let rows = Property::ALL.into_iter().filter(applies).map(row);
    el("div.widget-controls").class(sight.tone(id)).children(rows)
}
