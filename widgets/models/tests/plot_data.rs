//! Plots of data, with files that are made up for them.

use std::cell::Cell;
use std::ops::Range;
use std::sync::Arc;

use carom_widgets_core::authoring::{Context, DataSource, Place};
use carom_widgets_core::message::{Control, Field, Message};
use carom_widgets_core::widget::{Redraw, Surroundings, Widget};
use carom_widgets_core::wording::Wording;
use fastrand::Rng;

struct File<'a> {
    text: &'a str,
    is_blamed: Cell<bool>,
}

impl DataSource for File<'_> {
    fn read(&self, _: &str) -> Option<Arc<str>> {
        Some(self.text.into())
    }

    fn is_published(&self) -> bool {
        false
    }

    fn blame(&self, span: Range<usize>, _: &str, _: &str) {
        assert!(self.text.get(span).is_some());
        self.is_blamed.set(true);
    }
}

/// `None` if it is refused, which must be at some real place.
fn plot(options: &[(&str, &str)], text: &str) -> Option<Box<dyn Widget>> {
    let lines = include_str!("../../english.txt").lines();
    let wording = Wording::new(lines.filter_map(|line| line.split_once(" = ")), '.');
    let file = File { text, is_blamed: Cell::new(false) };
    let mut context = Context::default();
    context.files = Some(&file);
    let checked = carom_widgets_models::check("plot", options, &context).unwrap();
    let checked = checked.map_err(|problems| {
        assert_eq!(problems.is_empty(), file.is_blamed.get());
        for problem in problems {
            if let (Place::Value(line), Some(within)) = (problem.place, problem.within) {
                assert!(options[line].1.get(within).is_some());
            }
        }
    });
    Some(checked.ok()?.widget(Surroundings::new(&wording)))
}

#[test]
fn a_reader_can_fit_by_eye() {
    let options = [
        ("data", "d.csv"),
        ("x", "t"),
        ("points", "s"),
        ("given", "v = 0..5 cm/s at 1"),
        ("y", "v * t"),
        ("residuals", "true"),
    ];
    let plot = &mut *plot(&options, "t (s),s (cm)\n1,2\n2,4\n").unwrap();
    let (chi2, unit) = plot.quantity("chi2").unwrap();
    assert!((chi2 - 5.0).abs() < 1e-9 && unit == "cm²");
    plot.update(Message::Input(Control::Slider(Field::Parameter(1)), "2".into()));
    assert!(plot.quantity("chi2").unwrap().0 < 1e-20);
}

#[test]
fn any_options_and_data_are_drawn_or_refused() {
    #[rustfmt::skip]
    const CHOICES: [(&str, &[&str]); 11] = [
        ("x", &["x", "x", "x \"µ\"", "x = 1..9", "x = 1e-300..1e300", "x = -1..1 m", "="]),
        ("points", &["y", "y, error e", "y, error 5%", "1 / y, error sqrt(y)", "y \"é\", against e"]),
        ("points", &["e", "x * y, label \"a, b\"", "y, error y, error y", ", error", "\""]),
        ("y", &["a * x", "a * x", "f = a / x; f^2", "ln(x - a)", "0", ";"]),
        ("fit", &["a = 1", "a = 0", "a = 1e300", "a = 2 * pi; b = 1", "a", "a = x", ";"]),
        ("residuals", &["true", ""]),
        ("x-scale", &["log", "linear"]),
        ("y-scale", &["log", "linear"]),
        ("y-range", &["1..2", "1e-300..1e300", "-1..0"]),
        ("fill", &["0..x", "2..1; 1 / 0..a", "..", "1...2"]),
        ("hide", &["marker", "legend results", "y", "x, table"]),
    ];
    const CELLS: [&str; 12] =
        ["1", "2", "3.5", "4", "7", "0.2", "0", "-1", "", "1e300", "1e-300", "1"];
    let mut drawn = 0;
    for seed in 0..600 {
        let random = &mut Rng::with_seed(seed);
        let mut options = vec![("data", "d.csv")];
        for (index, (key, values)) in CHOICES.into_iter().enumerate() {
            if index < 2 || random.u8(..3) < if matches!(key, "y" | "fit") { 2 } else { 1 } {
                options.push((key, random.choice(values).unwrap()));
            }
        }
        let mut text = "x,y,e\n".to_owned();
        for _ in 0..random.usize(1..5) {
            text += &([0; 3].map(|_| random.choice(CELLS).unwrap()).join(",") + "\n");
        }
        println!("{options:?} with {text:?}");
        let Some(mut plot) = plot(&options, &text) else { continue };
        plot.update(Message::Point(random.f64()));
        let html = plot.view(Redraw::All).html();
        assert!(!html.contains("NaN") && !html.contains("inf"), "{html}");
        drawn += 1;
    }
    assert!(drawn > 30, "only {drawn} were drawn");
}

#[test]
fn a_heading_that_is_asked_for_whole_has_no_unit_unless_it_stands_apart() {
    let unit = |heading: &str| {
        let options = [("data", "d.csv"), ("x", "n"), ("points", heading), ("y", "0")];
        let plot = plot(&options, &format!("n,{heading}\n1,2\n2,4\n")).unwrap();
        plot.quantity("y").unwrap().1.to_owned()
    };
    assert_eq!(
        ["1/T", "ln(N)", "dV/dt", "T (s)", "1/L (1/s)"].map(|it| unit(it).is_empty()),
        [true, true, true, false, false]
    );
}

#[test]
fn residuals_under_a_logarithmic_axis_are_in_units_of_their_errors() {
    let strip = |scale, text| {
        let options = [
            ("data", "d.csv"),
            ("x", "x"),
            ("points", "y, error e"),
            ("y", "10^x"),
            ("y-scale", scale),
            ("residuals", "true"),
        ];
        let html = plot(&options, text).unwrap().view(Redraw::All).html();
        let strip = html.split_once("plot-residuals").unwrap().1;
        strip.split_once("</svg>").unwrap().0.to_owned()
    };
    // In both, the points are two errors above the curve and one below.
    let (even, growing) = ("x,y,e\n1,12,1\n4,9999,1\n", "x,y,e\n1,12,1\n4,9000,1000\n");
    assert_eq!(strip("log", even), strip("log", growing));
    assert!(strip("log", even).contains('σ'));
    assert_ne!(strip("linear", even), strip("linear", growing));
}
