//! All that is needed to mark a question, which its page carries to the browser.

use carom_quantities::{Algebra, Answer, Numbers, Pack, Reader, Writer};
use serde::{Deserialize, Serialize};

/// Where this is false, the code that reads and marks expressions is left out of the module.
pub(crate) const HAS_ALGEBRA: bool = cfg!(any(feature = "algebra", not(target_arch = "wasm32")));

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
    Expression(Box<Algebra>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Choices {
    /// Whether each is right, in the order of the built page.
    pub right: Vec<bool>,
    pub has_tick_boxes: bool,
    /// How many, from the first, are shuffled.
    pub shuffled: usize,
}

impl Kind {
    pub(crate) fn numeric(&self) -> Option<&Answer> {
        if let Self::Numeric(answer) = self { Some(answer) } else { None }
    }

    pub(crate) fn expression(&self) -> Option<&Algebra> {
        match self {
            Self::Expression(algebra) if HAS_ALGEBRA => Some(algebra),
            _ => None,
        }
    }

    /// It changes whenever other `numbers` change the answer.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub(crate) fn signature(&self, numbers: &Numbers) -> Option<u64> {
        let number = self.numeric().map(|answer| answer.value_with(numbers).to_bits());
        number.or_else(|| Some(self.expression()?.signature(numbers)))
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
