//! Stands in for `color-mix()`, which no build can work out when its colours are variables.

use cssparser::{ParseError, Parser, Token};

/// Each mix becomes its main colour, and a faint wash becomes a grey one.
pub(super) fn without_mixes(css: &str) -> String {
    rewritten(&mut Parser::new(css))
}

fn rewritten(parser: &mut Parser) -> String {
    let mut css = String::new();
    while let Some(piece) = next_piece(parser) {
        css += &piece;
    }
    css
}

/// A token, or a whole block.
fn next_piece(parser: &mut Parser) -> Option<String> {
    let start = parser.position();
    let token = parser.next_including_whitespace_and_comments().ok()?.clone();
    let opening = parser.slice_from(start).to_owned();
    let closing = match &token {
        // A test for the feature must go on failing.
        Token::AtKeyword(_) => {
            let _ = parser.parse_until_before(cssparser::Delimiter::CurlyBracketBlock, |prelude| {
                while prelude.next().is_ok() {}
                Ok::<_, ParseError<()>>(())
            });
            return Some(parser.slice_from(start).to_owned());
        }
        Token::Function(name) if name.eq_ignore_ascii_case("color-mix") => {
            let mixed = parser.parse_nested_block(|it| Ok::<_, ParseError<()>>(main_colour(it)));
            let mixed = mixed.ok().flatten().map(|colour| format!(" {colour} "));
            return Some(mixed.unwrap_or_else(|| parser.slice_from(start).to_owned()));
        }
        Token::Function(_) | Token::ParenthesisBlock => ')',
        Token::CurlyBracketBlock => '}',
        Token::SquareBracketBlock => ']',
        _ => return Some(opening),
    };
    let inner = parser.parse_nested_block(|it| Ok::<_, ParseError<()>>(rewritten(it))).ok()?;
    Some(format!("{opening}{inner}{closing}"))
}

fn main_colour(arguments: &mut Parser) -> Option<String> {
    let parts = arguments.parse_comma_separated(|part| {
        let (mut colour, mut share) = (String::new(), None);
        loop {
            if let Ok(percentage) = part.try_parse(|it| it.expect_percentage()) {
                share = Some(percentage);
            } else if let Some(piece) = next_piece(part) {
                colour += &piece;
            } else {
                return Ok::<_, ParseError<()>>((colour.trim().to_owned(), share));
            }
        }
    });
    let parts = parts.ok()?;
    let [_, (first, first_share), (second, second_share)] = &parts[..] else { return None };
    let share = first_share.or(second_share.map(|it| 1.0 - it)).unwrap_or(0.5);
    let (main, other, other_share) =
        if share >= 0.5 { (first, second, 1.0 - share) } else { (second, first, share) };
    let is_clear = |colour: &str| matches!(colour, "transparent" | "#0000");
    let is_wash = is_clear(main) && !is_clear(other);
    Some(if is_wash { format!("rgba(128,128,128,{other_share:.2})") } else { main.clone() })
}
