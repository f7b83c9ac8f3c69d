//! Checking what an author wrote for a simulator, in its directive and in links to it.

use super::phrases::Flaw;
use super::problem::{Place, Problem, in_source_order};
use crate::fault::Fault;
use crate::number;
use crate::options::{FRAME_KEY, Options, REACH_SUFFIX};
use crate::spec::{FRAME_SWITCH, Role, Spec};
use crate::values::Values;

/// What checking needs to know of a model, beyond its spec.
pub(super) trait Rules {
    /// Whether some reading is past what a float can hold.
    fn overflows(&self, _values: &Values) -> bool {
        false
    }

    /// For an author whose `value` for `name` breaks a `rule`: what is wrong, and what to do.
    fn explain(&self, rule: &str, name: &str, value: f64, values: &Values) -> (String, String);
}

/// A model, and the options that an author chose for it.
pub(super) struct Chosen<M> {
    pub model: M,
    pub spec: Spec,
    pub options: Options,
}

impl<M: Rules> Chosen<M> {
    /// Checks a directive's `:key: value` lines.
    pub(super) fn new(model: M, spec: Spec, lines: &[(&str, &str)]) -> Result<Self, Vec<Problem>> {
        let mut checked = Self { options: Options::new(&spec), model, spec };
        let mut problems = Vec::new();
        for line in checked.in_spec_order(lines) {
            let (key, text) = lines[line];
            if lines[..line].iter().any(|earlier| earlier.0 == key) {
                let message = format!("`{key}` is given twice");
                problems.push(Problem::new(Place::Key(line), message, "keep one of the two"));
            } else if let Err(found) = checked.take(line, key, text.trim()) {
                problems.extend(found);
            }
        }
        problems.extend(checked.overflow(&checked.options.values, lines));
        if problems.is_empty() { Ok(checked) } else { Err(in_source_order(problems)) }
    }

    pub(super) fn check_settings(&self, settings: &[(&str, &str)]) -> Vec<Problem> {
        let mut values = self.options.values.clone();
        let lines = self.in_spec_order(settings).into_iter();
        let mut problems: Vec<_> =
            lines.filter_map(|line| self.follow(line, settings, &mut values).err()).collect();
        problems.extend(self.overflow(&values, settings));
        in_source_order(problems)
    }

    /// Applies the setting at this `line` of a link to `values`.
    fn follow(
        &self,
        line: usize,
        settings: &[(&str, &str)],
        values: &mut Values,
    ) -> Result<(), Problem> {
        let (key, text) = settings[line];
        if key == FRAME_KEY && self.options.shows(&self.spec, FRAME_SWITCH) {
            return self.frame(line, text).map(drop);
        }
        if let Some(index) = key.strip_suffix(REACH_SUFFIX).and_then(|name| self.parameter(name)) {
            return self.read_value(line, index, text, values).map(drop);
        }
        let Some(index) = self.parameter(key) else {
            return Err(Problem::unknown(
                Place::Key(line),
                "parameter",
                key,
                &self.parameter_names(),
            ));
        };
        if self.options.locks(key) {
            let message = format!("`{key}` is locked, so a link cannot set it");
            return Err(Problem::new(
                Place::Key(line),
                message,
                "take it out of the widget's :lock:",
            ));
        }
        let value = self.read_value(line, index, text, values)?;
        let mut range = self.options.range(&self.spec, index, values);
        let reach = settings.iter().find(|it| it.0.strip_suffix(REACH_SUFFIX) == Some(key));
        if let Some(Ok(reach)) = reach.map(|it| self.read_value(line, index, it.1, values)) {
            range = range.holding(reach);
        }
        if !range.holds(value) {
            let hint = format!("to widen the slider, set `{key}{REACH_SUFFIX}={text}` too");
            return Err(Problem { hint, ..Problem::outside(line, key, range) });
        }
        values[index] = value;
        self.spec.constrain(values);
        Ok(())
    }

    /// Applies one line of the directive.
    fn take(&mut self, line: usize, key: &str, text: &str) -> Result<(), Vec<Problem>> {
        let spec = &self.spec;
        let has_frames = !spec.frames.is_empty();
        match (key, self.parameter(key)) {
            (_, Some(index)) => {
                let value = self.read_value(line, index, text, &self.options.values);
                self.options.values[index] = value.map_err(|problem| vec![problem])?;
                spec.constrain(&mut self.options.values);
            }
            ("lock", _) => {
                self.options.locked = names(line, text, "parameter", &self.parameter_names())?
            }
            ("hide", _) => {
                self.options.hidden =
                    names(line, text, "panel", &[&spec.parts[..], &spec.panels].concat())?
            }
            ("open", _) => {
                self.options.open =
                    names(line, text, "folded panel", &[&spec.panels[..], &spec.charts].concat())?
            }
            (FRAME_KEY, _) if has_frames => {
                self.options.frame = self.frame(line, text).map_err(|problem| vec![problem])?;
            }
            ("predict", _) => {
                let known = self.reading_names(&[Role::Headline, Role::Listed]);
                if !known.contains(&text) {
                    return Err(vec![Problem::unknown(
                        Place::Value(line),
                        "reading",
                        text,
                        &known,
                    )]);
                }
                self.options.predict = spec.reading(text);
            }
            ("autoplay", _) => {
                let unknown =
                    || Problem::unknown(Place::Value(line), "value", text, &["true", "false"]);
                self.options.autoplay = text.parse().map_err(|_| vec![unknown()])?;
            }
            _ => {
                let mut known = self.parameter_names();
                known.extend(["id", "lock", "hide", "open", "predict", "autoplay"]);
                known.extend(has_frames.then_some(FRAME_KEY));
                let mut problem = Problem::unknown(Place::Key(line), "parameter", key, &known);
                if spec.reading(key).is_some() {
                    problem.hint =
                        format!("`{key}` is worked out; set one of {}", known.join(", "));
                }
                return Err(vec![problem]);
            }
        }
        Ok(())
    }

    fn read_value(
        &self,
        line: usize,
        index: usize,
        text: &str,
        values: &Values,
    ) -> Result<f64, Problem> {
        let value = match number::is_ambiguous(text) {
            true => Err(Fault::Ambiguous),
            false => self.spec.parameters[index].read(text, values),
        };
        value.map_err(|fault| self.refusal(line, index, fault, text, values))
    }

    /// `text` is no value for the parameter at `index`, when the others have these `values`.
    fn refusal(
        &self,
        line: usize,
        index: usize,
        fault: Fault,
        text: &str,
        values: &Values,
    ) -> Problem {
        let parameter = &self.spec.parameters[index];
        let unit = &parameter.variable.unit;
        let (rule, hint) = match fault {
            Fault::Rule(rule) => {
                let value = number::read_in(text, unit).unwrap_or_default();
                let (message, hint) =
                    self.model.explain(rule, &parameter.variable.name, value, values);
                return Problem::new(Place::Value(line), message, hint);
            }
            Fault::NotANumber | Fault::WrongUnit => {
                let unit = if unit.is_empty() { String::new() } else { format!(" in {unit}") };
                (
                    "must be a number",
                    format!("write a plain number{unit}, such as {}", parameter.default),
                )
            }
            Fault::Ambiguous => {
                let hint = format!("write {} or {}", text.replace(',', ""), text.replace(',', "."));
                ("could be read in two ways", hint)
            }
            Fault::Extreme | Fault::OutOfRange => (
                "is too large or too small to work with",
                "keep every value, and the energy, between 1e-300 and 1e300".to_owned(),
            ),
            Fault::NotPositive => {
                ("must be more than 0", "a very small value, such as 1e-9, is fine".to_owned())
            }
            Fault::Negative => (
                "cannot be negative",
                "it is a size; the direction is set apart from it".to_owned(),
            ),
        };
        Problem::new(Place::Value(line), format!("`{}` {rule}", parameter.variable.name), hint)
    }

    /// If some reading overflows, blames the line with the most extreme value.
    fn overflow(&self, values: &Values, lines: &[(&str, &str)]) -> Option<Problem> {
        if !self.model.overflows(values) {
            return None;
        }
        let (line, index) = lines
            .iter()
            .enumerate()
            .filter_map(|(line, (key, _))| Some((line, self.parameter(key)?)))
            .max_by_key(|&(_, index)| number::magnitude(values[index]).abs())?;
        Some(self.refusal(line, index, Fault::Extreme, lines[line].1, values))
    }

    /// The indices of `lines`, ordered so that a length is known before an offset along it.
    fn in_spec_order(&self, lines: &[(&str, &str)]) -> Vec<usize> {
        let mut order: Vec<_> = (0..lines.len()).collect();
        order.sort_by_key(|&line| self.parameter(lines[line].0));
        order
    }

    fn parameter(&self, name: &str) -> Option<usize> {
        self.spec.settable().find(|(_, it)| it.variable.name == name).map(|(index, _)| index)
    }

    pub(super) fn parameter_names(&self) -> Vec<&str> {
        self.spec.settable().map(|(_, it)| it.variable.name.as_str()).collect()
    }

    pub(super) fn reading_names(&self, roles: &[Role]) -> Vec<&str> {
        let readings = self.spec.readings.iter().filter(|it| roles.contains(&it.role));
        readings.map(|it| it.variable.name.as_str()).collect()
    }

    fn frame(&self, line: usize, text: &str) -> Result<usize, Problem> {
        let found = self.spec.frames.iter().position(|name| *name == text);
        found.ok_or_else(|| Problem::unknown(Place::Value(line), "frame", text, &self.spec.frames))
    }
}

/// The `known` names that `text` lists, with spaces or commas between them.
fn names(line: usize, text: &str, kind: &str, known: &[&str]) -> Result<Vec<String>, Vec<Problem>> {
    let words: Vec<_> = text.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty()).collect();
    let strangers = words.iter().filter(|word| !known.contains(word));
    let problems: Vec<_> =
        strangers.map(|word| Flaw::unknown(word, kind, known).at(line, text)).collect();
    if !problems.is_empty() {
        return Err(problems);
    }
    Ok(known.iter().filter(|name| words.contains(name)).map(|&name| name.to_owned()).collect())
}
