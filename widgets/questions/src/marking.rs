//! All that is needed to mark a question, which its page carries to the browser.

use carom_quantities::{Answer, Numbers, Pack, Reader, Writer};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Marking {
    pub numbers: Numbers,
    /// A question that has no `{part}` is one part.
    pub parts: Vec<Kind>,
}

/// How a part is answered.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Kind {
    Numeric(Box<Answer>),
    Choice(Choices),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Choices {
    /// Whether each is right, in the order of the built page.
    pub right: Vec<bool>,
    pub has_tick_boxes: bool,
    pub is_shuffled: bool,
}

impl Kind {
    pub(crate) fn numeric(&self) -> Option<&Answer> {
        if let Self::Numeric(answer) = self { Some(answer) } else { None }
    }
}

impl Pack for Marking {
    fn write(&self, writer: &mut Writer) {
        writer.put(self);
    }

    fn read(reader: &mut Reader) -> Option<Self> {
        reader.take()
    }
}
