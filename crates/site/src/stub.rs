// The public API, with a stand-in behind it. The real implementation replaces this file.
mod diagnostic;
use std::{collections::BTreeMap, io, sync::Arc};
pub use diagnostic::{Diagnostic, Severity};

/// The stack that any thread calling `Site::load` or `Site::render` needs, rayon's workers included.
pub const STACK_BYTES: usize = 64 << 20;

/// The course folder (`DIR`), as the compiler sees it. Paths are relative to it, with `/`.
pub trait Folder: Sync {
    /// Whether `DIR/content/` exists. If not, `DIR` itself is the content.
    fn has_content_folder(&self) -> bool;
    /// Every file under `content/` and `templates/` (or under `DIR`, if it is the content), sorted.
    /// Left out: the output folder, `node_modules`, hidden names (but for those in the content's
    /// `static/`, where only `.git` is left out) and symbolic links that loop or leave `DIR`.
    fn paths(&self) -> &[String];
    /// A file's bytes. Mostly one of `paths`, but `macros_file` may name any file inside `DIR`.
    /// One that is missing, or outside `DIR` once links are followed, is `NotFound`.
    /// May stop after `READ_LIMIT + 1` bytes. Returning the same `Arc` for an unchanged file is fastest.
    fn read(&self, path: &str) -> io::Result<Arc<[u8]>>;
}
pub const READ_LIMIT: usize = 16 << 20;

/// The built-in theme: each file of `templates/` by its path in that folder, plus KaTeX's files as
/// `katex/katex.min.css`, `katex/fonts/*.woff2` and `katex/LICENSE`.
#[derive(Clone, Default)]
pub struct Theme(BTreeMap<String, &'static [u8]>);
impl FromIterator<(String, &'static [u8])> for Theme {
    fn from_iter<I: IntoIterator<Item = (String, &'static [u8])>>(files: I) -> Self { Self(files.into_iter().collect()) }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    pub drafts: bool,
    pub hide_solutions: bool,
    /// Seconds since 1970 (UTC). A lesson whose `publish` date is later is held back.
    pub now: i64,
}

/// Pure steps remembered by their inputs. Keep one across loads to redo only what changed.
#[derive(Default)]
pub struct Memo(());

/// A source that could not be read (exit status 2).
#[derive(Debug)]
#[non_exhaustive]
pub struct ReadError { pub path: String, pub cause: io::Error }

pub enum Body {
    Bytes(Vec<u8>),
    /// A file of the course folder, published as it is.
    Copy(String),
}

#[non_exhaustive]
pub struct Output {
    pub body: Body,
    /// Problems that only rendering finds, such as TeX that cannot be typeset. They show in the page too.
    pub diagnostics: Vec<Diagnostic>,
}

/// A parsed and resolved course. `Send + Sync + 'static`; pages are rendered on demand, from any thread.
pub struct Site(BTreeMap<String, (String, String)>);
impl Site {
    /// Parses (in parallel, on rayon's pool) and resolves. Typesets next to nothing.
    pub fn load(folder: &dyn Folder, theme: &Theme, _: &Options, _: &mut Memo) -> Result<Self, ReadError> {
        let _ = &theme.0;
        let mut pages = BTreeMap::from([("index.html".to_owned(), Default::default()), (".nojekyll".to_owned(), Default::default())]);
        for path in folder.paths().iter().filter(|path| path.ends_with(".md")) {
            let bytes = folder.read(path).map_err(|cause| ReadError { path: path.clone(), cause })?;
            let url = path.trim_start_matches("content/").replace(".md", ".html");
            pages.insert(url, (path.clone(), String::from_utf8_lossy(&bytes).into_owned()));
        }
        Ok(Self(pages))
    }
    /// Problems found while loading. Each output adds its own. Two may be equal: show one.
    pub fn diagnostics(&self) -> &[Diagnostic] { &[] }
    /// The path of every file of the site, sorted, with `/`, not percent-encoded.
    pub fn outputs(&self) -> impl Iterator<Item = &str> { self.0.keys().map(String::as_str) }
    pub fn lesson_count(&self) -> usize { self.0.len() - 2 }
    /// `None` if `path` is not one of `outputs`.
    pub fn render(&self, path: &str) -> Option<Output> {
        let (file, text) = self.0.get(path)?;
        let mut html = String::from("<!doctype html><html><head><title>t</title></head><body><article>");
        pulldown_cmark::html::push_html(&mut html, pulldown_cmark::Parser::new(text));
        html.push_str("</article></body></html>");
        let error = Diagnostic::about_file(Severity::Error, "math", file, r"unknown command \frca", r"did you mean \frac?");
        Some(Output { body: Body::Bytes(html.into()), diagnostics: text.contains(r"\frca").then_some(error).into_iter().collect() })
    }
}
