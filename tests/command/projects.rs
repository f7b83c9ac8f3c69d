//! Other tools' project files give a course its outline, its home page and its macros.

use crate::course::{Course, Run};
use crate::server::Server;

/// Each of `lessons` has its file's name for a heading.
fn project(files: &[(&str, &str)], lessons: &[&str]) -> Course {
    let course = Course::empty();
    for path in lessons {
        let name = path.rsplit('/').next().unwrap().split('.').next().unwrap();
        course.write(path, format!("# {name}\n\nText of {name}.\n"));
    }
    files.iter().for_each(|(path, text)| course.write(path, text));
    course
}

fn strict(course: &Course) -> Run {
    course.flags(&["--strict"]).build().passes()
}

/// The book's list of pages, with a `>` for each level of nesting.
fn outline(run: &Run) -> String {
    let book = run.page("print.html");
    let entries = r#"li[style^="--depth"]"#;
    let depths = book.attributes(entries, "style").into_iter();
    let depths = depths.map(|style| ">".repeat(style["--depth:".len()..].parse().unwrap()));
    depths
        .zip(book.texts(entries))
        .map(|(depth, text)| depth + &text)
        .collect::<Vec<_>>()
        .join(", ")
}

fn places(course: &Course) -> Vec<String> {
    course.problems().iter().map(|problem| problem.place()).collect()
}

#[test]
fn a_quarto_book() {
    let settings = r"
book:
  title: Mechanics
  chapters:
    - index.qmd
    - preface.qmd
    - part: Motion
      chapters: [zeta.qmd, more/alpha.qmd]
    - part: forces.qmd
      chapters:
        - text: Short
          href: drag/index.qmd
  appendices: [units.qmd]
format:
  html:
    include-in-header:
      text: |
        <script>MathJax = { tex: { macros: { RR: '\\mathbb{R}', bold: ['{\\bf #1}', 1] } } }</script>
";
    let files =
        [("_quarto.yml", settings), ("preface.qmd", "# Preface {.unnumbered}\n$\\RR \\bold{v}$")];
    let lessons =
        ["index.qmd", "zeta.qmd", "more/alpha.qmd", "forces.qmd", "drag/index.qmd", "units.qmd"];
    let run = strict(&project(&files, &lessons));
    assert_eq!(outline(&run), "Preface, Motion, >1 zeta, >2 alpha, forces, >3 Short, A units");
    assert_eq!(run.page("units.html").text(".lesson-number"), "Appendix A");
    assert!(run.page("zeta.html").text("title").ends_with("Mechanics"));
    assert!(run.has("more/alpha.html") && run.has("more/index.html"));
}

#[test]
fn a_quarto_website() {
    let settings = "
project: { output-dir: docs }
website:
  navbar:
    left: [index.qmd, { text: Syllabus, href: plan.html }, { href: 'https://example.org' }]
  sidebar:
    contents:
      - section: Labs
        contents: labs/*
      - z.qmd
";
    let lessons = ["index.qmd", "plan.qmd", "z.qmd", "labs/10.qmd", "labs/2.qmd", "docs/z.md"];
    let course = project(&[("_quarto.yml", settings)], &lessons);
    assert_eq!(outline(&strict(&course)), "Labs, >1 2, >2 10, 3 z, 4 Syllabus");
    assert_eq!(places(&course).len(), 2, "the outside link and `docs/z.md` get notes");
}

#[test]
fn a_jupyter_book() {
    let toc = "
format: jb-book
root: intro
parts:
- caption: Waves
  chapters:
  - file: z
    sections:
    - glob: deep/*
  - url: https://example.org
";
    let config = r"
title: Optics
sphinx: { config: { mathjax3_config: { tex: { macros: { kk: '\mathbf{k}' } } } } }
";
    let files = [("_toc.yml", toc), ("_config.yml", config), ("z.md", "# z\n$\\kk$\n\n% secret")];
    let run = strict(&project(&files, &["intro.md", "README.md", "deep/a.md", "deep/b.md"]));
    assert_eq!(outline(&run), "Waves, >1 z, >>1.1 a, >>1.2 b");
    assert!(run.read("index.html").contains("Text of intro") && run.has("intro.html"));
    assert!(run.files_holding("secret").is_empty());
}

#[test]
fn the_earliest_form_of_a_jupyter_book() {
    let toc = "- file: intro\n- part: One\n  chapters:\n  - file: z\n- file: a\n";
    let run = strict(&project(&[("_toc.yml", toc)], &["intro.md", "a.md", "z.md"]));
    assert_eq!(outline(&run), "One, >1 z, 2 a");
}

#[test]
fn a_project_that_is_wider_than_its_content_folder_publishes_only_what_it_lists_there() {
    let toc = "root: about\nchapters:\n- file: content/z\n- file: labs/a\n";
    let run = strict(&project(
        &[("_toc.yml", toc)],
        &["about.md", "content/z.md", "labs/a.md", "labs/exam.md"],
    ));
    assert_eq!(outline(&run), "1 z, 2 a");
    assert!(run.read("z.html").contains("content/z.html"));
    assert!(run.files_holding("Text of exam").is_empty());
}

#[test]
fn a_myst_project() {
    let settings = r"
project:
  math:
    '\dd': '\mathrm{d}'
    '\half': { macro: '\frac{1}{2}' }
  toc:
    - file: start.md
    - title: Heat
      children: [{ file: z.md }, { pattern: 'w*.md' }]
";
    let files = [("myst.yml", settings), ("z.md", "# z\n$\\half \\dd x$")];
    let run = strict(&project(&files, &["start.md", "w1.md", "w2.md"]));
    assert_eq!(outline(&run), "Heat, >1 z, >2 w1, >3 w2");
}

#[test]
fn a_sphinx_project_inside_a_repository() {
    let conf = r#"
import os  # don't run this
project = 'Fields'
mathjax3_config = {
    "tex": {"macros": {"EE": r"\mathbf{E}",  # the field
                       "pair": ["(#1, \\alpha #2)", 2]}},
}
"#;
    let files = [
        ("docs/source/conf.py", conf),
        (
            "docs/source/index.rst",
            "Top\n===\n\n.. toctree::\n   :caption: All\n\n   z\n   A <a>\n\nEnd\n",
        ),
        ("docs/source/z.md", "# z\n$\\EE \\pair12$ [a](/a.md)\n\n```{toctree}\nin/b\nz\n```\n"),
    ];
    let lessons = ["CONTRIBUTING.md", "docs/source/a.md", "docs/source/in/b.md"];
    let run = strict(&project(&files, &lessons));
    assert_eq!(outline(&run), "1 z, >1.1 b, 2 A");
    assert_eq!(run.page("index.html").text("h1"), "Fields");
    assert!(run.has("contributing.html"));
    assert!(!run.page("docs/source/z.html").text("main").contains("in/b"));
}

const MKDOCS: &str = "
site_name: !ENV [NAME, Sound]
markdown_extensions:
  - pymdownx.emoji:
      emoji_index: !!python/name:material.extensions.emoji.twemoji
nav:
  - Home: index.md
  - Basics:
      - basics/index.md
      - Last first: z.md
  - a.md
  - Elsewhere: https://example.org/
";

fn mkdocs() -> Course {
    let files = [("mkdocs.yml", MKDOCS), ("docs/z.md", "No heading.")];
    project(&files, &["README.md", "docs/index.md", "docs/a.md", "docs/basics/index.md"])
}

#[test]
fn an_mkdocs_site() {
    let run = strict(&mkdocs());
    assert_eq!(outline(&run), "Basics, >1 Last first, 2 a");
    assert_eq!(run.page("docs/z.html").text("title"), "Last first · Sound");
    assert!(run.read("index.html").contains("Text of index"));
}

#[test]
fn the_folder_above_counts_only_if_it_names_this_one() {
    let course = mkdocs().file("other/a.md", "# a").file("other/z.md", "# z");
    for (folder, is_named) in [("docs", true), ("other", false)] {
        let (dir, out) = (course.path(folder), course.path(&format!("{folder}-site")));
        course.run(&["build", dir.to_str().unwrap(), "--out", out.to_str().unwrap()]).passes();
        assert_eq!(course.read(&format!("{folder}-site/a.html")).contains("Sound"), is_named);
    }
}

#[test]
fn an_mdbook() {
    let summary = "# Summary\n\n[Welcome](hello.md)\n[Thanks](thanks.md)\n\n# Statics\n\n\
        - [Units](<my z.md>)\n  - [Fields](./a.md)\n- [To come]()\n\n---\n\n[End](end.md)\n";
    let files = [
        ("book.toml", "[preprocessor.katex]\nmacros = 'macros.txt'"),
        ("macros.txt", "# Fields\n\\Field:{\\mathbf{#1}}\n"),
        ("src/SUMMARY.md", summary),
        ("src/a.md", "# a\n$\\Field{E}$"),
    ];
    let lessons = ["src/hello.md", "src/thanks.md", "src/my z.md", "src/end.md", "book/copy.md"];
    let run = strict(&project(&files, &lessons));
    assert_eq!(outline(&run), "Thanks, Statics, >1 Units, >>1.1 Fields, End");
    assert!(run.read("index.html").contains("Text of hello"));
    assert!(!run.has("book/copy.html"));
}

#[test]
fn a_lesson_that_is_only_named_summary_orders_nothing() {
    let summary = "# Summary\n\nMomentum is kept.\n\nSee [z](z.md) again.\n";
    let run = strict(&project(&[("SUMMARY.md", summary)], &["a.md", "z.md"]));
    assert_eq!(outline(&run), "1 a, 2 Summary, 3 z");
}

#[test]
fn a_vault_has_its_preamble() {
    let files = [
        (".obsidian/app.json", "{}"),
        ("preamble.sty", r"\newcommand{\kk}{k}"),
        ("a.md", r"$\kk$"),
    ];
    assert_eq!(outline(&strict(&project(&files, &[]))), "1 a");
}

#[test]
fn what_is_missing_or_unlisted_is_only_noted() {
    let toc = "root: index\nchapters:\n- file: z\n- file: gone\n- file: z\n";
    let course = project(&[("_toc.yml", toc)], &["index.md", "a.md", "z.md"]);
    assert_eq!(outline(&strict(&course)), "1 z, 2 a");
    let places = places(&course).join(" ");
    assert!(places.contains("_toc.yml:4") && places.contains("a.md:1"), "{places}");
}

#[test]
fn a_project_file_that_cannot_be_read_is_only_noted() {
    let course = project(&[("_quarto.yml", "book:\n  title: a: b\n")], &["z.md", "a.md"]);
    assert_eq!(outline(&strict(&course)), "1 a, 2 z");
    assert!(places(&course)[0].contains("_quarto.yml:2"));
}

#[test]
fn the_title_of_a_held_lesson_stays_private() {
    let nav = "nav:\n- a.md\n- Resit part:\n  - Resit paper: exam.md\n";
    let files = [("mkdocs.yml", nav), ("docs/exam.md", "---\ndraft: true\n---\n")];
    assert!(strict(&project(&files, &["docs/a.md"])).files_holding("Resit").is_empty());
}

#[test]
fn carom_s_own_settings_win() {
    let files = [
        ("_toc.yml", "root: index\nchapters: [{ file: z }, { file: b }, { file: a }]"),
        ("course.toml", "nav = ['b']\ndialect = 'plain'"),
        ("a.md", "# a\n\n% of the energy is lost"),
    ];
    let run = project(&files, &["index.md", "b.md", "z.md"]).build().passes();
    assert_eq!(outline(&run), "1 b, 2 a, 3 z");
    assert!(run.read("a.html").contains("of the energy"));
}

#[test]
fn the_preview_follows_the_project_file() {
    let course = mkdocs();
    let server = Server::of(&course);
    assert!(server.get("docs/z.html").text().contains("Last first"));
    course.write("mkdocs.yml", MKDOCS.replace("Last first", "Renamed"));
    assert!(server.get("docs/z.html").text().contains("Renamed"));
}

#[test]
fn a_course_of_carom_s_own_keeps_the_lessons_outside_a_project_in_it() {
    let course = mkdocs().file("course.toml", "").file("week.md", "# week");
    assert_eq!(outline(&strict(&course)), "Basics, >1 Last first, 2 a, 3 week");
}

#[test]
fn a_list_of_drafts_in_the_folder_above_holds() {
    let course = project(&[("mkdocs.yml", "draft_docs: exam.md")], &["docs/exam.md"]);
    let run = course.run(&["check", course.path("docs").to_str().unwrap(), "--strict"]);
    run.passes().says("keeps `exam.md` from being published");
}

#[test]
fn a_listed_notebook_stands_for_its_markdown_twin() {
    let toc = "root: index\nchapters: [{ file: z.ipynb }, { file: a }]";
    let course = project(&[("_toc.yml", toc), ("z.ipynb", "{}")], &["index.md", "a.md", "z.md"]);
    assert_eq!(outline(&strict(&course)), "1 z, 2 a");
}

#[test]
fn a_nested_book_keeps_its_own_numbers() {
    let summary = "- [A](a/README.md)\n  - [B](a/b.md)\n- [Later]()\n- [C](c.md)\n";
    let files = [("SUMMARY.md", summary), ("a/b.md", r"$$x \label{e}$$"), ("c.md", r"\eqref{e}")];
    let run = strict(&project(&files, &["a/README.md"]));
    assert_eq!(outline(&run), "1 A, >1.1 B, 3 C");
    assert!(run.page("c.html").text("article").contains("(1.1.1)"));
}

#[test]
fn only_the_parts_that_ask_for_numbers_have_them() {
    let toc = "root: index\nparts:\n- { caption: Before, chapters: [{ file: a }] }\n\
        - { caption: Main, numbered: true, chapters: [{ file: b }] }";
    let lessons = ["index.md", "a.md", "b.md"];
    assert_eq!(
        outline(&strict(&project(&[("_toc.yml", toc)], &lessons))),
        "Before, >a, Main, >1 b"
    );
    let index = "```{toctree}\na\n```\n\n```{toctree}\n:numbered:\nb\n```";
    let files = [("conf.py", "project = 'P'"), ("index.md", index)];
    assert_eq!(outline(&strict(&project(&files, &lessons))), "a, 1 b");
}

#[test]
fn the_chapters_of_an_unnumbered_quarto_part_have_numbers() {
    let files = [
        ("_quarto.yml", "book: { chapters: [{ part: p.qmd, chapters: [a.qmd] }] }"),
        ("p.qmd", "# P {.unnumbered}"),
    ];
    assert_eq!(outline(&strict(&project(&files, &["a.qmd"]))), "P, >1 a");
}

#[test]
fn unlisted_lessons_add_no_sections() {
    let toc = "root: index\nchapters: [{ file: z }]";
    let course = project(&[("_toc.yml", toc)], &["index.md", "z.md", "old/deep/a.md"]);
    assert_eq!(outline(&strict(&course)), "1 z, 2 a");
}

#[test]
fn a_vault_with_no_index_is_named_after_its_folder() {
    let course = project(&[("Optics/.obsidian/app.json", "{}")], &["Optics/a.md"]);
    let (dir, out) = (course.path("Optics"), course.path("site"));
    course.run(&["build", dir.to_str().unwrap(), "--out", out.to_str().unwrap()]).passes();
    assert!(course.read("site/a.html").contains("a · Optics</title>"));
}

#[test]
fn a_link_with_no_text_reads_as_the_lesson_s_title() {
    let toc = "root: index\nchapters: [{ file: in/a }, { file: b, title: Bare }]";
    let files = [
        ("_toc.yml", toc),
        ("in/a.md", "# Waves\n\n{doc}`../b`, {doc}`/in/a`, {doc}`a`, [](../b.md), [](a)"),
        ("b.md", "No heading."),
    ];
    let text = strict(&project(&files, &["index.md"])).page("in/a.html").text("article");
    assert!(text.contains("Bare, Waves, Waves, Bare, Waves"), "{text}");
}

#[test]
fn the_home_page_and_the_sidebar_show_the_chapters_of_each_part() {
    let toc = "root: index\nparts: [{ caption: Waves, chapters: [{ file: a, sections: [{ file: b }] }] }]";
    let home =
        strict(&project(&[("_toc.yml", toc)], &["index.md", "a.md", "b.md"])).page("index.html");
    assert_eq!(home.texts(".contents .chapters li"), ["1 a"]);
    assert_eq!(home.texts(".course-nav a"), ["Waves", "1 a"]);
    assert_eq!(home.texts(".course-nav [data-folded]"), ["1 a"]);
}

#[test]
fn an_included_file_that_is_not_listed_has_no_page() {
    let files = [
        ("mkdocs.yml", "site_name: S"),
        ("docs/index.md", "# Start\n\n??? solution\n    --8<-- \"snippets/ex1.md\"\n"),
        ("snippets/ex1.md", "Zanzibar"),
    ];
    let course = project(&files, &["other.md"]);
    assert!(strict(&course).read("index.html").contains("Zanzibar"));
    let hidden = course.flags(&["--solutions", "hide"]).build().passes();
    assert_eq!(hidden.files_holding("anzibar"), [""; 0]);
    hidden.says("this file is published as a page");
}

#[test]
fn a_page_beside_the_content_of_a_course_is_told_why_it_is_left_out() {
    let files =
        [("course.toml", ""), ("_quarto.yml", "book: { chapters: [content/a.md, about.qmd] }")];
    let built = project(&files, &["content/a.md", "about.qmd"]).build().passes();
    built.says("with a course.toml, only `content/` is published");
}
