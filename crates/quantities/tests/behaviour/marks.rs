//! Questions, each with what some typed answers must earn.

use carom_quantities::Mark::*;
use carom_quantities::{Constants, NumericSource, Unreadable as Why};

use crate::{drafted, source};

macro_rules! marks {
    ($($name:ident: $answer:literal $(, $key:ident $value:expr)* $(; figures $figures:literal)?
        => { $($mark:pat => $typed:expr),+ $(,)? })*) => {$(
        #[test]
        fn $name() {
            let source = NumericSource { $($key: $value,)* ..source($answer) };
            let question = drafted(source, &Constants::default(), None$(.or(Some($figures)))?);
            $(for text in $typed {
                let mark = question.judge(text, '.');
                assert!(matches!(mark, $mark), "`{text}` got {mark:?}");
            })+
        }
    )*};
}

marks! {
    rounded: "395.4 m/s", mistakes &["1.98 m/s"] => {
        Right => ["400 m/s", "4.0 x 10^2 m/s", "396 m/s", "0.40 km/s", "1400 km/h"],
        Close | Wrong => ["390 m/s", "401 m/s", "4e2 km/h", "4e2 m/s", "0.4 km/s", "400. m/s", "4.00e2 m/s"],
        Mistake(0) => ["2.0 m/s"],
        SignSlip => ["-400 m/s"],
        PowerOfTen(-1) => ["40 m/s"],
    }
    a_tie_rounds_either_way: "1.25 m" => { Right => ["1.2 m", "1.3 m"], Wrong => ["1 m"] }
    rounding_may_reach_the_next_power: "1040 m" => { Right => ["1000 m", "1.0 km"], Wrong => ["990 m"] }
    a_given_tolerance_is_exact: "395.4 m/s", tolerance Some("0.5%") => { Close => ["400 m/s"] }
    a_count: "101", mistakes &["99"] => {
        Right => ["101", "101.0", "202/2"], Wrong => ["100", "102", "1.0e2"], Mistake(0) => ["99"],
    }
    a_mistake_may_be_one_off_a_count: "200", mistakes &["199"] => { Mistake(0) => ["199"] }
    a_count_survives_floats: "(0.1 + 0.2) * 1000" => { Right => ["300"], Wrong => ["301"] }
    a_large_count_may_be_rounded: "2^20" => { Right => ["1048576", "1.05e6"], Wrong => ["1048575"] }
    a_count_with_a_tolerance: "1000", tolerance Some("5%") => { Right => ["990"] }
    figures: "0.04985 m"; figures "3" => {
        Right => ["0.0499 m", "4.99 cm", "0.0498 m", "4.99e-2 m"],
        Figures(3) => ["0.05 m", "0.04985 m", "50 mm", "1/20 m"],
        Wrong => ["0.0600 m", "0.06 m"],
    }
    trailing_zeros_may_count: "1204 m"; figures "3" => {
        Right => ["1200 m", "1.20 km"], Figures(3) => ["1.2 km", "1200. m", "1204 m"],
    }
    demanded_figures_beat_a_tolerance: "1.449 m", tolerance Some("0.1%"); figures "2" => {
        Right => ["1.4 m"], Figures(2) => ["1.449 m", "1 m"], Wrong => ["1.5 m"],
    }
    roots: "7.211 m/s" => {
        Right => ["√52 m/s", "sqrt(52) m/s", "2√13 m/s", "2*sqrt(13)m/s", "√(104/2) m/s", "26/√13 m/s", "√13*2 m/s", "∛375 m/s"],
        Unreadable(Why::Number) => ["√-52 m/s", "√(50+2) m/s", "5 + √5 m/s", "2*3.6 m/s", "√ m/s"],
    }
    half_a_root: "sqrt(2)/2" => { Right => ["sqrt(2)/2", "1/√2", "√2/2", "½√2", "1/2 √2", "(1/2)√2", "0.71"] }
    multiples_of_pi: "2.356 rad" => { Right => ["3π/4", "3/4 π rad", "3/4*pi", "(3/4)pi rad", "0.75π"] }
    over_pi: "0.1592" => { Right => ["1/(2π)", "1/2π", "1/(2*pi)"] }
    mixed_numbers: "-1.5 m" => { Right => ["-1 1/2 m", "−1½ m", "-1 ½ m", "-1 500/1000 m"] }

    heat: "m * 4200 J/(kg K) * dT", given Some("m = 2 kg; dT = 30 °C") => {
        Right => ["252 kJ"], Wrong => ["2546 kJ"],
    }
    heat_by_unit: "2 kJ/K * rise", given Some("rise = 54 delta°F") => { Right => ["60 kJ"] }
    a_rise: "T2 - T1", given Some("T1 = 20 °C; T2 = 80 °C"), mistakes &["T2"] => {
        Right => ["60 °C", "60 K", "108 °F", "60 Δ°C", "60 C°", "60 °K"],
        Wrong => ["-213 °C"],
        Mistake(0) => ["80 °C"],
    }
    a_rise_in_celsius: "T2 - T1", given Some("T1 = 290 K; T2 = 350 K"), unit Some("°C") => {
        Right => ["60 °C", "60 K"],
    }
    a_gas_still_needs_kelvin: "n * R * T", given Some("T = 27 °C; n = 1 mol; R = 8.314 J/(mol K)") => {
        Right => ["2495 J"],
    }
    rise_or_point: "20 K" => {
        Right => ["20 K", "20 Δ°C", "-253 °C"], NeedsKelvin => ["20 °C", "36 °F"], Wrong => ["40 °C"],
    }
    a_point: "50 °C" => {
        Right => ["323 K", "122 °F"], Wrong => ["47 °C", "53 °C", "323 °C"], NeedsOwnUnit => ["50 Δ°C"],
    }
    a_point_near_zero: "0 °C" => { Right => ["0.4 °C", "273 K", "32 °F"], Wrong => ["1 °C"] }
    a_worked_out_point: "T + dT", given Some("T = 20 °C; dT = 30 °C") => {
        Right => ["50 °C", "323 K"], Wrong => ["47 °C"],
    }
    a_mixture: "(m * T1 + T2 * 1 kg) / (m + 1 kg)", given Some("m = 2 kg; T1 = 20 °C; T2 = 80 °C") => {
        Right => ["40 °C"], Wrong => ["42 °C"],
    }

    turns: "f", given Some("f = 50 Hz"), unit Some("rpm") => {
        Right => ["3000 rpm", "50 Hz", "314 rad/s", "50 rev/s", "3000 min^-1"], Wrong => ["477.5 rpm"],
    }
    hertz_are_not_radians: "2 * pi * f", given Some("f = 10 Hz"), mistakes &["f"] => {
        Right => ["62.8 rad/s", "10 Hz"], Wrong => ["62.8 Hz"], Mistake(0) => ["10 rad/s"],
    }

    food: "3.6 MJ" => { Right => ["860 Cal", "860 kcal", "1 kWh", "860 Calories"], PowerOfTen(-3) => ["860 cal"] }
    pressure: "1 atm" => { Right => ["760 torr", "760 mm Hg", "14.7 psi", "14.7 lb/in^2", "76 cm Hg"] }
    rounded_on_another_scale: "22 °C" => {
        Right => ["295 K", "295.2 K", "72 °F"],
        Close | Wrong => ["300 K", "3.0e2 K"],
    }
    rounded_from_another_scale: "1517 K" => { Right => ["1244 °C", "1500 K"], Close | Wrong => ["1200 °C"] }
    figures_on_another_scale: "22 °C"; figures "2" => { Right => ["22 °C"], Close | Wrong => ["3.0e2 K"] }
    a_torque_in_pounds: "13.56 N m" => { Right => ["10 lb ft", "10 ft-lb", "10 ft·lb", "120 lb-in"] }
    a_point_that_may_be_a_change: "15 °C" => {
        NeedsOwnUnit => ["15 K", "15 Δ°C"], WrongUnit => ["20 Δ°C"], Wrong => ["20 K"], Right => ["288 K"],
    }
    degrees_in_a_hurry: "44 °C" => { Right => ["44C", "44 *C", "44°", "44°c", "44 oC", "111 F"] }
    a_specific_heat: "385 J/(kg K)" => { Right => ["0.385 J/gC", "0.385 J/g°C", "0.092 cal/g°C", "385 J/(kg C)"] }
    a_charge_is_still_coulombs: "44 C" => { Right => ["44 C"], WrongUnit => ["44 °C"] }
    one_casing_fits: "3600 kJ" => { Right => ["3600 kj", "1 kwh", "3600 KJ"], Unreadable(_) => ["3.6 mj"] }
    a_pressure_in_words: "0.95 atm" => { Right => ["0.95 atmospheres", "96.3 kpa"], Wrong => ["0.95 bar"] }
    a_spaced_prefix: "1500 ohm" => { Right => ["1.5 k ohms"] }
    things_that_are_counted: "18" => {
        Right => ["18 neutrons", "18 electrons", "pH 18"],
        Unreadable(Why::UnknownUnit(_)) => ["18 million"],
        Unreadable(Why::Number) => ["1.8x10-1", "17.99..."],
    }
    a_solution: "0.4004 M"; figures "3" => {
        Right => ["0.400 M NaCl", "0.401 M HCl", "0.399 mol/L"], Close => ["0.397 M", "0.404 M"],
    }
    a_pound_of_force: "44.5 N" => { Right => ["10 lb", "10 pounds"], WrongUnit => ["10 lbm"] }
    a_pound_of_mass: "4.54 kg" => { Right => ["10 lb"] }
    a_level: "10 * log10(I / (1e-12 W/m^2))", given Some("I = 1e-6 W/m^2"), unit Some("dB") => {
        Right => ["60 dB", "60 decibels"], MissingUnit => ["60"], WrongUnit => ["6000%"],
    }
}
