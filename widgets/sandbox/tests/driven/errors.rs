//! What an author is told, and where it points.

use carom_widgets_core::authoring::{Place, Problem};

use crate::hand::{check, lines};

const START: &str = "time: t = 0..1 s\nbody: a = disc, mass 1 kg, radius 1 m, at (0, 0)\n";

fn token<'a>(source: &'a str, problem: &Problem) -> &'a str {
    match problem.place {
        Place::Value(line) => {
            let text = lines(source)[line].1;
            problem.within.clone().map_or(text, |within| &text[within])
        }
        Place::Key(line) => lines(source)[line].0,
        _ => "",
    }
}

#[test]
#[rustfmt::skip]
fn each_mistake_is_one_error_at_its_token() {
    for (more, wanted, words) in [
        ("body: b = disc, mass 1 kg, radius 1 m, at (1 m, 0)", "(1 m, 0)", "overlapping `a`"),
        ("box: 1 m, 4 m", "(0, 0)", "outside the box"),
        ("wall: from (0, -3 m), to (0, 3 m)", "(0, 0)", "across the wall"),
        ("wall: from (0, 3 m), to (0, 3 m)", "from (0, 3 m), to (0, 3 m)", "no length"),
        ("body: a = disc, mass 1 kg, radius 1 m, at (3 m, 0)", "a", "two bodies"),
        ("body: b = ball, mass 1 kg", "ball", "disc, rod"),
        ("body: b = disc, mass 1 kg, at (3 m, 0)", "b", "needs `radius`"),
        ("body: b = disc, mas 1 kg", "mas", "did you mean `mass`"),
        ("body: b = disc, mass 1 m, radius 1 m, at (3 m, 0)", "1 m", "mismatched dimensions"),
        ("body: b = disc, mass 2, radius 1 m, at (3 m, 0)", "2", "`2 kg`"),
        ("body: b = disc, mass -1 kg, radius 1 m, at (3 m, 0)", "-1 kg", "more than 0"),
        ("body: b = rod, mass 1 kg, length 1 m, at (3 m, 0), angle 90", "90", "degrees or in radians"),
        ("body: b = rod, mass 1 kg, length 1 m, width 2 m, at (4 m, 0)", "2 m", "wider than it is long"),
        ("body: b = disc, radius 1 m, at (3 m, 0), fixed, spin 1 rad/s", "1 rad/s", "cannot move"),
        ("restitution: 1.5", "1.5", "from 0 to 1"),
        ("friction: -1", "-1", "0 or more"),
        ("box: 4 m", "4 m", "a width and a height"),
        ("gas: count 9, mass 1 g, radius 1 cm, speed 1 m/s", "count 9, mass 1 g, radius 1 cm, speed 1 m/s", "needs a box"),
        ("box: 4 m, 4 m\ngas: count 500, mass 1 g, radius 1 cm, speed 1 m/s", "500", "limit of 500"),
        ("box: 4 m, 4 m\ngas: count 300, mass 1 g, radius 20 cm, speed 1 m/s", "300", "does not fit"),
        ("view: (0, 0), (0, 1 m)", "(0, 0), (0, 1 m)", "no width"),
        ("given: l = 1 m", "l", "readings"),
        ("result: x = a_z", "a_z", "a_"),
        ("result: x = 1 / collisions", "1 / collisions", "no finite value"),
        ("lock: boddies", "boddies", "did you mean `bodies`"),
        ("predict: ke", "ke", "changes during the run"),
        ("box: 4 m, 4 m\ngas: count 2.6, mass 1 g, radius 1 cm, speed 1 m/s", "2.6", "whole number"),
        ("body: b = disc, radius 1 m, at (3 m, 0), fixed; c = rod, length 1 m", "c = rod, length 1 m", "line of its own"),
        ("wall: (0, 3 m), (1 m, 3 m); (0, 4 m), (1 m, 4 m)", "(0, 4 m), (1 m, 4 m)", "line of its own"),
        ("hide: trails, ledger", "ledger", "unknown panel"),
        ("draw: ball", "draw", "unknown option"),
    ] {
        let source = format!("{START}{more}");
        let problems = check(&source).err().unwrap_or_default();
        let [problem] = &problems[..] else { panic!("{more}: {problems:?}") };
        assert_eq!(token(&source, problem), wanted, "{problem:?}");
        assert!(format!("{} {}", problem.message, problem.hint).contains(words), "{problem:?}");
    }
}

#[test]
fn a_slider_s_end_that_makes_an_overlap_is_a_note() {
    let source =
        format!("{START}given: x = 1..5 m\nbody: b = disc, mass 1 kg, radius 1 m, at (x, 0)");
    let checked = check(&source).unwrap();
    let [note] = checked.notes() else { panic!("{:?}", checked.notes()) };
    assert_eq!(note.message.replace('\u{a0}', " "), "with x = 1 m, `b` starts overlapping `a`");
    assert_eq!(token(&source, note), "(x, 0)");
}

#[test]
fn five_hundred_bodies_are_the_most() {
    let row = |count| -> String {
        let body = |k| format!("body: b{k} = disc, mass 1 kg, radius 1 cm, at ({k} m, 3 m)\n");
        (1..count).map(body).fold(START.to_owned(), |all, line| all + &line)
    };
    assert!(check(&row(500)).is_ok());
    assert_eq!(check(&row(501)).err().unwrap()[0].place, Place::Value(501));
}

#[test]
fn a_body_may_share_its_name_with_a_given() {
    assert!(check(&format!("{START}given: a = 0..1\nrestitution: a\nlock: a")).is_ok());
}

#[test]
fn a_view_that_no_body_enters_is_a_note() {
    let source = format!("{START}view: (5 m, 0), (7 m, 1 m)\n");
    let checked = check(&source).unwrap();
    let [note] = checked.notes() else { panic!("{:?}", checked.notes()) };
    assert_eq!(token(&source, note), "(5 m, 0), (7 m, 1 m)");
    let visitor = "body: b = disc, mass 1 kg, radius 1 cm, at (3 m, 0.5 m), velocity (9 m/s, 0)";
    assert_eq!(check(&format!("{source}{visitor}")).unwrap().notes(), []);
}

#[test]
fn a_body_takes_a_model_s_colours_and_any_label() {
    let body = "body: b = disc, radius 1 m, at (3 m, 0), fixed, color Purple, label \"p; q = 1\"";
    assert!(check(&format!("{START}{body}")).is_ok());
}
