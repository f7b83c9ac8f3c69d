//! KaTeX: what it knows, and how to call it so that no input can bring the program down.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, LazyLock, Once};

use katex::build_common::make_span;
use katex::build_html::build_html;
use katex::build_mathml::build_mathml;
use katex::define_function::FunctionSpec;
use katex::dom_tree::DomSpan;
use katex::macros::builtins::BUILTIN_MACROS;
use katex::macros::{MacroContextInterface, MacroDefinition, MacroExpansionResult};
use katex::options::Options;
use katex::types::{Mode, ParseErrorKind};
use katex::{KatexContext, ParseError, Settings, TrustContext, TrustSetting};

use crate::long_rows;
use crate::problem::{Problem, Result};
use crate::style::Style;

/// In ems. A brace around something taller is built from very many pieces.
const LARGEST_SIZE: f64 = 500.0;
/// Only KaTeX's own macros are left to expand, and this is ample for the largest formula.
const MOST_EXPANSIONS: usize = 4 << 20;

static CONTEXT: LazyLock<KatexContext> = LazyLock::new(|| {
    let mut context = KatexContext::default();
    long_rows::register(&mut context);
    context
});

thread_local! {
    static IS_RUNNING: Cell<bool> = const { Cell::new(false) };
    static HAS_REFUSED: Cell<bool> = const { Cell::new(false) };
}

pub(crate) fn function(name: &str) -> Option<&'static FunctionSpec> {
    CONTEXT.functions.get(name).map(Arc::as_ref)
}

pub(crate) fn has_environment(name: &str) -> bool {
    CONTEXT.environments.contains_key(name)
}

pub(crate) fn environments() -> impl Iterator<Item = &'static str> {
    CONTEXT.environments.keys().map(String::as_str)
}

/// The character that a command stands for.
pub(crate) fn symbol(name: &str) -> Option<char> {
    CONTEXT.symbols.get_math(name).or_else(|| CONTEXT.symbols.get_text(name))?.replace
}

pub(crate) fn macro_body(name: &str) -> Option<&'static str> {
    BUILTIN_MACROS.get(name)?.as_str()
}

pub(crate) fn knows(name: &str) -> bool {
    let is_grammar = || {
        matches!(name, r"\limits" | r"\nolimits" | r"\begingroup" | r"\endgroup")
            || name.starts_with(r"\verb")
    };
    is_compound(name)
        || CONTEXT.symbols.get_math(name).is_some()
        || CONTEXT.symbols.get_text(name).is_some()
        || is_grammar()
}

/// Whether it is a function or a macro, and not a symbol.
pub(crate) fn is_compound(name: &str) -> bool {
    function(name).is_some() || BUILTIN_MACROS.contains_key(name)
}

pub(crate) fn is_only_math(name: &str) -> bool {
    match function(name) {
        Some(function) => !function.allowed_in_text && !function.infix && name != r"\right",
        None if BUILTIN_MACROS.contains_key(name) => {
            matches!(name, r"\ne" | r"\neq" | r"\implies" | r"\iff" | r"\operatorname")
        }
        None => {
            CONTEXT.symbols.get_math(name).is_some() && CONTEXT.symbols.get_text(name).is_none()
        }
    }
}

pub(crate) fn takes_delimiter(name: &str) -> bool {
    matches!(name, r"\left" | r"\right" | r"\middle")
        || matches!(name.trim_end_matches(['l', 'r', 'm']), r"\big" | r"\Big" | r"\bigg" | r"\Bigg")
}

pub(crate) fn arity(name: &str) -> usize {
    let of_macro = || {
        usize::from(
            name == r"\operatorname"
                || macro_body(name)
                    .is_some_and(|body| body.contains("#1") && !body.contains("color")),
        )
    };
    function(name).map_or_else(of_macro, |function| function.num_args)
}

/// Runs a library's code, and gives nothing if that panics. The panic is not printed.
pub fn contained<T>(work: impl FnOnce() -> T) -> Option<T> {
    static QUIET: Once = Once::new();
    QUIET.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if !IS_RUNNING.get() {
                usual(info)
            }
        }));
    });
    IS_RUNNING.set(true);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    IS_RUNNING.set(false);
    result.ok()
}

/// A problem's span is in `tex`. `source` goes into the annotation.
pub(crate) fn lay_out(tex: &str, source: &str, style: Style) -> Result<DomSpan> {
    let settings = Settings::builder()
        .display_mode(style == Style::Display)
        .trust(TrustSetting::Function(Arc::new(trusts)))
        .max_size(LARGEST_SIZE)
        .max_expand(MOST_EXPANSIONS)
        .build();
    if tex.contains(r"\,") {
        settings
            .macros
            .borrow_mut()
            .insert(r"\,".to_owned(), MacroDefinition::StaticFunction(thin_space));
    }
    let result = contained(|| build(tex, source, &settings));
    match (result, HAS_REFUSED.take()) {
        (_, true) => Err(Problem::new(
            0..0,
            "a formula cannot link to this kind of address",
            "use an `https:`, `http:`, `mailto:` or relative one",
        )),
        (Some(result), _) => result.map_err(|error| explained(&error)),
        (None, _) => Err(Problem::new(
            0..0,
            "the math engine failed on this formula",
            "that is a bug in it; try writing the formula another way",
        )),
    }
}

fn build(tex: &str, source: &str, settings: &Settings) -> Result<DomSpan, ParseError> {
    let is_display = settings.display_mode;
    let options = Options::builder()
        .style(if is_display { katex::style::DISPLAY } else { katex::style::TEXT })
        .max_size(settings.max_size)
        .min_rule_thickness(settings.min_rule_thickness)
        .build();
    let mut tree = katex::parse(&CONTEXT, tex, settings)?;
    let mathml = build_mathml(&CONTEXT, &tree, source, &options, is_display, false)?;
    if long_rows::may_be_in(tex) {
        long_rows::mark_row(&mut tree);
    }
    let html = build_html(&CONTEXT, &tree, &options)?;
    let formula = make_span("katex", vec![mathml.into(), html], None, None);
    Ok(if is_display {
        make_span("katex-display", vec![formula.into()], None, None)
    } else {
        formula
    })
}

/// What the engine's own `\,` comes to after three expansions. It stands before most units.
fn thin_space(context: &mut dyn MacroContextInterface) -> Result<MacroExpansionResult, ParseError> {
    let space =
        if context.mode() == Mode::Text { r"\kern+.1667em\relax" } else { r"\mskip+3mu\relax" };
    Ok(MacroExpansionResult::String(space.to_owned()))
}

fn trusts(context: &mut TrustContext) -> Option<bool> {
    let is_safe = context
        .protocol
        .as_deref()
        .is_none_or(|protocol| matches!(protocol, "http" | "https" | "mailto" | "_relative"));
    HAS_REFUSED.set(HAS_REFUSED.get() || !is_safe);
    Some(is_safe)
}

fn explained(error: &ParseError) -> Problem {
    use ParseErrorKind as Kind;
    let start = error.position().unwrap_or(0);
    let span = start..start + error.length().unwrap_or(0);
    let (message, hint) = match &*error.kind {
        Kind::DoubleSuperscript => {
            ("this is a second superscript", "group the first with its base, as in `{x^a}^b`")
        }
        Kind::DoubleSubscript => (
            "this is a second subscript",
            "group the first with its base, as in `{x_a}_b`, or write `x_{ab}`",
        ),
        Kind::TooManyTabCharacters => {
            ("a row has more `&` than its environment has columns", "take one out, or use `align`")
        }
        Kind::ExpectedToken { found, .. } if found == "&" => (
            "this `&` is not directly inside an environment with columns",
            r"close any brace or `\left` before it, or write `\&`",
        ),
        Kind::UnexpectedEndOfMacroArgument { .. } | Kind::ExtraCloseBrace => {
            ("a command is missing an argument", r"give each in braces, as in `\frac{a}{b}`")
        }
        Kind::InvalidDelimiterAfter { .. } | Kind::InvalidDelimiterTypeAfter { .. } => (
            "this needs a bracket after it",
            r"write one such as `(`, `\{` or `|`, or `.` for none",
        ),
        kind => {
            let mut message = kind.to_string().replace("'EOF'", "the formula's end");
            message.get_mut(..1).into_iter().for_each(str::make_ascii_lowercase);
            return Problem::new(
                span,
                message,
                "check the TeX here; the manual's page on math lists what is covered",
            );
        }
    };
    Problem::new(span, message, hint)
}
