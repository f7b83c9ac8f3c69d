//! The files that bring widgets and questions to life: a loader, and a module for each family.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use carom_widgets::Family;

use super::assets::hashed;
use crate::url;

pub(crate) struct Runtime {
    loader: File,
    modules: Vec<(Family, File)>,
}

struct File {
    /// In the site.
    path: String,
    bytes: Vec<u8>,
}

impl File {
    fn new(name: &str, bytes: Vec<u8>) -> Self {
        Self { path: hashed(name, &bytes), bytes }
    }
}

impl Runtime {
    pub(crate) fn get() -> &'static Self {
        static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| {
            let mut modules = Vec::new();
            let loader = carom_widgets::loader(|family, name, bytes| {
                let file = File::new(name, bytes);
                let beside_loader = url::split_folder(&file.path).1.to_owned();
                modules.push((family, file));
                beside_loader
            });
            Runtime { loader: File::new("widgets.js", loader.into()), modules }
        });
        &RUNTIME
    }

    pub(crate) fn loader(&self) -> &String {
        &self.loader.path
    }

    /// The paths of a family's wasm, and of the script that holds it for a page opened from disk.
    pub(crate) fn wasm_and_fallback(&self, family: Family) -> Option<[&String; 2]> {
        let mut paths = self.modules.iter().filter(|it| it.0 == family).map(|it| &it.1.path);
        Some([paths.find(|it| it.ends_with(".wasm"))?, paths.find(|it| it.contains("from-disk"))?])
    }

    /// All that a site with these `families` publishes.
    pub(crate) fn paths(&self, families: &BTreeSet<Family>) -> Vec<&String> {
        let used = self.modules.iter().filter(|it| families.contains(&it.0));
        used.map(|it| &it.1.path).chain([self.loader()]).collect()
    }

    pub(crate) fn bytes(&self, path: &str) -> Option<&[u8]> {
        let mut files = self.modules.iter().map(|it| &it.1).chain([&self.loader]);
        files.find(|file| file.path == path).map(|file| file.bytes.as_slice())
    }
}
