//! The manual and the bundled course, built as their readers get them.

use crate::course::Course;

#[test]
fn the_manual_and_the_course_build_with_no_warning() {
    for (folder, page) in [("docs", "questions.html"), ("", "restitution.html")] {
        let source = format!("{}/{folder}", env!("CARGO_MANIFEST_DIR"));
        let built = Course::empty().run(&["build", &source, "-o", "public", "--strict"]).passes();
        assert!(
            built.page(page).count("[data-widget]") > 0
                && built.page(page).count("[data-question]") > 0
        );
    }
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
    // An example may link to a file that is not there.
    assert_eq!(course.problems().iter().find(|it| it.severity == "error"), None);
}
