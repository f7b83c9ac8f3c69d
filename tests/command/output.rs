//! The output folder is safe: no build loses a file, leaves half a site or touches what did not change.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::time::SystemTime;

use crate::course::{Course, files_in};
use crate::table::table;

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

#[test]
#[cfg(unix)]
fn a_waiting_build_outlasts_the_folder_that_it_waits_on() {
    let course = two_lessons();
    // Does as a build that makes the folder, fails and takes it away.
    fs::create_dir_all(course.path("new/site")).unwrap();
    let lock = File::open(course.path("new/site")).unwrap();
    lock.lock().unwrap();
    let mut build =
        course.command(&["build", "-o", "new/site"]).stderr(Stdio::piped()).spawn().unwrap();
    let mut said = BufReader::new(build.stderr.take().unwrap()).lines();
    assert!(said.next().unwrap().unwrap().starts_with("Waiting for another build"));
    course.remove("new");
    drop(lock);
    assert!(build.wait().unwrap().success(), "{:?}", said.next());
    assert!(files_in(&course.path("new/site")) == two_lessons().build().files());
}

fn keeps_img(files: &[(&str, &str)], why: &str) {
    let course = Course::empty().file("img/p.svg", "mine");
    files.iter().for_each(|(path, text)| course.write(path, text));
    let before = files_in(&course.dir());
    course.run(&["build", "-o", "img", "--force"]).exits(2).says(why).says("p.svg");
    assert!(files_in(&course.dir()) == before);
}

table! { keeps_img;
    not_into_a_folder_of_pictures: &[("a.md", "![](img/p.svg) ![](p.svg)"), ("p.svg", "other")], "the course uses";
    not_into_a_folder_of_a_drafts_pictures: &[("a.md", "---\ndraft: true\n---\n![](img/p.svg)")], "the course uses";
    not_into_the_logos_folder: &[("a.md", "# A"), ("course.toml", "logo = 'img/p.svg'")], "the course uses";
    not_over_a_picture_that_no_lesson_uses_yet: &[("a.md", "![](p.svg)"), ("p.svg", "other")], "sources";
    not_over_a_picture_beside_an_earlier_site: &[("a.md", "![](p.svg)"), ("p.svg", "other"), ("img/.carom-manifest", r#"{"version": 1, "files": []}"#)], "sources";
}

#[test]
#[cfg(unix)]
fn not_into_a_folder_that_the_content_links_to() {
    let course = Course::with("a.md", "![](img/p.svg)")
        .and("static/p.svg", "other")
        .file("img/p.svg", "mine");
    std::os::unix::fs::symlink("../img", course.path("content/img")).unwrap();
    course.run(&["build", "-o", "img", "--force"]).exits(2).says("the course uses");
    assert_eq!(course.read("img/p.svg"), "mine");
}

#[test]
fn a_site_may_replace_another_among_the_notes() {
    let notes =
        Course::empty().file("a.md", "# A").file("docs/CNAME", "mine").file("docs/a.html", "old");
    notes.run(&["build", "-o", "docs", "--force"]).passes();
    assert!(notes.read("docs/a.html").contains("<article") && notes.read("docs/CNAME") == "mine");
}

#[test]
fn a_file_that_was_there_first_stays_its_owners() {
    let page = two_lessons().build().read("week/b.html");
    let course = two_lessons()
        .and("static/CNAME", "mine")
        .file("public/CNAME", "mine")
        .file("public/week/b.html", &page);
    course.build().passes();
    course.build().passes();
    course.clone().and("static/CNAME", "changed").build().exits(2).says("--force");
    course.remove("content/static");
    course.remove("content/week");
    let built = course.build().passes();
    assert_eq!([built.read("CNAME"), built.read("week/b.html")], ["mine", &page]);
}

#[test]
fn a_site_that_lost_its_manifest_still_loses_a_withdrawn_lesson() {
    let course = two_lessons();
    course.build().passes();
    course.remove(MANIFEST);
    course.build().passes();
    course.remove("content/week");
    assert!(!course.build().passes().has("week/b.html"));
}

fn is_too_long(name: &str, text: &str) {
    let course = Course::with(name, text).and("z.md", "# Z");
    let problems = course.problems();
    assert_eq!((&*problems[0].code, &problems[0].file), ("limit", &format!("content/{name}")));
    assert!(course.run(&["build", "--keep-going"]).exits(1).says("255 bytes").has("z.html"));
}

#[cfg(unix)]
table! { is_too_long;
    a_name_that_outgrows_the_disk_as_html: &format!("{}.md", "n".repeat(251)), "# A";
    a_name_that_outgrows_it_in_lower_case: &format!("{}.md", "İ".repeat(120)), "# A";
    a_name_that_outgrows_it_as_an_embed: &format!("{}.md", "n".repeat(245)), ":::{widget} vector-lab\n:::";
    an_alias_that_outgrows_it: "a.md", &format!("---\naliases: [{}/b.html]\n---", "n".repeat(256));
    an_alias_with_too_many_folders: "a.md", &format!("---\naliases: [{}b.html]\n---", "folder/".repeat(700));
}

#[test]
#[cfg(unix)]
fn the_longest_name_is_published() {
    let stem = "n".repeat(250);
    assert!(
        Course::with(&format!("{stem}.md"), "# A").build().passes().has(&format!("{stem}.html"))
    );
}
