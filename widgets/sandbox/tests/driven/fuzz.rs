//! No sandbox, however mangled or handled, panics, overlaps, or is refused without a place and advice.

use carom_physics::Vector;
use carom_widgets_core::authoring::Place;
use carom_widgets_core::message::{Control, Key, Message};

use crate::hand::{Hand, PAIR, check, lines, open};

const LINES: [&str; 10] = [
    "given: h = 0..2 m at 1",
    "time: t = 0..0.2 s",
    "box: 6 m, 4 m",
    "restitution: h / (2 m)",
    "body: a = disc, mass 1 kg, radius h / 4, at (-1 m, 0), velocity (9 m/s, 0)",
    "body: r = rod, mass 2 kg, length h, at (0, 0.3 m), angle 90°",
    "wall: from (1 m, -h), to (1.5 m, 1 m)",
    "gas: count 4, mass 1 g, radius 1 cm, speed h / (1 s)",
    "result: k = ke / a_vx \"K\"",
    "view: (-h, -1 m), (2 m, 1 m)",
];

#[rustfmt::skip]
const PIECES: [&str; 32] = [
    "(", ")", ",", "\"", "$", "..", "=", " ", "é", "°", "-", ";", "0", "9", "e300", "e-300", "h", "t", "a_x", " at ", " to ",
    " * 0", " / 0", " * 1e30", " * 1e-30", " * sqrt(h / (1 m) - 1)", " * (1 m / h)", ", fixed", ", width h / 9", ", spin 9 rad/s",
    ", label \"$x$ <b>\"", ", color red",
];

fn random() -> fastrand::Rng {
    fastrand::Rng::with_seed(std::env::var("CAROM_FUZZ_SEED").map_or(1, |it| it.parse().unwrap()))
}

/// Uses any one of the controls in view.
fn fiddle(hand: &mut Hand, random: &mut fastrand::Rng) {
    let control = random.choice(hand.controls()).unwrap();
    let keys = [Key::Left, Key::Right, Key::Up, Key::Down, Key::Home, Key::End, Key::Enter];
    let place = Vector::new(random.f64() - 0.5, random.f64() - 0.5) * 500.0;
    let messages = match control {
        Control::Button(command) => vec![Message::Press(command)],
        Control::Panel(panel) => vec![Message::Fold { panel, is_open: true }],
        Control::Handle(grip) if random.bool() => {
            vec![Message::Grab, Message::Drag(grip, place), Message::Release]
        }
        Control::Entry(_) => {
            let text = random.choice(["0", "0.3", "-2", "7", "1e39", "1e-39", "x"]).unwrap();
            vec![Message::Input(control, text.to_owned())]
        }
        _ => vec![Message::Key(control, random.choice(keys).unwrap())],
    };
    for message in messages {
        hand.0.update(message);
    }
    hand.0.advance(0.1);
    let html = hand.html();
    assert!(!html.contains("NaN") && !html.contains("Infinity"), "{html}");
}

#[test]
fn mangled_sandboxes() {
    let mut random = random();
    let mut built = 0;
    for _ in 0..600 {
        let mut source = LINES.map(str::to_owned);
        let line = random.usize(..LINES.len());
        let (key, value) = LINES[line].split_once(": ").unwrap();
        let mut text: Vec<_> = value.chars().collect();
        for _ in 0..random.usize(1..3) {
            let ends =
                (0..=text.len()).filter(|&at| text.get(at).is_none_or(|it| ",)".contains(*it)));
            let places: Vec<_> = ends.chain([random.usize(..=text.len())]).collect();
            let start = random.choice(places).unwrap();
            let end = (start + random.usize(..2) * random.usize(..4)).min(text.len());
            text.splice(start..end, random.choice(PIECES).unwrap().chars());
        }
        source[line] = format!("{key}: {}", text.into_iter().collect::<String>());
        let source = source.join("\n");
        println!("{}", source.lines().nth(line).unwrap());
        match check(&source) {
            Ok(checked) => {
                let mut hand = Hand::of(&*checked, false);
                hand.follow(random.choice(["h=0", "h=2", "t=0.1"]).unwrap());
                hand.unfold("bodies");
                hand.unfold("charts");
                (0..4).for_each(|_| fiddle(&mut hand, &mut random));
                built += 1;
            }
            Err(problems) => {
                assert!(!problems.is_empty());
                for problem in problems {
                    let Place::Value(line) = problem.place else { panic!("{problem:?}") };
                    let written = lines(&source)[line].1;
                    assert!(problem.within.clone().is_none_or(|it| written.get(it).is_some()));
                    assert!(!problem.hint.is_empty(), "{problem:?}");
                }
            }
        }
    }
    assert!(built > 30, "only {built} were built");
}

#[test]
fn no_handling_leaves_bodies_overlapping() {
    let mut random = random();
    let mut hand = open(&format!("{PAIR}lock: r\nwall: (1 m, -1 m), (1.2 m, 0.4 m)\nopen: bodies"));
    for _ in 0..600 {
        fiddle(&mut hand, &mut random);
        assert!(
            !hand.text("model-trouble").contains("With these values"),
            "{:?}",
            hand.0.settings()
        );
    }
}
