//! Numbers with names: a widget's parameters, or its readings.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// In the order of the spec, so that a control can hold a place in it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Values(Vec<(String, f64)>);

impl Values {
    pub fn of(entries: &[(&str, f64)]) -> Self {
        entries.iter().copied().collect()
    }

    pub fn find(&self, name: &str) -> Option<f64> {
        self.0.iter().find(|entry| entry.0 == name).map(|entry| entry.1)
    }

    /// The value of a name that the spec has.
    pub fn get(&self, name: &str) -> f64 {
        debug_assert!(self.find(name).is_some(), "there is no {name}");
        self.find(name).unwrap_or(f64::NAN)
    }

    /// A copy in which `name` has another `value`.
    pub fn with(&self, name: &str, value: f64) -> Self {
        self.0.iter().map(|it| (it.0.as_str(), if it.0 == name { value } else { it.1 })).collect()
    }

    pub fn are_finite(&self) -> bool {
        self.0.iter().all(|entry| entry.1.is_finite())
    }
}

impl<'a> FromIterator<(&'a str, f64)> for Values {
    fn from_iter<I: IntoIterator<Item = (&'a str, f64)>>(entries: I) -> Self {
        Self(entries.into_iter().map(|(name, value)| (name.to_owned(), value)).collect())
    }
}

impl Index<usize> for Values {
    type Output = f64;

    fn index(&self, index: usize) -> &f64 {
        &self.0[index].1
    }
}

impl IndexMut<usize> for Values {
    fn index_mut(&mut self, index: usize) -> &mut f64 {
        &mut self.0[index].1
    }
}
