//! Each mistake in a drawing is reported once, at its token, with what to do.

use carom_widgets_core::authoring::Place;

use crate::hand::{check, lines};

const HEAD: &str = "given: h = 1..2 m; g = 9.8 m/s^2; N = 1..3000 step 1 at 5; e = 0..1
    time: t = 0..1 s\nstart: y = h; y' = 0 m/s\nrate: y'' = -g\ndraw: ball at (1 m, y)\n";

macro_rules! refused {
    ($($name:ident: $line:expr => $token:expr, $advice:expr;)*) => {$(
        #[test]
        fn $name() {
            let source = [HEAD, $line].concat();
            let problems = check(&source).err().expect("it is refused");
            let [problem] = &problems[..] else { panic!("{problems:?}") };
            assert_eq!(problem.place, Place::Value(5));
            let text = lines(&source)[5].1;
            assert_eq!(problem.within.clone().map_or(text, |it| &text[it]), $token);
            assert!(format!("{}: {}", problem.message, problem.hint).contains($advice), "{problem:?}");
        }
    )*};
}

refused! {
    a_misspelt_shape: "draw: sprng to (0, y)" => "sprng", "did you mean `spring`";
    a_misspelt_phrase: "draw: ball at (0, y), raduis 5 cm" => "raduis", "did you mean `radius`";
    a_phrase_of_another_shape: "draw: ball at (0, y), coils 5" => "coils", "for `ball`";
    an_unknown_name: "draw: ball at (0, z)" => "z", "unknown name";
    an_unknown_colour: "draw: ball at (0, y), colour gren" => "gren", "did you mean `green`";
    a_velocity_for_a_place: "draw: ball at (0, y')" => "y'", "the drawing's y is in m";
    a_size_with_no_unit: "draw: ball at (0, y), radius 0.1" => "0.1", "`0.1 m`";
    an_angle_with_no_unit: "draw: block at (0, y), angle 30" => "30", "`30°`";
    a_point_with_no_brackets: "draw: ball at y" => "y", "in brackets";
    an_open_bracket: "draw: ball at (0, y" => "(", "never closed";
    an_open_quote: "draw: ball at (0, y), label \"a" => "\"", "never closed";
    no_place: "draw: ball radius 1 cm" => "ball", "write it like";
    no_far_end: "draw: spring from (0, y)" => "spring", "`to`, `by` and `length`";
    a_phrase_twice: "draw: ball at (0, y), radius 1 cm, radius 2 cm" => "radius", "twice";
    an_arrow_of_two_kinds: "draw: arrow by (y', g)" => "g", "one thing";
    a_scale_that_gives_no_length: "draw: arrow by (0, g), scale 1 s" => "1 s", "into a length";
    a_range_with_a_unit_and_no_step: "draw: ball at (x, 0), for x = 0..2 m" => "x = 0..2 m", "needs a step";
    too_many_shapes_at_the_end_of_a_slider: "draw: ball at (k * h, 0), for k = 1..N" => "k = 1..N", "2000 shapes";
    repeats_that_come_to_nothing: "draw: ball for i = 1..2000, for j = 1..2000, for k = 1..0, at (0, 0)" => "ball for i = 1..2000, for j = 1..2000, for k = 1..0, at (0, 0)", "limit of work";
    a_place_with_no_value: "draw: ball at (sqrt(-h * h), 1 m)" => "sqrt(-h * h)", "no finite value";
    a_size_with_no_value: "draw: ball at (0, y), radius h / (N - 5)" => "h / (N - 5)", "no finite value";
    a_curve_with_no_value: "draw: curve at (s * h, ln(-s) * h), over s = 1..2" => "ln(-s) * h", "no finite value";
    a_range_with_no_value: "draw: ball at (k * h, 0), for k = 1..sqrt(-N)" => "sqrt(-N)", "no finite value";
    a_sum_of_too_many_terms: "draw: ball at (sum(k, 1, 3000 * N, h), 0)" => "sum(k, 1, 3000 * N, h)", "10,000 terms";
    a_graph_with_no_value: "graph: y, h * ln(-N) against t" => "h * ln(-N)", "no finite value";
    a_view_with_no_value: "view: (0, 0), (h * ln(-N), h)" => "h * ln(-N)", "no finite value";
    an_if_with_no_test: "draw: ball at (0, y), if" => "if", "`if TEST`";
    dragging_a_constant: "draw: ball at (0, y), drag g" => "g", "not a given with a range";
    dragging_what_does_not_move_it: "draw: ball at (0, y), drag e" => "e", "no point of this ball";
    an_unknown_live_value: "draw: text \"{z}\", at (0, 0)" => "z", "unknown name";
    a_graph_of_two_dimensions: "graph: y, y' against t" => "y'", "of its own";
    a_graph_against_a_given: "graph: y against h" => "h", "does not change";
    a_logarithmic_graph: "graph: y against t, log" => "log", "`log10(";
    a_graph_in_a_unit: "graph: y in cm against t" => "y in cm", ":let: shown = y in cm";
    a_live_value_in_a_unit: "draw: text \"{y in cm}\", at (0, 0)" => "y in cm", ":let: shown = y in cm";
    a_rate_with_a_factor: "rate: e * x'' = g" => "e * x''", "`x'' = F / m`";
    a_quotation_mark_for_primes: "rate: x\" = -g" => "x\"", "`x''`";
    the_peak_of_a_run: "result: top = max(abs(y'))" => "max", "peak";
    a_range_that_uses_a_given: "given: d = 0..3 * h" => "3 * h", "cannot use the given `h`";
    a_view_of_one_point: "view: (0, 0)" => "(0, 0)", "two opposite corners";
    predicting_a_state: "predict: y" => "y", ":result:";
}
