//! Checking what an author wrote for a plot, in its directive and in links to it.

use std::sync::Arc;

use carom_quantities::{Graph, GraphSource, Pack};
use carom_widgets_core::authoring::{Checked, Context, Directive, Place, Problem, in_source_order};
use carom_widgets_core::markup::Node;
use carom_widgets_core::number;
use carom_widgets_core::widget::{Surroundings, Widget};

use crate::plot::{Plot, State};

const KEYS: [&str; 7] = ["id", "x", "y", "given", "unit", "y-range", "y-label"];

/// Checks a directive's `:key: value` lines, if `name` is of this family.
pub fn check(
    name: &str,
    lines: &[(&str, &str)],
    context: &Context,
) -> Option<Result<Arc<dyn Checked>, Vec<Problem>>> {
    (name == "plot")
        .then(|| CheckedPlot::new(lines, context).map(|it| Arc::new(it) as Arc<dyn Checked>))
}

struct CheckedPlot(State);

impl CheckedPlot {
    fn new(options: &[(&str, &str)], context: &Context) -> Result<Self, Vec<Problem>> {
        let directive = Directive { options, mistakes: &[] };
        let mut problems = directive.stray_keys(&KEYS, &[]);
        for (key, example) in [("x", "t = 0..10 s"), ("y", "3 * t^2")] {
            if directive.line(key).is_none() {
                problems.push(Problem::new(
                    Place::Name,
                    format!("a plot needs `:{key}:`"),
                    format!("add a line such as `:{key}: {example}`"),
                ));
            }
        }
        if !problems.is_empty() {
            return Err(in_source_order(problems));
        }
        let text = |key| directive.value(key).unwrap_or_default();
        let source = GraphSource {
            x: text("x"),
            y: text("y"),
            given: directive.value("given"),
            unit: directive.value("unit"),
            range: directive.value("y-range"),
        };
        let mut graph = Graph::with_constants(source, &context.constants)
            .map_err(|errors| in_source_order(directive.problems(errors)))?;
        let labels = graph.givens.iter_mut().map(|given| &mut given.label);
        for label in labels.chain(graph.lines.iter_mut().map(|line| &mut line.label)) {
            *label = context.label(label);
        }
        Ok(Self(State::new(graph, context.label(text("y-label")))))
    }
}

impl Checked for CheckedPlot {
    fn widget(&self, surroundings: Surroundings) -> Box<dyn Widget> {
        Box::new(Plot::new(self.0.graph.clone(), self.0.y_label.clone(), surroundings))
    }

    fn annotate(&self, body: Node) -> Node {
        body.set("data-graph", &self.0.graph.pack()).set("data-y-label", &self.0.y_label)
    }

    fn quantity_names(&self) -> Vec<&str> {
        let givens = self.0.graph.givens.iter().map(|given| given.name.as_str());
        givens.chain(self.0.graph.lines.iter().map(|line| line.name.as_str())).collect()
    }

    fn check_settings(&self, settings: &[(&str, &str)]) -> Vec<Problem> {
        let check = |(line, &(key, text)): (usize, &(&str, &str))| {
            let Some((index, given)) = self.0.sliders().find(|it| it.1.name == key) else {
                let known: Vec<_> = self.0.sliders().map(|it| it.1.name.as_str()).collect();
                return Some(Problem::unknown(Place::Key(line), "parameter", key, &known));
            };
            let range = self.0.slider(index).range();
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
