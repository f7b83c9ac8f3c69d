//! The entries of `:start:`, `:rate:`, `:let:` and `:result:`, before their formulas are looked at.

use carom_quantities::{Namespace, Unit};
use carom_widgets_core::authoring::assignment;

use super::Report;
use super::{MOST_LETS, MOST_RESULTS, MOST_STATES};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Start,
    Rate,
    Let,
    Result,
}

impl Kind {
    pub(super) fn key(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Rate => "rate",
            Self::Let => "let",
            Self::Result => "result",
        }
    }

    fn example(self) -> &'static str {
        match self {
            Self::Start => "write it like `y = 2 m; y' = 0 m/s`",
            Self::Rate => "write it like `y'' = -g` or `N' = -N / tau`",
            Self::Let => "write it like `speed = hypot(x', y')`",
            Self::Result => "write it like `reach = x`",
        }
    }

    /// How many there may be, and what they are called.
    fn limit(self) -> (usize, &'static str) {
        match self {
            Self::Start => (MOST_STATES, "states"),
            Self::Rate => (MOST_STATES, "rates"),
            Self::Let => (MOST_LETS, "lets"),
            Self::Result => (MOST_RESULTS, "results"),
        }
    }
}

/// `NAME = FORMULA in UNIT "LABEL"`.
#[derive(Clone)]
pub(super) struct Definition<'a> {
    pub kind: Kind,
    /// Its place among all the definitions, as written.
    pub position: usize,
    /// With plain primes.
    pub name: String,
    /// The name as it was typed.
    pub token: &'a str,
    pub text: &'a str,
    pub unit: Option<&'a str>,
    pub label: &'a str,
}

impl Definition<'_> {
    pub(super) fn rate_name(&self) -> String {
        format!("{}'", self.name)
    }

    /// The name of what this is the rate of.
    pub(super) fn lower_name(&self) -> Option<&str> {
        self.name.strip_suffix('\'')
    }
}

/// Reads every definition, and checks that each has a name of its own.
pub(super) fn read_all<'a>(scope: &Namespace, report: &mut Report<'a>) -> Vec<Definition<'a>> {
    let mut definitions: Vec<Definition> = Vec::new();
    for kind in [Kind::Start, Kind::Rate, Kind::Let, Kind::Result] {
        let entries = report.values(kind.key()).into_iter().flat_map(Namespace::entries);
        for (count, (entry, label)) in entries.enumerate() {
            let (most, things) = kind.limit();
            if count == most {
                let message = format!("there are more {things} than the limit of {most}");
                report.add(entry, message, "use fewer, or make two models");
                break;
            }
            let left = entry.split('=').next().unwrap_or_default().trim();
            if let Some(stem) = left.strip_suffix(['"', '”']).filter(|it| !it.contains(['"', '“']))
            {
                let hint = format!("write two apostrophes: `{stem}''`");
                report.add(left, "a quotation mark is not a double prime", hint);
                continue;
            }
            let Some((token, text)) = assignment(entry, kind.example(), report) else { continue };
            let Some(name) = check_name(token, kind, &definitions, scope, report) else { continue };
            let (text, unit) = match text.rsplit_once(" in ") {
                Some((text, unit)) => (text.trim(), Some(unit.trim())),
                None => (text, None),
            };
            let position = definitions.len();
            definitions.push(Definition { kind, position, name, token, text, unit, label });
        }
    }
    definitions
}

/// Gives the name with plain primes, if a new value of this `kind` can have it.
fn check_name(
    token: &str,
    kind: Kind,
    earlier: &[Definition],
    scope: &Namespace,
    report: &mut Report,
) -> Option<String> {
    if let Some(name) = leibniz(token) {
        report.add(
            token,
            format!("`{token}` cannot be a name"),
            format!("write a rate with a prime: `{name}'`"),
        );
        return None;
    } else if kind == Kind::Rate
        && token.contains(['*', '/', '+', '-', '·', ' '])
        && token.contains('\'')
    {
        let hint = "solve for the highest rate, as in `x'' = F / m` for `m * x'' = F`";
        report.add(token, "an equation needs one rate alone on its left", hint);
        return None;
    } else if scope.slot(token).is_some() {
        let hint = match kind {
            Kind::Start => {
                format!("rename the given, as in `{token}0`, and start with `{token} = {token}0`")
            }
            _ => "rename one of the two".to_owned(),
        };
        report.add(token, format!("`{token}` is already the name of a given or of the time"), hint);
        return None;
    }
    let mut trial = scope.clone();
    let slot =
        trial.declare(token, Unit::default()).map_err(|error| report.add_error(error)).ok()?;
    let name = trial.slots()[slot].name.clone();
    let stem = name.trim_end_matches('\'');
    let twin = earlier.iter().find(|it| it.name == name).map(|it| it.kind);
    let (message, hint) = match (kind, twin) {
        (Kind::Rate, _) if stem == name => (
            format!("`{name}` is not a rate"),
            format!("write `{name}' = …` for its rate, or move it to :let:"),
        ),
        (Kind::Let | Kind::Result, _) if stem != name => (
            format!("`{name}` is a rate, so it cannot be in :{}:", kind.key()),
            "move it to :rate:, or give it a name with no prime".to_owned(),
        ),
        (_, None) => return Some(name),
        (Kind::Rate, Some(Kind::Start)) => (
            format!("`{name}` has both a start value and an equation"),
            format!(
                "write `{name}' = …` for an equation of the next order, or take `{name}` out of :start:"
            ),
        ),
        (_, Some(other)) => (
            format!("`{name}` is defined twice: it is already in :{}:", other.key()),
            "rename one of the two, or keep only one".to_owned(),
        ),
    };
    report.add(token, message, hint);
    None
}

/// The `x` of `dx/dt`.
fn leibniz(token: &str) -> Option<&str> {
    let (above, below) = token.split_once('/')?;
    above.trim().strip_prefix('d').filter(|_| below.trim().starts_with('d'))
}
