//! Finding the texts that a lesson includes or embeds, and what they link to.

use std::collections::HashMap;

use super::{DataFiles, Refusal, refused};
use crate::folder::{is_set_aside, markdown_stem};
use crate::problem::did_you_mean;
use crate::url;

impl DataFiles<'_> {
    /// The path of the file to include that is called `typed` in the file `from`. Tools differ in
    /// where a path starts, so it may start from the tool's `bases`, there, the lesson, the content or the course.
    pub(crate) fn find_text(
        &self,
        typed: &str,
        from: &str,
        bases: &[String],
    ) -> Result<String, Refusal> {
        let folder_of = |file| url::split_folder(file).0;
        let from = if from.is_empty() { self.lesson } else { from };
        let starts = [folder_of(from), folder_of(self.lesson), self.inputs.content_prefix(), ""];
        let starts = &starts[if typed.starts_with('/') { 2 } else { 0 }..];
        let relative = url::composed(typed.trim_start_matches('/'));
        let starts = bases.iter().map(String::as_str).chain(starts.iter().copied());
        let places: Vec<_> = starts.filter_map(|it| url::join(it, &relative)).collect();
        let paths = self.inputs.paths();
        if places.is_empty() || url::is_outside(typed) || typed.get(1..2) == Some(":") {
            let hint = "put a copy of it in the course, or run carom in a folder that holds both";
            return refused(format!("`{typed}` is outside the course"), hint);
        }
        places.into_iter().find(|path| paths.binary_search(path).is_ok()).ok_or_else(|| {
            let names = paths.iter().map(|path| url::split_folder(path).1);
            let name = url::split_folder(typed).1;
            let hint = did_you_mean(name, names.filter(|it| *it != name))
                .unwrap_or_else(|| "a path starts from this file's folder".to_owned());
            Refusal::Missing { message: format!("there is no file `{typed}` to include"), hint }
        })
    }

    /// The path of the nearest lesson that Obsidian calls `name`.
    pub(crate) fn find_note(&self, name: &str) -> Option<String> {
        let key = |path: &str| format!("/{}", url::folded(markdown_stem(path).unwrap_or(path)));
        let notes = self.notes.get_or_init(|| {
            let mut notes = HashMap::<_, Vec<_>>::new();
            let paths = self.inputs.paths().iter();
            for path in paths.filter(|it| markdown_stem(it).is_some() && !is_set_aside(it)) {
                notes.entry(key(url::split_folder(path).1)).or_default().push(path.clone());
            }
            notes
        });
        let namesakes = notes.get(&key(url::split_folder(name).1))?.iter().rev();
        let named = namesakes.filter(|path| key(path).ends_with(&key(name)));
        named.max_by_key(|path| url::shared_folder(path, self.lesson)).cloned()
    }

    /// Whether a link to this path from the course folder names a file, a folder or a lesson's page.
    pub(crate) fn has_target(&self, path: &str) -> bool {
        let (paths, content) = (self.inputs.paths(), self.inputs.content_prefix());
        let is_listed = |path: &str| {
            let stem = path.strip_suffix(".html").unwrap_or(path);
            let from_stem = paths[paths.partition_point(|it| it.as_str() < stem)..].iter();
            from_stem.take_while(|it| it.starts_with(stem)).any(|it| {
                it == path || it[stem.len()..].starts_with('/') || markdown_stem(it) == Some(stem)
            })
        };
        let copied = path.strip_prefix(content).map(|inner| format!("{content}static/{inner}"));
        is_listed(path) || copied.is_some_and(|path| is_listed(&path))
    }
}
