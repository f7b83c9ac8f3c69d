//! A lesson as slides, from its edition for them.

mod split;

use std::collections::BTreeSet;

use serde::Serialize;
use serde_json::Value;

use self::split::{Slide, split};
use super::medium::Medium;
use super::variables::Document;
use super::writer::{Form, Scope, Writer};
use super::{Output, Renderer};
use crate::html::{attribute, escaped};
use crate::lesson::{Arrangement, Custom, FrontMatter, Kind, Lesson, Node, walk};
use crate::resolve::{Product, slides_url};
use crate::url;

/// The classes of a heading, and the keys of the front matter, that change a whole slide.
const SLIDE_CLASSES: [&str; 4] = ["smaller", "incremental", "nonincremental", "center"];

struct Slides<'a> {
    page: usize,
    deck: &'a Lesson,
}

impl Medium for Slides<'_> {
    fn own_page(&self) -> Option<usize> {
        Some(self.page)
    }

    fn edition_of(&self, page: usize) -> Option<&Lesson> {
        (page == self.page).then_some(self.deck)
    }

    fn has_reading_aids(&self) -> bool {
        false
    }

    /// A slide is measured before it is shown, and the hall may have no network.
    fn loads_pictures_lazily(&self) -> bool {
        false
    }

    fn layout_attributes(&self, layout: &Custom) -> String {
        let option = |name| layout.options.iter().find(|(key, _)| key == name).map(|it| &*it.1);
        let turn = option("fragment-index").or(option("data-fragment-index")).unwrap_or_default();
        let share = option("width").and_then(|width| width.strip_suffix('%')?.parse::<f32>().ok());
        let style = share.map(|share| format!("--share: {share}")).unwrap_or_default();
        // `:::{fragment}` has a name, and no class.
        let names: BTreeSet<_> = layout.classes.iter().chain([&layout.name]).cloned().collect();
        attribute("class", Vec::from_iter(names).join(" ").trim())
            + &attribute("style", &style)
            + &attribute("data-turn", turn)
    }
}

#[derive(Serialize)]
struct Variables<'a> {
    #[serde(flatten)]
    document: Document<'a>,
    slides: Vec<SlideVariables>,
    /// What the front matter says under the title, if the text does not.
    byline: Vec<String>,
    stylesheet: String,
    script: String,
}

#[derive(Serialize)]
struct SlideVariables {
    classes: String,
    has_heading: bool,
    body: String,
    notes: String,
}

pub(super) fn render(renderer: &Renderer, path: &str, page: usize) -> Output {
    let deck = renderer.course.pages[page].lesson.deck.as_deref();
    let medium = Slides { page, deck: deck.expect("only a lesson with a deck has slides") };
    let mut writer = Writer::new(renderer, path, &medium);
    let scope = Scope::new(page, Form::Full);
    let mut written_footnotes = BTreeSet::new();
    let slides = split(medium.deck);
    let slides = slides.iter().map(|it| writer.slide(scope, it, &mut written_footnotes)).collect();

    let byline = byline(&medium.deck.front);
    let described = writer.described(page, String::new());
    let [stylesheet, script] =
        renderer.look.assets.slides.each_ref().map(|(asset, _)| url::href(path, asset));
    let document = writer.document(described);
    let variables = Variables { document, slides, byline, stylesheet, script };
    writer.finish("slides/slides.html", &variables)
}

fn byline(front: &FrontMatter) -> Vec<String> {
    let text_of = |key| match front.meta.get(key) {
        Some(Value::String(text)) => text.clone(),
        Some(Value::Number(year)) => year.to_string(),
        Some(Value::Array(all)) => Vec::from_iter(all.iter().filter_map(Value::as_str)).join(", "),
        _ => String::new(),
    };
    let authors: Vec<_> = front.authors.iter().map(|author| author.text.as_str()).collect();
    let subtitle = front.subtitle.as_ref().map(|subtitle| subtitle.text.clone());
    // A build does not depend on the clock.
    let date =
        Some(text_of("date")).filter(|it| !matches!(&**it, "today" | "now" | "last-modified"));
    let lines = [subtitle, Some(authors.join(", ")), Some(text_of("institute")), date];
    lines.into_iter().flatten().filter(|line| !line.is_empty()).collect()
}

impl Writer<'_> {
    /// The link to a page's slides, if it has any.
    pub(super) fn link_to_slides(&self, page: usize) -> String {
        let path = slides_url(&self.course.pages[page]);
        if self.course.outputs.get(&path) != Some(&Product::Slides(page)) {
            return String::new();
        }
        // It is in the text, with its own margins, so that a theme that knows no slides shows it too.
        format!(
            "<p class=\"page-tools\" style=\"margin-block: 0 1.2em\"><a href=\"{}\">{}</a></p>\n",
            url::href(self.here, &path),
            escaped(self.string("slides", "link"))
        )
    }

    fn slide(
        &mut self,
        scope: Scope,
        slide: &Slide,
        written: &mut BTreeSet<usize>,
    ) -> SlideVariables {
        let (deck, heading) = (self.lesson(scope), slide.heading());
        let mut body = self.html(scope, &slide.nodes);
        self.footnotes_of(scope, &slide.nodes, written, &mut body);
        let mut notes = String::new();
        walk(&slide.nodes, &mut |node| {
            if let Kind::Arranged(Arrangement::SpeakerNote(note), _) = node.kind {
                // A copy's problems pass in silence.
                self.html(scope, &deck.speaker_notes[note]);
                self.write(
                    Scope::new(scope.page, Form::Copy),
                    &deck.speaker_notes[note],
                    &mut notes,
                );
            }
        });
        let is_asked = |class: &&str| {
            deck.front.slides_are(class)
                || heading.is_some_and(|it| it.classes.iter().any(|given| given == class))
        };
        let mut classes: Vec<_> = SLIDE_CLASSES.into_iter().filter(is_asked).collect();
        if slide.length() == 1 {
            classes.push(if heading.is_some() { "slide-divider" } else { "slide-single" });
        }
        SlideVariables { classes: classes.join(" "), has_heading: heading.is_some(), body, notes }
    }

    /// The footnotes that are marked in `nodes`. One that is `written` already goes without its id.
    fn footnotes_of(
        &mut self,
        scope: Scope,
        nodes: &[Node],
        written: &mut BTreeSet<usize>,
        html: &mut String,
    ) {
        let footnotes = &self.lesson(scope).footnotes;
        let mut numbers = BTreeSet::new();
        let mut unread = vec![nodes];
        while let Some(nodes) = unread.pop() {
            walk(nodes, &mut |node| {
                if let Kind::FootnoteMark(mark) = &node.kind
                    && let Some(number) = mark.number.filter(|number| numbers.insert(*number))
                {
                    unread.push(&footnotes[number - 1]);
                }
            });
        }
        if numbers.is_empty() {
            return;
        }
        html.push_str("<ol class=\"footnotes\">\n");
        for number in numbers {
            let [id, _] = self.footnote_ids(scope, number);
            let (id, form) =
                if written.insert(number) { (&*id, Form::Full) } else { ("", Form::Copy) };
            let opening = format!("<li value=\"{number}\"{}>", attribute("id", id));
            self.element(
                Scope { form, ..scope },
                &opening,
                &footnotes[number - 1],
                "</li>\n",
                html,
            );
        }
        html.push_str("</ol>\n");
    }
}
