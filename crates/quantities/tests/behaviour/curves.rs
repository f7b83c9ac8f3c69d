//! Plots, and where their lines break.

use carom_quantities::{Axis, Given, Graph, GraphSource, Pack, Part};

/// The y axis and the strokes of a plot's first curve.
fn draw(x: &str, y: &str) -> (Axis, Vec<Vec<(f64, f64)>>) {
    let graph = Graph::new(GraphSource { x, y, ..GraphSource::default() }).unwrap();
    let curves = graph.curves(&[0.0]);
    let (span, y) = (graph.givens[0].span, Axis::around(&curves));
    (y, curves[0].strokes(Axis::between(span.min, span.max), y))
}

#[test]
fn lines_break_at_poles_jumps_and_gaps_and_nowhere_else() {
    #[rustfmt::skip]
    let table = [
        ("x = -1..1", "x^3", 1, 1.0), ("x = 0..50", "sin(x)", 1, 1.0), ("x = -1..1", "tanh(500 * x)", 1, 1.0), ("x = 0..1", "7", 1, 8.0),
        ("x = -1..2", "cbrt(x)", 1, 2.0), ("x = -1..1.1", "sqrt(abs(x))", 1, 1.2), ("x = -2..2.1", "sqrt(1 - x^2)", 1, 1.0),
        ("x = -1..1", "1/x", 2, 20.0), ("x = -1..1.37", "1/x", 2, 20.0), ("x = -1..1.37", "1/x^2", 2, 200.0), ("x = 0..1", "1/x", 1, 20.0),
        ("x = -5..5", "tan(x)", 5, 20.0), ("x = -1..3", "ln(x)", 1, 6.0), ("x = 0.5..3.6", "floor(x)", 4, 3.0),
        ("x = -3..3", "sqrt(x^2 - 1)", 2, 3.0), ("x = -1..1.37", "1/(x - 0.3)^3", 2, 5000.0),
    ];
    for (x, y, count, size) in table {
        let (axis, strokes) = draw(x, y);
        assert_eq!(strokes.len(), count, "{y} on {x}");
        assert!(axis.max.max(-axis.min) <= size * 1.000_001, "{y} on {x}: {axis:?}");
        let inside = |it: f64| (-1e-9..=1.0 + 1e-9).contains(&it);
        assert!(strokes.concat().iter().all(|point| inside(point.0) && inside(point.1)), "{y}");
    }
}

#[test]
fn a_narrow_peak_is_drawn_to_its_top() {
    let (axis, strokes) = draw("x = 0..10", "1 / ((x - 3.02)^2 + 1e-4)");
    assert_eq!((axis.max, strokes.len()), (10_000.0, 1));
    assert!(strokes[0].iter().any(|point| point.1 > 0.999));
}

#[test]
fn a_line_runs_to_the_edge_of_a_gap() {
    let (_, strokes) = draw("x = -2..2.1", "sqrt(1 - x^2)");
    assert!(strokes[0][0].1 < 1e-4 && strokes[0].last().unwrap().1 < 1e-4);
}

#[test]
fn ticks_are_round() {
    assert_eq!(
        Axis::between(-0.25, 0.35).ticks().collect::<Vec<_>>(),
        [-0.2, -0.1, 0.0, 0.1, 0.2, 0.3]
    );
}

#[test]
fn a_plot_works_out_its_unit_and_survives_packing() {
    let (x, given) =
        ("e = 0..1", Some("mu = 0.1..5 kg at 1 \"Mass; reduced\"; du = 0..10 m/s at 4"));
    let y = "0.5 * mu * (1 - e^2) * du^2; kept = mu * e^2 * du^2 / 2 \"Kept\"";
    let graph =
        Graph::new(GraphSource { x, y, given, range: Some("0..0.1 kJ"), unit: None }).unwrap();
    let graph = Graph::unpack(&graph.pack()).unwrap();
    let values: Vec<_> = graph.givens.iter().map(Given::start).collect();
    let heights: Vec<_> =
        graph.lines.iter().map(|it| (it.name.as_str(), graph.height(it, &values))).collect();
    assert_eq!(heights, [("y1", 6.0), ("kept", 2.0)]);
    assert_eq!((graph.unit.label(), graph.givens[1].label.as_str()), ("J", "Mass; reduced"));
    assert_eq!(graph.range, [0.0, 100.0]);
}

#[test]
fn a_malformed_plot_is_refused() {
    let table = [
        ("t = 3", "t", Part::X),
        ("t = 0..1 s", "", Part::Y),
        ("t = 0..1 s", "t; t^2", Part::Y),
        ("t = 0..1", "sqrt(-1 - t)", Part::Y),
        ("t = 0..1", "t = 2 * t", Part::Y),
        ("t = 0..1", "bounce.v1", Part::Y),
    ];
    for (x, y, part) in table {
        assert_eq!(
            Graph::new(GraphSource { x, y, ..GraphSource::default() }).expect_err(y)[0].part,
            part
        );
    }
}
