//! How a course looks and what its interface says: the built-in theme, with the course's changes.

mod assets;
mod colour_mix;
mod lowering;
mod runtime;
mod scorm;
mod scripts;
mod strings;
mod templates;
mod typefaces;

use std::borrow::Cow;
use std::collections::BTreeMap;

pub(crate) use self::assets::Assets;
pub use self::lowering::lowered_css;
pub(crate) use self::runtime::Runtime;
pub(crate) use self::strings::Strings;
pub(crate) use self::templates::Templates;
use crate::config::Config;
use crate::decode::decode;
use crate::diagnostic::Diagnostic;
use crate::folder::{Layout, ReadError};
use crate::memo::Inputs;
use crate::options::Export;
use crate::problem::locate;

/// The built-in theme: each file of `templates/` by its path in that folder, and KaTeX's as
/// `katex/katex.min.css`, `katex/fonts/*.woff2` and `katex/LICENSE`. The fonts for text, under
/// `typefaces/`, may be left out.
#[derive(Clone, Default)]
pub struct Theme(BTreeMap<String, &'static [u8]>);

impl FromIterator<(String, &'static [u8])> for Theme {
    fn from_iter<I: IntoIterator<Item = (String, &'static [u8])>>(files: I) -> Self {
        Self(files.into_iter().collect())
    }
}

impl Theme {
    /// Static bytes never change, so their addresses stand for them.
    pub(crate) fn identity(&self) -> impl std::hash::Hash {
        self.0
            .iter()
            .map(|(name, bytes)| (name, std::ptr::from_ref::<[u8]>(bytes)))
            .collect::<Vec<_>>()
    }
}

/// The built-in [`Theme`] with one course's changes to it, ready to render with.
pub(crate) struct Look {
    pub templates: Templates,
    pub strings: Strings,
    pub assets: Assets,
    pub diagnostics: Vec<Diagnostic>,
}

impl Look {
    pub(crate) fn load(
        theme: &Theme,
        config: &Config,
        layout: &Layout,
        export: Option<Export>,
        inputs: &mut Inputs,
    ) -> Result<Self, ReadError> {
        let mut files = Files { built_in: theme, own: BTreeMap::new(), diagnostics: Vec::new() };
        for path in &layout.templates {
            if let Some(name) =
                path.strip_prefix("templates/").filter(|name| is_theme_text(name, theme))
            {
                let mut problems = Vec::new();
                let text = decode(&inputs.read(path)?.unwrap_or_default(), &mut problems);
                files.diagnostics.extend(locate(path, &text, problems));
                files.own.insert(name.to_owned(), text);
            }
        }
        let strings = Strings::load(&mut files, config);
        let templates = Templates::load(&mut files, &strings);
        let assets = Assets::load(&mut files, config, layout, export, inputs)?;
        Ok(Self { templates, strings, assets, diagnostics: files.diagnostics })
    }
}

/// A folder of notes may keep another tool's files in `templates/`.
fn is_theme_text(name: &str, theme: &Theme) -> bool {
    let kinds = [("styles/", ".css"), ("scripts/", ".js"), ("strings/", ".toml"), ("", ".html")];
    let is_built_in = theme.0.contains_key(name)
        && !name.starts_with("katex/")
        && !name.starts_with(typefaces::FOLDER);
    is_built_in
        || kinds
            .iter()
            .any(|(folder, extension)| name.starts_with(folder) && name.ends_with(extension))
}

/// The theme's files by name, where the course's own replace the built-in ones.
struct Files<'a> {
    built_in: &'a Theme,
    own: BTreeMap<String, String>,
    diagnostics: Vec<Diagnostic>,
}

impl Files<'_> {
    fn built_in(&self, name: &str) -> Option<Cow<'static, str>> {
        self.built_in.0.get(name).map(|bytes| String::from_utf8_lossy(bytes))
    }

    fn text(&self, name: &str) -> String {
        self.own
            .get(name)
            .cloned()
            .or_else(|| self.built_in(name).map(Cow::into_owned))
            .unwrap_or_default()
    }

    /// A copy that `theme eject` made is still the built-in file.
    fn is_changed(&self, name: &str) -> bool {
        self.own.get(name).is_some_and(|own| self.built_in.0.get(name) != Some(&own.as_bytes()))
    }

    /// One of carom's own loses its indents and its comments, which are a quarter of its weight.
    /// That is safe only for those: none has a string that spans lines, or that holds `/**`.
    fn script(&self, name: &str) -> String {
        let text = self.text(name);
        if self.is_changed(name) {
            return text;
        }
        let mut pieces = text.split("/**");
        let first = pieces.next().unwrap_or_default();
        let after_comments = pieces.map(|piece| piece.split_once("*/").map_or(piece, |it| it.1));
        let code: String = [first].into_iter().chain(after_comments).collect();
        let lines =
            code.lines().map(str::trim).filter(|it| !it.is_empty() && !it.starts_with("//"));
        lines.collect::<Vec<_>>().join("\n")
    }

    /// In order.
    fn names(&self, folder: &str, extension: &str) -> Vec<String> {
        let names = self.built_in.0.keys().chain(self.own.keys());
        let mut names: Vec<_> = names
            .filter(|name| name.starts_with(folder) && name.ends_with(extension))
            .cloned()
            .collect();
        names.sort();
        names.dedup();
        names
    }
}
