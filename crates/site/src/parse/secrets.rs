//! The marks by which authors say that something is not for every reader, in any tool's notation.
//!
//! These err towards privacy: text that is withheld by mistake is soon missed, but a leak is not.

use super::attributes::Attributes;
use super::profiles::{self, Reader};
use crate::html::Tag;
use crate::lesson::Secret;
use crate::problem::Problem;
use crate::source::Span;

#[rustfmt::skip]
const SOLUTION_WORDS: &[&str] = &[
    "solution", "solutions", "soln", "answer", "answers", "lösung", "lösungen", "musterlösung",
    "antwort", "solución", "solucion", "soluciones", "respuesta", "solução", "resposta",
    "soluzione", "risposta", "corrigé", "réponse", "oplossing", "uitwerking", "antwoord", "lösning",
    "løsning", "rozwiązanie", "решение", "ответ", "解答", "答案", "答え", "풀이", "정답",
];

/// Words that leave a title such as "Click to see the worked solution" meaning only that.
#[rustfmt::skip]
const FILLERS: &[&str] = &[
    "click", "tap", "here", "show", "see", "view", "reveal", "check", "open", "expand", "the", "my",
    "your", "to", "for", "of", "and", "worked", "model", "full", "sample", "final", "suggested",
    "detailed", "correct", "key", "exercise", "problem", "question", "part", "task", "hint", "ex",
];

/// What "Solutions to …" may go on with. In "Problems and solutions" they are there too.
#[rustfmt::skip]
const TASKS: &[&str] = &[
    "exercises", "problems", "questions", "set", "sheet", "worksheet", "homework", "assignment",
    "tutorial", "quiz", "test", "exam", "midterm", "practice", "week", "chapter",
];

/// What a title says of the block under it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum TitleSays {
    Nothing,
    /// "Why the solution is unique"
    PerhapsSolution,
    /// "Solution to exercise 2"
    Solution,
}

/// Whether the name of a block, a class or an environment means a solution, slips of the keys included.
pub(super) fn names_solution(name: &str) -> bool {
    let name = name.to_lowercase();
    let prefixes = ["prf:", "proof:", "callout-", "worked-", "exercise-", "model-"];
    let name = prefixes.iter().find_map(|prefix| name.strip_prefix(prefix)).unwrap_or(&name);
    let is_slip_of =
        |word: &str| name.len().abs_diff(word.len()) <= 1 && strsim::osa_distance(name, word) <= 1;
    // The exam class has `solutionorbox` and the like.
    let is_suffix = |rest: &str| {
        rest.starts_with(|c: char| !c.is_alphabetic())
            || ["box", "orbox", "orlines", "ordottedlines", "orgrid"].contains(&rest)
    };
    SOLUTION_WORDS.contains(&name)
        || name == "sol"
        || name.strip_prefix("solution").is_some_and(is_suffix)
        || is_slip_of("solution")
        || is_slip_of("answer")
}

/// What a block of this name holds, whatever its notation.
pub(super) fn of_name(name: &str) -> Option<Secret> {
    match name.to_ascii_lowercase().as_str() {
        "notes" => Some(Secret::SpeakerNotes),
        "hidden" | "content-hidden" | "content-visible" => Some(Secret::Hidden),
        _ => names_solution(name).then_some(Secret::Solution),
    }
}

pub(super) fn title_says(title: &str) -> TitleSays {
    let title = title.to_lowercase();
    let words = |text| str::split(text, |c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty());
    let is_solution = |word: &str| SOLUTION_WORDS.contains(&word);
    let has_two_things = words(&title).any(|word| word == "and") || title.contains('&');
    let is_filler = |word: &str| {
        FILLERS.contains(&word)
            || TASKS.contains(&word) && !has_two_things
            || word.chars().count() == 1
            || word.contains(char::is_numeric)
    };
    // What follows a colon may be the answer itself.
    let label = title.split(':').next().unwrap_or_default();
    if words(label).any(is_solution) && words(label).all(|it| is_solution(it) || is_filler(it)) {
        TitleSays::Solution
    } else if words(&title).any(is_solution) {
        TitleSays::PerhapsSolution
    } else {
        TitleSays::Nothing
    }
}

/// What the author is told of a block that only its title shows to be a solution. A chemist's may be none.
pub(super) fn title_note(span: impl Into<Span>) -> Problem {
    let message = "this block is left out, since its title says it is a solution";
    let hint = "name it `solution` or give it that class if it is one, and reword the title if not";
    Problem::note("solution", span, message, hint)
}

pub(super) fn is_solution_title(title: &str) -> bool {
    title_says(title) == TitleSays::Solution
}

/// The same for a heading or a bold phrase, where "Check your answer" is more likely an instruction.
pub(crate) fn announces_solution(title: &str) -> bool {
    let title = title.to_lowercase();
    let words: Vec<_> = words(title.split(':').next().unwrap_or_default()).collect();
    let is_instruction = match words[..] {
        ["answer", next, ..] => matches!(next, "the" | "question") || TASKS.contains(&next),
        _ => words.iter().any(|word| matches!(*word, "check" | "your")),
    };
    !is_instruction && is_solution_title(&title)
}

/// Who a callout is for, if its author made up a name that says so.
pub(super) fn of_callout_name(name: &str) -> Option<Secret> {
    match name.to_ascii_lowercase().as_str() {
        "private" | "secret" | "confidential" | "comment" => Some(Secret::Hidden),
        name => {
            let reader = name.split(['-', '_', ' ']).next()?.trim_end_matches('s');
            matches!(reader, "instructor" | "teacher" | "tutor").then_some(Secret::Solution)
        }
    }
}

/// What a block of code holds, where it is nbgrader's cell or a block of Obsidian's Admonition plugin.
pub(super) fn of_code(language: &str, code: &str) -> Option<Secret> {
    let is_solution = match language.strip_prefix("ad-") {
        Some(name) => names_solution(name),
        None => SOLUTION_WORDS.contains(&language) || super::graders::has_solution(code, false),
    };
    is_solution.then_some(Secret::Solution)
}

/// Whether a block of the Admonition plugin is titled as a solution.
pub(super) fn has_solution_title(language: &str, code: &str) -> bool {
    let mut titles =
        code.lines().take(4).filter_map(|line| line.trim_start().strip_prefix("title:"));
    language.starts_with("ad-") && titles.any(is_solution_title)
}

/// What the classes, conditions and tags of a block, a heading or a span say of it.
pub(super) fn of_attributes(attributes: &Attributes) -> Option<Secret> {
    let option = |key| attributes.option(key).map(|value| value.text.as_str());
    let formats =
        [option("when-format").map(is_web), option("unless-format").map(|it| !is_web(it))];
    let suits_web = formats.iter().flatten().all(|holds| *holds);
    let is_for_students = suits_web && profiles::reader_of(attributes) == Some(Reader::Student);
    // Any other condition on a profile or on metadata never holds.
    let needs_profile = option("when-profile").or(option("when-meta")).is_some();
    let shuns_profile = option("unless-profile").or(option("unless-meta")).is_some();
    let shows_if = !is_for_students && attributes.has_class("content-visible");
    let hides_if = !is_for_students && attributes.has_class("content-hidden");
    let tags = option("tags").unwrap_or_default();
    if attributes.has_class("hidden")
        || attributes.is("visibility", "hidden")
        || shows_if && (needs_profile || !suits_web)
        || hides_if && !needs_profile && suits_web
        || cell_says(tags) == CellSays::Remove
    {
        return Some(Secret::Hidden);
    }
    // What one profile must not see is the teacher's.
    let is_for_some = hides_if && needs_profile && suits_web || shows_if && shuns_profile;
    let mut names = attributes.class_names().chain(words(tags));
    (is_for_some || names.any(names_solution)).then_some(Secret::Solution)
}

/// `text` is the tag as it was typed.
pub(super) fn has_solution_class(tag: &Tag, text: &str) -> bool {
    classes(tag, text).any(names_solution)
}

pub(super) fn classes<'t>(tag: &'t Tag, text: &'t str) -> impl Iterator<Item = &'t str> {
    let classes = tag.attributes.iter().filter(|(name, _)| name.eq_ignore_ascii_case("class"));
    let parts = |c: char| c.is_whitespace() || c == '"' || c == '\'';
    classes.flat_map(move |(_, value)| text[value.clone()].split(parts))
}

/// Whether a browser hides the element, by `hidden` or by its style. `text` is the tag as it was typed.
pub(super) fn is_hidden_by_browser(tag: &Tag, text: &str) -> bool {
    let mut outside_values = String::new();
    let mut copied = 0;
    for (name, value) in &tag.attributes {
        if name.eq_ignore_ascii_case("style") {
            let style = text[value.clone()].to_ascii_lowercase().replace(char::is_whitespace, "");
            if style.contains("display:none") || style.contains("visibility:hidden") {
                return true;
            }
        }
        outside_values.push_str(&text[copied..value.start]);
        copied = value.end;
    }
    outside_values.push_str(&text[copied..]);
    words(&outside_values).skip(1).any(|name| name.eq_ignore_ascii_case("hidden"))
}

pub(super) fn is_web(format: &str) -> bool {
    format.contains("html") != format.starts_with("not ")
}

/// What a notebook cell's settings say is to be shown of it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum CellSays {
    Show,
    Solution,
    OutputOnly,
    Remove,
}

impl CellSays {
    pub(super) fn secret(self) -> Option<Secret> {
        match self {
            Self::Show => None,
            Self::Solution => Some(Secret::Solution),
            Self::OutputOnly | Self::Remove => Some(Secret::Hidden),
        }
    }
}

/// Reads settings such as `tags=["remove-cell"]`, `include=FALSE` or `#| echo: false`.
pub(super) fn cell_says(settings: &str) -> CellSays {
    let settings = settings.to_ascii_lowercase().replace('_', "-");
    let words: Vec<_> = self::words(&settings).collect();
    let has_tags = words.contains(&"tags");
    let says = words.iter().enumerate().map(|(index, word)| match (*word, words.get(index + 1)) {
        ("remove-cell", _) | ("include", Some(&("false" | "f" | "no"))) => CellSays::Remove,
        ("remove-input", _) | ("echo", Some(&("false" | "f" | "no"))) => CellSays::OutputOnly,
        ("solution", _) if has_tags => CellSays::Solution,
        _ => CellSays::Show,
    });
    says.max().unwrap_or(CellSays::Show)
}

/// The same, of the `#| key: value` lines that a Quarto cell starts with.
pub(super) fn cell_comments_say(code: &str) -> CellSays {
    let is_setting = |line: &&str| {
        line.trim_start_matches(['#', '/', '%', '-', ' ']).starts_with('|') || line.is_empty()
    };
    cell_says(&code.lines().take_while(is_setting).collect::<Vec<_>>().join(" "))
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '-' && c != '_').filter(|it| !it.is_empty())
}
