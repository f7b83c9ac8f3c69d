//! The course that is measured: seeded, and in markdown that carom and its peers all read alike.

use std::fs;
use std::path::Path;

use fastrand::Rng;

use super::formulas::Formulas;
use crate::Result;

const LESSONS_IN_A_SECTION: usize = 20;
const PARTS_IN_A_LESSON: usize = 4;
const VOCABULARY: f64 = 12_000.0;
/// Each part has two displayed formulas and eight in its text.
pub(super) const FORMULAS_IN_A_LESSON: usize = PARTS_IN_A_LESSON * 10;

/// A lesson's path in the content and in the site, without its extension.
pub(super) fn stem(lesson: usize) -> String {
    format!(
        "week-{}/topic-{}",
        lesson / LESSONS_IN_A_SECTION + 1,
        lesson % LESSONS_IN_A_SECTION + 1
    )
}

pub(super) fn write(dir: &Path, lessons: usize) -> Result {
    let mut writer = Writer { random: Rng::with_seed(1), formulas: Formulas::default(), lessons };
    for lesson in 0..lessons {
        let file = dir.join(format!("content/{}.md", stem(lesson)));
        fs::create_dir_all(file.parent().unwrap_or(dir))?;
        fs::write(file, writer.lesson())?;
    }
    Ok(())
}

/// A tool that skipped some of the math would look fast.
pub(super) fn verify(page: &str, formulas: usize, name: &str) -> Result {
    match ["katex-html", "<math"].map(|mark| page.matches(mark).count()) {
        counts if counts == [formulas; 2] => Ok(()),
        [html, mathml] => Err(format!(
            "{name} has {html} formulas in HTML and {mathml} in MathML, not {formulas}"
        )
        .into()),
    }
}

struct Writer {
    random: Rng,
    formulas: Formulas,
    lessons: usize,
}

impl Writer {
    fn lesson(&mut self) -> String {
        let mut blocks = vec![format!("---\ntitle: On {}\n---", self.words(3))];
        for part in 0..PARTS_IN_A_LESSON {
            blocks.push(format!("## The {}", self.words(3)));
            for _ in 0..2 {
                blocks.extend([self.paragraph(), self.formulas.display(&mut self.random)]);
            }
            let rows = [(); 2].map(|()| (self.words(5), self.formulas.inline(&mut self.random)));
            blocks.push(if part % 2 == 0 {
                rows.map(|(words, formula)| format!("- {words} {formula}")).join("\n")
            } else {
                let rows = rows.map(|(words, formula)| format!("| {words} | {formula} |"));
                format!("| Case | Result |\n| --- | --- |\n{}", rows.join("\n"))
            });
        }
        blocks.join("\n\n") + "\n"
    }

    fn paragraph(&mut self) -> String {
        let mut inserts = Vec::from([(); 3].map(|()| self.formulas.inline(&mut self.random)));
        inserts.push(format!("*{}*", self.words(2)));
        inserts.push(match self.random.bool() {
            true => {
                format!("[{}](../{}.md)", self.words(2), stem(self.random.usize(..self.lessons)))
            }
            false => format!("**{}**", self.words(2)),
        });
        self.random.shuffle(&mut inserts);
        let sentences = inserts
            .iter()
            .map(|insert| format!("The {} {insert} {}.", self.words(8), self.words(8)));
        sentences.collect::<Vec<_>>().join("\n")
    }

    fn words(&mut self, count: usize) -> String {
        // A rank that is uniform in its logarithm follows Zipf's law, as real words do.
        let words = (0..count).map(|_| word(libm::pow(VOCABULARY, self.random.f64()) as usize));
        words.collect::<Vec<_>>().join(" ")
    }
}

/// Spells a rank in syllables, so that the commonest words are the shortest.
fn word(rank: usize) -> String {
    const CONSONANTS: &[u8] = b"tnsrlmdcpvbg";
    const VOWELS: &[u8] = b"eaoiu";
    const ENDINGS: [&str; 7] = ["", "n", "s", "ted", "ring", "tion", "lly"];
    let (mut letters, mut rest) = (String::new(), rank);
    while rest > 0 {
        letters.push(CONSONANTS[rest % CONSONANTS.len()].into());
        rest /= CONSONANTS.len();
        letters.push(VOWELS[rest % VOWELS.len()].into());
        rest /= VOWELS.len();
    }
    letters + ENDINGS[rank % ENDINGS.len()]
}
