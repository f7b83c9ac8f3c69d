//! A plan and the reader's edits, as the core's player runs them.

use std::sync::Arc;

use carom_quantities::Unit;
use carom_widgets_core::authored::{Contents, Output, Purpose, Simulation};
use carom_widgets_core::spec::{CHARTS, Spec};

use crate::edits::Edits;
use crate::piece::Property;
use crate::plan::{Plan, TOTALS};
use crate::run::{Run, SLICE};

/// The panel in which bodies are added, removed and changed.
pub(crate) const BODIES: &str = "bodies";
/// The centre of mass, which is shown and hidden as a panel is.
pub(crate) const CENTRE: &str = "centre";

#[derive(Clone)]
pub(crate) struct Script {
    pub plan: Arc<Plan>,
    pub contents: Contents,
    pub edits: Edits,
    /// Whether a run is left for later frames to finish. The build has none.
    pub is_sliced: bool,
    /// The author's own set-up, if the build has worked it out already.
    pub home: Option<Run>,
}

/// In the order of a run's readings.
fn outputs(plan: &Plan) -> Vec<Output> {
    let mut outputs = Vec::new();
    let mut add = |name: &str, label: &str, unit: &Unit, purpose| {
        let (name, label) = (name.to_owned(), label.to_owned());
        outputs.push(Output { name, label, unit: unit.clone(), purpose });
    };
    for given in plan.givens.iter().filter(|given| !given.varies()) {
        add(&given.name, &given.label, &given.unit, Purpose::Constant);
    }
    for ((name, _), unit) in TOTALS.iter().zip(&plan.units) {
        add(name, "", unit, Purpose::Momentary);
    }
    for body in &plan.bodies {
        for (property, unit) in Property::MOVING.iter().zip(&plan.units[TOTALS.len()..]) {
            add(&body.reading_name(*property), "", unit, Purpose::Momentary);
        }
    }
    for result in &plan.results {
        add(&result.name, &result.label, &result.unit, Purpose::Result);
    }
    outputs
}

impl Script {
    pub(crate) fn new(plan: Plan) -> Self {
        let contents = Contents {
            givens: plan.givens.clone(),
            time: Some(plan.time.clone()),
            outputs: outputs(&plan),
            parts: vec!["trails", "arrows", "names", "impacts", "histogram"],
            has_trails: true,
            guess_units: plan.guess_units.clone(),
        };
        let is_sliced = cfg!(target_arch = "wasm32");
        Self { plan: Arc::new(plan), contents, edits: Edits::default(), is_sliced, home: None }
    }
}

impl Simulation for Script {
    type History = Run;

    fn contents(&self) -> &Contents {
        &self.contents
    }

    fn spec(&self) -> Spec {
        let mut spec = self.contents.spec();
        spec.panels.extend([BODIES, CHARTS, CENTRE]);
        spec
    }

    fn run(&self, values: &[f64], held: Option<&Run>) -> Run {
        let slots = self.plan.slots(values);
        if !self.is_sliced
            && let Some(home) = &self.home
            && (&home.slots, &self.edits) == (&slots, &Edits::default())
        {
            return home.clone();
        }
        let mut run = Run::new(self.plan.clone(), slots, &self.edits);
        while !self.is_sliced && !run.is_complete() {
            run.work(SLICE);
        }
        run.framing = held.map_or(run.framing, |held| held.framing);
        run
    }
}
