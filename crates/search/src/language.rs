//! Stems, and the endings by which the client guesses the stem of a word that the course lacks.
//!
//! A word that the course has is filed with its true stem, so the browser needs no stemmer.

use rust_stemmers::{Algorithm, Stemmer};

use crate::words::fold;

// An ending is dropped, or replaced by what follows its `>`. The client takes off up to three.
const ENGLISH: &str = "s e y>i ies>y ied>y ed ed>e ing ing>e ying>ie ly ily>y bly>ble er er>e est \
    ier>y iest>y al al>e ic ion ion>e ation ation>e ate ator ative ive ity ity>e bility>ble ize ise \
    ism ous ful ness iness>y ment ent ence ency ant ance ancy able able>e ible a>um ices>ix ices>ex \
    bb>b dd>d ff>f gg>g ll>l mm>m nn>n pp>p rr>r tt>t";
const SPANISH: &str = "s a e o i an en ar er ir ad ed id ado ada ido ida ando iendo yendo ia ian \
    aba aban amos emos imos ais eis io aron ieron aste iste iera ieran iese iesen ase asen \
    se me te le lo la nos mente cion acion ucion>u idad ivo iva ativo ativa ico ica ismo ista oso osa \
    able ible ador ante ancia encia>ente anza amiento imiento ces>z z>c qu>c c>qu gu>g uy>uir uy>uido ab";
const FRENCH: &str = "s x e i a r er ir ez ent ant ai ait aient ons ont ion iez at rent iss ment \
    ation ateur atrice ique ite if iv eux euse able ance aux>al ll>l nn>n tt>t";
const GERMAN: &str = "s e n en er em es st t ung lich isch ig heit keit";
const ITALIAN: &str = "a e i o are ere ire ano ono ato ito uto ando endo mente azion ita ch>c";
const PORTUGUESE: &str =
    "s a e o ar er ir am em ou ado ido ando endo mente acao idade oes>ao ais>al";

#[derive(Clone, Copy)]
pub(crate) struct Language {
    algorithm: Option<Algorithm>,
    endings: &'static str,
}

impl Language {
    pub(crate) fn of(tag: &str) -> Self {
        let primary = tag.split(['-', '_']).next().unwrap_or(tag).to_ascii_lowercase();
        let (algorithm, endings) = match &*primary {
            // Latin letters in these three are mostly English terms.
            "en" | "ja" | "ko" | "zh" => (Algorithm::English, ENGLISH),
            "es" => (Algorithm::Spanish, SPANISH),
            "fr" => (Algorithm::French, FRENCH),
            "de" => (Algorithm::German, GERMAN),
            "it" => (Algorithm::Italian, ITALIAN),
            "pt" => (Algorithm::Portuguese, PORTUGUESE),
            "ar" => (Algorithm::Arabic, ""),
            "da" => (Algorithm::Danish, ""),
            "el" => (Algorithm::Greek, ""),
            "fi" => (Algorithm::Finnish, ""),
            "hu" => (Algorithm::Hungarian, ""),
            "nb" | "nn" | "no" => (Algorithm::Norwegian, ""),
            "nl" => (Algorithm::Dutch, ""),
            "ro" => (Algorithm::Romanian, ""),
            "ru" => (Algorithm::Russian, ""),
            "sv" => (Algorithm::Swedish, ""),
            "ta" => (Algorithm::Tamil, ""),
            "tr" => (Algorithm::Turkish, ""),
            _ => return Self { algorithm: None, endings: "" },
        };
        Self { algorithm: Some(algorithm), endings }
    }

    /// The folded stem of a word as it is written: a stemmer needs the accents.
    pub(crate) fn stem(self, word: &str) -> String {
        let algorithm = self.algorithm.filter(|_| word.chars().all(char::is_alphabetic));
        let stem = algorithm.map(|it| fold(&Stemmer::create(it).stem(&word.to_lowercase())));
        stem.filter(|stem| !stem.is_empty()).unwrap_or_else(|| fold(word))
    }

    /// Each ending and what replaces it. A language with no list learns its endings from `words`,
    /// the course's own words with their stems.
    pub(crate) fn endings<'a>(
        self,
        words: impl Iterator<Item = [&'a str; 2]>,
    ) -> Vec<[&'a str; 2]> {
        const MOST_LEARNT: usize = 150;
        if !self.endings.is_empty() {
            let rules = self.endings.split_whitespace();
            return rules.map(|rule| rule.split_once('>').unwrap_or((rule, "")).into()).collect();
        }
        let endings = words.filter_map(|[word, stem]| word.strip_prefix(stem));
        let mut endings: Vec<_> = endings.filter(|ending| !ending.is_empty()).collect();
        endings.sort_unstable();
        let mut alike: Vec<_> = endings.chunk_by(|a, b| a == b).collect();
        alike.sort_by_key(|alike| std::cmp::Reverse(alike.len()));
        alike.iter().take(MOST_LEARNT).map(|alike| [alike[0], ""]).collect()
    }
}
