//! Every word that a widget shows, in one table that a course can override.

/// The widgets' interface strings and the decimal mark.
#[derive(Clone, Debug, PartialEq)]
pub struct Wording(pub(crate) carom_widgets_core::wording::Wording);

#[cfg(not(target_arch = "wasm32"))]
impl Wording {
    /// English, but for `overrides`. Those with a key that [`Wording::english`] lacks are ignored.
    pub fn new(overrides: impl IntoIterator<Item = (String, String)>, decimal_mark: char) -> Self {
        let overrides: std::collections::BTreeMap<_, _> = overrides
            .into_iter()
            .map(|(key, text)| (key, text.replace(char::is_control, " ")))
            .collect();
        let entries = Self::english()
            .map(|(key, text)| (key, overrides.get(key).map_or(text, String::as_str)));
        Self(carom_widgets_core::wording::Wording::new(entries, decimal_mark))
    }

    /// Each key with its English text, in which `{name}` is a placeholder.
    pub fn english() -> impl Iterator<Item = (&'static str, &'static str)> {
        include_str!("../english.txt").lines().filter_map(|line| line.split_once(" = "))
    }

    /// Like [`Wording::english`].
    pub fn spanish() -> impl Iterator<Item = (&'static str, &'static str)> {
        include_str!("../spanish.txt").lines().filter_map(|line| line.split_once(" = "))
    }

    /// One of a course's constants with its unit. One that was worked out has four figures.
    #[doc(hidden)]
    pub fn constant_text(&self, constants: &crate::Constants, name: &str) -> Option<String> {
        use carom_quantities::to_figures;
        use carom_widgets_core::number;

        let constant = constants.given(name)?;
        let value = constant.start();
        let was_typed = to_figures(value, 12) == to_figures(value, 14);
        let value = to_figures(value, if was_typed { 12 } else { 4 });
        Some(number::with_unit(&number::given(value, self.0.mark()), constant.unit.label()))
    }

    #[doc(hidden)]
    pub fn decimal_mark(&self) -> char {
        self.0.mark()
    }

    /// The text for a page's `<template id="carom-wording">`, not yet escaped.
    pub fn table(&self) -> String {
        self.0.table(Self::english().map(|(key, _)| key))
    }

    /// Like [`Wording::table`], with only what these `families` say.
    pub fn table_for(&self, families: &[crate::Family]) -> String {
        let keys = Self::english().map(|(key, _)| key);
        self.0.table(keys.filter(|key| families.iter().any(|family| family.says(key))))
    }
}

#[cfg(not(target_arch = "wasm32"))]
impl Default for Wording {
    fn default() -> Self {
        Self::new([], '.')
    }
}

#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
impl Wording {
    /// As a printed question takes it.
    pub fn core(&self) -> &carom_widgets_core::wording::Wording {
        &self.0
    }

    /// A number with the course's decimal mark, and no rounding error.
    pub fn number(&self, value: f64) -> String {
        carom_widgets_core::number::given(carom_quantities::to_figures(value, 10), self.0.mark())
    }
}
