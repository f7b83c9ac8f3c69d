//! One set-up of a model, solved, framed and ready to be shown at any moment.

mod handles;
mod pull;

use std::sync::Arc;

use carom_physics::Vector;
use carom_widgets_core::authored::History;
use carom_widgets_core::label;
use carom_widgets_core::markup::Node;
use carom_widgets_core::moment::Moment;
use carom_widgets_core::scene::{Camera, Scene};

use super::Plan;
use super::framing::{self, Framing};
use super::graph::Traces;
use super::paint::{self, Painter};
use super::shape::{Figure, MOST_SHAPES, Shape};
use super::trail::Trail;
use crate::system::Solution;

/// How many moments graphs and trails are drawn through: few, unless the run swings to and fro often.
const FEW_SAMPLES: usize = 320;
const MOST_SAMPLES: usize = 3000;
const SAMPLES_IN_A_SWING: usize = 16;
/// The view is fitted to at most so many moments, and about so many points in all.
const FITTED_MOMENTS: usize = 80;
const FITTED_POINTS: usize = 3000;
/// The points along a curve as it is drawn, and as it is fitted.
const CURVE_POINTS: usize = 400;
const ROUGH_POINTS: usize = 47;
/// The values that a diagram's graph tries of its given.
const SWEPT_POINTS: u8 = 200;
/// The most shapes that a description names.
const MOST_NAMED: usize = 12;

pub(crate) struct Run {
    plan: Arc<Plan>,
    values: Vec<f64>,
    solution: Solution,
    /// Those of the outputs.
    slots: Vec<usize>,
    /// Of the sampled moments.
    times: Vec<f64>,
    pub(super) framing: Framing,
    /// During a drag, the framing when it began. The pointer is measured against this.
    grabbed: Option<Framing>,
    trails: Vec<Trail>,
    pub(super) traces: Vec<Traces>,
    has_too_many_shapes: bool,
}

/// Adds what `shapes` come to with these `slots`, and says whether that is within the limit.
fn add_figures<'a>(
    shapes: &'a [Shape],
    slots: &mut Vec<f64>,
    points: usize,
    figures: &mut Vec<Figure<'a>>,
) -> bool {
    let mut room = MOST_SHAPES;
    shapes.iter().all(|shape| shape.figures(slots, &mut room, points, figures))
}

impl Run {
    pub(super) fn new(plan: Arc<Plan>, values: &[f64], held: Option<&Self>) -> Self {
        let solution = plan.system.solve(values);
        let mut samples = samples(&solution);
        let time = plan.system.time.as_ref().map(|_| plan.system.givens.len());
        let times = samples.iter().filter_map(|slots| Some(slots[time?])).collect();
        let traces = plan.graphs.iter().map(|graph| match graph.swept {
            Some(given) => graph.traces(&sweep(&plan, values, given)),
            None => graph.traces(&samples),
        });
        let mut run = Self {
            traces: traces.collect(),
            slots: plan.outputs().map(|(slot, _)| slot).collect(),
            plan,
            values: values.to_vec(),
            solution,
            times,
            framing: Framing::default(),
            grabbed: held.map(|held| held.grabbed.as_ref().unwrap_or(&held.framing).clone()),
            trails: Vec::new(),
            has_too_many_shapes: false,
        };
        match run.grabbed.clone().filter(|framing| run.has_handles_within(framing)) {
            Some(framing) => run.framing = framing,
            None => run.frame(&mut samples),
        }
        run.trails = Trail::all(&run.plan.shapes, &mut samples, &run.framing);
        run
    }

    /// Fits the view to the whole run.
    fn frame(&mut self, samples: &mut [Vec<f64>]) {
        let Plan { shapes, view, proportions, home, system, .. } = &*self.plan;
        let Some((last, earlier)) = samples.split_last_mut() else { return };
        let mut figures = Vec::new();
        let mut fits = add_figures(shapes, last, ROUGH_POINTS, &mut figures);
        let points: usize = figures.iter().map(|figure| figure.points.len()).sum();
        let moments = (FITTED_POINTS / points.max(1)).clamp(3, FITTED_MOMENTS);
        let stride = earlier.len().div_ceil(moments).max(1);
        for slots in earlier.iter_mut().step_by(stride) {
            fits &= add_figures(shapes, slots, ROUGH_POINTS, &mut figures);
        }
        let mut pins = Vec::new();
        figures.iter().for_each(|figure| framing::pin(figure, &mut pins));
        let corner = |[x, y]: &[carom_quantities::Formula; 2]| {
            Vector::new(x.evaluate(last), y.evaluate(last))
        };
        let view = view.as_ref().map(|corners| corners.each_ref().map(corner));
        self.framing =
            Framing::fitted(pins, view, *proportions, system.time.is_none(), home.as_ref());
        // A bounce is over at once, so the moments above may all miss it.
        for &instant in self.solution.events().iter().take(2) {
            add_figures(shapes, &mut self.solution.at(instant), 0, &mut figures);
        }
        self.framing.sinkage = paint::sinkage(&figures, &self.framing);
        self.has_too_many_shapes = !fits;
    }
}

/// The slots at enough moments for every curve to look smooth.
fn samples(solution: &Solution) -> Vec<Vec<f64>> {
    let few = solution.samples(FEW_SAMPLES);
    let swings = |slot: usize| {
        let turns =
            |it: &&[Vec<f64>]| (it[1][slot] - it[0][slot]) * (it[2][slot] - it[1][slot]) < 0.0;
        few.windows(3).filter(turns).count()
    };
    let wanted = (0..few[0].len()).map(swings).max().unwrap_or(0) * SAMPLES_IN_A_SWING;
    if wanted > FEW_SAMPLES * 3 / 2 { solution.samples(wanted.min(MOST_SAMPLES)) } else { few }
}

/// The slots of a diagram, for values of one `given` from one end of its range to the other.
fn sweep(plan: &Plan, values: &[f64], given: usize) -> Vec<Vec<f64>> {
    let span = plan.system.givens[given].span;
    let mut values = values.to_vec();
    let slots = |index: u8| {
        let share = f64::from(index) / f64::from(SWEPT_POINTS);
        values[given] = span.min * (1.0 - share) + span.max * share;
        plan.system.at_start(&values)
    };
    (0..=SWEPT_POINTS).map(slots).collect()
}

/// The kinds of things in a picture, each with its label, for a screen reader.
fn description(figures: &[Figure], moment: Moment) -> String {
    let mut names: Vec<String> = Vec::new();
    for figure in figures.iter().rev() {
        let kind = moment.wording.within("shape", &figure.shape.name);
        let words = label::plain(&paint::words(figure, moment));
        let name = [kind, if words.is_empty() { "" } else { " " }, &words].concat();
        if !names.contains(&name) {
            names.push(name);
        }
        if names.len() == MOST_NAMED {
            break;
        }
    }
    moment.wording.fill("model.scene", &[("shapes", &names.join(", "))])
}

impl History for Run {
    fn span(&self) -> [f64; 2] {
        [self.solution.start(), self.solution.end()]
    }

    fn readings(&self, seconds: f64) -> Vec<f64> {
        let slots = self.solution.at(seconds);
        self.slots.iter().map(|&slot| slots[slot]).collect()
    }

    fn scene<'a>(&self, moment: Moment<'a>, pictures: &[String]) -> Option<(Scene<'a>, String)> {
        if self.plan.shapes.is_empty() || !moment.shows("scene") {
            return None;
        }
        let now = moment.clock().seconds();
        let mut figures = Vec::new();
        add_figures(&self.plan.shapes, &mut self.solution.at(now), CURVE_POINTS, &mut figures);
        let mut scene = Scene::new(moment, Camera::diagram(self.framing.height));
        let mut painter = Painter {
            scene: &mut scene,
            moment,
            framing: &self.framing,
            pictures,
            is_crowded: paint::is_crowd(figures.len()),
        };
        let (scenery, rest) =
            figures.split_at(figures.partition_point(|it| paint::layer(it.shape.kind) == 0));
        scenery.iter().for_each(|figure| painter.figure(figure));
        if moment.has_trails() && moment.shows("trails") && !moment.is_concealed() {
            self.trails.iter().for_each(|trail| trail.draw(painter.scene, &self.times, now));
        }
        self.add_ghosts(&mut painter);
        rest.iter().for_each(|figure| painter.figure(figure));
        self.add_handles(&mut scene, moment);
        Some((scene, description(&figures, moment)))
    }

    fn graphs(&self, moment: Moment) -> Vec<Node> {
        let slots = self.solution.at(moment.clock().seconds());
        let graphs = self.plan.graphs.iter().zip(&self.traces).filter(|_| moment.shows("graphs"));
        graphs
            .map(|(graph, traces)| graph.view(traces, &slots, self.traces.len() == 1, moment))
            .collect()
    }

    fn trouble(&self) -> Option<&'static str> {
        self.solution.ending().key().or(self.has_too_many_shapes.then_some("model.too_many_shapes"))
    }

    fn is_handle_at_start(&self, handle: usize) -> bool {
        self.plan.shapes.get(handle).and_then(|it| it.drag.as_ref()).is_none_or(|it| it.is_at_start)
    }

    fn pull(&self, handle: usize, target: Vector, moment: Moment) -> Vec<(usize, f64)> {
        self.pulled(handle, target, moment)
    }
}
