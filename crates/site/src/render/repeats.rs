//! Formulas that a course uses more than once, each typeset once and kept until its last use.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use crate::lesson::{Kind, Math};
use crate::memo::hash;
use crate::resolve::Course;

#[derive(Default)]
pub(super) struct Repeats(HashMap<u64, Mutex<Repeat>>);

#[derive(Default)]
struct Repeat {
    uses_left: usize,
    html: Option<Box<str>>,
}

fn key(math: &Math) -> Option<u64> {
    math.formula.identity().filter(|_| math.rows.iter().all(Option::is_none)).map(hash)
}

impl Repeats {
    pub(super) fn in_course(course: &Course) -> Self {
        let mut counts = HashMap::new();
        for page in &course.pages {
            page.lesson.walk(|node| {
                if let Kind::Math(math) = &node.kind
                    && let Some(key) = key(math)
                {
                    *counts.entry(key).or_insert(0) += 1;
                }
            });
        }
        let repeated = counts.into_iter().filter(|&(_, count)| count > 1);
        Self(
            repeated
                .map(|(key, uses_left)| (key, Mutex::new(Repeat { uses_left, html: None })))
                .collect(),
        )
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
