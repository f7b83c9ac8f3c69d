//! An author's plot: some formulas in one variable, and the givens that shape them.

use serde::{Deserialize, Serialize};

use crate::error::note;
use crate::formula::{self, Formula};
use crate::given::{self, MOST};
use crate::scope::{Scope, fit};
use crate::suit::unit_for_size;
use crate::{Constants, Curve, Error, Given, Part, Unit};

/// As many as can be told apart by their dashes.
const MOST_LINES: usize = 6;

/// A plot as its author wrote it.
#[derive(Clone, Copy, Debug, Default)]
pub struct GraphSource<'a> {
    pub x: &'a str,
    pub y: &'a str,
    pub given: Option<&'a str>,
    pub unit: Option<&'a str>,
    pub range: Option<&'a str>,
}

/// A checked plot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Graph {
    /// The first is the variable along the x axis.
    pub givens: Vec<Given>,
    pub lines: Vec<Line>,
    /// The unit of every line.
    pub unit: Unit,
    /// The two ends of the y axis if the author fixed them, and otherwise empty.
    pub range: Vec<f64>,
}

/// One curve of a plot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub name: String,
    /// What the author calls it, if anything.
    pub label: String,
    formula: Formula,
}

impl Graph {
    pub fn new(source: GraphSource<'_>) -> Result<Self, Vec<Error<'_>>> {
        Self::with_constants(source, &Constants::default())
    }

    pub fn with_constants<'a>(
        source: GraphSource<'a>,
        constants: &Constants,
    ) -> Result<Self, Vec<Error<'a>>> {
        let mut scope = Scope::new(None).with(constants);
        let mut errors = given::read_all(source.x, &mut scope, 3);
        if errors.is_empty() && !matches!(&scope.givens[..], [x] if x.varies()) {
            errors.push(Error::new(
                source.x,
                ":x: needs one name and its range",
                "write it like `t = 0..10 s`",
            ));
        }
        if !errors.is_empty() {
            return Err(errors.into_iter().map(|error| error.within(Part::X)).collect());
        }
        errors = given::read_all(source.given.unwrap_or_default(), &mut scope, 3);
        let named = source
            .unit
            .map(|text| Unit::read(text, None).map_err(|why| Error::unreadable(text, why)));
        let named = named.and_then(|unit| note(&mut errors, Part::Unit, unit));
        let entries: Vec<_> = given::entries(source.y).collect();
        if !(1..=MOST_LINES).contains(&entries.len()) {
            let message = format!("a plot has at least one curve, and a limit of {MOST_LINES}");
            errors.push(
                Error::new(source.y, message, "write formulas with `;` between them")
                    .within(Part::Y),
            );
        }
        if !errors.is_empty() {
            return Err(errors);
        }

        let (mut unit, mut lines) = (named.clone(), Vec::new());
        for (index, entry) in entries.iter().enumerate() {
            let unnamed =
                if entries.len() == 1 { "y".to_owned() } else { format!("y{}", index + 1) };
            let line = read_line(entry, unnamed, &lines, &mut scope, &mut unit, named.is_some());
            lines.extend(note(&mut errors, Part::Y, line));
        }
        let unit = unit.unwrap_or_default();
        let range = source.range.filter(|_| errors.is_empty()).map(|text| read_ends(text, &unit));
        let range =
            range.and_then(|range| note(&mut errors, Part::Range, range)).unwrap_or_default();
        if !errors.is_empty() {
            return Err(errors);
        }

        let mut graph = Self { givens: scope.givens, lines, unit, range };
        let values: Vec<_> = graph.givens.iter().map(Given::start).collect();
        let curves = graph.curves(&values);
        for (_, entry) in curves.iter().zip(entries).filter(|it| it.0.is_empty()) {
            let hint = "look for a division by zero or the root of a negative number";
            errors.push(
                Error::new(entry, "this curve has no finite value anywhere along :x:", hint)
                    .within(Part::Y),
            );
        }
        if named.is_none() {
            graph.suit_unit_to(&curves);
        }
        if errors.is_empty() { Ok(graph) } else { Err(errors) }
    }

    /// A wave 1 cm high along an axis in metres is read in centimetres.
    fn suit_unit_to(&mut self, curves: &[Curve]) {
        let size = match self.range[..] {
            [min, max] => min.abs().max(max.abs()),
            _ => curves.iter().map(Curve::size).fold(0.0, f64::max),
        };
        let unit = unit_for_size(self.unit.to_si(size), &self.unit, &self.givens);
        for end in &mut self.range {
            *end *= self.unit.scale / unit.scale;
        }
        self.unit = unit;
    }

    /// The height of one line, for `values` that are one for each given, in its own unit.
    pub fn height(&self, line: &Line, values: &[f64]) -> f64 {
        let mut variables = [0.0; MOST];
        given::fill(&self.givens, values, &mut variables);
        self.unit.count(line.formula.evaluate(&variables))
    }

    /// The given or line of this name, counted in its unit.
    pub fn quantity(&self, name: &str, values: &[f64]) -> Option<(f64, &Unit)> {
        if let Some(line) = self.lines.iter().find(|line| line.name == name) {
            return Some((self.height(line, values), &self.unit));
        }
        let index = self.givens.iter().position(|given| given.name == name)?;
        let (given, mut variables) = (&self.givens[index], [0.0; MOST]);
        given::fill(&self.givens, values, &mut variables);
        let worked_out = given.is_worked_out().then(|| given.unit.count(variables[index]));
        Some((worked_out.or(values.get(index).copied())?, &given.unit))
    }

    /// Each line along the whole x axis.
    pub fn curves(&self, values: &[f64]) -> Vec<Curve> {
        let mut curves = Vec::new();
        let Some(x) = self.givens.first() else { return curves };
        for line in &self.lines {
            let height = |x| {
                let mut moved = [x; MOST];
                moved.iter_mut().zip(values).skip(1).for_each(|(moved, value)| *moved = *value);
                self.height(line, &moved)
            };
            curves.push(Curve::sample(&height, x.span.min, x.span.max));
        }
        curves
    }
}

/// Reads `NAME = FORMULA "LABEL"`, of which only the formula is needed. The first sets `unit`.
fn read_line<'a>(
    entry: &'a str,
    unnamed: String,
    earlier: &[Line],
    scope: &mut Scope,
    unit: &mut Option<Unit>,
    unit_is_named: bool,
) -> Result<Line, Error<'a>> {
    let (entry, label) = given::split_label(entry);
    let (mut name, text) = match entry
        .split_once('=')
        .filter(|it| !it.0.ends_with(['<', '>', '!']) && !it.1.starts_with('='))
    {
        Some((name, text)) => {
            let name = name.trim();
            given::check_name(name, scope)?;
            if earlier.iter().any(|line| line.name == name) {
                return Err(Error::new(
                    name,
                    format!("two curves are named `{name}`"),
                    "rename one",
                ));
            }
            (name.to_owned(), text.trim())
        }
        None => (unnamed, entry),
    };
    while scope.slot(&name).is_some() || earlier.iter().any(|line| line.name == name) {
        name.push('_');
    }
    let term = formula::parse(text, scope)?.called(&name);
    let owner = if unit_is_named { ":unit:" } else { "the first curve" };
    let unit = match unit {
        Some(unit) => unit,
        // Calculus draws `atan(x)` in radians, with no unit.
        None if term.angle == 1 && scope.givens.iter().all(|it| it.unit.is_plain()) => {
            unit.insert(Unit::si(term.dimension))
        }
        None => unit.insert(scope.unit_for(&term, text)?),
    };
    scope.settle(&term, unit.clone(), unit_is_named, text);
    let formula = fit(term, unit, unit_is_named, owner, text)?.formula;
    Ok(Line { name, label: label.to_owned(), formula })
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
