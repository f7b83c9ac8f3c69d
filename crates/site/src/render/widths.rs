//! How wide a formula or a table is at its narrowest, guessed from its HTML.
//!
//! With no script, as on a sheet, nothing can measure them for paper. So a wide one states its
//! width in `--ems`, and the stylesheet shrinks it to fit. The guesses lean to the wide side.

/// Anything narrower fits a line, even in a list.
const WIDE: f32 = 34.0;
const LETTER: f32 = 0.58;
const OPERATOR: f32 = 0.8;
const SCRIPT_SIZE: f32 = 0.7;
/// Math is set a little larger than the text.
const MATH_SIZE: f32 = 1.08;
const CELL_PADDING: f32 = 0.7;

/// Marks the formula that runs from `start` to the end, if it is wide.
pub(super) fn mark_formula(html: &mut String, start: usize) {
    let Pieces { widest, number, .. } = pieces(&html[start..]);
    mark(html, start, (widest + number) * MATH_SIZE);
}

/// Marks the table that runs from `start` to the end, if it is wide.
pub(super) fn mark_table(html: &mut String, start: usize) {
    let mut columns: Vec<f32> = Vec::new();
    for row in html[start..].split("</tr>") {
        let cells = row.split("</td>").flat_map(|cells| cells.split("</th>"));
        for (index, cell) in cells.enumerate() {
            columns.resize(columns.len().max(index + 1), 0.0);
            columns[index] = columns[index].max(cell_width(cell));
        }
    }
    mark(html, start, columns.iter().map(|width| width + CELL_PADDING).sum());
}

fn mark(html: &mut String, start: usize, ems: f32) {
    if let Some(end) = html[start..].find('>').filter(|_| ems > WIDE) {
        html.insert_str(start + end, &format!(r#" style="--ems:{}""#, ems.ceil()));
    }
}

fn cell_width(html: &str) -> f32 {
    if html.contains("katex-html") {
        // A formula in a cell does not break.
        return pieces(html).total * MATH_SIZE;
    }
    let words = tags(html).flat_map(|(_, text)| text.split([' ', '\n']));
    words.map(letters).fold(0.0, f32::max) * LETTER
}

/// Each tag's inside, and the text after it.
fn tags(html: &str) -> impl Iterator<Item = (&str, &str)> {
    html.split('<').filter_map(|part| part.split_once('>'))
}

fn letters(text: &str) -> f32 {
    text.chars().filter(|letter| *letter != '\u{200b}').count() as f32
}

/// The widths of the pieces between which a formula can break.
#[derive(Default)]
struct Pieces {
    widest: f32,
    total: f32,
    number: f32,
}

fn pieces(html: &str) -> Pieces {
    let mut pieces = Pieces::default();
    let mut open: Vec<(&str, f32)> = Vec::new();
    let drawn = html.find("katex-html").map_or("", |start| &html[start..]);
    for (tag, text) in tags(drawn) {
        if tag.starts_with("span") {
            let is_operator = tag.contains("mbin") || tag.contains("mrel") || tag.contains("mop ");
            let letter = if is_operator { OPERATOR } else { LETTER };
            open.push((tag, spacing(tag) + letters(text) * letter));
        } else if tag == "/span"
            && let Some((tag, width)) = open.pop()
        {
            let is_script = tag.contains("sizing") && tag.contains("mtight");
            let width = if is_script { width * SCRIPT_SIZE } else { width };
            if tag.contains("katex-base") {
                pieces.widest = pieces.widest.max(width);
                pieces.total += width;
            } else if tag.contains("katex-tag") {
                pieces.number = width + 1.0;
            }
            if let Some((parent, sum)) = open.last_mut() {
                let is_stack = parent.contains(r#""vlist""#);
                *sum = if is_stack { sum.max(width) } else { *sum + width };
            }
        }
    }
    pieces
}

/// The room that a span's own style gives it.
fn spacing(tag: &str) -> f32 {
    let ems = |property: &str| tag.split_once(property)?.1.split_once("em")?.0.parse::<f32>().ok();
    ["margin-right:", "padding-left:", "\"width:"].into_iter().filter_map(ems).sum()
}
