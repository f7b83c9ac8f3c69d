//! What an author is told of a table that cannot be run, or whose run disappoints.

use carom_physics::sandbox::{Fault, MOST_BODIES, MOST_IMPACTS, Part, Status};
use carom_widgets_core::authored::History;
use carom_widgets_core::authoring::trials::{NO_VALUE, setting};
use carom_widgets_core::authoring::{Problem, Report};

use super::Sources;
use crate::links;
use crate::piece::{Kind, Property};
use crate::plan::point;
use crate::run::Run;

/// A body is looked for at so many moments before it is said never to be in view.
const LOOKS: u16 = 200;

/// What a size may be.
#[derive(Clone, Copy, PartialEq)]
enum Rule {
    Positive,
    NotNegative,
    Count,
}

/// What is wrong with the table that a link sets up.
pub(super) fn of_link(run: &Run, fault: Fault) -> String {
    let name = |part| match part {
        Part::Body(index) => run
            .ids
            .get(index)
            .map_or("the gas".to_owned(), |&id| format!("`{}`", links::name(&run.plan, id))),
        Part::Wall(_) => "a wall".to_owned(),
        Part::Enclosure => "the box".to_owned(),
    };
    let outcome = match fault {
        Fault::Overlap(body, Part::Enclosure) => {
            format!("{} outside the box, or across its side", name(Part::Body(body)))
        }
        Fault::Overlap(body, other) => {
            format!("{} overlapping {}", name(Part::Body(body)), name(other))
        }
        Fault::Invalid(part @ Part::Body(_)) => {
            format!("{} with no mass or size, or with one that it cannot have", name(part))
        }
        Fault::Invalid(part) => format!("{} with no size", name(part)),
        Fault::TooManyBodies => format!("more than {MOST_BODIES} bodies"),
        Fault::Coefficients => "restitution outside 0 to 1, or friction below 0".to_owned(),
        Fault::GasNeedsEnclosure | Fault::GasDoesNotFit => "no room for the gas".to_owned(),
    };
    format!("this link leaves {outcome}")
}

pub(super) struct Trial<'t> {
    pub run: Run,
    pub sources: &'t Sources<'t>,
    pub report: &'t Report<'t>,
}

impl Trial<'_> {
    fn option(&self, key: &str) -> &str {
        self.report.values(key).first().copied().unwrap_or_default()
    }

    pub(super) fn flaw(&self) -> Option<Problem> {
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
                ("count", &gas.count, Rule::Count),
                ("mass", &gas.mass, Rule::Positive),
                ("radius", &gas.radius, Rule::Positive),
                ("speed", &gas.speed, Rule::NotNegative),
            ];
            values.into_iter().find_map(|(keyword, formula, rule)| {
                self.bad_size(
                    entry.find(keyword)?,
                    keyword,
                    formula.evaluate(&self.run.slots),
                    rule,
                )
            })
        })
    }

    fn bad_size(&self, token: &str, name: &str, value: f64, rule: Rule) -> Option<Problem> {
        let (fault, hint) = match value {
            _ if !value.is_finite() => ("has no finite value", NO_VALUE),
            ..0.0 if rule != Rule::Positive => ("cannot be negative", "check its sign"),
            ..=0.0 if rule == Rule::Positive => {
                ("must be more than 0", "give it a size; a small one is fine")
            }
            _ if rule == Rule::Count && (value - value.round()).abs() > 1e-9 => {
                ("must be a whole number", "round it, as in `round(N / 3)`")
            }
            _ => return None,
        };
        Some(self.report.problem(token, format!("the {name} {fault}"), hint))
    }

    fn bad_body(&self, index: usize) -> Option<Problem> {
        let (entry, piece) = (self.sources.bodies.get(index)?, &self.run.pieces[index]);
        let size = Property::Size.name(piece.kind);
        let sizes = [
            ("mass", piece[Property::Mass], Rule::Positive),
            (size, piece[Property::Size], Rule::Positive),
            ("width", piece.width, Rule::NotNegative),
        ];
        let bad = sizes
            .into_iter()
            .find_map(|(name, value, rule)| self.bad_size(entry.find(name)?, name, value, rule));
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

    pub(super) fn empty_view(&self) -> Option<Problem> {
        let run = &self.run;
        let is_seen = |index: usize| {
            let reach = run.ids.get(index).map_or(0.0, |&id| run.pieces[id].reach());
            (0..=LOOKS).any(|look| {
                let elapsed = run.duration() * f64::from(look) / f64::from(LOOKS);
                let place = run.state(index, elapsed).position;
                (run.framing.clamp(place) - place).length() <= reach
            })
        };
        let count = run.table.bodies.len();
        (run.plan.view.is_some() && count > 0 && !(0..count).any(is_seen)).then(|| {
            let hint = "move its corners, or take :view: out to fit the picture to the bodies";
            self.report.problem(self.option("view"), "no body is seen in this view", hint)
        })
    }

    pub(super) fn cut_short(&self) -> Option<Problem> {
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

    pub(super) fn missing_result(&self) -> Option<Problem> {
        let readings = self.run.readings(self.run.span()[1]);
        let results = &readings[readings.len() - self.sources.results.len()..];
        let index = results.iter().position(|value| !value.is_finite())?;
        let message = format!("`{}` has no finite value", self.run.plan.results[index].name);
        Some(self.report.problem(self.sources.results[index], message, NO_VALUE))
    }
}
