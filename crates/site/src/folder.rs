//! The compiler's one view of the outside: the course folder, and what each file in it is for.

use std::io;
use std::sync::Arc;

/// The most bytes that a lesson, a config or a template may hold.
pub const READ_LIMIT: usize = 16 << 20;

pub(crate) const CONFIG: &str = "course.toml";
pub(crate) const TEMPLATES: &str = "templates/";

/// The course folder (`DIR`), as the compiler sees it. Paths are relative to it, with `/`.
pub trait Folder: Sync {
    /// Whether `DIR/content/` exists. If not, `DIR` itself is the content.
    fn has_content_folder(&self) -> bool;

    /// Every file under `content/` and `templates/` (or under `DIR`, if it is the content), sorted.
    ///
    /// Left out: the output folder, `node_modules`, hidden names (but for those in the content's
    /// `static/`, where only `.git` is left out) and symbolic links that loop or leave `DIR`.
    fn paths(&self) -> &[String];

    /// A file's bytes, which may stop after [`READ_LIMIT`] + 1 of them.
    ///
    /// `path` is mostly one of [`paths`](Self::paths), but `macros_file` may name any file. One that is
    /// missing, or outside `DIR` once links are followed, is `NotFound`. Returning the same `Arc` for an
    /// unchanged file saves comparing it.
    fn read(&self, path: &str) -> io::Result<Arc<[u8]>>;

    /// Like [`read`](Self::read), but the first 256 KiB will do: enough to tell a picture's size.
    fn read_start(&self, path: &str) -> io::Result<Arc<[u8]>> {
        self.read(path)
    }

    /// The last name in `DIR`'s real path, by which a project file in the folder above may name it.
    fn name(&self) -> Option<&str> {
        None
    }

    /// Like [`read`](Self::read), from the folder above `DIR`. Only a project's settings are read so.
    fn read_above(&self, _path: &str) -> io::Result<Arc<[u8]>> {
        Err(io::ErrorKind::NotFound.into())
    }
}

/// A source that could not be read.
#[derive(Debug)]
#[non_exhaustive]
pub struct ReadError {
    pub path: String,
    pub cause: io::Error,
}

pub(crate) fn read(folder: &dyn Folder, path: &str) -> Result<Arc<[u8]>, ReadError> {
    folder.read(path).map_err(|cause| ReadError { path: path.to_owned(), cause })
}

/// What the path of every file of the content starts with.
pub(crate) fn content_prefix(folder: &dyn Folder) -> &'static str {
    if folder.has_content_folder() { "content/" } else { "" }
}

/// The folder's files, by their use. All paths are relative to `DIR`.
#[derive(Clone, Default)]
pub(crate) struct Layout<'a> {
    /// What the path of every file of the content starts with: `content/`, or nothing.
    pub content: &'static str,
    pub config: Option<&'a str>,
    pub lessons: Vec<&'a str>,
    pub templates: Vec<&'a str>,
    /// Published whole.
    pub statics: Vec<&'a str>,
    /// Published only if a lesson refers to them.
    pub attachments: Vec<&'a str>,
    /// The notebooks among the `lessons` that nothing has asked for. A link from markdown publishes their files too.
    pub unasked_notebooks: Vec<&'a str>,
}

impl<'a> Layout<'a> {
    pub(crate) fn of(folder: &'a dyn Folder) -> Self {
        let mut layout = Self { content: content_prefix(folder), ..Self::default() };
        for path in folder.paths() {
            match path.strip_prefix(layout.content) {
                _ if path.starts_with(TEMPLATES) => layout.templates.push(path),
                None => {}
                Some(CONFIG) => layout.config = Some(path),
                Some(inner) if inner.starts_with("static/") => layout.statics.push(path),
                Some(inner) if is_lesson(inner) => layout.lessons.push(path),
                Some(_) => layout.attachments.push(path),
            }
        }
        layout
    }

    /// A file's path within the content.
    pub(crate) fn inner<'p>(&self, path: &'p str) -> &'p str {
        &path[self.content.len()..]
    }

    /// Where one of the `statics` is published.
    pub(crate) fn static_url<'p>(&self, path: &'p str) -> &'p str {
        &self.inner(path)["static/".len()..]
    }
}

fn is_lesson(path: &str) -> bool {
    markdown_stem(path).is_some() && !is_set_aside(path)
}

/// Whether a path within the content is one where no lesson can be.
pub(crate) fn is_set_aside(path: &str) -> bool {
    let set_aside = |name: &str| {
        name.starts_with(['.', '_']) || matches!(name, "node_modules" | "static" | "templates")
    };
    path.split('/').any(set_aside)
}

/// A markdown file's path without its extension.
pub(crate) fn markdown_stem(path: &str) -> Option<&str> {
    let (stem, extension) = path.rsplit_once('.')?;
    ["md", "markdown", "qmd"]
        .iter()
        .any(|known| extension.eq_ignore_ascii_case(known))
        .then_some(stem)
}

pub(crate) fn notebook_stem(path: &str) -> Option<&str> {
    let (stem, extension) = path.rsplit_once('.')?;
    extension.eq_ignore_ascii_case("ipynb").then_some(stem)
}

/// The path of a markdown file or a notebook, without its extension.
pub(crate) fn lesson_stem(path: &str) -> Option<&str> {
    markdown_stem(path).or_else(|| notebook_stem(path))
}
