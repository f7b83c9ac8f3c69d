//! Builds a course that is held in memory, with the repository's theme.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Arc, LazyLock};
use std::{fs, io, thread};

use carom_site::{Body, Diagnostic, Folder, Level, Memo, Options, STACK_BYTES, Site, Theme};

static THEME: LazyLock<Theme> = LazyLock::new(|| {
    let mut files = Vec::new();
    read_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../templates"), "", &mut files);
    files.into_iter().collect()
});

fn read_folder(folder: &Path, prefix: &str, files: &mut Vec<(String, &'static [u8])>) {
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = format!("{prefix}{}", entry.file_name().to_str().unwrap());
        if entry.path().is_dir() {
            read_folder(&entry.path(), &format!("{name}/"), files);
        } else {
            files.push((name, fs::read(entry.path()).unwrap().leak()));
        }
    }
}

struct Files {
    paths: Vec<String>,
    texts: BTreeMap<String, String>,
}

impl Folder for Files {
    fn has_content_folder(&self) -> bool {
        false
    }

    fn paths(&self) -> &[String] {
        &self.paths
    }

    fn read(&self, path: &str) -> io::Result<Arc<[u8]>> {
        self.texts
            .get(path)
            .map(|text| text.as_bytes().into())
            .ok_or(io::ErrorKind::NotFound.into())
    }
}

pub(crate) struct Built {
    pub files: BTreeMap<String, String>,
    pub problems: Vec<Diagnostic>,
}

impl Built {
    /// `a.md`, with its solutions.
    pub(crate) fn for_tutors(text: &str) -> Self {
        Self::of(&[("a.md", text)], false)
    }

    pub(crate) fn for_students(text: &str) -> Self {
        Self::of(&[("a.md", text)], true)
    }

    pub(crate) fn of(files: &[(&str, &str)], hide_solutions: bool) -> Self {
        let texts: BTreeMap<_, _> =
            files.iter().map(|(path, text)| (path.to_string(), text.to_string())).collect();
        let folder = Files { paths: texts.keys().cloned().collect(), texts };
        let mut options = Options::default();
        options.hide_solutions = hide_solutions;
        let build = move || {
            let site = Site::load(&folder, &THEME, &options, &mut Memo::default()).unwrap();
            let mut built = Self { files: BTreeMap::new(), problems: site.diagnostics().to_vec() };
            let is_from_lessons =
                |path: &&str| !path.starts_with("_carom/") || path.contains("/search/");
            for path in site.outputs().filter(is_from_lessons) {
                let output = site.render(path).unwrap();
                built.problems.extend(output.diagnostics);
                let text = match output.body {
                    Body::Bytes(bytes) => String::from_utf8_lossy(&bytes).into_owned(),
                    Body::Copy(source) => source,
                };
                built.files.insert(path.to_owned(), text);
            }
            built
        };
        thread::Builder::new().stack_size(STACK_BYTES).spawn(build).unwrap().join().unwrap()
    }

    /// The `<article>` of `a.html`.
    pub(crate) fn article(&self) -> &str {
        let page = &self.files["a.html"];
        &page[page.find("<article").unwrap()..page.rfind("</article>").unwrap()]
    }

    pub(crate) fn publishes(&self, text: &str) -> bool {
        self.files.iter().any(|(path, file)| path.contains(text) || file.contains(text))
    }

    /// Each problem's level and line.
    pub(crate) fn levels(&self) -> Vec<(Level, usize)> {
        self.problems
            .iter()
            .filter(|it| it.code != "markup")
            .map(|problem| (problem.level(), problem.line))
            .collect()
    }
}
