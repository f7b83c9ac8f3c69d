//! "Show the working": each equation in symbols, then with the numbers put in, as MathML.

use carom_quantities::to_figures;

use super::formula::{self, Term};
use crate::markup::{Node, el};
use crate::message::Field;
use crate::moment::Moment;
use crate::number;
use crate::spec::Equation;

/// An earlier result is put in to this many figures, or as few more as will give the next.
const FIGURES: std::ops::RangeInclusive<i32> = 3..=9;

#[derive(Clone, Copy)]
enum Notation {
    Symbols,
    Numbers { figures: i32 },
}

pub(super) fn lines(moment: Moment) -> Node {
    let spec = &moment.state.spec;
    let mut lines = el("ol.widget-working");
    for Equation { reading, formula } in &spec.working {
        let Some(index) = spec.reading(reading) else { continue };
        let terms = formula::parse(formula);
        let figures = figures_needed(moment, &terms, moment.state.readings[index]);
        let math = || el("math").set("displaystyle", "true");
        let step = |node| math().child(operator("=").set("form", "infix")).child(node);
        let line = el("li")
            .child(math().child(symbol(&spec.readings[index].variable.symbol)))
            .child(step(row(moment, &terms, Notation::Symbols)))
            .child(step(row(moment, &terms, Notation::Numbers { figures })))
            .child(step(el("mtext").text(&moment.reading_text(index))));
        lines.push(line);
    }
    lines
}

/// Terms that nearly cancel need more figures than their difference shows.
fn figures_needed(moment: Moment, terms: &[Term], result: f64) -> i32 {
    let state = moment.state;
    let gives_the_result = |&figures: &i32| {
        let value = |word: &str| {
            let rounded = || state.readings.find(word).map(|it| to_figures(it, figures));
            state
                .values
                .find(word)
                .or_else(rounded)
                .or_else(|| number::read(word).ok())
                .unwrap_or(f64::NAN)
        };
        number::rounded(formula::evaluate(terms, &value), '.') == number::rounded(result, '.')
    };
    FIGURES.into_iter().find(gives_the_result).unwrap_or(*FIGURES.start())
}

fn row(moment: Moment, terms: &[Term], notation: Notation) -> Node {
    el("mrow").children(terms.iter().map(|term| set(moment, term, notation)))
}

fn set(moment: Moment, term: &Term, notation: Notation) -> Node {
    match (term, notation) {
        (Term::Word(word), _) => {
            name(moment, word, notation).unwrap_or_else(|| el("mn").text(word))
        }
        (Term::Plus, _) => operator("+"),
        (Term::Minus, _) => operator("−"),
        (Term::Times, Notation::Symbols) => el("mspace").set("width", "0.15em"),
        (Term::Times, Notation::Numbers { .. }) => operator("×"),
        (Term::Function(function, angle), _) => el("mrow")
            .child(operator(function).set("lspace", "0").set("rspace", "0.17em"))
            .child(set(moment, angle, notation)),
        (Term::Brackets(inside), _) => bracketed(row(moment, inside, notation)),
        (Term::Fraction(above, below), _) => {
            el("mfrac").child(row(moment, above, notation)).child(row(moment, below, notation))
        }
        (Term::Square(base), _) => {
            el("msup").child(set(moment, base, notation)).child(el("mn").text("2"))
        }
        (Term::Root(inside), _) => {
            el("mrow").child(fence("√")).child(set(moment, inside, notation))
        }
    }
}

/// A parameter or a reading, if `word` is one.
fn name(moment: Moment, word: &str, notation: Notation) -> Option<Node> {
    let Moment { state, wording, .. } = moment;
    let digits = match (state.spec.parameter(word).map(Field::Parameter), notation) {
        (Some(field), Notation::Symbols) => return Some(symbol(&state.variable(field).symbol)),
        (None, Notation::Symbols) => {
            return Some(symbol(&state.spec.readings[state.spec.reading(word)?].variable.symbol));
        }
        (Some(field), _) if state.variable(field).unit == "°" => moment.field_text(field),
        (Some(field), _) => number::given(state.value(field), wording.mark()),
        (None, Notation::Numbers { figures }) => {
            number::given(to_figures(state.readings.find(word)?, figures), wording.mark())
        }
    };
    let number = el("mn").text(&digits);
    // Its sign or its power of ten could be misread.
    Some(if digits.contains(['−', '×']) { bracketed(number) } else { number })
}

fn operator(text: &str) -> Node {
    el("mo").text(text)
}

/// A bracket or root sign that keeps its size, since few readers have a font that can stretch one.
fn fence(text: &str) -> Node {
    operator(text).set("stretchy", "false")
}

fn bracketed(inside: Node) -> Node {
    el("mrow").child(fence("(")).child(inside).child(fence(")"))
}

fn symbol(symbol: &str) -> Node {
    match symbol.split_once('_') {
        Some((letter, subscript)) => {
            el("msub").child(el("mi").text(letter)).child(el("mtext").text(subscript))
        }
        None => el("mi").text(symbol),
    }
}
