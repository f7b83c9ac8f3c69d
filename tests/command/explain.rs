//! `carom explain`.

use crate::course::Course;
use crate::table::table;

fn explained(arguments: &[&str]) -> String {
    Course::empty().run(&[&["explain"], arguments].concat()).passes().stdout
}

#[test]
fn with_no_name_it_lists_every_directive_and_widget() {
    let text = explained(&[]);
    let words: Vec<_> = text.split([' ', '\n', ',']).collect();
    for topic in carom_site::topics() {
        assert!(words.contains(&topic.name), "{} in {text}", topic.name);
    }
    assert_eq!(text.lines().find(|line| line.chars().count() > 80), None);
}

table! {
    |name, parts: &[&str]| {
        let text = explained(&[name]);
        assert_eq!(parts.iter().find(|part| !text.contains(**part)), None, "{text}");
    };
    a_directive: "question", &[":::{question} TITLE", ":answer:", ":tolerance:", "Example"];
    a_simulator: "collision-1d", &[":m1:", "kg", ":lock:", ":predict:", "v1", ":::{widget} collision-1d"];
    a_plot: "plot", &[":x:", ":y-range:", ":::{widget} plot"];
    a_sandbox: "sandbox", &[":body:", ":gas:", "ke_lost", ":::{widget} sandbox"];
    a_model: "model", &[":draw:", "capacitor", "radius LENGTH", ":::{widget} model"];
    the_widget_directive: "widget", &["collision-2d", "rod-impact", "plot"];
    another_tools_name: "answer", &[":::{solution}", "--solutions hide"];
    as_typed_in_a_lesson: ":::{Theorem}", &[":::{theorem} TITLE", ":nonumber:"];
}

#[test]
fn an_unknown_name_is_wrong_usage() {
    let run =
        Course::empty().run(&["explain", "questoin"]).exits(2).says("did you mean `question`?");
    assert_eq!(run.stdout, "");
}

#[test]
fn every_example_builds_with_no_problem() {
    let course = Course::with("forces.svg", r#"<svg xmlns="http://www.w3.org/2000/svg"/>"#);
    course.write("content/_safety.md", "Wear goggles.");
    for topic in carom_site::topics() {
        let text = explained(&[topic.name]);
        let (_, example) = text.split_once("\nExample\n").unwrap();
        course.write(&format!("content/of-{}.md", topic.name), example);
    }
    assert_eq!(course.problems(), []);
}

#[test]
fn every_option_that_it_gives_a_widget_or_a_question_is_known_to_it() {
    let course = Course::empty();
    for topic in carom_site::topics().iter().filter(|it| it.is_widget || it.name == "question") {
        let options: String = topic.options.iter().map(|(key, _)| format!(":{key}: 1\n")).collect();
        course.write(
            &format!("content/{}.md", topic.name),
            format!("{}\n{options}:nope: 1\n:::\n", topic.usage),
        );
    }
    for problem in course.problems() {
        let line = course.read(&problem.file).lines().nth(problem.line - 1).unwrap().to_owned();
        let is_at_key = problem.column == 2 && problem.message.starts_with("unknown");
        assert_eq!(is_at_key, line == ":nope: 1", "{problem:?}");
    }
}

#[test]
fn the_manual_has_the_table_of_directives() {
    let topics = carom_site::topics();
    let directives: Vec<_> = topics.iter().filter(|topic| !topic.is_widget).collect();
    let mut table = "| directive | options | gives |\n| --- | --- | --- |\n".to_owned();
    for group in directives.chunk_by(|a, b| a.summary == b.summary) {
        let names: Vec<_> = group.iter().map(|topic| format!("`{}`", topic.name)).collect();
        let keys: Vec<_> = group[0].options.iter().map(|(key, _)| format!("`{key}`")).collect();
        table +=
            &format!("| {} | {} | {} |\n", names.join(", "), keys.join(", "), group[0].summary);
    }
    let manual = include_str!("../../docs/lessons.md").replace('\r', "");
    assert!(manual.contains(&format!("{table}\n")), "docs/lessons.md needs:\n\n{table}");
}
