//! carom's compiler: sources in, pages out.
//!
//! `parse` sees one file, `resolve` sees them all, and `render` sees one page and the resolved course.
//! Nothing here touches a disk, a clock or a socket.

mod config;
mod css;
mod decode;
mod diagnostic;
mod folder;
mod html;
mod lesson;
mod memo;
mod options;
mod parse;
mod picture;
mod problem;
mod release;
mod render;
mod resolve;
mod settings;
mod site;
mod theme;
mod url;

pub use diagnostic::{Diagnostic, Level, Severity};
pub use folder::{Folder, READ_LIMIT, ReadError};
pub use memo::Memo;
pub use options::Options;
pub use resolve::Listed;
pub use site::{Body, Output, STACK_BYTES, Site};
pub use theme::Theme;
