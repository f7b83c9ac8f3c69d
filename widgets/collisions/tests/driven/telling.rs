//! What a simulator says, and when.

use crate::hand::{all, has_class, open, text};

#[test]
fn the_outcome_is_told_when_it_happens() {
    for name in ["collision-1d", "collision-2d", "rod-impact"] {
        let mut widget = open(name, "");
        widget.scrub(-1);
        assert!(!widget.text("widget-outcome").contains("After"), "{name}");
        assert!(widget.text("widget-untold").starts_with("After the impact"), "{name}");
        widget.scrub(0);
        assert!(widget.text("widget-outcome").starts_with("After the impact"), "{name}");
    }
}

#[test]
fn with_no_timeline_the_outcome_is_told_at_once() {
    assert!(
        open("collision-1d", "hide=timeline")
            .text("widget-outcome")
            .starts_with("After the impact")
    );
}

#[test]
fn sticking_keeps_the_momentum_and_drops_the_energy() {
    let mut carts = open("collision-1d", "e=0; open=energy");
    carts.scrub(50);
    assert_eq!(carts.texts("chart-total"), ["5.00", "5.00", "17.5", "2.5"]);
    assert_eq!(carts.texts("chart-lost"), ["15.0 lost"]);
    let charts = carts.texts("widget-chart");
    assert!(
        charts[0].contains("stays the same") && charts[1].contains("drops by 85.7%"),
        "{charts:?}"
    );
}

#[test]
fn the_parts_in_each_chart_add_up_to_the_total_shown() {
    let mut random = fastrand::Rng::with_seed(4);
    for _ in 0..200 {
        let mut tenths = |range| f64::from(random.i32(range)) / 10.0;
        let options = format!(
            "m1={}; m2={}; u1={}; u2={}; e={}",
            tenths(1..200),
            tenths(1..200),
            tenths(-99..99),
            tenths(-99..99),
            tenths(0..11)
        );
        let view = open("collision-1d", &format!("{options}; open=charts")).view();
        let charts = all(&view, &|node| has_class(node, "widget-chart"));
        let sides: Vec<_> =
            charts.iter().flat_map(|chart| all(chart, &|node| node.tag == "g")).collect();
        assert_eq!(sides.len(), 4);
        for side in sides {
            let numbers = all(side, &|node| node.tag == "text" && !has_class(node, "chart-lost"));
            let numbers: Vec<f64> =
                numbers.iter().map(|it| it.text.replace('−', "-").parse().unwrap()).collect();
            assert!(
                (numbers[0] + numbers[1] - numbers[2]).abs() < 1e-9,
                "{numbers:?} with {options}"
            );
        }
    }
}

#[test]
fn a_locked_value_is_shown_once() {
    let carts = open("collision-1d", "lock=m1 u1 e");
    assert_eq!(carts.texts("label"), ["2 kg", "u1 = 4 m/s", "u2"]);
    assert_eq!(carts.text("widget-fixed"), "e = 0.8");
}

#[test]
fn carts_that_part_are_not_compared_by_speed() {
    let carts = open("collision-1d", "u1=-5; u2=-1");
    assert_eq!(carts.text("widget-notices"), "Cart 1 never catches cart 2");
    assert!(carts.text("widget-outcome").starts_with("They never meet"));
}

#[test]
fn the_working_has_the_figures_that_its_results_need() {
    let carts = open("collision-1d", "m1=1; m2=0.6; u1=4; u2=-2.33; e=0.68; open=working");
    let view = carts.view();
    let lines: Vec<_> = all(&view, &|node| node.tag == "li").into_iter().map(text).collect();
    assert_eq!(lines[3], "v1=u1−Jm1=4−3.98791=0.0121 m/s");
}

#[test]
fn equal_discs_that_glance_part_at_a_right_angle() {
    let mut discs = open("collision-2d", "m1=2; m2=2; u2=0; b=0.5");
    discs.scrub(50);
    assert!(discs.text("widget-outcome").contains("90° apart"));
}

#[test]
fn beside_a_moving_picture_the_numbers_say_that_they_are_over_the_ground() {
    let mut carts = open("collision-1d", "frame=cm; lock=u1");
    carts.scrub(50);
    assert!(carts.text("widget-outcome").starts_with("Over the ground: After the impact"));
    assert_eq!(carts.text("widget-fixed"), "Over the ground: u1 = 4 m/s");
}
