//! The alt text of pictures, made from what is left of their descriptions and captions.

use std::sync::Arc;

use crate::lesson::{Alt, Image, Kind, Node, plain_text, walk_mut};
use crate::picture::MediaKind;
use crate::problem::Problem;

pub(super) fn describe(nodes: &mut [Node], problems: &mut Vec<Problem>) {
    walk_mut(nodes, &mut |node| match &mut node.kind {
        Kind::Image(image) => {
            if let Alt::Description(description) = &image.alt {
                set_alt(plain_text(description), image, problems);
            }
        }
        Kind::Figure(figure) => {
            let figure = Arc::make_mut(figure);
            if let [Node { kind: Kind::Image(image), .. }] = &mut figure.body[..]
                && matches!(image.alt, Alt::Caption)
            {
                set_alt(plain_text(&figure.caption), image, problems);
            }
        }
        _ => {}
    });
}

fn set_alt(text: String, image: &mut Image, problems: &mut Vec<Problem>) {
    let is_picture =
        MediaKind::of(image.reference.to.typed()).is_none_or(|it| it == MediaKind::Picture);
    if text.is_empty() && is_picture {
        let hint = "describe it between the brackets, for readers who cannot see it; mark a decoration with `{alt=\"\"}`";
        problems.push(Problem::warning(
            "alt",
            image.reference.span,
            "this picture has no alt text",
            hint,
        ));
    }
    image.alt = Alt::Text(text);
}
