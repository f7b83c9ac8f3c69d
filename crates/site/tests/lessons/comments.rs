//! What no edition publishes: comments, and what other tools hide.

use carom_site::Level::{self, Note, Warning};

use crate::built::Built;

/// `numbat` is private, and `shown` is not.
fn hides(text: &str, levels: &[(Level, usize)]) {
    let built = Built::for_tutors(text);
    assert!(!built.publishes("numbat"), "{}", built.article());
    assert!(built.article().contains("shown"), "{}", built.article());
    assert_eq!(built.levels(), levels);
}

table! {
    hides;
    in_a_terms_name: ":::{term} shown <!-- numbat -->\nA word.\n:::\n\n{term}`shown`", &[];
    in_a_glossary: ":::{glossary}\nWord <!-- numbat -->\n  shown %%numbat\n  numbat%%\n:::", &[];
    in_alt_text: ":::{figure} https://example.org/a.png\n:alt: shown <!-- numbat -->\n:::", &[];
    among_options: ":::{note}\n<!-- :title: numbat -->\n:title: shown\n:::", &[];
    touching_a_word: "shown%% numbat\n\nnumbat %%", &[];
    never_closed: "shown <!-- numbat\n\nnumbat", &[(Warning, 1)];
    closed_only_by_the_next: "a <!-- numbat\n\nnumbat <!-- numbat --> shown", &[(Warning, 1)];
    percents_never_closed: "a %% numbat\n\nshown", &[(Warning, 1)];
    a_percent_line_in_myst: "---\njupytext: {}\n---\n% of numbat\nshown", &[];
    speaker_notes: "shown\n\n::: {.notes}\nnumbat\n:::", &[];
    a_span_for_a_profile: "[a *numbat*]{.content-visible when-profile=\"staff\"} shown", &[];
    a_hidden_section: "## A {visibility=\"hidden\"}\n\nnumbat\n\n## shown", &[];
    a_removed_cell: "```{code-cell}\n:tags: [remove-cell]\nnumbat\n```\nshown", &[];
    a_cell_not_included: "```{r}\n#| include: false\nnumbat\n```\nshown", &[];
    a_cell_with_no_echo: "```{r, echo=FALSE}\nnumbat\n```\nshown", &[(Warning, 1)];
    a_removed_cell_of_text: "+++ {\"tags\": [\"remove-cell\"]}\nnumbat\n\n+++\nshown", &[];
}

table! {
    |text, shown| {
        let built = Built::for_tutors(text);
        assert!(built.article().contains(shown), "{}", built.article());
        assert!(built.problems.iter().all(|problem| problem.level() == Note));
    };
    a_doubled_sign_stays: "It is 100%% sure.\n\nSo it is. %%later%%", "100%% sure.</p>\n<p>So it is.";
    a_wrapped_percentage_stays: "It loses 50\n% of it.", "50\n% of it.";
    a_tables_head_stays: "% lost | e\n--- | ---\n% kept | 1", "<td>% kept</td>";
    an_escaped_sign_stays: "\\% is a sign", "% is a sign";
    a_comment_in_code_stays: ":::{note} Write `<!-- a -->`\n:::", "<code>&lt;!-- a --&gt;</code>";
}

#[test]
fn outside_myst_a_percent_line_is_text_and_a_warning() {
    let built = Built::for_tutors("Text.\n% Ask about this.");
    assert!(built.article().contains("% Ask about this."));
    assert_eq!(built.levels(), [(Warning, 2)]);
}

#[test]
fn a_course_with_its_own_notes_directive_keeps_it() {
    let files = [
        ("a.md", ":::{notes}\nshown\n:::"),
        ("templates/directives/notes.html", "<aside>{{ body | safe }}</aside>"),
    ];
    assert!(Built::of(&files, true).article().contains("<aside><p>shown</p>"));
}
