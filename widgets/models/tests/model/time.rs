//! The timeline, links and predictions.

use carom_widgets_core::message::{Command, Control, Field, Message};

use crate::hand::{BALL, check, open};

#[test]
fn a_moment_reads_the_same_however_it_was_reached() {
    let mut typed = open(BALL);
    typed.type_in("t", "1.3");
    assert!((typed.hook("y") - 0.239_982_071_189).abs() < 1e-8);
    assert_eq!(typed.hook("bounces"), 2.0);

    let mut linked = open(BALL);
    linked.follow(&[("t", "1.3")]);
    let mut played = open(BALL);
    played.press(Command::Play);
    played.play_out();
    played.0.update(Message::Input(Control::Slider(Field::Parameter(2)), "1.3002".to_owned()));
    let first_shown = open(&BALL.replace("0..3 s", "0..3 s at 1.3"));
    for other in [linked, played, first_shown] {
        assert!(!other.0.is_playing());
        assert_eq!(other.hook("y"), typed.hook("y"));
        assert_eq!(other.attributes("model-tail", "d"), typed.attributes("model-tail", "d"));
    }
}

#[test]
fn a_picked_moment_is_kept_through_changes_until_play() {
    let mut hand = open(BALL);
    hand.type_in("t", "0.2");
    hand.type_in("h", "2");
    assert!(!hand.0.is_playing());
    assert!((hand.value("y") - (2.0 - 9.81 * 0.02)).abs() < 1e-9);
    hand.press(Command::Play);
    assert!((hand.play_out() - 2.8).abs() < 0.05);
    hand.type_in("h", "1");
    assert!(hand.0.is_playing());
}

#[test]
fn pausing_stops_at_the_time_that_the_box_shows() {
    let mut hand = open(BALL);
    hand.press(Command::Play);
    hand.0.advance(0.2137);
    hand.press(Command::Pause);
    assert_eq!(hand.value("t"), 0.21);
    assert!((hand.value("y") - (1.0 - 9.81 * 0.21 * 0.21 / 2.0)).abs() < 1e-9);
}

#[test]
fn a_link_names_the_time_only_if_it_was_picked() {
    let mut hand = open(BALL);
    let names = |hand: &crate::hand::Hand| -> Vec<_> {
        hand.0.settings().into_iter().map(|it| it.name).collect()
    };
    assert_eq!(names(&hand), ["h", "e"]);
    hand.press(Command::StepForward);
    assert_eq!(names(&hand), ["h", "e", "t"]);
    hand.press(Command::Reset);
    assert_eq!(hand.value("t"), 0.0);
}

#[test]
fn no_value_goes_beyond_its_range() {
    let mut hand = open(BALL);
    hand.follow(&[("h", "50"), ("h_reach", "50"), ("t", "1e9")]);
    assert_eq!([hand.value("h"), hand.value("t")], [2.0, 3.0]);
    hand.type_in("t", "4");
    assert_eq!(hand.texts("model-trouble"), ["That is outside the slider's range."]);
    assert_eq!(check(BALL).unwrap().check_settings(&[("t", "4"), ("h", "1.5")]).len(), 1);
}

#[test]
fn the_timeline_ends_where_an_event_stops_the_run() {
    let mut hand = open(
        "time: t = 0..1000 s\nstart: x = 0 m\nrate: x' = 2 m/s\nwhen: x > 10 m then stop\ngraph: x",
    );
    hand.press(Command::Play);
    assert!((hand.play_out() - 5.0).abs() < 0.05);
    hand.type_in("t", "900");
    assert!((hand.value("x") - 10.0).abs() < 1e-9);
}

#[test]
fn a_run_that_blows_up_says_so_and_can_be_put_right() {
    let mut hand =
        open("given: a = 0.1..2 at 0.1\ntime: t = 0..2\nstart: x = a\nrate: x' = x^2\ngraph: x");
    hand.type_in("a", "1");
    assert_eq!(hand.value("a"), 1.0);
    assert!(!hand.texts("model-trouble")[0].is_empty());
    hand.type_in("a", "0.2");
    assert_eq!(hand.texts("model-trouble"), [""]);
}

#[test]
fn a_prediction_hides_the_run_until_it_has_been_watched() {
    let mut hand = open(&format!("{BALL}result: fall = sqrt(2 * h / g)\npredict: fall"));
    hand.follow(&[("t", "2")]);
    hand.press(Command::Play);
    assert!(!hand.0.is_playing());
    assert_eq!(hand.value("t"), 0.0);
    assert_eq!(hand.0.value_text("fall").unwrap(), "?");
    assert!(hand.texts("plot-curve").is_empty() && hand.texts("model-path").is_empty());
    hand.0.update(Message::Input(Control::Entry(Field::Guess), "450 ms".to_owned()));
    hand.press(Command::Commit);
    assert_eq!(hand.0.value_text("fall").unwrap(), "?");
    hand.play_out();
    assert_eq!(hand.attributes("widget-verdict", "data-prediction"), ["right"]);
}

#[test]
fn a_diagram_can_be_predicted_too() {
    let mut hand =
        open("given: a = 1..5 at 3\nlet: b = a^2\ndraw: text \"{b}\", at (0, 0)\npredict: b");
    assert_eq!(hand.texts("label"), ["?"]);
    hand.0.update(Message::Input(Control::Entry(Field::Guess), "6".to_owned()));
    hand.press(Command::Commit);
    assert_eq!(hand.texts("label"), ["9"]);
    assert_eq!(hand.attributes("widget-verdict", "data-prediction"), ["wrong"]);
}

#[test]
fn what_is_hidden_or_locked_has_no_control_but_keeps_its_hooks() {
    let hand = open(&format!("{BALL}lock: h\nhide: results readings graphs timeline"));
    assert_eq!(hand.texts("widget-control").len(), 1);
    assert_eq!(hand.texts("widget-fixed"), ["h = 1 m"]);
    assert!(hand.grip().is_none() && hand.texts("widget-timeline").is_empty());
    assert_eq!(hand.hook("y"), 1.0);
}

#[test]
fn text_gets_a_value_in_its_own_unit_and_a_hook_gets_si() {
    let hand =
        open("given: c = 2.998e8 m/s\ntime: t = 0..8 ns at 2\nstart: x = 10 cm\nrate: x' = c");
    assert_eq!(hand.0.value_text("x").unwrap(), "70.0\u{a0}cm");
    assert_eq!(hand.0.value_text("t").unwrap(), "2\u{a0}ns");
    assert!((hand.hook("x") - 0.6996).abs() < 1e-9);
}

#[test]
fn the_time_is_not_counted_in_teslas_beside_a_period() {
    for range in ["0..3 * T", "0..3*T", "0..3 T", "0..3 / T"] {
        let source = format!("given: T = 1..5 s\ntime: t = {range}");
        let problems = crate::hand::check(&source).err().expect(range);
        assert!(problems[0].message.contains("cannot use the given `T`"), "{problems:?}");
    }
}

#[test]
fn a_stop_that_never_comes_is_told_and_a_peak_is_kept() {
    let mut hand = open(
        "given: u = 1..20 m/s at 2; g = 10 m/s^2\ntime: t = 0..3 s
        start: y = 0 m; y' = u; top = y; landed = 0\nrate: y'' = -g
        when: y' < 0 then top = max(top, y)\nwhen: y < 0 then landed = 1; stop
        result: T = t / landed; highest = max(top, y)",
    );
    assert_eq!(hand.texts("model-trouble"), [""]);
    hand.type_in("u", "20");
    assert!(hand.texts("model-trouble")[0].starts_with("Time ran out at 3.00 s"));
    assert_eq!(hand.0.value_text("T").unwrap(), "∞");
    assert!((hand.value("highest") - 20.0).abs() < 1e-6);
}
