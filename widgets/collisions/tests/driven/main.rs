//! The simulators, driven through the trait that the browser's host uses.

mod hand;
mod input;
mod links;
mod playback;
mod prediction;
mod telling;
