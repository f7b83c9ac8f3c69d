//! Made-up TeX that has the mix of a mechanics text: mostly symbols and fractions, now and then a matrix.

use fastrand::Rng;

/// The share of formulas that have been used before, at any size of course.
const REPEATS: f64 = 0.3;

const SYMBOLS: &str = r"m M u v V p P E K U F J I L R d s t x y z k g \mu \nu \omega \Omega \theta \varphi \beta \lambda \sigma";
const SUBSCRIPTS: &str = r"0 1 2 3 a b i k n t x z \min \parallel \mathrm{eff} \text{out}";
const UNITS: &str = r"m s kg N J W Hz m/s rad km/h N/m kg\,m^2";

#[derive(Default)]
pub(super) struct Formulas {
    inline: Vec<String>,
    display: Vec<String>,
}

impl Formulas {
    pub(super) fn inline(&mut self, random: &mut Rng) -> String {
        format!("${}$", new_or_repeated(&mut self.inline, random, |tex| tex.statement()))
    }

    pub(super) fn display(&mut self, random: &mut Rng) -> String {
        format!("$$\n{}\n$$", new_or_repeated(&mut self.display, random, |tex| tex.derivation()))
    }
}

fn new_or_repeated(
    used: &mut Vec<String>,
    random: &mut Rng,
    make: fn(&mut Tex) -> String,
) -> String {
    if used.is_empty() || random.f64() >= REPEATS {
        used.push(make(&mut Tex(random)));
        return used[used.len() - 1].clone();
    }
    // Authors repeat short formulas more than long ones.
    let [one, other] = [(); 2].map(|()| &used[random.usize(..used.len())]);
    if one.len() < other.len() { one.clone() } else { other.clone() }
}

struct Tex<'a>(&'a mut Rng);

impl Tex<'_> {
    fn one_of(&mut self, words: &'static str) -> &'static str {
        self.0.choice(words.split(' ').collect::<Vec<_>>()).unwrap_or_default()
    }

    fn symbol(&mut self) -> String {
        let letter = self.one_of(SYMBOLS);
        if self.0.bool() {
            format!("{letter}_{{{}}}", self.one_of(SUBSCRIPTS))
        } else {
            letter.to_owned()
        }
    }

    fn number(&mut self) -> String {
        format!("{}.{}", self.0.u8(..50), self.0.u8(1..100))
    }

    fn vector(&mut self) -> String {
        format!("{}{{{}}}", self.one_of(r"\vec \mathbf \hat \dot"), self.one_of("a F J n p r u v"))
    }

    fn quantity(&mut self) -> String {
        format!(r"{}\,\mathrm{{{}}}", self.number(), self.one_of(UNITS))
    }

    fn factor(&mut self) -> String {
        match self.0.u8(..8) {
            0 => self.vector(),
            1 => format!("{} {}", self.number(), self.symbol()),
            2 => format!("{} {}", self.symbol(), self.symbol()),
            3 => format!("{}^{}", self.symbol(), self.0.u8(2..4)),
            _ => self.symbol(),
        }
    }

    fn term(&mut self, depth: u8) -> String {
        if self.0.u8(..3) >= depth {
            return self.factor();
        }
        let inner = depth - 1;
        match self.0.u8(..11) {
            0 | 1 => format!(r"\frac{{{}}}{{{}}}", self.term(inner), self.term(inner)),
            2 => format!(r"\frac{{{}}}{{{}}}", self.term(inner), self.sum(inner)),
            3 => format!(r"\sqrt{{{}}}", self.sum(inner)),
            4 => format!(r"\left[ {} \right]^2", self.sum(inner)),
            5 => format!(r"{} {}", self.one_of(r"\sum_k \prod_{j<n} \max_t"), self.term(inner)),
            6 => format!(r"\int_{{{}}}^\infty {} \, dx", self.symbol(), self.term(inner)),
            7 => format!(r"{} {} {}", self.vector(), self.one_of(r"\cdot \times"), self.vector()),
            8 => format!(r"{}({})", self.one_of(r"\sin \cos \tan \exp \log"), self.sum(inner)),
            9 => format!(r"\frac{{\partial {}}}{{\partial t}}", self.symbol()),
            // The peers would end a table's cell at a `|`.
            _ => format!(r"\bigl\lvert {} \bigr\rvert", self.sum(inner)),
        }
    }

    fn sum(&mut self, depth: u8) -> String {
        format!("{} {} {}", self.term(depth), self.one_of("+ -"), self.term(depth))
    }

    fn statement(&mut self) -> String {
        let (left, relation) = (self.symbol(), self.one_of(r"= = = = \approx \ge \ll \sim"));
        let right = match self.0.u8(..6) {
            0 | 1 => self.quantity(),
            2 => self.sum(1),
            _ => self.term(1),
        };
        format!("{left} {relation} {right}")
    }

    fn derivation(&mut self) -> String {
        let environment = |name, rows: &[String]| {
            format!("\\begin{{{name}}}\n{}\n\\end{{{name}}}", rows.join(" \\\\\n"))
        };
        let left = self.symbol();
        match self.0.u8(..10) {
            0 | 1 => environment(
                "aligned",
                &[format!("{left} &= {}", self.sum(2)), format!("&= {}", self.term(2))],
            ),
            2 => {
                let rows = [(); 2].map(|()| format!("{} & {}", self.term(2), self.factor()));
                format!("{left} = {} {}", environment("pmatrix", &rows), self.vector())
            }
            3 => {
                let rows = ["<", r"\ge"]
                    .map(|sign| format!(r"{} & \text{{for }} t {sign} 0", self.term(2)));
                format!("{left} = {}", environment("cases", &rows))
            }
            4 => format!(r"{left} = \overbrace{{{}}}^{{\text{{lost}}}}", self.sum(2)),
            5 => format!(
                r"{left} = {} \quad \Rightarrow \quad {} = {}",
                self.term(2),
                self.symbol(),
                self.quantity()
            ),
            6 => format!("{left} = {} = {}", self.sum(2), self.term(2)),
            _ => format!("{left} = {}", self.sum(2)),
        }
    }
}
