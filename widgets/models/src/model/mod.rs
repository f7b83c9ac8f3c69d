//! The `model` widget: an author's equations, with a drawing and graphs of their solution.

mod budget;
mod framing;
mod gauge;
mod graph;
mod paint;
#[cfg(not(target_arch = "wasm32"))]
mod read;
mod run;
mod shape;
mod swings;
mod trail;

use std::sync::Arc;

use carom_quantities::{Formula, Pack, Reader, Writer};
use carom_widgets_core::authored::guess::Spellings;
use carom_widgets_core::authored::{Contents, Output, Purpose, Simulation};
use serde::{Deserialize, Serialize};

use self::framing::{Framing, Proportions};
use self::graph::Graph;
#[cfg(not(target_arch = "wasm32"))]
pub use self::read::{ShapeGuide, check_model, shape_guides};
use self::run::Run;
use self::shape::Shape;
use crate::system::{Role, System};

/// All that the author wrote, checked. A page carries this to the browser.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Plan {
    system: System,
    /// In the order of drawing.
    shapes: Vec<Shape>,
    /// Two opposite corners, if the author chose them.
    view: Option<[[Formula; 2]; 2]>,
    proportions: Proportions,
    /// The framing of the author's own set-up.
    home: Option<Framing>,
    graphs: Vec<Graph>,
    guess_units: Spellings,
    /// Whether its results are meant to be taken at a `stop`.
    expects_stop: bool,
}

impl Pack for Plan {
    fn write(&self, writer: &mut Writer) {
        writer.put(self);
    }

    fn read(reader: &mut Reader) -> Option<Self> {
        reader.take()
    }
}

#[derive(Clone)]
pub(crate) struct Model {
    plan: Arc<Plan>,
    contents: Contents,
}

impl Plan {
    /// What a lesson can name and the reader cannot set, with the slot of each.
    fn outputs(&self) -> impl Iterator<Item = (usize, Output)> {
        let givens = self.system.givens.iter().enumerate().filter(|it| !it.1.varies());
        let constants =
            givens.map(|(slot, it)| (slot, &it.name, &it.label, &it.unit, Purpose::Constant));
        let variables = self.system.variables.iter().map(|it| {
            let purpose =
                if it.role == Role::Result { Purpose::Result } else { Purpose::Momentary };
            (it.slot, &it.name, &it.label, &it.unit, purpose)
        });
        constants.chain(variables).map(|(slot, name, label, unit, purpose)| {
            (slot, Output { name: name.clone(), label: label.clone(), unit: unit.clone(), purpose })
        })
    }
}

impl Model {
    pub(crate) fn new(plan: Plan) -> Self {
        let contents = Contents {
            givens: plan.system.givens.clone(),
            time: plan.system.time.clone(),
            outputs: plan.outputs().map(|(_, output)| output).collect(),
            parts: vec!["scene", "graphs", "trails"],
            guess_units: plan.guess_units.clone(),
            has_trails: plan.shapes.iter().any(|shape| shape.has_trail),
        };
        Self { plan: Arc::new(plan), contents }
    }
}

impl Simulation for Model {
    type History = Run;

    fn contents(&self) -> &Contents {
        &self.contents
    }

    fn run(&self, values: &[f64], held: Option<&Run>) -> Run {
        Run::new(self.plan.clone(), values, held)
    }
}
