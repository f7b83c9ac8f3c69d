//! A setting's value, and where it was typed.

use std::ops::Range;
use std::rc::Rc;

use crate::lesson::Word;

#[derive(Clone, Debug)]
pub(crate) struct Setting {
    pub span: Range<usize>,
    pub value: Value,
}

/// Lists and tables are shared, so that a YAML alias costs nothing until it has been counted.
#[derive(Clone, Debug)]
pub(crate) enum Value {
    Nothing,
    Text(Rc<str>),
    /// A number, flag or date, as it was typed.
    Bare(Rc<str>),
    List(Rc<[Setting]>),
    Table(Rc<[(Word, Setting)]>),
}

impl Setting {
    pub(crate) fn scalar(&self) -> Option<&str> {
        match &self.value {
            Value::Text(text) | Value::Bare(text) => Some(text),
            _ => None,
        }
    }

    pub(crate) fn to_json(&self) -> serde_json::Value {
        match &self.value {
            Value::Nothing => serde_json::Value::Null,
            Value::Text(text) => (**text).into(),
            Value::Bare(text) => match text.to_ascii_lowercase().parse::<serde_json::Value>() {
                Ok(value) if value.is_number() || value.is_boolean() => value,
                _ => (**text).into(),
            },
            Value::List(items) => items.iter().map(Self::to_json).collect(),
            Value::Table(entries) => {
                entries.iter().map(|(key, value)| (key.text.clone(), value.to_json())).collect()
            }
        }
    }
}

/// A yes or a no, in any of YAML's spellings.
pub(crate) fn flag(text: &str) -> Option<bool> {
    match text.to_ascii_lowercase().as_str() {
        "true" | "yes" | "on" => Some(true),
        "false" | "no" | "off" => Some(false),
        _ => None,
    }
}
