//! Dragging sets the givens, whatever lies between them and the point.

use carom_physics::Vector;
use carom_widgets_core::message::{Control, Key, Message};

use crate::hand::{BALL, open};

/// Drags the handle to where it would be with the `wanted` values, all of which keep it in the view.
fn finds(source: &str, wanted: &[(&str, &str)]) {
    let mut hand = open(source);
    hand.follow(wanted);
    hand.0.update(Message::Press(carom_widgets_core::message::Command::Restart));
    let target = hand.grip().unwrap().origin;
    let mut hand = open(source);
    hand.drag_to(target);
    for (name, value) in wanted {
        assert_eq!(hand.value(name).to_string(), *value, "{name}");
    }
}

#[test]
fn a_height() {
    finds(BALL, &[("h", "0.6")]);
}

#[test]
fn an_angle_the_long_way_round() {
    let source = "given: a = -170..170° step 1 at 160\ndraw: ball at (sin(a), -cos(a)), drag a\nview: (-2, -2), (2, 2)";
    finds(source, &[("a", "-150")]);
}

#[test]
fn the_tip_of_an_arrow_that_is_no_length() {
    let source = "given: v = 1..20 m/s step 1 at 20; a = 0..90° step 1 at 45
        draw: arrow from (0, 0), length v, angle a, drag v, a\nview: (-1 m, -1 m), (2 m, 1 m)";
    finds(source, &[("v", "12"), ("a", "70")]);
}

#[test]
fn a_radius_and_a_whole_number() {
    finds(
        "given: r = 1..9 step 1 at 9\ndraw: ball at (0, 0), radius sqrt(r), drag r",
        &[("r", "4")],
    );
    finds("given: n = 1..9 step 1 at 9\ndraw: line to (floor(n), 1), drag n", &[("n", "3")]);
}

#[test]
fn a_given_that_moves_the_shape_only_later() {
    let source = "given: u = 1..9 m/s step 0.5 at 9\ntime: t = 0..2 s\nstart: x = 0 m; x' = u
        rate: x'' = -x' / (1 s)\ndraw: ball at (x, 0), drag u";
    finds(source, &[("u", "3.5")]);
}

#[test]
fn past_its_range_a_given_stops_at_the_end() {
    let mut hand = open(BALL);
    hand.drag_to(Vector::new(150.0, 5000.0));
    assert_eq!(hand.value("h"), 2.0);
    assert!(hand.0.is_playing());
}

#[test]
fn the_view_holds_still_during_a_drag_until_the_handle_would_leave_it() {
    let mut hand = open(BALL);
    let (ground, grip) = (hand.attributes("ground", "d"), hand.grip().unwrap());
    hand.0.update(Message::Grab);
    let mut pull = |up: f64| {
        hand.0.update(Message::Drag(grip, grip.origin + Vector::new(0.0, up)));
        (
            hand.value("h"),
            hand.grip().unwrap().origin.y - grip.origin.y,
            hand.attributes("ground", "d"),
        )
    };
    let (height, rise, _) = pull(110.0);
    assert!((height - 1.5).abs() < 0.03 && rise < 15.0, "{height}, {rise}");
    assert_eq!(pull(110.0).0, height);
    let (_, rise, held) = pull(-50.0);
    assert!((rise + 50.0).abs() < 1.5 && held == ground, "{rise}");
}

#[test]
fn arrow_keys_step_each_given() {
    let mut hand = open(
        "given: a = 0..2 step 0.25 at 1; b = 0..9 step 1 at 1\ndraw: ball at (a, b), drag a b",
    );
    for key in [Key::Right, Key::Up, Key::Up] {
        hand.0.update(Message::Key(Control::Handle(hand.grip().unwrap()), key));
    }
    assert_eq!([hand.value("a"), hand.value("b")], [1.25, 3.0]);
}

#[test]
fn arrow_keys_move_a_handle_their_own_way_and_its_givens_name_it() {
    for names in ["a b", "b a"] {
        let mut hand = open(&format!(
            "given: a = 0..9 step 1 at 5; b = 0..9 step 1 at 5\ndraw: ball at (-a, -b), drag {names}"
        ));
        for key in [Key::Right, Key::Down, Key::Down] {
            hand.0.update(Message::Key(Control::Handle(hand.grip().unwrap()), key));
        }
        assert_eq!([hand.value("a"), hand.value("b")], [4.0, 7.0]);
        assert_eq!(hand.attributes("widget-handle", "aria-label"), ["Point to drag, a, b"]);
    }
}
