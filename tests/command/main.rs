//! The `carom` command, run as a user runs it.

mod course;
mod never_stale;
mod output;
mod reporting;
mod scaffold;
mod serve;
mod server;
mod sources;
