//! The manual and the bundled course, built as their readers get them.

use crate::course::Course;
use crate::table::table;

fn builds_with_no_warning(folder: &str, page: &str) {
    let source = format!("{}/{folder}", env!("CARGO_MANIFEST_DIR"));
    let built = Course::empty().run(&["build", &source, "-o", "public", "--strict"]).passes();
    let page = built.page(page);
    assert!(page.count("[data-widget]") > 0 && page.count("[data-question]") > 0);
}

table! { builds_with_no_warning;
    the_manual: "docs", "print.html";
    the_course: "", "restitution.html";
}

#[test]
fn the_tutorial_s_lesson_builds_and_exports_with_no_warning() {
    let tutorial = include_str!("../../docs/tutorial.md").replace('\r', "");
    let snippets = tutorial.split("```markdown\n").skip(1);
    let course = Course::empty();
    course.run(&["init", ".", "--blank"]).passes();
    let mut lesson = String::new();
    for snippet in snippets {
        lesson.push_str(snippet.split_once("```").unwrap().0);
        lesson.push('\n');
        course.write("content/falling.md", &lesson);
        course.run(&["check", "--strict"]).passes();
    }
    let built = course.flags(&["--strict", "--solutions", "hide"]).build().passes();
    let page = built.page("falling.html");
    assert_eq!(page.count("[data-question]"), 1);
    let speed: f64 = page.attributes("[data-reading=v]", "data-value")[0].parse().unwrap();
    assert!((speed - (2.0 * 9.8 * 5.0_f64).sqrt()).abs() < 1e-6);
    course.run(&["export", "scorm", "-o", "homework.zip", "--strict"]).passes();
    course.run(&["export", "sheets", "-o", "quiz", "--versions", "4", "--strict"]).passes();
}

#[test]
fn every_markdown_example_in_the_manual_builds() {
    let source = format!("{}/docs", env!("CARGO_MANIFEST_DIR"));
    let manual =
        Course::empty().run(&["build", &source, "-o", "public"]).passes().page("print.html");
    let (examples, course) = (manual.select("pre code.language-markdown"), Course::empty());
    assert!(examples.len() > 10);
    for (index, example) in examples.iter().enumerate() {
        course.write(&format!("content/{index}.md"), example.text().collect::<String>());
    }
    course.write("content/pendulum.csv", include_str!("../../docs/pendulum.csv"));
    // An example may link to a file that is not there.
    assert_eq!(course.problems().iter().find(|it| it.severity == "error"), None);
}
