//! The quotes, list items and directives that a line is inside.
//!
//! Markdown knows no directives, so each is handed to it as a block quote. That way it keeps
//! them properly nested, and link definitions and footnotes reach across them.

use std::ops::Range;

use super::latex_blocks::Role;
use super::line::Line;
use super::opening::Fence;

pub(super) enum Container {
    Quote,
    /// A list item or a footnote, whose lines are indented by `width`.
    Item {
        width: usize,
        /// Its marker, until that has been written.
        marker: Option<String>,
    },
    Directive(Extent),
}

/// How far a directive's body goes.
pub(super) enum Extent {
    /// While lines are quoted. Their marks may be indented by this much more than usual.
    Quoted { indent: usize },
    /// While lines are indented by `width`.
    Indented { width: usize },
    /// The same, but as in a list item, a paragraph may go on with no indent.
    Hanging { width: usize },
    /// As far as what it is in.
    Rest,
    /// To the line that starts at `closer`, which is an `\end{…}`.
    Environment { opener: Range<usize>, closer: usize },
    /// To the `\end{…}` at `closer`, or for an item, to the next. Its lines lose up to `indent` columns.
    Latex { indent: usize, role: Role, closer: Range<usize> },
    /// To a closing fence. The span is that of the opening line.
    Fenced(Fence, Range<usize>),
    /// From `{NAME-start}` to `{NAME-end}`.
    Gated(Range<usize>),
}

impl Container {
    /// Whether the line goes on inside this container. If so, skips what says so.
    fn continues(&self, line: &mut Line) -> bool {
        let width = match self {
            Self::Quote => return line.skip_quote_mark(),
            Self::Directive(Extent::Quoted { indent }) => {
                let mut quoted = *line;
                quoted.skip_columns(*indent);
                let continues = quoted.skip_quote_mark();
                if continues {
                    *line = quoted;
                }
                return continues;
            }
            Self::Directive(Extent::Gated(_) | Extent::Rest | Extent::Environment { .. }) => 0,
            Self::Directive(Extent::Latex { indent, .. }) => line.indent().min(*indent),
            Self::Directive(Extent::Fenced(fence, _)) => fence.indent.min(line.indent()),
            Self::Directive(Extent::Indented { width } | Extent::Hanging { width })
            | Self::Item { width, .. } => *width,
        };
        let continues = line.is_blank() || line.indent() >= width;
        if continues {
            line.skip_columns(width);
        }
        continues
    }
}

#[derive(Default)]
pub(super) struct Containers(pub Vec<Container>);

impl Containers {
    /// Skips the line's quote marks and indents, and gives how many containers it is still inside.
    pub(super) fn enter(&self, line: &mut Line) -> usize {
        self.0.iter().take_while(|container| container.continues(line)).count()
    }

    pub(super) fn has_directive(&self) -> bool {
        self.0.iter().any(|container| matches!(container, Container::Directive(_)))
    }

    pub(super) fn has_quote(&self) -> bool {
        self.0
            .iter()
            .any(|it| matches!(it, Container::Quote | Container::Directive(Extent::Quoted { .. })))
    }

    /// The environment whose `\end` is at `at`.
    pub(super) fn ended_at(&self, at: usize) -> Option<usize> {
        self.0.iter().rposition(|container| {
            matches!(container, Container::Directive(Extent::Environment { closer, .. }) if *closer == at)
        })
    }

    /// Whether a paragraph may go on in a line that is inside only the first `depth` containers.
    pub(super) fn allow_lazy_line(&self, depth: usize) -> bool {
        !self.0[depth..]
            .iter()
            .any(|container| matches!(container, Container::Directive(Extent::Indented { .. })))
    }

    /// The directive that a fence closes.
    pub(super) fn closed_by(&self, closing: Fence) -> Option<usize> {
        let innermost = |test: &dyn Fn(&Fence) -> bool| {
            self.0.iter().rposition(|container| {
                matches!(container, Container::Directive(Extent::Fenced(fence, _)) if fence.mark == closing.mark && test(fence))
            })
        };
        match closing.mark {
            // MyST matches colons by their number; Quarto does not count them.
            b':' => {
                innermost(&|fence| fence.length == closing.length).or_else(|| innermost(&|_| true))
            }
            _ if closing.indent < 4 => innermost(&|fence| fence.length <= closing.length),
            _ => None,
        }
    }

    pub(super) fn innermost_gate(&self) -> Option<usize> {
        self.0
            .iter()
            .rposition(|container| matches!(container, Container::Directive(Extent::Gated(_))))
    }

    /// Writes what puts a line inside all the containers.
    pub(super) fn write_prefix(&mut self, markdown: &mut String) {
        for container in &mut self.0 {
            match container {
                Container::Quote | Container::Directive(_) => markdown.push_str("> "),
                Container::Item { width, marker } => {
                    markdown.push_str(&marker.take().unwrap_or_else(|| " ".repeat(*width)))
                }
            }
        }
    }

    /// Notes that the source's own prefix has been copied, with any markers in it.
    pub(super) fn forget_markers(&mut self) {
        for container in &mut self.0 {
            if let Container::Item { marker, .. } = container {
                *marker = None;
            }
        }
    }
}
