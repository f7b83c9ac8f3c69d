//! `numbering = "stable"`: releasing a lesson renumbers nothing.

use crate::course::{Course, Run};

const STABLE: &str = "numbering = \"stable\"";
const HELD: &str = "---\npublish: 2999-01-01\n---\n# Zanzibar\n\n$$x \\label{eq:held}$$";
const LAST: &str = "# Last\n\n$$y \\label{eq:y}$$\n\n![A dot](dot.svg){#fig-dot}\n\nBy \\eqref{eq:y} and @fig-dot.";
const DOT: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>"#;

fn course(settings: &str, files: &[(&str, &str)]) -> Course {
    let files = [("course.toml", settings), ("z.md", LAST), ("dot.svg", DOT)]
        .into_iter()
        .chain(files.iter().copied());
    files.fold(Course::empty(), |course, (path, text)| course.file(path, text))
}

/// The numbers in the sidebar, in order.
fn numbers(built: &Run) -> String {
    built.page("z.html").texts("nav .number").join(" ")
}

/// Gives the numbers while lessons are held, having checked that the last lesson reads the same once they are out.
fn numbers_while_held(course: &Course) -> String {
    let before = course.build().passes();
    for (path, bytes) in before.files() {
        assert!(!String::from_utf8_lossy(&bytes).to_lowercase().contains("zanzibar"), "{path}");
    }
    let (numbers, last) = (numbers(&before), before.page("z.html").texts("article p"));
    let after = course.run(&["build", "--drafts"]).passes();
    assert_eq!(after.page("z.html").texts("article p"), last);
    numbers
}

#[test]
fn a_held_lesson_keeps_its_number() {
    let course =
        course(STABLE, &[("a.md", "# A"), ("b-zanzibar.md", HELD), ("_scrap.md", "# Scrap")]);
    assert_eq!(numbers_while_held(&course), "1 3");
    let text = course.build().passes().page("z.html").texts("article p").concat();
    assert!(text.contains("(3.1)") && text.replace('\u{a0}', " ").contains("Figure 3.1"), "{text}");
}

#[test]
fn numbers_have_no_gaps_unless_that_is_asked_for() {
    for settings in ["", "numbering = \"consecutive\""] {
        let course = course(settings, &[("a.md", "# A"), ("b.md", HELD)]);
        assert_eq!(numbers(&course.build().passes()), "1 2");
    }
}

#[test]
fn a_held_folder_keeps_the_numbers_of_its_lessons() {
    let files =
        [("b-zanzibar/index.md", HELD), ("b-zanzibar/a.md", "# A"), ("b-zanzibar/b.md", "# B")];
    assert_eq!(numbers_while_held(&course(STABLE, &files)), "3");
}

#[test]
fn a_section_stays_where_its_held_index_puts_it() {
    let index = "---\ndraft: true\norder: 1\n---\n# Zanzibar";
    let course = course(STABLE, &[("a.md", "# A"), ("m/index.md", index), ("m/b.md", "# B")]);
    assert_eq!(numbers_while_held(&course), "2 3");
    let contents = course.build().passes().page("m/b.html").texts("nav .number");
    assert_eq!(contents, ["1", "2", "3"]);
}

#[test]
fn nav_places_a_held_lesson() {
    let settings = format!("{STABLE}\nnav = [\"z\", \"b\", \"a\"]");
    assert_eq!(numbers_while_held(&course(&settings, &[("a.md", "# A"), ("b.md", HELD)])), "1 3");
}

#[test]
fn nested_and_unwritten_chapters_keep_their_numbers() {
    let summary = "# Summary\n\n[Home](index.md)\n\n- [Zanzibar](a.md)\n- [Later]()\n  - [Zanzibar](b.md)\n  - [Last](z.md)\n";
    let draft = "---\ndraft: true\n---\n# Zanzibar";
    let files = [
        ("book.toml", "[book]\nsrc = \".\""),
        ("SUMMARY.md", summary),
        ("index.md", "# Home"),
        ("a.md", HELD),
        ("b.md", draft),
    ];
    let course = course(STABLE, &files);
    assert_eq!(numbers(&course.build().passes()), "2 2.2");
    assert_eq!(numbers(&course.run(&["build", "--drafts"]).passes()), "1 2 2.1 2.2");
}

#[test]
fn another_value_is_refused() {
    course("numbering = \"fixed\"", &[]).build().exits(1).says("course.toml:1").says("\"stable\"");
}

#[test]
fn init_asks_for_stable_numbers() {
    for arguments in [&["init", "."][..], &["init", ".", "--blank"]] {
        let course = Course::empty();
        course.run(arguments).passes();
        assert!(course.read("content/course.toml").lines().any(|line| line == STABLE));
    }
}
