//! Units as readers write them in a hurry: `44C`, `kpa`, `0.4 M NaCl`, `18 neutrons`. Such a
//! spelling is taken only where it is of the kind that was asked for.

use crate::dimension::Dimension;
use crate::unit::is_symbol;
use crate::{Unit, Unreadable};

/// Every casing is tried, so the count of letters is kept small.
const MOST_LETTERS: usize = 5;

const PHRASES: [(&str, &str); 6] = [
    ("atmospheres", "atm"),
    ("atmosphere", "atm"),
    ("cycles/s", "Hz"),
    ("cycles per second", "Hz"),
    ("parts per million", "ppm"),
    ("parts per billion", "ppb"),
];

/// Things that are counted. Any other word might change the value, as "million" does.
const COUNTED: &str = "atom molecule ion particle proton neutron electron photon nucleon nuclei";

/// As [`Unit::read`], and failing that, in the looser ways.
pub(super) fn read_unit(text: &str, expected: &Unit) -> Result<Unit, Unreadable> {
    let strict = Unit::read(text, Some(expected));
    let text = text.trim();
    if text.is_empty() || strict.as_ref().is_ok_and(|it| it.dimension == expected.dimension) {
        return strict;
    }
    let fitting = |text: &str| {
        Unit::read(text, Some(expected)).ok().filter(|it| it.dimension == expected.dimension)
    };
    let found = respellings(text, expected).iter().find_map(|it| fitting(it));
    // `5 mm` for a molarity is the wrong unit, and no slip of the shift key.
    let recased = || strict.is_err().then(|| only_casing(text, &fitting))?;
    found.or_else(recased).map_or(strict, Ok)
}

fn respellings(text: &str, expected: &Unit) -> Vec<String> {
    let mut spellings: Vec<String> = Vec::new();
    spellings.extend(PHRASES.iter().filter(|it| it.0 == text).map(|it| it.1.to_owned()));
    if matches!(text, "°" | "deg" | "degrees") && expected.label.starts_with('°') {
        spellings.push(expected.label.clone());
    }
    let (inner, bracket) = text.strip_suffix(')').map_or((text, ""), |inner| (inner, ")"));
    for (letters, degree) in [(['C', 'c'], " °C"), (['F', 'f'], " °F")] {
        if let Some(before) = inner.strip_suffix(letters) {
            let before = before.strip_suffix(['°', 'º', 'o']).unwrap_or(before);
            spellings.push([before, degree, bracket].concat());
        }
    }
    let (before, last) = text.rsplit_once(' ').unwrap_or(("", text));
    let singular = last.strip_suffix('s').unwrap_or(last);
    if COUNTED.split(' ').any(|it| it == singular) || names_substance(last, expected) {
        spellings.push(before.to_owned());
    }
    if matches!(before, "k" | "M" | "kilo" | "mega") {
        spellings.push([before, last].concat());
    }
    spellings
}

/// Whether `word` is like `NaCl`, after an amount, a concentration or a mass.
fn names_substance(word: &str, expected: &Unit) -> bool {
    let kinds = [[0, 0, 0, 0, 0, 1, 0], [0, -3, 0, 0, 0, 1, 0], [1, 0, 0, 0, 0, 0, 0]];
    kinds.iter().any(|it| Dimension::of(*it) == expected.dimension)
        && word.starts_with(|it: char| it.is_ascii_uppercase())
        && !is_symbol(word)
}

/// None if `text` could be two sizes, as `mj` could.
fn only_casing(text: &str, fitting: &dyn Fn(&str) -> Option<Unit>) -> Option<Unit> {
    if text.bytes().filter(u8::is_ascii_alphabetic).count() > MOST_LETTERS {
        return None;
    }
    let mut casings = vec![String::new()];
    for character in text.chars() {
        let mut capitals = Vec::new();
        for casing in &mut casings {
            if character.is_ascii_alphabetic() {
                let mut capital = casing.clone();
                capital.push(character.to_ascii_uppercase());
                capitals.push(capital);
            }
            casing.push(character.to_ascii_lowercase());
        }
        casings.append(&mut capitals);
    }
    let mut units = casings.iter().filter_map(|it| fitting(it));
    let first = units.next()?;
    units.all(|it| it.scale == first.scale).then_some(first)
}
