//! What the preview adds to a page: its script, and the news that the script shows.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use carom_site::Diagnostic;
use serde_json::{Value, json};

use super::page::Page;
use super::preview::{Findings, Preview, Revision};
use crate::problems::Problems;

pub(super) const SCRIPT_PATH: &str = "/_carom/preview.js";
const MOST_PROBLEMS_SHOWN: usize = 50;

/// The client's modules as one classic script, since only such a script runs before the page's own.
pub(super) fn script() -> String {
    let modules = [
        include_str!("client/overlay.mjs"),
        include_str!("client/identity.mjs"),
        include_str!("client/settings.mjs"),
        include_str!("client/patch.mjs"),
        include_str!("client/main.mjs"),
    ];
    let lines = modules
        .iter()
        .flat_map(|module| module.lines())
        .filter(|line| !line.starts_with("import "));
    let code: Vec<_> = lines.map(|line| line.strip_prefix("export ").unwrap_or(line)).collect();
    let styles = Value::from(carom_site::lowered_css(include_str!("client/overlay.css")));
    format!("\"use strict\";\n{{\nconst OVERLAY_STYLES = {styles};\n{}\n}}\n", code.join("\n"))
}

/// The page with one tag added, which is all that the preview changes in it.
pub(super) fn with_client(page: &Page, revision: &Revision, preview: &Preview) -> Vec<u8> {
    let news = news(page, revision, &Findings::new(), preview).to_string();
    let news = html_escape::encode_single_quoted_attribute(&news);
    let tag = format!("<script defer src=\"{SCRIPT_PATH}\" data-news='{news}'></script>");
    let html = &page.html;
    let opens_head = |six: &[u8]| {
        six[..5].eq_ignore_ascii_case(b"<head") && matches!(six[5], b'>' | b' ' | b'\n')
    };
    let in_head = html.windows(6).position(opens_head).and_then(|start| {
        let length = html[start..].iter().position(|&byte| byte == b'>')?;
        Some(start + length + 1)
    });
    let (before, after) = html.split_at(in_head.unwrap_or(html.len()));
    [before, tag.as_bytes(), after].concat()
}

pub(super) fn version_of(page: &Page) -> String {
    format!("{:x}", BuildHasherDefault::<DefaultHasher>::default().hash_one(&page.html))
}

/// The `News` of `client/main.mjs`, but for the page itself.
pub(super) fn news(
    page: &Page,
    revision: &Revision,
    findings: &Findings,
    preview: &Preview,
) -> Value {
    let strict = preview.course.strict;
    let elsewhere =
        findings.iter().filter(|(path, _)| **path != page.path).flat_map(|(_, found)| found);
    let problems: Problems =
        revision.diagnostics().chain(&page.diagnostics).chain(elsewhere).cloned().collect();
    let mut shown: Vec<_> = problems.all().iter().collect();
    shown.sort_by_key(|one| (one.level(), !page.diagnostics.contains(one)));
    let (tally, fails, shown) = match &revision.site {
        Ok(_) => {
            let is_secret = |one: &Diagnostic| {
                let mut lessons = revision.whereabouts.lessons();
                preview.is_shared && lessons.any(|it| it.hold.is_some() && it.file == one.file)
            };
            let describe = |one| if is_secret(one) { withheld(one) } else { for_overlay(one) };
            let shown = shown.into_iter().take(MOST_PROBLEMS_SHOWN).map(describe).collect();
            (problems.tally(strict), problems.fail(strict), shown)
        }
        Err(failure) => {
            let shown =
                json!({ "severity": "error", "message": failure.message, "hint": failure.hint });
            ("1 error".to_owned(), true, vec![shown])
        }
    };
    let attachments = format!("{:x}", revision.attachments_version);
    let report = json!({ "tally": tally, "fails": fails, "problems": shown });
    json!({ "version": version_of(page), "attachments": attachments, "report": report })
}

/// A problem's message, place and quote may each give away some of a held lesson.
fn withheld(one: &Diagnostic) -> Value {
    json!({
        "severity": one.level(),
        "message": "this is in a lesson that is held back",
        "hint": "others can read this preview, so only the terminal has the details",
    })
}

fn for_overlay(one: &Diagnostic) -> Value {
    let (quote, spot) = (&one.quote, crate::problems::spot(one));
    json!({
        "severity": one.level(),
        "message": one.message,
        "hint": one.hint,
        "place": format!("{}:{}:{}", one.file, one.line, one.column),
        "quote": [&quote[..spot.start], &quote[spot.clone()], &quote[spot.end..]],
    })
}
