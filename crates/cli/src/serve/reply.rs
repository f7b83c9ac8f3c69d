//! The preview's responses: their common headers, and the part of a file that was asked for.

use std::fs::File;
use std::io::{self, Seek, SeekFrom};
use std::ops::Range;

use axum::body::{Body, Bytes};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use tokio::io::AsyncReadExt;
use tokio_util::io::ReaderStream;

/// A lecture's video may not fit in memory, so a file is sent in pieces of this size.
const PIECE: usize = 256 << 10;

pub(super) fn text(status: StatusCode, text: impl Into<String>) -> Response {
    with_body(status, "text/plain", text.into())
}

pub(super) fn with_body(status: StatusCode, kind: &str, body: impl Into<Body>) -> Response {
    let charset = if kind.starts_with("text/") { "; charset=utf-8" } else { "" };
    let headers = [
        (header::ACCEPT_RANGES, "bytes"),
        (header::CACHE_CONTROL, "no-cache"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CONNECTION, "close"),
        (header::CONTENT_TYPE, &format!("{kind}{charset}")),
    ];
    (status, headers, body.into()).into_response()
}

/// `bytes`, or the part of them that `request` asks for.
pub(super) fn bytes(request: &HeaderMap, kind: &str, bytes: Vec<u8>) -> Response {
    let portion = Portion::asked(request, bytes.len() as u64);
    let body = Bytes::from(bytes).slice(portion.range.start as usize..portion.range.end as usize);
    portion.sent(kind, body.into())
}

/// `file`, or the part of it that `request` asks for.
pub(super) fn file(request: &HeaderMap, kind: &str, mut file: File) -> io::Result<Response> {
    let portion = Portion::asked(request, file.metadata()?.len());
    file.seek(SeekFrom::Start(portion.range.start))?;
    let reader = tokio::fs::File::from_std(file).take(portion.length());
    Ok(portion.sent(kind, Body::from_stream(ReaderStream::with_capacity(reader, PIECE))))
}

/// What to send of a file. Browsers seek in a video by asking for a part of it.
struct Portion {
    range: Range<u64>,
    /// The file's size, if only a part was asked for.
    out_of: Option<u64>,
}

impl Portion {
    /// Anything but one range within the file gets the whole file.
    fn asked(request: &HeaderMap, size: u64) -> Self {
        let ranges = request.get(header::RANGE).and_then(|asked| {
            http_range_header::parse_range_header(asked.to_str().ok()?).ok()?.validate(size).ok()
        });
        match ranges.as_deref() {
            Some([range]) => Self { range: *range.start()..range.end() + 1, out_of: Some(size) },
            _ => Self { range: 0..size, out_of: None },
        }
    }

    fn length(&self) -> u64 {
        self.range.end - self.range.start
    }

    fn sent(&self, kind: &str, body: Body) -> Response {
        let status =
            if self.out_of.is_some() { StatusCode::PARTIAL_CONTENT } else { StatusCode::OK };
        let length = [(header::CONTENT_LENGTH, self.length())];
        let range = self.out_of.map(|size| {
            let range = format!("bytes {}-{}/{size}", self.range.start, self.range.end - 1);
            [(header::CONTENT_RANGE, range)]
        });
        (length, range, with_body(status, kind, body)).into_response()
    }
}
