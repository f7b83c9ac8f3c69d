//! Files as people save them.

use encoding_rs::{
    EUC_KR, Encoding, GBK, KOI8_U, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253,
};

use crate::course::Course;
use crate::table::table;

const LESSON: &str = "---\ntitle: Stöße\nmacros:\n  '\\R': '\\mathbb{R}'\n---\n\n> [!note] Café\n> $$\n> x \\in \\R \\label{eq:x}\n> $$\n\n- See \\eqref{eq:x}.\n\n:::{widget} vector-lab\n:angle: 90\n:::\n";
const CONFIG: &str = "title = \"Stöße\"\n[macros]\n'\\N' = '\\mathbb{N}'\n";

fn gives_the_clean_page(save: fn(&str) -> Vec<u8>, warnings: usize) {
    let course = Course::with("a.md", LESSON).and("course.toml", CONFIG);
    let clean = course.build().passes().read("a.html");
    for (path, text) in [("content/a.md", LESSON), ("content/course.toml", CONFIG)] {
        course.write(path, save(text));
        assert_eq!(course.problems().len(), warnings, "{path}");
        assert!(course.build().passes().read("a.html") == clean, "{path}");
        course.write(path, text);
    }
}

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(order).collect()
}

fn with_trailing_spaces(text: &str) -> Vec<u8> {
    text.replace('\n', " \n").replace("$$ \n", "$$\n").replace("eq:x} \n", "eq:x}\n").into()
}

table! { gives_the_clean_page;
    saved_with_a_byte_order_mark: |text| format!("\u{feff}{text}").into(), 0;
    saved_with_crlf: |text| text.replace('\n', "\r\n").into(), 0;
    saved_with_cr: |text| text.replace('\n', "\r").into(), 0;
    saved_with_no_last_newline: |text| text.trim_end().into(), 0;
    saved_with_blank_lines_above: |text| format!("\n\n{text}").into(), 0;
    saved_with_trailing_spaces: with_trailing_spaces, 0;
    saved_as_utf16le: |text| utf16(&format!("\u{feff}{text}"), u16::to_le_bytes), 1;
    saved_as_utf16be: |text| utf16(&format!("\u{feff}{text}"), u16::to_be_bytes), 1;
    saved_as_utf16le_with_no_mark: |text| utf16(text, u16::to_le_bytes), 1;
    saved_as_utf16be_with_no_mark: |text| utf16(text, u16::to_be_bytes), 1;
    saved_as_windows_1252: |text| WINDOWS_1252.encode(text).0.into(), 1;
}

fn is_decoded(encoding: &'static Encoding, sentence: &str) {
    let course = Course::with("a.md", encoding.encode(&format!("# A\n\n{sentence}\n")).0);
    let problems = course.problems();
    assert_eq!(course.build().passes().page("a.html").text("article > p:last-of-type"), sentence);
    assert_eq!((problems.len(), problems[0].line, &*problems[0].code), (1, 3, "encoding"));
}

table! { is_decoded;
    russian_in_windows_1251: WINDOWS_1251, "Импульс системы сохраняется при любом ударе.";
    russian_in_koi8: KOI8_U, "Импульс системы сохраняется при любом ударе.";
    japanese_in_shift_jis: SHIFT_JIS, "衝突の前後で運動量は保存されます。";
    chinese_in_gbk: GBK, "在任何碰撞中，系统的总动量都保持不变。";
    korean_in_euc_kr: EUC_KR, "모든 충돌에서 운동량은 보존된다.";
    greek_in_windows_1253: WINDOWS_1253, "Η ορμή διατηρείται σε κάθε κρούση.";
    plus_or_minus_in_windows_1252: WINDOWS_1252, "It is 2 ± 0.1 m long, and µ is 0.3.";
    french_in_windows_1252: WINDOWS_1252, "La quantité de mouvement est conservée, même après le choc.";
    degrees_in_windows_1252: WINDOWS_1252, "It turns by 30° and warms to 20°C.";
    microns_in_windows_1252: WINDOWS_1252, "A grain of 5 µm falls at 9.8 m/s².";
    quotes_in_windows_1252: WINDOWS_1252, "Newton’s “third law” – in brief.";
}

#[test]
fn one_stray_byte_spoils_no_other_letter() {
    let course = Course::with("a.md", ["# A\n\nStöße at 30".as_bytes(), b"\xb0"].concat());
    assert_eq!(course.problems()[0].place(), "content/a.md:3:12");
    assert_eq!(
        course.build().passes().page("a.html").text("article > p:last-of-type"),
        "Stöße at 30\u{fffd}"
    );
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
