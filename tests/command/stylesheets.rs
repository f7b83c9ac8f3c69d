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
    a_fragment: "a{filter:url(p.png#x)}", r#"a{filter:url("NAME#x")}"#;
    a_nested_rule: "@media print{a{&:hover{background:url(p.png)}}}", "@media print{a:hover{background:url(NAME)}}";
    an_image_set: "a{background:image-set('p.png' 1x type('image/png'))}", r#"a{background:image-set("NAME" 1x type('image/png'))}"#;
    after_a_string_that_looks_like_a_comment: "a{content:'/*';background:url(p.png)}", r#"a{content:'/*';background:url("NAME")}"#;
}

fn is_left_alone(css: &str) {
    assert_eq!(stylesheet(&styled(css)).lines().last(), Some(css));
}

table! { is_left_alone;
    an_address_in_a_licence: "/*! url(missing.png) */";
    an_address_in_a_string: r#"a{content:"url(missing.png)"}"#;
    an_address_in_a_data_address: r#"a{background:url("data:image/svg+xml,<g a='f(1)' b='url(c)'/>")}"#;
    an_import_in_a_licence: "/*! @import 'missing.css'; */";
    what_cannot_be_parsed: "a { *zoom: 1; & b { color: red } } ..c { color: blue }";
    what_is_nested_too_deeply: &format!("{}color:red{}", "a,b{".repeat(40), "}".repeat(40));
    what_would_flatten_to_too_much: &format!(".a{{{}top:0{}", "& & & &{".repeat(12), "}".repeat(13));
    lists_that_would_flatten_to_too_much: &format!("{}top:0{}", "a,b,c,d,e{".repeat(14), "}".repeat(14));
    what_needs_no_lowering: "a:dir(rtl) { scale: 2; transform: none; backdrop-filter: none; -webkit-backdrop-filter: none } /* light-dark() */";
    a_later_rule_that_overrides: "a{color:red}b{color:green}i{color:red}";
    a_property_of_the_future: "a{sparkle:3 gleams}";
}

#[test]
fn an_import_goes_first_however_it_is_laid_out() {
    let import = "@IMPORT\n  url('https://example.org/?w=400;700');";
    let published = stylesheet(&styled(&format!("a{{color:red}} {import} b{{color:blue}}")));
    assert!(published.starts_with(import));
    assert!(
        published.trim_end().ends_with("b{color:blue}") && published.matches(import).count() == 1
    );
}

#[test]
fn a_missing_file_is_reported_at_its_address() {
    let problems = styled("a {\n  background: url(missing.png);\n}").problems();
    assert_eq!((problems.len(), problems[0].place()), (1, "content/own.css:2:19".into()));
}

fn is_lowered(css: &str, lowered: &str) {
    let published = stylesheet(&styled(css));
    let own = published.lines().last().unwrap();
    assert!(own.contains(lowered), "{own}");
}

table! { is_lowered;
    nesting: "a { & b { color: red } }", "a b{color:red}";
    a_fallback_stays: "a { & b { overflow: hidden; overflow: clip } }", "a b{overflow:hidden;overflow:clip}";
    a_prefix_stays: "a { & b { backdrop-filter: none; -webkit-backdrop-filter: none } }", "a b{backdrop-filter:none;-webkit-backdrop-filter:none}";
    scale_stays_beside_transform: "a { & b { scale: 2; transform: none } }", "a b{scale:2;transform:none}";
    a_direction_stays: "a { &:dir(rtl) { top: 0 } }", "a:dir(rtl){top:0}";
    a_least_width_stays: "a { @media (min-width: 40rem) { color: red } }", "@media (min-width:40rem)";
    an_open_range: "a { @media (width < 500px) { color: red } }", "@media (max-width:499.99px)";
    an_interval: "a { @media (100px < width < 500px) { color: red } }", "(min-width:100.002px) and (max-width:499.99px)";
    two_schemes: "a { color: light-dark(red, tan) }", "{a{color:var(--lightningcss-light,red)var(--lightningcss-dark,tan)}}";
    two_schemes_stay_for_new_browsers: "a { color: light-dark(red, tan) }", "{a{color:light-dark(red,tan)}}";
    a_scheme_is_defined: "a { color-scheme: light dark; color: light-dark(red, tan) }", "a{--lightningcss-light:initial";
}

#[test]
fn the_built_in_styles_keep_their_transforms_and_prefixes() {
    let published = stylesheet(&styled(""));
    let kept = [
        "scale:1.5",
        "scale:1.3",
        "rotate:45deg",
        "rotate:var(--turn)",
        "translate:var(--nudge)",
        "translate:-50% -50%",
        "transform:scale(var(--scale))",
        "-webkit-text-size-adjust:100%",
        "-webkit-user-select:none;user-select:none",
        "-webkit-line-clamp:3",
        "-webkit-print-color-adjust:exact;print-color-adjust:exact",
    ];
    let lost: Vec<_> = kept.iter().filter(|it| !published.contains(**it)).collect();
    assert!(lost.is_empty(), "{lost:?}");
    assert!(published.contains("@supports not (color:color-mix("));
}

#[test]
fn a_stylesheet_that_cannot_be_parsed_leaves_the_theme_lowered() {
    let published = stylesheet(&styled("..a{}"));
    assert!(published.contains("--paper:var(--lightningcss-light") && !published.contains("& "));
}
