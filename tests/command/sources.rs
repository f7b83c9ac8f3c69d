//! Which files of a folder are the course.

use crate::course::Course;

#[test]
fn a_folder_of_notes_never_takes_in_its_own_sites() {
    let notes =
        Course::empty().file("a.md", "# A").file("static/handout.md", "# Copied, not built");
    let notes = notes.file(".obsidian/b.md", "# B").file("node_modules/c/README.md", "# C");
    notes.run(&["build", "-o", "site"]).passes().says("1 lesson ");
    notes.build().passes().says("1 lesson ");
    notes.build().passes().says("1 lesson ").says("0 files written");
}

#[test]
fn hidden_files_are_published_only_from_static() {
    let course = Course::with("a.md", "# A")
        .and("static/.well-known/id", "me")
        .and("static/.git/HEAD", "private");
    let built = course.and("static/.carom-manifest", "private").build().passes();
    assert_eq!(built.read(".well-known/id"), "me");
    assert!(!built.has(".git") && !built.read(".carom-manifest").contains("private"));
}

#[test]
fn a_course_that_is_not_there_is_a_usage_error() {
    let course = Course::with("a.md", "# A");
    for command in ["build", "check"] {
        course.run(&[command, "missing"]).exits(2).says("there is no folder missing");
        course.run(&[command, "content/a.md"]).exits(2).says("is not a folder");
    }
    assert!(!course.path("missing").exists());
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::symlink;
    use std::process::Command;

    use crate::course::Course;

    #[test]
    fn links_that_loop_or_leave_are_skipped_with_a_warning() {
        let course = Course::with("a.md", "# A")
            .file("../outside/exam.md", "SECRET")
            .file("common/b.md", "# B");
        let links = [
            ("dangling.md", "nowhere.md", "leads nowhere"),
            ("exam.md", "../../outside/exam.md", "leaves"),
            ("here", ".", "loops"),
            ("out", "../../outside", "leaves"),
            ("self.md", "self.md", "loops"),
            ("up", "..", "loops"),
        ];
        for (link, target, _) in
            links.into_iter().chain([("common", "../common", ""), (".#a.md", "editor-lock", "")])
        {
            symlink(target, course.path("content").join(link)).unwrap();
        }
        let problems = course.problems();
        assert_eq!(problems.len(), links.len(), "{problems:?}");
        for (problem, (link, _, why)) in problems.iter().zip(links) {
            assert_eq!(
                (problem.severity.as_str(), &problem.file),
                ("warning", &format!("content/{link}"))
            );
            assert!(problem.message.contains(why), "{problem:?}");
        }
        let built = course.build().passes();
        assert!(built.has("common/b.html") && built.files_holding("SECRET").is_empty());
    }

    #[test]
    fn links_that_double_at_every_level_do_not_hang() {
        let course = Course::with("a.md", "# A").file("maze/30/end.txt", "");
        for level in 0..30 {
            std::fs::create_dir(course.path(&format!("maze/{level}"))).unwrap();
            for side in ["left", "right"] {
                symlink(format!("../{}", level + 1), course.path(&format!("maze/{level}/{side}")))
                    .unwrap();
            }
        }
        symlink("../maze/0", course.path("content/maze")).unwrap();
        course.check().passes().says("many others lead to");
    }

    #[test]
    fn a_pipe_is_never_opened() {
        let course = Course::with("a.md", "# A").and("course.toml", "macros_file = 'pipe.tex'");
        let pipes = ["pipe.md", "pipe.tex"].map(|name| course.path("content").join(name));
        assert!(Command::new("mkfifo").args(pipes).status().unwrap().success());
        course.check().says("skipped a pipe").says("pipe.tex");
    }

    #[test]
    fn macros_cannot_come_from_outside_the_course() {
        let course =
            Course::with("a.md", r"$\secret$").and("course.toml", "macros_file = '../link.tex'");
        course.write("../macros.tex", r"\newcommand{\secret}{\text{SECRET}}");
        symlink("../macros.tex", course.path("link.tex")).unwrap();
        assert!(course.run(&["build", "--keep-going"]).exits(1).files_holding("SECRET").is_empty());
    }

    /// macOS refuses to make such a name.
    #[test]
    #[cfg(target_os = "linux")]
    fn a_name_that_is_not_utf8_gets_a_warning() {
        use std::os::unix::ffi::OsStrExt;
        let course = Course::with("a.md", "# A");
        std::fs::write(
            course.path("content").join(std::ffi::OsStr::from_bytes(b"st\xf6\xdfe.md")),
            "# B",
        )
        .unwrap();
        course.build().passes().says("not valid UTF-8").says("content/st\u{fffd}\u{fffd}e.md");
    }
}
