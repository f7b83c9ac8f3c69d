//! Setting the table up at its defaults and at the ends of its ranges, and explaining what is wrong.

use std::sync::Arc;

use carom_physics::sandbox::{Fault, MOST_BODIES, MOST_IMPACTS, Part, Status};
use carom_quantities::{Given, to_figures};
use carom_widgets_core::authored::History;
use carom_widgets_core::authoring::{Problem, Report};
use carom_widgets_core::number;

use super::Sources;
use crate::edits::Edits;
use crate::piece::{Kind, Property};
use crate::plan::{Plan, point};
use crate::run::{Run, SLICE};

const MOST_NOTES: usize = 3;
const NO_VALUE: &str = "look for a division by zero, or the root or logarithm of a negative number";

/// Gives the plan its framing. Gives the author's own run and the notes, or the error at the defaults.
pub(super) fn try_out(
    plan: &mut Plan,
    sources: &Sources,
    report: &Report,
) -> Result<(Run, Vec<Problem>), Problem> {
    let shared = Arc::new(plan.clone());
    let trial = |values: &[f64]| Trial {
        run: Run::new(shared.clone(), shared.slots(values), &Edits::default()),
        sources,
        report,
    };
    let defaults: Vec<_> = plan.givens.iter().map(Given::start).collect();
    let mut first = trial(&defaults);
    if let Some(problem) = first.flaw() {
        return Err(problem);
    }
    while !first.run.is_complete() {
        first.run.work(SLICE);
    }
    let cut_short = first.cut_short();
    if let Some(problem) = first.missing_result().filter(|_| cut_short.is_none()) {
        return Err(problem);
    }

    let ranges = plan.givens.iter().enumerate().filter(|(_, given)| given.varies());
    let ends = ranges.flat_map(|(index, given)| [(index, given.span.min), (index, given.span.max)]);
    let failures = ends.filter_map(|(index, end)| {
        let mut values = defaults.clone();
        values[index] = end;
        let problem = trial(&values).flaw()?;
        let given = &plan.givens[index];
        let message = format!("with {}, {}", setting(given, end), problem.message);
        let hint = format!("narrow the range of `{}`, or {}", given.name, problem.hint);
        Some(Problem { message, hint, ..problem })
    });
    let notes = cut_short.into_iter().chain(failures.take(MOST_NOTES)).collect();
    plan.home = Some(first.run.framing);
    Ok((first.run, notes))
}

/// `t = 2.5 s`, for a `value` in the given's own unit.
fn setting(given: &Given, value: f64) -> String {
    let value = number::with_unit(&number::exact(to_figures(value, 4)), given.unit.label());
    format!("{} = {value}", given.name)
}

struct Trial<'t> {
    run: Run,
    sources: &'t Sources<'t>,
    report: &'t Report<'t>,
}

impl Trial<'_> {
    fn option(&self, key: &str) -> &str {
        self.report.values(key).first().copied().unwrap_or_default()
    }

    fn flaw(&self) -> Option<Problem> {
        self.bad_gas()
            .or_else(|| self.bad_view())
            .or_else(|| self.bad_wall())
            .or_else(|| Some(self.explain(*self.run.motion.as_ref().err()?)))
    }

    fn bad_view(&self) -> Option<Problem> {
        let [from, to] =
            self.run.plan.view.as_ref()?.each_ref().map(|it| point(it, &self.run.slots));
        let size = to - from;
        let hint = "write two opposite corners, as in `(0, 0), (4 m, 2 m)`";
        (!(size.x * size.y).is_normal()).then(|| {
            self.report.problem(self.option("view"), "this view has no width, or no height", hint)
        })
    }

    fn bad_wall(&self) -> Option<Problem> {
        let wall = self.run.table.walls.iter().position(|wall| wall.from == wall.to)?;
        Some(self.explain(Fault::Invalid(Part::Wall(wall))))
    }

    fn bad_gas(&self) -> Option<Problem> {
        self.run.plan.gases.iter().zip(&self.sources.gases).find_map(|(gas, entry)| {
            let values = [
                ("count", &gas.count),
                ("mass", &gas.mass),
                ("radius", &gas.radius),
                ("speed", &gas.speed),
            ];
            values.into_iter().find_map(|(keyword, formula)| {
                let may_be_zero = matches!(keyword, "count" | "speed");
                self.bad_size(
                    entry.find(keyword)?,
                    keyword,
                    formula.evaluate(&self.run.slots),
                    may_be_zero,
                )
            })
        })
    }

    fn bad_size(&self, token: &str, name: &str, value: f64, may_be_zero: bool) -> Option<Problem> {
        let (rule, hint) = match value {
            _ if !value.is_finite() => ("has no finite value", NO_VALUE),
            ..0.0 if may_be_zero => ("cannot be negative", "check its sign"),
            ..=0.0 if !may_be_zero => {
                ("must be more than 0", "give it a size; a small one is fine")
            }
            _ => return None,
        };
        Some(self.report.problem(token, format!("the {name} {rule}"), hint))
    }

    fn bad_body(&self, index: usize) -> Option<Problem> {
        let (entry, piece) = (self.sources.bodies.get(index)?, &self.run.pieces[index]);
        let size = Property::Size.name(piece.kind);
        let sizes = [
            ("mass", piece[Property::Mass]),
            (size, piece[Property::Size]),
            ("width", piece.width),
        ];
        let bad = sizes.into_iter().find_map(|(name, value)| {
            self.bad_size(entry.find(name)?, name, value, name == "width")
        });
        bad.or_else(|| {
            Some(match entry.find("width") {
                Some(width) if piece.kind == Kind::Rod && piece.width > piece[Property::Size] => {
                    self.report.problem(
                        width,
                        "this rod is wider than it is long",
                        "swap the two, and turn it by 90°",
                    )
                }
                _ => {
                    let message = format!(
                        "`{}` has a value that is not finite, or is too large to work with",
                        entry.token
                    );
                    self.report.problem(entry.token, message, NO_VALUE)
                }
            })
        })
    }

    fn overlap(&self, index: usize, other: Part) -> Option<Problem> {
        let entry = self.sources.bodies.get(index)?;
        let (fault, hint) = match other {
            Part::Body(other) => (
                format!("overlapping `{}`", self.sources.bodies.get(other)?.token),
                "move one of the two, or make it smaller; they may touch",
            ),
            Part::Wall(wall) => (
                format!("across the wall `{}`", self.sources.walls[wall]),
                "move it clear of the wall; they may touch",
            ),
            Part::Enclosure => (
                "outside the box, or across its side".to_owned(),
                "move it inside, or make :box: larger; the box is centred on (0, 0)",
            ),
        };
        Some(self.report.problem(
            entry.find("at")?,
            format!("`{}` starts {fault}", entry.token),
            hint,
        ))
    }

    fn explain(&self, fault: Fault) -> Problem {
        let Self { run, sources, report } = self;
        // The gases before the one at fault were scattered.
        let gas = sources.gases.get(run.gases.len()).or(sources.gases.last());
        let (gas, count) =
            gas.map_or(("", ""), |it| (it.token, it.find("count").unwrap_or(it.token)));
        let found = match fault {
            Fault::Overlap(body, other) => self.overlap(body, other),
            Fault::Invalid(Part::Body(body)) => self.bad_body(body),
            _ => None,
        };
        found.unwrap_or_else(|| match fault {
            Fault::TooManyBodies => report.problem(
                count,
                format!("this takes the sandbox past its limit of {MOST_BODIES} bodies"),
                "use fewer discs",
            ),
            Fault::GasNeedsEnclosure => {
                report.problem(gas, "a gas needs a box", "add one, as in `:box: 1 m, 1 m`")
            }
            Fault::GasDoesNotFit => report.problem(
                count,
                "this gas does not fit in the box",
                "use fewer or smaller discs, or a larger :box:",
            ),
            Fault::Coefficients if !(0.0..=1.0).contains(&run.table.restitution) => report.problem(
                self.option("restitution"),
                "restitution must be from 0 to 1",
                "1 is elastic, and 0 leaves no rebound",
            ),
            Fault::Coefficients => report.problem(
                self.option("friction"),
                "friction must be 0 or more",
                "0 is smooth, and 1 is very rough",
            ),
            Fault::Invalid(Part::Wall(wall)) => report.problem(
                sources.walls[wall],
                "this wall has no length, or no finite place",
                "give it two different ends",
            ),
            Fault::Invalid(Part::Enclosure) => report.problem(
                self.option("box"),
                "the box's sides must be more than 0",
                "write it like `4 m, 2 m`",
            ),
            _ => report.problem(
                gas,
                "these values are too large or too small to work with",
                "bring them nearer to 1 in SI units",
            ),
        })
    }

    fn cut_short(&self) -> Option<Problem> {
        let limit = match self.run.engine()?.status() {
            Status::Running | Status::Finished => return None,
            Status::TooManyImpacts => format!("{MOST_IMPACTS} impacts"),
            _ => "work".to_owned(),
        };
        let time = &self.run.plan.time;
        let end = setting(time, time.unit.from_si(self.run.span()[1]));
        let message = format!(
            "by {end} the run has reached its limit of {limit}, so it stops there and has no results"
        );
        Some(self.report.problem(
            self.option("time"),
            message,
            "shorten :time:, or use fewer or slower bodies",
        ))
    }

    fn missing_result(&self) -> Option<Problem> {
        let readings = self.run.readings(self.run.span()[1]);
        let results = &readings[readings.len() - self.sources.results.len()..];
        let index = results.iter().position(|value| !value.is_finite())?;
        let message = format!("`{}` has no finite value", self.run.plan.results[index].name);
        Some(self.report.problem(self.sources.results[index], message, NO_VALUE))
    }
}
