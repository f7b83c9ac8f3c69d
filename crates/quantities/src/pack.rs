//! The text in which a page carries a checked question or widget to the browser: postcard, in base64url.
//!
//! It is private to one version of carom: the page and the wasm that reads it are built together.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Given, Graph, Line, Numeric, Reference, Unit};

/// Something that can be written into an attribute and read back exactly.
pub trait Pack: Sized {
    fn write(&self, writer: &mut Writer);
    fn read(reader: &mut Reader) -> Option<Self>;

    fn pack(&self) -> String {
        let mut writer = Writer(Vec::new());
        self.write(&mut writer);
        URL_SAFE_NO_PAD.encode(writer.0)
    }

    fn unpack(text: &str) -> Option<Self> {
        Self::read(&mut Reader(&URL_SAFE_NO_PAD.decode(text).ok()?))
    }
}

/// Gathers values, one after another.
pub struct Writer(Vec<u8>);

impl Writer {
    /// # Panics
    ///
    /// If `value` holds a sequence that does not know its length.
    pub fn put(&mut self, value: &impl Serialize) {
        self.0.extend(postcard::to_allocvec(value).expect("sequences know their lengths"));
    }
}

/// Reads what a [`Writer`] wrote.
pub struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    pub fn take<T: DeserializeOwned>(&mut self) -> Option<T> {
        let (value, rest) = postcard::take_from_bytes(self.0).ok()?;
        self.0 = rest;
        Some(value)
    }
}

// A blanket impl would clash with those of other crates.
macro_rules! pack_with_serde {
    ($($kind:ty),*) => {$(
        impl Pack for $kind {
            fn write(&self, writer: &mut Writer) {
                writer.put(self);
            }

            fn read(reader: &mut Reader) -> Option<Self> {
                reader.take()
            }
        }
    )*};
}

pack_with_serde!(bool, i32, f64, String, Given, Graph, Line, Numeric, Reference, Unit);

impl<T: Pack> Pack for Vec<T> {
    fn write(&self, writer: &mut Writer) {
        writer.put(&self.len());
        self.iter().for_each(|item| item.write(writer));
    }

    fn read(reader: &mut Reader) -> Option<Self> {
        (0..reader.take::<usize>()?).map(|_| T::read(reader)).collect()
    }
}
