//! "Show the working": each equation in symbols, then with the numbers put in, as MathML.
//!
//! A formula is words with spaces between them: names, whole numbers, `+`, `−`, `*`, `cos`, `sin`,
//! `( … )`, a fraction `[ … / … ]`, and `²` and `√`, which act on what comes before them.

use crate::markup::{Node, el};
use crate::message::Field;
use crate::moment::Moment;
use crate::number;
use crate::spec::Equation;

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

pub(super) fn lines(moment: Moment) -> Node {
    let spec = &moment.state.spec;
    let mut lines = el("ol.widget-working");
    for Equation { reading, formula } in &spec.working {
        let Some(index) = spec.reading(reading) else { continue };
        let math = || el("math").set("displaystyle", "true");
        let step = |node| math().child(operator("=").set("form", "infix")).child(node);
        let line = el("li")
            .child(math().child(symbol(&spec.readings[index].variable.symbol)))
            .child(step(set_out(formula, &|name| in_symbols(moment, name), &|| {
                el("mspace").set("width", "0.15em")
            })))
            .child(step(set_out(formula, &|name| in_numbers(moment, name), &|| operator("×"))))
            .child(step(el("mtext").text(&moment.reading_text(index))));
        lines.push(line);
    }
    lines
}

/// `term` sets a name, if it is one, and `times` sets a product's sign.
fn set_out(formula: &str, term: &dyn Fn(&str) -> Option<Node>, times: &dyn Fn() -> Node) -> Node {
    let mut outer: Vec<Vec<Node>> = Vec::new();
    let mut nodes = Vec::new();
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
            "²" => {
                el("msup").child(row(nodes.pop().into_iter().collect())).child(el("mn").text("2"))
            }
            "√" => row([fence("√")].into_iter().chain(nodes.pop()).collect()),
            "*" => times(),
            "+" | "−" => operator(word),
            "cos" | "sin" => operator(word).set("lspace", "0").set("rspace", "0.17em"),
            _ => term(word).unwrap_or_else(|| el("mn").text(word)),
        };
        nodes.push(node);
    }
    row(nodes)
}

fn in_symbols(moment: Moment, name: &str) -> Option<Node> {
    let spec = &moment.state.spec;
    let variable = match spec.parameter(name) {
        Some(index) => &spec.parameters[index].variable,
        None => &spec.readings[spec.reading(name)?].variable,
    };
    Some(symbol(&variable.symbol))
}

fn in_numbers(moment: Moment, name: &str) -> Option<Node> {
    let state = moment.state;
    let digits = match state.spec.parameter(name).map(Field::Parameter) {
        Some(field) if state.variable(field).unit == "°" => moment.field_text(field),
        Some(field) => number::given(state.value(field), moment.wording.mark()),
        None => moment.reading_digits(state.spec.reading(name)?),
    };
    Some(figure(&digits))
}
