//! Keeps an open page up to date: the script that is added to it, and the socket that feeds the script.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{self, Write};
use std::time::Duration;

use carom_site::Diagnostic;
use serde_json::{Value, json};
use tungstenite::protocol::Role;
use tungstenite::{Message, WebSocket};

use super::http::Request;
use super::preview::{Edition, Findings, Preview};
use super::routes::{self, Page};
use crate::problems::Problems;

pub(super) const SCRIPT_PATH: &str = "/_carom/preview.js";
/// A closed page is noticed only by writing to it.
const HEARTBEAT: Duration = Duration::from_secs(2);
const MOST_PROBLEMS_SHOWN: usize = 50;

/// The client's modules as one classic script, since only such a script runs before the page's own.
pub(super) fn script() -> String {
    let modules = [
        include_str!("client/overlay.mjs"),
        include_str!("client/settings.mjs"),
        include_str!("client/patch.mjs"),
        include_str!("client/main.mjs"),
    ];
    let lines = modules
        .iter()
        .flat_map(|module| module.lines())
        .filter(|line| !line.starts_with("import "));
    let code: Vec<_> = lines.map(|line| line.strip_prefix("export ").unwrap_or(line)).collect();
    let styles = Value::from(include_str!("client/overlay.css"));
    format!("\"use strict\";\n{{\nconst OVERLAY_STYLES = {styles};\n{}\n}}\n", code.join("\n"))
}

/// The page with one tag added, which is all that the preview changes in it.
pub(super) fn with_client(page: &Page, edition: &Edition, strict: bool) -> Vec<u8> {
    let news = news(page, edition, &Findings::new(), strict).to_string();
    let news =
        news.replace('&', "&amp;").replace('\'', "&#39;").replace('<', "&lt;").replace('>', "&gt;");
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

/// A socket opened at a page's address, with `?VERSION` of the page that the browser has.
pub(super) fn follow(mut request: Request, preview: &Preview) -> io::Result<()> {
    // Any web page may open a socket to any address, so its origin must be the preview's own.
    let is_own = request
        .header("Origin")
        .is_none_or(|at| at.split_once("://").map(|at| at.1) == request.header("Host"));
    let Some(key) = request.header("Sec-WebSocket-Key").filter(|_| is_own) else {
        return request
            .reply_text("403 Forbidden", "Only the preview's own pages may follow it.\n");
    };
    let accept = tungstenite::handshake::derive_accept_key(key.as_bytes());
    let head = "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade";
    request
        .stream
        .write_all(format!("{head}\r\nSec-WebSocket-Accept: {accept}\r\n\r\n").as_bytes())?;
    let (path, version) =
        (routes::output_path(&request), request.query.trim_start_matches('?').to_owned());
    let mut socket = WebSocket::from_raw_socket(request.stream, Role::Server, None);
    push_news(&mut socket, preview, &path, version).map_err(io::Error::other)
}

fn push_news(
    socket: &mut WebSocket<std::net::TcpStream>,
    preview: &Preview,
    path: &str,
    mut version: String,
) -> tungstenite::Result<()> {
    let (mut next, mut sent) = (0, Value::Null);
    let mut rendered = None;
    loop {
        let Some(state) = preview.wait(HEARTBEAT, |state| state.serial >= next) else {
            socket.send(Message::Pong(Default::default()))?;
            continue;
        };
        next = state.serial + 1;
        let edition = &state.edition;
        rendered.take_if(|(number, _)| *number != edition.number);
        let (_, page) =
            rendered.get_or_insert_with(|| (edition.number, routes::page(edition, path)));
        let mut news = news(page, edition, &state.findings, preview.course.strict);
        if news != sent {
            sent = news.clone();
            if version != version_of(page) {
                version = version_of(page);
                news["html"] = String::from_utf8_lossy(&page.html).into();
            }
            socket.send(Message::text(news.to_string()))?;
        }
    }
}

fn version_of(page: &Page) -> String {
    format!("{:x}", BuildHasherDefault::<DefaultHasher>::default().hash_one(&page.html))
}

/// The `News` of `client/main.mjs`, but for the page itself.
fn news(page: &Page, edition: &Edition, findings: &Findings, strict: bool) -> Value {
    let elsewhere =
        findings.iter().filter(|(path, _)| **path != page.path).flat_map(|(_, found)| found);
    let problems: Problems =
        edition.diagnostics().chain(&page.diagnostics).chain(elsewhere).cloned().collect();
    let mut shown: Vec<_> = problems.all().iter().collect();
    shown.sort_by_key(|one| (one.level(), !page.diagnostics.contains(one)));
    let (tally, fails, shown) = match &edition.site {
        Ok(_) => {
            let shown = shown.into_iter().take(MOST_PROBLEMS_SHOWN).map(for_overlay).collect();
            (problems.tally(strict), problems.fail(strict), shown)
        }
        Err(failure) => {
            let shown =
                json!({ "severity": "error", "message": failure.message, "hint": failure.hint });
            ("1 error".to_owned(), true, vec![shown])
        }
    };
    let attachments = format!("{:x}", edition.attachments_version);
    let report = json!({ "tally": tally, "fails": fails, "problems": shown });
    json!({ "version": version_of(page), "attachments": attachments, "report": report })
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
