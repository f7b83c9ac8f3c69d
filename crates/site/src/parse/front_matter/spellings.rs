//! The many ways to write "do not publish this": carom's own, other tools', and slips of the keys.

use jiff::civil::Date;

use crate::release::{Moment, Until};
use crate::settings::flag;

/// The longest key that could be one of ours, in bytes.
pub(super) const LONGEST_KEY: usize = 24;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Meaning {
    /// It holds when true.
    Draft,
    /// It holds when false, or until its date.
    Publish,
    /// It holds when its value is a word such as `draft`.
    Status,
}

/// How sure it is that a key has its meaning.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Spelling {
    /// carom's own key, in any letter case.
    Own,
    /// A key with which other tools hold a page.
    Foreign,
    /// One slip away from a key of those kinds, or its letters in another order.
    Slip,
    /// A word that some tools or authors use so, and others do not.
    Doubtful,
}

#[derive(Clone, Copy)]
pub(super) struct Key {
    pub meaning: Meaning,
    pub spelling: Spelling,
}

impl Key {
    /// Letter case, spaces and punctuation make no difference.
    pub(super) fn of(typed: &str) -> Option<Self> {
        use Meaning::{Draft, Publish, Status};
        use Spelling::{Doubtful, Foreign, Own, Slip};
        if typed.len() > LONGEST_KEY {
            return None;
        }
        let name: String = typed.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect();
        let is_near = |key: &str| {
            let is_jumbled = key.len() == name.len() && sorted(key) == sorted(&name);
            is_jumbled
                || key.len().abs_diff(name.len()) <= 1 && strsim::osa_distance(&name, key) == 1
        };
        let (meaning, spelling) = match name.as_str() {
            "draft" => (Draft, Own),
            "publish" => (Publish, Own),
            "isdraft" | "unpublished" => (Draft, Foreign),
            "published" | "publishdate" | "pubdate" | "publishon" | "publishat" | "dgpublish" => {
                (Publish, Foreign)
            }
            "private" | "hidden" | "hide" | "hold" | "wip" => (Draft, Doubtful),
            "borrador" | "bozza" | "brouillon" | "entwurf" | "rascunho" => (Draft, Doubtful),
            "public" | "visible" | "release" | "releasedate" | "embargo" => (Publish, Doubtful),
            "status" | "visibility" => (Status, Doubtful),
            // Words in their own right.
            "craft" | "drift" | "graft" | "kraft" | "raft" | "publisher" => return None,
            _ if is_near("draft") => (Draft, Slip),
            _ if ["publish", "published", "publishdate"].into_iter().any(is_near) => {
                (Publish, Slip)
            }
            _ => return None,
        };
        Some(Self { meaning, spelling })
    }

    /// What a value plainly says.
    pub(super) fn read(self, value: &str) -> Verdict {
        let lower = value.to_lowercase();
        match (self.meaning, flag(&lower)) {
            (Meaning::Draft, Some(true)) | (Meaning::Publish, Some(false)) => {
                Verdict::Holds(Until::Edited)
            }
            (_, Some(_)) => Verdict::Releases,
            (Meaning::Draft, None) if lower == "folder" => Verdict::HoldsFolder,
            (Meaning::Draft, None) => Verdict::Unclear,
            (Meaning::Publish, None) => Moment::read(value)
                .map_or(Verdict::Unclear, |moment| Verdict::Holds(Until::Date(moment))),
            (Meaning::Status, None) if is_private_status(&lower) => Verdict::Holds(Until::Edited),
            (Meaning::Status, None) => Verdict::Releases,
        }
    }

    /// How long an unclear value holds, where that cannot be an error since the key may be the author's own.
    pub(super) fn guess(self, value: &str) -> Option<Until> {
        let is_ours = matches!(self.spelling, Spelling::Own | Spelling::Slip);
        let year = value
            .split(|c: char| !c.is_ascii_digit())
            .filter(|digits| digits.len() == 4 && self.meaning == Meaning::Publish)
            .find_map(|digits| Date::new(digits.parse().ok()?, 12, 31).ok());
        match year {
            Some(last_day) => Some(Until::Date(Moment::Local(last_day.at(23, 59, 59, 0)))),
            None => (is_ours && !matches!(value, "" | "0")).then_some(Until::Edited),
        }
    }
}

pub(super) fn is_private_status(word: &str) -> bool {
    matches!(word, "draft" | "private" | "hidden" | "unpublished" | "wip")
}

fn sorted(word: &str) -> Vec<u8> {
    let mut letters = word.as_bytes().to_vec();
    letters.sort_unstable();
    letters
}

pub(super) enum Verdict {
    Releases,
    Holds(Until),
    HoldsFolder,
    Unclear,
}
