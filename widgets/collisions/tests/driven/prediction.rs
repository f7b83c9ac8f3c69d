//! Predicting.

use carom_physics::Vector;
use carom_widgets_core::message::{Key, Message};
use carom_widgets_core::widget::Effect;

use crate::hand::{Hand, open};

/// Where `v2` is 0.099 m/s.
const SLOW: &str = "m1=0.2; m2=20; u1=5; u2=0; e=1; predict=v2";
const V2: &str = "Cart 2 after, metres per second";

fn guess(options: &str, input: &str, text: &str) -> Hand {
    let mut widget = open("collision-1d", options);
    widget.type_in(input, text);
    widget.press("Commit and watch");
    widget.watch(0.1);
    widget
}

#[test]
fn a_typed_guess_gets_no_allowance_for_dragging() {
    for (text, is_right) in
        [("0", false), ("0.22", false), ("0.1", true), ("10 cm/s", true), ("v = 1/10", true)]
    {
        assert_eq!(
            guess(SLOW, V2, text).text("widget-verdict").contains("Well predicted"),
            is_right,
            "{text}"
        );
    }
}

#[test]
fn a_dragged_guess_does() {
    let mut carts = open("collision-1d", SLOW);
    carts.drag("Arrow for your guess", &[Vector::new(3.2, 0.0)]);
    carts.key("Arrow for your guess", Key::Enter);
    carts.watch(0.1);
    assert_eq!(
        carts.text("widget-verdict"),
        "You said 0.2 m/s, and it is 0.0990 m/s. Well predicted."
    );
}

#[test]
fn an_energy_does_not_go_the_other_way() {
    let verdict = guess("predict=ke_lost", "Energy lost, joules", "-5.4 J").text("widget-verdict");
    assert!(verdict.ends_with("This quantity is never negative."), "{verdict}");
}

#[test]
fn a_guess_is_read_as_an_answer_is() {
    let input = "Impulse, newton seconds";
    for text in ["0 Ns", "0 N s", "0 kg m/s", "0"] {
        assert!(
            guess("predict=impulse", input, text)
                .text("widget-verdict")
                .starts_with("You said 0 N·s"),
            "{text}"
        );
    }
    let refused = guess("predict=impulse", input, "3 J");
    assert_eq!(refused.text("widget-verdict"), "");
    assert_eq!(refused.text("widget-fault"), "That unit does not measure this quantity.");
}

#[test]
fn nothing_gives_the_outcome_away_before_the_guess() {
    let mut carts =
        open("collision-1d", "predict=v1; hide=outcome timeline; open=momentum working");
    carts.0.update(Message::Seen);
    carts.0.update(Message::Follow(crate::hand::query("e=0.8")));
    let text = crate::hand::text(&carts.view());
    assert!(!carts.0.is_playing() && !text.contains("1.40") && !text.contains("2.60"), "{text}");
    assert_eq!(carts.0.value_text("v1").unwrap(), "?");
}

#[test]
fn a_reader_who_comes_back_finds_their_guess() {
    let mut carts = open("collision-1d", "predict=v1");
    carts.type_in("e", "0");
    carts.type_in("Cart 1 after, metres per second", "-1");
    let Some(Effect::Remember(memory)) = carts.press("Commit and watch").effect else {
        panic!("nothing is kept")
    };
    let mut again = open("collision-1d", "predict=v1");
    again.0.update(Message::Return(memory));
    assert!(again.text("widget-verdict").starts_with("You said −1 m/s, and it is 1.00 m/s"));
}

#[test]
fn a_guess_made_with_the_keys_gets_no_allowance() {
    let mut carts = open("collision-1d", SLOW);
    carts.key(V2, Key::Up);
    carts.key(V2, Key::Down);
    carts.press("Commit and watch");
    carts.watch(0.1);
    let verdict = carts.text("widget-verdict");
    assert!(
        verdict.starts_with("You said 0 m/s") && !verdict.contains("Well predicted"),
        "{verdict}"
    );
}

#[test]
fn the_verdict_waits_for_the_impact() {
    let mut carts = open("collision-1d", SLOW);
    carts.type_in(V2, "1");
    carts.press("Commit and watch");
    carts.0.advance(0.1);
    assert_eq!([carts.text("widget-verdict"), carts.0.value_text("v2").unwrap()], ["", "?"]);
    carts.watch(0.1);
    carts.press("Restart");
    assert!(carts.text("widget-verdict").contains("0.0990"));
}

#[test]
fn a_guess_is_forgotten_with_the_set_up_that_it_was_about() {
    let forget = Some(Effect::Remember(Vec::new()));
    let mut linked = guess(SLOW, V2, "1");
    assert_eq!(linked.0.update(Message::Follow(crate::hand::query("e=0"))).effect, forget);
    let mut slid = guess(SLOW, V2, "1");
    assert_eq!(slid.0.update(Message::Key(slid.control("Mass 1"), Key::End)).effect, forget);
}
