//! The output folder: where it may be, and how it is changed without losing anyone's files.

mod lock;
mod manifest;
mod place;
mod staging;
mod survey;

pub(crate) use place::{Overwrite, keep_apart, resolve};
pub(crate) use staging::Staging;
