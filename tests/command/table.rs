//! Tables in which each row is a test of its own.

/// `table! { check; name: arguments…; … }` makes a test of each name, which calls `check` with its arguments.
macro_rules! table {
    ($check:expr; $($name:ident: $($argument:expr),+;)+) => {
        $(#[test]
        fn $name() {
            $check($($argument),+)
        })+
    };
}

pub(crate) use table;
