//! Units, formulas and the marking of answers for carom.
