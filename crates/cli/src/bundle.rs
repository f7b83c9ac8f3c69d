//! The files inside the binary. `build.rs` lists them.

use carom_site::Theme;

/// Each file by its path, with `/`.
pub(crate) type Files = &'static [(&'static str, &'static [u8])];

include!(concat!(env!("OUT_DIR"), "/bundle.rs"));

pub(crate) static STARTER: Files = &[
    ("course.toml", include_bytes!("../starter/course.toml")),
    ("first-lesson.md", include_bytes!("../starter/first-lesson.md")),
];

pub(crate) static PAGES_WORKFLOW: &[u8] = include_bytes!("../starter/pages.yml");

pub(crate) fn theme() -> Theme {
    TEMPLATES
        .iter()
        .chain(KATEX)
        .chain(TYPEFACES)
        .map(|&(name, bytes)| (name.to_owned(), bytes))
        .collect()
}
