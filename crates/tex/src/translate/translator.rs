//! Reads a formula token by token, and writes the pieces that the engine will read.

use std::borrow::Cow;

use super::frame::{Frame, Mode, Nest, PAIRS};
use super::rows::Rows;
use crate::definitions::Definitions;
use crate::expand::{Expander, closes_nothing};
use crate::formula::{Formula, Mentions, Piece, Slot};
use crate::limits::{
    Growth, LONGEST_FORMULA, MOST_DOUBLINGS, MOST_EXPANDED, MOST_LEVELS, too_deep, too_long,
    too_much_typed,
};
use crate::numbering::Name;
use crate::problem::{Problem, Result};
use crate::style::Style;
use crate::token::{Token, lex, text_of};
use crate::{comments, engine, suggest};

const MOST_UNKNOWN_COMMANDS: usize = 10;
/// The engine moves all the text that follows a ligature to make it. Past this many, each gets a group of its own.
const MOST_BARE_LIGATURES: usize = 256;

/// Commands that hold to the end of their group, which the engine reads by recursion.
const SWITCHES: [&str; 21] = [
    r"\bf",
    r"\it",
    r"\rm",
    r"\sf",
    r"\tt",
    r"\cal",
    r"\color",
    r"\displaystyle",
    r"\textstyle",
    r"\scriptstyle",
    r"\scriptscriptstyle",
    r"\tiny",
    r"\scriptsize",
    r"\footnotesize",
    r"\small",
    r"\normalsize",
    r"\large",
    r"\Large",
    r"\LARGE",
    r"\huge",
    r"\Huge",
];

pub(super) struct Translator<'a> {
    /// With spaces for its comments, since a message may quote it.
    source: &'a str,
    pub style: Style,
    pub expander: Expander<'a>,
    pub frames: Vec<Frame>,
    pub pieces: Vec<Piece>,
    pub rows: Rows,
    pub mentions: Mentions,
    unknown: Vec<Problem>,
    /// How many bytes the engine must lay out, counting each as often as it does so.
    size: usize,
    accents: usize,
    ligatures: usize,
    /// Whether the group that comes next is laid out twice.
    pub doubles: bool,
}

pub(crate) fn formula(
    macros: &mut Definitions,
    growth: &mut Growth,
    source: &str,
    style: Style,
) -> Formula {
    let refusal = if source.len() > LONGEST_FORMULA {
        Some(too_much_typed())
    } else {
        comments::unclosed(source)
    };
    let tokens = if source.len() > LONGEST_FORMULA { Vec::new() } else { lex(source) };
    let mut pieces = Vec::with_capacity(tokens.len() + 4);
    pieces.push(Piece::Own("".into()));
    let blanked = comments::blanked(source);
    let mut translator = Translator {
        source: &blanked,
        style,
        expander: Expander::new(macros, growth, tokens),
        frames: vec![Frame::of_formula()],
        pieces,
        rows: Rows::default(),
        mentions: Mentions::default(),
        unknown: Vec::new(),
        size: 0,
        accents: 0,
        ligatures: 0,
        doubles: false,
    };
    let fault = refusal.or(translator.run().err());

    let Translator { expander, mut pieces, rows, mentions, unknown, size, .. } = translator;
    let added = expander.effort().max(size.saturating_sub(source.len()));
    growth.add(added);
    let is_blank = fault.is_none() && pieces[1..].iter().all(Piece::is_space) && rows.is_empty();
    let rows = if is_blank {
        pieces.clear();
        Vec::new()
    } else {
        rows.finish(&mut pieces, style)
    };
    Formula::new(source, style, &pieces, rows, mentions, unknown, fault)
        .subject_to((added > source.len()).then(|| growth.overrun().clone()))
}

impl Translator<'_> {
    fn run(&mut self) -> Result<()> {
        while let Some(token) = self.expander.next()? {
            self.size += token.command().len().max(1) << self.frame().doublings;
            if self.size > MOST_EXPANDED {
                return Err(too_long(&token));
            }
            match token.char() {
                Some(character) => self.character(character, token)?,
                None => self.command(token)?,
            }
        }
        match self.frames.last() {
            Some(frame) if frame.nest != Nest::Formula => Err(frame.never_closed()),
            _ => Ok(()),
        }
    }

    pub(super) fn frame(&mut self) -> &mut Frame {
        self.frames.last_mut().expect("the formula's own frame is never closed")
    }

    fn emit(&mut self, token: Token) {
        self.pieces.push(Piece::Token(token));
    }

    pub(super) fn write(&mut self, tex: impl Into<Cow<'static, str>>) {
        self.pieces.push(Piece::Own(tex.into()));
    }

    pub(super) fn open(&mut self, nest: Nest, opener: &Token, mode: Mode) -> Result<()> {
        let doubles = usize::from(std::mem::take(&mut self.doubles));
        let outer = self.frame();
        let (level, doublings) = (outer.level + outer.switches + 1, outer.doublings + doubles);
        self.frames.push(Frame { level, doublings, ..Frame::new(nest, opener.clone(), mode) });
        if doublings > MOST_DOUBLINGS {
            return Err(Problem::new(
                opener.span(),
                "this formula is over the limit of 12 levels of nesting for accents with scripts",
                "split it up",
            ));
        }
        self.check_depth(opener, 0)
    }

    fn check_depth(&mut self, token: &Token, more: usize) -> Result<()> {
        let frame = self.frame();
        if frame.level + frame.switches + more > MOST_LEVELS {
            Err(too_deep(token))
        } else {
            Ok(())
        }
    }

    /// Ends the innermost nest, which must be one that `closer` can end.
    pub(super) fn close(
        &mut self,
        token: &Token,
        [opener, closer]: [&str; 2],
        ends: impl Fn(&Nest) -> bool,
    ) -> Result<Nest> {
        if let Some(frame) = self.frames.pop_if(|frame| ends(&frame.nest)) {
            return Ok(frame.nest);
        }
        Err(if self.frames.iter().any(|frame| ends(&frame.nest)) {
            self.frame().never_closed()
        } else {
            closes_nothing(token, closer, opener)
        })
    }

    fn character(&mut self, character: char, token: Token) -> Result<()> {
        self.accents =
            if ('\u{300}'..='\u{36f}').contains(&character) { self.accents + 1 } else { 0 };
        self.check_depth(&token, self.accents)?;
        let frame = self.frame();
        let (mode, awaited) =
            (frame.mode, if character == ' ' { None } else { frame.awaited.pop() });
        match (character, mode) {
            ('{', _) => self.open(Nest::Braces, &token, awaited.unwrap_or(mode))?,
            ('}', _) => {
                if let Nest::Tag { start, is_bare } = self.close(&token, ["{", "}"], |nest| {
                    matches!(nest, Nest::Braces | Nest::Tag { .. })
                })? {
                    self.tag(start, is_bare);
                    return Ok(());
                }
            }
            (_, Mode::Raw) => {}
            ('$', Mode::Text) => self.open(Nest::Pair("$"), &token, Mode::Math)?,
            ('$', Mode::Math)
                if self.frames.pop_if(|frame| frame.nest == Nest::Pair("$")).is_some() => {}
            ('$', Mode::Math) => {
                return Err(Problem::new(
                    token.span(),
                    "this `$` is inside a formula",
                    r"take it out, or write `\$` for a dollar sign",
                ));
            }
            ('^', Mode::Text) => return self.replace(&token, r"\textasciicircum{}"),
            ('_' | '&', Mode::Text) | ('#', _) => {
                return self.replace(&token, &format!(r"\{character}"));
            }
            ('&', _) if !self.next_cell(&token)? => return Ok(()),
            ('^' | '_', _) => self.brace_arguments(1, &token)?,
            ('-' | '\'' | '`', Mode::Text) if self.writes_ligature(&token) => return Ok(()),
            ('’' | '′', Mode::Math) => return self.replace(&token, "'"),
            ('–', Mode::Math) => return self.replace(&token, "-"),
            _ => {}
        }
        self.emit(token);
        Ok(())
    }

    /// Whether `first` starts a ligature, such as `---`, which has now been written.
    fn writes_ligature(&mut self, first: &Token) -> bool {
        let repeats =
            |at: &usize| self.expander.input.ahead(*at).is_some_and(|next| next.kind == first.kind);
        let more = (0..if first.is('-') { 2 } else { 1 }).take_while(repeats).count();
        if more == 0 {
            return false;
        }
        self.ligatures += 1;
        self.size += more;
        let is_grouped = self.ligatures > MOST_BARE_LIGATURES;
        let rest = (0..more).filter_map(|_| self.expander.input.take());
        let ligature = std::iter::once(first.clone()).chain(rest);
        let [opener, closer] = ['{', '}'].map(|brace| is_grouped.then(|| first.with(brace)));
        self.pieces.extend(opener.into_iter().chain(ligature).chain(closer).map(Piece::Token));
        true
    }

    fn replace(&mut self, token: &Token, tex: &str) -> Result<()> {
        self.expander.insert(token.spawn(tex), token)
    }

    fn command(&mut self, token: Token) -> Result<()> {
        let (name, mode) = (token.command(), self.frame().mode);
        self.frame().awaited.pop();
        match name {
            r"\begin" => return self.begin(&token),
            r"\end" => return self.end(&token),
            r"\\" | r"\cr" | r"\newline" => return self.line_break(token),
            r"\intertext" | r"\shortintertext" => return self.intertext(&token),
            r"\multicolumn" => return self.multicolumn(&token),
            r"\label" | r"\ref" | r"\eqref" => return self.label(&token),
            r"\val" => return self.value(&token),
            r"\nonumber" | r"\notag" => {
                self.rows.leave_unnumbered();
                return Ok(());
            }
            r"\tag" => {
                let is_bare = self.expander.input.take_if('*');
                let inside =
                    [self.expander.input.argument(&token)?, vec![token.with('}')]].concat();
                self.open(Nest::Tag { start: self.pieces.len(), is_bare }, &token, Mode::Text)?;
                return self.expander.insert(inside, &token);
            }
            r"\ensuremath" => {
                let [opener, closer] = if mode == Mode::Text { ['$', '$'] } else { ['{', '}'] }
                    .map(|character| vec![token.with(character)]);
                let inside = self.expander.input.argument(&token)?;
                return self.expander.insert([opener, inside, closer].concat(), &token);
            }
            r"\unicode" => {
                let code = self.expander.word(&token)?;
                let number = code
                    .trim_start_matches('0')
                    .strip_prefix('x')
                    .map_or_else(|| code.clone(), |digits| format!("\"{}", digits.to_uppercase()));
                return self.replace(&token, &format!(r"{{\char{number} }}"));
            }
            r"\div" if mode == Mode::Math && self.is_divergence() => {
                return self.replace(&token, r"\divergence");
            }
            r"\bgroup" => return self.replace(&token, "{"),
            r"\egroup" => return self.replace(&token, "}"),
            _ if mode == Mode::Text && engine::is_only_math(name) => {
                return self.wrap_in_math(token);
            }
            r"\(" if mode == Mode::Text => self.open(Nest::Pair(r"\("), &token, Mode::Math)?,
            r"\begingroup" => self.open(Nest::Pair(r"\begingroup"), &token, mode)?,
            r"\left" => self.open(Nest::Pair(r"\left"), &token, mode)?,
            r"\)" | r"\endgroup" | r"\right" => {
                let opener = PAIRS
                    .iter()
                    .find(|[_, closer]| *closer == name)
                    .map_or("", |[opener, _]| opener);
                self.close(&token, [opener, name], |nest| *nest == Nest::Pair(opener))?;
            }
            _ if SWITCHES.contains(&name) => {
                self.frame().switches += 1;
                self.check_depth(&token, 0)?;
            }
            _ => self.raise_function(&token)?,
        }
        self.prepare_arguments(&token)?;
        if self.unknown.len() < MOST_UNKNOWN_COMMANDS
            && !engine::knows(name)
            && self.unknown.iter().all(|known| known.span != token.span())
        {
            self.unknown.push(suggest::unknown_command(&token, self.source, self.expander.macros));
        }
        self.emit(token);
        Ok(())
    }

    fn label(&mut self, command: &Token) -> Result<()> {
        self.expander.input.take_if('*');
        let typed = self.expander.input.argument(command)?;
        let (Some(first), Some(last), text) = (typed.first(), typed.last(), text_of(&typed)) else {
            // An empty \label is common in templates, and harmless.
            return if command.command() == r"\label" {
                Ok(())
            } else {
                Err(Problem::new(
                    command.span(),
                    "this reference names no label",
                    "put the label in its braces",
                ))
            };
        };
        let name = Name { text, span: first.span().start..last.span().end.max(first.span().end) };
        if command.command() == r"\label" {
            self.rows.label(name);
        } else {
            self.pieces.push(Piece::Slot(Slot::Reference {
                index: self.mentions.references.len(),
                is_bracketed: command.command() == r"\eqref",
            }));
            self.mentions.references.push(name);
        }
        Ok(())
    }
}
