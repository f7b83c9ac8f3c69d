//! Who has each path of the site. No two may claim one.

use std::collections::{BTreeMap, HashMap};

use super::outputs::Product;
use crate::url;

/// Who has claimed each path. Paths are folded, since many disks take `A` and `a` for one name.
#[derive(Default)]
pub(super) struct Claims<'a> {
    pub products: BTreeMap<String, Product>,
    files: HashMap<String, &'a str>,
    folders: HashMap<String, &'a str>,
}

impl<'a> Claims<'a> {
    /// Gives the source that stands in the way, if one does.
    pub(super) fn claim(
        &mut self,
        path: &str,
        source: &'a str,
        product: Product,
    ) -> Option<&'a str> {
        let folded = url::folded(path);
        let folders = || folded.match_indices('/').map(|(slash, _)| &folded[..slash]);
        let rival = self
            .files
            .get(&folded)
            .or_else(|| self.folders.get(&folded))
            .or_else(|| folders().find_map(|folder| self.files.get(folder)));
        if let Some(rival) = rival {
            return Some(rival);
        }
        for folder in folders().rev() {
            if self.folders.contains_key(folder) {
                break;
            }
            self.folders.insert(folder.to_owned(), source);
        }
        self.files.insert(folded, source);
        self.products.insert(path.to_owned(), product);
        None
    }
}

/// For a path that carom may not change, since it is known outside the course.
pub(super) fn not_for_windows(path: &str) -> Option<String> {
    let name = url::refused_on_windows(path)?;
    Some(format!("Windows refuses the name `{name}`, so the site cannot be copied whole to it"))
}
