//! The author's own HTML. It passes through, but its comments go, and its ids and addresses are noted.

use pulldown_cmark::CowStr;

use super::Builder;
use super::stream::Stream;
use crate::html::Tag;
use crate::lesson::{Destination, Excerpt, Part};
use crate::problem::Span;
use crate::url;

impl Builder<'_> {
    /// Each line comes with its place in the markdown.
    pub(super) fn raw_html<'m>(
        &mut self,
        lines: impl IntoIterator<Item = (CowStr<'m>, Span)>,
        stream: &mut Stream,
    ) -> String {
        let mut excerpt = Excerpt::default();
        for (line, range) in lines {
            excerpt.append(&Excerpt::of(&crate::lesson::Word::at(&line, stream.span(range).start)));
        }
        self.html(&excerpt, stream)
    }

    pub(super) fn html(&mut self, excerpt: &Excerpt, stream: &mut Stream) -> String {
        let (text, mut html, mut at) = (&excerpt.text, String::new(), 0);
        while let Some(start) = text[at..].find('<').map(|offset| at + offset) {
            html += &self.fill(&text[at..start], stream, false);
            if text[start..].starts_with("<!--") {
                at = text[start + 2..].find("-->").map_or(text.len(), |end| start + 2 + end + 3);
            } else if let Some(tag) = Tag::read(&text[start..]) {
                html += &self.tag(&tag, start, excerpt, stream);
                at = start + tag.length;
                if !tag.closing && tag.is(&["script", "style", "textarea"]) {
                    let content = &text[at..at + tag.content_length(&text[at..])];
                    html += &stream.restored(content);
                    at += content.len();
                }
            } else {
                html.push('<');
                at = start + 1;
            }
        }
        html + &self.fill(&text[at..], stream, false)
    }

    fn tag(&mut self, tag: &Tag, start: usize, excerpt: &Excerpt, stream: &Stream) -> String {
        let text = &excerpt.text[start..start + tag.length];
        let (mut html, mut copied) = (String::new(), 0);
        for (name, span) in &tag.attributes {
            let value = stream.restored(text[span.clone()].trim_matches(['"', '\'']));
            let value = html_escape::decode_html_entities(value.trim()).into_owned();
            match name.to_ascii_lowercase().as_str() {
                "id" => self.note_id(value),
                "name" if tag.is(&["a"]) => self.note_id(value),
                "data" if !tag.is(&["object"]) => {}
                // A fragment may be meant for a script, or for an SVG's own parts.
                "href" | "src" | "poster" | "data"
                    if !value.is_empty() && !value.starts_with('#') && !url::is_outside(&value) =>
                {
                    let link = self.link(
                        Destination::Address(value),
                        excerpt.origins.span(start + span.start..start + span.end),
                    );
                    html.extend([
                        &stream.restored(&text[copied..span.start]),
                        "\"",
                        &self.part(Part::Address { link }),
                        "\"",
                    ]);
                    copied = span.end;
                }
                _ => {}
            }
        }
        html + &stream.restored(&text[copied..])
    }

    fn note_id(&mut self, id: String) {
        if !self.lesson.targets.by_id.contains_key(&id) {
            self.waiting_names.clear();
            let target = self.target("html");
            self.lesson.targets.all[target].id.clone_from(&id);
            self.lesson.targets.by_id.insert(id, target);
        }
    }
}
