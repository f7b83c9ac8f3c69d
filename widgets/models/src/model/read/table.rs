//! Every shape and its phrases. The parser, its errors, `carom explain` and a test of the manual read this.

use crate::model::shape::{Kind, Measure};

/// What follows a keyword.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Takes {
    /// The shape's first point.
    Start,
    /// The same, as a rod's middle or a block's base.
    ShiftedStart,
    /// A further point.
    Point,
    By,
    /// A distance along x.
    Across(Measure),
    /// A distance along y.
    Up(Measure),
    /// One distance, or a width and a height.
    Size,
    /// A distance, or anything at all for an arrow.
    Length,
    Turn(Measure),
    /// A direction: an angle, or a point that lies that way.
    Ray(Measure),
    Number(Measure),
    Scale,
    /// A test. A switch's is true if left out.
    Test(Measure),
    /// A point, or one coordinate along this axis.
    Level(usize),
    /// A curve's point, or its height at `x`.
    Trace,
    TraceX,
    /// The first or the last value of `x` along a curve.
    Bound(usize),
    Over,
    For,
    Label,
    File,
    Colour,
    /// Nothing: it adds this class.
    Style(&'static str),
    Trail,
    Drag,
}

impl Takes {
    /// Whether its keyword stands alone.
    pub(super) fn is_flag(self) -> bool {
        matches!(self, Self::Style(_) | Self::Trail)
    }

    pub(super) fn needs_value(self) -> bool {
        !self.is_flag() && !matches!(self, Self::Test(Measure::Closed | Measure::Open))
    }
}

pub(super) struct Word {
    /// The first is the usual one.
    pub keywords: &'static [&'static str],
    pub takes: Takes,
    /// What follows it, as the manual writes it.
    pub value: &'static str,
}

pub(super) struct Row {
    /// The first is the usual one.
    pub names: &'static [&'static str],
    pub kind: Kind,
    /// The first is what a value with no keyword is for.
    words: &'static [&'static [Word]],
    pub example: &'static str,
}

const fn word(keywords: &'static [&'static str], takes: Takes, value: &'static str) -> Word {
    Word { keywords, takes, value }
}

const AT: Word = word(&["at", "centre", "center"], Takes::Start, "POINT");
const FROM: Word = word(&["from", "at"], Takes::Start, "POINT");
const TO: Word = word(&["to", "via", "through"], Takes::Point, "POINT");
const RADIUS: Word = word(&["radius"], Takes::Across(Measure::Radius), "LENGTH");
const WIDTH: Word = word(&["width"], Takes::Across(Measure::Width), "LENGTH");
const HEIGHT: Word = word(&["height"], Takes::Up(Measure::Height), "LENGTH");
const ANGLE: Word = word(&["angle"], Takes::Turn(Measure::Angle), "ANGLE");

const TWO_ENDS: &[Word] = &[
    FROM,
    TO,
    word(&["by"], Takes::By, "(X, Y)"),
    word(&["length"], Takes::Length, "LENGTH"),
    ANGLE,
];
const BOX: &[Word] = &[
    AT,
    word(&["on"], Takes::ShiftedStart, "POINT"),
    WIDTH,
    HEIGHT,
    word(&["size"], Takes::Size, "LENGTH"),
    ANGLE,
];
const TRACE: &[Word] = &[
    word(&["at", "of", "under", "through", "y"], Takes::Trace, "POINT"),
    word(&["x"], Takes::TraceX, "= X"),
    word(&["over", "along"], Takes::Over, "NAME = A..B"),
    word(&["from"], Takes::Bound(0), "X"),
    word(&["to"], Takes::Bound(1), "X"),
];
const ENDS: &[Word] = &[word(&["from"], Takes::Start, "POINT"), TO];

/// What every shape takes.
pub(super) const COMMON: &[Word] = &[
    word(&["label", "text"], Takes::Label, "\"TEXT\""),
    word(&["colour", "color"], Takes::Colour, "NAME"),
    word(&["dashed"], Takes::Style("dashed"), ""),
    word(&["dotted"], Takes::Style("dotted"), ""),
    word(&["thick", "bold"], Takes::Style("model-thick"), ""),
    word(&["thin"], Takes::Style("model-thin"), ""),
    word(&["faint"], Takes::Style("model-faint"), ""),
    word(&["trail"], Takes::Trail, ""),
    word(&["drag"], Takes::Drag, "NAME…"),
    word(&["for"], Takes::For, "NAME = A..B"),
    word(&["if", "when", "while"], Takes::Test(Measure::Shown), "TEST"),
];

const fn row(
    names: &'static [&'static str],
    kind: Kind,
    words: &'static [&'static [Word]],
    example: &'static str,
) -> Row {
    Row { names, kind, words, example }
}

#[rustfmt::skip]
pub(super) const SHAPES: [Row; 20] = [
    row(&["ball", "circle", "disc", "dot", "point"], Kind::Ball,
        &[&[AT, RADIUS, word(&["diameter", "size"], Takes::Across(Measure::Diameter), "LENGTH")]],
        "ball at (0, 1 m), radius 5 cm"),
    row(&["block", "box", "rectangle"], Kind::Block, &[BOX],
        "block on (1 m, 0), width 40 cm, height 20 cm"),
    row(&["rod"], Kind::Rod,
        &[&[word(&["at", "centre", "center"], Takes::ShiftedStart, "POINT")], TWO_ENDS, &[WIDTH]],
        "rod from (0, 0), to (1 m, -1 m)"),
    row(&["spring"], Kind::Spring,
        &[TWO_ENDS, &[WIDTH, word(&["coils", "turns"], Takes::Number(Measure::Coils), "NUMBER")]],
        "spring from (0, 0), to (1 m, 0)"),
    row(&["line"], Kind::Line, &[TWO_ENDS], "line from (0, 0), to (0, 1 m), dashed"),
    row(&["arrow", "vector"], Kind::Arrow, &[TWO_ENDS, &[word(&["scale"], Takes::Scale, "FACTOR")]],
        "arrow from (0, 1 m), by (0, -9.8 N), label \"$W$\""),
    row(&["curve"], Kind::Curve, &[TRACE], "curve at (s, s^2 / (1 m)), over s = 0..2 m"),
    row(&["area", "polygon"], Kind::Area,
        &[TRACE, &[word(&["above", "base"], Takes::Up(Measure::Level), "Y")]],
        "area under (s, s^2 / (1 m)), over s = 0..1 m"),
    row(&["ground", "floor", "ceiling"], Kind::Ground, &[&[word(&["at"], Takes::Level(1), "Y")], ENDS],
        "ground at 0 m"),
    row(&["wall"], Kind::Wall, &[&[word(&["at"], Takes::Level(0), "X")], ENDS], "wall at 2 m"),
    row(&["incline", "ramp"], Kind::Incline, &[TWO_ENDS, &[WIDTH, HEIGHT]],
        "incline from (0, 0), length 2 m, angle 30°"),
    row(&["angle"], Kind::Angle,
        &[&[AT, word(&["from"], Takes::Ray(Measure::Start), "ANGLE"), word(&["to"], Takes::Ray(Measure::End), "ANGLE"),
            word(&["by", "angle", "size"], Takes::Turn(Measure::Angle), "ANGLE"), RADIUS]],
        "angle at (0, 0), from 0°, to 30°, label \"$\\theta$\""),
    row(&["text", "label"], Kind::Text, &[&[AT]], "text \"Start\", at (0, 1 m)"),
    row(&["picture", "image"], Kind::Picture, &[BOX, &[word(&["file", "src", "source"], Takes::File, "\"FILE\"")]],
        "picture \"car.png\", at (0, 1 m), width 2 m, height 1 m"),
    row(&["wire"], Kind::Wire, &[TWO_ENDS], "wire from (0, 0), to (2 m, 0), to (2 m, 1 m)"),
    row(&["resistor"], Kind::Resistor, &[TWO_ENDS], "resistor from (0, 0), to (1 m, 0), label \"$R$\""),
    row(&["capacitor"], Kind::Capacitor, &[TWO_ENDS], "capacitor from (0, 0), to (1 m, 0)"),
    row(&["inductor"], Kind::Inductor, &[TWO_ENDS], "inductor from (0, 0), to (1 m, 0)"),
    row(&["battery"], Kind::Battery, &[TWO_ENDS], "battery from (0, 0), to (0, 1 m)"),
    row(&["switch"], Kind::Switch,
        &[TWO_ENDS, &[word(&["closed"], Takes::Test(Measure::Closed), "TEST"), word(&["open"], Takes::Test(Measure::Open), "TEST")]],
        "switch from (0, 0), to (1 m, 0), closed"),
];

impl Row {
    /// Its own phrases, without the [`COMMON`] ones.
    pub(super) fn own_words(&self) -> impl Iterator<Item = &'static Word> + use<> {
        self.words.iter().copied().flatten()
    }

    pub(super) fn find(&self, keyword: &str) -> Option<&'static Word> {
        self.own_words().chain(COMMON).find(|word| word.keywords.contains(&keyword))
    }

    pub(super) fn keywords(&self) -> Vec<&'static str> {
        self.own_words().chain(COMMON).flat_map(|word| word.keywords).copied().collect()
    }

    pub(super) fn usual_keywords(&self) -> Vec<&'static str> {
        self.own_words().chain(COMMON).map(|word| word.keywords[0]).collect()
    }
}

/// One shape, as an author is told of it.
pub struct ShapeGuide {
    pub name: &'static str,
    /// Each keyword of its own, with what follows it.
    pub phrases: Vec<String>,
    pub example: &'static str,
}

fn phrase(word: &Word) -> String {
    format!("{} {}", word.keywords[0], word.value).trim().to_owned()
}

/// Every shape, and then the phrases that they all take.
pub fn shape_guides() -> (Vec<ShapeGuide>, Vec<String>) {
    let guide = |row: &Row| ShapeGuide {
        name: row.names[0],
        phrases: row.own_words().map(phrase).collect(),
        example: row.example,
    };
    (SHAPES.iter().map(guide).collect(), COMMON.iter().map(phrase).collect())
}
