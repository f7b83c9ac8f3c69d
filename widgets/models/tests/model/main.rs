//! Models, driven as a reader drives them and miswritten as an author miswrites them.

mod dragging;
mod drawing;
mod errors;
mod fuzz;
mod hand;
mod limits;
mod time;
