//! The keys that a reader's progress is kept under: an id, or else a hash of what is asked.
//!
//! Readers have stored these, so what goes into a hash must never change.

use std::collections::HashMap;

use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use crate::lesson::{Arrangement, Kind, Node, Question, TypedQuestion};

#[derive(Clone, Copy)]
pub(super) struct Fingerprint(pub u64);

impl Fingerprint {
    pub(super) fn of_id(id: &str) -> Self {
        Self(xxh3_64(id.as_bytes()))
    }

    /// Of its words, choices, givens and answer. Its parts, its help and how it is marked may change.
    pub(super) fn of(question: &Question, typed: &TypedQuestion) -> Self {
        let mut text = String::new();
        let choices = question.choices.iter().map(|choice| &choice.text);
        for nodes in [&question.title, &question.prompt].into_iter().chain(choices) {
            write_gist(nodes, &mut text);
            text.push('|');
        }
        for key in ["given", "answer"] {
            text.extend([typed.settings.value(key).unwrap_or_default(), "|"]);
        }
        text.retain(|character| !character.is_whitespace());
        Self(xxh3_64(text.as_bytes()))
    }

    pub(super) fn with(self, other: u64) -> Self {
        Self(xxh3_64_with_seed(&other.to_le_bytes(), self.0))
    }
}

/// What some nodes say, however it is punctuated or styled.
fn write_gist(nodes: &[Node], gist: &mut String) {
    for node in nodes.iter().filter(|node| node.secret.is_none()) {
        match &node.kind {
            Kind::Question(_) | Kind::Arranged(Arrangement::ListingTitle, _) => {}
            Kind::Text(text) => gist.extend(text.chars().filter(|it| it.is_alphanumeric())),
            Kind::CodeSpan(code) => gist.push_str(code),
            Kind::Code(code) => gist.push_str(&code.text),
            Kind::Math(math) => gist.push_str(math.formula.source()),
            Kind::Value(value) => gist.push_str(&value.name),
            Kind::Image(image) => gist.push_str(image.reference.to.typed()),
            _ => node.for_each_list(|children| write_gist(children, gist)),
        }
    }
}

/// How often each fingerprint has come up in a lesson. Only twins are told apart by their order.
#[derive(Default)]
pub(super) struct Keys(HashMap<u64, u64>);

impl Keys {
    /// Gives a key to a question and to each of its parts, unless it has an id.
    pub(super) fn give(&mut self, question: &mut TypedQuestion) {
        let whole = Fingerprint(question.fingerprint);
        self.fill(&mut question.key, whole);
        for part in &mut question.parts {
            self.fill(&mut part.key, whole.with(part.fingerprint));
        }
    }

    fn fill(&mut self, key: &mut String, fingerprint: Fingerprint) {
        if key.is_empty() {
            let twins = self.0.entry(fingerprint.0).or_default();
            // No id has a `~`.
            *key = format!("~{:08x}", fingerprint.with(*twins).0 as u32);
            *twins += 1;
        }
    }
}
