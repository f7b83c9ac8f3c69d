//! What users kept from the first release. `tests/released` holds its commit, and the manifest of its course.

use std::process::Command;

use serde::Deserialize;

use crate::course::{Course, Run};

const COMMIT: &str = include_str!("../released/commit");
const MANIFEST: &str = include_str!("../released/manifest.json");

/// A course made of these folders, as they were released.
fn released(folders: &[&str]) -> Course {
    let mut git = Command::new("git");
    git.current_dir(env!("CARGO_MANIFEST_DIR")).args(["archive", COMMIT.trim()]).args(folders);
    let archive = git.output().expect("this test needs git");
    assert!(
        archive.status.success(),
        "this test needs the history; in a shallow clone, run `git fetch --unshallow`:\n{}",
        String::from_utf8_lossy(&archive.stderr)
    );
    let course = Course::empty();
    tar::Archive::new(&archive.stdout[..]).unpack(course.dir()).unwrap();
    course.flags(&["--strict"])
}

/// Each file that the release wrote for its course.
fn released_files() -> Vec<String> {
    #[derive(Deserialize)]
    struct Manifest {
        files: Vec<String>,
    }
    serde_json::from_str::<Manifest>(MANIFEST).unwrap().files
}

#[track_caller]
fn assert_is_the_whole_course(built: &Run) {
    let mut addresses = released_files().into_iter().filter(|path| !path.starts_with("_carom/"));
    assert_eq!(addresses.find(|path| !built.has(path)), None);
    let page = built.page("restitution.html");
    assert_eq!(page.attributes("[data-question]", "id"), ["measure", "drop", "bat", "zero"]);
    assert_eq!(page.count("#bounce[data-widget], #guess[data-widget]"), 2);
    assert!(page.formulas().iter().any(|tex| tex == r"\sqrt{2gh}"));
}

#[test]
fn its_course_builds_with_every_address() {
    assert_is_the_whole_course(&released(&["content"]).build().passes());
}

#[test]
fn its_course_builds_under_its_ejected_theme() {
    let course = released(&["content", "templates"]);
    let page = course.read("templates/page.html");
    course.write(
        "templates/page.html",
        page.replacen("{{ page.body", "<hr id=ejected>{{ page.body", 1),
    );
    let built = course.build().passes();
    assert_is_the_whole_course(&built);
    assert_eq!(built.page("restitution.html").count("#ejected"), 1);
}

#[test]
fn its_manual_builds() {
    let built = released(&["docs"]).run(&["build", "docs", "-o", "public"]).passes();
    let built = built.says("Built 14 lessons");
    assert!(built.page("questions.html").count("[data-question]") > 0);
    assert!(built.page("widgets.html").count("[data-widget]") > 0);
}

#[test]
fn its_manifest_still_says_which_files_are_caroms() {
    let course = Course::with("restitution.md", "# Rewritten")
        .file("public/.carom-manifest", MANIFEST)
        .file("public/figures/mine.svg", "the teacher's");
    for path in released_files() {
        course.write(&format!("public/{path}"), "from the old build");
    }
    let built = course.build().passes();
    assert_eq!(built.files_holding("from the old build"), [""; 0]);
    assert!(built.page("restitution.html").text("h1").contains("Rewritten"));
    assert_eq!(built.read("figures/mine.svg"), "the teacher's");
    assert!(!built.has("problems.html"));
}
