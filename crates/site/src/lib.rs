//! carom's compiler: sources in, pages out.
//!
//! `parse` reads one lesson, `edition` removes what is private from it, `resolve` sees them all, and
//! `render` sees one page and the resolved course.
//! Nothing here touches a disk, a clock or a socket.

mod bibliography;
mod colour;
mod config;
mod css;
mod data_files;
mod decode;
mod diagnostic;
mod diagram;
mod dialect;
mod directive;
mod download;
mod edition;
mod folder;
mod holes;
mod html;
mod lesson;
mod lessons;
mod memo;
mod notebooks;
mod options;
mod parse;
mod picture;
mod problem;
mod project;
mod release;
mod render;
mod resolve;
mod settings;
mod site;
mod source;
mod theme;
mod url;

pub use diagnostic::{Diagnostic, Level, Severity};
pub use directive::{Topic, topics};
pub use folder::{Folder, READ_LIMIT, ReadError};
pub use options::{Export, Options};
#[doc(hidden)]
pub use project::names_lessons_beside_content;
#[doc(hidden)]
pub use render::sheets::Printout;
pub use render::{Body, Output};
#[doc(hidden)]
pub use resolve::LessonAddress;
pub use resolve::Listed;
pub use site::{Memo, STACK_BYTES, Site};
pub use theme::Theme;
#[doc(hidden)]
pub use theme::lowered_css;
