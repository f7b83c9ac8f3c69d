//! What an author chose for one widget, and the form in which the page carries it to the browser.

use crate::catalogue::Widget;
use crate::spec::{Domain, Range, Spec};

/// The names of the frames of reference, as `:frame:` and links give them.
pub(crate) const FRAMES: [&str; 4] = ["ground", "cm", "body1", "body2"];

pub(crate) const FRAME_KEY: &str = "frame";

/// A widget as its lesson sets it up.
#[derive(Clone)]
pub(crate) struct Options {
    pub widget: &'static dyn Widget,
    /// One for each parameter.
    pub values: Vec<f64>,
    pub locked: Vec<&'static str>,
    pub hidden: Vec<&'static str>,
    pub open: Vec<&'static str>,
    /// An index into [`FRAMES`].
    pub frame: usize,
    pub autoplay: bool,
    /// The reading that the reader must guess before seeing the outcome.
    pub predict: Option<usize>,
}

impl Options {
    pub(crate) fn new(widget: &'static dyn Widget) -> Self {
        Self {
            widget,
            values: widget.spec().parameters.iter().map(|parameter| parameter.default).collect(),
            locked: Vec::new(),
            hidden: Vec::new(),
            open: Vec::new(),
            frame: 0,
            autoplay: true,
            predict: None,
        }
    }

    pub(crate) fn spec(&self) -> &'static Spec {
        self.widget.spec()
    }

    pub(crate) fn is_locked(&self, index: usize) -> bool {
        self.locked.contains(&self.spec().parameters[index].name)
    }

    /// Whether the widget has this part or panel, and the author left it in.
    pub(crate) fn shows(&self, name: &str) -> bool {
        let spec = self.spec();
        (spec.parts.contains(&name) || spec.panels.contains(&name)) && !self.hidden.contains(&name)
    }

    /// A control's range: the usual one, widened to hold the author's value.
    pub(crate) fn range(&self, index: usize, values: &[f64]) -> Range {
        let parameter = &self.spec().parameters[index];
        match parameter.domain {
            Domain::WithinHalf(whole) => {
                parameter.range.between(-values[whole] / 2.0, values[whole] / 2.0)
            }
            _ => parameter.range.holding(self.values[index]),
        }
    }

    /// The readings for these values, if every one can be worked out.
    pub(crate) fn measure(&self, values: &[f64]) -> Option<Vec<f64>> {
        Some(self.widget.measure(values))
            .filter(|readings| readings.iter().all(|it| it.is_finite()))
    }

    /// Words of the form `KEY=VALUE`, for the `data-options` attribute.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn encode(&self) -> String {
        let mut words = vec![self.spec().name.to_owned()];
        for (index, parameter) in self.spec().settable() {
            words.push(format!("{}={}", parameter.name, crate::number::exact(self.values[index])));
        }
        for (key, names) in [("lock", &self.locked), ("hide", &self.hidden), ("open", &self.open)] {
            words.extend(names.iter().map(|name| format!("{key}={name}")));
        }
        words.push(format!("frame={} autoplay={}", FRAMES[self.frame], self.autoplay));
        words.extend(self.predict.map(|at| format!("predict={}", self.spec().readings[at].name)));
        words.join(" ")
    }

    /// Reads back what `encode` wrote.
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn decode(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        let widget = crate::catalogue::find(words.next()?)?;
        let (mut options, spec) = (Self::new(widget), widget.spec());
        for word in words {
            let (key, value) = word.split_once('=')?;
            let panel = || spec.parts.iter().chain(spec.panels).find(|name| **name == value);
            match key {
                "lock" => options.locked.push(spec.parameters[spec.parameter(value)?].name),
                "hide" => options.hidden.push(panel()?),
                "open" => options.open.push(panel()?),
                "frame" => options.frame = FRAMES.iter().position(|name| *name == value)?,
                "predict" => options.predict = spec.reading(value),
                "autoplay" => options.autoplay = value == "true",
                _ => options.values[spec.parameter(key)?] = crate::number::read(value).ok()?,
            }
        }
        Some(options)
    }
}
