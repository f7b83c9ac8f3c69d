//! Questions that mark themselves: checked and written into the page natively, marked in the browser.

#[cfg(any(test, target_arch = "wasm32"))]
mod attempts;
#[cfg(not(target_arch = "wasm32"))]
mod check;
#[cfg(not(target_arch = "wasm32"))]
mod form;
#[cfg(target_arch = "wasm32")]
mod live;
#[cfg(any(test, target_arch = "wasm32"))]
mod reply;
mod text;

#[cfg(not(target_arch = "wasm32"))]
pub use check::Question;
#[cfg(target_arch = "wasm32")]
pub use live::mount;
