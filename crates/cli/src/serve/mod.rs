//! `carom serve`: the site from memory, kept the same as a clean build would make it.

mod checker;
mod client;
mod guards;
mod live;
mod locks;
mod notice;
mod page;
mod preview;
mod reply;
mod routes;
mod server;
mod snapshot;
mod watcher;
mod whereabouts;

use std::io::ErrorKind;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};

use crate::arguments::Serve;
use crate::failure::{Failure, Result};
use crate::terminal::{self, Terminal};
use preview::Preview;

/// Runs until the process is stopped.
pub(crate) fn serve(serve: &Serve, terminal: Terminal) -> Result {
    let host = serve.host.trim_matches(['[', ']']);
    let (listener, mut address) = listen(host, serve.port)?;
    let is_shared = !address.ip().is_loopback();
    let preview: &Preview = Box::leak(Box::new(Preview::open(&serve.course, is_shared)?));
    let host: &str = host.to_owned().leak();
    watcher::start(preview, terminal)?;
    checker::start(preview, terminal)?;

    if is_shared {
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

    server::run(listener, preview, host)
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
