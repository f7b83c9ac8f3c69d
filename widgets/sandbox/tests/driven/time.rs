//! Playing, stepping, slices and limits, and what is told along the way.

use carom_widgets_core::message::{Command, Control, Field, Message};
use carom_widgets_core::widget::Effect;

use crate::hand::{PAIR, check, open};

const GAS: &str = "
given: N = 10..200 step 10 at 100
time: t = 0..3 s at 3
box: 1 m, 1 m
gas: count N, mass 10 g, radius 1 cm, speed 2 m/s
result: n = collisions
";

const GALPERIN: &str = "
given: n = 0..7 step 1 at 1
time: t = 0..5 s
wall: from (0, -1 m), to (0, 1 m)
body: a = disc, mass 1 kg, radius 0.1 m, at (1 m, 0)
body: b = disc, mass 100^n * 1 kg, radius 0.1 m, at (2 m, 0), velocity (-1 m/s, 0)
result: count = collisions
";

#[test]
fn steps_visit_every_impact_in_both_directions() {
    let mut hand = open(GALPERIN);
    for count in 1..=31 {
        hand.press("Step forward");
        assert!(hand.text("sandbox-impact").starts_with(&format!("Impact {count}:")));
    }
    hand.press("Step forward");
    assert_eq!(hand.value("t"), 5.0);
    for count in (0..=31).rev() {
        hand.press("Step back");
        assert_eq!(hand.value("collisions"), f64::from(count));
    }
    assert_eq!(hand.value("t"), 0.0);
}

#[test]
fn an_impact_tells_its_impulses_and_whether_it_slipped() {
    for (friction, words) in
        [(0.1, "0.200 N·sThe contact slipped"), (1.0, "0.333 N·sThe contact stuck")]
    {
        let mut hand = open(&format!(
            "time: t = 2..3 s\nfriction: {friction}\nwall: (-5 m, 0), (5 m, 0)
             body: a = disc, mass 1 kg, radius 0.1 m, at (0, 0.5 m), velocity (1 m/s, -1 m/s)"
        ));
        hand.press("Step forward");
        let told = hand.text("sandbox-impact");
        assert!(told.contains("Jn = 2.00 N·s") && told.contains(words), "{told}");
        assert!((hand.value("t") - 2.4).abs() < 1e-3);
    }
}

#[test]
fn the_ledger_shows_what_the_walls_took() {
    let mut hand = open(PAIR);
    hand.unfold("charts");
    hand.type_in("t", "3");
    let ledgers = hand.text("sandbox-ledgers");
    assert!(ledgers.contains("The bodies−1.00Walls took2.00Total1.00"), "{ledgers}");
}

#[test]
fn each_impact_makes_a_sound_only_when_asked() {
    let mut hand = open(PAIR);
    for wanted in [0, 2] {
        hand.press("Restart");
        let clacks =
            hand.frames().into_iter().filter(|it| matches!(it.effect, Some(Effect::Clack(_))));
        assert_eq!(clacks.count(), wanted);
        hand.press("Sound");
    }
}

#[test]
fn a_long_run_comes_in_slices_and_ends_as_the_build_has_it() {
    let mut hand = open(GAS);
    let built = hand.html();
    hand.press("Reset");
    assert_eq!(hand.0.quantity("n"), None);
    assert_eq!(hand.0.value_text("n").unwrap(), "…");
    assert!(hand.frames().len() > 1);
    assert_eq!(hand.html(), built);
}

#[test]
fn a_gas_has_as_many_discs_as_its_slider_says() {
    let mut hand = open(GAS);
    hand.type_in("N", "50");
    hand.frames();
    assert_eq!(hand.html().matches("h0").count(), 50);
    assert!((hand.value("ke") - 1.0).abs() < 1e-9);
    assert!(hand.html().contains("root mean square 2.00"));
}

#[test]
fn a_run_that_reaches_its_limit_says_so_and_has_no_result() {
    let mut hand = open(GALPERIN);
    hand.type_in("n", "3");
    hand.frames();
    assert_eq!(hand.value("count"), 3141.0);
    hand.type_in("n", "7");
    hand.frames();
    assert!(
        hand.text("model-trouble").starts_with("The run stops at 1.70 s"),
        "{}",
        hand.text("model-trouble")
    );
    assert!(hand.value("count").is_nan());
}

#[test]
fn a_prediction_hides_the_outcome_and_is_remembered_with_the_bodies() {
    let source = format!("{PAIR}result: v = b_vx\npredict: v");
    let mut hand = open(&source);
    hand.follow("a-vx=0.5");
    assert_eq!(hand.0.value_text("v").unwrap(), "?");
    assert!(!hand.html().contains("sandbox-trail"));
    hand.0.update(Message::Input(Control::Entry(Field::Guess), "0.5".to_owned()));
    let Some(Effect::Remember(memory)) = hand.0.update(Message::Press(Command::Commit)).effect
    else {
        panic!()
    };
    let mut back = open(&source);
    back.0.update(Message::Return(memory));
    assert_eq!(back.value("v"), 0.5);
    assert_ne!(back.text("widget-verdict"), "");
}

#[test]
fn a_lesson_can_name_every_reading() {
    let checked = check(PAIR).unwrap();
    for name in ["a_x", "b_spin", "px", "l", "ke_lost", "collisions", "u", "t"] {
        assert!(checked.quantity_names().contains(&name), "{name}");
    }
}

#[test]
fn a_square_hit_on_a_thin_rough_rod_shows_no_friction() {
    let mut hand = open(
        "time: t = 0..2 s\nfriction: 0.5
         body: a = disc, mass 1 kg, radius 0.2 m, at (-1.3 m, 0.3 m), velocity (1.5 m/s, 0)
         body: b = rod, mass 2 kg, length 1.2 m, at (0.2 m, 0), angle 90°",
    );
    hand.press("Step forward");
    let told = hand.text("sandbox-impact");
    assert!(told.contains("Jt = 0 N·s"), "{told}");
}

#[test]
fn play_waits_for_the_engine_at_any_speed() {
    let mut hand = open(GAS);
    hand.type_in("N", "200");
    hand.0.update(Message::Input(Control::Speed, "40".to_owned()));
    hand.press("Restart");
    while hand.0.is_playing() {
        hand.0.advance(0.02);
        assert!(hand.0.quantity("collisions").is_some(), "at {}", hand.value("t"));
    }
    assert_eq!(hand.value("t"), 3.0);
}

#[test]
fn an_instant_that_is_half_solved_has_no_readings() {
    let mut hand = open(
        "given: r = 0.25..0.5 m at 0.25\ntime: t = 0..1 s\nbox: 4 m, 1 m
         body: a = disc, mass 1 kg, radius r, at (0, 0), velocity (0, 1 m/s)",
    );
    hand.type_in("r", "0.5");
    assert_eq!(hand.0.quantity("collisions"), None);
}
