//! The units and prefixes that have names.

use std::f64::consts::{PI, TAU};

pub(super) struct Named {
    /// The symbol, then its other spellings.
    pub names: &'static str,
    pub scale: f64,
    /// Of kg, m, s, A, K, mol and cd.
    pub powers: [i8; 7],
    pub takes_prefix: bool,
}

const fn metric(names: &'static str, scale: f64, powers: [i8; 7]) -> Named {
    Named { names, scale, powers, takes_prefix: true }
}

const fn other(names: &'static str, scale: f64, powers: [i8; 7]) -> Named {
    Named { names, scale, powers, takes_prefix: false }
}

const NUMBER: [i8; 7] = [0; 7];
const MASS: [i8; 7] = [1, 0, 0, 0, 0, 0, 0];
const LENGTH: [i8; 7] = [0, 1, 0, 0, 0, 0, 0];
const TIME: [i8; 7] = [0, 0, 1, 0, 0, 0, 0];
const RATE: [i8; 7] = [0, 0, -1, 0, 0, 0, 0];
const SPEED: [i8; 7] = [0, 1, -1, 0, 0, 0, 0];
const FORCE: [i8; 7] = [1, 1, -2, 0, 0, 0, 0];
const ENERGY: [i8; 7] = [1, 2, -2, 0, 0, 0, 0];
const POWER: [i8; 7] = [1, 2, -3, 0, 0, 0, 0];
const PRESSURE: [i8; 7] = [1, -1, -2, 0, 0, 0, 0];
const TEMPERATURE: [i8; 7] = [0, 0, 0, 0, 1, 0, 0];

pub(super) static UNITS: [Named; 56] = [
    metric("m metre meter", 1.0, LENGTH),
    metric("g gram gramme", 1e-3, MASS),
    metric("s sec second", 1.0, TIME),
    metric("A amp ampere", 1.0, [0, 0, 0, 1, 0, 0, 0]),
    metric("K kelvin", 1.0, TEMPERATURE),
    metric("mol mole", 1.0, [0, 0, 0, 0, 0, 1, 0]),
    metric("cd candela", 1.0, [0, 0, 0, 0, 0, 0, 1]),
    metric("N newton", 1.0, FORCE),
    metric("J joule", 1.0, ENERGY),
    metric("W watt", 1.0, POWER),
    metric("Pa pascal", 1.0, PRESSURE),
    metric("Hz hertz", 1.0, RATE),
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
    metric("L l litre liter", 1e-3, [0, 3, 0, 0, 0, 0, 0]),
    metric("M molar", 1e3, [0, -3, 0, 0, 0, 1, 0]),
    metric("eV electronvolt", 1.602_176_634e-19, ENERGY),
    metric("cal calorie", 4.184, ENERGY),
    metric("bar", 1e5, PRESSURE),
    metric("pc parsec", 3.085_677_581_491_367e16, LENGTH),
    metric("rad radian", 1.0, NUMBER),
    other("° deg degree", PI / 180.0, NUMBER),
    other("rev revolution turn", TAU, NUMBER),
    other("rpm", TAU / 60.0, RATE),
    other("% percent", 0.01, NUMBER),
    other("°C ℃ degC celsius", 1.0, TEMPERATURE),
    other("°F ℉ degF fahrenheit", 5.0 / 9.0, TEMPERATURE),
    other("min minute", 60.0, TIME),
    other("h hr hrs hour", 3600.0, TIME),
    other("d day", 86_400.0, TIME),
    other("yr year", 31_557_600.0, TIME),
    other("t tonne", 1e3, MASS),
    other("u Da amu", 1.660_539_068_92e-27, MASS),
    other("lb lbs pound", 0.453_592_37, MASS),
    other("Å angstrom", 1e-10, LENGTH),
    other("in inch inches", 0.0254, LENGTH),
    other("ft foot feet", 0.3048, LENGTH),
    other("mi mile", 1609.344, LENGTH),
    other("au AU", 149_597_870_700.0, LENGTH),
    other("ly", 9_460_730_472_580_800.0, LENGTH),
    other("mph", 0.447_04, SPEED),
    other("kph", 1.0 / 3.6, SPEED),
    other("c", 299_792_458.0, SPEED),
    other("lbf", 4.448_221_615_260_5, FORCE),
    other("atm", 101_325.0, PRESSURE),
    other("mmHg", 133.322_387_415, PRESSURE),
    other("psi", 6_894.757_293_168_361, PRESSURE),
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
