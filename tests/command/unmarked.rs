//! Private text that has none of carom's marks, and the ordinary text that looks like it.

use crate::course::Course;
use crate::table::table;

const HIDE: [&str; 2] = ["--solutions", "hide"];

fn severities(course: &Course) -> Vec<String> {
    course.problems().into_iter().map(|problem| problem.severity).collect()
}

fn lesson(text: &str) -> Course {
    Course::with("a.md", format!("# A\n\n{text}\n"))
}

/// `told` has the severity of each problem.
fn is_withheld(course: Course, told: &[&str]) {
    assert_eq!(severities(&course), told, "{:#?}", course.problems());
    let built = course.build().passes();
    assert!(built.page("a.html").text("article").contains("Shown"));
    assert_eq!(built.files_holding("anzibar"), [""; 0]);
}

fn is_a_solution(text: &str, told: &[&str]) {
    is_withheld(lesson(text).flags(&HIDE), told);
    let built = lesson(text).flags(&["--strict"]).build().passes();
    assert!(built.page("a.html").text("article").contains("Zanzibar"));
}

table! { is_a_solution;
    heading: "## Solution\n\nZanzibar\n\n### Zanzibar too\n\n## Next\n\nShown", &["note"];
    heading_of_a_set: "Shown\n\n## Answers to problem set 2\n\n1. Zanzibar", &["note"];
    heading_above_footnotes: "A[^a]\n\n## Answer key\n\nB[^b]\n\n[^a]: Shown\n\n[^b]: Zanzibar", &["note"];
    heading_in_html: "<details>\n## Solution\n\n<div>\n\nA\n\n</div>\n\nZanzibar\n</details>\n\nShown", &["note"];
    bold_label: "**Solution.** Zanzibar\n\nShown", &["warning"];
    label_amid_an_item: "1. Shown? **Answer:** Zanzibar", &["warning"];
    label_on_a_later_line: "> Shown\n> *Solution*\n> Zanzibar", &["warning"];
    labels_in_a_marked_one: "Shown\n\n:::{solution}\n## Solution\n**Answer:** Zanzibar\n:::", &[];
    latexs_proof: "\\begin{proof}[Solution]\nZanzibar\n\\end{proof}\n\nShown", &["note"];
    proof_amid_a_line: "Shown \\begin{proof}[Solution] Zanzibar \\end{proof}", &["note"];
    titled_note: ":::{note} Solutions\nZanzibar\n:::\n\nShown", &["note"];
    titled_fold: "??? tip \"Answer\"\n    Zanzibar\n\nShown", &["note"];
    titled_and_marked: ":::{note} Solutions\n:class: solution\nZanzibar\n:::\n\nShown", &[];
    titled_tab: "=== \"Solution\"\n    Zanzibar\n\nShown", &["note"];
    mysts_tab: ":::{tab-item} Solution\nZanzibar\n:::\n\nShown", &["note"];
    quartos_tab: "::: {.panel-tabset}\n## Task\nShown\n\n## Solution\nZanzibar\n:::", &["note"];
    titled_details: "<details><summary>Solutions</summary>Zanzibar</details>\n\nShown", &["note"];
    titled_admonition: "```ad-note\ntitle: Solutions\nZanzibar\n```\n\nShown", &["note"];
    label_in_a_cell: "| a | b |\n|-|-|\n| **Solution.** Zanzibar | Zanzibar |\n| Shown | c |", &["warning"];
    label_in_an_html_cell: "<table><tr><td>Shown</td><td>**Answer:** Zanzibar\n</td></tr></table>", &["warning"];
    label_under_a_heading_in_an_item: "1. Shown\n   ## More\n   **Solution.** Zanzibar", &["warning"];
    label_of_a_column: "| **Answer:** | b |\n|-|-|\n| Zanzibar | Shown |", &["warning"];
    label_in_a_caption: ":::{table} Shown. **Answer:** Zanzibar\n| a |\n|-|\n:::", &["warning"];
    footnote_in_html: ":::{solution}\nSo[^a]\n:::\n\n<div>\nShown\n[^a]: Zanzibar\n</div>", &[];
    latexs_command: "\\solution{Zanzibar}\n\nShown", &["warning"];
    latexs_switch: "\\ifprintanswers\n\nZanzibar\n\n\\fi\n\nShown", &["warning"];
    pymdowns_block: "/// details | Solution\n\nZanzibar\n\n///\n\nShown", &["note"];
    pymdowns_block_after_html: "<hr>\n> /// details | Solution\n> Zanzibar\n> ///\n\nShown", &["note"];
    admonition_plugin: "```ad-solution\nZanzibar\n```\n\nShown", &[];
    nbgraders_cell: "```python\n### BEGIN SOLUTION\nZanzibar\n```\n\nShown", &[];
    teachers_callout: "!!! instructor\n    Zanzibar\n\nShown", &["note"];
}

fn is_in_no_build(text: &str, told: &[&str]) {
    is_withheld(lesson(text), told);
}

table! { is_in_no_build;
    footnote_of_a_comment: "Shown %% so[^A] %%\n\n[^a]: Zanzibar[^b]\n\n[^b]: Zanzibar", &["note"];
    footnote_of_a_comment_in_html: "<div>\nShown %% so[^a] %%\n[^a]: Zanzibar\n</div>", &["note"];
    todo: "\\todo[inline]{Zanzibar {a} \\} Zanzibar} Shown", &["note"];
    comment_between_numbers: "Shown 5 %% 2 Zanzibar %% 3", &[];
    long_comment_between_numbers: "5 %% 2 Zanzibar\n\nZanzibar %% Shown", &[];
    comment_after_a_remainder: "5 %% 2 Shown\n\nA %% Zanzibar %%", &["note"];
    open_comment_after_a_number: "Shown 5 %% ask Zanzibar", &["warning"];
    open_sentence_after_a_number: "Shown 5 %% I like Zanzibar", &["warning"];
    open_comment_before_a_number: "Shown %% 2 marks for Zanzibar", &["warning"];
    open_comment_after_a_sentence: "Shown 5. %% 2 marks for Zanzibar", &["warning"];
    mysts_line_after_a_number: "Shown 5\n% Zanzibar\n\n```{code-cell}\n:tags: [remove-cell]\n```", &["note"];
    private_callout: "> [!Private]\n> Zanzibar\n\nShown", &["note"];
    iffalse: "\\iffalse \\fill\n\nZanzibar\n\\fi\nShown", &[];
    unclosed_iffalse: "Shown\n\n\\iffalse\n\nZanzibar", &["warning"];
    liquids_comment: "{% comment %}Zanzibar{% endcomment %} Shown", &[];
    comment_with_long_dashes: "<!— Zanzibar —> Shown", &[];
}

fn is_published(course: Course, told: &[&str]) {
    let course = course.flags(&HIDE);
    assert_eq!(severities(&course), told, "{:#?}", course.problems());
    assert_ne!(course.build().passes().files_holding("Zanzibar"), [""; 0]);
}

fn beside(file: &str, text: &str) -> Course {
    lesson("Shown").and("Week 2/b.qmd", "# Zanzibar").and(file, text)
}

table! { is_published;
    an_equations_solution: lesson("## Solution of the wave equation\n\nZanzibar"), &[];
    problems_with_solutions: lesson("## Problems and solutions\n\nZanzibar"), &[];
    instructions: lesson("## Check your answer\n\n**Answer the questions.** Zanzibar"), &[];
    stressed_words: lesson("A\n*solution*, as in **Answers**.\n\n**Solutions** are Zanzibar"), &[];
    chemists_table: lesson("| **Solution** | pH |\n|-|-|\n| Zanzibar | 7 |"), &["note"];
    footnote_amid_html: lesson("<p>[^a]: Zanzibar</p>"), &["warning"];
    list_in_html: lesson("<hr>\n1. A\n   - B\n\n     <!-- Zanzibar -->"), &["warning"];
    code_after_html: lesson("<div>\n- A\n</div>\n\n    <!-- Zanzibar -->"), &[];
    pattern_in_html: lesson("<p><code>[^a]: Zanzibar</code></p>"), &[];
    remainder: lesson("In R, 5 %% 2 is Zanzibar."), &["note"];
    remainders: lesson("So (a + b) %% n, Zanzibar.\n\nAnd length(x) %% 2."), &["note", "note"];
    remainder_of_a_name: lesson("If year %% 4 == 0, Zanzibar.\n\nThat is `%%`."), &["note"];
    remainder_in_a_term: lesson(":::{term} 5 %% 2 Zanzibar\nA word.\n:::"), &["note"];
    wrapped_percentage: lesson("It rose by 12.5\n% in Zanzibar."), &["note"];
    wrapped_in_a_quote: lesson("> - By 10–20\n>   %, in Zanzibar."), &["note"];
    remark_under_a_heading: lesson("## Week 2\n% Zanzibar"), &["warning"];
    remark_after_a_sentence: lesson("It is 5.\n% Zanzibar"), &["warning"];
    hidden_element: lesson("<div id='a' HIDDEN>Zanzibar</div>"), &["note"];
    element_with_no_display: lesson("A <b style='display: none'>Zanzibar</b>"), &["note"];
    shown_element: lesson("<p aria-hidden='true' title='a hidden b'>Zanzibar</p>"), &[];
    mkdocs_metadata_with_no_hold: beside("Week 2/.meta.yml", "tags: [waves]"), &[];
    solidity: lesson("```sol\nZanzibar\n```"), &[];
    an_opener_alone: lesson("{>> and {/* Zanzibar"), &[];
    footnote_with_no_mark: lesson("[^a]: Zanzibar"), &["note"];
    lesson_of_solutions: Course::with("a.md", "---\ntitle: Solutions to sheet 3\n---\nZanzibar"), &["warning"];
    tagged_draft: Course::with("a.md", "---\ntags: [waves, draft]\n---\nZanzibar"), &["note"];
    folder_of_drafts: lesson("").and("Drafts/b.md", "Zanzibar").and("Drafts/c.md", ""), &["note"];
    folder_note: beside("Week 2/Week 2.md", "---\ndraft: true\n---"), &["note"];
    metadata_with_no_hold: beside("Week 2/_metadata.yml", "toc: true\ndraft: false"), &[];
    section_whose_day_has_come: beside("Week 2/_index.md", "+++\npublishDate = 2020-01-01\n+++"), &[];
    list_of_others: beside("mkdocs.yml", "exclude_docs: |\n  *.py\n  b\n"), &[];
}

table! { is_withheld;
    quartos_metadata: beside("Week 2/_metadata.yml", "draft: true"), &["note"];
    quartos_list: beside("_quarto.yml", "website:\n  drafts: [Week 2/b.qmd, gone.qmd]"), &["note"];
    mkdocs_list: beside("mkdocs.yml", "x: !!python/name:a.b\ndraft_docs: |\n  # a\n  Week */\n"), &["note"];
    mkdocs_metadata: beside("Week 2/.meta.yml", "draft: true"), &["note"];
    broken_metadata: beside("Week 2/_metadata.yml", "a: b: c\ndraft: true"), &["note"];
}
