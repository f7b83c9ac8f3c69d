//! The SVG of a graph. Unlike the library's own, it has no ids or styles that would clash in a page,
//! and it takes its colours from the page's, so that it reads in light and dark.

use layout::core::color::Color;
use layout::core::format::{ClipHandle, RenderBackend};
use layout::core::geometry::Point;
use layout::core::style::StyleAttr;

use crate::html::escaped;

const MARGIN: f64 = 6.0;
const ARROWHEAD: f64 = 10.0;
/// In ems: a generous width for a letter.
const LETTER: f64 = 0.6;
/// How far a drawing shrinks to fit a narrow page, before it scrolls instead.
const SMALLEST_SCALE: f64 = 0.75;

#[derive(Default)]
pub(super) struct Canvas {
    shapes: String,
    /// Written last, so that no edge covers them.
    labels: String,
    /// The least and the greatest corner.
    bounds: Option<(Point, Point)>,
}

impl Canvas {
    pub(super) fn finish(self) -> String {
        let (least, most) = self.bounds.unwrap_or((Point::zero(), Point::zero()));
        let Point { x, y } = least.sub(Point::splat(MARGIN));
        let Point { x: width, y: height } = most.sub(least).add(Point::splat(2.0 * MARGIN));
        format!(
            "<svg viewBox=\"{x:.0} {y:.0} {width:.0} {height:.0}\" width=\"{width:.0}\" height=\"{height:.0}\" \
             style=\"min-width:{:.0}px\" fill=\"currentColor\" text-anchor=\"middle\">{}{}</svg>",
            width * SMALLEST_SCALE,
            self.shapes,
            self.labels
        )
    }

    /// Writes it clear of all that has been drawn.
    pub(super) fn title(&mut self, text: &str, is_above: bool) {
        let Some((least, most)) = self.bounds else { return };
        let look = StyleAttr::simple();
        let offset = 2.0 * MARGIN + (look.font_size * text.lines().count()) as f64 / 2.0;
        let y = if is_above { least.y - offset } else { most.y + offset };
        self.draw_text(Point::new(least.x.midpoint(most.x), y), text, &look);
    }

    fn cover(&mut self, centre: Point, size: Point) {
        let (low, high) = (centre.sub(size.scale(0.5)), centre.add(size.scale(0.5)));
        let (least, most) = self.bounds.unwrap_or((low, high));
        self.bounds = Some((
            Point::new(least.x.min(low.x), least.y.min(low.y)),
            Point::new(most.x.max(high.x), most.y.max(high.y)),
        ));
    }

    fn shape(&mut self, element: &str, fill: &str, look: &StyleAttr) {
        let (stroke, width) = (ink(look.line_color), look.line_width);
        // The attributes are for a browser that cannot mix the style's colours.
        let plain = r#"fill="currentColor" stroke="currentColor""#;
        self.shapes += &format!(
            "<{element} {plain} stroke-width=\"{width}\" style=\"fill:{fill};stroke:{stroke}\"/>"
        );
    }

    fn arrowhead(&mut self, tip: Point, from: Point, look: &StyleAttr) {
        let back = from.sub(tip).scale(ARROWHEAD / from.distance_to(tip).max(f64::EPSILON));
        let side = Point::new(-back.y, back.x).scale(0.35);
        let corners = [tip, tip.add(back).add(side), tip.add(back).sub(side)].map(pair).join(" ");
        self.shape(&format!("polygon points=\"{corners}\""), &ink(look.line_color), look);
    }
}

impl RenderBackend for Canvas {
    fn draw_rect(
        &mut self,
        corner: Point,
        size: Point,
        look: &StyleAttr,
        _: Option<String>,
        _: Option<ClipHandle>,
    ) {
        self.cover(corner.add(size.scale(0.5)), size);
        let element = format!(
            "rect x=\"{:.1}\" y=\"{:.1}\" width=\"{:.1}\" height=\"{:.1}\" rx=\"{}\"",
            corner.x, corner.y, size.x, size.y, look.rounded
        );
        self.shape(&element, &tint(look.fill_color), look);
    }

    fn draw_line(&mut self, start: Point, stop: Point, look: &StyleAttr, _: Option<String>) {
        self.shape(&format!("path d=\"M{} L{}\"", pair(start), pair(stop)), "none", look);
    }

    fn draw_circle(&mut self, centre: Point, size: Point, look: &StyleAttr, _: Option<String>) {
        self.cover(centre, size);
        let radii = size.scale(0.5);
        let element = format!(
            "ellipse cx=\"{:.1}\" cy=\"{:.1}\" rx=\"{:.1}\" ry=\"{:.1}\"",
            centre.x, centre.y, radii.x, radii.y
        );
        self.shape(&element, &tint(look.fill_color), look);
    }

    fn draw_text(&mut self, centre: Point, text: &str, look: &StyleAttr) {
        let em = look.font_size as f64;
        let top = centre.y - em * text.lines().count() as f64 / 2.0;
        for (row, line) in text.lines().enumerate().filter(|(_, line)| !line.trim().is_empty()) {
            let middle = Point::new(centre.x, top + em * (row as f64 + 0.5));
            self.cover(middle, Point::new(em * LETTER * line.chars().count() as f64, em));
            self.labels += &format!(
                "<text x=\"{:.1}\" y=\"{:.1}\" dy=\".35em\" font-size=\"{em}\">{}</text>\n",
                middle.x,
                middle.y,
                escaped(line)
            );
        }
    }

    /// The path starts with a point and its handle. Each later step is a handle and its point.
    fn draw_arrow(
        &mut self,
        path: &[(Point, Point)],
        is_dashed: bool,
        heads: (bool, bool),
        look: &StyleAttr,
        _: Option<String>,
        label: &str,
    ) {
        let [(start, leaving), steps @ ..] = path else { return };
        let Some(&(arriving, end)) = steps.last() else { return };
        let mut curve = format!("M{} C{}", pair(*start), pair(*leaving));
        for (index, &(handle, point)) in steps.iter().enumerate() {
            curve +=
                &format!(" {}{} {}", if index > 0 { "S" } else { "" }, pair(handle), pair(point));
            self.cover(handle, Point::zero());
            self.cover(point, Point::splat(ARROWHEAD));
        }
        self.cover(*leaving, Point::zero());
        let dashes = if is_dashed { " stroke-dasharray=\"5\"" } else { "" };
        self.shape(&format!("path d=\"{curve}\"{dashes}"), "none", look);
        if heads.0 {
            self.arrowhead(*start, *leaving, look);
        }
        if heads.1 {
            self.arrowhead(end, arriving, look);
        }
        self.draw_text(path[path.len() / 2].0, label, look);
    }

    /// Only the corners of a rounded record would be clipped.
    fn create_clip(&mut self, _: Point, _: Point, _: usize) -> ClipHandle {
        0
    }
}

fn pair(point: Point) -> String {
    format!("{:.1},{:.1}", point.x, point.y)
}

/// A line's colour, drawn towards that of the text.
fn ink(colour: Color) -> String {
    match colour.to_web_color().as_str() {
        "#000000ff" => "currentColor".to_owned(),
        colour => format!("color-mix(in srgb,{colour} 70%,currentColor)"),
    }
}

/// A fill, thin enough for the page's text to be read on it.
fn tint(colour: Option<Color>) -> String {
    match colour.map(|colour| colour.to_web_color()).as_deref() {
        None | Some("#ffffffff") => "none".to_owned(),
        Some(colour) => {
            let (opaque, alpha) = colour.split_at(colour.len() - 2);
            let alpha = u32::from_str_radix(alpha, 16).unwrap_or(255);
            format!("{opaque}{:02x}", alpha * 35 / 100)
        }
    }
}
