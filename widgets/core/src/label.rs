//! An author's label, whose `$…$` the build has set as runs of styled text that suit both HTML and SVG.
//!
//! It stays a plain string, in which a private-use character starts each run and gives its style.

use crate::markup::{Node, el};

const FIRST_MARK: u32 = 0xf0000;

/// How one run is set. A script of a script stays at the first one's level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Style {
    pub is_italic: bool,
    pub is_bold: bool,
    pub is_lowered: bool,
    pub is_raised: bool,
}

impl Style {
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn mark(self) -> char {
        let flags = [self.is_raised, self.is_lowered, self.is_bold, self.is_italic];
        let bits = flags.iter().fold(0, |bits, &flag| bits * 2 + u32::from(flag));
        char::from_u32(FIRST_MARK + bits).expect("the marks are characters")
    }

    fn marked_by(character: char) -> Option<Self> {
        let bits = u32::from(character).checked_sub(FIRST_MARK).filter(|bits| *bits < 16)?;
        let [is_italic, is_bold, is_lowered, is_raised] = [1, 2, 4, 8].map(|bit| bits & bit != 0);
        Some(Self { is_italic, is_bold, is_lowered, is_raised })
    }
}

fn is_mark(character: char) -> bool {
    Style::marked_by(character).is_some()
}

pub(crate) fn has_math(label: &str) -> bool {
    label.contains(is_mark)
}

/// The label as unstyled text, for a screen reader or for measuring.
pub fn plain(label: &str) -> String {
    label.chars().filter(|&character| !is_mark(character)).collect()
}

impl Node {
    /// Adds an author's label. One with no math is added as text.
    pub fn label(mut self, label: &str) -> Self {
        let styles = label.chars().filter_map(Style::marked_by);
        for (style, text) in [Style::default()].into_iter().chain(styles).zip(label.split(is_mark))
        {
            self = if style == Style::default() {
                self.text(text)
            } else {
                let run = run(style, self.tag == "text");
                self.child(run.text(text))
            };
        }
        self
    }
}

fn run(style: Style, in_drawing: bool) -> Node {
    let classes = [
        (style.is_italic, "math-italic"),
        (style.is_bold, "math-bold"),
        (style.is_lowered, "math-lowered"),
        (style.is_raised, "math-raised"),
    ];
    let node = el(if in_drawing { "tspan" } else { "span" });
    classes.iter().filter(|it| it.0).fold(node, |node, it| node.class(it.1))
}
