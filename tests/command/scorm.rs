//! `carom export scorm`: what is in the zip, and how it is written. `tests/browser/scorm.spec.js` runs it.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Read;

use crate::course::{Course, Run, files_in};

const PRIVATE: &str = "\
---
slides: true
aliases: [old.html]
---
# Lesson

zqpublic

::::{question}
:answer: 1 m
Find it.
:::{solution}
zqworked
:::
::::

:::{solution}
zqalone
:::

:::{notes}
zqspoken
:::

::: {.notes}
zqwhispered
:::

:::{widget} collision-1d
:::
";

fn export(course: &Course, flags: &[&str]) -> Run {
    course.run(&[&["export", "scorm", "-o", "../out/unit.zip"], flags].concat())
}

fn package(course: &Course, flags: &[&str]) -> BTreeMap<String, Vec<u8>> {
    export(course, flags).passes();
    let file = File::open(course.path("../out/unit.zip")).unwrap();
    let mut archive = zip::ZipArchive::new(file).unwrap();
    let count = archive.len();
    let read = |index| {
        let mut entry = archive.by_index(index).unwrap();
        let mut bytes = Vec::new();
        entry.read_to_end(&mut bytes).unwrap();
        (String::from_utf8(entry.name_raw().to_vec()).unwrap(), bytes)
    };
    (0..count).map(read).collect()
}

fn holding<'a>(files: &'a BTreeMap<String, Vec<u8>>, text: &str) -> Vec<&'a str> {
    let holds = |bytes: &[u8]| String::from_utf8_lossy(bytes).contains(text);
    let found = files.iter().filter(|(name, bytes)| name.contains(text) || holds(bytes));
    found.map(|(name, _)| name.as_str()).collect()
}

fn questions(count: usize) -> Course {
    let question = |index| {
        format!(
            ":::{{question}}\n:id: q{index}\n:given: x = 1..9 m step 1\n:answer: 2 * x\n:unit: m\nDouble {{value}}`x`.\n:::\n\n"
        )
    };
    Course::with("a.md", (0..count).map(question).collect::<String>())
}

#[test]
fn no_file_holds_a_solution_a_note_or_a_held_lesson() {
    let course = Course::with("a.md", PRIVATE).and("b.md", "---\ndraft: true\n---\nzqheld");
    let files = package(&course, &[]);
    assert!(holding(&files, "zqpublic").iter().any(|name| name.starts_with("_carom/search/")));
    for word in ["zqworked", "zqalone", "zqspoken", "zqwhispered", "zqheld"] {
        assert_eq!(holding(&files, word), [""; 0], "{word}");
    }

    let files = package(&course, &["--solutions", "show"]);
    assert!(holding(&files, "zqworked").contains(&"a.html"));
    for word in ["zqspoken", "zqwhispered", "zqheld"] {
        assert_eq!(holding(&files, word), [""; 0], "{word}");
    }
}

#[test]
fn it_has_nothing_that_only_a_website_needs() {
    let course = Course::with("a.md", PRIVATE)
        .and("course.toml", "base_url = \"https://example.org/\"")
        .and("404.md", "# Lost")
        .and("static/CNAME", "example.org");
    let files = package(&course, &[]);
    let pages: Vec<_> = files.keys().filter(|name| !name.starts_with("_carom/")).collect();
    assert_eq!(pages, ["a.html", "carom-scorm.html", "imsmanifest.xml", "index.html"]);
    assert_eq!(holding(&files, "slides."), [""; 0]);
}

#[test]
fn a_website_has_nothing_of_a_package() {
    assert_eq!(questions(1).build().passes().files_holding("scorm"), [""; 0]);
}

#[test]
fn the_same_course_gives_the_same_bytes() {
    let [one, other] = [(); 2].map(|()| {
        let course = questions(2);
        export(&course, &[]).passes();
        fs::read(course.path("../out/unit.zip")).unwrap()
    });
    assert!(one == other);
}

#[test]
fn the_identifier_outlasts_edits() {
    let course = questions(1).and("course.toml", "title = \"Optics\"");
    let identifier = |flags: &[&str]| {
        let manifest = package(&course, flags).remove("imsmanifest.xml").unwrap();
        String::from_utf8(manifest).unwrap().lines().nth(1).unwrap().to_owned()
    };
    let before = identifier(&[]);
    course.write("content/b.md", "# New");
    assert_eq!(identifier(&["--seed", "3"]), before);
    assert_ne!(identifier(&["--only", "b.md"]), before);
}

#[test]
fn a_package_whose_work_cannot_be_stored_is_refused() {
    export(&questions(255), &[]).passes();
    let course = questions(256);
    export(&course, &[]).exits(1).says("4,096").says("the first 255 fit").says("--only");
    assert!(files_in(&course.path("../out")).is_empty());
}

#[test]
fn only_its_own_package_is_replaced_without_force() {
    let course = questions(1).file("../out/unit.zip", "marks");
    export(&course, &[]).exits(2).says("--force");
    assert_eq!(course.read("../out/unit.zip"), "marks");
    export(&course, &["--force"]).passes();
    export(&course, &[]).passes();
    course.run(&["export", "scorm", "-o", "../out", "--force"]).exits(2).says("not a file");
}

#[test]
fn an_error_leaves_the_last_package_as_it_was() {
    let course = questions(1);
    export(&course, &[]).passes();
    let before = files_in(&course.path("../out"));
    course.write("content/b.md", "$\\nonsense$");
    export(&course, &[]).exits(1).says("Nothing was written");
    assert!(files_in(&course.path("../out")) == before);
}

#[test]
fn a_package_never_holds_itself() {
    let course = questions(1);
    let arguments = ["export", "scorm", "-o", "content/static/unit.zip"];
    course.run(&arguments).passes();
    course.run(&arguments).exits(2).says("the course publishes that file");
}

#[test]
fn a_file_of_the_manifests_name_is_an_error() {
    let course = questions(1).and("static/imsmanifest.xml", "<old/>");
    export(&course, &[]).exits(1).says("static/imsmanifest.xml");
}

fn term(config: &str) -> Course {
    Course::with("index.md", "# Mechanics\n\nzqwelcome")
        .and("course.toml", config)
        .and(
            "1-theory.md",
            "# Theory\n\nzqtheory ![A cart](cart.svg) $$p = mv \\label{eq:p}$$ $\\oops$",
        )
        .and("cart.svg", r#"<svg xmlns="http://www.w3.org/2000/svg"/>"#)
        .and("week/homework.md", "# Homework\n\nUse \\eqref{eq:p}. $$E = 0 \\label{eq:e}$$")
        .and("week/quiz.md", "---\ndraft: true\n---\n# Quiz")
}

#[test]
fn a_part_holds_nothing_of_the_rest() {
    for path in ["week", "week/", "./week/homework.md", "week/homework"] {
        let files = package(&term(""), &["--only", path]);
        for word in ["zqwelcome", "zqtheory", "1-theory.html", "cart.svg"] {
            assert_eq!(holding(&files, word), [""; 0], "{word} under --only {path}");
        }
        assert!(holding(&files, "Use (1.1).").contains(&"week/homework.html"));
    }
}

#[test]
fn a_part_links_to_the_rest_on_the_courses_site() {
    let files = package(&term("base_url = \"https://example.org/c/\""), &["--only", "week"]);
    assert_eq!(holding(&files, "https://example.org/c/1-theory.html#"), ["week/homework.html"]);
}

#[test]
fn a_part_that_is_not_there_is_an_error_with_its_cause() {
    for (path, hint) in [("week/homwork.md", "`week/homework.md`"), ("week/quiz.md", "--drafts")] {
        export(&term(""), &["--only", path]).exits(1).says(hint);
    }
}

#[test]
fn a_part_has_only_the_static_files_that_it_or_the_theme_uses() {
    let course = Course::with(
        "a.md",
        "[Data](data.csv) [Toy](toy/index.html) <img src=\"raw.png\" alt=\"x\">",
    )
    .and("b.md", "[Key](other.txt)")
    .and("static/toy/index.html", "<link href='toy.css?v=2'>")
    .and("static/toy/toy.css", "a { background: url(../my%20dot.png) }")
    .file("templates/scripts/mine.js", "fetch(`${root}mine.json`);");
    let used = ["data.csv", "raw.png", "my dot.png", "mine.json"];
    let unused = ["exam-key.txt", "other.txt", "toy/key.txt"];
    for name in used.iter().chain(&unused) {
        course.write(&format!("content/static/{name}"), "");
    }
    let (part, whole) = (package(&course, &["--only", "a.md"]), package(&course, &[]));
    for name in used {
        assert!(part.contains_key(name), "{name}");
    }
    for name in unused {
        assert!(holding(&part, name).is_empty() && whole.contains_key(name), "{name}");
    }
}

#[test]
fn questions_with_no_id_get_one_note() {
    let course = Course::with("a.md", ":::{question}\n:answer: 1 m\nFind it.\n:::\n\n".repeat(3));
    export(&course, &[]).passes().says("and 2 more have no `:id:`").says("a.md:1").says("1 note");
    export(&questions(2), &[]).passes().says("no problems");
}

#[test]
fn held_lessons_are_counted_and_a_package_of_none_is_an_error() {
    let course = Course::with("a.md", "---\ndraft: true\n---\n# A");
    export(&course, &[]).exits(1).says("no lessons").says("--drafts");
    export(&Course::with("course.toml", ""), &[]).says("no lessons");
    course.write("content/b.md", "# B");
    export(&course, &[]).passes().says("with 1 held back");
    export(&term(""), &["--only", "week"]).passes().says("with 1 held back");
}

#[test]
fn a_reference_to_a_lesson_that_is_left_out_gets_a_note() {
    let only = ["--only", "week"];
    export(&term(""), &only).passes().says("homework.md:3").says("--only content/1-theory.md");
    export(&term("base_url = \"https://example.org/\""), &only).passes().says("no problems");
}
