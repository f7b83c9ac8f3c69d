//! Lines and arcs, joined up.

use carom_physics::Vector;

use super::camera::Camera;
use crate::number::{coordinate, push_coordinate};

#[derive(Default)]
pub struct Path(Vec<Step>);

enum Step {
    Move(Vector),
    Line(Vector),
    Arc { to: Vector, radius: f64, is_clockwise: bool },
    Close,
}

impl Path {
    /// The open line that joins these points.
    pub fn through(points: &[Vector]) -> Self {
        Self::default().and_through(points)
    }

    /// Adds another, apart from what is there.
    pub fn and_through(mut self, points: &[Vector]) -> Self {
        self.0.extend(points.first().copied().map(Step::Move));
        self.0.extend(points.iter().skip(1).copied().map(Step::Line));
        self
    }

    pub fn line_to(mut self, point: Vector) -> Self {
        self.0.push(Step::Line(point));
        self
    }

    pub fn closed(mut self) -> Self {
        self.0.push(Step::Close);
        self
    }

    /// Adds an arc that turns counter-clockwise, or clockwise if `to` is the lesser angle.
    pub fn arc(mut self, centre: Vector, radius: f64, from: f64, to: f64) -> Self {
        let point = |angle| centre + Vector::polar(radius, angle);
        self.0.push(Step::Move(point(from)));
        // In two halves, since one arc cannot be a whole turn.
        for angle in [(from + to) / 2.0, to] {
            self.0.push(Step::Arc { to: point(angle), radius, is_clockwise: to < from });
        }
        self
    }

    /// The `d` of an SVG path.
    pub fn data(&self, camera: Camera) -> String {
        let mut data = String::new();
        for step in &self.0 {
            let point = match *step {
                Step::Move(point) => {
                    data.push('M');
                    point
                }
                Step::Line(point) => {
                    data.push('L');
                    point
                }
                Step::Arc { to, radius, is_clockwise } => {
                    let radius = coordinate(radius * camera.scale);
                    data.extend([
                        "A",
                        &radius,
                        " ",
                        &radius,
                        if is_clockwise { " 0 0 1 " } else { " 0 0 0 " },
                    ]);
                    to
                }
                Step::Close => {
                    data.push('Z');
                    continue;
                }
            };
            let place = camera.place(point);
            push_coordinate(&mut data, place.x);
            data.push(' ');
            push_coordinate(&mut data, -place.y);
        }
        data
    }
}
