//! Tables of what readers type.

use carom_quantities::Unreadable::{self, *};
use carom_quantities::Verdict::{self, *};
use carom_quantities::{NumericSource, Quantity};

use crate::{check, question, source};

#[rustfmt::skip]
const RIGHT: &[(&str, &[&str])] = &[
    ("-1.64 m/s", &[
        "-164 cm/s", "−5.9 km/h", "-1,64 m/s", "-18/11 m/s", "-1.64 m s^-1", "-1.64m/s", " – 1.64  m / s ",
        "-1.64 ms^-1", "-1.64 ms-1", "-1.64 m·s⁻¹", "-1.64 m.s-1", "-1.64 m*s**-1", "-1.64 m s^(-1)", "-1.64 m s^{−1}",
        "v1 = -1.64 m/s", "v ≈ -1.64 m/s.", "(-18/11) m/s", "-(18/11) m/s", "18/-11 m/s", "-1.64 metres per second",
        "-1.64 m/sec", "-1640 mm/s", "-1 640 mm/s", "-1.64e0 m/s", "-3.67 mph", "-5.9 kph", "-5.9 Km/hr", "-5.9 kmh^-1",
        "－１．６４ ｍ／ｓ", "-١٫٦٤ m/s", "-1.64\u{a0}m/s", "-1.6564 m/s", "-1.6236 m/s", "-1.64 N s/kg", "-1.640 m/s",
    ]),
    ("0.823 J", &[".823 J", "0,823 J", ",823 J", "823 mJ", "8.23E-1 J", "8.23×10⁻¹ J", "+0.823 joules", "0.823 kg m^2/s^2", "0.823 kg m2 s-2", "5.137e18eV"]),
    ("193 kJ", &[
        "1.93×10^5 J", "193 000 N·m", "193\u{202f}000 Nm", "1.93e5 J", "1.93 x 10^5 J", "1.93*10**5 J", "1.93·10⁵ J", "1,93e+5 J",
        "193,000.0 J", "193.000,0 J", "193'000 J", "193,000,000 mJ", "0.193 MJ", "193 KJ", "193000. J", "193 kilojoules", "193 kN-m",
    ]),
    ("6 kg·m/s", &["6 N s", "6 Ns", "6 kgm/s", "6 kgms^-1", "6 kg*m/s", "6 Kg m/s", "6 (kg m)/s", "6000 g m/s"]),
    ("4186 J/(kg K)", &["4186 J/kg K", "4186 J/kg/K", "4.186 J/(g °C)", "4186 J/kgK", "1 cal g^-1 K^-1"]),
    ("9.8 m/s^2", &["9.8 m/s²", "9.8 N/kg", "9.8 ms^-2", "9.8 m/s/s", "9.8 meters per second squared"]),
    ("5 ms", &["0.005 s", "5 ms", "5000 µs", "5000 us", "5 milliseconds"]),
    ("5000 s^-1", &["5 ms^-1", "5000 1/s", "5000/s", "5 kHz", "5000 per second"]),
    ("30°", &["30 deg", "30 degrees", "30º", "0.5236 rad", "π/6 rad", "pi/6 rad", "1/12 rev"]),
    ("0.5236 rad", &["0.5236", "30°", "pi/6"]),
    ("12.57 rad/s", &["120 rpm", "12.57 s^-1", "2 Hz", "4π rad/s", "12.57 rads^-1", "12.57 rads/s", "720 °/s"]),
    ("2 Hz", &["120 rpm", "2 /s"]),
    ("0.75", &["3/4", "75%", "75 %", "¾", "0,75"]),
    ("36%", &["0.36", "36 percent"]),
    ("20 °C", &["293.15 K", "68 °F", "20 degrees Celsius", "20 ° C"]),
    ("0 m/s", &["0", "0 km/h", "-0.0 m/s"]),
    ("100 kPa", &["10^5 Pa", "1 bar", "0.987 atm", "1e5 N/m^2"]),
    ("6.68e-27 kg", &["4.02 u", "6.68×10^-24 g"]),
];

#[test]
fn every_way_to_write_the_answer_is_right() {
    for (answer, typed) in RIGHT {
        let question = question(answer);
        for text in *typed {
            assert_eq!(question.mark(text, '.'), Right, "`{text}` for {answer}");
        }
    }
}

#[test]
fn what_is_not_right_is_named() {
    let mistakes = ["0.36 m/s", "2 m/s"];
    let question = check(NumericSource { mistakes: &mistakes, ..source("-1.64 m/s") }).unwrap();
    let unreadable = |why: Unreadable| Verdict::Unreadable(why);
    let table = [
        ("36 cm/s", Mistake(0)),
        ("7.2 km/h", Mistake(1)),
        ("1.64 m/s", SignSlip),
        ("-16.4 m/s", PowerOfTen(1)),
        ("-1.64 cm/s", PowerOfTen(-2)),
        ("-1.64 km/s", PowerOfTen(3)),
        ("-1.61 m/s", Close),
        ("-1.6565 m/s", Close),
        ("-3 m/s", Wrong),
        ("0 m/s", Wrong),
        ("-1.64", MissingUnit),
        ("0", MissingUnit),
        ("-1.64 kg", WrongUnit),
        ("-1.64 m/s^2", WrongUnit),
        ("-1.64 ms", WrongUnit),
        ("", unreadable(Empty)),
        ("fast", unreadable(Number)),
        ("NaN m/s", unreadable(Number)),
        ("<b>1</b>", unreadable(Number)),
        ("--1.64 m/s", unreadable(Number)),
        ("-1.6.4 m/s", unreadable(Number)),
        ("-1 64 m/s", unreadable(Number)),
        ("-1 3/2 m/s", unreadable(Number)),
        ("2 - 3.64 m/s", unreadable(Number)),
        ("1/0 m/s", unreadable(Extreme)),
        ("1e999 m/s", unreadable(Extreme)),
        ("1e-999 m/s", unreadable(Extreme)),
        ("-1.64 m/", unreadable(Unit)),
        ("-1.64 m^99999999999", unreadable(Unit)),
        ("-1.64 bananas", unreadable(UnknownUnit("bananas".into()))),
        ("-1.64 m/s left", unreadable(UnknownUnit("left".into()))),
        (&"1".repeat(201), unreadable(TooLong)),
    ];
    for (text, verdict) in table {
        assert_eq!(question.mark(text, '.'), verdict, "`{text}`");
    }
}

#[test]
fn angles_and_percentages_need_their_signs() {
    assert_eq!(question("30°").mark("30", '.'), MissingUnit);
    assert_eq!(question("30°").mark("52.36%", '.'), WrongUnit);
    assert_eq!(question("36%").mark("36", '.'), MissingUnit);
    assert_eq!(question("0.5").mark("0.5 rad", '.'), WrongUnit);
    assert_eq!(question("20 °C").mark("22 °C", '.'), Wrong);
}

#[test]
fn a_mark_that_could_separate_thousands_is_asked_about() {
    let both = |one: &str, other: &str| Err(Ambiguous([one.into(), other.into()]));
    assert_eq!(Quantity::read("193,000 J", '.', None), both("193000 J", "193.000 J"));
    assert_eq!(Quantity::read("-1.640 m", ',', None), both("-1640 m", "-1,640 m"));
    assert_eq!(Quantity::read("1,640 m", ',', None).unwrap().value, 1.64);
    assert_eq!(Quantity::read("0,640 m", '.', None).unwrap().value, 0.64);
}

#[test]
fn the_reading_shows_which_unit_was_meant() {
    let label = |answer, text| question(answer).read(text, '.').unwrap().unit.label().to_owned();
    assert_eq!(label("1 m/s", "2 ms^-1"), "m/s");
    assert_eq!(label("1 Hz", "2 ms^-1"), "ms⁻¹");
    assert_eq!(label("1 J", "2 J/kg K"), "J/(kg·K)");
    assert_eq!(label("1 N s", "2 m/s kg"), "m·kg/s");
}
