//! Reading a guess at a result, with or without a unit.
//!
//! The reader of any unit weighs 10 KB, which a model's page has no room for. So the build lists the
//! units that a reader is likely to use for this one result.

use crate::fault::Fault;
use crate::number;

/// Each spelling, with what one of it is in the result's own unit.
pub type Spellings = Vec<(String, f64)>;

#[cfg(not(target_arch = "wasm32"))]
pub fn spellings(own: &carom_quantities::Unit) -> Spellings {
    use carom_quantities::Unit;

    const PREFIXES: [&str; 9] = ["", "n", "µ", "u", "m", "c", "k", "M", "G"];
    const STEMS: &str = "m s g N J W V A C F H Ω ohm Pa Hz K eV mol L mol/L m/s m/s² m/s^2 N/m";
    const OTHERS: &str = "km/h mph min h d day yr au ft in mi rad ° deg rad/s rpm % kg·m/s N·s";
    let prefixed = STEMS.split(' ').flat_map(|stem| PREFIXES.map(|prefix| [prefix, stem].concat()));
    let factor = |text: &str| {
        let unit = Unit::read(text, Some(own)).ok()?;
        // Degrees Celsius are no multiple of kelvins.
        unit.convert(1.0, own).filter(|_| unit.convert(0.0, own) == Some(0.0))
    };
    let all = prefixed.chain(OTHERS.split(' ').map(str::to_owned));
    all.filter_map(|text| factor(&text).map(|factor| (text, factor))).collect()
}

/// The value of `text` in the result's `own` unit.
pub(super) fn read(text: &str, own: &str, spellings: &Spellings, mark: char) -> Result<f64, Fault> {
    if mark != ',' && number::is_ambiguous(text) {
        return Err(Fault::Ambiguous);
    }
    let converted = |(unit, factor): &(String, f64)| {
        let value = number::read(text.trim().strip_suffix(unit.as_str())?).ok()?;
        Some(carom_quantities::to_figures(value * factor, 6))
    };
    let read = number::read_in(text, own).ok().or_else(|| spellings.iter().find_map(converted));
    read.ok_or(Fault::Rule("guess"))
}
