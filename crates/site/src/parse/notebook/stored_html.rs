//! HTML that a program wrote, which is not the author's own and so must not run.

use std::sync::LazyLock;

use ammonia::Builder;

use crate::html::{Tag, text_of};

static CLEANER: LazyLock<Builder> = LazyLock::new(|| {
    let mut cleaner = Builder::new();
    cleaner
        .add_tags(["audio", "source", "tfoot", "video"])
        .add_tag_attributes("audio", ["controls", "src"])
        .add_tag_attributes("video", ["controls", "loop", "src", "width"])
        .add_tag_attributes("source", ["src", "type"])
        .add_clean_content_tags([
            "button", "form", "iframe", "noscript", "select", "textarea", "title",
        ])
        .add_url_schemes(["data"])
        // Pictures and films may be `data:`, but a link must not be.
        .attribute_filter(|_, name, value| {
            let is_data = || ammonia::Url::parse(value).is_ok_and(|url| url.scheme() == "data");
            (name == "src" || !is_data()).then(|| value.into())
        });
    cleaner
});

/// The same with no script, style, frame or form, and with its tags balanced.
pub(in crate::parse) fn cleaned(html: &str) -> String {
    CLEANER.clean(html).to_string()
}

pub(super) fn shows_something(clean: &str) -> bool {
    let has_media = clean.contains(" src=\"");
    has_media || !text_of(clean).trim().is_empty()
}

/// The web page in a frame, such as a film's.
pub(super) fn framed_address(html: &str) -> Option<String> {
    let frame = &html[html.find("<iframe")?..];
    let (_, value) = Tag::read(frame)?.attributes.into_iter().find(|(name, _)| *name == "src")?;
    let address = html_escape::decode_html_entities(frame[value].trim_matches(['"', '\'']));
    (address.starts_with("https://") || address.starts_with("http://")).then(|| address.into())
}

/// Whether an SVG might run something, if it were opened as a page of the site.
pub(super) fn may_run(svg: &str) -> bool {
    let svg = svg.to_ascii_lowercase();
    let has_handler = svg.split(char::is_whitespace).any(|word| word.starts_with("on"));
    let marks = ["script", "<!entity", "<?xml-stylesheet", "1999/xhtml", "&#"];
    has_handler || marks.iter().any(|mark| svg.contains(mark))
}
