//! A widget as a picture on a sheet of questions: with its settings, and no control or reading.

use carom_quantities::{Given, Quantity};
use carom_widgets_core::markup::{Node, el};
use carom_widgets_core::message::{Message, Setting};
use carom_widgets_core::number;
use carom_widgets_core::widget::{Redraw, Surroundings, Widget};

use crate::setup::Setup;
use crate::wording::Wording;

/// The classes of what is in a picture only to be handled, or tells how the run will end.
const LEFT_OUT: [&str; 4] =
    ["widget-timeline", "widget-handles", "widget-notices", "sandbox-ahead"];

/// A widget, set to the givens of the question that it is in.
#[derive(Clone, Debug)]
pub struct Still {
    setup: Setup,
    settings: Vec<Setting>,
    /// The parameters that a question has set. Its own words say as much of them as it wants known.
    pub bound: Vec<String>,
    /// The givens that it has a namesake for, but cannot take the value of.
    pub missed: Vec<String>,
}

impl Still {
    /// Each of the `givens` sets the parameter that has its name and its dimension.
    pub fn new<'a>(
        setup: &Setup,
        givens: impl Iterator<Item = (&'a Given, f64)>,
        wording: &Wording,
    ) -> Self {
        let (settings, bound, missed) = Default::default();
        let mut still = Self { setup: setup.clone(), settings, bound, missed };
        let names = setup.0.quantity_names();
        let givens: Vec<_> = givens.filter(|(it, _)| names.contains(&it.name.as_str())).collect();
        if givens.is_empty() {
            return still;
        }
        let first = still.revealed(wording);
        let mut wanted = Vec::new();
        for (given, value) in givens {
            let read = |(_, unit)| Quantity::read(format!("1 {unit}").trim(), '.', None).ok();
            let unit = first.quantity(&given.name).and_then(read).map(|it| it.unit);
            let Some(value) = unit.and_then(|unit| given.unit.convert(value, &unit)) else {
                continue;
            };
            let text = number::exact(carom_quantities::to_figures(value, 14));
            // As in a share link, the second widens a simulator's slider to hold the value.
            let names = [given.name.clone(), format!("{}_reach", given.name)];
            still.settings.extend(names.map(|name| Setting::new(&name, &text)));
            still.bound.push(given.name.clone());
            let is_parameter = first.settings().iter().any(|it| it.name == given.name);
            wanted.extend((is_parameter || !given.is_worked_out()).then_some((&given.name, value)));
        }
        let set = still.revealed(wording);
        for (name, value) in wanted {
            if !set.quantity(name).is_some_and(|it| (it.0 - value).abs() <= 1e-9 * value.abs()) {
                still.missed.push(name.clone());
            }
        }
        still
    }

    fn set(&self, mut widget: Box<dyn Widget>) -> Box<dyn Widget> {
        if !self.settings.is_empty() {
            widget.update(Message::Arrive(self.settings.clone()));
        }
        widget
    }

    fn revealed(&self, wording: &Wording) -> Box<dyn Widget> {
        self.set(self.setup.0.revealed(Surroundings::new(&wording.0)))
    }

    /// A parameter or a reading, in its own unit.
    pub fn quantity(&self, name: &str, wording: &Wording) -> Option<f64> {
        self.revealed(wording).quantity(name).map(|(value, _)| value)
    }

    pub fn value_text(&self, name: &str, wording: &Wording) -> Option<String> {
        self.revealed(wording).value_text(name)
    }

    /// The inside of the widget's root. It gives the value of no parameter that is `asked` for, and
    /// its labels give no reading's.
    pub fn html(
        &self,
        asked: &dyn Fn(&str) -> bool,
        pictures: Vec<String>,
        wording: &Wording,
    ) -> String {
        let revealed = self.revealed(wording);
        // An embed takes its settings for its own, so it draws no ghost of the author's.
        let surroundings =
            Surroundings { pictures, is_embed: true, ..Surroundings::new(&wording.0) };
        let view = self.set(self.setup.0.widget(surroundings)).view(Redraw::All);
        let mut censor = Censor { secrets: Vec::new() };
        let is_asked = |name: &&str| asked(name);
        for name in self.setup.0.quantity_names().into_iter().filter(is_asked) {
            censor.secrets.extend(revealed.value_text(name));
            let measure = |(value, unit)| wording.0.measure(value, unit);
            censor.secrets.extend(revealed.quantity(name).map(measure));
        }

        let mut body = el("div.widget-body.widget-stacked");
        let mut settings = el("p.widget-fixed");
        let mut waiting = vec![view];
        while let Some(mut node) = waiting.pop() {
            if has_class(&node, "model") {
                body = body.class("model");
            } else if has_class(&node, "sandbox") {
                body = body.class("sandbox");
            }
            if has_class(&node, "widget-show") || has_class(&node, "widget-legend") {
                body.children.extend(censor.picture(node));
            } else if has_class(&node, "widget-control") {
                let is_shown = |name: &str| !asked(name) && !self.bound.iter().any(|it| it == name);
                settings.children.extend(setting(node, is_shown, &*revealed));
            } else if has_class(&node, "widget-fixed") {
                settings
                    .children
                    .extend(node.children.drain(..).filter_map(|it| censor.picture(it)));
            } else if !has_class(&node, "widget-more") {
                waiting.extend(node.children.drain(..).rev());
            }
        }
        body.child(settings).html()
    }
}

fn has_class(node: &Node, class: &str) -> bool {
    node.attribute("class").is_some_and(|classes| classes.split(' ').any(|it| it == class))
}

/// A slider's row, as its name and its value.
fn setting(row: Node, is_shown: impl Fn(&str) -> bool, widget: &dyn Widget) -> Option<Node> {
    let mut inputs = row.children.iter().flat_map(|child| &child.children);
    let name = inputs.find_map(|input| input.attribute("name")).filter(|name| is_shown(name))?;
    let value = widget.value_text(name)?;
    let caption = row.into_parts().children.into_iter().next()?;
    Some(el("span").child(caption).text(" = ").text(&value))
}

struct Censor {
    /// Numbers with their units, which become `?`.
    secrets: Vec<String>,
}

impl Censor {
    /// What paper keeps of a part of a picture.
    fn picture(&self, mut node: Node) -> Option<Node> {
        let is_reading = |node: &Node| node.attribute("data-reading").is_some();
        if LEFT_OUT.iter().any(|class| has_class(&node, class))
            || ["input", "button"].contains(&node.tag)
            || node.attribute("hidden").is_some()
            || is_reading(&node)
        {
            return None;
        }
        if node.children.iter().any(is_reading) {
            node.children.retain(|child| child.text != " = ");
        }
        // A plot's legend starts with the marker's place, which is one of its settings.
        if has_class(&node, "widget-legend") {
            node.children.retain(|entry| entry.children.first().is_none_or(|it| it.tag != "var"));
        }
        node.attributes.retain(|(name, _)| !["aria-live", "data-value", "title"].contains(name));
        for (_, label) in node.attributes.iter_mut().filter(|it| it.0 == "aria-label") {
            *label = self.text(label);
        }
        // A bare number on an axis is no reading, whatever it equals.
        if !has_class(&node, "plot-area") {
            node.text = self.text(&node.text);
            node.children = node.children.drain(..).filter_map(|it| self.picture(it)).collect();
        }
        Some(node)
    }

    fn text(&self, text: &str) -> String {
        let mut text = text.to_owned();
        for secret in self.secrets.iter().map(|it| it.trim_start_matches('−')) {
            let is_whole = |start: &usize| {
                let (before, after) = (&text[..*start], &text[start + secret.len()..]);
                !before.ends_with(|it: char| it.is_ascii_digit() || ".,".contains(it))
                    && !after.starts_with(|it: char| it.is_alphanumeric() || it == '/')
            };
            let starts: Vec<_> =
                text.rmatch_indices(secret).map(|it| it.0).filter(is_whole).collect();
            for start in starts {
                let from = text[..start].trim_end_matches(['−', '+']).len();
                text.replace_range(from..start + secret.len(), "?");
            }
        }
        text
    }
}

impl Setup {
    /// Whether this names a parameter, and so no reading.
    #[doc(hidden)]
    pub fn has_parameter(&self, name: &str) -> bool {
        self.0.has_parameter(name)
    }
}
