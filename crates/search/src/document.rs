//! A page with the places in it that a hit can lead to. This is for carom's own use, and may change.

use serde::{Serialize, Serializer};

use crate::Page;

#[derive(Serialize)]
pub struct Document {
    pub url: String,
    pub title: String,
    /// The first is always the top of the page, where a hit in the title leads.
    pub parts: Vec<Part>,
    #[serde(skip)]
    pub names: Vec<Name>,
    /// Text that is never shown, such as solutions. Its words are only kept from being corrected.
    #[serde(skip)]
    pub unlisted: String,
}

/// A section, or something that stands apart from its section, such as a question or a figure.
#[derive(Default)]
pub struct Part {
    pub id: String,
    /// Such as `Figure 2.1`.
    pub label: String,
    pub heading: String,
    pub is_section: bool,
    pub blocks: Vec<Block>,
}

/// A paragraph, a row of a table or an equation.
#[derive(Default)]
pub struct Block {
    pub text: String,
    /// A few words with no markup among them, by which the page finds a block that has no `id`.
    pub cue: String,
    pub id: String,
    pub label: String,
}

/// A number or a phrase that leads straight to one block.
pub struct Name {
    pub text: String,
    pub kind: Naming,
    pub part: usize,
    pub block: usize,
}

pub enum Naming {
    /// With the words for what it numbers: carom's own, and the course's.
    Number(String),
    Phrase(Standing),
}

/// How surely a place says what a phrase means. `client/names.mjs` has the worth of each.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Bold,
    /// A term of the glossary, in bold.
    Introduced,
    Definition,
    Term,
}

impl Document {
    pub fn new(url: String, title: String) -> Self {
        let parts = vec![Part { is_section: true, ..Part::default() }];
        Self { url, title, parts, names: Vec::new(), unlisted: String::new() }
    }
}

impl From<&Page> for Document {
    fn from(page: &Page) -> Self {
        let mut document = Self::new(page.url.clone(), page.title.clone());
        for (at, section) in page.sections.iter().enumerate() {
            let blocks = vec![Block { text: section.text.clone(), ..Block::default() }];
            if at == 0 && (section.heading.is_empty() || section.heading == page.title) {
                document.parts[0].blocks = blocks;
            } else {
                let (id, heading) = (section.id.clone(), section.heading.clone());
                document.parts.push(Part {
                    id,
                    heading,
                    blocks,
                    is_section: true,
                    ..Part::default()
                });
            }
        }
        document
    }
}

impl Serialize for Part {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (&self.id, &self.heading, &self.blocks, &self.label).serialize(serializer)
    }
}

impl Serialize for Block {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fields = [&self.text, &self.cue, &self.id, &self.label];
        let used = fields.iter().rposition(|field| !field.is_empty()).unwrap_or(0);
        fields[..=used].serialize(serializer)
    }
}
