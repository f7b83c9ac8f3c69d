//! The medium of a sheet or of the key: nothing in it is live, folded or a link.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeSet, HashMap};

use carom_widgets::Still;

use super::plan::{Chapter, Draw, Plan, is_help, widget_value};
use super::references::Wanted;
use crate::html::escaped;
use crate::lesson::{Callout, Kind, Node, Tone, Value, Widget};
use crate::render::medium::Medium;
use crate::render::writer::{Form, Scope, Writer};

/// Gives `None` for a file that is beside the sheets, or else the address that holds it, if it can.
pub(super) type Inline<'a> = &'a dyn Fn(&str) -> Option<Option<String>>;

#[derive(Clone, Copy)]
pub(super) enum Reader<'a> {
    Student,
    Teacher(Inline<'a>),
}

pub(super) struct Paper<'a> {
    pub plan: &'a Plan,
    pub reader: Reader<'a>,
    pub version: Cell<usize>,
    /// The files beside it that it needs, or in the key, those that it could not take in.
    pub files: RefCell<BTreeSet<String>>,
    pub wanted: RefCell<Wanted>,
    /// By their pages in the edition that it is written from.
    chapters: HashMap<usize, &'a Chapter>,
}

/// Its text has no ids, and its links are only their words.
pub(super) fn scope(page: usize) -> Scope {
    Scope { page, form: Form::Copy, in_link: true }
}

impl<'a> Paper<'a> {
    pub(super) fn new(plan: &'a Plan, reader: Reader<'a>, version: usize) -> Self {
        let (files, wanted) = Default::default();
        let version = Cell::new(version);
        let mut paper = Self { plan, reader, version, files, wanted, chapters: HashMap::new() };
        paper.chapters = plan.chapters.iter().map(|it| (paper.page_of(it), it)).collect();
        paper
    }

    pub(super) fn is_key(&self) -> bool {
        matches!(self.reader, Reader::Teacher(_))
    }

    pub(super) fn page_of(&self, chapter: &Chapter) -> usize {
        if self.is_key() { chapter.solved } else { chapter.unsolved }
    }

    pub(super) fn chapter_at(&self, page: usize) -> Option<&'a Chapter> {
        self.chapters.get(&page).copied()
    }

    /// Each of a lesson's questions as this version has it.
    fn draws(&self, page: usize) -> impl Iterator<Item = &'a Draw> {
        let questions = self.chapter_at(page).into_iter().flat_map(|it| it.questions.keys());
        questions.filter_map(move |question| self.draw(page, *question))
    }

    pub(super) fn draw(&self, page: usize, question: usize) -> Option<&'a Draw> {
        let place = *self.chapter_at(page)?.questions.get(&question)?;
        self.plan.items[place].draws.get(self.version.get())
    }

    /// A widget that is inside a question.
    fn still(&self, page: usize, widget: usize) -> Option<&'a Still> {
        let question = *self.chapter_at(page)?.widget_questions.get(&widget)?;
        self.draw(page, question)?.stills.get(&widget)
    }

    fn widget(&self, writer: &mut Writer, scope: Scope, node: &Widget) -> String {
        let (lesson, wording) = (writer.lesson(scope), &writer.look.strings.wording);
        let widget = &lesson.widgets[node.index];
        let caption = writer.html(scope, &node.caption);
        let Some(setup) = &widget.setup else { return caption };
        self.wanted.borrow_mut().show(scope.page, node.target);
        let as_written = Still::new(setup, std::iter::empty(), wording);
        let still = self.still(scope.page, node.index).unwrap_or(&as_written);
        let id = &lesson.targets.all[widget.target].id;
        let is_asked = |name: &str| {
            let reference = format!("{id}.{name}");
            let is_reading = !setup.has_parameter(name);
            self.draws(scope.page).any(|Draw { printed, stills }| {
                let is_used = printed.references().any(|it| it == reference);
                let is_inside = stills.contains_key(&node.index);
                printed.asks_for(&reference)
                    || is_reading && (is_used || is_inside)
                    || is_inside && printed.asks_for(name)
            })
        };
        let pictures =
            widget.pictures.iter().map(|it| writer.address(scope, it).unwrap_or_default());
        let pictures = pictures.map(|it| html_escape::decode_html_entities(&it).into()).collect();
        let body = still.html(&is_asked, pictures, wording);
        let caption = if caption.is_empty() {
            caption
        } else {
            format!("<figcaption>{caption}</figcaption>")
        };
        format!("<figure class=\"widget sheet-still\">{caption}{body}</figure>\n")
    }

    fn callout(&self, writer: &mut Writer, scope: Scope, callout: &Callout) -> Option<String> {
        match callout.tone {
            Tone::Solution if self.is_key() => {
                let (title, body) =
                    (writer.html(scope, &callout.title), writer.html(scope, &callout.body));
                let label = escaped(writer.string("blocks", "solution"));
                Some(format!(
                    "<div class=\"sheet-solution\"><p class=\"sheet-label\">{label} {title}</p>\n{body}</div>\n"
                ))
            }
            _ if is_help(callout) => Some(String::new()),
            // One that is not an item introduces those inside it.
            Tone::Exercise => Some(writer.html(scope, &callout.body)),
            _ => None,
        }
    }
}

impl Medium for Paper<'_> {
    fn starts_open(&self, _: &Callout) -> bool {
        true
    }

    fn loads_pictures_lazily(&self) -> bool {
        false
    }

    fn runs_widgets(&self) -> bool {
        false
    }

    fn own_html(&self, writer: &mut Writer, scope: Scope, node: &Node) -> Option<String> {
        if scope.form == Form::Label {
            return None;
        }
        let chapter = self.chapter_at(scope.page);
        if let Some(item) = chapter.and_then(|chapter| chapter.item(node)) {
            return Some(self.item(writer, scope, item, node));
        }
        match &node.kind {
            Kind::Question(question) => Some(self.question(writer, scope, None, question)),
            Kind::Callout(callout) => self.callout(writer, scope, callout),
            Kind::Widget(widget) => Some(self.widget(writer, scope, widget)),
            _ => self.reference(writer, scope, node),
        }
    }

    fn value_html(&self, writer: &Writer, scope: Scope, value: &Value) -> Option<String> {
        let wording = &writer.look.strings.wording;
        match widget_value(writer.lesson(scope), &value.name) {
            Some((widget, name)) => {
                let text = self.still(scope.page, widget)?.value_text(name, wording)?;
                Some(format!(r#"<span class="live-value">{}</span>"#, escaped(&text)))
            }
            None => {
                let printed = &self.draw(scope.page, value.question?)?.printed;
                printed.value_html(&value.name, wording.core())
            }
        }
    }

    fn file_address(&self, path: &str) -> Option<String> {
        let address = match self.reader {
            Reader::Student => None,
            Reader::Teacher(inline) => inline(path)?,
        };
        if address.is_none() {
            self.files.borrow_mut().insert(path.to_owned());
        }
        address
    }
}
