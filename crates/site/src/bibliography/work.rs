//! One work, as it is cited and listed: by author and year, with no words that need translating.

use biblatex::{ChunksRef, Entry, Person};
use unicode_normalization::UnicodeNormalization;

use super::text;

#[rustfmt::skip]
pub(super) const FIELDS: &[&str] = &[
    "author", "editor", "title", "subtitle", "year", "date", "journal", "journaltitle", "booktitle",
    "volume", "number", "pages", "publisher", "school", "institution", "organization",
    "howpublished", "note", "doi", "url", "eprint", "archiveprefix", "eprinttype", "crossref",
];

const MOST_LISTED_NAMES: usize = 10;

pub(crate) struct Work {
    pub key: String,
    /// `Halliday & Resnick`, or the title of a work that has no author.
    pub authors: String,
    /// With a letter, if its authors have several works of that year. It may be empty.
    pub year: String,
    /// Its place in a list.
    pub order: String,
    /// Every author, with initials. It may be empty.
    pub names: String,
    /// The rest of its entry in a list.
    pub details: Vec<Piece>,
}

pub(crate) enum Piece {
    Text(String),
    Math(String),
    Title(Vec<Piece>),
    Address(String),
}

/// An entry's fields, and behind them those of the entry that its `crossref` names.
#[derive(Clone, Copy)]
struct Fields<'a> {
    entry: &'a Entry,
    parent: Option<&'a Entry>,
}

impl Work {
    pub(super) fn of(entry: &Entry, parent: Option<&Entry>) -> Self {
        let fields = Fields { entry, parent };
        let people = fields.first(&["author", "editor"]).map(people).unwrap_or_default();
        let title = fields.text(&["title"]);
        let authors = match &people[..] {
            [] => title.clone().unwrap_or_else(|| entry.key.clone()),
            [only] => surname(only),
            [first, second] if !is_others(second) => {
                format!("{} & {}", surname(first), surname(second))
            }
            [first, ..] => format!("{} et al.", surname(first)),
        };
        let date = fields.text(&["date"]).map(|date| year_of(&date).to_owned());
        let year = fields.text(&["year"]).or(date).unwrap_or_default();
        let names = listed(&people);
        let first = if names.is_empty() { &authors } else { &names };
        let order = format!("{first}\t{year}\t{}\t{}", title.unwrap_or_default(), entry.key);
        let order = order.to_lowercase();
        let order = order.nfd().filter(|c| !('\u{300}'..'\u{370}').contains(c));
        let (order, details) = (order.collect(), fields.details());
        Self { key: entry.key.clone(), authors, year, order, names, details }
    }
}

/// Sorts works, and gives letters to the years of those that would be cited alike.
pub(super) fn sort_and_tell_apart(works: &mut [Work]) {
    works.sort_by(|a, b| (&a.authors, &a.year, &a.order).cmp(&(&b.authors, &b.year, &b.order)));
    let groups = works.chunk_by_mut(|a, b| a.authors == b.authors && a.year == b.year);
    for alike in groups.filter(|alike| alike.len() > 1 && !alike[0].year.is_empty()) {
        alike.iter_mut().zip('a'..='z').for_each(|(work, letter)| work.year.push(letter));
    }
}

impl<'a> Fields<'a> {
    fn first(self, names: &[&str]) -> Option<ChunksRef<'a>> {
        let in_entry = |entry: &'a Entry| names.iter().find_map(|name| entry.get(name));
        in_entry(self.entry).or_else(|| in_entry(self.parent?))
    }

    fn text(self, names: &[&str]) -> Option<String> {
        self.first(names).map(text::plain).filter(|text| !text.is_empty())
    }

    fn details(self) -> Vec<Piece> {
        let mut title = self.entry.get("title").map(text::pieces).unwrap_or_default();
        if let Some(subtitle) = self.entry.get("subtitle") {
            title.push(Piece::Text(": ".to_owned()));
            title.extend(text::pieces(subtitle));
        }
        let whole = self.first(&["journal", "journaltitle", "booktitle"]);
        let place = Piece::Text(self.place_in_whole());
        let mut sentences = match whole.or_else(|| self.parent?.get("title")) {
            Some(whole) if !title.is_empty() => {
                vec![title, vec![Piece::Title(text::pieces(whole)), place]]
            }
            Some(whole) => vec![vec![Piece::Title(text::pieces(whole)), place]],
            None if title.is_empty() => Vec::new(),
            None => vec![vec![Piece::Title(title), place]],
        };
        let issuer = self.first(&["publisher", "school", "institution", "organization"]);
        sentences.extend(issuer.map(text::pieces));
        // A `note` may be the owner's own, so it is only searched for an address.
        let how = self.first(&["howpublished"]).filter(|it| !text::plain(it).starts_with("http"));
        sentences.extend(how.map(text::pieces));
        let mut details = Vec::new();
        for sentence in sentences {
            let Some(last) = last_character(&sentence) else { continue };
            details.extend(sentence);
            details.push(Piece::Text(if ".?!".contains(last) { " " } else { ". " }.to_owned()));
        }
        details.extend(self.address().map(Piece::Address));
        details
    }

    /// `, 17(6), 132–148`
    fn place_in_whole(self) -> String {
        let issue = match (self.text(&["volume"]), self.text(&["number"])) {
            (Some(volume), Some(number)) => Some(format!("{volume}({number})")),
            (volume, number) => volume.or(number),
        };
        issue.into_iter().chain(self.text(&["pages"])).flat_map(|it| [", ".into(), it]).collect()
    }

    /// Only an address on the web is a link.
    fn address(self) -> Option<String> {
        let field = |name| Some(text::plain(self.entry.get(name)?).replace(['\\', '{', '}'], ""));
        let on_web = |name| {
            let text = field(name)?;
            let start = text.find("https://").or_else(|| text.find("http://"))?;
            text[start..].split_whitespace().next().map(str::to_owned)
        };
        let doi = field("doi")
            .and_then(|doi| Some(format!("https://doi.org/{}", &doi[doi.find("10.")?..])));
        let archive = field("archiveprefix").or_else(|| field("eprinttype")).unwrap_or_default();
        let preprint = field("eprint").filter(|_| archive.eq_ignore_ascii_case("arxiv"));
        doi.or_else(|| ["url", "howpublished", "note"].into_iter().find_map(on_web))
            .or_else(|| Some(format!("https://arxiv.org/abs/{}", preprint?)))
    }
}

/// A date that is rough, before the common era or in words is kept whole.
fn year_of(date: &str) -> &str {
    let is_qualified = ["-", "c.", "ca", "circa"].iter().any(|it| date.starts_with(it));
    let mut numbers = date.split(|c: char| !c.is_ascii_digit());
    numbers.find_map(|number| number.get(..4)).filter(|_| !is_qualified).unwrap_or(date)
}

fn last_character(pieces: &[Piece]) -> Option<char> {
    pieces.iter().rev().find_map(|piece| match piece {
        Piece::Text(text) | Piece::Address(text) => text.trim_end().chars().next_back(),
        Piece::Math(_) => Some('$'),
        Piece::Title(inside) => last_character(inside),
    })
}

fn people(chunks: ChunksRef) -> Vec<Person> {
    let mut people: Vec<Person> = biblatex::Type::from_chunks(chunks).unwrap_or_default();
    people.retain(|person| !surname(person).is_empty());
    people
}

/// BibTeX ends a list that is cut short with `and others`.
fn is_others(person: &Person) -> bool {
    surname(person) == "others"
}

fn surname(person: &Person) -> String {
    format!("{} {}", person.prefix, person.name).trim().to_owned()
}

/// `Halliday, D., Resnick, R. & Walker, J.`
fn listed(people: &[Person]) -> String {
    let shown = people.iter().take(MOST_LISTED_NAMES).take_while(|person| !is_others(person));
    let names: Vec<_> = shown.map(with_initials).collect();
    match names.split_last() {
        _ if names.len() < people.len() => format!("{} et al.", names.join(", ")),
        Some((last, others)) if !others.is_empty() => format!("{} & {last}", others.join(", ")),
        _ => names.concat(),
    }
}

fn with_initials(person: &Person) -> String {
    let initial = |name: &str| name.chars().find(|c| c.is_alphabetic()).map(|c| format!("{c}."));
    let hyphenated = |name: &str| name.split('-').filter_map(initial).collect::<Vec<_>>().join("-");
    let given = person.given_name.replace(".-", "-");
    let given = given.split([' ', '.']).map(hyphenated).filter(|it| !it.is_empty());
    let parts = [surname(person), given.collect::<Vec<_>>().join(" "), person.suffix.clone()];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", ")
}
