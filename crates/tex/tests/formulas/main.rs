//! Formulas, read and typeset through the crate's public interface.

/// `table! { check; name: arguments…; … }` makes a test of each name, which calls `check` with its arguments.
macro_rules! table {
    ($check:expr; $($name:ident: $($argument:expr),+;)+) => {
        $(#[test]
        fn $name() {
            $check($($argument),+)
        })+
    };
}

mod chemistry;
mod columns;
mod comments;
mod limits;
mod long_rows;
mod macros;
mod numbering;
mod packages;
mod problems;
mod typeset;
