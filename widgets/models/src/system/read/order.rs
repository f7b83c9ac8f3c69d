//! Putting the definitions in an order in which each comes after those that it uses.

use carom_quantities::Namespace;

use super::Report;
use super::definition::{Definition, Kind};

/// A definition, and the positions of those that it uses.
pub(super) struct Needy<'a> {
    pub definition: Definition<'a>,
    pub needs: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Progress {
    Waiting,
    Open,
    Placed,
}

/// The results come last, as they were written after the rest.
pub(super) fn by_need<'a>(
    definitions: Vec<Definition<'a>>,
    scope: &Namespace,
    report: &mut Report,
) -> Vec<Needy<'a>> {
    let names: Vec<_> = definitions.iter().map(|it| it.name.as_str()).collect();
    let mut all = Vec::new();
    for definition in &definitions {
        let used = scope.names_in(definition.text, &names);
        let needs: Vec<_> =
            (0..names.len()).filter(|&it| used.iter().any(|name| name == names[it])).collect();
        let result = needs.iter().find(|&&it| definitions[it].kind == Kind::Result);
        if let Some(&result) = result.filter(|_| definition.kind != Kind::Result) {
            refuse_result(use_of(names[result], definition.text), names[result], report);
        }
        all.push(Needy { definition: definition.clone(), needs });
    }
    let mut walk = Walk {
        all: &all,
        progress: vec![Progress::Waiting; all.len()],
        path: Vec::new(),
        order: Vec::new(),
    };
    for position in 0..all.len() {
        walk.place(position, report);
    }
    let order = walk.order;
    all.sort_by_cached_key(|it| order.iter().position(|placed| *placed == it.definition.position));
    all
}

pub(super) fn refuse_result(token: &str, name: &str, report: &mut Report) {
    let message = format!("`{name}` is a result, which is known only when the run has ended");
    report.add(token, message, "move it to :let: to use it here");
}

/// The first place where `text` has `name` as a whole word, or else all of `text`.
pub(super) fn use_of<'a>(name: &str, text: &'a str) -> &'a str {
    let is_in_name = |it: char| it.is_alphanumeric() || matches!(it, '_' | '\'');
    let is_whole = |&(at, _): &(usize, &str)| {
        !text[..at].ends_with(is_in_name) && !text[at + name.len()..].starts_with(is_in_name)
    };
    text.match_indices(name).find(is_whole).map_or(text, |(_, token)| token)
}

struct Walk<'w, 'a> {
    all: &'w [Needy<'a>],
    progress: Vec<Progress>,
    /// Those that are open, outermost first.
    path: Vec<usize>,
    order: Vec<usize>,
}

impl Walk<'_, '_> {
    fn place(&mut self, position: usize, report: &mut Report) {
        match self.progress[position] {
            Progress::Placed => {}
            Progress::Open => self.report_cycle(position, report),
            Progress::Waiting => {
                self.progress[position] = Progress::Open;
                self.path.push(position);
                for &need in &self.all[position].needs {
                    self.place(need, report);
                }
                self.path.pop();
                self.progress[position] = Progress::Placed;
                self.order.push(position);
            }
        }
    }

    fn report_cycle(&self, first: usize, report: &mut Report) {
        let cycle = self.path.iter().skip_while(|position| **position != first);
        let cycle: Vec<_> = cycle.map(|position| &self.all[*position].definition).collect();
        let (head, next) = (cycle[0], cycle[1 % cycle.len()]);
        let names: Vec<_> =
            cycle[1..].iter().chain([&head]).map(|it| format!("`{}`", it.name)).collect();
        let message =
            format!("there is a cycle: `{}` uses {}", head.name, names.join(", which uses "));
        let hint = match head.kind {
            Kind::Start => {
                "work out a start value from the givens, and from values that do not use it"
            }
            Kind::Rate => "solve the equations so that each rate stands alone on the left",
            _ => {
                "write one of them without the others; a value that builds on itself is a state, with :start: and :rate:"
            }
        };
        report.add(use_of(&next.name, head.text), message, hint);
    }
}
