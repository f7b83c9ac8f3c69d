//! From a plot's options to its [`Design`].

use carom_quantities::{CheckedGraph, GraphExtras, GraphSource, Unit};
use carom_widgets_core::authoring::{Context, Directive, Place, Problem};

use super::failure::{Failure, at};
use super::points::{Data, split_label};
use super::series::{self, Placed};
use super::{choice, fitting};
use crate::plot::{CHI2, Design, Part, Ruler, Spacing, X};

/// What `:hide:` can leave out, besides curves and sliders.
const PARTS: [(&str, Part); 6] = [
    ("marker", Part::Marker),
    ("readings", Part::Readings),
    ("legend", Part::Legend),
    ("results", Part::Results),
    ("table", Part::Table),
    ("share", Part::Share),
];

/// The design, and notes for its author.
pub(super) fn read(
    directive: &Directive,
    context: &Context,
) -> Result<(Design, Vec<Problem>), Failure> {
    let text = |key| directive.value(key).unwrap_or_default();
    let spacing = |key| {
        let spacings = [("linear", Spacing::Even), ("log", Spacing::Logarithmic)];
        choice(directive, key, spacings).map(|it| it.unwrap_or(Spacing::Even))
    };
    let (x_spacing, y_spacing) = (spacing("x-scale")?, spacing("y-scale")?);
    let switch = [("true", true), ("false", false), ("", true)];
    let shows_residuals = choice(directive, "residuals", switch)?.unwrap_or(false);

    let x_name = split_label(text("x")).0.split('=').next().unwrap_or_default().trim();
    let data = directive.value("data").map(|path| Data::open(path, x_name, directive, context));
    let data = data.transpose()?;
    let columns = data.as_ref().map(series::columns).transpose()?.unwrap_or_default();
    let x_around = data.as_ref().filter(|_| split_label(text("x")).0 == x_name);
    let x_around =
        x_around.map(|it| series::x_around(text("x"), &columns, it, x_spacing)).transpose()?;

    let source = GraphSource {
        x: x_around.as_deref().unwrap_or(text("x")),
        y: text("y"),
        given: directive.value("given"),
        unit: directive.value("unit"),
        range: directive.value("y-range"),
    };
    let mut extras = GraphExtras::default();
    extras.constants = context.constants.clone();
    extras.unknowns = text("fit");
    extras.stretches = text("fill");
    extras.data_unit = columns.first().map(|it| it.heights.unit.clone());
    extras.is_x_logarithmic = x_spacing == Spacing::Logarithmic;
    let CheckedGraph { mut graph, unknowns, stretches, notes, .. } =
        CheckedGraph::new(source, &extras).map_err(|errors| Failure::of(directive, errors))?;
    if y_spacing == Spacing::Logarithmic && graph.range.first().is_some_and(|&min| min <= 0.0) {
        let hint = "start it above 0, as in `0.01..100`";
        return Err(
            at(directive, text("y-range"), "a logarithmic axis cannot reach zero", hint).into()
        );
    }
    let needs_curve = !unknowns.is_empty() || shows_residuals || !stretches.is_empty();
    if needs_curve && graph.lines.is_empty() {
        return Err(
            at(directive, text("y"), "this plot needs a curve", "write a formula in :y:").into()
        );
    }
    let labels = graph.givens.iter_mut().map(|given| &mut given.label);
    for label in labels.chain(graph.lines.iter_mut().map(|line| &mut line.label)) {
        *label = context.label(label);
    }

    let mut notes = directive.notes(&notes);
    let mut placed = Vec::new();
    if let Some(data) = &data {
        for (index, columns) in columns.iter().enumerate() {
            let for_chi2 = index == 0 && (shows_residuals || !unknowns.is_empty());
            placed.push(columns.place(data, &graph, for_chi2, context)?);
        }
        notes.extend(unused_rows(data, &placed, directive));
        notes.extend(summary_rows(data, directive));
        notes.extend(commented_rows(data, directive));
        notes.extend(published_columns(data, directive, context));
    }
    let x = &graph.givens[X];
    let x_label = if x.label.is_empty() && data.is_some() {
        series::shown_name(&x.name)
    } else {
        x.label.clone()
    };
    let mut design = Design {
        x_label,
        graph,
        y_label: context.label(text("y-label")),
        x_spacing,
        y_spacing,
        series: placed.into_iter().map(|it| it.series).collect(),
        fitted: Vec::new(),
        chi2_unit: None,
        shows_residuals,
        fills: stretches,
        hidden_parts: Vec::new(),
        hidden_names: Vec::new(),
    };
    if !unknowns.is_empty() {
        fitting::fit(&mut design, unknowns, directive)?;
    }
    if shows_residuals || !design.fitted.is_empty() {
        let is_weighted = design.series[0].is_weighted();
        design.chi2_unit =
            Some(if is_weighted { Unit::default() } else { squared(&design.graph.unit) });
        check_reading_names(&design, directive)?;
    }
    (design.hidden_parts, design.hidden_names) = hidden(&design, directive)?;
    notes.extend(undrawn_points(&design, directive));
    check_log_curves(&design, directive)?;
    Ok((design, notes))
}

/// `cm²` or `Ω²` where that can be written, and otherwise in SI.
fn squared(unit: &Unit) -> Unit {
    let si = unit.per(&Unit::default().per(unit));
    let written = Unit::read(&format!("({})^2", unit.label()), None).ok();
    written.filter(|it| it.has_dimension_of(&si)).unwrap_or(si)
}

/// The names of the author's own.
pub(super) fn names(design: &Design) -> impl Iterator<Item = &str> {
    let givens = design.graph.givens.iter().map(|given| given.name.as_str());
    givens.chain(design.graph.lines.iter().map(|line| line.name.as_str()))
}

fn check_reading_names(design: &Design, directive: &Directive) -> Result<(), Problem> {
    let is_reading =
        |name: &&str| *name == CHI2 || design.fitted.iter().any(|it| it.error_name == *name);
    let Some(name) = names(design).find(is_reading) else { return Ok(()) };
    let place =
        directive.line("fit").or(directive.line("residuals")).map_or(Place::Name, Place::Key);
    Err(Problem::new(
        place,
        format!("this gives the reading `{name}`, but that name is taken"),
        "rename yours",
    ))
}

fn check_log_curves(design: &Design, directive: &Directive) -> Result<(), Problem> {
    if design.y_spacing == Spacing::Even {
        return Ok(());
    }
    let curves = design.graph.curves(&design.starts());
    let highest = curves.iter().filter_map(|curve| curve.extent()).map(|it| it.1);
    let points = design.series.iter().flat_map(|series| &series.points);
    if highest.chain(points.map(|point| point.y)).any(|height| height > 0.0) {
        return Ok(());
    }
    let message = "nothing here is above zero, so a logarithmic axis would be empty";
    Err(at(
        directive,
        directive.value("y-scale").unwrap_or_default(),
        message,
        "plot its size, with `abs(…)`",
    ))
}

/// The parts and the names in `:hide:`. A word that could be either is the author's own name.
fn hidden(design: &Design, directive: &Directive) -> Result<(Vec<Part>, Vec<String>), Problem> {
    let sliders = design.graph.givens.iter().filter(|it| it.varies()).map(|it| it.name.as_str());
    let curves = design.graph.lines.iter().map(|line| line.name.as_str());
    let own: Vec<_> = curves.chain(sliders).collect();
    let words = directive.value("hide").unwrap_or_default().split([' ', '\t', ',', ';']);
    let (mut parts, mut names) = (Vec::new(), Vec::new());
    for word in words.filter(|word| !word.is_empty()) {
        if own.contains(&word) {
            names.push(word.to_owned());
        } else if let Some(&(_, part)) = PARTS.iter().find(|it| it.0 == word) {
            parts.push(part);
        } else {
            let known: Vec<_> = PARTS.iter().map(|it| it.0).chain(own).collect();
            let Problem { message, hint, .. } = Problem::unknown(Place::Name, "part", word, &known);
            return Err(at(directive, word, message, hint));
        }
    }
    Ok((parts, names))
}

/// A blank is how one series skips a row. A row that all of them skip may be a slip.
fn unused_rows(data: &Data, placed: &[Placed], directive: &Directive) -> Option<Problem> {
    let is_used = |row: &usize| placed.iter().any(|it| it.rows.binary_search(row).is_ok());
    let (all, path) = (data.table.rows.len(), directive.value("data")?);
    let count = all - (0..all).filter(is_used).count();
    let message = format!("the plot leaves out {count} of the {all} rows, for an empty cell");
    (count > 0).then(|| at(directive, path, message, "fill in the cells, or take those rows out"))
}

fn summary_rows(data: &Data, directive: &Directive) -> Option<Problem> {
    let message = "the plot leaves out the rows that are labelled as totals or means";
    let hint = "if they are measurements, give them another label";
    let path = directive.value("data").filter(|_| data.table.summaries > 0)?;
    Some(at(directive, path, message, hint))
}

fn commented_rows(data: &Data, directive: &Directive) -> Option<Problem> {
    let count = data.table.commented;
    let message =
        format!("the plot leaves out the rows of values that start with `#`: {count} of them");
    let path = directive.value("data").filter(|_| count > 0)?;
    Some(at(directive, path, message, "if they are measurements, take the `#` away"))
}

fn published_columns(data: &Data, directive: &Directive, context: &Context) -> Option<Problem> {
    let path =
        directive.value("data").filter(|_| context.files.is_some_and(|it| it.is_published()))?;
    let names = data.table.unwanted_names();
    let message = format!("all of this file is published, even what the plot leaves out: {names}");
    let hint = "to publish only what is plotted, move it out of `static/`, beside the lesson";
    (!names.is_empty()).then(|| at(directive, path, message, hint))
}

fn undrawn_points(design: &Design, directive: &Directive) -> Option<Problem> {
    let y = match design.graph.range[..] {
        [min, max] => Some(Ruler::between(min, max, design.y_spacing)),
        _ => None,
    };
    let points = design.series.iter().flat_map(|series| &series.points);
    let drawn = points
        .clone()
        .filter(|it| it.is_within(design.x_ruler(), y) && design.y_spacing.place(it.y).is_finite());
    let (all, path) = (points.count(), directive.value("data")?);
    let count = all - drawn.count();
    let hint = match design.fitted[..] {
        [] => "widen :x: or :y-range:; a logarithmic axis has no place for zero or less",
        _ => "the fit still uses them; to show them, widen :x: or :y-range:",
    };
    (count > 0).then(|| {
        at(directive, path, format!("the axes leave out {count} of the {all} points"), hint)
    })
}
