//! A course's own stylesheet is read as a browser reads it, and the files that it names move with it.

use crate::course::Course;
use crate::table::table;

fn styled(css: &str) -> Course {
    let course = Course::with("a.md", "# A").and("course.toml", "extra_css = ['own.css']");
    course.and("own.css", css).and("p (1).png", "picture").and("p.png", "picture")
}

fn stylesheet(course: &Course) -> String {
    let built = course.flags(&["--strict"]).build().passes();
    built.read(&built.page("a.html").attributes("link[rel=stylesheet]", "href")[0])
}

/// `moved` is the rule as it is published, with `NAME` for the picture's new name.
fn moves_its_picture(css: &str, moved: &str) {
    let course = styled(css);
    let published = stylesheet(&course);
    let files = course.build().files();
    let (picture, _) = files.iter().find(|(_, bytes)| *bytes == b"picture").unwrap();
    let name = picture.strip_prefix("_carom/").unwrap().replace('(', "%28").replace(')', "%29");
    assert_eq!(published.lines().last().unwrap(), moved.replace("NAME", &name));
}

table! { moves_its_picture;
    a_bare_address: "a{background:url( p.png )}", r#"a{background:url("NAME")}"#;
    a_function_in_capitals: "a{background:URL(p.png)}", r#"a{background:URL("NAME")}"#;
    brackets_in_quotes: "a{background:url('p (1).png')}", r#"a{background:url("NAME")}"#;
    escaped_brackets: r"a{background:url(p\ \(1\).png)}", r#"a{background:url("NAME")}"#;
    a_fragment: "a{mask:url(p.png#x)}", r#"a{mask:url("NAME#x")}"#;
    a_nested_rule: "@media print{a{&:hover{background:url(p.png)}}}", r#"@media print{a{&:hover{background:url("NAME")}}}"#;
    an_image_set: "a{background:image-set('p.png' 1x type('image/png'))}", r#"a{background:image-set("NAME" 1x type('image/png'))}"#;
    after_a_string_that_looks_like_a_comment: "a{content:'/*';background:url(p.png)}", r#"a{content:'/*';background:url("NAME")}"#;
}

fn is_left_alone(css: &str) {
    assert_eq!(stylesheet(&styled(css)).lines().last(), Some(css));
}

table! { is_left_alone;
    an_address_in_a_comment: "/* url(missing.png) */";
    an_address_in_a_string: "a{content:'url(missing.png)'}";
    an_address_in_a_data_address: r#"a{background:url("data:image/svg+xml,<g a='f(1)' b='url(c)'/>")}"#;
    an_import_in_a_comment: "/* @import 'missing.css'; */";
}

#[test]
fn an_import_goes_first_however_it_is_laid_out() {
    let import = "@IMPORT\n  url('https://example.org/?w=400;700');";
    let published = stylesheet(&styled(&format!("a{{color:red}} {import} b{{color:blue}}")));
    assert!(published.starts_with(import) && published.ends_with("a{color:red}  b{color:blue}\n"));
}

#[test]
fn a_missing_file_is_reported_at_its_address() {
    let problems = styled("a {\n  background: url(missing.png);\n}").problems();
    assert_eq!((problems.len(), problems[0].place()), (1, "content/own.css:2:19".into()));
}
