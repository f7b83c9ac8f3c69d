//! The files under `_carom/`. Each is named by its content, so that no cache can mix two deploys.

use std::collections::BTreeMap;
use std::sync::Arc;

use rayon::prelude::*;
use xxhash_rust::xxh3::xxh3_64;

use super::lowering::lowered_own_css;
use super::{Files, lowered_css, scorm, scripts};
use crate::config::{Config, no_such_file};
use crate::css;
use crate::decode::decode;
use crate::diagnostic::Diagnostic;
use crate::folder::{Layout, READ_LIMIT, ReadError};
use crate::lesson::Word;
use crate::memo::Inputs;
use crate::options::Export;
use crate::problem::{Problem, locate};
use crate::url;

pub(super) const FOLDER: &str = "_carom/";
/// The fonts that almost any formula needs.
const FIRST_FONTS: [&str; 2] = ["KaTeX_Main-Regular", "KaTeX_Math-Italic"];

/// Each string is a path in the site.
#[derive(Default)]
pub(crate) struct Assets {
    pub files: BTreeMap<String, Arc<[u8]>>,
    pub stylesheet: String,
    pub script: String,
    /// The script of a SCORM package's shell. Empty in anything else.
    pub scorm_shell: String,
    pub icon: String,
    pub logo: Option<String>,
    pub fonts: Vec<String>,
    /// The stylesheet and the script of slides, with their bytes. Only a site with slides has them.
    pub slides: [(String, Arc<[u8]>); 2],
    /// No path, but the CSS that each printed sheet holds.
    pub sheet_styles: String,
}

enum Sheet {
    BuiltIn(String),
    /// The course wrote or changed it.
    Own(String),
}

impl Sheet {
    fn named(files: &Files, name: &str) -> Self {
        let is_own = files.own.contains_key(name) && files.is_changed(name);
        if is_own { Self::Own(files.text(name)) } else { Self::BuiltIn(files.text(name)) }
    }

    fn lowered(&self) -> String {
        match self {
            Self::BuiltIn(css) => lowered_css(css),
            Self::Own(css) => lowered_own_css(css),
        }
    }
}

impl Assets {
    pub(super) fn load(
        files: &mut Files,
        config: &Config,
        layout: &Layout,
        export: Option<Export>,
        inputs: &mut Inputs,
    ) -> Result<Self, ReadError> {
        let mut assets = Self::default();
        let for_fonts =
            assets.math_styles(files) + &super::typefaces::publish(files.built_in, &mut assets);
        let is_scorm = export == Some(Export::Scorm);
        let mut styles = files.names("styles/", ".css");
        if is_scorm {
            styles.push(scorm::STYLES.to_owned());
            assets.scorm_shell = assets.add("scorm.js", scorm::shell_script(files).as_bytes());
        }
        let mut sheets = Vec::new();
        for name in styles {
            sheets.push(match files.own.get(&name).filter(|_| files.is_changed(&name)) {
                Some(own) => {
                    let path = format!("templates/{name}");
                    Sheet::Own(assets.own_styles(&path, own, inputs, &mut files.diagnostics)?)
                }
                None => Sheet::BuiltIn(files.text(&name)),
            });
        }
        sheets.extend(config.accent.map(|it| Sheet::BuiltIn(it.css())));
        let mut problems = Vec::new();
        for name in &config.extra_css {
            let Some((path, bytes)) = named_file(name, layout, inputs, &mut problems)? else {
                continue;
            };
            let mut faults = Vec::new();
            let text = decode(&bytes, &mut faults);
            files.diagnostics.extend(locate(&path, &text, faults));
            sheets.push(Sheet::Own(assets.own_styles(
                &path,
                &text,
                inputs,
                &mut files.diagnostics,
            )?));
        }
        if let Some(name) = &config.logo {
            assets.logo = named_file(name, layout, inputs, &mut problems)?
                .map(|(path, bytes)| assets.add(&path, &bytes));
        }
        files.diagnostics.extend(config.locate(problems));

        let script = scripts::of_every_page(files, is_scorm, &mut assets);
        // Each by itself, so that one that cannot be parsed costs the others nothing.
        let css = for_fonts + &sheets.par_iter().map(Sheet::lowered).collect::<String>();
        assets.stylesheet = assets.add("carom.css", css::with_imports_first(&css).as_bytes());
        assets.script = assets.add("carom.js", script.as_bytes());
        assets.sheet_styles = Sheet::named(files, "sheets/sheet.css").lowered();
        assets.icon = assets.add("icon.svg", files.text("icon.svg").as_bytes());
        assets.slides = of_slides(files);
        if !is_scorm {
            assets.files.extend(for_disk(files));
        }
        Ok(assets)
    }

    pub(super) fn add(&mut self, path: &str, bytes: &[u8]) -> String {
        let path = hashed(path, bytes);
        self.files.insert(path.clone(), bytes.into());
        path
    }

    /// KaTeX's stylesheet, with only the woff2 of each font.
    fn math_styles(&mut self, files: &Files) -> String {
        self.files.insert(
            format!("{FOLDER}katex-license.txt"),
            files.text("katex/LICENSE").as_bytes().into(),
        );
        let text = files.text("katex/katex.min.css");
        let mut pieces = text.split("src:url(");
        let mut css = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let name = piece.split(')').next().unwrap_or_default();
            let font = self.add(
                name,
                files.built_in.0.get(&format!("katex/{name}")).copied().unwrap_or_default(),
            );
            let rest = &piece[piece.find([';', '}']).unwrap_or(piece.len())..];
            css += &format!("src:url({}) format(\"woff2\"){rest}", &font[FOLDER.len()..]);
            self.fonts.extend(FIRST_FONTS.iter().any(|first| name.contains(first)).then_some(font));
        }
        css + "\n"
    }

    /// A stylesheet of the course's. The files that it names become assets, since it moves to their folder.
    fn own_styles(
        &mut self,
        path: &str,
        text: &str,
        inputs: &mut Inputs,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Result<String, ReadError> {
        let (mut css, mut copied, mut problems) = (String::new(), 0, Vec::new());
        for css::Address { text: address, span, is_in_url } in css::addresses(text) {
            let (file, suffix) =
                address.split_at(address.find(['?', '#']).unwrap_or(address.len()));
            if file.is_empty() || url::is_outside(file) || file.starts_with(['/', '%']) {
                continue;
            }
            let file = url::join(url::split_folder(path).0, &url::percent_decoded(file));
            match file
                .as_ref()
                .map(|file| inputs.read(file))
                .transpose()?
                .flatten()
                .filter(|bytes| bytes.len() <= READ_LIMIT)
                .zip(file)
            {
                Some((bytes, file)) => {
                    let moved = url::percent_encoded(&self.add(&file, &bytes)[FOLDER.len()..]);
                    css.extend([&text[copied..span.start], &css::quoted(&(moved + suffix))]);
                    copied = span.end;
                }
                None => {
                    let message =
                        format!("there is no file `{address}` of 16 MiB or less in the course");
                    // A string may be written from the published stylesheet's folder, and work.
                    let problem = if is_in_url { Problem::warning } else { Problem::note };
                    problems.push(problem(
                        "link",
                        span,
                        message,
                        "give its path from this file's folder",
                    ));
                }
            }
        }
        diagnostics.extend(locate(path, text, problems));
        Ok(css::with_imports_first(&(css + &text[copied..] + "\n")))
    }
}

/// What `scripts/disk.js` loads. The names are fixed, since a file's storage is kept under its path.
fn for_disk(files: &Files) -> [NamedBytes; 2] {
    let [share, store] =
        ["disk/share.js", "disk/store.js"].map(|name| scripts::joined([files.script(name)]));
    let store = format!(
        "<!doctype html><meta charset=\"utf-8\"><title>carom</title><script>{store}</script>\n"
    );
    [("share.js", share), ("store.htm", store)]
        .map(|(name, text)| (format!("{FOLDER}{name}"), text.as_bytes().into()))
}

fn of_slides(files: &Files) -> [NamedBytes; 2] {
    let styles: String =
        files.names("slides/", ".css").iter().map(|it| Sheet::named(files, it).lowered()).collect();
    let script = scripts::joined(files.names("slides/", ".js").iter().map(|it| files.script(it)));
    [("slides.css", styles), ("slides.js", script)]
        .map(|(name, text)| (hashed(name, text.as_bytes()), text.as_bytes().into()))
}

type NamedBytes = (String, Arc<[u8]>);

/// A file that the config names: beside it, or in `static/`.
fn named_file(
    name: &Word,
    layout: &Layout,
    inputs: &mut Inputs,
    problems: &mut Vec<Problem>,
) -> Result<Option<NamedBytes>, ReadError> {
    let inner = name.text.trim_start_matches('/');
    for path in [inner, &format!("static/{inner}")]
        .into_iter()
        .filter_map(|inner| url::join(layout.content, inner))
    {
        match inputs.read(&path)? {
            Some(bytes) if bytes.len() > READ_LIMIT => {
                let message = format!("`{}` is over the limit of 16 MiB", name.text);
                problems.push(Problem::error(
                    "limit",
                    name.span.clone(),
                    message,
                    "every page loads it, so make it smaller",
                ));
                return Ok(None);
            }
            Some(bytes) => return Ok(Some((path, bytes))),
            None => {}
        }
    }
    problems.push(no_such_file(name));
    Ok(None)
}

pub(super) fn hashed(path: &str, bytes: &[u8]) -> String {
    let name = url::url_path(url::split_folder(path).1);
    let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    format!("{FOLDER}{stem}.{:010x}{extension}", xxh3_64(bytes) >> 24)
}
