//! Jupyter Book's glue: outputs that a cell stores under a name, for the text to show elsewhere.

use super::json::{self, Bundle, joined};
use super::outputs::{self, Output};
use crate::decode::tidy;

pub(in crate::parse) struct Glued {
    pub output: Option<Output<String>>,
    /// As Python prints it.
    pub plain: Option<String>,
    /// Where in the transcript the cell which stored it starts.
    pub cell: usize,
}

impl Glued {
    /// With its name.
    pub(super) fn read(stored: &json::Output, cell: usize) -> Option<(String, Self)> {
        let record = &stored.metadata["scrapbook"];
        let name = record["name"].as_str()?.to_owned();
        // A prefix keeps it from showing under its cell.
        let prefix = record["mime_prefix"].as_str().unwrap_or_default();
        let forms = stored.data.iter().map(|(kind, value)| {
            (kind.strip_prefix(prefix).unwrap_or(kind).to_owned(), value.clone())
        });
        let data: Bundle = forms.collect();
        let plain = data.get("text/plain").map(|text| tidy(joined(text).into()));
        Some((name, Self { output: outputs::best_form(&data, &stored.metadata), plain, cell }))
    }

    /// Its text without Python's quotes. `None` for a format other than such as `.2f` or `.0%`.
    pub(in crate::parse) fn text(&self, format: &str) -> Option<String> {
        let plain = self.plain.as_deref()?.trim();
        // NumPy prints `np.float64(1.5)`.
        let inner = plain.strip_prefix("np.").and_then(|it| it.strip_suffix(')')?.split_once('('));
        let plain = inner.map_or(plain, |(_, value)| value);
        let unquoted = ['\'', '"'].iter().find_map(|it| plain.strip_prefix(*it)?.strip_suffix(*it));
        let plain = unquoted.unwrap_or(plain);
        if format.is_empty() {
            return Some(plain.to_owned());
        }
        let number: f64 = plain.parse().ok()?;
        let (_, precision) =
            format.split_once('.').filter(|it| it.0.bytes().all(|it| it.is_ascii_digit()))?;
        let places = usize::from(precision.strip_suffix(['f', '%'])?.parse::<u8>().ok()?);
        Some(match precision.ends_with('%') {
            true => format!("{:.places$}%", 100.0 * number),
            false => format!("{number:.places$}"),
        })
    }
}
