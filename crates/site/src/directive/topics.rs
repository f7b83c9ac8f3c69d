//! The directives and the widgets, as an author is told of them.

use super::table::DIRECTIVES;
use super::{Definition, Meaning};

/// A directive or a widget that lessons can use.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Topic {
    pub name: &'static str,
    pub is_widget: bool,
    /// What other tools call it.
    pub aliases: &'static [&'static str],
    pub summary: &'static str,
    /// Its first line, with capitals for what the author fills in.
    pub usage: String,
    /// Each key, with its meaning.
    pub options: Vec<(String, String)>,
    /// What a widget works out.
    pub readings: Vec<String>,
    /// A whole lesson that uses it.
    pub example: String,
}

/// The directives that the manual teaches, and then every widget.
pub fn topics() -> Vec<Topic> {
    let widget = DIRECTIVES.iter().find(|it| it.meaning == Meaning::Widget);
    let widgets = carom_widgets::guides().into_iter().map(|guide| {
        let usage = format!(":::{{widget}} {}", guide.name);
        Topic {
            name: guide.name,
            is_widget: true,
            aliases: &[],
            summary: guide.summary,
            example: format!("{usage}\n{}\nThe caption.\n:::", guide.example),
            usage,
            options: widget.into_iter().flat_map(options).chain(guide.options).collect(),
            readings: guide.readings,
        }
    });
    DIRECTIVES.iter().filter_map(directive).chain(widgets).collect()
}

fn directive(definition: &Definition) -> Option<Topic> {
    let Definition { name, aliases, manual, .. } = definition;
    let manual = manual.as_ref()?;
    Some(Topic {
        name,
        is_widget: false,
        aliases,
        summary: manual.summary,
        usage: format!(":::{{{name}}} {}", manual.argument).trim_end().to_owned(),
        options: options(definition).collect(),
        readings: Vec::new(),
        example: manual.example.replace("NAME", name),
    })
}

fn options(definition: &Definition) -> impl Iterator<Item = (String, String)> {
    definition.options.iter().map(|option| (option.key.to_owned(), option.meaning.to_owned()))
}
