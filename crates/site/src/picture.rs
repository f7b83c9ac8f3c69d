//! What kind of thing an address shows, and how large a picture is.

use std::io::Cursor;

use imagesize::ImageType;

use crate::html::Tag;

/// An SVG with only a `viewBox` fills its column, so it is given a width that any column cuts down.
const FILLING_WIDTH: f64 = 1200.0;
/// A picture does not inherit the page's font, so its `em` is the browser's default.
const DEFAULT_FONT_SIZE: f64 = 16.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MediaKind {
    Picture,
    Video,
    Audio,
}

impl MediaKind {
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
            Ok(size) if is_on_its_side(bytes) => {
                Self { width: size.height as f64, height: size.width as f64 }
            }
            Ok(size) => Self { width: size.width as f64, height: size.height as f64 },
            Err(_) => svg_size(&String::from_utf8_lossy(&bytes[..bytes.len().min(256 << 10)]))?,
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

/// A camera stores a photo as its sensor saw it, with a note of how to turn it, which browsers follow.
fn is_on_its_side(bytes: &[u8]) -> bool {
    let orientation = || {
        let exif = exif::Reader::new()
            .continue_on_error(true)
            .read_from_container(&mut Cursor::new(bytes))
            .or_else(|error| error.distill_partial_result(drop))
            .ok()?;
        exif.get_field(exif::Tag::Orientation, exif::In::PRIMARY)?.value.get_uint(0)
    };
    matches!(imagesize::image_type(bytes), Ok(ImageType::Jpeg | ImageType::Png))
        && matches!(orientation(), Some(5..=8))
}

fn svg_size(text: &str) -> Option<Size> {
    let text = from_root_element(text)?;
    let tag = Tag::read(text)?;
    let attribute = |name| {
        let (_, span) = tag.attributes.iter().find(|(known, _)| *known == name)?;
        Some(text[span.clone()].trim_matches(['"', '\'']))
    };
    let view = attribute("viewBox").and_then(|view| {
        let is_separator = |c: char| c == ',' || c.is_whitespace();
        let mut numbers = view.split(is_separator).filter(|number| !number.is_empty()).skip(2);
        Some(Size { width: numbers.next()?.parse().ok()?, height: numbers.next()?.parse().ok()? })
    });
    let styled_font_size = attribute("style")
        .and_then(|style| style.split(';').find_map(|rule| rule.trim().strip_prefix("font-size:")));
    let font_size = styled_font_size
        .or(attribute("font-size"))
        .and_then(|size| pixels_in_font(size, DEFAULT_FONT_SIZE))
        .unwrap_or(DEFAULT_FONT_SIZE);
    let side = |name| pixels_in_font(attribute(name)?, font_size);
    match (side("width"), side("height")) {
        (Some(width), Some(height)) => Some(Size { width, height }),
        (None, Some(height)) => Some(view?.with_height(height)),
        (width, None) => Some(view?.with_width(width.unwrap_or(FILLING_WIDTH))),
    }
}

/// Whether this is the start of an SVG that chooses its colours by the page's scheme.
pub(crate) fn has_dark_form(address: &str, start: &[u8]) -> bool {
    address.to_ascii_lowercase().ends_with(".svg")
        && String::from_utf8_lossy(start).contains("prefers-color-scheme")
}

/// An SVG from its `<svg` on. One in a comment does not count.
fn from_root_element(mut text: &str) -> Option<&str> {
    while !text.starts_with("<svg") {
        let rest = match text.strip_prefix("<!--") {
            Some(comment) => comment.split_once("-->")?.1,
            None => text.strip_prefix('<').unwrap_or(text),
        };
        text = &rest[rest.find('<')?..];
    }
    Some(text)
}

/// A CSS length that does not depend on its surroundings.
pub(crate) fn pixels(length: &str) -> Option<f64> {
    let (number, unit) = number_and_unit(length)?;
    let scale = match unit {
        "" | "px" => 1.0,
        "pt" => 96.0 / 72.0,
        "pc" => 96.0 / 6.0,
        "in" => 96.0,
        "cm" => 96.0 / 2.54,
        "mm" => 96.0 / 25.4,
        _ => return None,
    };
    Some(number * scale)
}

/// A CSS length, where the font has this size.
fn pixels_in_font(length: &str, font_size: f64) -> Option<f64> {
    match number_and_unit(length)? {
        (number, "em") => Some(number * font_size),
        (number, "rem") => Some(number * DEFAULT_FONT_SIZE),
        // What CSS takes for them when the font is not known.
        (number, "ex" | "ch") => Some(number * font_size / 2.0),
        _ => pixels(length),
    }
}

fn number_and_unit(length: &str) -> Option<(f64, &str)> {
    let length = length.trim();
    let number = length.trim_end_matches(char::is_alphabetic);
    let size = number.parse().ok().filter(|size: &f64| *size >= 0.0 && size.is_finite())?;
    Some((size, &length[number.len()..]))
}
