//! What kind of thing a quantity is, whatever unit it is given in.

use serde::{Deserialize, Serialize};

use crate::cursor::SUPERSCRIPTS;

const BASES: [&str; 7] = ["kg", "m", "s", "A", "K", "mol", "cd"];

/// Powers are counted in twelfths, so that a formula can pass through square and cube roots.
const WHOLE: i32 = 12;

/// The powers of the SI base units.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Dimension(pub [i32; 7]);

impl Dimension {
    pub(crate) const NONE: Self = Self([0; 7]);
    pub(crate) const LENGTH: Self = Self([0, WHOLE, 0, 0, 0, 0, 0]);
    pub(crate) const TIME: Self = Self([0, 0, WHOLE, 0, 0, 0, 0]);
    pub(crate) const RATE: Self = Self([0, 0, -WHOLE, 0, 0, 0, 0]);
    pub(crate) const SPEED: Self = Self([0, WHOLE, -WHOLE, 0, 0, 0, 0]);
    pub(crate) const FORCE: Self = Self([WHOLE, WHOLE, -2 * WHOLE, 0, 0, 0, 0]);
    pub(crate) const ENERGY: Self = Self([WHOLE, 2 * WHOLE, -2 * WHOLE, 0, 0, 0, 0]);
    pub(crate) const TEMPERATURE: Self = Self([0, 0, 0, 0, WHOLE, 0, 0]);

    pub(crate) fn of(powers: [i8; 7]) -> Self {
        Self(powers.map(|power| i32::from(power) * WHOLE))
    }

    /// `self × other^power`.
    pub(crate) fn times(mut self, other: Self, power: i32) -> Self {
        for (own, other) in self.0.iter_mut().zip(other.0) {
            *own = own.saturating_add(other.saturating_mul(power));
        }
        self
    }

    /// `self^power`, if that can be counted in twelfths.
    pub(crate) fn raised(self, power: f64) -> Option<Self> {
        let powers = self.0.map(|own| f64::from(own) * power);
        let fits = |it: &f64| it.abs() < 1e4 && (it - libm::round(*it)).abs() < 1e-9;
        powers.iter().all(fits).then(|| Self(powers.map(|it| libm::round(it) as i32)))
    }

    /// Whether it is a power of time, or a plain number.
    pub(crate) fn is_only_time(self) -> bool {
        matches!(self.0, [0, 0, _, 0, 0, 0, 0])
    }

    /// Whether it is what a mass has over its weight.
    pub(crate) fn is_per_gravity(self) -> bool {
        self == Self::TIME.times(Self::SPEED, -1)
    }

    /// How many base units it takes to write it.
    pub(crate) fn size(self) -> u32 {
        self.0.iter().fold(0, |size, power| power.unsigned_abs().saturating_add(size))
            / WHOLE.unsigned_abs()
    }

    pub(crate) fn has_temperature(self) -> bool {
        self.0[4] != 0
    }

    /// Whether a unit that a reader can type has this dimension.
    pub(crate) fn is_whole(self) -> bool {
        self.0.iter().all(|power| power % WHOLE == 0 && (-99..=99).contains(&(power / WHOLE)))
    }

    /// Its base units, with their whole powers.
    pub(crate) fn factors(self) -> Vec<(String, i32)> {
        let factors = BASES.into_iter().zip(self.0).filter(|factor| factor.1 != 0);
        factors.map(|(base, power)| (base.to_owned(), power / WHOLE)).collect()
    }

    /// In base units, such as `kg·m/s`.
    pub(crate) fn label(self) -> String {
        if self.is_whole() {
            return label(&self.factors());
        }
        let factors = BASES.into_iter().zip(self.0).filter(|factor| factor.1 != 0);
        let factors = factors.map(|(base, it)| {
            // As a fraction, since formatting a float would add much to the wasm.
            let common = [12, 6, 4, 3, 2].into_iter().find(|common| it % common == 0).unwrap_or(1);
            match (it / common, WHOLE / common) {
                (power, 1) => format!("{base}^{power}"),
                (above, below) => format!("{base}^({above}/{below})"),
            }
        });
        factors.collect::<Vec<_>>().join("·")
    }
}

/// Symbols and their powers, written so that they can be read in only one way: `J/(kg·K)`.
pub(crate) fn label(factors: &[(String, i32)]) -> String {
    let above = factors.iter().filter(|factor| factor.1 > 0).count();
    let below = factors.len() - above;
    let mut text = String::new();
    write(&mut text, factors, |power| (power > 0).then_some(power));
    if above == 0 {
        write(&mut text, factors, Some);
    } else if below > 0 {
        text.push_str(if below > 1 { "/(" } else { "/" });
        write(&mut text, factors, |power| (power <= 0).then_some(-power));
        text.push_str(if below > 1 { ")" } else { "" });
    }
    text
}

fn write(text: &mut String, factors: &[(String, i32)], shown: fn(i32) -> Option<i32>) {
    let mut gap = "";
    for (symbol, power) in factors {
        let Some(power) = shown(*power) else { continue };
        text.push_str(gap);
        text.push_str(symbol);
        gap = "·";
        let size = power.unsigned_abs() as usize;
        if power < 0 {
            text.push('⁻');
        }
        if size > 9 {
            text.push(SUPERSCRIPTS[size / 10 % 10]);
        }
        if power != 1 {
            text.push(SUPERSCRIPTS[size % 10]);
        }
    }
}
