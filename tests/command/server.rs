//! A running `carom serve`, and a plain HTTP client for it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};
use std::time::Duration;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::course::Course;

pub(crate) struct Server {
    pub process: Child,
    /// Such as `127.0.0.1:4000`.
    pub address: String,
}

pub(crate) struct Reply {
    pub status: u16,
    pub head: String,
    pub body: Vec<u8>,
}

impl Server {
    pub(crate) fn of(course: &Course) -> Self {
        Self::with_flags(course, &[])
    }

    pub(crate) fn with_flags(course: &Course, flags: &[&str]) -> Self {
        let mut command = course.command(&[&["serve", "--port", "0"], flags].concat());
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let address = line
            .trim()
            .strip_prefix("http://")
            .expect("an address")
            .trim_end_matches('/')
            .to_owned();
        Self { process, address }
    }

    pub(crate) fn get(&self, path: &str) -> Reply {
        const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.');
        self.ask(&format!("GET /{}", utf8_percent_encode(path, ESCAPED)), "")
    }

    /// Sends the method and target as they are. `header` is one more line, which may be another `Host`.
    pub(crate) fn ask(&self, request: &str, header: &str) -> Reply {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        let host = if header.starts_with("Host") {
            String::new()
        } else {
            format!("Host: {}\r\n", self.address)
        };
        let header = if header.is_empty() { String::new() } else { format!("{header}\r\n") };
        stream.write_all(format!("{request} HTTP/1.1\r\n{host}{header}\r\n").as_bytes()).unwrap();
        let mut bytes = Vec::new();
        stream.read_to_end(&mut bytes).unwrap();
        let body = bytes
            .split_off(bytes.windows(4).position(|four| four == b"\r\n\r\n").expect("a reply") + 4);
        let head = String::from_utf8(bytes).unwrap();
        Reply { status: head[9..12].parse().unwrap(), head, body }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

impl Reply {
    pub(crate) fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into_owned()
    }

    /// The body without the one tag that the preview adds to a page.
    pub(crate) fn as_built(&self) -> Vec<u8> {
        match self.text().split_once("<script defer src=\"/_carom/preview.js\"") {
            Some((before, rest)) => {
                [before, rest.split_once("</script>").unwrap().1].concat().into_bytes()
            }
            None => self.body.clone(),
        }
    }
}
