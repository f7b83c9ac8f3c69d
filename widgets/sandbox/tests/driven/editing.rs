//! What a reader can do to the bodies.

use carom_widgets_core::message::{Control, Key};

use crate::hand::{PAIR, open};

const PLACE: &str = "Starting place of disc a";
const VELOCITY: &str = "Starting velocity of disc a";

#[test]
fn a_drag_moves_the_start_whatever_moment_was_shown() {
    let mut hand = open(PAIR);
    hand.type_in("t", "2");
    hand.drag(PLACE, -150.0, 50.0);
    assert_eq!(["t", "a_x", "a_y"].map(|it| hand.value(it)), [0.0, -1.5, 0.5]);
    hand.press("Reset");
    assert_eq!(hand.value("a_x"), -1.0);
}

#[test]
fn a_dragged_body_stops_short_of_another_and_of_the_box() {
    let mut hand = open(PAIR);
    hand.drag(PLACE, 0.0, 0.0);
    assert!((-0.53..=-0.5).contains(&hand.value("a_x")), "{}", hand.value("a_x"));
    hand.drag(PLACE, 900.0, 900.0);
    assert!(
        (1.72..=1.75).contains(&hand.value("a_x")) && (0.72..=0.75).contains(&hand.value("a_y"))
    );
    assert_eq!(hand.text("model-trouble"), "");
}

#[test]
fn the_knob_sets_the_velocity_and_on_the_body_stops_it() {
    let mut hand = open(PAIR);
    hand.drag(VELOCITY, -100.0, 74.0);
    assert_eq!([hand.value("a_vx"), hand.value("a_vy")], [0.0, 1.0]);
    hand.drag(VELOCITY, -100.0, 5.0);
    assert_eq!(hand.value("ke"), 0.0);
}

#[test]
fn keys_move_a_body_and_hop_over_what_is_in_the_way() {
    let mut hand = open(PAIR);
    let places: Vec<_> = (0..6)
        .map(|_| {
            hand.key(PLACE, Key::Right);
            hand.value("a_x")
        })
        .collect();
    assert_eq!(places, [-0.9, -0.8, -0.7, -0.6, -0.5, 0.5]);
    hand.key(VELOCITY, Key::Up);
    assert_eq!(hand.value("a_vy"), 0.1);
}

#[test]
fn mass_and_size_change_unless_there_is_no_room() {
    let mut hand = open(PAIR);
    hand.key(PLACE, Key::Enter);
    hand.type_in("body-mass", "4");
    assert_eq!(hand.value("px"), 4.0);
    for (text, fault) in [("0.9", "It would overlap something."), ("0", "It must be more than 0.")]
    {
        hand.type_in("body-radius", text);
        assert_eq!(hand.text("widget-fault"), fault);
    }
    hand.type_in("body-radius", "0.5");
    hand.press("Step forward");
    assert_eq!(hand.value("t"), 0.25);
}

#[test]
fn bodies_are_added_clear_of_the_rest_until_the_table_is_full() {
    let mut hand = open(PAIR);
    hand.unfold("bodies");
    hand.press("Add a rod");
    hand.type_in("body-angle", "10");
    for _ in 0..40 {
        hand.press("Add a disc");
    }
    assert_eq!(hand.text("model-trouble"), "There is no room for another body.");
    assert!(hand.find("Starting place of disc 9").is_some());
    assert_eq!(hand.value("ke"), 0.5);
}

#[test]
fn a_removed_body_has_no_readings_and_strikes_nothing() {
    let mut hand = open(PAIR);
    hand.unfold("bodies");
    hand.press("b");
    hand.press("Remove");
    hand.type_in("t", "2");
    assert!(hand.value("b_x").is_nan());
    assert_eq!([hand.value("a_x"), hand.value("collisions")], [1.0, 0.0]);
}

#[test]
fn a_slider_takes_back_only_what_depends_on_it() {
    let mut hand = open(PAIR);
    hand.key(VELOCITY, Key::Right);
    hand.key(PLACE, Key::Up);
    hand.type_in("u", "2");
    hand.type_in("u", "1");
    assert_eq!([hand.value("a_vx"), hand.value("a_y")], [1.0, 0.1]);
}

#[test]
fn a_slider_that_makes_an_overlap_says_so_and_recovers() {
    let mut hand = open(PAIR);
    hand.drag(PLACE, -60.0, 0.0);
    hand.type_in("r", "0.5");
    assert!(hand.text("model-trouble").contains("starts overlapping"));
    hand.drag(PLACE, -120.0, 0.0);
    assert_eq!(hand.text("model-trouble"), "");
}

#[test]
fn an_author_locks_one_body_or_all() {
    let hand = open(&format!("{PAIR}lock: a u"));
    assert!(hand.find(PLACE).is_none() && hand.find("u").is_none());
    assert!(hand.find("Starting place of disc b").is_some());
    let hand = open(&format!("{PAIR}lock: bodies"));
    assert!(!hand.controls().iter().any(|it| matches!(it, Control::Handle(_))));
    assert!(hand.html().contains(r#"data-panel="bodies" hidden"#));
}
