//! The tool that a lesson was written for. It decides whether text that could be ordinary is syntax.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Dialect {
    #[default]
    Plain,
    Quarto,
    /// Jupyter Book's and Sphinx's too.
    Myst,
    MkDocs,
    MdBook,
    Obsidian,
}

impl Dialect {
    pub(crate) const HINT: &str = "write plain, quarto, myst, mkdocs, mdbook or obsidian";

    /// From the value of a `dialect` setting.
    pub(crate) fn named(name: &str) -> Option<Self> {
        Some(match name.to_lowercase().replace(['-', '_', ' '], "").as_str() {
            "plain" | "carom" | "commonmark" | "markdown" => Self::Plain,
            "quarto" | "pandoc" => Self::Quarto,
            "myst" | "jupyterbook" | "sphinx" => Self::Myst,
            "mkdocs" | "material" => Self::MkDocs,
            "mdbook" => Self::MdBook,
            "obsidian" => Self::Obsidian,
            _ => return None,
        })
    }

    /// What a lesson shows of itself: by its extension, or by what only MyST has.
    pub(crate) fn shown_by(path: &str, text: &str) -> Option<Self> {
        const MYST_MARKS: [&str; 5] =
            ["\njupytext:", "\nmyst:", "\nkernelspec:", "```{code-cell}", "```{toctree}"];
        if path.rsplit_once('.').is_some_and(|it| it.1.eq_ignore_ascii_case("qmd")) {
            Some(Self::Quarto)
        } else {
            MYST_MARKS.iter().any(|mark| text.contains(mark)).then_some(Self::Myst)
        }
    }
}
