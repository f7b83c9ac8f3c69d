//! The names of the readings, and the `:result:` formulas that use them.

use carom_quantities::{Namespace, Unit};
use carom_widgets_core::authoring::{Report, assignment};

use super::terms::{Terms, unit};
use super::{Sources, limit};
use crate::piece::Property;
use crate::plan::{PlannedBody, PlannedResult, TOTALS};

const MOST_RESULTS: usize = 64;

/// Gives each reading its slot, and gives the plan's units.
pub(super) fn declare(
    bodies: &[PlannedBody],
    sources: &Sources,
    terms: &mut Terms,
    report: &mut Report,
) -> Vec<Unit> {
    let totals = TOTALS.map(|(_, label)| unit(label));
    let moving = Property::MOVING.map(|property| unit(property.unit()));
    for ((name, _), unit) in TOTALS.into_iter().zip(&totals) {
        if terms.names.declare(name, unit.clone()).is_err() {
            let entries = report.values("given").into_iter().flat_map(Namespace::entries);
            let mut names = entries.filter_map(|(entry, _)| entry.split('=').next()).map(str::trim);
            let token = names.find(|it| *it == name).unwrap_or_default();
            report.add(
                token,
                format!("`{name}` is the name of one of a sandbox's readings"),
                "give this another name",
            );
        }
    }
    for (index, (body, entry)) in bodies.iter().zip(&sources.bodies).enumerate() {
        if bodies[..index].iter().any(|earlier| earlier.name == body.name) {
            report.add(
                entry.token,
                format!("two bodies are called `{}`", body.name),
                "rename one of the two",
            );
            continue;
        }
        for (property, unit) in Property::MOVING.into_iter().zip(&moving) {
            let name = body.reading_name(property);
            if terms.names.declare(&name, unit.clone()).is_err() {
                let message = format!("this body's reading `{name}` cannot have that name");
                report.add(
                    entry.token,
                    message,
                    "rename the body, or the given that has that name",
                );
                break;
            }
        }
    }
    [totals, moving].concat()
}

/// Reads each `NAME = FORMULA in UNIT "LABEL"`, and gives it with its formula's text.
pub(super) fn results<'a>(
    terms: &mut Terms,
    report: &mut Report<'a>,
) -> Vec<(PlannedResult, &'a str)> {
    let entries: Vec<_> =
        report.values("result").into_iter().flat_map(Namespace::entries).collect();
    limit(report, &entries.iter().map(|it| it.0).collect::<Vec<_>>(), MOST_RESULTS, "results");
    let mut read = |(entry, label): (&'a str, &'a str)| {
        let (name, text) = assignment(entry, "write it like `count = collisions`", report)?;
        if terms.names.slot(name).is_some() {
            let hint = "give the result a name of its own, as in `count = collisions`";
            report.add(
                name,
                format!("`{name}` is already the name of a given, a reading or a result"),
                hint,
            );
            return None;
        }
        let (text, named) =
            text.rsplit_once(" in ").map_or((text, None), |it| (it.0.trim(), Some(it.1.trim())));
        let read = terms.names.value_called(name, text, named);
        let (formula, unit) = read.map_err(|error| report.add_error(error)).ok()?;
        terms.names.declare(name, unit.clone()).map_err(|error| report.add_error(error)).ok()?;
        Some((
            PlannedResult {
                name: name.to_owned(),
                label: terms.context.label(label),
                unit,
                formula,
            },
            text,
        ))
    };
    // A later result may use an earlier one, so the first mistake is the only one worth telling.
    entries.into_iter().take(MOST_RESULTS).map_while(&mut read).collect()
}
