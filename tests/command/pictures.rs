//! A picture's place on the page has the size at which a browser draws it.

use crate::course::Course;
use crate::table::table;

fn has_size(name: &str, bytes: impl AsRef<[u8]>, size: [&str; 2]) {
    let page = Course::with("a.md", format!("![p]({name})"))
        .and(name, bytes)
        .build()
        .passes()
        .page("a.html");
    assert_eq!(["width", "height"].map(|side| page.attributes("article img", side).concat()), size);
}

/// The headers of a JPEG that is stored 400 wide and 300 high.
fn jpeg(orientation: u8) -> Vec<u8> {
    let exif = b"\xff\xe1\0\x22Exif\0\0MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0";
    let frame = b"\xff\xc0\0\x0b\x08\x01\x2c\x01\x90\x01\x01\x11\0\xff\xd9";
    [&b"\xff\xd8"[..], exif, &[orientation, 0, 0, 0, 0, 0, 0], frame].concat()
}

fn svg(attributes: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" {attributes}></svg>"#)
}

table! { has_size;
    an_upright_photo: "p.jpg", jpeg(1), ["400", "300"];
    an_upside_down_photo: "p.jpg", jpeg(3), ["400", "300"];
    a_mirrored_photo_on_its_side: "p.jpg", jpeg(5), ["300", "400"];
    a_photo_turned_right: "p.jpg", jpeg(6), ["300", "400"];
    a_photo_turned_left: "p.jpg", jpeg(8), ["300", "400"];
    an_svg_in_em: "p.svg", svg(r#"width="2em" height="1em" viewBox="0 0 24 24""#), ["32", "16"];
    an_svg_in_em_of_its_own_font: "p.svg", svg(r#"width="2em" height="1em" style="font-size: 20px""#), ["40", "20"];
    an_svg_in_ex: "p.svg", svg(r#"width="10ex" height="2.5ex""#), ["80", "20"];
    an_svg_in_picas: "p.svg", svg(r#"width="10pc" height="1e1pc""#), ["160", "160"];
    an_svg_with_one_side: "p.svg", svg("height='3em' viewBox='0 0\n20 10'"), ["96", "48"];
    an_svg_that_fills_its_column: "p.svg", svg(r#"width="100%" viewBox="0 0 20 10""#), ["1200", "600"];
    an_svg_after_a_comment: "p.svg", format!("<!-- {} -->{}", svg("width='1' height='1'"), svg("width='8' height='4'")), ["8", "4"];
}

const MODEL: &str = ":::{widget} model\n:draw: picture \"car.svg\", at (0, 0)\n:::\n";

/// Whether the file that a model draws is in the site, if the `lesson` has it in place of `@`.
fn publishes_a_drawn_file(lesson: &str, is_published: bool) {
    let built = Course::with("a.md", "# A")
        .and("b.md", lesson.replace('@', MODEL))
        .and("car.svg", svg("id='zanzibar' width='2' height='1'"))
        .flags(&["--solutions", "hide"])
        .build()
        .passes();
    let files = built.files_holding("zanzibar");
    assert_eq!(files.len(), usize::from(is_published), "{files:?}");
    if is_published {
        let addresses = built.page("b.html").attributes("article image", "href");
        assert!(addresses[0].starts_with(&files[0]), "{addresses:?}");
    }
}

table! { publishes_a_drawn_file;
    a_model_in_a_lesson: "# B\n\n@", true;
    a_model_in_a_hidden_solution: "# B\n\n::::{solution}\n@::::\n", false;
    a_model_in_a_draft: "---\ndraft: true\n---\n# B\n\n@", false;
    a_model_in_a_lesson_for_later: "---\npublish: 2099-01-01\n---\n# B\n\n@", false;
    a_model_in_a_comment: "# B\n\n<!--\n@-->\n", false;
}
