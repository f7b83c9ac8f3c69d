//! What holds for any unit, formula or text. The seeds are fixed.

use carom_quantities::{Axis, Graph, GraphSource, NumericSource, Quantity, Unit, Verdict};
use fastrand::Rng;

use crate::{check, close, question, source};

/// Units of one kind, with their sizes in SI.
const KINDS: [&[(&str, f64)]; 4] = [
    &[("m", 1.0), ("km", 1e3), ("cm", 0.01), ("ft", 0.3048)],
    &[("kg", 1.0), ("g", 1e-3), ("t", 1e3)],
    &[("s", 1.0), ("min", 60.0), ("h", 3600.0), ("μs", 1e-6)],
    &[("J", 1.0), ("kJ", 1e3), ("kcal", 4184.0)],
];

fn pick<T: Copy>(rng: &mut Rng, items: &[T]) -> T {
    items[rng.usize(..items.len())]
}

/// A unit with these powers of each kind, and its size.
fn unit(rng: &mut Rng, powers: [i32; 4]) -> (String, f64) {
    let factors = KINDS.iter().zip(powers).filter(|it| it.1 != 0);
    let factors: Vec<_> = factors.map(|(kind, power)| (pick(rng, kind), power)).collect();
    let written: Vec<_> =
        factors.iter().map(|((symbol, _), power)| format!("{symbol}^{power}")).collect();
    (
        written.join(pick(rng, &[" ", "*", "·"])),
        factors.iter().map(|((_, size), power)| libm::pow(*size, f64::from(*power))).product(),
    )
}

#[test]
fn an_answer_is_right_in_any_unit_of_its_kind_and_in_no_other() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..300 {
        let powers = [rng.i32(1..4), rng.i32(-3..4), rng.i32(-3..4), rng.i32(0..2)];
        let ((own, own_size), (other, other_size)) =
            (unit(&mut rng, powers), unit(&mut rng, powers));
        let value = (rng.f64() + 0.01) * libm::pow(10.0, rng.i32(-20..20).into());
        let question = question(&format!("{value:e} {own}"));
        let converted = value * own_size / other_size;
        assert_eq!(
            question.mark(&format!("{converted:.3e} {other}"), '.'),
            Verdict::Right,
            "{own} as {other}"
        );
        assert_eq!(question.mark(&format!("{:e} {other}", -converted), '.'), Verdict::SignSlip);
        assert_eq!(question.mark(&format!("{converted:e} {other} K"), '.'), Verdict::WrongUnit);
        let unit = question.unit();
        let again = Unit::read(unit.label(), None).unwrap();
        assert!(close(again.convert(1.0, unit).unwrap(), 1.0), "{} reads back", unit.label());
    }
}

#[test]
fn a_number_reads_as_the_standard_library_reads_it() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..3000 {
        let text = format!(
            "{}.{}e{}",
            rng.i32(-999..999),
            rng.u64(..) >> rng.u32(..64),
            rng.i32(-250..250)
        );
        let (read, exact) =
            (Quantity::read(&text, '.', None).unwrap().value, text.parse::<f64>().unwrap());
        assert!((read - exact).abs() <= 2e-15 * exact.abs(), "{text}");
    }
}

/// A formula with as few brackets as it needs, its value, and how tightly it binds.
fn formula(rng: &mut Rng, depth: u32) -> (String, f64, u8) {
    if depth == 0 || rng.u8(..5) == 0 {
        let (text, value) = pick(rng, &[("a", 1.7), ("b", -0.3), ("2", 2.0), ("1.1e1", 11.0)]);
        return (text.to_owned(), value, 4);
    }
    let wrap = |part: &(String, f64, u8), least| {
        if part.2 < least { format!("({})", part.0) } else { part.0.clone() }
    };
    let (a, b) = (formula(rng, depth - 1), formula(rng, depth - 1));
    match rng.u8(..7) {
        0 => (format!("{} + {}", wrap(&a, 0), wrap(&b, 1)), a.1 + b.1, 0),
        1 => (format!("{} - {}", wrap(&a, 0), wrap(&b, 1)), a.1 - b.1, 0),
        2 => (format!("{} * {}", wrap(&a, 1), wrap(&b, 2)), a.1 * b.1, 1),
        3 if b.1.abs() > 1e-6 => (format!("{} / {}", wrap(&a, 1), wrap(&b, 2)), a.1 / b.1, 1),
        4 => (format!("-{}", wrap(&a, 2)), -a.1, 2),
        5 => (format!("{}^2", wrap(&a, 4)), a.1 * a.1, 3),
        _ => (format!("max({}, {})", a.0, b.0), a.1.max(b.1), 4),
    }
}

#[test]
fn a_formula_means_what_arithmetic_says() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..1000 {
        let (text, value, _) = formula(&mut rng, 4);
        let answer = check(NumericSource { given: Some("a = 1.7; b = -0.3"), ..source(&text) })
            .unwrap()
            .answer();
        assert!(close(answer, value) || value.abs() < 1e-9, "{text} gave {answer}, not {value}");
    }
}

#[test]
fn no_text_causes_a_panic() {
    let pieces = "1|0|10|000|9e307|1e-307|.|..|,|-|−|+|/|*|×|^|²|⁻|(|)| | |e|x|m|s|kg|°|C|%|π|é|😀|\0|=|;|\"| step | at | in |tan(|if(|<|bounce.v1|√|sqrt(|½|Δ|Hz|rpm|Hg";
    let pieces: Vec<_> = pieces.split('|').collect();
    let mut rng = Rng::with_seed(4);
    let speed = question("1 m/s");
    for _ in 0..10_000 {
        let text: String = (0..rng.usize(1..8)).map(|_| pick(&mut rng, &pieces)).collect();
        speed.mark(&text, pick(&mut rng, &['.', ',']));
        let given = format!("x = {text}");
        for source in [source(&text), NumericSource { given: Some(&given), ..source("x") }] {
            match check(source) {
                Ok(question) => assert!(question.answer().is_finite(), "{text}"),
                Err(errors) => assert!(!errors.is_empty(), "{text}"),
            }
        }
        if let Ok(graph) =
            Graph::new(GraphSource { x: "x = -2..2", y: &text, ..GraphSource::default() })
        {
            let axis = Axis::around(&graph.curves(&[0.0]));
            assert!(axis.ticks().count() >= 2, "{text}: {axis:?}");
        }
    }
}
