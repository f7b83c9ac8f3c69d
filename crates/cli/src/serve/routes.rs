//! From a request to a file of the site. Only the site's own list of outputs is searched, never the disk.

use std::io::{self, Cursor, Read};
use std::net::TcpStream;

use carom_site::{Body, Diagnostic};
use percent_encoding::percent_decode_str;

use super::http::{OK, Request};
use super::live;
use super::preview::{Edition, Preview};

const NOT_FOUND: &str = "404 Not Found";

/// An HTML answer, as a build would write it.
pub(super) struct Page {
    pub status: &'static str,
    /// The output that it is, or would be.
    pub path: String,
    pub html: Vec<u8>,
    pub diagnostics: Vec<Diagnostic>,
}

pub(super) fn answer(stream: TcpStream, preview: &Preview, own_name: &str) -> io::Result<()> {
    let request = Request::read(stream)?;
    if !request.names_this_machine(own_name) {
        let text = "This preview answers to localhost and to addresses. For another name, start it with --host NAME.\n";
        return request.reply_text("403 Forbidden", text);
    }
    if !matches!(request.method.as_str(), "GET" | "HEAD") {
        return request.reply(
            "405 Method Not Allowed",
            "text/plain",
            "Allow: GET, HEAD\r\n",
            io::empty(),
        );
    }
    if request.header("Upgrade").is_some_and(|protocol| protocol.eq_ignore_ascii_case("websocket"))
    {
        return live::follow(request, preview);
    }
    if request.path == live::SCRIPT_PATH {
        return request.reply(OK, "text/javascript", "", Cursor::new(live::script()));
    }

    let (edition, path) = (preview.look(), output_path(&request));
    let kind = mime_guess::from_path(&path).first_raw().unwrap_or("application/octet-stream");
    if kind != "text/html" {
        match edition.render(&path).map(|output| output.body) {
            Some(Body::Bytes(bytes)) => return request.reply(OK, kind, "", Cursor::new(bytes)),
            Some(Body::Copy(source)) => {
                return match edition.sources.open(&source) {
                    Ok(file) => request.reply(OK, kind, "", file),
                    Err(cause) => {
                        request.reply_text(NOT_FOUND, &format!("cannot read {source}: {cause}\n"))
                    }
                };
            }
            None if edition
                .site
                .iter()
                .flat_map(|site| site.outputs())
                .any(|known| is_index_of(&path, known)) =>
            {
                let location = format!("Location: {}/{}\r\n", request.path, request.query);
                return request.reply("302 Found", "text/plain", &location, io::empty());
            }
            None => {}
        }
    }
    let page = page(&edition, &path);
    let html = live::with_client(&page, &edition, preview.course.strict);
    request.reply(page.status, "text/html", "", Cursor::new(html))
}

pub(super) fn output_path(request: &Request) -> String {
    let path = percent_decode_str(&request.path).decode_utf8_lossy();
    let index = if path.ends_with('/') { "index.html" } else { "" };
    format!("{}{index}", path.strip_prefix('/').unwrap_or(&path))
}

fn is_index_of(folder: &str, path: &str) -> bool {
    path.strip_prefix(folder) == Some("/index.html")
}

/// There is always a page, so that the browser stays connected until the right one can be had.
pub(super) fn page(edition: &Edition, path: &str) -> Page {
    let rendered = |status, path: &str| {
        let output = edition
            .render(path)
            .filter(|_| mime_guess::from_path(path).first_raw() == Some("text/html"))?;
        let html = match output.body {
            Body::Bytes(bytes) => bytes,
            Body::Copy(source) => {
                let mut bytes = Vec::new();
                edition.sources.open(&source).ok()?.read_to_end(&mut bytes).ok()?;
                bytes
            }
        };
        Some(Page { status, path: path.to_owned(), html, diagnostics: output.diagnostics })
    };
    let notice = |status, title: &str| {
        let html = include_str!("client/notice.html").replace("TITLE", title).into_bytes();
        Page { status, path: path.to_owned(), html, diagnostics: Vec::new() }
    };
    if edition.site.is_err() {
        return notice("500 Internal Server Error", "The course cannot be read");
    }
    let missing = || {
        rendered(NOT_FOUND, "404.html")
            .unwrap_or_else(|| notice(NOT_FOUND, "There is no page here"))
    };
    let mut page = rendered(OK, path).unwrap_or_else(missing);
    if page.path == "404.html" {
        page.html = based_here(&String::from_utf8_lossy(&page.html)).into_bytes();
    }
    page
}

/// The 404 page finds the site's files through its published address. Here they are at the root.
fn based_here(html: &str) -> String {
    let parts = html
        .split_once("<base href=\"")
        .and_then(|(before, rest)| Some((before, rest.split_once('"')?.1)));
    parts.map_or_else(
        || html.to_owned(),
        |(before, after)| format!("{before}<base href=\"/\"{after}"),
    )
}
