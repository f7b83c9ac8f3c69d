//! A course's lessons, each parsed and published once for as long as the files that it reads stay the same.

use std::collections::HashMap;
use std::sync::Arc;

use rayon::prelude::*;
use xxhash_rust::xxh3::xxh3_64;

use crate::data_files::DataFiles;
use crate::edition::Edition;
use crate::folder::{self, Folder, ReadError};
use crate::lesson::Lesson;
use crate::memo::{Remembered, hash};
use crate::parse::{Rules, parse};

#[derive(Default)]
pub(crate) struct Lessons {
    key: u64,
    by_path: HashMap<String, Remembered<Published>>,
}

struct Published {
    lesson: Arc<Lesson>,
    surface: u64,
}

pub(crate) struct Loaded {
    pub lesson: Arc<Lesson>,
    /// Of its file's bytes, and its data's.
    pub hash: u64,
    /// Of all that decides whether another lesson's link into this one is sound.
    pub surface: u64,
}

impl Lessons {
    /// `key` stands for `rules` and `edition`. No lesson gets a data file that is `held`.
    pub(crate) fn get(
        &mut self,
        folder: &dyn Folder,
        paths: &[&str],
        rules: Rules,
        edition: Edition,
        key: u64,
        held: &[String],
    ) -> Result<Vec<Loaded>, ReadError> {
        if std::mem::replace(&mut self.key, key) != key {
            self.by_path.clear();
        }
        let lessons = paths.par_iter().map(|path| {
            let bytes = folder::read(folder, path)?;
            let mut memo = self.by_path.get(*path).cloned().unwrap_or_default();
            let published = memo.get(folder, (xxh3_64(&bytes), held), |inputs| {
                let inputs = &*inputs;
                let lesson = edition.publish_with_deck(|| {
                    parse(path, &bytes, rules, DataFiles::new(inputs, path, held))
                });
                Ok(Published { surface: surface(&lesson), lesson: Arc::new(lesson) })
            })?;
            let lesson = published.lesson.clone();
            let loaded = Loaded { lesson, hash: memo.hash, surface: published.surface };
            Ok((loaded, ((*path).to_owned(), memo)))
        });
        let (lessons, by_path) = lessons.collect::<Result<Vec<_>, _>>()?.into_iter().unzip();
        self.by_path = by_path;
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
