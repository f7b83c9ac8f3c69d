//! The interface's words in the course's language. English fills any gap.

use std::collections::BTreeMap;

use carom_widgets::Wording;

use super::Files;
use crate::config::Config;
use crate::lesson::Word;
use crate::problem::{Problem, did_you_mean, locate};
use crate::settings::{Checker, read_toml};

const WIDGETS: &str = "widgets.";
const RIGHT_TO_LEFT: &str = "ar arc ckb dv fa he ks ps sd ug ur yi";
const DECIMAL_COMMA: &str = "af az be bg bs ca cs da de el eo es et eu fi fo fr gl hr hu hy id is it ka kk ky lb lt lv mk \
    nb nl nn no pl pt ro ru sk sl sq sr sv tr uk uz vi";
/// Where a language of the list above writes a point all the same.
const DECIMAL_POINT: &str =
    "es-419 es-do es-gt es-hn es-mx es-ni es-pa es-pe es-pr es-sv es-us de-ch de-li it-ch";

pub(crate) struct Strings {
    /// By dotted key, such as `nav.next`.
    table: BTreeMap<String, String>,
    pub wording: Wording,
    /// `ltr` or `rtl`.
    pub direction: &'static str,
}

impl Strings {
    pub(super) fn load(files: &mut Files, config: &Config) -> Self {
        let tag = config.language.to_ascii_lowercase();
        let language = tag.split('-').next().unwrap_or_default();
        let mut table = BTreeMap::new();
        let mut names = vec!["en", language, &tag];
        names.dedup();
        for name in names {
            let widgets: Vec<_> = match name {
                "en" => Wording::english().collect(),
                "es" => Wording::spanish().collect(),
                _ => Vec::new(),
            };
            table.extend(
                widgets.into_iter().map(|(key, text)| (format!("{WIDGETS}{key}"), text.to_owned())),
            );
            let name = format!("strings/{name}.toml");
            let built_in = read(&files.built_in(&name).unwrap_or_default(), &mut Vec::new());
            table.extend(built_in.into_iter().map(|(key, text)| (key.text, text)));
            if let Some((name, text)) =
                files.own.iter().find(|(own, _)| own.eq_ignore_ascii_case(&name))
            {
                let mut problems = Vec::new();
                let strings = read(text, &mut problems);
                problems.extend(change(&mut table, &strings));
                files.diagnostics.extend(locate(&format!("templates/{name}"), text, problems));
            }
        }
        files.diagnostics.extend(config.locate(change(&mut table, &config.strings)));

        let listed = |list: &str, name: &str| list.split_whitespace().any(|entry| entry == name);
        let mark =
            if listed(DECIMAL_COMMA, language) && !listed(DECIMAL_POINT, &tag) { ',' } else { '.' };
        let widgets = table
            .iter()
            .filter_map(|(key, text)| Some((key.strip_prefix(WIDGETS)?.to_owned(), text.clone())));
        let is_right_to_left =
            listed(RIGHT_TO_LEFT, language) && !tag.contains("-latn") || tag.contains("-arab");
        Self {
            wording: Wording::new(widgets, mark),
            direction: if is_right_to_left { "rtl" } else { "ltr" },
            table,
        }
    }

    /// Empty if there is no such string.
    pub(crate) fn get(&self, table: &str, key: &str) -> &str {
        self.table.get(&[table, ".", key].concat()).map_or("", String::as_str)
    }

    /// As templates see them.
    pub(super) fn tables(&self) -> BTreeMap<&str, BTreeMap<&str, &str>> {
        let mut tables = BTreeMap::<_, BTreeMap<_, _>>::new();
        for (key, text) in &self.table {
            if let Some((table, key)) = key.split_once('.') {
                tables.entry(table).or_default().insert(key, text.as_str());
            }
        }
        tables
    }
}

fn read(text: &str, problems: &mut Vec<Problem>) -> Vec<(Word, String)> {
    let setting = read_toml(text, 0..text.len(), "strings", problems);
    Checker { code: "strings", source: text, problems }.strings(&setting)
}

/// Puts `strings` into the table. Those under `extra` are for the course's own templates.
fn change(table: &mut BTreeMap<String, String>, strings: &[(Word, String)]) -> Vec<Problem> {
    let mut problems = Vec::new();
    for (key, text) in strings {
        if table.contains_key(&key.text) || key.text.starts_with("extra.") {
            table.insert(key.text.clone(), text.clone());
        } else {
            let hint = did_you_mean(&key.text, table.keys().map(String::as_str));
            let hint = hint.unwrap_or_else(|| "the manual's page on theming says where the keys are listed; put your own under `extra`".to_owned());
            problems.push(Problem::warning(
                "config",
                key.span.clone(),
                format!("unknown string `{}`", key.text),
                hint,
            ));
        }
    }
    problems
}
