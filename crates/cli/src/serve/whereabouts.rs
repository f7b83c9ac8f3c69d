//! Which lesson each address belongs to, and where a lesson has gone that used to have one.
//!
//! Editors, git and file managers each rename in their own way, so a lesson is known again by its text.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::{Duration, Instant};

use carom_site::{Folder, LessonAddress, Site};

/// A move may be a copy and then a deletion, this far apart.
const SLOWEST_MOVE: Duration = Duration::from_secs(10);
/// The share of its lines that a lesson must keep, to count as the same one.
const LEAST_LIKENESS: f64 = 0.5;

#[derive(Clone)]
struct Sighting {
    address: LessonAddress,
    text: Arc<[u8]>,
    /// When it came to this address. `None` if it was there from the start.
    arrived: Option<Instant>,
}

#[derive(Default)]
pub(super) struct Whereabouts {
    present: Vec<Sighting>,
    /// The last lesson at each address that now has none, and when it left.
    departed: Vec<(Sighting, Instant)>,
}

impl Whereabouts {
    /// Those of `site`, which has just been loaded from `folder`.
    pub(super) fn of(site: &Site, folder: &dyn Folder, earlier: Option<&Self>) -> Self {
        let now = Instant::now();
        let before = || earlier.iter().flat_map(|earlier| &earlier.present);
        let arrivals: HashMap<_, _> = before().map(|it| (&it.address.path, it.arrived)).collect();
        let sight = |address: LessonAddress| Sighting {
            text: folder.read(&address.file).unwrap_or_default(),
            arrived: arrivals.get(&address.path).copied().unwrap_or(earlier.map(|_| now)),
            address,
        };
        let present: Vec<_> = site.lesson_addresses().into_iter().map(sight).collect();
        let taken: HashSet<_> = present.iter().map(|it| &it.address.path).collect();
        let long_gone = earlier.iter().flat_map(|it| &it.departed).map(|(it, left)| (it, *left));
        let departed = long_gone
            .chain(before().map(|it| (it, now)))
            .filter(|(it, _)| !taken.contains(&it.address.path))
            .map(|(it, left)| (it.clone(), left))
            .collect();
        Self { present, departed }
    }

    pub(super) fn lessons(&self) -> impl Iterator<Item = &LessonAddress> {
        self.present.iter().map(|it| &it.address)
    }

    /// The lesson whose page, slides or embed is at `path`, or would be.
    pub(super) fn lesson_at(&self, path: &str) -> Option<&LessonAddress> {
        let own = self.lessons().find(|it| it.path == path);
        own.or_else(|| self.lessons().find(|it| ending(path, it).is_some()))
    }

    /// Where what was at `path` is now, and its lesson. `None` if that is in doubt.
    pub(super) fn destination(&self, path: &str) -> Option<(String, &LessonAddress)> {
        if self.lesson_at(path).is_some() {
            return None;
        }
        let mut departed = self.departed.iter();
        let (old, left, ending) =
            departed.find_map(|(it, left)| Some((it, *left, ending(path, &it.address)?)))?;
        let old_lines = lines(&old.text);
        let rank = |new: &Sighting| {
            let arrived = new.arrived?;
            let is_copy = left.duration_since(arrived) < SLOWEST_MOVE && new.text == old.text;
            (arrived >= left || is_copy).then_some(())?;
            let likeness = likeness(&old_lines, &lines(&new.text));
            (likeness >= LEAST_LIKENESS).then(|| (likeness, file_name(new) == file_name(old)))
        };
        let mut ranked: Vec<_> =
            self.present.iter().filter_map(|new| Some((rank(new)?, &new.address))).collect();
        ranked.sort_by(|(a, _), (b, _)| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
        let (best, lesson) = ranked.pop()?;
        let is_alone = ranked.last().is_none_or(|(second, _)| *second != best);
        is_alone.then(|| (format!("{}{ending}", stem(lesson)), lesson))
    }
}

fn stem(lesson: &LessonAddress) -> &str {
    lesson.path.strip_suffix(".html").unwrap_or(&lesson.path)
}

/// What follows the lesson's name in `path`, if that is its page, its slides or one of its embeds.
fn ending<'a>(path: &'a str, lesson: &LessonAddress) -> Option<&'a str> {
    path.strip_prefix(stem(lesson)).filter(|rest| {
        matches!(*rest, ".html" | ".slides.html")
            || rest.starts_with('.') && rest.ends_with(".embed.html")
    })
}

fn file_name(lesson: &Sighting) -> Option<&str> {
    lesson.address.file.rsplit('/').next()
}

/// Those with words, since any two lessons share their fences and rules.
fn lines(text: &[u8]) -> HashSet<&[u8]> {
    let lines = text.split(|byte| *byte == b'\n').map(<[u8]>::trim_ascii);
    lines.filter(|line| !line.iter().all(u8::is_ascii_punctuation)).collect()
}

fn likeness(a: &HashSet<&[u8]>, b: &HashSet<&[u8]>) -> f64 {
    a.intersection(b).count() as f64 / a.len().max(b.len()).max(1) as f64
}
