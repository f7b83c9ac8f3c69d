//! Placing labels so that none overlaps another or leaves the scene, whatever the values.

use carom_physics::Vector;

use super::camera::translate;
use crate::markup::{Node, el};

/// The size of a label's type on the narrowest screen, where it is largest against the scene.
const TYPE_SIZE: f64 = 15.0;
/// Between a label and what it names.
const GAP: f64 = 5.0;
/// One step of [`SHIFTS`], across and up.
const STEP: Vector = Vector::new(18.0, 10.5);
/// What it costs to lie over another label or over a shape, where a step costs about 1.
const OVER_A_LABEL: f64 = 1000.0;
const OVER_A_SHAPE: f64 = 3.5;

/// Where a label may go, in steps from where it would like to be: nearest first.
const SHIFTS: [f64; 9] = [0.0, 1.0, -1.0, 2.0, -2.0, 4.0, -4.0, 7.0, -7.0];

#[derive(Clone, Copy)]
struct Area {
    centre: Vector,
    half: Vector,
}

impl Area {
    fn overlaps(self, other: Self) -> bool {
        (self.centre.x - other.centre.x).abs() < self.half.x + other.half.x
            && (self.centre.y - other.centre.y).abs() < self.half.y + other.half.y
    }
}

/// What a label says.
#[derive(Clone, Copy)]
pub struct Words<'a> {
    /// With `_` before its subscript.
    symbol: &'a str,
    text: &'a str,
}

impl<'a> Words<'a> {
    pub fn plain(text: &'a str) -> Self {
        Self { symbol: "", text }
    }

    pub fn symbol(symbol: &'a str) -> Self {
        Self { symbol, text: "" }
    }

    /// `symbol = value`, or the symbol alone if the value is told elsewhere.
    pub fn quantity(symbol: &'a str, value: Option<&'a str>) -> Self {
        Self { symbol, text: value.unwrap_or_default() }
    }
}

/// A moving group of shapes, whose last child takes the labels that go with it.
#[derive(Clone, Copy)]
pub(super) struct Carrier {
    /// Its place among the scene's shapes.
    pub index: usize,
    pub origin: Vector,
}

struct Label {
    carrier: Option<Carrier>,
    node: Node,
    area: Area,
    /// The side of its anchor that it is on: −1 for the left, 1 for the right, and 0 for neither.
    side: f64,
}

pub(super) struct Labels {
    /// Half of the scene's size.
    bounds: Vector,
    /// What carries the labels that are added now.
    pub carrier: Option<Carrier>,
    wanted: Vec<Label>,
    obstacles: Vec<Area>,
}

/// Generous, since the reader's font is not known.
fn width(text: &str) -> f64 {
    let ems = text.chars().map(|character| match character {
        '_' => -0.15,
        // The marks of a label's styles.
        '\u{f0000}'.. => 0.0,
        ' ' | '\u{a0}' | '\u{202f}' | '.' | ',' | '/' | ':' | '·' | '′' | 'i' | 'l' | 't' => 0.3,
        'm' | 'w' | 'M' | 'W' | '\u{2e80}'.. => 0.95,
        '=' | '−' | '×' | '≤' | '≥' | 'ω' | 'A'..='Z' => 0.76,
        _ => 0.58,
    });
    TYPE_SIZE * ems.sum::<f64>()
}

impl Labels {
    pub(super) fn new(size: Vector) -> Self {
        Self {
            bounds: size * 0.5 - Vector::new(3.0, 2.0),
            carrier: None,
            wanted: Vec::new(),
            obstacles: Vec::new(),
        }
    }

    pub(super) fn avoid(&mut self, centre: Vector, half: Vector) {
        self.obstacles.push(Area { centre, half });
    }

    pub(super) fn avoid_line(&mut self, from: Vector, to: Vector) {
        let piece = (to - from) * 0.125;
        for odd in [1.0, 3.0, 5.0, 7.0] {
            self.avoid(from + piece * odd, Vector::new(piece.x.abs(), piece.y.abs()));
        }
    }

    pub(super) fn add(&mut self, class: &str, anchor: Vector, side: Vector, words: Words) {
        let joint = if words.symbol.is_empty() || words.text.is_empty() { "" } else { " = " };
        let text = [joint, words.text].concat();
        // Symbols are set larger than words, as in the lesson's formulas.
        let half =
            Vector::new((width(words.symbol) * 1.15 + width(&text)) / 2.0 + 1.0, TYPE_SIZE * 0.64);
        let side = side * (1.0 / side.x.abs().max(side.y.abs()).max(1e-9));
        let centre = anchor + Vector::new(side.x * (half.x + GAP), side.y * (half.y + GAP));
        let node = el("text.label").class(class).set("dy", ".3em");
        let node = if words.symbol.is_empty() { node } else { node.symbol(words.symbol) };
        let side = if side.x.abs() > 0.99 { side.x.signum() } else { 0.0 };
        self.wanted.push(Label {
            carrier: self.carrier,
            node: node.label(&text),
            area: Area { centre, half },
            side,
        });
    }

    /// The cheapest place near `wanted`.
    fn search(&self, wanted: Area, placed: &[Area]) -> Area {
        let room = self.bounds - wanted.half;
        let mut best = wanted;
        let mut least = f64::INFINITY;
        for across in SHIFTS {
            for up in SHIFTS {
                let mut cost = across.abs() * 1.1 + up.abs();
                if cost >= least {
                    continue;
                }
                let x = (wanted.centre.x + across * STEP.x).min(room.x).max(-room.x);
                let y = (wanted.centre.y + up * STEP.y).min(room.y).max(-room.y);
                let area = Area { centre: Vector::new(x, y), ..wanted };
                let hits = |others: &[Area]| others.iter().any(|other| area.overlaps(*other));
                cost += if hits(placed) { OVER_A_LABEL } else { 0.0 };
                cost += if hits(&self.obstacles) { OVER_A_SHAPE } else { 0.0 };
                if cost < least {
                    best = area;
                    least = cost;
                }
            }
        }
        best
    }

    /// Puts each label that is carried among `shapes`, and gives the rest.
    pub(super) fn place(mut self, shapes: &mut Node) -> Node {
        let mut group = el("g");
        let mut placed = Vec::new();
        for Label { carrier, node, area, side } in std::mem::take(&mut self.wanted) {
            let area = self.search(area, &placed);
            placed.push(area);
            // Smaller type shrinks towards the thing that it names.
            let align = match side {
                0.0 => "",
                ..0.0 => "before",
                _ => "after",
            };
            let x = area.centre.x - side * (area.half.x - 1.0);
            let place =
                Vector::new(x, area.centre.y) - carrier.map_or(Vector::ZERO, |it| it.origin);
            let holder =
                carrier.and_then(|it| shapes.children.get_mut(it.index)?.children.last_mut());
            // A transform moves text without setting it again.
            holder
                .unwrap_or(&mut group)
                .push(node.class(align).set("transform", &translate(place)));
        }
        group
    }
}
