//! A place in some typed text, which sees the many ways to type one character as that character.

pub(crate) const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

#[rustfmt::skip]
pub(crate) const FRACTIONS: [(char, &str); 15] = [
    ('½', "1/2"), ('⅓', "1/3"), ('⅔', "2/3"), ('¼', "1/4"), ('¾', "3/4"), ('⅕', "1/5"), ('⅖', "2/5"),
    ('⅗', "3/5"), ('⅘', "4/5"), ('⅙', "1/6"), ('⅚', "5/6"), ('⅛', "1/8"), ('⅜', "3/8"), ('⅝', "5/8"),
    ('⅞', "7/8"),
];

/// What [`Cursor::peek`] gives at the end.
const END: char = '\0';

fn plain(character: char) -> char {
    let counted_from =
        |first: char, ascii: u8| char::from(ascii + (character as u32 - first as u32) as u8);
    match character {
        '−' | '‐'..='—' | '﹣' => '-',
        '\t' | '\n' | '\r' | '\u{a0}' | '\u{2000}'..='\u{200b}' | '\u{202f}' | '\u{3000}' => ' ',
        '⋅' | '∙' | '•' => '·',
        '⁄' | '∕' | '÷' => '/',
        '\u{b5}' => 'μ',
        '\u{2126}' => 'Ω',
        '\u{212b}' => 'Å',
        '∆' => 'Δ',
        'º' | '˚' => '°',
        '’' | '٬' => '\'',
        '٫' => '.',
        '！'..='～' => counted_from('！', b'!'),
        '٠'..='٩' => counted_from('٠', b'0'),
        '۰'..='۹' => counted_from('۰', b'0'),
        END => char::REPLACEMENT_CHARACTER,
        _ => character,
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Cursor<'a> {
    pub rest: &'a str,
}

impl<'a> Cursor<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self { rest: text }
    }

    pub(crate) fn peek(&self) -> char {
        self.rest.chars().next().map_or(END, plain)
    }

    pub(crate) fn advance(&mut self) -> char {
        let mut characters = self.rest.chars();
        let next = characters.next().map_or(END, plain);
        self.rest = characters.as_str();
        next
    }

    /// Passes over spaces, and says whether there were any.
    pub(crate) fn skip_spaces(&mut self) -> bool {
        let found = self.peek() == ' ';
        while self.peek() == ' ' {
            self.advance();
        }
        found
    }

    pub(crate) fn is_done(mut self) -> bool {
        self.skip_spaces();
        self.rest.is_empty()
    }

    /// Passes over any spaces and `text`, or else stays put.
    pub(crate) fn eat(&mut self, text: &str) -> bool {
        let mut ahead = *self;
        ahead.skip_spaces();
        let found = text.chars().all(|wanted| ahead.advance() == wanted);
        if found {
            *self = ahead;
        }
        found
    }

    pub(crate) fn eat_any(&mut self, texts: &[&str]) -> bool {
        texts.iter().any(|text| self.eat(text))
    }

    /// The run of characters that are `wanted`, in their plain forms.
    pub(crate) fn run(&mut self, wanted: fn(char) -> bool) -> String {
        let mut text = String::new();
        while wanted(self.peek()) {
            text.push(self.advance());
        }
        text
    }

    /// The text between `start` and here.
    pub(crate) fn since(&self, start: Self) -> &'a str {
        start.rest.get(..start.rest.len() - self.rest.len()).unwrap_or_default()
    }

    /// Runs `read`, and goes back if it finds nothing.
    pub(crate) fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        let found = read(&mut ahead)?;
        *self = ahead;
        Some(found)
    }

    /// Passes over a sign, and gives it as 1 or −1.
    pub(crate) fn sign(&mut self) -> i32 {
        if self.eat("-") {
            return -1;
        }
        self.eat("+");
        1
    }

    /// A signed whole number. One past 9999 counts as that, which is out of range for every use.
    pub(crate) fn integer(&mut self) -> Option<i32> {
        self.attempt(|ahead| {
            let sign = ahead.sign();
            ahead.skip_spaces();
            let digits = ahead.run(|character| character.is_ascii_digit());
            let size = digits
                .bytes()
                .fold(0, |size, digit| (size * 10 + i32::from(digit - b'0')).min(9999));
            (!digits.is_empty()).then_some(sign * size)
        })
    }

    /// A raised whole number, such as `⁻¹`.
    pub(crate) fn superscript(&mut self) -> Option<i32> {
        self.attempt(|ahead| {
            let sign = if ahead.eat("⁻") { -1 } else { 1 };
            let mut size = None;
            while let Some(digit) = SUPERSCRIPTS.iter().position(|&it| it == ahead.peek()) {
                ahead.advance();
                size = Some((size.unwrap_or(0) * 10 + digit as i32).min(9999));
            }
            Some(sign * size?)
        })
    }

    /// A whole power: `^2`, `**2`, `^(-2)`, `^{-2}` or `⁻²`.
    pub(crate) fn power(&mut self) -> Option<i32> {
        self.superscript().or_else(|| {
            self.attempt(|ahead| {
                ahead.eat_any(&["^", "**"]).then_some(())?;
                let bracketed = ahead.eat_any(&["(", "{"]);
                let power = ahead.integer()?;
                (!bracketed || ahead.eat_any(&[")", "}"])).then_some(power)
            })
        })
    }
}
