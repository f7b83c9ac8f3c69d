//! A course's own look and language.

use crate::course::{Course, Run};

fn stylesheet(built: &Run) -> String {
    built.read(&built.page("a.html").attributes("link[rel=stylesheet]", "href")[0])
}

#[test]
fn the_config_sets_an_accent_a_logo_and_more_css_under_new_names() {
    let config = "accent = '#803080'\nlogo = 'logo.svg'\nextra_css = ['more.css']";
    let course = Course::with("a.md", "# A")
        .and("course.toml", config)
        .and("logo.svg", "<svg/>")
        .and("more.css", ".mine { color: red }");
    let built = course.flags(&["--strict"]).build().passes();
    assert!(stylesheet(&built).contains("#803080") && stylesheet(&built).contains(".mine"));
    assert!(built.has(&built.page("a.html").attributes("header img", "src")[0]));
    let first = built.page("a.html").attributes("link[rel=stylesheet]", "href");
    assert!(!course.and("more.css", ".mine { color: blue }").build().passes().has(&first[0]));
}

#[test]
fn a_template_error_gives_its_file_and_line() {
    let problems = Course::with("a.md", "# A")
        .file("templates/page.html", "<p>\n{{ nonesuch.x }}\n")
        .problems();
    assert_eq!((problems[0].file.as_str(), problems[0].line), ("templates/page.html", 2));
}

#[test]
fn a_mistyped_config_key_suggests_the_right_one() {
    let problems = Course::with("a.md", "# A").and("course.toml", "\nlangauge = 'es'").problems();
    assert!(problems[0].line == 2 && problems[0].hint.contains("language"), "{problems:?}");
}

#[test]
fn a_language_sets_the_words_the_direction_and_the_decimal_mark() {
    let lesson = ":::{widget} vector-lab\n:magnitude: 2.5\n:angle: 0\n:::";
    let course = Course::with("a.md", lesson)
        .and("course.toml", "language = 'es'\n[strings.widgets.tool]\nreset = 'De nuevo'");
    let page = course.flags(&["--strict"]).build().passes().page("a.html");
    assert_eq!(page.count("html[lang=es][dir=ltr]"), 1);
    assert_eq!(
        [page.text("[data-reading=x]"), page.text("[data-tool=reset]"), page.text(".skip-link")],
        ["2,50 N·s", "De nuevo", "Saltar al texto"]
    );
    assert_eq!(
        course
            .and("course.toml", "language = 'ar'")
            .build()
            .passes()
            .page("a.html")
            .count("html[dir=rtl]"),
        1
    );
}

#[test]
fn spanish_has_every_string_with_the_same_placeholders() {
    let outline = |text: &str| -> Vec<Vec<String>> {
        let entries = text.lines().filter_map(|line| line.split_once(" = "));
        let holes = |text: &str| {
            text.split('{').skip(1).map(|it| it.split('}').next().unwrap().to_owned()).collect()
        };
        entries.map(|(key, text)| [vec![key.to_owned()], holes(text)].concat()).collect()
    };
    assert_eq!(
        outline(include_str!("../../templates/strings/es.toml")),
        outline(include_str!("../../templates/strings/en.toml"))
    );
    assert_eq!(
        outline(include_str!("../../widgets/spanish.txt")),
        outline(include_str!("../../widgets/english.txt"))
    );
}

#[test]
fn a_template_adds_a_directive() {
    let template = r#"<aside><h3>{{ title_html | safe }} ({{ options.minutes | default(value="10") }} min)</h3>{{ body | safe }}</aside>"#;
    let lesson =
        ":::{experiment} Drop *it*\n:minutes: <5\nTime $t$.\n:::\n\n:::{experiment} Roll\n:::";
    let course =
        Course::with("a.md", lesson).file("templates/directives/experiment.html", template);
    let page = course.flags(&["--strict"]).build().passes().page("a.html");
    assert_eq!(page.texts("article aside h3"), ["Drop it (<5 min)", "Roll (10 min)"]);
    assert_eq!(page.count("article aside .katex"), 1);
}

#[test]
fn math_in_a_title_is_typeset_in_the_navigation_and_plain_in_the_tab() {
    let built = Course::with("a.md", "# The mass $\\mu$").and("b.md", "# B").build().passes();
    assert!(built.page("b.html").count("nav a[href='a.html'] .katex") > 0);
    assert!(built.page("a.html").text("head title").starts_with("The mass μ"));
}
