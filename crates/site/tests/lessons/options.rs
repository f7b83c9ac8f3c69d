//! A directive's options: their values, further lines and repeats.

use crate::built::Built;

fn gives(options: &str, value: &str) {
    let lesson = format!(":::{{own}}\n{options}\nBody.\n:::");
    let template = ("templates/directives/own.html", "«{{ options.key | safe }}»{{ body | safe }}");
    let built = Built::of(&[("a.md", &lesson), template], false);
    assert!(built.article().contains(&format!("«{value}»<p>Body.</p>")), "{}", built.article());
    assert_eq!(built.levels(), []);
}

table! {
    gives;
    what_yaml_would_misread: ":key: a: b #3 *c* [d] &e", "a: b #3 *c* [d] &e";
    the_same_between_dashes: "---\nkey: *a: b #3\n---", "*a: b #3";
    bars_that_are_no_block: ":key: |x| > 1", "|x| > 1";
    tex_in_double_quotes: r#":key: "\alpha \nu""#, r"\alpha \nu";
    a_label_at_the_end: r#":key: x = 1 "Mass""#, r#"x = 1 "Mass""#;
    yaml_quotes: "---\nkey: 'it''s' # why\n---", "it's";
    a_yaml_block: "---\n# why\nkey: >-\n  one\n\n  two\n---", "one two";
    a_yaml_list: "---\nkey:\n- one\n- 'two'\n---", "one; two";
    further_lines: ":key: one\n  two\n\tthree", "one two three";
    starting_on_the_next_line: ":key:\n  one", "one";
    repeats: ":key: one\n:other: x\n:key: two", "one; two";
    repeats_after_a_semicolon: ":key: one;\n:key: two", "one; two";
}

table! {
    |text, shown| {
        let built = Built::for_tutors(text);
        assert!(built.article().contains(shown), "{}", built.article());
        assert_eq!(built.levels(), []);
    };
    an_indented_body_follows_an_id: ":::{note}\n:id: a\n  Body.\n:::", "<p>Body.</p>";
    an_indented_caption_follows_a_number: ":::{widget} collision-1d\n:m1: 2\n  Caption.\n:::", "Caption.";
    indented_code_follows_a_flag: "```{code-block} text\n:linenos:\n  x\n```", "  x\n</code>";
    locks_add_up: ":::{widget} collision-1d\n:lock: m1\n  u1\n:lock: m2\nCaption.\n:::", "Caption.";
    givens_add_up: ":::{question}\n:given: a = 2 m\n:given: b = 3 m;\n  c = a\n    + b\n:answer: c\nIt is {value}`c`.\n:::", "5";
}

table! {
    |options, line, column, token| {
        let built = Built::for_tutors(&format!("> :::{{question}}\n> {}\n> Find it.\n> :::", str::replace(options, "\n", "\n> ")));
        let [problem] = &built.problems[..] else { panic!("{:?}", built.problems) };
        assert_eq!((problem.line, problem.column), (line, column), "{problem:?}");
        assert_eq!(&problem.quote[problem.underline.clone()], token);
    };
    an_error_on_the_first_line: ":answer: 2 * nope", 2, 16, "nope";
    an_error_on_a_further_line: ":answer: 2 *\n   3 * nope", 3, 10, "nope";
    an_error_in_a_repeat: ":given: a = 1\n:answer: a\n:given: b = nope", 4, 15, "nope";
    an_error_after_a_comment: ":answer: 2 <!-- why --> * nope", 2, 29, "nope";
    an_error_in_a_yaml_block: "---\nanswer: |\n  2 *\n  3 * nope\n---", 5, 9, "nope";
    a_second_answer: ":answer: 1\n:answer: 2", 3, 4, "answer";
}

#[test]
fn too_many_options_are_refused() {
    let options: String = (0..200).map(|key| format!(":k{key}: 1\n")).collect();
    let built = Built::for_tutors(&format!(":::{{note}}\n{options}:::"));
    assert!(built.problems[0].message.contains("limit of 100"));
}
