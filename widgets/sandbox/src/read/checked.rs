//! A sandbox as the site generator sees it: an author's simulation, whose locks and links may also name bodies.

use std::sync::Arc;

use carom_quantities::Pack;
use carom_widgets_core::authored::Simulation;
use carom_widgets_core::authoring::phrases::Flaw;
use carom_widgets_core::authoring::{
    Checked, CheckedAuthored, Place, Problem, Report, in_source_order,
};
use carom_widgets_core::markup::Node;
use carom_widgets_core::message::Setting;
use carom_widgets_core::number;
use carom_widgets_core::options::Options;
use carom_widgets_core::widget::{Surroundings, Widget};

use super::{Lines, faults};
use crate::links::{self, Refusal};
use crate::plan::Plan;
use crate::run::Run;
use crate::script::{BODIES, Script};
use crate::widget::Sandbox;

pub(super) struct CheckedSandbox {
    authored: CheckedAuthored<Script>,
    script: Script,
}

/// Locks the bodies that `:lock:` names, and gives the rest of its words. A slider comes before a body of its name.
pub(super) fn take_locks(plan: &mut Plan, report: &mut Report) -> String {
    let sliders = plan.givens.iter().filter(|given| given.varies()).chain([&plan.time]);
    let sliders: Vec<_> = sliders.map(|given| given.name.as_str()).collect();
    let mut rest = Vec::new();
    let words =
        report.values("lock").into_iter().flat_map(|text| text.split([' ', '\t', ',', ';']));
    for word in words.map(str::trim).filter(|word| !word.is_empty()) {
        if sliders.contains(&word) {
            rest.push(word);
        } else if word == BODIES {
            plan.is_locked = true;
        } else if let Some(body) = plan.bodies.iter_mut().find(|body| body.name == word) {
            body.is_locked = true;
        } else {
            let bodies = plan.bodies.iter().map(|body| body.name.as_str());
            let known: Vec<_> = sliders.iter().copied().chain([BODIES]).chain(bodies).collect();
            let flaw = Flaw::unknown(word, "parameter or body", &known);
            report.add(word, flaw.message, flaw.hint);
        }
    }
    rest.join(" ")
}

impl CheckedSandbox {
    /// `locks` takes the place of the value of `:lock:`.
    pub(super) fn new(
        plan: Plan,
        home: Run,
        lines: &Lines,
        locks: &str,
        notes: Vec<Problem>,
    ) -> Result<Self, Vec<Problem>> {
        let packed = plan.pack();
        let mut script = Script::new(plan);
        script.home = Some(Run { plan: Arc::clone(&script.plan), ..home });
        let lines: Vec<_> = lines
            .iter()
            .map(|&(key, text)| (key, if key == "lock" { locks } else { text }))
            .collect();
        let mut authored = CheckedAuthored::new(script.clone(), packed, &lines)?;
        authored.notes = notes;
        Ok(Self { authored, script })
    }

    /// What is wrong with those of a link's `settings` that are for bodies, if anything.
    fn check_bodies(&self, settings: &[(&str, &str)]) -> Option<Problem> {
        let first = settings.iter().position(|it| links::is_for_a_body(it.0))?;
        let plan = &self.script.plan;
        let settings: Vec<_> =
            settings.iter().map(|(name, text)| Setting::new(name, text)).collect();
        let value = |given: &carom_quantities::Given| {
            let linked = Setting::find(&settings, &given.name).filter(|_| given.varies());
            linked
                .and_then(|text| number::read_in(text, given.unit.label()).ok())
                .unwrap_or(given.start())
        };
        let values: Vec<_> = plan.givens.iter().map(value).collect();
        let slots = plan.slots(&values);
        let authored: Vec<_> = plan.bodies.iter().map(|body| body.piece(&slots)).collect();
        let (place, refusal) = match links::edits(plan, &authored, &settings) {
            Ok(edits) => {
                let script = Script { edits, is_sliced: true, ..self.script.clone() };
                let run = script.run(&values, None);
                let message = faults::of_link(&run, *run.motion.as_ref().err()?);
                let hint = "set it up in the page, and use Copy link";
                return Some(Problem::new(Place::Value(first), message, hint));
            }
            Err(refused) => refused,
        };
        let Setting { name, text } = &settings[place];
        let (message, hint) = match refusal {
            Refusal::NoSuchBody => (
                format!("`{name}` names no body"),
                "use a body's name, or add one with `1-shape=disc`",
            ),
            Refusal::Locked => (
                format!("`{name}` is locked, so a link cannot set it"),
                "take it out of the widget's :lock:",
            ),
            Refusal::Fixed => (
                format!("`{name}` is for a fixed body, which has no velocity, spin or mass"),
                "take this out of the link, or take `fixed` off the body",
            ),
            Refusal::NoSuchProperty => (
                format!("`{name}` is nothing that a link can set"),
                "after the hyphen write x, y, vx, vy, mass, radius, length, angle, spin or removed",
            ),
            Refusal::BadValue => (
                format!("`{text}` is no value for `{name}`"),
                "write a plain number in SI units, or in degrees; a mass or a size must be more than 0",
            ),
        };
        Some(Problem::new(Place::Key(place), message, hint))
    }
}

impl Checked for CheckedSandbox {
    fn widget(&self, surroundings: Surroundings) -> Box<dyn Widget> {
        Box::new(Sandbox::new(self.script.clone(), self.authored.options().clone(), surroundings))
    }

    fn revealed(&self, surroundings: Surroundings) -> Box<dyn Widget> {
        let options = Options { predict: None, ..self.authored.options().clone() };
        Box::new(Sandbox::new(self.script.clone(), options, surroundings))
    }

    fn annotate(&self, body: Node) -> Node {
        self.authored.annotate(body)
    }

    fn has_parameter(&self, name: &str) -> bool {
        self.authored.has_parameter(name)
    }

    fn quantity_names(&self) -> Vec<&str> {
        self.authored.quantity_names()
    }

    fn remedies(&self) -> Vec<&'static str> {
        self.authored.remedies()
    }

    fn notes(&self) -> &[Problem] {
        self.authored.notes()
    }

    fn check_settings(&self, settings: &[(&str, &str)]) -> Vec<Problem> {
        let is_for_a_given = |problem: &Problem| match problem.place {
            Place::Key(place) => !links::is_for_a_body(settings[place].0),
            _ => true,
        };
        let of_givens = self.authored.check_settings(settings).into_iter().filter(is_for_a_given);
        in_source_order(of_givens.chain(self.check_bodies(settings)).collect())
    }
}
