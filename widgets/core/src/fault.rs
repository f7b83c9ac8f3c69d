//! Why a value was refused.

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Fault {
    NotANumber,
    /// `1,500` is one and a half to some readers and fifteen hundred to others.
    Ambiguous,
    /// The value, or a reading that follows from it, is past what a float can hold.
    Extreme,
    NotPositive,
    Negative,
    /// Beyond a slider that does not widen.
    OutOfRange,
    /// A unit that measures something else.
    WrongUnit,
    /// It breaks the model's own rule of this name.
    Rule(&'static str),
}

impl Fault {
    /// The name of the string that tells a reader.
    pub fn key(self) -> &'static str {
        match self {
            Self::NotANumber => "not_a_number",
            Self::Ambiguous => "ambiguous",
            Self::Extreme => "extreme",
            Self::NotPositive => "not_positive",
            Self::Negative => "negative",
            Self::OutOfRange => "out_of_range",
            Self::WrongUnit => "wrong_unit",
            Self::Rule(name) => name,
        }
    }
}
