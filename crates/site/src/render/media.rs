//! Pictures, films and sounds.

use std::fmt::Write;

use super::writer::{Form, Scope, Writer};
use crate::html::{attribute, escaped};
use crate::lesson::{Destination, Image};
use crate::picture::{MediaKind, Size, pixels};
use crate::resolve::Resolved;

impl Writer<'_> {
    pub(super) fn image(&mut self, scope: Scope, image: &Image, html: &mut String) {
        let resolved = self.follow(scope, &image.reference);
        // No plot is a decoration.
        let alt = escaped(match (image.alt_text(), &image.reference.to) {
            ("", Destination::Stored(_)) => self.string("blocks", "cell_picture"),
            (alt, _) => alt,
        });
        let Some(address) =
            self.address_of(&image.reference, &resolved).filter(|_| scope.form != Form::Label)
        else {
            return html.push_str(&alt);
        };
        let natural = if let Resolved::File { url, .. } = &resolved {
            self.course.sizes.get(url).copied()
        } else {
            None
        };
        let mut more = attribute("title", &image.tooltip) + &size(image, natural);
        if matches!(&resolved, Resolved::File { url, .. } if self.course.with_dark_form.contains(url))
        {
            more += " data-dark-form";
        }
        let label = attribute("aria-label", image.alt_text());
        let _ = match MediaKind::of(&address) {
            Some(MediaKind::Video) => write!(
                html,
                r#"<video src="{address}" controls preload="metadata"{label}{more}></video>"#
            ),
            Some(MediaKind::Audio) => {
                write!(html, r#"<audio src="{address}" controls preload="none"{label}></audio>"#)
            }
            // No browser shows these as a picture.
            None if !scope.in_link
                && (matches!(resolved, Resolved::Page { .. })
                    || address.to_ascii_lowercase().ends_with(".pdf")) =>
            {
                write!(
                    html,
                    r#"<a href="{address}">{}</a>"#,
                    if alt.is_empty() { &address } else { &alt }
                )
            }
            _ => {
                let loading =
                    if self.medium.loads_pictures_lazily() { r#" loading="lazy""# } else { "" };
                write!(html, r#"<img src="{address}" alt="{alt}"{more}{loading} />"#)
            }
        };
    }
}

/// Attributes that reserve a picture's place before it arrives.
fn size(image: &Image, natural: Option<Size>) -> String {
    let [width, height] =
        [&image.width, &image.height].map(|length| length.as_deref().and_then(pixels));
    let (width, height) = match (natural, width, height) {
        (Some(size), Some(width), _) => (Some(width), Some(size.with_width(width).height)),
        (Some(size), None, Some(height)) => (Some(size.with_height(height).width), Some(height)),
        (Some(size), None, None) => (Some(size.width), Some(size.height)),
        (None, width, height) => (width, height),
    };
    let mut attributes = String::new();
    for (name, length) in [("width", width), ("height", height)] {
        attributes.extend(length.map(|length| format!(r#" {name}="{:.0}""#, length.max(1.0))));
    }
    let is_relative = |length: &&String| pixels(length).is_none();
    let style = match (image.width.as_ref().filter(is_relative), &image.height) {
        (Some(width), _) => format!("width:{width}"),
        (None, Some(height))
            if image.width.is_none() && (natural.is_none() || is_relative(&height)) =>
        {
            format!("width:auto;max-height:{height}")
        }
        _ => String::new(),
    };
    attributes + &attribute("style", &style)
}
