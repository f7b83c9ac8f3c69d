//! Holds the manual's tables to the specs.

use crate::catalogue::WIDGETS;
use crate::spec::{Shown, Spec};
use crate::{Wording, number};

fn tables(spec: &Spec) -> String {
    let wording = Wording::default();
    let mut text =
        "| parameter | meaning | slider | default |\n| --- | --- | --- | --- |\n".to_owned();
    for (_, it) in spec.settable() {
        let [min, max, default] =
            [it.range.min, it.range.max, it.default].map(|value| number::given(value, '.'));
        let (meaning, range) =
            (wording.quantity(spec.name, it.name), format!("{min} to {max} {}", it.unit));
        text += &format!(
            "| `{}` | {meaning} | {} | {default} |\n",
            it.name,
            range.trim_end().replace(" °", "°")
        );
    }
    let readings = spec.readings.iter().filter(|it| it.shown != Shown::Working);
    let with_unit = |name, unit: &str| {
        if unit.is_empty() { format!("`{name}`") } else { format!("`{name}` ({unit})") }
    };
    let readings: Vec<_> = readings.map(|it| with_unit(it.name, it.unit)).collect();
    let (parts, panels) = (spec.parts.join("`, `"), spec.panels.join("`, `"));
    text + &format!(
        "\n- **Readings:** {}\n- **Parts:** `{parts}`\n- **Panels:** `{panels}`\n",
        readings.join(", ")
    )
}

#[test]
fn the_manual_has_each_widgets_tables() {
    let manual = include_str!("../../docs/widgets.md").replace('\r', "");
    let missing: Vec<_> =
        WIDGETS.iter().map(|it| tables(it.spec())).filter(|it| !manual.contains(it)).collect();
    assert!(missing.is_empty(), "docs/widgets.md needs:\n\n{}\n", missing.join("\n\n"));
}

#[test]
fn every_name_in_the_working_is_a_parameter_or_a_reading() {
    for spec in WIDGETS.map(|widget| widget.spec()) {
        let words =
            spec.working.iter().flat_map(|(name, formula)| formula.split(' ').chain([*name]));
        for name in words
            .filter(|word| word.starts_with(char::is_alphabetic) && !["cos", "sin"].contains(word))
        {
            assert!(
                spec.parameter(name).or(spec.reading(name)).is_some(),
                "{name} in {}",
                spec.name
            );
        }
    }
}
