//! Solid things: balls, blocks, rods, springs and pictures.

use std::f64::consts::TAU;

use carom_physics::Vector;
use carom_widgets_core::markup::el;
use carom_widgets_core::number::coordinate;
use carom_widgets_core::scene::{Path, UP};

use super::{Berth, Painter, beside};
use crate::model::framing::Framing;
use crate::model::shape::{Figure, Measure};

pub(in crate::model) const BALL_RADIUS: f64 = 9.0;
pub(in crate::model) const BLOCK_SIZE: Vector = Vector::new(44.0, 32.0);
/// A body that is smaller than this, to scale, is still seen.
const SMALLEST: f64 = 2.5;
const ROD_WIDTH: f64 = 3.5;
const COILS: f64 = 11.0;
const MOST_COILS: f64 = 60.0;
const COIL_RADIUS: f64 = 8.0;
const POINTS_IN_A_COIL: usize = 14;
/// The straight wire at each end of a spring.
const LEAD: f64 = 9.0;

pub(super) fn ball_radius(figure: &Figure, framing: &Framing) -> f64 {
    figure.radius().map_or(BALL_RADIUS, |radius| framing.length(radius).max(SMALLEST))
}

/// With only a width or a height, it is square.
pub(super) fn block_size(figure: &Figure, framing: &Framing) -> Vector {
    let size = match (figure.get(Measure::Width), figure.get(Measure::Height)) {
        (Some(width), Some(height)) => framing.size(Vector::new(width, height)),
        (Some(side), None) | (None, Some(side)) => Vector::new(1.0, 1.0) * framing.length(side),
        (None, None) => BLOCK_SIZE,
    };
    Vector::new(size.x.max(SMALLEST), size.y.max(SMALLEST))
}

fn block_centre(figure: &Figure, size: Vector, at: Vector) -> Vector {
    let up = Vector::polar(size.y / 2.0, figure.degrees(Measure::Angle)).left();
    if figure.shape.is_shifted { at + up } else { at }
}

/// The upper right corner of a block whose point is `at`.
pub(super) fn corner(figure: &Figure, framing: &Framing, at: Vector) -> Vector {
    let size = block_size(figure, framing);
    let along = Vector::polar(0.5, figure.degrees(Measure::Angle));
    block_centre(figure, size, at) + along * size.x + along.left() * size.y
}

impl Painter<'_, '_> {
    pub(super) fn ball(&mut self, class: &str, figure: &Figure, at: Vector) -> Berth {
        let radius = ball_radius(figure, self.framing);
        if self.is_crowded || radius < 4.0 || !figure.shape.style.is_empty() {
            self.scene.circle(&["model-body ", class].concat(), at, radius);
        } else {
            self.scene.placed(class, at, 0.0, &mut |scene| {
                scene.circle("solid", Vector::ZERO, radius);
                scene.shade_disc(radius);
            });
        }
        self.keep_clear(at, radius * 0.7);
        let side = Vector::polar(1.0, 45.0);
        Berth { anchor: at + side * (radius - 3.0), side }
    }

    pub(super) fn block(&mut self, class: &str, figure: &Figure, at: Vector) -> Berth {
        let size = block_size(figure, self.framing);
        let centre = block_centre(figure, size, at);
        // Blocks in a row are the bars of a chart.
        let is_flat = !figure.shape.repeats.is_empty() || !figure.shape.style.is_empty();
        self.scene.placed(
            class,
            centre,
            figure.degrees(Measure::Angle),
            &mut |scene| match is_flat {
                true => scene.rectangle("model-bar", Vector::ZERO, size, 0.0),
                false => scene.block(Vector::ZERO, size),
            },
        );
        self.keep_clear(centre, size.x.min(size.y) / 2.0);
        Berth { anchor: centre + UP * (size.y / 2.0), side: UP }
    }

    pub(super) fn picture(&mut self, figure: &Figure, at: Vector) -> Berth {
        let size = block_size(figure, self.framing);
        let centre = block_centre(figure, size, at);
        let address = self.pictures.get(figure.shape.picture).map_or("", String::as_str);
        self.scene.placed("", centre, figure.degrees(Measure::Angle), &mut |scene| {
            let image = el("image").set("href", address);
            let corner = image.at("x", -size.x / 2.0).at("y", -size.y / 2.0);
            scene.element(corner.at("width", size.x).at("height", size.y));
        });
        Berth { anchor: centre + UP * (size.y / 2.0), side: UP }
    }

    pub(super) fn rod(&mut self, class: &str, figure: &Figure, from: Vector, to: Vector) -> Berth {
        let width = figure.get(Measure::Width).map_or(ROD_WIDTH, |it| self.framing.length(it));
        let line = el("line.model-rod").class(class).at("x1", from.x).at("y1", -from.y);
        let line = line.at("x2", to.x).at("y2", -to.y);
        self.scene.element(line.set("stroke-width", &coordinate(width.max(1.0))));
        if !figure.shape.is_shifted {
            self.scene.circle(&["ring ", class].concat(), from, ROD_WIDTH * 0.9);
        }
        self.keep_clear_of_line(from, to);
        beside(from, to, width / 2.0)
    }

    /// A helix seen a little from one end, so that its loops open as it stretches.
    pub(super) fn spring(
        &mut self,
        class: &str,
        figure: &Figure,
        from: Vector,
        to: Vector,
    ) -> Berth {
        let radius =
            figure.get(Measure::Width).map_or(COIL_RADIUS, |it| self.framing.length(it) / 2.0);
        let coils = libm::round(figure.get(Measure::Coils).unwrap_or(COILS)).clamp(1.0, MOST_COILS);
        let along = (to - from).direction();
        let length = (to - from).length();
        let lead = LEAD.min(length / 6.0);
        let slant = (radius * 0.3).max(length / coils * 0.36).min(length / 6.0);
        // An extra half turn brings it back to its axis at the far side of a loop.
        let steps = coils as usize * POINTS_IN_A_COIL + POINTS_IN_A_COIL / 2;
        let mut points = vec![from];
        for step in 0..=steps {
            let (sin, cos) = libm::sincos(TAU * step as f64 / POINTS_IN_A_COIL as f64);
            let advance = (length - 2.0 * (lead + slant)) * step as f64 / steps as f64;
            points.push(
                from + along * (lead + advance + slant * (1.0 - cos))
                    + along.left() * (radius * sin),
            );
        }
        points.push(to);
        self.scene.path(&["model-line ", class].concat(), Path::through(&points));
        self.keep_clear_of_line(from, to);
        beside(from, to, radius)
    }
}
