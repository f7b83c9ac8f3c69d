//! A course's lessons, each parsed and published once for as long as its file stays the same.

use std::collections::HashMap;
use std::sync::Arc;

use rayon::prelude::*;
use xxhash_rust::xxh3::xxh3_64;

use crate::edition::Edition;
use crate::folder::{self, Folder, ReadError};
use crate::lesson::Lesson;
use crate::memo::hash;
use crate::parse::{Rules, parse};

#[derive(Default)]
pub(crate) struct Lessons {
    key: u64,
    by_path: HashMap<String, Loaded>,
}

#[derive(Clone)]
pub(crate) struct Loaded {
    pub lesson: Arc<Lesson>,
    /// Of the file's bytes.
    pub hash: u64,
    /// Of all that decides whether another lesson's link into this one is sound.
    pub surface: u64,
}

impl Lessons {
    /// `key` stands for `rules` and `edition`.
    pub(crate) fn get(
        &mut self,
        folder: &dyn Folder,
        paths: &[&str],
        rules: Rules,
        edition: Edition,
        key: u64,
    ) -> Result<Vec<Loaded>, ReadError> {
        if std::mem::replace(&mut self.key, key) != key {
            self.by_path.clear();
        }
        let lessons = paths.par_iter().map(|path| {
            let bytes = folder::read(folder, path)?;
            let hash = xxh3_64(&bytes);
            let known = self.by_path.get(*path).filter(|known| known.hash == hash);
            Ok(known.cloned().unwrap_or_else(|| {
                let lesson = edition.publish(parse(path, &bytes, rules));
                Loaded { surface: surface(&lesson), lesson: Arc::new(lesson), hash }
            }))
        });
        let lessons = lessons.collect::<Result<Vec<_>, _>>()?;
        self.by_path =
            lessons.iter().map(|loaded| (loaded.lesson.file.clone(), loaded.clone())).collect();
        Ok(lessons)
    }
}

fn surface(lesson: &Lesson) -> u64 {
    let targets = lesson.targets.all.iter();
    let targets: Vec<_> = targets.map(|it| (&it.id, it.kind, it.hidden, it.same_as)).collect();
    let widgets: Vec<_> =
        lesson.widgets.iter().map(|widget| format!("{:?}", widget.setup)).collect();
    hash((targets, &lesson.targets.labelled, widgets, &lesson.front.other_names))
}
