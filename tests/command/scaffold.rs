//! `carom init` and `carom theme`.

use std::path::Path;

use crate::course::{Course, files_in};

#[test]
fn init_writes_the_bundled_course() {
    let course = Course::empty();
    course.run(&["init", "my physics"]).passes().says("carom serve \"my physics\"");
    let bundled = files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("content"));
    assert!(files_in(&course.path("my physics/content")) == bundled);
    course.run(&["check", "my physics", "--strict"]).passes();
}

#[test]
fn the_blank_starter_is_one_clean_lesson() {
    let course = Course::empty();
    course.run(&["init", ".", "--blank"]).passes();
    let built = course.run(&["build", "--strict"]).passes().says("1 lesson ");
    assert_eq!(built.page("first-lesson.html").count("[data-widget]"), 1);
}

#[test]
fn init_never_overwrites() {
    let course = Course::with("index.md", "mine");
    course.run(&["init", "."]).exits(2).says("content/index.md");
    assert_eq!(
        Vec::from_iter(files_in(&course.dir())),
        [("content/index.md".to_owned(), b"mine".to_vec())]
    );
}

#[test]
fn an_existing_course_gains_only_the_pages_workflow() {
    for lesson in ["content/a.md", "a.md"] {
        let course = Course::empty().file(lesson, "# A").file(".gitignore", "mine");
        course.run(&["init", ".", "--github-pages"]).passes();
        assert_eq!(
            Vec::from_iter(files_in(&course.dir()).into_keys()),
            [".github/workflows/pages.yml", ".gitignore", lesson]
        );
        assert_eq!(course.read(".gitignore"), "mine");
    }
}

#[test]
fn an_ejected_theme_builds_the_same_site() {
    let course = Course::with("a.md", "# A");
    let before = course.build().passes().files();
    course.run(&["theme", "eject"]).passes();
    let listed = course.run(&["theme", "list"]).passes().stdout;
    assert_eq!(listed.lines().count(), files_in(&course.path("templates")).len());
    assert!(course.build().passes().files() == before);
}

#[test]
fn eject_takes_a_file_or_a_folder_and_never_overwrites() {
    let course = Course::with("a.md", "# A").file("templates/partials/head.html", "mine");
    course.run(&["theme", "eject", "page.html"]).passes();
    assert_eq!(
        Vec::from_iter(files_in(&course.path("templates")).into_keys()),
        ["page.html", "partials/head.html"]
    );
    course.run(&["theme", "eject", "partials/head.html"]).exits(2).says("already has");
    course
        .run(&["theme", "eject", "partials"])
        .passes()
        .says("Kept your templates/partials/head.html");
    assert_eq!(course.read("templates/partials/head.html"), "mine");
    course
        .run(&["theme", "eject", "sidebr.html"])
        .exits(2)
        .says("did you mean partials/sidebar.html?");
    course.run(&["theme", "eject", "../page.html"]).exits(2);
}
