//! carom's compiler: sources in, pages out.
#[cfg(feature = "real")]
include!("real.rs");
#[cfg(not(feature = "real"))]
include!("stub.rs");
