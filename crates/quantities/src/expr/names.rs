//! What a name is, and the names of the functions.

use crate::cursor::Cursor;
use crate::formula::Operation::{self, *};

/// A function is shown by the first of its names.
#[rustfmt::skip]
pub(super) const FUNCTIONS: &[(&str, Operation)] = &[
    ("sqrt", Sqrt), ("cbrt", Cbrt), ("abs", Abs), ("sign", Sign), ("hypot", Hypot),
    ("exp", Exp), ("ln", Ln), ("log", Ln), ("log10", Log10),
    ("sin", Sin), ("cos", Cos), ("tan", Tan), ("sinh", Sinh), ("cosh", Cosh), ("tanh", Tanh),
    ("arcsin", Asin), ("arccos", Acos), ("arctan", Atan),
    ("asin", Asin), ("acos", Acos), ("atan", Atan), ("atan2", Atan2),
    ("sec", Sec), ("csc", Csc), ("cot", Cot), ("sech", Sech), ("csch", Csch), ("coth", Coth),
    ("arcsec", Asec), ("arccsc", Acsc), ("arccot", Acot), ("asec", Asec), ("acsc", Acsc), ("acot", Acot),
    ("arsinh", Asinh), ("arcosh", Acosh), ("artanh", Atanh), ("asinh", Asinh), ("acosh", Acosh), ("atanh", Atanh),
    ("arcsinh", Asinh), ("arccosh", Acosh), ("arctanh", Atanh), ("cosec", Csc), ("cosech", Csch),
    ("lg", Log10), ("sgn", Sign), ("signum", Sign), ("root", Root), ("factorial", Factorial), ("binomial", Binomial),
    ("floor", Floor), ("ceil", Ceil), ("round", Round),
    ("min", Min), ("max", Max), ("mod", Mod), ("if", If),
];

/// It is called like a function, but its first argument is a new name.
pub(super) const SUM: &str = "sum";

/// Names that an author cannot give to a value.
pub(crate) const RESERVED: [&str; 2] = ["pi", "π"];

pub(super) fn function(name: &str) -> Option<Operation> {
    FUNCTIONS.iter().find(|function| function.0 == name).map(|function| function.1)
}

pub(crate) fn function_name(operation: Operation) -> &'static str {
    FUNCTIONS.iter().find(|function| function.1 == operation).map_or("log", |function| function.0)
}

pub(super) fn starts_name(character: char) -> bool {
    character.is_alphabetic() || character == '_'
}

fn continues_name(character: char) -> bool {
    starts_name(character) || matches!(character, '0'..='9' | '₀'..='₉')
}

pub(crate) fn is_name(text: &str) -> bool {
    text.starts_with(starts_name) && text.chars().all(continues_name)
}

/// Editors curl a typed `'`, and `y″` may be pasted.
pub(crate) fn with_plain_primes(name: &str) -> String {
    name.replace(['’', '′'], "'").replace('″', "''")
}

/// Passes over a name, such as `m1`, `y'` or `bounce.v1`. It is empty if there is none.
pub(super) fn name<'a>(cursor: &mut Cursor<'a>) -> &'a str {
    let start = *cursor;
    let mut ahead = start;
    while starts_name(ahead.peek()) {
        ahead.run(continues_name);
        ahead.run(|character| matches!(character, '\'' | '′' | '″'));
        *cursor = ahead;
        if ahead.advance() != '.' {
            break;
        }
    }
    cursor.since(start)
}
