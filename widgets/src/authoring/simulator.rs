//! Checking what an author wrote for a simulator, in its directive and in links to it.

use super::{Place, Problem, in_source_order};
use crate::catalogue::Widget;
use crate::number;
use crate::options::{FRAMES, Options};
use crate::spec::{Fault, Reading, Shown};

impl Options {
    pub(super) fn check(
        widget: &'static dyn Widget,
        options: &[(&str, &str)],
    ) -> Result<Self, Vec<Problem>> {
        let mut setup = Self::new(widget);
        let mut problems = Vec::new();
        for line in setup.in_spec_order(options) {
            let (key, text) = options[line];
            if options[..line].iter().any(|earlier| earlier.0 == key) {
                let message = format!("`{key}` is given twice");
                problems.push(Problem::new(Place::Key(line), message, "keep one of the two"));
            } else if let Err(found) = setup.take(line, key, text.trim()) {
                problems.extend(found);
            }
        }
        problems.extend(setup.overflow(&setup.values, options));
        if problems.is_empty() { Ok(setup) } else { Err(in_source_order(problems)) }
    }

    /// The parameters and readings that a lesson can name.
    pub(super) fn quantity_names(&self) -> Vec<&'static str> {
        let readings = self.spec().readings.iter().filter(|it| it.shown != Shown::Working);
        self.parameter_names().into_iter().chain(readings.map(|it| it.name)).collect()
    }

    pub(super) fn check_settings(&self, settings: &[(&str, &str)]) -> Vec<Problem> {
        let mut values = self.values.clone();
        let lines = self.in_spec_order(settings).into_iter();
        let mut problems: Vec<_> =
            lines.filter_map(|line| self.follow(line, settings[line], &mut values).err()).collect();
        problems.extend(self.overflow(&values, settings));
        in_source_order(problems)
    }

    /// Applies one setting of a link to `values`.
    fn follow(
        &self,
        line: usize,
        (key, text): (&str, &str),
        values: &mut [f64],
    ) -> Result<(), Problem> {
        if key == "frame" && self.shows("frames") {
            return frame(line, text).map(drop);
        }
        let Some(index) = self.parameter(key) else {
            return Err(Problem::unknown(
                Place::Key(line),
                "parameter",
                key,
                &self.parameter_names(),
            ));
        };
        if self.is_locked(index) {
            let message = format!("`{key}` is locked, so a link cannot set it");
            return Err(Problem::new(
                Place::Key(line),
                message,
                "take it out of the widget's :lock:",
            ));
        }
        let value = self.read_value(line, index, text, values)?;
        let range = self.range(index, values);
        if range.clamp(value) != value {
            return Err(Problem::outside(line, key, range));
        }
        values[index] = value;
        self.spec().constrain(values);
        Ok(())
    }

    /// Applies one line of the directive.
    fn take(&mut self, line: usize, key: &str, text: &str) -> Result<(), Vec<Problem>> {
        let spec = self.widget.spec();
        let has_frames = spec.panels.contains(&"frames");
        match (key, self.parameter(key)) {
            (_, Some(index)) => {
                let value = self.read_value(line, index, text, &self.values);
                self.values[index] = value.map_err(|problem| vec![problem])?;
                spec.constrain(&mut self.values);
            }
            ("lock", _) => {
                self.locked = names(line, text, "parameter", &self.parameter_names())?;
            }
            ("hide", _) => {
                self.hidden = names(line, text, "panel", &[spec.parts, spec.panels].concat())?;
            }
            ("open", _) => self.open = names(line, text, "folded panel", spec.panels)?,
            ("frame", _) if has_frames => {
                self.frame = frame(line, text).map_err(|problem| vec![problem])?;
            }
            ("predict", _) => {
                let is_askable = |it: &&Reading| it.shown != Shown::Working && !it.is_flag();
                let known: Vec<_> =
                    spec.readings.iter().filter(is_askable).map(|it| it.name).collect();
                if !known.contains(&text) {
                    return Err(vec![Problem::unknown(
                        Place::Value(line),
                        "reading",
                        text,
                        &known,
                    )]);
                }
                self.predict = spec.reading(text);
            }
            ("autoplay", _) => {
                let unknown =
                    || Problem::unknown(Place::Value(line), "value", text, &["true", "false"]);
                self.autoplay = text.parse().map_err(|_| vec![unknown()])?;
            }
            _ => {
                let mut known = self.parameter_names();
                known.extend(["id", "lock", "hide", "open", "predict", "autoplay"]);
                known.extend(has_frames.then_some("frame"));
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
        values: &[f64],
    ) -> Result<f64, Problem> {
        let parameter = &self.spec().parameters[index];
        let value = if number::is_ambiguous(text) {
            Err(Fault::Ambiguous)
        } else {
            parameter.read(text, values)
        };
        value.map_err(|fault| Problem::refused(Place::Value(line), fault, parameter, text, values))
    }

    /// If some reading overflows, blames the line with the most extreme value.
    fn overflow(&self, values: &[f64], lines: &[(&str, &str)]) -> Option<Problem> {
        if self.measure(values).is_some() {
            return None;
        }
        let given = lines.iter().enumerate();
        let (line, index) = given
            .filter_map(|(line, (key, _))| Some((line, self.parameter(key)?)))
            .max_by_key(|&(_, index)| number::magnitude(values[index]).abs())?;
        let parameter = &self.spec().parameters[index];
        Some(Problem::refused(Place::Value(line), Fault::Extreme, parameter, lines[line].1, values))
    }

    /// The indices of `lines`, ordered so that a length is known before an offset along it.
    fn in_spec_order(&self, lines: &[(&str, &str)]) -> Vec<usize> {
        let mut order: Vec<_> = (0..lines.len()).collect();
        order.sort_by_key(|&line| self.parameter(lines[line].0));
        order
    }

    fn parameter(&self, name: &str) -> Option<usize> {
        self.spec().settable().find(|(_, it)| it.name == name).map(|(index, _)| index)
    }

    fn parameter_names(&self) -> Vec<&'static str> {
        self.spec().settable().map(|(_, parameter)| parameter.name).collect()
    }
}

fn frame(line: usize, text: &str) -> Result<usize, Problem> {
    let found = FRAMES.iter().position(|name| *name == text);
    found.ok_or_else(|| Problem::unknown(Place::Value(line), "frame", text, &FRAMES))
}

/// The `known` names that `text` lists, with spaces or commas between them.
fn names(
    line: usize,
    text: &str,
    kind: &str,
    known: &[&'static str],
) -> Result<Vec<&'static str>, Vec<Problem>> {
    let words: Vec<_> = text.split([' ', '\t', ',']).filter(|word| !word.is_empty()).collect();
    let strangers = words.iter().filter(|word| !known.contains(word));
    let problems: Vec<_> =
        strangers.map(|word| Problem::unknown(Place::Value(line), kind, word, known)).collect();
    if !problems.is_empty() {
        return Err(problems);
    }
    Ok(known.iter().copied().filter(|name| words.contains(name)).collect())
}
