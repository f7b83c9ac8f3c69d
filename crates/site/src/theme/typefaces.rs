//! The fonts for text and interface, and their `@font-face` rules.
//!
//! A theme holds each typeface as `typefaces/ID/`, with its `LICENSE`, a `SUBSET-WEIGHT-STYLE.woff2`
//! for each font, and `unicode.json`, which gives each subset's range of characters.

use serde_json::{Map, Value};

use super::Theme;
use super::assets::{self, Assets};

pub(super) const FOLDER: &str = "typefaces/";

const SERIF: Typeface = Typeface { id: "source-serif-4", family: "Source Serif 4" };
const SANS: Typeface = Typeface { id: "source-sans-3", family: "Source Sans 3" };

/// Where ranges overlap a browser takes the last, so the commonest come last.
const SUBSETS: [&str; 6] =
    ["cyrillic-ext", "cyrillic", "greek", "vietnamese", "latin-ext", "latin"];
const FACES: [(u16, &str); 4] =
    [(400, "normal"), (400, "italic"), (600, "normal"), (600, "italic")];

/// A formula takes its digits and upright letters from the text's font, so that "1.2" and "kg" look
/// the same inside it and outside. With no space in the range, KaTeX's font still sets the line's height.
const MATH_FAMILY: &str = "Source Serif 4 Math";
const MATH_RANGE: &str = "U+2C,U+2E,U+30-39,U+41-5A,U+61-7A";
/// Undoes the size that `styles/30-math.css` gives a formula.
const MATH_SIZE: &str = "92.6%";

#[derive(PartialEq)]
struct Typeface {
    id: &'static str,
    family: &'static str,
}

/// Adds the fonts and their licences to the site, and gives the CSS that names them.
pub(super) fn publish(theme: &Theme, assets: &mut Assets) -> String {
    [SERIF, SANS].iter().filter_map(|typeface| typeface.publish(theme, assets)).collect()
}

impl Typeface {
    /// `None` if the theme lacks it.
    fn publish(&self, theme: &Theme, assets: &mut Assets) -> Option<String> {
        let Self { id, family } = self;
        let file = |name: &str| theme.0.get(&format!("{FOLDER}{id}/{name}")).copied();
        let ranges: Map<String, Value> = serde_json::from_slice(file("unicode.json")?).ok()?;
        assets.files.insert(format!("{}{id}-license.txt", assets::FOLDER), file("LICENSE")?.into());

        let mut css = String::new();
        for subset in SUBSETS {
            let range = ranges.get(subset)?.as_str()?;
            for (weight, style) in FACES {
                let name = format!("{subset}-{weight}-{style}.woff2");
                let Some(bytes) = file(&name) else { continue };
                let path = assets.add(&format!("{id}-{name}"), bytes);
                let address = &path[assets::FOLDER.len()..];
                let face = format!(
                    "font-weight:{weight};font-style:{style};font-display:swap;src:url({address})"
                );
                css += &format!(
                    "@font-face{{font-family:\"{family}\";unicode-range:{range};{face}}}\n"
                );
                if *self == SERIF && subset == "latin" {
                    css += &format!(
                        "@font-face{{font-family:\"{MATH_FAMILY}\";unicode-range:{MATH_RANGE};size-adjust:{MATH_SIZE};{face}}}\n"
                    );
                }
            }
        }
        Some(css)
    }
}
