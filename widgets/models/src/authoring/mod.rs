//! Checking what an author wrote for a plot, in its directive and in links to it.

mod design;
mod failure;
mod fitting;
mod points;
mod series;

use std::sync::Arc;

use carom_quantities::Pack;
use carom_widgets_core::authoring::{Checked, Context, Directive, Place, Problem, in_source_order};
use carom_widgets_core::markup::Node;
use carom_widgets_core::number;
use carom_widgets_core::widget::{Surroundings, Widget};

use self::failure::Failure;
use crate::plot::{CHI2, Plot, State};

#[rustfmt::skip]
const KEYS: [&str; 16] = [
    "id", "x", "y", "given", "unit", "y-range", "y-label", "x-scale", "y-scale", "fill", "hide",
    "data", "decimal", "points", "fit", "residuals",
];

/// An option, another that it needs, and an example of that one.
const NEEDS: [(&str, &str, &str); 8] = [
    ("data", "points", "T, error dT"),
    ("points", "data", "pendulum.csv"),
    ("decimal", "points", "T, error dT"),
    ("fit", "points", "T, error dT"),
    ("residuals", "points", "T, error dT"),
    ("fit", "y", "2 * pi * sqrt(L / g)"),
    ("residuals", "y", "2 * pi * sqrt(L / g)"),
    ("fill", "y", "3 * t^2"),
];

/// Checks a directive's `:key: value` lines, if `name` is of this family.
pub fn check(
    name: &str,
    lines: &[(&str, &str)],
    context: &Context,
) -> Option<Result<Arc<dyn Checked>, Vec<Problem>>> {
    (name == "plot")
        .then(|| CheckedPlot::new(lines, context).map(|it| Arc::new(it) as Arc<dyn Checked>))
}

struct CheckedPlot {
    state: State,
    notes: Vec<Problem>,
}

impl CheckedPlot {
    fn new(options: &[(&str, &str)], context: &Context) -> Result<Self, Vec<Problem>> {
        let directive = Directive { options, mistakes: &[] };
        let mut problems = directive.stray_keys(&KEYS, &["points"], &["residuals"]);
        problems.extend(missing_options(&directive));
        if !problems.is_empty() {
            return Err(in_source_order(problems));
        }
        match design::read(&directive, context) {
            Ok((design, notes)) => Ok(Self { state: State::new(design), notes }),
            Err(Failure::InDirective(problems)) => Err(in_source_order(problems)),
            Err(Failure::InData(fault)) => {
                context.files.inspect(|files| files.blame(fault.span, &fault.message, &fault.hint));
                Err(Vec::new())
            }
            Err(Failure::Reported) => Err(Vec::new()),
        }
    }
}

fn missing_options(directive: &Directive) -> Vec<Problem> {
    let has = |key| directive.line(key).is_some();
    let of_plot = [("x", "t = 0..10 s", true), ("y", "3 * t^2", !has("data") && !has("points"))];
    let of_plot = of_plot
        .into_iter()
        .filter(|it| it.2)
        .map(|(key, example, _)| (Place::Name, "a plot".to_owned(), key, example));
    let of_options = NEEDS.into_iter().filter_map(|(owner, key, example)| {
        Some((Place::Key(directive.line(owner)?), format!("`:{owner}:`"), key, example))
    });
    let mut told = Vec::new();
    let mut problems = Vec::new();
    for (place, owner, key, example) in of_plot.chain(of_options) {
        if !has(key) && !told.contains(&key) {
            told.push(key);
            let hint = format!("add a line such as `:{key}: {example}`");
            problems.push(Problem::new(place, format!("{owner} needs `:{key}:`"), hint));
        }
    }
    problems
}

/// The meaning of an option that takes one of a few words, if it is there.
fn choice<T: Copy, const N: usize>(
    directive: &Directive,
    key: &str,
    choices: [(&str, T); N],
) -> Result<Option<T>, Problem> {
    let Some((line, word)) = directive.line(key).zip(directive.value(key)) else { return Ok(None) };
    let known: Vec<_> = choices.iter().map(|it| it.0).filter(|it| !it.is_empty()).collect();
    let chosen = choices.iter().find(|it| it.0.eq_ignore_ascii_case(word)).map(|it| Some(it.1));
    chosen.ok_or_else(|| Problem::unknown(Place::Value(line), "value", word, &known))
}

impl Checked for CheckedPlot {
    fn widget(&self, surroundings: Surroundings) -> Box<dyn Widget> {
        Box::new(Plot::new(self.state.design.clone(), surroundings))
    }

    fn annotate(&self, body: Node) -> Node {
        body.set("data-graph", &self.state.design.pack())
    }

    fn has_parameter(&self, name: &str) -> bool {
        self.state.sliders().any(|(_, given)| given.name == name)
    }

    fn quantity_names(&self) -> Vec<&str> {
        let design = &self.state.design;
        let errors = design.fitted.iter().map(|fitted| fitted.error_name.as_str());
        design::names(design).chain(errors).chain(design.chi2_unit.as_ref().map(|_| CHI2)).collect()
    }

    fn notes(&self) -> &[Problem] {
        &self.notes
    }

    fn check_settings(&self, settings: &[(&str, &str)]) -> Vec<Problem> {
        let check = |(line, &(key, text)): (usize, &(&str, &str))| {
            let Some((index, given)) = self.state.sliders().find(|it| it.1.name == key) else {
                let known: Vec<_> = self.state.sliders().map(|it| it.1.name.as_str()).collect();
                return Some(Problem::unknown(Place::Key(line), "parameter", key, &known));
            };
            let range = self.state.slider(index).range();
            match number::read_in(text, given.unit.label()) {
                Ok(value) if !number::is_ambiguous(text) => {
                    (!range.holds(value)).then(|| Problem::outside(line, key, range))
                }
                _ => {
                    let hint =
                        format!("write a plain number, such as {}", number::exact(given.start()));
                    Some(Problem::new(
                        Place::Value(line),
                        format!("`{key}` must be a number"),
                        hint,
                    ))
                }
            }
        };
        settings.iter().enumerate().filter_map(check).collect()
    }
}
