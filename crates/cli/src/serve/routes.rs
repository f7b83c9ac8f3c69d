//! From a request to a file of the site. Only the site's own list of outputs is searched, never the disk.

use axum::extract::{FromRequestParts, WebSocketUpgrade};
use axum::http::request::Parts;
use axum::http::{Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use carom_site::Body;
use percent_encoding::percent_decode_str;

use super::preview::{Preview, Revision};
use super::{client, guards, live, page, reply};

pub(super) async fn answer(request: Parts, preview: &'static Preview, own_name: &str) -> Response {
    if !guards::names_this_machine(&request.headers, own_name) {
        let text = "This preview answers to localhost and to addresses. For another name, start it with --host NAME.\n";
        return reply::text(StatusCode::FORBIDDEN, text);
    }
    if !matches!(request.method, Method::GET | Method::HEAD) {
        let refusal = reply::text(StatusCode::METHOD_NOT_ALLOWED, "");
        return ([(header::ALLOW, "GET, HEAD")], refusal).into_response();
    }
    let upgrade = request.headers.get(header::UPGRADE);
    if upgrade.is_some_and(|protocol| protocol.as_bytes().eq_ignore_ascii_case(b"websocket")) {
        return socket(request, preview).await;
    }
    if request.uri.path() == client::SCRIPT_PATH {
        return reply::bytes(&request.headers, "text/javascript", client::script().into());
    }
    tokio::task::spawn_blocking(move || output(&request, preview)).await.unwrap_or_else(|_| {
        let text = "carom failed on this page. That is a bug; the terminal has the details.\n";
        reply::text(StatusCode::INTERNAL_SERVER_ERROR, text)
    })
}

/// A socket is opened at a page's address, with `?VERSION` of the page that the browser has.
async fn socket(mut request: Parts, preview: &'static Preview) -> Response {
    if !guards::comes_from_own_page(&request.headers) {
        return reply::text(StatusCode::FORBIDDEN, "Only the preview's own pages may follow it.\n");
    }
    let path = output_path(&request.uri);
    let version = request.uri.query().unwrap_or_default().to_owned();
    match WebSocketUpgrade::from_request_parts(&mut request, &()).await {
        Ok(upgrade) => upgrade.on_upgrade(move |socket| live::feed(socket, preview, path, version)),
        Err(fault) => reply::text(fault.status(), fault.body_text()),
    }
}

fn output(request: &Parts, preview: &Preview) -> Response {
    let revision = preview.look();
    let path = output_path(&request.uri);
    let kind = mime_guess::from_path(&path).first_raw().unwrap_or("application/octet-stream");
    if kind != "text/html" {
        match revision.render(&path).map(|output| output.body) {
            Some(Body::Bytes(bytes)) => return reply::bytes(&request.headers, kind, bytes),
            Some(Body::Copy(source)) => {
                let file = revision.sources.open(&source);
                let sent = file.and_then(|file| reply::file(&request.headers, kind, file));
                return sent.unwrap_or_else(|cause| {
                    reply::text(StatusCode::NOT_FOUND, format!("cannot read {source}: {cause}\n"))
                });
            }
            None if is_folder(&revision, &path) => return to_folder(&request.uri),
            None => {}
        }
    }
    let page = page::at(&revision, &path, preview.is_shared);
    let html = client::with_client(&page, &revision, preview);
    match page.status {
        StatusCode::OK => reply::bytes(&request.headers, "text/html", html),
        status => reply::with_body(status, "text/html", html),
    }
}

fn output_path(uri: &Uri) -> String {
    let path = percent_decode_str(uri.path()).decode_utf8_lossy();
    let index = if path.ends_with('/') { "index.html" } else { "" };
    format!("{}{index}", path.strip_prefix('/').unwrap_or(&path))
}

fn is_folder(revision: &Revision, path: &str) -> bool {
    let mut outputs = revision.site.iter().flat_map(|site| site.outputs());
    outputs.any(|output| output.strip_prefix(path) == Some("/index.html"))
}

/// The links in a folder's index work only from an address that ends in `/`.
fn to_folder(uri: &Uri) -> Response {
    let query = uri.query().map(|query| format!("?{query}")).unwrap_or_default();
    let location = [(header::LOCATION, format!("{}/{query}", uri.path()))];
    (location, reply::text(StatusCode::FOUND, "")).into_response()
}
