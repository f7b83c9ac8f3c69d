//! No drawing, however mangled, panics, or is refused without a place and advice.

use carom_physics::Vector;
use carom_widgets_core::authoring::Place;

use crate::hand::{Hand, check, lines};

#[rustfmt::skip]
const PIECES: [&str; 50] = [
    "(", ")", ",", ", ", "\"", "“", "$", "{", "}", "..", "=", " ", "é", "°", "'", "-", ";", "0", "1e300 m", "(0, 0)",
    "(h, y)", "(0 m, 0 m / 0)", "y", "h", "t", "k", " at ", " to ", " from ", " by ", " for ", " step ", " over ",
    ", trail", ", drag h", ", for k = 1..3", ", for k = 1..1e9", ", for j = 2..1 step -1", ", if y > h", ", dashed",
    ", label \"{y} $x$\"", ", radius 0", ", width -h", ", angle 1e30°", ", length h * sqrt(-t / (1 s))", ", to (h, y)",
    ", by (y', 0)", ", scale 1 s", " against ", ", coils 1e9",
];

#[test]
fn mangled_drawings() {
    let seed = std::env::var("CAROM_FUZZ_SEED").map_or(1, |it| it.parse().unwrap());
    let mut random = fastrand::Rng::with_seed(seed);
    let shapes = carom_widgets_models::shape_guides().0;
    let mut examples: Vec<_> = shapes.iter().map(|it| ("draw", it.example)).collect();
    examples.extend([("graph", "y, h \"H\" against t"), ("view", "(0, 0), (h, 2 m)")]);
    let mut drawn = 0;
    for _ in 0..800 {
        let (key, example) = examples[random.usize(..examples.len())];
        let mut text: Vec<_> = example.chars().collect();
        for _ in 0..random.usize(1..4) {
            let start = if random.bool() { text.len() } else { random.usize(..=text.len()) };
            let end = (start + random.usize(..3) * random.usize(..6)).min(text.len());
            text.splice(start..end, PIECES[random.usize(..PIECES.len())].chars());
        }
        let text: String = text.into_iter().collect();
        let source = format!(
            "given: h = 0..2 m\ntime: t = 0..1 s\nstart: y = h; y' = 0 m/s\nrate: y'' = -2 m/s^2\n{key}: {text}"
        );
        match check(&source) {
            Ok(checked) => {
                let mut hand = Hand::of(&*checked);
                hand.follow(&[("h", "0"), ("t", "0.7")]);
                if hand.grip().is_some() {
                    hand.drag_to(Vector::new(30.0, -40.0));
                }
                let html = hand.view().html();
                assert!(!html.contains("NaN") && !html.contains("Infinity"), "{text}");
                drawn += 1;
            }
            Err(problems) => {
                let [problem] = &problems[..] else { panic!("{text}: {problems:?}") };
                assert!(
                    problem.place == Place::Value(4) && !problem.hint.is_empty(),
                    "{text}: {problem:?}"
                );
                let written = lines(&source)[4].1;
                assert!(
                    problem.within.clone().is_none_or(|it| written.get(it).is_some()),
                    "{text}"
                );
            }
        }
    }
    assert!(drawn > 20, "only {drawn} were drawn");
}
