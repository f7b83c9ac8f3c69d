//! A course through a term, and on a host.

use crate::course::Course;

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
