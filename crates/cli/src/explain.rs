//! `carom explain`: the directives and widgets, from the tables that the parser reads.

use std::fmt::Write;

use carom_site::{Topic, topics};

use crate::failure::{Failure, Result};

const WIDTH: usize = 80;

pub(crate) fn explain(name: Option<&str>) -> Result<String> {
    let topics = topics();
    let Some(typed) = name else { return Ok(overview(&topics)) };
    // It may be typed as in a lesson.
    let name = typed.trim_matches([':', '{', '}', '.', ' ']).to_lowercase();
    match topics.iter().find(|it| it.name == name || it.aliases.contains(&name.as_str())) {
        Some(topic) => Ok(details(topic, &topics)),
        None => {
            let known: Vec<_> = topics.iter().map(|topic| topic.name).collect();
            let start: String = name.chars().take(64).collect();
            let nearest = similar::get_close_matches(start.as_str(), &known, 1, 0.75).pop();
            let guess = nearest.map(|name| format!("did you mean `{name}`? ")).unwrap_or_default();
            Err(Failure::new(
                format!("no directive or widget is named `{typed}`"),
                format!("{guess}`carom explain` lists them all"),
            ))
        }
    }
}

fn overview(topics: &[Topic]) -> String {
    let mut text = "Directives, written :::{NAME}\n".to_owned();
    let directives: Vec<_> = topics.iter().filter(|topic| !topic.is_widget).collect();
    let (alike, single): (Vec<_>, Vec<_>) =
        directives.chunk_by(|a, b| a.summary == b.summary).partition(|group| group.len() > 1);
    text += &columns(single.iter().map(|group| (group[0].name.to_owned(), group[0].summary)));
    for group in alike {
        let names: Vec<_> = group.iter().map(|topic| topic.name).collect();
        let summary = group[0].summary.trim_end_matches('.');
        let _ = write!(text, "\n  {summary}:\n    {}\n", wrapped(&names.join(", "), 4));
    }
    let _ = write!(text, "\nWidgets, written :::{{widget}} NAME\n{}", widgets(topics));
    text + "\n`carom explain NAME` gives one's options and an example.\n"
}

fn widgets(topics: &[Topic]) -> String {
    columns(topics.iter().filter(|it| it.is_widget).map(|it| (it.name.to_owned(), it.summary)))
}

fn details(topic: &Topic, topics: &[Topic]) -> String {
    let mut text = format!("{}\n\n{}\n", topic.usage, wrapped(topic.summary, 0));
    if !topic.aliases.is_empty() {
        let _ = writeln!(text, "Other tools' names for it: {}.", topic.aliases.join(", "));
    }
    if !topic.options.is_empty() {
        let options =
            topic.options.iter().map(|(key, meaning)| (format!(":{key}:"), meaning.as_str()));
        let _ = write!(text, "\nOptions\n{}", columns(options));
    }
    if !topic.readings.is_empty() {
        let _ = write!(text, "\nReadings\n  {}\n", wrapped(&topic.readings.join(", "), 2));
    }
    if topic.name == "widget" {
        let _ = write!(text, "\nWidgets, each with options of its own\n{}", widgets(topics));
    }
    // Not indented, so that it can be pasted into a lesson.
    let _ = write!(text, "\nExample\n\n{}\n", topic.example);
    text
}

/// Names, each with its meaning beside it.
fn columns<'a>(rows: impl Iterator<Item = (String, &'a str)>) -> String {
    let rows: Vec<_> = rows.collect();
    let width = rows.iter().map(|(name, _)| name.len()).max().unwrap_or(0);
    let row = |(name, meaning): &(String, &str)| {
        format!("  {name:width$}  {}\n", wrapped(meaning, width + 4))
    };
    rows.iter().map(row).collect()
}

/// `text` in lines that fit the terminal, when each starts `indent` columns in.
fn wrapped(text: &str, indent: usize) -> String {
    // A name is never cut, so that it can be copied.
    let options = textwrap::Options::new(WIDTH - indent)
        .break_words(false)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).join(&format!("\n{:indent$}", ""))
}
