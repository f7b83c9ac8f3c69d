//! One of a project's files, and ways to ask for a setting that may not be there.

use std::ops::Range;

use crate::lesson::Word;
use crate::settings::{Setting, Value, flag};
use crate::url;

pub(super) struct Document {
    /// From the course folder. It starts with `../` if the file is in the folder above.
    pub path: String,
    pub text: String,
    pub root: Setting,
}

impl Document {
    pub(super) fn folder(&self) -> &str {
        url::split_folder(&self.path).0
    }
}

impl Setting {
    pub(super) fn nothing(span: Range<usize>) -> Self {
        Self { span, value: Value::Nothing }
    }

    /// The setting under some keys, which are joined by dots.
    pub(super) fn at(&self, keys: &str) -> Option<&Self> {
        keys.split('.').try_fold(self, |table, key| {
            table.entries().iter().rfind(|(it, _)| it.text == key).map(|(_, value)| value)
        })
    }

    pub(super) fn text_at(&self, keys: &str) -> Option<&str> {
        self.at(keys)?.scalar()
    }

    pub(super) fn flag_at(&self, keys: &str) -> Option<bool> {
        flag(self.text_at(keys)?)
    }

    /// The items of a list. One value stands for a list of one.
    pub(super) fn items(&self) -> &[Self] {
        match &self.value {
            Value::Nothing => &[],
            Value::List(items) => items,
            _ => std::slice::from_ref(self),
        }
    }

    pub(super) fn items_at(&self, keys: &str) -> &[Self] {
        self.at(keys).map_or(&[], Self::items)
    }

    pub(super) fn entries(&self) -> &[(Word, Self)] {
        if let Value::Table(entries) = &self.value { entries } else { &[] }
    }

    pub(super) fn word(&self) -> Option<Word> {
        Some(Word { text: self.scalar()?.to_owned(), span: self.span.clone() })
    }
}
