//! What holds for any rounding, with the standard library's formatting as the judge.

use carom_quantities::{Mark, magnitude, shift};
use fastrand::Rng;

use crate::question;

const UNITS: [(&str, f64); 4] =
    [("m/s", 1.0), ("km/h", 3.6), ("cm/s", 100.0), ("mph", 1.0 / 0.447_04)];

/// A speed in m/s, some unit, and the speed in that unit.
fn speeds(seed: u64) -> impl Iterator<Item = (f64, &'static str, f64)> {
    let mut rng = Rng::with_seed(seed);
    (0..500).map(move |_| {
        let size = libm::pow(10.0, rng.f64() * 12.0 - 6.0);
        let value = if rng.bool() { size } else { -size };
        let (unit, factor) = UNITS[rng.usize(..UNITS.len())];
        (value, unit, value * factor)
    })
}

fn scientific(value: f64, figures: usize) -> String {
    format!("{value:.*e}", figures - 1)
}

fn decimal(value: f64, figures: usize) -> String {
    let rounded: f64 = scientific(value, figures).parse().unwrap();
    let places = (figures as i32 - 1 - magnitude(rounded)).max(0) as usize;
    format!("{rounded:.places$}")
}

#[test]
fn any_correct_rounding_is_right() {
    for (value, unit, typed) in speeds(1) {
        let question = question(&format!("{value:e} m/s"));
        for number in (2..7).flat_map(|it| [scientific(typed, it), decimal(typed, it)]) {
            assert_eq!(
                question.judge(&format!("{number} {unit}"), '.'),
                Mark::Right,
                "{number} for {typed}"
            );
        }
    }
}

#[test]
fn the_next_figure_is_right_only_within_the_tolerance() {
    for (value, unit, typed) in speeds(2) {
        let question = question(&format!("{value:e} m/s"));
        for step in [-1.0, 1.0] {
            let next = scientific(typed + shift(step, magnitude(typed) - 1), 2);
            let is_within = (next.parse::<f64>().unwrap() / typed - 1.0).abs() <= 0.01;
            let is_rounding = next == scientific(typed, 2);
            let is_right = question.judge(&format!("{next} {unit}"), '.') == Mark::Right;
            assert_eq!(is_right, is_within || is_rounding, "{next} for {typed}");
        }
    }
}

#[test]
fn only_the_demanded_count_of_figures_is_right() {
    for ((value, unit, typed), demanded) in speeds(3).zip((1..6_u8).cycle()) {
        let (answer, figures) = (format!("{value:e} m/s"), demanded.to_string());
        let question = crate::drafted(crate::source(&answer), &Default::default(), Some(&figures));
        for count in 1..7 {
            let wanted = if count == demanded { Mark::Right } else { Mark::Figures(demanded) };
            let text = format!("{} {unit}", scientific(typed, count.into()));
            assert_eq!(question.judge(&text, '.'), wanted, "{text} for {typed}");
        }
    }
}

#[test]
fn a_count_has_no_right_neighbour() {
    for count in (1..5000).step_by(37) {
        let question = question(&count.to_string());
        for typed in count - 1..=count + 1 {
            assert_eq!(question.judge(&typed.to_string(), '.') == Mark::Right, typed == count);
        }
    }
}
