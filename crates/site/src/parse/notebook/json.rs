//! A notebook's file, as version 4 of Jupyter's format has it.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use crate::problem::Problem;

/// One thing in several forms, each under its media type.
pub(super) type Bundle = BTreeMap<String, Value>;

#[derive(Deserialize)]
#[serde(expecting = "a notebook")]
pub(super) struct Notebook<'a> {
    #[serde(borrow)]
    pub cells: Vec<Cell<'a>>,
    #[serde(default)]
    pub metadata: Value,
}

#[derive(Deserialize)]
#[serde(expecting = "a cell")]
pub(super) struct Cell<'a> {
    pub cell_type: String,
    #[serde(default)]
    pub metadata: Value,
    /// Left as it is in the file, which tells where each of its lines is.
    #[serde(borrow)]
    pub source: &'a RawValue,
    pub outputs: Option<Vec<Output>>,
    pub attachments: Option<BTreeMap<String, Bundle>>,
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "an output")]
pub(super) struct Output {
    pub output_type: String,
    /// A stream's.
    pub name: String,
    pub text: Value,
    pub data: Bundle,
    pub metadata: Value,
    pub ename: String,
    pub evalue: String,
    pub traceback: Vec<String>,
}

pub(super) fn read(text: &str) -> Result<Notebook<'_>, Problem> {
    serde_json::from_str(text).map_err(|error| {
        let lines = text.split_inclusive('\n').take(error.line().saturating_sub(1));
        let at = lines.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
        let cause = error.to_string();
        let cause = cause.rsplit_once(" at line ").map_or(&*cause, |(cause, _)| cause);
        let hint = if text.contains("\n<<<<<<< ") {
            "it holds the marks of a merge conflict; resolve that"
        } else if text.starts_with("version https://git-lfs") {
            "it only points to a file in Git LFS; run `git lfs pull`"
        } else if text.contains("\"worksheets\"") {
            "it is in a format older than version 4; open it in Jupyter, and save it"
        } else {
            "restore an earlier copy, or mend it until Jupyter opens it"
        };
        Problem::error("notebook", at..at, format!("this notebook cannot be read: {cause}"), hint)
    })
}

impl Notebook<'_> {
    pub(super) fn language(&self) -> String {
        let names =
            [&self.metadata["language_info"]["name"], &self.metadata["kernelspec"]["language"]];
        let name = names.into_iter().find_map(Value::as_str).unwrap_or("python");
        name.to_lowercase().replace(char::is_whitespace, "")
    }
}

/// Text is stored as one string, or as a list of its lines.
pub(super) fn joined(value: &Value) -> String {
    match value {
        Value::Array(lines) => lines.iter().filter_map(Value::as_str).collect(),
        value => value.as_str().unwrap_or_default().to_owned(),
    }
}
