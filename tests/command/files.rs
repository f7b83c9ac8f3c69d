//! Files as people save them.

use crate::course::Course;

const LESSON: &str = "---\ntitle: Stöße\nmacros:\n  '\\R': '\\mathbb{R}'\n---\n\n> [!note] Café\n> $$\n> x \\in \\R \\label{eq:x}\n> $$\n\n- See \\eqref{eq:x}.\n\n:::{widget} vector-lab\n:angle: 90\n:::\n";
const CONFIG: &str = "title = \"Stöße\"\n[macros]\n'\\N' = '\\mathbb{N}'\n";

fn ways_to_save(text: &str) -> Vec<(&'static str, Vec<u8>, usize)> {
    let marked = format!("\u{feff}{text}");
    vec![
        ("a byte-order mark", marked.clone().into(), 0),
        ("CRLF", text.replace('\n', "\r\n").into(), 0),
        ("CR", text.replace('\n', "\r").into(), 0),
        ("no last newline", text.trim_end().into(), 0),
        ("blank lines above", format!("\n\n{text}").into(), 0),
        (
            "trailing spaces",
            text.replace('\n', " \n")
                .replace("$$ \n", "$$\n")
                .replace("eq:x} \n", "eq:x}\n")
                .into(),
            0,
        ),
        ("UTF-16LE", marked.encode_utf16().flat_map(u16::to_le_bytes).collect(), 1),
        ("UTF-16BE", marked.encode_utf16().flat_map(u16::to_be_bytes).collect(), 1),
        ("Windows-1252", text.chars().map(|it| u8::try_from(it).unwrap()).collect(), 1),
    ]
}

#[test]
fn each_way_of_saving_gives_the_clean_page() {
    let course = Course::with("a.md", LESSON).and("course.toml", CONFIG);
    let clean = course.build().passes().read("a.html");
    for (path, text) in [("content/a.md", LESSON), ("content/course.toml", CONFIG)] {
        for (way, bytes, warnings) in ways_to_save(text) {
            course.write(path, bytes);
            assert_eq!(course.problems().len(), warnings, "{path} with {way}");
            assert!(course.build().passes().read("a.html") == clean, "{path} with {way}");
        }
        course.write(path, text);
    }
}

#[test]
fn links_find_files_however_their_names_are_spelt() {
    let lesson = "[a](Über%20uns.MD) [b](<U\u{308}ber uns.MD>) [[über uns]] [c](empty.md)";
    let course = Course::with("a.md", lesson).and("U\u{308}ber uns.MD", "# Us").and("empty.md", "");
    assert_eq!(course.problems(), []);
    let links = course.build().passes().page("a.html").attributes("article p a", "href");
    assert_eq!(links[..3], ["%C3%BCber-uns.html"; 3]);
}

#[test]
fn a_link_in_the_wrong_case_or_out_of_the_course_warns() {
    let course = Course::with("a.md", "[b](B.md)\n\n[exam](../../exam.txt)")
        .and("b.md", "# B")
        .file("../exam.txt", "the answers");
    let places: Vec<_> =
        course.problems().iter().map(|it| (it.line, it.severity.clone())).collect();
    assert_eq!(places, [(1, "warning".into()), (3, "warning".into())]);
    assert!(course.build().passes().files_holding("the answers").is_empty());
}
