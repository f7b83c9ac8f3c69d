//! Questions that mark themselves: checked and written into the page natively, marked in the browser.

#[cfg(any(test, target_arch = "wasm32"))]
mod attempts;
#[cfg(not(target_arch = "wasm32"))]
mod check;
#[cfg(not(target_arch = "wasm32"))]
mod form;
#[cfg(target_arch = "wasm32")]
mod live;
mod marking;
#[cfg(not(target_arch = "wasm32"))]
mod paper;
#[cfg(any(test, target_arch = "wasm32"))]
mod reply;
#[cfg(any(test, target_arch = "wasm32"))]
mod session;
mod text;

#[cfg(not(target_arch = "wasm32"))]
pub use check::{Asked, Fault, Question};
#[cfg(target_arch = "wasm32")]
pub use live::mount;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub use paper::Printed;
