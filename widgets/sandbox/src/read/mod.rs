//! Checking what an author wrote for a sandbox, at build time. None of it is in the wasm.

mod checked;
mod entries;
mod faults;
mod readings;
mod terms;
mod trial;

use std::sync::Arc;

use carom_physics::sandbox::MOST_BODIES;
use carom_quantities::Namespace;
use carom_widgets_core::authored::guess;
use carom_widgets_core::authoring::phrases::Flaw;
use carom_widgets_core::authoring::{
    Checked, Context, Directive, Problem, Report, SHARED_KEYS, in_source_order,
};

use self::entries::Entry;
use self::terms::Terms;
use crate::plan::Plan;

const OWN_KEYS: [&str; 10] =
    ["id", "given", "time", "result", "restitution", "friction", "box", "body", "wall", "gas"];
const REPEATABLE: [&str; 5] = ["given", "result", "body", "wall", "gas"];
const MOST_WALLS: usize = 200;
const MOST_GASES: usize = 4;

type Lines<'a> = [(&'a str, &'a str)];

/// Where the plan's bodies, walls, gases and results were written, in its own order.
#[derive(Default)]
struct Sources<'a> {
    bodies: Vec<Entry<'a>>,
    walls: Vec<&'a str>,
    gases: Vec<Entry<'a>>,
    results: Vec<&'a str>,
}

/// Checks a directive's `:key: value` lines.
pub fn check(lines: &Lines, context: &Context) -> Result<Arc<dyn Checked>, Vec<Problem>> {
    let directive = Directive { options: lines, mistakes: &[] };
    let mut report = Report::new(lines);
    let known = [&OWN_KEYS[..], &["view"], &SHARED_KEYS].concat();
    report.problems = directive.stray_keys(&known, &REPEATABLE, &SHARED_KEYS);
    let mut terms = Terms { names: Namespace::new(&context.constants), context };
    let Some((mut plan, sources)) = read(&mut terms, &mut report) else {
        return Err(in_source_order(report.problems));
    };
    let locks = checked::take_locks(&mut plan, &mut report);
    let (home, mut notes) = trial::try_out(&mut plan, &sources, &report).map_err(|it| vec![it])?;
    notes.extend(directive.notes(terms.names.notes()));
    match checked::CheckedSandbox::new(plan, home, lines, &locks, in_source_order(notes)) {
        Ok(checked) if report.is_clean() => Ok(Arc::new(checked)),
        checked => {
            Err(in_source_order([report.problems, checked.err().unwrap_or_default()].concat()))
        }
    }
}

fn noted<T>(report: &mut Report, read: Result<T, Flaw>) -> Option<T> {
    read.map_err(|flaw| report.add(flaw.token, flaw.message, flaw.hint)).ok()
}

/// Reports the first of `entries` that is past their limit.
fn limit(report: &mut Report, entries: &[&str], most: usize, things: &str) {
    if let Some(entry) = entries.get(most) {
        report.add(
            entry,
            format!("a sandbox has at most {most} {things}"),
            "use fewer, or make two sandboxes",
        );
    }
}

/// Each stage goes on only if those before found nothing wrong, so that one mistake gives one error.
fn read<'a>(terms: &mut Terms, report: &mut Report<'a>) -> Option<(Plan, Sources<'a>)> {
    for text in report.values("given") {
        terms.names.read_givens(text).into_iter().for_each(|error| report.add_error(error));
    }
    let mut givens = terms.names.slots().to_vec();
    let (bodies, walls) = (report.values("body"), report.values("wall"));
    let gases = report.values("gas").into_iter().flat_map(|text| text.split(';'));
    let gases: Vec<_> = gases.map(str::trim).filter(|text| !text.is_empty()).collect();
    limit(report, &bodies, MOST_BODIES, "bodies");
    limit(report, &walls, MOST_WALLS, "walls");
    limit(report, &gases, MOST_GASES, "gases");
    if report.is_clean() && !report.has("time") {
        report.add(
            "",
            "a sandbox needs `:time:`",
            "say how long it runs, as in `:time: t = 0..5 s`",
        );
    }
    if !report.is_clean() {
        return None;
    }

    let mut sources = Sources { walls, ..Sources::default() };
    let only = |key| report.values(key).first().copied();
    let [restitution, friction, enclosure, view, time] =
        ["restitution", "friction", "box", "view", "time"].map(only);
    let restitution = noted(report, terms.value(restitution.unwrap_or("1"), "", "restitution"));
    let friction = noted(report, terms.value(friction.unwrap_or("0"), "", "friction"));
    let enclosure = enclosure.and_then(|text| noted(report, entries::enclosure(text, terms)));
    let view = view.and_then(|text| noted(report, entries::ends(text, "view", terms)));
    let walls =
        sources.walls.iter().filter_map(|text| noted(report, entries::wall(text, terms))).collect();
    let bodies = bodies.into_iter().filter_map(|text| noted(report, entries::body(text, terms)));
    let (mut bodies, written): (Vec<_>, _) = bodies.unzip();
    sources.bodies = written;
    entries::colour(&mut bodies);
    let (gases, written) =
        gases.into_iter().filter_map(|text| noted(report, entries::gas(text, terms))).unzip();
    sources.gases = written;
    let time = noted(report, terms.time(time?));
    if !report.is_clean() {
        return None;
    }

    let units = readings::declare(&bodies, &sources, terms, report);
    if !report.is_clean() {
        return None;
    }
    let results;
    (results, sources.results) = readings::results(terms, report).into_iter().unzip();
    if !report.is_clean() {
        return None;
    }

    let mut time = time?;
    for given in givens.iter_mut().chain([&mut time]) {
        given.label = terms.context.label(&given.label);
    }
    let mut plan = Plan {
        givens,
        time,
        restitution: restitution?,
        friction: friction?,
        enclosure,
        bodies,
        walls,
        gases,
        view,
        units,
        results,
        guess_units: Vec::new(),
        home: None,
        is_locked: false,
    };
    let predicted =
        plan.results.iter().find(|it| report.values("predict").contains(&it.name.as_str()));
    plan.guess_units = predicted.map(|it| guess::spellings(&it.unit)).unwrap_or_default();
    Some((plan, sources))
}
