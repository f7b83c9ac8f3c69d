//! `carom serve`: the site from memory, kept the same as a clean build would make it.

mod checker;
mod http;
mod live;
mod preview;
mod routes;
mod snapshot;
mod watcher;

use std::io::ErrorKind;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::thread;
use std::time::Duration;

use crate::arguments::Serve;
use crate::failure::{Failure, Result};
use crate::terminal::{self, Terminal};
use crate::threads::deep_thread;
use preview::Preview;

/// Runs until the process is stopped.
pub(crate) fn serve(serve: &Serve, terminal: Terminal) -> Result {
    let host = serve.host.trim_matches(['[', ']']);
    let (listener, mut address) = listen(host, serve.port)?;
    let preview: &Preview = Box::leak(Box::new(Preview::open(&serve.course)?));
    let host: &str = host.to_owned().leak();
    deep_thread().spawn(move || watcher::watch(preview, terminal)).map_err(Failure::no_thread)?;
    checker::start(preview, terminal)?;

    if !address.ip().is_loopback() {
        terminal.say("Anyone who can reach this machine can read the preview.");
    }
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    let url = format!("http://{address}/");
    terminal::print(&url)?;
    terminal.say("Pages follow each save. Press Ctrl+C to stop.");
    if serve.open
        && let Err(cause) = open::that_detached(&url)
    {
        terminal.warn(&Failure::new(
            format!("cannot start a browser: {cause}"),
            format!("open {url} in one"),
        ));
    }

    loop {
        let answering = listener.accept().and_then(|(stream, _)| {
            // An error here means that the browser has gone, and it alone was listening.
            deep_thread().spawn(move || routes::answer(stream, preview, host))
        });
        // Out of threads or sockets: give the open connections time to end.
        if answering.is_err() {
            thread::sleep(Duration::from_millis(50));
        }
    }
}

fn listen(host: &str, port: u16) -> Result<(TcpListener, SocketAddr)> {
    let bound = TcpListener::bind((host, port))
        .and_then(|listener| listener.local_addr().map(|at| (listener, at)));
    bound.map_err(|cause| {
        let hint = match cause.kind() {
            ErrorKind::AddrInUse => {
                let hint = "stop the program that has it, choose another with --port, or take a free one with --port 0";
                return Failure::new(format!("port {port} is already in use"), hint);
            }
            ErrorKind::PermissionDenied => "choose a port above 1023 with --port",
            _ => "--host takes an address of this machine, or 0.0.0.0 for all of them",
        };
        Failure::new(format!("cannot listen on {host}, port {port}: {cause}"), hint)
    })
}
