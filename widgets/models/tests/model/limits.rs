//! What is too much to draw is cut short, and both the author and the reader are told.

use crate::hand::{Hand, check, numbers, open};

fn notes(source: &str) -> Vec<String> {
    check(source).unwrap().notes().iter().map(|note| note.message.clone()).collect()
}

#[track_caller]
fn has_note(source: &str, words: &str) {
    let notes = notes(source);
    assert!(matches!(&notes[..], [note] if note.contains(words)), "{notes:?}");
}

fn trouble(hand: &Hand) -> String {
    hand.texts("model-trouble").concat()
}

/// How often the first path of this class changes between rising and falling.
fn turns(hand: &Hand, class: &str) -> usize {
    let path = numbers(&hand.attributes(class, "d")[0]);
    let mut heights: Vec<_> = path.into_iter().skip(1).step_by(2).collect();
    heights.dedup();
    heights.windows(3).filter(|it| (it[1] - it[0]) * (it[2] - it[1]) < 0.0).count()
}

#[test]
fn a_slider_that_asks_for_too_much_work_is_noted_and_explained() {
    let source = "given: N = 1..10000 step 1 at 5
        draw: curve at (s, j + sum(k, 1, N, sin(k*s)/k)), over s = 0..6, for j = 1..8";
    has_note(source, "limit of work");
    let mut hand = open(source);
    assert_eq!(trouble(&hand), "");
    hand.type_in("N", "10000");
    assert!(trouble(&hand).contains("too long to draw"));
}

#[test]
fn costly_graphs_and_trails_are_cut_short() {
    let sum = "sum(k, 1, 9000, t / k + t / k + t / k + t / k + t / k + t / k)";
    for source in [
        format!("time: t = 0..1\ngraph: {sum}"),
        format!("time: t = 0..1\ndraw: ball at (t, {sum}), trail"),
        format!("given: t = 0..1\nlet: b = {sum}\ngraph: b against t"),
    ] {
        has_note(&source, "limit of work");
    }
}

#[test]
fn a_trail_is_left_only_while_its_shape_is_shown() {
    let trail = |test: &str| {
        let source = format!(
            "time: t = 0..2\nview: (-1, -1), (3, 1)\ndraw: ball at (t, 0), trail, if {test}"
        );
        open(&source).attributes("model-path", "d")
    };
    assert!(trail("t > 5").is_empty());
    assert!(numbers(&trail("t > 1")[0]).iter().step_by(2).all(|&x| x >= 0.0));
    assert_eq!(trail("t < 0.5 or t > 1.5")[0].matches('M').count(), 2);
}

#[test]
fn the_first_forty_repeats_that_are_shown_leave_trails() {
    let source = "time: t = 0..1\ndraw: ball at (k, t), trail, for k = 1..100";
    has_note(source, "only 40 repeats");
    assert_eq!(open(source).texts("model-path").len(), 40);
    let few = [source, ", if k > 90"].concat();
    assert_eq!(notes(&few), [""; 0]);
    assert_eq!(open(&few).texts("model-path").len(), 10);
}

#[test]
fn a_fast_swing_is_followed_whatever_its_rate() {
    for cycles in [40, 160, 318, 319, 320, 321, 350] {
        let wave = format!("sin(2 * pi * {cycles} * t)");
        for (source, class) in [
            (format!("time: t = 0..1\ngraph: {wave}"), "plot-curve"),
            (format!("time: t = 0..1\nlet: y = {wave}\ngraph: y"), "plot-curve"),
            (format!("given: t = 0..1\ngraph: {wave} against t"), "plot-curve"),
            (format!("time: t = 0..1\ndraw: ball at (3 * t, {wave}), trail"), "model-path"),
        ] {
            let hand = open(&source);
            assert_eq!(turns(&hand, class), 2 * cycles, "{source}");
            assert_eq!(trouble(&hand), "", "{source}");
        }
    }
}

#[test]
fn a_swing_that_is_too_fast_is_noted() {
    for cycles in [500, 2999, 3000, 6000, 1_000_000] {
        let source = format!("time: t = 0..1\ngraph: cos(2 * pi * {cycles} * t)");
        has_note(&source, "swings too often");
        assert!(trouble(&open(&source)).contains("swing too often"));
    }
    has_note("draw: curve cos(2 * pi * 400 * x), over x = 0..1", "swings too often");
}

#[test]
fn what_is_not_seen_gets_no_message() {
    for source in [
        "time: t = 0..1\nlet: fast = sin(1e6 * t)\ngraph: t + 1e-6 * fast",
        "given: a = -1..1 at 1\ndraw: ball at (sqrt(-a), 1), if a < 0",
        "time: t = 0..1\ndraw: ball at (sqrt(t - 0.95), 1)",
        "draw: curve sqrt(x - 0.9), over x = 0..1",
        "given: a = -1..1 at -1\ngraph: sqrt(a) against a",
    ] {
        assert_eq!(notes(source), [""; 0], "{source}");
    }
}
