//! From expanded LaTeX to what KaTeX reads, noting rows, labels and references on the way.

mod arguments;
mod environments;
mod rows;

use std::borrow::Cow;

pub use self::environments::is_display_environment;
use self::rows::{Block, Rows};
use crate::expand::{
    Expander, MOST_EXPANDED, MOST_LEVELS, closes_nothing, never_closed, too_deep, too_long,
};
use crate::formula::{Formula, Piece, Slot};
use crate::token::{Token, lex, text_of};
use crate::{Macros, Name, Problem, Result, Style, engine, suggest};

const LONGEST_FORMULA: usize = 64 << 10;
const MOST_UNKNOWN_COMMANDS: usize = 10;
/// The engine lays out an accented base with a script twice over, so each one inside another doubles the time.
const MOST_DOUBLINGS: usize = 12;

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

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Math,
    Text,
    /// A colour, a size or an address.
    Raw,
}

#[derive(PartialEq)]
enum Nest {
    Formula,
    Braces,
    /// `\begingroup`, `\left` or math inside text.
    Pair(&'static str),
    /// The argument of `\tag`, which starts at this piece.
    Tag {
        start: usize,
        is_bare: bool,
    },
    /// By the name that the author typed, with the TeX that ends it.
    Environment {
        name: String,
        end: String,
    },
    Block {
        name: String,
        block: Block,
    },
    Subequations,
}

struct Frame {
    nest: Nest,
    opener: Token,
    mode: Mode,
    /// Its level of nesting, and the switches so far in it.
    level: usize,
    switches: usize,
    doublings: usize,
    /// The modes of the groups that the last command still takes, the next one last.
    awaited: Vec<Mode>,
}

struct Translator<'a> {
    source: &'a str,
    style: Style,
    expander: Expander<'a>,
    frames: Vec<Frame>,
    pieces: Vec<Piece>,
    rows: Rows,
    references: Vec<Name>,
    unknown: Vec<Problem>,
    accents: usize,
    /// Whether the group that comes next is laid out twice.
    doubles: bool,
}

pub(crate) fn formula(macros: &mut Macros, source: &str, style: Style) -> Formula {
    let is_too_long = source.len() > LONGEST_FORMULA;
    let opener = Token { kind: crate::token::Kind::Char(' '), start: 0, end: 0, frozen: true };
    let top = Frame {
        nest: Nest::Formula,
        opener,
        mode: Mode::Math,
        level: 0,
        switches: 0,
        doublings: 0,
        awaited: Vec::new(),
    };
    let tokens = if is_too_long { Vec::new() } else { lex(source) };
    let mut pieces = Vec::with_capacity(tokens.len() + 4);
    pieces.push(Piece::Own("".into()));
    let (rows, references, unknown) = Default::default();
    let expander = Expander::new(macros, tokens);
    let mut translator = Translator {
        source,
        style,
        expander,
        frames: vec![top],
        pieces,
        rows,
        references,
        unknown,
        accents: 0,
        doubles: false,
    };

    let fault = match is_too_long {
        true => Some(Problem::new(
            0..1,
            "this formula is over the limit of 64 KiB",
            "split it up, or look for a missing dollar sign",
        )),
        false => translator.run().err(),
    };
    let Translator { expander, mut pieces, rows, references, unknown, .. } = translator;
    expander.macros.growth += expander.effort().max(pieces.len().saturating_sub(source.len()));
    let is_blank = fault.is_none() && pieces[1..].iter().all(Piece::is_space) && rows.is_empty();
    let rows = if is_blank {
        pieces.clear();
        Vec::new()
    } else {
        rows.finish(&mut pieces, style)
    };
    Formula::new(source, style, &pieces, rows, references, unknown, fault)
}

impl Translator<'_> {
    fn run(&mut self) -> Result<()> {
        let mut size = 0;
        while let Some(token) = self.expander.next()? {
            size += token.command().len().max(1);
            if size > MOST_EXPANDED {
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

    fn frame(&mut self) -> &mut Frame {
        self.frames.last_mut().expect("the formula's own frame is never closed")
    }

    fn emit(&mut self, token: Token) {
        self.pieces.push(Piece::Token(token));
    }

    fn write(&mut self, tex: impl Into<Cow<'static, str>>) {
        self.pieces.push(Piece::Own(tex.into()));
    }

    fn open(&mut self, nest: Nest, opener: &Token, mode: Mode) -> Result<()> {
        let doubles = usize::from(std::mem::take(&mut self.doubles));
        let outer = self.frame();
        let (level, doublings) = (outer.level + outer.switches + 1, outer.doublings + doubles);
        self.frames.push(Frame {
            nest,
            opener: opener.clone(),
            mode,
            level,
            switches: 0,
            doublings,
            awaited: Vec::new(),
        });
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
    fn close(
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
            ('&', _) if !self.next_cell() => return Ok(()),
            ('^' | '_', _) => self.brace_arguments(1, &token)?,
            ('’' | '′', Mode::Math) => return self.replace(&token, "'"),
            ('–', Mode::Math) => return self.replace(&token, "-"),
            _ => {}
        }
        self.emit(token);
        Ok(())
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
            // With nothing to divide, it is the physics package's divergence.
            r"\div" if mode == Mode::Math && self.lacks_operand() => {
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
            _ => {}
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

    fn lacks_operand(&self) -> bool {
        let last = self.pieces.iter().rev().find(|piece| !piece.is_space());
        let follows_sign = |token: &Token| {
            token.char().is_some_and(|c| "=+-(".contains(c))
                || matches!(token.command(), r"\\" | r"\int" | r"\iiint" | r"\quad" | r"\qquad")
        };
        let operand =
            self.expander.input.peek().is_some_and(|next| {
                next.char().is_none_or(|c| c.is_alphabetic() || "{(".contains(c))
            });
        operand
            && last.is_none_or(|piece| {
                matches!(piece, Piece::Token(token) if follows_sign(token))
                    || matches!(piece, Piece::Own(_))
            })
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
                index: self.references.len(),
                is_bracketed: command.command() == r"\eqref",
            }));
            self.references.push(name);
        }
        Ok(())
    }
}

const PAIRS: [[&str; 2]; 4] =
    [["$", "$"], [r"\(", r"\)"], [r"\begingroup", r"\endgroup"], [r"\left", r"\right"]];

impl Frame {
    fn never_closed(&self) -> Problem {
        let of_environment = |name: &str| {
            never_closed(&self.opener, &format!(r"\begin{{{name}}}"), &format!(r"\end{{{name}}}"))
        };
        match &self.nest {
            Nest::Environment { name, .. } | Nest::Block { name, .. } => of_environment(name),
            Nest::Subequations => of_environment("subequations"),
            Nest::Pair(opener) => never_closed(
                &self.opener,
                opener,
                PAIRS.iter().find(|pair| pair[0] == *opener).map_or("", |pair| pair[1]),
            ),
            Nest::Formula | Nest::Braces | Nest::Tag { .. } => never_closed(&self.opener, "{", "}"),
        }
    }
}
