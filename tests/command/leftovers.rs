//! The notes on markup that is shown as typed.

use crate::course::Course;

/// The line and column of each note on markup.
fn noted(lesson: &str) -> Vec<String> {
    let problems = Course::with("a.md", lesson).problems();
    let notes = problems.iter().filter(|it| it.code == "markup");
    notes.map(|it| format!("{}:{}", it.line, it.column)).collect()
}

#[test]
fn markup_with_no_end_on_its_line_is_noted() {
    assert_eq!(noted("This **never ends."), ["1:6"]);
    assert_eq!(noted("This **$x$ never ends."), ["1:6"]);
    assert_eq!(noted("See [[The other\nnote]]."), ["1:5"]);
    assert_eq!(noted("{++\n\nAdded.\n\n++}"), ["1:1"]);
}

#[test]
fn another_dialects_markup_is_noted_in_plain_markdown() {
    assert_eq!(noted("[TOC]"), ["1:1"]);
    assert_eq!(noted("Call `#!python f()`."), ["1:6"]);
    assert_eq!(noted("<figcaption>By [us](https://example.org)</figcaption>"), ["1:13"]);
}

#[test]
fn text_that_only_looks_like_markup_is_not_noted() {
    let lines = ["x**n", "2 ** 3", "r = 0.3** here", r"\*\*kwargs", "`#!/bin/sh -e`"];
    for line in lines {
        assert_eq!(noted(line), [""; 0], "{line}");
    }
}

#[test]
fn a_note_has_its_column_after_escapes() {
    assert_eq!(noted(r"A \* b &amp; {% x %}"), ["1:14"]);
    assert_eq!(noted("---\ntitle: \"A \\\"b\\\" \\\\ {% x %}\"\n---\n"), ["2:20"]);
}
