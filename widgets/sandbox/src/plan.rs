//! All that the author wrote, checked. A page carries this to the browser.
//!
//! The slots of its formulas are the givens, and for results then the time and the readings in order.

use carom_physics::Vector;
use carom_physics::sandbox::{Gas, Table, Wall};
use carom_quantities::{Formula, Given, Pack, Reader, Unit, Writer};
use carom_widgets_core::authored::guess::Spellings;
use serde::{Deserialize, Serialize};

use crate::framing::Framing;
use crate::piece::{Kind, Piece, Property};

/// The readings of the whole table, with their units.
pub(crate) const TOTALS: [(&str, &str); 6] = [
    ("px", "kg·m/s"),
    ("py", "kg·m/s"),
    ("l", "kg·m²/s"),
    ("ke", "J"),
    ("ke_lost", "J"),
    ("collisions", ""),
];

pub(crate) type Point = [Formula; 2];

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Plan {
    pub givens: Vec<Given>,
    pub time: Given,
    pub restitution: Formula,
    pub friction: Formula,
    /// The box's width and height.
    pub enclosure: Option<Point>,
    pub bodies: Vec<PlannedBody>,
    pub walls: Vec<[Point; 2]>,
    pub gases: Vec<PlannedGas>,
    /// Two opposite corners, if the author chose them.
    pub view: Option<[Point; 2]>,
    /// Those of the [`TOTALS`], and then of [`Property::MOVING`]. The browser cannot read a unit.
    pub units: Vec<Unit>,
    pub results: Vec<PlannedResult>,
    pub guess_units: Spellings,
    /// The framing of the author's own set-up.
    pub home: Option<Framing>,
    /// Whether the reader may neither add a body nor change one.
    pub is_locked: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct PlannedBody {
    pub name: String,
    pub label: String,
    pub tone: String,
    pub kind: Kind,
    /// One for each [`Property`].
    pub values: Vec<Formula>,
    pub width: Formula,
    pub is_fixed: bool,
    pub is_locked: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct PlannedGas {
    pub count: Formula,
    pub mass: Formula,
    pub radius: Formula,
    pub speed: Formula,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct PlannedResult {
    pub name: String,
    pub label: String,
    pub unit: Unit,
    pub formula: Formula,
}

impl Pack for Plan {
    fn write(&self, writer: &mut Writer) {
        writer.put(self);
    }

    fn read(reader: &mut Reader) -> Option<Self> {
        reader.take()
    }
}

pub(crate) fn point([x, y]: &Point, slots: &[f64]) -> Vector {
    Vector::new(x.evaluate(slots), y.evaluate(slots))
}

impl Plan {
    /// The givens in SI, from their `values` in their own units.
    pub(crate) fn slots(&self, values: &[f64]) -> Vec<f64> {
        let mut slots = vec![0.0; self.givens.len()];
        Given::fill(&self.givens, values, &mut slots);
        slots
    }

    /// When the run starts and is to end, in seconds.
    pub(crate) fn span(&self) -> [f64; 2] {
        [self.time.unit.to_si(self.time.span.min), self.time.unit.to_si(self.time.span.max)]
    }

    /// The table with no bodies on it.
    pub(crate) fn bare_table(&self, slots: &[f64]) -> Table {
        let wall =
            |[from, to]: &[Point; 2]| Wall { from: point(from, slots), to: point(to, slots) };
        Table {
            bodies: Vec::new(),
            walls: self.walls.iter().map(wall).collect(),
            enclosure: self.enclosure.as_ref().map(|size| point(size, slots)),
            restitution: self.restitution.evaluate(slots),
            friction: self.friction.evaluate(slots),
        }
    }

    /// Whether the reader may change the piece that has this `id`.
    pub(crate) fn can_edit(&self, id: usize) -> bool {
        !self.is_locked && self.bodies.get(id).is_none_or(|body| !body.is_locked)
    }
}

impl PlannedBody {
    pub(crate) fn piece(&self, slots: &[f64]) -> Piece {
        let mut piece = Piece {
            kind: self.kind,
            width: self.width.evaluate(slots),
            is_fixed: self.is_fixed,
            ..Piece::default()
        };
        for (value, formula) in piece.values.iter_mut().zip(&self.values) {
            *value = formula.evaluate(slots);
        }
        piece
    }

    pub(crate) fn reading_name(&self, property: Property) -> String {
        [&self.name, "_", property.name(self.kind)].concat()
    }
}

impl PlannedGas {
    pub(crate) fn gas(&self, slots: &[f64]) -> Gas {
        Gas {
            count: usize::from(libm::round(self.count.evaluate(slots)) as u16),
            mass: self.mass.evaluate(slots),
            radius: self.radius.evaluate(slots),
            speed: self.speed.evaluate(slots),
        }
    }
}
