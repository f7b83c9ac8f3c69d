//! Reads a stylesheet as a browser does, to find what must change when it moves or joins others.

use std::ops::Range;

use cssparser::{ParseError, Parser, Token};

/// A file that a stylesheet names.
pub(crate) struct Address {
    /// Without quotes or escapes.
    pub text: String,
    /// Where it is written, with any quotes.
    pub span: Range<usize>,
    /// Whether it is in a `url()`, and not a string by itself.
    pub is_in_url: bool,
}

/// Those of `url()`, `image-set()` and `@import`, in order.
pub(crate) fn addresses(css: &str) -> Vec<Address> {
    let mut found = Vec::new();
    collect_addresses(&mut Parser::new(css), "", &mut found);
    found
}

/// `function` is the one whose arguments `parser` reads, in lower case. It may be empty.
fn collect_addresses(parser: &mut Parser, function: &str, found: &mut Vec<Address>) {
    let strings_are_addresses = matches!(function, "url" | "image-set" | "-webkit-image-set");
    let mut follows_import = false;
    while let Some((token, span)) = next_token(parser) {
        match &token {
            Token::UnquotedUrl(text) => {
                let typed = parser.slice_from(span.start);
                let start = span.start.byte_index() + typed.find('(').map_or(0, |at| at + 1);
                let end = span.end.byte_index() - usize::from(typed.ends_with(')'));
                found.push(Address { text: text.to_string(), span: start..end, is_in_url: true });
            }
            Token::QuotedString(text) if strings_are_addresses || follows_import => {
                let span = span.start.byte_index()..span.end.byte_index();
                found.push(Address { text: text.to_string(), span, is_in_url: function == "url" });
            }
            Token::Function(_) | Token::CurlyBracketBlock | Token::ParenthesisBlock => {
                // A block that is nested too deeply is passed over.
                let _ = parser.parse_nested_block(|inner| {
                    collect_addresses(inner, &function_name(&token), found);
                    Ok::<_, ParseError<()>>(())
                });
            }
            _ => {}
        }
        follows_import = is_import(&token);
    }
}

fn function_name(token: &Token) -> String {
    if let Token::Function(name) = token { name.to_ascii_lowercase() } else { String::new() }
}

fn is_import(token: &Token) -> bool {
    matches!(token, Token::AtKeyword(name) if name.eq_ignore_ascii_case("import"))
}

/// Passes over white space and comments.
fn next_token<'a>(
    parser: &mut Parser<'a>,
) -> Option<(Token<'a>, Range<cssparser::SourcePosition>)> {
    parser.skip_whitespace();
    let start = parser.position();
    let token = parser.next().ok()?.clone();
    Some((token, start..parser.position()))
}

/// `text` as a CSS string.
pub(crate) fn quoted(text: &str) -> String {
    let mut quoted = String::new();
    let _ = cssparser::serialize_string(text, &mut quoted);
    quoted
}

/// A browser ignores an `@import` that follows any rule, as one does once stylesheets are joined.
pub(crate) fn with_imports_first(css: &str) -> String {
    let mut parser = Parser::new(css);
    let mut imports = String::new();
    let mut rules = String::new();
    let mut copied = 0;
    let mut import_start = None;
    while let Some((token, span)) = next_token(&mut parser) {
        match (&token, import_start) {
            _ if is_import(&token) => import_start = Some(span.start.byte_index()),
            (Token::CurlyBracketBlock, _) => import_start = None,
            (Token::Semicolon, Some(start)) => {
                let end = span.end.byte_index();
                imports.extend([&css[start..end], "\n"]);
                rules += &css[copied..start];
                copied = end + usize::from(css[end..].starts_with('\n'));
                import_start = None;
            }
            _ => {}
        }
    }
    imports + &rules + &css[copied..]
}

/// Whether blocks and functions nest no more than `levels` deep.
pub(crate) fn is_no_deeper_than(css: &str, levels: usize) -> bool {
    nests_within(&mut Parser::new(css), levels)
}

/// At most how long all the selectors are with their nesting written out. Check the depth first.
pub(crate) fn flattened_selector_bytes(css: &str) -> usize {
    selector_bytes(&mut Parser::new(css), 0)
}

fn selector_bytes(parser: &mut Parser, parent: usize) -> usize {
    let mut total = 0_usize;
    parser.skip_whitespace();
    let mut start = parser.position();
    while let Ok(token) = parser.next() {
        match token {
            Token::CurlyBracketBlock => {
                let selector = parser.slice_from(start);
                let copies = selector.matches(',').count() + selector.matches('&').count().max(1);
                let own = parent.saturating_mul(copies).saturating_add(selector.len());
                let inner = parser
                    .parse_nested_block(|it| Ok::<_, ParseError<()>>(selector_bytes(it, own)));
                total = total.saturating_add(own).saturating_add(inner.unwrap_or(usize::MAX));
            }
            Token::Semicolon => {}
            _ => continue,
        }
        parser.skip_whitespace();
        start = parser.position();
    }
    total
}

fn nests_within(parser: &mut Parser, levels: usize) -> bool {
    use Token::{CurlyBracketBlock, Function, ParenthesisBlock, SquareBracketBlock};
    while let Ok(token) = parser.next() {
        if matches!(token, CurlyBracketBlock | Function(_) | ParenthesisBlock | SquareBracketBlock)
        {
            let inner = parser.parse_nested_block(|inner| {
                Ok::<_, ParseError<()>>(levels > 0 && nests_within(inner, levels - 1))
            });
            if !inner.unwrap_or(false) {
                return false;
            }
        }
    }
    true
}
