//! A lesson as slides: where they part, what each medium shows, and who can read a speaker's notes.

use std::collections::BTreeSet;

use crate::course::Course;

const SLIDES: &str = "a.slides.html";
const PICTURE: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>"#;

fn lesson(text: &str) -> Course {
    Course::with("a.md", format!("---\ntitle: Carts\nslides: true\n---\n\n{text}\n"))
        .and("course.toml", "print = true")
        .flags(&["--strict"])
}

#[test]
fn front_matter_asks_for_slides() {
    let fronts = [
        ("slides: true", true),
        ("format: revealjs", true),
        ("format:\n  html: default\n  revealjs:\n    theme: dark", true),
        ("format: revealjs\nslides: false", false),
        ("slides: week1.pdf", false),
        ("format: html", false),
        ("slides: true\ndraft: true", false),
    ];
    let course = Course::with("index.md", "# Home");
    for (index, (front, _)) in fronts.iter().enumerate() {
        course.write(&format!("content/{index}.md"), format!("---\n{front}\n---\n\n# A\n"));
    }
    let built = course.build().passes();
    for (index, (front, has_slides)) in fronts.into_iter().enumerate() {
        let path = format!("{index}.slides.html");
        assert_eq!(built.has(&path), has_slides, "{front}");
        assert_eq!(built.files_holding(&path).contains(&format!("{index}.html")), has_slides);
    }
}

#[test]
fn a_course_without_slides_has_none_of_their_files() {
    let built = Course::with("a.md", "# A").build().passes();
    assert_eq!(built.files().keys().find(|path| path.contains("slides")), None);
}

#[test]
fn headings_and_rules_start_slides_and_none_is_empty() {
    let text = "# Carts\n\nOpening\n\n---\n\n## One\n\n### Deep\n\n---\n\nTwo\n\n---\n\n:::{notes}\nx\n:::\n\n\
        ---\n\n# Part\n\n(named)=\n## Three\n\n:::{only} slides\nFour\n\n---\n\nFive\n:::\n\n---\n\n<style></style>";
    let page = lesson(text).build().passes().page(SLIDES);
    let slides = page.texts("[data-slide]");
    assert_eq!(slides[1..], ["Opening", "One Deep", "Two", "Part", "Three Four", "Five"]);
    assert_eq!(page.texts("h1"), ["Carts", "Part"]);
    assert_eq!(page.count("[data-slide]:nth-child(6) #named"), 1);
}

#[test]
fn numbers_are_the_lessons_and_references_lead_to_where_a_target_is_shown() {
    let text = "## One\n\n:::{only} page\n$$a$$ {#eq-a}\n:::\n\n:::{only} slides\n$$b$$ {#eq-b}\n\n@eq-b\n:::\n\n\
        $$c$$ {#eq-c}\n\n## Two\n\n@eq-a @eq-c";
    let built = lesson(text).build().passes();
    let slides = built.page(SLIDES);
    assert_eq!(slides.attributes("a.reference", "href"), ["#eq-b", "a.html#eq-a", "#eq-c"]);
    assert_eq!(slides.texts("a.reference")[1..], built.page("a.html").texts("a.reference"));
    assert!(slides.texts("a.reference")[0].ends_with("1.2"));
}

#[test]
fn a_footnote_is_on_each_slide_that_marks_it_and_ids_stay_unique() {
    let text = "## A\n\nx[^a]\n\n## A\n\ny[^b] z[^a]\n\n[^a]: First\n[^b]: Second";
    let page = lesson(text).build().passes().page(SLIDES);
    assert_eq!(page.texts("[data-slide] .footnotes"), ["First", "First Second"]);
    let ids = page.attributes("[id]", "id");
    assert_eq!(ids.len(), ids.iter().collect::<BTreeSet<_>>().len(), "{ids:?}");
}

#[test]
fn text_for_one_medium_is_in_no_byte_of_the_other() {
    let text = r#"## Both

:::{only} slides
numbat1 ![x](numbat.svg)
:::
kept1

::: {.content-visible when-format="revealjs"}
numbat2
:::

:::{only} page
quokka1
:::
kept2 [numbat3]{.content-hidden unless-format="revealjs"} [*quokka2*]{.content-hidden when-format="revealjs"} kept3

::: {.content-visible when-format="html"}
kept4
:::

## quokka3 {.content-visible unless-format="revealjs"}

quokka4

### quokka5

## Both again

kept5

. . .

kept6"#;
    let course = lesson(text).and("numbat.svg", PICTURE);
    assert!(course.problems().is_empty());
    let built = course.build().passes();
    assert_eq!(built.files_holding("numbat"), [".carom-manifest", SLIDES, "numbat.svg"]);
    let (page, slides) = (built.read("a.html"), built.read(SLIDES));
    assert!(!slides.contains("quokka") && !page.contains(". . ."));
    assert!((1..=3).all(|number| slides.contains(&format!("numbat{number}"))));
    assert!((1..=5).all(|number| page.contains(&format!("quokka{number}"))));
    for kept in (1..=6).map(|number| format!("kept{number}")) {
        assert!(page.contains(&kept) && slides.contains(&kept), "{kept}");
    }
}

#[test]
fn a_medium_never_publishes_what_is_private() {
    let text = r#"## A {.content-hidden when-format="revealjs"}

:::{solution}
numbat
:::

## B {.content-visible when-format="revealjs"}

::: {.solution .content-visible when-format="revealjs"}
numbat
:::

::: {.content-visible when-format="revealjs" when-profile="instructor"}
numbat
:::

:::{only} slides and teacher
numbat
:::

[numbat]{.hidden .content-visible when-format="revealjs"}

::::{notes}
shown

:::{solution}
numbat
:::
::::

## C {.solution}

:::{notes}
numbat
:::"#;
    let built = lesson(text).flags(&["--notes", "--solutions", "hide"]).build().passes();
    assert_eq!(built.files_holding("numbat"), [""; 0]);
    assert_eq!(built.files_holding("shown</p>"), [SLIDES]);
}

const NOTES: &str = r#":::{notes}
numbat1
:::

## A

::: {.notes}
numbat2[^n] ![x](numbat.svg)

## numbat3
:::

- item

  ::: notes
  numbat4
  :::

Said [numbat]{.notes} aloud.

<aside class="notes">
numbat
</aside>

## Worked {.solution}

:::{notes}
numbat5
:::

[^n]: numbat"#;

#[test]
fn a_note_is_in_no_published_byte_without_the_flag() {
    let built = lesson(NOTES).and("numbat.svg", PICTURE).build().passes();
    assert_eq!(built.files_holding("numbat"), [""; 0]);
    assert!(!built.has("numbat.svg"));
    assert_eq!(built.files_holding("aloud").iter().filter(|it| it.ends_with(".html")).count(), 3);
}

#[test]
fn with_the_flag_only_the_presenter_has_the_notes() {
    let built = lesson(NOTES).and("numbat.svg", PICTURE).flags(&["--notes"]).build().passes();
    assert_eq!(built.files_holding("numbat"), [".carom-manifest", SLIDES, "numbat.svg"]);
    let slides = built.read(SLIDES);
    assert!((1..=5).all(|number| slides.contains(&format!("numbat{number}"))));
    let page = built.page(SLIDES);
    assert_eq!(page.count("[data-slide]"), 3);
    assert!(page.texts("article").iter().all(|text| !text.contains("numbat")));
}

#[test]
fn a_template_for_notes_keeps_them_ordinary_text() {
    let built = lesson("## A\n\n:::{notes}\nRead on\n:::")
        .file("templates/directives/notes.html", "<div class=\"own\">{{ body | safe }}</div>")
        .flags(&["--notes"])
        .build()
        .passes();
    for path in ["a.html", SLIDES] {
        assert_eq!(built.page(path).texts("article .own"), ["Read on"]);
    }
}

#[test]
fn a_problem_is_reported_once_even_if_only_the_slides_have_it() {
    let course = lesson("## A\n\n$\\nope$\n\n:::{only} slides\n$\\never$\n:::");
    assert_eq!(course.problems().len(), 2);
}

#[test]
fn a_widget_that_is_only_on_the_slides_has_its_module_and_its_embed() {
    let text = "## A\n\n::::{only} slides\n:::{widget} collision-1d\n:id: w\n:::\n::::";
    let built = lesson(text).build().passes();
    assert_eq!(built.page("a.html").count("[data-widget]"), 0);
    assert_eq!(built.page("a.w.embed.html").count("[data-widget]"), 1);
    assert!(built.files().keys().any(|path| path.ends_with(".wasm")));
}

#[test]
fn a_block_for_one_medium_costs_the_other_nothing_that_follows_it() {
    let nested = "::::{question}\n:answer: 1\nnumbat\n:::{solution}\nnumbat\n:::\n::::";
    for (medium, other) in [("page", SLIDES), ("slides", "a.html")] {
        let format = if medium == "page" { "unless-format" } else { "when-format" };
        let text = format!(
            "## A\n\n:::::{{only}} {medium}\n{nested}\n:::::\n\n## Kept\n\n\
            :::::{{only}} {medium}\n{nested}\n:::::\nWhole\n\n\
            ## B {{.content-visible {format}=revealjs}}\n\n{nested}\n## Last"
        );
        let built = lesson(&text).build().passes();
        assert_eq!(built.page(other).texts("article h2"), ["A", "Kept", "Last"]);
        assert!(built.read(other).contains("<p>Whole</p>"));
        assert!(!built.read(other).contains("numbat"));
    }
}

#[test]
fn a_note_that_is_also_a_solution_is_withheld_as_one() {
    let text = "## A\n\n::: {.notes .solution}\nnumbat1\n:::\n\n:::{notes}\n:class: solution\nnumbat2\n:::\n\n\
        ::: {.notes #sol-a}\nnumbat3\n:::\n\n:::{include} _part.md\n:class: solution\n:::";
    let course = || lesson(text).and("_part.md", ":::{notes}\nnumbat4\n:::");
    let built = course().flags(&["--notes", "--solutions", "hide"]).build().passes();
    assert_eq!(built.files_holding("numbat"), [""; 0]);
    assert_eq!(course().flags(&["--notes"]).build().passes().files_holding("numbat"), [SLIDES]);
}

#[test]
fn only_the_class_makes_html_or_a_section_a_note() {
    let text = "## A\n\n<aside class=\"sidebar\" title=\"Historical notes\">kept1</aside>\n\n\
        <div class=\"notes\"><div>numbat</div>numbat</div>\n\n## numbat {.notes}\n\nnumbat\n\n## kept2";
    let built = lesson(text).build().passes();
    assert_eq!(built.files_holding("numbat"), [""; 0]);
    assert!(["kept1", "kept2"].iter().all(|kept| built.read("a.html").contains(kept)));
    let unclosed = lesson("<aside class=\"notes\">\n\n## A").build();
    assert!(unclosed.stderr.contains("never closed"), "{}", unclosed.stderr);
}

#[test]
fn a_note_has_its_footnotes_and_its_problems_are_reported() {
    let text = "## A\n\n:::{notes}\nSay[^n]\n:::\n\n[^n]: numbat";
    assert_eq!(lesson(text).flags(&["--notes"]).build().passes().files_holding("numbat"), [SLIDES]);
    let built = lesson("## A\n\n:::{notes}\n![x](gone.svg)\n:::").flags(&["--notes"]).build();
    assert!(built.stderr.contains("gone.svg"), "{}", built.stderr);
}

#[test]
fn not_applies_to_one_choice() {
    let built = lesson("## A\n\n:::{only} not html or slides\nnumbat\n:::").build().passes();
    assert_eq!(built.files_holding("numbat"), [SLIDES]);
}

#[test]
fn the_title_slide_has_the_whole_byline_even_before_a_section() {
    let text = "---\ntitle: T\nsubtitle: S\nauthor: A\ninstitute: I\ndate: 2026-10-01\nformat: revealjs\n---\n\n# Part";
    let slides = Course::with("a.qmd", text).build().passes().page(SLIDES).texts("[data-slide]");
    assert!(slides[0].contains("T S A I 2026-10-01"), "{slides:?}");
    assert_eq!(slides[1..], ["Part"]);
}

#[test]
fn a_background_picture_is_on_its_slide_alone_and_as_private_as_its_heading() {
    let text = "## {background-image=\"a.svg\"}\n\n## B {.solution background-image=\"b.svg\"}";
    let course = lesson(text).and("a.svg", PICTURE).and("b.svg", PICTURE);
    let built = course.flags(&["--solutions", "hide"]).build().passes();
    assert_eq!(built.page(SLIDES).attributes(".slide-single img", "src"), ["a.svg"]);
    assert!(!built.read("a.html").contains("a.svg") && !built.has("b.svg"));
}

#[test]
fn steps_that_are_not_followed_get_a_note() {
    let text = "## A\n\n[x]{.fragment .fade-out} [y]{.fragment}\n\n```{.python code-line-numbers=\"1|2\"}\na\nb\n```";
    assert_eq!(lesson(text).problems().len(), 2);
}

#[test]
fn a_notebook_cell_that_is_a_note_and_a_solution_is_withheld_as_one() {
    let notebook = r#"{"nbformat": 4, "metadata": {}, "cells": [
        {"cell_type": "raw", "metadata": {}, "source": "---\ntitle: T\nslides: true\n---"},
        {"cell_type": "markdown", "source": "numbat",
         "metadata": {"tags": ["solution"], "slideshow": {"slide_type": "notes"}}}]}"#;
    for (solutions, holders) in [("hide", 0), ("show", 1)] {
        let course =
            Course::with("a.ipynb", notebook).flags(&["--notes", "--solutions", solutions]);
        assert_eq!(course.build().passes().files_holding("numbat").len(), holders);
    }
}
