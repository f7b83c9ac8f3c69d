//! The ways in which blocks are set out beyond those of markdown: tabs, columns and kinds of list.

/// What some nodes are as a group. It has no text or target of its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Arrangement {
    /// Holds tabs.
    Tabs,
    /// Starts with its title, which may be a heading.
    Tab {
        starts_open: bool,
    },
    TabTitle,
    /// Its blocks stand side by side, this many to a row, where there is room.
    Columns(u8),
    /// Holds entries.
    Definitions,
    /// A term and its definitions.
    Entry,
    Term,
    Definition,
    /// Holds items.
    Lettered(Numbering),
    /// An item's letter as it was typed. The browser draws its own, but a question's fingerprint has this one.
    TypedLetter,
    /// A title and its code.
    Listing,
    ListingTitle,
    /// A heading that starts no section.
    Rubric,
    Subtitle,
    Authors,
    /// Holds nothing. A slide waits here before it shows the rest.
    Pause,
    /// Holds nothing. It is the place of this one of the lesson's speaker notes.
    SpeakerNote(usize),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Numbering {
    pub numerals: Numerals,
    pub punctuation: Punctuation,
    pub start: u16,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Numerals {
    Digits,
    /// Digits that run on from one list to the next.
    Examples,
    Letters,
    Capitals,
    Roman,
    CapitalRoman,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Punctuation {
    /// `a.`
    Stop,
    /// `a)`
    Bracket,
    /// `(a)`
    Brackets,
}
