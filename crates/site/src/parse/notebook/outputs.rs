//! What a cell printed and drew when it was last run. Of each output's forms, the best is chosen.

use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::Value;

use super::json::{self, Bundle, joined};
use super::stored_html;
use crate::decode::tidy;
use crate::lesson::{Destination, StoredFile};

const SVG: &str = "image/svg+xml";
/// Media types and their extensions, the best first.
const PICTURES: [(&str, &str); 5] = [
    (SVG, "svg"),
    ("image/png", "png"),
    ("image/jpeg", "jpg"),
    ("image/gif", "gif"),
    ("image/webp", "webp"),
];

/// `T` is text that has still to be parsed, or its place in the transcript.
pub(in crate::parse) enum Output<T> {
    Text(Channel, String),
    Markdown(T),
    /// It has been cleaned.
    Html(T),
    Picture {
        to: Destination,
        width: Option<f64>,
    },
    /// A web page that was shown in a frame.
    Address(String),
    /// It needs a script or a running kernel.
    Interactive,
    Damaged,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::parse) enum Channel {
    Result,
    Printed,
    Warnings,
    Failure,
}

impl<T> Output<T> {
    pub(super) fn map<U>(self, change: impl FnOnce(T) -> U) -> Output<U> {
        match self {
            Self::Markdown(text) => Output::Markdown(change(text)),
            Self::Html(text) => Output::Html(change(text)),
            Self::Text(channel, text) => Output::Text(channel, text),
            Self::Picture { to, width } => Output::Picture { to, width },
            Self::Address(address) => Output::Address(address),
            Self::Interactive => Output::Interactive,
            Self::Damaged => Output::Damaged,
        }
    }
}

pub(super) fn read(stored: &[json::Output]) -> Vec<Output<String>> {
    let is_one_stream = |a: &json::Output, b: &json::Output| {
        a.output_type == "stream" && b.output_type == "stream" && a.name == b.name
    };
    let outputs = stored.chunk_by(is_one_stream).filter_map(|run| {
        let first = &run[0];
        match first.output_type.as_str() {
            "stream" => {
                let channel =
                    if first.name == "stderr" { Channel::Warnings } else { Channel::Printed };
                text(channel, &run.iter().map(|it| joined(&it.text)).collect::<String>())
            }
            "error" if first.traceback.is_empty() => {
                text(Channel::Failure, &format!("{}: {}", first.ename, first.evalue))
            }
            "error" => text(Channel::Failure, &first.traceback.join("\n")),
            _ => best_form(&first.data, &first.metadata),
        }
    });
    outputs.collect()
}

/// As a terminal would leave it, where a progress bar writes over its own line.
fn text(channel: Channel, printed: &str) -> Option<Output<String>> {
    let plain = anstream::adapter::strip_str(printed).to_string();
    let lines = plain.lines().map(|line| line.rsplit('\r').find(|it| !it.is_empty()).unwrap_or(""));
    let text = tidy(lines.collect::<Vec<_>>().join("\n").into());
    let text = text.trim_start_matches('\n').trim_end();
    (!text.is_empty()).then(|| Output::Text(channel, format!("{text}\n")))
}

pub(super) fn best_form(data: &Bundle, metadata: &Value) -> Option<Output<String>> {
    let form = |kind: &str| data.get(kind).map(|value| tidy(joined(value).into()));
    let (html, latex) = (form("text/html").unwrap_or_default(), form("text/latex"));
    // R and pandas give a table in LaTeX too, but that is no formula.
    if let Some(formula) = latex.as_deref().and_then(displayed) {
        return Some(Output::Markdown(formula));
    }
    if let Some(address) = stored_html::framed_address(&html) {
        return Some(Output::Address(address));
    }
    if let Some((kind, _)) = PICTURES.iter().find(|(kind, _)| data.contains_key(*kind)) {
        let width = metadata[kind]["width"].as_f64();
        return Some(picture(data).map_or(Output::Damaged, |to| Output::Picture { to, width }));
    }
    let clean = tidy(stored_html::cleaned(&html).into());
    if stored_html::shows_something(&clean) {
        return Some(Output::Html(clean));
    }
    if let Some(markdown) = form("text/markdown").or(latex.filter(|it| !it.contains("{tabular}"))) {
        return Some(Output::Markdown(markdown));
    }
    let is_for_a_script = |kind: &String| {
        kind.starts_with("application/vnd.") && !kind.contains("colab") || kind.ends_with("script")
    };
    // A script with nowhere to draw only sets something up.
    let draws = html.contains("<script") && (html.contains("<div") || html.contains("<canvas"));
    if draws || html.contains("<iframe") || data.keys().any(is_for_a_script) {
        return Some(Output::Interactive);
    }
    // These only name an object that showed nothing, such as a style sheet.
    let is_stand_in =
        |plain: &String| plain.starts_with("<IPython.") || plain.starts_with("<Figure size ");
    text(Channel::Result, &data.get("text/plain").map(joined).filter(|it| !is_stand_in(it))?)
}

/// LaTeX that is one formula, as a displayed one, which can scroll.
fn displayed(latex: &str) -> Option<String> {
    let latex = latex.trim();
    let is_math = latex.starts_with('$') && latex.ends_with('$');
    let tex = latex.trim_matches('$').trim().trim_start_matches("\\displaystyle ");
    let lines: Vec<_> = tex.lines().filter(|line| !line.trim().is_empty()).collect();
    (is_math && !tex.contains('$') && !tex.is_empty()).then(|| format!("$${}$$", lines.join(" ")))
}

/// `None` if there is none, or it is damaged.
pub(super) fn picture(data: &Bundle) -> Option<Destination> {
    let (kind, extension) = PICTURES.into_iter().find(|(kind, _)| data.contains_key(*kind))?;
    let stored = joined(&data[kind]);
    // An SVG is text in an output, but JupyterLab encodes one that is attached.
    let bytes = if kind == SVG && stored.contains('<') {
        stored.into_bytes()
    } else {
        BASE64_STANDARD.decode(stored.split_ascii_whitespace().collect::<String>()).ok()?
    };
    // With no file of its own, it cannot be opened as a page of the site.
    if kind == SVG && str::from_utf8(&bytes).map_or(true, stored_html::may_run) {
        let encoded = BASE64_STANDARD.encode(bytes);
        return Some(Destination::Address(format!("data:{SVG};base64,{encoded}")));
    }
    (!bytes.is_empty()).then(|| Destination::Stored(Arc::new(StoredFile::new(bytes, extension))))
}
