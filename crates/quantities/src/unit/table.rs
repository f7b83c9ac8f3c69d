//! The units and prefixes that have names.

use std::f64::consts::{PI, TAU};

use serde::{Deserialize, Serialize};

/// What a unit measures, where its dimension does not tell.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Kind {
    Ordinary,
    Angle,
    SolidAngle,
    /// One turn is 2π in SI.
    Revolutions,
    /// One turn is 1 in SI.
    Cycles,
    /// One over a time, with no word on what it counts.
    PerTime,
    Force,
    Degrees,
    /// It is per °C or per °F, as a heat capacity may be.
    PerDegree,
    /// A mass, whose name is also used for its weight.
    Pound,
    /// A logarithm, and no multiple of any other number.
    Level,
    /// Its symbol is also Euler's number.
    Electron,
}

pub(super) struct Named {
    /// The symbol, then its other spellings.
    pub names: &'static str,
    pub scale: f64,
    /// Of kg, m, s, A, K, mol and cd.
    pub powers: [i8; 7],
    pub takes_prefix: bool,
    pub kind: Kind,
}

impl Named {
    const fn of(self, kind: Kind) -> Self {
        Self { kind, ..self }
    }
}

const fn metric(names: &'static str, scale: f64, powers: [i8; 7]) -> Named {
    Named { names, scale, powers, takes_prefix: true, kind: Kind::Ordinary }
}

const fn other(names: &'static str, scale: f64, powers: [i8; 7]) -> Named {
    Named { names, scale, powers, takes_prefix: false, kind: Kind::Ordinary }
}

const NUMBER: [i8; 7] = [0; 7];
const MASS: [i8; 7] = [1, 0, 0, 0, 0, 0, 0];
const LENGTH: [i8; 7] = [0, 1, 0, 0, 0, 0, 0];
const AREA: [i8; 7] = [0, 2, 0, 0, 0, 0, 0];
const VOLUME: [i8; 7] = [0, 3, 0, 0, 0, 0, 0];
const TIME: [i8; 7] = [0, 0, 1, 0, 0, 0, 0];
const RATE: [i8; 7] = [0, 0, -1, 0, 0, 0, 0];
const SPEED: [i8; 7] = [0, 1, -1, 0, 0, 0, 0];
const FORCE: [i8; 7] = [1, 1, -2, 0, 0, 0, 0];
const ENERGY: [i8; 7] = [1, 2, -2, 0, 0, 0, 0];
const POWER: [i8; 7] = [1, 2, -3, 0, 0, 0, 0];
const PRESSURE: [i8; 7] = [1, -1, -2, 0, 0, 0, 0];
const TEMPERATURE: [i8; 7] = [0, 0, 0, 0, 1, 0, 0];

pub(super) const POUND_FORCE: Named = other("lbf", 4.448_221_615_260_5, FORCE).of(Kind::Force);

pub(super) static UNITS: [Named; 58] = [
    metric("m metre meter", 1.0, LENGTH),
    metric("g gram gramme", 1e-3, MASS),
    metric("s sec second", 1.0, TIME),
    metric("A amp ampere", 1.0, [0, 0, 0, 1, 0, 0, 0]),
    metric("K kelvin", 1.0, TEMPERATURE),
    metric("mol mole", 1.0, [0, 0, 0, 0, 0, 1, 0]),
    metric("cd candela", 1.0, [0, 0, 0, 0, 0, 0, 1]),
    metric("N newton", 1.0, FORCE).of(Kind::Force),
    metric("J joule", 1.0, ENERGY),
    metric("W watt", 1.0, POWER),
    metric("Pa pascal", 1.0, PRESSURE),
    metric("Hz hertz", 1.0, RATE).of(Kind::Cycles),
    metric("Bq becquerel", 1.0, RATE),
    metric("C coulomb", 1.0, [0, 0, 1, 1, 0, 0, 0]),
    metric("V volt", 1.0, [1, 2, -3, -1, 0, 0, 0]),
    metric("Ω ohm", 1.0, [1, 2, -3, -2, 0, 0, 0]),
    metric("S siemens", 1.0, [-1, -2, 3, 2, 0, 0, 0]),
    metric("F farad", 1.0, [-1, -2, 4, 2, 0, 0, 0]),
    metric("T tesla", 1.0, [1, 0, -2, -1, 0, 0, 0]),
    metric("Wb weber", 1.0, [1, 2, -2, -1, 0, 0, 0]),
    metric("H henry", 1.0, [1, 2, -2, -2, 0, 0, 0]),
    metric("Gy gray", 1.0, [0, 2, -2, 0, 0, 0, 0]),
    metric("Sv sievert", 1.0, [0, 2, -2, 0, 0, 0, 0]),
    metric("L l litre liter", 1e-3, VOLUME),
    metric("M molar", 1e3, [0, -3, 0, 0, 0, 1, 0]),
    metric("eV electronvolt", 1.602_176_634e-19, ENERGY),
    metric("cal calorie", 4.184, ENERGY),
    other("Cal Calorie", 4184.0, ENERGY),
    metric("bar", 1e5, PRESSURE),
    metric("pc parsec", 3.085_677_581_491_367e16, LENGTH),
    metric("rad radian", 1.0, NUMBER).of(Kind::Angle),
    other("° deg degree", PI / 180.0, NUMBER).of(Kind::Angle),
    other("rev revolution turn", TAU, NUMBER).of(Kind::Revolutions),
    other("rpm", TAU / 60.0, RATE).of(Kind::Revolutions),
    other("% percent", 0.01, NUMBER),
    other("°C ℃ degC celsius", 1.0, TEMPERATURE).of(Kind::Degrees),
    other("°F ℉ degF fahrenheit", 5.0 / 9.0, TEMPERATURE).of(Kind::Degrees),
    other("min minute", 60.0, TIME),
    other("h hr hrs hour", 3600.0, TIME),
    other("d day", 86_400.0, TIME),
    other("yr year", 31_557_600.0, TIME),
    other("t tonne", 1e3, MASS),
    other("u amu", 1.660_539_068_92e-27, MASS),
    other("Da", 1.660_539_068_92e-27, MASS),
    other("lb lbs pound", 0.453_592_37, MASS).of(Kind::Pound),
    other("Å angstrom", 1e-10, LENGTH),
    other("in inch inches", 0.0254, LENGTH),
    other("ft foot feet", 0.3048, LENGTH),
    other("mi mile", 1609.344, LENGTH),
    other("au AU", 149_597_870_700.0, LENGTH),
    other("ly", 9_460_730_472_580_800.0, LENGTH),
    other("mph", 0.447_04, SPEED),
    other("kph", 1.0 / 3.6, SPEED),
    other("c", 299_792_458.0, SPEED),
    POUND_FORCE,
    other("atm", 101_325.0, PRESSURE),
    other("mmHg", 133.322_387_415, PRESSURE),
    other("psi", 6_894.757_293_168_361, PRESSURE),
];

/// These are never run together with others, and in a formula a given's name wins over them.
/// A guess is read without them, which keeps them out of a simulator's download.
pub(super) static RARER: [Named; 49] = [
    other("Δ°C delta°C Delta°C Δ℃ C°", 1.0, TEMPERATURE).of(Kind::Degrees),
    other("Δ°F delta°F Delta°F Δ℉ F°", 5.0 / 9.0, TEMPERATURE).of(Kind::Degrees),
    other("ΔK deltaK", 1.0, TEMPERATURE),
    other("°C centigrade", 1.0, TEMPERATURE).of(Kind::Degrees),
    other("Btu", 1_055.055_852_62, ENERGY),
    other("erg", 1e-7, ENERGY),
    other("hp horsepower", 745.699_871_582_270_2, POWER),
    metric("Torr", 101_325.0 / 760.0, PRESSURE),
    // The weight of a column, so that any length before it makes a pressure.
    other("Hg", 133_322.387_415, [1, -2, -2, 0, 0, 0, 0]),
    other("cmHg", 1_333.223_874_15, PRESSURE),
    other("inHg", 3_386.388_640_341, PRESSURE),
    other("ksi", 6_894_757.293_168_361, PRESSURE),
    other("dyn dyne", 1e-5, FORCE).of(Kind::Force),
    other("kgf", 9.806_65, FORCE).of(Kind::Force),
    other("kip", 4_448.221_615_260_5, FORCE).of(Kind::Force),
    other("lbm", 0.453_592_37, MASS),
    other("oz ounce", 0.028_349_523_125, MASS),
    other("slug", 14.593_902_937_206_364, MASS),
    metric("Da dalton", 1.660_539_068_92e-27, MASS),
    other("yd yard", 0.9144, LENGTH),
    other("nmi", 1852.0, LENGTH),
    other("μm micron", 1e-6, LENGTH),
    other("ly lightyear", 9_460_730_472_580_800.0, LENGTH),
    other("ha hectare", 1e4, AREA),
    other("acre", 4_046.856_422_4, AREA),
    metric("barn", 1e-28, AREA),
    other("gal gallon", 0.003_785_411_784, VOLUME),
    other("cc", 1e-6, VOLUME),
    other("week wk", 604_800.0, TIME),
    metric("yr year", 31_557_600.0, TIME),
    other("kph kmph", 1.0 / 3.6, SPEED),
    other("knot kn", 1852.0 / 3600.0, SPEED),
    other("rps", TAU, RATE).of(Kind::Revolutions),
    metric("Ci curie", 3.7e10, RATE),
    metric("rem", 0.01, [0, 2, -2, 0, 0, 0, 0]),
    metric("G gauss", 1e-4, [1, 0, -2, -1, 0, 0, 0]),
    other("e electron", 1.602_176_634e-19, [0, 0, 1, 1, 0, 0, 0]).of(Kind::Electron),
    other("kΩ kilohm", 1e3, [1, 2, -3, -2, 0, 0, 0]),
    other("MΩ megohm", 1e6, [1, 2, -3, -2, 0, 0, 0]),
    other("cP centipoise", 1e-3, [1, -1, -1, 0, 0, 0, 0]),
    other("poise", 0.1, [1, -1, -1, 0, 0, 0, 0]),
    metric("lm lumen", 1.0, [0, 0, 0, 0, 0, 0, 1]),
    metric("lx lux", 1.0, [0, -2, 0, 0, 0, 0, 1]),
    metric("sr steradian", 1.0, NUMBER).of(Kind::SolidAngle),
    other("arcmin arcminute", PI / 10_800.0, NUMBER).of(Kind::Angle),
    other("arcsec arcsecond", PI / 648_000.0, NUMBER).of(Kind::Angle),
    other("dB decibel", 1.0, NUMBER).of(Kind::Level),
    other("ppm", 1e-6, NUMBER),
    other("ppb", 1e-9, NUMBER),
];

/// Each prefix's symbol and other spellings, with its power of ten.
pub(super) static PREFIXES: [(&str, i32); 13] = [
    ("k kilo", 3),
    ("m milli", -3),
    ("c centi", -2),
    ("μ u micro", -6),
    ("n nano", -9),
    ("M mega", 6),
    ("G giga", 9),
    ("T tera", 12),
    ("P peta", 15),
    ("p pico", -12),
    ("f femto", -15),
    ("d deci", -1),
    ("h hecto", 2),
];
