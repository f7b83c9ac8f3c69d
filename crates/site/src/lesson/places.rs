//! Stretches of a lesson's sources, to look a node up in.

use std::ops::Range;

use crate::source::Span;

/// Spans in order, none of them empty and no two overlapping.
#[derive(Default)]
pub(crate) struct Places(Vec<Span>);

impl Places {
    pub(crate) fn new(mut spans: Vec<Span>) -> Self {
        spans.retain(|span| !span.range().is_empty());
        spans.sort();
        spans.dedup_by(|next, last| {
            let joins = next.file == last.file && next.range().start <= last.range().end;
            if joins {
                *last = last.through(*next);
            }
            joins
        });
        Self(spans)
    }

    /// Those that share a byte with `span`, or hold it if it is empty.
    pub(crate) fn meeting(&self, span: Span) -> &[Span] {
        let Range { start, end } = span.range();
        let first = self.0.partition_point(|it| (it.file, it.range().end) <= (span.file, start));
        let last = self
            .0
            .partition_point(|it| (it.file, it.range().start) < (span.file, end.max(start + 1)));
        &self.0[first..last.max(first)]
    }

    pub(crate) fn hold_start_of(&self, span: Span) -> bool {
        let start = span.range().start;
        !self.meeting(Span::new(span.file, start..start)).is_empty()
    }

    pub(crate) fn into_spans(self) -> Vec<Span> {
        self.0
    }
}
