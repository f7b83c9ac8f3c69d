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
    simulators.chain([plot(), model(), sandbox()]).collect()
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
        ("x", "The variable along the x axis, with its range. With data, the name is enough."),
        (
            "y",
            "Up to six formulas of one dimension, with `;` between them. One may use an earlier one.",
        ),
        ("given", "Named values. Each range gets a slider."),
        ("unit", "The unit of the y axis."),
        ("y-range", "Fixed ends for the y axis, as in `0..50 J`."),
        ("y-label", "The title of the y axis."),
        ("x-scale", "`log` makes the x axis logarithmic."),
        ("y-scale", "`log` makes the y axis logarithmic."),
        ("fill", "Where to shade under the first curve, as in `a..b`."),
        ("hide", "Curves, sliders, or marker, readings, legend, results, table, share."),
        ("data", "A CSV file whose header names its columns, as in `L (m),T (s),dT (s)`."),
        ("points", "A column or a formula of columns, as in `T, error dT`. Repeat it for more."),
        ("decimal", "`point` or `comma`, for a file whose numbers could be read either way."),
        ("fit", "The first curve's unknowns, with first guesses, as in `g = 10 m/s^2`."),
        ("residuals", "`true` draws how far each point is from the first curve."),
    ];
    Guide {
        name: "plot",
        summary: "Curves of your own formulas with sliders, and measured points with a fit.",
        options: options.map(|(key, meaning)| (key.to_owned(), meaning.to_owned())).into(),
        readings: Vec::new(),
        example: ":x: v = 0..10 m/s\n:y: m * v^2 / 2\n:given: m = 1..5 kg at 2".to_owned(),
    }
}

fn model() -> Guide {
    let options = [
        ("given", "Named values. Each range gets a slider."),
        ("time", "The run, as in `t = 0..10 s`. `at` gives the moment first shown."),
        ("start", "Each state's value as the run starts."),
        ("rate", "Equations for rates, of any order, as in `y'' = -g`."),
        ("let", "Named formulas of the givens, the time and the state."),
        ("when", "An event: `TEST then ASSIGNMENTS`, or `TEST then stop`."),
        ("result", "Named formulas, taken at the run's end."),
        ("tolerance", "The solver's relative tolerance."),
        ("view", "Two opposite corners of the picture. Otherwise it fits the whole run."),
        ("graph", "One graph: `a, b against c`."),
        ("lock", "Givens that the reader cannot change."),
        (
            "hide",
            "What to leave out: scene, graphs, trails, timeline, results, fixed, share, readings, playback.",
        ),
        ("open", "Panels that start unfolded: readings, playback."),
        ("predict", "A result that the reader must guess first."),
        ("autoplay", "`false` stops it from playing by itself."),
    ];
    let mut options = options.map(|(key, meaning)| (key.to_owned(), meaning.to_owned())).to_vec();
    let (shapes, common) = carom_widgets_models::shape_guides();
    let mut drawing = "One shape: its kind, then phrases with commas between them.".to_owned();
    for alike in shapes.chunk_by(|a, b| a.phrases == b.phrases) {
        let names: Vec<_> = alike.iter().map(|shape| shape.name).collect();
        drawing += &format!("\n{}: {}", names.join(", "), alike[0].phrases.join(", "));
    }
    options.push(("draw".to_owned(), format!("{drawing}\nany shape: {}", common.join(", "))));
    let example = [
        ":given: h = 1..5 m at 2; g = 9.81 m/s^2",
        ":time: t = 0..2 s",
        ":start: y = h; y' = 0 m/s",
        ":rate: y'' = -g",
        ":when: y < 0 then stop",
        ":draw: ground at 0",
        ":draw: ball at (0, y), trail, drag h",
        ":graph: y against t",
    ];
    Guide {
        name: "model",
        summary: "A simulation or a diagram of your own, from equations and shapes.",
        options,
        readings: Vec::new(),
        example: example.join("\n"),
    }
}

fn sandbox() -> Guide {
    let options = [
        ("given", "Named values. Each range gets a slider."),
        ("time", "The run, as in `t = 0..5 s`. `at` gives the moment first shown."),
        (
            "body",
            "One body: `NAME = KIND`, then phrases with commas between them.\n\
             disc: mass, radius, at\n\
             rod: mass, length, at, width\n\
             any body: velocity, angle, spin, fixed, label, color",
        ),
        ("wall", "One wall: `from (x, y), to (x, y)`."),
        ("box", "The width and height of a box around the origin. Without it, the table is open."),
        ("gas", "Discs scattered in the box: `count 200, mass 10 g, radius 1 cm, speed 2 m/s`."),
        ("restitution", "From 0 to 1; 1 unless given."),
        ("friction", "Coulomb's coefficient at every contact; 0 unless given."),
        ("result", "Named formulas of the givens and readings, taken at the run's end."),
        ("view", "Two opposite corners of the picture."),
        ("lock", "What the reader cannot change: givens, bodies by name, or all `bodies`."),
        (
            "hide",
            "What to leave out: trails, arrows, names, impacts, histogram, timeline, results, fixed, share, readings, playback, bodies, charts, centre.",
        ),
        ("open", "What starts unfolded or shown: readings, playback, bodies, charts, centre."),
        ("predict", "A result that the reader must guess first."),
        ("autoplay", "`false` stops it from playing by itself."),
    ];
    let readings =
        "px py l ke ke_lost collisions NAME_x NAME_y NAME_vx NAME_vy NAME_angle NAME_spin";
    let example = [
        ":given: e = 0..1 at 1",
        ":time: t = 0..4 s",
        ":restitution: e",
        ":box: 4 m, 2 m",
        ":body: a = disc, mass 1 kg, radius 15 cm, at (-1 m, 0), velocity (1 m/s, 0)",
        ":body: r = rod, mass 2 kg, length 1 m, at (0, 0.3 m), angle 90°",
    ];
    Guide {
        name: "sandbox",
        summary: "Discs, rods and walls on a table, with friction, which the reader can rearrange.",
        options: options.map(|(key, meaning)| (key.to_owned(), meaning.to_owned())).into(),
        readings: readings.split(' ').map(str::to_owned).collect(),
        example: example.join("\n"),
    }
}
