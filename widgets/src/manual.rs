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

#[test]
fn the_manual_has_each_shape_of_a_model_and_its_phrases() {
    let manual = include_str!("../../docs/model-drawing.md").replace('\r', "");
    let (shapes, common) = carom_widgets_models::shape_guides();
    let mut table = "| shape | phrases | example |\n| --- | --- | --- |\n".to_owned();
    for shape in shapes {
        let keywords: Vec<_> = shape.phrases.iter().filter_map(|it| it.split(' ').next()).collect();
        table +=
            &format!("| `{}` | `{}` | `{}` |\n", shape.name, keywords.join("`, `"), shape.example);
    }
    assert!(manual.contains(&table), "docs/model-drawing.md needs:\n\n{table}");
    for phrase in common {
        assert!(manual.contains(&format!("`{phrase}`")), "docs/model-drawing.md lacks `{phrase}`");
    }
}

#[test]
fn each_live_model_in_the_manual_is_the_short_source_above_it() {
    for page in [
        include_str!("../../docs/models.md"),
        include_str!("../../docs/model-drawing.md"),
        include_str!("../../docs/gallery.md"),
    ] {
        let page = page.replace('\r', "");
        let examples =
            page.split("```markdown\n").skip(1).filter_map(|it| it.split_once("```\n\n"));
        let mut shown = 0;
        for (source, after) in examples.filter(|it| it.0.contains(":::{widget}")) {
            assert!(after.starts_with(source), "this is not live under its source:\n{source}");
            assert!(source.lines().count() < 20, "this is too long:\n{source}");
            shown += 2 * source.matches(":::{widget}").count();
        }
        assert_eq!(shown, page.matches(":::{widget}").count());
    }
}
