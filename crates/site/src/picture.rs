//! What kind of thing an address shows, and how large a picture is.

use crate::html::Tag;

/// An SVG with only a `viewBox` fills its column, so it is given a width that any column cuts down.
const FILLING_WIDTH: f64 = 1200.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Medium {
    Picture,
    Video,
    Audio,
}

impl Medium {
    pub(crate) fn of(address: &str) -> Option<Self> {
        let (_, extension) = address.split(['#', '?']).next()?.rsplit_once('.')?;
        match extension.to_ascii_lowercase().as_str() {
            "png" | "jpg" | "jpeg" | "gif" | "svg" | "webp" | "avif" | "bmp" => Some(Self::Picture),
            "mp4" | "webm" | "ogv" | "mov" | "m4v" => Some(Self::Video),
            "mp3" | "wav" | "ogg" | "m4a" | "flac" | "opus" => Some(Self::Audio),
            _ => None,
        }
    }
}

/// In CSS pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Size {
    pub width: f64,
    pub height: f64,
}

impl Size {
    /// Reads the start of a picture's file.
    pub(crate) fn of(bytes: &[u8]) -> Option<Self> {
        let size = match imagesize::blob_size(bytes) {
            Ok(size) => Self { width: size.width as f64, height: size.height as f64 },
            Err(_) => svg_size(&String::from_utf8_lossy(&bytes[..bytes.len().min(16 << 10)]))?,
        };
        [size.width, size.height].iter().all(|side| (1.0..1e6).contains(side)).then_some(size)
    }

    pub(crate) fn with_width(self, width: f64) -> Self {
        Self { width, height: self.height * width / self.width }
    }

    pub(crate) fn with_height(self, height: f64) -> Self {
        Self { width: self.width * height / self.height, height }
    }
}

fn svg_size(text: &str) -> Option<Size> {
    let text = &text[text.find("<svg")?..];
    let tag = Tag::read(text)?;
    let attribute = |name| {
        let (_, span) = tag.attributes.iter().find(|(known, _)| *known == name)?;
        Some(text[span.clone()].trim_matches(['"', '\'']))
    };
    let view = attribute("viewBox").and_then(|view| {
        let mut numbers = view.split([' ', ',']).filter(|number| !number.is_empty()).skip(2);
        Some(Size { width: numbers.next()?.parse().ok()?, height: numbers.next()?.parse().ok()? })
    });
    match (attribute("width").and_then(pixels), attribute("height").and_then(pixels)) {
        (Some(width), Some(height)) => Some(Size { width, height }),
        (None, Some(height)) => Some(view?.with_height(height)),
        (width, None) => Some(view?.with_width(width.unwrap_or(FILLING_WIDTH))),
    }
}

/// A CSS length that does not depend on its surroundings.
pub(crate) fn pixels(length: &str) -> Option<f64> {
    let (number, unit) =
        crate::html::split_while(length.trim(), |byte| byte.is_ascii_digit() || byte == b'.');
    let scale = match unit {
        "" | "px" => 1.0,
        "pt" => 96.0 / 72.0,
        "in" => 96.0,
        "cm" => 96.0 / 2.54,
        "mm" => 96.0 / 25.4,
        _ => return None,
    };
    Some(number.parse::<f64>().ok()? * scale)
}
