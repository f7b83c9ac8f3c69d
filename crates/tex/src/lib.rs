//! LaTeX as physicists write it, typeset by KaTeX.
//!
//! [`Macros::read`] expands the author's macros, and rewrites what KaTeX lacks as what it has. So the engine
//! never sees a definition, its input is bounded, and formulas can be typeset in any order.
//!
//! ```
//! use carom_tex::{Macros, Style};
//!
//! let mut macros = Macros::default();
//! macros.define(r"\vcm", r"V_{\mathrm{cm}}").unwrap();
//! let mut html = String::new();
//! macros.read(r"\dv{\vcm}{t} = 0", Style::Inline).typeset(&[], &[], &mut html).unwrap();
//! assert!(html.starts_with(r#"<span class="katex">"#));
//! ```

mod comments;
mod definitions;
mod engine;
mod expand;
mod formula;
mod lexeme;
mod limits;
mod long_rows;
mod macros;
mod markup;
mod numbering;
mod plain;
mod problem;
mod style;
mod suggest;
mod token;
mod translate;
mod values;

pub use comments::without_comments;
#[doc(hidden)]
pub use engine::contained;
pub use formula::Formula;
pub use macros::Macros;
pub use numbering::{Link, Mark, Name, Numbering, Row};
pub use problem::Problem;
pub use style::Style;
pub use translate::is_display_environment;
