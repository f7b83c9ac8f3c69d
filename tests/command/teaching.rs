//! Widgets, questions and the glossary, as they are checked and built.

use crate::course::Course;
use crate::table::table;

#[test]
fn a_widget_and_its_values_are_right_in_the_built_page() {
    let text = ":::{widget} collision-1d\n:id: bounce\n:m1: 1\n:m2: 10\n:u1: 2\n:u2: 0\n:e: 1\n:::\n\n{value}`bounce.v1` {value}`bounce.m2`";
    let built = Course::with("a.md", text).and("b.md", "# B").build().passes();
    let page = built.page("a.html");
    let v1: f64 = page.attributes("#bounce [data-reading=v1]", "data-value")[0].parse().unwrap();
    assert!((v1 + 18.0 / 11.0).abs() < 1e-14);
    assert_eq!(page.texts(".live-value"), ["−1.64 m/s", "10 kg"]);
    assert_eq!(page.attributes("input[name]", "name"), ["m1", "m2", "u1", "u2", "e"]);
    assert!(
        page.html.contains("_carom/widgets.") && !built.read("b.html").contains("_carom/widgets.")
    );
}

fn is_an_error_at_its_line(text: &str, line: usize, saying: &str) {
    let problems = Course::with("a.md", text).problems();
    let [problem] = &problems[..] else { panic!("{problems:?}") };
    assert_eq!((problem.severity.as_str(), problem.line), ("error", line));
    assert!(format!("{} {}", problem.message, problem.hint).contains(saying), "{problem:?}");
}

table! { is_an_error_at_its_line;
    unknown_widget: ":::{widget} collision-3d\n:::", 1, "did you mean `collision-";
    restitution_above_one: ":::{widget} collision-1d\n:e: 1.2\n:::", 2, "between 0 and 1";
    no_mass: ":::{widget} collision-1d\n:m1: 2\n:m2: 0\n:::", 3, "more than 0";
    huge_speed: ":::{widget} collision-1d\n:u1: 1e200\n:::", 2, "too large";
    unknown_prediction: ":::{widget} collision-1d\n:predict: v3\n:::", 2, "v1";
    unknown_panel: ":::{widget} collision-1d\n:hide: wroking\n:::", 2, "did you mean `working`";
    hit_beyond_the_rod: ":::{widget} rod-impact\n:a: 0.4\n:length: 0.5\n:::", 2, "0.25";
    link_out_of_range: ":::{widget} vector-lab\n:id: v\n:::\n\n[set](?v.magnitude=9#v)", 5, "range";
    unknown_reading: ":::{widget} vector-lab\n:id: v\n:::\n\n{value}`v.z`", 5, "unknown";
    plot_with_no_curve: ":::{widget} plot\n:x: t = 0..1 s\n:::", 1, ":y:";
    mixed_dimensions: ":::{widget} plot\n:x: t = 0..1 s\n:y: t + t^2\n:::", 3, "in s and the other is in s²";
    unknown_name: ":::{question}\n:given: m = 1..2 kg\n:answer: n\nQ\n:::", 3, "unknown";
    division_by_zero: ":::{question}\n:given: m = 0..2 kg\n:answer: 1 / m\nQ\n:::", 3, "m = 0";
    mistake_that_is_right: "::::{question}\n:given: m = 1..2 kg\n:answer: 2 * m\nQ\n:::{mistake} m + m\nNo.\n:::\n::::", 5, "always";
    no_right_choice: ":::{question}\nQ\n\n- [ ] a\n- [ ] b\n:::", 1, "[x]";
}

#[test]
fn hidden_solutions_and_their_files_are_in_no_published_byte() {
    let text = "::::{exercise}\nFind it. ![both](both.svg)\n\n:::{solution}\n## Zanzibar\n\nIt is $\\xi_{zanzibar}$. ![only](only.svg) ![both](both.svg)[^n]\n:::\n::::\n\n[^n]: Zanzibar again.\n";
    let course = Course::with("a.md", text).and("only.svg", "<svg/>").and("both.svg", "<svg/>");
    assert!(course.build().passes().has("only.svg"));
    let built = course.flags(&["--solutions", "hide"]).build().passes();
    assert_eq!(built.files_holding("anzibar"), [""; 0]);
    assert!(built.has("both.svg") && !built.has("only.svg"));
}

#[test]
fn a_term_is_linked_from_its_uses_and_listed() {
    let course = Course::with("a.md", ":::{term} Impulse\nForce times time.\n:::")
        .and("b.md", "An {term}`impulse`.");
    let built = course.flags(&["--strict"]).build().passes();
    assert_eq!(built.page("b.html").attributes("article p a", "href"), ["a.html#term-impulse"]);
    assert!(
        built.read("b.html").contains("Force times time.")
            && built.read("glossary.html").contains("Force times time.")
    );
}
