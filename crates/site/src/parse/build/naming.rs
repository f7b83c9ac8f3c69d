//! Targets and their labels. Numbers, and the ids of targets with no label, are the edition's to give.

use std::collections::hash_map::Entry;

use super::Builder;
use crate::lesson::{Kind, Node, Target, TargetId, TargetKind, Word, label_id};
use crate::problem::Problem;
use crate::source::Span;

/// Each count of lines reads the lesson from its start.
const MOST_COUNTED_LINES: usize = 100;

impl Builder<'_> {
    /// A new target, which takes any `(name)=` above it.
    pub(super) fn target(&mut self, kind: TargetKind, span: Span) -> TargetId {
        let targets = &mut self.manuscript.targets.all;
        let target = targets.len();
        for name in self.waiting_names.drain(..) {
            targets[name].same_as = Some(target);
        }
        targets.push(Target::new(kind, span));
        target
    }

    pub(super) fn label(&mut self, target: TargetId, label: Option<Word>) {
        let Some(label) = label else { return };
        let kind = self.manuscript.targets.all[target].kind;
        // The values in a copy's text follow the copy's own widget.
        if self.within.is_copy && kind != TargetKind::Widget {
            return;
        }
        let id = label_id(&label.text);
        let targets = &mut self.manuscript.targets;
        targets.all[target].id.clone_from(&id);
        match targets.by_id.entry(id) {
            Entry::Vacant(entry) => {
                entry.insert(target);
                targets.labelled.push(target);
            }
            Entry::Occupied(entry) => {
                let first = targets.all[*entry.get()].span;
                let message = format!("the label `{}` is defined twice in this lesson", label.text);
                let mut hint = "give each one a name of its own".to_owned();
                if self.manuscript.problems.len() < MOST_COUNTED_LINES
                    && first.file == self.within.file
                {
                    hint += &format!(
                        "; the first is on line {}",
                        self.manuscript.sources.line_of(first)
                    );
                }
                self.report(Problem::error("label", label.span, message, hint));
            }
        }
    }

    /// A bare name for a place.
    pub(super) fn anchor(&mut self, label: Word) -> (Node, TargetId) {
        let span = self.span(label.span.clone());
        let waiting = std::mem::take(&mut self.waiting_names);
        let target = self.target(TargetKind::Place, span);
        self.waiting_names = waiting;
        self.label(target, Some(label));
        (Node::new(span, Kind::Anchor(target)), target)
    }

    pub(super) fn numbered(
        &mut self,
        kind: TargetKind,
        label: Option<Word>,
        span: Span,
    ) -> TargetId {
        let target = self.target(kind, span);
        let count = self.next_count(kind);
        self.manuscript.counts.push((target, count));
        self.label(target, label);
        target
    }

    pub(super) fn numbered_if_named(
        &mut self,
        kind: TargetKind,
        label: Option<Word>,
        span: Span,
    ) -> Option<TargetId> {
        (label.is_some() || !self.waiting_names.is_empty())
            .then(|| self.numbered(kind, label, span))
    }

    pub(super) fn target_if_named(
        &mut self,
        kind: TargetKind,
        label: Option<Word>,
        span: Span,
    ) -> Option<TargetId> {
        (label.is_some() || !self.waiting_names.is_empty()).then(|| {
            let target = self.target(kind, span);
            self.label(target, label);
            target
        })
    }
}
