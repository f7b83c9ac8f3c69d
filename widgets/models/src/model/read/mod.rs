//! Checking what an author wrote for a model, at build time. None of it is in the wasm.

mod graph;
mod settle;
mod shape;
mod table;
mod terms;
mod trial;
mod valueless;

use std::sync::Arc;

use carom_quantities::{Formula, Pack};
use carom_widgets_core::authored::guess;
use carom_widgets_core::authoring::phrases::{self, Flaw};
use carom_widgets_core::authoring::{
    Checked, CheckedAuthored, Context, Directive, Place, Problem, SHARED_KEYS, in_source_order,
};

use self::shape::Sketch;
pub use self::table::{ShapeGuide, shape_guides};
use self::terms::{Axes, Terms, Written};
use super::budget::{Budget, RUN_WORK};
use super::graph::Graph;
use super::run::{FEW_SAMPLES, sweep};
use super::shape::Kind;
use super::{Model, Plan, paint};
use crate::system;

const OWN_KEYS: [&str; 4] = ["id", "draw", "view", "graph"];
const MOST_GRAPHS: usize = 6;

type Lines<'a> = [(&'a str, &'a str)];

/// Checks a directive's `:key: value` lines.
pub fn check_model(lines: &Lines, context: &Context) -> Result<Arc<dyn Checked>, Vec<Problem>> {
    let mut problems = stray_keys(lines);
    let read = match system::read(lines, &context.constants) {
        Ok(read) => read,
        Err(found) => return Err(in_source_order([problems, found].concat())),
    };
    let (mut system, mut notes) = (read.system, read.notes);
    let labels = system.givens.iter_mut().chain(&mut system.time).map(|it| &mut it.label);
    for label in labels.chain(system.variables.iter_mut().map(|it| &mut it.label)) {
        *label = context.label(label);
    }
    let mut axes = Axes::default();
    let mut sketches = Vec::new();
    let mut graphs = Vec::new();
    let mut view = None;
    let mut written = Vec::new();
    for (line, &(key, text)) in lines.iter().enumerate().filter(|it| !it.1.1.trim().is_empty()) {
        let mut terms = Terms {
            names: read.scope.clone(),
            givens: &system.givens,
            axes: &mut axes,
            context,
            written: Vec::new(),
        };
        let outcome = match key {
            "draw" => shape::read(text, &mut terms).map(|it| sketches.push((line, it))),
            "graph" if graphs.len() == MOST_GRAPHS => {
                let message = format!("a model has at most {MOST_GRAPHS} graphs");
                Err(Flaw::new(text, message, "put curves of one dimension in one graph"))
            }
            "graph" => graph::read(text, &mut terms, &system).map(|it| graphs.push(it)),
            "view" => corners(text, &mut terms).map(|it| view = Some(it)),
            _ => continue,
        };
        problems.extend(outcome.err().map(|flaw| flaw.at(line, text)));
        let own_notes = &terms.names.notes()[read.scope.notes().len()..];
        notes.extend(Directive { options: lines, mistakes: &[] }.notes(own_notes));
        written.push((line, terms.written));
    }
    match trial::try_shapes(&sketches, &system, lines) {
        Ok(found) => notes.extend(found),
        Err(problem) => problems.push(problem),
    }
    if problems.is_empty() {
        problems = without_values(&written, &sketches, &graphs, &system, lines);
    }
    if !problems.is_empty() {
        return Err(in_source_order(problems));
    }

    settle::gauges(&mut sketches, &axes);
    settle::tones(&mut sketches);
    let pictures = number_pictures(&mut sketches, lines);
    sketches.sort_by_key(|it| paint::layer(it.1.shape.kind));
    let shapes: Vec<_> = sketches.iter().map(|it| it.1.shape.clone()).collect();
    let proportions = settle::proportions(&shapes, &axes);
    let is_predicted = |name: &str| lines.iter().any(|it| (it.0, it.1.trim()) == ("predict", name));
    let predicted = system.variables.iter().find(|it| is_predicted(&it.name));
    let guess_units = predicted.map(|it| guess::spellings(&it.unit)).unwrap_or_default();
    let mut plan = Plan {
        system,
        shapes,
        view,
        proportions,
        home: None,
        graphs,
        guess_units,
        expects_stop: false,
    };
    let run = settle::home(&mut plan);
    plan.expects_stop = settle::expects_stop(&plan.system, &run);
    notes.extend(trial::shortfall(&run));
    for (shape, (line, sketch)) in plan.shapes.iter_mut().zip(&sketches) {
        let Some(drag) = &shape.drag else { continue };
        match settle::handle(shape, drag, sketch.drag, &plan.system, &run) {
            Ok(drag) => shape.drag = Some(drag),
            Err(flaw) => problems.push(flaw.at(*line, lines[*line].1)),
        }
    }
    let packed = plan.pack();
    match CheckedAuthored::new(Model::new(plan), packed, lines) {
        Ok(mut checked) if problems.is_empty() => {
            (checked.notes, checked.pictures) = (notes, pictures);
            Ok(Arc::new(checked))
        }
        checked => Err(in_source_order([problems, checked.err().unwrap_or_default()].concat())),
    }
}

/// Unknown keys, and those of the drawing that are empty or may come only once.
fn stray_keys(lines: &Lines) -> Vec<Problem> {
    let known = [&system::KEYS[..], &OWN_KEYS, &SHARED_KEYS].concat();
    let problem = |(line, &(key, text)): (usize, &(&str, &str))| {
        let place = Place::Key(line);
        if !known.contains(&key) {
            Some(Problem::unknown(place, "option", key, &known))
        } else if key == "view" && lines[..line].iter().any(|it| it.0 == key) {
            Some(Problem::new(place, "`view` is given twice", "keep one of the two"))
        } else {
            let is_empty = OWN_KEYS.contains(&key) && text.trim().is_empty();
            is_empty.then(|| {
                Problem::new(place, format!("`{key}` has no value"), "write it on the same line")
            })
        }
    };
    lines.iter().enumerate().filter_map(problem).collect()
}

/// Reads `(x, y), (x, y)`, which may have `from` and `to`, or two dots, in place of its comma.
fn corners<'a>(text: &'a str, terms: &mut Terms) -> Result<[[Formula; 2]; 2], Flaw<'a>> {
    let mut points = Vec::new();
    for phrase in phrases::phrases(text, &["from", "to"], &|_| false)? {
        points.extend(phrase.value.split(';').flat_map(|it| it.split("..")).map(str::trim));
    }
    let hint = "write two opposite corners, as in `(0, 0), (4 m, 2 m)`";
    let [first, second] = points[..] else {
        return Err(Flaw::new(text.trim(), "a view needs two points", hint));
    };
    let corners = [terms.point(first)?, terms.point(second)?];
    if (0..2).any(|axis| corners[0][axis] == corners[1][axis]) {
        return Err(Flaw::new(text.trim(), "this view has no width, or no height", hint));
    }
    Ok(corners)
}

/// The first formula of each line that has no value anywhere in the author's own set-up.
fn without_values(
    written: &[(usize, Vec<Written>)],
    sketches: &[(usize, Sketch)],
    graphs: &[Graph],
    system: &system::System,
    lines: &Lines,
) -> Vec<Problem> {
    let defaults = system.defaults();
    let samples = system.solve(&defaults).samples(FEW_SAMPLES);
    let mut graphs = graphs.iter();
    let problem = |(line, formulas): &(usize, Vec<Written>)| {
        let (key, text) = lines[*line];
        if let Some((_, sketch)) = sketches.iter().find(|it| it.0 == *line) {
            return valueless::in_shape(&sketch.shape, formulas, &samples, *line, text);
        }
        let given = if key == "graph" { graphs.next()?.swept } else { None };
        let mut budget = Budget::new(0, RUN_WORK);
        let swept = given.map(|given| sweep(system, &defaults, given, FEW_SAMPLES, &mut budget));
        budget.check().ok()?;
        valueless::in_formulas(formulas, swept.as_ref().unwrap_or(&samples), *line, text)
    };
    written.iter().filter_map(problem).collect()
}

/// Gives each picture its place among the addresses that the site will supply, and says where its path is.
fn number_pictures(
    sketches: &mut [(usize, Sketch)],
    lines: &Lines,
) -> Vec<(usize, std::ops::Range<usize>)> {
    let mut pictures = Vec::new();
    for (line, sketch) in sketches.iter_mut().filter(|it| it.1.shape.kind == Kind::Picture) {
        sketch.shape.picture = pictures.len();
        let within = Flaw::new(sketch.file, "", "").at(*line, lines[*line].1).within;
        pictures.push((*line, within.unwrap_or_default()));
    }
    pictures
}
