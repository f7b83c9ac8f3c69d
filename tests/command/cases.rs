//! Runs each `.toml` table in this folder: small courses, each with what must and must not come of building it.

mod course;

use std::collections::BTreeMap;
use std::panic;
use std::path::Path;

use libtest_mimic::{Arguments, Trial};
use percent_encoding::percent_decode_str;
use scraper::{ElementRef, Node};
use serde::Deserialize;
use toml::Value;

use crate::course::{Course, Problem, Run, files_in};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Case {
    name: String,
    group: String,
    why: String,
    /// Text, or a table of `text`, `encoding` and `crlf`.
    files: BTreeMap<String, Value>,
    flags: Vec<String>,
    keep_going: bool,
    exit: i32,
    /// Every problem that is reported, but for notes on markup that is shown. A list gives several files, or the ends of a range.
    diagnostics: Vec<BTreeMap<String, Value>>,
    written: Vec<String>,
    not_written: Vec<String>,
    nowhere: Vec<String>,
    pages: BTreeMap<String, Expected>,
}

/// What a page's `article` holds. In its text, a formula reads `[math]`.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Expected {
    inline: Option<usize>,
    display: Option<usize>,
    errors: usize,
    tex: Vec<String>,
    mathml: Vec<String>,
    no_mathml: Vec<String>,
    text: Vec<String>,
    no_text: Vec<String>,
    numbers: Option<Vec<String>>,
    tags: BTreeMap<String, usize>,
    images: Option<usize>,
    /// A link's whole `text`, or a part that it `has`, and the page that it leads `to`.
    links: Vec<BTreeMap<String, String>>,
    title: String,
    /// A value and its absolute tolerance, for the first `[data-reading]` of each name.
    readings: BTreeMap<String, [f64; 2]>,
}

fn main() {
    let mut trials = Vec::new();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/command");
    for (name, bytes) in files_in(&folder).iter().filter(|(name, _)| name.ends_with(".toml")) {
        let mut table: BTreeMap<String, Vec<Case>> =
            toml::from_slice(bytes).unwrap_or_else(|error| panic!("{name}: {error}"));
        for case in table.remove("case").unwrap() {
            trials.push(Trial::test(format!("{}::{}", case.group, case.name), move || {
                let outcome = panic::catch_unwind(|| check(&case));
                outcome.map_err(|_| format!("see the panic above. {}", case.why).into())
            }));
        }
    }
    assert!(!trials.is_empty());
    libtest_mimic::run(&Arguments::from_args(), trials).exit()
}

fn check(case: &Case) {
    let files = case.files.iter();
    let course = files.fold(Course::empty(), |course, (path, it)| course.file(path, encoded(it)));
    let mut flags: Vec<_> = case.flags.iter().map(String::as_str).collect();
    let mut problems = course.flags(&flags).problems();
    // Many cases show markup as text on purpose, and the notes on that have tests of their own.
    problems.retain(|problem| problem.code != "markup");
    assert_eq!(problems.len(), case.diagnostics.len(), "{problems:#?}");
    for wanted in &case.diagnostics {
        assert!(problems.iter().any(|it| is_described(it, wanted)), "{wanted:?} in {problems:#?}");
    }
    flags.extend(case.keep_going.then_some("--keep-going"));
    let built = course.flags(&flags).build().exits(case.exit);
    assert_eq!(built.files().is_empty(), case.exit != 0 && !case.keep_going);
    assert_eq!(case.written.iter().find(|path| !built.has(path)), None);
    assert_eq!(case.not_written.iter().find(|path| built.has(path)), None);
    assert_eq!(case.nowhere.iter().find(|text| !built.files_holding(text).is_empty()), None);
    for (path, expected) in &case.pages {
        expected.check(&built, path);
    }
}

fn encoded(file: &Value) -> Vec<u8> {
    let text = file.get("text").unwrap_or(file).as_str().unwrap();
    let text =
        if file.get("crlf").is_some() { text.replace('\n', "\r\n") } else { text.to_owned() };
    match file.get("encoding").and_then(Value::as_str) {
        Some("utf-8-sig") => format!("\u{feff}{text}").into(),
        Some("utf-16") => {
            format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
        }
        Some(_) => text.chars().map(|it| u8::try_from(it).unwrap()).collect(),
        None => text.into(),
    }
}

fn is_described(problem: &Problem, wanted: &BTreeMap<String, Value>) -> bool {
    wanted.iter().all(|(key, value)| {
        let listed = value.as_array().cloned().unwrap_or_else(|| vec![value.clone(); 2]);
        let spans = |it: usize| {
            (listed[0].as_integer()..=listed[1].as_integer()).contains(&Some(it as i64))
        };
        let holds = |text: &str| {
            let part = value.as_str().unwrap();
            assert!(!part.is_empty(), "every text holds the empty one");
            text.contains(part)
        };
        match key.as_str() {
            "severity" => value.as_str() == Some(&problem.severity),
            "file" => listed.contains(&problem.file.as_str().into()),
            "line" => spans(problem.line),
            "column" => spans(problem.column),
            "hint" => holds(&problem.hint),
            _ => holds(&problem.message),
        }
    })
}

/// The text under `element`, with `stand_in` for each element that has the class `skipped`.
fn text(element: ElementRef, skipped: &str, stand_in: &str) -> String {
    let piece = |node| match ElementRef::wrap(node) {
        Some(it) if it.value().classes().any(|class| class == skipped) => stand_in.to_owned(),
        Some(it) if matches!(it.value().name(), "nav" | "template" | "annotation") => String::new(),
        Some(it)
            if "a abbr b code del em i mark span strong sub sup"
                .split(' ')
                .any(|tag| tag == it.value().name()) =>
        {
            text(it, skipped, stand_in)
        }
        Some(it) => format!(" {} ", text(it, skipped, stand_in)),
        None => {
            if let Node::Text(words) = node.value() {
                words.replace('\u{200b}', "")
            } else {
                String::new()
            }
        }
    };
    element.children().map(piece).collect()
}

fn squeezed(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The published file that `address` names from the page `from`, and its fragment.
fn target(from: &str, address: &str) -> (String, String) {
    let address = percent_decode_str(address).decode_utf8().unwrap();
    let (path, fragment) = address.split_once('#').unwrap_or((&address, ""));
    let mut parts: Vec<_> = from.split('/').collect();
    if !path.is_empty() {
        parts.pop();
        path.split('/').for_each(|part| {
            if part == ".." { parts.truncate(parts.len() - 1) } else { parts.push(part) }
        });
    }
    (parts.join("/"), fragment.to_owned())
}

impl Expected {
    fn check(&self, built: &Run, path: &str) {
        let page = built.page(path);
        let [article] = page.select("article")[..] else { panic!("{path} must have one article") };
        let displayed = page.count("article .katex-display");
        assert!(self.display.is_none_or(|count| count == displayed));
        assert!(self.inline.is_none_or(|count| count + displayed == page.count("article .katex")));
        assert_eq!(page.count(".math-error"), self.errors);
        assert!(page.text("head title").to_lowercase().contains(&self.title.to_lowercase()));

        let is_visible = |it: &char| !it.is_whitespace() && !('\u{2061}'..='\u{2064}').contains(it);
        let spoken = page.select("article math").into_iter().map(|it| text(it, "", "") + "#");
        let mathml: String = spoken.collect::<String>().chars().filter(is_visible).collect();
        let (prose, tex) =
            (squeezed(&text(article, "katex", "[math]")), page.formulas().join("\n"));
        for (whole, has, lacks) in [
            (&prose, &self.text, &self.no_text),
            (&mathml, &self.mathml, &self.no_mathml),
            (&tex, &self.tex, &vec![]),
        ] {
            assert_eq!(has.iter().find(|part| !whole.contains(&squeezed(part))), None, "{whole}");
            assert_eq!(lacks.iter().find(|part| whole.contains(*part)), None, "{whole}");
        }
        if let Some(mut wanted) = self.numbers.clone() {
            let seen = text(article, "katex-mathml", "");
            let bracketed =
                seen.split('(').skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
            let is_number = |it: &&str| it.split('.').all(|part| part.parse::<u32>().is_ok());
            let mut found: Vec<_> =
                bracketed.filter(is_number).map(|it| format!("({it})")).collect();
            found.sort();
            wanted.sort();
            assert_eq!(found, wanted);
        }
        for (tag, &count) in &self.tags {
            assert_eq!(page.count(&format!("article {tag}:not(.katex *, nav *)")), count, "{tag}");
        }
        for (name, [wanted, tolerance]) in &self.readings {
            let found =
                page.attributes(&format!("article [data-reading=\"{name}\"]"), "data-value");
            let value: Option<f64> = found.first().and_then(|text| text.parse().ok());
            let is_near = value.is_some_and(|value| (value - wanted).abs() <= *tolerance);
            assert!(is_near, "{name} is {value:?}, and not {wanted} ± {tolerance}");
        }
        let images = page.attributes("article img", "src");
        let published = images.iter().filter(|src| built.has(&target(path, src).0)).count();
        assert!(self.images.is_none_or(|count| count == published));
        for link in &self.links {
            let is_it = |it: &ElementRef| {
                let words = squeezed(&text(*it, "katex-mathml", ""));
                link.get("text").is_none_or(|text| *text == words)
                    && link.get("has").is_none_or(|part| words.contains(part))
                    && leads_to(built, path, it.attr("href").unwrap(), link.get("to"))
            };
            assert!(page.select("article a[href]").iter().any(is_it), "{link:?}");
        }
    }
}

/// `a.html#id` asks for that fragment, and `a.html#` for any.
fn leads_to(built: &Run, from: &str, address: &str, wanted: Option<&String>) -> bool {
    if address.contains(':') && !address.contains('#') || address.contains("://") {
        return wanted.is_none_or(|wanted| wanted == address);
    }
    let (path, fragment) = target(from, address);
    let exists = built.has(&path)
        && (fragment.is_empty() || built.page(&path).attributes("[id]", "id").contains(&fragment));
    exists
        && wanted.is_none_or(|wanted| match wanted.split_once('#') {
            Some((page, id)) => {
                page == path && !fragment.is_empty() && (id.is_empty() || id == fragment)
            }
            None => *wanted == path,
        })
}
