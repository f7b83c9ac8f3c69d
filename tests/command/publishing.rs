//! A course through a term, and on a host.

use crate::course::Course;
use crate::table::table;

#[test]
fn a_held_lesson_and_its_files_appear_nowhere_until_its_day() {
    let held = "---\npublish: 2027-02-01\naliases: [zanzibar-old.html]\n---\n# Zanzibar\n\n$$x \\label{eq:z}$$\n\n![map](map.svg)\n\n:::{term} Dhow\nZanzibar's boat.\n:::\n\n:::{widget} vector-lab\n:::";
    let course =
        Course::with("a.md", "[Next week](later/zanzibar.md), \\eqref{eq:z}, {term}`dhow`.")
            .and("later/zanzibar.md", held)
            .and("later/map.svg", "<svg>zanzibar</svg>")
            .and("course.toml", "base_url = 'https://example.org/course/'");
    let built = course.flags(&["--now", "2027-01-31", "--strict"]).build().passes();
    assert_eq!(built.files_holding("anzibar"), [""; 0]);
    assert!(
        built.page("a.html").text("article").contains("Next week")
            && built.page("a.html").count("article p a") == 0
    );
    let built = course.flags(&["--now", "2027-02-01"]).build().passes();
    assert!(built.has("later/map.svg") && built.page("a.html").count("article p a") == 3);
    assert!(built.read("later/zanzibar-old.html").contains("zanzibar.html"));
}

#[test]
fn a_base_url_gives_a_sitemap_canonical_tags_and_a_404_page() {
    let config =
        "base_url = 'https://example.org/course'\nedit_url = 'https://example.org/edit/{path}'";
    let course = Course::with("Week 1/Stöße.md", "# Hits").and("course.toml", config);
    let built = course.build().passes();
    let (page, address) =
        (built.page("week-1/stöße.html"), "https://example.org/course/week-1/st%C3%B6%C3%9Fe.html");
    assert_eq!(page.attributes("link[rel=canonical]", "href"), [address]);
    assert_eq!(page.attributes("meta[property='og:url']", "content"), [address]);
    assert_eq!(
        page.count("a[href^='https://example.org/edit/'][href$='Week%201/St%C3%B6%C3%9Fe.md']"),
        1
    );
    assert!(built.read("sitemap.xml").contains(address));
    assert_eq!(built.page("404.html").attributes("base", "href"), ["/course/"]);

    let built = course
        .and("404.md", "# Lost")
        .and("static/sitemap.xml", "mine")
        .and("print.md", "# Printers")
        .build()
        .passes();
    assert_eq!(
        [
            built.page("404.html").text("h1"),
            built.read("sitemap.xml"),
            built.page("print.html").text("h1")
        ],
        ["Lost", "mine", "Printers"]
    );
}

#[test]
fn markup_in_a_title_stays_text() {
    let title = r#"</title><script>alert("x")</script> ]]> 'a' & b"#;
    let quoted = serde_json::to_string(title).unwrap();
    let lesson =
        format!("---\ntitle: {quoted}\ndescription: {quoted}\n---\n:::{{widget}} vector-lab\n:::");
    let config =
        format!("title = {quoted}\ndescription = {quoted}\nbase_url = 'https://example.org/?'")
            .replace("/?", "/");
    let built =
        Course::with("a.md", lesson).and("b.md", "# B").and("course.toml", config).build().passes();
    assert_eq!(built.page("a.html").text("h1"), title);
    assert_eq!(built.page("a.html").attributes("meta[name=description]", "content"), [title]);
    assert!(
        built.files_holding("<script>alert").iter().all(|path| path.starts_with("_carom/search/"))
    );
}

#[test]
fn a_picture_has_its_size_loads_lazily_and_warns_with_no_alt_text() {
    let course = Course::with("a.md", "Text.\n\n![A dot](dot.svg)\n\n![](dot.svg)")
        .and("dot.svg", "<svg width='40' height='30'/>");
    assert_eq!(course.problems().iter().map(|it| it.line).collect::<Vec<_>>(), [5]);
    assert_eq!(
        course.build().passes().page("a.html").count("img[width='40'][height='30'][loading=lazy]"),
        2
    );
}

#[test]
fn a_book_has_every_lesson_and_links_that_stay_inside_it() {
    let lesson = |other| {
        format!(
            "# Lesson\n\n## Same\n\n$$x \\label{{eq:x}}$$\n\n\\eqref{{eq:x}} [other]({other}.md#same)[^n]\n\n[^n]: Note."
        )
    };
    let built = Course::with("s/a.md", lesson("b")).and("s/b.md", lesson("a")).build().passes();
    for book in ["print.html", "s/print.html"].map(|path| built.page(path)) {
        let (ids, links) = (book.attributes("[id]", "id"), book.attributes("article p a", "href"));
        assert_eq!(ids.len(), std::collections::HashSet::<_>::from_iter(&ids).len());
        assert!(links.len() >= 6);
        assert_eq!(
            links.iter().find(|link| !ids.iter().any(|id| **link == format!("#{id}"))),
            None
        );
    }
}

fn is_in_the_sitemap_as(typed: &str, escaped: &str) {
    let config = format!("base_url = '{typed}'");
    let built = Course::with("a.md", "# A").and("course.toml", config).build().passes();
    let address = format!("{escaped}a.html");
    assert!(built.read("sitemap.xml").contains(&format!("<loc>{address}</loc>")));
    assert_eq!(built.page("a.html").attributes("link[rel=canonical]", "href"), [address]);
}

table! { is_in_the_sitemap_as;
    a_space: "https://example.org/my course", "https://example.org/my%20course/";
    spaces_around: " https://example.org/ ", "https://example.org/";
    an_escape: "https://example.org/my%20course/", "https://example.org/my%20course/";
    accents_and_signs: "https://example.org/é|5%", "https://example.org/%C3%A9%7C5%25/";
    a_port_and_a_tilde: "http://example.org:81/~me/", "http://example.org:81/~me/";
}

#[test]
fn a_host_with_a_space_is_an_error() {
    Course::with("course.toml", "base_url = 'https://my school.org'")
        .check()
        .exits(1)
        .says("full address");
}

/// Windows could not hold the sources of these.
#[cfg(unix)]
mod names_that_windows_refuses {
    use super::{Course, table};

    fn is_published_as(name: &str, published: &str) {
        let course = Course::with("a.md", format!("[file](<{name}>)")).and(name, "bytes");
        let built = course.flags(&["--strict"]).build().passes();
        assert_eq!(built.read(published), "bytes");
        let link = &built.page("a.html").attributes("article p a", "href")[0];
        assert_eq!(percent_encoding::percent_decode_str(link).decode_utf8_lossy(), published);
    }

    table! { is_published_as;
        a_device: "aux.jpg", "aux-.jpg";
        a_device_in_capitals: "NUL.tar.gz", "NUL-.tar.gz";
        a_device_and_a_space: "con .txt", "con- .txt";
        a_port: "Com²", "Com²-";
        a_folder: "prn/lpt1.csv", "prn-/lpt1-.csv";
        a_final_dot: "notes.", "notes-";
        not_a_device: "auxiliary.com10.txt", "auxiliary.com10.txt";
    }

    #[test]
    fn a_static_file_or_an_old_address_keeps_its_name_with_a_note() {
        let course =
            Course::with("a.md", "---\naliases: [con.html]\n---").and("static/aux.txt", "");
        let built = course.flags(&["--strict"]).build().passes().says("2 notes");
        assert!(built.has("con.html") && built.has("aux.txt"));
    }
}

/// `told` has the severity of each problem.
fn links_into_a_folder(link: &str, file: &str, is_published: bool, told: &[&str]) {
    let course = Course::with("a.md", link).and(file, "<svg id='zanzibar'/>");
    assert_eq!(course.problems().iter().map(|it| &it.severity).collect::<Vec<_>>(), told);
    assert_eq!(course.build().passes().files_holding("zanzibar"), &[file][..is_published.into()]);
}

table! { links_into_a_folder;
    a_bare_name_of_a_private_file: "[[exam.pdf]]", "_private/exam.pdf", false, &["warning"];
    a_bare_name_of_a_private_picture: "![[a.svg|A]]", "w/_Answer keys/a.svg", false, &["warning"];
    a_part_of_a_private_path: "[[w/a.pdf]]", "_exams/w/a.pdf", false, &["warning"];
    a_path_that_names_the_folder: "[[_private/exam.pdf]]", "_private/exam.pdf", true, &[];
    an_ordinary_link: "[x](_private/exam.pdf)", "_private/exam.pdf", true, &[];
    a_picture_among_attachments: "![[a.svg|A]]", "_examples/a.svg", true, &[];
    a_file_among_attachments: "[[a.pdf]]", "_attachments/a.pdf", true, &["note"];
}

#[test]
fn a_bare_name_takes_the_public_file_over_the_private_one() {
    let course = Course::with("a.md", "[[exam.pdf]]")
        .and("_private/exam.pdf", "with answers")
        .and("handouts/exam.pdf", "questions");
    let built = course.flags(&["--strict"]).build().passes();
    assert!(built.has("handouts/exam.pdf") && !built.has("_private"));
}

#[test]
fn nav_then_order_then_names_make_the_outline() {
    let lessons = ["10.md", "2.md", "s/a.md", "s/b.md", "s/t/c.md", "u/d.md", "z.md"].into_iter();
    let course = lessons
        .fold(Course::empty(), |course, name| course.and(name, ""))
        .and("y.md", "---\norder: 1\n---")
        .and("course.toml", "nav = ['z', 's/t/c.md', 'u/', 's/b.md']");
    let page = course.flags(&["--strict"]).build().passes().page("print.html");
    assert_eq!(
        page.texts("article h1")
            .iter()
            .filter_map(|title| title.split(' ').next_back())
            .collect::<Vec<_>>(),
        ["z", "s", "t", "c", "b", "a", "u", "d", "y", "2", "10"]
    );
}
