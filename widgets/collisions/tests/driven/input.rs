//! Typing, sliding, keys and dragging.

use carom_physics::Vector;
use carom_widgets_core::message::{Key, Message};

use crate::hand::{Hand, open};

#[test]
fn a_half_typed_length_does_not_move_the_peg() {
    let mut rod = open("rod-impact", "length=3; a=1.2");
    rod.type_in("length", "2.5");
    assert_eq!([rod.value("length"), rod.value("a")], [2.5, 1.2]);
    rod.type_in("length", "2");
    assert_eq!(rod.value("a"), 1.0);
}

#[test]
fn a_refused_value_leaves_the_results_as_they_were_before_typing() {
    let mut carts = open("collision-1d", "");
    let before = carts.value("v1");
    carts.type_in("e", "1.5");
    assert_eq!([carts.value("e"), carts.value("v1")], [0.8, before]);
    assert_eq!(carts.text("widget-fault"), "It must be from 0 to 1.");
    assert!(!carts.0.is_playing());
}

#[test]
fn a_rod_cannot_be_shortened_past_a_locked_peg() {
    let mut rod = open("rod-impact", "lock=a");
    rod.type_in("length", "0.5");
    assert_eq!(rod.value("length"), 1.0);
    assert!(rod.text("widget-fault").contains("past the end"));
}

fn replays(change: impl Fn(&mut Hand)) {
    let mut carts = open("collision-1d", "");
    carts.scrub(50);
    change(&mut carts);
    assert_eq!(carts.value("u1"), 10.0);
    assert!(carts.0.is_playing());
    assert!(carts.text("widget-outcome").starts_with("The gap"));
}

#[test]
fn a_slider_replays_when_let_go() {
    replays(|carts| {
        carts.fill("Velocity 1", "10");
        assert!(!carts.0.is_playing());
        carts.0.update(Message::Settle(carts.control("Velocity 1")));
    });
}

#[test]
fn a_key_on_a_slider_replays() {
    replays(|carts| carts.key("Velocity 1", Key::End));
}

#[test]
fn a_key_on_a_handle_replays() {
    replays(|carts| carts.key("Arrow for the velocity of body 1", Key::End));
}

#[test]
fn typing_replays() {
    replays(|carts| carts.type_in("u1", "10"));
}

#[test]
fn a_drag_replays() {
    replays(|carts| carts.drag("Arrow for the velocity of body 1", &[Vector::new(300.0, 20.0)]));
}

#[test]
fn a_link_replays() {
    replays(|carts| drop(carts.0.update(Message::Follow(crate::hand::query("u1=10")))));
}

#[test]
fn the_vectors_tip_holds_to_its_circle() {
    let mut lab = open("vector-lab", "");
    lab.drag(
        "Tip of the arrow",
        &[Vector::new(20.0, 30.0), Vector::new(-5.0, 190.0), Vector::new(-60.0, 0.0)],
    );
    assert_eq!([lab.value("magnitude"), lab.value("angle")], [4.0, 180.0]);
}

#[test]
fn with_its_angle_locked_the_tip_sets_the_magnitude() {
    let mut lab = open("vector-lab", "angle=90; lock=angle");
    lab.drag("Tip of the arrow", &[Vector::new(30.0, 68.0)]);
    assert_eq!([lab.value("magnitude"), lab.value("angle")], [2.5, 90.0]);
}

#[test]
fn the_perfectly_inelastic_preset_welds_or_says_why_not() {
    for (options, saying) in [("b=0", "weld into one"), ("b=0.5", "with an offset")] {
        let mut discs = open("collision-2d", options);
        discs.press("Perfectly inelastic");
        discs.watch(0.1);
        assert!(discs.text("widget-outcome").contains(saying), "{options}");
    }
}

#[test]
fn changing_a_lengths_first_digit_does_not_move_the_peg() {
    let mut rod = open("rod-impact", "length=2.5; a=1.2");
    rod.fill("length", ".5");
    rod.fill("length", "3.5");
    assert_eq!(rod.value("a"), 1.2);
}
