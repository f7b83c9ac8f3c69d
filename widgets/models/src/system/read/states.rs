//! That every rate belongs to a state which has a start value.

use super::Report;
use super::definition::{Definition, Kind};

pub(super) fn check_chains(definitions: &[Definition], report: &mut Report) {
    let kind_of = |name: &str| definitions.iter().find(|it| it.name == name).map(|it| it.kind);
    for definition in definitions {
        let (name, token) = (&definition.name, definition.token);
        let lowers = std::iter::successors(definition.lower_name(), |name| name.strip_suffix('\''));
        let mut missing: Vec<_> = lowers.take_while(|name| kind_of(name).is_none()).collect();
        missing.reverse();
        if !missing.is_empty() {
            let names: Vec<_> = missing.iter().map(|name| format!("`{name}`")).collect();
            let entries: Vec<_> = missing.iter().map(|name| format!("{name} = 0")).collect();
            let message = format!("`{name}` needs a start value for {}", names.join(" and "));
            report.add(token, message, format!("add to :start: as in `{}`", entries.join("; ")));
        } else if let Some(lower) = definition.lower_name()
            && let Some(kind) = kind_of(lower).filter(|kind| *kind != Kind::Start)
        {
            let message = format!(
                "`{lower}` is worked out in :{}:, so it cannot have a rate of its own",
                kind.key()
            );
            let hint = format!(
                "keep one equation for it: to use `{name}`, give `{lower}` only a start value"
            );
            report.add(token, message, hint);
        }
    }
}
