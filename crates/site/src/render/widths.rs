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
    let mut open: Vec<(Role, f32)> = Vec::new();
    let drawn = html.find("katex-html").map_or("", |start| &html[start..]);
    for part in drawn.split('<') {
        if part.starts_with("span") {
            open.push(opened(part));
        } else if part.starts_with("/span")
            && let Some((role, width)) = open.pop()
        {
            let width = if role == Role::Script { width * SCRIPT_SIZE } else { width };
            if role == Role::Piece {
                pieces.widest = pieces.widest.max(width);
                pieces.total += width;
            } else if role == Role::Number {
                pieces.number = width + 1.0;
            }
            if let Some((parent, sum)) = open.last_mut() {
                *sum = if *parent == Role::Stack { sum.max(width) } else { *sum + width };
            }
        }
    }
    pieces
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Plain,
    Operator,
    Script,
    Stack,
    Piece,
    Number,
}

/// A span's role, and the width of its own text and style. `part` runs from its name to the next tag.
///
/// This runs for most spans of a course, so it reads each once: searching it for each name cost a fifth of a build.
fn opened(part: &str) -> (Role, f32) {
    let (tag, text) = part.rsplit_once('>').unwrap_or((part, ""));
    let (mut role, mut width) = (Role::Plain, 0.0);
    let mut quoted = tag.split('"');
    while let (Some(name), Some(value)) = (quoted.next(), quoted.next()) {
        if name.ends_with("class=") {
            role = role_of(value);
        } else if name.ends_with("style=") {
            width = spacing(value);
        }
    }
    (role, width + letters(text) * if role == Role::Operator { OPERATOR } else { LETTER })
}

fn role_of(classes: &str) -> Role {
    let role = classes.split_ascii_whitespace().find_map(|class| match class {
        "mbin" | "mrel" | "op-symbol" => Some(Role::Operator),
        "vlist" => Some(Role::Stack),
        "katex-base" => Some(Role::Piece),
        "katex-tag" => Some(Role::Number),
        _ => (class.ends_with("sizing") && classes.ends_with("mtight")).then_some(Role::Script),
    });
    role.unwrap_or(Role::Plain)
}

/// The room that a span's own style gives it.
fn spacing(style: &str) -> f32 {
    let ems = |declaration: &str| {
        let properties = ["margin-right:", "padding-left:", "width:"];
        let length = properties.into_iter().find_map(|it| declaration.strip_prefix(it))?;
        length.strip_suffix("em")?.parse::<f32>().ok()
    };
    style.split(';').filter_map(ems).sum()
}
