//! Set `CAROM_FUZZ_SEED` to try other models.

use fastrand::Rng;

use super::errors::token;
use super::*;

const MODEL: &str = "given: h = 1..2 m at 1 \"Height\"; e = 0.5; g = 9.81 m/s^2
time: t = 0..1 s at 0.5
start: y = h; y' = 0; n = 0
rate: y'' = -g - sign(v) * g / 9
let: v = y' in km/h \"Velocity\"; w = sum(k, 1, 3, k * y)
when: y < 0 and v < 0 then y' = -e * y'; n = n + 1
when: n >= 2 or w > 99 m then stop
result: count = n \"Bounces\"
tolerance: 1e-6";

#[rustfmt::skip]
const PIECES: [&str; 36] = [
    "=", "==", "<", ";", ",", "\"", "'", "″", "′", "(", ")", " then ", "stop", " in ", " at ", "..", " or ", "not ",
    "y", "y'", "y''", "v", "n", "t", "count", "0", "-", "/", "^", "1e308", " m", "é", "\u{a0}", "\nlet:", "\nwhen:", "\nrate:",
];

fn seeded() -> Rng {
    Rng::with_seed(std::env::var("CAROM_FUZZ_SEED").map_or(1, |seed| seed.parse().unwrap()))
}

#[test]
fn a_mangled_model_is_read_or_refused_at_a_token() {
    let mut rng = seeded();
    let mut accepted = 0;
    for _ in 0..1500 {
        let mut characters: Vec<_> = MODEL.chars().collect();
        for _ in 0..rng.usize(1..3) {
            let start = rng.usize(..characters.len());
            let end = characters.len().min(start + rng.usize(..4));
            let piece = if rng.bool() { PIECES[rng.usize(..PIECES.len())] } else { "" };
            characters.splice(start..end, piece.chars());
        }
        let text: String = characters.into_iter().collect();
        match try_read(&text) {
            Ok(_) => accepted += 1,
            Err(problems) => {
                assert!(!problems.is_empty(), "{text}");
                for problem in problems {
                    let is_empty = lines(&text).iter().any(|line| line.1.is_empty());
                    assert!(is_empty || !token(&problem, &text).is_empty(), "{text}\n{problem:?}");
                    assert!(!problem.hint.is_empty(), "{text}\n{problem:?}");
                }
            }
        }
    }
    assert!(accepted > 50);
}

fn formula(rng: &mut Rng, depth: u8) -> String {
    let leaves = ["x", "x'", "z", "t", "0", "1", "-2", "0.5"];
    let forms = [
        "(A + B)",
        "(A - B)",
        "A * B",
        "A / B",
        "sin(A)",
        "abs(A)",
        "sign(A)",
        "sqrt(A)",
        "floor(A)",
        "max(A, B)",
        "if(A < B, 1, x)",
    ];
    if depth == 0 {
        return leaves[rng.usize(..leaves.len())].to_owned();
    }
    let [a, b] = [depth - 1, rng.u8(..depth)].map(|depth| formula(rng, depth));
    forms[rng.usize(..forms.len())].replace('A', &a).replace('B', &b)
}

#[test]
fn any_equations_end_with_a_run_or_a_reason() {
    let mut rng = seeded();
    let mut accepted = 0;
    for _ in 0..60 {
        let [a, b, c, d, e] = [2, 2, 1, 1, 1].map(|depth| formula(&mut rng, depth));
        let text = format!(
            "time: t = 0..3\nstart: x = 1; x' = 0; z = 0\nrate: x'' = {a}; z' = {b}\nwhen: {c} < x then x' = {d}; z = {e}"
        );
        match try_read(&text) {
            Ok(read) => {
                accepted += 1;
                let samples = read.system.solve(&[]).samples(50);
                let states = read.system.variables.iter().map(|it| it.slot);
                assert!(
                    states.into_iter().all(|slot| samples.iter().all(|it| it[slot].is_finite())),
                    "{text}"
                );
            }
            Err(problems) => assert!(!token(&problems[0], &text).is_empty(), "{text}"),
        }
    }
    assert!(accepted > 20);
}
