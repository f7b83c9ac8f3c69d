//! A link carries the whole set-up, and may come from a stranger.

use carom_widgets_core::message::{Key, Message};

use crate::hand::{Hand, PAIR, check, open, settings};

#[test]
fn a_link_gives_the_same_run_to_the_last_bit() {
    let mut hand = open(PAIR);
    hand.unfold("bodies");
    hand.type_in("u", "3");
    hand.key("Starting velocity of disc a", Key::Up);
    for button in ["Add a disc", "Add a rod", "1", "Remove", "b", "Remove", "2"] {
        hand.press(button);
    }
    hand.type_in("body-angle", "33.3");
    hand.type_in("body-spin", "2");
    hand.type_in("t", "2.9");
    let mut other = open(PAIR);
    other.0.update(Message::Arrive(hand.0.settings()));
    assert_eq!(other.0.settings(), hand.0.settings());
    assert!(hand.value("collisions") > 1.0);
    for name in ["a_x", "a_vy", "l", "collisions"] {
        assert_eq!(other.value(name), hand.value(name));
    }
}

#[test]
fn a_bad_link_is_refused_by_the_build_and_in_the_page() {
    let checked = check(PAIR).unwrap();
    for query in [
        "a-x=0",
        "a-x=9",
        "a-x=<b>",
        "<b>-x=1",
        "a-mass=-1",
        "a-mass=1,500",
        "a-vx=1e300",
        "a-length=1",
        "a-removed=perhaps",
        "a-shape=rod",
        "1-shape=disc",
        "1-x=1",
        "9999-shape=disc",
    ] {
        let mut hand = open(PAIR);
        hand.follow(&format!("b-vy=1&{query}&u=2"));
        assert!(hand.text("model-trouble").contains("could not be set up"), "{query}");
        assert_eq!(["a_x", "a_vx", "b_vy"].map(|it| hand.value(it)), [-1.0, 2.0, 0.0]);
        assert!(!hand.html().contains("&lt;b"));
        assert_eq!(checked.check_settings(&[query.split_once('=').unwrap()]).len(), 1, "{query}");
    }
    assert_eq!(checked.check_settings(&[("a-vx", "2"), ("u", "3"), ("b-removed", "true")]), []);
}

#[test]
fn a_link_cannot_move_a_locked_body() {
    let mut hand = open(&format!("{PAIR}lock: a"));
    hand.follow("a-y=0.5");
    assert_eq!(hand.value("a_y"), 0.0);
}

#[test]
fn reset_in_an_embed_comes_back_to_its_address() {
    let mut hand = Hand::of(&*check(PAIR).unwrap(), true);
    hand.0.update(Message::Arrive(settings("a-y=0.5")));
    hand.key("Starting place of disc a", Key::Down);
    hand.press("Reset");
    assert_eq!(hand.value("a_y"), 0.5);
}

#[test]
fn the_build_says_what_is_wrong_with_a_link() {
    let source = format!(
        "{PAIR}body: p = disc, radius 0.1 m, at (1 m, 0), fixed\nwall: (1.5 m, -1 m), (1.5 m, 1 m)"
    );
    let checked = check(&source).unwrap();
    for (name, text, words) in [
        ("p-vx", "3", "fixed body"),
        ("p-spin", "3", "fixed body"),
        ("a-x", "0", "`b` overlapping `a`"),
        ("a-x", "1.5", "`a` overlapping a wall"),
        ("a-x", "9", "`a` outside the box"),
        ("1-shape", "disc", "`1` with no mass or size"),
    ] {
        let problems = checked.check_settings(&[(name, text)]);
        assert!(problems.len() == 1 && problems[0].message.contains(words), "{problems:?}");
    }
    assert_eq!(checked.check_settings(&[("p-y", "0.5")]), []);
}

#[test]
fn the_numbers_have_a_row_for_each_body_on_the_table() {
    let mut hand = open(PAIR);
    hand.follow("a-removed=true&1-shape=disc&1-mass=1&1-radius=0.1&1-x=1.25");
    let numbers = hand.text("sandbox-numbers");
    assert!(numbers.contains("11.25") && !numbers.contains('–'), "{numbers}");
    assert!(hand.html().contains("\"b_x\"") && !hand.html().contains("\"a_x\""));
}
