//! What the preview server answers, and what it refuses.

use std::net::{TcpListener, TcpStream};
use std::time::Duration;

use serde_json::Value;
use tungstenite::WebSocket;

use crate::course::Course;
use crate::server::Server;
use crate::table::table;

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

fn answers_to_host(host: &str, status: u16) {
    let course = Course::with("a.md", "# A");
    assert_eq!(Server::of(&course).ask("GET /a.html", &format!("Host: {host}")).status, status);
}

table! { answers_to_host;
    localhost_is_answered: "LocalHost:1", 200;
    an_address_is_answered: "[::1]:1", 200;
    a_name_on_the_local_network_is_answered: "laptop.local", 200;
    another_name_is_refused: "example.org", 403;
    a_name_that_starts_with_localhost_is_refused: "localhost.example.org", 403;
    an_unreadable_name_is_refused: "local host", 403;
}

fn refuses_socket_from(origin: &str) {
    let course = Course::with("a.md", "# A");
    let headers = format!("Upgrade: websocket\r\nSec-WebSocket-Key: a2V5\r\nOrigin: {origin}");
    assert_eq!(Server::of(&course).ask("GET /a.html", &headers).status, 403);
}

table! { refuses_socket_from;
    another_site_cannot_follow: "http://example.org";
    another_port_cannot_follow: "http://127.0.0.1:1";
    a_page_with_no_origin_cannot_follow: "null";
}

#[test]
fn an_unknown_path_gets_the_sites_own_404_page() {
    let course = Course::with("a.md", "# A").and("static/404.html", "<p>Lost?</p>");
    let reply = Server::of(&course).get("deep/down/b.html");
    assert_eq!((reply.status, reply.as_built()), (404, b"<p>Lost?</p>".to_vec()));
}

fn sends_part(asked: &str, range: Option<&str>, part: &str) {
    let course = Course::with("a.md", "# A").and("static/clip.mp4", "0123456789");
    let reply = Server::of(&course).ask("GET /clip.mp4", &format!("Range: bytes={asked}"));
    let sent = reply.head.lines().find_map(|line| line.strip_prefix("Content-Range: bytes "));
    assert_eq!(
        (reply.status, sent, &*reply.text()),
        (if range.is_some() { 206 } else { 200 }, range, part)
    );
    assert!(reply.head.contains(&format!("Content-Length: {}\r\n", part.len())));
}

table! { sends_part;
    the_middle_of_a_video: "2-4", Some("2-4/10"), "234";
    the_rest_of_a_video: "8-", Some("8-9/10"), "89";
    the_end_of_a_video: "-1", Some("9-9/10"), "9";
    a_range_that_runs_over_is_cut: "8-99", Some("8-9/10"), "89";
    a_range_past_the_end_gets_all: "20-", None, "0123456789";
    several_ranges_get_all: "0-1,4-5", None, "0123456789";
}

#[test]
fn a_file_of_any_size_arrives_whole() {
    let big: Vec<_> = (0..1_000_000).map(|at| (at % 251) as u8).collect();
    let course =
        Course::with("a.md", "# A").and("static/big.bin", &big).and("static/empty.bin", "");
    let server = Server::of(&course);
    assert!(server.get("big.bin").body == big);
    assert!(server.ask("HEAD /big.bin", "").head.contains("Content-Length: 1000000\r\n"));
    let empty = server.ask("GET /empty.bin", "Range: bytes=0-");
    assert_eq!((empty.status, empty.body), (200, vec![]));
}

#[test]
fn a_connection_that_says_nothing_holds_no_other_up() {
    let course = Course::with("a.md", "# A");
    let server = Server::of(&course);
    let _silent: Vec<_> = (0..20).map(|_| TcpStream::connect(&server.address).unwrap()).collect();
    assert_eq!(server.get("a.html").status, 200);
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
    let mut socket = follow(&server);
    await_tally(&mut socket, "no problems");

    course.write("content/new/folder/b.md", "# B\n\n$\\frca$");
    assert_eq!(
        await_tally(&mut socket, "1 error")["problems"][0]["place"],
        "content/new/folder/b.md:3:2"
    );
    course.write("content/new/folder/b.md", "# B\n\n$x$");
    await_tally(&mut socket, "no problems");
}

#[test]
#[cfg(unix)]
fn an_open_page_follows_a_course_whose_folder_is_replaced() {
    let course = Course::with("a.md", "# A").file("../next/content/a.md", r"$\frca$");
    let server = Server::of(&course);
    let mut socket = follow(&server);
    await_tally(&mut socket, "no problems");

    let around = course.dir().parent().unwrap().to_owned();
    std::fs::rename(course.dir(), around.join("last")).unwrap();
    std::fs::rename(around.join("next"), course.dir()).unwrap();
    await_tally(&mut socket, "1 error");
    course.write("content/a.md", "# Mended");
    await_tally(&mut socket, "no problems");
}

const LESSON: &str = "# Carts\n\nOne.\n\nTwo.\n\nThree.\n";

/// Makes each change in turn, with a look after it, and asks where `a.html` has gone.
fn leads_to(changes: &[(&str, Option<&str>)], expected: Option<&str>) {
    let course = Course::with("a.md", LESSON).and("twin.md", LESSON);
    let server = Server::of(&course);
    for (path, text) in changes {
        let path = format!("content/{path}");
        text.map_or_else(|| course.remove(&path), |text| course.write(&path, text));
        server.get("");
    }
    let news: Value = serde_json::from_slice(&follow(&server).read().unwrap().into_data()).unwrap();
    assert_eq!(news["moved"].as_str(), expected);
}

table! { leads_to;
    a_lesson_that_goes_and_appears_elsewhere_is_followed:
        &[("a.md", None), ("Week 2/b.md", Some(LESSON))], Some("/week-2/b.html");
    a_copy_and_a_deletion_are_followed: &[("b.md", Some(LESSON)), ("a.md", None)], Some("/b.html");
    a_move_with_an_edit_is_followed:
        &[("a.md", None), ("b.md", Some("# Wagons\n\nOne.\n\nTwo.\n\nThree.\n"))], Some("/b.html");
    two_moves_are_followed:
        &[("a.md", None), ("b.md", Some(LESSON)), ("b.md", None), ("c.md", Some(LESSON))], Some("/c.html");
    an_old_twin_is_not_followed: &[("a.md", None)], None;
    another_new_lesson_is_not_followed: &[("a.md", None), ("b.md", Some("# B\n\nOne.\n"))], None;
    a_copy_alone_is_not_followed: &[("b.md", Some(LESSON))], None;
    neither_of_two_copies_is_followed:
        &[("a.md", None), ("b.md", Some(LESSON)), ("c.md", Some(LESSON))], None;
}

fn explains_hold(file: &str, front: &str, path: &str, why: &str) {
    let course = Course::with("open.md", "# Open")
        .and("static/404.html", "<p>Lost?</p>")
        .and("week/b.md", "# SECRET")
        .and(file, format!("---\n{front}\n---\n# SECRET\n\nSECRET"));
    let shared = Server::with_flags(&course, &["--host", "0.0.0.0"]).get(path);
    assert!(shared.status == 404 && shared.text().contains("Lost?"), "{}", shared.text());
    assert!(!shared.text().contains(why) && !shared.text().contains("SECRET"));
    let reply = Server::with_flags(&course, &[]).get(path);
    let text = reply.text();
    assert_eq!(reply.status, 404);
    assert!(text.contains(why) && text.contains("--drafts"), "{text}");
    let body = text.split_once("<body>").unwrap().1;
    assert!(body.contains("href=\"/open.html\"") && !body.contains("SECRET"), "{text}");
}

table! { explains_hold;
    a_draft_is_explained: "a.md", "draft: true", "a.html", "it is a draft";
    a_drafts_slides_are_explained: "a.md", "draft: true", "a.slides.html", "it is a draft";
    a_date_is_explained: "a.md", "publish: 2999-01-01", "a.html", "comes out on 2999-01-01";
    a_held_folder_is_explained: "week/index.md", "draft: folder", "week/b.html", "its folder is held";
    broken_front_matter_is_explained_and_not_quoted:
        "a.md", "draft: true\ntitle: \"SECRET", "a.html", "This lesson is held back";
}

fn follow(server: &Server) -> WebSocket<TcpStream> {
    let stream = TcpStream::connect(&server.address).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    tungstenite::client(format!("ws://{}/a.html", server.address), stream).unwrap().0
}

fn await_tally(socket: &mut WebSocket<TcpStream>, tally: &str) -> Value {
    let messages =
        std::iter::repeat_with(|| socket.read().unwrap()).filter(|message| message.is_text());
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
