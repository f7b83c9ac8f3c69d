//! Ids, labels and numbers for the things that can be linked to.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::Builder;
use crate::lesson::{Number, Part, Target, Word, label_id};
use crate::problem::Problem;

impl Builder<'_> {
    /// A new target, which takes any `(name)=` above it. It has no id until it is named.
    pub(super) fn target(&mut self, kind: &'static str) -> usize {
        let targets = &mut self.lesson.targets.all;
        let target = targets.len();
        for name in self.waiting_names.drain(..) {
            targets[name].same_as = Some(target);
        }
        targets.push(Target { kind, hidden: self.within.hidden, ..Target::default() });
        target
    }

    /// Gives a target its label, or else an id like `fallback` once all labels are known.
    pub(super) fn name(&mut self, target: usize, label: Option<Word>, fallback: &str) {
        let Some(label) = label else { return self.unnamed.push((target, fallback.to_owned())) };
        let id = label_id(&label.text);
        let targets = &mut self.lesson.targets;
        match targets.by_id.entry(id.clone()) {
            Entry::Vacant(entry) => {
                entry.insert(target);
                targets.all[target].id = id;
                targets.labelled.push(target);
            }
            Entry::Occupied(_) => {
                let message = format!("the label `{}` is defined twice in this lesson", label.text);
                self.problems.push(Problem::error(
                    "label",
                    label.span,
                    message,
                    "give each one a name of its own",
                ));
                self.unnamed.push((target, id));
            }
        }
    }

    /// A bare name for a place: its hole, and its target.
    pub(super) fn anchor(&mut self, label: Word) -> (String, usize) {
        let waiting = std::mem::take(&mut self.waiting_names);
        let target = self.target("");
        self.waiting_names = waiting;
        self.name(target, Some(label), "");
        (self.part(Part::Anchor { target }), target)
    }

    pub(super) fn count(&mut self, kind: &'static str) -> usize {
        let count = self.counts.entry(kind).or_default();
        *count += 1;
        *count
    }

    pub(super) fn numbered(&mut self, kind: &'static str, label: Option<Word>) -> usize {
        let (target, count) = (self.target(kind), self.count(kind));
        self.lesson.targets.all[target].number = Some(Number::Counted(count.to_string()));
        self.name(target, label, &format!("{kind}-{count}"));
        target
    }

    pub(super) fn numbered_if_named(
        &mut self,
        kind: &'static str,
        label: Option<Word>,
    ) -> Option<usize> {
        (label.is_some() || !self.waiting_names.is_empty()).then(|| self.numbered(kind, label))
    }

    pub(super) fn target_if_named(
        &mut self,
        kind: &'static str,
        label: Option<Word>,
    ) -> Option<usize> {
        (label.is_some() || !self.waiting_names.is_empty()).then(|| {
            let target = self.target(kind);
            self.name(target, label, "block");
            target
        })
    }

    /// Labels have first claim on ids, so this comes last. Then come widgets, whose ids are in share links.
    pub(super) fn assign_ids(&mut self) {
        let targets = &mut self.lesson.targets;
        let mut unnamed = std::mem::take(&mut self.unnamed);
        unnamed.sort_by_key(|(target, _)| targets.all[*target].kind != "widget");
        let mut repeats = HashMap::new();
        for (target, wanted) in unnamed {
            // A repeated heading is `a-1`, as on GitHub; a repeated widget is `a-2`.
            let first = usize::from(targets.all[target].kind != "section");
            let repeat = repeats.entry(wanted.clone()).or_insert(first);
            let mut id = wanted.clone();
            while targets.by_id.contains_key(&id) {
                *repeat += 1;
                id = format!("{wanted}-{repeat}");
            }
            targets.by_id.insert(id.clone(), target);
            targets.all[target].id = id;
        }
    }
}
