//! Questions in parts, shuffled choices, and the keys that progress is kept under.

use carom_site::Level;

use crate::built::Built;

/// A question with these options and text, and then these parts.
fn question(head: &str, parts: &[&str]) -> String {
    let parts: String =
        parts.iter().map(|part| format!(":::::{{part}}\n{part}\n:::::\n")).collect();
    format!("::::::{{question}}\n{head}\n{parts}::::::\n\n")
}

fn values_of(attribute: &str, lesson: &str) -> Vec<String> {
    let built = Built::for_tutors(lesson);
    assert_eq!(built.levels(), [], "{:?}", built.problems);
    let opening = format!(" {attribute}=\"");
    let values = built.article().split(&opening).skip(1);
    values.map(|rest| rest[..rest.find('"').unwrap()].to_owned()).collect()
}

fn is_refused(lesson: &str, line: usize, token: &str, message: &str) {
    let built = Built::for_tutors(lesson);
    let [problem] = &built.problems[..] else { panic!("{:?}", built.problems) };
    assert_eq!((problem.level(), problem.line), (Level::Error, line), "{problem:?}");
    assert_eq!(&problem.quote[problem.underline.clone()], token);
    assert!(problem.message.contains(message) && !problem.hint.is_empty(), "{problem:?}");
}

table! {
    |head, parts: &[&str], line, token, message| is_refused(&question(head, parts), line, token, message);
    no_answer: "Stem.", &["Why?"], 3, "part", "this part has no answer";
    an_unknown_option: "Stem.", &[":answer: 1\n:pionts: 2"], 5, "pionts", "unknown option";
    givens_in_a_part: "Stem.", &[":given: a = 1\n:answer: 2"], 4, "given", "no givens of its own";
    an_answer_beside_parts: ":answer: 1", &[":answer: 2"], 3, "part", "an :answer: of its own";
    points_beside_parts: ":points: 3", &[":answer: 2"], 2, "points", "no `points` of its own";
    a_shuffle_beside_parts: ":shuffle: true", &[":answer: 2"], 2, "shuffle", "no `shuffle` of its own";
    choices_beside_parts: "- [x] A\n- [ ] B\n", &[":answer: 2"], 1, "question", "in none of them";
    a_mistake_beside_parts: ":::{mistake} 3\nNo.\n:::", &[":answer: 2"], 2, "3", "in none of the parts";
    a_part_in_a_part: "Stem.", &[":answer: 1\n:::{part}\n:answer: 2\n:::"], 5, "part", "inside another";
    a_part_in_a_hint: "::::{hint}\n:::{part}\n:answer: 2\n:::\n::::", &[":answer: 1"], 3, "part", "another block";
    a_later_name: "Stem.", &[":answer: 2 * b", ":name: b\n:answer: 1"], 4, "b", "not the name of an earlier part";
    its_own_name: "Stem.", &[":name: b\n:answer: 2 * b"], 5, "b", "not the name of an earlier part";
    the_name_of_a_given: ":given: a = 1", &[":name: a\n:answer: 2"], 4, "a", "given twice";
    one_name_twice: "Stem.", &[":name: a\n:answer: 2", ":name: a\n:answer: 3"], 8, "a", "given twice";
    a_name_that_is_none: "Stem.", &[":name: 2p\n:answer: 2"], 4, "2p", "cannot be a name";
    a_named_choice: "Stem.", &[":name: a\n- [x] A\n- [ ] B"], 4, "name", "only for a part with an :answer:";
    a_broken_part_is_one_error: "Stem.", &[":name: a\n:answer: nope", ":name: b\n:answer: a", ":answer: b"], 5, "nope", "unknown name";
    broken_givens_are_one_error: ":given: a = nope", &[":answer: a", ":answer: 2 * a"], 2, "nope", "unknown name";
    a_name_has_its_dimension: "Stem.", &[":name: a\n:answer: 2 kg", ":answer: a\n:unit: s"], 8, "a", "mismatched";
    a_later_part_is_tried_too: ":given: a = 0..2", &[":name: b\n:answer: a", ":answer: 1 / b"], 8, "1 / b", "when a = 0";
    a_mistake_is_placed_in_its_part: "Stem.", &["- [x] A\n- [ ] B", ":answer: 2\n:::{mistake} 2.0\nNo.\n:::"], 9, "2.0", "always equals";
    points_in_words: "Stem.", &[":answer: 2\n:points: two"], 5, "two", "not a number of points";
    points_below_zero: ":answer: 2\n:points: -1", &[], 3, "-1", "not a number of points";
    points_without_end: ":answer: 2\n:points: inf", &[], 3, "inf", "not a number of points";
    a_named_question: ":answer: 2\n:name: a", &[], 3, "name", "only for a part";
    a_shuffled_number: ":answer: 2\n:shuffle: true", &[], 3, "shuffle", "either an :answer: or choices";
    a_shuffle_in_other_words: ":shuffle: often\n- [x] A\n- [ ] B", &[], 2, "often", "cannot have this value";
    too_many_parts: "Stem.", &[":answer: 1"; 27], 81, "part", "limit of 26";
}

#[test]
fn a_part_needs_a_question_unless_the_course_has_a_template_for_it() {
    let lesson = ":::{part} One\nText.\n:::";
    let stray = Built::for_tutors(lesson);
    assert_eq!(stray.levels(), [(Level::Warning, 1)]);
    assert!(stray.problems[0].message.contains("outside a question"));
    let built = Built::of(
        &[("a.md", lesson), ("templates/directives/part.html", "«{{ argument }}»")],
        false,
    );
    assert!(built.article().contains("«One»") && built.problems.is_empty());
}

#[test]
fn parts_are_lettered_and_leave_the_questions_their_numbers() {
    let parted = question("Stem.", &[":answer: 1", ":id: force\n:answer: 2\n:points: 2.5"]);
    let built =
        Built::for_tutors(&format!("{parted}{}See [](#force).", question(":answer: 3", &[])));
    let expected = [
        r#"data-part id="question-1a""#,
        r#"data-part id="force""#,
        r#"data-question id="question-2""#,
        "(b)",
        "1 point<",
        "2.5 points",
        "3.5 points",
        "1b</a>",
    ];
    for html in expected {
        assert!(built.article().contains(html), "{html} in {}", built.article());
    }
}

#[test]
fn the_solution_of_a_part_is_withheld() {
    let lesson =
        question("Stem.", &[":answer: 1\n:::{hint}\nquokka\n:::\n:::{solution}\nnumbat\n:::"]);
    assert!(Built::for_tutors(&lesson).publishes("numbat"));
    let built = Built::for_students(&lesson);
    assert!(built.publishes("quokka") && !built.publishes("numbat"));
}

#[test]
fn a_choice_that_refers_to_those_above_keeps_its_place() {
    for last in ["None of the *above*", "All of these", "Ninguna de las anteriores"] {
        let choices = format!("- [x] ☉\n- [ ] ☽\n- [ ] ♂\n- [ ] {last} ♃");
        let lesson: String = (0..8)
            .map(|number| question(&format!(":shuffle: true\nNumber {number}?\n\n{choices}"), &[]))
            .collect();
        let built = Built::for_tutors(&lesson);
        let order: String = built.article().matches(['☉', '☽', '♂', '♃']).collect();
        let lists: Vec<_> = order.split_terminator('♃').collect();
        assert_eq!(lists.len(), 8);
        assert!(lists.iter().all(|list| list.chars().count() == 3 && *list != "☉☽♂"), "{order}");
    }
}

#[test]
fn the_box_says_how_many_figures_are_wanted() {
    let built = Built::for_tutors(&question(":answer: 2 m\n:sigfigs: 3\nHow far?", &[]));
    assert!(built.article().contains("with its unit, to 3 significant figures"));
}

#[test]
fn shuffled_choices_are_never_built_in_the_order_typed() {
    let mut first_places = std::collections::BTreeSet::new();
    let lesson: String = (0..40)
        .map(|number| {
            question(&format!(":shuffle: true\nNumber {number}?\n\n- [x] ☉\n- [ ] ☽\n- [ ] ♂"), &[])
        })
        .collect();
    for list in Built::for_tutors(&lesson).article().split("<fieldset>").skip(1) {
        let order: String = list.matches(['☉', '☽', '♂']).collect();
        assert_ne!(order, "☉☽♂");
        first_places.insert(order.find('☉').unwrap());
    }
    assert_eq!(first_places.len(), 3);
}

table! {
    |before: &str, after: &str, is_same| {
        let key = |head| values_of("data-credit", &question(head, &[]));
        assert_eq!(key(before) == key(after), is_same);
    };
    a_key_outlasts_rewrapping: ":answer: 2*3\nFind it, now.", ":answer: 2 * 3\nFind *it*\nnow!", true;
    a_key_outlasts_new_help: ":answer: 2\nFind it.", ":answer: 2\n:tolerance: 5%\nFind it.\n:::{hint}\nThink.\n:::", true;
    an_id_outlasts_everything: ":id: q\n:answer: 2\nFind it.", ":id: q\n:answer: 3\nFind that.", true;
    another_answer_has_another_key: ":answer: 2\nFind it.", ":answer: -2\nFind it.", false;
    another_formula_has_another_key: ":answer: 2\nFind $x$.", ":answer: 2\nFind $-x$.", false;
    other_choices_have_another_key: "- [x] A\n- [ ] B", "- [x] A\n- [ ] C", false;
}

#[test]
fn a_part_keeps_its_key_among_new_parts_and_twins_have_their_own() {
    let before = values_of("data-credit", &question("Stem.", &[":answer: 1"]));
    let after =
        values_of("data-credit", &question("Stem.", &[":answer: 2", ":answer: 1", ":answer: 1"]));
    assert!(after[1] == before[0] && after[0] != after[1] && after[2] != after[1]);
}

/// Readers have stored these.
#[test]
fn a_key_is_what_it_always_was() {
    let lesson = question(":given: m = 2 kg\nA {value}`m` cart, $m$.", &[":answer: m\nFind `m`."]);
    assert_eq!(
        [values_of("data-key", &lesson), values_of("data-credit", &lesson)],
        [["~cc66ef14"], ["~c4fbc7ff"]]
    );
}

#[test]
fn a_link_may_give_a_seed() {
    let built = Built::for_tutors(":::{widget} collision-1d\n:::\n\n[Version 2](?seed=2)");
    assert_eq!(built.levels(), []);
}
