//! The numbers of equations, figures and blocks, and the ids of whatever has no label.

use std::collections::HashMap;

use crate::lesson::{
    Count, Kind, Nodes, Number, Target, TargetId, TargetKind, Targets, plain_text, walk,
};
use crate::url;

pub(super) fn count(targets: &mut Targets, counts: &[(TargetId, Count)]) {
    let mut totals = HashMap::new();
    let mut group = 0;
    for &(target, count) in counts {
        let number = match count {
            Count::PartOf(whole, index) => match &targets.all[whole].number {
                Some(Number::Counted(number)) => format!("{number}{}", letters(index)),
                _ => letters(index),
            },
            Count::InGroup(index) => format!("{group}{}", letters(index)),
            Count::Next | Count::Group => {
                let total = totals.entry(targets.all[target].kind).or_insert(0_usize);
                *total += 1;
                if matches!(count, Count::Group) {
                    group = *total;
                }
                total.to_string()
            }
        };
        targets.all[target].number = Some(Number::Counted(number));
    }
}

/// Labels have had first claim on ids. Then come widgets, whose ids are in share links.
pub(super) fn assign_ids<'a>(targets: &mut Targets, trees: impl Iterator<Item = &'a Nodes>) {
    for nodes in trees {
        walk(nodes, &mut |node| {
            if let Kind::Heading(heading) = &node.kind
                && targets.all[heading.target].id.is_empty()
            {
                targets.all[heading.target].id = url::heading_id(&plain_text(&heading.title));
            }
        });
    }
    let mut unnamed: Vec<_> = (0..targets.all.len())
        .filter(|target| targets.by_id.get(&targets.all[*target].id) != Some(target))
        .collect();
    unnamed.sort_by_key(|target| targets.all[*target].kind != TargetKind::Widget);
    let mut repeats = HashMap::new();
    for target in unnamed {
        let wanted = wanted_id(&targets.all[target]);
        // A repeated heading is `a-1`, as on GitHub; a repeated widget is `a-2`.
        let first = usize::from(targets.all[target].kind != TargetKind::Section);
        let repeat = repeats.entry(wanted.clone()).or_insert(first);
        let mut id = wanted.clone();
        while targets.by_id.contains_key(&id) {
            *repeat += 1;
            id = format!("{wanted}-{repeat}");
        }
        targets.by_id.insert(id.clone(), target);
        targets.all[target].id = id;
    }
}

fn wanted_id(target: &Target) -> String {
    match (&target.number, target.kind) {
        _ if !target.id.is_empty() => target.id.clone(),
        (Some(Number::Counted(count)), kind) => format!("{}-{count}", kind.key()),
        (_, kind @ (TargetKind::Section | TargetKind::Equation)) => kind.key().to_owned(),
        _ => "block".to_owned(),
    }
}

/// `a` to `z`, then `aa`.
fn letters(index: usize) -> String {
    let letter = char::from(b'a' + (index % 26) as u8);
    if index < 26 { letter.to_string() } else { format!("{}{letter}", letters(index / 26 - 1)) }
}
