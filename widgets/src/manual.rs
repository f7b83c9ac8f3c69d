//! Holds the manual's tables to the specs.

use carom_widgets_core::number;
use carom_widgets_core::spec::{Role, Spec};

use crate::Wording;

fn specs() -> [Spec; 4] {
    carom_widgets_collisions::NAMES
        .map(|name| carom_widgets_collisions::model(name).unwrap().spec())
}

fn tables(spec: &Spec) -> String {
    let wording = Wording::default().0;
    let mut text =
        "| parameter | meaning | slider | default |\n| --- | --- | --- | --- |\n".to_owned();
    for (_, it) in spec.settable() {
        let [min, max, default] =
            [it.range.min, it.range.max, it.default].map(|value| number::given(value, '.'));
        let (meaning, range) = (
            wording.quantity(&spec.name, &it.variable.name),
            format!("{min} to {max} {}", it.variable.unit),
        );
        text += &format!(
            "| `{}` | {meaning} | {} | {default} |\n",
            it.variable.name,
            range.trim_end().replace(" °", "°")
        );
    }
    let readings = spec.readings.iter().filter(|it| it.role != Role::Working);
    let with_unit = |name, unit: &str| {
        if unit.is_empty() { format!("`{name}`") } else { format!("`{name}` ({unit})") }
    };
    let readings: Vec<_> =
        readings.map(|it| with_unit(&it.variable.name, &it.variable.unit)).collect();
    let (parts, panels) = (spec.parts.join("`, `"), spec.panels.join("`, `"));
    text + &format!(
        "\n- **Readings:** {}\n- **Parts:** `{parts}`\n- **Panels:** `{panels}`\n",
        readings.join(", ")
    )
}

#[test]
fn the_manual_has_each_widgets_tables() {
    let manual = include_str!("../../docs/widgets.md").replace('\r', "");
    let missing: Vec<_> = specs().iter().map(tables).filter(|it| !manual.contains(it)).collect();
    assert!(missing.is_empty(), "docs/widgets.md needs:\n\n{}\n", missing.join("\n\n"));
}

#[test]
fn every_name_in_the_working_is_a_parameter_or_a_reading() {
    for spec in specs() {
        let words = spec.working.iter().flat_map(|it| it.formula.split(' ').chain([it.reading]));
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
