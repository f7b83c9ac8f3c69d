//! An author's plot: some formulas in one variable, and the givens that shape them.

mod read;

use serde::{Deserialize, Serialize};

pub use self::read::{CheckedGraph, GraphExtras};
use crate::formula::Formula;
use crate::given::{self, MOST};
use crate::{Curve, Error, Given, Unit};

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
        CheckedGraph::new(source, &GraphExtras::default()).map(|checked| checked.graph)
    }

    /// The height of one line, for `values` that are one for each given, in its own unit.
    pub fn height(&self, line: &Line, values: &[f64]) -> f64 {
        let mut variables = [0.0; MOST + MOST_LINES];
        given::fill(&self.givens, values, &mut variables);
        // The lines' slots follow the givens', and a line reads only those before its own.
        let last_read = line.formula.slots().max().unwrap_or(0);
        for (slot, earlier) in (self.givens.len()..=last_read).zip(&self.lines) {
            variables[slot] = earlier.formula.evaluate(&variables);
        }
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
