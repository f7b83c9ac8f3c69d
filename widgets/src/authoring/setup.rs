//! One widget in a lesson: checking what the author wrote, and drawing it into the page.

use std::fmt;

use super::{Place, Problem};
use crate::catalogue::{self, WIDGETS};
use crate::options::{FRAMES, Options};
use crate::spec::{Fault, Shown};
use crate::{Wording, number};

/// A widget with an author's options, all of them valid.
#[derive(Clone)]
pub struct Setup {
    pub(crate) options: Options,
}

impl fmt::Debug for Setup {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "Setup({})", self.options.encode())
    }
}

impl Setup {
    /// Checks the widget `name` with its directive's `:key: value` lines, other than `id`.
    pub fn new(name: &str, options: &[(&str, &str)]) -> Result<Self, Vec<Problem>> {
        let Some(widget) = catalogue::find(name) else {
            let known = WIDGETS.map(|widget| widget.spec().name);
            return Err(vec![Problem::unknown(Place::Name, "widget", name, &known)]);
        };
        let mut setup = Self { options: Options::new(widget) };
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
        problems.extend(setup.overflow(&setup.options.values, options));
        if problems.is_empty() { Ok(setup) } else { Err(in_source_order(problems)) }
    }

    /// The inside of the widget's root element, whose `id` this is.
    pub fn html(&self, id: &str, wording: &Wording) -> String {
        let _ = (id, wording);
        String::from("<svg></svg>") //HTML
    }

    /// The labels of the places in a course that mend the mistakes which its prediction can reveal.
    pub fn remedies(&self) -> Vec<&'static str> {
        Vec::new() //REMEDIES
    }

    /// A parameter or reading with its unit, as plain text.
    pub fn value_text(&self, name: &str, wording: &Wording) -> Result<String, Problem> {
        let readings = self.options.spec().readings.iter();
        let mut known = self.parameter_names();
        known.extend(readings.filter(|it| it.shown != Shown::Working).map(|it| it.name));
        if !known.contains(&name) {
            return Err(Problem::unknown(Place::Name, "parameter or reading", name, &known));
        }
        Ok(wording.measure(1.0, "m/s")) //VALUE
    }

    /// Checks a link that sets one parameter. For one that sets several, prefer
    /// [`Setup::check_settings`], since one parameter can bound another.
    pub fn check_setting(&self, parameter: &str, value: &str) -> Result<(), Problem> {
        self.check_settings(&[(parameter, value)]).into_iter().next().map_or(Ok(()), Err)
    }

    /// Checks all that one link sets on this widget, as `(parameter, value)` pairs.
    pub fn check_settings(&self, settings: &[(&str, &str)]) -> Vec<Problem> {
        let mut values = self.options.values.clone();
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
        if key == "frame" && self.options.shows("frames") {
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
        if self.options.is_locked(index) {
            let message = format!("`{key}` is locked, so a link cannot set it");
            return Err(Problem::new(
                Place::Key(line),
                message,
                "take it out of the widget's :lock:",
            ));
        }
        let value = self.read(line, index, text, values)?;
        let range = self.options.range(index, values);
        if range.clamp(value) != value {
            let (min, max) = (number::exact(range.min), number::exact(range.max));
            return Err(Problem::new(
                Place::Value(line),
                format!("`{key}` is outside its control's range, {min} to {max}"),
                "a link cannot widen a slider; the widget's own value for it can",
            ));
        }
        values[index] = value;
        self.options.spec().constrain(values);
        Ok(())
    }

    /// Applies one line of the directive.
    fn take(&mut self, line: usize, key: &str, text: &str) -> Result<(), Vec<Problem>> {
        let spec = self.options.widget.spec();
        let has_frames = spec.panels.contains(&"frames");
        match (key, self.parameter(key)) {
            (_, Some(index)) => {
                let value = self.read(line, index, text, &self.options.values);
                self.options.values[index] = value.map_err(|problem| vec![problem])?;
                spec.constrain(&mut self.options.values);
            }
            ("lock", _) => {
                self.options.locked = names(line, text, "parameter", &self.parameter_names())?;
            }
            ("hide", _) => {
                self.options.hidden =
                    names(line, text, "panel", &[spec.parts, spec.panels].concat())?;
            }
            ("open", _) => self.options.open = names(line, text, "folded panel", spec.panels)?,
            ("frame", _) if has_frames => {
                self.options.frame = frame(line, text).map_err(|problem| vec![problem])?;
            }
            ("autoplay", _) => {
                let unknown =
                    || Problem::unknown(Place::Value(line), "value", text, &["true", "false"]);
                self.options.autoplay = text.parse().map_err(|_| vec![unknown()])?;
            }
            _ => {
                let mut known = self.parameter_names();
                known.extend(["id", "lock", "hide", "open", "autoplay"]);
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

    fn read(&self, line: usize, index: usize, text: &str, values: &[f64]) -> Result<f64, Problem> {
        let parameter = &self.options.spec().parameters[index];
        let value = if number::is_ambiguous(text) {
            Err(Fault::Ambiguous)
        } else {
            parameter.read(text, values)
        };
        value.map_err(|fault| Problem::refused(Place::Value(line), fault, parameter, text, values))
    }

    /// If some reading overflows, blames the line with the most extreme value.
    fn overflow(&self, values: &[f64], lines: &[(&str, &str)]) -> Option<Problem> {
        if self.options.can_measure(values) {
            return None;
        }
        let given = lines.iter().enumerate();
        let (line, index) = given
            .filter_map(|(line, (key, _))| Some((line, self.parameter(key)?)))
            .max_by_key(|&(_, index)| number::magnitude(values[index]).abs())?;
        let parameter = &self.options.spec().parameters[index];
        Some(Problem::refused(Place::Value(line), Fault::Extreme, parameter, lines[line].1, values))
    }

    /// The indices of `lines`, ordered so that a length is known before an offset along it.
    fn in_spec_order(&self, lines: &[(&str, &str)]) -> Vec<usize> {
        let mut order: Vec<_> = (0..lines.len()).collect();
        order.sort_by_key(|&line| self.parameter(lines[line].0));
        order
    }

    fn parameter(&self, name: &str) -> Option<usize> {
        self.options.spec().settable().find(|(_, it)| it.name == name).map(|(index, _)| index)
    }

    fn parameter_names(&self) -> Vec<&'static str> {
        self.options.spec().settable().map(|(_, parameter)| parameter.name).collect()
    }
}

fn in_source_order(mut problems: Vec<Problem>) -> Vec<Problem> {
    problems.sort_by_key(|problem| match problem.place {
        Place::Name | Place::Mistake(_) => 0,
        Place::Key(line) | Place::Value(line) => line,
    });
    problems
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
