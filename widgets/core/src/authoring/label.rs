//! Setting the `$…$` in a label as one line of styled runs, from its MathML.

use roxmltree::{Document, Node};

use crate::label::Style;

/// Signs that have a space on each side, except in a script or before a term of their own.
const SPACED: &str = "=≈≠≡<>≤≥∝→+−±×";

pub(super) fn with_math_set(mut text: &str, typeset: &dyn Fn(&str) -> Option<String>) -> String {
    let mut line = Line::default();
    while let Some((before, tex, after)) = first_math(text) {
        line.push(before, Style::default());
        if typeset(tex).and_then(|markup| line.formula(&markup)).is_none() {
            line.push(&format!("${tex}$"), Style::default());
        }
        text = after;
    }
    line.push(text, Style::default());
    line.text
}

/// The dollars hug their TeX, so `in $ or in k$` and `$5 to $10` stay as they are.
/// One that ends a word opens nothing, as in `US$/kg or A$/kg`.
fn first_math(text: &str) -> Option<(&str, &str, &str)> {
    text.match_indices('$').find_map(|(start, _)| {
        let (tex, after) = text[start + 1..].split_once('$')?;
        let hugs = !tex.is_empty() && tex.trim() == tex;
        // No formula starts as `$/kg or A$/kg` does.
        let is_rate = tex.starts_with('/');
        let is_price = is_rate || after.starts_with(|it: char| it.is_ascii_digit());
        let ends_word = text[..start].ends_with(|it: char| it.is_ascii_alphanumeric());
        (hugs && !is_price && !ends_word).then_some((&text[..start], tex, after))
    })
}

#[derive(Default)]
struct Line {
    text: String,
    style: Style,
}

impl Line {
    fn push(&mut self, text: &str, style: Style) {
        if style != self.style && !text.is_empty() {
            self.text.push(style.mark());
            self.style = style;
        }
        self.text.push_str(text);
    }

    fn formula(&mut self, markup: &str) -> Option<()> {
        let (start, end) = (markup.find("<math")?, markup.find("</math>")? + "</math>".len());
        let document = Document::parse(&markup[start..end]).ok()?;
        self.node(document.root_element(), Style::default());
        Some(())
    }

    fn node(&mut self, node: Node, style: Style) {
        let parts: Vec<_> = node.children().filter(Node::is_element).collect();
        let is_script = style.is_lowered || style.is_raised;
        let lowered = if is_script { style } else { Style { is_lowered: true, ..style } };
        let raised = if is_script { style } else { Style { is_raised: true, ..style } };
        match (node.tag_name().name(), &parts[..]) {
            ("annotation" | "mphantom", _) => {}
            ("mspace", _) => self.push("\u{2009}", style),
            ("mi" | "mn" | "mo" | "mtext", []) => self.token(node, style),
            ("mover", &[base, accent]) if node.has_attribute("accent") => {
                self.node(base, style);
                self.text.extend(accent.text().and_then(combining));
            }
            ("msup", &[base, prime]) if text_of(prime).starts_with('′') => {
                self.nodes(&[(base, style), (prime, style)]);
            }
            ("msub" | "munder", &[base, below]) => self.nodes(&[(base, style), (below, lowered)]),
            ("msup" | "mover", &[base, above]) => self.nodes(&[(base, style), (above, raised)]),
            ("msubsup" | "munderover", &[base, below, above]) => {
                self.nodes(&[(base, style), (below, lowered), (above, raised)]);
            }
            ("mfrac", &[above, below]) => self.fraction(above, below, style),
            ("msqrt", _) => {
                self.push("√", style);
                self.bracketed(&parts, text_of(node).chars().count() > 1, style);
            }
            ("mroot", &[base, degree]) => {
                self.node(degree, raised);
                self.push("√", style);
                self.bracketed(&[base], text_of(base).chars().count() > 1, style);
            }
            _ => self.bracketed(&parts, false, style),
        }
    }

    fn nodes(&mut self, nodes: &[(Node, Style)]) {
        nodes.iter().for_each(|&(node, style)| self.node(node, style));
    }

    fn bracketed(&mut self, parts: &[Node], needs_brackets: bool, style: Style) {
        self.push(if needs_brackets { "(" } else { "" }, style);
        parts.iter().for_each(|part| self.node(*part, style));
        self.push(if needs_brackets { ")" } else { "" }, style);
    }

    fn fraction(&mut self, above: Node, below: Node, style: Style) {
        let (top, bottom) = (text_of(above), text_of(below));
        let signs =
            [("1", "2", "½"), ("1", "3", "⅓"), ("1", "4", "¼"), ("2", "3", "⅔"), ("3", "4", "¾")];
        if let Some(sign) = signs.iter().find(|sign| sign.0 == top && sign.1 == bottom) {
            return self.push(sign.2, style);
        }
        // On one line, `1/2 m` would read as 1/(2m).
        let is_factor = above
            .parent()
            .and_then(|it| it.next_sibling_element())
            .is_some_and(|next| !next.has_tag_name("mo") && !next.has_tag_name("annotation"));
        self.push(if is_factor { "(" } else { "" }, style);
        self.bracketed(&[above], top.contains(['+', '−']), style);
        self.push("/", style);
        self.bracketed(&[below], below.has_tag_name("mrow") && !bottom.starts_with('d'), style);
        self.push(if is_factor { ")" } else { "" }, style);
    }

    fn token(&mut self, node: Node, style: Style) {
        // U+2061 marks a function's application, and has no width of its own.
        let text = node.text().unwrap_or_default().replace('\u{2061}', "\u{2009}");
        let variant = node.attribute("mathvariant");
        let is_letter = node.has_tag_name("mi")
            && text.chars().count() == 1
            && text.chars().all(char::is_alphabetic);
        let is_italic = variant.map_or(is_letter, |variant| variant.contains("italic"));
        let is_bold = variant.is_some_and(|variant| variant.contains("bold"));
        let follows_term = node.prev_sibling_element().is_some_and(|before| {
            !before.has_tag_name("mo") || text_of(before).ends_with([')', ']'])
        });
        let is_spaced = node.has_tag_name("mo") && SPACED.contains(&text) && follows_term;
        let gap = if is_spaced && style == Style::default() { " " } else { "" };
        self.push(&[gap, &text, gap].concat(), Style { is_italic, is_bold, ..style });
    }
}

fn text_of(node: Node) -> String {
    node.descendants().filter(Node::is_text).filter_map(|it| it.text()).collect()
}

/// The character that puts this accent on the one before it.
fn combining(accent: &str) -> Option<char> {
    Some(match accent {
        "˙" => '\u{307}',
        "¨" => '\u{308}',
        "^" => '\u{302}',
        "~" => '\u{303}',
        "ˉ" | "‾" => '\u{304}',
        "\u{20d7}" | "→" => '\u{20d7}',
        _ => return None,
    })
}
