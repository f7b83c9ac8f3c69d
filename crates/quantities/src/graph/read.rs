//! Checking a plot's formulas.

use std::ops::Range;

use super::{Graph, GraphSource, Line, MOST_LINES};
use crate::error::note;
use crate::formula::{self, Formula, Term};
use crate::scope::{Scope, fit};
use crate::{Constants, Curve, Error, Given, Note, Part, Quantity, Unit, given, to_figures};

/// What a plot may have besides a [`GraphSource`].
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct GraphExtras<'a> {
    pub constants: Constants,
    /// Givens that a fit is to find, with their first guesses.
    pub unknowns: &'a str,
    /// Stretches of the x axis, such as `a..b`, with `;` between them.
    pub stretches: &'a str,
    /// That of the plot's points, if it has any. It then needs no curve.
    pub data_unit: Option<Unit>,
    pub is_x_logarithmic: bool,
}

/// A [`Graph`], and what came of its [`GraphExtras`].
#[non_exhaustive]
pub struct CheckedGraph {
    pub graph: Graph,
    /// Their places among the givens, where each is fixed at its first guess.
    pub unknowns: Range<usize>,
    /// The two ends of each, as formulas of the givens.
    pub stretches: Vec<[Formula; 2]>,
    pub notes: Vec<Note>,
}

/// The unit of a plot's curves, as far as it is known.
struct Heights {
    unit: Option<Unit>,
    /// Whether a formula with no units is a count of it.
    is_named: bool,
    /// What has it, for a message.
    owner: &'static str,
}

impl CheckedGraph {
    /// An error's token may be a slice of one of the `extras`, whatever its part says.
    pub fn new<'a>(
        source: GraphSource<'a>,
        extras: &GraphExtras<'a>,
    ) -> Result<Self, Vec<Error<'a>>> {
        let mut scope = Scope::new(None).with(&extras.constants);
        let mut errors = read_x(source.x, extras.is_x_logarithmic, &mut scope);
        if !errors.is_empty() {
            return Err(errors.into_iter().map(|error| error.within(Part::X)).collect());
        }
        errors = read_unknowns(extras.unknowns, &mut scope);
        if !errors.is_empty() {
            return Err(errors);
        }
        let unknowns = 1..scope.givens.len();
        errors = given::read_all(source.given.unwrap_or_default(), &mut scope, 3);
        let named = source
            .unit
            .map(|text| Unit::read(text, None).map_err(|why| Error::unreadable(text, why)));
        let named = named.and_then(|unit| note(&mut errors, Part::Unit, unit));
        let entries: Vec<_> = given::entries(source.y).collect();
        if entries.len() > MOST_LINES || entries.is_empty() && extras.data_unit.is_none() {
            let message = format!("a plot has at least one curve, and a limit of {MOST_LINES}");
            errors.push(
                Error::new(source.y, message, "write formulas with `;` between them")
                    .within(Part::Y),
            );
        }
        if !errors.is_empty() {
            return Err(errors);
        }

        let mut heights = match (named, extras.data_unit.clone()) {
            (Some(unit), _) => Heights { unit: Some(unit), is_named: true, owner: ":unit:" },
            (None, Some(unit)) => {
                Heights { is_named: !unit.is_plain(), unit: Some(unit), owner: "the data" }
            }
            (None, None) => Heights { unit: None, is_named: false, owner: "the first curve" },
        };
        let is_unit_open = heights.unit.is_none();
        let mut lines = Vec::new();
        for (index, entry) in entries.iter().enumerate() {
            let unnamed =
                if entries.len() == 1 { "y".to_owned() } else { format!("y{}", index + 1) };
            let line = read_line(entry, unnamed, &lines, &mut scope, &mut heights);
            // A curve whose own entry failed is not worth a second error.
            let is_echo = |error: &Error| {
                entries[..index].iter().any(|it| split_name(it).0 == Some(error.token))
            };
            if errors.is_empty() || !line.as_ref().is_err_and(is_echo) {
                lines.extend(note(&mut errors, Part::Y, line));
            }
        }
        let unit = heights.unit.unwrap_or_default();
        let range = source.range.filter(|_| errors.is_empty()).map(|text| read_ends(text, &unit));
        let range =
            range.and_then(|range| note(&mut errors, Part::Range, range)).unwrap_or_default();
        let stretches = given::entries(extras.stretches)
            .filter_map(|text| note(&mut errors, Part::X, read_stretch(text, &mut scope)))
            .collect();
        if !errors.is_empty() {
            return Err(errors);
        }

        let mut graph = Graph { givens: scope.givens, lines, unit, range };
        let values: Vec<_> = graph.givens.iter().map(Given::start).collect();
        // First guesses say nothing of the curves that will be drawn.
        let curves = if unknowns.is_empty() { graph.curves(&values) } else { Vec::new() };
        for (_, entry) in curves.iter().zip(entries).filter(|it| it.0.is_empty()) {
            let hint = "look for a division by zero or the root of a negative number";
            errors.push(
                Error::new(entry, "this curve has no finite value anywhere along :x:", hint)
                    .within(Part::Y),
            );
        }
        if is_unit_open {
            suit_unit(&mut graph, &curves);
        }
        let checked = Self { graph, unknowns, stretches, notes: scope.notes };
        if errors.is_empty() { Ok(checked) } else { Err(errors) }
    }
}

/// A wave 1 cm high along an axis in metres is read in centimetres.
fn suit_unit(graph: &mut Graph, curves: &[Curve]) {
    let size = match graph.range[..] {
        [min, max] => min.abs().max(max.abs()),
        _ => curves.iter().map(Curve::size).fold(0.0, f64::max),
    };
    let unit = graph.unit.for_size(graph.unit.to_si(size), &graph.givens);
    for end in &mut graph.range {
        *end *= graph.unit.scale / unit.scale;
    }
    graph.unit = unit;
}

fn read_x<'a>(text: &'a str, is_logarithmic: bool, scope: &mut Scope) -> Vec<Error<'a>> {
    let errors = given::read_all(text, scope, 3);
    let (message, hint) = match &mut scope.givens[..] {
        _ if !errors.is_empty() => return errors,
        [x] if x.varies() && !is_logarithmic => return errors,
        [x] if x.varies() && x.span.min > 0.0 => {
            let middle = to_figures(x.span.min.sqrt() * x.span.max.sqrt(), 2);
            x.at = x.at.or(Some(middle.clamp(x.span.min, x.span.max)));
            return errors;
        }
        [x] if x.varies() => {
            ("a logarithmic axis cannot reach zero", "start it above 0, as in `f = 10..1e5 Hz`")
        }
        _ => (":x: needs one name and its range", "write it like `t = 0..10 s`"),
    };
    vec![Error::new(text, message, hint)]
}

fn read_unknowns<'a>(text: &'a str, scope: &mut Scope) -> Vec<Error<'a>> {
    let hint = "give it one first guess with its unit, as in `g = 10 m/s^2`";
    let unguessed = given::entries(text).filter(|entry| !entry.contains('='));
    let mut errors: Vec<_> =
        unguessed.map(|it| Error::new(it, format!("`{it}` has no first guess"), hint)).collect();
    if errors.is_empty() {
        errors = given::read_all(text, scope, 3);
    }
    if !errors.is_empty() {
        return errors;
    }
    for (given, entry) in scope.givens[1..].iter_mut().zip(given::entries(text)) {
        let guess = match given.is_worked_out() {
            true => given.unit.count(given.formula.evaluate(&[])),
            false => given.span.min,
        };
        if given.varies() || !guess.is_finite() {
            errors.push(Error::new(entry, "a first guess is one fixed value", hint));
        }
        let label = std::mem::take(&mut given.label);
        *given = Given { label, ..Given::fixed(&given.name, guess, given.unit.clone()) };
    }
    errors
}

/// The `NAME` and the `FORMULA` of `NAME = FORMULA`.
fn split_name(entry: &str) -> (Option<&str>, &str) {
    let is_test = |(before, after): &(&str, &str)| {
        before.ends_with(['<', '>', '!']) || after.starts_with('=')
    };
    let split = entry.split_once('=').filter(|it| !is_test(it));
    split.map_or((None, entry), |(name, text)| (Some(name.trim()), text.trim()))
}

/// Reads `NAME = FORMULA "LABEL"`, of which only the formula is needed. The first may set the unit.
fn read_line<'a>(
    entry: &'a str,
    unnamed: String,
    earlier: &[Line],
    scope: &mut Scope,
    heights: &mut Heights,
) -> Result<Line, Error<'a>> {
    let (entry, label) = given::split_label(entry);
    let (name, text) = split_name(entry);
    if let Some(name) = name {
        given::check_name(name, scope)?;
        if earlier.iter().any(|line| line.name == name) {
            return Err(Error::new(name, format!("two curves are named `{name}`"), "rename one"));
        }
    }
    let mut name = name.map_or(unnamed, str::to_owned);
    while scope.slot(&name).is_some() || earlier.iter().any(|line| line.name == name) {
        name.push('_');
    }
    let term =
        read_height(text, earlier, &heights.unit.clone().unwrap_or_default(), scope)?.called(&name);
    let unit = match &mut heights.unit {
        Some(unit) => unit,
        // Calculus draws `atan(x)` in radians, with no unit.
        unit if term.angle == 1 && scope.givens.iter().all(|it| it.unit.is_plain()) => {
            unit.insert(Unit::si(term.dimension))
        }
        unit => unit.insert(scope.unit_for(&term, text)?),
    };
    scope.settle(&term, unit.clone(), heights.is_named, text);
    let mut formula = fit(term, unit, heights.is_named, heights.owner, text);
    if let Err(error) = &mut formula
        && heights.owner == "the data"
        && unit.is_plain()
    {
        error.hint = "put the column's unit in its heading, as in `T (s)`, or in :unit:".to_owned();
    }
    Ok(Line { name, label: label.to_owned(), formula: formula?.formula })
}

/// A formula that makes sense without the `earlier` curves means that, so `5 V` is in volts even
/// after a curve `V`. Only a constant gives way to a curve.
fn read_height<'a>(
    text: &'a str,
    earlier: &[Line],
    unit: &Unit,
    scope: &mut Scope,
) -> Result<Term, Error<'a>> {
    let (givens, notes) = (scope.givens.len(), scope.notes.len());
    if !earlier.iter().any(|line| scope.has(&line.name))
        && let Ok(term) = formula::parse(text, scope)
    {
        return Ok(term);
    }
    scope.notes.truncate(notes);
    scope.givens.extend(earlier.iter().map(|line| Given::fixed(&line.name, 0.0, unit.clone())));
    let term = formula::parse(text, scope);
    scope.givens.truncate(givens);
    term
}

fn read_ends<'a>(text: &'a str, unit: &Unit) -> Result<Vec<f64>, Error<'a>> {
    let (span, own, _) = given::read_range(text, 1)?;
    let own = if own.is_plain() { unit } else { &own };
    let ends: Option<Vec<_>> =
        [span.min, span.max].iter().map(|&end| own.convert(end, unit)).collect();
    let ends = ends.filter(|ends| (ends[1] - ends[0]).is_normal());
    ends.ok_or_else(|| {
        Error::new(
            text,
            "mismatched dimensions: the range does not suit the curves",
            "leave its unit out",
        )
    })
}

/// A plain number is in the unit of the far end, as in any range, or else in that of x.
fn read_stretch<'a>(text: &'a str, scope: &mut Scope) -> Result<[Formula; 2], Error<'a>> {
    let Some((from, to)) = text.split_once("..").filter(|it| !it.1.starts_with('.')) else {
        let hint = "write two dots between its ends, as in `1..3 s` or `a..b`";
        return Err(Error::new(text, format!("`{text}` is not a range"), hint));
    };
    let x_unit = scope.givens[0].unit.clone();
    let far_unit = scope.literal(to.trim()).ok().map(|it| it.unit).filter(|it| !it.is_plain());
    let mut read = |text: &'a str| {
        let term = match scope.literal(text) {
            Ok(Quantity { value, unit }) if unit.is_plain() => {
                Term::of(&Quantity { value, unit: far_unit.clone().unwrap_or(x_unit.clone()) })
            }
            Ok(quantity) => Term::of(&quantity),
            Err(_) => scope.read(text)?.0,
        };
        fit(term, &x_unit, false, "the x axis", text).map(|term| term.formula)
    };
    Ok([read(from.trim())?, read(to.trim())?])
}
