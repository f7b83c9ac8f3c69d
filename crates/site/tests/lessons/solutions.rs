//! What `--solutions hide` takes, and what it leaves.

use carom_site::Level;

use crate::built::Built;

/// `numbat` is in the solution, and the words `before` and `after` are not.
fn is_withheld_with(solution: &str, told: &[(Level, usize)]) {
    let text = format!("# A\n\nbefore\n\n{solution}\n\nafter\n");
    let (tutors, students) = (Built::for_tutors(&text), Built::for_students(&text));
    assert!(tutors.article().contains("numbat"));
    assert!(!students.publishes("numbat"), "{}", students.article());
    assert!(students.article().contains("before") && students.article().contains("after"));
    assert_eq!([tutors.levels(), students.levels()], [&[], told]);
}

fn is_withheld(solution: &str) {
    is_withheld_with(solution, &[]);
}

/// Only its title, on that line, says that it is one.
fn is_withheld_with_a_note(solution: &str, line: usize) {
    is_withheld_with(solution, &[(Level::Note, line)]);
}

table! {
    is_withheld_with_a_note;
    as_details: "<details>\n<summary>Solution</summary>\n\nnumbat\n\n</details>", 6;
    mkdocs_by_title: "??? success \"Solution\"\n    numbat", 5;
    quarto_by_title: "::: {.callout-tip collapse=\"true\"}\n## Solution 2\nnumbat\n:::", 5;
    quarto_tab: "::: {.panel-tabset}\n## Solution\nnumbat\n\n## Task\nTry.\n:::", 6;
}

table! {
    is_withheld;
    after_a_picture_tag: "<img src=\"https://example.org/a.png\" alt=\"A\">\n:::{solution}\nnumbat\n:::";
    after_a_closing_tag: "<div>\nx\n</div>\n:::{solution}\nnumbat\n:::";
    inside_details: "<details>\n<summary>More</summary>\n:::{solution}\nnumbat\n:::\n</details>";
    as_an_element_with_a_class: "A <span class='solution'>numbat</span> b";
    indented: "    :::{solution}\n    numbat\n    :::";
    indented_callout: "    > [!solution]\n    > numbat";
    indented_admonition: "    ??? solution\n        numbat";
    with_spaces_in_its_braces: ":::{ solution }\nnumbat\n:::";
    second_in_a_quote: "> [!question] Why?\n> Think.\n> [!solution]\n> numbat";
    latex: "\\begin{solution}\nnumbat\n\\end{solution}";
    latex_amid_text: "So \\begin{solution}a *numbat*\n\n- numbat\n\nnumbat\\end{solution} it is.";
    a_whole_section: "## Working {.solution}\n\nnumbat\n\n### Deeper\n\nnumbat\n\n## Next";
    hidden_from_one_profile: "::: {.content-hidden when-profile=\"student\"}\nnumbat\n:::";
    with_its_footnote: ":::{solution}\nSee[^n].\n:::\n\n[^n]: numbat";
    in_a_caption: "::::{figure} https://example.org/a.png\nA cart.\n:::{solution}\nnumbat\n:::\n::::";
    previewed_by_a_second_name: "(key)=\n:::{solution}\nnumbat\n:::\n\nSee [this](#key).";
}

table! {
    |text| {
        let students = Built::for_students(text);
        assert!(students.article().contains("numbat"));
        assert_eq!(students.levels(), []);
    };
    a_chemists_definition_stays: ":::{term} Solution\nnumbat\n:::";
    an_exercise_on_solutions_stays: ":::{exercise} Solutions\nnumbat\n:::";
    an_open_note_that_speaks_of_one_stays: "> [!note] The general solution is a sum\n> numbat";
    a_heading_that_speaks_of_one_stays: "# A\n\n## The general solution\n\nnumbat";
    an_example_in_code_stays: "```markdown\n:::{solution}\nnumbat\n:::\n```\n\nWrite `:::{solution}`.";
    exclamations_stay: "Really??? Answer this: numbat!!! Notes follow.";
}

table! {
    |text, line| {
        assert_eq!(Built::for_students(text).levels(), [(Level::Warning, line)]);
        assert_eq!(Built::for_tutors(text).levels(), []);
    };
    an_empty_solution_warns: "> [!solution]\nIt is 2.", 1;
    one_amid_a_line_warns: "a\nSo :::{solution}\nIt is 2.\n", 2;
    one_that_ends_too_soon_warns: "::::{solution}\nIt\n:::\nis 2.\n::::", 5;
    an_environment_with_no_end_warns: "a\n\n\\begin{solution}\nIt is 2.", 3;
}

#[test]
fn a_folded_block_that_may_be_a_solution_is_withheld_with_a_note() {
    let students = Built::for_students("> [!note]- How we get the answer\n> numbat");
    assert!(!students.publishes("numbat"));
    assert_eq!(students.levels(), [(Level::Note, 1)]);
}

#[test]
fn numbers_and_ids_are_the_same_in_every_edition() {
    let text = "# A\n\n:::{solution}\n## Step\n$$a \\label{eq:a}$$\n:::\n\n## Step\n\n$$b \\label{eq:b}$$\n\nBy \\ref{eq:b}.";
    for built in [Built::for_tutors(text), Built::for_students(text)] {
        assert!(built.article().contains(">1.2</a>") && built.article().contains("id=\"step-1\""));
    }
}

#[test]
fn a_reference_to_what_is_withheld_is_no_mistake() {
    let students = Built::for_students(":::{solution}\n## Numbat\n:::\n\nSee [that](#numbat).");
    assert!(students.article().contains("See that."));
    assert_eq!(students.levels(), []);
}

#[test]
fn an_error_in_a_solution_is_reported_but_not_shown() {
    let students = Built::for_students(":::{solution}\n## A {#numbat}\n## B {#numbat}\n:::");
    assert_eq!(students.levels(), [(Level::Error, 3)]);
    assert!(students.problems[0].hint.contains("line 2") && !students.publishes("numbat"));
}
