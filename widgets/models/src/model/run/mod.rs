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
use super::budget::{Budget, MOST_SHAPES, PICTURE_WORK, RUN_WORK, Shortfall};
use super::framing::{self, Framing};
use super::gauge::{Gauge, MOVING_ARROW, STILL_ARROW};
use super::graph::Traces;
use super::paint::{self, Painter};
use super::shape::{Figure, Shape};
use super::swings::{self, FAITHFUL_POINTS, SMOOTH_POINTS};
use super::trail::Trail;
use crate::system::{Solution, System, uneven};

/// How many moments graphs and trails are drawn through: few, unless the run swings to and fro often.
pub(super) const FEW_SAMPLES: usize = 320;
pub(super) const MOST_SAMPLES: usize = 3000;
/// The view is fitted to at most so many moments, and about so many points in all.
const FITTED_MOMENTS: usize = 80;
const FITTED_POINTS: usize = 3000;
/// The points along a curve as it is drawn, and as it is fitted.
pub(super) const CURVE_POINTS: usize = 400;
const ROUGH_POINTS: usize = 47;
/// The most shapes that a description names.
const MOST_NAMED: usize = 12;

pub(crate) struct Run {
    plan: Arc<Plan>,
    values: Vec<f64>,
    pub(super) solution: Solution,
    /// Those of the outputs.
    slots: Vec<usize>,
    /// Of the sampled moments.
    times: Vec<f64>,
    pub(super) framing: Framing,
    /// During a drag, the framing when it began. The pointer is measured against this.
    grabbed: Option<Framing>,
    trails: Vec<Trail>,
    pub(super) traces: Vec<Traces>,
    pub(super) shortfall: Option<Shortfall>,
}

/// Adds the picture that `shapes` come to with these `slots`, or as much as the `budget` allows.
fn add_figures<'a>(
    shapes: &'a [Shape],
    slots: &mut Vec<f64>,
    points: usize,
    budget: &mut Budget,
    figures: &mut Vec<Figure<'a>>,
) -> Option<Shortfall> {
    budget.shapes = MOST_SHAPES;
    shapes.iter().find_map(|shape| shape.figures(slots, budget, points, figures).err())
}

impl Run {
    pub(super) fn new(plan: Arc<Plan>, values: &[f64], held: Option<&Self>) -> Self {
        let solution = plan.system.solve(values);
        let mut samples = solution.samples(FEW_SAMPLES);
        // The view is fitted to rough curves, so only a whole picture shows whether they are affordable.
        let shortfall = add_figures(
            &plan.shapes,
            &mut solution.at(solution.end()),
            CURVE_POINTS,
            &mut Budget::for_picture(),
            &mut Vec::new(),
        );
        let mut run = Self {
            traces: Vec::new(),
            slots: plan.outputs().map(|(slot, _)| slot).collect(),
            plan,
            values: values.to_vec(),
            solution,
            times: Vec::new(),
            framing: Framing::default(),
            grabbed: held.map(|held| held.grabbed.as_ref().unwrap_or(&held.framing).clone()),
            trails: Vec::new(),
            shortfall,
        };
        match run.grabbed.clone().filter(|framing| run.has_handles_within(framing)) {
            Some(framing) => run.framing = framing,
            None => run.frame(&mut samples),
        }
        run.shortfall = run.shortfall.or(run.trace_smoothly(samples).err());
        run
    }

    /// Traces the graphs and trails through ever more samples, until those show no more swings.
    fn trace_smoothly(&mut self, mut samples: Vec<Vec<f64>>) -> Result<(), Shortfall> {
        let mut count = FEW_SAMPLES;
        loop {
            let swings = self.trace(&mut samples, count)?;
            let wanted = swings * SMOOTH_POINTS;
            if wanted <= count * 3 / 2 || count == MOST_SAMPLES {
                // A costly model gives fewer samples than it is asked for.
                let taken = if samples.len() > 1 { samples.len() } else { count };
                return if swings * FAITHFUL_POINTS > taken {
                    Err(Shortfall::Samples)
                } else {
                    Ok(())
                };
            }
            count = wanted.min(MOST_SAMPLES);
            samples = self.solution.samples(count);
        }
    }

    /// Gives the swings of the line that has most. A diagram's graphs try `count` values.
    fn trace(&mut self, samples: &mut [Vec<f64>], count: usize) -> Result<usize, Shortfall> {
        let Plan { system, graphs, shapes, .. } = &*self.plan;
        let mut budget = Budget::new(0, RUN_WORK);
        let mut swings = 0;
        let time = system.time.as_ref().map(|_| system.givens.len());
        self.times = samples.iter().filter_map(|slots| Some(slots[time?])).collect();
        self.traces.clear();
        for graph in graphs {
            let swept =
                graph.swept.map(|given| sweep(system, &self.values, given, count, &mut budget));
            let traces = graph.traces(swept.as_deref().unwrap_or(samples), &mut budget);
            swings = swings.max(traces.swings);
            self.traces.push(traces);
        }
        self.trails = Trail::all(shapes, samples, &self.framing, &mut budget);
        for trail in &self.trails {
            swings = swings.max(swings::count(&trail.places));
        }
        budget.check().map(|()| swings)
    }

    /// Fits the view to the whole run.
    fn frame(&mut self, samples: &mut [Vec<f64>]) {
        let Plan { shapes, view, proportions, home, system, .. } = &*self.plan;
        let Some((last, earlier)) = samples.split_last_mut() else { return };
        let mut figures = Vec::new();
        let budget = &mut Budget::new(0, RUN_WORK);
        add_figures(shapes, last, ROUGH_POINTS, budget, &mut figures);
        let points: usize = figures.iter().map(|figure| figure.points.len()).sum();
        let affordable = (PICTURE_WORK / (budget.spent + 1)) as usize;
        let moments = (FITTED_POINTS / points.max(1)).min(affordable).clamp(3, FITTED_MOMENTS);
        let stride = earlier.len().div_ceil(moments).max(1);
        for slots in earlier.iter_mut().step_by(stride) {
            let shortfall = add_figures(shapes, slots, ROUGH_POINTS, budget, &mut figures);
            self.shortfall = self.shortfall.or(shortfall);
        }
        let mut pins = Vec::new();
        figures.iter().for_each(|figure| framing::pin(figure, &mut pins));
        let mut corners = Budget::for_picture();
        let view = view
            .as_ref()
            .map(|[one, other]| [corners.point(one, last), corners.point(other, last)]);
        let is_diagram = system.time.is_none();
        let length = if is_diagram { STILL_ARROW } else { MOVING_ARROW };
        let gauges = Gauge::all(&figures, length, home.as_ref().map_or(&[], |home| &home.gauges));
        self.framing = Framing::fitted(pins, gauges, view, *proportions, is_diagram, home.as_ref());
        // A bounce is over at once, so the moments above may all miss it.
        for &instant in self.solution.events().iter().take(2) {
            add_figures(shapes, &mut self.solution.at(instant), 0, budget, &mut figures);
        }
        self.framing.sinkage = paint::sinkage(&figures, &self.framing);
    }
}

/// The slots of a diagram, for `count` values of one `given` from one end of its range to the other.
pub(super) fn sweep(
    system: &System,
    values: &[f64],
    given: usize,
    count: usize,
    budget: &mut Budget,
) -> Vec<Vec<f64>> {
    let span = system.givens[given].span;
    let mut values = values.to_vec();
    let mut samples = Vec::new();
    while samples.len() <= count && budget.check().is_ok() {
        let share = (uneven(samples.len()) / count as f64).min(1.0);
        values[given] = span.min * (1.0 - share) + span.max * share;
        samples.push(system.at_start_counting(&values, &mut budget.spent));
    }
    samples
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
        add_figures(
            &self.plan.shapes,
            &mut self.solution.at(now),
            CURVE_POINTS,
            &mut Budget::for_picture(),
            &mut figures,
        );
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
        let ending = self.solution.ending();
        let is_unfinished = self.plan.expects_stop && !ending.is_stop();
        ending
            .key()
            .or(is_unfinished.then_some("model.no_stop"))
            .or(self.shortfall.map(Shortfall::key))
    }

    fn is_handle_at_start(&self, handle: usize) -> bool {
        self.plan.shapes.get(handle).and_then(|it| it.drag.as_ref()).is_none_or(|it| it.is_at_start)
    }

    fn is_handle_reversed(&self, handle: usize, axis: usize) -> bool {
        self.plan
            .shapes
            .get(handle)
            .and_then(|it| it.drag.as_ref())
            .is_some_and(|it| it.is_reversed[axis])
    }

    fn pull(&self, handle: usize, target: Vector, moment: Moment) -> Vec<(usize, f64)> {
        self.pulled(handle, target, moment)
    }
}
