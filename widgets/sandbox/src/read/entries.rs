//! The entries of `:body:`, `:gas:`, `:wall:`, `:box:` and `:view:`.

use carom_quantities::Formula;
use carom_widgets_core::authoring::colours;
use carom_widgets_core::authoring::phrases::{self, Flaw, Phrase};

use super::terms::Terms;
use crate::piece::Kind;
use crate::plan::{PlannedBody, PlannedGas, Point};
use crate::view::TONES;

const DISC: &str = "write it like `a = disc, mass 1 kg, radius 10 cm, at (0, 0)`";
const ROD: &str = "write it like `r = rod, mass 1 kg, length 1 m, at (0, 0)`";
const GAS: &str = "write it like `count 200, mass 10 g, radius 1 cm, speed 2 m/s`";
const OF_ANY_BODY: [&str; 9] =
    ["mass", "at", "velocity", "angle", "spin", "fixed", "label", "color", "colour"];

/// A body or a gas, cut into phrases that each have a keyword of their own.
pub(super) struct Entry<'a> {
    /// What an error about all of it points at: a body's name, or a gas's whole text.
    pub token: &'a str,
    phrases: Vec<Phrase<'a>>,
    example: &'static str,
}

impl<'a> Entry<'a> {
    fn read(
        token: &'a str,
        text: &'a str,
        keywords: &[&str],
        example: &'static str,
    ) -> Result<Self, Flaw<'a>> {
        let phrases = phrases::phrases(text, keywords, &|keyword| keyword == "fixed")?;
        for (index, &Phrase { keyword, value }) in phrases.iter().enumerate() {
            if keyword.is_empty() {
                return Err(match phrases::first_word(value).0 {
                    word if word.starts_with(char::is_alphabetic) => {
                        Flaw::unknown(word, "keyword", keywords)
                    }
                    _ => Flaw::new(value, format!("`{value}` has no keyword before it"), example),
                });
            } else if phrases[..index].iter().any(|earlier| earlier.keyword == keyword) {
                return Err(Flaw::new(
                    keyword,
                    format!("`{keyword}` is given twice"),
                    "keep one of the two",
                ));
            } else if value.is_empty() && keyword != "fixed" {
                return Err(Flaw::new(keyword, format!("`{keyword}` has no value"), example));
            }
        }
        Ok(Self { token, phrases, example })
    }

    pub(super) fn find(&self, keyword: &str) -> Option<&'a str> {
        self.phrases.iter().find(|it| it.keyword == keyword).map(|it| it.value)
    }

    /// That of `keyword`, which is needed unless it has a `default`.
    fn text(&self, keyword: &str, default: Option<&'static str>) -> Result<&'a str, Flaw<'a>> {
        let missing = || Flaw::new(self.token, format!("this needs `{keyword}`"), self.example);
        self.find(keyword).or(default).ok_or_else(missing)
    }

    fn value(
        &self,
        keyword: &str,
        unit: &str,
        default: Option<&'static str>,
        terms: &mut Terms,
    ) -> Result<Formula, Flaw<'a>> {
        terms.value(self.text(keyword, default)?, unit, &format!("`{keyword}`"))
    }
}

/// Reads `NAME = KIND, PHRASE, …`.
pub(super) fn body<'a>(
    text: &'a str,
    terms: &mut Terms,
) -> Result<(PlannedBody, Entry<'a>), Flaw<'a>> {
    if let Some(second) = text.split(';').skip(1).map(str::trim).find(|it| starts_a_body(it)) {
        let hint = "give each body a :body: line of its own";
        return Err(Flaw::new(second, "a :body: line holds one body", hint));
    }
    let (name, rest) = phrases::first_word(text);
    let Some(rest) = rest.strip_prefix('=').filter(|_| name.starts_with(char::is_alphabetic))
    else {
        return Err(Flaw::new(
            text,
            "a body needs a name that starts with a letter, and then `=`",
            DISC,
        ));
    };
    let (word, rest) = phrases::first_word(rest);
    let (kind, own, example): (_, &[&str], _) = match word {
        "disc" | "disk" => (Kind::Disc, &["radius"], DISC),
        "rod" => (Kind::Rod, &["length", "width"], ROD),
        "" => return Err(Flaw::new(name, "this body needs a kind: `disc` or `rod`", DISC)),
        _ => return Err(Flaw::unknown(word, "kind of body", &["disc", "rod"])),
    };
    let entry = Entry::read(name, rest, &[own, &OF_ANY_BODY].concat(), example)?;
    let is_fixed = entry.find("fixed").is_some();
    if let Some(motion) = entry.find("velocity").or(entry.find("spin")).filter(|_| is_fixed) {
        return Err(Flaw::new(
            motion,
            "a fixed body cannot move",
            "take this out, or take out `fixed`",
        ));
    }
    let mass = entry.value("mass", "kg", is_fixed.then_some("1 kg"), terms)?;
    let size = entry.value(own[0], "m", None, terms)?;
    let [x, y] = terms.point(entry.text("at", None)?, "m", "a place")?;
    let [vx, vy] = terms.point(entry.text("velocity", Some("(0, 0)"))?, "m/s", "a velocity")?;
    let angle = terms.angle(entry.text("angle", Some("0"))?)?;
    let spin = entry.value("spin", "rad/s", Some("0"), terms)?;
    let body = PlannedBody {
        name: name.to_owned(),
        label: entry.find("label").map_or(Ok(String::new()), |text| label(text, terms))?,
        tone: entry
            .find("color")
            .or(entry.find("colour"))
            .map_or(Ok(""), colours::tone)?
            .to_owned(),
        kind,
        values: vec![x, y, vx, vy, mass, size, angle, spin],
        width: entry.value("width", "m", Some("0"), terms)?,
        is_fixed,
        is_locked: false,
    };
    Ok((body, entry))
}

fn starts_a_body(text: &str) -> bool {
    let rest = phrases::first_word(text).1.strip_prefix('=');
    rest.is_some_and(|rest| matches!(phrases::first_word(rest).0, "disc" | "disk" | "rod"))
}

fn label<'a>(text: &'a str, terms: &Terms) -> Result<String, Flaw<'a>> {
    let unquoted = || Flaw::new(text, "a label needs quotes", format!("write `\"{text}\"`"));
    Ok(terms.context.label(phrases::quoted(text).ok_or_else(unquoted)?))
}

/// Fixed bodies are grey, and the rest take in turn the colours that the author has not chosen.
pub(super) fn colour(bodies: &mut [PlannedBody]) {
    let unused: Vec<_> =
        TONES.into_iter().filter(|tone| bodies.iter().all(|it| it.tone != *tone)).collect();
    let mut tones = unused.into_iter().chain(TONES.into_iter().cycle());
    for body in bodies.iter_mut().filter(|it| it.tone.is_empty()) {
        let tone = if body.is_fixed { None } else { tones.next() };
        tone.unwrap_or("tone-peg").clone_into(&mut body.tone);
    }
}

pub(super) fn gas<'a>(
    text: &'a str,
    terms: &mut Terms,
) -> Result<(PlannedGas, Entry<'a>), Flaw<'a>> {
    let entry = Entry::read(text, text, &["count", "mass", "radius", "speed"], GAS)?;
    let gas = PlannedGas {
        count: entry.value("count", "", None, terms)?,
        mass: entry.value("mass", "kg", None, terms)?,
        radius: entry.value("radius", "m", None, terms)?,
        speed: entry.value("speed", "m/s", None, terms)?,
    };
    Ok((gas, entry))
}

/// Reads `WIDTH, HEIGHT`, with or without brackets.
pub(super) fn enclosure<'a>(text: &'a str, terms: &mut Terms) -> Result<Point, Flaw<'a>> {
    let sides =
        phrases::pair(text).map_or_else(|| phrases::list(text), |pair| Ok(pair.to_vec()))?;
    match sides[..] {
        [width, height] if !width.is_empty() && !height.is_empty() => {
            Ok([terms.value(width, "m", "a width")?, terms.value(height, "m", "a height")?])
        }
        _ => Err(Flaw::new(text, "a box needs a width and a height", "write it like `4 m, 2 m`")),
    }
}

pub(super) fn wall<'a>(text: &'a str, terms: &mut Terms) -> Result<[Point; 2], Flaw<'a>> {
    match text.split_once(';') {
        Some((first, second))
            if !second.trim().is_empty() && ends(first, "wall", terms).is_ok() =>
        {
            let hint = "give each wall a :wall: line of its own";
            Err(Flaw::new(second.trim(), "a :wall: line holds one wall", hint))
        }
        _ => ends(text, "wall", terms),
    }
}

/// Reads the two points of a wall or a view, which may have `from` and `to`.
pub(super) fn ends<'a>(
    text: &'a str,
    thing: &str,
    terms: &mut Terms,
) -> Result<[Point; 2], Flaw<'a>> {
    let phrases = phrases::phrases(text, &["from", "to"], &|_| false)?;
    let points: Vec<_> =
        phrases.iter().flat_map(|it| it.value.split("..")).map(str::trim).collect();
    match points[..] {
        [from, to] if !from.is_empty() && !to.is_empty() => {
            Ok([terms.point(from, "m", "a place")?, terms.point(to, "m", "a place")?])
        }
        _ => {
            let hint = "write it like `from (0, 0), to (4 m, 2 m)`";
            Err(Flaw::new(text, format!("a {thing} needs two points"), hint))
        }
    }
}
