//! Exit statuses, and what the command says where.

use crate::course::Course;
use crate::table::table;

#[test]
fn a_problem_is_shown_with_its_line_quoted_and_its_spot_underlined() {
    let course = Course::with("a.md", "# A\n\nStöße: $\\frca{1}{2}$\n");
    let run = course.check().exits(1).says("--> content/a.md:3:9");
    let run = run.says("3 | Stöße: $\\frca{1}{2}$\n  |         ^^^^^ did you mean \\frac?");
    assert_eq!(run.stdout, "");
    assert!(!course.path("public").exists());
}

#[test]
fn the_quote_follows_the_place_directly() {
    let lesson = format!("{}$\\frca$", "\n".repeat(11));
    Course::with("a.md", lesson).check().says("\n  --> content/a.md:12:2\n   |\n12 | $\\frca$\n");
}

#[test]
fn the_short_format_has_one_line_for_each_problem() {
    let run = with_a_note().and("a.md", "[x](gone.md)\n\n$\\frca$");
    let run = run.run(&["check", "--format", "short"]).exits(1);
    let lines: Vec<_> = run.stdout.lines().collect();
    assert_eq!(lines[0], "content/a.md:1:5: warning: there is no file `gone.md`");
    assert_eq!(lines[1], "content/a.md:3:2: error: unknown command \\frca");
    assert!(lines[2].starts_with("content/s/index.md:") && lines[2].contains(": note: "));
    assert_eq!((lines.len(), run.stderr.as_str()), (3, ""));
    assert_eq!(Course::with("a.md", "# A").run(&["check", "--format", "short"]).stdout, "");
}

fn with_a_note() -> Course {
    Course::with("s/index.md", "---\ndraft: true\n---").and("s/a.md", "# A")
}

#[test]
fn a_note_never_fails() {
    let course = with_a_note().flags(&["--strict"]);
    assert!(course.build().passes().says("note: ").says(": 1 note").has("s/a.html"));
    assert_eq!(course.problems()[0].severity, "note");
    let course = course.and("a.md", "[x](gone.md)");
    course.check().exits(1).says(": 1 warning under --strict and 1 note");
    course.and("b.md", "$\\frca$").check().exits(1).says(": 1 error, 1 warning and 1 note");
}

#[test]
fn the_column_is_right_in_a_line_too_long_to_quote() {
    let run = Course::with("a.md", format!("{}$\\frca$", "word ".repeat(1000))).check();
    assert!(run.says("content/a.md:1:5002").stderr.len() < 1000);
}

#[test]
fn json_lists_every_problem_in_order() {
    let course = Course::with("b.md", "$\\frca$\n\n[x](gone.md)").and("a.md", "\n$\\frca$");
    let found: Vec<_> =
        course.problems().into_iter().map(|one| (one.file, one.line, one.severity)).collect();
    let expected = [
        ("content/a.md", 2, "error"),
        ("content/b.md", 1, "error"),
        ("content/b.md", 3, "warning"),
    ];
    assert_eq!(
        found,
        expected.map(|(file, line, severity)| (file.to_owned(), line, severity.to_owned()))
    );
    assert_eq!(
        Course::with("a.md", "# A").run(&["check", "--format", "json"]).passes().stdout,
        "[]\n"
    );
}

#[test]
fn warnings_fail_only_under_strict() {
    let course = Course::with("a.md", "[x](gone.md)");
    assert!(
        !course
            .flags(&["--strict"])
            .build()
            .exits(1)
            .says("1 warning under --strict")
            .has("a.html")
    );
    course.flags(&["--strict"]).check().exits(1);
    course.build().passes().says("1 warning");
}

#[test]
fn repeats_of_a_warning_are_folded_in_the_terminal_but_not_in_json() {
    let course = Course::with("a.md", "[x](gone.md)\n\n".repeat(20));
    let run = course
        .check()
        .passes()
        .says("the same in 19 more places: content/a.md:3, ")
        .says("20 warnings");
    assert_eq!((run.stderr.matches("warning:").count(), course.problems().len()), (1, 20));
}

#[test]
fn a_build_ends_with_one_line_and_a_quiet_one_with_none() {
    let course = Course::with("a.md", "# A");
    assert_eq!(
        course.build().passes().says("Built 1 lesson into public in ").stderr.lines().count(),
        1
    );
    assert_eq!(course.run(&["build", "--quiet"]).passes().stderr, "");
    course.and("a.md", r"$\frca$").run(&["-q", "build"]).exits(1).says("frca");
}

#[test]
fn colour_follows_the_environment_and_never_the_lesson() {
    let course = Course::with("a.md", "\u{1b}[2J $\\frca$ [x](\u{1b}[2J.md)");
    let coloured = course.finish(course.command(&["check"]).env("CLICOLOR_FORCE", "1")).stderr;
    assert!(coloured.contains('\u{1b}') && !coloured.contains("\u{1b}[2J"));
    let plain = course
        .finish(course.command(&["check"]).env("CLICOLOR_FORCE", "1").env("NO_COLOR", "1"))
        .stderr;
    assert!(!plain.contains('\u{1b}'));
}

#[test]
fn now_overrides_the_clock() {
    let course = Course::with("a.md", "# A").and("b.md", "---\npublish: 2999-02-01\n---\n# B");
    assert!(!course.build().passes().has("b.html"));
    assert!(course.flags(&["--now", "2999-01-31T23:30-01:00"]).build().passes().has("b.html"));
}

fn suggests(file: &str, text: &str, meant: &str) {
    let problems = Course::with("impulse.md", "# Impulse").and(file, text).problems();
    assert_eq!(problems[0].hint, format!("did you mean `{meant}`?"));
}

table! { suggests;
    a_key: "course.toml", "titel = 'A'", "title";
    a_time_zone: "course.toml", "timezone = 'Europe/Berln'", "Europe/Berlin";
    a_lesson: "a.md", "[x](impluse.md)", "impulse.md";
    a_directive: "a.md", ":::{exersice}\n:::", "exercise";
    an_environment: "a.md", r"$\begin{pmatirx}1\end{pmatirx}$", "pmatrix";
}

#[test]
fn wrong_usage_exits_with_2() {
    let course = Course::with("a.md", "# A");
    course.run(&[]).exits(2).says("carom init");
    course.run(&["biuld"]).exits(2).says("build");
    course.run(&["build", "--solutions", "maybe"]).exits(2).says("show, hide");
    course.run(&["build", "--now", "2027-02-30"]).exits(2).says("write a date as");
}

fn completions_know_the_flags(shell: &str) {
    assert!(Course::empty().run(&["completions", shell]).passes().stdout.contains("keep-going"));
}

table! { completions_know_the_flags;
    bash: "bash";
    zsh: "zsh";
    fish: "fish";
    powershell: "powershell";
}
