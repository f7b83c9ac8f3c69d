//! Reading a unit as people type it: `km/h`, `kg m s^-1`, `N·s`, `Nm`, `metres per second`.

use super::Unit;
use super::table::{Kind, Named, POUND_FORCE, PREFIXES, RARER, UNITS};
use crate::cursor::Cursor;
use crate::decimal::raised;
use crate::dimension::{self, Dimension};
use crate::{Unreadable, shift};

/// The longest run of letters that is tried as several symbols run together.
const LONGEST_RUN: usize = 8;

pub(crate) fn is_unit_letter(character: char) -> bool {
    character.is_ascii_alphabetic()
        || matches!(character, 'μ' | 'Δ' | 'Ω' | 'Å' | '°' | '%' | '℃' | '℉')
}

pub(crate) fn is_symbol(word: &str) -> bool {
    Symbol::find(word, &RARER).is_some()
}

/// Whether `word` is a unit that an author is more likely to mean as a name, such as `e` or `G`.
pub(crate) fn is_rare_symbol(word: &str) -> bool {
    Symbol::find(word, &RARER).is_some_and(|symbol| symbol.is_rare)
}

/// One named unit, with its prefix.
struct Symbol {
    prefix: (&'static str, i32),
    named: &'static Named,
    is_rare: bool,
}

fn first(names: &str) -> &str {
    names.split(' ').next().unwrap_or_default()
}

/// Symbols are told apart by case. Words may be plural, and need not be if `any_case`.
fn spells(word: &str, name: &str, any_case: bool) -> bool {
    let is = |word: &str| word == name || any_case && word.eq_ignore_ascii_case(name);
    let is_word = name.len() > 2 && name.is_ascii();
    word == name || is_word && (is(word) || word.strip_suffix('s').is_some_and(is))
}

impl Symbol {
    /// A spelling in its own case comes first, so that `Cal` is not `cal`. Then the common units do,
    /// so that `kΩ` is a prefix and an ohm, and joins others as in `kΩm`.
    fn find(word: &str, rarer: &'static [Named]) -> Option<Self> {
        for any_case in [false, true] {
            for (units, is_rare) in [(&UNITS[..], false), (rarer, true)] {
                if let Some(symbol) = Self::spelt(word, units, any_case) {
                    return Some(Self { is_rare, ..symbol });
                }
            }
        }
        None
    }

    fn spelt(word: &str, units: &'static [Named], any_case: bool) -> Option<Self> {
        // Nobody means kelvin-gram or kelvin-metre.
        let capital_kilo = ("k K Kilo", 3);
        for &(names, power) in [("", 0)].iter().chain(&PREFIXES).chain([&capital_kilo]) {
            for rest in names.split(' ').filter_map(|prefix| word.strip_prefix(prefix)) {
                for named in units {
                    if (power == 0 || named.takes_prefix)
                        && named.names.split(' ').any(|name| spells(rest, name, any_case))
                    {
                        return Some(Self { prefix: (first(names), power), named, is_rare: false });
                    }
                }
            }
        }
        None
    }
}

/// One way to settle what a typed unit leaves open.
#[derive(Clone, Copy)]
struct Convention {
    /// `ms` is a metre and a second, not a millisecond, and `rads` is no plural.
    metre_second: bool,
    /// In `a/b c`, only `b` is below the line.
    short_slash: bool,
    /// `lb` is a force where it would be a mass, or the other way about.
    other_pound: bool,
}

const USUAL: Convention =
    Convention { metre_second: false, short_slash: false, other_pound: false };

/// The other ways to read a unit, the likeliest first.
const UNUSUAL: [Convention; 7] = [
    Convention { metre_second: true, ..USUAL },
    Convention { short_slash: true, ..USUAL },
    Convention { metre_second: true, short_slash: true, ..USUAL },
    Convention { other_pound: true, ..USUAL },
    Convention { metre_second: true, other_pound: true, ..USUAL },
    Convention { short_slash: true, other_pound: true, ..USUAL },
    Convention { metre_second: true, short_slash: true, other_pound: true },
];

struct UnitParser<'a> {
    cursor: Cursor<'a>,
    convention: Convention,
    rarer: &'static [Named],
    factors: Vec<(Symbol, i32)>,
}

impl UnitParser<'_> {
    /// Reads up to the end or a closing bracket.
    fn product(&mut self) -> Result<(), Unreadable> {
        let mut below = false;
        let mut divides = self.cursor.eat_any(&["/", "1/", "per "]);
        loop {
            below = divides || below && !self.convention.short_slash;
            let start = self.factors.len();
            self.factor()?;
            if below {
                self.raise(start, -1)?;
            }
            let mut ahead = self.cursor;
            ahead.eat(".");
            if ahead.is_done() || ahead.eat(")") {
                return Ok(());
            }
            divides = self.cursor.eat_any(&["/", "per "]);
            if !divides {
                self.cursor.eat_any(&["*", "·", "×", ".", "-"]);
            }
        }
    }

    fn factor(&mut self) -> Result<(), Unreadable> {
        let start = self.factors.len();
        if self.cursor.eat("(") {
            self.product()?;
            if !self.cursor.eat(")") {
                return Err(Unreadable::Unit);
            }
            let power = self.cursor.power().unwrap_or(1);
            return self.raise(start, power);
        }
        let named_power = self.named_power(&["square ", "sq "], &["cubic ", "cu "]);
        self.cursor.skip_spaces();
        let mut word = self.cursor.run(is_unit_letter);
        if matches!(word.as_str(), "Δ" | "delta" | "light") {
            self.cursor.eat("-");
            self.cursor.skip_spaces();
            word.push_str(&self.cursor.run(is_unit_letter));
        }
        if matches!(word.as_str(), "°" | "deg" | "degree" | "degrees") {
            // Apart, these would be an angle times a coulomb or a farad.
            if self.cursor.eat_any(&["Celsius", "celsius", "C"]) {
                word = "°C".into();
            } else if self.cursor.eat_any(&["Fahrenheit", "fahrenheit", "F"]) {
                word = "°F".into();
            } else if self.cursor.eat_any(&["Kelvin", "kelvin", "K"]) {
                word = "K".into();
            }
        } else if word == "°K" {
            word = "K".into();
        }
        if word.is_empty() {
            return Err(Unreadable::Unit);
        }
        if !self.symbols(&word) {
            return Err(Unreadable::UnknownUnit(word));
        }
        let power = match self.cursor.peek() {
            '-' | '2'..='9' => self.cursor.integer(),
            _ => self.cursor.power(),
        };
        let power = power.or(named_power).or_else(|| self.named_power(&["squared"], &["cubed"]));
        self.raise(self.factors.len() - 1, power.unwrap_or(1))
    }

    fn named_power(&mut self, two: &[&str], three: &[&str]) -> Option<i32> {
        if self.cursor.eat_any(two) { Some(2) } else { self.cursor.eat_any(three).then_some(3) }
    }

    /// Takes `word` as one symbol, or else as several run together, the longest first.
    fn symbols(&mut self, word: &str) -> bool {
        let whole = Symbol::find(word, self.rarer)
            .filter(|_| !(self.convention.metre_second && matches!(word, "ms" | "rads")));
        if let Some(symbol) = whole {
            self.factors.push((symbol, 1));
            return true;
        }
        let start = self.factors.len();
        for end in (1..word.len()).rev().filter(|_| word.len() <= LONGEST_RUN) {
            let Some((head, tail)) = word.split_at_checked(end) else { continue };
            // With the rarer symbols allowed here, most short words would spell some unit.
            let joins = |symbol: &Symbol| {
                symbol.named.takes_prefix && !symbol.is_rare || symbol.named.scale == 3600.0
            };
            if Symbol::find(head, self.rarer).is_some()
                && self.symbols(head)
                && self.symbols(tail)
                && self.factors.iter().skip(start).all(|factor| joins(&factor.0))
            {
                return true;
            }
            self.factors.truncate(start);
        }
        false
    }

    fn raise(&mut self, start: usize, power: i32) -> Result<(), Unreadable> {
        for factor in self.factors.iter_mut().skip(start) {
            factor.1 *= power;
            if factor.1 == 0 || factor.1.abs() > 99 {
                return Err(Unreadable::Unit);
            }
        }
        Ok(())
    }

    fn finish(self, has_pound_force: bool) -> Result<Unit, Unreadable> {
        let mut unit = Unit::default();
        let mut written = Vec::new();
        let mut is_all_below = true;
        for (Symbol { prefix, mut named, .. }, power) in self.factors {
            match named.kind {
                Kind::Pound if has_pound_force => named = &POUND_FORCE,
                // In `V/e` and `e^2` it is Euler's number.
                Kind::Electron if power != 1 || !written.is_empty() => {
                    return Err(Unreadable::Unit);
                }
                Kind::Angle | Kind::Revolutions => unit.angle += power,
                Kind::Degrees if power == -1 => unit.kind = Kind::PerDegree,
                Kind::SolidAngle => unit.angle += 2 * power,
                _ => {}
            }
            if unit.kind == Kind::Ordinary && power == 1 {
                unit.kind = named.kind;
            }
            is_all_below &= power < 0;
            let size = raised(named.scale, power);
            unit.scale *= shift(size, prefix.1 * power);
            unit.dimension = unit.dimension.times(Dimension::of(named.powers), power);
            written.push(([prefix.0, first(named.names)].concat(), power));
        }
        if is_all_below && unit.dimension == Dimension::RATE {
            unit.kind = Kind::PerTime;
        }
        unit.label = dimension::label(&written);
        if let [(length, 1), (mercury, 1)] = &written[..]
            && mercury == "Hg"
        {
            unit.label = [length, " Hg"].concat();
        }
        unit.is_difference =
            unit.label.starts_with('Δ') && unit.dimension == Dimension::TEMPERATURE;
        unit.zero = match unit.label.as_str() {
            "°C" => 273.15,
            "°F" => 459.67 * unit.scale,
            _ => 0.0,
        };
        if unit.scale.is_normal() { Ok(unit) } else { Err(Unreadable::Extreme) }
    }
}

impl Unit {
    fn read_with(
        text: &str,
        convention: Convention,
        rarer: &'static [Named],
    ) -> Result<Self, Unreadable> {
        let mut parser =
            UnitParser { cursor: Cursor::new(text), convention, rarer, factors: Vec::new() };
        if !parser.cursor.is_done() {
            parser.product()?;
        }
        parser.cursor.eat(".");
        if !parser.cursor.is_done() {
            return Err(Unreadable::Unit);
        }
        let is_torque = Cursor::new(text).eat_any(&["ft-lb", "in-lb"]);
        parser.finish(is_torque != convention.other_pound)
    }

    /// Where `text` could mean two things, takes the one of the `expected` kind. With nothing
    /// expected, as for an author, it refuses to choose.
    pub fn read(text: &str, expected: Option<&Self>) -> Result<Self, Unreadable> {
        Self::read_among(text, expected, &RARER)
    }

    /// As [`Unit::read`], but with only the common units.
    pub(crate) fn read_common(text: &str, expected: Option<&Self>) -> Result<Self, Unreadable> {
        Self::read_among(text, expected, &[])
    }

    fn read_among(
        text: &str,
        expected: Option<&Self>,
        rarer: &'static [Named],
    ) -> Result<Self, Unreadable> {
        if text.len() > crate::typed::LONGEST {
            return Err(Unreadable::TooLong);
        }
        let usual = Self::read_with(text, USUAL, rarer)?;
        if expected.is_some_and(|it| it.dimension == usual.dimension) {
            return Ok(usual);
        }
        // An author's pound has one reading.
        for &convention in UNUSUAL.iter().filter(|it| expected.is_some() || !it.other_pound) {
            let other = Self::read_with(text, convention, rarer)?;
            // `5 ms` is plainly a time. It is `ms^-1` that half the world writes for a speed.
            let is_per_second = other.label.split('/').skip(1).any(|it| it.starts_with('s'));
            let plausible = !convention.metre_second || is_per_second && !text.contains('/');
            match expected {
                Some(expected) if expected.dimension == other.dimension => return Ok(other),
                None if plausible && other.dimension != usual.dimension => {
                    return Err(Unreadable::AmbiguousUnit([other.label, usual.label]));
                }
                _ => {}
            }
        }
        Ok(usual)
    }
}
