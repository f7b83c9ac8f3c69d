//! What the preview server answers, and what it refuses.

use std::net::{TcpListener, TcpStream};
use std::time::Duration;

use serde_json::Value;
use tungstenite::WebSocket;

use crate::course::Course;
use crate::server::Server;

#[test]
fn serves_from_memory_on_the_loopback_address() {
    let course = Course::with("Week 1/Stöße.md", "# Stöße\n\nHello");
    let server = Server::of(&course);
    assert!(server.address.starts_with("127.0.0.1:"));
    assert_eq!(server.get("").status, 200);
    let page = server.get("week-1/stöße.html");
    assert!(page.text().contains("Hello") && page.head.contains("text/html; charset=utf-8"));
    assert!(server.ask("GET /week-1?a=1", "").head.contains("Location: /week-1/?a=1\r\n"));
    assert_eq!(server.ask("HEAD /", "").body, b"");
    assert_eq!(server.ask("POST /", "").status, 405);
    assert_eq!(server.ask("not a request", "").status, 400);
    assert!(!course.path("public").exists());
}

#[test]
fn serves_nothing_but_the_built_site() {
    let course = Course::with("a.md", "# A").and("exam.txt", "SECRET").file("notes.txt", "SECRET");
    let course =
        course.and("draft.md", "---\ndraft: true\n---\nSECRET").file("../outside.txt", "SECRET");
    let server = Server::of(&course);
    let absolute = format!("/{}", course.path("notes.txt").display());
    let targets = [
        "/a.md",
        "/exam.txt",
        "/content/exam.txt",
        "/draft.html",
        "/notes.txt",
        "/../notes.txt",
        &absolute,
    ];
    for target in targets.into_iter().chain([
        "/../../outside.txt",
        "/%2e%2e/notes.txt",
        "/..%5cnotes.txt",
        "/%00%ff",
    ]) {
        let reply = server.ask(&format!("GET {target}"), "");
        assert_eq!(reply.status, 404, "{target}");
        assert!(!reply.text().contains("SECRET"), "{target}");
    }
}

#[test]
fn answers_only_to_this_machines_names_and_its_own_pages() {
    let course = Course::with("a.md", "# A");
    let server = Server::of(&course);
    for (host, status) in [
        ("localhost:1", 200),
        ("[::1]:1", 200),
        ("example.org", 403),
        ("localhost.example.org", 403),
    ] {
        assert_eq!(server.ask("GET /a.html", &format!("Host: {host}")).status, status, "{host}");
    }
    let foreign = "Upgrade: websocket\r\nSec-WebSocket-Key: a2V5\r\nOrigin: http://example.org";
    assert_eq!(server.ask("GET /a.html", foreign).status, 403);
}

#[test]
fn an_unknown_path_gets_the_sites_own_404_page() {
    let course = Course::with("a.md", "# A").and("static/404.html", "<p>Lost?</p>");
    let reply = Server::of(&course).get("deep/down/b.html");
    assert_eq!((reply.status, reply.as_built()), (404, b"<p>Lost?</p>".to_vec()));
}

#[test]
fn a_part_of_a_video_can_be_asked_for() {
    let course = Course::with("a.md", "# A").and("static/clip.mp4", "0123456789");
    let server = Server::of(&course);
    for (range, status, part) in
        [("2-4", 206, "234"), ("8-", 206, "89"), ("-1", 206, "9"), ("20-", 200, "0123456789")]
    {
        let reply = server.ask("GET /clip.mp4", &format!("Range: bytes={range}"));
        assert_eq!((reply.status, reply.text().as_str()), (status, part));
    }
}

#[test]
fn a_busy_port_is_explained() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let run = Course::with("a.md", "# A").run(&["serve", "--port", &port]).exits(2);
    assert_eq!(run.says(&format!("port {port} is already in use")).says("--port 0").stdout, "");
}

#[test]
fn an_open_page_hears_of_an_error_elsewhere_and_of_its_end() {
    let course = Course::with("a.md", "# A");
    let server = Server::of(&course);
    let stream = TcpStream::connect(&server.address).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    let (mut socket, _) =
        tungstenite::client(format!("ws://{}/a.html", server.address), stream).unwrap();
    await_tally(&mut socket, "no problems");

    course.write("content/new/folder/b.md", "# B\n\n$\\frca$");
    assert_eq!(
        await_tally(&mut socket, "1 error")["problems"][0]["place"],
        "content/new/folder/b.md:3:2"
    );
    course.write("content/new/folder/b.md", "# B\n\n$x$");
    await_tally(&mut socket, "no problems");
}

fn await_tally(socket: &mut WebSocket<TcpStream>, tally: &str) -> Value {
    // Heartbeats count too, so this gives up after a minute of silence.
    let messages = std::iter::repeat_with(|| socket.read().unwrap())
        .take(30)
        .filter(|message| message.is_text());
    let mut reports = messages
        .map(|news| serde_json::from_slice::<Value>(&news.into_data()).unwrap()["report"].take());
    reports
        .find(|report| report["tally"] == tally)
        .unwrap_or_else(|| panic!("no report of {tally}"))
}

#[test]
#[cfg(target_os = "linux")]
fn memory_stays_level_over_a_thousand_edits() {
    let course = Course::with("a.md", "# A").and("b.md", "# B\n\n[a](a.md)");
    let server = Server::of(&course);
    let resident_kib_after = |edits: std::ops::Range<usize>| -> usize {
        for edit in edits {
            // Large enough that keeping any one form of each version would show.
            let (words, new) = ("momentum".repeat(4000), course.path("new"));
            course.write("new", format!("# A {edit}\n\n$x_{{{edit}}}$\n\n{words}"));
            std::fs::rename(new, course.path("content/a.md")).unwrap();
            assert!(server.get("a.html").text().contains(&format!("A {edit}<")));
        }
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", server.process.id())).unwrap();
        status.split_once("RssAnon:").unwrap().1.split_whitespace().next().unwrap().parse().unwrap()
    };
    let (early, late) = (resident_kib_after(0..200), resident_kib_after(200..1000));
    assert!(late < early + 16_000, "from {early} KiB to {late} KiB");
}
