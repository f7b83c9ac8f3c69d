//! A document with no math or extension in it renders as pulldown-cmark renders it.

use pulldown_cmark::{Options, Parser, html};
use scraper::{ElementRef, Html};

use crate::course::Course;

const PIECES: &str = "word¦two words¦é中¦ ¦ ¦\n¦\n¦\n\n¦\n\n¦  \n¦\n> ¦\n- ¦\n1. ¦\n  ¦\n    ¦\n\t¦\n## ¦\n---\n¦\n```\n¦\n~~~\n¦`¦``¦*¦**¦_¦~~¦[¦]¦](https://example.org/a_b)¦<https://example.org>¦\n[r]: https://example.org\n¦[r]¦\\*¦\\\n¦&amp;¦&¦<¦>¦<b>b</b>¦\n<div>x</div>\n¦\n| a | b |\n|---|:-:|\n¦|¦{¦}¦:¦!¦%¦@¦\"¦'¦--";

/// Tags and text, less what the theme adds: wrappers, anchors, classes and ids.
fn outline(element: ElementRef, out: &mut String) {
    for node in element.children() {
        let Some(child) = ElementRef::wrap(node) else {
            out.extend(node.value().as_text().map(|text| text.to_string()));
            continue;
        };
        let (name, link) = (child.value().name(), child.attr("href").unwrap_or_default());
        if child.attr("class") == Some("lesson-number") || name == "h1" || link.starts_with('#') {
            continue;
        }
        let is_wrapper = matches!(name, "div" | "span");
        out.extend((!is_wrapper).then(|| format!("<{name}{link}>")));
        outline(child, out);
        out.extend((!is_wrapper).then(|| format!("</{name}>")));
    }
}

fn shape(element: ElementRef) -> String {
    let mut out = String::new();
    outline(element, &mut out);
    out.split('\n')
        .filter(|line| !line.is_empty())
        .collect::<Vec<_>>()
        .join("\n")
        .replace(">\n<", "><")
}

#[test]
fn plain_markdown_is_left_to_the_markdown_parser() {
    let seed = std::env::var("CAROM_FUZZ_SEED").map_or(1, |seed| seed.parse().unwrap());
    let (mut random, course) =
        (fastrand::Rng::with_seed(seed), Course::with("course.toml", "print = false"));
    let pieces: Vec<_> = PIECES.split('¦').collect();
    let mut document = || {
        (0..random.usize(1..25)).map(|_| pieces[random.usize(..pieces.len())]).collect::<String>()
    };
    let is_plain = |text: &String| {
        !["[[", "%%", ":::", "!!!", "![", "<!", "}`"].iter().any(|it| text.contains(it))
    };
    let documents: Vec<_> =
        (0..600).map(|_| format!("# Title\n\n{}\n", document())).filter(is_plain).collect();
    for (index, text) in documents.iter().enumerate() {
        course.write(&format!("content/{index}.md"), text);
    }
    let built = course.build().passes();
    for (index, text) in documents.iter().enumerate() {
        let mut expected = String::new();
        html::push_html(
            &mut expected,
            Parser::new_ext(text, Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH),
        );
        let page = built.page(&format!("{index}.html"));
        assert_eq!(
            shape(page.select("article")[0]),
            shape(Html::parse_fragment(&expected).root_element()),
            "{text:?}"
        );
    }
}
