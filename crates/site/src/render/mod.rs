//! From the resolved course to the bytes of one file.

mod blocks;
mod documents;
mod highlight;
mod interactive;
mod links;
mod listings;
mod math;
mod media;
mod navigation;
mod repeats;
mod variables;
mod writer;

pub(crate) use repeats::Repeats;

use self::writer::Writer;
use crate::resolve::Product;
use crate::site::{Body, Output, Site};
use crate::theme::Runtime;

pub(crate) fn output(site: &Site, path: &str, product: &Product) -> Output {
    let mut writer = Writer::new(site, path);
    let bytes = match product {
        Product::Copy(file) => {
            return Output { body: Body::Copy(file.clone()), diagnostics: Vec::new() };
        }
        Product::Page(page) => writer.page(*page).into_bytes(),
        Product::Book { section, bound } => writer.book(*section, *bound).into_bytes(),
        Product::Embed { page, widget } => writer.embed(*page, *widget).into_bytes(),
        Product::Redirect(page) => writer.redirect(*page).into_bytes(),
        Product::Sitemap => writer.sitemap().into_bytes(),
        Product::Search => listings::search_file(&site.course, path),
        Product::Asset => asset(site, path),
        Product::Empty => Vec::new(),
    };
    Output { body: Body::Bytes(bytes), diagnostics: writer.diagnostics }
}

fn asset(site: &Site, path: &str) -> Vec<u8> {
    let of_runtime = || {
        Runtime::get()
            .files()
            .into_iter()
            .find(|(name, _)| name == path)
            .map(|(_, bytes)| bytes.clone())
    };
    site.look
        .assets
        .files
        .get(path)
        .map(|bytes| bytes.to_vec())
        .or_else(of_runtime)
        .unwrap_or_default()
}
