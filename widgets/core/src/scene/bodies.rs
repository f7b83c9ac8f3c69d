//! Solid things, lit from the upper left, and what a blow does to them.
//!
//! Shading is layers of light and shade, since a gradient needs an id and a page may hold many pictures.

use carom_physics::Vector;

use super::camera::{RIGHT, UP, translate};
use super::canvas::Scene;
use super::path::Path;
use crate::markup::el;
use crate::number;

/// In the reader's seconds.
const SQUASH_TIME: f64 = 0.22;
const FLASH_TIME: f64 = 0.4;
/// Of the hardest blow, in the picture's units.
const FLASH_RADIUS: f64 = 54.0;
/// The most of its size that a body loses to the hardest blow.
const DEEPEST_SQUASH: f64 = 0.3;

/// Where a body is. It is drawn about its own origin, so that moving or resizing it is one change to the page.
#[derive(Clone, Copy)]
pub struct Pose {
    pub at: Vector,
    /// How many times larger it is than it is drawn.
    pub size: f64,
    /// In degrees, counter-clockwise.
    pub turn: f64,
    pub squash: Option<Squash>,
}

#[derive(Clone, Copy)]
pub struct Squash {
    /// The point of contact, from the body's origin. It stays where it is.
    pub contact: Vector,
    /// The direction in which the body is pressed.
    pub normal: Vector,
    /// How hard the blow is, from 0 to 1.
    pub blow: f64,
}

impl Pose {
    pub fn at(at: Vector) -> Self {
        Self { at, size: 1.0, turn: 0.0, squash: None }
    }
}

fn thousandths(value: f64) -> String {
    number::exact(libm::round(value * 1000.0) / 1000.0)
}

impl Scene<'_> {
    /// How far through an effect of this `duration` the clock is, if the blow has just fallen.
    fn aftermath(&self, duration: f64) -> Option<f64> {
        let clock = self.moment.clock();
        Some(clock.watched_since_climax() / duration)
            .filter(|&share| clock.is_past_climax() && share < 1.0)
    }

    /// Draws a body about its own origin. Labels and handles have no place in it.
    pub fn posed(&mut self, class: &str, pose: Pose, draw: &mut dyn FnMut(&mut Self)) {
        let pen = self.pen;
        let rotate = |degrees: f64| ["rotate(", &thousandths(-degrees), ")"].concat();
        let mut transform = translate(pen.place(pose.at));
        if pose.turn != 0.0 {
            transform += &rotate(pose.turn);
        }
        if let (Some(squash), Some(share)) = (pose.squash, self.aftermath(SQUASH_TIME)) {
            let depth = DEEPEST_SQUASH * libm::sqrt(squash.blow) * (1.0 - share * share);
            let scale =
                ["scale(", &thousandths(1.0 - depth), " ", &thousandths(1.0 + depth / 3.0), ")"]
                    .concat();
            let contact = squash.contact * pen.scale;
            let angle = squash.normal.angle();
            transform.extend([
                translate(contact),
                rotate(angle),
                scale,
                rotate(-angle),
                translate(-contact),
            ]);
        }
        if pose.size != 1.0 {
            transform.extend(["scale(", &thousandths(pose.size), ")"]);
        }
        self.pen.centre = Vector::ZERO;
        self.group(el("g").class(class).set("transform", &transform), &mut |scene| {
            scene.still("", draw)
        });
        self.pen = pen;
    }

    /// Like [`Scene::posed`], for a body that is drawn anew in each frame and takes no blows.
    pub fn placed(&mut self, class: &str, at: Vector, turn: f64, draw: &mut dyn FnMut(&mut Self)) {
        let transform =
            [&translate(self.pen.place(at)), "rotate(", &thousandths(-turn), ")"].concat();
        let pen = self.pen;
        self.pen.centre = Vector::ZERO;
        self.group(el("g").class(class).set("transform", &transform), draw);
        self.pen = pen;
    }

    /// A disc at the origin, seen from above, with its shadow.
    pub fn disc(&mut self, radius: f64) {
        self.circle("shadow", (RIGHT * 0.06 - UP * 0.12) * radius, radius * 1.02);
        self.circle("solid", Vector::ZERO, radius);
    }

    /// Light and shade over a disc at the origin, whatever it has been painted with.
    pub fn shade_disc(&mut self, radius: f64) {
        self.circle("rim", Vector::ZERO, radius - self.units(0.75));
        for step in 1..=6 {
            let shrink = 0.11 * f64::from(step);
            self.circle("glow", (UP - RIGHT) * (radius * shrink * 0.6), radius * (1.0 - shrink));
        }
    }

    /// A block with a lit top and a shaded foot.
    pub fn block(&mut self, centre: Vector, size: Vector) {
        let rounding = (size.y * self.camera.scale * 0.3).min(6.0);
        self.rectangle("solid", centre, size, rounding);
        for step in 1..=4 {
            let height = size.y * 0.17 * f64::from(step);
            self.rectangle(
                "glow",
                centre + UP * ((size.y - height) / 2.0),
                Vector::new(size.x, height),
                rounding,
            );
        }
        let inset = self.units(1.5);
        self.rectangle("rim", centre, size - Vector::new(inset, inset), rounding - 0.75);
    }

    /// The quartered disc that marks a centre of mass.
    pub fn centre_of_mass(&mut self, at: Vector) {
        let radius = self.units(6.0);
        self.posed("tone-cm", Pose::at(at), &mut |scene| {
            let quarter = |path: Path, from| {
                path.arc(Vector::ZERO, radius, from, from + 90.0).line_to(Vector::ZERO)
            };
            scene.circle("ring", Vector::ZERO, radius);
            scene.path("solid", quarter(quarter(Path::default(), 0.0), 180.0));
        });
    }

    /// A burst of light where a `blow` has just fallen, as large as the blow is hard.
    pub fn flash(&mut self, at: Vector, blow: Option<f64>) {
        let Some((blow, share)) = blow.zip(self.aftermath(FLASH_TIME)) else {
            return self.shapes.push(el("g"));
        };
        let size = (0.15 + 0.85 * blow) * (0.6 + 0.7 * share);
        let radius = self.units(FLASH_RADIUS);
        let mut burst = |scene: &mut Self| {
            let ray = |path: Path, index: u8| {
                let outwards = Vector::polar(radius, 45.0 * f64::from(index) + 22.5);
                path.and_through(&[outwards * 0.66, outwards])
            };
            scene.circle("flash-core", Vector::ZERO, radius * 0.36);
            scene.path("flash-rays", (0..8).fold(Path::default(), ray));
        };
        let fading = el("g").set("opacity", &thousandths((1.0 - share) * (1.0 - share)));
        self.group(fading, &mut |scene| scene.posed("", Pose { size, ..Pose::at(at) }, &mut burst));
    }
}
