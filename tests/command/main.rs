//! The `carom` command, run as a user runs it.

mod course;
mod explain;
mod files;
mod held;
mod layers;
mod limits;
mod manual;
mod markdown;
mod math;
mod never_stale;
mod output;
mod pictures;
mod privacy;
mod projects;
mod publishing;
mod released;
mod reporting;
mod scaffold;
mod serve;
mod server;
mod sources;
mod stylesheets;
mod table;
mod teaching;
mod theming;
mod unmarked;
