//! The formulas of "Show the working".
//!
//! A formula is words with spaces between them: names, whole numbers, `+`, `−`, `*`, `cos`, `sin`,
//! `( … )`, a fraction `[ … / … ]`, and `²` and `√`, which act on what comes before them.

use carom_physics::Vector;

pub(super) enum Term {
    /// A name or a number.
    Word(&'static str),
    Plus,
    Minus,
    Times,
    /// `cos` or `sin`, of an angle in degrees.
    Function(&'static str, Box<Term>),
    Brackets(Vec<Term>),
    Fraction(Vec<Term>, Vec<Term>),
    Square(Box<Term>),
    Root(Box<Term>),
}

pub(super) fn parse(formula: &'static str) -> Vec<Term> {
    until_closed(&mut formula.split(' '))
}

fn until_closed(words: &mut std::str::Split<'static, char>) -> Vec<Term> {
    let mut terms = Vec::new();
    while let Some(word) = words.next() {
        let mut last = || Box::new(terms.pop().unwrap_or(Term::Word("")));
        let term = match word {
            ")" | "/" | "]" => break,
            "(" => Term::Brackets(until_closed(words)),
            "[" => Term::Fraction(until_closed(words), until_closed(words)),
            "²" => Term::Square(last()),
            "√" => Term::Root(last()),
            "+" => Term::Plus,
            "−" => Term::Minus,
            "*" => Term::Times,
            "cos" | "sin" => {
                Term::Function(word, Box::new(Term::Word(words.next().unwrap_or_default())))
            }
            _ => Term::Word(word),
        };
        terms.push(term);
    }
    terms
}

/// What a reader's calculator would give, with the `value` of each word.
pub(super) fn evaluate(terms: &[Term], value: &dyn Fn(&str) -> f64) -> f64 {
    let mut sum = 0.0;
    let mut sign = 1.0;
    let mut product = None;
    for term in terms {
        match term {
            Term::Plus | Term::Minus => {
                sum += sign * product.take().unwrap_or(0.0);
                sign = if matches!(term, Term::Plus) { 1.0 } else { -1.0 };
            }
            _ => product = Some(product.unwrap_or(1.0) * factor(term, value)),
        }
    }
    sum + sign * product.unwrap_or(0.0)
}

fn factor(term: &Term, value: &dyn Fn(&str) -> f64) -> f64 {
    match term {
        Term::Word(word) => value(word),
        Term::Plus | Term::Minus | Term::Times => 1.0,
        Term::Function("cos", angle) => Vector::polar(1.0, factor(angle, value)).x,
        Term::Function(_, angle) => Vector::polar(1.0, factor(angle, value)).y,
        Term::Brackets(inside) => evaluate(inside, value),
        Term::Fraction(above, below) => evaluate(above, value) / evaluate(below, value),
        Term::Square(base) => factor(base, value) * factor(base, value),
        Term::Root(inside) => libm::sqrt(factor(inside, value)),
    }
}
