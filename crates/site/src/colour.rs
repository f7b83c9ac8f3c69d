//! A course's accent colour, moved just far enough to be legible in each scheme.

use std::fmt;

/// WCAG asks for 4.5. The rest allows for the tinted blocks that links also stand on.
const CONTRAST: f64 = 5.5;
/// The `--panel` of each scheme.
const LIGHT_PANEL: Colour = Colour([0xf5, 0xf3, 0xec]);
const DARK_PANEL: Colour = Colour([0x20, 0x23, 0x24]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colour([u8; 3]);

impl Colour {
    /// `#rgb` or `#rrggbb`.
    pub(crate) fn read(text: &str) -> Option<Self> {
        let digits = text
            .trim()
            .strip_prefix('#')?
            .chars()
            .map(|digit| digit.to_digit(16).map(|digit| digit as u8));
        match digits.collect::<Option<Vec<_>>>()?[..] {
            [red, green, blue] => Some(Self([red, green, blue].map(|digit| digit * 17))),
            [r, red, g, green, b, blue] => {
                Some(Self([r * 16 + red, g * 16 + green, b * 16 + blue]))
            }
            _ => None,
        }
    }

    pub(crate) fn css(self) -> String {
        let (light, dark) = (self.legible_on(LIGHT_PANEL, 0), self.legible_on(DARK_PANEL, 255));
        format!(":root{{--accent:light-dark({light},{dark})}}\n")
    }

    fn legible_on(self, background: Self, towards: u8) -> Self {
        let mixed = |percent: u32| {
            Self(self.0.map(|channel| {
                ((u32::from(channel) * (100 - percent) + u32::from(towards) * percent) / 100) as u8
            }))
        };
        (0..100)
            .map(mixed)
            .find(|colour| colour.contrast(background) >= CONTRAST)
            .unwrap_or(Self([towards; 3]))
    }

    fn contrast(self, other: Self) -> f64 {
        let ratio = (self.luminance() + 0.05) / (other.luminance() + 0.05);
        ratio.max(1.0 / ratio)
    }

    fn luminance(self) -> f64 {
        let [red, green, blue] = self.0.map(|channel| match f64::from(channel) / 255.0 {
            dark @ ..=0.04045 => dark / 12.92,
            level => libm::pow((level + 0.055) / 1.055, 2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(formatter, "#{red:02x}{green:02x}{blue:02x}")
    }
}
