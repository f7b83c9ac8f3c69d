//! A lesson's prose as plain text: for titles, ids and the search index.

use super::{Broken, Destination, Lesson, Part, Piece, Prose, pieces};
use crate::html;

/// A stretch of a lesson, from one heading to the next.
#[derive(Default)]
pub(crate) struct Passage {
    /// The heading's target. The text above the first heading has none.
    pub heading: Option<usize>,
    pub text: String,
}

impl Lesson {
    /// A title or caption with no markup and no TeX, on one line.
    pub(crate) fn plain_text(&self, prose: &Prose) -> String {
        let mut passages = vec![Passage::default()];
        self.write_plain(prose, &mut passages);
        passages.into_iter().map(|passage| finish(&passage.text)).collect::<Vec<_>>().join(" ")
    }

    /// All that a reader can read, but for the feedback that would give an answer away.
    pub(crate) fn passages(&self) -> Vec<Passage> {
        let mut passages = vec![Passage::default()];
        for prose in [&self.description, &self.body].into_iter().chain(&self.footnotes) {
            self.write_plain(prose, &mut passages);
            push(&mut passages, " ");
        }
        for passage in &mut passages {
            passage.text = finish(&passage.text);
        }
        passages
    }

    /// Writes HTML with no holes in it, which `finish` turns into text.
    fn write_plain(&self, prose: &Prose, passages: &mut Vec<Passage>) {
        for piece in pieces(&prose.0) {
            match piece {
                Piece::Text(markup) => push(passages, markup),
                Piece::Hole(part) => self.write_plain_part(&self.parts[part], passages),
            }
        }
    }

    fn write_plain_part(&self, part: &Part, passages: &mut Vec<Passage>) {
        let mut text = |text: &str| push(passages, &html::escaped(text));
        let blocks = match part {
            Part::Math(math) => return text(&math.formula.plain_text()),
            Part::Image(image) => return text(&image.alt),
            Part::Code { code, .. } => return text(code),
            Part::Error { shown: Broken::Math { tex, .. }, .. } => return text(tex),
            Part::Link { link, text: words, .. } => {
                return match &self.links[*link].to {
                    Destination::Name(name) if words.is_blank() => text(name),
                    _ => self.write_plain(words, passages),
                };
            }
            Part::Heading { target, .. } => {
                return passages.push(Passage { heading: Some(*target), text: String::new() });
            }
            Part::Callout(callout) => vec![&callout.title, &callout.body],
            Part::Custom(custom) => vec![&custom.title, &custom.body],
            Part::Figure(figure) => vec![&figure.body, &figure.caption],
            Part::Widget { caption, .. } => vec![caption],
            Part::Question(question) => {
                let question = &self.questions[*question];
                let choices = question.choices.iter().map(|(choice, _)| choice);
                [&question.title, &question.prompt]
                    .into_iter()
                    .chain(choices)
                    .chain(&question.hints)
                    .chain([&question.solution])
                    .collect()
            }
            _ => return,
        };
        for block in blocks {
            self.write_plain(block, passages);
            push(passages, " ");
        }
    }
}

fn push(passages: &mut [Passage], markup: &str) {
    passages.last_mut().expect("there is a first passage").text.push_str(markup);
}

fn finish(markup: &str) -> String {
    let text = html::text_of(markup);
    let mut line = String::with_capacity(text.len());
    for word in text.split_ascii_whitespace() {
        line.extend([if line.is_empty() { "" } else { " " }, word]);
    }
    line
}
