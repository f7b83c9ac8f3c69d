//! Accepts connections, and hands each request to the routes.

use std::convert::Infallible;
use std::io;
use std::time::Duration;

use axum::http::Request;
use carom_site::STACK_BYTES;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};

use super::preview::Preview;
use super::routes;
use crate::failure::{Failure, Result};

/// Out of sockets, the server gives the open connections this long to end.
const PAUSE: Duration = Duration::from_millis(50);

/// Runs until the process is stopped. `own_name` is the one given with `--host`.
pub(super) fn run(
    listener: std::net::TcpListener,
    preview: &'static Preview,
    own_name: &'static str,
) -> Result {
    // One thread moves the bytes. Pages are rendered on others, which need the compiler's stack.
    tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .thread_stack_size(STACK_BYTES)
        .build()
        .and_then(|runtime| runtime.block_on(accept(listener, preview, own_name)))
        .map_err(|cause| Failure::new(format!("cannot start the server: {cause}"), ""))
}

async fn accept(
    listener: std::net::TcpListener,
    preview: &'static Preview,
    own_name: &'static str,
) -> io::Result<()> {
    listener.set_nonblocking(true)?;
    let listener = TcpListener::from_std(listener)?;
    loop {
        match listener.accept().await {
            Ok((stream, _)) => drop(tokio::spawn(converse(stream, preview, own_name))),
            Err(_) => tokio::time::sleep(PAUSE).await,
        }
    }
}

/// An error here means that the browser has gone, and it alone was listening.
async fn converse(stream: TcpStream, preview: &'static Preview, own_name: &'static str) {
    let _ = stream.set_nodelay(true);
    let answer = service_fn(|request: Request<Incoming>| async move {
        let (head, _) = request.into_parts();
        Ok::<_, Infallible>(routes::answer(head, preview, own_name).await)
    });
    let _ = http1::Builder::new()
        // Lets hyper drop a connection whose request never comes.
        .timer(TokioTimer::new())
        .half_close(true)
        .title_case_headers(true)
        .serve_connection(TokioIo::new(stream), answer)
        .with_upgrades()
        .await;
}
