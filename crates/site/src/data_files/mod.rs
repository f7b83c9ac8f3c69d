//! The course's data files and included texts, as one lesson may read them.

mod data;
mod texts;

use std::cell::OnceCell;
use std::collections::HashMap;
use std::sync::Arc;

use crate::decode::decode;
use crate::memo::Inputs;

pub(crate) struct DataFiles<'a> {
    inputs: &'a Inputs<'a>,
    /// The lesson's path from the course folder.
    lesson: &'a str,
    /// The files that are held back, by their paths from the course folder.
    held: &'a [String],
    /// The same of each file that has been read.
    pub read: Vec<String>,
    /// The paths that `![[name]]` may mean, by their folded names.
    notes: OnceCell<HashMap<String, Vec<String>>>,
}

/// Why a lesson does not get a file.
pub(crate) enum Refusal {
    Held,
    Missing { message: String, hint: String },
    Error { message: String, hint: String },
}

fn refused<T>(message: String, hint: impl Into<String>) -> Result<T, Refusal> {
    Err(Refusal::Error { message, hint: hint.into() })
}

impl<'a> DataFiles<'a> {
    pub(crate) fn new(inputs: &'a Inputs<'a>, lesson: &'a str, held: &'a [String]) -> Self {
        Self { inputs, lesson, held, read: Vec::new(), notes: OnceCell::new() }
    }

    /// The same files, for a reading that is no part of the lesson.
    pub(crate) fn apart(&self) -> Self {
        Self::new(self.inputs, self.lesson, self.held)
    }

    /// The text of a file that [`Self::find_text`] or [`Self::find_note`] has found.
    pub(crate) fn text(&mut self, path: &str) -> Result<String, Refusal> {
        Ok(decode(&self.bytes(path.to_owned(), path)?.1, &mut Vec::new()))
    }

    /// The text of another tool's file of settings, if there is one. None of it is shown.
    pub(crate) fn settings(&self, path: &str) -> Option<String> {
        Some(decode(&self.inputs.read(path).ok()??, &mut Vec::new()))
    }

    fn bytes(&mut self, path: String, typed: &str) -> Result<(String, Arc<[u8]>), Refusal> {
        if self.held.contains(&path) {
            return Err(Refusal::Held);
        }
        let cause = match self.inputs.read(&path) {
            Ok(Some(bytes)) => {
                self.read.push(path.clone());
                return Ok((path, bytes));
            }
            Ok(None) => "it has gone".to_owned(),
            Err(error) => error.cause.to_string(),
        };
        refused(format!("cannot read `{typed}`: {cause}"), "close any program that has it open")
    }
}
