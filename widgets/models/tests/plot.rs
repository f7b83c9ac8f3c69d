//! A plot, driven as the browser's host drives it.

use carom_widgets_core::markup::Node;
use carom_widgets_core::message::{Command, Control, Field, Key, Message, Setting};
use carom_widgets_core::widget::{Redraw, Surroundings, Widget};
use carom_widgets_core::wording::Wording;

/// The first slider after that of x.
const GIVEN: Field = Field::Parameter(1);

fn plot_in(options: &[(&str, &str)], is_embed: bool) -> Box<dyn Widget> {
    let lines = include_str!("../../english.txt").lines();
    let wording = Wording::new(lines.filter_map(|line| line.split_once(" = ")), '.');
    let checked =
        carom_widgets_models::check("plot", options, &Default::default()).unwrap().unwrap();
    checked.widget(Surroundings { is_embed, ..Surroundings::new(&wording) })
}

fn plot(x: &str, y: &str, given: &str) -> Box<dyn Widget> {
    let options = [("x", x), ("y", y), ("given", given)];
    plot_in(&options[..if given.is_empty() { 2 } else { 3 }], false)
}

fn falling() -> Box<dyn Widget> {
    plot("t = 0..2 at 1", "g * t", "g = 1.62..24.79 at 9.81")
}

fn g(plot: &dyn Widget) -> f64 {
    plot.quantity("g").unwrap().0
}

fn text(node: &Node) -> String {
    node.children.iter().fold(node.text.clone(), |so_far, child| so_far + &text(child))
}

fn with_class<'a>(node: &'a Node, class: &str) -> Vec<&'a Node> {
    let classes = node.attribute("class").unwrap_or_default();
    let own = classes.split(' ').any(|it| it == class).then_some(node);
    own.into_iter().chain(node.children.iter().flat_map(|it| with_class(it, class))).collect()
}

/// The words of each element of this class that has any.
fn texts(plot: &dyn Widget, class: &str) -> Vec<String> {
    let view = plot.view(Redraw::All);
    let texts = with_class(&view, class).into_iter().map(|it| text(it).replace('\u{a0}', " "));
    texts.filter(|text| !text.is_empty()).collect()
}

fn press(plot: &mut dyn Widget, key: Key) -> f64 {
    plot.update(Message::Key(Control::Slider(GIVEN), key));
    g(plot)
}

fn type_in(plot: &mut dyn Widget, text: &str) {
    for end in 1..=text.len() {
        plot.update(Message::Input(Control::Entry(GIVEN), text[..end].to_owned()));
    }
    plot.update(Message::Settle(Control::Entry(GIVEN)));
}

#[test]
fn keys_reach_both_ends_and_undo_each_other() {
    let plot = &mut *falling();
    let keys = [Key::Right, Key::Left, Key::Left, Key::Right, Key::End, Key::Right, Key::Left];
    assert_eq!(keys.map(|key| press(plot, key)), [9.82, 9.81, 9.72, 9.81, 24.79, 24.79, 24.72]);
    assert_eq!([Key::Home, Key::Left].map(|key| press(plot, key)), [1.62, 1.62]);
}

#[test]
fn a_drag_reaches_the_far_end_and_the_starting_value() {
    let plot = &mut *falling();
    for (dragged, expected) in [("24.79", 24.79), ("9.8", 9.81), ("5.03", 5.02)] {
        plot.update(Message::Input(Control::Slider(GIVEN), dragged.to_owned()));
        assert_eq!(g(plot), expected);
    }
}

#[test]
fn a_half_typed_number_leaves_no_trace() {
    let plot = &mut *falling();
    type_in(plot, "200");
    assert_eq!(g(plot), 9.81);
    assert_eq!(texts(plot, "widget-fault").len(), 1);
    type_in(plot, "12.345");
    assert_eq!(g(plot), 12.345);
}

#[test]
fn a_clamped_link_tells_the_reader() {
    let plot = &mut *falling();
    plot.update(Message::Follow(vec![Setting::new("g", "20")]));
    assert!(texts(plot, "widget-note").is_empty());
    plot.update(Message::Follow(vec![Setting::new("g", "274")]));
    assert_eq!((g(plot), texts(plot, "widget-note").len()), (24.79, 1));
}

#[test]
fn reset_returns_to_the_address_only_in_an_embed() {
    for (is_embed, expected) in [(true, 3.0), (false, 2.0)] {
        let plot = &mut *plot_in(
            &[("x", "t = 0..2"), ("y", "g * t"), ("given", "g = 1..5 at 2")],
            is_embed,
        );
        plot.update(Message::Arrive(vec![Setting::new("g", "3")]));
        press(plot, Key::End);
        assert_eq!(with_class(&plot.view(Redraw::All), "plot-ghost").len(), 1);
        plot.update(Message::Press(Command::Reset));
        assert_eq!(g(plot), expected);
        assert!(with_class(&plot.view(Redraw::All), "plot-ghost").is_empty());
    }
}

#[test]
fn hovering_redraws_only_the_marker_and_the_readout() {
    let plot = &mut *falling();
    let redraw = plot.update(Message::Hover(Some(1.0))).redraw;
    let view = plot.view(redraw);
    assert!(text(&view).contains("19.6"));
    assert_eq!(with_class(&view, "plot-marker").len(), 1);
    assert!(!view.html().contains("viewBox") && with_class(&view, "widget-control").is_empty());
    assert_eq!(plot.quantity("y").unwrap().0, 9.81);
}

#[test]
fn a_huge_range_has_its_power_of_ten_in_the_title_and_the_box() {
    let plot = &*plot("f = 0..1.2e15 Hz", "h * f", "h = 6.6e-34 J s");
    assert_eq!(texts(plot, "plot-x-tick"), ["0", "0.2", "0.4", "0.6", "0.8", "1", "1.2"]);
    assert_eq!(texts(plot, "plot-x-title"), ["f (×10¹⁵ Hz)"]);
    assert_eq!(texts(plot, "plot-y-title"), ["y (×10⁻¹⁹ J)"]);
    assert!(plot.view(Redraw::All).html().contains(r#"value="6e14""#));
}

#[test]
fn long_numbers_are_thinned_along_the_x_axis() {
    let plot = &*plot("x = 1000.001..1000.002", "x", "");
    assert_eq!(texts(plot, "plot-x-tick"), ["1000.001", "1000.0014", "1000.0018"]);
}

#[test]
fn several_curves_name_their_axis() {
    let plot = &*plot("I = 0..1 A", "a = I * (2 Ω); b = I * (3 Ω) \"Lamp\"", "");
    assert_eq!(texts(plot, "plot-y-title"), ["a, Lamp (V)"]);
}

macro_rules! reads {
    ($($name:ident: $x:expr, $y:expr, $given:expr => $text:expr;)*) => {$(
        #[test]
        fn $name() {
            assert_eq!(plot($x, $y, $given).value_text("y").unwrap().replace('\u{a0}', " "), $text);
        }
    )*};
}

reads! {
    a_small_wave_reads_in_the_unit_of_its_height:
        "x = 0..2 m at 0.6", "A * sin(2 * pi * x / L)", "L = 1 m; A = 1 cm" => "−0.588 cm";
    a_small_wave_with_no_such_given_takes_a_prefix:
        "x = 0..2 m at 0.6", "1 cm * sin(2 * pi * x / (1 m))", "" => "−5.88 mm";
    a_tall_curve_over_a_short_axis_reads_in_the_larger_unit:
        "x = 0..500 nm at 250", "D * x / (500 nm)", "D = 2 m" => "1.00 m";
    a_curve_that_suits_its_unit_keeps_it:
        "t = 0..1 s at 0.5", "v * t", "v = 0.5 m/s" => "0.250 m";
}

#[test]
fn each_key_press_moves_a_tiny_value_by_one_clean_step() {
    let plot = &mut *plot("t = 0..2", "g * t", "g = 0..5e-34 step 1e-34 at 3e-34");
    press(plot, Key::Home);
    for digit in 1..=5 {
        press(plot, Key::Right);
        assert_eq!(plot.value_text("g").unwrap(), format!("{digit}×10⁻³⁴"));
    }
}

#[test]
fn a_curve_may_use_an_earlier_one() {
    let plot = plot("t = 0..4 s at 2", "a = u * t; b = a + 1 m; c = a * b / 1 m", "u = 3 m/s");
    assert_eq!(plot.quantity("c"), Some((42.0, "m")));
}

#[test]
fn a_curve_does_not_take_a_units_place() {
    let plot = plot("t = 0..4 s at 2", "V = t * 3 V/s; limit = 2 * 5 V", "");
    assert_eq!(plot.quantity("limit"), Some((10.0, "V")));
}

#[test]
fn a_hidden_curve_is_a_reading_but_does_not_stretch_the_axis() {
    let options = [("x", "x = 0..4 at 2"), ("y", "big = 100 * x; big / 100"), ("hide", "big")];
    let plot = plot_in(&options, false);
    assert_eq!(plot.quantity("big"), Some((200.0, "")));
    assert_eq!(texts(&*plot, "plot-y-tick"), ["0", "1", "2", "3", "4"]);
}

/// The `d` of the first path of this class.
fn outline(plot: &dyn Widget, class: &str) -> Vec<[f64; 2]> {
    let view = plot.view(Redraw::All);
    let pairs = with_class(&view, class)[0].attribute("d").unwrap().split(['M', ' ']);
    pairs
        .filter_map(|it| it.split_once(','))
        .map(|(x, y)| [x, y].map(|it| it.parse().unwrap()))
        .collect()
}

#[test]
fn a_power_law_is_straight_on_logarithmic_axes_and_the_marker_moves_by_ratios() {
    let options = [("x", "x = 1..100"), ("y", "x^3"), ("x-scale", "log"), ("y-scale", "log")];
    let plot = &mut *plot_in(&options, false);
    assert!(outline(plot, "plot-curve").iter().all(|[x, y]| (x + y - 1000.0).abs() < 0.2));
    assert_eq!(texts(plot, "plot-x-tick"), ["1", "2", "5", "10", "20", "50", "100"]);
    assert_eq!(texts(plot, "plot-y-tick")[5..], ["10⁵", "10⁶"]);
    let slider = Control::Slider(Field::Parameter(0));
    let messages = [
        Message::Key(slider, Key::Right),
        Message::Point(0.25),
        Message::Input(slider, "1".into()),
    ];
    let places = messages.map(|message| {
        plot.update(message);
        plot.quantity("x").unwrap().0
    });
    assert_eq!(places, [10.5, 3.16, 100.0]);
}

#[test]
fn shading_runs_between_its_ends_down_to_the_axis_and_follows_a_slider() {
    let options =
        [("x", "t = 0..10 s"), ("y", "t"), ("given", "b = 0..20 s at 6"), ("fill", "2000 ms..b")];
    let plot = &mut *plot_in(&options, false);
    assert!(outline(plot, "plot-fill").ends_with(&[
        [600.0, 400.0],
        [600.0, 1000.0],
        [200.0, 1000.0]
    ]));
    type_in(plot, "15");
    assert!(outline(plot, "plot-fill").ends_with(&[[1000.0, 1000.0], [200.0, 1000.0]]));
}
