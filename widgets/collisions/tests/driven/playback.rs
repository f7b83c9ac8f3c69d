//! Time.

use carom_widgets_core::message::Message;
use carom_widgets_core::widget::{Effect, Redraw, Surroundings};

use crate::hand::{all, has_class, open, open_in, surroundings};

const MOVING: [&str; 3] = ["collision-1d", "collision-2d", "rod-impact"];

#[test]
fn the_frame_rate_changes_nothing() {
    for name in MOVING {
        let [smooth, jerky] = [0.004, 0.093].map(|seconds| {
            let mut widget = open(name, "");
            widget.press("Play");
            widget.watch(seconds);
            widget.view().html()
        });
        assert_eq!(smooth, jerky, "{name}");
    }
}

#[test]
fn a_moment_looks_the_same_however_it_was_reached() {
    for name in MOVING {
        let mut direct = open(name, "e=0");
        direct.scrub(2);
        let mut roundabout = open(name, "e=0");
        roundabout.press("Play");
        roundabout.watch(0.05);
        roundabout.scrub(-1);
        (0..4).for_each(|_| drop(roundabout.press("Step forward")));
        roundabout.press("Step back");
        assert_eq!(direct.picture(), roundabout.picture(), "{name}");
    }
}

#[test]
fn only_the_impact_and_the_end_redraw_more_than_what_moves() {
    let mut carts = open("collision-1d", "");
    carts.press("playback");
    carts.press("Sound");
    carts.press("Play");
    let whole: Vec<_> =
        carts.watch(0.02).into_iter().filter(|it| it.redraw == Redraw::All).collect();
    assert!(
        matches!(&whole[..], [impact, _] if matches!(impact.effect, Some(Effect::Clack(_)))),
        "{whole:?}"
    );
}

#[test]
fn a_folded_panel_is_not_drawn_again() {
    let mut carts = open("collision-1d", "");
    assert_eq!(carts.texts("widget-working").len(), 0);
    carts.press("working");
    assert_eq!(carts.texts("widget-working").len(), 1);
}

#[test]
fn it_plays_once_when_seen_unless_anyone_objects() {
    let still = Surroundings { prefers_stillness: true, ..surroundings() };
    let mut widgets =
        [open(MOVING[0], ""), open(MOVING[0], "autoplay=false"), open_in(MOVING[0], "", still)];
    let plays = |widget: &mut crate::hand::Hand| {
        widget.0.update(Message::Seen);
        widget.0.is_playing()
    };
    assert_eq!(widgets.each_mut().map(plays), [true, false, false]);
    widgets[0].watch(0.1);
    assert!(!plays(&mut widgets[0]));
}

/// How far across the picture, which is 400 wide, the second body is.
fn second_body(widget: &crate::hand::Hand) -> f64 {
    let view = widget.view();
    let body = all(&view, &|node| node.tag == "g" && has_class(node, "tone-2"))[0];
    body.attribute("transform").unwrap().split(['(', ' ']).nth(1).unwrap().parse().unwrap()
}

#[test]
fn a_slow_drift_is_seen_to_move() {
    for options in ["m1=0.2; m2=20", "m1=1; m2=9", "m1=1; m2=6", "m1=6.68e-27; m2=5.97e24"] {
        let mut carts = open("collision-1d", &format!("{options}; u2=0; e=0"));
        let start = second_body(&carts);
        carts.press("Play");
        let frames = carts.watch(0.1).len();
        assert!(second_body(&carts) - start > 15.0 && frames < 60, "{options}");
    }
    let mut carts = open("collision-1d", "m1=0.2; m2=20; u2=0; e=0");
    assert_eq!(carts.text("widget-notices"), "");
    carts.scrub(10);
    assert_eq!(carts.text("widget-notices"), "Slow drift: time and arrows ×50");
}

#[test]
fn every_run_ends_and_draws_numbers_whatever_its_values() {
    let mut random = fastrand::Rng::with_seed(10);
    for trial in 0..300 {
        let name = MOVING[trial % 3];
        let mut widget = open(name, "");
        let parameters =
            ["m1 m2 u1 u2 e", "m1 m2 u1 u2 theta e b", "m length a vy omega e"][trial % 3];
        for parameter in parameters.split(' ') {
            let values = ["0", "0", "1", "-1", "0.3", "7", "-9", "180", "1e-140", "1e100"];
            widget.fill(parameter, random.choice(values).unwrap());
        }
        let setting = widget.0.settings();
        widget.press("Restart");
        assert!(widget.watch(0.1).len() < 70, "{name} {setting:?}");
        for tick in [-50, 0, 1, 50] {
            widget.scrub(tick);
            let html = widget.view().html();
            assert!(
                !html.contains("NaN") && !html.contains("Infinity") && !html.contains('—'),
                "{name} {setting:?}"
            );
        }
    }
}

#[test]
fn a_frame_of_play_draws_no_shape_again() {
    for name in MOVING {
        let mut widget = open(name, "");
        widget.press("Play");
        widget.0.advance(0.001);
        let frame = widget.0.view(Redraw::Motion);
        let drawn = all(&frame, &|node| !["", "div", "svg", "g"].contains(&node.tag));
        assert!(drawn.is_empty() && frame.html().contains("translate"), "{name}: {drawn:?}");
    }
}

#[test]
fn play_that_scrolling_cut_short_goes_on_when_the_reader_comes_back() {
    let mut carts = open("collision-1d", "");
    for (message, plays) in [(Message::Seen, true), (Message::Unseen, false), (Message::Seen, true)]
    {
        carts.0.update(message);
        carts.0.advance(0.1);
        assert_eq!(carts.0.is_playing(), plays);
    }
}
