//! What every graph of this family shares: numbered axes, their rules and titles, and curves between them.
//!
//! A picture has no `viewBox`: places are percentages, so that its text is one size on any screen.

mod scale;

use carom_widgets_core::markup::{Node, el};
use carom_widgets_core::number;
pub(crate) use carom_widgets_core::symbol::symbol;

use self::scale::LONGEST_CENTRED;
pub(crate) use self::scale::{Rule, Scale, Tick};

/// The side of the square that curves are drawn in, before it is stretched over the picture.
const SIDE: f64 = 1000.0;
/// The fraction of the x axis that counts as one of its ends.
const END: f64 = 0.2;
/// In characters. With less, the picture would jump sideways at each small change of its axis.
const LEAST_GUTTER: usize = 3;

/// The rules and numbers of both axes.
pub(crate) fn grid(across: &Scale, up: &Scale) -> Node {
    let mut grid = el("g");
    let rule = |tick: &Tick| {
        el("line").class(match tick.rule {
            Rule::Zero => "plot-zero",
            Rule::Major => "plot-grid",
            Rule::Minor => "plot-grid plot-minor",
        })
    };
    for tick in &up.ticks {
        let y = percent(1.0 - tick.fraction);
        grid.push(rule(tick).set("x2", "100%").set("y1", &y).set("y2", &y));
        grid.push(el("text.plot-y-tick").set("y", &y).text(&tick.text));
    }
    for tick in &across.ticks {
        let x = percent(tick.fraction);
        let side = match tick.fraction {
            _ if tick.text.chars().count() <= LONGEST_CENTRED => "",
            ..END => "plot-first",
            fraction if fraction > 1.0 - END => "plot-last",
            _ => "",
        };
        grid.push(rule(tick).set("y2", "100%").set("x1", &x).set("x2", &x));
        grid.push(
            el("text.plot-x-tick").class(side).set("x", &x).set("y", "100%").text(&tick.text),
        );
    }
    grid
}

/// The style that leaves room beside a picture for numbers of so many characters.
pub(crate) fn gutter(widest: usize) -> String {
    ["--plot-gutter:", &number::exact(widest.max(LEAST_GUTTER) as f64), "ch"].concat()
}

/// A fraction of the picture's width or height.
pub(crate) fn percent(fraction: f64) -> String {
    number::coordinate(fraction * 100.0) + "%"
}

/// The layer that holds [`path`]s, stretched over the whole picture.
pub(crate) fn layer() -> Node {
    let side = number::exact(SIDE);
    el("svg").set("viewBox", &format!("0 0 {side} {side}")).set("preserveAspectRatio", "none")
}

/// Adds an unbroken run to the `d` of a path in a [`layer`]. Its points are fractions of each axis.
pub(crate) fn path(path: &mut String, stroke: &[(f64, f64)]) {
    for (index, &(x, y)) in stroke.iter().enumerate() {
        let [x, y] = [x, 1.0 - y].map(|fraction| number::coordinate(fraction * SIDE));
        path.extend([if index == 0 { "M" } else { " " }, &x, ",", &y]);
    }
}

/// Adds an author's label, or else the symbol for the name.
pub(crate) fn named(node: Node, label: &str, name: &str) -> Node {
    if label.is_empty() { node.symbol(&symbol(name)) } else { node.label(label) }
}

/// Ends an axis's title with its unit, and any power of ten that its numbers share.
pub(crate) fn with_unit(title: Node, scale: &Scale, unit: &str) -> Node {
    match (scale.power, unit) {
        (0, "") => title,
        (0, unit) => title.text(&[" (", unit, ")"].concat()),
        (power, unit) => title
            .text(&[" (", &number::with_unit(&number::times_ten_to(power), unit), ")"].concat()),
    }
}
