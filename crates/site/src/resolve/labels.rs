//! Every label in the course, found from the lesson that refers to it.

use super::catalogue::Catalogue;
use crate::lesson::{TargetKind, label_id};
use crate::memo::hash;
use crate::problem::did_you_mean;

/// The hash of each label's name, its lesson's entry in the catalogue and its target there, in order.
pub(super) struct Labels(Vec<(u64, usize, usize)>);

impl Labels {
    pub(super) fn new(catalogue: &Catalogue) -> Self {
        let mut labels = Vec::new();
        for (entry, lesson) in
            catalogue.entries.iter().map_while(|entry| entry.lesson()).enumerate()
        {
            labels.extend(
                lesson
                    .targets
                    .labelled
                    .iter()
                    .map(|target| (hash(name(&lesson.targets.all[*target].id)), entry, *target)),
            );
        }
        labels.sort_unstable();
        Self(labels)
    }

    /// The nearest targets that `label` can mean, as (entry, target). Several are equally near.
    ///
    /// Dialects spell one label differently, so with no exact match `eq-total` also finds `eq:total` and `total`.
    pub(super) fn find(
        &self,
        catalogue: &Catalogue,
        from: usize,
        label: &str,
    ) -> Vec<(usize, usize)> {
        let id = label_id(label);
        let targets = |entry: usize| {
            &catalogue.entries[entry].lesson().expect("only lessons have labels").targets
        };
        let local = targets(from).by_id.get(&id).copied();
        if let Some(target) = local.filter(|target| self.is_label(from, *target, &id)) {
            return vec![(from, target)];
        }
        let (wanted, kind) = (name(&id), TargetKind::of_label(&id));
        let key = hash(&wanted);
        let similar = self.0[self.0.partition_point(|label| label.0 < key)..]
            .iter()
            .take_while(|label| label.0 == key);
        let similar = similar.map(|(_, entry, target)| (*entry, *target));
        let exact: Vec<_> = similar
            .clone()
            .filter(|(entry, target)| targets(*entry).all[*target].id == id)
            .collect();
        if !exact.is_empty() {
            return catalogue.nearest(from, exact);
        }
        if let Some(target) = local {
            return vec![(from, target)];
        }
        let is_same = |(entry, target): &(usize, usize)| {
            let found = &targets(*entry).all[*target].id;
            let is_same_kind =
                kind.is_some_and(|kind| kind == targets(*entry).described(*target).kind);
            name(found) == wanted && (is_same_kind || found.to_lowercase() == id.to_lowercase())
        };
        let loose: Vec<_> = similar.filter(is_same).collect();
        let own: Vec<_> = loose.iter().copied().filter(|(entry, _)| *entry == from).collect();
        catalogue.nearest(from, if own.is_empty() { loose } else { own })
    }

    /// Whether an author gave the id. One that carom made up, such as a heading's, yields to a label elsewhere.
    fn is_label(&self, entry: usize, target: usize, id: &str) -> bool {
        self.0.binary_search(&(hash(name(id)), entry, target)).is_ok()
    }

    pub(super) fn suggest(catalogue: &Catalogue, from: usize, label: &str) -> Option<String> {
        let lessons = catalogue.entries[from..]
            .iter()
            .take(100)
            .chain(catalogue.entries[..from].iter().rev().take(100))
            .filter_map(|entry| entry.lesson());
        did_you_mean(
            label,
            lessons.flat_map(|lesson| {
                lesson.targets.labelled.iter().map(|target| lesson.targets.all[*target].id.as_str())
            }),
        )
    }
}

/// A label in lower case, without the prefix that says its kind.
fn name(label: &str) -> String {
    TargetKind::of_label(label)
        .and_then(|_| label.split_once(['-', ':']))
        .map_or(label, |(_, name)| name)
        .to_lowercase()
}
