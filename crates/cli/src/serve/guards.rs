//! Keeps other people's web pages, open in the author's browser, from reading the preview.

use std::net::IpAddr;

use axum::http::HeaderMap;
use axum::http::header::{HOST, ORIGIN};
use axum::http::uri::{Authority, Uri};

/// A web page can point a name of its own at this machine and read the preview through it.
/// It cannot do that with an address, nor with a name that only this machine or its network resolves.
pub(super) fn names_this_machine(headers: &HeaderMap, own_name: &str) -> bool {
    // Every browser sends a host.
    if !headers.contains_key(HOST) {
        return true;
    }
    let Some(host) = host(headers) else { return false };
    let name = host.host().trim_matches(['[', ']']).to_ascii_lowercase();
    let is_local = name == "localhost" || name.ends_with(".localhost") || name.ends_with(".local");
    is_local || name.parse::<IpAddr>().is_ok() || name.eq_ignore_ascii_case(own_name)
}

/// Any web page may open a socket to any address, so its origin must be the preview's own.
pub(super) fn comes_from_own_page(headers: &HeaderMap) -> bool {
    let Some(origin) = headers.get(ORIGIN) else { return true };
    let origin = Uri::try_from(origin.as_bytes()).ok().filter(|uri| uri.scheme().is_some());
    origin.zip(host(headers)).is_some_and(|(origin, host)| origin.authority() == Some(&host))
}

fn host(headers: &HeaderMap) -> Option<Authority> {
    headers.get(HOST)?.as_bytes().try_into().ok()
}
