//! A drawing: shapes, labels that keep clear of each other, and handles to drag.
//!
//! The origin is at the centre and up is positive, as in the physics. The SVG is [`WIDTH`] units
//! wide whatever the screen.

mod labels;

use carom_physics::Vector;

use crate::markup::{Node, el};
use crate::message::{Axis, Control, Field, Grip, Travel};
use crate::moment::Moment;
use crate::number;
use labels::Labels;

pub const WIDTH: f64 = 400.0;
pub const RIGHT: Vector = Vector::new(1.0, 0.0);
pub const UP: Vector = Vector::new(0.0, 1.0);

pub struct Scene<'a> {
    moment: Moment<'a>,
    height: f64,
    shapes: Node,
    /// The shapes that lie under the labels, once others are drawn over them.
    backdrop: Option<Node>,
    labels: Labels,
    handles: Node,
    /// Whether it has an arrow for the reader's guess.
    pub has_ghost: bool,
}

/// The `d` of an SVG path.
#[derive(Default)]
pub struct Path(String);

impl Path {
    pub fn to(mut self, command: &str, point: Vector) -> Self {
        let (x, y) = (number::coordinate(point.x), number::coordinate(-point.y));
        self.0.push_str(&[command, &x, " ", &y].concat());
        self
    }

    pub fn closed(self) -> Self {
        Self(self.0 + "Z")
    }

    /// The open line that joins these points.
    pub fn through(points: &[Vector]) -> Self {
        let next = |path: Self, &point| {
            let command = if path.0.is_empty() { "M" } else { "L" };
            path.to(command, point)
        };
        points.iter().fold(Self::default(), next)
    }

    /// Adds an arc that turns counter-clockwise, or clockwise if `to` is the lesser angle.
    pub fn arc(self, centre: Vector, radius: f64, from: f64, to: f64) -> Self {
        let r = number::coordinate(radius);
        let command = ["A", &r, " ", &r, if to < from { " 0 0 1 " } else { " 0 0 0 " }].concat();
        let point = |angle| centre + Vector::polar(radius, angle);
        // In two halves, since one arc cannot be a whole turn.
        self.to("M", point(from)).to(&command, point((from + to) / 2.0)).to(&command, point(to))
    }
}

impl<'a> Scene<'a> {
    pub fn new(moment: Moment<'a>, height: f64) -> Self {
        let labels = Labels::new(WIDTH, height);
        Self {
            moment,
            height,
            shapes: el("g"),
            backdrop: None,
            labels,
            handles: el("div.widget-handles"),
            has_ghost: false,
        }
    }

    /// Draws things that move as one, this far `across`. The browser then has one change to make.
    pub fn moved(&mut self, across: f64, draw: impl FnOnce(&mut Self)) {
        let group =
            el("g").set("transform", &["translate(", &number::coordinate(across), ")"].concat());
        let outer = std::mem::replace(&mut self.shapes, group);
        self.labels.offset = RIGHT * across;
        draw(self);
        self.labels.offset = Vector::ZERO;
        let group = std::mem::replace(&mut self.shapes, outer);
        self.shapes.push(group);
    }

    /// Whatever is drawn from now on passes over the labels.
    pub fn come_forward(&mut self) {
        self.backdrop = Some(std::mem::replace(&mut self.shapes, el("g")));
    }

    pub fn path(&mut self, class: &str, path: Path) {
        self.shapes.push(el("path").class(class).set("d", &path.0));
    }

    pub fn line(&mut self, class: &str, from: Vector, to: Vector) {
        self.path(class, Path::through(&[from, to]));
    }

    pub fn circle(&mut self, class: &str, centre: Vector, radius: f64) {
        let circle = el("circle").class(class).at("cx", centre.x).at("cy", -centre.y);
        self.shapes.push(circle.at("r", radius));
    }

    pub fn rectangle(&mut self, class: &str, centre: Vector, width: f64, height: f64) {
        let rect = el("rect").class(class).at("x", centre.x - width / 2.0);
        let rect = rect.at("y", -centre.y - height / 2.0).at("width", width).at("height", height);
        self.shapes.push(rect.at("rx", 3.0));
    }

    /// A digit on a body, so that colour is not all that tells it from the other.
    pub fn numeral(&mut self, class: &str, centre: Vector, digit: &str) {
        let text = el("text.numeral").class(class).at("x", centre.x).at("y", -centre.y);
        let text = text.set("dy", ".35em");
        self.shapes.push(text.text(digit));
    }

    /// The quartered disc that marks a centre of mass.
    pub fn centre_of_mass(&mut self, centre: Vector) {
        self.circle("ring tone-cm", centre, 5.5);
        let quarter = |path: Path, from| path.arc(centre, 5.5, from, from + 90.0).to("L", centre);
        self.path("solid tone-cm", quarter(quarter(Path::default(), 0.0), 180.0));
    }

    /// An arrow, which labels keep clear of.
    pub fn arrow(&mut self, class: &str, tail: Vector, vector: Vector) {
        let (tip, length) = (tail + vector, vector.length());
        self.line(&["shaft ", class].concat(), tail, tip - vector.direction() * length.min(7.0));
        self.arrowhead(class, tip, vector.direction() * length.min(9.0));
        self.labels.avoid_line(tail, tip);
    }

    pub fn arrowhead(&mut self, class: &str, tip: Vector, head: Vector) {
        let (base, barb) = (tip - head, head.left() * 0.45);
        self.path(&["solid ", class].concat(), Path::through(&[base + barb, tip, base - barb]));
    }

    /// Keeps labels off a round thing, where there is room.
    pub fn keep_clear(&mut self, centre: Vector, radius: f64) {
        self.labels.avoid(centre, Vector::new(radius, radius));
    }

    pub fn keep_clear_of_line(&mut self, from: Vector, to: Vector) {
        self.labels.avoid_line(from, to);
    }

    /// A `symbol` and some `text`, beside `anchor` on the given `side` if there is room there.
    /// Earlier labels have first choice.
    pub fn label(&mut self, class: &str, anchor: Vector, side: Vector, words: [&str; 2]) {
        self.labels.add(class, anchor, side, words);
    }

    /// A label such as `v₁ = 2.00 m/s`.
    pub fn quantity(&mut self, class: &str, at: Vector, side: Vector, symbol: &str, text: &str) {
        self.label(class, at, side, [symbol, &[" = ", text].concat()]);
    }

    /// An arrow from `tail` with its `symbol` and `text` on the given `side` of its middle.
    pub fn named_arrow(
        &mut self,
        class: &str,
        tail: Vector,
        vector: Vector,
        side: Vector,
        words: [&str; 2],
    ) {
        self.arrow(class, tail, vector);
        let middle = tail + vector * 0.5;
        // A label that lies along its arrow's line starts from the nearer end.
        let reach = side.direction() * (vector.dot(side.direction()).abs() / 2.0);
        self.quantity(class, middle + reach, side, words[0], words[1]);
    }

    /// Words at the top of the scene.
    pub fn notice(&mut self, class: &str, across: f64, text: &str) {
        self.label(class, Vector::new(across * WIDTH / 2.0, self.height / 2.0), -UP, ["", text]);
    }

    /// Something to drag, named by the string `handle.NAME`, unless all that it sets is locked.
    pub fn handle(
        &mut self,
        name: &str,
        tone: &str,
        at: Vector,
        origin: Vector,
        sets: &[(&str, Travel)],
    ) {
        let axis = |&(name, travel): &(&str, Travel)| {
            Some(Axis { field: self.moment.field(name)?, travel })
        };
        let axes: Vec<_> = sets.iter().filter_map(axis).collect();
        self.add_handle(name, tone, at, origin, &axes);
    }

    fn add_handle(&mut self, name: &str, tone: &str, at: Vector, origin: Vector, axes: &[Axis]) {
        let Moment { state, wording } = self.moment;
        let mut free = axes.iter().copied().filter(|axis| state.can_set(axis.field));
        let Some(first) = free.next() else { return };
        let grip = Grip { origin: origin + self.labels.offset, first, second: free.next() };
        let speak = |axis: Axis| {
            let input = self.moment.input(axis.field);
            [input.label, ": ", &input.spoken(wording)].concat()
        };
        let spoken: Vec<_> = grip.axes().map(speak).collect();
        let range = state.range(first.field);
        let percent = |offset: f64, size: f64| {
            number::coordinate(100.0 * (offset + size / 2.0).max(8.0).min(size - 8.0) / size)
        };
        let left = percent(at.x + self.labels.offset.x, WIDTH);
        let top = percent(-at.y, self.height);
        let handle = el("div.widget-handle")
            .class(tone)
            .set("style", &["left:", &left, "%;top:", &top, "%"].concat())
            .set("role", "slider")
            .set("tabindex", "0")
            .set("aria-label", wording.within("handle", name))
            .set("aria-valuemin", &number::exact(range.min))
            .set("aria-valuemax", &number::exact(range.max))
            .set("aria-valuenow", &number::exact(state.value(first.field)))
            .set("aria-valuetext", &spoken.join(", "));
        self.handles.push(handle.control(Control::Handle(grip)));
        self.labels.avoid(at, Vector::new(7.0, 7.0));
    }

    /// The reader's guess at `reading`, as an arrow from `tail` that grows by `unit`. A moving
    /// frame of reference takes `drift` off it.
    pub fn ghost(&mut self, reading: &str, tail: Vector, unit: Vector, drift: f64) {
        let Moment { state, wording } = self.moment;
        let is_asked =
            state.options.predict.is_some() && state.variable(Field::Guess).name == reading;
        if !is_asked || !(state.is_concealed() || state.guess.is_some()) {
            return;
        }
        self.has_ghost = true;
        let reach = WIDTH / unit.length();
        let vector = unit * (state.value(Field::Guess) - drift).max(-reach).min(reach);
        self.arrow("tone-guess dashed", tail, vector);
        let axis = Axis { field: Field::Guess, travel: Travel::Along(unit) };
        self.add_handle("guess", "tone-guess", tail + vector, tail - unit * drift, &[axis]);
        let side = if unit.y == 0.0 { -UP } else { RIGHT };
        self.label("tone-guess", tail + vector * 0.5, side, ["", wording.get("predict.ghost")]);
    }

    /// The picture with its handles over it.
    pub fn stage(self, description: &str) -> Node {
        let (top, height) =
            (number::coordinate(-self.height / 2.0), number::coordinate(self.height));
        let svg = el("svg.widget-scene")
            .set("viewBox", &["-200 ", &top, " 400 ", &height].concat())
            .set("role", "img")
            .set("aria-label", description);
        let picture = match self.backdrop {
            Some(backdrop) => svg.child(backdrop).child(self.labels.place()).child(self.shapes),
            None => svg.child(self.shapes).child(self.labels.place()),
        };
        el("div.widget-stage")
            .set("style", &["aspect-ratio:400/", &height].concat())
            .child(picture)
            .child(self.handles)
    }
}
