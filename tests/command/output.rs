//! The output folder is safe: no build loses a file, leaves half a site or touches what did not change.

use std::fs::{self, File};
use std::process::Stdio;
use std::time::SystemTime;

use crate::course::{Course, files_in};

const MANIFEST: &str = "public/.carom-manifest";

fn two_lessons() -> Course {
    Course::with("a.md", "# A\n\n$x^2$").and("week/b.md", "# B")
}

#[test]
fn a_build_with_errors_leaves_the_folder_as_it_was() {
    let course = Course::with("a.md", r"$\frca$");
    course.run(&["build", "-o", "new/site"]).exits(1).says("Nothing was written: 1 error");
    assert!(!course.path("new").exists());

    let before = course.clone().and("a.md", "# A").build().passes().files();
    assert!(course.and("a.md", r"$\frca$").and("b.md", "# B").build().exits(1).files() == before);
}

#[test]
fn keep_going_writes_the_site_and_still_fails() {
    let built = Course::with("a.md", r"$\frca$").run(&["build", "--keep-going"]).exits(1);
    assert_eq!(built.page("a.html").count(".math-error"), 1);
}

#[test]
fn a_withdrawn_lesson_goes_and_other_peoples_files_stay() {
    let course = two_lessons().and("old/c.md", "# C");
    let course = course
        .file("public/CNAME", "mine")
        .file("public/.git/HEAD", "mine")
        .file("public/week/own", "mine");
    course.build().passes();
    course.remove("content/week");
    course.remove("content/old");
    let built = course.build().passes();
    assert!(!built.has("week/b.html") && !built.has("old"));
    assert_eq!(["CNAME", ".git/HEAD", "week/own"].map(|path| built.read(path)), ["mine"; 3]);
}

#[test]
fn overwriting_a_file_that_carom_did_not_write_takes_force() {
    for path in ["a.html", "week"] {
        let course = two_lessons().file(&format!("public/{path}"), "mine");
        let refused = course.build().exits(2).says(path).says("--force");
        assert_eq!(Vec::from_iter(refused.files()), [(path.to_owned(), b"mine".to_vec())]);
        assert!(
            course.run(&["build", "--force"]).passes().files() == two_lessons().build().files()
        );
    }
}

#[test]
fn not_even_force_removes_a_folder_of_other_files() {
    let course = two_lessons().file("public/a.html/thesis.tex", "mine");
    assert_eq!(
        course.run(&["build", "--force"]).exits(2).says("a.html").read("a.html/thesis.tex"),
        "mine"
    );
}

#[test]
fn a_file_and_a_folder_can_trade_places() {
    let course = two_lessons().and("static/data", "file");
    course.build().passes();
    course.remove("content/static/data");
    assert_eq!(
        course.clone().and("static/data/inner", "inner").build().passes().read("data/inner"),
        "inner"
    );
    course.remove("content/static/data");
    assert_eq!(course.and("static/data", "file").build().passes().read("data"), "file");
}

#[test]
fn an_output_folder_may_not_hold_or_overwrite_the_sources() {
    let course = two_lessons();
    let before = files_in(&course.path(".."));
    for out in [
        ".",
        "..",
        "content",
        "content/week",
        "content/new",
        "templates",
        "new/../content",
        "content/a.md",
    ] {
        course.run(&["build", "--force", "-o", out]).exits(2).says("cannot build into");
    }
    assert!(files_in(&course.path("..")) == before);

    let notes = Course::empty().file("a.md", "# A").file("week/b.md", "# B");
    notes.run(&["build", "-o", "week"]).exits(2).says("it holds lessons");
    notes.run(&["build", "-o", "static"]).exits(2);
}

#[test]
fn the_manifest_cannot_reach_outside_the_site() {
    let course = two_lessons().file("public/.git/HEAD", "mine").file("notes.txt", "mine");
    let absolute = course.path("notes.txt");
    let files = serde_json::json!([
        "../notes.txt",
        absolute,
        "week/../../notes.txt",
        ".git/HEAD",
        "",
        ".",
        "..",
        7
    ]);
    course.write(MANIFEST, format!(r#"{{"version": 1, "files": {files}}}"#));
    course.build().passes();
    assert_eq!([course.read("notes.txt"), course.read("public/.git/HEAD")], ["mine"; 2]);
}

#[test]
fn a_damaged_manifest_is_replaced_and_a_newer_one_is_respected() {
    let course = two_lessons();
    let clean = course.build().passes().files();
    assert!(
        course.clone().file(MANIFEST, "{\"vers").build().passes().says("cannot understand").files()
            == clean
    );
    course.file(MANIFEST, r#"{"version": 99}"#).build().exits(2).says("a newer carom");
}

#[test]
#[cfg(unix)]
fn links_in_the_output_folder_are_never_followed() {
    use std::os::unix::fs::symlink;
    let course = two_lessons().and("old/c.md", "# C");
    let course = course.file("../own/b.html", "mine").file("../own/c.html", "mine");
    course.build().passes();
    course.remove("content/old");
    for (link, target) in [("week", "../own"), ("old", "../own"), ("a.html", "../own/b.html")] {
        course.remove(&format!("public/{link}"));
        symlink(course.path(target), course.path("public").join(link)).unwrap();
    }
    symlink(course.path("../own"), course.path("public/.carom-staging")).unwrap();
    let before = files_in(&course.path("../own"));
    course.build().exits(2).says("--force");
    assert!(course.run(&["build", "--force"]).passes().read("week/b.html").contains("<article"));
    assert_eq!((before.len(), files_in(&course.path("../own"))), (2, before));

    symlink("content", course.path("alias")).unwrap();
    course.run(&["build", "-o", "alias"]).exits(2).says("cannot build into");
}

#[test]
fn a_rebuild_touches_only_what_changed() {
    let course = two_lessons().and("static/big.bin", vec![7; 600_000]);
    let paths: Vec<_> = course.build().passes().files().into_keys().collect();
    let file =
        |path: &str| File::options().write(true).open(course.path("public").join(path)).unwrap();
    paths.iter().for_each(|path| file(path).set_modified(SystemTime::UNIX_EPOCH).unwrap());
    let is_touched = |path: &&String| {
        file(path).metadata().unwrap().modified().unwrap() != SystemTime::UNIX_EPOCH
    };

    course.build().passes().says("0 files written");
    assert_eq!(paths.iter().find(is_touched), None);
    course.write("content/a.md", "# A\n\n$x^3$");
    course.write("content/static/big.bin", [vec![7; 599_999], vec![8]].concat());
    course.build().passes();
    let touched =
        paths.iter().filter(|path| !path.starts_with("_carom/search/")).filter(is_touched);
    assert_eq!(Vec::from_iter(touched), ["a.html", "big.bin", "print.html"]);
}

#[test]
fn the_same_sources_give_the_same_bytes() {
    let [one, other] = ["1", "4"].map(|threads| {
        let course = Course::empty();
        course.run(&["init", "."]).passes();
        course.finish(course.command(&["build"]).env("RAYON_NUM_THREADS", threads)).passes().files()
    });
    assert!(one.len() > 8 && one == other);
}

#[test]
fn the_next_build_repairs_what_a_killed_one_left() {
    let course = two_lessons();
    let clean = course.build().passes().files();
    // Killed once while it stages, and once while it moves files into place.
    for sign in ["public/.carom-staging/many", "public/many"] {
        (0..400).for_each(|n| course.write(&format!("content/static/many/{n}"), "text"));
        let mut build = course.command(&["build"]).stderr(Stdio::null()).spawn().unwrap();
        while !course.path(sign).exists() && build.try_wait().unwrap().is_none() {
            std::thread::yield_now();
        }
        build.kill().unwrap();
        build.wait().unwrap();
        course.remove("content/static");
        fs::write(course.path("public/a.html"), "cut sh").unwrap();
        assert!(course.build().passes().files() == clean, "after a kill at {sign}");
    }
}

#[test]
#[cfg(unix)]
fn a_failed_write_leaves_the_earlier_site() {
    let course = two_lessons();
    let before = course.build().passes().files();
    let course = course.and("a.md", "# Changed").and("static/big.bin", vec![7; 4 << 20]);
    // A limit on a file's size stands in for a full disk.
    let mut limited = std::process::Command::new("sh");
    limited.args([
        "-c",
        "trap '' XFSZ; ulimit -f 2000; exec \"$0\" build",
        env!("CARGO_BIN_EXE_carom"),
    ]);
    let failed = course
        .finish(limited.current_dir(course.dir()))
        .exits(2)
        .says("cannot write")
        .says("big.bin");
    assert!(failed.files() == before);
    assert!(course.build().passes().has("big.bin"));
}

#[test]
fn builds_into_one_folder_take_turns() {
    let course = two_lessons();
    std::thread::scope(|scope| (0..3).for_each(|_| drop(scope.spawn(|| course.build().passes()))));
    assert!(files_in(&course.path("public")) == two_lessons().build().files());
}
