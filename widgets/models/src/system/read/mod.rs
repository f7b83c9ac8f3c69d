//! Reading and checking a model's equations, at build time.

mod compile;
mod definition;
mod event;
mod order;
mod states;
mod trial;
mod units;

use carom_quantities::{Constants, Formula, Given, Namespace, Unit};
use carom_widgets_core::authoring::{Directive, Problem, Report, in_source_order};

use self::definition::{Definition, Kind};
use self::event::Event;
use super::{Role, System, Variable};

/// The options that are read here.
pub(crate) const KEYS: [&str; 8] =
    ["given", "time", "start", "rate", "let", "when", "result", "tolerance"];

const MOST_STATES: usize = 64;
const MOST_LETS: usize = 256;
const MOST_RESULTS: usize = 64;
const MOST_EVENTS: usize = 64;

const DEFAULT_TOLERANCE: f64 = 1e-10;
const TOLERANCES: std::ops::RangeInclusive<f64> = 1e-14..=1e-2;

pub(crate) struct Read {
    pub system: System,
    /// Every slot's name, for further formulas. A rate such as `y''` has a slot too.
    pub scope: Namespace,
    /// Advice that does not fail a build.
    pub notes: Vec<Problem>,
}

/// A definition whose formula has been checked.
struct Checked<'a> {
    definition: Definition<'a>,
    formula: Formula,
    unit: Unit,
    slot: usize,
}

/// All that the author wrote, checked.
struct Model<'a> {
    givens: Vec<Given>,
    time: Option<Given>,
    /// In the order of their slots, so each comes after those that it uses.
    values: Vec<Checked<'a>>,
    events: Vec<Event<'a>>,
    tolerance: f64,
}

/// Reads the [`KEYS`] among a directive's `lines`, and tries the model out.
pub(crate) fn read(lines: &[(&str, &str)], constants: &Constants) -> Result<Read, Vec<Problem>> {
    let mut report = Report::new(lines);
    let mut scope = Namespace::new(constants);
    let Some(model) = check(&mut scope, &mut report) else {
        return Err(in_source_order(report.problems));
    };
    let system = System {
        givens: model.givens.clone(),
        time: model.time.clone(),
        variables: model.variables(),
        tolerance: model.tolerance,
        code: compile::compile(&model),
    };
    let mut notes = trial::try_out(&system, &model, &report).map_err(|problem| vec![problem])?;
    notes.extend(Directive { options: lines, mistakes: &[] }.notes(scope.notes()));
    Ok(Read { system, scope, notes: in_source_order(notes) })
}

/// Each stage goes on only if those before found nothing wrong, so that one mistake gives one error.
fn check<'a>(scope: &mut Namespace, report: &mut Report<'a>) -> Option<Model<'a>> {
    for text in report.values("given") {
        scope.read_givens(text).into_iter().for_each(|error| report.add_error(error));
    }
    let givens = scope.slots().to_vec();
    let time = read_time(scope, report);
    let tolerance = read_tolerance(report);
    let definitions = definition::read_all(scope, report);
    report.is_clean().then_some(())?;

    states::check_chains(&definitions, report);
    let ordered = order::by_need(definitions, scope, report);
    report.is_clean().then_some(())?;

    let values = units::check_all(ordered, time.as_ref(), scope, report);
    report.is_clean().then_some(())?;

    let events = event::read_all(&values, scope, report);
    report.is_clean().then_some(Model { givens, time, values, events, tolerance })
}

fn read_time(scope: &mut Namespace, report: &mut Report) -> Option<Given> {
    let Some(text) = report.only_value("time") else {
        let needy = ["start", "rate", "when"].into_iter().find(|key| report.has(key))?;
        let message = format!("a model with `:{needy}:` needs `:time:`");
        report.add_at_key(needy, message, "say how long it runs, as in `:time: t = 0..10 s`");
        return None;
    };
    let time = scope.read_time(text).map_err(|error| report.add_error(error)).ok()?;
    // With a period `T`, `0..3 T` does not mean teslas.
    let second = Unit::read("s", None).unwrap_or_default();
    let name = time.unit.label().trim_start_matches("1/").trim_start_matches('/');
    let is_duration = |slot: usize| scope.slots()[slot].unit.has_dimension_of(&second);
    if !time.unit.has_dimension_of(&second) && scope.slot(name).is_some_and(is_duration) {
        let hint = format!(
            "write the longest time, and end sooner with `:when: {} > 3 * {name} then stop`",
            time.name
        );
        report.add(text, format!("a range cannot use the given `{name}`"), hint);
    }
    Some(time)
}

fn read_tolerance(report: &mut Report) -> f64 {
    let Some(text) = report.only_value("tolerance") else { return DEFAULT_TOLERANCE };
    let read = Namespace::new(&Constants::default()).value_like(text, &Unit::default(), "");
    let tolerance = read.map_or(f64::NAN, |formula| formula.evaluate(&[]));
    if !TOLERANCES.contains(&tolerance) {
        let hint =
            format!("it is the relative error of one step, and {DEFAULT_TOLERANCE:e} unless given");
        let (least, most) = TOLERANCES.into_inner();
        report.add(
            text,
            format!("the tolerance must be a number from {least:e} to {most:e}"),
            hint,
        );
    }
    tolerance
}

impl Model<'_> {
    fn of_kind(&self, kind: Kind) -> Vec<&Checked<'_>> {
        let mut values: Vec<_> =
            self.values.iter().filter(|it| it.definition.kind == kind).collect();
        values.sort_by_key(|it| it.definition.position);
        values
    }

    /// The rate of `state`: another state, or what an equation gives. With none, it keeps its value.
    fn rate_of(&self, state: &Checked) -> Option<&Checked<'_>> {
        let name = state.definition.rate_name();
        self.values.iter().find(|it| it.definition.name == name)
    }

    fn variables(&self) -> Vec<Variable> {
        let roles =
            [(Kind::Start, Role::State), (Kind::Let, Role::Let), (Kind::Result, Role::Result)];
        let of_role = |(kind, role)| {
            self.of_kind(kind).into_iter().map(move |Checked { definition, unit, slot, .. }| {
                Variable {
                    name: definition.name.clone(),
                    label: definition.label.to_owned(),
                    unit: unit.clone(),
                    role,
                    slot: *slot,
                }
            })
        };
        roles.into_iter().flat_map(of_role).collect()
    }
}
