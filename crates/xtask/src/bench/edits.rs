//! From saving a lesson to being served it, beside `hugo server`.

use std::fs::File;
use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::path::Path;
use std::process::Command;
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use super::measure::{Timed, median, print_comparison};
use super::{Bench, course, peers};
use crate::Result;

const EDITS: u32 = 15;
const POLL: Duration = Duration::from_millis(2);
const PATIENCE: Duration = Duration::from_secs(60);
/// Hugo typesets the whole course before it listens.
const PATIENCE_AT_START: Duration = Duration::from_secs(1800);
const COLUMNS: [(&str, usize); 5] = [
    ("median (ms)", 1),
    ("slowest (ms)", 0),
    ("first page (s)", 2),
    ("CPU (s)", 1),
    ("peak memory (MiB)", 0),
];

pub(super) fn save_to_served(bench: &Bench) -> Result {
    let (ours, theirs) = (bench.folder()?, bench.folder()?);
    course::write(ours.path(), bench.lessons)?;
    course::write(theirs.path(), bench.lessons)?;
    let (peer, mut hugo) = peers::hugo_server(theirs.path())?;

    let carom = edit(
        bench,
        Command::new(&bench.carom).args(["serve", "--port", "0"]).arg(ours.path()),
        ours.path(),
    )?;
    eprintln!("Starting {peer}, which takes minutes the first time");
    let hugo = edit(bench, &mut hugo, theirs.path())?;
    let title = format!("save to served, {} lessons", bench.lessons);
    print_comparison(&title, COLUMNS, [("carom", carom), (&peer, hugo)]);
    Ok(())
}

fn edit(bench: &Bench, command: &mut Command, course: &Path) -> Result<[f64; COLUMNS.len()]> {
    let (scratch, stem) = (bench.folder()?, course::stem(bench.lessons / 2));
    let mut server = Timed::start(command, scratch.path())?;
    let port = await_some(&mut server, PATIENCE_AT_START, "print its address", |server| {
        port_in(&server.log())
    })?;
    let served = |server: &mut Timed, mark: &str| {
        let has_mark = |(page, _): &(String, Instant)| page.contains(mark);
        await_some(server, PATIENCE, "serve the lesson", |_| {
            fetch(port, &stem).ok().filter(has_mark)
        })
    };
    let first_page = served(&mut server, "katex-html")?.1 - server.started;

    let mut delays = Vec::new();
    for edit in 1..=EDITS {
        // Hugo gathers changes on a timer, and pauses of different lengths meet every phase of it.
        thread::sleep(Duration::from_millis(500) + Duration::from_secs(1) * edit / EDITS);
        // No cache can have seen this formula, even in an earlier run.
        let novel = SystemTime::UNIX_EPOCH.elapsed()?.as_micros();
        let addition = format!("\nEdit{novel} finds $v = \\sqrt{{{novel} / m}}$.\n");
        File::options()
            .append(true)
            .open(course.join(format!("content/{stem}.md")))?
            .write_all(addition.as_bytes())?;
        let saved = Instant::now();
        let (page, arrived) = served(&mut server, &format!("Edit{novel}"))?;
        delays.push((arrived - saved).as_secs_f64() * 1e3);
        course::verify(&page, course::FORMULAS_IN_A_LESSON + edit as usize, &stem)?;
    }
    let (cost, slowest) = (server.stop()?, delays.iter().copied().fold(0.0, f64::max));
    Ok([
        median(delays.into_iter()),
        slowest,
        first_page.as_secs_f64(),
        cost.cpu_seconds,
        cost.peak_mib,
    ])
}

fn await_some<T>(
    server: &mut Timed,
    patience: Duration,
    to: &str,
    look: impl Fn(&Timed) -> Option<T>,
) -> Result<T> {
    let start = Instant::now();
    while start.elapsed() < patience && !server.has_ended() {
        if let Some(found) = look(server) {
            return Ok(found);
        }
        thread::sleep(POLL);
    }
    Err(server.failure(&format!("did not {to}")))
}

/// Some versions of Hugo print an address with no scheme.
fn port_in(log: &str) -> Option<u16> {
    let (_, rest) = log.split_once("//127.0.0.1:").or_else(|| log.split_once("//localhost:"))?;
    rest.split_once('/')?.0.parse().ok()
}

/// The reply, and when its last byte came. HTTP/1.0 keeps a server from sending it in chunks.
fn fetch(port: u16, stem: &str) -> io::Result<(String, Instant)> {
    let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, port))?;
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.write_all(
        format!("GET /{stem}.html HTTP/1.0\r\nHost: localhost:{port}\r\n\r\n").as_bytes(),
    )?;
    let mut reply = String::new();
    stream.read_to_string(&mut reply)?;
    Ok((reply, Instant::now()))
}
