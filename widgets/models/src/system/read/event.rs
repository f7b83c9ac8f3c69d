//! Reading `:when: TEST then NAME = FORMULA; …; stop`.

use carom_quantities::{Formula, Namespace};
use carom_widgets_core::authoring::{assignment, split_at_equals};

use super::Report;
use super::definition::Kind;
use super::order::{refuse_result, use_of};
use super::{Checked, MOST_EVENTS};

const EXAMPLE: &str = "write it like `y < 0 then y' = -e * y'` or `y < 0 then stop`";

pub(super) struct Event<'a> {
    /// The test, as it was typed.
    pub token: &'a str,
    pub test: Formula,
    /// The slot of each state that it changes, and that state's new value.
    pub assignments: Vec<(usize, Formula)>,
    pub stops: bool,
}

pub(super) fn read_all<'a>(
    values: &[Checked],
    scope: &mut Namespace,
    report: &mut Report<'a>,
) -> Vec<Event<'a>> {
    let texts = report.values("when");
    if let Some(extra) = texts.get(MOST_EVENTS) {
        let message = format!("there are more events than the limit of {MOST_EVENTS}");
        report.add(extra, message, "join tests that have the same outcome with `or`");
        return Vec::new();
    }
    let mut reader = Reader { values, scope, report };
    texts.into_iter().filter_map(|text| reader.event(text)).collect()
}

struct Reader<'r, 'a> {
    values: &'r [Checked<'r>],
    scope: &'r mut Namespace,
    report: &'r mut Report<'a>,
}

impl<'a> Reader<'_, 'a> {
    fn event(&mut self, text: &'a str) -> Option<Event<'a>> {
        let then = use_of("then", text);
        if then != "then" {
            self.report.add(
                text,
                "an event needs `then` between its test and what happens",
                EXAMPLE,
            );
            return None;
        }
        let at = then.as_ptr().addr() - text.as_ptr().addr();
        let (token, outcome) = (text[..at].trim().trim_end_matches(','), &text[at + then.len()..]);
        let entries: Vec<_> = Namespace::entries(outcome).map(|(entry, _)| entry).collect();
        if token.is_empty() || entries.is_empty() {
            let missing = if token.is_empty() {
                "a test before it"
            } else {
                "an assignment or `stop` after it"
            };
            self.report.add(then, format!("this `then` needs {missing}"), EXAMPLE);
            return None;
        }
        let test = self.test(token);
        let mut assignments = Vec::new();
        for entry in entries.iter().filter(|entry| **entry != "stop") {
            let assignment = self.assignment(entry, &assignments);
            assignments.extend(assignment);
        }
        Some(Event { token, test: test?, assignments, stops: entries.contains(&"stop") })
    }

    fn test(&mut self, text: &str) -> Option<Formula> {
        if let Some((left, sign, right)) = split_at_equals(text) {
            let hint = format!(
                "write `{left} < {right}` or `{left} > {right}` for a crossing, or `==` for either way"
            );
            self.report.add(sign, "`=` gives a value, and a test must compare two", hint);
            return None;
        }
        let (formula, _) =
            self.scope.clone().value(text).map_err(|error| self.report.add_error(error)).ok()?;
        let mut tests = self.values.iter().filter(|it| it.formula.compares());
        if !formula.compares() && !tests.any(|it| formula.slots().any(|slot| slot == it.slot)) {
            self.report.add(
                text,
                format!("`{text}` is not a test"),
                "compare two values, as in `y < 0`",
            );
            return None;
        }
        self.without_results(formula, text)
    }

    fn assignment(
        &mut self,
        entry: &str,
        earlier: &[(usize, Formula)],
    ) -> Option<(usize, Formula)> {
        if use_of("then", entry) == "then" {
            self.report.add(
                entry,
                "this looks like a second event",
                "give each event a :when: line of its own",
            );
            return None;
        }
        let (name, text) = assignment(entry, EXAMPLE, self.report)?;
        let slot = self.scope.slot(name);
        let target = self.values.iter().find(|it| Some(it.slot) == slot);
        let Some(state) = target.filter(|it| it.definition.kind == Kind::Start) else {
            let hint = match (slot, target) {
                (None, _) => format!("give it a start value, as in `:start: {name} = 0`"),
                (_, Some(it)) => format!("it is worked out in :{}:; change a state that it uses", it.definition.kind.key()),
                (_, None) => "a given or the time cannot change: copy it to a state in :start:, and change that".to_owned(),
            };
            self.report.add(
                name,
                format!("`{name}` is not a state, so an event cannot change it"),
                hint,
            );
            return None;
        };
        if earlier.iter().any(|it| it.0 == state.slot) {
            let hint = "keep one: all the assignments use the values from before the event";
            self.report.add(name, format!("`{name}` is changed twice in one event"), hint);
            return None;
        }
        let formula = self.scope.value_like(text, &state.unit, &format!("`{name}`"));
        let formula = formula.map_err(|error| self.report.add_error(error)).ok()?;
        Some((state.slot, self.without_results(formula, text)?))
    }

    fn without_results(&mut self, formula: Formula, text: &str) -> Option<Formula> {
        let mut results = self.values.iter().filter(|it| it.definition.kind == Kind::Result);
        let Some(result) = results.find(|it| formula.slots().any(|slot| slot == it.slot)) else {
            return Some(formula);
        };
        let name = &result.definition.name;
        refuse_result(use_of(name, text), name, self.report);
        None
    }
}
