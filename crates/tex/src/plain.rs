//! The engine's TeX as a line of plain text.

use crate::engine;
use crate::lexeme::command_length;

pub(crate) fn text(tex: &str) -> String {
    let mut text = String::with_capacity(tex.len());
    write(tex, &mut text, 0);
    text.truncate(text.trim_end().len());
    text
}

fn write(mut tex: &str, text: &mut String, depth: usize) {
    const DEEPEST: usize = 20;
    while let Some(first) = tex.chars().next() {
        let (name, rest) =
            tex.split_at(if first == '\\' { command_length(tex) } else { first.len_utf8() });
        tex = rest;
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
                    write(part, text, depth + 1);
                    text.extend([if is_sum { ")" } else { "" }, separator]);
                    tex = rest;
                }
            }
            _ => word(name, text),
        }
    }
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
