//! Reading one `:draw:` line.

use carom_quantities::{Formula, Given, Unit};
use carom_widgets_core::authoring::colours;
use carom_widgets_core::authoring::phrases::{self, Flaw, Phrase};

use super::table::{Row, SHAPES, Takes};
use super::terms::{Terms, flaw, is_zero, kind, pair};
use crate::model::shape::{Drag, Kind, Measure, Shape};

/// The most `for`s of one shape.
const MOST_REPEATS: usize = 3;
/// Names that count things, and so are the least likely to run along a curve.
const COUNTERS: [&str; 5] = ["i", "j", "k", "m", "n"];

/// A shape, with what is still to be settled once the whole drawing has been read.
#[derive(Default)]
pub(super) struct Sketch<'a> {
    pub shape: Shape,
    /// What an arrow stands for: each part that is not zero, with its axis.
    pub quantity: Vec<(usize, Unit)>,
    /// The texts of its `for`, its `drag` and its file.
    pub repeat: &'a str,
    pub drag: &'a str,
    pub file: &'a str,
}

/// A phrase whose keyword has been looked up.
#[derive(Clone, Copy)]
struct Clause<'a> {
    takes: Takes,
    /// The keyword, or the value if there is none.
    token: &'a str,
    value: &'a str,
}

struct Reader<'a, 't, 'r> {
    row: &'static Row,
    name: &'a str,
    clauses: Vec<Clause<'a>>,
    terms: &'t mut Terms<'r>,
    sketch: Sketch<'a>,
    start: Option<[Formula; 2]>,
}

pub(super) fn read<'a>(text: &'a str, terms: &mut Terms) -> Result<Sketch<'a>, Flaw<'a>> {
    let (leading, text) = match phrases::first_word(text) {
        ("for", rest) => rest.split_once([',', ':']).map_or((None, text), |it| (Some(it.0), it.1)),
        _ => (None, text),
    };
    let (name, rest) = phrases::first_word(text);
    let Some(row) = SHAPES.iter().find(|row| row.names.contains(&name.to_lowercase().as_str()))
    else {
        let token = if name.is_empty() { text.trim() } else { name };
        return Err(Flaw::unknown(token, "shape", &SHAPES.each_ref().map(|row| row.names[0])));
    };
    let is_flag = |keyword: &str| row.find(keyword).is_some_and(|word| word.takes.is_flag());
    let mut clauses = Vec::new();
    clauses.extend(leading.map(|value| Clause { takes: Takes::For, token: value, value }));
    for phrase in phrases::phrases(rest, &row.keywords(), &is_flag)? {
        clauses.push(clause(row, phrase, &clauses, terms.givens)?);
    }
    let shape = Shape { kind: row.kind, name: row.names[0].to_owned(), ..Shape::default() };
    let sketch = Sketch { shape, ..Sketch::default() };
    let mut reader = Reader { row, name, clauses, terms, sketch, start: None };
    reader.declare_variables()?;
    for clause in reader.clauses.clone() {
        reader.take(clause)?;
    }
    reader.finish()
}

/// What `phrase` is for, after the `earlier` ones. One with no keyword is known by its value.
fn clause<'a>(
    row: &Row,
    Phrase { keyword, value }: Phrase<'a>,
    earlier: &[Clause],
    givens: &[Given],
) -> Result<Clause<'a>, Flaw<'a>> {
    let has = |takes| earlier.iter().any(|it| it.takes == takes);
    let first = row.own_words().next().map_or(Takes::Start, |word| word.takes);
    let takes = match row.find(keyword) {
        Some(word) if value.is_empty() && word.takes.needs_value() => {
            let hint = format!("write `{keyword} {}`", word.value);
            return Err(Flaw::new(keyword, format!("`{keyword}` has no value"), hint));
        }
        Some(word) => word.takes,
        None if phrases::quoted(value).is_some() => {
            if row.kind == Kind::Picture && !has(Takes::File) { Takes::File } else { Takes::Label }
        }
        None if earlier.last().is_some_and(|it| it.takes == Takes::Drag)
            && givens.iter().any(|it| it.name == value) =>
        {
            Takes::Drag
        }
        None if colours::is_colour(value) => Takes::Colour,
        None if phrases::pair(value).is_some() => match first {
            Takes::Trace => first,
            _ if has(Takes::Start) || has(first) => Takes::Point,
            _ if row.kind == Kind::Rod => Takes::Start,
            _ => first,
        },
        None if earlier.is_empty() && matches!(first, Takes::Trace | Takes::Level(_)) => first,
        None => {
            let word = Some(phrases::first_word(value).0).filter(|it| !it.is_empty());
            let mut flaw = Flaw::unknown(word.unwrap_or(value), "phrase", &row.usual_keywords());
            flaw.message += &format!(" for `{}`", row.names[0]);
            return Err(flaw);
        }
    };
    let token = if keyword.is_empty() { value } else { keyword };
    let may_repeat = matches!(takes, Takes::Point | Takes::Trace | Takes::For | Takes::Drag);
    if has(takes) && !may_repeat {
        return Err(Flaw::new(token, format!("`{token}` is given twice"), "keep one of the two"));
    }
    Ok(Clause { takes, token, value })
}

impl<'a> Reader<'a, '_, '_> {
    fn values(&self, takes: Takes) -> Vec<&'a str> {
        self.clauses.iter().filter(|it| it.takes == takes).map(|it| it.value).collect()
    }

    fn lacks(&self, what: &str) -> Flaw<'a> {
        let message = format!("this {} needs {what}", self.row.names[0]);
        Flaw::new(self.name, message, format!("write it like `{}`", self.row.example))
    }

    /// Declares the names of `for` and `over`, which any other phrase may use.
    fn declare_variables(&mut self) -> Result<(), Flaw<'a>> {
        let mut repeats = self.values(Takes::For);
        let mut over = self.values(Takes::Over).pop();
        let bounds = [0, 1].map(|end| self.values(Takes::Bound(end)).pop());
        let is_traced = self.values(Takes::Trace).len() == 1;
        if is_traced && over.is_none() && bounds == [None; 2] && !repeats.is_empty() {
            let is_smooth = |text: &&str| {
                !COUNTERS.contains(&phrases::first_word(text).0)
                    && phrases::around(text, "step").is_none()
            };
            over = Some(repeats.remove(repeats.iter().position(is_smooth).unwrap_or(0)));
        }
        if let Some(extra) = repeats.get(MOST_REPEATS) {
            let message = format!("a shape has at most {MOST_REPEATS} of `for`");
            return Err(Flaw::new(extra, message, "join two of them into one"));
        }
        for text in repeats {
            self.sketch.shape.repeats.push(self.terms.repeat(text, false)?);
            self.sketch.repeat = text;
        }
        self.sketch.shape.sweep = match (over, bounds) {
            (Some(text), [None, None]) => Some(self.terms.repeat(text, true)?),
            (None, [Some(first), Some(last)]) => {
                Some(self.terms.range("x", [first, last], None)?.0)
            }
            (None, [None, None]) if !is_traced => None,
            _ => return Err(self.lacks("one range to run over")),
        };
        Ok(())
    }

    fn measure(&mut self, measure: Measure, formula: Formula) {
        self.sketch.shape.measures.push((measure, formula));
    }

    fn take(&mut self, Clause { takes, token, value }: Clause<'a>) -> Result<(), Flaw<'a>> {
        let is_point = phrases::pair(value).is_some();
        let shape = &mut self.sketch.shape;
        let (measure, formula) = match takes {
            Takes::Across(measure) => (measure, self.terms.along(0, value)?),
            Takes::Up(measure) => (measure, self.terms.along(1, value)?),
            Takes::Level(axis) if !is_point => (Measure::Level, self.terms.along(axis, value)?),
            Takes::Size if !is_point => (Measure::Width, self.terms.along(0, value)?),
            Takes::Size => {
                let [width, height] = self.terms.point(value)?;
                self.measure(Measure::Width, width);
                (Measure::Height, height)
            }
            Takes::Length => (Measure::Length, self.reach(0, value)?),
            Takes::By => {
                let [x, y] = pair(value)?;
                let x = self.reach(0, x)?;
                self.measure(Measure::ByX, x);
                (Measure::ByY, self.reach(1, y)?)
            }
            Takes::Turn(measure) => (measure, self.terms.angle(value)?),
            Takes::Ray(measure) if !is_point => (measure, self.terms.angle(value)?),
            Takes::Number(measure) => (measure, self.terms.number(value, "a count is wanted")?),
            Takes::Scale => (Measure::Scale, self.terms.value(value)?.0),
            Takes::Test(measure) if value.is_empty() => (measure, self.terms.constant("1")),
            Takes::Test(measure) => {
                let test = ["if ", "when "].iter().find_map(|it| value.strip_prefix(it));
                (measure, self.test(test.unwrap_or(value))?)
            }
            Takes::Start | Takes::ShiftedStart | Takes::Level(_) => {
                shape.is_shifted = takes == Takes::ShiftedStart;
                return match self.start.replace(self.terms.point(value)?) {
                    Some(_) => Err(Flaw::new(token, "this shape has a place already", "keep one")),
                    None => Ok(()),
                };
            }
            Takes::Trace if !is_point => {
                let point = self.trace(value)?;
                self.sketch.shape.points.push(point);
                return Ok(());
            }
            Takes::Point | Takes::Trace | Takes::Ray(_) => {
                let place =
                    if takes == Takes::Ray(Measure::Start) { 0 } else { shape.points.len() };
                shape.points.insert(place, self.terms.point(value)?);
                return Ok(());
            }
            _ => return self.take_look(takes, value),
        };
        self.measure(measure, formula);
        Ok(())
    }

    /// A phrase that says how a shape looks or behaves, and not where it is.
    fn take_look(&mut self, takes: Takes, value: &'a str) -> Result<(), Flaw<'a>> {
        let shape = &mut self.sketch.shape;
        match takes {
            Takes::Label => shape.label = self.terms.label(value)?,
            Takes::File => self.sketch.file = phrases::quoted(value).unwrap_or(value),
            Takes::Colour => shape.tone = colours::tone(value)?.to_owned(),
            Takes::Style(class) => {
                shape.style = format!("{} {class}", shape.style).trim().to_owned()
            }
            Takes::Trail => shape.has_trail = true,
            Takes::Drag => self.take_drag(value)?,
            _ => {}
        }
        Ok(())
    }

    fn take_drag(&mut self, names: &'a str) -> Result<(), Flaw<'a>> {
        self.sketch.drag = names;
        let drag = self.sketch.shape.drag.get_or_insert_with(Drag::default);
        for name in names.split_whitespace().filter(|&it| it != "and") {
            let Some(given) =
                self.terms.givens.iter().position(|it| it.name == name && it.varies())
            else {
                let sliders = self.terms.givens.iter().filter(|it| it.varies());
                let sliders: Vec<_> = sliders.map(|it| it.name.as_str()).collect();
                if self.terms.names.slot(name).is_none() && !sliders.is_empty() {
                    return Err(Flaw::unknown(name, "given", &sliders));
                }
                let message =
                    format!("`{name}` is not a given with a range, so dragging cannot set it");
                return Err(Flaw::new(name, message, "drag a given such as `h = 0.5..2 m`"));
            };
            if drag.givens.len() == 2 || drag.givens.contains(&given) {
                let message = "a point can set two different givens at most";
                return Err(Flaw::new(name, message, "let another shape drag this one"));
            }
            drag.givens.push(given);
        }
        Ok(())
    }

    /// A comparison, or a plain number that is true when it is more than 0.
    fn test(&mut self, text: &'a str) -> Result<Formula, Flaw<'a>> {
        match self.terms.names.test(text) {
            Ok(test) => Ok(test),
            Err(error) => self.terms.number(text, "").map_err(|_| flaw(error)),
        }
    }

    /// The point of a curve that is given by its `height` alone.
    fn trace(&mut self, height: &'a str) -> Result<[Formula; 2], Flaw<'a>> {
        let height = height.strip_prefix("y =").unwrap_or(height).trim();
        let x = match (self.values(Takes::TraceX).pop(), &self.sketch.shape.sweep) {
            (Some(text), _) => self.terms.along(0, text)?,
            (None, Some(sweep)) => {
                let name = self.terms.names.slots()[sweep.slot].name.clone();
                self.terms.along(0, &name).map_err(|it| Flaw::new(height, it.message, it.hint))?
            }
            (None, None) => return pair(height).map(|_| Default::default()),
        };
        Ok([x, self.terms.along(1, height)?])
    }

    /// How far a shape reaches along an axis. An arrow may stand for any kind of quantity.
    fn reach(&mut self, axis: usize, text: &'a str) -> Result<Formula, Flaw<'a>> {
        if self.row.kind != Kind::Arrow {
            return self.terms.along(axis, text);
        }
        let value = self.terms.value(text)?;
        if is_zero(&value) {
            return Ok(value.0);
        }
        let (formula, unit) = value;
        if let Some(scale) = self.values(Takes::Scale).pop() {
            self.terms.value(scale)?;
            let product = format!("({text}) * ({scale})");
            let hint = "a scale turns the quantity into a length, as `0.1 s` does a velocity";
            self.terms.along(axis, &product).map_err(|it| Flaw::new(scale, it.message, hint))?;
            return Ok(formula);
        }
        let is_own_axis =
            self.terms.axes.0[axis].as_ref().is_some_and(|it| it.has_dimension_of(&unit));
        let differs = |(_, other): &&(usize, Unit)| !is_own_axis && !other.has_dimension_of(&unit);
        if let Some((_, other)) = self.sketch.quantity.iter().find(differs) {
            let message = format!(
                "mismatched dimensions: this is {}, but the other part is {}",
                kind(&unit),
                kind(other)
            );
            return Err(Flaw::new(text, message, "an arrow's two parts measure one thing"));
        }
        self.sketch.quantity.push((axis, unit));
        Ok(formula)
    }

    /// Checks that the shape has all that it needs, and no more.
    fn finish(mut self) -> Result<Sketch<'a>, Flaw<'a>> {
        let shape = &self.sketch.shape;
        let has = |measure| shape.measures.iter().any(|it| it.0 == measure);
        let (is_placed, more) = (self.start.is_some(), shape.points.len());
        let is_sloped = shape.kind == Kind::Incline
            && [Measure::Width, Measure::Height, Measure::Angle]
                .into_iter()
                .filter(|&it| has(it))
                .count()
                > 1;
        let ends = [more > 0, has(Measure::ByX), has(Measure::Length) || is_sloped];
        let ends = ends.into_iter().filter(|&it| it).count();
        let lack = match shape.kind {
            Kind::Text if shape.label.is_empty() => Some("words"),
            Kind::Picture if self.sketch.file.is_empty() => Some("a file"),
            Kind::Ball | Kind::Block | Kind::Text | Kind::Picture => {
                (!is_placed || more > 0).then_some("one place")
            }
            Kind::Curve | Kind::Area if shape.sweep.is_some() => (more != 1).then_some("one point"),
            Kind::Curve | Kind::Area => (more < 2).then_some("a point, and a range to run over"),
            Kind::Ground | Kind::Wall => {
                (more > usize::from(is_placed)).then_some("one level, or two ends")
            }
            Kind::Angle => {
                let is_pointed = self
                    .values(Takes::Ray(Measure::End))
                    .iter()
                    .any(|it| phrases::pair(it).is_some());
                let has_end = is_pointed || more == 0 && (has(Measure::End) || has(Measure::Angle));
                (!has_end).then_some("a direction to end at, which is a point if the start is one")
            }
            Kind::Line | Kind::Wire => (ends != 1).then_some("one of `to`, `by` and `length`"),
            Kind::Incline => (ends != 1 || more > 1).then_some("its top, or an angle and a size"),
            _ => (ends != 1 || more > 1).then_some("one of `to`, `by` and `length`"),
        };
        if let Some(what) = lack {
            return Err(self.lacks(what));
        }
        let needs_start =
            !matches!(shape.kind, Kind::Curve | Kind::Area | Kind::Ground | Kind::Wall);
        // A rod that has a far end is placed by its near one.
        self.sketch.shape.is_shifted &= more == 0;
        let origin = needs_start.then(|| [self.terms.constant("0"), self.terms.constant("0")]);
        self.sketch.shape.points.splice(..0, self.start.or(origin));
        Ok(self.sketch)
    }
}
