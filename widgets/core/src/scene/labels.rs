//! Placing labels so that none overlaps another or leaves the scene, whatever the values.

use carom_physics::Vector;

use crate::markup::{Node, el};

/// The size of a label's type on the narrowest screen, where it is largest against the scene.
const TYPE_SIZE: f64 = 13.5;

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

pub(super) struct Labels {
    /// Half of the scene's size.
    bounds: Vector,
    /// Added to every place that is given.
    pub offset: Vector,
    /// Each with the side of its anchor that it is on: −1 for the left and 1 for the right.
    wanted: Vec<(Node, Area, f64)>,
    obstacles: Vec<Area>,
}

/// Generous, since the reader's font is not known.
fn width(text: &str) -> f64 {
    let ems = text.chars().map(|character| match character {
        '_' => -0.15,
        ' ' | '\u{a0}' | '\u{202f}' | '.' | ',' | '/' | ':' | '·' | '′' | 'i' | 'l' | 't' => {
            0.36
        }
        'm' | 'w' | 'M' | 'W' | '\u{2e80}'.. => 1.0,
        '=' | '−' | '×' | '≤' | '≥' | 'ω' | 'A'..='Z' => 0.84,
        _ => 0.64,
    });
    TYPE_SIZE * ems.sum::<f64>()
}

impl Labels {
    pub(super) fn new(width: f64, height: f64) -> Self {
        let bounds = Vector::new(width / 2.0 - 3.0, height / 2.0 - 2.0);
        Self { bounds, offset: Vector::ZERO, wanted: Vec::new(), obstacles: Vec::new() }
    }

    pub(super) fn avoid(&mut self, centre: Vector, half: Vector) {
        self.obstacles.push(Area { centre: centre + self.offset, half });
    }

    pub(super) fn avoid_line(&mut self, from: Vector, to: Vector) {
        let piece = (to - from) * 0.125;
        for odd in [1.0, 3.0, 5.0, 7.0] {
            self.avoid(from + piece * odd, Vector::new(piece.x.abs(), piece.y.abs()));
        }
    }

    pub(super) fn add(
        &mut self,
        class: &str,
        anchor: Vector,
        side: Vector,
        [symbol, text]: [&str; 2],
    ) {
        let half = Vector::new((width(symbol) + width(text)) / 2.0 + 1.0, TYPE_SIZE * 0.68);
        let side = side * (1.0 / side.x.abs().max(side.y.abs()).max(1e-9));
        let centre =
            self.offset + anchor + Vector::new(side.x * (half.x + 7.5), side.y * (half.y + 7.5));
        let node = el("text.label").class(class).set("dy", ".35em");
        let node = if symbol.is_empty() { node } else { node.symbol(symbol) };
        self.wanted.push((node.text(text), Area { centre, half }, libm::trunc(side.x * 1.01)));
    }

    pub(super) fn place(self) -> Node {
        let (mut group, mut placed) = (el("g"), Vec::new());
        for (node, wanted, side) in self.wanted {
            let room = self.bounds - wanted.half;
            let (mut best, mut least) = (wanted, f64::INFINITY);
            for across in SHIFTS {
                for up in SHIFTS {
                    let mut cost = across.abs() * 1.1 + up.abs();
                    if cost >= least {
                        continue;
                    }
                    let x = (wanted.centre.x + across * 18.0).min(room.x).max(-room.x);
                    let y = (wanted.centre.y + up * 9.5).min(room.y).max(-room.y);
                    let area = Area { centre: Vector::new(x, y), ..wanted };
                    let hits = |others: &[Area]| others.iter().any(|other| area.overlaps(*other));
                    cost += if hits(&placed) { 1000.0 } else { 0.0 };
                    cost += if hits(&self.obstacles) { 4.5 } else { 0.0 };
                    if cost < least {
                        (best, least) = (area, cost);
                    }
                }
            }
            placed.push(best);
            // Smaller type shrinks towards the thing that it names.
            let align = if side > 0.0 {
                "after"
            } else if side < 0.0 {
                "before"
            } else {
                ""
            };
            let x = best.centre.x - side * (best.half.x - 1.0);
            group.push(node.class(align).at("x", x).at("y", -best.centre.y));
        }
        group
    }
}
