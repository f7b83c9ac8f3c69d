//! What an author chose for one simulator, and the form in which the page carries it to the browser.

use carom_quantities::{Pack, Reader, Writer};
use serde::{Deserialize, Serialize};

use crate::range::Range;
use crate::spec::{Domain, Spec};
use crate::values::Values;

/// The option, and the setting of a link, that picks a frame of reference.
pub(crate) const FRAME_KEY: &str = "frame";

/// In a link, `NAME_reach` widens the slider of `NAME` to hold that value.
pub(crate) const REACH_SUFFIX: &str = "_reach";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Options {
    pub values: Values,
    pub locked: Vec<String>,
    pub hidden: Vec<String>,
    pub open: Vec<String>,
    /// A place among the spec's frames.
    pub frame: usize,
    pub autoplay: bool,
    /// The place of the reading that the reader must guess before seeing the outcome.
    pub predict: Option<usize>,
}

impl Options {
    /// For the `data-options` attribute.
    pub fn encode(&self) -> String {
        self.pack()
    }

    pub fn new(spec: &Spec) -> Self {
        Self {
            values: spec.defaults(),
            locked: Vec::new(),
            hidden: Vec::new(),
            open: Vec::new(),
            frame: 0,
            autoplay: true,
            predict: None,
        }
    }

    pub(crate) fn locks(&self, name: &str) -> bool {
        self.locked.iter().any(|it| it == name)
    }

    /// Whether the simulator has this part or panel, and the author left it in.
    pub(crate) fn shows(&self, spec: &Spec, name: &str) -> bool {
        (spec.parts.contains(&name) || spec.panels.contains(&name))
            && !self.hidden.iter().any(|it| it == name)
    }

    pub(crate) fn opens(&self, name: &str) -> bool {
        self.open.iter().any(|it| it == name)
    }

    /// A control's range: the usual one, widened to hold the author's value.
    pub(crate) fn range(&self, spec: &Spec, index: usize, values: &Values) -> Range {
        let parameter = &spec.parameters[index];
        match parameter.domain {
            Domain::WithinHalf { of, .. } => {
                let half = values.get(of) / 2.0;
                parameter.range.between(-half, half)
            }
            _ => parameter.range.holding(self.values[index]),
        }
    }
}

impl Pack for Options {
    fn write(&self, writer: &mut Writer) {
        writer.put(self);
    }

    fn read(reader: &mut Reader) -> Option<Self> {
        reader.take()
    }
}
