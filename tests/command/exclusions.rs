//! What a project tells its own tool not to publish stays private.

use crate::course::Course;
use crate::table::table;

const TOC: (&str, &str) = ("_toc.yml", "root: index\nchapters: [{ file: a }]");
const TREE: (&str, &str) = ("index.md", "```{toctree}\na\nwk/late\n```");
const PROFILE: (&str, &str) = ("_quarto-staff.yml", "book: { chapters: [a.md, wk/late.md] }");

fn course(files: &[(&str, &str)]) -> Course {
    let course = Course::empty()
        .file("index.md", "# Start")
        .file("a.md", "# Shown\n\n[One](wk/late.md), [](wk/late.md), [[late]]\n\n![[late]]\n")
        .file("wk/late.md", "# Zanzibar\n\nZanzibar [sheet](sheet.txt)")
        .file("wk/sheet.txt", "Zanzibar");
    files.iter().for_each(|(path, text)| course.write(path, text));
    course
}

fn is_withheld(files: &[(&str, &str)]) {
    let built = course(files).flags(&["--strict"]).build().passes();
    assert!(built.has("a.html") && !built.has("wk/late.html"));
    assert_eq!(built.files_holding("anzibar"), [""; 0]);
    built.says("keeps `wk/late.md` from being published");
}

table! { is_withheld;
    jupyter_books_patterns: &[TOC, ("_config.yml", "exclude_patterns: [_build, '**late.md']")];
    jupyter_books_contents: &[TOC, ("_config.yml", "only_build_toc_files: true")];
    with_a_course_file: &[TOC, ("_config.yml", "exclude_patterns: [wk]"), ("course.toml", "nav = ['a']")];
    sphinx: &[("conf.py", "project = 'P'\nexclude_patterns = ['x'] + ['wk/*']")];
    sphinx_added_to: &[("conf.py", "project = 'P'\nif x:\n    exclude_patterns.append('w[a-k]')")];
    sphinx_included: &[("conf.py", "project = 'P'\ninclude_patterns = ['*.md']")];
    myst: &[("myst.yml", "project:\n  exclude: ['wk/**.{md,ipynb}']")];
    mkdocs: &[("mkdocs.yml", "exclude_docs: |\n  *.md  # all\n  !/a.md\n  !index.md\n")];
    mkdocs_drafts: &[("mkdocs.yml", "draft_docs: late.md")];
    mkdocs_plugin: &[("mkdocs.yml", "plugins:\n- exclude: { glob: ['wk/*'] }")];
    mkdocs_plugin_across_folders: &[("mkdocs.yml", "plugins:\n- exclude: { glob: ['[v-x]*te.md'] }")];
    mkdocs_plugin_expression: &[("mkdocs.yml", "plugins:\n- exclude: { regex: ['.*late'] }")];
    comment_in_quarto: &[("_quarto.yml", "book:\n  chapters:\n  - a.md\n  # - wk/late.md # soon")];
    comment_in_mkdocs: &[("mkdocs.yml", "nav:\n- a.md\n#- Late: 'wk/late.md'")];
    comment_in_jupyter_book: &[("_toc.yml", "root: index\nchapters:\n- file: a\n# - file: wk/late")];
    comment_in_summary: &[("SUMMARY.md", "- [A](a.md)\n<!-- - [L](wk/late.md) -->")];
    comment_in_toctree: &[("conf.py", "project = 'P'"), ("index.md", "```{toctree}\na\n% wk/late\n```")];
    quartos_profile: &[("_quarto.yml", "book: { chapters: [a.md] }"), PROFILE];
    sphinx_unless_tagged: &[TREE, ("conf.py", "project = 'P'\nif not x:\n    exclude_patterns += ['wk']")];
    quartos_drafts: &[("_quarto.yml", "website: { drafts: [wk/late.md] }")];
    quartos_negation: &[("_quarto.yml", "project: { render: ['*.md', '!wk/'] }")];
    quartos_targets: &[("_quarto.yml", "project: { render: [index.md, a.md] }")];
    obsidians_folder: &[(".obsidian/app.json", "{\n\t\"userIgnoreFilters\": [\"WK/\"]\n}")];
    obsidians_expression: &[(".obsidian/app.json", r#"{"userIgnoreFilters": ["/l.te\\.md$/"]}"#)];
    a_second_project_file: &[("_quarto.yml", "toc: true"), ("mkdocs.yml", "exclude_docs: wk/")];
    a_project_further_in: &[("wk/conf.py", "project = 'P'\nexclude_patterns = ['late.md']")];
}

fn is_published(files: &[(&str, &str)]) {
    // With no embed, which would make an unlisted lesson a piece of this one.
    assert!(course(files).file("a.md", "# Shown").build().passes().has("wk/late.html"));
}

table! { is_published;
    mkdocs_plugin_from_the_root: &[("mkdocs.yml", "plugins:\n- exclude: { glob: ['late*'] }")];
    comment_in_another_list: &[("_quarto.yml", "book:\n  chapters: [a.md]\n  drafts:\n  # - wk/late.md")];
    default_profile: &[("_quarto.yml", "profile: { default: staff }"), PROFILE];
    sphinx_if_tagged: &[TREE, ("conf.py", "project = 'P'\nif x:\n    exclude_patterns += ['wk']")];
    own_course_with_targets: &[("course.toml", ""), ("_quarto.yml", "project: { render: ['*.qmd'] }")];
    own_course_with_filters: &[("course.toml", ""), (".obsidian/app.json", r#"{"userIgnoreFilters": ["wk/"]}"#)];
    only_not_executed: &[TOC, ("_config.yml", "execute: { exclude_patterns: ['wk/*'] }")];
    a_name_in_another_folder: &[TOC, ("_config.yml", "exclude_patterns: [late.md, w]")];
    commented_out: &[("conf.py", "project = 'P'\n# exclude_patterns = ['wk']")];
    visible_drafts: &[("_quarto.yml", "website: { draft-mode: visible, drafts: [wk/late.md] }")];
    named_by_myst: &[("myst.yml", "project: { exclude: [wk], toc: [{ file: a }, { file: wk/late }] }")];
}

#[test]
fn only_a_draft_comes_out_with_the_drafts() {
    for (key, is_draft) in [("draft_docs", true), ("exclude_docs", false)] {
        let course = course(&[("mkdocs.yml", &format!("{key}: wk/"))]).flags(&["--drafts"]);
        assert_eq!(course.build().passes().has("wk/late.html"), is_draft);
    }
}

#[test]
fn a_lesson_gets_an_excluded_picture_fragment_or_attachment_unless_it_sounds_private() {
    let text = "![A](parts/a.svg) ![B](exam/b.svg) [C](parts/c.txt) [F](parts/answers.txt) [D](parts/d.ipynb)\n\n```{include} parts/e.md\n```";
    let built = course(&[TOC, ("_config.yml", "exclude_patterns: [parts, exam]"), ("a.md", text)])
        .file("parts/a.svg", "<svg/>")
        .file("exam/b.svg", "<svg/>")
        .file("parts/c.txt", "")
        .file("parts/answers.txt", "")
        .file("parts/d.ipynb", "{}")
        .file("parts/e.md", "Shared words")
        .build()
        .passes();
    assert!(built.has("parts/a.svg") && built.read("a.html").contains("Shared words"));
    assert!(built.has("parts/c.txt"));
    for path in ["exam/b.svg", "parts/answers.txt", "parts/d.ipynb", "parts/e.html"] {
        assert!(!built.has(path), "{path}");
    }
}

#[test]
fn an_excluded_index_still_holds_its_folder() {
    for (hold, is_published) in [("folder", false), ("true", true)] {
        let index = format!("---\ndraft: {hold}\n---\n");
        let course =
            course(&[("mkdocs.yml", "exclude_docs: wk/index.md"), ("wk/index.md", &index)]);
        assert_eq!(course.build().passes().has("wk/late.html"), is_published);
    }
}
