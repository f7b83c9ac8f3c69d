//! "Show the working": each equation in symbols, then with the numbers put in, as MathML.
//!
//! A formula is words with spaces between them: names, whole numbers, `+`, `−`, `*`, `cos`, `sin`,
//! `( … )`, a fraction `[ … / … ]`, and `²` and `√`, which act on what comes before them.

use super::View;
use crate::markup::{Node, el};
use crate::number;

fn operator(text: &str) -> Node {
    el("mo").text(text)
}

fn row(nodes: Vec<Node>) -> Node {
    nodes.into_iter().fold(el("mrow"), Node::child)
}

/// A bracket or root sign that keeps its size, since few readers have a font that can stretch one.
fn fence(text: &str) -> Node {
    operator(text).set("stretchy", "false")
}

fn symbol(symbol: &str) -> Node {
    match symbol.split_once('_') {
        Some((letter, subscript)) => {
            el("msub").child(el("mi").text(letter)).child(el("mtext").text(subscript))
        }
        None => el("mi").text(symbol),
    }
}

/// A number, in brackets if its sign or its power of ten could be misread.
fn figure(digits: &str) -> Node {
    let number = el("mn").text(digits);
    if digits.contains(['−', '×']) { row(vec![fence("("), number, fence(")")]) } else { number }
}

impl View<'_> {
    pub(super) fn working(self, parent: &mut Node) {
        if !self.state.collides() {
            return parent.push(el("p").text(self.wording.get("working.no_impact")));
        }
        let spec = self.state.spec();
        let mut lines = el("ol.widget-working");
        for &(name, formula) in spec.working {
            let Some(index) = spec.reading(name) else { continue };
            let math = || el("math").set("displaystyle", "true");
            let step = |node| math().child(operator("=").set("form", "infix")).child(node);
            let line = el("li")
                .child(math().child(symbol(spec.readings[index].symbol)))
                .child(step(self.formula(formula, false)))
                .child(step(self.formula(formula, true)))
                .child(step(el("mtext").text(&self.reading_text(index))));
            lines.push(line);
        }
        parent.push(lines);
    }

    fn formula(self, formula: &str, in_numbers: bool) -> Node {
        let (mut outer, mut nodes): (Vec<Vec<Node>>, Vec<Node>) = Default::default();
        for word in formula.split(' ') {
            let node = match word {
                "(" | "[" | "/" => {
                    outer.push(std::mem::take(&mut nodes));
                    continue;
                }
                ")" => {
                    let inside = std::mem::replace(&mut nodes, outer.pop().unwrap_or_default());
                    row(vec![fence("("), row(inside), fence(")")])
                }
                "]" => {
                    let above = outer.pop().unwrap_or_default();
                    let below = std::mem::replace(&mut nodes, outer.pop().unwrap_or_default());
                    el("mfrac").child(row(above)).child(row(below))
                }
                "²" => el("msup")
                    .child(row(nodes.pop().into_iter().collect()))
                    .child(el("mn").text("2")),
                "√" => row([fence("√")].into_iter().chain(nodes.pop()).collect()),
                "*" if in_numbers => operator("×"),
                "*" => el("mspace").set("width", "0.15em"),
                "+" | "−" => operator(word),
                "cos" | "sin" => operator(word).set("lspace", "0").set("rspace", "0.17em"),
                _ => self.term(word, in_numbers),
            };
            nodes.push(node);
        }
        row(nodes)
    }

    fn term(self, name: &str, in_numbers: bool) -> Node {
        let spec = self.state.spec();
        match (spec.parameter(name), spec.reading(name)) {
            (Some(index), _) if !in_numbers => symbol(spec.parameters[index].symbol),
            (Some(index), _) if spec.parameters[index].unit == "°" => {
                figure(&self.parameter_text(index))
            }
            (Some(index), _) => figure(&number::given(self.state.values[index], self.wording.mark)),
            (_, Some(index)) if !in_numbers => symbol(spec.readings[index].symbol),
            (_, Some(index)) => figure(&self.reading_digits(index)),
            _ => el("mn").text(name),
        }
    }
}
