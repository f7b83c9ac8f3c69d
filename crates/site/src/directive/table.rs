//! The table of directives. Where two have one name, the first is `:::{name}`.

use super::{CalloutKind, Definition, Manual, Meaning, OptionDefinition, Shape};
use crate::lesson::Tone;

const fn option(key: &'static str, shape: Shape, meaning: &'static str) -> OptionDefinition {
    OptionDefinition { key, shape, meaning }
}

const ID: OptionDefinition = option("id", Shape::Word, "The name by which links find it.");
const TITLE: OptionDefinition =
    option("title", Shape::Text, "Its title, if none follows its name.");
const COLLAPSE: OptionDefinition =
    option("collapse", Shape::Word, "`true` folds it; `false` lets the reader fold it.");

const CALLOUT: &[OptionDefinition] = &[ID, TITLE, COLLAPSE];
const NUMBERED: &[OptionDefinition] =
    &[ID, TITLE, COLLAPSE, option("nonumber", Shape::Word, "Leaves out its number.")];
const FOLDED: &[OptionDefinition] =
    &[ID, TITLE, option("open", Shape::Word, "Starts it unfolded.")];

const PICTURE: &[OptionDefinition] = &[
    ID,
    option("alt", Shape::Text, "What a screen reader says. Otherwise it is the caption."),
    option("width", Shape::Word, "Such as `300px` or `60%`."),
    option("height", Shape::Word, "Such as `200px`."),
];

const INCLUDE: &[OptionDefinition] = &[
    option("lines", Shape::Word, "Only these lines, as in `1,3,5-10`."),
    option("start-after", Shape::Text, "Only what follows the line that has this text."),
    option("end-before", Shape::Text, "Only what comes before the line that has this text."),
];

const CSV_TABLE: &[OptionDefinition] = &[
    ID,
    option("file", Shape::Word, "Its file, if a caption follows its name."),
    option("caption", Shape::Text, "Its caption, if a file follows its name."),
    option("header", Shape::Text, "Headings with commas between them, for rows that have none."),
    option("header-rows", Shape::Word, "How many rows at the top make the header, or `0`."),
    option(
        "delim",
        Shape::Word,
        "What parts the cells, if carom cannot tell: `;`, `semicolon` or `tab`.",
    ),
];

/// Each widget adds options of its own, which its crate describes and checks.
const WIDGET: &[OptionDefinition] = &[option(
    "id",
    Shape::Word,
    "The name for links and values. Otherwise it is the widget's name.",
)];

/// The widgets' options that are not lists with `;` between their entries.
pub(super) const WIDGET_SHAPES: &[(Shape, &[&str])] = &[
    (Shape::Word, &["frame", "predict", "autoplay", "unit", "tolerance"]),
    (Shape::Text, &["x", "y-label", "y-range", "time"]),
    (Shape::Word, &["data", "decimal", "residuals", "x-scale", "y-scale"]),
    (Shape::Names, &["lock", "hide", "open"]),
    (Shape::Entry, &["when", "draw", "graph", "points", "body", "wall"]),
];

const ANSWER: OptionDefinition =
    option("answer", Shape::Text, "A number with its unit, or a formula.");
const TOLERANCE: OptionDefinition =
    option("tolerance", Shape::Word, "Relative (`2%`) or absolute (`0.05 m/s`); 1% unless given.");
const UNIT: OptionDefinition = option("unit", Shape::Word, "The unit of a formula's result.");
const SIGFIGS: OptionDefinition =
    option("sigfigs", Shape::Word, "The count of significant figures that an answer must have.");
const REQUIRE_UNIT: OptionDefinition =
    option("require-unit", Shape::Word, "`true` accepts no unit but the answer's own.");
const MULTIPLE: OptionDefinition =
    option("multiple", Shape::Word, "`true` gives tick boxes even if only one choice is right.");
const SHUFFLE: OptionDefinition = option("shuffle", Shape::Word, "`true` reorders the choices.");
const POINTS: OptionDefinition = option("points", Shape::Word, "What it is worth; 1 unless given.");
const ROOM: OptionDefinition =
    option("room", Shape::Word, "The room to work on a printed sheet, such as `6 cm`.");
const PROGRESS_ID: OptionDefinition =
    option("id", Shape::Word, "Its anchor, and the name that progress is kept under.");

const VARIABLES: OptionDefinition =
    option("variables", Shape::List, "Makes the answer an expression in these: `m = 1..5 kg; x`.");
const UP_TO: OptionDefinition =
    option("up-to", Shape::Text, "`constant` lets an expression differ by an added constant.");

const QUESTION: &[OptionDefinition] = &[
    ANSWER,
    TOLERANCE,
    option("given", Shape::List, "Named values and ranges, with `;` between them."),
    VARIABLES,
    UP_TO,
    UNIT,
    SIGFIGS,
    REQUIRE_UNIT,
    MULTIPLE,
    SHUFFLE,
    POINTS,
    ROOM,
    PROGRESS_ID,
];

const PART: &[OptionDefinition] = &[
    ANSWER,
    TOLERANCE,
    option(
        "name",
        Shape::Word,
        "What later parts call its answer. A slip in it is followed through.",
    ),
    VARIABLES,
    UP_TO,
    UNIT,
    SIGFIGS,
    REQUIRE_UNIT,
    MULTIPLE,
    SHUFFLE,
    POINTS,
    ROOM,
    PROGRESS_ID,
];

pub(crate) const DIRECTIVES: &[Definition] = &[
    Definition::new("widget", Meaning::Widget, WIDGET).taught(
        "A simulator, a model or a plot. Its body is the caption.",
        "WIDGET",
        ":::{widget} collision-1d\n:id: bounce\n:e: 0.5\nTwo carts meet.\n:::",
    ),
    Definition::new("question", Meaning::Question, QUESTION).taught(
        "A question that marks itself. With no `:answer:`, a task list gives its choices.",
        "TITLE",
        ":::{question}\n:given: m = 1..5 kg; u = 3 m/s\n:answer: m * u\n\
         A {value}`m` cart moves at {value}`u`. Find its momentum.\n:::",
    ),
    Definition::new("part", Meaning::Part, PART).taught(
        "In a question: a lettered part, which shares its numbers and is marked on its own.",
        "TITLE",
        "::::{question}\n:given: m = 2..5 kg; u = 3 m/s\nA {value}`m` cart moves at {value}`u`.\n\
         :::{part}\n:name: p\n:answer: m * u\nFind its momentum.\n:::\n\
         :::{part}\n:answer: p / (0.5 s)\n:points: 2\nIt stops in half a second. Find the mean force.\n:::\n::::",
    ),
    Definition::new("mistake", Meaning::Mistake, &[]).taught(
        "In a question: a wrong answer that you expect, and its explanation.",
        "ANSWER",
        "::::{question}\n:answer: -2 m/s\nA ball at 2 m/s rebounds elastically. Find its velocity.\n\
         :::{mistake} 2 m/s\nThat is its speed.\n:::\n::::",
    ),
    callout("exercise", Tone::Exercise, true, NUMBERED).also(&["problem"]).taught(
        "A numbered exercise, which may hold hints and a solution. It is not marked.",
        "TITLE",
        EXERCISE,
    ),
    callout("hint", Tone::Tip, false, FOLDED).taught(
        "Folded help in a question or an exercise. Anywhere else it is a tip.",
        "TITLE",
        EXERCISE,
    ),
    callout("solution", Tone::Solution, false, FOLDED).also(&["answer"]).taught(
        "A folded solution, which `--solutions hide` leaves out.",
        "TITLE",
        EXERCISE,
    ),
    callout("term", Tone::Definition, false, &[]).taught(
        "A definition, which its uses show and the glossary lists.",
        "TERM",
        ":::{term} Impulse\nA force added up over time.\n:::\n\nThe {term}`impulse` is an area.",
    ),
    Definition::new("glossary", Meaning::Glossary, &[]).taught(
        "Several terms, each with its definition indented below it.",
        "",
        ":::{glossary}\nImpulse\n  A force added up over time.\n:::",
    ),
    Definition::new("figure", Meaning::Figure, PICTURE).taught(
        "A numbered picture. Its body is the caption.",
        "FILE",
        ":::{figure} forces.svg\n:id: fig-forces\nThe forces on the two carts.\n:::",
    ),
    Definition::new("table", Meaning::Table, &[ID]).taught(
        "A numbered table.",
        "CAPTION",
        ":::{table} Restitution\n| ball | $e$ |\n| --- | --- |\n| steel | 0.9 |\n:::",
    ),
    Definition::new("csv-table", Meaning::CsvTable, CSV_TABLE).taught(
        "A table from a CSV file, or from the rows in its body.",
        "FILE or CAPTION",
        ":::{csv-table} Restitution\n:header-rows: 1\nball, $e$\nsteel, 0.9\n:::",
    ),
    Definition::new("include", Meaning::Include, INCLUDE).taught(
        "The text of another file. One whose name starts with `_` is no lesson of its own.",
        "FILE",
        ":::{include} _safety.md\n:::",
    ),
    Definition::new("literalinclude", Meaning::IncludedCode, INCLUDE),
    Definition::new("math", Meaning::Math, &[ID]).taught(
        "A displayed formula, which is numbered if it has an id.",
        "",
        ":::{math}\n:id: eq-momentum\np = m v\n:::",
    ),
    Definition::new("notes", Meaning::SpeakerNotes, &[]).taught(
        "Speaker notes, which only slides built with `--notes` have.",
        "",
        ":::{notes}\nAsk for a show of hands first.\n:::",
    ),
    numbered("theorem", Tone::Theorem),
    numbered("lemma", Tone::Theorem),
    numbered("corollary", Tone::Theorem),
    numbered("proposition", Tone::Theorem),
    numbered("conjecture", Tone::Theorem),
    numbered("axiom", Tone::Theorem),
    numbered("definition", Tone::Definition),
    numbered("algorithm", Tone::Definition),
    numbered("remark", Tone::Note),
    numbered("example", Tone::Example),
    plain("proof", Tone::Proof),
    plain("note", Tone::Note),
    plain("info", Tone::Note),
    plain("abstract", Tone::Note).also(&["summary", "tldr"]),
    plain("todo", Tone::Note),
    plain("tip", Tone::Tip),
    plain("success", Tone::Tip).also(&["check", "done"]),
    plain("important", Tone::Important),
    plain("warning", Tone::Warning),
    plain("caution", Tone::Warning),
    plain("danger", Tone::Danger),
    plain("failure", Tone::Danger).also(&["fail", "missing"]),
    plain("bug", Tone::Danger),
    plain("quote", Tone::Quote).also(&["cite"]),
    // The rest are other tools'.
    callout("property", Tone::Theorem, true, NUMBERED),
    callout("criterion", Tone::Theorem, true, NUMBERED),
    callout("assumption", Tone::Theorem, true, NUMBERED),
    callout("observation", Tone::Note, true, NUMBERED),
    callout("question", Tone::Question, false, CALLOUT).also(&["help", "faq"]),
    callout("seealso", Tone::Note, false, CALLOUT),
    callout("attention", Tone::Warning, false, CALLOUT),
    callout("error", Tone::Danger, false, CALLOUT),
    callout("details", Tone::Aside, false, FOLDED).also(&["dropdown", "toggle"]),
    unlabelled("admonition", Tone::Note).also(&["callout"]),
    unlabelled("epigraph", Tone::Quote).also(&["pull-quote", "blockquote", "highlights"]),
    unlabelled("margin", Tone::Aside).also(&["column-margin", "sidebar", "topic"]),
    unlabelled("card", Tone::Aside).also(&["grid-item-card"]),
    unlabelled("tab", Tone::Aside).also(&["tab-item", "tabbed", "group-tab"]),
    Definition::new("image", Meaning::Image, PICTURE),
    Definition::new("figure-md", Meaning::Figure, &[ID]).also(&["subfigure"]),
    Definition::new("list-table", Meaning::ListTable, &[ID]),
    Definition::new("index", Meaning::Unshown, &[]).also(UNSHOWN),
    Definition::new("only", Meaning::Only, &[]),
    Definition::new("hidden", Meaning::Hidden, &[]),
    Definition::new("raw", Meaning::Raw, &[]),
    Definition::new("bibliography", Meaning::Bibliography, &[]).also(&["footbibliography"]),
    Definition::new("toctree", Meaning::Contents, &[]),
    Definition::new("code", Meaning::Code, &[ID]).also(&["code-block", "sourcecode", "parsed-literal"]),
    Definition::new("code-cell", Meaning::Cell, &[ID]).also(CELLS),
    Definition::new("python", Meaning::LanguageCell, &[ID]).also(LANGUAGES),
    Definition::new("eval-rst", Meaning::Foreign, &[]).also(FOREIGN),
    Definition::new("div", Meaning::Layout, &[ID]).also(LAYOUTS),
];

const EXERCISE: &str = "::::{exercise}\nA 2 kg cart moves at 3 m/s. Find its momentum.\n\
    :::{hint}\nMultiply.\n:::\n:::{solution}\nIt is 6 kg·m/s.\n:::\n::::";

#[rustfmt::skip]
const CELLS: &[&str] = &["jupyter-execute", "jupyter-input", "plot", "ipython", "testcode", "doctest"];

#[rustfmt::skip]
const LANGUAGES: &[&str] = &[
    "python3", "py", "ipython3", "r", "rscript", "julia", "ojs", "bash", "sh", "sql", "js",
    "javascript", "node", "c", "cpp", "rcpp", "stan", "octave", "matlab", "sage", "haskell",
    "scala", "fortran", "gnuplot", "pyodide", "webr",
];

#[rustfmt::skip]
const FOREIGN: &[&str] = &[
    "mermaid", "dot", "graphviz", "tikz", "raw-cell",
    "plantuml",
];

#[rustfmt::skip]
const UNSHOWN: &[&str] = &[
    "tableofcontents", "contents", "meta", "highlight", "tabularcolumns", "sectionauthor",
    "default-role", "currentmodule",
];

#[rustfmt::skip]
const LAYOUTS: &[&str] = &[
    "container", "grid", "grid-item", "tab-set", "tabs", "panel-tabset", "columns", "column",
    "center", "centered", "aside", "incremental", "nonincremental", "fragment", "smaller",
    "content-visible", "content-hidden", "cell", "cell-output", "unnumbered", "rubric", "hlist",
    "compound", "card-carousel", "tab-set-code",
];

const fn callout(
    name: &'static str,
    tone: Tone,
    is_numbered: bool,
    options: &'static [OptionDefinition],
) -> Definition {
    Definition::new(name, Meaning::Callout(CalloutKind { name, tone, is_numbered }), options)
}

const fn numbered(name: &'static str, tone: Tone) -> Definition {
    callout(name, tone, true, NUMBERED).taught(
        "A numbered block.",
        "TITLE",
        ":::{NAME} Equal masses\n:id: swap\nThey swap velocities.\n:::\n\nSee [](#swap).",
    )
}

const fn plain(name: &'static str, tone: Tone) -> Definition {
    callout(name, tone, false, CALLOUT).taught(
        "A block with no number.",
        "TITLE",
        ":::{NAME} Signs first\nChoose a positive direction.\n:::",
    )
}

const fn unlabelled(name: &'static str, tone: Tone) -> Definition {
    let kind = CalloutKind { name: "", tone, is_numbered: false };
    Definition::new(name, Meaning::Callout(kind), CALLOUT)
}

impl Definition {
    const fn new(
        name: &'static str,
        meaning: Meaning,
        options: &'static [OptionDefinition],
    ) -> Self {
        Self { name, aliases: &[], meaning, options, manual: None }
    }

    const fn also(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, ..self }
    }

    const fn taught(
        self,
        summary: &'static str,
        argument: &'static str,
        example: &'static str,
    ) -> Self {
        Self { manual: Some(Manual { summary, argument, example }), ..self }
    }
}
