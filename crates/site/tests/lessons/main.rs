//! Lessons through the whole compiler, from a folder in memory.

/// `table! { check; name: arguments…; … }` makes a test of each name, which calls `check` with its arguments.
macro_rules! table {
    ($check:expr; $($name:ident: $($argument:expr),+;)+) => {
        $(#[test]
        fn $name() {
            $check($($argument),+)
        })+
    };
}

mod built;
mod comments;
mod leftovers;
mod media;
mod options;
mod parts;
mod solutions;
