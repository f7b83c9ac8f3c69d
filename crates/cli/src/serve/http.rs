//! As much of HTTP as a preview needs: one GET or HEAD on each connection.

use std::io::{self, Read, Seek, SeekFrom, Write};
use std::net::{IpAddr, TcpStream};
use std::ops::Range;
use std::time::Duration;

/// Cookies of other programs on localhost come along, and can be many.
const LONGEST_HEAD: usize = 64 << 10;
const PATIENCE: Duration = Duration::from_secs(30);

pub(super) struct Request {
    pub method: String,
    /// As it was sent, percent-encoded.
    pub path: String,
    /// With its `?`, or empty.
    pub query: String,
    headers: Vec<(String, String)>,
    pub stream: TcpStream,
}

impl Request {
    /// A malformed request is answered here.
    pub(super) fn read(mut stream: TcpStream) -> io::Result<Self> {
        stream.set_read_timeout(Some(PATIENCE))?;
        stream.set_write_timeout(Some(PATIENCE))?;
        stream.set_nodelay(true)?;
        let (mut head, mut length) = (vec![0; LONGEST_HEAD], 0);
        while let count @ 1.. = stream.read(&mut head[length..])? {
            length += count;
            let mut headers = [httparse::EMPTY_HEADER; 100];
            let mut parsed = httparse::Request::new(&mut headers);
            match parsed.parse(&head[..length]) {
                Ok(httparse::Status::Partial) if length < LONGEST_HEAD => {}
                Ok(httparse::Status::Complete(_)) => return Ok(Self::new(&parsed, stream)),
                _ => {
                    stream.write_all(b"HTTP/1.1 400 Bad Request\r\nContent-Length: 0\r\nConnection: close\r\n\r\n")?;
                    break;
                }
            }
        }
        Err(io::ErrorKind::InvalidData.into())
    }

    fn new(parsed: &httparse::Request, stream: TcpStream) -> Self {
        let target = parsed.path.unwrap_or_default();
        let (path, query) = target.split_at(target.find('?').unwrap_or(target.len()));
        let owned = |header: &httparse::Header| {
            (header.name.into(), String::from_utf8_lossy(header.value).into())
        };
        let (method, headers) =
            (parsed.method.unwrap_or_default().into(), parsed.headers.iter().map(owned).collect());
        Self { method, path: path.into(), query: query.into(), headers, stream }
    }

    pub(super) fn header(&self, name: &str) -> Option<&str> {
        self.headers
            .iter()
            .find(|(found, _)| found.eq_ignore_ascii_case(name))
            .map(|(_, value)| value.as_str())
    }

    /// A web page can point a name of its own at this machine and read the preview through it.
    /// It cannot do that with an address, nor with a name that only this machine or its network resolves.
    pub(super) fn names_this_machine(&self, own_name: &str) -> bool {
        // Every browser sends a host.
        let Some(host) = self.header("Host").map(str::to_ascii_lowercase) else { return true };
        let name = match host.strip_prefix('[') {
            Some(bracketed) => bracketed.split(']').next(),
            None => host.split(':').next(),
        };
        let name = name.unwrap_or_default();
        let is_local =
            name == "localhost" || name.ends_with(".localhost") || name.ends_with(".local");
        is_local || name.parse::<IpAddr>().is_ok() || name.eq_ignore_ascii_case(own_name)
    }

    pub(super) fn reply_text(self, status: &str, text: &str) -> io::Result<()> {
        self.reply(status, "text/plain", "", io::Cursor::new(text))
    }

    /// `headers` are whole lines, each with its line break.
    pub(super) fn reply(
        mut self,
        status: &str,
        kind: &str,
        headers: &str,
        mut body: impl Read + Seek,
    ) -> io::Result<()> {
        let size = body.seek(SeekFrom::End(0))?;
        // Browsers seek in a video by asking for a part of it.
        let asked =
            self.header("Range").filter(|_| status == OK).and_then(|range| byte_range(range, size));
        let (status, part, range) = match asked {
            Some(part) => {
                let range =
                    format!("Content-Range: bytes {}-{}/{size}\r\n", part.start, part.end - 1);
                ("206 Partial Content", part, range)
            }
            None => (status, 0..size, String::new()),
        };
        let (length, charset) =
            (part.end - part.start, if kind.starts_with("text/") { "; charset=utf-8" } else { "" });
        let head = format!(
            "HTTP/1.1 {status}\r\nContent-Type: {kind}{charset}\r\nContent-Length: {length}\r\n{range}{headers}\
             Accept-Ranges: bytes\r\nCache-Control: no-cache\r\nX-Content-Type-Options: nosniff\r\n\
             Connection: close\r\n\r\n"
        );
        let mut stream = io::BufWriter::with_capacity(256 << 10, &mut self.stream);
        stream.write_all(head.as_bytes())?;
        if self.method != "HEAD" {
            body.seek(SeekFrom::Start(part.start))?;
            io::copy(&mut body.take(length), &mut stream)?;
        }
        stream.flush()
    }
}

pub(super) const OK: &str = "200 OK";

/// `None` for anything but one range within the file, which gets the whole file instead.
fn byte_range(header: &str, size: u64) -> Option<Range<u64>> {
    let range = match header.strip_prefix("bytes=")?.split_once('-')? {
        ("", count) => size.saturating_sub(count.parse().ok()?)..size,
        (first, "") => first.parse().ok()?..size,
        (first, last) => first.parse().ok()?..last.parse::<u64>().ok()?.saturating_add(1).min(size),
    };
    (!range.is_empty()).then_some(range)
}
