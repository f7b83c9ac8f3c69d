//! A column's heading: its name, and its unit in brackets or after a `/`.

use std::ops::Range;

use crate::number::narrowed;
use crate::sheet::Cell;

#[rustfmt::skip]
const GREEK: [(&str, &str); 22] = [
    ("α", "alpha"), ("β", "beta"), ("γ", "gamma"), ("δ", "delta"), ("ε", "epsilon"), ("η", "eta"),
    ("θ", "theta"), ("κ", "kappa"), ("λ", "lambda"), ("μ", "mu"), ("µ", "mu"), ("ν", "nu"),
    ("ρ", "rho"), ("σ", "sigma"), ("τ", "tau"), ("φ", "phi"), ("χ", "chi"), ("ψ", "psi"),
    ("ω", "omega"), ("Δ", "Delta"), ("Φ", "Phi"), ("Ω", "Omega"),
];

#[derive(Clone, Debug)]
pub struct Heading {
    pub name: String,
    /// Empty if it has none.
    pub unit: String,
    pub span: Range<usize>,
    /// As it was typed, since the `dt` of `dV/dt` is no unit.
    whole: String,
}

/// How well a name fits a heading. The closest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Likeness {
    Name,
    Whole,
    /// With `_` for a space, or `theta` for `θ`.
    Spelling,
    /// The `L` of `Length L`.
    LastWord,
    OtherCase,
}

impl Heading {
    pub(crate) fn of(cell: &Cell) -> Self {
        // NumPy writes its header as a comment.
        let words: Vec<_> = cell.text.trim_start_matches('#').split_whitespace().collect();
        let whole = narrowed(&words.join(" "));
        let (name, unit) = match bracketed_end(&whole) {
            Some((name, unit)) => (name.trim_end_matches([' ', '/', ',']), unit),
            None => whole.split_once(" / ").or(whole.split_once('/')).unwrap_or((&whole, "")),
        };
        // The brackets of `c / J/(kg K)` are the unit's own.
        let (name, unit) = match whole.split_once('/') {
            Some((before, after))
                if name.len() > before.len() && whole[name.len()..].starts_with('/') =>
            {
                (before, after)
            }
            _ => (name, unit),
        };
        let (name, unit) = (name.trim().to_owned(), unit.trim().to_owned());
        Self { name, unit, span: cell.span.clone(), whole }
    }

    /// Whether `name` shows that what looked like its unit is none, as in `1/T` or `ln(N)`.
    pub fn is_formula(&self, name: &str) -> bool {
        self.whole == name && self.name != name && !name.contains(" (") && !name.ends_with(']')
    }

    pub(crate) fn likeness(&self, name: &str) -> Option<Likeness> {
        let (own, wanted) = (spelled(&self.name), spelled(name));
        let last_word = self.name.rsplit(' ').next().map(spelled);
        let folded = |name: &str| name.to_lowercase().replace('_', "");
        if name.is_empty() {
            None
        } else if self.name == name {
            Some(Likeness::Name)
        } else if self.whole == name {
            Some(Likeness::Whole)
        } else if own == wanted {
            Some(Likeness::Spelling)
        } else if last_word.as_ref() == Some(&wanted) {
            Some(Likeness::LastWord)
        } else {
            (folded(&own) == folded(&wanted)).then_some(Likeness::OtherCase)
        }
    }
}

/// The text before the brackets that end it, and the text inside them.
pub(crate) fn bracketed_end(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_suffix([')', ']'])?;
    let mut depth = 1;
    let open = inside.rfind(|character| {
        depth += i32::from(matches!(character, ')' | ']'));
        depth -= i32::from(matches!(character, '(' | '['));
        depth == 0
    })?;
    Some((&inside[..open], &inside[open + 1..]))
}

/// As a formula would have to write it.
fn spelled(name: &str) -> String {
    let name = name.replace([' ', '-'], "_");
    if name.is_ascii() {
        return name;
    }
    GREEK.iter().fold(name, |name, (letter, word)| name.replace(letter, word))
}
