//! Input past a limit, and the traps of the math engine: an error at its place, and never a crash.

use crate::course::Course;
use crate::table::table;

#[track_caller]
fn is_refused(text: &str, naming: &str) {
    let course = Course::with("a.md", text);
    let problems = course.problems();
    let found = problems.iter().find(|it| {
        it.severity == "error" && format!("{} {}", it.message, it.hint).contains(naming)
    });
    assert_eq!(found.map(|it| it.file.as_str()), Some("content/a.md"), "{naming} in {problems:?}");
    course.build().exits(1);
}

fn aliases_that_multiply() -> String {
    let aliases =
        (1..12).map(|n| format!("k{n}: &k{n} [{}]\n", format!("*k{}, ", n - 1).repeat(9)));
    format!("---\nk0: &k0 laugh\n{}---\n", aliases.collect::<String>())
}

table! { is_refused;
    a_long_lesson: &"word ".repeat(3_400_000), "16 MiB";
    a_long_formula: &format!("${}x$", "x+".repeat(33_000)), "64 KiB";
    deep_braces: &format!("${}x{}$", "{".repeat(201), "}".repeat(201)), "200";
    many_switches: &format!("${}x$", "\\bf ".repeat(400)), "200";
    deep_quotes: &format!("{} deep", ">".repeat(101)), "100";
    deep_lists: &format!("{}deep", "- ".repeat(101)), "100";
    deep_callouts: &("::: {.callout-note}\n".repeat(101) + "deep\n" + &":::\n".repeat(101)), "100";
    front_matter_that_multiplies: &aliases_that_multiply(), "1 MiB";
    a_macro_that_doubles_its_argument: r"$\def\a#1{\a{#1#1}}\a x$", "1 MiB";
    a_macro_that_is_itself: r"$\def\a{\a}\a$", "macro";
    a_macro_that_is_itself_twice: r"$\def\a{\a\a}\a$", "macro";
}

#[test]
fn input_just_inside_the_limits_builds() {
    let formulas = [
        format!("{}x{}", "{".repeat(199), "}".repeat(199)),
        format!("{}x{}", "\\frac{1}{".repeat(60), "}".repeat(60)),
        format!("{}x{}", "\\sqrt{".repeat(60), "}".repeat(60)),
        format!("{}x{}", "x^{".repeat(60), "}".repeat(60)),
        format!("{}x{}", "\\left(".repeat(60), "\\right)".repeat(60)),
        r"\newcommand{\f}[1]{#1^2}\f{x}".to_owned(),
    ];
    let text = formulas.iter().map(|tex| format!("${tex}$\n\n")).collect::<String>()
        + &">".repeat(100)
        + " deep";
    assert_eq!(Course::with("a.md", text).build().passes().page("a.html").formulas(), formulas);
}

fn a_long_run_gives_a_page(piece: &str, count: usize) {
    let run = Course::with("a.md", piece.repeat(count)).flags(&["--keep-going"]).build();
    assert!(matches!(run.status, Some(0 | 1)) && run.has("a.html"), "{}", run.stderr);
}

table! { a_long_run_gives_a_page;
    run_of_dollars: "$ ", 200_000;
    run_of_brackets: "[[", 50_000;
    run_of_latex_openers: "\\(", 50_000;
    run_of_roles: "{x}`", 50_000;
    run_of_tags: "<a ", 50_000;
    run_of_comments: "%% ", 50_001;
    run_of_references: "@eq-", 50_000;
}

/// Lessons made of `pieces` at random build with no panic, and each problem has a real place.
fn fuzz(pieces: &[&str], wrap: fn(String) -> String) {
    let seed = std::env::var("CAROM_FUZZ_SEED").map_or(1, |seed| seed.parse().unwrap());
    let (mut random, course) = (fastrand::Rng::with_seed(seed), Course::empty());
    let mut passage =
        || wrap((0..random.usize(1..14)).map(|_| pieces[random.usize(..pieces.len())]).collect());
    for lesson in 0..150 {
        course
            .write(&format!("content/{lesson}.md"), (0..12).map(|_| passage()).collect::<String>());
    }
    let problems = course.problems();
    assert!(problems.len() > 100);
    for problem in problems {
        let source = course.read(&problem.file);
        let line = source.split('\n').nth(problem.line - 1).unwrap();
        assert!(
            problem.column <= line.chars().count() + 1 && !problem.hint.is_empty(),
            "{problem:?} in {line}"
        );
    }
    let built = course.flags(&["--keep-going"]).build();
    assert!(!built.stderr.contains("panicked") && built.has("149.html"), "{}", built.stderr);
    assert_eq!(built.page("print.html").count("[href^='javascript' i]"), 0);
}

#[test]
fn the_scanner_survives_any_mixture() {
    const PIECES: &str = "$¦$$¦\n¦\n\n¦ ¦x¦é¦中¦5¦`¦```¦~~~¦> ¦- ¦1. ¦# ¦    ¦\t¦|¦|-|¦[¦]¦[[¦]]¦![¦(¦)¦\\(¦\\)¦\\[¦\\]¦\\¦{¦}¦{#a}¦<b>¦</b>¦<div>¦<!--¦-->¦%%¦:::¦:::{note}¦:::{question}¦:::{widget} plot¦:::{figure}¦:id: a¦!!! note¦[!tip]¦[^a]¦[^a]: ¦\\begin{align}¦\\end{align}¦\\label{a}¦\\eqref{a}¦@eq-a¦{ref}`a`¦(a)=¦*¦_¦---¦- [x] ¦&amp;¦\0¦\u{e000}";
    fuzz(&PIECES.split('¦').collect::<Vec<_>>(), |text| text + "\n");
}

#[test]
fn the_tex_layer_survives_any_mixture() {
    const PIECES: &str = r"x 1 é { } { } [ ] ( ) ^ _ & \\ # #1 #2 % ~ ' * | \frac \sqrt \text{ \left \right \over \def\a \a \let\a \newcommand{\a}[1] \newcommand{\a}[2][x] \DeclareMathOperator \begin{align} \end{align} \begin{array} \end{array} \begin{eqnarray} \end{eqnarray} \begin{multline} \end{multline} \label{a} \tag \notag \eqref{a} \intertext \SI \qty \si \num \ang \per \metre \dv \pdv \abs \bra \braket \ce \mbox \bf \color \href{javascript:a} \verb \char \kern \hat \operatorname \limits \middle \hline \big \mathchoice \expandafter \rule";
    fuzz(&PIECES.split(' ').flat_map(|piece| [piece, piece, " "]).collect::<Vec<_>>(), |tex| {
        format!("```math\n{tex}\n```\n")
    });
}
