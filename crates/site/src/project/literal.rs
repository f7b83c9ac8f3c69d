//! The plain values in a Python or JavaScript file. Whatever would have to be run counts as nothing.

use crate::lesson::Word;
use crate::settings::{Setting, Value};

const MOST_LEVELS: usize = 32;

/// A table of each `name = value` that starts a line.
pub(super) fn assignments(python: &str) -> Setting {
    let mut cursor = Cursor { text: python, at: 0 };
    let mut entries = Vec::new();
    while cursor.at < python.len() {
        let name = cursor.name();
        cursor.at += cursor.rest().len() - cursor.rest().trim_start_matches(' ').len();
        if !name.text.is_empty() && cursor.eat("=") {
            entries.push((name, cursor.value(0)));
        }
        cursor.skip_line();
    }
    Setting { span: 0..python.len(), value: Value::Table(entries.into()) }
}

/// All that a script puts in the list `name`, under any condition: by `=`, `+=`, `append` or `extend`.
pub(super) fn gathered(python: &str, name: &str) -> Setting {
    let mut cursor = Cursor { text: python, at: 0 };
    let mut items = Vec::new();
    while cursor.at < python.len() {
        cursor.skip_blanks();
        if cursor.name().text == name {
            cursor.skip_blanks();
            // A type may come between the name and its value.
            if cursor.eat(":") {
                cursor.at += cursor.rest().find(['=', '\n']).unwrap_or(0);
            }
            while ["=", "+=", "+", ".append(", ".extend("].iter().any(|it| cursor.eat(it)) {
                items.extend_from_slice(cursor.value(0).items());
                cursor.at += cursor.rest().len() - cursor.rest().trim_start_matches(' ').len();
            }
        }
        cursor.skip_line();
    }
    let span = items.first().map_or(0..0, |first| first.span.clone());
    Setting { span, value: Value::List(items.into()) }
}

/// The first table that follows `key:` or `key =`.
pub(super) fn after_key(script: &str, key: &str) -> Option<Setting> {
    script.match_indices(key).find_map(|(at, _)| {
        let rest = script[at + key.len()..].trim_start_matches(['"', '\'']).trim_start();
        let table = rest.strip_prefix([':', '='])?.trim_start();
        let mut cursor = Cursor { text: script, at: script.len() - table.len() };
        table.starts_with('{').then(|| cursor.value(0))
    })
}

struct Cursor<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Cursor<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn eat(&mut self, start: &str) -> bool {
        let is_next = self.rest().starts_with(start);
        self.at += if is_next { start.len() } else { 0 };
        is_next
    }

    fn next(&mut self) -> Option<char> {
        self.rest().chars().next().inspect(|it| self.at += it.len_utf8())
    }

    fn skip_line(&mut self) {
        self.at += self.rest().find('\n').map_or(self.rest().len(), |end| end + 1);
    }

    fn skip_blanks(&mut self) {
        loop {
            self.at = self.text.len() - self.rest().trim_start().len();
            if self.eat("#") || self.eat("//") {
                self.skip_line();
            } else if self.eat("/*") {
                self.at += self.rest().find("*/").map_or(self.rest().len(), |end| end + 2);
            } else {
                return;
            }
        }
    }

    fn name(&mut self) -> Word {
        let rest = self.rest();
        let length = rest.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(rest.len());
        self.at += length;
        Word::at(&rest[..length], self.at - length)
    }

    fn value(&mut self, depth: usize) -> Setting {
        self.skip_blanks();
        let start = self.at;
        let value = if depth > MOST_LEVELS {
            Value::Nothing
        } else if self.eat("{") || self.eat("dict(") {
            let pairs = self.items(depth).into_iter();
            Value::Table(pairs.filter_map(|(key, value)| Some((key.word()?, value?))).collect())
        } else if self.eat("[") || self.eat("(") {
            Value::List(self.items(depth).into_iter().map(|(item, _)| item).collect())
        } else {
            let name = self.name().text;
            match self.string(name.contains(['r', 'R'])) {
                Some(_) if name.contains(['f', 'F']) => Value::Nothing,
                Some(text) => Value::Text(text.into()),
                // Only as a key is a name of use.
                None if depth > 0 && !name.is_empty() => Value::Bare(name.into()),
                None => Value::Nothing,
            }
        };
        Setting { span: start..self.at, value }
    }

    /// Up to the closing bracket: each item, with the value that it is the key of.
    fn items(&mut self, depth: usize) -> Vec<(Setting, Option<Setting>)> {
        let mut items = Vec::new();
        loop {
            let start = self.at;
            let item = self.value(depth + 1);
            self.skip_blanks();
            let value = (self.eat(":") || self.eat("=")).then(|| self.value(depth + 1));
            let is_name = |it: &Setting| matches!(&it.value, Value::Bare(name) if name.parse::<u32>().is_err());
            if !matches!(item.value, Value::Nothing) && !is_name(value.as_ref().unwrap_or(&item)) {
                items.push((item, value));
            }
            self.skip_blanks();
            if self.rest().is_empty() || self.eat("}") || self.eat("]") || self.eat(")") {
                return items;
            }
            if !self.eat(",") && self.at == start {
                self.next();
            }
        }
    }

    fn string(&mut self, is_raw: bool) -> Option<String> {
        let quote = ["\"\"\"", "'''", "\"", "'", "`"].into_iter().find(|quote| self.eat(quote))?;
        let mut text = String::new();
        while !self.eat(quote) {
            match self.next()? {
                '\\' => match self.next()? {
                    escaped @ ('\\' | '"' | '\'') if !is_raw => text.push(escaped),
                    // `\n` is a line's end, but `\nabla` was surely meant as TeX.
                    'n' if !is_raw && !self.rest().starts_with(char::is_lowercase) => {
                        text.push('\n');
                    }
                    other => text.extend(['\\', other]),
                },
                other => text.push(other),
            }
        }
        Some(text)
    }
}
