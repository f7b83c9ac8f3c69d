//! The text in which a page carries a checked question or plot to the browser.
//!
//! It is private to one version of carom: the page and the wasm that reads it are built together.

use crate::Unit;
use crate::dimension::Dimension;

/// Something that can be written into an attribute and read back exactly.
pub trait Pack: Sized {
    fn write(&self, writer: &mut Writer);
    fn read(reader: &mut Reader) -> Option<Self>;

    fn pack(&self) -> String {
        let mut writer = Writer(String::new());
        self.write(&mut writer);
        writer.0
    }

    fn unpack(text: &str) -> Option<Self> {
        Self::read(&mut Reader(text.as_bytes().iter()))
    }
}

/// Writes whole numbers in hexadecimal, each followed by a point, so the text never needs escaping.
pub struct Writer(String);

impl Writer {
    pub(crate) fn word(&mut self, word: u64) {
        if word != 0 {
            self.0 += &format!("{word:x}");
        }
        self.0.push('.');
    }

    pub(crate) fn put(&mut self, value: &impl Pack) -> &mut Self {
        value.write(self);
        self
    }
}

/// Reads what a [`Writer`] wrote.
pub struct Reader<'a>(std::slice::Iter<'a, u8>);

impl Reader<'_> {
    pub(crate) fn word(&mut self) -> Option<u64> {
        let mut word = 0;
        loop {
            match *self.0.next()? {
                b'.' => return Some(word),
                digit => word = word << 4 | u64::from(char::from(digit).to_digit(16)?),
            }
        }
    }

    pub(crate) fn take<T: Pack>(&mut self) -> Option<T> {
        T::read(self)
    }
}

impl Pack for f64 {
    // Backwards, the zeros that end a round number lead, and are left out.
    fn write(&self, writer: &mut Writer) {
        writer.word(self.to_bits().swap_bytes());
    }

    fn read(reader: &mut Reader) -> Option<Self> {
        Some(Self::from_bits(reader.word()?.swap_bytes()))
    }
}

impl Pack for i32 {
    fn write(&self, writer: &mut Writer) {
        f64::from(*self).write(writer);
    }

    fn read(reader: &mut Reader) -> Option<Self> {
        Some(f64::read(reader)? as i32)
    }
}

impl Pack for String {
    fn write(&self, writer: &mut Writer) {
        writer.word(self.chars().count() as u64);
        self.chars().for_each(|character| writer.word(character.into()));
    }

    fn read(reader: &mut Reader) -> Option<Self> {
        let mut text = Self::new();
        for _ in 0..reader.word()? {
            text.push(char::from_u32(reader.word()? as u32)?);
        }
        Some(text)
    }
}

impl<T: Pack> Pack for Vec<T> {
    fn write(&self, writer: &mut Writer) {
        writer.word(self.len() as u64);
        self.iter().for_each(|item| item.write(writer));
    }

    fn read(reader: &mut Reader) -> Option<Self> {
        let mut items = Self::new();
        for _ in 0..reader.word()? {
            items.push(reader.take()?);
        }
        Some(items)
    }
}

impl Pack for Unit {
    fn write(&self, writer: &mut Writer) {
        writer.put(&self.label).put(&self.scale).put(&self.zero).put(&self.angle);
        self.dimension.0.iter().for_each(|power| power.write(writer));
    }

    fn read(reader: &mut Reader) -> Option<Self> {
        let mut unit = Self {
            label: reader.take()?,
            scale: reader.take()?,
            zero: reader.take()?,
            angle: reader.take()?,
            dimension: Dimension::NONE,
        };
        for power in &mut unit.dimension.0 {
            *power = reader.take()?;
        }
        Some(unit)
    }
}
