//! An expression set as math, to show a reader how their text is being read.

use crate::cursor::SUPERSCRIPTS;
use crate::expr::{Expr, Node, function_name, letter_and_subscript};
use crate::formula::Operation::{self, *};

/// One expression in two forms.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Notation {
    /// MathML Core, without the `<math>` around it. All text in it is escaped.
    pub mathml: String,
    /// On one line, with every bracket that it needs to be read in only one way.
    pub text: String,
}

/// How tightly something holds together, loosest first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Grip {
    Logic,
    Comparison,
    Sum,
    Product,
    Power,
    Atom,
}

fn grip(expr: &Expr) -> Grip {
    match &expr.node {
        Node::Apply(And | Or | Not, _) => Grip::Logic,
        Node::Apply(operation, _) if operation.compares() => Grip::Comparison,
        Node::Apply(Add | Subtract, _) => Grip::Sum,
        Node::Apply(Multiply | Divide | Negate, _) => Grip::Product,
        Node::Apply(Abs, _) => Grip::Atom,
        Node::Apply(..) | Node::Sum(..) => Grip::Power,
        Node::Number(number, _) if number.unit.dimension != Default::default() => Grip::Sum,
        Node::Number(..) if expr.token.contains(['e', 'E', '⁻']) => Grip::Product,
        _ => Grip::Atom,
    }
}

impl Notation {
    pub(super) fn of(expr: &Expr, decimal_mark: char) -> Self {
        Setter { decimal_mark, is_raised: false }.set(expr)
    }

    pub(super) fn name(name: &str) -> Self {
        let (letter, subscript) = letter_and_subscript(name);
        // A letter is slanted by the style sheet, since few fonts have MathML's own italics.
        let class = if letter.chars().count() < 3 { r#"mi class="letter""# } else { "mi" };
        let letter = Self::token(class, &letter);
        if subscript.is_empty() {
            return letter;
        }
        let lowered = |digit: char| char::from_u32('₀' as u32 + digit.to_digit(10)?);
        let lowered: Option<String> = subscript.chars().map(lowered).collect();
        let text = letter.text.clone() + &lowered.unwrap_or_else(|| ["_", &subscript].concat());
        Self::pair("msub", &letter, &Self::token("mn", &subscript), text)
    }

    fn token(tag: &str, text: &str) -> Self {
        let mut mathml = ["<", tag, ">"].concat();
        for character in text.trim().chars() {
            match character {
                '<' => mathml.push_str("&lt;"),
                '>' => mathml.push_str("&gt;"),
                '&' => mathml.push_str("&amp;"),
                _ => mathml.push(character),
            }
        }
        mathml.extend(["</", tag.split(' ').next().unwrap_or(tag), ">"]);
        Self { mathml, text: text.to_owned() }
    }

    fn pair(tag: &str, first: &Self, second: &Self, text: String) -> Self {
        Self {
            mathml: ["<", tag, ">", &first.mathml, &second.mathml, "</", tag, ">"].concat(),
            text,
        }
    }

    fn row(parts: &[Self]) -> Self {
        let mut row = Self { mathml: "<mrow>".to_owned(), text: String::new() };
        for part in parts {
            row.mathml.push_str(&part.mathml);
            row.text.push_str(&part.text);
        }
        row.mathml.push_str("</mrow>");
        row
    }

    /// Around anything tall, the style sheet draws the marks: only a math font could stretch them.
    fn fenced(self, open: &str, close: &str) -> Self {
        let text = [open, &self.text, close].concat();
        if self.mathml.contains("<mfrac>") {
            return Self { text, ..self.classed(if open == "|" { "bars" } else { "brackets" }) };
        }
        let mark = |mark| Self::token(r#"mo stretchy="false" lspace="0" rspace="0""#, mark);
        Self::row(&[mark(open), self, mark(close)])
    }

    fn classed(self, class: &str) -> Self {
        Self {
            mathml: [r#"<mrow class=""#, class, r#"">"#, &self.mathml, "</mrow>"].concat(),
            ..self
        }
    }

    /// Its text, where a line needs brackets that the layout of math does not.
    fn text_if(&self, is_clear: bool) -> String {
        if is_clear { self.text.clone() } else { ["(", &self.text, ")"].concat() }
    }

    fn raised(&self, power: &Self, is_atom: bool) -> Self {
        let text = [&self.text, "^", &power.text_if(is_atom)].concat();
        match self.mathml.strip_prefix("<msub>").and_then(|it| it.strip_suffix("</msub>")) {
            Some(inside) => {
                Self { mathml: ["<msubsup>", inside, &power.mathml, "</msubsup>"].concat(), text }
            }
            None => Self::pair("msup", self, power, text),
        }
    }
}

fn operator(text: &str) -> Notation {
    Notation::token("mo", text)
}

fn gap(text: &str) -> Notation {
    Notation { mathml: r#"<mspace width="0.15em"></mspace>"#.to_owned(), text: text.to_owned() }
}

struct Setter {
    decimal_mark: char,
    /// In a power, where a stacked fraction would be too small to read.
    is_raised: bool,
}

impl Setter {
    fn set(&self, expr: &Expr) -> Notation {
        match &expr.node {
            Node::Number(number, written) => {
                let digits = self.number(expr.token.strip_suffix(written).unwrap_or(expr.token));
                let unit = Notation::token("mtext", number.unit.label());
                match number.unit.label() {
                    "" => digits,
                    "°" => Notation::row(&[digits, unit]),
                    _ => Notation::row(&[digits, gap(" "), unit]),
                }
            }
            Node::Pi => Notation::name("π"),
            Node::Name(name) => Notation::name(name),
            Node::Apply(operation, operands) => self.apply(*operation, operands),
            Node::Sum(index, parts) => {
                self.call(Notation::token("mi", "sum"), vec![Notation::name(index)], &parts[..])
            }
        }
    }

    /// With the digits that were typed.
    fn number(&self, typed: &str) -> Notation {
        if let Some((digits, power)) = typed.split_once(['e', 'E']) {
            let ten = self.number("10").raised(&self.number(power), false);
            return Notation::row(&[self.number(digits), operator("×"), ten]);
        }
        let plain = typed.chars().map(|character| match character {
            '.' => self.decimal_mark,
            '-' | '⁻' => '−',
            '₀'..='₉' => char::from(b'0' + (character as u32 - '₀' as u32) as u8),
            _ => match SUPERSCRIPTS.iter().position(|&raised| raised == character) {
                Some(digit) => char::from(b'0' + digit as u8),
                None => character,
            },
        });
        Notation::token("mn", &plain.collect::<String>())
    }

    /// In brackets, unless it holds together at `least` so tightly.
    fn held(&self, expr: &Expr, least: Grip) -> Notation {
        let set = self.set(expr);
        if grip(expr) < least { set.fenced("(", ")") } else { set }
    }

    /// As [`Setter::held`], after an operator, where a minus sign needs brackets too.
    fn later(&self, expr: &Expr, least: Grip) -> Notation {
        let set = self.held(expr, least);
        if set.text.starts_with('−') { set.fenced("(", ")") } else { set }
    }

    fn call(&self, name: Notation, mut inside: Vec<Notation>, operands: &[Expr]) -> Notation {
        for operand in operands {
            if !inside.is_empty() {
                inside.push(operator(", "));
            }
            inside.push(self.set(operand));
        }
        Notation::row(&[name, Notation::row(&inside).fenced("(", ")")])
    }

    fn apply(&self, operation: Operation, operands: &[Expr]) -> Notation {
        let (a, b) = (&operands[0], &operands[operands.len() - 1]);
        let between = |sign, left, right| {
            Notation::row(&[self.held(a, left), operator(sign), self.later(b, right)])
        };
        let compare = |sign| between(sign, Grip::Sum, Grip::Sum);
        match operation {
            Add => between(" + ", Grip::Sum, Grip::Product),
            Subtract => between(" − ", Grip::Sum, Grip::Product),
            Negate => Notation::row(&[operator("−"), self.later(a, Grip::Product)]),
            Multiply => self.product(a, b),
            Divide if self.is_raised => Notation::row(&[
                self.held(a, Grip::Product),
                Notation::token("mtext", "/"),
                self.later(b, Grip::Power),
            ]),
            Divide => {
                let (above, below) = (self.set(a), self.set(b));
                let text = [
                    above.text_if(grip(a) >= Grip::Product),
                    below.text_if(grip(b) >= Grip::Power),
                ];
                Notation::pair("mfrac", &above, &below, text.join("/"))
            }
            Power => self.power(a, b),
            Sqrt | Cbrt | Root => self.root(operation, a, b),
            Abs => {
                let inside = self.set(a);
                Notation { text: ["abs(", &inside.text, ")"].concat(), ..inside.fenced("|", "|") }
            }
            Factorial => Notation::row(&[self.held(a, Grip::Atom), Notation::token("mtext", "!")]),
            Log | Log10 => {
                let base =
                    if operation == Log { self.held(b, Grip::Atom) } else { self.number("10") };
                let text = ["log_", &base.text].concat();
                let name = Notation::pair("msub", &Notation::token("mi", "log"), &base, text);
                self.call(name, Vec::new(), &operands[..1])
            }
            Less => compare(" < "),
            AtMost => compare(" ≤ "),
            Greater => compare(" > "),
            AtLeast => compare(" ≥ "),
            Equal => compare(" == "),
            Unequal => compare(" ≠ "),
            And => between(" and ", Grip::Comparison, Grip::Comparison),
            Or => between(" or ", Grip::Comparison, Grip::Comparison),
            Not => Notation::row(&[operator("not "), self.held(a, Grip::Atom)]),
            _ => self.call(Notation::token("mi", function_name(operation)), Vec::new(), operands),
        }
    }

    fn product(&self, a: &Expr, b: &Expr) -> Notation {
        let is_fraction = |expr: &Expr| matches!(expr.node, Node::Apply(Divide, _));
        let mut left = self.held(a, Grip::Product);
        let mut right = self.later(b, Grip::Product);
        for (set, expr) in [(&mut left, a), (&mut right, b)] {
            if is_fraction(expr) && self.is_raised {
                *set = std::mem::take(set).fenced("(", ")");
            } else {
                set.text = set.text_if(!is_fraction(expr));
            }
        }
        // Side by side, 2 and ½ would be a mixed number.
        let first_token = right.mathml.split("</").next().unwrap_or_default();
        let is_number = first_token.contains("<mn>");
        let is_word = first_token.contains("<mi>") || left.mathml.contains("<mi>");
        let joint = match (is_number, is_word) {
            (true, _) => operator(" · "),
            (_, true) => gap(" "),
            _ => Notation { mathml: String::new(), text: " ".to_owned() },
        };
        Notation::row(&[left, joint, right])
    }

    fn power(&self, base: &Expr, power: &Expr) -> Notation {
        let is_count = matches!(&power.node, Node::Number(number, _) if number.value > 0.0);
        let is_atom = is_count && grip(power) == Grip::Atom;
        match &base.node {
            Node::Apply(operation, operands) if is_atom && (Sin..=Coth).contains(operation) => {
                let name = Notation::token("mi", function_name(*operation));
                self.call(name.raised(&self.set(power), true), Vec::new(), operands)
            }
            _ => {
                let power = Self { is_raised: true, ..*self }.set(power);
                self.held(base, Grip::Atom).raised(&power, is_atom)
            }
        }
    }

    /// The style sheet draws the sign, for the same reason as tall brackets.
    fn root(&self, operation: Operation, inside: &Expr, degree: &Expr) -> Notation {
        let inside = self.set(inside);
        let degree = match operation {
            Sqrt => {
                return Notation {
                    text: ["√(", &inside.text, ")"].concat(),
                    ..inside.classed("root")
                };
            }
            Cbrt => self.number("3"),
            _ => self.set(degree),
        };
        let text = ["root(", &inside.text, ", ", &degree.text, ")"].concat();
        let raised = Notation::pair("msup", &Notation::row(&[]), &degree, String::new());
        Notation { text, ..Notation::row(&[raised.classed("degree"), inside.classed("root")]) }
    }
}
