//! PyMdown's blocks, from `/// name | title` to `///`.

use super::containers::Extent;
use super::extensions::Extension;
use super::line::Line;
use super::opening::Fence;
use super::{Directive, Notation, Scanner};
use crate::directive::callout_kind;
use crate::html::split_while;
use crate::lesson::{Fold, TargetKind, Word};
use crate::parse::secrets;

impl<'a> Scanner<'a> {
    pub(super) fn slash_block(&mut self, line: Line<'a>) -> Option<usize> {
        let (slashes, header) = split_while(line.content(), |byte| byte == b'/');
        let header = Word::trimmed(self.source, line.end - header.len()..line.end);
        let bar = header.text.find('|').unwrap_or(header.text.len());
        let name = header.part(0..bar);
        let argument = header.part(header.text.len().min(bar + 1)..header.text.len());
        let is_known = matches!(
            &*name.text,
            "caption" | "figure-caption" | "table-caption" | "define" | "html"
        ) || callout_kind(&name.text).is_some();
        if slashes.len() < 3 || !is_known {
            return None;
        }
        self.find(slashes, line.end)?;

        let (settings, end) = self.slash_settings(line);
        let setting = |key| settings.iter().find(|it| it.0 == key).map(|it| it.1.clone());
        let is_on = |key| setting(key).is_some_and(|it| it.text.eq_ignore_ascii_case("true"));
        let fence = Fence { mark: b'/', length: slashes.len(), indent: line.indent() };
        let extent = Extent::Fenced(fence, line.content_start()..line.end);
        let attrs = setting("attrs").unwrap_or_default();
        let label = value_after(&attrs, "id:");
        if name.text.ends_with("caption") {
            let numbered_as = match &*name.text {
                "figure-caption" => Some(TargetKind::Figure),
                "table-caption" => Some(TargetKind::Table),
                _ => None,
            };
            let label = label.or_else(|| value_after(&argument, "#"));
            self.open_extension(Extension::Caption { numbered_as, label }, line, extent);
            return Some(end);
        }

        let mut directive = Directive::default();
        directive.attributes.id = label;
        let classes = attrs.text.split_once("class:").map_or("", |it| it.1);
        let classes = classes.split([',', '}']).next().unwrap_or_default();
        directive.attributes.classes = secrets::words(classes).map(str::to_owned).collect();
        if matches!(&*name.text, "define" | "html") {
            let classes = argument.text.split('[').next().unwrap_or_default().split('.').skip(1);
            directive.attributes.classes.insert(0, "div".to_owned());
            directive.attributes.classes.extend(classes.map(str::to_owned));
            directive.notation = Notation::Div;
        } else {
            let flags = ["new", "select"].into_iter().filter(|flag| is_on(flag));
            let marks = flags.map(|flag| if flag == "new" { "!" } else { "+" });
            directive.header = std::iter::once(slashes).chain(marks).collect();
            directive.fold = match &*name.text {
                "details" if is_on("open") => Fold::Open,
                "details" => Fold::Closed,
                _ => Fold::Never,
            };
            let has_type = matches!(&*name.text, "details" | "admonition");
            directive.name = setting("type").filter(|_| has_type).unwrap_or(name);
            directive.notation = Notation::Callout;
            directive.argument = argument;
        }
        self.open_directive(directive, line, extent);
        Some(end)
    }

    /// The indented `key: value` lines straight under the opening line, and where they end.
    fn slash_settings(&self, opening: Line) -> (Vec<(&'a str, Word)>, usize) {
        let mut settings = Vec::new();
        let mut end = opening.end;
        for line in self.lines_after(end).take_while(|it| it.indent() >= opening.indent() + 4) {
            let Some((key, value)) = line.content().split_once(':') else { break };
            if !["type", "open", "attrs", "new", "select", "markdown"].contains(&key) {
                break;
            }
            settings.push((key, Word::trimmed(self.source, line.end - value.len()..line.end)));
            end = line.end;
        }
        (settings, end)
    }
}

fn value_after(text: &Word, key: &str) -> Option<Word> {
    let rest = text.text.split_once(key)?.1.trim_start_matches([' ', '"', '\'']);
    let length = rest.find([' ', ',', '}', '"', '\'']).unwrap_or(rest.len());
    let start = text.text.len() - rest.len();
    (length > 0).then(|| text.part(start..start + length))
}
