//! What an author can be told of each widget, taken from the same specs that check its options.

use carom_widgets_core::number;
use carom_widgets_core::spec::{Role, Spec};

use crate::Wording;

/// One widget, described in English.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Guide {
    pub name: &'static str,
    pub summary: &'static str,
    /// Each key that its directive takes, other than `id`, with its meaning.
    pub options: Vec<(String, String)>,
    /// The names of what it works out.
    pub readings: Vec<String>,
    /// Option lines that set it up.
    pub example: String,
}

/// Every widget that a lesson can hold.
pub fn guides() -> Vec<Guide> {
    let simulators = carom_widgets_collisions::NAMES
        .into_iter()
        .filter_map(|name| Some(simulator(name, &carom_widgets_collisions::model(name)?.spec())));
    simulators.chain([plot()]).collect()
}

fn simulator(name: &'static str, spec: &Spec) -> Guide {
    let wording = Wording::default().0;
    let mut options = Vec::new();
    for (_, parameter) in spec.settable() {
        let variable = &parameter.variable;
        let meaning = wording.quantity(name, &variable.name);
        let unit = if variable.unit.is_empty() {
            String::new()
        } else {
            format!(", in {}", variable.unit)
        };
        let default = number::exact(parameter.default);
        options.push((variable.name.as_str(), format!("{meaning}{unit}; {default} unless given.")));
    }
    let parts = [&spec.parts[..], &spec.panels].concat().join(", ");
    options.extend([
        ("lock", "Parameters that the reader cannot change.".to_owned()),
        ("hide", format!("What to leave out: {parts}.")),
        (
            "open",
            format!(
                "Panels that start unfolded: {}.",
                [&spec.panels[..], &spec.charts].concat().join(", ")
            ),
        ),
        ("predict", "A reading that the reader must guess first.".to_owned()),
        ("autoplay", "`false` stops it from playing by itself.".to_owned()),
    ]);
    if spec.panels.contains(&"frames") {
        options
            .push(("frame", format!("The first frame of reference: {}.", spec.frames.join(", "))));
    }
    let readings = spec.readings.iter().filter(|it| it.role != Role::Working);
    let first = &spec.parameters[0];
    Guide {
        name,
        summary: Wording::english()
            .find(|it| it.0.strip_suffix(".scene") == Some(name))
            .map_or("", |it| it.1),
        options: options.into_iter().map(|(key, meaning)| (key.to_owned(), meaning)).collect(),
        readings: readings.map(|it| it.variable.name.clone()).collect(),
        example: format!(
            ":{0}: {1}\n:lock: {0}",
            first.variable.name,
            number::exact(first.default)
        ),
    }
}

fn plot() -> Guide {
    let options = [
        ("x", "The variable along the x axis, with its range."),
        ("y", "Up to six formulas of one dimension, with `;` between them."),
        ("given", "Named values. Each range gets a slider."),
        ("unit", "The unit of the y axis."),
        ("y-range", "Fixed ends for the y axis, as in `0..50 J`."),
        ("y-label", "The title of the y axis."),
    ];
    Guide {
        name: "plot",
        summary: "Curves of your own formulas, with sliders.",
        options: options.map(|(key, meaning)| (key.to_owned(), meaning.to_owned())).into(),
        readings: Vec::new(),
        example: ":x: v = 0..10 m/s\n:y: m * v^2 / 2\n:given: m = 1..5 kg at 2".to_owned(),
    }
}
