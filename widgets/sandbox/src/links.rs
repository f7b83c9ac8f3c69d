//! The reader's edits as the settings of a link, and back: `a-vx=2`, `b-removed=true`, `1-shape=disc`.
//!
//! A body that the reader added is named by a number. A hyphen can be in no given's name.

use carom_physics::sandbox::MOST_BODIES;
use carom_widgets_core::message::Setting;
use carom_widgets_core::number;

use crate::edits::Edits;
use crate::piece::{Kind, Piece, Property};
use crate::plan::Plan;
use crate::run::Run;

const REMOVED: &str = "removed";
const SHAPE: &str = "shape";

/// Why a setting was refused.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Refusal {
    NoSuchBody,
    Locked,
    Fixed,
    NoSuchProperty,
    BadValue,
}

pub(crate) fn is_for_a_body(name: &str) -> bool {
    name.contains('-')
}

/// The author's name for a piece, or else its number.
pub(crate) fn name(plan: &Plan, id: usize) -> String {
    match plan.bodies.get(id) {
        Some(body) => body.name.clone(),
        None => number::exact((id + 1 - plan.bodies.len()) as f64),
    }
}

fn id_of(plan: &Plan, name: &str) -> Option<usize> {
    let number = name.parse().ok().filter(|number| (1..=MOST_BODIES).contains(number));
    let added = number.map(|number: usize| plan.bodies.len() + number - 1);
    added.or_else(|| plan.bodies.iter().position(|body| body.name == name))
}

pub(crate) fn settings(run: &Run) -> Vec<Setting> {
    let mut settings = Vec::new();
    for (id, piece) in run.pieces.iter().enumerate() {
        let mut add = |key: &str, text: &str| {
            settings.push(Setting::new(&[&name(&run.plan, id), "-", key].concat(), text));
        };
        let original = run.authored.get(id);
        match (original, piece.is_removed) {
            (Some(_), true) => add(REMOVED, "true"),
            (None, false) => add(SHAPE, piece.kind.name()),
            _ => {}
        }
        let original = original.copied().unwrap_or_default();
        for property in Property::ALL {
            if !piece.is_removed && piece[property] != original[property] {
                add(property.name(piece.kind), &number::exact(property.shown(piece[property])));
            }
        }
    }
    settings
}

/// The edits that `settings` make to the `authored` pieces, or the place of the first that is refused.
pub(crate) fn edits(
    plan: &Plan,
    authored: &[Piece],
    settings: &[Setting],
) -> Result<Edits, (usize, Refusal)> {
    let mut pieces = authored.to_vec();
    // Shapes come first, since they say which bodies there are.
    for wants_shapes in [true, false] {
        for (place, Setting { name, text }) in settings.iter().enumerate() {
            if let Some((body, key)) = name.split_once('-')
                && (key == SHAPE) == wants_shapes
            {
                take(plan, &mut pieces, body, key, text).map_err(|refusal| (place, refusal))?;
            }
        }
    }
    let mut edits = Edits::default();
    for (id, piece) in pieces.iter().enumerate() {
        edits.record(id, piece, authored);
    }
    Ok(edits)
}

fn take(
    plan: &Plan,
    pieces: &mut Vec<Piece>,
    body: &str,
    key: &str,
    text: &str,
) -> Result<(), Refusal> {
    let id = id_of(plan, body).ok_or(Refusal::NoSuchBody)?;
    let is_added = id >= plan.bodies.len();
    if !plan.can_edit(id) {
        return Err(Refusal::Locked);
    }
    if key == SHAPE && is_added {
        let kind = Kind::ALL.into_iter().find(|it| it.name() == text).ok_or(Refusal::BadValue)?;
        pieces.resize(pieces.len().max(id + 1), Piece { is_removed: true, ..Piece::default() });
        pieces[id] = Piece { kind, ..Piece::default() };
        return Ok(());
    }
    let piece = pieces.get_mut(id).filter(|it| !(is_added && it.is_removed));
    let piece = piece.ok_or(Refusal::NoSuchBody)?;
    if key == REMOVED {
        piece.is_removed = text.parse().map_err(|_| Refusal::BadValue)?;
        return Ok(());
    }
    let property = Property::ALL.into_iter().find(|it| it.name(piece.kind) == key);
    let property = property.ok_or(Refusal::NoSuchProperty)?;
    if piece.is_fixed
        && matches!(property, Property::Vx | Property::Vy | Property::Spin | Property::Mass)
    {
        return Err(Refusal::Fixed);
    }
    let value = number::read_in(text, property.unit()).ok();
    let value = value.filter(|&it| property.admits(it) && !number::is_ambiguous(text));
    piece[property] = property.in_si(value.ok_or(Refusal::BadValue)?);
    Ok(())
}
