//! Formulas that a course uses more than once, each typeset once and kept until its last use.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

use crate::lesson::{Kind, Lesson, Math};
use crate::memo::hash;
use crate::resolve::Course;

#[derive(Default)]
pub(super) struct Repeats(HashMap<u64, Mutex<Repeat>>);

struct Repeat {
    uses_left: usize,
    html: Option<Box<str>>,
}

fn key(math: &Math) -> Option<u64> {
    math.formula.identity().filter(|_| math.rows.iter().all(Option::is_none)).map(hash)
}

fn keys(lesson: &Lesson) -> Vec<u64> {
    let mut keys = Vec::new();
    lesson.walk(|node| {
        if let Kind::Math(math) = &node.kind {
            keys.extend(key(math));
        }
    });
    keys
}

impl Repeats {
    pub(super) fn in_course(course: &Course) -> Self {
        let mut keys: Vec<_> =
            course.pages.par_iter().flat_map_iter(|page| keys(&page.lesson)).collect();
        keys.sort_unstable();
        let repeated = keys.chunk_by(u64::eq).filter(|uses| uses.len() > 1);
        let repeat = |uses_left| Mutex::new(Repeat { uses_left, html: None });
        Self(repeated.map(|uses| (uses[0], repeat(uses.len()))).collect())
    }

    /// Adds to `html` what `typeset` would.
    pub(super) fn write<E>(
        &self,
        math: &Math,
        html: &mut String,
        typeset: impl FnOnce(&mut String) -> Result<(), E>,
    ) -> Result<(), E> {
        let Some(repeat) = key(math).and_then(|key| self.0.get(&key)) else { return typeset(html) };
        let (mut repeat, start) =
            (repeat.lock().unwrap_or_else(PoisonError::into_inner), html.len());
        repeat.uses_left = repeat.uses_left.saturating_sub(1);
        let known = repeat.html.take();
        match &known {
            Some(known) => html.push_str(known),
            None => typeset(html)?,
        }
        if repeat.uses_left > 0 {
            repeat.html = known.or_else(|| Some(html[start..].into()));
        }
        Ok(())
    }
}
