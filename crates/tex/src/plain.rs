//! The engine's TeX as a line of plain text.

use crate::engine;
use crate::lexeme::command_length;

const DEEPEST: usize = 20;
const RELATIONS: &str = "=<>×≈≠≤≥→⇒⟹∝≡≪≫";
/// Each with the mark that follows its letter. Few fonts can put an arrow there.
const ACCENTS: [(&str, &str); 6] = [
    (r"\dot", "\u{307}"),
    (r"\ddot", "\u{308}"),
    (r"\hat", "\u{302}"),
    (r"\bar", "\u{304}"),
    (r"\tilde", "\u{303}"),
    (r"\vec", ""),
];

#[derive(Clone, Copy, PartialEq)]
enum Manner {
    /// Headings' ids are made of this, so it must not change.
    Bare,
    Readable,
}

pub(crate) fn text(tex: &str) -> String {
    line(tex, Manner::Bare)
}

/// With powers raised, subscripts marked, and brackets where a line needs them.
pub(crate) fn reading(tex: &str) -> String {
    line(tex, Manner::Readable)
}

fn line(tex: &str, manner: Manner) -> String {
    let mut text = String::with_capacity(tex.len());
    write(tex, &mut text, 0, manner);
    text.truncate(text.trim_end().len());
    text
}

fn write(mut tex: &str, text: &mut String, depth: usize, manner: Manner) {
    while let Some(first) = tex.chars().next() {
        let (name, rest) =
            tex.split_at(if first == '\\' { command_length(tex) } else { first.len_utf8() });
        tex = rest;
        if manner == Manner::Readable
            && depth < DEEPEST
            && let Some(rest) = write_readably(name, tex, text, depth)
        {
            tex = rest;
            continue;
        }
        let start = text.len();
        match name {
            "{" | "}" | "_" | "^" | "$" => {}
            " " | "&" | "~" | r"\\" | r"\," | r"\;" | r"\ " | r"\quad" | r"\qquad" => {
                text.extend((!text.is_empty() && !text.ends_with(' ')).then_some(' '))
            }
            _ if first != '\\' => text.push(first),
            r"\mkern" | r"\mskip" => tex = tex.split_once("mu").map_or(tex, |(_, rest)| rest),
            r"\smash" => tex = tex.trim_start().strip_prefix("[t]").unwrap_or(tex),
            r"\mathchoice" => tex = (0..3).fold(tex, |tex, _| group(tex).1),
            r"\xrightarrow" => text.push('→'),
            r"\xleftarrow" => text.push('←'),
            r"\xrightleftharpoons" => text.push('⇌'),
            r"\left" | r"\right" => tex = tex.strip_prefix('.').unwrap_or(tex),
            r"\begin" | r"\end" | r"\def" | r"\color" | r"\textcolor" | r"\colorbox" | r"\href"
            | r"\hspace" | r"\htmlStyle" | r"\raisebox" | r"\hphantom" | r"\phantom"
            | r"\vphantom" => {
                let (argument, rest) = group(tex.strip_prefix(r"\arraystretch").unwrap_or(tex));
                tex = if name == r"\begin"
                    && (argument.ends_with("array") || argument.contains("dat"))
                {
                    group(rest).1
                } else {
                    rest
                };
            }
            r"\frac" | r"\tfrac" | r"\dfrac" if depth < DEEPEST => {
                for separator in ["/", ""] {
                    let (part, rest) = group(tex);
                    let is_sum = part.contains(['+', '-']);
                    text.extend(is_sum.then_some('('));
                    write(part, text, depth + 1, manner);
                    text.extend([if is_sum { ")" } else { "" }, separator]);
                    tex = rest;
                }
            }
            _ => word(name, text),
        }
        if manner == Manner::Readable && is_relation(&text[start..]) {
            if start > 0 && !text[..start].ends_with([' ', '(']) {
                text.insert(start, ' ');
            }
            text.push(' ');
        }
    }
}

fn is_relation(written: &str) -> bool {
    matches!(written.as_bytes(), [b'<'..=b'>'] | [0x80..=0xff, _] | [0x80..=0xff, _, _])
        && RELATIONS.contains(written)
}

/// Writes `name` and its arguments if they read otherwise than they are typed, and gives what is left of `tex`.
fn write_readably<'a>(
    name: &str,
    tex: &'a str,
    text: &mut String,
    depth: usize,
) -> Option<&'a str> {
    let argument = |tex: &'a str| {
        let (inside, rest) = group(tex);
        let mut part = String::new();
        write(inside, &mut part, depth + 1, Manner::Readable);
        part.truncate(part.trim_end().len());
        (part, rest)
    };
    let (stands_apart, rest) = match name {
        // This space only ends a command's name, as in `\Delta u`.
        " " if text.ends_with(|c| matches!(c, 'Α'..='ϵ'))
            && (tex.starts_with(char::is_alphabetic) || tex.starts_with(r"\vec")) =>
        {
            (false, tex)
        }
        // Between letters it may be a hyphen.
        "-" if !(text.ends_with(char::is_alphabetic) && tex.starts_with(char::is_alphabetic)) => {
            text.push('−');
            (false, tex)
        }
        r"\\" => {
            text.truncate(text.trim_end().len());
            text.push_str(if text.is_empty() || text.ends_with([',', ';', '.']) {
                " "
            } else {
                "; "
            });
            (false, tex)
        }
        "^" | "_" => {
            let (script, rest) = argument(tex);
            (push_script(name, &script, text), rest)
        }
        r"\frac" | r"\tfrac" | r"\dfrac" | r"\cfrac" => {
            let (above, rest) = argument(tex);
            let (below, rest) = argument(rest);
            if text.ends_with(char::is_alphanumeric) {
                text.push(' ');
            }
            let mut fraction = String::new();
            push_bracketed(&above, above.contains(['+', '−', '/']), &mut fraction);
            fraction.push('/');
            let is_differential = below.starts_with(['d', '∂', 'Δ']) && !below.contains(' ');
            push_bracketed(&below, !is_differential && !is_one_factor(&below), &mut fraction);
            // In `1/2 mv`, the factor would seem to be under the line.
            let has_factor = starts_with_letter(rest.trim_start());
            push_bracketed(&fraction, has_factor && !fraction.ends_with(')'), text);
            (true, rest)
        }
        _ if let Some((_, mark)) = ACCENTS.iter().find(|(accent, _)| *accent == name) => {
            let (letter, rest) = argument(tex);
            text.extend([&letter, *mark]);
            (false, rest)
        }
        r"\sqrt" if !tex.starts_with('[') => {
            let (root, rest) = argument(tex);
            text.push('√');
            push_bracketed(&root, !is_one_factor(&root), text);
            (true, rest)
        }
        _ => return None,
    };
    if stands_apart
        && rest.starts_with(|c: char| c.is_alphanumeric() || c == '\\')
        && !rest.starts_with(r"\right")
    {
        text.push(' ');
    }
    Some(rest)
}

/// Says whether a letter after it would seem to be part of it.
fn push_script(mark: &str, script: &str, text: &mut String) -> bool {
    let (plain, small) = match mark {
        "^" => ("0123456789+−()n∘′", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁿ°′"),
        _ => ("0123456789", "₀₁₂₃₄₅₆₇₈₉"),
    };
    let shrunk = |c: char| small.chars().nth(plain.chars().position(|it| it == c)?);
    if script.chars().all(|c| shrunk(c).is_some()) {
        text.extend(script.chars().filter_map(shrunk));
        return false;
    }
    text.push_str(mark);
    push_bracketed(script, !script.chars().all(|c| c.is_alphanumeric() || c == ','), text);
    true
}

fn starts_with_letter(tex: &str) -> bool {
    if tex.starts_with('\\') {
        engine::symbol(&tex[..command_length(tex)]).is_some_and(char::is_alphabetic)
    } else {
        tex.starts_with(char::is_alphanumeric)
    }
}

fn is_one_factor(text: &str) -> bool {
    let base = text.split('_').next().unwrap_or(text);
    let is_script = |c: char| c.is_numeric() && !c.is_ascii();
    let is_number = text.chars().all(|c| c.is_ascii_digit() || c == '.');
    is_number
        || !text.contains([' ', '+', '−', '/'])
            && base.trim_end_matches(is_script).chars().count() == 1
}

fn push_bracketed(part: &str, needs_brackets: bool, text: &mut String) {
    text.extend(if needs_brackets { ["(", part, ")"] } else { ["", part, ""] });
}

fn word(name: &str, text: &mut String) {
    let is_operator = || {
        engine::function(name).is_some_and(|function| {
            function.node_type == Some(katex::parser::parse_node::NodeType::Op)
                && function.num_args == 0
        })
    };
    match name {
        r"\sqrt" => text.push('√'),
        r"\ne" | r"\neq" => text.push('≠'),
        r"\dots" | r"\cdots" => text.push('…'),
        r"\%" | r"\#" | r"\&" | r"\_" | r"\$" => text.push_str(&name[1..]),
        _ if let Some(symbol) = engine::symbol(name) => text.push(symbol),
        _ if is_operator() => text.extend([
            if text.is_empty() || text.ends_with(' ') { "" } else { " " },
            &name[1..],
            " ",
        ]),
        _ => {}
    }
}

/// The argument that `tex` starts with, and what follows it.
fn group(tex: &str) -> (&str, &str) {
    let tex = tex.trim_start();
    let (mut at, mut depth) = (0, 0_usize);
    while let Some(first) = tex[at..].chars().next() {
        at += if first == '\\' { command_length(&tex[at..]) } else { first.len_utf8() };
        depth = (depth + usize::from(first == '{')).saturating_sub(usize::from(first == '}'));
        if depth == 0 {
            break;
        }
    }
    let (argument, rest) = tex.split_at(at);
    (
        argument.strip_prefix('{').and_then(|inside| inside.strip_suffix('}')).unwrap_or(argument),
        rest,
    )
}
