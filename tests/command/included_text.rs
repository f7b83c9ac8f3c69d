//! What the table of includes cannot show: white space, and large inputs.

use crate::course::Course;

#[test]
fn included_code_keeps_its_tool_s_indentation() {
    let lesson = "---\ndialect: mkdocs\n---\n```text\nloop:\n  --8<-- \"_c.txt\"\n```\n\n\
                  ```{literalinclude} _c.txt\n:lines: 2-\n:dedent: 1\n```\n";
    let built = Course::with("index.md", lesson).and("_c.txt", "one\n  two\n  three\n").build();
    for code in ["loop:\n  one\n    two\n    three", "> two\n three"] {
        assert!(built.files_holding(code).iter().any(|path| path == "index.html"), "{code}");
    }
}

#[test]
fn substitutions_do_not_count_as_files() {
    let front = "---\nmyst:\n  substitutions:\n    room: B12\n---\n";
    let course = Course::with("index.md", format!("{front}{}", "{{ room }}\n".repeat(1500)));
    assert!(course.problems().is_empty());
}
