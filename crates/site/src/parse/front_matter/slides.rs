//! What a lesson's front matter says of its slides.

use serde_json::Value;

use crate::lesson::FrontMatter;
use crate::settings::flag;

impl FrontMatter {
    pub(crate) fn has_slides(&self) -> bool {
        let is_named = |format: &Value| format.as_str().is_some_and(is_revealjs);
        let by_format = || match self.meta.get("format") {
            Some(Value::Object(formats)) => formats.keys().any(|name| is_revealjs(name)),
            Some(Value::Array(formats)) => formats.iter().any(is_named),
            format => format.is_some_and(is_named),
        };
        self.meta.get("slides").and_then(as_flag).unwrap_or_else(by_format)
    }

    /// A flag for all the slides, which Quarto's authors may write under the format's name.
    pub(crate) fn slides_are(&self, key: &str) -> bool {
        let formats = self.meta.get("format").and_then(Value::as_object).into_iter().flatten();
        let mut of_format = formats.filter(|(name, _)| is_revealjs(name));
        let value = of_format.find_map(|(_, options)| options.get(key));
        value.or_else(|| self.meta.get(key)).and_then(as_flag).unwrap_or(false)
    }
}

/// Quarto's extensions have names such as `clean-revealjs`.
fn is_revealjs(format: &str) -> bool {
    format.ends_with("revealjs")
}

fn as_flag(value: &Value) -> Option<bool> {
    value.as_bool().or_else(|| flag(value.as_str()?))
}
