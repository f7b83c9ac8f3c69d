//! What the reader has done to the author's bodies, and the bodies that they have added.
//!
//! A piece's `id` is its place among the author's bodies. Those that the reader adds come after them.

use crate::piece::{Kind, Piece, Property};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Edits(Vec<Edit>);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Edit {
    /// That of a body that the reader added.
    kind: Option<Kind>,
    is_removed: bool,
    changes: [Option<Change>; Property::COUNT],
}

/// It holds only while the author's formula gives what it `replaced`, so no slider is ever left dead.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Change {
    value: f64,
    replaced: f64,
}

impl Edits {
    /// Every piece by its id, removed or not.
    pub(crate) fn apply(&self, authored: &[Piece]) -> Vec<Piece> {
        let mut pieces = authored.to_vec();
        for (id, edit) in self.0.iter().enumerate() {
            if id == pieces.len() {
                let is_removed = edit.kind.is_none();
                pieces.push(Piece {
                    kind: edit.kind.unwrap_or_default(),
                    is_removed,
                    ..Piece::default()
                });
            }
            let piece = &mut pieces[id];
            piece.is_removed |= edit.is_removed;
            for (value, change) in piece.values.iter_mut().zip(edit.changes) {
                *value = change.filter(|it| it.replaced == *value).map_or(*value, |it| it.value);
            }
        }
        pieces
    }

    /// Makes the piece that has this `id` be `piece`.
    pub(crate) fn record(&mut self, id: usize, piece: &Piece, authored: &[Piece]) {
        if id >= self.0.len() {
            self.0.resize(id + 1, Edit::default());
        }
        let original = authored.get(id).copied().unwrap_or_default();
        let change = |index: usize| {
            let (value, replaced) = (piece.values[index], original.values[index]);
            (value != replaced).then_some(Change { value, replaced })
        };
        self.0[id] = Edit {
            kind: (id >= authored.len()).then_some(piece.kind),
            is_removed: piece.is_removed,
            changes: std::array::from_fn(change),
        };
    }

    /// Forgets each change that a given has since overruled.
    pub(crate) fn forget_overruled(&mut self, authored: &[Piece]) {
        for (edit, piece) in self.0.iter_mut().zip(authored) {
            for (change, value) in edit.changes.iter_mut().zip(piece.values) {
                *change = change.filter(|it| it.replaced == value);
            }
        }
    }
}
