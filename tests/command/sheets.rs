//! `carom export sheets`: the key is right, the versions give nothing away, and both can be made again.

use std::collections::BTreeSet;

use crate::course::{Course, Page, Run};

const CART: &str = r"
::::{question} Cart
:given: m = 1..9 kg step 0.5; u = 2..6 m/s step 1; p = m * u
:answer: p
:points: 2
A {value}`m` cart moves at $\val{u}$.
:::{solution}
It has {value}`p`.
:::
::::
";

const PICK: &str = "\n:::{question}\n:shuffle: true\nPick.\n\n- [x] Right\n- [ ] Wrong\n- [ ] Worse\n- [ ] None of the above\n:::\n";

const SVG: &str =
    r#"<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><desc>X</desc></svg>"#;

fn quiz(questions: &str) -> Course {
    Course::with("quiz.md", format!("# Quiz\n{questions}"))
}

fn export(course: &Course, versions: usize, flags: &[&str]) -> Run {
    let versions = versions.to_string();
    course.run(&[&["export", "sheets", "-o", "public", "--versions", &versions], flags].concat())
}

fn version(run: &Run, number: usize) -> Page {
    run.page(&format!("version-{number}.html"))
}

/// The number that starts a text such as `−2.5 kg`.
fn number(text: &str) -> f64 {
    text.split_whitespace().next().unwrap().replace('−', "-").parse().unwrap()
}

/// A formula has each value twice, once for a screen reader.
fn givens(sheet: &Page) -> Vec<String> {
    sheet.texts("[data-given]:not(math *)")
}

fn answers(run: &Run, version: usize) -> Vec<String> {
    let texts = run.page("key.html").texts(&format!("#version-{version} .sheet-answer b"));
    texts.iter().map(|text| text.replace('\u{a0}', " ")).collect()
}

#[track_caller]
fn assert_near(text: &str, wanted: f64) {
    assert!((number(text) - wanted).abs() <= 0.006 * wanted.abs(), "{text} is not {wanted}");
}

#[test]
fn the_key_answers_each_versions_printed_numbers() {
    let parts = "
::::{question}
:given: h = 1..9 m; t = 2..5 s step 1
It falls {value}`h`, and stops in {value}`t`.
:::{part}
:name: v
:answer: sqrt(2 * g * h)
How fast?
:::
:::{part}
:answer: -v / t
How hard?
:::
::::";
    let course = quiz(&[CART, PICK, parts].concat());
    let run =
        export(&course.and("course.toml", "[constants]\ng = \"9.81 m/s^2\""), 4, &[]).passes();
    let key = run.page("key.html");
    for k in 1..=4 {
        let (sheet, answers) = (version(&run, k), answers(&run, k));
        assert_eq!(sheet.text(".sheet-running b"), format!("Version {k}"));
        assert!(sheet.text(".sheet-constants").contains("g = 9.81"));
        let givens: Vec<_> = givens(&sheet).iter().map(|it| number(it)).collect();
        let [m, u, h, t] = givens[..] else { panic!("{givens:?}") };
        assert_near(&answers[0], m * u);
        assert_near(&key.text(&format!("#version-{k} .sheet-solution [data-given]")), m * u);
        let right = sheet.texts(".sheet-choices div").iter().position(|it| it == "Right").unwrap();
        assert_eq!(answers[1], ["A", "B", "C"][right]);
        assert_eq!(sheet.texts(".sheet-choices div")[3], "None of the above");
        assert_near(&answers[2], (2.0 * 9.81 * h).sqrt());
        assert_near(&answers[3], -(2.0 * 9.81 * h).sqrt() / t);
        let column = key.texts(&format!(".sheet-answers tbody td:nth-child({})", k + 2));
        assert_eq!(Vec::from_iter(column.iter().map(|it| it.replace('\u{a0}', " "))), answers);
    }
}

#[test]
fn an_answer_has_the_figures_that_its_marking_needs() {
    let cases = [
        ("2 m/s", "2 m/s"),
        ("2 m/s\n:sigfigs: 3", "2.00 m/s"),
        ("395.4 m/s\n:sigfigs: 2", "4.0×10² m/s"),
        ("1.9996 m", "2.00 m"),
        ("1234", "1234"),
        ("1.234567 m\n:tolerance: 0.01%", "1.2346 m"),
        ("1.602e-19 C", "1.60×10⁻¹⁹ C"),
        ("0.1 + 0.2 - 0.3\n:tolerance: 0.01", "0"),
    ];
    let questions =
        cases.map(|(answer, _)| format!(":::{{question}}\n:answer: {answer}\nFind it.\n:::\n"));
    let run = export(&quiz(&questions.concat()), 1, &[]).passes();
    assert_eq!(answers(&run, 1), cases.map(|case| case.1));
}

#[test]
fn an_expression_is_written_out_without_the_names_of_parts() {
    let run = export(
        &quiz(
            "::::{question}\n:given: a = 2..5 step 1\n:variables: x\nTake {value}`a`.
:::{part}\n:name: T\n:answer: a * x\nOne.\n:::\n:::{part}\n:answer: T + 1\nTwo.\n:::\n::::",
        ),
        1,
        &[],
    )
    .passes();
    let a = version(&run, 1).text("[data-given]");
    let second = &answers(&run, 1)[1];
    assert!(second.ends_with(&format!("a = {a}")) && !second.contains('T'), "{second}");
}

#[test]
fn only_the_key_holds_a_solution_and_nothing_holds_a_note() {
    let course = quiz(
        "
PROSE

::::{question}
:answer: 73.19 m
Find it.[^a]

<details><summary>Solution</summary>SECRET folded</details>

:::{mistake} 2 m
HELP
:::
:::{hint}
HELP[^b]
:::
:::{notes}
SPOKEN
:::
:::{solution}
SECRET ![](working.svg)[^c]
:::
::::

:::{question}
- [x] Yes
  HELP
- [ ] No
  HELP
:::

::::{exercise}
:label: show
Show it.
:::{hint}
HELP
:::
::::

More PROSE.

:::{solution} show
SECRET apart
:::

[^a]: Footnote.
[^b]: HELP
[^c]: SECRET note
",
    );
    let run = export(&course.and("working.svg", SVG.replace('X', "DRAWN")), 2, &[]).passes();
    for text in [
        "SECRET",
        "SECRET folded",
        "SECRET apart",
        "SECRET note",
        "73.2",
        "data:image/svg+xml;base64",
    ] {
        assert_eq!(run.files_holding(text), ["key.html"], "{text}");
    }
    for text in ["HELP", "SPOKEN", "PROSE", "DRAWN", "data-marking", "<script"] {
        assert_eq!(run.files_holding(text), [""; 0], "{text}");
    }
    assert_eq!(version(&run, 2).texts(".sheet-footnotes li"), ["Footnote."]);
    assert_eq!(version(&run, 2).texts(".sheet-number"), ["1.", "2.", "3."]);
}

#[test]
fn a_key_can_be_made_without_solutions() {
    let run = export(&quiz(CART), 1, &["--solutions", "hide"]).passes();
    assert_eq!((answers(&run, 1).len(), run.files_holding("It has").len()), (1, 0));
}

#[test]
fn a_version_depends_only_on_the_seed_and_its_own_questions() {
    let course = quiz(&[CART, PICK].concat());
    let three = export(&course, 3, &[]).passes().files();
    assert!(export(&quiz(&[CART, PICK].concat()), 3, &[]).passes().files() == three);
    let two = export(&course, 2, &[]).passes().files();
    assert!(two["version-2.html"] == three["version-2.html"]);
    assert!(!two.contains_key("version-3.html"));

    let before = givens(&version(&export(&course, 2, &[]), 2));
    assert_ne!(givens(&version(&export(&course, 2, &["--seed", "1"]), 2)), before);
    course.write("content/quiz.md", ["# Quiz\n", &CART.replace("Cart", "New"), CART].concat());
    assert_eq!(givens(&version(&export(&course, 2, &[]), 2))[2..], before);
}

#[test]
fn versions_use_up_a_range_before_they_repeat() {
    let course =
        quiz(":::{question}\n:given: n = 1..6 step 1\n:answer: 2 * n\nDouble {value}`n`.\n:::");
    let run = export(&course, 6, &[]).passes().says("no problems");
    let drawn: BTreeSet<_> = (1..=6).map(|k| version(&run, k).text("[data-given]")).collect();
    assert_eq!(drawn.len(), 6);
    export(&course, 7, &["--strict"])
        .passes()
        .says("only 6 different forms")
        .says("same throughout");
}

#[test]
fn a_figure_in_a_question_takes_its_numbers() {
    let question = "::::{question}\n:given: k = 1..9 N/cm step 1\n:answer: spring.F\nIt is {value}`k`.
:::{widget} plot\n:id: spring\n:x: x = 0..2 m at 1.5\n:given: k = RANGE N/m\n:y: F = k * x\n:::\n::::";
    let run = export(&quiz(&question.replace("RANGE", "100..900")), 3, &["--strict"]).passes();
    let mut pictures = BTreeSet::new();
    for k in 1..=3 {
        let sheet = version(&run, k);
        assert_near(&answers(&run, k)[0], number(&sheet.text("[data-given]")) * 150.0);
        assert_eq!(sheet.count("input, button, [data-reading], [data-graph], .plot-ghost"), 0);
        assert_eq!(sheet.text(".widget-fixed").split_whitespace().collect::<String>(), "x=1.5m");
        pictures.insert(sheet.select(".plot-area")[0].html());
    }
    assert_eq!(pictures.len(), 3);
    export(&quiz(&question.replace("RANGE", "1..9")), 1, &["--strict"])
        .exits(1)
        .says("cannot be drawn with its question's `k`");
}

#[test]
fn what_a_question_refers_to_is_printed_with_it() {
    let lesson =
        "# Lesson\n\n:::{figure} rod.svg\n:id: fig-rod\nA rod.\n:::\n\n$$ p = mv \\label{eq:p} $$
\n:::{question}\n:answer: 1\nLeft out.\n:::";
    let questions = "
:::{widget} collision-1d\n:id: bounce\n:m1: 7\n:::
:::{question}\n:id: first\n:answer: bounce.v1\nSee {numref}`fig-rod` and \\eqref{eq:p}.\n:::
:::{question}\n:answer: bounce.v2\n:room: 5 lines\nAs in [](#first) and {numref}`fig-rod`.\n:::";
    let course = quiz(questions).and("lesson.md", lesson).and("rod.svg", SVG);
    let run = export(&course, 1, &["--only", "quiz.md"]).passes();
    let sheet = version(&run, 1);
    assert_eq!(sheet.attributes(".sheet-material img", "src"), ["rod.svg"]);
    assert!(run.has("rod.svg"));
    assert_eq!(sheet.count(".sheet-material .equation"), 1);
    assert_eq!(sheet.count(".sheet-material .widget-scene"), 1);
    assert!(sheet.text(".widget-fixed").replace('\u{a0}', " ").contains("= 7 kg"));
    assert!(sheet.html.contains("As in Question\u{a0}1 and Figure\u{a0}1.1."));
    assert_eq!(sheet.attributes(".sheet-room", "style")[1].replace(".0", ""), "height: 40mm");
    assert_eq!(sheet.count("a, input, [data-reading], [data-options]"), 0);
}

#[test]
fn a_lesson_can_keep_its_text() {
    let text =
        format!("---\nsheet: whole\n---\n# Quiz\n\nAnswer all.\n{CART}\n## Answers\n\nSECRET");
    let run = export(&Course::with("quiz.md", text), 1, &[]).passes();
    assert_eq!(version(&run, 1).texts("h1"), ["Quiz"]);
    assert!(version(&run, 1).html.contains("Answer all."));
    assert_eq!(run.files_holding("SECRET"), ["key.html"]);
}

#[test]
fn nothing_is_written_for_no_questions_or_a_bad_one() {
    assert!(!export(&quiz("Text."), 1, &[]).exits(2).says("no questions").has("key.html"));
    let bad = quiz(":::{question}\n:answer: 1\n:room: 5\nFind it.\n:::");
    assert!(!export(&bad, 1, &[]).exits(1).says("not an amount of room").has("key.html"));
    let bad = quiz(&CART.replace("It has", r"$\frca$"));
    assert!(!export(&bad, 1, &[]).exits(1).says("quiz.md:").has("key.html"));
}

#[test]
fn sheets_replace_no_site_and_no_file_of_the_teachers() {
    let course = quiz(CART);
    course.build().passes();
    assert!(export(&course, 1, &[]).exits(2).says("holds a site").has("quiz.html"));
    let course = quiz(CART).file("public/key.html", "mine");
    assert_eq!(export(&course, 1, &[]).exits(2).read("key.html"), "mine");
}

#[test]
fn a_reference_brings_no_working_onto_a_version() {
    let math = ":::{math}\n:id: e\nx = 7319\n:::";
    let table = ":::{table} Worked\n:id: e\n| x |\n| - |\n| 7319 |\n:::";
    for held in [math, table] {
        for name in ["hint", "example", "proof", "solution"] {
            let block = format!("::::{{{name}}}\n{held}\n::::\n");
            let ask = ":::::{question}\n:answer: 1\nUse [](#e).\n\nINSIDE:::::\n";
            let mut lessons = vec![block.clone() + &ask.replace("INSIDE", "")];
            if ["hint", "solution"].contains(&name) {
                lessons.push(ask.replace("INSIDE", &block));
            }
            for lesson in lessons {
                let run = export(&quiz(&lesson), 1, &[]).passes().says("not on the sheet");
                assert!(!version(&run, 1).html.contains("7319"), "{lesson}");
            }
        }
    }
}

#[test]
fn the_key_finds_a_solution_wherever_it_was_written() {
    let exercises = "
:::{exercise}\nOne.\n:::\n\nA paragraph.\n\n:::{solution}\nFIRST\n:::
:::{exercise}\n:label: ex9\nTwo.\n:::
:::{exercise}\nThree.\n:::
:::{example}\nOther.\n:::\n:::{solution}\nEXAMPLE\n:::";
    for flags in [&[][..], &["--only", "quiz.md"]] {
        let course = quiz(exercises).and("back.md", "# Back\n\n:::{solution} ex9\nSECOND\n:::");
        let run = export(&course, 1, flags).passes();
        let key = run.page("key.html");
        assert_eq!(key.texts(".sheet-solution p:not(.sheet-label)"), ["FIRST", "SECOND"]);
        assert_eq!(key.texts(".sheet-answers tbody td"), ["See below", "See below", "—"]);
        assert_eq!(run.files_holding("SECOND"), ["key.html"]);
    }
}

#[test]
fn a_reference_is_printed_or_numbered_or_noted() {
    let lesson = "
```{code-block} python\n:name: lst\n:caption: The loop\nstep(world)\n```\n
:::{definition} Impulse\n:label: def\nDEFINED\n:::
::::{theorem}\n:label: thm\nSTATED\n:::{proof}\nPROVED\n:::\n::::
::::{exercise}\n:label: ex\n:::{question}\n:answer: 1\nA.\n:::\n:::{question}\n:answer: 2\nB.\n:::\n::::
:::{question}\n:answer: 3\nSee [](#lst) and [](#ex), with [](#def) and [](#thm).\n:::\n";
    let sheet = version(&export(&quiz(lesson), 1, &[]).passes().says("no problems"), 1);
    assert!(sheet.html.contains("See The loop and Questions\u{a0}1–2,"));
    let material = sheet.texts(".sheet-material").concat();
    assert!(["step(world)", "DEFINED", "STATED"].iter().all(|it| material.contains(it)));
    assert!(!sheet.html.contains("PROVED"));
    let lesson = "## Far\n\n:::{question}\n:answer: 3\nSee [](#far).\n:::";
    export(&quiz(lesson), 2, &["--strict"]).passes().says("not on the sheet");
}

#[test]
fn an_exports_help_offers_only_what_it_uses() {
    for export in ["sheets", "scorm"] {
        let run = quiz("").run(&["export", export, "--help"]).passes();
        assert!(!run.stdout.contains("--notes"));
        assert_eq!(run.stdout.contains("solutions in the key"), export == "sheets");
    }
}

#[test]
fn no_kind_of_widget_shows_a_reading() {
    for guide in carom_widgets::guides() {
        let (options, readings) = match guide.name {
            "plot" => (
                ":x: x = 0..2 m at 1.37\n:given: k = 1..9 N/m at 3\n:y: F = k * x",
                vec!["F".to_owned()],
            ),
            "model" => (
                ":given: u = 1..9 m/s at 3\n:time: t = 0..2 s at 1.37\n:start: s = 0 m\n:rate: s' = u\n:draw: ball at (s, 0 m), label \"gone {s}\"",
                vec!["s".to_owned()],
            ),
            "sandbox" => (
                ":given: u = 1..9 m/s at 3\n:time: t = 0..2 s\n:body: a = disc, mass 2.74 kg, radius 15 cm, at (0, 0), velocity (u, 0)\n:result: q = 1.37 * u",
                vec!["q".to_owned()],
            ),
            "vector-lab" => (":magnitude: 7.3\n:angle: 23", guide.readings),
            _ => (":e: 0.37", guide.readings),
        };
        let name = guide.name;
        let values: String = readings.iter().map(|it| format!("{{value}}`w.{it}`\n")).collect();
        let question = format!(
            "::::{{question}}\n:answer: 1\nFind it.\n\n:::{{widget}} {name}\n:id: w\n{options}\n:::\n:::{{solution}}\n{values}:::\n::::"
        );
        let run = export(&quiz(&question), 1, &[]).passes();
        let sheet = version(&run, 1);
        let mut values = run.page("key.html").texts(".sheet-solution .live-value");
        // A round value may as well be a setting, or a mark on an axis.
        values.retain(|it| it.chars().filter(|it| ('1'..='9').contains(it)).count() > 1);
        assert!(!values.is_empty(), "{name}");
        let shown = sheet.text(".sheet-still")
            + &sheet.attributes(".sheet-still [aria-label]", "aria-label").join(" ");
        for value in values {
            assert!(
                !shown.contains(value.trim_start_matches('−')),
                "{name} shows {value}: {shown}"
            );
        }
        assert_eq!(sheet.count("[data-reading], [data-value]"), 0, "{name}");
        assert!(name != "model" || shown.contains("gone ?"), "{shown}");
    }
}

#[test]
fn a_teacher_is_told_what_a_student_would_lack() {
    let ask = |given: &str, text: &str| {
        quiz(&format!(":::{{question}}\n:given: {given}\n:answer: 2 * a\nFind it. {text}\n:::"))
    };
    export(&ask("a = 1..5", ""), 1, &["--strict"]).exits(1).says("the answer needs `a`");
    export(&ask("a = 9.81", ""), 1, &["--strict"]).passes().says("the answer needs `a`");
    export(&ask("a = 1..5; d = 3 * a", "{value}`d`"), 1, &[]).passes().says("no problems");
    export(&quiz(&format!("\nYou have 20 minutes.\n{CART}")), 1, &[]).passes().says("sheet: whole");
}

#[test]
fn every_question_shows_the_points_that_it_counts_for() {
    let sheet = version(&export(&quiz(&[CART, PICK].concat()), 1, &[]).passes(), 1);
    assert_eq!(sheet.texts(".sheet-worth"), ["2 points", "1 point"]);
}
