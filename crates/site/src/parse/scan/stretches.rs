//! Private text that is no block of its own. Where it starts and ends is noted for the edition.

use std::ops::Range;

use super::Scanner;
use super::line::Line;
use crate::html::{Tag, split_while, text_of};
use crate::lesson::{Secret, SecretStretch};
use crate::parse::attributes::Attributes;
use crate::parse::profiles;
use crate::parse::secrets::{self, TitleSays};
use crate::problem::Problem;

/// How much of a line is read to tell whether it opens something private.
pub(super) const LONGEST_OPENER: usize = 200;

impl Scanner<'_> {
    /// Where the `\end` is of the environment that begins at `at`.
    pub(super) fn closer_of(&mut self, name: &str, at: usize) -> Option<Range<usize>> {
        let closer = format!(r"\end{{{name}}}");
        let end = self.environment_end(at, &format!(r"\begin{{{name}}}"), &closer)?;
        Some(end - closer.len()..end)
    }

    /// Notes any opener of private text at `at`, where it is being taken for text.
    pub(super) fn note_stray_opener(&mut self, at: usize) {
        let rest = &self.source[at..];
        if let Some((name, _)) = solution_environment(rest) {
            self.note_proof_title(name, at);
            let end = self.closer_of(name, at).map(|closer| closer.end);
            let message =
                "this solution is never closed, so the rest of the lesson is left out with it";
            let hint = format!(r"end it with `\end{{{name}}}`");
            let doubt =
                end.is_none().then(|| Problem::warning("solution", at..at + 6, message, hint));
            return self.stretch(at..end.unwrap_or(self.source.len()), Secret::Solution, doubt);
        }
        self.note_solution_command(at);
        let marks = [":::", "```{", "~~~{", "!!!", "???", "[!"];
        let Some(mark) = marks.into_iter().find(|mark| rest.starts_with(mark)) else { return };
        let is_exclamation = matches!(mark, "!!!" | "???")
            && self.source[..at].ends_with(|c: char| !c.is_whitespace() && c != '>');
        if is_exclamation || rest[mark.len()..].starts_with(&mark[..1]) {
            return;
        }
        let is_fence = !matches!(mark, "!!!" | "???" | "[!");
        let header = opener(&rest[mark.len()..]);
        let name = header.trim_start_matches([' ', '\t', '{', '.', '+']);
        let name = secrets::words(name).next().filter(|word| name.starts_with(word));
        let is_callout =
            name.is_some_and(|name| crate::directive::callout_kind(&name.to_lowercase()).is_some());
        let by_title = || {
            (is_callout && secrets::title_says(header) != TitleSays::Nothing)
                .then_some(Secret::Solution)
        };
        let secret = name.and_then(secrets::of_name).or_else(by_title);
        let secret = secret.filter(|secret| is_fence || *secret == Secret::Solution);
        let by_reader = || name.filter(|_| !is_fence).and_then(secrets::of_callout_name);
        let Some(secret) = secret.or_else(by_reader) else { return };
        let end = if is_fence {
            self.find(&mark[..3], at + mark.len()).map(|close| close + 3)
        } else {
            self.find("\n\n", at)
        };
        let message = "this block is not read as one, so where its private text ends is a guess";
        let hint = "start it on a line of its own, after a blank line";
        let doubt = Problem::warning("solution", at..at + mark.len(), message, hint);
        self.stretch(at..end.unwrap_or(self.source.len()), secret, Some(doubt));
    }

    /// Of the environments that hold a solution, a `proof` does so only by its title.
    pub(super) fn note_proof_title(&mut self, name: &str, at: usize) {
        if name == "proof" {
            let note = secrets::title_note(at..at + r"\begin{proof}".len());
            self.stretch(at..at, Secret::Solution, Some(note));
        }
    }

    /// LaTeX's `\solution{…}`, or a switch such as `\ifprintanswers`.
    fn note_solution_command(&mut self, at: usize) {
        let Some(rest) = self.source[at..].strip_prefix('\\') else { return };
        let (command, after) = split_while(rest, |byte| byte.is_ascii_alphabetic());
        let (name, closer) = match command.strip_prefix("if") {
            Some(switch) => (switch.trim_start_matches("print").trim_start_matches("show"), r"\fi"),
            None if after.starts_with('{') => (command, "\n\n"),
            None => return,
        };
        if secrets::names_solution(name) {
            let end = self.find(closer, at).map(|close| close + closer.len());
            self.guess_solution(at..at + 1 + command.len(), end);
        }
    }

    /// PyMdown's `/// details | Solution`, which runs to the next row of as many slashes.
    pub(super) fn note_slashed_block(&mut self, line: Line) {
        let (slashes, header) = split_while(opener(line.content()), |byte| byte == b'/');
        let (name, title) = header.split_once('|').unwrap_or((header, ""));
        if slashes.len() >= 3
            && (secrets::names_solution(name.trim()) || secrets::is_solution_title(title))
        {
            let end = self.find(slashes, line.end).map(|close| close + slashes.len());
            self.guess_solution(line.content_start()..line.end, end);
        }
    }

    /// A bold label amid a line of an HTML block or of indented code, where markdown reads no stars.
    pub(super) fn note_unread_label(&mut self, line: Line) {
        let text = line.content();
        let is_label = |at: &usize| {
            let rest = opener(&text[*at..]);
            let label = rest[2..].split("**").next().unwrap_or_default();
            let has_mark =
                label.ends_with(['.', ':']) || rest[2 + label.len()..].starts_with("**:");
            has_mark && starts_with_solution_label(rest)
        };
        let stars = text.match_indices("**").map(|(at, _)| at);
        if let Some(at) = stars.filter(|at| *at > 0).find(is_label) {
            let start = line.content_start() + at;
            self.guess_solution(start..line.end, Some(line.end));
        }
    }

    /// A solution in a notation that is not read. With no `end`, it takes the rest of the lesson.
    fn guess_solution(&mut self, opener: Range<usize>, end: Option<usize>) {
        let message = "this notation is not read, so where its solution ends is a guess";
        let hint = "put the solution between `:::{solution}` and `:::`";
        let doubt = Problem::warning("solution", opener.clone(), message, hint);
        self.stretch(opener.start..end.unwrap_or(self.source.len()), Secret::Solution, Some(doubt));
    }

    /// Notes the openers in a line of indented code.
    pub(super) fn note_stray_openers(&mut self, line: Line) {
        let start = line.content_start();
        for (offset, _) in line.content().match_indices([':', '`', '~', '!', '?', '[', '\\']) {
            self.note_stray_opener(start + offset);
        }
        self.note_unread_label(line);
        let text = opener(line.content());
        let is_title = text.starts_with("##") || text.contains("<summary");
        if is_title && secrets::title_says(&text_of(text)) == TitleSays::Solution
            || starts_with_solution_label(text)
            || self.opens_solution_as_code(start)
            || Tag::read(text).is_some_and(|tag| secrets::has_solution_class(&tag, text))
        {
            let message = "this looks like a solution, but it is indented so far that it is code";
            let doubt = Problem::warning("solution", start..line.end, message, "indent it less");
            self.stretch(start..line.end, Secret::Solution, Some(doubt));
        }
    }

    /// Whether a fence such as `ad-solution` is at `start`.
    fn opens_solution_as_code(&self, start: usize) -> bool {
        let header = &self.source[start..self.source.floor_char_boundary(start + LONGEST_OPENER)];
        let fenced = header.strip_prefix("```").and_then(|rest| rest.split_once('\n'));
        fenced.is_some_and(|(info, code)| {
            secrets::of_code(info.trim(), code).is_some()
                || secrets::has_solution_title(info.trim(), code)
        })
    }

    /// A closing fence that closes nothing may be that of the solution above, which ended too soon.
    pub(super) fn note_stray_closer(&mut self, line: Line) {
        let Some((end, secret)) = self.last_private_block.take() else { return };
        let message = "this closes nothing, so a private block above may have ended too soon";
        let hint = "close each block with as many colons as opened it";
        let doubt = Problem::warning("solution", line.content_start()..line.end, message, hint);
        self.stretch(end..line.end, secret, Some(doubt));
    }

    /// Follows the brackets of `[…]{.content-hidden}`. The one at `at`, with any address, ends at `end`.
    pub(super) fn note_bracket(&mut self, at: usize, end: usize) {
        if self.source.as_bytes()[at] == b'[' {
            return self.open_brackets.push(at);
        }
        let start = self.open_brackets.pop().unwrap_or(self.content_start);
        let is_picture = end > at + 1 && self.source[..start].ends_with('!');
        self.note_attributes(start - usize::from(is_picture), end);
    }

    /// Notes what runs from `start` through any attributes at `at`, if they make it private.
    pub(super) fn note_attributes(&mut self, start: usize, at: usize) {
        if self.source[at..].starts_with('{')
            && let Some((mut attributes, end)) = Attributes::read(self.source, at)
        {
            if let Some(medium) = crate::parse::media::take(&mut attributes) {
                self.stretch(start..end, medium, None);
            }
            let of_notes =
                attributes.class_names().find(|it| *it == "notes").and_then(secrets::of_name);
            if let Some(secret) = secrets::of_attributes(&attributes).or(of_notes) {
                self.stretch(start..end, secret, profiles::doubt(&attributes, at..end));
            }
        }
    }

    /// MyST's `+++ {"tags": ["remove-cell"]}` starts a cell of text, which lasts until the next cell.
    pub(super) fn note_hidden_cell(&mut self, line: Line) {
        let settings = line.content().strip_prefix("+++");
        if let Some(secret) = settings.and_then(|settings| secrets::cell_says(settings).secret()) {
            let ends = [self.find("\n+++", line.end), self.find("\n```{code-cell}", line.end)];
            let end = ends.into_iter().flatten().min().unwrap_or(self.source.len());
            self.stretch(line.content_start()..end, secret, None);
        }
    }

    /// Jupytext writes such a cell between `<!-- #region … -->` and `<!-- #endregion -->`.
    pub(super) fn note_hidden_region(&mut self, comment: Range<usize>) {
        let settings =
            self.source[comment.start + 4..comment.end].trim_start().strip_prefix("#region");
        if let Some(secret) = settings.and_then(|it| secrets::cell_says(opener(it)).secret()) {
            let end = self.find("#endregion", comment.end).unwrap_or(self.source.len());
            self.stretch(comment.start..end, secret, None);
        }
    }

    fn stretch(&mut self, range: Range<usize>, secret: Secret, doubt: Option<Problem>) {
        self.scanned.stretches.push(SecretStretch { span: range.into(), secret, doubt });
    }
}

/// The start of `text`'s first line.
pub(super) fn opener(text: &str) -> &str {
    text[..text.floor_char_boundary(LONGEST_OPENER)].lines().next().unwrap_or_default()
}

/// The name in the `\begin{solution}` or `\begin{proof}[Solution]` that `text` starts with, and what follows.
pub(super) fn solution_environment(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix(r"\begin{")?;
    let (name, rest) = split_while(inside, |byte| byte.is_ascii_alphabetic() || byte == b'*');
    let rest = rest.strip_prefix('}')?;
    let title = opener(rest).strip_prefix('[').and_then(|title| title.split_once(']'));
    let is_solution = secrets::names_solution(name.trim_end_matches('*'))
        || name == "proof" && title.is_some_and(|(title, _)| secrets::is_solution_title(title));
    is_solution.then_some((name, rest))
}

/// As `**Solution.** The carts…` does.
pub(super) fn starts_with_solution_label(text: &str) -> bool {
    let label = text.strip_prefix("**").and_then(|rest| rest.split_once("**"));
    label.is_some_and(|(label, _)| secrets::announces_solution(label))
}
