//! Widgets, questions and the glossary, as they are checked and built.

use crate::course::Course;

#[test]
fn a_widget_and_its_values_are_right_in_the_built_page() {
    let text = ":::{widget} collision-1d\n:id: bounce\n:m1: 1\n:m2: 10\n:u1: 2\n:u2: 0\n:e: 1\n:::\n\n{value}`bounce.v1` {value}`bounce.m2`";
    let built = Course::with("a.md", text).and("b.md", "# B").build().passes();
    let page = built.page("a.html");
    let v1: f64 = page.attributes("#bounce [data-reading=v1]", "data-value")[0].parse().unwrap();
    assert!((v1 + 18.0 / 11.0).abs() < 1e-14);
    assert_eq!(page.texts(".live-value"), ["−1.64 m/s", "10 kg"]);
    assert_eq!(page.attributes("input[name]", "name"), ["m1", "m2", "u1", "u2", "e"]);
    assert!(page.html.contains(".wasm") && !built.read("b.html").contains(".wasm"));
}

#[test]
fn each_fault_is_an_error_at_its_line() {
    let faults = [
        (":::{widget} collision-3d\n:::", 1, "collision-"),
        (":::{widget} collision-1d\n:e: 1.2\n:::", 2, "1"),
        (":::{widget} collision-1d\n:m1: 2\n:m2: 0\n:::", 3, "more than 0"),
        (":::{widget} collision-1d\n:u1: 1e200\n:::", 2, "too large"),
        (":::{widget} collision-1d\n:predict: v3\n:::", 2, "v1"),
        (":::{widget} collision-1d\n:hide: wroking\n:::", 2, "working"),
        (":::{widget} rod-impact\n:a: 0.4\n:length: 0.5\n:::", 2, "0.25"),
        (":::{widget} vector-lab\n:id: v\n:::\n\n[set](?v.magnitude=9#v)", 5, "range"),
        (":::{widget} vector-lab\n:id: v\n:::\n\n{value}`v.z`", 5, "unknown"),
        (":::{widget} plot\n:x: t = 0..1 s\n:::", 1, ":y:"),
        (":::{widget} plot\n:x: t = 0..1 s\n:y: t + t^2\n:::", 3, ""),
        (":::{question}\n:given: m = 1..2 kg\n:answer: n\nQ\n:::", 3, "unknown"),
        (":::{question}\n:given: m = 0..2 kg\n:answer: 1 / m\nQ\n:::", 3, "m = 0"),
        (
            "::::{question}\n:given: m = 1..2 kg\n:answer: 2 * m\nQ\n:::{mistake} m + m\nNo.\n:::\n::::",
            5,
            "always",
        ),
        (":::{question}\nQ\n\n- [ ] a\n- [ ] b\n:::", 1, "[x]"),
    ];
    let course = Course::empty();
    for (text, line, saying) in faults {
        course.write("content/a.md", text);
        let problems = course.problems();
        let [problem] = &problems[..] else { panic!("{text}\n{problems:?}") };
        assert_eq!((problem.severity.as_str(), problem.line), ("error", line), "{text}");
        assert!(format!("{} {}", problem.message, problem.hint).contains(saying), "{problem:?}");
    }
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
