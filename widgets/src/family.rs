//! The families of widgets. Each runs in a wasm module of its own.

/// Widgets that are brought to life together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Family {
    /// The built-in simulators.
    Collisions,
    /// The `plot` widget. Despite the name, the `model` widget is in [`Family::Systems`].
    Models,
    /// Numeric and multiple-choice questions.
    Questions,
    /// The `model` widget, which solves a system of equations. Plots are [`Family::Models`].
    Systems,
    /// Questions again, with the code that marks expressions. It takes all those of a page that has one.
    Algebra,
    Sandbox,
}

/// The groups of strings that the core's controls and tools use.
const CONTROL_WORDS: [&str; 4] = ["fault", "notice", "tool", "unit"];
/// Those of its timeline, handles, panels and predictions.
const PLAYING_WORDS: [&str; 4] = ["handle", "panel", "predict", "time"];

impl Family {
    /// Every family that this version has.
    pub const ALL: &[Self] = &[
        Self::Collisions,
        Self::Models,
        Self::Questions,
        Self::Systems,
        Self::Algebra,
        Self::Sandbox,
    ];

    /// What its files are called.
    pub fn name(self) -> &'static str {
        match self {
            Self::Collisions => "collisions",
            Self::Models => "models",
            Self::Questions => "questions",
            Self::Systems => "systems",
            Self::Algebra => "algebra",
            Self::Sandbox => "sandbox",
        }
    }

    /// Finds the roots of its widgets in a page.
    pub(crate) fn selector(self) -> String {
        let named = |names: &[&str]| {
            names.iter().map(|name| format!("[data-widget='{name}']")).collect::<Vec<_>>().join(",")
        };
        match self {
            Self::Collisions => named(&carom_widgets_collisions::NAMES),
            Self::Models => named(&carom_widgets_models::PLOT_NAMES),
            Self::Systems => named(&carom_widgets_models::MODEL_NAMES),
            Self::Sandbox => named(&carom_widgets_sandbox::NAMES),
            Self::Questions => ":root:not(:has([data-algebra])) [data-question]".to_owned(),
            Self::Algebra => ":root:has([data-algebra]) [data-question]".to_owned(),
        }
    }

    /// Whether its module may show the string that has this `key`.
    pub(crate) fn says(self, key: &str) -> bool {
        match key.split_once('.').map_or(key, |(group, _)| group) {
            "model" => matches!(self, Self::Systems | Self::Sandbox),
            "shape" => self == Self::Systems,
            "sandbox" => self == Self::Sandbox,
            group if PLAYING_WORDS.contains(&group) => {
                matches!(self, Self::Collisions | Self::Systems | Self::Sandbox)
            }
            "question" => matches!(self, Self::Questions | Self::Algebra),
            "algebra" => self == Self::Algebra,
            "plot" => self == Self::Models,
            group if CONTROL_WORDS.contains(&group) => {
                !matches!(self, Self::Questions | Self::Algebra)
            }
            _ => self == Self::Collisions,
        }
    }

    /// The script that wasm-bindgen wrote for its module, and the module.
    pub(crate) fn built(self) -> (&'static str, &'static [u8]) {
        match self {
            Self::Collisions => {
                (include_str!("../dist/collisions.js"), include_bytes!("../dist/collisions.wasm"))
            }
            Self::Systems => {
                (include_str!("../dist/systems.js"), include_bytes!("../dist/systems.wasm"))
            }
            Self::Sandbox => {
                (include_str!("../dist/sandbox.js"), include_bytes!("../dist/sandbox.wasm"))
            }
            Self::Models => {
                (include_str!("../dist/models.js"), include_bytes!("../dist/models.wasm"))
            }
            Self::Questions => {
                (include_str!("../dist/questions.js"), include_bytes!("../dist/questions.wasm"))
            }
            Self::Algebra => {
                (include_str!("../dist/algebra.js"), include_bytes!("../dist/algebra.wasm"))
            }
        }
    }
}
