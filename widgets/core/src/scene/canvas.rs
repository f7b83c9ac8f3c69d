//! A scene as it is being drawn, and its plain shapes.

use carom_physics::Vector;

use super::camera::{Camera, WIDTH, translate};
use super::labels::{Carrier, Labels, Words};
use super::path::Path;
use crate::markup::{Node, el};
use crate::moment::Moment;
use crate::number::coordinate;

pub struct Scene<'a> {
    pub(super) moment: Moment<'a>,
    pub(super) camera: Camera,
    /// The camera for shapes, which are placed from the origin of the group that they are in.
    pub(super) pen: Camera,
    pub(super) shapes: Node,
    pub(super) labels: Labels,
    pub(super) handles: Node,
    notices: Node,
    /// The locked parameters whose values it shows, which then need no line of their own.
    pub(crate) told: Vec<String>,
    /// Whether it has an arrow for the reader's guess.
    pub(crate) has_ghost: bool,
}

impl<'a> Scene<'a> {
    pub fn new(moment: Moment<'a>, camera: Camera) -> Self {
        Self {
            moment,
            camera,
            pen: camera,
            shapes: el("g"),
            labels: Labels::new(Vector::new(WIDTH, camera.height)),
            handles: el("div.widget-handles"),
            notices: el("div.widget-notices"),
            told: Vec::new(),
            has_ghost: false,
        }
    }

    /// The length in the world of so many of the picture's units, for what has one size at any scale.
    pub fn units(&self, count: f64) -> f64 {
        count / self.camera.scale
    }

    /// Its width over its height.
    pub(crate) fn aspect(&self) -> f64 {
        WIDTH / self.camera.height
    }

    /// Draws what stays as it is in play, but for the climax. Its shapes take their colour from
    /// `class`, and however many there are, those drawn later keep their places in the page.
    pub fn still(&mut self, class: &str, draw: &mut dyn FnMut(&mut Self)) {
        match self.moment.is_in_flight {
            true => self.shapes.push(Node::kept()),
            false => self.group(el("g").class(class), draw),
        }
    }

    /// Draws what grows too slowly to need every frame, such as a trail.
    pub fn growing(&mut self, draw: &mut dyn FnMut(&mut Self)) {
        match self.moment.is_in_flight && !self.moment.clock().is_on_beat() {
            true => self.shapes.push(Node::kept()),
            false => self.group(el("g"), draw),
        }
    }

    /// Draws things that go wherever the point `at` goes, labels too, so that a frame of play is
    /// one change to the page. It must not be inside another group.
    pub fn carried(&mut self, class: &str, at: Vector, draw: &mut dyn FnMut(&mut Self)) {
        let origin = self.camera.place(at);
        self.labels.carrier = Some(Carrier { index: self.shapes.children.len(), origin });
        self.pen.centre = at;
        self.group(el("g").class(class).set("transform", &translate(origin)), &mut |scene| {
            draw(scene);
            scene.shapes.push(if scene.moment.is_in_flight { Node::kept() } else { el("g") });
        });
        self.pen = self.camera;
        self.labels.carrier = None;
    }

    pub(super) fn group(&mut self, group: Node, draw: &mut dyn FnMut(&mut Self)) {
        let outer = std::mem::replace(&mut self.shapes, group);
        draw(self);
        let group = std::mem::replace(&mut self.shapes, outer);
        self.shapes.push(group);
    }

    /// Adds an element that is already in the picture's own units, with down positive.
    pub fn element(&mut self, node: Node) {
        self.shapes.push(node);
    }

    /// Adds an element to the layer of handles, which covers the picture exactly.
    pub fn overlay(&mut self, node: Node) {
        self.handles.push(node);
    }

    /// Draws things that share a class.
    pub fn grouped(&mut self, class: &str, draw: &mut dyn FnMut(&mut Self)) {
        self.group(el("g").class(class), draw);
    }

    pub fn path(&mut self, class: &str, path: Path) {
        self.shapes.push(el("path").class(class).set("d", &path.data(self.pen)));
    }

    pub fn line(&mut self, class: &str, from: Vector, to: Vector) {
        self.path(class, Path::through(&[from, to]));
    }

    pub fn circle(&mut self, class: &str, centre: Vector, radius: f64) {
        let place = self.pen.place(centre);
        let circle = el("circle").class(class).at("cx", place.x).at("cy", -place.y);
        self.shapes.push(circle.at("r", radius * self.camera.scale));
    }

    /// A rectangle whose corners are rounded by so many of the picture's units.
    pub fn rectangle(&mut self, class: &str, centre: Vector, size: Vector, rounding: f64) {
        let size = size * self.camera.scale;
        let place = self.pen.place(centre);
        let corner = el("rect")
            .class(class)
            .at("x", place.x - size.x / 2.0)
            .at("y", -place.y - size.y / 2.0);
        self.shapes.push(corner.at("width", size.x).at("height", size.y).at("rx", rounding));
    }

    /// A digit on a body, so that colour is not all that tells it from another.
    pub fn numeral(&mut self, class: &str, centre: Vector, digit: &str) {
        let place = self.pen.place(centre);
        let text = el("text.numeral").class(class).at("x", place.x).at("y", -place.y);
        self.shapes.push(text.set("dy", ".35em").text(digit));
    }

    /// Keeps labels off a round thing, where there is room.
    pub fn keep_clear(&mut self, centre: Vector, radius: f64) {
        self.labels
            .avoid(self.camera.place(centre), Vector::new(radius, radius) * self.camera.scale);
    }

    pub fn keep_clear_of_line(&mut self, from: Vector, to: Vector) {
        self.labels.avoid_line(self.camera.place(from), self.camera.place(to));
    }

    /// Writes beside `anchor`, on the given `side` if there is room there. Earlier labels have first choice.
    pub fn label(&mut self, class: &str, anchor: Vector, side: Vector, words: Words) {
        self.labels.add(class, self.camera.place(anchor), side, words);
    }

    /// The value of a locked parameter, for the picture to show. One with a control shows it there.
    pub fn tell(&mut self, parameter: &str) -> Option<String> {
        let text = self.moment.text_of(parameter).filter(|_| !self.moment.can_set(parameter))?;
        self.told.push(parameter.to_owned());
        Some(text)
    }

    /// Words at the top of the picture.
    pub fn notice(&mut self, text: &str) {
        self.notices.push(el("p").text(text));
    }

    /// The picture with its handles over it.
    pub fn stage(mut self, description: &str) -> Node {
        let (labels, handles, notices) = match self.moment.is_in_flight {
            true => (Node::kept(), Node::kept(), Node::kept()),
            false => (self.labels.place(&mut self.shapes), self.handles, self.notices),
        };
        let [left, top, width, height] =
            [-WIDTH / 2.0, -self.camera.height / 2.0, WIDTH, self.camera.height].map(coordinate);
        let picture = el("svg.widget-scene")
            .set("viewBox", &[&left, " ", &top, " ", &width, " ", &height].concat())
            .set("role", "img")
            .set("aria-label", description);
        el("div.widget-stage")
            .set("style", &["--aspect:", &width, "/", &height].concat())
            .child(picture.child(self.shapes).child(labels))
            .child(handles)
            .child(notices)
    }
}
