//! What is drawn, and where.

use crate::hand::{BALL, Hand, numbers, open};

/// The width and the height of each path of this class.
fn sizes(hand: &Hand, class: &str) -> Vec<[f64; 2]> {
    let size = |path: &String| {
        [0, 1].map(|axis| {
            let along = || numbers(path).into_iter().skip(axis).step_by(2);
            along().fold(f64::MIN, f64::max) - along().fold(f64::MAX, f64::min)
        })
    };
    hand.attributes(class, "d").iter().map(size).collect()
}

#[test]
fn the_example_of_every_shape_draws_something_and_is_described() {
    for shape in carom_widgets_models::shape_guides().0 {
        let hand = open(&format!("draw: {}", shape.example));
        let html = hand.view().html();
        let picture = html.split_once("widget-scene").unwrap().1.split_once("</svg>").unwrap().0;
        assert!(
            ["<path", "<circle", "<rect", "<text", "<image"].iter().any(|it| picture.contains(it))
        );
        assert!(hand.attributes("widget-scene", "aria-label")[0].contains(shape.name));
    }
}

#[test]
fn the_ways_to_write_one_shape_draw_the_same() {
    for ways in [
        &[
            "line from (0, 0), to (0, 2)",
            "line from (0, 0) to (0, 2)",
            "line (0, 0), (0, 2)",
            "line by (0, 2)",
            "Line length = 2, angle 90°",
        ][..],
        &[
            "curve at (x, x^2), over x = 0..1",
            "curve y = x^2, for x = 0..1",
            "curve x^2 from 0 to 1",
            "curve x = s, y = s^2, for s in 0..1",
        ],
        &["ball at (k, 0), color red, for k = 1..3", "for k = 1..3: circle (k, 0), red"],
        &["text \"a, b\" at (1, 1)", "text at (1, 1), label “a, b”"],
        &["incline to (4, 3)", "incline width 4, height 3", "incline length 5, angle atan2(3, 4)"],
    ] {
        let pictures: Vec<_> =
            ways.iter().map(|it| open(&format!("draw: {it}")).view().html()).collect();
        for (way, picture) in ways.iter().zip(&pictures) {
            assert_eq!(*picture, pictures[0], "{way}");
        }
    }
}

#[test]
fn the_whole_run_is_in_view_at_any_size() {
    for radius in ["1 nm", "1 m", "1e11 m"] {
        let hand = open(&format!(
            "given: r = {radius}\ntime: t = 0..7\ndraw: ball at (5 * r + r * cos(t), r * sin(t)), trail"
        ));
        let [width, height] = sizes(&hand, "model-path")[0];
        assert!(
            (width - height).abs() < 0.5 && (200.0..260.0).contains(&height),
            "{width} by {height}"
        );
        let top = -numbers(&hand.attributes("widget-scene", "viewBox")[0])[1];
        assert!(
            numbers(&hand.attributes("model-path", "d")[0]).iter().all(|it| it.abs() + 9.0 < top)
        );
    }
}

#[test]
fn a_slider_changes_the_drawing_and_not_the_view_until_it_must() {
    let mut hand = open(BALL);
    let (ground, frame) =
        (hand.attributes("ground", "d"), hand.attributes("widget-scene", "viewBox"));
    let height = sizes(&hand, "model-path")[0][1];
    hand.type_in("h", "0.5");
    assert_eq!(hand.attributes("ground", "d"), ground);
    assert!((sizes(&hand, "model-path")[0][1] - height / 2.0).abs() < 0.3);
    hand.type_in("h", "2");
    assert!(sizes(&hand, "model-path")[0][1] < height * 1.1);
    assert_eq!(hand.attributes("widget-scene", "viewBox"), frame);
}

#[test]
fn arrows_of_one_dimension_share_a_scale() {
    let hand = open(
        "draw: arrow from (0, 0), by (2 nN, 0)\ndraw: arrow from (0, 1 m), by (1 nN, 0)
         draw: arrow from (0, 2 m), by (3e8 m/s, 0)\ndraw: arrow by (0, 2 m)\ndraw: line to (0, 2 m)",
    );
    let arrows = sizes(&hand, "arrow");
    assert_eq!([arrows[0][0], arrows[1][0], arrows[2][0]].map(f64::round), [76.0, 38.0, 76.0]);
    assert_eq!(arrows[3][1], sizes(&hand, "model-line")[0][1]);
}

#[test]
fn labels_of_one_point_keep_apart() {
    let hand = open(&"draw: ball at (0, 0), label \"here\"\n".repeat(4));
    let places: Vec<_> =
        hand.attributes("label", "transform").iter().map(|it| numbers(it)).collect();
    assert_eq!(places.len(), 4);
    for (index, a) in places.iter().enumerate() {
        assert!(
            places[..index]
                .iter()
                .all(|b| (a[0] - b[0]).abs() > 30.0 || (a[1] - b[1]).abs() > 15.0)
        );
    }
}

#[test]
fn repeats_follow_a_slider_and_a_test() {
    let mut hand =
        open("given: N = 0..9 step 1 at 3\ndraw: text \"{k}\", at (k, 0), for k = 1..N, if k != 2");
    assert_eq!(hand.texts("label"), ["1", "3"]);
    hand.type_in("N", "0");
    assert!(hand.texts("label").is_empty());
}

#[test]
fn shapes_past_the_limit_between_the_ends_of_a_slider_are_left_out_with_a_sentence() {
    let mut hand =
        open("given: a = 0..1 at 0\ndraw: ball at (k, 0), for k = 1..1 + 1e12 * a * (1 - a)");
    hand.type_in("a", "0.5");
    assert_eq!(hand.texts("model-body").len(), 2000);
    assert!(hand.texts("model-trouble")[0].contains("2000 shapes"));
}

#[test]
fn a_curve_is_broken_at_a_pole() {
    let hand = open("draw: curve 1 / (x - 0.301), over x = -1..1\nview: (-1, -1), (1, 1)");
    let path = &hand.attributes("model-curve", "d")[0];
    assert!(path.matches('M').count() > 1);
}

#[test]
fn a_graph_has_natural_units_and_a_dot_at_the_moment_shown() {
    let mut hand = open(
        "time: t = 0..10 ms\nlet: I = 2 V / (1000 Ω) * t / (10 ms) \"Current\"\ngraph: I against t",
    );
    assert_eq!(hand.texts("plot-y-title"), ["Current (mA)"]);
    assert_eq!(hand.texts("plot-x-title"), ["t (ms)"]);
    hand.type_in("t", "2.5");
    assert!(hand.view().html().contains(r#"cx="25%" cy="75%""#));
}

#[test]
fn a_diagram_is_graphed_against_a_slider() {
    let hand = open("given: a = 0..4 at 1\nlet: b = a^2\ngraph: b against a");
    assert_eq!(sizes(&hand, "plot-curve")[0][0], 400.0);
    assert!(hand.view().html().contains(r#"cx="25%""#));
}

#[test]
fn one_huge_arrow_does_not_erase_the_rest() {
    for repeats in ["for k = 1..20", "for k = 1..20, for j = 1..1"] {
        let hand = open(&format!(
            "draw: arrow from (k * 1 m, 0), by (0, if(k == 7, 1e6 N, 1 N)), {repeats}"
        ));
        let arrows = sizes(&hand, "arrow");
        assert_eq!(arrows.len(), 20);
        assert!(arrows.iter().all(|it| (7.0..160.0).contains(&it[1])), "{arrows:?}");
    }
}
